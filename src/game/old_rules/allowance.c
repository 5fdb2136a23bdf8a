#include "game/old_rules/allowance.h"

#include "game/actor.h"

enum { STEP_EFFORT = 500000, EFFORT_PER_SHOT = 8, SWEEP_EFFORT = 8, PIXELS_PER_SHAPE = 256 };

/* How many plain shapes it counts as. */
static int64_t weight_of(Body body) {
    if (body.compound) return body.compound->count;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): one of the two is always set */
    return 1 + body.mask->width * body.mask->height / PIXELS_PER_SHAPE;
}

Allowance allowance_begin(const Step *step, Side side) {
    const World *world = step->world;
    if (!step_quirks(step)->has_fixed_batches) return (Allowance){0};
    bool is_in_court = step->level->mode == MODE_PONG;
    Allowance allowance = {.batch = 1,
                           .is_limited =
                               step_quirks(step)->has_allowance && (is_in_court || side == SIDE_LEFT),
                           .left = STEP_EFFORT + (int64_t)EFFORT_PER_SHOT * world->bullets[side].count,
                           .actors = &world->actors,
                           .is_in_court = is_in_court};
    if (is_in_court || side == SIDE_RIGHT) return allowance;

    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count;
         actor++) {
        if (!actor_is_active(actor) || !actor_is_enemy(step->level, actor)) continue;
        allowance.enemy_count++;
        allowance.enemy_weight += weight_of(actor_body(step->level, actor, actor->previous));
    }
    allowance.batch =
        int_clamp((int)(STEP_EFFORT / (SWEEP_EFFORT * allowance.enemy_weight + 1)), 1, SHOT_BATCH);
    return allowance;
}

void allowance_spend_on_homing(Allowance *allowance) {
    if (allowance->is_limited) allowance->left -= allowance->actors->count;
}

void allowance_spend_on_batch(Allowance *allowance, const Shot *flights, TargetsWork work) {
    if (!allowance->is_limited) return;
    if (allowance->is_in_court) {
        allowance->left -= 2 * (int64_t)allowance->actors->count;
        return;
    }
    allowance->left -= work.boxes;
    if (work.bodies == 0) return;
    int64_t pair_weight = weight_of(flights->body) * allowance->enemy_weight / allowance->enemy_count;
    allowance->left -= work.bodies * SWEEP_EFFORT * pair_weight;
}

void allowance_spend_on_pair(Allowance *allowance, Body a, Vec2 motion, Body b) {
    if (!allowance->is_limited) return;
    bool is_near = box_overlaps(box_swept(body_bounds(a), motion), body_bounds(b));
    allowance->left -= is_near ? SWEEP_EFFORT * weight_of(a) * weight_of(b) : 2;
}
