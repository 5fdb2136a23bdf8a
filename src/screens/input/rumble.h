/* Shakes each player's pad at what has happened to that player. */
#ifndef SCREENS_INPUT_RUMBLE_H
#define SCREENS_INPUT_RUMBLE_H

#include "run/run.h"
#include "screens/input/devices.h"

/* For the events of the Run's latest frame. */
void rumble_pads(const Devices *devices, const Run *run);

#endif
