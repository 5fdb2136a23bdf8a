/* A game on the screen, with frames and key presses that come when the test says. */
#include "platform/counter.h"
#include "screens/frame.h"
#include "screens/input/keys.h"
#include "screens/rig.h"

/* Gives the instant at which it began. */
static Ticks begin(Rig *rig) {
    drop(rig, scratch_write(&rig->scratch, "a.level", OPEN_SKY));
    return rig->director.last_frame;
}

static Ticks after(Ticks began, double seconds) {
    return began + ticks_from_seconds(seconds, counter_frequency());
}

TEST(the_view_is_drawn_from_evenly_spaced_places_at_any_refresh_rate) {
    static const double rates[] = {59.94, 75, 144};
    Rig *rig = *state;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Ticks began = begin(rig);
        double before = 0;
        for (int frame = 1; frame < 5 * rates[i]; frame++) {
            frame_advance(&rig->director, after(began, frame / rates[i]));
            double drawn = stage_moment(&rig->play->stage, &rig->shell->ui).canvas.origin.x;
            if (frame > 2) assert_near(drawn - before, 30 / rates[i], 1e-4);
            assert_true(drawn >= before);
            before = drawn;
        }
    }
}

/* Both keys go down at 0.501 s and up 20 ms later, each event coming between the frames that it falls
 * between. */
static double height_after_tap(Rig *rig, int fps) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE};
    Ticks began = begin(rig);
    for (int frame = 1, sent = 0; frame <= fps; frame++) {
        Ticks now = after(began, (double)frame / fps);
        for (Ticks at; sent < 4 && (at = after(began, sent < 2 ? 0.501 : 0.521)) < now; sent++) {
            SDL_Event event = keys_event(keys[sent % 2], sent < 2);
            director_handle(&rig->director, &event, at);
        }
        frame_advance(&rig->director, now);
    }
    assert_int_equal(world_of(rig)->tally.shots, 1);
    return world_of(rig)->players[0].position.y;
}

TEST(a_key_tapped_between_two_frames_at_5_fps_fires_once_and_moves_as_far_as_at_240) {
    Rig *rig = *state;
    double height = height_after_tap(rig, 240);
    assert_true(height > level_of(rig)->start.y + 1);
    assert_near(height_after_tap(rig, 5), height, 0);
}

/* Some systems give a window no frames while it is being dragged, and then all of its moves at once. */
TEST(after_a_window_is_dragged_a_quarter_of_a_second_is_caught_up) {
    Rig *rig = *state;
    Ticks dropped_at = after(begin(rig), 10);
    for (int i = 0; i < 500; i++)
        director_handle(&rig->director,
                        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MOVED}},
                        dropped_at);
    frame_advance(&rig->director, dropped_at);
    assert_near(world_of(rig)->tally.time, 0.25, 1e-9);
    frame_advance(&rig->director, after(dropped_at, 0.101));
    assert_near(world_of(rig)->tally.time, 0.35, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_view_is_drawn_from_evenly_spaced_places_at_any_refresh_rate),
        RIG_TEST(a_key_tapped_between_two_frames_at_5_fps_fires_once_and_moves_as_far_as_at_240),
        RIG_TEST(after_a_window_is_dragged_a_quarter_of_a_second_is_caught_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
