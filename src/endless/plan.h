/* Chooses a stage's pieces. A run has a budget that rises from stage to stage; within a stage it builds up,
 * rests, and ends at its height. The same seed and depth give the same Plan on every platform. */
#ifndef ENDLESS_PLAN_H
#define ENDLESS_PLAN_H

#include "endless/joint.h"

enum { MOST_CHOICES = 16, DEEPEST_STAGE = 1000, SHORTEST_STAGE = 60, LONGEST_STAGE = 90 };

typedef struct {
    const Piece *piece;
    Joint joint; /* that leads into it */
    Random luck; /* for its `vary` */
    int extras;  /* how many of them it has */
    bool is_mirrored;
} Choice;

typedef struct {
    Choice choices[MOST_CHOICES];
    int count;
    const Piece *climax; /* its boss, court or set piece; failing those, its last */
    Joint ending;        /* out into the open */
    double seconds;
    int pressure, bonus;
    Range power;
} Plan;

/* Reports pieces that are too few to fill a stage. */
void plan_check_supply(Pieces pieces, Place place, Diagnostics *diagnostics);

/* For pieces that passed that. Depths count from 1. A later attempt makes other choices, for when the first
 * could not be flown. `wanted` is a piece that must be in it, or NULL. */
Plan plan_stage(Pieces pieces, uint64_t seed, int depth, int attempt, const Piece *wanted);

#endif
