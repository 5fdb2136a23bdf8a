#include "profile/profile.h"

#include "base/scalar.h"
#include "platform/mouse.h"
#include "platform/pads.h"
#include "support/process.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define HOME_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static const char *const FILES[] = {"settings.ini", "progress.ini", "scores-2.ini"};

/* One user's folder, and two copies of the game. */
typedef struct {
    Scratch scratch;
    Profile first, second;
} Home;

static int set_up(void **state) {
    Home *home = *state = calloc(1, sizeof *home);
    home->scratch = scratch_open();
    return 0;
}

static int tear_down(void **state) {
    Home *home = *state;
    profile_forget_trouble(&home->first);
    profile_forget_trouble(&home->second);
    scratch_close(&home->scratch);
    free(home);
    return 0;
}

static Profile *open_in(Home *home, Profile *profile) {
    profile_forget_trouble(profile);
    profile_open(profile, home->scratch.folder);
    return profile;
}

static const char *text_of(Home *home, const char *name) {
    return scratch_read(&home->scratch, scratch_path(&home->scratch, name));
}

static void copy_kept(Home *home) {
    assert_int_equal(scratch_run(&home->scratch, "cp '%s'/tests/profile/kept/*.ini .", PROJECT_FOLDER).status,
                     0);
}

static void set_score(Profile *profile, Difficulty difficulty, int64_t points) {
    scores_add(&profile->scores[TEAM_SOLO], &(Score){difficulty, "Someone", points, .speed = 100});
    profile_save_scores(profile, TEAM_SOLO);
}

static void change_everything(Profile *profile) {
    profile_set(profile, SETTING_MUSIC, 10);
    profile_advance(profile, TEAM_SOLO, &(Progress){"next.level", .speed = 100});
    set_score(profile, DIFFICULTY_NORMAL, 77);
}

/* These files stand for those that players have, so they are never to be made again. */
static void expect_the_kept_profile(const Profile *profile) {
    static const int values[SETTING_COUNT] = {DIFFICULTY_HARD, 80, 1, 0, 70, 40, 1, 1, 2, 4, 0, 0, 0, 35};
    assert_int_equal(profile->trouble.count, 0);
    assert_memory_equal(profile->settings.values, values, sizeof values);
    Bindings bindings = bindings_usual();
    bindings.codes[DEVICE_KEYS][ACTION_UP][1] = SDL_SCANCODE_SEMICOLON;
    bindings.codes[DEVICE_KEYS][ACTION_BOMB][0] = SDL_SCANCODE_NONUSBACKSLASH;
    bindings.codes[DEVICE_PAD][ACTION_FIRE][0] = PAD_LEFT_TRIGGER;
    bindings.codes[DEVICE_PAD][ACTION_SLOW][1] = UNBOUND;
    assert_memory_equal(&profile->settings.bindings, &bindings, sizeof bindings);

    const Progress *progress = &profile->progress[TEAM_SOLO];
    assert_string_equal(progress->level, "nebula.level");
    assert_string_equal(progress->ships[0].weapon, "spread");
    assert_true(progress->difficulty == DIFFICULTY_EASY && progress->score == 123450 &&
                progress->ships[0].lives == 4);
    assert_true(progress->ships[0].bombs == 2 && progress->ships[0].power == 1 &&
                progress->ships[0].shield == 3);
    assert_true(progress->is_ranked && progress->speed == 90);

    const ScoreTable *hard = scores_table(&profile->first_edition[TEAM_SOLO], DIFFICULTY_HARD);
    const Score *top = hard->rows;
    assert_true(hard->count == 2 &&
                scores_table(&profile->first_edition[TEAM_SOLO], DIFFICULTY_EASY)->count == 1);
    assert_string_equal(top->name, "Zoë ; 'Z'");
    assert_true(top->points == 5000000000 && top->stage == 7 && top->is_finished && top->speed == 100);
    assert_true(top->when == 1798000000 && hard->rows[1].speed == 70 && !hard->rows[1].is_finished);
    assert_int_equal(scores_best(&profile->first_edition[TEAM_SOLO], "belt.level", DIFFICULTY_NORMAL).points,
                     41200);
}

TEST(the_files_of_format_1_open_whole_and_stay_whole_when_saved_again) {
    Home *home = *state;
    copy_kept(home);
    Profile *profile = open_in(home, &home->first);
    expect_the_kept_profile(profile);
    profile_set(profile, SETTING_MUTE, true);
    profile_advance(profile, TEAM_SOLO, &profile->progress[TEAM_SOLO]);
    profile_save_scores(profile, TEAM_SOLO);
    expect_the_kept_profile(open_in(home, &home->second));
}

TEST(files_that_an_editor_has_saved_as_utf_16_with_crlf_read_the_same) {
    Home *home = *state;
    copy_kept(home);
    assert_int_equal(scratch_run(&home->scratch, "for f in *.ini; do sed 's/$/\\r/' $f | iconv -f UTF-8 -t "
                                                 "UTF-16 >new && mv new $f || exit 1; done")
                         .status,
                     0);
    expect_the_kept_profile(open_in(home, &home->first));
}

TEST(every_key_and_button_survives_a_save) {
    Home *home = *state;
    Profile *profile = open_in(home, &home->first);
    assert_int_equal(profile->trouble.count, 0);
    for (int first = 1; first < 300; first += ACTION_COUNT * SET_COUNT) {
        Bindings bindings = bindings_usual();
        bindings.codes[DEVICE_MOUSE][ACTION_BOMB][0] =
            first / (ACTION_COUNT * SET_COUNT) % MOUSE_BUTTON_LIMIT;
        for (int i = 0; i < ACTION_COUNT * SET_COUNT; i++) {
            bindings.codes[DEVICE_KEYS][i / SET_COUNT][i % SET_COUNT] = first + i;
            bindings.codes[DEVICE_PAD][i / SET_COUNT][i % SET_COUNT] = (first + i) % PAD_BUTTON_COUNT;
        }
        profile_bind(profile, &bindings);
        assert_memory_equal(&open_in(home, &home->second)->settings.bindings, &bindings, sizeof bindings);
    }
}

TEST(a_damaged_file_gives_defaults_and_is_kept_aside_with_all_earlier_ones) {
    Home *home = *state;
    Arena *arena = &home->scratch.arena;
    static const char *const damages[] = {
        "", "\x01\x02 rubbish\n", "[settings]\n[progress]\n[scores]\n",
        ("[settings]\nformat = 1\nmusic = 0\nspeed = 0\n[progress]\nformat = 1\nlevel = a\nlives = -1\n"
         "[scores]\nformat = 1\n[score]\npoints = 5\n[score]\ndifficulty = nightmare\n")};
    for (int damage = 0; damage < COUNT_OF(damages); damage++) {
        for (int i = 0; i < COUNT_OF(FILES); i++)
            scratch_write(&home->scratch, FILES[i], damages[damage]);
        Profile *profile = open_in(home, &home->first);
        Settings usual = settings_usual();
        assert_memory_equal(&profile->settings, &usual, sizeof usual);
        assert_true(!*profile->progress[TEAM_SOLO].level &&
                    scores_table(&profile->scores[TEAM_SOLO], DIFFICULTY_NORMAL)->count == 0);
        assert_int_equal(profile->trouble.count, COUNT_OF(FILES));
        change_everything(profile);
        assert_int_equal(open_in(home, &home->first)->trouble.count, 0);
    }
    for (int i = 0; i < COUNT_OF(FILES); i++)
        for (int damage = 1; damage < COUNT_OF(damages); damage++)
            assert_string_equal(text_of(home, arena_format(arena, "%s.damaged-%d", FILES[i], damage + 1)),
                                damages[damage]);
}

TEST(a_newer_format_is_never_overwritten_and_changes_still_hold_for_the_run) {
    Home *home = *state;
    static const char newer[] =
        "[settings]\nformat = 2\n[progress]\nformat = 2\n[scores]\nformat = 2\nnew things\n";
    Profile *profile = open_in(home, &home->first);
    for (int i = 0; i < COUNT_OF(FILES); i++)
        scratch_write(&home->scratch, FILES[i], newer);
    change_everything(profile);
    assert_int_equal(profile->trouble.count, COUNT_OF(FILES));
    assert_contains(profile->trouble.items[0].cause, "newer version");
    assert_int_equal(profile->settings.values[SETTING_MUSIC], 10);
    assert_int_equal(open_in(home, &home->second)->trouble.count, COUNT_OF(FILES));
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_string_equal(text_of(home, FILES[i]), newer);
}

/* A write past the limit fails as on a full disk, or, if the signal is let through, kills the process. */
static void limit_file_size(rlim_t bytes, void (*on_signal)(int)) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, on_signal);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_full_disk_leaves_the_old_files_whole_and_the_score_is_saved_once_there_is_room) {
    Home *home = *state;
    copy_kept(home);
    Profile *profile = open_in(home, &home->first);
    limit_file_size(40, SIG_IGN);
    change_everything(profile);
    limit_file_size(RLIM_INFINITY, SIG_DFL);
    assert_int_equal(profile->trouble.count, COUNT_OF(FILES));
    assert_contains(profile->trouble.items[0].cause, "cannot save the");
    expect_the_kept_profile(open_in(home, &home->second));
    assert_string_equal(scratch_run(&home->scratch, "ls | grep tmp").out, "");
    set_score(profile, DIFFICULTY_NORMAL, 88);
    assert_int_equal(scores_table(&open_in(home, &home->second)->scores[TEAM_SOLO], DIFFICULTY_NORMAL)->count,
                     2);
}

TEST(a_kill_in_mid_write_leaves_the_old_file_whole_and_no_lock) {
    Home *home = *state;
    copy_kept(home);
    Profile *profile = open_in(home, &home->first);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        limit_file_size(40, SIG_DFL);
        set_score(profile, DIFFICULTY_NORMAL, 77);
        _exit(0);
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
    expect_the_kept_profile(open_in(home, &home->second));
    change_everything(profile);
    assert_int_equal(profile->trouble.count, 0);
}

TEST(copies_that_save_at_the_same_time_keep_each_others_scores) {
    Home *home = *state;
    enum { COPIES = 6, EACH = 12 };
    Profile *profile = open_in(home, &home->first);
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() != 0) continue;
        for (int i = 0; i < EACH; i++) {
            /* With nothing remembered, a score that another copy wrote over would never come back. */
            SCORES_FORMS[TEAM_SOLO].clear(&profile->scores[TEAM_SOLO]);
            LevelBest best = {.points = 1};
            snprintf(best.level, sizeof best.level, "%d-%d", copy, i);
            scores_add_best(&profile->scores[TEAM_SOLO], &best);
            do {
                profile_forget_trouble(profile);
                set_score(profile, DIFFICULTY_EASY, 1 + copy + COPIES * i);
            } while (profile->trouble.count > 0 && strstr(profile->trouble.items[0].cause, "another copy"));
        }
        _exit(0);
    }
    while (wait(NULL) > 0) {
    }
    const Scores *scores = &open_in(home, &home->second)->scores[TEAM_SOLO];
    assert_int_equal(scores->best_count, COPIES * EACH);
    for (int rank = 0; rank < TABLE_LENGTH; rank++)
        assert_int_equal(scores_table(scores, DIFFICULTY_EASY)->rows[rank].points, COPIES * EACH - rank);
}

TEST(a_save_carries_only_its_own_change) {
    Home *home = *state;
    Profile *first = open_in(home, &home->first);
    Profile *second = open_in(home, &home->second);
    first->settings.values[SETTING_MUTE] = true; /* as a flag does */
    profile_set(second, SETTING_EFFECTS, 30);
    profile_set(first, SETTING_MUSIC, 20);
    assert_contains(text_of(home, "settings.ini"), "effects = 30\nmusic = 20\nmute = off\n");
}

/* The kept settings, with some lines changed. */
static const Bindings *open_edited(Home *home, const char *edits) {
    copy_kept(home);
    assert_int_equal(scratch_run(&home->scratch, "sed -i '%s' settings.ini", edits).status, 0);
    assert_int_equal(open_in(home, &home->first)->trouble.count, 0);
    return &home->first.settings.bindings;
}

static void expect_binding(const Bindings *bindings, Device device, Action action, int first, int second) {
    assert_int_equal(bindings->codes[device][action][0], first);
    assert_int_equal(bindings->codes[device][action][1], second);
}

TEST(a_file_from_before_the_guard_keeps_the_keys_that_the_guard_would_have_had) {
    Home *home = *state;
    const Bindings *bindings =
        open_edited(home, "s/\"Space\"/\"N\"/; s/\"Z\"/\"F\"/; s/\"code 100\"/\"none\"/;"
                          "s/\"Right Shift\"/\"B\"/; s/\"b\"/\"y\"/; s/\"x\"/\"leftshoulder\"/");
    for (int saves = 0; saves < 2; saves++) {
        expect_binding(bindings, DEVICE_KEYS, ACTION_FIRE, SDL_SCANCODE_N, SDL_SCANCODE_F);
        expect_binding(bindings, DEVICE_KEYS, ACTION_SLOW, SDL_SCANCODE_B, SDL_SCANCODE_LSHIFT);
        expect_binding(bindings, DEVICE_KEYS, ACTION_BOMB, SDL_SCANCODE_L, SDL_SCANCODE_X);
        expect_binding(bindings, DEVICE_KEYS, ACTION_GUARD, SDL_SCANCODE_O, SDL_SCANCODE_G);
        expect_binding(bindings, DEVICE_PAD, ACTION_SLOW, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, UNBOUND);
        expect_binding(bindings, DEVICE_PAD, ACTION_GUARD, SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_B);
        expect_binding(bindings, DEVICE_MOUSE, ACTION_GUARD, SDL_BUTTON_RIGHT, UNBOUND);
        profile_set(&home->first, SETTING_MUTE, false);
        bindings = &open_in(home, &home->second)->settings.bindings;
    }
}

TEST(a_spare_key_is_never_one_that_another_slot_would_usually_have) {
    const Bindings *bindings = open_edited(*state, "s/\"code 100\"/\"none\"/; s/\"Space\"/\"B\"/");
    expect_binding(bindings, DEVICE_KEYS, ACTION_GUARD, SDL_SCANCODE_N, SDL_SCANCODE_F);
    expect_binding(bindings, DEVICE_KEYS, ACTION_BOMB, SDL_SCANCODE_L, SDL_SCANCODE_X);
}

TEST(a_slot_that_was_cleared_on_purpose_stays_clear) {
    Home *home = *state;
    Bindings bindings = bindings_usual();
    assert_true(bindings_put(&bindings, (Slot){DEVICE_KEYS, ACTION_BOMB, 0}, UNBOUND));
    assert_true(bindings_put(&bindings, (Slot){DEVICE_KEYS, ACTION_GUARD, 0}, UNBOUND));
    assert_false(bindings_put(&bindings, (Slot){DEVICE_KEYS, ACTION_GUARD, 1}, UNBOUND));
    assert_true(bindings_put(&bindings, (Slot){DEVICE_MOUSE, ACTION_GUARD, 0}, UNBOUND));
    profile_bind(open_in(home, &home->first), &bindings);
    assert_memory_equal(&open_in(home, &home->second)->settings.bindings, &bindings, sizeof bindings);
}

TEST(co_op_is_saved_in_files_of_its_own_and_leaves_the_solo_ones_as_they_were) {
    Home *home = *state;
    copy_kept(home);
    Profile *profile = open_in(home, &home->first);
    assert_true(!*profile->progress[TEAM_COOP].level && profile->scores[TEAM_COOP].best_count == 0);
    Progress progress = {"belt.level", .score = 5, .ships = {{1, 2, 0, 1, ""}, {4, 0, 2, 3, "beam"}},
                         .speed = 100};
    profile_advance(profile, TEAM_COOP, &progress);
    profile_add_score(profile, TEAM_COOP, &(Score){DIFFICULTY_HARD, .points = 9, .speed = 100});
    Result same =
        scratch_run(&home->scratch,
                    "for f in progress scores; do cmp $f.ini '%s'/tests/profile/kept/$f.ini || exit 1; done",
                    PROJECT_FOLDER);
    assert_int_equal(same.status, 0);

    profile = open_in(home, &home->second);
    expect_the_kept_profile(profile);
    assert_memory_equal(profile->progress[TEAM_COOP].ships, progress.ships, sizeof progress.ships);
    const ScoreTable *table = scores_table(&profile->scores[TEAM_COOP], DIFFICULTY_HARD);
    assert_true(table->count == 1 && strcmp(table->rows[0].name, "Pilots") == 0);
}

TEST(a_kept_run_and_kept_beacons_open_whole_and_are_saved_as_they_were) {
    Home *home = *state;
    scratch_run(&home->scratch, "cp '%s'/tests/profile/kept/runs/*.ini .", PROJECT_FOLDER);
    Profile *profile = open_in(home, &home->first);
    const SavedRun *run = &profile->runs[RUN_SLOT_ENDLESS][TEAM_COOP];
    assert_int_equal(profile->trouble.count, 0);
    assert_string_equal(run->seed, "18446744073709551615");
    assert_true(run->stages_won == 7 && !run->has_chosen && run->milliseconds == 561250 &&
                run->upgrade_count == 3);
    assert_true(run->progress.score == 412300 && run->progress.ships[1].bombs == 3);
    assert_string_equal(run->upgrades[1], "ember-ball");
    assert_int_equal(reached_in(&profile->reached, "first-light.level").way, 4788);
    profile_save_run(profile, RUN_SLOT_DAILY, TEAM_COOP, run);
    assert_contains(text_of(home, "coop-daily.ini"), text_of(home, "coop-endless.ini"));

    profile_reach(open_in(home, &home->second), &(Reach){"belt.level", 3, 10});
    profile_reach(profile, &(Reach){"belt.level", 2, 2000});
    Reach merged = reached_in(&open_in(home, &home->second)->reached, "belt.level");
    assert_true(merged.beacons == 3 && merged.way == 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_files_of_format_1_open_whole_and_stay_whole_when_saved_again),
        HOME_TEST(a_kept_run_and_kept_beacons_open_whole_and_are_saved_as_they_were),
        HOME_TEST(files_that_an_editor_has_saved_as_utf_16_with_crlf_read_the_same),
        HOME_TEST(every_key_and_button_survives_a_save),
        HOME_TEST(a_damaged_file_gives_defaults_and_is_kept_aside_with_all_earlier_ones),
        HOME_TEST(a_newer_format_is_never_overwritten_and_changes_still_hold_for_the_run),
        HOME_TEST(a_full_disk_leaves_the_old_files_whole_and_the_score_is_saved_once_there_is_room),
        HOME_TEST(a_kill_in_mid_write_leaves_the_old_file_whole_and_no_lock),
        HOME_TEST(copies_that_save_at_the_same_time_keep_each_others_scores),
        HOME_TEST(a_save_carries_only_its_own_change),
        HOME_TEST(a_file_from_before_the_guard_keeps_the_keys_that_the_guard_would_have_had),
        HOME_TEST(a_spare_key_is_never_one_that_another_slot_would_usually_have),
        HOME_TEST(a_slot_that_was_cleared_on_purpose_stays_clear),
        HOME_TEST(co_op_is_saved_in_files_of_its_own_and_leaves_the_solo_ones_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
