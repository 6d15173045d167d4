/* malloc and its relatives, for the compressed memory and for flat RAM. SPDX-License-Identifier: MIT
 * It is for one thread, and not for interrupt handlers.
 *
 * A block has a 4-byte header, is aligned to 8 bytes and takes at least 16. Free neighbours merge, and
 * free blocks are listed by size, so that few pages are touched. The heap grows from the bottom.
 *
 * On the compressed memory:
 * - free() drops whole pages and zeroes the rest, since zeros take next to no room.
 * - A block is granted only if it would fit without compressing, with a reserve left over of 3 pages and
 *   1/64 of the SRAM. So a program that fills each block before it asks for the next meets NULL, whatever
 *   it writes. Its blocks together may exceed the SRAM, but no single one can.
 * - A program that knows better defines, say, `int malloc_expected_percent = 50;`. A new block is then
 *   expected to shrink to that share of its size.
 * - Memory takes room when it is written. So a write can still be refused if the program fills several
 *   blocks only after it has got them all, or if its old data grows less compressible by more than the
 *   reserve.
 * - While that reserve is in use, a freed block gives its room back, but its addresses may have to wait
 *   until the block before it is freed.
 */
#include <errno.h>
#include <malloc.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "system.h"

__attribute__((weak)) int malloc_expected_percent = 100;

/* A block is known by the address of its header, which holds its size and its flags. A listed free block
 * also has the links of its list, and its size again in its last word. */
typedef uint32_t __attribute__((may_alias)) word;
#define AT(address) (*(word *)(uintptr_t)(address))
#define NEXT(block) AT((block) + 4)
#define PREVIOUS(block) AT((block) + 8)
enum { FREE = 1, FOLLOWS_FREE = 2, UNLISTED = 4 };
enum { HEADER = 4, HEADER_AND_LINKS = 12, FOOTER = 4, ALIGNMENT = 8, SMALLEST = 16, LISTS = 64 };
#define FIRST_BLOCK (HEAP_BASE + ALIGNMENT - HEADER)

static uint32_t lists[LISTS];
static uint32_t occupied[LISTS / 32]; /* A bit for each list that is not empty */
static uint32_t top, end;             /* What lies between them is unused. */
static uint32_t page_bytes;           /* 0 on flat RAM */
static uint32_t reserve_bytes;

static uint32_t size_of(uint32_t block) { return AT(block) & -ALIGNMENT; }
static uint32_t block_of(void *pointer) { return (uintptr_t)pointer - HEADER; }
static void *data_of(uint32_t block) { return (void *)(uintptr_t)(block + HEADER); }
static uint32_t round_up(uint32_t number, uint32_t unit) { return (number + unit - 1) & -unit; }

/* The library's memset goes a byte at a time. `volatile` keeps the compiler from calling it. */
static void zero(uint32_t from, uint32_t to)
{
    for (; from < to; from += 4) *(volatile word *)(uintptr_t)from = 0;
}

/* ---- The controller ---- */

static void start(void)
{
    top = FIRST_BLOCK;
    end = HEAP_BASE + HEAP_REGISTERS->pages * HEAP_REGISTERS->page_bytes;
    if (HEAP_REGISTERS->version == WKHEAP_VERSION) {
        page_bytes = HEAP_REGISTERS->page_bytes;
        reserve_bytes = 3 * page_bytes + HEAP_REGISTERS->budget_bytes / 64;
    }
}

static uint32_t command(uint32_t code, uint32_t page)
{
    HEAP_REGISTERS->command = code << WKHEAP_COMMAND_SHIFT | page;
    return HEAP_REGISTERS->command;
}

/* ROOM_BYTES leaves out what the controller can still win: by shrinking its cache, which it does when it
 * must, and by writing dirty pages back, which has to be tried. */
static bool has_room(int32_t bytes)
{
    if (HEAP_REGISTERS->room_bytes >= bytes) return true;
    int32_t spare_frames = HEAP_REGISTERS->frames - HEAP_REGISTERS->least_frames;
    if (spare_frames > 0) bytes -= spare_frames * page_bytes;
    while (HEAP_REGISTERS->room_bytes < bytes)
        if (command(WKHEAP_COMMAND_CLEAN, 0) != WKHEAP_STATUS_OK) return false;
    return true;
}

static bool may_grant(uint32_t bytes)
{
    if (!page_bytes) return true;
    uint32_t table_bytes = bytes / 8; /* At most, with the smallest pages */
    if (malloc_expected_percent < 100) bytes = bytes / 100 * malloc_expected_percent;
    return has_room(bytes + table_bytes + reserve_bytes);
}

/* Give back the room of [from, to), which has just become part of the unused range [low, high).
 * The CPU's cache may keep old words of a dropped page, so nothing here counts on reading zeros. */
static void forget(uint32_t from, uint32_t to, uint32_t low, uint32_t high)
{
    uint32_t first = from & -page_bytes, last = round_up(to, page_bytes);
    if (first < low) first += page_bytes;
    if (last > high) last -= page_bytes;
    if (first >= last) {
        zero(from, to);
        return;
    }
    HEAP_REGISTERS->operand = (last - first) / page_bytes;
    /* DISCARD also shortens the table, which only helps at the top. */
    command(high == end ? WKHEAP_COMMAND_DISCARD : WKHEAP_COMMAND_DROP, (first - HEAP_BASE) / page_bytes);
    zero(from, first);
    zero(last, to);
}

/* ---- Free blocks ---- */

/* A list for each size below 256 bytes, and then two for each power of two. */
static unsigned list_of(uint32_t size)
{
    if (size < 256) return size / ALIGNMENT;
    unsigned list = 32;
    for (; size >= 512; size /= 2) list += 2;
    list += size >= 384;
    return list < LISTS ? list : LISTS - 1;
}

static void enlist(uint32_t block, uint32_t size)
{
    unsigned list = list_of(size);
    uint32_t next = lists[list];
    AT(block) = size | FREE;
    NEXT(block) = next;
    PREVIOUS(block) = 0;
    AT(block + size - FOOTER) = size;
    if (next) PREVIOUS(next) = block;
    lists[list] = block;
    occupied[list / 32] |= 1u << list % 32;
}

/* Returns the block's size. */
static uint32_t delist(uint32_t block)
{
    uint32_t size = size_of(block), next = NEXT(block), previous = PREVIOUS(block);
    if (AT(block) & UNLISTED) return size;
    if (next) PREVIOUS(next) = previous;
    if (previous) {
        NEXT(previous) = next;
    } else {
        unsigned list = list_of(size);
        lists[list] = next;
        if (!next) occupied[list / 32] &= ~(1u << list % 32);
    }
    return size;
}

/* A free block of at least that size from the lowest list that has one, or 0. */
static uint32_t find(uint32_t size)
{
    unsigned list = list_of(size);
    for (uint32_t block = lists[list]; block; block = NEXT(block))
        if (size_of(block) >= size) return block;
    for (list++; list < LISTS; list = round_up(list + 1, 32)) {
        uint32_t bits = occupied[list / 32] >> list % 32;
        if (bits) return lists[list + __builtin_ctz(bits)];
    }
    return 0;
}

/* Take `size` bytes from the start of a free block or from the top, or a few more if the rest is no block.
 * Returns how many. */
static uint32_t take(uint32_t block, uint32_t size)
{
    if (block == top) {
        top += size;
        return size;
    }
    uint32_t whole = delist(block);
    if (whole - size >= SMALLEST) {
        enlist(block + size, whole - size);
        return size;
    }
    AT(block + whole) &= ~FOLLOWS_FREE;
    return whole;
}

static void release(uint32_t block)
{
    uint32_t size = size_of(block), low = block, high = block + size;
    uint32_t from = low + HEADER_AND_LINKS, to = high - FOOTER;
    if (AT(block) & FOLLOWS_FREE) {
        from = block - FOOTER;
        low -= AT(from);
        delist(low);
    }
    while (high != top && AT(high) & FREE) {
        to = high + HEADER_AND_LINKS;
        high += delist(high);
    }
    if (high == top) {
        top = low;
        if (page_bytes) forget(low, high, low, end);
        return;
    }
    if (page_bytes) {
        forget(from, to, low + HEADER_AND_LINKS, high - FOOTER);
        /* Links and a footer may take more room than the data did, and free() cannot fail. So if room is
         * short, a lone block goes without. It is found again when the block before it is freed. */
        if (high - low == size && !has_room(reserve_bytes - page_bytes)) {
            NEXT(block) = PREVIOUS(block) = AT(high - FOOTER) = 0;
            AT(block) |= FREE | UNLISTED;
            return;
        }
    }
    AT(high) |= FOLLOWS_FREE;
    enlist(low, high - low);
}

/* ---- Blocks in use ---- */

/* Make two blocks of one, and return the second. */
static uint32_t split(uint32_t block, uint32_t size)
{
    uint32_t rest = size_of(block) - size;
    AT(block) -= rest;
    AT(block + size) = rest;
    return block + size;
}

static void trim(uint32_t block, uint32_t size)
{
    if (size_of(block) - size >= SMALLEST) release(split(block, size));
}

/* The size of a block for so many bytes. No heap can grant 1 GiB, so more need not be told from that. */
static uint32_t size_for(size_t bytes)
{
    if (bytes > 1u << 30) bytes = 1u << 30;
    return bytes < SMALLEST - HEADER ? SMALLEST : round_up(bytes + HEADER, ALIGNMENT);
}

static void *fail(void)
{
    system_out_of_memory();
    errno = ENOMEM;
    return NULL;
}

static void *allocate(uint32_t size)
{
    if (!top) start();
    uint32_t block = find(size);
    if (!block && size <= end - top) block = top;
    if (!block || !may_grant(size)) return fail();
    AT(block) = take(block, size);
    return data_of(block);
}

void *malloc(size_t bytes) { return allocate(size_for(bytes)); }

void free(void *pointer)
{
    if (pointer) release(block_of(pointer));
}

void *calloc(size_t count, size_t each)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, each, &bytes)) return fail();
    void *pointer = allocate(size_for(bytes));
    if (pointer) zero((uintptr_t)pointer, (uintptr_t)pointer + bytes);
    return pointer;
}

void *realloc(void *pointer, size_t bytes)
{
    if (!pointer) return malloc(bytes);
    uint32_t block = block_of(pointer), old = size_of(block), size = size_for(bytes), after = block + old;
    if (!bytes) {
        release(block);
        return NULL;
    }
    if (size <= old) {
        trim(block, size);
        return pointer;
    }
    if (size - old <= (after == top ? end - top : AT(after) & FREE ? size_of(after) : 0)) {
        if (!may_grant(size - old)) return fail();
        AT(block) += take(after, size - old);
        return pointer;
    }
    volatile word *moved = allocate(size);
    if (!moved) return NULL;
    for (uint32_t i = 0; i < (old - HEADER) / 4; i++) moved[i] = ((word *)pointer)[i];
    release(block);
    return (void *)moved;
}

void *memalign(size_t alignment, size_t bytes)
{
    if (!alignment || alignment & (alignment - 1)) {
        errno = EINVAL;
        return NULL;
    }
    uint32_t size = size_for(bytes);
    if (alignment <= ALIGNMENT) return allocate(size);
    void *pointer = allocate(size + size_for(alignment) + SMALLEST);
    if (!pointer) return NULL;
    uint32_t block = block_of(pointer);
    if ((uintptr_t)pointer % alignment) {
        uint32_t gap = block;
        block = split(gap, round_up(gap + HEADER + SMALLEST, alignment) - HEADER - gap);
        release(gap);
    }
    trim(block, size);
    return data_of(block);
}

void *aligned_alloc(size_t alignment, size_t bytes) { return memalign(alignment, bytes); }

int posix_memalign(void **result, size_t alignment, size_t bytes)
{
    if (alignment < sizeof(void *) || alignment & (alignment - 1)) return EINVAL;
    void *pointer = memalign(alignment, bytes);
    if (!pointer) return ENOMEM;
    *result = pointer;
    return 0;
}

size_t malloc_usable_size(void *pointer) { return pointer ? size_of(block_of(pointer)) - HEADER : 0; }

/* It counts addresses, and not the room that they take. */
struct mallinfo mallinfo(void)
{
    struct mallinfo info = {0};
    for (uint32_t block = FIRST_BLOCK; block < top; block += size_of(block)) {
        info.ordblks += AT(block) & FREE;
        *(AT(block) & FREE ? &info.fordblks : &info.uordblks) += size_of(block);
    }
    info.arena = info.uordblks + info.fordblks;
    return info;
}
