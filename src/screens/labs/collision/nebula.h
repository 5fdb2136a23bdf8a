/* An indexed picture for the colour check, with the table that says what its colours mean. */
#ifndef SCREENS_LABS_COLLISION_NEBULA_H
#define SCREENS_LABS_COLLISION_NEBULA_H

#include "content/level.h"

typedef struct {
    Range indices;
    const char *meaning;
    uint32_t effects;
    Colour colour;
} Band;

enum { BAND_COUNT = 4, NEBULA_WIDTH = 100, NEBULA_HEIGHT = 64 };

extern const Band NEBULA_BANDS[BAND_COUNT];

typedef struct {
    ColourField field; /* centred on (0, 0) */
    Image image;
} Nebula;

Nebula nebula_create(Arena *arena);

/* The middle of the cloud that is painted in this band, from 1 on. */
Vec2 nebula_cloud(int band);

/* The palette. */
Colour nebula_colour(int index);

#endif
