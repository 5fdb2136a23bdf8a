#include "screens/labs/race/runner.h"

#include "game/world_step.h"

extern const Excerpt EXCERPT_RACE_PER_FRAME, EXCERPT_RACE_DELTA_TIME, EXCERPT_RACE_FIXED_STEP;

#define STEP GAME_STEP

void runner_start(Runner *game, Arena *arena, const Level *level, Motion motion) {
    *game = (Runner){level, world_create(arena, level), .motion = motion};
    world_start(game->world, level, (WorldOptions){.seed = 1}, start_at_beginning(level));
}

/* One step of the game's own rules, with the keys that were pressed by the end of that step. */
static void update(Runner *game, Ticks dt) {
    if (game->world->outcome != OUTCOME_RUNNING) return;
    Ticks end = game->motion == MOTION_FIXED ? (game->steps + 1) * dt : game->clock;
    game->step_seconds = in_seconds(dt);
    game->steps++;
    world_step(game->world, game->level, input_queue_take(&game->input, end), game->step_seconds,
               &game->events);
}

static double in_ms(Ticks ticks) {
    return 1000 * in_seconds(ticks);
}

static void loop_per_frame(Runner *game, Notes *notes) {
    /* Excerpt RACE_PER_FRAME */
    update(game, SECOND / 60);
    NOTE(notes, "t = %.1f", game->world->tally.time);
    /* End of excerpt */
}

static void loop_with_delta_time(Runner *game, Ticks then, Ticks now, Notes *notes) {
    /* Excerpt RACE_DELTA_TIME */
    update(game, now - then);
    NOTE(notes, "%.1f ms", in_ms(now - then));
    /* End of excerpt */
}

static void loop_with_fixed_step(Runner *game, Ticks then, Ticks now, Notes *notes) {
    Ticks accumulator = game->accumulator;
    int64_t steps_before = game->steps;
    /* Excerpt RACE_FIXED_STEP */
    accumulator += now - then;
    NOTE(notes, "+%.0f ms", in_ms(now - then));
    for (; accumulator >= STEP; accumulator -= STEP)
        update(game, STEP);
    NOTE(notes, "× %d", (int)(game->steps - steps_before));
    /* End of excerpt */
    game->accumulator = accumulator;
}

void runner_frame(Runner *game, Ticks now, Notes *notes) {
    Ticks then = game->clock;
    game->clock = now;
    game->events.count = 0;
    switch (game->motion) {
    case MOTION_FRAME: loop_per_frame(game, notes); break;
    case MOTION_DELTA: loop_with_delta_time(game, then, now, notes); break;
    case MOTION_FIXED: loop_with_fixed_step(game, then, now, notes); break;
    }
}

Code runner_code(Motion motion) {
    static const Code code[] = {[MOTION_FRAME] = {{&EXCERPT_RACE_PER_FRAME}},
                                [MOTION_DELTA] = {{&EXCERPT_RACE_DELTA_TIME}},
                                [MOTION_FIXED] = {{&EXCERPT_RACE_FIXED_STEP}}};
    return code[motion];
}

double runner_blend(const Runner *game) {
    bool is_between = game->motion == MOTION_FIXED && game->world->outcome == OUTCOME_RUNNING;
    return is_between ? ticks_to_seconds(game->accumulator, STEP) : 1;
}

double runner_shown_time(const Runner *game) {
    return game->world->tally.time - (1 - runner_blend(game)) * game->step_seconds;
}
