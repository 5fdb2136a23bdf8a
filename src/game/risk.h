/* Scoring that rewards risk. Letting a shot graze the ship, and destroying an enemy at close range, both
 * build its nerve. Nerve multiplies what enemies are worth; it drains away slowly, and a hit takes all of it.
 */
#ifndef GAME_RISK_H
#define GAME_RISK_H

#include "game/step.h"

int risk_multiplier(const Ship *ship);

/* What destroying this enemy scores. */
int risk_score_kill(const Step *step, const Actor *actor);

/* For an enemy's bullet that has missed, having flown this share of its latest move. */
void risk_notice_graze(const Step *step, Bullet *bullet, double share_flown);

void risk_drain(const Step *step);

#endif
