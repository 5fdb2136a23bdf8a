/* A boss's arrival, its changes of shape, and its end. */
#ifndef VIEW_BOSS_EFFECTS_H
#define VIEW_BOSS_EFFECTS_H

#include "view/effects.h"

/* From the last blow until it bursts. The sound of its wreck keeps the same time. */
#define BOSS_THROES_SECONDS 1.2

void boss_show_arrival(Effects *effects, const Kind *kind, const Event *event);
void boss_show_wound(Effects *effects, const Kind *kind, const Event *event);
void boss_show_end(Effects *effects, const Kind *kind, const Event *event);

#endif
