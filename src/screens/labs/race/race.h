/* Four Runs of one level, each with its own cap on a virtual clock, and all given the same timed presses.
 *
 * An autopilot in each would answer to its own World, and hide the very drift that is to be shown. So it
 * flies a fifth Run, the leader, which is never drawn, and its decisions become presses like a player's. */
#ifndef SCREENS_LABS_RACE_RACE_H
#define SCREENS_LABS_RACE_RACE_H

#include "pilot/autopilot.h"
#include "run/run.h"
#include "screens/labs/common/lab_clock.h"
#include "view/scene.h"

enum { PANE_COUNT = 4, REFERENCE_PANE = 2 /* the one at 60 fps */ };

/* Taken from all four at one instant, when each has just finished a frame. */
typedef struct {
    int64_t steps, score;
    uint64_t hash;
    Vec2 ship;
    double speed; /* game time ÷ clock time, while its level lasted */
} PaneState;

typedef struct {
    Run run;
    Scene scene;
    Pacer pacer;
    PaneState compared;
    double seconds_since_end;
} Pane;

typedef struct {
    const Level *level;
    Motion motion;
    LabClock clock;
    Pane panes[PANE_COUNT];
    int comparisons;

    Run leader;
    Arena arena;
    Autopilot *pilot;
    bool is_piloted;
    uint32_t held[CONTROL_COUNT]; /* a bit for each source, after the latest event that was sent */
} Race;

/* The Race must be all zero, and the Level must outlast it. */
void race_open(Race *race, const Level *level, Motion motion);
void race_close(Race *race);

/* Keys that are held stay held. */
void race_restart(Race *race, Motion motion);
void race_frame(Race *race, double real_time);

/* A player's press or release, whose time is ignored: it goes to all four as of `real_time`. */
void race_press(Race *race, InputEvent event, double real_time);

/* Lets go of all that the one who was flying held. */
void race_set_piloted(Race *race, bool is_piloted);

/* At the latest comparison: whether all four had one step and one hash, and how far a ship was from the
 * reference pane's. */
bool race_is_in_step(const Race *race);
double race_gap(const Race *race, int pane);

#endif
