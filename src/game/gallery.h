/* The enemies as targets for the ship's bullets, and what a bullet does to what it meets: it hurts, passes
 * through, digs or blows up. */
#ifndef GAME_GALLERY_H
#define GAME_GALLERY_H

#include "game/step.h"

/* The first `count` of the World's actor_indices are its targets. Nothing is hit outside `area`. */
typedef struct {
    const Step *step;
    Box area;
    int count;
    int64_t weight; /* of them all: see effort.h */
} Gallery;

/* Files every enemy, with its move in this step, in the World's broad phase. */
Gallery gallery_index(const Step *step, Box area);

/* Given the first enemy and the first rock in a bullet's way. True when the bullet is spent. */
bool gallery_strike(const Gallery *gallery, Bullet *bullet, const Shot *flight, TargetHit enemy,
                    GridHit rock);

/* How many shots to ask about at once: before a great crowd, a whole batch could take many steps' effort. */
int gallery_batch_size(const Gallery *gallery);
void gallery_first_hits(const Gallery *gallery, const Shot *flights, int count, TargetHit *hits);

#endif
