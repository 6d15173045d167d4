/* POSIX's getline, which picolibc 1.8 lacks. SPDX-License-Identifier: MIT
 * It is apart from system.c, since it needs realloc, which a program's own allocator may not have. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/types.h>

__attribute__((weak)) ssize_t getdelim(char **restrict line, size_t *restrict room, int last, FILE *restrict stream)
{
    size_t length = 0;
    if (!*line) *room = 0;
    for (int c; (c = getc(stream)) != EOF;) {
        if (length + 2 > *room) {
            char *larger = realloc(*line, 2 * length + 32);
            if (!larger) return -1;
            *line = larger;
            *room = 2 * length + 32;
        }
        (*line)[length++] = c;
        (*line)[length] = '\0';
        if (c == (unsigned char)last) break;
    }
    return length ? (ssize_t)length : -1;
}

__attribute__((weak)) ssize_t getline(char **restrict line, size_t *restrict room, FILE *restrict stream)
{
    return getdelim(line, room, '\n', stream);
}
