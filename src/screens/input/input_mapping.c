#include "screens/input/input_mapping.h"

#include "screens/input/keys.h"

/* The keyboard's two sets are sources 0 and 1. */
enum { SOURCE_MOUSE = SET_COUNT, SOURCE_FIRST_PAD, MOUSE_PLAYER = 1 };

/* Someone who plays alone has every device. */
static void send(const InputMapping *mapping, InputEvent input, int player) {
    if (input.down && !mapping->is_flying) return;
    input.player = player % mapping->run->world->player_count;
    run_add_input(mapping->run, input, mapping->now);
}

static void map_key(const InputMapping *mapping, const SDL_KeyboardEvent *key) {
    InputEvent input;
    if (keys_control(mapping->bindings, key, &input)) send(mapping, input, 1 - input.source);
}

void input_map_event(const InputMapping *mapping, const Window *window, const SDL_Event *event) {
    const World *world = mapping->run->world;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) map_key(mapping, &event->key);
    if (!world->players[0].is_docked || world->options.editing) return;

    if (event->type == SDL_MOUSEMOTION && event->motion.yrel != 0 && mapping->is_flying) {
        Vec2 at = window_logical_point(window, event->motion.x, event->motion.y);
        send(mapping, (InputEvent){.kind = INPUT_POINTER, .at = at}, MOUSE_PLAYER);
    }
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (is_click && event->button.button == SDL_BUTTON_LEFT)
        send(mapping,
             (InputEvent){
                 .control = CONTROL_FIRE, .source = SOURCE_MOUSE, .down = event->type == SDL_MOUSEBUTTONDOWN},
             MOUSE_PLAYER);
}

void input_map_pad(const InputMapping *mapping, PadEvent event) {
    Slot slot;
    if (event.kind == PAD_STICK)
        send(mapping, (InputEvent){.kind = INPUT_STICK, .at = event.stick}, event.pad);
    if (event.kind != PAD_BUTTON || !bindings_find(mapping->bindings, DEVICE_PAD, event.button, &slot))
        return;
    InputEvent input = {.control = (Control)slot.action,
                        .source = SOURCE_FIRST_PAD + event.pad * SET_COUNT + slot.set,
                        .down = event.down};
    send(mapping, input, event.pad);
}

void input_let_go(const InputMapping *mapping) {
    send(mapping, (InputEvent){.kind = INPUT_LET_GO}, 0);
}

static void take_hold_of(const InputMapping *mapping, const Devices *devices, Action action, int set) {
    int key = mapping->bindings->codes[DEVICE_KEYS][action][set];
    int button = mapping->bindings->codes[DEVICE_PAD][action][set];
    if (key != UNBOUND && devices->held_keys[key]) {
        SDL_Event press = keys_event((SDL_Scancode)key, true);
        map_key(mapping, &press.key);
    }
    for (int pad = 0; pad < PAD_COUNT; pad++)
        if (button != UNBOUND && devices->pads.items[pad].held[button])
            input_map_pad(mapping, (PadEvent){PAD_BUTTON, pad, button, .down = true});
}

void input_take_hold(const InputMapping *mapping, const Devices *devices) {
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int set = 0; set < SET_COUNT && action != ACTION_BOMB; set++)
            take_hold_of(mapping, devices, (Action)action, set);
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        Vec2 stick = devices->pads.items[pad].stick;
        if (vec2_length_squared(stick) > 0)
            input_map_pad(mapping, (PadEvent){PAD_STICK, pad, .stick = stick});
    }
}
