#include "workshop/desk.h"

#include <signal.h>
#include <sys/resource.h>

#define SMALL "[level]\nname = Small\n\n[map]\n....\n.S..\n"
#define PAINTED "[level]\nname = Small\n\n[map]\n#...\n.S..\n"

static Desk *painted_desk(void) {
    Desk *desk = desk_of(SMALL);
    desk_paint(desk, ROCK, CELL(0, 0));
    assert_true(desk->work.is_dirty);
    return desk;
}

TEST(a_change_from_outside_is_noticed_until_it_is_acknowledged_and_our_own_save_is_not) {
    Desk *desk = painted_desk();
    Workpiece *work = &desk->work;
    Arena *arena = &desk->scratch.arena;
    Bytes theirs;
    assert_false(workpiece_has_rival(work, arena, &theirs));
    assert_true(workpiece_save(work, &desk->diagnostics));
    assert_false(workpiece_has_rival(work, arena, &theirs));

    assert_null(disk_replace(work->path, text_bytes(SMALL "; theirs\n")));
    assert_true(workpiece_has_rival(work, arena, &theirs));
    assert_true(workpiece_has_rival(work, arena, &theirs));
    workpiece_acknowledge(work, theirs);
    assert_false(workpiece_has_rival(work, arena, &(Bytes){0}));
    assert_true(work->is_dirty);

    assert_true(workpiece_take(work, theirs));
    assert_false(work->is_dirty);
    assert_int_equal(chart_at(&work->chart, (Spot){0, 0}), CHART_BLANK);
    assert_true(workpiece_undo(work));
    assert_string_equal(desk_text(desk), PAINTED);
    desk_close(desk);
}

TEST(a_save_to_a_full_disk_keeps_the_file_and_the_work) {
    Desk *desk = painted_desk();
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
    bool is_saved = workpiece_save(&desk->work, &desk->diagnostics);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(is_saved);
    assert_contains(diagnostics_first_error(&desk->diagnostics)->cause, "cannot save my.level");
    assert_string_equal(scratch_run(&desk->scratch, "cat mine/*").out, SMALL);
    assert_true(desk->work.is_dirty);

    assert_true(workpiece_save(&desk->work, &desk->diagnostics));
    assert_string_equal(scratch_read(&desk->scratch, desk->work.path), PAINTED);
    desk_close(desk);
}

TEST(work_that_was_kept_aside_is_found_again_until_it_is_saved) {
    Desk *desk = painted_desk();
    Bytes kept;
    assert_false(workpiece_find_kept(&desk->work, &desk->scratch.arena, &kept));
    assert_null(workpiece_keep_aside(&desk->work));
    desk_reopen(desk);
    assert_string_equal(desk_text(desk), SMALL);
    assert_true(workpiece_find_kept(&desk->work, &desk->scratch.arena, &kept));
    assert_true(workpiece_take(&desk->work, kept));
    assert_string_equal(desk_text(desk), PAINTED);
    assert_true(workpiece_save(&desk->work, &desk->diagnostics));
    assert_string_equal(scratch_run(&desk->scratch, "ls user/unsaved").out, "");
    desk_close(desk);
}

TEST(saving_one_of_the_games_levels_makes_a_copy_that_loads) {
    static const char *const names[] = {"assets/starts/stage.level", "levels/reactor.level"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Desk *desk = desk_of_file(names[i]);
        const char *original = desk->work.path;
        Bytes before = desk_read(desk, original);
        assert_true(desk->work.is_borrowed);
        desk_paint(desk, ROCK, CELL(20, 8));
        Bytes edited = desk_bytes(desk);
        assert_false(are_same_bytes(edited, before));
        assert_true(workpiece_save(&desk->work, &desk->diagnostics));
        assert_true(workpiece_save(&desk->work, &desk->diagnostics));
        assert_true(are_same_bytes(desk_read(desk, original), before));
        assert_contains(desk->work.path, "/user/mods/");
        assert_int_equal(disk_list(&desk->scratch.arena, scratch_path(&desk->scratch, "user/mods"), "").count,
                         1);
        desk_reopen(desk);
        assert_true(workpiece_is_whole(&desk->work));
        assert_true(are_same_bytes(desk_bytes(desk), edited));
        desk_close(desk);
    }
}

TEST(an_edit_that_would_break_the_level_is_taken_back) {
    Desk *desk = desk_of(SMALL);
    manuscript_insert(&desk->work.text, 1, "scroll = fast");
    chart_set(&desk->work.chart, (Spot){0, 0}, '#');
    assert_non_null(workpiece_try_commit(&desk->work, &desk->scratch.arena));
    assert_true(workpiece_is_whole(&desk->work));
    assert_false(workpiece_commit(&desk->work));
    assert_string_equal(desk_text(desk), SMALL);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_from_outside_is_noticed_until_it_is_acknowledged_and_our_own_save_is_not),
        cmocka_unit_test(a_save_to_a_full_disk_keeps_the_file_and_the_work),
        cmocka_unit_test(work_that_was_kept_aside_is_found_again_until_it_is_saved),
        cmocka_unit_test(saving_one_of_the_games_levels_makes_a_copy_that_loads),
        cmocka_unit_test(an_edit_that_would_break_the_level_is_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
