/* For a World that starts part of the way along: what is in view appears, and what lies behind is taken as
 * done. Its signals count as sent, and its cues have had their lasting effects, so no door stays shut for
 * want of a switch that has gone by. At the start, and while editing, the waves and cues in view are still to
 * come. Bosses that the start has not beaten always are. */
#ifndef GAME_CATCH_UP_H
#define GAME_CATCH_UP_H

#include "game/start.h"
#include "game/step.h"

void catch_up(const Step *step, const StartState *start);

#endif
