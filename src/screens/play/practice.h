/* The places part of the way along a level from which it can be practised: its beacons, and the cues that
 * name a boss with `practice`. */
#ifndef SCREENS_PLAY_PRACTICE_H
#define SCREENS_PLAY_PRACTICE_H

#include "game/start.h"
#include "profile/reached.h"

typedef struct {
    const char *name; /* a beacon's is its number */
    Reach needs;      /* with no level's name */
    StartState start;
} PracticePoint;

/* In the order that they are come to. */
typedef struct {
    PracticePoint *items;
    int count;
} PracticePoints;

PracticePoints practice_points(Arena *arena, const Level *level);

/* How many of them, from the first, have been come to. */
int practice_points_open(PracticePoints points, Reach reach);

void practice_note_reach(Reach *reach, const World *world, const Level *level);

#endif
