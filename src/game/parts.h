/* A part goes with its owner, which is an enemy or a ship: at an offset, round it, or along the way that it
 * has come. */
#ifndef GAME_PARTS_H
#define GAME_PARTS_H

#include "game/step.h"

/* For an enemy's, once its owner has moved. */
void part_move(const Step *step, Actor *part);

/* Gives each ship the parts that it should have, and moves them. */
void move_escorts(const Step *step);

/* They grow again in the next step, from what the ship then has. */
void escorts_dismiss(World *world, int player);

#endif
