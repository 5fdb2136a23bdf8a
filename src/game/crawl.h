/* Walking along a floor, or upside down along a ceiling. */
#ifndef GAME_CRAWL_H
#define GAME_CRAWL_H

#include "game/step.h"

/* Takes the actor this far, up and down steps of two tiles at most. It turns round at a wall or a drop. */
void crawl(const Step *step, Actor *actor, double distance);

#endif
