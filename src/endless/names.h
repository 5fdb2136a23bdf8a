/* A list of names, such as the upgrades that a run has taken. */
#ifndef ENDLESS_NAMES_H
#define ENDLESS_NAMES_H

#include "base/arena.h"

/* ARENA_APPEND can add to any that these functions give. */
typedef struct {
    const char **names;
    int count;
} Names;

/* The words between commas or spaces, in small letters. */
Names names_split(Arena *arena, const char *text);
Names names_copy(Arena *arena, Names names);

#endif
