#include "screens/input/pad_keys.h"

#include "screens/input/keys.h"

#define FIRST_REPEAT_SECONDS 0.38
#define REPEAT_SECONDS 0.11

/* The gap keeps a trembling thumb from pressing twice. */
#define LEAN_TO_PRESS 0.55
#define LEAN_TO_HOLD 0.3

static SDL_Scancode key_of_button(int button, PadContext context) {
    static const SDL_Scancode keys[PAD_BUTTON_COUNT] = {
        [SDL_CONTROLLER_BUTTON_A] = SDL_SCANCODE_RETURN,
        [SDL_CONTROLLER_BUTTON_B] = SDL_SCANCODE_ESCAPE,
        [SDL_CONTROLLER_BUTTON_X] = SDL_SCANCODE_DELETE,
        [SDL_CONTROLLER_BUTTON_Y] = SDL_SCANCODE_F1,
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = SDL_SCANCODE_PAGEUP,
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = SDL_SCANCODE_PAGEDOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = SDL_SCANCODE_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = SDL_SCANCODE_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = SDL_SCANCODE_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = SDL_SCANCODE_RIGHT,
    };
    if (button == SDL_CONTROLLER_BUTTON_BACK) return SDL_SCANCODE_BACKSPACE;
    if (button == SDL_CONTROLLER_BUTTON_START)
        return context == PAD_IN_MENU ? SDL_SCANCODE_RETURN : SDL_SCANCODE_ESCAPE;
    return context == PAD_IN_FLIGHT || button >= PAD_BUTTON_COUNT ? SDL_SCANCODE_UNKNOWN : keys[button];
}

static SDL_Scancode key_of_stick(Vec2 stick, SDL_Scancode held) {
    static const struct {
        SDL_Scancode key;
        Vec2 way;
    } arrows[] = {{SDL_SCANCODE_UP, {0, -1}},
                  {SDL_SCANCODE_DOWN, {0, 1}},
                  {SDL_SCANCODE_LEFT, {-1, 0}},
                  {SDL_SCANCODE_RIGHT, {1, 0}}};
    SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
    double farthest = LEAN_TO_PRESS;
    for (size_t i = 0; i < SDL_arraysize(arrows); i++) {
        double lean = vec2_dot(stick, arrows[i].way);
        if (arrows[i].key == held && lean > LEAN_TO_HOLD) return held;
        if (lean <= farthest) continue;
        farthest = lean;
        key = arrows[i].key;
    }
    return key;
}

static void add(KeyEvents *events, PadKeys *keys, SDL_Scancode key, bool down, double time) {
    if (key == SDL_SCANCODE_UNKNOWN) return;
    events->items[events->count++] = keys_event(key, down);
    if (!down && key != keys->repeating) return;
    keys->repeating = down && keys_is_arrow(key) ? key : SDL_SCANCODE_UNKNOWN;
    keys->next_repeat = time + FIRST_REPEAT_SECONDS;
}

KeyEvents pad_keys_translate(PadKeys *keys, PadEvent event, PadContext context, double time) {
    KeyEvents events = {0};
    if (event.kind == PAD_BUTTON) add(&events, keys, key_of_button(event.button, context), event.down, time);
    if (event.kind == PAD_REMOVED) {
        *keys = (PadKeys){0};
        add(&events, keys, SDL_SCANCODE_BACKSPACE, false, time); /* or it could be left rewinding */
    }
    if (event.kind != PAD_STICK) return events;
    SDL_Scancode before = keys->leaning[event.pad];
    keys->leaning[event.pad] = key_of_stick(event.stick, before);
    if (context == PAD_IN_FLIGHT || keys->leaning[event.pad] == before) return events;
    add(&events, keys, before, false, time);
    add(&events, keys, keys->leaning[event.pad], true, time);
    return events;
}

KeyEvents pad_keys_repeat(PadKeys *keys, PadContext context, double time) {
    if (context == PAD_IN_FLIGHT) keys->repeating = SDL_SCANCODE_UNKNOWN;
    if (keys->repeating == SDL_SCANCODE_UNKNOWN || time < keys->next_repeat) return (KeyEvents){0};
    keys->next_repeat = SDL_max(keys->next_repeat, time - REPEAT_SECONDS) + REPEAT_SECONDS;
    KeyEvents events = {{keys_event(keys->repeating, true)}, 1};
    events.items[0].key.repeat = true;
    return events;
}
