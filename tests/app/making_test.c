/* A level is made and sent with a real mouse, in a real window. */
#include "app/desk.h"

#include <signal.h>
#include <unistd.h>

#define MINE "deltawing/mods/my-stage/first.level"

/* In the playfield's pixels, of which the window has two to one. */
static void point(Desk *desk, int x, int y, const char *then) {
    xdotool(desk,
            arena_format(&desk->scratch.arena, "getwindowfocus mousemove --window %%1 %d %d", 2 * x, 2 * y));
    xdotool(desk, then);
}

static void click(Desk *desk, int x, int y) {
    point(desk, x, y, "click 1");
}

static void await_file(Desk *desk, const char *name) {
    for (int i = 0; i < PATIENCE && !*read_file(desk, name); i++)
        usleep(NAP_MICROSECONDS);
    assert_string_not_equal(read_file(desk, name), "");
}

static void paint_a_new_stage(Desk *desk) {
    click(desk, 240, 228); /* Mods */
    click(desk, 80, 205);  /* New level */
    click(desk, 128, 95);  /* Stage */
    await_caption(desk, "My Stage, in the editor");
    point(desk, 150, 60, "mousedown 1");
    point(desk, 150, 200, "mouseup 1");
    await_caption(desk, "edited");
}

static const char *outcome(Desk *desk, const char *level, double steps) {
    Result result =
        scratch_run(&desk->scratch, "$GAME sim '%s' --seed 1 --seconds %f", level, (steps + 0.5) / 120);
    assert_int_equal(result.status, 0);
    return strstr(result.out, "\"hash\"");
}

TEST(a_level_is_painted_played_saved_and_shared_and_a_fresh_profile_plays_the_same_game) {
    if (!HAS_ZIPS) skip();
    Desk *desk = *state;
    launch(desk, "--trace");
    paint_a_new_stage(desk);
    click(desk, 20, 10); /* Play */
    await_above(desk, "steps", 30);
    xdotool(desk, "key Return");
    await_caption(desk, "edited");
    click(desk, 10, 30); /* Save */
    await_caption(desk, "My Stage, in the editor");
    click(desk, 30, 30); /* Share */
    await_file(desk, "deltawing/shared/my-stage.zip");
    xdotool(desk, "key Return key Return"); /* Copy the code; and a flight, which shows that that is done */
    await_caption(desk, "Deltawing: My Stage (cap");

    /* The author's game stays, unseen, since the clipboard is its own. */
    xdotool(desk, "getwindowfocus windowunmap --sync");
    desk->other = desk->game;
    scratch_run(&desk->scratch, "mv trace first-trace");
    desk->game =
        start(desk, "env XDG_DATA_HOME=\"$PWD/friend\" '" PROGRAM "' --trace --seed 1 >trace 2>errors");
    xdotool(desk, "search --sync --onlyvisible --name Deltawing windowfocus --sync");
    click(desk, 240, 228); /* Mods */
    click(desk, 152, 205); /* Paste */
    await_caption(desk, "Deltawing: My Stage");

    /* By then the ship has met the wall. */
    const char *report = await_above(desk, "steps", 300);
    const char *hash = arena_format(&desk->scratch.arena, "%.24s", strstr(report, "\"hash\""));
    double steps = json_number(report, "steps");
    assert_contains(outcome(desk, MINE, steps), hash);
    assert_contains(outcome(desk, "deltawing/shared/my-stage.zip", steps), hash);
    assert_null(strstr(outcome(desk, PROJECT_FOLDER "/assets/starts/stage.level", steps), hash));
}

TEST(what_was_painted_before_a_kill_is_brought_back) {
    Desk *desk = *state;
    launch(desk, "");
    paint_a_new_stage(desk);
    const char *before = read_file(desk, MINE);
    for (int i = 0; i < PATIENCE && scratch_run(&desk->scratch, "ls deltawing/unsaved/*.level").status != 0;
         i++)
        usleep(NAP_MICROSECONDS);
    end_process(desk->game, SIGKILL);
    assert_string_equal(read_file(desk, MINE), before);

    launch(desk, MINE " --edit");
    await_caption(desk, "My Stage, in the editor");
    xdotool(desk, "key Return");
    await_caption(desk, "edited");
    xdotool(desk, "key ctrl+s");
    await_caption(desk, "My Stage, in the editor");
    assert_contains(read_file(desk, MINE), ".....S.......##...");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_level_is_painted_played_saved_and_shared_and_a_fresh_profile_plays_the_same_game),
        DESK_TEST(what_was_painted_before_a_kill_is_brought_back),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed == 0 && !has_x_tools() ? EXIT_SKIPPED : failed;
}
