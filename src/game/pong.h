/* The rules of a Pong level: steer the paddles, serve, move the balls and the bolts, and count the points. */
#ifndef GAME_PONG_H
#define GAME_PONG_H

#include "game/step.h"

/* How long the ship takes to fly into its paddle. The paddle obeys meanwhile. */
#define DOCK_SECONDS 0.9

void pong_start(const Step *step, const StartState *start);
void pong_step(const Step *step, Input input);

#endif
