/* Moves each ship: by its input, with the scroll, inside the view, and along the rock that stops it. */
#ifndef GAME_STEERING_H
#define GAME_STEERING_H

#include "game/step.h"

void steering_place_ship(const Step *step, Player *ship, Vec2 at);
void steer_ships(const Step *step);

/* The ship's pixels in level flight, which are what meets rock under SCENERY_PIXELS. */
const Mask *ship_silhouette(const Level *level);

#endif
