/* The system of system.v, as a program sees it. SPDX-License-Identifier: MIT */
#ifndef SYSTEM_H
#define SYSTEM_H

#include "wkheap.h"

struct system_registers {
    uint32_t output;     /* A byte for the UART. Bit 8 says that it is for standard error. */
    int32_t input;       /* The next byte of standard input, or -1 at its end. */
    uint32_t exit;       /* Stops the CPU. The status is in bits 7:0, with the flags below. */
    uint32_t fault;      /* 0, or the address for which the CPU was restarted, plus 1 for a read or 3 for a write. */
    uint32_t cycles_low; /* Since the reset. */
    uint32_t cycles_high;
};

#define SYSTEM_WAS_STOPPED 0x100u   /* The runtime chose the status, and not the program. */
#define SYSTEM_LACKED_MEMORY 0x200u /* An allocation has failed. */

#define HEAP_BASE 0x20000000u
#define RAM_BASE 0x30000000u
#define HEAP_REGISTERS ((volatile struct wkheap_registers *)0x80000000u)
#define SYSTEM_REGISTERS ((volatile struct system_registers *)0x90000000u)

#ifndef SYSTEM_CLOCK_MHZ
#define SYSTEM_CLOCK_MHZ 25 /* For clock() and time(). */
#endif

uint64_t system_cycles(void);

/* An allocator calls this before it returns NULL. */
void system_out_of_memory(void);

#endif
