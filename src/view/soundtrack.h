/* Chooses the sound for each thing that the rules report, and the music for the World's state. */
#ifndef VIEW_SOUNDTRACK_H
#define VIEW_SOUNDTRACK_H

#include "game/world.h"
#include "view/speaker.h"

void soundtrack_play(Speaker *speaker, const Level *level, const World *world, const Events *events);

#endif
