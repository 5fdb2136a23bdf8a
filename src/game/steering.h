/* Moves each ship: by its input, with the scroll, inside the view, and along the rock that stops it. */
#ifndef GAME_STEERING_H
#define GAME_STEERING_H

#include "game/step.h"

void steering_place_ship(const Step *step, Player *ship, Vec2 at);
void steer_ships(const Step *step);

/* Goes as far as the rock allows, then slides along it with what is left of the move. */
void steering_slide(const Step *step, Player *ship, Vec2 motion);

/* Whether something has kept it from going along with the view, and it is past the edge. */
bool steering_is_out_of_view(const Step *step, const Player *ship);

/* For one that is caught between two things. While editing, it is only put somewhere free. */
void steering_crush(const Step *step, Player *ship);

/* The ship's pixels in level flight, which are what meets rock under SCENERY_PIXELS. */
const Mask *ship_silhouette(const Level *level);

#endif
