/* Chooses what to show for each thing that the rules report. */
#ifndef VIEW_EFFECTS_H
#define VIEW_EFFECTS_H

#include "view/contacts.h"
#include "view/shards.h"
#include "view/sparks.h"

/* Something that starts at full strength and dies away. */
typedef struct {
    double time, seconds, strength;
} Pulse;

/* The boss whose name was last announced, and when. */
typedef struct {
    const char *title; /* or NULL */
    double time;
} BossBanner;

/* Points that have come in quick succession. They are shown by the score, and not over the action. */
typedef struct {
    int64_t points;
    double time;
} Gain;

#define GAIN_SECONDS 1.2

typedef struct {
    Sparks sparks;
    Shards shards;
    BossBanner banner;
    Gain gain;
    double boss_beaten_time, return_time, strike_time; /* the latest of each */
    Contacts contacts;
    Pulse shake, flash;
    Colour flash_colour;
} Effects;

void effects_add(Effects *effects, const Level *level, const Event *event);

/* After a rewind, what has not happened yet must not show when its time comes round again. */
void effects_forget_after(Effects *effects, double time);

void effects_shake_for(Effects *effects, const Event *event, double pixels, double seconds);
void effects_flash(Effects *effects, const Event *event, Colour colour, double opacity, double seconds);

double pulse_strength(Pulse pulse, double time);
Vec2 effects_shake(const Effects *effects, double time);

#endif
