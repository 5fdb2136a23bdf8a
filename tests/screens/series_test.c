/* Endless runs, the daily one, boss rush and practice, from the title. The pieces are a few small ones. */
#include "screens/rig.h"

#include "endless/seed.h"

/* These stand in for files/remote_desktop.c, so that pictures can be late, as they are in a browser. */
/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): they are given no context */
static bool are_pictures_late, was_picture_missed;

bool remote_lacks(const char *path) {
    bool lacks = are_pictures_late && strstr(path, ".png");
    if (lacks) was_picture_missed = true;
    return lacks;
}

Download remote_awaited(void) {
    return are_pictures_late && was_picture_missed;
}

int remote_percent(Download download) {
    (void)download;
    return are_pictures_late ? 0 : 100;
}

void remote_recall(void) {
}

void remote_keep(const char *path) {
    (void)path;
}

static int set_up(void **state) {
    rig_set_up(state);
    Scratch *scratch = &((Rig *)*state)->scratch;
    scratch_run(scratch, "cp -r '%s/tests/content/kept/pieces' game/levels/endless", PROJECT_FOLDER);
    scratch_write(scratch, "game/levels/endless.ini",
                  "[mod]\npieces = endless\nactors = endless/extras.actors\n");
    scratch_write(scratch, "game/levels/boss-rush.ini", "[mod]\nlevel = one\nlevel = three\n");
    return 0;
}

#define SERIES_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, rig_tear_down)

/* The next stage is made on a thread, in real time. */
static void wait_for_generator(Rig *rig) {
    while (!playlist_is_ready(&rig->play->playlist, rig->shell->clock))
        SDL_Delay(2);
}

static const char *take_first_upgrade(Rig *rig) {
    pass(rig, 0.6);
    assert_int_equal(rig->play->phase, PLAY_CHOOSING);
    const char *name = arena_format(&rig->scratch.arena, "%s",
                                    level_of(rig)->kinds[rig->play->choosing.offer.kinds[0]].name);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(rig->play->phase, PLAY_CHOOSING);
    wait_for_generator(rig);
    pass(rig, 0.6);
    assert_int_equal(rig->play->phase, PLAY_FLYING);
    return name;
}

static const char *upgrade_at(const Rig *rig, int index) {
    assert_true(index < level_of(rig)->upgrades.count);
    return level_of(rig)->kinds[level_of(rig)->upgrades.items[index].kind].name;
}

static void continue_run(Rig *rig) {
    rig_restart(rig);
    open_page(rig, "Endless");
    pick(rig, "Continue");
}

TEST(a_run_from_a_typed_seed_is_left_and_continued_with_all_that_it_had) {
    Rig *rig = *state;
    open_page(rig, "Endless");
    assert_null(find_item(rig, "Continue"));
    pick(rig, arena_format(&rig->scratch.arena, "Seed %d", (int)rig->director.title.seed));
    type(rig, "4x29");
    tap(rig, SDL_SCANCODE_BACKSPACE);
    pick(rig, "7");
    pick(rig, "Done");
    pick(rig, "Start");
    assert_int_equal(world_of(rig)->options.seed, 427);
    end_level(rig, OUTCOME_WON, 1000);
    pick(rig, "Next stage");
    const char *first = take_first_upgrade(rig);
    assert_string_equal(upgrade_at(rig, 0), first);
    end_level(rig, OUTCOME_WON, 2500);
    double time = world_of(rig)->tally.time;
    pick(rig, "Next stage");
    Offer offer = rig->play->choosing.offer;

    continue_run(rig);
    assert_memory_equal(&rig->play->choosing.offer, &offer, sizeof offer);
    const char *second = take_first_upgrade(rig);
    world_of(rig)->players[0].loadout.lives = 2;
    pass(rig, 0.1);

    continue_run(rig);
    assert_int_equal(rig->play->phase, PLAY_FLYING);
    assert_int_equal(rig->play->playing_index, 2);
    assert_string_equal(upgrade_at(rig, 0), first);
    assert_string_equal(upgrade_at(rig, 1), second);
    assert_int_equal(world_of(rig)->options.seed, 427);
    assert_int_equal(world_of(rig)->tally.score, 2500);
    assert_int_equal(world_of(rig)->players[0].loadout.lives, 2);
    assert_near(world_of(rig)->tally.time, time, 0.03);

    end_level(rig, OUTCOME_LOST, 3000);
    assert_true(rig->play->is_best_run && !find_item(rig, "Continue"));
    pick(rig, "Title screen");
    assert_null(find_item(rig, "Continue"));
    assert_non_null(find_item(rig, "Race its ghost"));
}

TEST(the_best_run_is_raced_with_its_seed_and_again_from_the_start) {
    Rig *rig = *state;
    open_page(rig, "Endless");
    uint64_t seed = rig->director.title.seed;
    pick(rig, "Start");
    while (rig->play->phase != PLAY_RESULTS)
        pass(rig, 5);
    pick(rig, "Title screen");
    pick(rig, "New run");
    end_level(rig, OUTCOME_LOST, 100);
    pick(rig, "New run");
    assert_int_not_equal(world_of(rig)->options.seed, seed);
    end_level(rig, OUTCOME_LOST, 100);
    assert_false(rig->play->is_best_run);
    pick(rig, "Title screen");
    pick(rig, "Race its ghost");
    for (int i = 0; i < 2; i++) {
        pass(rig, 1);
        assert_int_equal(world_of(rig)->options.seed, seed);
        assert_near(rig->play->ghost.seconds, 1, 0.1);
        assert_non_null(rig->play->ghost.stage.content);
        tap(rig, SDL_SCANCODE_ESCAPE);
        pick(rig, "Restart the run");
    }
}

TEST(the_daily_run_is_todays_on_normal_and_two_have_a_run_of_their_own) {
    Rig *rig = *state;
    shell_choose(rig->shell, SETTING_DIFFICULTY, DIFFICULTY_HARD);
    uint64_t before = seed_of_day(time(NULL));
    open_page(rig, "Daily");
    pick(rig, "Players");
    pick(rig, "Start");
    assert_between((intmax_t)world_of(rig)->options.seed, (intmax_t)before,
                   (intmax_t)seed_of_day(time(NULL)));
    assert_true(world_of(rig)->options.difficulty == DIFFICULTY_NORMAL && world_of(rig)->player_count == 2);
    end_level(rig, OUTCOME_WON, 10);
    assert_contains(saved(rig, "coop-daily.ini"), "[second_ship]");
    assert_string_equal(saved(rig, "daily.ini"), "");
    assert_string_equal(saved(rig, "coop-endless.ini"), "");
}

static void start_run(Rig *rig) {
    open_page(rig, "Endless");
    pick(rig, "Start");
    pass(rig, 1);
}

static void rewind_for(Rig *rig, double seconds) {
    set_key(rig, SDL_SCANCODE_BACKSPACE, true);
    pass(rig, seconds);
    set_key(rig, SDL_SCANCODE_BACKSPACE, false);
    assert_true(stage_is_running(&rig->play->stage));
}

TEST(a_run_stays_unranked_even_if_it_has_scored_nothing) {
    Rig *rig = *state;
    start_run(rig);
    rewind_for(rig, 0.1);
    end_level(rig, OUTCOME_WON, 0);
    pick(rig, "Next stage");
    take_first_upgrade(rig);
    assert_true(scorekeeper_has_forfeited(&rig->play->scorekeeper));
    continue_run(rig);
    assert_true(scorekeeper_has_forfeited(&rig->play->scorekeeper));
}

TEST(a_win_that_is_rewound_and_then_lost_ends_the_run) {
    Rig *rig = *state;
    start_run(rig);
    end_level(rig, OUTCOME_WON, 1000);
    assert_true(rig->play->is_best_run);
    rewind_for(rig, 0.2);
    end_level(rig, OUTCOME_LOST, 500);
    assert_false(rig->play->is_best_run);
    pick(rig, "Title screen");
    assert_null(find_item(rig, "Continue"));
}

TEST(a_saved_run_goes_on_without_an_upgrade_that_is_gone) {
    Rig *rig = *state;
    start_run(rig);
    end_level(rig, OUTCOME_WON, 1000);
    pick(rig, "Next stage");
    const char *kept = take_first_upgrade(rig);
    scratch_run(&rig->scratch, "printf '[upgrade]\\nname = gone\\n' >> '%s/endless.ini'",
                rig->shell->profile.folder);
    continue_run(rig);
    assert_int_equal(rig->director.screen, SCREEN_PLAY);
    assert_int_equal(level_of(rig)->upgrades.count, 1);
    assert_string_equal(upgrade_at(rig, 0), kept);
    assert_contains(rig->shell->notice.text, "no longer in the game");
}

TEST(the_next_stage_is_made_again_if_its_files_come_while_the_card_shines) {
    Rig *rig = *state;
    start_run(rig);
    end_level(rig, OUTCOME_WON, 1000);
    pick(rig, "Next stage");
    pass(rig, 0.6);
    are_pictures_late = true;
    tap(rig, SDL_SCANCODE_RETURN);
    wait_for_generator(rig);
    assert_true(was_picture_missed);
    are_pictures_late = false;
    pass(rig, 0.1);
    wait_for_generator(rig);
    pass(rig, 0.6);
    assert_int_equal(rig->play->phase, PLAY_FLYING);
}

TEST(a_mods_run_waits_for_a_broken_stage_to_be_mended_and_can_be_dropped_meanwhile) {
    Rig *rig = *state;
    Scratch *scratch = &rig->scratch;
    scratch_run(scratch, "mkdir mod && cp -r game/levels/endless mod/own");
    scratch_write(scratch, "mod/mod.ini", "[mod]\npieces = own\nactors = own/extras.actors\n");
    drop(rig, scratch_path(scratch, "mod"));
    end_level(rig, OUTCOME_WON, 1000);
    pick(rig, "Next stage");
    scratch_run(scratch, "echo '[nonsense]' >> mod/own/extras.actors");
    pass(rig, 0.6);
    tap(rig, SDL_SCANCODE_RETURN);
    wait_for_generator(rig);
    pass(rig, 1);
    assert_true(rig->play->phase == PLAY_CHOOSING && playlist_problems(&rig->play->playlist));
    scratch_run(scratch, "cp game/levels/endless/extras.actors mod/own");
    pass(rig, 1);
    assert_true(rig->play->phase == PLAY_FLYING && rig->play->playing_index == 1);
    assert_int_equal(world_of(rig)->tally.score, 1000);

    end_level(rig, OUTCOME_WON, 2000);
    pick(rig, "Next stage");
    pass(rig, 0.6);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_non_null(rig->play->playlist.next);
    drop(rig, scratch_path(scratch, "game/levels/one.level"));
    pass(rig, 1);
    assert_string_equal(level_of(rig)->name, "One");
}

TEST(a_pasted_link_starts_its_seed) {
    Rig *rig = *state;
    drop(rig, "https://example.org/" SEED_QUERY "31337");
    assert_int_equal(world_of(rig)->options.seed, 31337);
    assert_int_equal(rig->play->scorekeeper.purpose, PURPOSE_ENDLESS);
}

TEST(a_boss_rush_keeps_one_clock_and_only_a_quicker_win_is_a_best) {
    Rig *rig = *state;
    static const struct {
        double seconds;
        Outcome outcome;
        bool is_best;
    } tries[] = {
        {0.2, OUTCOME_LOST, false}, {2, OUTCOME_WON, true}, {3, OUTCOME_WON, false}, {1, OUTCOME_WON, true}};
    open_page(rig, "Bosses");
    pick(rig, "Start");
    for (int i = 0; i < COUNT_OF(tries); i++) {
        pass(rig, tries[i].seconds);
        end_level(rig, OUTCOME_WON, 100);
        pick(rig, "Next boss");
        assert_near(world_of(rig)->tally.time, tries[i].seconds + 0.1, 0.05);
        end_level(rig, tries[i].outcome, 200);
        assert_int_equal(rig->play->is_best_run, tries[i].is_best);
        pick(rig, "Try again");
    }
}

TEST(practice_starts_at_a_beacon_or_boss_once_it_has_been_reached_and_sets_no_best) {
    Rig *rig = *state;
    scratch_write(&rig->scratch, "game/levels/three.level",
                  "[level]\nname = Three\nscroll = 120\nmusic = none\n[cue]\ncolumn = 130\npractice = Hulk\n"
                  "[map]\n.\n.\n.....S..............C\n" OPEN_SKY);
    scratch_run(&rig->scratch, "sed -i '$s/S/./; $s/.*/&&/' game/levels/three.level");
    open_page(rig, "Stages");
    for (int i = 0; i < 2; i++) {
        pick(rig, "Three");
        pass(rig, i == 0 ? 2 : 5);
        rig_restart(rig);
        open_page(rig, "Stages");
        assert_null(find_item(rig, "1"));
        tap(rig, SDL_SCANCODE_LEFT);
        assert_non_null(find_item(rig, "1"));
        assert_int_equal(find_item(rig, "Hulk") != NULL, i == 1);
    }
    pick(rig, "Hulk");
    assert_between((int)world_of(rig)->view.x, 55 * TILE_SIDE, 70 * TILE_SIDE - 1);
    assert_int_equal(world_of(rig)->checkpoints_passed, 1);
    end_level(rig, OUTCOME_WON, 900);
    assert_int_equal(rig->shell->profile.scores[TEAM_SOLO].best_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERIES_TEST(a_run_from_a_typed_seed_is_left_and_continued_with_all_that_it_had),
        SERIES_TEST(the_best_run_is_raced_with_its_seed_and_again_from_the_start),
        SERIES_TEST(the_daily_run_is_todays_on_normal_and_two_have_a_run_of_their_own),
        SERIES_TEST(a_run_stays_unranked_even_if_it_has_scored_nothing),
        SERIES_TEST(a_win_that_is_rewound_and_then_lost_ends_the_run),
        SERIES_TEST(a_saved_run_goes_on_without_an_upgrade_that_is_gone),
        SERIES_TEST(the_next_stage_is_made_again_if_its_files_come_while_the_card_shines),
        SERIES_TEST(a_mods_run_waits_for_a_broken_stage_to_be_mended_and_can_be_dropped_meanwhile),
        SERIES_TEST(a_pasted_link_starts_its_seed),
        SERIES_TEST(a_boss_rush_keeps_one_clock_and_only_a_quicker_win_is_a_best),
        SERIES_TEST(practice_starts_at_a_beacon_or_boss_once_it_has_been_reached_and_sets_no_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
