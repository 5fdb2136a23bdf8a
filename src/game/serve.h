/* Puts a court's balls in play. */
#ifndef GAME_SERVE_H
#define GAME_SERVE_H

#include "game/step.h"

void serve_balls(const Step *step);

/* With no opponent, a ball that is waiting to be served rides in front of the first player's paddle. */
void serve_hold_ball(const Step *step);

void serve_if_none_is_left(const Step *step, Side receiver);

/* Takes the balls out of play, and keeps the next waiting for this long. */
void serve_after_rest(const Step *step, double seconds);

#endif
