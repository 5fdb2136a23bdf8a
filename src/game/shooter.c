#include "game/shooter.h"

#include "game/actors.h"
#include "game/bullets.h"
#include "game/encounters.h"
#include "game/enemy_fire.h"
#include "game/movement.h"
#include "game/phases.h"
#include "game/placements.h"
#include "game/risk.h"
#include "game/ship.h"
#include "game/start.h"
#include "game/steering.h"

/* In a tall map the view follows once the ship is this far from its middle. */
enum { FOLLOW_SLACK = 32 };

#define RETURN_SAFE_SECONDS 2.0

typedef struct {
    bool any_enemy, any_boss, boss_holds_scroll;
} Census;

static Census take_census(const Step *step) {
    Census census = {0};
    const Actors *actors = &step->world->actors;
    for (int i = 0; i < actors->count; i++) {
        const Actor *actor = &actors->items[i];
        if (!actor_is_enemy(step->level, actor) || kind_is_indestructible(step_kind(step, actor->kind)))
            continue;
        census.any_enemy = true;
        bool is_boss = step_kind(step, actor->kind)->enemy.boss;
        census.any_boss |= is_boss;
        census.boss_holds_scroll |= is_boss && actor->has_entered;
    }
    return census;
}

static void follow_ship(const Step *step, double slack) {
    World *world = step->world;
    double centred = world->ship.position.y - VIEW_HEIGHT / 2.0;
    double followed = scalar_clamp(world->view.y, centred - slack, centred + slack);
    world->view.y = scalar_clamp(followed, 0, level_size(step->level).y - VIEW_HEIGHT);
}

void shooter_start(const Step *step, const StartState *start) {
    World *world = step->world;
    world->view.x = start->scroll;
    world->ship.safe_seconds = start->safe_seconds;
    steering_place_ship(step, start->ship);
    follow_ship(step, 0);
    world->previous_view = world->view;
}

static void scroll_view(Step *step, PlayerInput input) {
    World *world = step->world;
    bool editor_holds = world->options.editing && input.buttons & BUTTON_HOLD_SCROLL;
    if (!editor_holds && !take_census(step).boss_holds_scroll)
        step->scrolled =
            scalar_min(world->scroll_speed * step->dt, level_size(step->level).x - world->view.x);
    world->previous_view = world->view;
    world->view.x += step->scrolled;
}

static void pass_checkpoints(const Step *step) {
    World *world = step->world;
    const Level *level = step->level;
    while (ship_is_flying(&world->ship) && world->checkpoints_passed < level->checkpoint_count &&
           level->checkpoints[world->checkpoints_passed].x <= world->ship.position.x)
        step_report(step,
                    (Event){.kind = EVENT_CHECKPOINT, .at = level->checkpoints[world->checkpoints_passed++]});
}

static void return_to_checkpoint(const Step *step) {
    World *world = step->world;
    StartState start = start_for_retry(step->level, world);
    Loadout fresh = start.loadout;
    start.tally = world->tally;
    start.loadout = world->ship.loadout;
    start.loadout.hull = fresh.hull;
    start.loadout.bombs = int_max(start.loadout.bombs, fresh.bombs);
    start.safe_seconds = RETURN_SAFE_SECONDS;
    world_start(world, step->level, world->options, start);
    step_report(step, (Event){.kind = EVENT_SHIP_RETURNED, .at = world->ship.position});
}

static void settle_outcome(const Step *step) {
    World *world = step->world;
    Ship *ship = &world->ship;
    if (!ship_is_flying(ship)) {
        ship->wreck_seconds -= step->dt;
        if (ship->wreck_seconds > 0) return;
        if (ship->loadout.lives > 0)
            return_to_checkpoint(step);
        else
            step_end_level(step, OUTCOME_LOST);
        return;
    }
    Census census = take_census(step);
    if (!census.any_boss) world->boss_x = INFINITY;
    bool is_won = world->scroll_speed > 0 ? world->view.x >= level_size(step->level).x && !census.any_boss
                                          : world->had_enemies && !census.any_enemy;
    if (is_won) step_end_level(step, OUTCOME_WON);
}

void shooter_step(Step *step, PlayerInput input) {
    scroll_view(step, input);
    steering_step(step, input);
    follow_ship(step, FOLLOW_SLACK);
    movement_step(step);
    phases_step(step);
    placements_release(step);

    ship_use_weapons(step, input.buttons);
    bullets_fly_at_enemies(step);
    enemy_fire_step(step);
    bullets_fly_at_ship(step);
    encounters_with_actors(step);
    encounters_with_fields(step);
    risk_drain(step);

    actors_bury(step);
    pass_checkpoints(step);
    settle_outcome(step);
}
