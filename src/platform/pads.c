#include "platform/pads.h"

#include "base/scalar.h"

/* A worn stick never quite gets to its rim. */
#define FULL_LEAN 0.92

/* The gap keeps a trigger that rests near its threshold from chattering. */
#define TRIGGER_DOWN 0.4
#define TRIGGER_UP 0.25

void pads_open(Pads *pads) {
    /* Over Bluetooth, these rumble only once they have been asked for their fuller reports. */
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    *pads = (Pads){.is_open = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0};
}

void pads_close(Pads *pads) {
    for (int i = 0; i < PAD_COUNT; i++)
        if (pads->items[i].handle) SDL_GameControllerClose(pads->items[i].handle);
    if (pads->is_open) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    *pads = (Pads){0};
}

/* The place that has this handle, which for NULL is the first free one; or -1. */
static int place_of(const Pads *pads, const SDL_GameController *handle) {
    for (int i = 0; i < PAD_COUNT; i++)
        if (pads->items[i].handle == handle) return i;
    return -1;
}

static PadEvent add(Pads *pads, int device) {
    int place = place_of(pads, NULL);
    bool is_known = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) != NULL;
    if (place < 0 || is_known) return (PadEvent){0};
    pads->items[place] = (Pad){.handle = SDL_GameControllerOpen(device)};
    return (PadEvent){pads->items[place].handle ? PAD_ADDED : PAD_NOTHING, .pad = place};
}

/* The dead zone is round, so it does not snap to the axes, and speed rises from nothing at its edge. The rim
 * is stretched to a square, so that a full diagonal is what two keys would give. */
static Vec2 without_dead_zone(Vec2 leaning, double dead_zone) {
    double lean = vec2_length(leaning);
    if (lean <= dead_zone) return vec2(0, 0);
    double push = scalar_min((lean - dead_zone) / (FULL_LEAN - dead_zone), 1);
    return vec2_scale(leaning, push / scalar_max(fabs(leaning.x), fabs(leaning.y)));
}

static PadEvent set_button(Pads *pads, int place, int button, bool down) {
    bool *held = &pads->items[place].held[button];
    bool has_changed = *held != down;
    *held = down;
    return (PadEvent){has_changed ? PAD_BUTTON : PAD_NOTHING, place, button, .down = down};
}

static PadEvent move_axis(Pads *pads, int place, const SDL_ControllerAxisEvent *event, double dead_zone) {
    Pad *pad = &pads->items[place];
    double value = (double)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        int trigger = PAD_LEFT_TRIGGER + event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        return set_button(pads, place, trigger, value > (pad->held[trigger] ? TRIGGER_UP : TRIGGER_DOWN));
    }
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTX) pad->leaning.x = value;
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTY) pad->leaning.y = value;
    Vec2 before = pad->stick;
    pad->stick = without_dead_zone(pad->leaning, dead_zone);
    bool has_moved = pad->stick.x != before.x || pad->stick.y != before.y;
    return (PadEvent){has_moved ? PAD_STICK : PAD_NOTHING, place, .stick = pad->stick};
}

PadEvent pads_handle(Pads *pads, const SDL_Event *event, double dead_zone) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) return add(pads, event->cdevice.which);
    bool is_button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    if (!is_button && event->type != SDL_CONTROLLERAXISMOTION && event->type != SDL_CONTROLLERDEVICEREMOVED)
        return (PadEvent){0};
    /* All of these events begin alike, with the pad's id. */
    SDL_GameController *handle = SDL_GameControllerFromInstanceID(event->cdevice.which);
    int place = handle ? place_of(pads, handle) : -1;
    if (place < 0) return (PadEvent){0};
    if (is_button) {
        /* A newer SDL may have buttons that this one had no name for. */
        if (event->cbutton.button >= SDL_CONTROLLER_BUTTON_MAX) return (PadEvent){0};
        return set_button(pads, place, event->cbutton.button, event->cbutton.state == SDL_PRESSED);
    }
    if (event->type == SDL_CONTROLLERAXISMOTION) return move_axis(pads, place, &event->caxis, dead_zone);
    SDL_GameControllerClose(handle);
    pads->items[place] = (Pad){0};
    return (PadEvent){PAD_REMOVED, .pad = place};
}

bool pads_is_held(const Pads *pads, int button) {
    for (int i = 0; i < PAD_COUNT; i++)
        if (pads->items[i].held[button]) return true;
    return false;
}

void pads_rumble(const Pads *pads, int pad, double strength, double seconds) {
    if (!pads->items[pad].handle) return;
    /* The heavy motor is saved for heavy blows. */
    SDL_GameControllerRumble(pads->items[pad].handle, (Uint16)(strength * strength * SDL_MAX_UINT16),
                             (Uint16)(strength * SDL_MAX_UINT16), (Uint32)(seconds * 1000));
}

const char *pad_button_name(int button) {
    if (button == PAD_LEFT_TRIGGER) return "lefttrigger";
    if (button == PAD_RIGHT_TRIGGER) return "righttrigger";
    return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)button);
}

const char *pad_button_label(int button) {
    static const char *const labels[] = {"A",  "B",  "X",  "Y", "Back", "Guide", "Start", "LS",
                                         "RS", "LB", "RB", "↑", "↓",    "←",     "→"};
    if (button == PAD_LEFT_TRIGGER) return "LT";
    if (button == PAD_RIGHT_TRIGGER) return "RT";
    return button < COUNT_OF(labels) ? labels[button] : pad_button_name(button);
}
