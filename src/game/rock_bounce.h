/* Keeps an actor that bounces on its own side of the rock, whatever its hitbox does from frame to frame. */
#ifndef GAME_ROCK_BOUNCE_H
#define GAME_ROCK_BOUNCE_H

#include "game/step.h"

/* Moves its anchor for this long, off rock and the map's top and bottom; and off the view's sides too when
 * nothing scrolls it away. */
void rock_bounce(const Step *step, Actor *actor, double seconds);

/* The first rock that it meets on this move from its anchor. Where its hitbox is in rock already, it is its
 * centre that must not cross; and one whose centre starts in rock is let out. */
Hit rock_in_way(const Step *step, const Actor *actor, Vec2 motion);

#endif
