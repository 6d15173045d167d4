/* From the reset to main, and the ways in which a program ends. SPDX-License-Identifier: MIT */
#include <picolibc.h>
#include <picotls.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "system.h"

/* As a shell on Linux reports the signal. */
enum { ILLEGAL = 132, ABORTED = 134, MISALIGNED = 135, NO_ROOM = 137, BAD_ADDRESS = 139 };

/* From system.ld. `wkheap` puts the arguments behind the ROM's last section. */
extern char __data_start[], __data_end[], __data_source[], __tls_base[], __bss_start[], __bss_end[];
extern const struct {
    uint32_t count, bytes;
    char strings[];
} __arguments;

int main(int argc, char **argv);
void __libc_init_array(void);

static uint32_t exit_flags;

__asm__(".section .text.start, \"ax\"\n"
        ".option push\n"
        ".option norelax\n"
        ".option arch, +zicsr\n"
        ".global _start\n"
        "_start:\n"
        "    j 1f\n"
        "    .word 0x57530001\n" /* `WS`, and the version of the system that this is built for */
        "1:  la gp, __global_pointer$\n"
        "    la sp, __stack_end\n"
        "    la t0, 2f\n"
        "    csrw mtvec, t0\n"
        "    tail system_start\n"
        "2:  la gp, __global_pointer$\n"
        "    la sp, __stack_end\n"
        "    csrr a0, mcause\n"
        "    csrr a1, mepc\n"
        "    csrr a2, mtval\n"
        "    tail system_trap\n"
        ".option pop\n"
        ".previous");

void system_out_of_memory(void) { exit_flags |= SYSTEM_LACKED_MEMORY; }

void _exit(int status)
{
    for (;;) SYSTEM_REGISTERS->exit = (status & 0xff) | exit_flags;
}

/* Each % in the message stands for the next address. It needs neither stdio nor much of a stack. */
static _Noreturn void stop(int status, const char *message, uint32_t first, uint32_t second)
{
    for (const char *c = "wkheap: "; *c; c++) SYSTEM_REGISTERS->output = 0x100 | *c;
    for (const char *c = message; *c; c++) {
        if (*c != '%') {
            SYSTEM_REGISTERS->output = 0x100 | *c;
            continue;
        }
        for (int shift = 28; shift >= 0; shift -= 4)
            SYSTEM_REGISTERS->output = 0x100 | "0123456789abcdef"[first >> shift & 15];
        first = second;
    }
    exit_flags |= SYSTEM_WAS_STOPPED;
    _exit(status);
}

static _Noreturn void report_fault(uint32_t fault)
{
    uint32_t address = fault & ~3u, heap_bytes = HEAP_REGISTERS->pages * HEAP_REGISTERS->page_bytes;
    if (address - HEAP_BASE < heap_bytes) {
        system_out_of_memory();
        stop(NO_ROOM, "out of memory: the heap has no room for a write to 0x%\n", address, 0);
    }
    if (address < RAM_BASE && address >= (HEAP_BASE + RAM_BASE) / 2)
        stop(BAD_ADDRESS, "the stack has overflowed, to 0x%\n", address, 0);
    if (fault & 2) stop(BAD_ADDRESS, "bad address: a write to 0x%, where there is no RAM\n", address, 0);
    stop(BAD_ADDRESS, "bad address: a read of 0x%, where there is no memory\n", address, 0);
}

__attribute__((used)) _Noreturn void system_trap(uint32_t cause, uint32_t pc, uint32_t value)
{
    enum { JUMP = 0, INSTRUCTION = 2, LOAD = 4, STORE = 6, EBREAK = 0x00100073 };
    if (cause == JUMP || cause == LOAD || cause == STORE)
        stop(MISALIGNED, "trap: the instruction at 0x% used the misaligned address 0x%\n", pc, value);
    if (cause == INSTRUCTION && value == 0) stop(BAD_ADDRESS, "trap: a jump to 0x%, where there is no code\n", pc, 0);
    if (cause == INSTRUCTION && value == EBREAK)
        stop(ILLEGAL, "trap: ebreak at 0x%, as for __builtin_trap or the use of a null pointer\n", pc, 0);
    if (cause == INSTRUCTION) stop(ILLEGAL, "trap: at 0x% is the illegal instruction 0x%\n", pc, value);
    stop(ILLEGAL, "trap: at 0x%, with mcause 0x%\n", pc, cause);
}

/* abort and raise end here. */
__attribute__((weak)) int kill(pid_t process, int signal)
{
    (void)process;
    if (signal == SIGABRT) stop(ABORTED, "the program aborted\n", 0, 0);
    _exit(128 + signal);
}

__attribute__((used)) _Noreturn void system_start(void)
{
    /* First, while exit_flags still says whether a bad address may be a NULL from malloc. */
    if (SYSTEM_REGISTERS->fault) report_fault(SYSTEM_REGISTERS->fault);
    memcpy(__data_start, __data_source, __data_end - __data_start);
    memset(__bss_start, 0, __bss_end - __bss_start);
    _set_tls(__tls_base);

    /* On the stack, since a program may change them. */
    char strings[__arguments.bytes + 1], *argv[__arguments.count + 1], *next = strings;
    memcpy(strings, __arguments.strings, __arguments.bytes);
    for (uint32_t n = 0; n < __arguments.count; n++, next += strlen(next) + 1) argv[n] = next;
    argv[__arguments.count] = NULL;

    __libc_init_array();
    exit(main(__arguments.count, argv));
}
