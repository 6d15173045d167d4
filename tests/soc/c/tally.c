/* Keeps N records on the heap, for the host and the system alike. With `echo` it first copies its input. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef SCALE
#define SCALE 1
#endif

uint32_t mix(uint32_t sum, uint32_t word);

struct record {
    struct record *next;
    uint32_t words[30];
};

int main(int argc, char **argv)
{
    if (argc > 2 && !strcmp(argv[2], "echo"))
        for (int c; (c = getchar()) != EOF;) putchar(c);
    struct record *first = NULL;
    for (int n = atoi(argv[1]); n > 0; n--) {
        struct record *record = calloc(1, sizeof *record);
        if (!record) {
            fputs("no room\n", stderr);
            return 9;
        }
        record->next = first;
        record->words[n % 30] = n * SCALE;
        first = record;
    }
    uint32_t sum = 0;
    for (struct record *record = first; record; record = record->next)
        for (int n = 0; n < 30; n += 3) sum = mix(sum, record->words[n]);
    printf("sum %lu\n", (unsigned long)sum);
    fprintf(stderr, "%d arguments, the last is %s\n", argc - 1, argv[argc - 1]);
    return argc > 3 ? atoi(argv[3]) : 0;
}
