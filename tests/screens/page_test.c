/* What differs in a browser's page: touch controls, no Quit, and a display that no cap can outrun. */
#include "screens/rig.h"

#include "game/player.h"
#include "screens/input/hint_keys.h"

#define ARENA "[level]\nscroll = 0\nmusic = none\n[map]\n.\n.\n.\n.\n.\n.\n.\n.\n..........S\n"

static void touch(Rig *rig, Touch touch) {
    director_handle_touch(&rig->director, touch, clock_now(rig->shell->clock));
}

static void enter(Rig *rig, const char *level) {
    drop(rig, scratch_write(&rig->scratch, "a.level", level));
    pass(rig, 0.1);
}

static Vec2 ship_in_view(const Rig *rig) {
    return vec2_sub(world_of(rig)->players[0].position, world_of(rig)->view);
}

static Vec2 moved_by_drag(Rig *rig, Vec2 way, double seconds) {
    Vec2 before = ship_in_view(rig);
    touch(rig, (Touch){TOUCH_DRAG, .way = way});
    pass(rig, seconds);
    return vec2_sub(ship_in_view(rig), before);
}

TEST(a_drag_moves_the_ship_as_far_as_the_finger_and_no_faster_than_keys) {
    Rig *rig = *state;
    enter(rig, OPEN_SKY);
    Vec2 moved = moved_by_drag(rig, vec2(40, 30), 1);
    assert_near(moved.x, 40, 0.3);
    assert_near(moved.y, 30, 0.3);
    assert_near(moved_by_drag(rig, vec2(80, 0), 0.2).x, 0.2 * ship_kind(level_of(rig))->speed, 3);
    expect_replay_to_hold(rig);
}

TEST(a_drag_against_the_edge_or_in_a_pause_is_not_owed_afterwards) {
    Rig *rig = *state;
    enter(rig, ARENA);
    for (int i = 0; i < 4; i++)
        moved_by_drag(rig, vec2(-80, 0), 1);
    assert_near(moved_by_drag(rig, vec2(10, 0), 0.5).x, 10, 0.3);
    assert_near(moved_by_drag(rig, vec2(5000, 0), 3).x, 90, 1);

    tap(rig, SDL_SCANCODE_ESCAPE);
    touch(rig, (Touch){TOUCH_DRAG, .way = {50, 0}});
    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_near(moved_by_drag(rig, vec2(0, 0), 1).x, 0, 0.01);
}

TEST(the_ship_fires_by_itself_for_a_finger_until_a_key_takes_over) {
    Rig *rig = *state;
    enter(rig, ARENA);
    assert_int_equal(world_of(rig)->tally.shots, 0);
    moved_by_drag(rig, vec2(0, 0), 0.5);
    assert_true(world_of(rig)->tally.shots > 1);
    tap(rig, SDL_SCANCODE_DOWN);
    pass(rig, 0.1);
    int64_t shots = world_of(rig)->tally.shots;
    pass(rig, 1);
    assert_int_equal(world_of(rig)->tally.shots, shots);
    assert_string_equal(saved(rig, "settings.ini"), "");
}

TEST(the_buttons_guard_bomb_and_pause) {
    Rig *rig = *state;
    enter(rig, ARENA);
    for (int down = 1; down >= 0; down--) {
        touch(rig, (Touch){TOUCH_BUTTON, ACTION_GUARD, .down = down});
        pass(rig, 0.04);
        assert_int_equal(world_of(rig)->paddles[0].is_open, down);
    }
    int bombs = world_of(rig)->players[0].loadout.bombs;
    touch(rig, (Touch){TOUCH_BUTTON, ACTION_BOMB, .down = true});
    pass(rig, 0.04);
    assert_int_equal(world_of(rig)->players[0].loadout.bombs, bombs - 1);
    touch(rig, (Touch){TOUCH_KEY, SDL_SCANCODE_ESCAPE, .down = true});
    assert_int_equal(rig->play->phase, PLAY_PAUSED);
}

TEST(a_hint_names_the_touch_controls_and_is_left_out_when_it_has_none) {
    Rig *rig = *state;
    KeyNames names = hint_keys(&rig->shell->profile.settings.bindings, &(Device){DEVICE_TOUCH}, 1);
    Ui ui = rig->shell->ui;
    int guard_width = ui_key_line_width(&ui, FONT_TEXT, "[Guard][Drag]");
    ui.key_names = &names;
    assert_int_equal(ui_key_line_width(&ui, FONT_TEXT, "[F][←][↑][↓][→]"), guard_width);
    assert_true(ui_key_line_applies(&ui, "Hold [F]"));
    assert_true(ui_key_line_applies(&ui, "Look out!"));
    assert_false(ui_key_line_applies(&ui, "Hold [Shift], or press [Tab]"));
    names = hint_keys(&rig->shell->profile.settings.bindings, &(Device){DEVICE_PAD}, 1);
    assert_true(ui_key_line_applies(&ui, "Press [Tab]"));
}

static void show_nothing(void) {
    function_called();
}

TEST(a_page_has_its_files_where_a_desktop_has_quit) {
    Rig *rig = *state;
    assert_non_null(find_item(rig, "Quit"));
    rig->shell->window.page = &(PageServices){.show_menu = show_nothing};
    pass(rig, 0.1);
    assert_null(find_item(rig, "Quit"));
    expect_function_call(show_nothing);
    pick(rig, "Files");
    enter(rig, ARENA);
    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_non_null(find_item(rig, "Title screen"));
    assert_null(find_item(rig, "Quit"));
    assert_false(rig->shell->should_quit);
}

TEST(a_cap_that_the_display_cannot_reach_says_so) {
    Rig *rig = *state;
    tap(rig, SDL_SCANCODE_8);
    assert_null(strstr(rig->shell->notice.text, "only"));
    rig->shell->window.most_fps = 119;
    for (SDL_Scancode key = SDL_SCANCODE_1; key <= SDL_SCANCODE_0; key++) {
        tap(rig, key);
        bool is_above = key >= SDL_SCANCODE_7 && key <= SDL_SCANCODE_9;
        assert_int_equal(strstr(rig->shell->notice.text, "shows only 119 a second") != NULL, is_above);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_drag_moves_the_ship_as_far_as_the_finger_and_no_faster_than_keys),
        RIG_TEST(a_drag_against_the_edge_or_in_a_pause_is_not_owed_afterwards),
        RIG_TEST(the_ship_fires_by_itself_for_a_finger_until_a_key_takes_over),
        RIG_TEST(the_buttons_guard_bomb_and_pause),
        RIG_TEST(a_hint_names_the_touch_controls_and_is_left_out_when_it_has_none),
        RIG_TEST(a_page_has_its_files_where_a_desktop_has_quit),
        RIG_TEST(a_cap_that_the_display_cannot_reach_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
