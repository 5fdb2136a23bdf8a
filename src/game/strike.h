/* What a bullet does to what it meets: it hurts, passes through, digs, blows up, stuns, turns a ball, or
 * becomes one. */
#ifndef GAME_STRIKE_H
#define GAME_STRIKE_H

#include "game/shot_targets.h"

/* Given the first actor and the first rock in a bullet's way. True when the bullet is spent. */
bool strike(ShotTargets *targets, Bullet *bullet, const Shot *flight, TargetHit actor, GridHit rock);

#endif
