/* A queue of encrypted packets, which is to say of random bytes. It keeps the latest ones for sending again,
 * and checks each as it leaves. No codec can shrink them, so compression only costs. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { PACKETS = 400, WINDOW = 160, LEAST_BYTES = 40, MOST_BYTES = 560 };

struct packet {
    struct packet *next;
    uint32_t length, checksum;
    uint8_t payload[];
};

static uint32_t random_word(void)
{
    static uint32_t state = 1;
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

static uint32_t checksum(const struct packet *packet)
{
    uint32_t sum = 0;
    for (uint32_t i = 0; i < packet->length; i++) sum = sum * 31 + packet->payload[i];
    return sum;
}

int main(void)
{
    struct packet *oldest = NULL, *newest = NULL;
    unsigned long bytes = 0, damaged = 0;
    for (int step = 0; step < PACKETS + WINDOW; step++) {
        if (step < PACKETS) {
            uint32_t length = LEAST_BYTES + random_word() % (MOST_BYTES - LEAST_BYTES);
            struct packet *packet = malloc(sizeof *packet + length);
            if (!packet) {
                printf("out of memory at packet %d\n", step);
                return 1;
            }
            packet->next = NULL;
            packet->length = length;
            for (uint32_t i = 0; i < length; i++) packet->payload[i] = random_word() >> 24;
            packet->checksum = checksum(packet);
            *(newest ? &newest->next : &oldest) = packet;
            newest = packet;
        }
        if (step >= WINDOW) {
            struct packet *packet = oldest;
            oldest = packet->next;
            bytes += packet->length;
            damaged += packet->checksum != checksum(packet);
            free(packet);
        }
    }
    printf("%d packets of %lu bytes in all, %lu damaged\n", PACKETS, bytes, damaged);
    return damaged != 0;
}
