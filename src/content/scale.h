/* Makes a kind larger or smaller, once, as it is loaded. */
#ifndef CONTENT_SCALE_H
#define CONTENT_SCALE_H

#include "content/loader.h"

/* Its sprite and its hitbox's shapes, and an enemy's barrel and muzzle. False if it would be too large. */
bool scale_kind(Loader *loader, Kind *kind, Place place);

#endif
