/* Four copies of one level, each with its own frame rate on a virtual clock, and all given the same timed
 * presses.
 *
 * An autopilot in each would answer to its own World, and hide the very drift that is to be shown. So it
 * flies a fifth copy, the leader, which is never drawn, and its decisions become presses like a player's. All
 * presses are kept on a tape, and to go back in time is to play that from the start. */
#ifndef SCREENS_LABS_RACE_RACE_H
#define SCREENS_LABS_RACE_RACE_H

#include "pilot/autopilot.h"
#include "screens/labs/race/runner.h"
#include "view/scene.h"

enum { PANE_COUNT = 4, REFERENCE_PANE = 2 /* the one at 60 fps */, TAPE_LENGTH = 8192 };

#define RACE_FRAME (SECOND / 5) /* the slowest pane's */

/* Taken from all four at one instant, when each has just finished a frame. */
typedef struct {
    int64_t steps, score;
    uint64_t hash;
    Vec2 ship;
    double speed; /* game time ÷ clock time, while its level lasted */
} PaneState;

typedef struct {
    Runner game;
    Scene scene;
    Notes notes; /* of its latest frame */
    int fps;
    PaneState compared;
    double seconds_since_end;
} Pane;

typedef struct {
    InputEvent events[TAPE_LENGTH];
    int count;
    int played;  /* fewer than `count` after going back */
    Ticks until; /* how far the race has ever got */
} Tape;

typedef struct {
    const Level *level;
    Motion motion;
    int comparisons;
    Ticks now;
    Arena worlds;
    Pane panes[PANE_COUNT];

    Runner leader;
    Arena pilots_arena;
    Autopilot *pilot;
    bool is_piloted;
    uint32_t held[CONTROL_COUNT]; /* a bit for each source, after the latest event that was played */
    Tape tape;
} Race;

/* The Race must be all zero, and the Level must outlast it. */
void race_open(Race *race, const Level *level, Motion motion);
void race_close(Race *race);

/* With an empty tape. Keys that are held stay held. */
void race_restart(Race *race, Motion motion);

/* Goes to the clock's time, forwards or back. When the race is over, both start again. */
void race_follow(Race *race, LabClock *clock);

/* A player's press or release, which goes to all four. After going back, it wipes the rest of the tape. */
void race_press(Race *race, InputEvent event);

/* Lets go of all that the one who was flying held. */
void race_set_piloted(Race *race, bool is_piloted);

/* At the latest comparison: whether all four had one step and one hash, and how far a ship was from the
 * reference pane's. */
bool race_is_in_step(const Race *race);
double race_gap(const Race *race, int pane);

#endif
