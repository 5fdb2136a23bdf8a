/* Into a game and out of it: what the title has asked for becomes a Playlist, a start and a Scorekeeper. */
#include "screens/director.h"

#include "endless/seed.h"
#include "screens/play/choosing.h"
#include "screens/play/modes.h"
#include "screens/play/practice.h"
#include "screens/play/saved_game.h"
#include "screens/play/series.h"
#include "workshop/shelf.h"

void director_close_play(Director *director) {
    if (director->play.stage.content) play_close(&director->play, &director->shell);
    director->failed_to_record |= director->play.failed_to_record;
}

void director_begin_play(Director *director, PlayOptions options, Scorekeeper keeper, Playlist playlist,
                         Content *content, StartState start) {
    director_close_play(director);
    options.offers_copy =
        !options.is_from_editor && shelf_has_received(director->shell.profile.folder, playlist.what);
    play_open(&director->play, &director->shell, options, keeper, playlist, content, start);
    director->options.script = (Script){0};
    director_switch_to(director, SCREEN_PLAY, director->play.stage.run.began);
}

void director_play(Director *director, Purpose purpose, Playlist playlist, Content *content,
                   StartState start) {
    director_begin_play(director, director->options, scorekeeper_open(purpose, director->title.team),
                        playlist, content, start);
}

/* The saved game or run that the request goes on from, or NULL. */
static const Progress *resumed(const Profile *profile, const ScreenRequest *request) {
    const SavedRun *run = series_saved_run(profile, request->purpose, request->team);
    if (!request->resumes) return NULL;
    return run ? &run->progress : &profile->progress[request->team];
}

static Content *load_requested(Playlist *playlist, Director *director, ScreenRequest request) {
    Shell *shell = &director->shell;
    Series series = mode_of_purpose(request.purpose).series;
    if (!playlist_open(playlist, series == SERIES_LIST ? request.what : mod_series_name(series),
                       shell->game_folder))
        return NULL;
    const Progress *saved = resumed(&shell->profile, &request);
    const SavedRun *run = series_saved_run(&shell->profile, request.purpose, request.team);
    snprintf(playlist->ship, sizeof playlist->ship, "%s", saved ? saved->ship : shell->profile.settings.ship);
    playlist_set_seed(playlist, director->options.draws_seed ? seed_draw(clock_now(shell->clock))
                                                             : director->options.run.world.seed);
    if (request.has_seed) playlist->seed = request.seed;
    if (saved && run) return series_resume(playlist, run, shell);
    return playlist_load(playlist, int_min(request.level, playlist->open->mod.level_count - 1));
}

static StartState start_requested(const Playlist *playlist, const Level *level, int practice_point) {
    Arena arena = {0};
    PracticePoints points = practice_point > 0 ? practice_points(&arena, level) : (PracticePoints){0};
    StartState start = points.count > 0 ? points.items[int_min(practice_point, points.count) - 1].start
                                        : start_at_beginning(level);
    arena_free(&arena);
    return start_with_usual_power(start, level, playlist->index, playlist->open->mod.level_count);
}

Download director_try_to_play(Director *director, ScreenRequest request) {
    Shell *shell = &director->shell;
    Playlist playlist;
    Content *content = load_requested(&playlist, director, request);
    playlist_close(&director->refused);
    if (!content) {
        director->refused = playlist;
        if (!playlist.awaited) shell_sound(shell, MENU_SOUND_REFUSE);
        return playlist.awaited;
    }
    const Progress *saved = resumed(&shell->profile, &request);
    const SavedRun *run = saved ? series_saved_run(&shell->profile, request.purpose, request.team) : NULL;
    PlayOptions options = director->options;
    options.ghost_path = request.ghost_path;
    WorldOptions *world = &options.run.world;
    world->difficulty = saved              ? (Difficulty)saved->difficulty
                        : request.has_seed ? request.difficulty
                                           : (Difficulty)shell_setting(shell, SETTING_DIFFICULTY);
    world->is_coop = request.team == TEAM_COOP;
    if (request.purpose != PURPOSE_TRIAL || world->is_coop) world->is_versus = request.is_versus;

    Scorekeeper keeper = scorekeeper_open(request.purpose, request.team);
    StartState start = start_requested(&playlist, &content->level, request.practice_point);
    if (saved) {
        scorekeeper_resume(&keeper, saved);
        start = saved_game_start(saved, start, &content->level);
    }
    if (run) start.tally.time = (double)run->milliseconds / 1000;
    director_begin_play(director, options, keeper, playlist, content, start);
    if (run && !run->has_chosen) choosing_open(&director->play, shell, playlist.index);
    return 0;
}

/* The paths are copied, since beginning a game closes the one that they are in. */
static void play_series_again(Director *director) {
    Play *play = &director->play;
    Arena arena = {0};
    bool is_same = play->wants_again == AGAIN_SAME_SEED;
    const char *ghost = is_same ? play->ghost.replay.path : NULL;
    play->wants_again = AGAIN_NO;
    director_follow_request(
        director,
        (ScreenRequest){REQUEST_PLAY, arena_format(&arena, "%s", play->playlist.what),
                        .purpose = play->scorekeeper.purpose, .team = play->scorekeeper.team,
                        .ghost_path = ghost ? arena_format(&arena, "%s", ghost) : NULL, .has_seed = true,
                        .seed = is_same ? play->playlist.seed : seed_draw(clock_now(director->shell.clock)),
                        .difficulty = play->options.run.world.difficulty});
    arena_free(&arena);
}

void director_leave_play(Director *director) {
    Play *play = &director->play;
    if (director->screen != SCREEN_PLAY) return;
    if (play->wants_again != AGAIN_NO) {
        play_series_again(director);
    } else if (play->wants_copy) {
        play->wants_copy = false;
        director_follow_request(director, (ScreenRequest){REQUEST_EDIT, .what = play->playlist.what});
    } else if (play->wants_title && play->options.is_from_editor) {
        director_return_to_editor(director);
    } else if (play->wants_title && director_show_title(director)) {
        if (play->scorekeeper.purpose == PURPOSE_ENDLESS) director->title.seed = play->playlist.seed;
        title_offer_score(&director->title, &director->shell, &play->scorekeeper.best);
        play->scorekeeper.best = (Score){0};
    }
}
