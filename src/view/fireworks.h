/* The few arrangements of sparks that effects are built from. Each begins at an event's place and time. */
#ifndef VIEW_FIREWORKS_H
#define VIEW_FIREWORKS_H

#include "view/sparks.h"

typedef struct {
    SparkType type;
    int count;
    double speed, seconds;
    Colour colour;
} Spray;

void fireworks_light(Sparks *sparks, const Event *event, Colour colour, double radius, double seconds);
void fireworks_ring(Sparks *sparks, const Event *event, Colour colour, double radius, double seconds);

/* Round the event's direction if it has one, and otherwise all round. */
void fireworks_spray(Sparks *sparks, const Event *event, Spray style);

/* For something so small that it may die by the hundred. */
void fireworks_pop(Sparks *sparks, const Event *event);

/* An explosion, with its smoke and debris. */
void fireworks_blast(Sparks *sparks, const Event *event, bool is_large);

#endif
