#include "game/scroll.h"

#include "game/actor.h"
#include "game/player.h"

enum {
    FOLLOW_SLACK = 32, /* the view follows once the ships are this far from its middle */
    SHARED_FOLLOW_SPEED = 240,
};

static bool is_held(const Step *step) {
    const World *world = step->world;
    if (world->options.editing && step->input.players[0].buttons & BUTTON_HOLD_SCROLL) return true;
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++)
        if (actor->is_met && actor_is_boss(step->level, actor)) return true;
    return false;
}

void scroll_view(Step *step) {
    World *world = step->world;
    if (!is_held(step))
        step->scrolled =
            scalar_min(world->scroll_speed * step->dt, level_size(step->level).x - world->view.x);
    world->previous_view = world->view;
    world->view.x += step->scrolled;
}

/* `reach` is how far it may go, unless it must go farther to keep a ship in sight. */
static void follow(const Step *step, double slack, double reach) {
    World *world = step->world;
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

void scroll_jump(const Step *step, double x) {
    World *world = step->world;
    world->view = vec2(x, 0);
    follow(step, 0, INFINITY);
    world->previous_view = world->view;
}
