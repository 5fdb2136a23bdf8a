/* Shakes each player's pad at what has happened to that player. */
#ifndef SCREENS_INPUT_RUMBLE_H
#define SCREENS_INPUT_RUMBLE_H

#include "screens/input/input_mapping.h"

/* For the events of the Run's latest frame. */
void rumble_pads(const Pads *pads, const InputUse *use, const Run *run);

#endif
