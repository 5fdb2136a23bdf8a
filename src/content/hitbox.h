/* Makes the hitboxes that a kind does not spell out: its sprite's masks, and both sorts upside down. */
#ifndef CONTENT_HITBOX_H
#define CONTENT_HITBOX_H

#include "content/loader.h"

/* The kind's look must be complete. */
void hitbox_finish(Loader *loader, Kind *kind, Place place);

#endif
