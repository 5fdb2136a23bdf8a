/* The real program in a real window, with real key presses. */
#include "app/desk.h"
#include "screens/input/keys.h"
#include "screens/menus/help.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static void expect_time_accounted_for(const char *report) {
    assert_near(json_number(report, "time") + json_number(report, "dropped"), json_number(report, "clock"),
                1.0 / 120 + 1e-5);
}

TEST(from_the_title_real_keys_move_the_ship_fire_and_change_the_cap) {
    Desk *desk = *state;
    launch(desk, "--trace --record r");
    xdotool(desk, "key Return");
    await_caption(desk, "Deltawing: First Light (cap vsync)");
    const char *before = await_above(desk, "steps", 0);
    assert_near(json_number(before, "shots"), 0, 0);

    xdotool(desk, "keydown Down keydown space");
    await_above(desk, "y", json_number(before, "y") + 10);
    xdotool(desk, "keyup Down");
    await_above(desk, "shots", 2);
    xdotool(desk, "keyup space key 1");
    await_caption(desk, "(cap 5)");

    before = await_above(desk, "frames", json_number(latest(desk), "frames") + 1);
    const char *after = await_above(desk, "frames", json_number(before, "frames") + 4);
    double steps_per_frame = (json_number(after, "steps") - json_number(before, "steps")) /
                             (json_number(after, "frames") - json_number(before, "frames"));
    assert_between(steps_per_frame, 18, 35);

    xdotool(desk, "key Escape Up Return");
    expect_clean_exit(desk);
    Result replayed = scratch_run(&desk->scratch, "cmp r deltawing/last.replay && $GAME replay r --verify");
    assert_int_equal(replayed.status, 0);
    assert_string_equal(strstr(replayed.out, "\"hash\""), strstr(latest(desk), "\"hash\""));
}

TEST(a_save_shows_in_the_running_game_and_a_suspension_is_not_caught_up) {
    Desk *desk = *state;
    scratch_write(&desk->scratch, "a.level", "[level]\nname = One\nscroll = 0\n[map]\n.\n.S\n");
    launch(desk, "a.level --trace");
    await_above(desk, "steps", 0);
    kill(desk->game, SIGSTOP);
    usleep(600000);
    kill(desk->game, SIGCONT);
    await_above(desk, "dropped", 0.3);
    scratch_write(&desk->scratch, "a.level", "[level]\nname = Two\nscroll = 0\n[map]\n.\n.S\n");
    await_caption(desk, "Deltawing: Two");
    kill(desk->game, SIGTERM);
    expect_clean_exit(desk);
    /* The trace has a line for each step, and one more at the end. */
    Result busiest = scratch_run(
        &desk->scratch, "sed '$d' trace | grep -o '\"frames\":[0-9]*' | uniq -c | sort -rn | head -n 1");
    assert_int_equal(strtol(busiest.out, NULL, 10), STEPS_PER_SECOND / 4);
}

TEST(editing_a_level_that_is_broken_from_the_start_waits_for_it_to_be_mended) {
    Desk *desk = *state;
    scratch_write(&desk->scratch, "a.level", "[map]\n.\n.S?\n");
    assert_int_equal(
        scratch_run(&desk->scratch, "SDL_VIDEODRIVER=dummy $GAME a.level --edit --seconds 0.1").status, 1);
    launch(desk, "a.level --edit");
    await_caption(desk, "Waiting for a save");
    scratch_write(&desk->scratch, "a.level", "[level]\nname = Mended\n[map]\n.\n.S\n");
    await_caption(desk, "Deltawing: Mended");
}

/* Xvfb's present never blocks, so only the pacer can be holding the rate. */
TEST(with_vsync_that_never_blocks_the_speed_is_normal_and_the_process_sleeps) {
    Desk *desk = *state;
    if (!desk->server) skip();
    desk->game = start(desk, "'" PROGRAM "' pong --fps vsync --seconds 1.5 --json >trace 2>errors");
    struct rusage usage = expect_clean_exit(desk);
    const char *report = latest(desk);
    assert_near(json_number(report, "clock"), 1.5, 0);
    expect_time_accounted_for(report);
    assert_between(json_number(report, "frames"), 1, 1.5 * 66);
    assert_true(usage.ru_nvcsw >= json_number(report, "frames"));
}

/* Naming a renderer makes the game try OpenGL even where there is no GPU. With a name that SDL does not know,
 * it then falls back on software. */
TEST(it_plays_whether_opengl_is_kept_or_tried_and_dropped) {
    Desk *desk = *state;
    if (!desk->server) skip();
    static const char *const drivers[] = {"opengl", "unknown"};
    for (int i = 0; i < COUNT_OF(drivers); i++) {
        desk->game = start(
            desk, arena_format(&desk->scratch.arena,
                               "env SDL_RENDER_DRIVER=%s '%s' nebula --seconds 0.3 --json >trace 2>errors",
                               drivers[i], PROGRAM));
        expect_clean_exit(desk);
        assert_true(json_number(latest(desk), "steps") > 0);
    }
}

/* SDL's disk driver writes what would be heard to a file. */
static void await_sound(Desk *desk, bool is_heard) {
    const char *listen = "tail -c 40000 sdlaudio.raw | tr -d '\\000' | grep -aq .";
    for (int i = 0; i < PATIENCE && (scratch_run(&desk->scratch, "%s", listen).status == 0) != is_heard; i++)
        usleep(NAP_MICROSECONDS);
    assert_int_equal(scratch_run(&desk->scratch, "%s", listen).status == 0, is_heard);
}

TEST(the_music_waits_while_the_window_is_minimised) {
    Desk *desk = *state;
    if (!desk->server || !HAS_SOUND) skip();
    desk->game = start(desk, "env SDL_AUDIODRIVER=disk '" PROGRAM "' first-light 2>errors");
    xdotool(desk, "search --sync --onlyvisible --name Deltawing windowfocus --sync key Escape");
    await_sound(desk, true);
    xdotool(desk, "search --name Deltawing windowunmap --sync");
    await_sound(desk, false);
    xdotool(desk, "search --name Deltawing windowmap --sync windowfocus --sync");
    await_sound(desk, true);
}

static void await_file(Desk *desk, const char *name, const char *part) {
    for (int i = 0; i < PATIENCE && !strstr(read_file(desk, name), part); i++)
        usleep(NAP_MICROSECONDS);
    assert_contains(read_file(desk, name), part);
}

TEST(the_title_leads_into_play_and_out_again_and_only_what_was_chosen_is_saved) {
    Desk *desk = *state;
    scratch_write(&desk->scratch, "deltawing/settings.ini", "[settings]\nformat = 1\nfps = 30\n");
    launch(desk, "--mute --picture smooth");
    await_caption(desk, "Deltawing (cap 30)");
    xdotool(desk, "key Down Right Up Return");
    await_caption(desk, "Deltawing: First Light");
    await_file(desk, "deltawing/settings.ini", "difficulty = hard");
    xdotool(desk, "key 5 Escape Up Up Return");
    await_caption(desk, "Deltawing (cap 60)");
    xdotool(desk, "key Escape Return");
    expect_clean_exit(desk);
    assert_contains(read_file(desk, "deltawing/settings.ini"),
                    "mute = off\nfullscreen = off\npicture = auto\nfps = 30\n");
}

TEST(losing_the_focus_with_a_key_held_pauses_and_leaves_nothing_held) {
    Desk *desk = *state;
    scratch_write(&desk->scratch, "a.level", "[level]\nscroll = 0\n[map]\n.\n.S\n");
    launch(desk, "a.level --trace");
    const char *window = xdotool(desk, "getwindowfocus");
    xdotool(desk, "keydown space");
    await_above(desk, "shots", 1);
    xdotool(desk, "mousemove 0 0 search --maxdepth 0 --name '' windowfocus %1"); /* the root window */
    /* The trace has a line for each step, so it stops growing only in a pause. */
    const char *paused = "";
    for (int i = 0; i < PATIENCE / 25 && strcmp(paused, latest(desk)) != 0;
         i++, usleep(25 * NAP_MICROSECONDS))
        paused = latest(desk);
    assert_string_equal(paused, latest(desk));
    xdotool(desk, arena_format(&desk->scratch.arena, "keyup space windowfocus --sync %ld key Return",
                               strtol(window, NULL, 10)));
    const char *resumed = await_above(desk, "steps", json_number(paused, "steps") + 60);
    assert_near(json_number(resumed, "shots"), json_number(paused, "shots"), 0);
}

/* The help's panel of the ship's keys, drawn with the display's layout. */
static void exit_after_saving_help(Desk *desk, Bindings bindings, const char *name) {
    enum { WIDTH = 286, HEIGHT = 150 };
    Arena *arena = &desk->scratch.arena;
    setenv("DISPLAY", arena_format(arena, ":%d", desk->display), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    Shell *shell = ARENA_NEW(arena, Shell, 1);
    FileSet files = file_set_open(arena, NULL, PROJECT_FOLDER);
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !ui_open(&shell->ui, &files, &(Diagnostics){.arena = arena}))
        _exit(1);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    shell->ui.canvas = (Canvas){.renderer = SDL_CreateSoftwareRenderer(surface), .scale = 1};
    shell->profile.settings.bindings = bindings;
    shell->time = 1;
    help_draw(shell);
    SDL_RenderFlush(shell->ui.canvas.renderer);
    _exit(SDL_SaveBMP(surface, scratch_path(&desk->scratch, name)) != 0 ||
          strcmp(keys_label(SDL_SCANCODE_2).text, "2") != 0);
}

/* In a child, since SDL's X11 driver is not to be loaded into the test itself. */
static void save_help(Desk *desk, Bindings bindings, const char *name) {
    pid_t child = fork();
    if (child == 0) exit_after_saving_help(desk, bindings, name);
    int status;
    assert_true(waitpid(child, &status, 0) == child && status == 0);
}

/* The usual keys on AZERTY are printed Z, Q and W, so the help must look as it does with those bound on
 * QWERTY. */
static void change_to_azerty_and_expect_its_letters_in_the_help(Desk *desk) {
    Bindings french = bindings_usual();
    french.codes[DEVICE_KEYS][ACTION_UP][1] = SDL_SCANCODE_Z;
    french.codes[DEVICE_KEYS][ACTION_LEFT][1] = SDL_SCANCODE_Q;
    french.codes[DEVICE_KEYS][ACTION_FIRE][1] = SDL_SCANCODE_W;
    save_help(desk, french, "expected");
    save_help(desk, bindings_usual(), "qwerty");
    assert_int_equal(scratch_run(&desk->scratch, "DISPLAY=:%d setxkbmap fr", desk->display).status, 0);
    save_help(desk, bindings_usual(), "azerty");
    assert_int_equal(scratch_run(&desk->scratch, "cmp azerty expected && ! cmp azerty qwerty").status, 0);
}

/* xdotool takes a number for a place on the keyboard: these are where QWERTY has W, A, Z and 4. */
TEST(on_azerty_keys_work_by_position_and_are_named_as_printed) {
    Desk *desk = *state;
    if (!desk->server) skip();
    change_to_azerty_and_expect_its_letters_in_the_help(desk);
    scratch_write(&desk->scratch, "a.level",
                  "[level]\nscroll = 0\n[map]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.......S\n");
    launch(desk, "a.level --trace");
    const char *before = await_above(desk, "steps", 0);
    xdotool(desk, "keydown 25 keydown 38 keydown 52 key 13");
    const char *after = await_above(desk, "shots", 1);
    assert_true(json_number(after, "x") < json_number(before, "x") &&
                json_number(after, "y") < json_number(before, "y"));
    await_caption(desk, "(cap 30)");
}

TEST(started_from_a_desktop_without_its_data_it_says_so_in_a_message_box) {
    Desk *desk = *state;
    if (!desk->server) skip();
    desk->game = start(desk, "env DELTAWING_DATA=nowhere '" PROGRAM "' </dev/null >trace 2>errors");
    /* xdotool's search cannot read this window's name, so the box is found under the mouse. */
    const char *name = "";
    for (int i = 0; i < PATIENCE && !strstr(name, "cannot start"); i++, usleep(NAP_MICROSECONDS))
        name = scratch_run(&desk->scratch,
                           "export DISPLAY=:%d; xdotool getwindowname "
                           "$(xdotool mousemove 640 260 getmouselocation | sed 's/.*window://')",
                           desk->display)
                   .out;
    assert_contains(name, "Deltawing cannot start");
    xdotool(desk, "key Return");
    int status;
    waitpid(desk->game, &status, 0);
    desk->game = 0;
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_contains(read_file(desk, "errors"), "looked in nowhere");
}

TEST(a_timed_run_in_a_window_is_the_game_that_sim_plays_whatever_is_saved) {
    Scratch *scratch = &((Desk *)*state)->scratch;
    scratch_write(scratch, "deltawing/settings.ini",
                  "[settings]\nformat = 1\ndifficulty = hard\nspeed = 50\nautofire = on\nauto_guard = on\n");
    const char *window =
        scratch_run(scratch, "XDG_DATA_HOME=\"$PWD\" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none "
                             "$GAME first-light --seconds 0.5 --json")
            .out;
    expect_time_accounted_for(window);
    /* A busy machine may have dropped some of the time. */
    const char *sim =
        scratch_run(scratch, "$GAME sim first-light --seconds %f", (json_number(window, "steps") + 0.5) / 120)
            .out;
    assert_string_equal(strstr(window, "\"score\""), strstr(sim, "\"score\""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(from_the_title_real_keys_move_the_ship_fire_and_change_the_cap),
        DESK_TEST(a_save_shows_in_the_running_game_and_a_suspension_is_not_caught_up),
        DESK_TEST(editing_a_level_that_is_broken_from_the_start_waits_for_it_to_be_mended),
        DESK_TEST(with_vsync_that_never_blocks_the_speed_is_normal_and_the_process_sleeps),
        DESK_TEST(it_plays_whether_opengl_is_kept_or_tried_and_dropped),
        DESK_TEST(the_music_waits_while_the_window_is_minimised),
        DESK_TEST(the_title_leads_into_play_and_out_again_and_only_what_was_chosen_is_saved),
        DESK_TEST(losing_the_focus_with_a_key_held_pauses_and_leaves_nothing_held),
        DESK_TEST(on_azerty_keys_work_by_position_and_are_named_as_printed),
        DESK_TEST(started_from_a_desktop_without_its_data_it_says_so_in_a_message_box),
        DESK_TEST(a_timed_run_in_a_window_is_the_game_that_sim_plays_whatever_is_saved),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed == 0 && !has_x_tools() ? EXIT_SKIPPED : failed;
}
