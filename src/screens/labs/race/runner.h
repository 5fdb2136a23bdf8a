/* One copy of the game, with the three game loops that the race compares. Each is a Stepper's Motion, written
 * out in the few lines that the race shows, and gives the same bits as a Run does. */
#ifndef SCREENS_LABS_RACE_RUNNER_H
#define SCREENS_LABS_RACE_RUNNER_H

#include "game/world.h"
#include "run/input_queue.h"
#include "screens/labs/common/code_panel.h"
#include "screens/labs/common/lab_clock.h"

typedef struct {
    const Level *level;
    World *world;
    InputQueue input;
    Motion motion;

    Ticks clock;       /* at the latest frame */
    Ticks accumulator; /* for MOTION_FIXED */
    int64_t steps;
    double step_seconds; /* of the latest */
    Events events;       /* of the latest frame */
} Runner;

void runner_start(Runner *game, Arena *arena, const Level *level, Motion motion);
void runner_frame(Runner *game, Ticks now, Notes *notes);
Code runner_code(Motion motion);

/* How far the picture is between the World's last two states, and the game time that this shows. */
double runner_blend(const Runner *game);
double runner_shown_time(const Runner *game);

#endif
