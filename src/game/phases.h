/* An actor can turn into another kind: after a time or a signal (`then`), or when it is wounded (`becomes`).
 * It is still the same actor, with the health and the parts that it had. */
#ifndef GAME_PHASES_H
#define GAME_PHASES_H

#include "game/step.h"

/* Turns each whose wait is over into the kind that follows it, and takes away those whose `until` has come.
 */
void change_phases(const Step *step);

/* For an enemy that has just been hurt, and lives. */
void phases_notice_wound(const Step *step, Actor *actor);

#endif
