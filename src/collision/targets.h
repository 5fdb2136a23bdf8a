/* The broad phase: many moving bodies, filed by place, so that a shot asks only those near its path. */
#ifndef COLLISION_TARGETS_H
#define COLLISION_TARGETS_H

#include "collision/body.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Targets Targets;

typedef struct {
    Hit hit;
    int target; /* numbered from 0, in the order added */
} TargetHit;

typedef struct {
    Body body; /* where it starts the step */
    Vec2 motion;
} Shot;

/* targets_first_hits takes any number of shots, but gains nothing from more than this at a time. */
enum { SHOT_BATCH = 64 };

/* All allocation happens here. Adding more than `capacity` bodies is a bug. */
Targets *targets_create(Arena *arena, int capacity);

/* Once a step: clear, add each body where it starts the step with its motion, then index. `area` is where
 * most questions will be asked; answers are right outside it too. */
void targets_clear(Targets *targets);
void targets_add(Targets *targets, Body body, Vec2 motion);
void targets_index(Targets *targets, Box area);

/* Takes a target out of all answers until the next clear. */
void targets_remove(Targets *targets, int target);
bool targets_is_removed(const Targets *targets, int target);

/* Internal. A Body crosses a call through memory, and the stall that follows adds half to the cost of a
 * typical shot. Its fields, taken one by one, stay in registers. */
TargetHit targets_internal_first_hit(const Targets *targets, const Compound *compound, const Mask *mask,
                                     double x, double y, double dx, double dy);

/* The first target that a moving body meets, the lowest-numbered on a tie. Both move over the same step, so
 * `motion` is the mover's own. */
static inline TargetHit targets_first_hit(const Targets *targets, Body mover, Vec2 motion) {
    return targets_internal_first_hit(targets, mover.compound, mover.mask, mover.at.x, mover.at.y, motion.x,
                                      motion.y);
}

typedef struct {
    int64_t boxes, bodies; /* how many pairs of each were compared */
} TargetsWork;

/* Writes what targets_first_hit would say of each shot, in less time. Removing a target afterwards spoils
 * only the answers that name it: ask again for those. */
TargetsWork targets_first_hits(const Targets *targets, const Shot *shots, int count, TargetHit *hits);

#ifdef __cplusplus
}
#endif

#endif
