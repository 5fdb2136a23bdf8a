#include "game/guidance.h"

#include "base/trig.h"
#include "game/actor.h"
#include "game/player.h"

enum { MOST_SLIDES = 4, CLIMB_SPEED = 100 };

/* An enemy in view, or a paddle that stands alone; or far ahead when there is none. */
static Vec2 to_nearest_enemy(const Step *step, Vec2 from, bool must_be_hurtable) {
    const World *world = step->world;
    Vec2 nearest = vec2(2 * VIEW_WIDTH, 0);
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count;
         actor++) {
        Vec2 offset = vec2_sub(actor->position, from);
        if (vec2_length_squared(offset) < vec2_length_squared(nearest) &&
            actor_is_target(world, step->level, actor) &&
            !(must_be_hurtable && actor_stops_shots(world, step->level, actor)))
            nearest = offset;
    }
    for (const Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->is_open && paddle->side == SIDE_RIGHT && paddle->carrier == NO_ACTOR)
            nearest = vec2_sub(paddle->position, from);
    return nearest;
}

static Vec2 to_target(const Step *step, Side side, Vec2 from, bool must_be_hurtable) {
    return side == SIDE_LEFT ? to_nearest_enemy(step, from, must_be_hurtable)
                             : vec2_sub(player_targeted(step->world, from)->position, from);
}

Vec2 guidance_aim(const Step *step, Side side, Vec2 from) {
    return vec2_unit(to_target(step, side, from, false), vec2(side_forward(side), 0));
}

bool guidance_home(const Step *step, Side side, Bullet *bullet) {
    const ShotKind *shot = &step_kind(step, bullet->kind)->shot;
    double seconds =
        scalar_min(scalar_min(step->dt, bullet->age + step->dt), shot->homing_seconds - bullet->age);
    if (seconds <= 0) return false;
    Vec2 goal = to_target(step, side, bullet->position, true);
    Vec2 on_screen = vec2_sub(bullet->velocity, step->world->carry);
    bullet->velocity =
        vec2_add(trig_turn_towards(on_screen, goal, shot->homing * seconds), step->world->carry);
    return true;
}

GridHit guidance_roll(const Step *step, Bullet *bullet) {
    const Kind *kind = step_kind(step, bullet->kind);
    double down = kind->shot.gravity < 0 ? -1 : 1;
    double seconds = scalar_min(step->dt, bullet->age);
    Vec2 motion = vec2_sub(bullet->position, bullet->previous);
    bullet->position = bullet->previous;
    for (int i = 0; i < MOST_SLIDES; i++) {
        Body body = kind_body(kind, bullet->position, bullet->age, false);
        GridHit met = grid_sweep(&step->grid, body, motion);
        bullet->position = vec2_advance(bullet->position, motion, met.hit.found ? met.hit.time : 1);
        if (!met.hit.found) break;
        double support = -met.hit.normal.y * down; /* 1 on a floor, 0 at a wall */
        bool is_breakable = step->grid.cells[met.row * step->grid.columns + met.column] == CELL_BREAKABLE;
        if (support < -0.5 || is_breakable || (met.hit.time == 0 && grid_overlap(&step->grid, body)))
            return met;

        bullet->position = vec2_advance(bullet->position, met.hit.normal, CONTACT_GAP);
        seconds *= 1 - met.hit.time;
        bool is_rolling = support > 0.99;
        bullet->velocity.y = is_rolling ? 0 : -down * CLIMB_SPEED;
        motion = vec2_scale(vec2(is_rolling ? bullet->velocity.x : 0, bullet->velocity.y), seconds);
    }
    return (GridHit){0};
}
