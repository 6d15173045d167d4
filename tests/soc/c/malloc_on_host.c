/* Seeded operations on malloc.c, over a mock of the registers. Usage: compressed|flat SEED */
#include <assert.h>
#include <errno.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define malloc our_malloc
#define free our_free
#define calloc our_calloc
#define realloc our_realloc
#define memalign our_memalign
#define aligned_alloc our_aligned_alloc
#define posix_memalign our_posix_memalign
#define malloc_usable_size our_malloc_usable_size
#define mallinfo(nothing) our_mallinfo(nothing)
#include "malloc.c"

enum { PAGE_BYTES = 256, HEAP_BYTES = 96 << 10, SLOTS = 200, STEPS = 20000 };
#define HEAP ((unsigned char *)HEAP_BASE)

static struct wkheap_registers registers = {.page_bytes = PAGE_BYTES, .pages = HEAP_BYTES / PAGE_BYTES};
static unsigned drops, failures;
static struct slot { unsigned char *data, fill; size_t bytes; } slots[SLOTS];

/* A command is carried out at the next access, which is the one that reads its status. */
struct wkheap_registers *mock_registers(void)
{
    unsigned code = registers.command >> WKHEAP_COMMAND_SHIFT, page = registers.command & 0xFFFFFFF;
    if (code == WKHEAP_COMMAND_CLEAN) {
        registers.command = WKHEAP_STATUS_ABSENT;
    } else if (code) {
        assert(registers.version && page + registers.operand <= registers.pages);
        memset(HEAP + page * PAGE_BYTES, 0, registers.operand * PAGE_BYTES);
        registers.command = WKHEAP_STATUS_OK;
        drops++;
    }
    return &registers;
}

void system_out_of_memory(void) { failures++; }

static void holds(const unsigned char *data, size_t bytes, unsigned char fill)
{
    while (bytes--) assert(*data++ == fill);
}

static void step(struct slot *slot)
{
    size_t bytes = rand() % (rand() % 6 ? 100 : 6000), alignment = 8;
    unsigned char *data;
    unsigned failed_before = failures;
    holds(slot->data, slot->bytes, slot->fill);
    registers.room_bytes = rand() % 20 ? HEAP_BYTES : -4;
    errno = 0;
    if (slot->data && (rand() % 2 || !bytes)) {
        free(slot->data);
        *slot = (struct slot){0};
        return;
    } else if (slot->data) {
        if ((data = realloc(slot->data, bytes))) holds(data, bytes < slot->bytes ? bytes : slot->bytes, slot->fill);
    } else if (rand() % 4 == 0) {
        if ((data = calloc(bytes, 1))) holds(data, bytes, 0);
    } else if (rand() % 4 == 0) {
        data = aligned_alloc(alignment = 1 << rand() % 11, bytes);
    } else {
        data = malloc(bytes);
    }
    assert(failures - failed_before == !data && errno == (data ? 0 : ENOMEM));
    if (!data) return;
    if (registers.version && !slot->data) assert(registers.room_bytes == HEAP_BYTES);
    *slot = (struct slot){data, 1 + rand() % 255, malloc_usable_size(data)};
    assert((uintptr_t)data % alignment == 0 && slot->bytes >= bytes && slot->bytes < bytes + 32);
    memset(data, slot->fill, slot->bytes);
}

/* Besides its data, a block may leave its header and the four words of a free neighbour. */
static void nothing_dead_is_kept(void)
{
    long words = -5; /* The first block is in no slot. */
    for (unsigned i = 0; i < HEAP_BYTES; i += 4) words += AT(HEAP_BASE + i) != 0;
    long unlisted = 0;
    for (uint32_t block = FIRST_BLOCK; block != top; block += size_of(block)) unlisted += !!(AT(block) & UNLISTED);
    for (struct slot *slot = slots; slot < slots + SLOTS; slot++)
        if (slot->data) words -= slot->bytes / 4 + 5;
    assert(words <= unlisted);
}

int main(int, char **arguments)
{
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE;
    assert(mmap(HEAP, HEAP_BYTES, PROT_READ | PROT_WRITE, flags, -1, 0) == HEAP);
    if (strcmp(arguments[1], "flat")) registers.version = WKHEAP_VERSION;
    else memset(HEAP, 0xA5, HEAP_BYTES);
    srand(atoi(arguments[2]));
    registers.room_bytes = HEAP_BYTES;
    void *first = malloc(1);
    for (int i = 0; i < STEPS; i++) {
        step(&slots[rand() % SLOTS]);
        if (registers.version && i % 200 == 0) nothing_dead_is_kept();
    }
    long used = 16;
    for (struct slot *slot = slots; slot < slots + SLOTS; slot++) used += slot->data ? slot->bytes + 4 : 0;
    assert(mallinfo().uordblks == used && mallinfo().arena > used);
    for (struct slot *slot = slots; slot < slots + SLOTS; slot++) free(slot->data);
    free(first);
    if (registers.version) holds(HEAP, HEAP_BYTES, 0);
    assert(!drops == !registers.version);

    registers.room_bytes = 2 * HEAP_BYTES;
    void *all = malloc(HEAP_BYTES - 12), *other = NULL;
    assert(all == HEAP + 8 && !malloc(0));
    assert(!realloc(all, HEAP_BYTES) && !realloc(all, SIZE_MAX) && realloc(all, 1) == all);
    assert(!malloc(SIZE_MAX) && !malloc(UINT32_MAX - 3) && !calloc(SIZE_MAX / 2 + 2, 2));
    assert(!memalign((size_t)1 << 31, SIZE_MAX) && !memalign(24, 1) && errno == EINVAL);
    assert(posix_memalign(&other, 2, 1) == EINVAL && posix_memalign(&other, 64, HEAP_BYTES) == ENOMEM && !other);
    assert(posix_memalign(&other, 64, 1) == 0 && other == HEAP + 64);
    puts("done");
}
