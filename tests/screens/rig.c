#include "screens/rig.h"

#include "platform/counter.h"
#include "screens/frame.h"

static void write_campaign(Scratch *scratch) {
    scratch_write(
        scratch, "game/levels/mod.ini",
        "[mod]\nlevel = one\nlevel = pong\nlevel = three\nending = First line\nending = Second line\n"
        "ending_picture = ui/ending\n");
    scratch_write(scratch, "game/levels/one.level",
                  "[level]\nname = One\nabout = Sky\nbonus = 500\nmusic = none\n" OPEN_SKY);
    scratch_write(scratch, "game/levels/pong.level", "[level]\nname = The Gate\nmode = pong\nmusic = none\n");
    scratch_write(scratch, "game/levels/three.level",
                  "[level]\nname = Three\nmusic = none\n[map]\n.\n.\n.....S..............C\n"
                  "[map]\n"
                  "................................................................................\n");
    scratch_write(scratch, "game/levels/labs/caverns.level", OPEN_SKY);
    scratch_run(scratch, "ln -s '%s/assets' game/ && ln -s '%s'/levels/*.actors game/levels/", PROJECT_FOLDER,
                PROJECT_FOLDER);
}

static void start(Rig *rig) {
    Director *director = memset(&rig->director, 0, sizeof rig->director);
    rig->shell = &director->shell;
    rig->play = &director->play;
    assert_true(shell_open(rig->shell, scratch_path(&rig->scratch, "game"),
                           &(Diagnostics){.arena = &rig->scratch.arena}));
    director->shell.clock = clock_of_variable(&director->last_frame, counter_frequency());
    director->options.run.world.seed = 1;
    assert_true(director_show_title(director));
}

int rig_set_up(void **state) {
    Rig *rig = *state = calloc(1, sizeof *rig);
    rig->scratch = scratch_open();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("XDG_DATA_HOME", rig->scratch.folder, 1);
    /* The unseen window never has the focus, and a pad of the developer's own is to stay out of it. */
    SDL_setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", 1);
    SDL_setenv(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x1234/0x5678", 1);
    write_campaign(&rig->scratch);
    start(rig);
    return 0;
}

int rig_tear_down(void **state) {
    Rig *rig = *state;
    director_close(&rig->director);
    scratch_close(&rig->scratch);
    free(rig);
    return 0;
}

void rig_restart(Rig *rig) {
    director_close(&rig->director);
    start(rig);
}

void pass(Rig *rig, double seconds) {
    for (long frame = lround(seconds * 50); frame > 0; frame--)
        frame_advance(&rig->director, rig->director.last_frame + counter_frequency() / 50);
    director_draw(&rig->director);
}

void send_event(Rig *rig, SDL_Event event) {
    director_handle(&rig->director, &event, rig->director.last_frame);
}

void set_key(Rig *rig, SDL_Scancode key, bool down) {
    send_event(
        rig,
        (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}});
}

void tap_with(Rig *rig, SDL_Keysym key) {
    send_event(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    set_key(rig, key.scancode, false);
    pass(rig, 0.02);
}

void tap(Rig *rig, SDL_Scancode key) {
    tap_with(rig, (SDL_Keysym){.scancode = key});
}

void type(Rig *rig, const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    snprintf(event.text.text, sizeof event.text.text, "%s", text);
    send_event(rig, event);
}

void drop(Rig *rig, const char *path) {
    /* As with SDL's own, whoever handles the event frees the name. */
    SDL_Event event = {.drop.type = SDL_DROPFILE};
    SDL_asprintf(&event.drop.file, "%s", path);
    send_event(rig, event);
}

void lose_focus(Rig *rig) {
    send_event(rig, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

/* The window opens at twice the playfield's size. */
void move_mouse(Rig *rig, Vec2 at) {
    send_event(
        rig, (SDL_Event){
                 .motion = {.type = SDL_MOUSEMOTION, .x = (int)(2 * at.x), .y = (int)(2 * at.y), .yrel = 1}});
}

void set_mouse_button(Rig *rig, Vec2 at, Uint8 button, bool down) {
    send_event(rig, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                           .button = button,
                                           .x = (int)(2 * at.x),
                                           .y = (int)(2 * at.y)}});
}

void click(Rig *rig, Vec2 at, Uint8 button) {
    set_mouse_button(rig, at, button, true);
    set_mouse_button(rig, at, button, false);
    pass(rig, 0.02);
}

const Menu *menu_in_front(const Rig *rig) {
    const Director *director = &rig->director;
    const OptionsSheet *options = &director->options_sheet;
    if (rig->shell->cover == COVER_OPTIONS)
        return options->shows_controls ? &options->controls.menu : &options->menu;
    const Editor *editor = &director->editor;
    if (director->screen == SCREEN_EDITOR)
        return editor->prompt.is_open           ? &editor->prompt.menu
               : editor->sharing.prompt.is_open ? &editor->sharing.prompt.menu
               : editor->palette.is_open        ? &editor->palette.menu
                                                : &editor->panel.menu;
    if (director->screen == SCREEN_TITLE && director->title.replays.prompt.is_open)
        return &director->title.replays.prompt.menu;
    return director->screen == SCREEN_PLAY ? &director->play.menu : &director->title.menu;
}

const MenuItem *find_item(const Rig *rig, const char *label) {
    const Menu *menu = menu_in_front(rig);
    for (int i = 0; i < menu->count; i++)
        if (strcmp(menu->items[i].label, label) == 0) return &menu->items[i];
    return NULL;
}

void pick(Rig *rig, const char *label) {
    const MenuItem *item = find_item(rig, label);
    if (item)
        click(rig, vec2_lerp(item->box.min, item->box.max, 0.8), SDL_BUTTON_LEFT);
    else
        fail_msg("there is no '%s' in this menu", label);
}

void open_page(Rig *rig, const char *label) {
    bool is_record = strcmp(label, "Scores") == 0 || strcmp(label, "Replays") == 0;
    if (!find_item(rig, label)) pick(rig, is_record ? "Records" : "Arcade");
    pick(rig, label);
}

void go_home(Rig *rig) {
    for (int i = 0; i < 4 && find_item(rig, "← Back"); i++)
        pick(rig, "← Back");
    assert_non_null(find_item(rig, "Arcade"));
}

void end_level(Rig *rig, Outcome outcome, int64_t score) {
    pass(rig, 0.1);
    world_of(rig)->outcome = outcome;
    world_of(rig)->tally.score = score;
    pass(rig, 4);
    assert_int_equal(rig->play->phase, PLAY_RESULTS);
}

World *world_of(const Rig *rig) {
    return director_run(&rig->director)->world;
}

const Level *level_of(const Rig *rig) {
    return director_run(&rig->director)->level;
}

void expect_replay_to_hold(Rig *rig) {
    play_save_replay(rig->play, rig->shell);
    assert_int_equal(scratch_run(&rig->scratch, "$GAME replay deltawing/last.replay --verify").status, 0);
}

const char *saved(Rig *rig, const char *name) {
    return scratch_read(&rig->scratch, path_join(&rig->scratch.arena, rig->shell->profile.folder, name));
}

void watch_last_run(Rig *rig) {
    open_page(rig, "Replays");
    pick(rig, "Last run");
    pick(rig, "Watch");
    title_turn_to(&rig->director.title, rig->shell, PAGE_HOME);
}
