/* A switch that opens a door is three sections: something that sends a signal, a door, and a cue that waits
 * for the one and opens the other. */
#ifndef WORKSHOP_WIRING_H
#define WORKSHOP_WIRING_H

#include "workshop/thing.h"

bool wiring_can_send(const Kind *kind); /* it may be NULL, here and below */
bool wiring_is_door(const Kind *kind);

/* Each is first set apart from any others like it. A second switch on one door makes it wait for both. */
void wiring_join(Workpiece *work, Thing sender, Thing door);

/* The door that this opens, as one of the Level's; or NULL. */
const Door *wiring_door_of(const Level *level, const Kind *sender);

#endif
