/* An actor can turn into another kind: when its time is up (`then`), or when it is wounded (`becomes`). It is
 * still the same actor, with the health and the parts that it had. */
#ifndef GAME_PHASES_H
#define GAME_PHASES_H

#include "game/step.h"

/* Turns each whose time is up into the kind that follows it. */
void change_phases(const Step *step);

/* For an enemy that has just been hurt, and lives. */
void phases_notice_wound(const Step *step, Actor *actor);

#endif
