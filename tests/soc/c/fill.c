/* Takes blocks and fills each, until malloc says no. Then it frees every other one, then the rest, and
 * does it all again. Usage: BYTES random|zeros [PERCENT]. It prints the bytes that it got each time. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int malloc_expected_percent = 100;

int main(int count, char **arguments)
{
    unsigned bytes = atoi(arguments[1]);
    uint32_t noise = arguments[2][0] == 'r';
    if (count > 3) malloc_expected_percent = atoi(arguments[3]);
    for (int round = 0; round < 2; round++) {
        void **latest = NULL, **block;
        unsigned total = 0;
        for (; (block = malloc(bytes)); latest = block, total += bytes) {
            block[0] = latest;
            for (unsigned i = 1; i < bytes / 4; i++) block[i] = (void *)(noise *= 0x9E3779B1);
        }
        for (block = latest; block && *block; block = *block) {
            void **other = *block;
            *block = *other;
            free(other);
        }
        while ((block = latest)) {
            latest = *block;
            free(block);
        }
        printf("%u\n", total);
    }
    return 0;
}
