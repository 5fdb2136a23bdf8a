/* Sparks, shake, fades and menu animation last equally long at every cap: so at one instant, the picture is
 * the same at all of them. */
#include "platform/counter.h"
#include "screens/director.h"
#include "screens/frame.h"
#include "support/game.h"

enum { VIEW_BYTES = VIEW_WIDTH * VIEW_HEIGHT * 4 };

enum { JITTERING = 61 };

static const int CAPS[] = {5, 15, 30, 60, 144, 1000, JITTERING};

static Director *open_director(Arena *arena) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("XDG_DATA_HOME", "/dev/null", 1); /* no folder, so no one's own settings */
    Director *director = ARENA_NEW(arena, Director, 1);
    assert_true(shell_open(&director->shell, PROJECT_FOLDER, &(Diagnostics){.arena = arena}));
    director->shell.clock = clock_of_variable(&director->last_frame, counter_frequency());
    director->options.run.world.seed = 1;
    return director;
}

static const uint8_t *picture_at(Director *director, Arena *arena, int fps, double seconds) {
    Ticks end = director->began + ticks_from_seconds(seconds, counter_frequency());
    Pacer pacer = pacer_start(counter_frequency(), fps, director->began);
    for (Random random = {1}; pacer.last_frame < end;) {
        double late = fps == JITTERING ? random_between(&random, 0, 0.05) : 0;
        pacer_begin_frame(
            &pacer, ticks_min(pacer_deadline(&pacer) + ticks_from_seconds(late, counter_frequency()), end));
        frame_advance(director, pacer.last_frame);
    }
    director_draw(director);
    Window *window = &director->shell.window;
    uint8_t *pixels = ARENA_NEW(arena, uint8_t, VIEW_BYTES);
    SDL_SetRenderTarget(window->renderer, window->frame);
    assert_int_equal(SDL_RenderReadPixels(window->renderer, &(SDL_Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT},
                                          SDL_PIXELFORMAT_RGBA32, pixels, VIEW_WIDTH * 4),
                     0);
    SDL_SetRenderTarget(window->renderer, NULL);
    director_close(director);
    return pixels;
}

static const uint8_t *title_at(Arena *arena, int fps, double seconds) {
    Director *director = open_director(arena);
    assert_true(director_show_title(director));
    return picture_at(director, arena, fps, seconds);
}

/* The ship rams a large enemy at once, so the opening fade, a flash, a shake and an explosion all overlap. */
static const uint8_t *crash_at(Arena *arena, int fps, double seconds) {
    Director *director = open_director(arena);
    Playlist playlist;
    assert_true(playlist_open(&playlist, NULL, PROJECT_FOLDER));
    Content *content =
        content_of("[enemy alien]\nsprite = warden\nmove = still\n[map]\n.\n\n\n\n\n\n..........SA\n");
    director_play(director, PURPOSE_TRIAL, playlist, content, start_at_beginning(&content->level));
    return picture_at(director, arena, fps, seconds);
}

static void expect_same_at_every_cap(const uint8_t *(*picture)(Arena *, int, double), double seconds) {
    Arena arena = {0};
    const uint8_t *first = picture(&arena, CAPS[0], seconds);
    for (int i = 1; i < COUNT_OF(CAPS); i++)
        assert_true(memcmp(picture(&arena, CAPS[i], seconds), first, VIEW_BYTES) == 0);
    assert_true(memcmp(picture(&arena, CAPS[0], seconds + 0.02), first, VIEW_BYTES) != 0);
    arena_free(&arena);
}

TEST(sparks_shake_and_fades_look_the_same_at_every_cap) {
    expect_same_at_every_cap(crash_at, 0.27);
    expect_same_at_every_cap(crash_at, 1.01);
}

TEST(the_title_and_its_menu_look_the_same_at_every_cap) {
    expect_same_at_every_cap(title_at, 0.23); /* while the menu slides in */
    expect_same_at_every_cap(title_at, 1.37);
}

static void expect_marker_speeds(Motion motion, double before, double after) {
    Arena arena = {0};
    Director *director = open_director(&arena);
    director->shell.motion = motion;
    assert_true(director_show_title(director));
    Pacer pacer = pacer_start(counter_frequency(), 120, director->began);
    for (int frame = 0; frame < 240 + 10; frame++) {
        if (frame == 240) {
            pacer_set_fps(&pacer, 5);
            display_set_cap(&director->shell.display, 5);
        }
        pacer_begin_frame(&pacer, pacer_deadline(&pacer));
        frame_advance(director, pacer.last_frame);
    }
    const Meter *meter = &director->shell.display.game_meter;
    assert_int_equal(meter->reading_count, 8 + 5);
    for (int age = 0; age < 13; age++) {
        const Reading *reading = meter_reading(meter, age);
        assert_near(reading->game_seconds / reading->real_seconds, age < 5 ? after : before, 1e-6);
        assert_string_equal(reading->mark, age == 4 ? "5" : "");
    }
    director_close(director);
    arena_free(&arena);
}

TEST(the_markers_line_stays_flat_in_fixed_and_delta_and_jumps_in_frame) {
    expect_marker_speeds(MOTION_FIXED, 1, 1);
    expect_marker_speeds(MOTION_DELTA, 1, 1);
    expect_marker_speeds(MOTION_FRAME, 2, 5.0 / 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sparks_shake_and_fades_look_the_same_at_every_cap),
        cmocka_unit_test(the_title_and_its_menu_look_the_same_at_every_cap),
        cmocka_unit_test(the_markers_line_stays_flat_in_fixed_and_delta_and_jumps_in_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
