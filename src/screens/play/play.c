#include "screens/play/play.h"

#include "game/start.h"
#include "screens/input/rumble.h"
#include "screens/play/choosing.h"
#include "screens/play/play_menu.h"
#include "screens/play/practice.h"
#include "screens/play/replay_keeper.h"
#include "screens/play/saved_game.h"
#include "screens/play/series.h"
#include "view/soundtrack.h"

/* Long enough to see the level end, and for a finger that is still tapping fire to stop. */
#define RESULT_DELAY_SECONDS 1.3

bool play_is_editing(const Play *play) {
    return play->options.run.world.editing;
}

bool play_is_automatic(const Play *play) {
    const Script *script = &play->options.script;
    return play->options.piloting.is_on || script->event_count > 0 || script->change_count > 0;
}

static void begin_try(Play *play, double time, StartState start) {
    scorekeeper_begin_level(&play->scorekeeper, start.tally.score);
    play->opened_at = time;
    play->time_keys = (TimeKeys){0};
    play->phase = PLAY_FLYING;
    play->is_scored = false;
}

static void begin_level(Play *play, Shell *shell, Content *content, StartState start) {
    RunOptions options = play->options.run;
    options.motion = shell->motion;
    options.frequency = shell->clock.frequency;
    stage_open(&play->stage, content, options, play->options.piloting, start, clock_now(shell->clock));
    play->playing_index = play->playlist.index;
    play->levels_played++;
    play->reach = (Reach){0};
    play->is_replay_saved = play->was_flying = play->has_saved_win = false;
    play->level_start = start;
    play->starting_game_time = start.tally.time;
    begin_try(play, shell->time, start);
}

void play_open(Play *play, Shell *shell, PlayOptions options, Scorekeeper keeper, Playlist playlist,
               Content *content, StartState start) {
    *play = (Play){.options = options, .playlist = playlist, .scorekeeper = keeper, .reloaded_at = -INFINITY};
    if (options.draws_seed) play->options.run.world.seed = (uint64_t)clock_now(shell->clock);
    if (play_is_series(play)) play->options.run.world.seed = playlist.seed;
    if (play_is_editing(play) || play_is_automatic(play)) play->scorekeeper.purpose = PURPOSE_TRIAL;
    if (play_is_editing(play)) play->reloaded_at = shell->time;
    ghost_open(&play->ghost, options.ghost_path, shell);
    begin_level(play, shell, content, start);
    play->input_use = input_use_at_start(&shell->devices, play->stage.run.world->player_count);
    run_follow_script(&play->stage.run, &options.script);
}

void play_save_replay(Play *play, Shell *shell) {
    if (!play->is_replay_saved)
        play->failed_to_record |=
            !replay_keeper_save(&play->stage, shell, play->options.record_path, play->levels_played);
    play->is_replay_saved = true;
    scorekeeper_note_reach(&play->scorekeeper, &shell->profile, play->reach, &play->playlist.open->mod,
                           play->playing_index);
    play->saved_steps = play->stage.run.steps;
}

void play_close(Play *play, Shell *shell) {
    play_save_replay(play, shell);
    profile_add_score(&shell->profile, play->scorekeeper.team, &play->scorekeeper.best);
    speaker_forget_sounds(shell->speaker);
    finale_close(&play->finale);
    ghost_close(&play->ghost);
    stage_close(&play->stage);
    playlist_close(&play->playlist);
}

static void try_again(Play *play, Shell *shell, StartState start) {
    play_save_replay(play, shell);
    start.tally.time = play->stage.run.world->tally.time;
    stage_jump(&play->stage, play->stage.content, start);
    begin_try(play, shell->time, start);
}

static StartState with_fresh_ships(const Play *play, StartState start) {
    return start_with_usual_power(start, play->stage.run.level, play->playing_index,
                                  play->playlist.open->mod.level_count);
}

static void score_level(Play *play, Shell *shell) {
    const Run *run = &play->stage.run;
    play->is_scored = true;
    play_save_replay(play, shell);
    scorekeeper_end_level(&play->scorekeeper, &shell->profile, run, &play->playlist.open->mod,
                          play->playing_index);
    replay_keeper_end_level(&play->scorekeeper, &play->stage, shell, play->options.run.world.seed,
                            play->playing_index);
    if (play_is_series(play)) series_end_level(play, shell);
    /* What was carried in went down with the last ship. A lost match costs nothing. */
    if (run->world->outcome != OUTCOME_WON && level_has_lives(run->level) &&
        play->level_start.tally.score > 0)
        play->level_start = with_fresh_ships(play, start_at_beginning(run->level));
}

bool play_restart_is_continue(const Play *play) {
    const Run *run = &play->stage.run;
    return play->scorekeeper.purpose == PURPOSE_CAMPAIGN && stage_is_running(&play->stage) &&
           level_has_lives(run->level) && run->world->tally.hits > 0;
}

void play_restart(Play *play, Shell *shell) {
    if (play_restart_is_continue(play)) score_level(play, shell);
    play->starting_game_time = play->stage.run.world->tally.time;
    try_again(play, shell, play->level_start);
}

void play_continue(Play *play, Shell *shell) {
    const Run *run = &play->stage.run;
    StartState start = with_fresh_ships(play, start_for_retry(run->level, run->world));
    start.tally = run->world->tally; /* the hits stand, or the stage could end as flawless */
    start.tally.score = 0;
    memset(start.tally.account.earned, 0, sizeof start.tally.account.earned);
    try_again(play, shell, start);
}

bool play_is_one_level(const Play *play) {
    Purpose purpose = play->scorekeeper.purpose;
    return purpose == PURPOSE_MATCH || purpose == PURPOSE_DRILL || ghost_is_of_one_level(&play->ghost);
}

bool play_has_next_level(const Play *play) {
    return !play_is_one_level(play) && playlist_has_level(&play->playlist, play->playing_index + 1);
}

bool play_has_ending(const Play *play) {
    bool is_whole_game =
        play->scorekeeper.purpose == PURPOSE_CAMPAIGN || play->scorekeeper.purpose == PURPOSE_TRIAL;
    return is_whole_game && !ghost_is_of_one_level(&play->ghost) && !play_has_next_level(play) &&
           ending_exists(&play->playlist.open->mod.ending);
}

void play_show_ending(Play *play, double time) {
    finale_open(&play->finale, &play->playlist.open->mod.ending, time);
    play->phase = PLAY_ENDING;
}

static void go_on_to(Play *play, Shell *shell, Content *content) {
    play_save_replay(play, shell);
    const Run *run = &play->stage.run;
    StartState start = playlist_start_next(&play->playlist, &content->level, run->world, run->level);
    speaker_forget_sounds(shell->speaker);
    stage_close(&play->stage);
    begin_level(play, shell, content, start);
}

void play_next_level(Play *play, Shell *shell) {
    if (play_is_generated(play)) {
        choosing_open(play, shell, play->playing_index + 1);
        return;
    }
    Content *content = playlist_load(&play->playlist, play->playing_index + 1);
    if (content) go_on_to(play, shell, content);
}

/* Whoever has asked for the next level gets it when its files have come, unless they have gone back to this
 * one. */
static void await_next_level(Play *play, Shell *shell) {
    Playlist *playlist = &play->playlist;
    if (play->phase == PLAY_FLYING && playlist->awaited) {
        playlist->awaited = 0;
        playlist->index = play->playing_index;
    }
    Content *generated = play->phase == PLAY_CHOOSING ? choosing_frame(play, shell) : NULL;
    if (generated)
        go_on_to(play, shell, generated);
    else if (play->phase != PLAY_CHOOSING && shell_await(shell, playlist->awaited))
        play_next_level(play, shell);
}

static void take_up_changes(Play *play, Shell *shell) {
    Stage *stage = &play->stage;
    bool is_choosing = play->phase == PLAY_CHOOSING && play->choosing.chosen == NONE;
    if (is_choosing || !playlist_is_stale(&play->playlist, stage->content, shell->time)) return;
    Ticks before_loading = clock_now(shell->clock);
    Content *content = playlist_reload(&play->playlist);
    run_discount(&stage->run, clock_now(shell->clock) - before_loading);
    if (!content) return;

    const Level *level = &content->level;
    if (strcmp(level->file, stage->run.level->file) != 0) {
        go_on_to(play, shell, content);
    } else {
        StartState start = stage_is_running(stage) ? start_resuming(level, stage->run.world, stage->run.level)
                                                   : start_at_beginning(level);
        start.tally.time = stage->run.world->tally.time;
        speaker_forget_sounds(shell->speaker);
        stage_jump(stage, content, start);
        play->playing_index = play->playlist.index;
        play->level_start = start_at_beginning(level);
    }
    play->reloaded_at = shell->time;
    shell_announce(shell, "Reloaded");
}

bool play_is_flying(const Play *play, Cover cover) {
    return play->phase == PLAY_FLYING && cover == COVER_NONE;
}

bool play_is_held(const Play *play, Cover cover) {
    return play->phase == PLAY_PAUSED || cover != COVER_NONE ||
           (play->time_keys.is_frozen && !play->time_keys.is_rewinding);
}

static RunSettings settings_of(const Play *play, const Shell *shell) {
    Assists assists = {.guards = shell_setting(shell, SETTING_AUTO_GUARD),
                       .holds_scroll = play_is_editing(play) && !play->roaming.lets_scroll};
    /* On a touch screen one thumb steers, and the other has the guard and the bomb. */
    for (int i = 0; i < PLAYER_COUNT; i++)
        assists.fires[i] =
            shell_setting(shell, SETTING_AUTOFIRE) || play->input_use.devices[i] == DEVICE_TOUCH;
    return (RunSettings){shell->motion, shell_setting(shell, SETTING_SPEED),
                         time_keys_slowdown(&play->time_keys), assists};
}

static void note_what_unranks(Play *play, Shell *shell) {
    const TimeKeys *keys = &play->time_keys;
    const RunSettings *settings = &play->stage.run.settings;
    Scorekeeper *keeper = &play->scorekeeper;
    if (!stage_is_running(&play->stage)) return;
    bool was_ranked = !scorekeeper_has_forfeited(keeper);
    if (keys->is_rewinding) keeper->unranked_by = "rewinding";
    if (keys->is_frozen || keys->slowness > 0) keeper->unranked_by = "slow motion";
    if (settings->motion != MOTION_FIXED) keeper->unranked_by = "another kind of motion";
    keeper->speed = int_min(keeper->speed, settings->percent);
    if (was_ranked && scorekeeper_has_forfeited(keeper))
        shell_announce(shell, "This score is now unranked: no record is set after %s", keeper->unranked_by);
}

/* A rewind or a reload can bring a level that was over back to life. */
static void follow_outcome(Play *play, Shell *shell) {
    if (stage_is_running(&play->stage)) {
        play->is_scored = false;
        if (play->phase == PLAY_RESULTS) play->phase = PLAY_FLYING;
        return;
    }
    if (!play->is_scored) score_level(play, shell);
    if (play->phase == PLAY_FLYING && play->stage.seconds_since_end > RESULT_DELAY_SECONDS) {
        play->wants_title = play->options.is_from_editor;
        play->phase = PLAY_RESULTS;
        play_menu_open(play, shell);
    }
    if (play->phase == PLAY_RESULTS) play_menu_frame(play, shell);
}

Stage *play_begin_frame(Play *play, Shell *shell, Ticks now) {
    Stage *stage = &play->stage;
    TimeKeys *keys = &play->time_keys;
    if (play->phase == PLAY_ENDING) {
        run_skip(&stage->run, now);
        return NULL;
    }
    bool is_put_away = play->phase == PLAY_PAUSED && window_is_hidden(&shell->window);
    if (!is_put_away) take_up_changes(play, shell);
    await_next_level(play, shell);
    play_follow_hands(play, shell);
    if (play->phase == PLAY_PAUSED || play->phase == PLAY_CHOOSING || shell->cover != COVER_NONE) {
        run_skip(&stage->run, now);
        return NULL;
    }
    run_configure(&stage->run, settings_of(play, shell));
    note_what_unranks(play, shell);
    if (!display_has_overlay(&shell->display)) *keys = (TimeKeys){.is_rewinding = keys->is_rewinding};
    if (!keys->is_rewinding && !keys->is_frozen) return stage;

    if (keys->is_rewinding)
        stage_rewind(stage, now, REWIND_SPEED / time_keys_slowdown(keys), stage_deadline(shell->clock));
    else
        run_skip(&stage->run, now);
    note_what_unranks(play, shell); /* again, for a rewind that has brought the level back to life */
    soundtrack_play(shell->speaker, stage->run.level, stage->run.world, &stage->run.events);
    return NULL;
}

void play_end_frame(Play *play, Shell *shell) {
    const Run *run = &play->stage.run;
    if (play->phase == PLAY_ENDING) {
        finale_frame(&play->finale, shell->speaker, shell->time);
        return;
    }
    if (shell_setting(shell, SETTING_RUMBLE)) rumble_pads(&shell->devices.pads, &play->input_use, run);
    if (run->steps != play->saved_steps) play->is_replay_saved = false;
    practice_note_reach(&play->reach, run->world, run->level);
    series_follow(play, shell);
    follow_outcome(play, shell);
    ghost_follow(&play->ghost, &play->stage, play->playing_index, play->starting_game_time, shell);
}
