/* Who hears a key, a click or a button while a lab is open. */
#include "screens/labs/common/chrome.h"
#include "screens/labs/lab_list.h"
#include "screens/labs/slides/deck.h"
#include "screens/virtual_pad.h"

enum { PAUSE = 2, PILOT = 7, VIEW = 10 }; /* among the race's keys */

TEST(a_lab_is_left_by_a_pads_b_or_a_click_on_its_strip) {
    Rig *rig = *state;
    VirtualPad pad;
    plug_in(rig, &pad);
    pick(rig, "Labs");
    pick(rig, "Tour");
    click(rig, vec2(200, 100), SDL_BUTTON_RIGHT);
    assert_int_equal(rig->director.screen, SCREEN_LAB);
    click(rig, vec2(20, VIEW_HEIGHT + 7), SDL_BUTTON_LEFT);
    pick(rig, "Timing");
    press_button(rig, &pad, BUTTON(B));
    assert_true(rig->director.screen == SCREEN_TITLE && rig->director.title.page == PAGE_LABS);
    pull_out(rig, &pad);
}

static LabKeys keys_of_lab(const Rig *rig) {
    return rig->director.lab.lab->keys(rig->director.lab.self, rig->shell);
}

TEST(in_the_race_a_rebound_letter_flies_the_ship_and_its_job_goes_to_a_function_key) {
    Rig *rig = *state;
    bindings_put(&rig->shell->profile.settings.bindings, (Slot){DEVICE_KEYS, ACTION_UP, 0}, SDL_SCANCODE_V);
    pick(rig, "Labs");
    pick(rig, "Race");
    assert_int_equal(keys_of_lab(rig).items[VIEW].key, SDL_SCANCODE_F4);
    tap(rig, SDL_SCANCODE_V);
    assert_string_equal(keys_of_lab(rig).items[PILOT].does, "autopilot");
    assert_string_equal(keys_of_lab(rig).items[VIEW].does, "close up");
    tap(rig, SDL_SCANCODE_F4);
    assert_string_equal(keys_of_lab(rig).items[VIEW].does, "wide view");

    bindings_put(&rig->shell->profile.settings.bindings, (Slot){DEVICE_KEYS, ACTION_DOWN, 0}, SDL_SCANCODE_P);
    tap(rig, SDL_SCANCODE_P);
    assert_string_equal(keys_of_lab(rig).items[PAUSE].does, "pause");
    tap(rig, SDL_SCANCODE_F6);
    assert_string_equal(keys_of_lab(rig).items[PAUSE].does, "go on");
}

TEST(a_labs_keys_can_be_clicked_and_pressed_on_a_pad) {
    Rig *rig = *state;
    VirtualPad pad;
    plug_in(rig, &pad);
    pick(rig, "Labs");
    pick(rig, "Race");
    assert_string_equal(keys_of_lab(rig).items[PILOT].does, "take over");
    click(rig, vec2(80, VIEW_HEIGHT - 8), SDL_BUTTON_LEFT);
    assert_string_equal(keys_of_lab(rig).items[PILOT].does, "autopilot");
    press_button(rig, &pad, BUTTON(RIGHTSHOULDER));
    assert_string_equal(keys_of_lab(rig).items[PILOT].does, "take over");
    press_button(rig, &pad, BUTTON(LEFTSHOULDER));
    assert_true(rig->shell->display.shows_xray);
    pull_out(rig, &pad);
}

static void open_lab(Rig *rig, int index) {
    director_follow_request(&rig->director, (ScreenRequest){REQUEST_LAB, .lab = lab_at(index)});
    assert_int_equal(rig->director.screen, SCREEN_LAB);
}

static const Deck *open_collision_lab(Rig *rig) {
    assert_true(director_open_lab(&rig->director, &COLLISION_LAB, 0));
    return rig->director.lab.self;
}

TEST(every_lab_lists_its_keys_where_they_can_be_clicked_and_no_two_share_a_button) {
    Rig *rig = *state;
    for (int index = 0; lab_at(index); index++) {
        open_lab(rig, index);
        LabKeys keys = keys_of_lab(rig);
        bool can_be_clicked[SDL_NUM_SCANCODES] = {0};
        for (int y = VIEW_HEIGHT - 7; y < SCREEN_HEIGHT; y += HUD_HEIGHT)
            for (int x = 0; x < VIEW_WIDTH; x += 4)
                can_be_clicked[chrome_key_at(rig->shell, &keys, vec2(x, y))] = true;
        for (const LabKey *item = keys.items; item < keys.items + keys.count; item++) {
            if (item->key != SDL_SCANCODE_UNKNOWN && item->does) assert_true(can_be_clicked[item->key]);
            if (item->button != UNBOUND)
                assert_int_equal(lab_keys_find_button(&keys, item->button), item->key);
        }
        tap(rig, SDL_SCANCODE_ESCAPE);
    }
}

TEST(a_pad_turns_the_collision_labs_pages_and_resizes_a_shape) {
    Rig *rig = *state;
    VirtualPad pad;
    plug_in(rig, &pad);
    const Deck *lab = open_collision_lab(rig);
    press_button(rig, &pad, BUTTON(RIGHTSHOULDER));
    assert_int_equal(lab->index, 1);
    press_button(rig, &pad, BUTTON(Y));
    LabPiece before = lab->layout.pieces[0];
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    press_button(rig, &pad, BUTTON(DPAD_RIGHT));
    assert_near(lab->layout.pieces[0].half.x, before.half.x + 1, 0);
    assert_near(lab->layout.pieces[0].at.x, before.at.x, 0);
    pull_out(rig, &pad);
}

TEST(a_pad_pauses_and_steps_and_asks_for_the_keys) {
    Rig *rig = *state;
    VirtualPad pad;
    plug_in(rig, &pad);
    assert_true(director_open_lab(&rig->director, &TOUR_LAB, 0));
    const Deck *tour = rig->director.lab.self;
    press_button(rig, &pad, BUTTON(START));
    assert_true(tour->clock.is_paused);
    Ticks frame = tour->clock.now / RACE_FRAME;
    press_button(rig, &pad, BUTTON(RIGHTSTICK));
    press_button(rig, &pad, BUTTON(RIGHTSTICK));
    press_button(rig, &pad, BUTTON(LEFTSTICK));
    assert_int_equal(tour->clock.now / RACE_FRAME, frame + 1);
    press_button(rig, &pad, BUTTON(A));
    assert_true(tour->index == 1 && !tour->clock.is_paused);
    press_button(rig, &pad, BUTTON(BACK));
    assert_int_equal(rig->shell->cover, COVER_HELP);
    Ticks covered_at = tour->clock.now;
    pass(rig, 1);
    assert_int_equal(tour->clock.now, covered_at);
    pull_out(rig, &pad);
}

TEST(in_a_lab_alt_enter_is_fullscreen_and_not_the_labs_enter) {
    Rig *rig = *state;
    const Deck *lab = open_collision_lab(rig);
    SDL_Event event = keys_event(SDL_SCANCODE_RETURN, true);
    event.key.keysym.mod = KMOD_LALT;
    send_event(rig, event);
    assert_true(SDL_GetWindowFlags(rig->shell->window.handle) & SDL_WINDOW_FULLSCREEN);
    assert_int_equal(lab->index, 0);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(lab->index, 1);
}

TEST(a_lab_under_the_help_hears_no_key_and_fire_closes_the_help) {
    Rig *rig = *state;
    const Deck *lab = open_collision_lab(rig);
    tap(rig, SDL_SCANCODE_F1);
    tap(rig, SDL_SCANCODE_PAGEDOWN);
    tap(rig, SDL_SCANCODE_SPACE);
    assert_int_equal(rig->shell->cover, COVER_NONE);
    assert_true(lab->index == 0 && lab->chosen == NONE);
}

TEST(the_timing_panels_keys_and_its_slow_machine_stay_out_of_every_lab) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_M, SDL_SCANCODE_J, SDL_SCANCODE_K, SDL_SCANCODE_TAB};
    Rig *rig = *state;
    const Shell *shell = rig->shell;
    tap(rig, SDL_SCANCODE_TAB);
    for (int index = 0; lab_at(index); index++) {
        tap(rig, SDL_SCANCODE_J);
        assert_true(shell->lag_milliseconds > 0);
        open_lab(rig, index);
        for (int i = 0; i < COUNT_OF(keys); i++)
            tap(rig, keys[i]);
        assert_true(shell->display.panel == PANEL_COMPACT && shell->motion == MOTION_FIXED);
        assert_true(shell->lag_milliseconds == 0 && shell->hiccup_milliseconds == 0);
        tap(rig, SDL_SCANCODE_ESCAPE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_lab_is_left_by_a_pads_b_or_a_click_on_its_strip),
        RIG_TEST(in_the_race_a_rebound_letter_flies_the_ship_and_its_job_goes_to_a_function_key),
        RIG_TEST(a_labs_keys_can_be_clicked_and_pressed_on_a_pad),
        RIG_TEST(every_lab_lists_its_keys_where_they_can_be_clicked_and_no_two_share_a_button),
        RIG_TEST(a_pad_turns_the_collision_labs_pages_and_resizes_a_shape),
        RIG_TEST(a_pad_pauses_and_steps_and_asks_for_the_keys),
        RIG_TEST(in_a_lab_alt_enter_is_fullscreen_and_not_the_labs_enter),
        RIG_TEST(a_lab_under_the_help_hears_no_key_and_fire_closes_the_help),
        RIG_TEST(the_timing_panels_keys_and_its_slow_machine_stay_out_of_every_lab),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
