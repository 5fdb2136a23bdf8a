/* Version 1 bounded the work of flying one side's shots for one step. It counted their tries against actors,
 * in units of about one comparison of two boxes, and once there had been too many, the shots that were still
 * to be flown vanished. Under newer rules an Allowance counts nothing and never runs out. */
#ifndef GAME_OLD_RULES_ALLOWANCE_H
#define GAME_OLD_RULES_ALLOWANCE_H

#include "game/step.h"

typedef struct {
    int batch; /* how many shots must be flown at a time, or 0 for any number */
    bool is_limited;
    int64_t left;
    const Actors *actors;
    int enemy_count;
    int64_t enemy_weight;
    bool is_in_court;
} Allowance;

Allowance allowance_begin(const Step *step, Side side);

static inline bool allowance_is_left(const Allowance *allowance) {
    return !allowance->is_limited || allowance->left > 0;
}

void allowance_spend_on_homing(Allowance *allowance);
void allowance_spend_on_batch(Allowance *allowance, const Shot *flights, TargetsWork work);

/* For a test of `a`, moving this far, against `b`. */
void allowance_spend_on_pair(Allowance *allowance, Body a, Vec2 motion, Body b);

#endif
