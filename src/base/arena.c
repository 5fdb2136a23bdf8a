#include "base/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* AddressSanitizer sees only the ends of blocks, so its builds give each allocation a block of its own. */
#ifndef ARENA_SHARES_BLOCKS
#define ARENA_SHARES_BLOCKS 1
#endif

enum { SHARED_BLOCK_BYTES = 64 * 1024, FIRST_CAPACITY = 4 };

struct ArenaBlock {
    ArenaBlock *next;
    size_t size, used;
    _Alignas(max_align_t) unsigned char bytes[];
};

static _Noreturn void out_of_memory(void) {
    fputs("error: out of memory\n", stderr);
    abort();
}

static ArenaBlock *block_insert(ArenaBlock **link, size_t size) {
    ArenaBlock *block = calloc(1, sizeof *block + size);
    if (!block) out_of_memory();
    block->size = size;
    block->next = *link;
    *link = block;
    return block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size > 0 && count > SIZE_MAX / 2 / size) out_of_memory();
    size_t alignment = _Alignof(max_align_t);
    size_t bytes = (count * size + alignment - 1) / alignment * alignment;

    ArenaBlock *block = arena->blocks;
    if (bytes > SHARED_BLOCK_BYTES / 4 || !ARENA_SHARES_BLOCKS) {
        /* Behind the first block, whose free room is still wanted. */
        block =
            block_insert(block ? &block->next : &arena->blocks, ARENA_SHARES_BLOCKS ? bytes : count * size);
    } else if (!block || block->size - block->used < bytes) {
        block = block_insert(&arena->blocks, SHARED_BLOCK_BYTES);
    }
    void *memory = block->bytes + block->used;
    block->used += bytes;
    arena->used += bytes;
    return memory;
}

void *arena_extend(Arena *arena, void *items, int count, size_t size) {
    if (count == 0) return arena_alloc(arena, FIRST_CAPACITY, size);
    int is_power_of_two = (count & (count - 1)) == 0;
    if (count < FIRST_CAPACITY || !is_power_of_two) return items;
    return memcpy(arena_alloc(arena, 2 * (size_t)count, size), items, (size_t)count * size);
}

char *arena_text(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_alloc(arena, length + 1, 1), text, length);
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = arena_alloc(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    arena->used = 0;
}
