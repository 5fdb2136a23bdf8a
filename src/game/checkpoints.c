#include "game/checkpoints.h"

#include "game/catch_up.h"
#include "game/doors.h"
#include "game/match.h"
#include "game/player.h"
#include "game/score.h"
#include "game/scroll.h"
#include "game/steering.h"
#include "game/terrain.h"

#define RETURN_SAFE_SECONDS 2.0

static void put_player(const Step *step, int index, Loadout loadout, Vec2 at, double safe_seconds) {
    Player *player = &step->world->players[index];
    loadout.hull = int_min(loadout.hull, ship_full_hull(step->world, step->level));
    if (loadout.hull > 0) {
        loadout.shield = int_max(loadout.shield, ship_kind(step->level)->least_shield);
        loadout.bombs = int_max(loadout.bombs, ship_kind(step->level)->least_bombs);
    }
    *player =
        (Player){.loadout = loadout, .paddle = ship_kind(step->level)->guard, .safe_seconds = safe_seconds};
    steering_place_ship(step, player, at);
}

void checkpoint_set_scene(const Step *step, const StartState *start) {
    World *world = step->world;
    world_mend_terrain(world, step->level);
    world->actors.count = world->bullets[SIDE_LEFT].count = world->bullets[SIDE_RIGHT].count = 0;
    world->ball_count = world->trails.count = world->pendings.count = 0;
    memset(world->signals, 0, sizeof world->signals);
    memset(world->paddles, 0, sizeof world->paddles);
    world->random = (Random){world->options.seed};
    world->multiplier_bonus = 0;
    world->scroll_speed = step->level->scroll_speed;
    world->next_placement = 0;
    world->talk = (Talk){0};
    world->cued_outcome = OUTCOME_RUNNING;
    world->checkpoints_passed = start->checkpoints_passed;
    world->music_cue = world->hint = world->backdrop_cue = world->earlier_backdrop_cue = NONE;
    world->hint_time = world->backdrop_time = 0;
    world->had_enemies = false;
    world->boss_x = INFINITY;

    doors_reset(step);
    for (int i = 0; i < world->player_count; i++)
        put_player(step, i, start->loadouts[i], start->ships[i], start->safe_seconds);
    match_begin(step, start);
    scroll_jump(step, start->scroll, start->way);
    catch_up(step, start);
    world->has_bricks = terrain_bricks_left(world, step->level) > 0;
}

/* A new ship has a whole hull, and at least the bombs that the first had. */
static Loadout refitted(const Level *level, Loadout loadout) {
    loadout.hull = loadout.lives > 0 ? WHOLE_HULL : 0;
    loadout.bombs = int_max(loadout.bombs, ship_kind(level)->bombs);
    return loadout;
}

void checkpoint_rejoin(const Step *step, int player) {
    const Player *players = step->world->players;
    put_player(step, player, refitted(step->level, players[player].loadout),
               start_beside(&step->grid, players[1 - player].position), RETURN_SAFE_SECONDS);
    step_report(step, (Event){.kind = EVENT_SHIP_REJOINED, .at = players[player].position, .player = player});
}

void checkpoint_go_back(const Step *step) {
    World *world = step->world;
    StartState start = start_for_retry(step->level, world);
    start.safe_seconds = RETURN_SAFE_SECONDS;
    for (int i = 0; i < world->player_count; i++)
        start.loadouts[i] = refitted(step->level, world->players[i].loadout);
    score_repeat_stretch(step);
    checkpoint_set_scene(step, &start);
    step_report(step, (Event){.kind = EVENT_SHIP_RETURNED, .at = world->players[0].position});
}

static bool is_reached(const World *world, const Level *level, Vec2 checkpoint) {
    TrackPlace here = detours_place(world, level);
    for (const Player *player = world->players; player < world->players + world->player_count; player++)
        if (player_is_flying(player) && track_has_passed(level, here, player->position, checkpoint))
            return true;
    return false;
}

void pass_checkpoints(const Step *step) {
    World *world = step->world;
    const Level *level = step->level;
    while (world->checkpoints_passed < level->checkpoint_count &&
           is_reached(world, level, level->checkpoints[world->checkpoints_passed])) {
        step_report(step,
                    (Event){.kind = EVENT_CHECKPOINT, .at = level->checkpoints[world->checkpoints_passed++]});
        score_begin_stretch(world);
        for (int i = 0; i < world->player_count; i++)
            world->players[i].loadout.lives = int_max(world->players[i].loadout.lives, 1);
    }
}
