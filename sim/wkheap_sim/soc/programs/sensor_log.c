/* A data logger. It keeps a day of readings in a list of blocks, reads them back and checks each one.
 * It prints with puts alone, so that its ROM is small. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { READINGS = 2048, PER_BLOCK = 64, PERIOD_SECONDS = 42 };
enum { SECONDS, DECIDEGREES, HUMIDITY_PERCENT, MILLIVOLTS, ALARMS, CHANNELS };

/* A series changes slowly, so it compresses better than a record for each reading would. */
struct block {
    struct block *next;
    int32_t series[CHANNELS][PER_BLOCK];
};

struct sensor {
    uint32_t noise;
    int32_t now[CHANNELS];
};

static const struct sensor SWITCHED_ON = {1, {0, 180, 55, 3300, 0}};

/* -1, 0 or 1, and mostly 0 */
static int drift(struct sensor *sensor)
{
    sensor->noise = sensor->noise * 1664525 + 1013904223;
    return (sensor->noise >> 29 == 0) - (sensor->noise >> 29 == 1);
}

static void measure(struct sensor *sensor)
{
    int32_t *now = sensor->now;
    now[SECONDS] += PERIOD_SECONDS;
    now[DECIDEGREES] += drift(sensor);
    now[HUMIDITY_PERCENT] += drift(sensor);
    now[MILLIVOLTS] -= drift(sensor) > 0;
    now[ALARMS] = now[DECIDEGREES] > 190;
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
        for (int i = 0; i < PER_BLOCK; i++) {
            measure(&sensor);
            for (int channel = 0; channel < CHANNELS; channel++) block->series[channel][i] = sensor.now[channel];
        }
        *last = block;
        last = &block->next;
    }
    report("readings: ", READINGS);
    report("bytes: ", READINGS * sizeof sensor.now);

    uint32_t right = 0;
    int32_t warmest = 0;
    sensor = SWITCHED_ON;
    while (log) {
        struct block *block = log;
        for (int i = 0; i < PER_BLOCK; i++) {
            int same = 0;
            measure(&sensor);
            for (int channel = 0; channel < CHANNELS; channel++) same += block->series[channel][i] == sensor.now[channel];
            right += same == CHANNELS;
            if (block->series[DECIDEGREES][i] > warmest) warmest = block->series[DECIDEGREES][i];
        }
        log = block->next;
        free(block);
    }
    report("warmest, in tenths of a degree: ", warmest);
    report("read back right: ", right);
    puts(right == READINGS ? "PASS" : "FAIL");
    return right != READINGS;
}
