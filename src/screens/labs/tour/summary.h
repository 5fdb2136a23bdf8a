/* The whole loop that the tour has built, playing a ball in a court. */
#ifndef SCREENS_LABS_TOUR_SUMMARY_H
#define SCREENS_LABS_TOUR_SUMMARY_H

#include "collision/box.h"
#include "screens/labs/common/excerpt.h"

typedef struct {
    Box court; /* for the ball's centre */
    Vec2 previous, ball, velocity;
    double accumulator;
} BallGame;

/* Gives where to draw the ball. */
Vec2 ball_game_frame(BallGame *game, double frame_time, Notes *notes);

#endif
