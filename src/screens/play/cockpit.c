#include "screens/play/cockpit.h"

#include "screens/shell/keys.h"

/* The keyboard's two sets are sources 0 and 1. */
enum { SOURCE_MOUSE = SET_COUNT, SOURCE_FIRST_PAD };

bool cockpit_is_shared(const Run *run) {
    return run->level->mode == MODE_PONG && run->world->options.is_versus;
}

static void queue(Run *run, InputEvent input, int side, bool is_flying, Ticks now) {
    if (input.down && !is_flying) return;
    input.time = now - run->began;
    input.player = cockpit_is_shared(run) ? side : 0;
    input_queue_add(&run->input, input);
}

void cockpit_handle(Run *run, const Shell *shell, const SDL_Event *event, bool is_flying, Ticks now) {
    InputEvent input;
    bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    if (is_key && keys_control(&shell->profile.settings.bindings, &event->key, &input))
        queue(run, input, 1 - input.source, is_flying, now);
    if (run->level->mode != MODE_PONG || run->world->options.editing) return;

    if (event->type == SDL_MOUSEMOTION && event->motion.yrel != 0 && is_flying) {
        Vec2 at = shell_mouse_point(shell, event);
        queue(run, (InputEvent){.kind = INPUT_POINTER, .at = at}, 1, is_flying, now);
    }
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (is_click && event->button.button == SDL_BUTTON_LEFT) {
        input = (InputEvent){
            .control = CONTROL_FIRE, .source = SOURCE_MOUSE, .down = event->type == SDL_MOUSEBUTTONDOWN};
        queue(run, input, 1, is_flying, now);
    }
}

void cockpit_handle_pad(Run *run, const Shell *shell, PadEvent event, bool is_flying, Ticks now) {
    int side = event.pad % PLAYER_COUNT;
    Slot slot;
    if (event.kind == PAD_STICK)
        queue(run, (InputEvent){.kind = INPUT_STICK, .at = event.stick}, side, is_flying, now);
    if (event.kind != PAD_BUTTON ||
        !bindings_find(&shell->profile.settings.bindings, DEVICE_PAD, event.button, &slot))
        return;
    InputEvent input = {.control = (Control)slot.action,
                        .source = SOURCE_FIRST_PAD + event.pad * SET_COUNT + slot.set,
                        .down = event.down};
    queue(run, input, side, is_flying, now);
}

void cockpit_let_go(Run *run, Ticks now) {
    queue(run, (InputEvent){.kind = INPUT_LET_GO}, 0, false, now);
}

static void take_hold_of(Run *run, const Shell *shell, Action action, int set, Ticks now) {
    const Bindings *bindings = &shell->profile.settings.bindings;
    int key = bindings->codes[DEVICE_KEYS][action][set];
    int button = bindings->codes[DEVICE_PAD][action][set];
    if (key != UNBOUND && shell->held_keys[key]) {
        SDL_Event press = keys_event((SDL_Scancode)key, true);
        cockpit_handle(run, shell, &press, true, now);
    }
    for (int pad = 0; pad < PAD_COUNT; pad++)
        if (button != UNBOUND && shell->pads.items[pad].held[button])
            cockpit_handle_pad(run, shell, (PadEvent){PAD_BUTTON, pad, button, .down = true}, true, now);
}

void cockpit_take_hold(Run *run, const Shell *shell) {
    Ticks latest_frame = run->began + run->clock;
    for (Action action = ACTION_UP; action <= ACTION_SLOW; action++)
        for (int set = 0; set < SET_COUNT && action != ACTION_BOMB; set++)
            take_hold_of(run, shell, action, set, latest_frame);
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        Vec2 stick = shell->pads.items[pad].stick;
        if (vec2_length_squared(stick) > 0)
            cockpit_handle_pad(run, shell, (PadEvent){PAD_STICK, pad, .stick = stick}, true, latest_frame);
    }
}

typedef struct {
    EventKind cause;
    double strength, seconds;
} Jolt;

/* The strongest that this side's player has felt in the latest frame. */
static Jolt jolt_for(const Run *run, int side) {
    static const Jolt jolts[] = {{EVENT_SHIP_LOST, 1, 0.6},    {EVENT_BOMB, 0.8, 0.45},
                                 {EVENT_SHIP_HURT, 0.7, 0.2},  {EVENT_POINT_LOST, 0.6, 0.25},
                                 {EVENT_POINT_WON, 0.6, 0.25}, {EVENT_BALL_MET_PADDLE, 0.35, 0.06}};
    for (const Jolt *jolt = jolts; jolt < jolts + COUNT_OF(jolts); jolt++) {
        for (const Event *event = run->events.items; event < run->events.items + run->events.count; event++) {
            int half = run->level->mode == MODE_PONG && event->at.x > VIEW_WIDTH / 2.0;
            if (event->kind == jolt->cause && half == side) return *jolt;
        }
    }
    return (Jolt){0};
}

void cockpit_rumble(const Run *run, const Shell *shell) {
    /* A pad that is lying on the desk while someone uses the keys is left in peace. */
    if (!shell_setting(shell, SETTING_RUMBLE) || (shell->last_used != USED_PAD && !cockpit_is_shared(run)))
        return;
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        Jolt jolt = jolt_for(run, cockpit_is_shared(run) ? pad % PLAYER_COUNT : 0);
        if (jolt.strength > 0) pads_rumble(&shell->pads, pad, jolt.strength, jolt.seconds);
    }
}
