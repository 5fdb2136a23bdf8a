/* Names to numbers, in constant time, so that loading stays in line with a file's size. */
#ifndef BASE_NAME_TABLE_H
#define BASE_NAME_TABLE_H

#include "base/arena.h"

/* The index of nothing, in any array. */
enum { NONE = -1 };

typedef struct {
    struct NameSlot *slots;
    size_t capacity, count;
} NameTable;

/* The name is not copied. */
void name_table_set(NameTable *table, Arena *arena, const char *name, int index);
int name_table_find(const NameTable *table, const char *name);

#endif
