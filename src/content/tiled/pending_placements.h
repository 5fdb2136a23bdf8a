/* What a map's objects and tiles ask to have placed. They wait until the grid is whole. */
#ifndef CONTENT_TILED_PENDING_PLACEMENTS_H
#define CONTENT_TILED_PENDING_PLACEMENTS_H

#include "content/text/legend.h"

typedef struct {
    Symbol symbol;
    Vec2 at;
    Place place;
    bool stays_put; /* however near it is to rock that it could be mounted on */
} PendingPlacement;

typedef struct {
    PendingPlacement *items;
    int count;
} PendingPlacements;

void pending_placements_add(PendingPlacements *pending, Loader *loader, PendingPlacement item);
void pending_placements_place(const PendingPlacements *pending, Loader *loader, Place map_place);

#endif
