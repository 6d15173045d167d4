/* The second file of tally.c. */
#include <stdint.h>

uint32_t mix(uint32_t sum, uint32_t word) { return sum * 31 + word; }
