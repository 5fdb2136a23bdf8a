#include "game/scroll.h"

#include "game/actor.h"
#include "game/player.h"

enum {
    FOLLOW_SLACK = 32, /* the view follows once the ships are this far from its middle */
    SHARED_FOLLOW_SPEED = 240,
};

static bool is_held_by_boss(const World *world, const Level *level) {
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++)
        if (actor->is_met && actor_is_boss(level, actor)) return true;
    return false;
}

Vec2 scroll_motion(const World *world, const Level *level, double dt) {
    if (is_held_by_boss(world, level)) return vec2(0, 0);
    if (detour_now(world, level)) return detour_motion(world, level, dt);
    /* It stops exactly where a Leg begins, so the view takes the same course at any length of step. */
    double end = level_size(level).x;
    int next = world->detours.legs_done;
    if (next < level->leg_count) end = scalar_min(end, level->legs[next].from.x);
    return vec2(scalar_clamp(end - world->view.x, 0, world->scroll_speed * dt), 0);
}

void scroll_view(Step *step) {
    World *world = step->world;
    bool is_paused = world->options.editing && step->input.players[0].buttons & BUTTON_HOLD_SCROLL;
    if (!is_paused && !is_held_by_boss(world, step->level)) {
        step->scrolled = scroll_motion(world, step->level, step->dt);
        detour_spend(world, step->level, step->dt);
    }
    Vec2 carry = vec2(step->scrolled.x / step->dt, step->scrolled.y / step->dt);
    step->carry_change = vec2_sub(carry, world->carry);
    world->carry = carry;
    world->previous_view = world->view;
    world->view = vec2_add(world->view, step->scrolled);
}

/* `reach` is how far it may go, unless it must go farther to keep a ship in sight. */
static void follow(const Step *step, double slack, double reach) {
    World *world = step->world;
    if (step->level->climbs) return;
    bool any_flies = players_flying(world) > 0;
    double highest = INFINITY;
    double lowest = -INFINITY;
    for (const Player *player = world->players; player < world->players + world->player_count; player++) {
        if (player->is_docked) return;
        if (any_flies && !player_is_flying(player)) continue;
        highest = scalar_min(highest, player->position.y);
        lowest = scalar_max(lowest, player->position.y);
    }
    double centred = (highest + lowest) / 2 - VIEW_HEIGHT / 2.0;
    double wanted = scalar_clamp(world->view.y, centred - slack, centred + slack);
    double y = scalar_approach(world->view.y, wanted, reach);
    if (any_flies) y = scalar_clamp(y, lowest + SHIP_HALF - VIEW_HEIGHT, highest - SHIP_HALF);
    world->view.y = scalar_clamp(y, 0, level_size(step->level).y - VIEW_HEIGHT);
}

/* The middle of two ships leaps when one of them goes or comes back, and the view must not. */
void scroll_after_ships(const Step *step) {
    follow(step, FOLLOW_SLACK, step->world->player_count > 1 ? SHARED_FOLLOW_SPEED * step->dt : INFINITY);
}

void scroll_jump(const Step *step, double x, double way) {
    World *world = step->world;
    const Level *level = step->level;
    TrackPlace place = track_showing(level, track_at(level, way), world->players[0].position);
    detours_start_at(world, level, place);
    world->view = vec2(x, level->climbs ? place.view.y : 0);
    follow(step, 0, INFINITY);
    world->previous_view = world->view;
    world->carry = vec2(0, 0);
}
