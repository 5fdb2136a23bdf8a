#include "screens/virtual_pad.h"

static void pump(Rig *rig) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type != SDL_WINDOWEVENT) send_event(rig, event);
}

static int count_rumble(void *pad, Uint16 low, Uint16 high) {
    ((VirtualPad *)pad)->rumbles += low > 0 || high > 0;
    return 0;
}

void set_axis(Rig *rig, const VirtualPad *pad, SDL_GameControllerAxis axis, double share) {
    SDL_JoystickSetVirtualAxis(pad->joystick, axis, (Sint16)(share * SDL_JOYSTICK_AXIS_MAX));
    pump(rig);
}

void plug_in(Rig *rig, VirtualPad *pad) {
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = BUTTON(DPAD_RIGHT) + 1,
                                           .vendor_id = 0x1234,
                                           .product_id = 0x5678,
                                           .userdata = pad,
                                           .Rumble = count_rumble};
    *pad = (VirtualPad){.joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description))};
    assert_non_null(pad->joystick);
    pump(rig);
}

void pull_out(Rig *rig, const VirtualPad *pad) {
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad->joystick))
            SDL_JoystickDetachVirtual(device);
    pump(rig);
    SDL_JoystickClose(pad->joystick);
}

void set_button(Rig *rig, const VirtualPad *pad, int button, bool down) {
    SDL_JoystickSetVirtualButton(pad->joystick, button, down);
    pump(rig);
}

void press_button(Rig *rig, const VirtualPad *pad, int button) {
    set_button(rig, pad, button, true);
    set_button(rig, pad, button, false);
    pass(rig, 0.02);
}
