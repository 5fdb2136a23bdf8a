#include "fairness/trial.h"

#include "base/trig.h"
#include "game/actor.h"
#include "game/census.h"
#include "game/player.h"
#include "game/world_step.h"
#include "pilot/autopilot.h"

#define SWAY_DEGREES_A_SECOND 110

/* As long as `sim` waits. */
enum { STALL_SECONDS = 600 };

typedef struct {
    Arena arena;
    Venue venue;
    Bot bot;
    Autopilot *pilot;
    Events *events;
} Trial;

bool venue_open(Venue *venue, const Mod *mod, int index, const char *ship) {
    Content *content = content_load_for_ship(mod, index, ship);
    *venue = (Venue){content, .level = &content->level};
    if (content->diagnostics.errors > 0) {
        diagnostics_print(&content->diagnostics, stderr);
        return false;
    }
    venue->world = world_create(&content->arena, venue->level);
    return true;
}

static void begin(Trial *trial, Venue venue, Bot bot) {
    *trial = (Trial){.venue = venue, .bot = bot};
    trial->events = ARENA_NEW(&trial->arena, Events, 1);
    if (bot.is_idle) return;
    trial->pilot = autopilot_create(&trial->arena, venue.level);
    autopilot_handicap(trial->pilot, &trial->arena, bot.reaction_seconds);
    if (bot.never_guards) autopilot_forbid_guard(trial->pilot);
}

static Input idle_input(const World *world, Bot bot) {
    double goal = world->view.y + bot.height + bot.sway * trig_sin(world->tally.time * SWAY_DEGREES_A_SECOND);
    return (Input){{{.y = input_axis((goal - world->players[0].position.y) / 4), .buttons = bot.buttons}}};
}

static void step(Trial *trial) {
    World *world = trial->venue.world;
    const Level *level = trial->venue.level;
    if (trial->bot.weapon)
        world->players[0].loadout.weapon = level_find(level, ROLE_BIT(ROLE_WEAPON), trial->bot.weapon);
    trial->events->count = 0;
    world_step(world, level,
               trial->pilot ? autopilot_play(trial->pilot, world) : idle_input(world, trial->bot),
               1.0 / STEPS_PER_SECOND, trial->events);
}

static bool has_beaten_boss(const Trial *trial) {
    for (const Event *event = trial->events->items; event < trial->events->items + trial->events->count;
         event++)
        if (event->kind == EVENT_BOSS_BEATEN)
            return !census_take(trial->venue.world, trial->venue.level).has_boss;
    return false;
}

static void count_lull(Lulls *lulls, Census census) {
    lulls->steps++;
    lulls->shotless += census.shots == 0;
    lulls->empty += census.shots == 0 && census.enemies == 0;
}

static void count_step(Results *results, const Trial *trial) {
    const World *world = trial->venue.world;
    Census census = census_take(world, trial->venue.level);
    results->boss_steps += census.has_boss;
    results->boss_steps_by_shots[int_min(census.shots, MOST_SHOTS_COUNTED - 1)] += census.has_boss;
    if (!census.has_boss) count_lull(&results->without_boss, census);
    if (!census.has_boss && world->carry.x != 0) count_lull(&results->scrolling, census);
    for (const Event *event = trial->events->items; event < trial->events->items + trial->events->count;
         event++) {
        results->lives_lost += event->kind == EVENT_SHIP_LOST;
        results->points_lost += event->kind == EVENT_POINT_LOST;
        if (event->kind != EVENT_SHIP_HURT && event->kind != EVENT_SHIP_LOST) continue;
        int stretch = int_clamp((int)(event->at.x / TILE_SIDE / STRETCH_COLUMNS), 0, MOST_STRETCHES - 1);
        results->hits++;
        results->boss_hits += census.has_boss;
        results->hits_by_stretch[stretch] += !census.has_boss;
    }
}

static bool is_going_on(const World *world) {
    return world->outcome == OUTCOME_RUNNING && world->tally.time < STALL_SECONDS;
}

static void play_on(Results *results, Venue venue, Bot bot, bool ends_with_boss) {
    const World *world = venue.world;
    Trial trial;
    begin(&trial, venue, bot);
    bool is_won = false;
    while (!is_won && is_going_on(world)) {
        step(&trial);
        count_step(results, &trial);
        is_won = world->outcome == OUTCOME_WON || (ends_with_boss && has_beaten_boss(&trial));
    }
    results->trials++;
    results->wins += is_won;
    results->stalls += !is_won && world->outcome == OUTCOME_RUNNING;
    results->seconds += world->tally.time;
    results->returns += world->tally.returns;
    results->longest_rallies += world->tally.longest_rally;
    results->met += world->tally.account.met;
    results->destroyed += world->tally.account.destroyed;
    results->score += (double)world->tally.score;
    arena_free(&trial.arena);
}

void trial_play(Results *results, Venue venue, WorldOptions options, StartState start, Bot bot) {
    world_start(venue.world, venue.level, options, start);
    play_on(results, venue, bot, false);
}

Results trial_repeat(Venue venue, WorldOptions options, Bot bot, int seeds) {
    Results results = {0};
    for (options.seed = 1; options.seed <= (uint64_t)seeds; options.seed++)
        trial_play(&results, venue, options, start_at_beginning(venue.level), bot);
    return results;
}

bool trial_reach_boss(Venue venue, uint64_t seed, double seconds) {
    World *world = venue.world;
    world_start(world, venue.level, (WorldOptions){.seed = seed}, start_at_beginning(venue.level));
    Trial trial;
    begin(&trial, venue, (Bot){0});
    while (is_going_on(world) && !census_take(world, venue.level).has_boss)
        step(&trial);
    for (double end = world->tally.time + seconds;
         is_going_on(world) && world->tally.time < end && !has_beaten_boss(&trial);)
        step(&trial);
    bool is_reached = is_going_on(world) && !has_beaten_boss(&trial);
    arena_free(&trial.arena);
    world->players[0].loadout.hull = ship_full_hull(world, venue.level);
    return is_reached;
}

void trial_fight_boss(Results *results, Venue venue, Bot bot) {
    play_on(results, venue, bot, true);
}
