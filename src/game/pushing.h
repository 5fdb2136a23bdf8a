/* Solid actors stop a ship and push it, as rock does. The ship's core is swept as each of them sees it, so a
 * fast crusher cannot pass through it, and it is crushed when it cannot give way. */
#ifndef GAME_PUSHING_H
#define GAME_PUSHING_H

#include "game/step.h"

/* Both the ships and the actors have made their moves by now. */
void push_ships(const Step *step);

#endif
