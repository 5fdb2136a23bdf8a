/* What one side's bullets may hit in this step. Actors can be many, so they are filed in the World's broad
 * phase. Ships, paddles and balls are few, and are tried one by one. */
#ifndef GAME_SHOT_TARGETS_H
#define GAME_SHOT_TARGETS_H

#include "game/old_rules/allowance.h"
#include "game/step.h"

typedef struct {
    const Step *step;
    Side side;       /* that fired */
    Box area;        /* outside which a bullet is dropped, so that it hits nothing that cannot be seen */
    int actor_count; /* in the broad phase, and in the World's target_actors */
    bool has_defenders;
    Box defended;    /* all that the other side's ships and paddles cover, or can graze */
    bool has_phases; /* some bullet has, of those flown so far */
    Allowance allowance;
} ShotTargets;

ShotTargets shot_targets_gather(const Step *step, Side side);

static inline Actor *shot_targets_actor(const ShotTargets *targets, int target) {
    const World *world = targets->step->world;
    return &world->actors.items[world->target_actors[target]];
}

/* The first actor in each flight's way. */
void shot_targets_first_hits(ShotTargets *targets, const Shot *flights, int count, TargetHit *hits);

/* False when it is sure to miss every ship, paddle and ball. */
static inline bool shot_targets_are_near(const ShotTargets *targets, const Bullet *bullet,
                                         const Shot *flight) {
    return bullet->is_bolt ||
           (targets->has_defenders &&
            box_overlaps(targets->defended, box_swept(body_bounds(flight->body), flight->motion)));
}

/* At most one of the three is set. */
typedef struct {
    Hit hit;
    Ball *ball;
    Paddle *paddle;
    Player *player;
} DefenderHit;

/* The first ship, paddle or ball that stops this bullet before `rock` does. A paddle that a ship or an enemy
 * carries stops only what it can return. */
DefenderHit shot_targets_first_defender(const ShotTargets *targets, const Bullet *bullet, const Shot *flight,
                                        Hit rock);

#endif
