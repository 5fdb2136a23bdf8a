/* What is shown when a guard opens, and at each turn of a ball's life. All of it grows with the rally. */
#ifndef VIEW_RALLY_EFFECTS_H
#define VIEW_RALLY_EFFECTS_H

#include "view/sparks.h"

/* From 0, for a ball that has just been caught, to 1. */
double rally_heat(int returns);

void rally_show_opening(Sparks *sparks, const Event *event);
void rally_show_return(Sparks *sparks, const Event *event);
void rally_show_strike(Sparks *sparks, const Event *event);
void rally_show_end(Sparks *sparks, const Event *event);

#endif
