#include "screens/play.h"

#include "game/where.h"
#include "platform/counter.h"
#include "screens/keeper.h"
#include "screens/keys.h"
#include "screens/play_menu.h"
#include "screens/problems.h"

#define FADE_SECONDS 0.35
#define NAME_SECONDS 2.4
#define WARNING_SECONDS 8.0

static bool is_editing(const Play *play) {
    return play->options.run.world.editing;
}

static void begin_level(Play *play, Shell *shell, Content *content, Where where) {
    RunOptions options = play->options.run;
    options.motion = shell->motion;
    stage_open(&play->stage, content, options, play->options.autopilot, where, counter_now());
    if (is_editing(play)) editor_attach(&play->editor, &play->stage);
    play->playing_index = play->playlist.index;
    play->levels_played++;
    play->is_kept = false;
    play->level_start = where;
    play->opened_at = shell->time;
    play->menu = (Menu){0};
    play->time_keys = (TimeKeys){0};
    play->is_paused = false;
}

void play_open(Play *play, Shell *shell, PlayOptions options, Playlist playlist, Content *content,
               Where where) {
    *play = (Play){.options = options, .playlist = playlist, .reloaded_at = -WARNING_SECONDS};
    if (is_editing(play)) play->reloaded_at = shell->time;
    begin_level(play, shell, content, where);
    script_feed(&options.script, &play->stage.run.input);
}

void play_keep_run(Play *play, Shell *shell) {
    if (!play->is_kept)
        play->failed_to_record |=
            !keeper_save(&play->stage, shell, play->options.record_path, play->levels_played);
    play->is_kept = true;
}

void play_close(Play *play, Shell *shell) {
    play_keep_run(play, shell);
    speaker_forget_sounds(shell->speaker);
    stage_close(&play->stage);
    playlist_close(&play->playlist);
}

void play_restart(Play *play, Shell *shell, bool from_checkpoint) {
    play_keep_run(play, shell);
    const Run *run = &play->stage.run;
    Where where = from_checkpoint ? where_retrying(run->level, run->world) : play->level_start;
    where.tally.time = run->world->tally.time;
    stage_jump(&play->stage, play->stage.content, where);
    play->opened_at = shell->time;
    play->menu = (Menu){0};
    play->time_keys = (TimeKeys){0};
    play->is_paused = false;
}

bool play_has_next_level(const Play *play) {
    return play->playing_index + 1 < play->playlist.open->mod.level_count;
}

static void go_on_to(Play *play, Shell *shell, Content *content) {
    play_keep_run(play, shell);
    const Run *run = &play->stage.run;
    Where where = where_carrying(where_start(&content->level), &content->level, run->world, run->level);
    speaker_forget_sounds(shell->speaker);
    stage_close(&play->stage);
    begin_level(play, shell, content, where);
}

void play_next_level(Play *play, Shell *shell) {
    Content *content = playlist_load(&play->playlist, play->playing_index + 1);
    if (content) go_on_to(play, shell, content);
}

static void take_up_changes(Play *play, Shell *shell) {
    Stage *stage = &play->stage;
    if (!playlist_is_stale(&play->playlist, stage->content, shell->time)) return;
    Ticks before_loading = counter_now();
    Content *content = playlist_reload(&play->playlist);
    run_discount(&stage->run, counter_now() - before_loading);
    if (!content) return;

    const Level *level = &content->level;
    if (strcmp(level->file, stage->run.level->file) != 0) {
        go_on_to(play, shell, content);
    } else {
        Where where = stage_is_running(stage) ? where_resuming(level, stage->run.world, stage->run.level)
                                              : where_start(level);
        where.tally.time = stage->run.world->tally.time;
        speaker_forget_sounds(shell->speaker);
        stage_jump(stage, content, where);
        play->playing_index = play->playlist.index;
        play->level_start = where_start(level);
    }
    play->reloaded_at = shell->time;
    shell_announce(shell, "Reloaded");
}

bool play_is_held(const Play *play, const Shell *shell) {
    return play->is_paused || shell->shows_help ||
           (play->time_keys.is_frozen && !play->time_keys.is_rewinding);
}

/* Releases always get through, or a key let go during a pause would stay held after it. */
static void queue_control(Play *play, const Shell *shell, const SDL_Event *event, Ticks now) {
    InputEvent input;
    if ((event->type != SDL_KEYDOWN && event->type != SDL_KEYUP) || !keys_control(&event->key, &input))
        return;
    if (input.down && (play_menu_is_up(play) || shell->shows_help)) return;
    input.time = now - play->stage.run.began;
    input_queue_add(&play->stage.run.input, input);
}

static bool should_pause(const Play *play, const SDL_Event *event) {
    bool lost_focus = event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    bool plays_itself = play->options.autopilot || play->options.script.event_count > 0;
    return keys_pressed(event) == SDL_SCANCODE_ESCAPE || (lost_focus && !is_editing(play) && !plays_itself);
}

void play_handle(Play *play, Shell *shell, const SDL_Event *event, Ticks now) {
    queue_control(play, shell, event, now);
    bool is_covered = shell->shows_help || play->is_paused;
    if ((!is_covered || event->type == SDL_KEYUP) &&
        time_keys_handle(&play->time_keys, &play->stage, shell, event, now))
        return;
    if (shell->shows_help) return;
    if (play_menu_is_up(play)) {
        play_menu_handle(play, shell, event);
    } else if (should_pause(play, event) && stage_is_running(&play->stage) && !play->time_keys.is_frozen) {
        play->is_paused = true;
        play->menu = (Menu){0};
    } else if (is_editing(play)) {
        editor_handle(&play->editor, &play->stage, shell, event);
    }
}

void play_frame(Play *play, Shell *shell, Ticks now) {
    Stage *stage = &play->stage;
    take_up_changes(play, shell);
    int64_t steps_before = stage->run.steps;
    run_set_motion(&stage->run, shell->motion);
    if (play->is_paused || shell->shows_help)
        run_skip(&stage->run, now);
    else
        time_keys_frame(&play->time_keys, stage, shell, now);
    if (stage->run.steps != steps_before || play->time_keys.is_frozen) play->is_kept = false;
    if (!stage_is_running(stage)) play_keep_run(play, shell);
}

static void draw_opening(const Play *play, const Shell *shell) {
    const Ui *ui = &shell->ui;
    double age = shell->time - play->opened_at;
    canvas_fill(&ui->canvas, box_at(0, 0, VIEW_WIDTH, VIEW_HEIGHT),
                colour_faded(COLOUR_INK, 1 - age / FADE_SECONDS));
    double opacity = scalar_min((NAME_SECONDS - age) / FADE_SECONDS, 1);
    if (opacity <= 0 || shell->display.shows_panel || play_menu_is_up(play)) return;
    const char *name = play->stage.run.level->name;
    double half =
        floor((ui_text_width(ui, FONT_HEADING, name) / 2.0 + 14) * scalar_min(age / FADE_SECONDS, 1));
    ui_text(ui, (Style){FONT_HEADING, colour_faded(COLOUR_WHITE, opacity), ALIGN_CENTRE},
            vec2(VIEW_WIDTH / 2.0, 62), "%s", name);
    canvas_fill(&ui->canvas, box_at(VIEW_WIDTH / 2.0 - half, 77, 2 * half, 1),
                colour_faded(COLOUR_CYAN, opacity));
}

void play_draw(const Play *play, const Shell *shell) {
    const Ui *ui = &shell->ui;
    const Stage *stage = &play->stage;
    display_draw_play(&shell->display, ui, stage,
                      stage_is_running(stage) && !play_is_held(play, shell) && !play->time_keys.is_rewinding);
    if (!is_editing(play))
        draw_opening(play, shell);
    else if (!shell->display.shows_panel && *stage->run.level->file)
        editor_draw(&play->editor, stage, ui);
    time_keys_draw(&play->time_keys, stage, ui);
    if (play_menu_is_up(play) && !shell->shows_help) play_menu_draw(play, shell);

    const Diagnostics *problems = playlist_problems(&play->playlist);
    if (problems)
        problems_draw(ui, problems, "Play goes on without this save. Mend the file and save it again.");
    else if (shell->time - play->reloaded_at < WARNING_SECONDS)
        problems_draw(ui, &stage->content->diagnostics, "The level has loaded all the same.");
}
