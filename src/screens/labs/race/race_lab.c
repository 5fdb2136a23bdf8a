#include "screens/labs/race/race_lab.h"

#include "screens/input/keys.h"
#include "screens/labs/common/chrome.h"
#include "screens/labs/common/lab_level.h"
#include "screens/labs/race/panes.h"

static const struct {
    const char *title, *caption;
} MOTIONS[] = {
    [MOTION_FIXED] =
        {"Race: fixed step",
         "All four take the same steps of 1/120 s, however many frames they draw. At the same step "
         "their hashes match: it is one game, bit for bit."},
    [MOTION_DELTA] =
        {"Race: time based",
         "Each takes one step a frame, as long as the frame was. The speed holds, but presses and "
         "hits land at different moments, so the games slowly part, the coarsest first."},
    [MOTION_FRAME] = {"Race: per frame",
                      "Each takes one step of 1/60 s a frame, whatever the clock says. The speed follows the "
                      "frame rate, so the four games fly apart."},
};

typedef struct {
    LabLevel lab_level;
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
static bool steer(RaceLab *lab, const Bindings *bindings, const SDL_Event *event, double time) {
    Race *race = &lab->race;
    InputEvent input;
    bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    if (!is_key || !keys_control(bindings, &event->key, &input)) return false;
    if (race->is_piloted && input.down && input.control != CONTROL_SLOW) swap_pilot(lab);
    if (!race->is_piloted) race_press(race, input, time);
    return true;
}

typedef struct {
    SDL_Scancode motion, pilot, view, restart;
} OwnKeys;

/* A letter that the player flies with is the ship's, as in play. Its job here goes to a function key. */
static OwnKeys own_keys(const Shell *shell) {
    SDL_Scancode keys[] = {SDL_SCANCODE_M, SDL_SCANCODE_P, SDL_SCANCODE_V, SDL_SCANCODE_R};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys_is_bound(&shell->profile.settings.bindings, keys[i]))
            keys[i] = (SDL_Scancode)(SDL_SCANCODE_F2 + i);
    return (OwnKeys){keys[0], keys[1], keys[2], keys[3]};
}

static LabKeys list_keys(const void *self, const Shell *shell) {
    const RaceLab *lab = self;
    LabKeys keys = {0};
    OwnKeys own = own_keys(shell);
    lab_keys_add(&keys, own.motion, LAB_BUTTON(A), "motion");
    lab_keys_add(&keys, own.pilot, LAB_BUTTON(RIGHTSHOULDER),
                 lab->race.is_piloted ? "take over" : "autopilot");
    lab_keys_remark(&keys, "[←][↑][↓][→] fly");
    int fire = bindings_first(&shell->profile.settings.bindings, DEVICE_KEYS, ACTION_FIRE);
    if (fire != UNBOUND) lab_keys_add(&keys, (SDL_Scancode)fire, PAD_RIGHT_TRIGGER, "fire");
    lab_keys_add(&keys, own.view, LAB_BUTTON(Y), lab->is_close_up ? "wide view" : "close up");
    lab_keys_add(&keys, SDL_SCANCODE_H, LAB_BUTTON(LEFTSHOULDER), "X-ray");
    lab_keys_add(&keys, own.restart, LAB_BUTTON(X), "restart");
    return keys;
}

static bool handle(void *self, Shell *shell, const SDL_Event *event, double time) {
    RaceLab *lab = self;
    Race *race = &lab->race;
    OwnKeys own = own_keys(shell);
    SDL_Scancode key = keys_pressed(event);
    if (key == own.motion)
        race_restart(race, keys_next_motion(race->motion));
    else if (key == own.restart)
        race_restart(race, race->motion);
    else if (key == own.pilot)
        swap_pilot(lab);
    else if (key == own.view)
        lab->is_close_up = !lab->is_close_up;
    else if (key == SDL_SCANCODE_H)
        shell->display.shows_xray = !shell->display.shows_xray;
    else
        return steer(lab, &shell->profile.settings.bindings, event, time);
    shell_sound(shell, MENU_SOUND_SETTING);
    return true;
}

static void frame(void *self, Shell *shell, double time) {
    (void)shell;
    race_frame(&((RaceLab *)self)->race, time);
}

static void draw(const void *self, const Shell *shell) {
    const RaceLab *lab = self;
    const Race *race = &lab->race;
    const Ui *ui = &shell->ui;
    char aside[96];
    snprintf(aside, sizeof aside, "Motion: %s.  Same keys for all four, from %s", motion_name(race->motion),
             race->is_piloted ? "the autopilot" : "you");
    chrome_draw_heading(ui, MOTIONS[race->motion].title, aside);
    panes_draw(race, ui, (Box){{CHROME_LEFT, CHROME_TOP}, {CHROME_RIGHT, CHROME_BOTTOM}},
               (PaneStyle){lab->target, lab->is_close_up, shell->display.shows_xray});
    chrome_draw_caption(ui, MOTIONS[race->motion].caption);
    LabKeys keys = list_keys(self, shell);
    chrome_draw_foot(shell, &keys);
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
