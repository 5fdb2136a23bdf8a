/* Chooses what to show for each thing that the rules report. */
#ifndef VIEW_EFFECTS_H
#define VIEW_EFFECTS_H

#include "view/contacts.h"
#include "view/sparks.h"

/* Something that starts at full strength and dies away. */
typedef struct {
    double time, seconds, strength;
} Pulse;

typedef struct {
    Sparks sparks;
    Contacts contacts;
    Pulse shake, flash;
    Colour flash_colour;
} Effects;

void effects_add(Effects *effects, const Level *level, const Event *event);

/* After a rewind, what has not happened yet must not show when its time comes round again. */
void effects_forget_after(Effects *effects, double time);

double pulse_strength(Pulse pulse, double time);
Vec2 effects_shake(const Effects *effects, double time);

#endif
