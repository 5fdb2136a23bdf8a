/* Memory that is freed by lifetime: everything that a level needs comes from one Arena and goes back in one
 * call. `Arena arena = {0};` is ready to use.
 *
 * Allocation never returns NULL. Loaders hold `used` to their limits before they ask for anything large, so
 * a failure here means that the machine has run out, and the program aborts. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *blocks;
    size_t used; /* bytes handed out */
} Arena;

/* Zeroed memory for `count` items of `size` bytes. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), (size_t)(count), sizeof(Type)))

/* Makes room for one more item in an array that holds `count`, and returns where the array now is. Its
 * capacity is implied by its count, so the array must have been built by this call alone, from NULL. */
void *arena_extend(Arena *arena, void *items, int count, size_t size);

/* Appends a zeroed item to such an array and yields its address. It is for C alone. */
#define ARENA_APPEND(arena, items, count)                                                                    \
    ((items) = arena_extend((arena), (items), (count), sizeof *(items)), &(items)[(count)++])

/* A copy of `length` bytes, with a zero after them. */
char *arena_text(Arena *arena, const char *text, size_t length);
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Frees everything, and leaves the arena ready to use again. */
void arena_free(Arena *arena);

#ifdef __cplusplus
}
#endif

#endif
