/* What picolibc needs of a system: three streams, a clock, and no files. SPDX-License-Identifier: MIT
 * A program may replace any of these functions with its own. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#include "system.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define REPLACEABLE __attribute__((weak))

static int fail(int error)
{
    errno = error;
    return -1;
}

static int put(char c, FILE *stream)
{
    SYSTEM_REGISTERS->output = (stream == stderr) << 8 | (unsigned char)c;
    return (unsigned char)c;
}

static int get(FILE *stream)
{
    int32_t c = SYSTEM_REGISTERS->input;
    return c < 0 ? _FDEV_EOF : c;
}

/* They have no buffers, so a program that is stopped loses no output. */
static FILE input = FDEV_SETUP_STREAM(NULL, get, NULL, _FDEV_SETUP_READ);
static FILE output = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
static FILE errors = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
FILE *const stdin = &input, *const stdout = &output, *const stderr = &errors;

/* picolibc's takes no NULL, which stands for all streams. */
REPLACEABLE int fflush(FILE *stream) { return stream && stream->flush ? stream->flush(stream) : 0; }

REPLACEABLE int fileno(FILE *stream)
{
    return stream == stdin ? STDIN_FILENO : stream == stdout ? STDOUT_FILENO : stream == stderr ? STDERR_FILENO : fail(EBADF);
}

REPLACEABLE ssize_t write(int file, const void *bytes, size_t count)
{
    if (file != STDOUT_FILENO && file != STDERR_FILENO) return fail(EBADF);
    for (size_t n = 0; n < count; n++) put(((const char *)bytes)[n], file == STDOUT_FILENO ? stdout : stderr);
    return count;
}

/* As from a terminal, it gives a line at most. */
REPLACEABLE ssize_t read(int file, void *bytes, size_t count)
{
    if (file != STDIN_FILENO) return fail(EBADF);
    size_t n = 0;
    for (int c = 0; n < count && c != '\n' && (c = get(stdin)) >= 0;) ((char *)bytes)[n++] = c;
    return n;
}

REPLACEABLE int open(const char *path, int flags, ...) { return fail(ENOSYS); }
REPLACEABLE int close(int file) { return file >= 0 && file <= STDERR_FILENO ? 0 : fail(EBADF); }
REPLACEABLE off_t lseek(int file, off_t offset, int whence) { return fail(ESPIPE); }
REPLACEABLE int fstat(int file, struct stat *facts) { return fail(ENOSYS); }
REPLACEABLE int stat(const char *path, struct stat *facts) { return fail(ENOSYS); }
REPLACEABLE int unlink(const char *path) { return fail(ENOSYS); }
REPLACEABLE int rename(const char *from, const char *to) { return fail(ENOSYS); }
REPLACEABLE int getentropy(void *bytes, size_t count) { return fail(ENOSYS); }
REPLACEABLE int sigprocmask(int how, const sigset_t *set, sigset_t *old) { return 0; }
REPLACEABLE int isatty(int file) { return 0; }
REPLACEABLE pid_t getpid(void) { return 1; }

uint64_t system_cycles(void)
{
    uint32_t high, low;
    do {
        high = SYSTEM_REGISTERS->cycles_high;
        low = SYSTEM_REGISTERS->cycles_low;
    } while (high != SYSTEM_REGISTERS->cycles_high);
    return (uint64_t)high << 32 | low;
}

/* The reset is at the start of 1970. */
REPLACEABLE int gettimeofday(struct timeval *restrict now, void *restrict zone)
{
    uint64_t microseconds = system_cycles() / SYSTEM_CLOCK_MHZ;
    *now = (struct timeval){microseconds / 1000000, microseconds % 1000000};
    return 0;
}

REPLACEABLE clock_t times(struct tms *spent)
{
    _Static_assert(CLOCKS_PER_SEC == 1000000, "a tick is a microsecond");
    *spent = (struct tms){.tms_utime = system_cycles() / SYSTEM_CLOCK_MHZ};
    return spent->tms_utime;
}

/* All clocks are the same. */
REPLACEABLE int clock_gettime(clockid_t clock, struct timespec *now)
{
    uint64_t nanoseconds = system_cycles() * 1000 / SYSTEM_CLOCK_MHZ;
    *now = (struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000};
    return 0;
}

static int spin(uint64_t microseconds)
{
    for (uint64_t end = system_cycles() + microseconds * SYSTEM_CLOCK_MHZ; system_cycles() < end;) continue;
    return 0;
}

REPLACEABLE unsigned sleep(unsigned seconds) { return spin(seconds * 1000000ull); }
REPLACEABLE int usleep(useconds_t microseconds) { return spin(microseconds); }

REPLACEABLE int nanosleep(const struct timespec *span, struct timespec *left)
{
    if (span->tv_sec < 0 || span->tv_nsec < 0 || span->tv_nsec >= 1000000000) return fail(EINVAL);
    return spin(span->tv_sec * 1000000ull + (span->tv_nsec + 999) / 1000);
}

/* For picolibc's malloc, which is linked in where malloc.c is not. */
REPLACEABLE void *sbrk(ptrdiff_t more)
{
    static uint32_t used;
    if (used + more > HEAP_REGISTERS->pages * HEAP_REGISTERS->page_bytes) {
        system_out_of_memory();
        return (void *)fail(ENOMEM);
    }
    used += more;
    return (char *)HEAP_BASE + used - more;
}
