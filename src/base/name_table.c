#include "base/name_table.h"

#include "base/hash.h"

struct NameSlot {
    const char *name;
    int index;
};

/* The name's slot, or the empty one where it belongs. The table is never more than half full. */
static struct NameSlot *slot_for(const NameTable *table, const char *name) {
    uint64_t hash = 0;
    for (const char *letter = name; *letter; letter++)
        hash_int(&hash, *letter);
    for (size_t i = (size_t)hash_mix(hash);; i++) {
        struct NameSlot *slot = &table->slots[i & (table->capacity - 1)];
        if (!slot->name || strcmp(slot->name, name) == 0) return slot;
    }
}

static void grow(NameTable *table, Arena *arena) {
    NameTable old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : 64;
    table->slots = ARENA_NEW(arena, struct NameSlot, table->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].name) *slot_for(table, old.slots[i].name) = old.slots[i];
}

void name_table_set(NameTable *table, Arena *arena, const char *name, int index) {
    if (2 * ++table->count > table->capacity) grow(table, arena);
    *slot_for(table, name) = (struct NameSlot){name, index};
}

int name_table_find(const NameTable *table, const char *name) {
    if (table->capacity == 0) return NONE;
    const struct NameSlot *slot = slot_for(table, name);
    return slot->name ? slot->index : NONE;
}
