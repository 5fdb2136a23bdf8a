/* Chooses what to show for each thing that the rules report. */
#ifndef VIEW_EFFECTS_H
#define VIEW_EFFECTS_H

#include "view/sparks.h"

/* Something that starts at full strength and dies away. */
typedef struct {
    double time, seconds, strength;
} Pulse;

typedef struct {
    Sparks sparks;
    Random random;
    Pulse shake, flash;
    Colour flash_colour;
    double bounce_time; /* the ball's latest */
} Effects;

void effects_add(Effects *effects, const Level *level, const Event *event);

double pulse_strength(Pulse pulse, double time);
Vec2 effects_shake(const Effects *effects, double time);

#endif
