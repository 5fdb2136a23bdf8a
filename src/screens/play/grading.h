/* How well a level was won. There are three things to do well, each with a medal, and the grade comes of all
 * three. */
#ifndef SCREENS_PLAY_GRADING_H
#define SCREENS_PLAY_GRADING_H

#include "game/world.h"
#include "profile/scores.h"

typedef struct {
    int sweep; /* per cent: of the enemies that were destroyed, or in a court of the balls that were returned
                */
    int longest_rally;
    int hurts; /* hits taken, and goals against */
    bool medals[MEDAL_COUNT];
    Grade grade;
} Grading;

enum { SWEEP_GOAL = 85 };

Grading grading_of(const World *world, const Level *level);

/* The returns of one ball that win the medal. */
int grading_rally_goal(bool is_court);

#endif
