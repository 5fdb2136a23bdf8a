#include "fairness/trial.h"

#include "pilot/autopilot.h"

enum { STEPS_PER_SECOND = 120, STALL_SECONDS = 900 };

static void count_events(Results *results, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        results->lives_lost += event->kind == EVENT_SHIP_LOST;
        results->points_lost += event->kind == EVENT_POINT_LOST;
        if (event->kind != EVENT_SHIP_HURT && event->kind != EVENT_SHIP_LOST) continue;
        results->hits++;
        results->hits_by_stretch[int_clamp((int)(event->at.x / TILE_SIDE / STRETCH_COLUMNS), 0,
                                           MOST_STRETCHES - 1)]++;
    }
}

void trial_play(Results *results, World *world, const Level *level, WorldOptions options, StartState start,
                Bot bot) {
    Arena arena = {0};
    Events *events = ARENA_NEW(&arena, Events, 1);
    Autopilot *pilot = autopilot_create(&arena, level);
    autopilot_handicap(pilot, &arena, bot.reaction_seconds);
    if (bot.never_guards) autopilot_forbid_guard(pilot);
    world_start(world, level, options, start);
    while (world->outcome == OUTCOME_RUNNING && world->tally.time < STALL_SECONDS) {
        events->count = 0;
        world_step(world, level, autopilot_play(pilot, world), 1.0 / STEPS_PER_SECOND, events);
        count_events(results, events);
        if (world->scroll_speed > 0 && world->carry.x == 0) results->boss_seconds += 1.0 / STEPS_PER_SECOND;
    }
    results->trials++;
    results->wins += world->outcome == OUTCOME_WON;
    results->stalls += world->outcome == OUTCOME_RUNNING;
    results->seconds += world->tally.time;
    results->returns += world->tally.returns;
    results->longest_rallies += world->tally.longest_rally;
    results->score += (double)world->tally.score;
    arena_free(&arena);
}
