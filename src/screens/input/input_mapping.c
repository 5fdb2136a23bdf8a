#include "screens/input/input_mapping.h"

#include "game/player.h"
#include "screens/input/keys.h"

/* The keyboard's two sets are sources 0 and 1. */
enum { SOURCE_MOUSE = SET_COUNT, SOURCE_TOUCH, SOURCE_FIRST_PAD };

InputUse input_use_at_start(const Devices *devices, int player_count) {
    InputUse use = {.devices = {DEVICE_KEYS, DEVICE_KEYS}};
    for (int pad = 0; pad < PAD_COUNT; pad++)
        if (devices->pads.items[pad].handle && (player_count > 1 || devices->last_used == DEVICE_PAD))
            use.devices[input_player_of_pad(pad, player_count)] = DEVICE_PAD;
    if (devices->last_used == DEVICE_TOUCH) use.devices[player_count - 1] = DEVICE_TOUCH;
    return use;
}

static int mouse_player(const World *world) {
    return world->player_count - 1;
}

static void note_use(InputUse *use, Device device, InputEvent input, const World *world) {
    bool steers = (input.down && input.control <= CONTROL_RIGHT) || input.kind == INPUT_DRAG ||
                  (input.kind == INPUT_STICK && vec2_length_squared(input.at) > 0);
    if (!steers && !input.down) return;
    use->has_steered |= steers && input.player == mouse_player(world);
    /* Hints name buttons, and someone who steers with keys may well have those on the mouse. */
    bool keeps_mouse = steers && device == DEVICE_KEYS && use->devices[input.player] == DEVICE_MOUSE;
    if (!keeps_mouse) use->devices[input.player] = device;
}

static void send(const InputMapping *mapping, Device device, InputEvent input, int player) {
    if (input.down && !mapping->is_flying) return;
    input.player = player;
    if (mapping->is_flying) note_use(mapping->use, device, input, mapping->run->world);
    run_add_input(mapping->run, input, mapping->now);
}

static void map_key(const InputMapping *mapping, const SDL_KeyboardEvent *key) {
    InputEvent input;
    if (keys_control(mapping->bindings, key, &input))
        send(mapping, DEVICE_KEYS, input,
             mapping->run->world->player_count > 1 ? set_of_player(input.source) : 0);
}

/* While editing, the mouse points at cells. */
static bool has_mouse(const InputMapping *mapping) {
    return mapping->is_flying && !mapping->run->world->options.editing;
}

bool input_wants_click(const InputMapping *mapping, int button) {
    const Run *run = mapping->run;
    Slot slot;
    if (!has_mouse(mapping) || !bindings_find(mapping->bindings, DEVICE_MOUSE, button, &slot)) return false;
    if (run->hooks.pilot && mouse_player(run->world) == 0) return false;
    return slot.action != ACTION_GUARD ||
           (ship_kind(run->level)->guard != NONE && !run->world->players[mouse_player(run->world)].is_docked);
}

static void map_mouse_button(const InputMapping *mapping, int button, bool down) {
    Slot slot;
    if (!bindings_find(mapping->bindings, DEVICE_MOUSE, button, &slot)) return;
    if (down && !input_wants_click(mapping, button)) return;
    send(mapping, DEVICE_MOUSE,
         (InputEvent){.control = (Control)slot.action, .source = SOURCE_MOUSE, .down = down},
         mouse_player(mapping->run->world));
}

static void map_mouse_motion(const InputMapping *mapping, const Window *window, const SDL_Event *event) {
    const World *world = mapping->run->world;
    bool steers = world->players[mouse_player(world)].is_docked
                      ? event->motion.yrel != 0
                      : mapping->use->has_clicked && !mapping->use->has_steered;
    if (!steers || !has_mouse(mapping)) return;
    Vec2 at = window_mouse_point(window, event);
    send(mapping, DEVICE_MOUSE, (InputEvent){.kind = INPUT_POINTER, .at = at}, mouse_player(world));
}

void input_map_event(const InputMapping *mapping, const Window *window, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) map_key(mapping, &event->key);
    if (event->type == SDL_MOUSEMOTION) map_mouse_motion(mapping, window, event);
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        map_mouse_button(mapping, event->button.button, event->type == SDL_MOUSEBUTTONDOWN);
    if (event->type == SDL_MOUSEBUTTONDOWN && input_wants_click(mapping, event->button.button))
        mapping->use->has_clicked = true;
}

void input_map_pad(const InputMapping *mapping, PadEvent event) {
    int player = input_player_of_pad(event.pad, mapping->run->world->player_count);
    Slot slot;
    if (event.kind == PAD_REMOVED) mapping->use->devices[player] = DEVICE_KEYS;
    if (event.kind == PAD_STICK)
        send(mapping, DEVICE_PAD, (InputEvent){.kind = INPUT_STICK, .at = event.stick}, player);
    if (event.kind != PAD_BUTTON || !bindings_find(mapping->bindings, DEVICE_PAD, event.button, &slot))
        return;
    InputEvent input = {.control = (Control)slot.action,
                        .source = SOURCE_FIRST_PAD + event.pad * SET_COUNT + slot.set,
                        .down = event.down};
    send(mapping, DEVICE_PAD, input, player);
}

void input_map_touch(const InputMapping *mapping, Touch touch) {
    int player = mouse_player(mapping->run->world);
    if (touch.kind == TOUCH_DRAG && mapping->is_flying)
        send(mapping, DEVICE_TOUCH, (InputEvent){.kind = INPUT_DRAG, .at = touch.way}, player);
    if (touch.kind == TOUCH_BUTTON)
        send(mapping, DEVICE_TOUCH,
             (InputEvent){.control = (Control)touch.code, .source = SOURCE_TOUCH, .down = touch.down},
             player);
}

void input_let_go(const InputMapping *mapping) {
    run_add_input(mapping->run, (InputEvent){.kind = INPUT_LET_GO}, mapping->now);
}

static void take_hold_of(const InputMapping *mapping, const Devices *devices, Action action, int set) {
    int key = mapping->bindings->codes[DEVICE_KEYS][action][set];
    int button = mapping->bindings->codes[DEVICE_PAD][action][set];
    int click = mapping->bindings->codes[DEVICE_MOUSE][action][set];
    /* The click that chose a menu's item is not meant for the ship, unless the mouse is in play already. */
    if (click != UNBOUND && devices->held_mouse_buttons[click] && mapping->use->has_clicked)
        map_mouse_button(mapping, click, true);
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
