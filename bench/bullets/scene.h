/* A seeded run of steps. Targets drift and bounce. Bullets are new in every step, so that the processor
 * cannot learn the answers, and start clear of all targets, as a live bullet does. */
#ifndef BULLETS_SCENE_H
#define BULLETS_SCENE_H

#include "base/arena.h"
#include "bullets/contender.h"
#include "collision/compound.h"

typedef struct {
    const Form *forms;
    int target_count;
    const Step *steps;
    int step_count;
} Scene;

Scene scene_create(Arena *arena, int target_count, int bullets_per_step, int step_count);

/* A capsule is two circles and a box, as the game's paddle is. */
Compound form_compound(Arena *arena, Form form);

#endif
