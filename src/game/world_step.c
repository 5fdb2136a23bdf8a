#include "game/world_step.h"

#include "game/actors.h"
#include "game/ball_flight.h"
#include "game/bullets.h"
#include "game/checkpoints.h"
#include "game/encounters.h"
#include "game/movement.h"
#include "game/outcome.h"
#include "game/paddles.h"
#include "game/parts.h"
#include "game/pending.h"
#include "game/phases.h"
#include "game/placements.h"
#include "game/pushing.h"
#include "game/returns.h"
#include "game/score.h"
#include "game/scroll.h"
#include "game/serve.h"
#include "game/steering.h"
#include "game/weapons.h"
#include "game/wiping.h"

void world_step(World *world, const Level *level, Input input, double dt, Events *events) {
    if (world->outcome != OUTCOME_RUNNING) return;
    Step step = {world, level, world_grid(world, level), input, dt, .events = events};
    world->tally.time += dt;

    /* Move. */
    scroll_view(&step);
    steer_ships(&step);
    scroll_after_ships(&step);
    move_actors(&step);
    change_phases(&step);
    release_placements(&step);
    push_ships(&step);
    steer_paddles(&step);

    /* Sweep each move against the others, and act on what meets. */
    serve_balls(&step);
    serve_from_ships(&step);
    fly_balls(&step);
    move_escorts(&step);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        fire_weapons(&step, side);
        fly_bullets(&step, side);
    }
    return_with_escorts(&step);
    wipe_shots(&step);
    meet_actors_and_fields(&step);

    /* Settle what came of it. */
    drain_multiplier(&step);
    retire_balls(&step);
    bury_actors(&step);
    deliver_signals(&step);
    pass_checkpoints(&step);
    judge_outcome(&step);
}

void world_start(World *world, const Level *level, WorldOptions options, StartState start) {
    bool has_rival = options.is_versus && level->pong.opponent != NONE;
    World fresh = {.options = options,
                   .tally = start.tally,
                   .earnings = {.latest_life = NONE, .spent_life = NONE},
                   .player_count = options.is_coop || has_rival ? 2 : 1,
                   .terrain = world->terrain};
    world_take_storage(&fresh, world);
    *world = fresh;
    Step step = {world, level, .grid = world_grid(world, level)};
    checkpoint_set_scene(&step, &start);
}
