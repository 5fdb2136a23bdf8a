/* One of SDL's virtual pads, whose events go to a Rig. */
#ifndef SCREENS_VIRTUAL_PAD_H
#define SCREENS_VIRTUAL_PAD_H

#include "screens/rig.h"

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

typedef struct {
    SDL_Joystick *joystick;
    int rumbles;
} VirtualPad;

void plug_in(Rig *rig, VirtualPad *pad);
void pull_out(Rig *rig, const VirtualPad *pad);
void set_axis(Rig *rig, const VirtualPad *pad, SDL_GameControllerAxis axis, double share);
void set_button(Rig *rig, const VirtualPad *pad, int button, bool down);
void press_button(Rig *rig, const VirtualPad *pad, int button);

#endif
