/* Playing for points, as the level's [pong] settings ask: the players dock in paddles, balls are served, and
 * one that leaves at either end scores. In a level without them, none of this does anything. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "game/start.h"
#include "game/step.h"

/* How long a ship takes to fly into its paddle. The paddle obeys meanwhile. */
#define DOCK_SECONDS 0.9

void match_begin(const Step *step, const StartState *start);
void match_change_paddle(const Step *step, int player, int kind);

/* For a ball that has left on this side, and been taken out of play. False if nothing is won or lost by it.
 */
bool match_concede(const Step *step, Side loser, Vec2 at);

/* For one that has been taken out with no point won. */
void match_replace_ball(const Step *step);

/* No match is decided during a rest. */
bool match_is_won_by(const Step *step, Side side);

#endif
