/* What is done for a player: steering by the mouse or a finger, and buttons that press themselves. It all
 * comes down to ordinary input, so the rules and a replay need to know nothing of it. */
#ifndef RUN_ASSIST_H
#define RUN_ASSIST_H

#include "game/world.h"
#include "run/input_queue.h"

typedef struct {
    bool fires[PLAYER_COUNT];
    bool guards;       /* just when there is something to return */
    bool holds_scroll; /* for someone who is editing */
} Assists;

/* The mouse pushes a player towards it, and a finger along its drag, as a stick would. So neither is faster
 * than the keys. */
void assist_follow_pointers(Input *input, Hands *hands, const World *world, const Level *level, double dt);

void assist_press_buttons(Input *input, Assists assists, const World *world, const Level *level);

#endif
