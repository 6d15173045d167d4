/* Uses the memory in litex_system.py, and reports what it sees. It has no stack. */
#include <generated/csr.h>
#include <generated/mem.h>
#include <generated/soc.h>

#define WORD(address) (*(volatile unsigned *)(address))
#define REGISTER(word) WORD(HEAP_REGISTERS_BASE + 4 * (word))
#define REPORT(value) (WORD(CSR_MAIN_REPORT_ADDR) = (value))
/* Far apart, and up to the upper half of the addresses. */
#define PLACE(n) (HEAP_BASE + (n) * 0x6A04)
#define PLACES 6

static inline __attribute__((always_inline)) unsigned interrupt(void) {
    unsigned pending;
    __asm__ volatile("csrr %0, 0xFC0" : "=r"(pending));
    return pending >> HEAP_INTERRUPT & 1;
}

void _start(void) {
    __asm__ volatile("csrw 0xBC0, %0" : : "r"(1 << HEAP_INTERRUPT)); /* VexRiscv's mask of interrupts */
    WORD(CSR_HEAP_ENABLE_ADDR) = 3;
    REPORT(REGISTER(VERSION));

    REGISTER(LEAST_FRAMES) = REGISTER(MOST_FRAMES) = 3; /* So that few pages overflow the cache. */
    for (unsigned n = 0; n < PLACES; n++) {
        WORD(PLACE(n)) = 0x12345678 + n;
        *(volatile char *)(PLACE(n) + 2) = n;
    }
    unsigned wrong = 0;
    for (unsigned n = 0; n < PLACES; n++)
        wrong += WORD(PLACE(n)) != 0x12005678 + n * 0x10001 || WORD(PLACE(n) + 4) != 0;
    REPORT(wrong);
    REPORT(REGISTER(DECOMPRESSIONS));
    REPORT(interrupt());

    REGISTER(RESERVED_BYTES) = 65536;
    WORD(HEAP_BASE + 0x1000) = 1;
    unsigned refusals = REGISTER(REFUSALS), pending = WORD(CSR_HEAP_PENDING_ADDR);
    REPORT(interrupt());
    REPORT(pending);
    REPORT(refusals);
    REPORT(WORD(CSR_CTRL_BUS_ERRORS_ADDR));
    for (;;)
        REPORT(~0u);
}
