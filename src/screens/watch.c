#include "screens/watch.h"

#include "screens/input/keys.h"
#include "screens/menus/sheet.h"
#include "view/soundtrack.h"

static const double SPEEDS[] = {1.0 / 16, 1.0 / 4, 1.0 / 2, 1, 2, 4, 8};

/* The controls cover the bottom of the view, so they go away while the replay is simply being watched. */
#define CONTROLS_SECONDS 3.0

/* How long a stage's end is shown before the next begins. */
#define BETWEEN_STAGES_SECONDS 1.5

enum {
    USUAL_SPEED = 3,
    SEEK_SECONDS = 5,
    BAR_LEFT = 76,
    BAR_WIDTH = 352,
    BAR_Y = VIEW_HEIGHT - 21,
    STRIP_TOP = BAR_Y - 11,
    BUTTON_HEIGHT = 15,
    BUTTON_TOP = STRIP_TOP - BUTTON_HEIGHT - 2
};

/* For a mouse or a finger. Each stands for a key. */
static const struct {
    SDL_Scancode key;
    int left, width;
    const char *label;
} BUTTONS[] = {{SDL_SCANCODE_PAGEUP, 4, 20, "←"},
               {SDL_SCANCODE_PAGEDOWN, 122, 20, "→"},
               {SDL_SCANCODE_R, VIEW_WIDTH - 70, 66, "Race it"}};

static int stage_count(const Watch *watch) {
    return watch->replay.series.summary.stage_count;
}

static bool has_button(const Watch *watch, int button) {
    return BUTTONS[button].key == SDL_SCANCODE_R || stage_count(watch) > 1;
}

static Box button_box(int button) {
    return box_at(BUTTONS[button].left, BUTTON_TOP, BUTTONS[button].width, BUTTON_HEIGHT);
}

static double length_of(const Watch *watch) {
    const Recording *recording = &watch->stage.run.recording;
    return recording_seconds(recording, recording->steps);
}

static void seek(Watch *watch, double seconds) {
    watch->seconds = scalar_clamp(seconds, 0, length_of(watch));
    watch->stage.seconds_since_end = 0;
    watch->stage.scene.effects = (Effects){0};
    watch->is_behind = true;
}

/* It is played through once at the start, which finds any difference and leaves snapshots to seek by. */
static bool load_stage(Stage *stage, int *differs_at, const Replay *replay, int index,
                       Diagnostics *diagnostics) {
    *stage = (Stage){.use = STAGE_REPLAY};
    uint64_t last_hash;
    stage->content = replay_open_stage(&stage->run, &last_hash, replay, index, diagnostics);
    if (!stage->content) return false;
    scene_open(&stage->scene, stage->run.level);
    *differs_at = replay_verify(&stage->run, last_hash);
    run_show_recorded(&stage->run, 0, false, NO_DEADLINE);
    return true;
}

bool watch_load(Watch *watch, const char *path, const char *game_folder, Diagnostics *diagnostics) {
    *watch = (Watch){.speed = USUAL_SPEED};
    if (replay_read(&watch->replay, path, game_folder, diagnostics) &&
        load_stage(&watch->stage, &watch->differs_at, &watch->replay, 0, diagnostics))
        return true;
    replay_free(&watch->replay);
    return false;
}

void watch_close(Watch *watch, Speaker *speaker) {
    if (watch->stage.content && speaker) speaker_forget_sounds(speaker);
    stage_close(&watch->stage);
    replay_free(&watch->replay);
}

/* To the nearest stage that way which loads, so a damaged one does not hide those beyond it. */
static void turn_stage(Watch *watch, Shell *shell, int way) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Stage *stage = ARENA_NEW(&arena, Stage, 1);
    int index = watch->index + way;
    while (index >= 0 && index < stage_count(watch) &&
           !load_stage(stage, &watch->differs_at, &watch->replay, index, &diagnostics))
        index += way;
    if (stage->content) {
        speaker_forget_sounds(shell->speaker);
        stage_close(&watch->stage);
        watch->stage = *stage;
        watch->index = index;
        watch->idle_seconds = 0;
        run_restart_clock(&watch->stage.run, shell->clock.frequency, clock_now(shell->clock));
    }
    if (stage->content || way < 0) seek(watch, 0);
    if (diagnostics.count > 0) shell_announce(shell, "%.190s", diagnostics.items[0].cause);
    watch->is_paused |= diagnostics.count > 0 && !stage->content;
    arena_free(&arena);
}

static void advance(Watch *watch, const Shell *shell, double seconds) {
    Stage *stage = &watch->stage;
    double over = watch->seconds + seconds - length_of(watch);
    watch->seconds_over = over > 0 ? watch->seconds_over + over : 0;
    if (over > 0 && !stage_is_running(stage)) stage->seconds_since_end += over;
    watch->seconds = scalar_min(watch->seconds + seconds, length_of(watch));
    watch->is_behind = !run_show_recorded(&stage->run, watch->seconds, true, stage_deadline(shell->clock));
    scene_observe(&stage->scene, &stage->run.events);
    soundtrack_play(shell->speaker, stage->run.level, stage->run.world, &stage->run.events);
}

static void step_by(Watch *watch, const Shell *shell, int steps) {
    const Run *run = &watch->stage.run;
    double seconds = recording_seconds(
        &run->recording,
        int_clamp(recording_step_at(&run->recording, watch->seconds) + steps, 0, run->recording.steps));
    watch->is_paused = true;
    if (steps > 0 && !watch->is_behind)
        advance(watch, shell, seconds - watch->seconds);
    else
        seek(watch, seconds);
}

static bool has_next_stage(const Watch *watch) {
    return watch->index + 1 < stage_count(watch);
}

static bool is_over(const Watch *watch) {
    return watch->seconds >= length_of(watch) && !has_next_stage(watch);
}

/* At the end, it starts again. */
static void toggle_pause(Watch *watch) {
    watch->is_paused = !watch->is_paused && !is_over(watch);
    if (is_over(watch)) seek(watch, 0);
}

static void change_speed(Watch *watch, int notches) {
    watch->speed = int_clamp(watch->speed + notches, 0, COUNT_OF(SPEEDS) - 1);
}

static void handle_mouse(Watch *watch, const Window *window, const SDL_Event *event) {
    if (event->type == SDL_MOUSEWHEEL) change_speed(watch, event->wheel.y);
    if (event->type == SDL_MOUSEBUTTONUP) watch->is_dragging = false;
    bool is_press = event->type == SDL_MOUSEBUTTONDOWN;
    if (!is_press && !(event->type == SDL_MOUSEMOTION && watch->is_dragging)) return;
    Vec2 at = window_mouse_point(window, event);
    if (is_press) watch->is_dragging = box_contains(box_grown(box_at(BAR_LEFT, BAR_Y, BAR_WIDTH, 3), 6), at);
    if (watch->is_dragging)
        seek(watch, length_of(watch) * (at.x - BAR_LEFT) / BAR_WIDTH);
    else
        toggle_pause(watch);
}

static bool is_held(const Watch *watch, Cover cover) {
    return watch->is_paused || watch->is_dragging || cover != COVER_NONE;
}

static bool is_playing(const Watch *watch, Cover cover) {
    return !is_held(watch, cover) && watch->seconds < length_of(watch);
}

static bool shows_controls(const Watch *watch, Cover cover) {
    return is_held(watch, cover) || is_over(watch) || watch->idle_seconds < CONTROLS_SECONDS;
}

static SDL_Scancode key_of(const Watch *watch, const Shell *shell, const SDL_Event *event) {
    if (event->type != SDL_MOUSEBUTTONDOWN || !shows_controls(watch, shell->cover))
        return keys_pressed(event);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        if (has_button(watch, i) && box_contains(button_box(i), window_mouse_point(&shell->window, event)))
            return BUTTONS[i].key;
    return SDL_SCANCODE_UNKNOWN;
}

WatchRequest watch_handle(Watch *watch, Shell *shell, const SDL_Event *event) {
    SDL_Scancode key = key_of(watch, shell, event);
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN ||
        event->type == SDL_MOUSEWHEEL)
        watch->idle_seconds = 0;
    if (key == SDL_SCANCODE_UNKNOWN) handle_mouse(watch, &shell->window, event);
    if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN)
        turn_stage(watch, shell, key == SDL_SCANCODE_PAGEUP ? -1 : 1);
    if (keys_pressed(event) == SDL_SCANCODE_SPACE || keys_pressed(event) == SDL_SCANCODE_RETURN)
        toggle_pause(watch);
    switch (keys_pressed_or_repeated(event)) {
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_BACKSPACE: seek(watch, watch->seconds - SEEK_SECONDS); break;
    case SDL_SCANCODE_RIGHT: seek(watch, watch->seconds + SEEK_SECONDS); break;
    case SDL_SCANCODE_HOME: seek(watch, 0); break;
    case SDL_SCANCODE_END: seek(watch, length_of(watch)); break;
    case SDL_SCANCODE_UP: change_speed(watch, 1); break;
    case SDL_SCANCODE_DOWN: change_speed(watch, -1); break;
    case SDL_SCANCODE_PERIOD: step_by(watch, shell, 1); break;
    case SDL_SCANCODE_COMMA: step_by(watch, shell, -1); break;
    default: break;
    }
    /* Delete is what a pad's X becomes. */
    return key == SDL_SCANCODE_R || key == SDL_SCANCODE_DELETE ? WATCH_WANTS_RACE : WATCH_GOES_ON;
}

/* A replay that is too much for the machine gets no further ahead until its steps have caught up. */
void watch_frame(Watch *watch, Shell *shell, Ticks now) {
    Run *run = &watch->stage.run;
    if (watch->is_behind)
        watch->is_behind = !run_show_recorded(run, watch->seconds, false, stage_deadline(shell->clock));
    if (watch->is_behind) shell_announce_overload(shell);
    if (watch->is_behind || is_held(watch, shell->cover)) {
        run_skip(run, now);
        return;
    }
    FrameSample frame = {.real_seconds = run_seconds(run, run_pass_frame(run, now))};
    watch->idle_seconds += frame.real_seconds;
    double seconds_before = watch->seconds;
    int64_t steps_before = run->steps;
    advance(watch, shell, scalar_min(frame.real_seconds, 1.0 / SLOWEST_FPS) * SPEEDS[watch->speed]);
    frame.game_seconds = watch->seconds - seconds_before;
    frame.steps = (int)(run->steps - steps_before);
    if (watch->seconds < length_of(watch)) meter_add_frame(&shell->display.game_meter, frame);
    if (watch->seconds_over > BETWEEN_STAGES_SECONDS && has_next_stage(watch)) turn_stage(watch, shell, 1);
}

static void draw_bar(const Watch *watch, const Ui *ui) {
    double length = length_of(watch);
    double done = length > 0 ? floor(BAR_WIDTH * watch->seconds / length) : BAR_WIDTH;
    canvas_fill(&ui->canvas, box_at(0, STRIP_TOP, VIEW_WIDTH, VIEW_HEIGHT - STRIP_TOP), COLOUR_INK);
    canvas_fill(&ui->canvas, box_at(BAR_LEFT, BAR_Y, BAR_WIDTH, 3), COLOUR_SLATE);
    canvas_fill(&ui->canvas, box_at(BAR_LEFT, BAR_Y, done, 3), COLOUR_TEAL);
    canvas_fill(&ui->canvas, box_at(BAR_LEFT + done - 1, BAR_Y - 2, 3, 7), COLOUR_WHITE);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_RIGHT}, vec2(BAR_LEFT - 6, BAR_Y - 2), "%s / %s",
            figure_of_time(watch->seconds, false).text, figure_of_time(length, false).text);
    double speed = SPEEDS[watch->speed];
    ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_LEFT}, vec2(BAR_LEFT + BAR_WIDTH + 8, BAR_Y - 2),
            "× %s%.0f", speed < 1 ? "1/" : "", speed < 1 ? 1 / speed : speed);
}

static void draw_keys(const Watch *watch, const Shell *shell) {
    const char *toggle = is_over(watch) ? "again" : watch->is_paused ? "play" : "pause";
    char keys[256];
    if (shell->devices.last_used == DEVICE_PAD)
        snprintf(keys, sizeof keys, "Replay   [A] %s   [←][→] seek   [↑][↓] speed   %s[X] race   [B] leave",
                 toggle, stage_count(watch) > 1 ? "[LB][RB] stage   " : "");
    else if (shell->devices.last_used == DEVICE_TOUCH)
        snprintf(keys, sizeof keys, "Replay   [Tap] %s   [Drag] along the bar to seek", toggle);
    else
        snprintf(keys, sizeof keys,
                 "Replay   [Space] %s   [←][→] seek   [↑][↓] speed   [%s][%s] step   [%s] X-ray   "
                 "[1] to [0] cap   [Esc] leave",
                 toggle, keys_label(SDL_SCANCODE_COMMA).text, keys_label(SDL_SCANCODE_PERIOD).text,
                 keys_label(SDL_SCANCODE_H).text);
    ui_key_line(&shell->ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_CENTRE},
                vec2(VIEW_WIDTH / 2.0, VIEW_HEIGHT - 9), keys);
}

static void draw_buttons(const Watch *watch, const Shell *shell) {
    const Ui *ui = &shell->ui;
    bool has_keys = shell->devices.last_used != DEVICE_PAD && shell->devices.last_used != DEVICE_TOUCH;
    Style style = {FONT_TEXT, COLOUR_WHITE, ALIGN_CENTRE};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (!has_button(watch, i)) continue;
        Box box = button_box(i);
        char label[48];
        if (has_keys && BUTTONS[i].key == SDL_SCANCODE_R)
            snprintf(label, sizeof label, "[%s] %s", keys_label(SDL_SCANCODE_R).text, BUTTONS[i].label);
        else
            snprintf(label, sizeof label, "%s", BUTTONS[i].label);
        ui_frame(ui, UI_BUTTON, box, 1);
        ui_key_line(ui, style, vec2((box.min.x + box.max.x) / 2, BUTTON_TOP + 4), label);
    }
    if (stage_count(watch) == 1) return;
    int first = watch->replay.series.summary.first_stage;
    Box well = {{button_box(0).max.x + 1, BUTTON_TOP}, {button_box(1).min.x - 1, BUTTON_TOP + BUTTON_HEIGHT}};
    ui_frame(ui, UI_WELL, well, 1);
    ui_text(ui, style, vec2((well.min.x + well.max.x) / 2, BUTTON_TOP + 4), "Stage %d of %d",
            first + watch->index + 1, first + stage_count(watch));
    if (has_keys)
        ui_key_line(ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_LEFT},
                    vec2(button_box(1).max.x + 5, BUTTON_TOP + 5), "[PgUp][PgDn]");
}

void watch_draw(const Watch *watch, const Shell *shell) {
    const Ui *ui = &shell->ui;
    display_draw_play(&shell->display, ui, &watch->stage, is_playing(watch, shell->cover));
    if (shows_controls(watch, shell->cover)) {
        draw_buttons(watch, shell);
        draw_bar(watch, ui);
        draw_keys(watch, shell);
    } else {
        ui_text(ui, (Style){FONT_SMALL, COLOUR_YELLOW, ALIGN_LEFT}, vec2(4, 4), "Replay");
    }
    if (watch->differs_at != NONE)
        ui_text(ui, (Style){FONT_TEXT, COLOUR_PINK, ALIGN_CENTRE}, vec2(VIEW_WIDTH / 2.0, BUTTON_TOP - 12),
                "By step %d this no longer plays as it was recorded", watch->differs_at);
}
