#include "screens/labs/race/race_lab.h"

#include "screens/input/keys.h"
#include "screens/labs/common/chrome.h"
#include "screens/labs/common/lab_level.h"
#include "screens/labs/race/panes.h"

enum { CODE_ROOM = 30 };

static const struct {
    const char *title, *caption;
} MOTIONS[] = {
    [MOTION_FIXED] = {"Race: fixed step",
                      "All four take the same steps of 1/120 s, however many frames they draw. A hash sums "
                      "up all of a game's numbers, and theirs match: it is one game, bit for bit."},
    [MOTION_DELTA] =
        {"Race: delta time",
         "Each takes one step a frame, as long as the frame was. The speed holds, but presses and "
         "hits land at different moments, so the games slowly part, the coarsest first."},
    [MOTION_FRAME] = {"Race: per frame",
                      "Each takes one step of 1/60 s a frame, whatever the clock says. The speed follows the "
                      "frame rate, so the four games fly apart."},
};

typedef struct {
    LabLevel lab_level;
    LabClock clock;
    Race race;
    PaneTarget *target;
    bool is_close_up;
} RaceLab;

static bool open_lab(void *self, Shell *shell, int page) {
    RaceLab *lab = self;
    if (!lab_level_open(&lab->lab_level, shell->game_folder)) return false;
    lab->target = ARENA_NEW(&lab->lab_level.content->arena, PaneTarget, 1);
    lab->is_close_up = page == 0;
    race_open(&lab->race, &lab->lab_level.content->level, shell->motion);
    lab_clock_restart(&lab->clock);
    return true;
}

static void release_textures(void *self) {
    RaceLab *lab = self;
    if (lab->target) panes_release(&lab->race, lab->target);
}

static void close_lab(void *self) {
    RaceLab *lab = self;
    release_textures(lab);
    race_close(&lab->race);
    lab_level_close(&lab->lab_level);
}

/* A player needs to see what is coming. */
static void swap_pilot(RaceLab *lab) {
    race_set_piloted(&lab->race, !lab->race.is_piloted);
    if (!lab->race.is_piloted) lab->is_close_up = false;
}

/* Any of the ship's keys takes it from the autopilot. */
static bool steer(RaceLab *lab, const Shell *shell, const SDL_Event *event, double time) {
    Race *race = &lab->race;
    InputEvent input;
    bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    if (!is_key || !keys_control(&shell->profile.settings.bindings, &event->key, &input)) return false;
    if (race->is_piloted && input.down && input.control != CONTROL_SLOW) swap_pilot(lab);
    LabClock then = lab->clock;
    lab_clock_follow(&then, shell, time);
    input.time = then.now;
    if (!race->is_piloted) race_press(race, input);
    return true;
}

typedef struct {
    SDL_Scancode motion, pilot, view;
    ClockKeys clock;
} OwnKeys;

/* A key that the player flies with is the ship's, as in play. Its job here goes to a function key. */
static OwnKeys own_keys(const Shell *shell) {
    OwnKeys own = {SDL_SCANCODE_M, SDL_SCANCODE_T, SDL_SCANCODE_V, USUAL_CLOCK_KEYS};
    SDL_Scancode *keys[] = {&own.motion,      &own.pilot,      &own.view,         &own.clock.restart,
                            &own.clock.pause, &own.clock.back, &own.clock.forward};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys_is_bound(&shell->profile.settings.bindings, *keys[i]))
            *keys[i] = (SDL_Scancode)(SDL_SCANCODE_F2 + i);
    return own;
}

static LabKeys list_keys(const void *self, const Shell *shell) {
    const RaceLab *lab = self;
    OwnKeys own = own_keys(shell);
    LabKeys keys = lab_clock_keys(&lab->clock, own.clock);
    lab_keys_add(
        &keys, (LabKey){own.motion, LAB_BUTTON(A), "motion", .help = "Fixed step, per frame or delta time"});
    lab_keys_add(&keys, (LabKey){own.pilot, LAB_BUTTON(RIGHTSHOULDER),
                                 lab->race.is_piloted ? "take over" : "autopilot",
                                 .help = "Take over, or hand back to the autopilot"});
    lab_keys_add_caps(&keys, "[←][↑][↓][→]", "fly", "Fly all four ships");
    int fire = bindings_first(&shell->profile.settings.bindings, DEVICE_KEYS, ACTION_FIRE);
    if (fire != UNBOUND)
        lab_keys_add(&keys, (LabKey){(SDL_Scancode)fire, PAD_RIGHT_TRIGGER, "fire", .help = "Fire"});
    lab_keys_add(&keys, (LabKey){own.view, LAB_BUTTON(Y), lab->is_close_up ? "wide view" : "close up",
                                 .help = "Wide view, or close up"});
    lab_keys_add(&keys,
                 (LabKey){SDL_SCANCODE_H, LAB_BUTTON(LEFTSHOULDER), "X-ray", .help = "Collision X-ray"});
    return keys;
}

static void restart(RaceLab *lab, Motion motion) {
    race_restart(&lab->race, motion);
    lab_clock_restart(&lab->clock);
}

static bool handle(void *self, Shell *shell, const SDL_Event *event, double time) {
    RaceLab *lab = self;
    OwnKeys own = own_keys(shell);
    SDL_Scancode key = keys_pressed(event);
    if (key == own.motion)
        restart(lab, keys_next_motion(lab->race.motion));
    else if (key == own.clock.restart)
        restart(lab, lab->race.motion);
    else if (key == own.pilot)
        swap_pilot(lab);
    else if (key == own.view)
        lab->is_close_up = !lab->is_close_up;
    else if (key == SDL_SCANCODE_H)
        shell->display.shows_xray = !shell->display.shows_xray;
    else
        return lab_clock_handle(&lab->clock, own.clock, event, RACE_FRAME) || steer(lab, shell, event, time);
    shell_sound(shell, MENU_SOUND_SETTING);
    return true;
}

static void frame(void *self, Shell *shell, double time) {
    RaceLab *lab = self;
    lab_clock_follow(&lab->clock, shell, time);
    race_follow(&lab->race, &lab->clock);
}

static void draw(const void *self, const Shell *shell) {
    const RaceLab *lab = self;
    const Race *race = &lab->race;
    const Ui *ui = &shell->ui;
    chrome_draw_heading(ui, MOTIONS[race->motion].title,
                        race->is_piloted ? "The autopilot's keys go to all four"
                                         : "Your keys go to all four");
    /* Someone who is flying needs the room more than the caption. */
    double bottom = race->is_piloted ? CHROME_BOTTOM : VIEW_HEIGHT - 13;
    panes_draw(race, ui, (Box){{CHROME_LEFT, CHROME_TOP}, {CHROME_RIGHT, bottom}},
               (PaneStyle){lab->target, CODE_ROOM, lab->is_close_up, shell->display.shows_xray});
    if (race->is_piloted) chrome_draw_caption(ui, MOTIONS[race->motion].caption);
    LabKeys keys = list_keys(self, shell);
    chrome_draw_foot(shell, &keys, lab->clock.is_paused);
}

const Lab RACE_LAB = {
    .name = "race",
    .title = "Race",
    .about = "The real game at 5, 30, 60 and 240 fps, side by side and all given the same keys. Do they stay "
             "the same game?",
    .page_count = 2,
    .size = sizeof(RaceLab),
    .open = open_lab,
    .close = close_lab,
    .release_textures = release_textures,
    .handle = handle,
    .keys = list_keys,
    .frame = frame,
    .draw = draw,
};
