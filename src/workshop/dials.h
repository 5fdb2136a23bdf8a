/* The keys of the level, or of a thing in it, as a list of values that can be turned or typed. It is made
 * from the key tables, so a new key needs nothing here. */
#ifndef WORKSHOP_DIALS_H
#define WORKSHOP_DIALS_H

#include "workshop/thing.h"

typedef struct {
    const Key *key;
    const char *section; /* "level" or "pong"; NULL for a thing's */
} Dial;

typedef struct {
    Dial items[MOST_KEYS];
    int count;
} Dials;

/* With no thing, the level's. Those most often wanted come first. */
Dials dials_of(const Workpiece *work, Thing thing);

/* As it is written, here or in whatever this is `like`; or as it is when left out. */
const char *dial_value(const Workpiece *work, Thing thing, Dial dial, Arena *arena);

/* The value that is one notch on, or NULL for a key that can only be typed. */
const char *dial_turned(const Workpiece *work, Thing thing, Dial dial, int notch, Arena *arena);

/* NULL takes the key out. */
void dial_set(Workpiece *work, Thing thing, Dial dial, const char *value);

/* What it takes, in a few words. */
const char *dial_advice(Dial dial, Arena *arena);

#endif
