/* The upgrades that are offered after a stage. */
#ifndef ENDLESS_OFFER_H
#define ENDLESS_OFFER_H

#include "content/level.h"

enum { OFFER_SIZE = 3 };

typedef struct {
    int kinds[OFFER_SIZE]; /* in the Level */
    int count;             /* fewer, once nearly all have been taken */
} Offer;

/* From those that the stage just won defines, and that the run can take again. Two runs with one seed are
 * offered the same, but for what one of them has used up. */
Offer offer_after(const Level *level, uint64_t seed, int depth);

int offer_times_taken(const Level *level, int upgrade);

#endif
