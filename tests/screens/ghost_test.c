/* Keeping bests, the Replays page, and racing. */
#include "screens/frame.h"
#include "screens/play/modes.h"
#include "screens/play/replay_keeper.h"
#include "screens/rig.h"

/* Short, and it scores for holding fire. */
#define TARGETS                                                                                              \
    "[level]\nname = Range\nmusic = none\nscroll = 200\nbonus = 500\n"                                       \
    "[enemy can]\nlike = alien\nspeed = 0\nsway = 0\nweapon = none\nhealth = 1\n[legend]\nx = can\n"         \
    "[map]\n.\n.\n.\n.\n.\n.....S..............x......x......x.................\n"

static Ghost *ghost_of(Rig *rig) {
    return &rig->play->ghost;
}

static double lead_of(Rig *rig) {
    double lead;
    assert_true(ghost_lead(ghost_of(rig), &rig->play->stage, &lead));
    return lead;
}

static void pass_unseen(Rig *rig, double seconds, int fps) {
    for (long frame = lround(seconds * fps); frame > 0; frame--)
        frame_advance(&rig->director, rig->director.last_frame + rig->shell->clock.frequency / fps);
}

static void finish_level(Rig *rig) {
    for (int i = 0; i < 100 && stage_is_running(&rig->play->stage); i++)
        pass_unseen(rig, 0.2, 50);
    assert_int_equal(world_of(rig)->outcome, OUTCOME_WON);
}

static void request(Rig *rig, ScreenRequest request) {
    director_follow_request(&rig->director, request);
}

static const char *in_folder(Rig *rig, const char *name) {
    return path_join(&rig->scratch.arena, rig->shell->profile.folder, name);
}

static LibraryEntry entry_of(Rig *rig, const char *name) {
    return replay_library_entry(&rig->scratch.arena, rig->shell->profile.folder, in_folder(rig, name));
}

#define BEST "runs/best-stage-one-normal.replay"

static void set_best(Rig *rig, bool fires) {
    scratch_write(&rig->scratch, "game/levels/one.level", TARGETS);
    shell_override(rig->shell, SETTING_AUTOFIRE, fires);
    request(rig, (ScreenRequest){REQUEST_PLAY, .purpose = PURPOSE_PRACTICE});
    finish_level(rig);
}

static void race(Rig *rig, const char *path) {
    request(rig, (ScreenRequest){REQUEST_RACE, .what = path});
}

static void expect_in_step(Rig *rig) {
    const Run *ghost = &ghost_of(rig)->stage.run;
    assert_int_equal(ghost->steps, rig->play->stage.run.recording.steps);
    assert_near(ghost->world->view.x, world_of(rig)->view.x, 1e-9);
    assert_near(lead_of(rig), 0, 0);
}

TEST(a_stages_best_outlasts_a_worse_flight_a_match_and_a_flight_with_help) {
    Rig *rig = *state;
    set_best(rig, false);
    int64_t worse = entry_of(rig, BEST).summary.score;
    request(rig, (ScreenRequest){REQUEST_PLAY, .purpose = PURPOSE_PRACTICE});
    shell_override(rig->shell, SETTING_AUTOFIRE, true);
    rig->play->scorekeeper.unranked_by = "rewinding";
    finish_level(rig);
    assert_int_equal(entry_of(rig, BEST).summary.score, worse);

    set_best(rig, true);
    int64_t best = world_of(rig)->tally.score;
    assert_true(best > worse);
    set_best(rig, false);
    request(rig, (ScreenRequest){REQUEST_PLAY, .level = 1, .purpose = PURPOSE_MATCH});
    pass_unseen(rig, 0.5, 50);
    director_show_title(&rig->director);
    assert_string_equal(entry_of(rig, "last.replay").summary.level, "pong.level");
    assert_int_equal(entry_of(rig, BEST).summary.score, best);
}

TEST(a_ghost_keeps_step_through_every_cap_a_pause_a_rewind_and_a_restart) {
    Rig *rig = *state;
    set_best(rig, true);
    uint64_t alone = world_hash(world_of(rig));
    race(rig, in_folder(rig, BEST));
    static const int caps[] = {5, 30, 60, 144, 1000};
    for (int i = 0; i < COUNT_OF(caps); i++) {
        pass_unseen(rig, 0.2, caps[i]);
        expect_in_step(rig);
    }
    tap(rig, SDL_SCANCODE_ESCAPE);
    pass_unseen(rig, 0.5, 50);
    expect_in_step(rig);
    pick(rig, "Resume");
    finish_level(rig);
    assert_int_equal(world_hash(world_of(rig)), alone);

    int steps = rig->play->stage.run.recording.steps;
    tap(rig, SDL_SCANCODE_H);
    set_key(rig, SDL_SCANCODE_BACKSPACE, true);
    pass_unseen(rig, 0.3, 50);
    set_key(rig, SDL_SCANCODE_BACKSPACE, false);
    assert_in_range(rig->play->stage.run.recording.steps, 1, steps - 1);
    expect_in_step(rig);
    play_restart(rig->play, rig->shell);
    pass_unseen(rig, 0.3, 50);
    expect_in_step(rig);
}

TEST(racing_your_best_is_practice_until_the_level_changes) {
    Rig *rig = *state;
    set_best(rig, false);
    int64_t first = world_of(rig)->tally.score;
    director_show_title(&rig->director);
    title_turn_to(&rig->director.title, rig->shell, PAGE_STAGES);
    pick(rig, "Race your best");
    assert_int_equal(rig->play->scorekeeper.purpose, PURPOSE_PRACTICE);
    shell_override(rig->shell, SETTING_AUTOFIRE, true);
    finish_level(rig);
    assert_near(lead_of(rig), (double)(world_of(rig)->tally.score - first), 0);
    assert_true(entry_of(rig, BEST).summary.score > first);
    assert_false(play_has_next_level(rig->play));

    scratch_write(&rig->scratch, "game/levels/one.level", "[level]\nname = Mended\n" OPEN_SKY);
    race(rig, in_folder(rig, BEST));
    assert_int_equal(rig->play->scorekeeper.purpose, PURPOSE_TRIAL);
    assert_string_equal(level_of(rig)->name, "Range");
    assert_false(play_has_ending(rig->play));
}

TEST(a_friends_replay_of_a_mod_is_listed_and_raced_without_the_mod) {
    Rig *rig = *state;
    scratch_write(&rig->scratch, "mod/range.level", TARGETS);
    scratch_run(&rig->scratch, "$GAME sim mod/range.level --autopilot --seed 9 --difficulty hard "
                               "--record Anna.replay && rm -r mod");
    drop(rig, scratch_path(&rig->scratch, "Anna.replay"));
    tap(rig, SDL_SCANCODE_R);
    assert_int_equal(rig->director.screen, SCREEN_PLAY);
    assert_int_equal(world_of(rig)->options.seed, 9);
    assert_int_equal(world_of(rig)->options.difficulty, DIFFICULTY_HARD);
    assert_int_equal(rig->play->scorekeeper.purpose, PURPOSE_TRIAL);
    finish_level(rig);
    int64_t hers = ghost_of(rig)->stage.run.world->tally.score;
    assert_true(hers > 0);
    expect_replay_to_hold(rig);

    director_show_title(&rig->director);
    title_turn_to(&rig->director.title, rig->shell, PAGE_REPLAYS);
    static const SDL_Scancode keys[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
                                        SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT};
    for (int i = 0; i < COUNT_OF(keys); i++)
        send_event(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = keys[i]}});
    pass_unseen(rig, 0.3, 50);
    assert_string_equal(menu_selected(menu_in_front(rig))->label, "Anna");
    assert_int_equal(rig->director.title.replays.groups[GROUP_FRIENDS].rows[0].entry.summary.score, hers);
    pick(rig, "Anna");
    pick(rig, "Race");
    assert_int_equal(rig->director.screen, SCREEN_PLAY);
}

TEST(a_race_does_not_copy_a_file_from_outside_the_mod_into_its_own_replay) {
    Rig *rig = *state;
    scratch_write(&rig->scratch, "private.actors", "# a secret\n");
    scratch_write(&rig->scratch, "mod/a.level", "[level]\nactors = ../private.actors\n" OPEN_SKY);
    assert_int_equal(scratch_run(&rig->scratch, "$GAME sim mod/a.level --seconds 1 --record a.replay").status,
                     0);
    race(rig, scratch_path(&rig->scratch, "a.replay"));
    pass_unseen(rig, 0.2, 50);
    expect_replay_to_hold(rig);
    assert_int_equal(scratch_run(&rig->scratch, "grep -q 'a secret' deltawing/last.replay").status, 1);
    assert_contains(
        scratch_run(&rig->scratch, "rm private.actors; $GAME replay deltawing/last.replay --verify").err,
        "private.actors, which is outside its mod");
}

TEST(what_cannot_be_raced_is_refused_with_the_reason) {
    Rig *rig = *state;
    race(rig, PROJECT_FOLDER "/tests/run/kept/format-2.replay");
    assert_non_null(strstr(rig->shell->notice.text, "rules of an earlier Deltawing"));
    race(rig, scratch_write(&rig->scratch, "deltawing/replays/cut.replay", REPLAY_SIGNATURE));
    assert_non_null(strstr(rig->shell->notice.text, "cut off"));
    assert_int_equal(rig->director.screen, SCREEN_TITLE);

    title_turn_to(&rig->director.title, rig->shell, PAGE_REPLAYS);
    pick(rig, "Friends");
    pick(rig, "cut");
    assert_null(find_item(rig, "Watch"));
    assert_non_null(strstr(rig->director.title.replays.prompt.text, "cut off"));
}

/* Two stages of the same short level, flown as a mode's are: the second begins with the first's tally. */
static const char *fly_run(Rig *rig, Purpose purpose) {
    Scorekeeper keeper = scorekeeper_open(purpose, TEAM_SOLO);
    set_best(rig, true);
    for (int index = 0; index < 2; index++) {
        StartState start = rig->play->level_start;
        start.tally = index > 0 ? world_of(rig)->tally : (Tally){0};
        stage_jump(&rig->play->stage, rig->play->stage.content, start);
        finish_level(rig);
        replay_keeper_end_level(&keeper, &rig->play->stage, rig->shell, 77, index);
    }
    keeper.unranked_by = "rewinding";
    assert_false(replay_keeper_end_run(&keeper, rig->shell, 77, true));
    keeper.unranked_by = NULL;
    assert_true(replay_keeper_end_run(&keeper, rig->shell, 77, true));
    assert_false(replay_keeper_end_run(&keeper, rig->shell, 77, true));
    return in_folder(
        rig, arena_format(&rig->scratch.arena, "runs/best-%s-normal.replay", mode_of_purpose(purpose).name));
}

TEST(a_run_is_watched_stage_after_stage) {
    Rig *rig = *state;
    const Watch *watch = &rig->director.watch;
    const char *path = fly_run(rig, PURPOSE_ENDLESS);
    uint64_t ended = world_hash(world_of(rig));
    drop(rig, path);
    pass_unseen(rig, 2 * watch->replay.series.summary.seconds, 20);
    assert_int_equal(world_hash(world_of(rig)), ended);
    tap(rig, SDL_SCANCODE_PAGEUP);
    assert_int_equal(watch->index, 0);
    click(rig, vec2(130, VIEW_HEIGHT - 42), SDL_BUTTON_LEFT);
    assert_int_equal(watch->index, 1);
    assert_false(watch->is_paused);
}

/* The gap, for a player who is at the very start of this stage with this tally. */
static double lead_at(Rig *rig, int index, Tally tally, double seconds_in) {
    StartState start = rig->play->level_start;
    start.tally = tally;
    stage_jump(&rig->play->stage, rig->play->stage.content, start);
    world_of(rig)->tally.time += seconds_in;
    ghost_follow(ghost_of(rig), &rig->play->stage, index, tally.time, rig->shell);
    return lead_of(rig);
}

TEST(in_a_mode_the_gap_is_for_the_whole_run_in_points_or_in_time) {
    Rig *rig = *state;
    const char *path = fly_run(rig, PURPOSE_ENDLESS);
    double total = (double)world_of(rig)->tally.score;
    Tally half = rig->play->stage.run.recording.start.tally;
    ghost_open(ghost_of(rig), path, rig->shell);
    assert_near(lead_at(rig, 1, (Tally){.score = 10}, 0), 10 - (double)half.score, 0);
    assert_near(lead_at(rig, 2, (Tally){.score = 10}, 0), 10 - total, 0);

    path = fly_run(rig, PURPOSE_RUSH);
    ghost_open(ghost_of(rig), path, rig->shell);
    Tally sooner = {.time = half.time - 1};
    assert_near(lead_at(rig, 1, sooner, 0.5), 1, STEP);
    assert_near(lead_at(rig, 1, sooner, half.time + 3), -2, 2 * STEP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_stages_best_outlasts_a_worse_flight_a_match_and_a_flight_with_help),
        RIG_TEST(a_ghost_keeps_step_through_every_cap_a_pause_a_rewind_and_a_restart),
        RIG_TEST(racing_your_best_is_practice_until_the_level_changes),
        RIG_TEST(a_friends_replay_of_a_mod_is_listed_and_raced_without_the_mod),
        RIG_TEST(a_race_does_not_copy_a_file_from_outside_the_mod_into_its_own_replay),
        RIG_TEST(what_cannot_be_raced_is_refused_with_the_reason),
        RIG_TEST(a_run_is_watched_stage_after_stage),
        RIG_TEST(in_a_mode_the_gap_is_for_the_whole_run_in_points_or_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
