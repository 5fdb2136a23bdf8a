/* A mode's run in one file, and the folder that bests are kept in. */
#include "run/replay_library.h"
#include "run/simulate.h"
#include "support/process.h"

#define LIBRARY_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

typedef struct {
    Scratch scratch;
    Arena *arena;
    const char *path;
    Content *content;
    Run run;
} Desk;

static int set_up(void **state) {
    Desk *desk = *state = calloc(1, sizeof *desk);
    desk->scratch = scratch_open();
    desk->arena = &desk->scratch.arena;
    desk->path = scratch_path(&desk->scratch, "run.replay");
    desk->content = content_of(SANDBOX "name = Sky\n[map]\n.\n.\n...S\n");
    simulate(&desk->run, desk->content, "0 +down", MOTION_FIXED, (Pace){60, 0}, 0.5);
    return 0;
}

static int tear_down(void **state) {
    Desk *desk = *state;
    run_free(&desk->run);
    content_free(desk->content);
    scratch_close(&desk->scratch);
    free(desk);
    return 0;
}

static void append(Desk *desk, uint64_t seed, int index, double seconds) {
    run_free(&desk->run);
    simulate(&desk->run, desk->content, "0 +down +fire", MOTION_FIXED, (Pace){60, 0}, seconds);
    assert_null(
        replay_append(&desk->run, desk->content, desk->path, (SeriesPlace){MODE_ENDLESS, seed, index}));
}

static ReplaySeries series_at(Desk *desk, const char *path) {
    ReplaySeries series;
    assert_null(replay_series_read(desk->arena, path, &series));
    return series;
}

static Bytes bytes_at(Desk *desk, const char *path) {
    Bytes bytes;
    assert_null(disk_read(desk->arena, path, &bytes));
    return bytes;
}

static ReplaySeries run_of(Desk *desk, const char *mode, int64_t score) {
    ReplaySeries series;
    assert_null(replay_as_series(desk->arena, &desk->run, desk->content, &series));
    replay_summary_set_text(series.summary.mode, mode);
    series.summary.score = score;
    return series;
}

static bool offer(Desk *desk, ReplaySeries series) {
    bool is_best;
    assert_null(replay_library_offer(desk->arena, desk->scratch.folder, &series, &is_best));
    return is_best;
}

static const char *kept_names(Desk *desk) {
    DiskList list = disk_list(desk->arena, scratch_path(&desk->scratch, LIBRARY_KEPT), "");
    const char *names = "";
    for (int i = 0; i < list.count; i++)
        names = arena_format(desk->arena, "%s%s ", names, list.names[i]);
    return names;
}

TEST(a_run_gives_back_each_replay_byte_for_byte_and_holds_their_files_once) {
    Desk *desk = *state;
    const char *lone = scratch_path(&desk->scratch, "lone.replay");
    Bytes stages[3];
    for (int i = 0; i < COUNT_OF(stages); i++) {
        append(desk, 5, i, 1 + i);
        assert_null(replay_save(&desk->run, desk->content, lone));
        stages[i] = bytes_at(desk, lone);
    }
    ReplaySeries series = series_at(desk, desk->path);
    assert_int_equal(series.summary.stage_count, 3);
    assert_int_equal(series.summary.seed, 5);
    assert_string_equal(series.summary.title, "Sky");
    for (int i = 0; i < COUNT_OF(stages); i++) {
        assert_int_equal(series.stages[i].size, stages[i].size);
        assert_memory_equal(series.stages[i].data, stages[i].data, stages[i].size);
    }
    assert_true(bytes_at(desk, desk->path).size < 3 * stages[0].size / 2);

    Result verified =
        scratch_run(&desk->scratch, "$GAME replay run.replay --verify | grep -o '\"steps\":[0-9]*'");
    assert_string_equal(verified.out, "\"steps\":120\n\"steps\":240\n\"steps\":360\n");
}

/* The sample stands for players' files, so it is never to be made again. */
TEST(a_run_of_the_first_format_still_opens_whole) {
    Desk *desk = *state;
    ReplaySeries series = series_at(desk, PROJECT_FOLDER "/tests/run/series/kept/format-1001.replay");
    const ReplaySummary *summary = &series.summary;
    assert_string_equal(arena_format(desk->arena, "%s %s %s %s", summary->mode, summary->level,
                                     summary->title, summary->ship),
                        "daily stage-5.level Café dart");
    assert_true(summary->seed == 20261231 && summary->score == 123456 && summary->when == 1798675200);
    assert_true(summary->difficulty == DIFFICULTY_HARD && summary->is_coop && summary->is_won);
    assert_near(summary->seconds, 98.5, 0);
    assert_int_equal(summary->first_stage, 2);
    static const char *const names[] = {"ambush.replay", "shaft.replay", "ambush.replay"};
    assert_int_equal(summary->stage_count, COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++) {
        Bytes lone =
            bytes_at(desk, path_join(desk->arena, PROJECT_FOLDER "/tests/run/kept/rules-2", names[i]));
        assert_int_equal(series.stages[i].size, lone.size);
        assert_memory_equal(series.stages[i].data, lone.data, lone.size);
    }
}

TEST(a_stage_that_is_played_again_replaces_itself_and_those_after_it) {
    Desk *desk = *state;
    for (int i = 0; i < 3; i++)
        append(desk, 5, i, 0.1);
    append(desk, 5, 1, 0.5);
    ReplaySummary summary = series_at(desk, desk->path).summary;
    assert_int_equal(summary.stage_count, 2);
    assert_near(summary.seconds, 0.5, STEP);
}

TEST(a_run_whose_beginning_is_not_in_the_file_starts_from_where_it_is) {
    Desk *desk = *state;
    append(desk, 5, 0, 0.1);
    append(desk, 6, 1, 0.1);
    assert_int_equal(series_at(desk, desk->path).summary.first_stage, 1);
    append(desk, 6, 3, 0.1);
    append(desk, 6, 4, 0.1);
    ReplaySummary summary = series_at(desk, desk->path).summary;
    assert_int_equal(summary.first_stage, 3);
    assert_int_equal(summary.stage_count, 2);
}

TEST(a_run_that_is_cut_off_or_changed_is_refused_with_the_cause) {
    Desk *desk = *state;
    append(desk, 5, 0, 0.1);
    append(desk, 5, 1, 0.1);
    Bytes bytes = bytes_at(desk, desk->path);
    ReplaySeries series;
    for (size_t size = 1; size < bytes.size; size += size < 200 ? 1 : bytes.size / 9)
        assert_non_null(
            strstr(replay_series_decode(desk->arena, (Bytes){bytes.data, size}, &series), "cut off"));
    uint8_t *data = (uint8_t *)bytes.data;
    for (size_t at = 0; at < 100; at++) {
        data[at] ^= 1;
        assert_non_null(replay_series_decode(desk->arena, bytes, &series));
        data[at] ^= 1;
    }
    data[bytes.size - 20] ^= 1;
    assert_null(disk_replace(desk->path, bytes));
    Result verified = scratch_run(&desk->scratch, "$GAME replay run.replay --verify");
    assert_int_equal(verified.status, 1);
    assert_non_null(strstr(verified.err, "in stage 2, this replay is damaged"));
}

TEST(each_difficulty_team_and_day_has_its_own_best_by_score) {
    Desk *desk = *state;
    assert_true(offer(desk, run_of(desk, "", 50)));
    assert_false(offer(desk, run_of(desk, "", 50)));
    assert_true(offer(desk, run_of(desk, "", 51)));
    ReplaySeries run = run_of(desk, "", 1);
    assert_false(offer(desk, run));
    run.summary.difficulty = DIFFICULTY_HARD;
    assert_true(offer(desk, run));
    run.summary.is_coop = true;
    assert_true(offer(desk, run));

    for (uint64_t seed = 1; seed <= 2; seed++) {
        ReplaySeries daily = run_of(desk, MODE_DAILY, 9);
        ReplaySeries endless = run_of(desk, MODE_ENDLESS, 9);
        daily.summary.seed = endless.summary.seed = seed;
        assert_true(offer(desk, daily));
        assert_int_equal(offer(desk, endless), seed == 1);
    }
    assert_string_equal(kept_names(desk),
                        "best-daily-1-normal.replay best-daily-2-normal.replay best-endless-normal.replay "
                        "best-stage-test-hard-coop.replay best-stage-test-hard.replay "
                        "best-stage-test-normal.replay ");
}

TEST(the_best_boss_rush_is_the_quickest_that_was_won) {
    Desk *desk = *state;
    ReplaySeries rush = run_of(desk, MODE_RUSH, 100);
    rush.summary.seconds = 60;
    assert_false(offer(desk, rush));
    rush.summary.is_won = true;
    assert_true(offer(desk, rush));
    rush.summary.seconds = 61;
    rush.summary.score = 200;
    assert_false(offer(desk, rush));
    rush.summary.seconds = 59;
    rush.summary.score = 0;
    assert_true(offer(desk, rush));
}

TEST(room_is_made_from_old_dailies_first_and_never_from_the_users_files) {
    Desk *desk = *state;
    const char *folder = desk->scratch.folder;
    offer(desk, run_of(desk, "", 1));
    offer(desk, run_of(desk, MODE_ENDLESS, 1));
    for (int day = 1; day <= 3; day++) {
        ReplaySeries daily = run_of(desk, MODE_DAILY, 1);
        daily.summary.seed = (uint64_t)day;
        daily.summary.when = 10 - day;
        offer(desk, daily);
    }
    scratch_run(&desk->scratch, "cd runs && cp best-daily-1-normal.replay best-daily-9-normal.replay && "
                                "echo mine >best-notes.replay");
    replay_library_trim(folder, "", 4, LIBRARY_BYTE_LIMIT);
    assert_null(strstr(kept_names(desk), "daily-3"));
    assert_non_null(strstr(kept_names(desk), "daily-2"));
    int64_t size =
        (int64_t)bytes_at(desk, scratch_path(&desk->scratch, "runs/best-endless-normal.replay")).size;
    replay_library_trim(folder, "best-daily-2-normal.replay", LIBRARY_FILE_LIMIT, 2 * size + 100);
    assert_string_equal(kept_names(desk), "best-daily-2-normal.replay best-daily-9-normal.replay "
                                          "best-endless-normal.replay best-notes.replay ");
    replay_library_trim(folder, "", 0, 0);
    assert_string_equal(kept_names(desk), "best-daily-9-normal.replay best-notes.replay ");
}

TEST(keeping_one_more_than_the_limit_removes_the_oldest) {
    Desk *desk = *state;
    assert_null(disk_make_folder(scratch_path(&desk->scratch, LIBRARY_KEPT)));
    ReplaySeries daily = run_of(desk, MODE_DAILY, 1);
    daily.stages[0].size = 1;
    for (int day = 1; day <= LIBRARY_FILE_LIMIT; day++) {
        daily.summary.when = day;
        daily.summary.seed = (uint64_t)day;
        Bytes bytes;
        assert_null(replay_series_encode(desk->arena, &daily, &bytes));
        assert_null(
            disk_create(replay_library_best_path(desk->arena, desk->scratch.folder, &daily.summary), bytes));
    }
    offer(desk, run_of(desk, "", 1));
    assert_int_equal(replay_library_list(desk->arena, desk->scratch.folder).count, LIBRARY_FILE_LIMIT);
    assert_null(strstr(kept_names(desk), "daily-1-"));
}

TEST(a_damaged_best_is_replaced_and_a_file_that_is_no_replay_is_not) {
    Desk *desk = *state;
    const char *name = "runs/best-stage-test-normal.replay";
    ReplaySeries run = run_of(desk, "", 1);
    const char *path = scratch_write(&desk->scratch, name, "my notes");
    assert_non_null(
        strstr(replay_library_offer(desk->arena, desk->scratch.folder, &run, &(bool){0}), "in the way"));
    assert_string_equal(scratch_read(&desk->scratch, path), "my notes");
    scratch_write(&desk->scratch, name, REPLAY_SIGNATURE "cut");
    assert_non_null(replay_library_list(desk->arena, desk->scratch.folder).entries[0].problem);
    assert_true(offer(desk, run));
    assert_int_equal(replay_library_list(desk->arena, desk->scratch.folder).entries[0].kind,
                     ENTRY_STAGE_BEST);
}

TEST(a_replay_is_received_once_and_exported_unchanged_over_nothing) {
    Desk *desk = *state;
    const char *folder = desk->scratch.folder;
    append(desk, 5, 0, 0.1);
    for (int drop = 0; drop < 2; drop++)
        assert_null(replay_library_receive(desk->arena, folder, desk->path));
    Library library = replay_library_list(desk->arena, folder);
    assert_int_equal(library.count, 1);
    assert_int_equal(library.entries[0].kind, ENTRY_RECEIVED);
    assert_string_equal(library.entries[0].name, "run");

    scratch_write(&desk->scratch, "shared/run.replay", "another");
    const char *path;
    for (int time = 0; time < 2; time++)
        assert_null(replay_library_export(desk->arena, folder, &library.entries[0], &path));
    assert_string_equal(scratch_run(&desk->scratch, "cmp run.replay shared/run-2.replay && ls shared").out,
                        "run-2.replay\nrun.replay\n");
}

TEST(a_summary_cannot_name_a_path) {
    Desk *desk = *state;
    ReplaySeries run = run_of(desk, "../../up/x.y", 1);
    assert_string_equal(replay_library_best_path(desk->arena, "u", &run.summary),
                        "u/runs/best-------up-x-normal.replay");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LIBRARY_TEST(a_run_gives_back_each_replay_byte_for_byte_and_holds_their_files_once),
        LIBRARY_TEST(a_run_of_the_first_format_still_opens_whole),
        LIBRARY_TEST(a_stage_that_is_played_again_replaces_itself_and_those_after_it),
        LIBRARY_TEST(a_run_whose_beginning_is_not_in_the_file_starts_from_where_it_is),
        LIBRARY_TEST(a_run_that_is_cut_off_or_changed_is_refused_with_the_cause),
        LIBRARY_TEST(each_difficulty_team_and_day_has_its_own_best_by_score),
        LIBRARY_TEST(the_best_boss_rush_is_the_quickest_that_was_won),
        LIBRARY_TEST(room_is_made_from_old_dailies_first_and_never_from_the_users_files),
        LIBRARY_TEST(keeping_one_more_than_the_limit_removes_the_oldest),
        LIBRARY_TEST(a_damaged_best_is_replaced_and_a_file_that_is_no_replay_is_not),
        LIBRARY_TEST(a_replay_is_received_once_and_exported_unchanged_over_nothing),
        LIBRARY_TEST(a_summary_cannot_name_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
