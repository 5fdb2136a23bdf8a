/* Scoring that rewards risk. A shot that grazes a ship, a kill at close range, and each return in a rally all
 * raise the multiplier, which the players share. It drains away slowly, and a hit takes all of it.
 *
 * Nothing pays twice. After a lost life, what the stretch had earned must be earned again before the score
 * goes on rising, and its extra lives are gone. */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "game/step.h"

int score_multiplier(const World *world);

/* What winning has added to the score. */
int score_bonus(const World *world, const Level *level);

/* The one way to score, so that the view hears of every point: adds the event's, and reports it. */
void score_event(const Step *step, ScoreSource source, Event event);

/* What destroying this enemy is worth to this player, which is double from close by or with a ball. */
int score_for_kill(const Step *step, const Actor *actor, const Player *player, bool is_by_ball);

/* What a player's latest return of this ball is worth. */
int score_for_return(const Step *step, const Ball *ball);

/* For an enemy's bullet that has missed, having flown this share of its latest move. True if it has grazed.
 */
bool score_graze(const Step *step, const Player *player, Bullet *bullet, double share_flown);

void drain_multiplier(const Step *step);

/* For when the players pass a checkpoint, and when they are sent back to one. */
void score_begin_stretch(World *world);
void score_repeat_stretch(const Step *step);

#endif
