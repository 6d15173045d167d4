/* A data logger. It keeps a day of readings in a list of blocks, reads them back and checks each one.
 * It prints with puts alone, so that its ROM is small. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { READINGS = 3072, PER_BLOCK = 32, PERIOD_SECONDS = 28 };

struct reading {
    int32_t seconds, decidegrees, humidity_percent, millivolts, alarms;
};

struct block {
    struct block *next;
    struct reading readings[PER_BLOCK];
};

struct sensor {
    uint32_t noise;
    struct reading now;
};

static const struct sensor SWITCHED_ON = {1, {0, 180, 55, 3300, 0}};

/* -1, 0 or 1, and mostly 0 */
static int drift(struct sensor *sensor)
{
    sensor->noise = sensor->noise * 1664525 + 1013904223;
    return (sensor->noise >> 29 == 0) - (sensor->noise >> 29 == 1);
}

static struct reading measure(struct sensor *sensor)
{
    struct reading *now = &sensor->now;
    now->seconds += PERIOD_SECONDS;
    now->decidegrees += drift(sensor);
    now->humidity_percent += drift(sensor);
    now->millivolts -= drift(sensor) > 0;
    now->alarms = now->decidegrees > 200;
    return *now;
}

static void report(const char *label, uint32_t number)
{
    char digits[11], *first = digits + sizeof digits;
    *--first = 0;
    do *--first = '0' + number % 10;
    while (number /= 10);
    fputs(label, stdout);
    puts(first);
}

int main(void)
{
    struct block *log = NULL, **last = &log;
    struct sensor sensor = SWITCHED_ON;
    for (int count = 0; count < READINGS; count += PER_BLOCK) {
        struct block *block = malloc(sizeof *block);
        if (!block) {
            report("out of memory after readings: ", count);
            return 1;
        }
        block->next = NULL;
        for (int i = 0; i < PER_BLOCK; i++) block->readings[i] = measure(&sensor);
        *last = block;
        last = &block->next;
    }
    report("readings: ", READINGS);
    report("bytes: ", READINGS * sizeof(struct reading));

    uint32_t right = 0;
    int32_t warmest = 0;
    sensor = SWITCHED_ON;
    while (log) {
        struct block *block = log;
        for (int i = 0; i < PER_BLOCK; i++) {
            struct reading kept = block->readings[i], again = measure(&sensor);
            right += kept.seconds == again.seconds && kept.decidegrees == again.decidegrees &&
                     kept.humidity_percent == again.humidity_percent &&
                     kept.millivolts == again.millivolts && kept.alarms == again.alarms;
            if (kept.decidegrees > warmest) warmest = kept.decidegrees;
        }
        log = block->next;
        free(block);
    }
    report("warmest, in tenths of a degree: ", warmest);
    report("read back right: ", right);
    puts(right == READINGS ? "PASS" : "FAIL");
    return right != READINGS;
}
