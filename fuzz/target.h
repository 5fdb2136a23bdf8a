/* A fuzz target gives any bytes at all to one of the game's readers, and then uses whatever loads. A fault is
 * a crash, a sanitizer's report or a failed REQUIRE. libFuzzer drives the targets under `scripts/fuzz`, and
 * the tests run them over their seeds and over all that they have ever found.
 *
 * They work in the current folder, which target_prepare fills. */
#ifndef FUZZ_TARGET_H
#define FUZZ_TARGET_H

#include "files/disk.h"

enum { SEED_PATTERNS = 4 };

typedef struct {
    const char *name;
    bool (*attempt)(Bytes input);     /* true when it was read without an error */
    const char *seeds[SEED_PATTERNS]; /* patterns of paths, from the project's folder */
    bool follows_schema;              /* so that mutate_by_schema suits it */
} Target;

const Target *target_at(int index); /* NULL past the last */
const Target *target_named(const char *name);

/* Writes the stand-in game, the target's seeds into seeds/, and its dictionary as words.dict. */
void target_prepare(const Target *target);

/* Gives the target a copy that ends in a zero byte, as a file from the disk does. */
bool target_attempt(const Target *target, Bytes input);

#endif
