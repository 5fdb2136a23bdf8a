/* Keys, pads and the mouse: in flight, in the menus, and being bound. The pads are SDL's virtual ones. */
#include "screens/virtual_pad.h"

#include "screens/input/hint_keys.h"
#include "screens/input/keys.h"

#define ARENA "[level]\nscroll = 0\nmusic = none\n[map]\n.\n.\n.\n.\n.\n.\n.\n.\n..........S\n"

static void enter_arena(Rig *rig) {
    drop(rig, scratch_write(&rig->scratch, "a.level", ARENA));
}

/* How far the ship goes in a fifth of a second. */
static Vec2 travel(Rig *rig) {
    pass(rig, 0.04);
    Vec2 before = world_of(rig)->players[0].position;
    pass(rig, 0.2);
    return vec2_sub(world_of(rig)->players[0].position, before);
}

static double paddle_y(const Rig *rig, int side) {
    return world_of(rig)->players[side].position.y;
}

static void start_match(Rig *rig, bool is_versus) {
    open_page(rig, "Pong");
    if (is_versus) pick(rig, "Players");
    pick(rig, "Serve");
}

TEST(losing_the_focus_pauses_and_lets_go_of_keys_whose_release_is_never_heard) {
    Rig *rig = *state;
    enter_arena(rig);
    set_key(rig, SDL_SCANCODE_RIGHT, true);
    set_key(rig, SDL_SCANCODE_SPACE, true);
    assert_true(travel(rig).x > 10);
    lose_focus(rig);
    assert_int_equal(rig->play->phase, PLAY_PAUSED);
    pick(rig, "Resume");
    int shots = world_of(rig)->tally.shots;
    assert_near(travel(rig).x, 0, 0);
    assert_int_equal(world_of(rig)->tally.shots, shots);
}

TEST(with_left_and_right_held_releasing_one_lets_the_other_take_over) {
    Rig *rig = *state;
    enter_arena(rig);
    set_key(rig, SDL_SCANCODE_LEFT, true);
    set_key(rig, SDL_SCANCODE_D, true);
    assert_true(travel(rig).x > 10);
    set_key(rig, SDL_SCANCODE_D, false);
    assert_true(travel(rig).x < -10);
}

TEST(a_pad_can_be_plugged_in_pulled_out_and_plugged_in_again_in_mid_level) {
    Rig *rig = *state;
    enter_arena(rig);
    for (int round = 0; round < 2; round++) {
        VirtualPad pad;
        plug_in(rig, &pad);
        if (round == 1) press_button(rig, &pad, BUTTON(START));
        assert_int_equal(rig->play->phase, PLAY_FLYING);
        assert_near(travel(rig).x, 0, 0);
        int shots = world_of(rig)->tally.shots;
        set_axis(rig, &pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
        set_button(rig, &pad, BUTTON(A), true);
        assert_true(travel(rig).x > 10 && world_of(rig)->tally.shots > shots);
        pull_out(rig, &pad);
        assert_int_equal(rig->play->phase, PLAY_PAUSED);
    }
}

TEST(a_stick_resting_at_15_percent_does_not_drift_and_beyond_that_steers_by_degrees) {
    Rig *rig = *state;
    VirtualPad pad;
    enter_arena(rig);
    plug_in(rig, &pad);
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_LEFTX, 0.15);
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_LEFTY, -0.1);
    assert_near(vec2_length(travel(rig)), 0, 0);
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    double full = travel(rig).x;
    assert_near(full, 0.2 * level_of(rig)->kinds[level_of(rig)->ship].ship.speed, 1e-6);
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_LEFTX, 0.56);
    assert_near(travel(rig).x / full, 0.5, 0.02);

    assert_int_equal(world_of(rig)->tally.shots, 0);
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    pass(rig, 0.1);
    assert_true(world_of(rig)->tally.shots > 0);
    expect_replay_to_hold(rig);
    pull_out(rig, &pad);
}

TEST(a_bomb_rumbles_the_pad_unless_that_is_switched_off) {
    Rig *rig = *state;
    for (int is_on = 0; is_on < 2; is_on++) {
        VirtualPad pad;
        plug_in(rig, &pad);
        shell_choose(rig->shell, SETTING_RUMBLE, is_on);
        enter_arena(rig);
        press_button(rig, &pad, BUTTON(B));
        assert_int_equal(pad.rumbles, is_on);
        pull_out(rig, &pad);
    }
}

TEST(a_pad_alone_gets_through_the_menus_into_play_and_out_and_names_a_score) {
    Rig *rig = *state;
    VirtualPad pad;
    plug_in(rig, &pad);
    press_button(rig, &pad, BUTTON(DPAD_UP));
    assert_string_equal(menu_selected(menu_in_front(rig))->label, "Mods");
    press_button(rig, &pad, BUTTON(DPAD_LEFT));
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_LEFTX, 1); /* one step at once, and one repeat */
    pass(rig, 0.44);
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    press_button(rig, &pad, BUTTON(A));
    assert_int_equal(rig->shell->cover, COVER_OPTIONS);
    press_button(rig, &pad, BUTTON(DPAD_LEFT));
    press_button(rig, &pad, BUTTON(B));
    press_button(rig, &pad, BUTTON(DPAD_DOWN));
    press_button(rig, &pad, BUTTON(START));
    assert_int_equal(world_of(rig)->options.difficulty, DIFFICULTY_EASY);

    end_level(rig, OUTCOME_LOST, 100);
    press_button(rig, &pad, BUTTON(B)); /* one more bomb, too late, does not end the game */
    assert_string_equal(menu_selected(menu_in_front(rig))->label, "Title screen");
    press_button(rig, &pad, BUTTON(B));
    static const int buttons[] = {BUTTON(A), BUTTON(A),       BUTTON(B), BUTTON(DPAD_LEFT),
                                  BUTTON(A), BUTTON(DPAD_UP), BUTTON(A)};
    for (int i = 0; i < COUNT_OF(buttons); i++)
        press_button(rig, &pad, buttons[i]);
    assert_contains(saved(rig, "scores-2.ini"), "difficulty = easy\nname = \"AM\"");
    pull_out(rig, &pad);
}

/* Tries every arrow from every item that it has got to. */
static void expect_all_items_in_reach(Rig *rig) {
    Menu menu = *menu_in_front(rig);
    bool is_reached[MENU_CAPACITY] = {true};
    for (int round = 0; round < menu.count; round++) {
        for (int from = 0; from < menu.count; from++) {
            for (SDL_Scancode key = SDL_SCANCODE_RIGHT; key <= SDL_SCANCODE_UP && is_reached[from]; key++) {
                menu.selected = from;
                menu_handle(&menu, &(Shell){0},
                            &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}});
                is_reached[menu.selected] = true;
            }
        }
    }
    for (int i = 0; i < menu.count; i++)
        if (!is_reached[i]) fail_msg("the arrows never get to '%s'", menu.items[i].label);
}

TEST(on_every_page_the_arrows_reach_every_item_and_the_mouse_finds_the_way_back) {
    Rig *rig = *state;
    static const char *const pages[] = {"Arcade", "Records", "Endless", "Daily", "Bosses", "Stages",
                                        "Pong",   "Scores",  "Labs",    "Mods",  "Options"};
    for (int i = 0; i < 11; i++)
        scratch_write(&rig->scratch, arena_format(&rig->scratch.arena, "deltawing/mods/%c.level", 'a' + i),
                      ARENA);
    expect_all_items_in_reach(rig);
    for (int i = 0; i < COUNT_OF(pages); i++) {
        open_page(rig, pages[i]);
        expect_all_items_in_reach(rig);
        if (strcmp(pages[i], "Mods") == 0) {
            pick(rig, "");
            assert_non_null(find_item(rig, "k.level"));
        }
        go_home(rig);
    }
    pick(rig, "Options");
    pick(rig, "Keys and buttons…");
    expect_all_items_in_reach(rig);
    click(rig, vec2(0, 0), SDL_BUTTON_RIGHT);
    click(rig, vec2(0, 0), SDL_BUTTON_RIGHT);
    assert_non_null(find_item(rig, "Play"));
}

TEST(the_volumes_are_set_apart_by_a_click_or_a_key_and_saved) {
    Rig *rig = *state;
    pick(rig, "Options");
    Box dial = menu_dial(find_item(rig, "Music"));
    click(rig, vec2_lerp(dial.min, dial.max, 0.35), SDL_BUTTON_LEFT);
    tap(rig, SDL_SCANCODE_UP);
    tap(rig, SDL_SCANCODE_RIGHT);
    tap(rig, SDL_SCANCODE_LEFT);
    pick(rig, "Mute");
    assert_contains(saved(rig, "settings.ini"), "effects = 90\nmusic = 40\nmute = on\n");
}

static const char *hint_name(Rig *rig, Device device, const char *usual) {
    KeyNames names = hint_keys(&rig->shell->profile.settings.bindings, &device, 1);
    for (int i = 0; i < names.count; i++)
        if (strcmp(names.items[i].usual, usual) == 0)
            return arena_format(&rig->scratch.arena, "%s", names.items[i].shown);
    return usual;
}

TEST(a_key_and_a_button_can_be_rebound_and_conflicts_are_swapped_or_refused) {
    Rig *rig = *state;
    const ControlsSheet *sheet = &rig->director.options_sheet.controls;
    VirtualPad pad;
    plug_in(rig, &pad);
    pick(rig, "Options");
    pick(rig, "Keys and buttons…");
    pick(rig, "Space");
    tap(rig, SDL_SCANCODE_1);
    assert_true(sheet->is_listening && rig->shell->display.cap == CAP_VSYNC);
    tap(rig, SDL_SCANCODE_X);
    assert_string_equal(sheet->news, "[X] was taken from Bomb, which has [Space] in its place.");
    pick(rig, "B");
    tap(rig, SDL_SCANCODE_ESCAPE);
    tap(rig, SDL_SCANCODE_DELETE);
    pick(rig, "Space");
    tap(rig, SDL_SCANCODE_ESCAPE);
    tap(rig, SDL_SCANCODE_DELETE);
    assert_contains(sheet->news, "is all that Bomb has");
    pick(rig, "S");
    tap(rig, SDL_SCANCODE_K);
    pick(rig, "RT");
    press_button(rig, &pad, BUTTON(Y));
    pull_out(rig, &pad);

    rig_restart(rig);
    assert_string_equal(hint_name(rig, DEVICE_KEYS, "Space"), "X");
    assert_string_equal(hint_name(rig, DEVICE_PAD, "X"), "B");
    assert_string_equal(hint_name(rig, DEVICE_PAD, "F"), "RT");
    assert_string_equal(hint_name(rig, DEVICE_MOUSE, "X"), "Space");
    assert_contains(saved(rig, "settings.ini"), "fire_2 = \"y\"");
    enter_arena(rig);
    tap(rig, SDL_SCANCODE_TAB);
    tap(rig, SDL_SCANCODE_X);
    set_key(rig, SDL_SCANCODE_K, true);
    assert_true(travel(rig).y > 10 && world_of(rig)->tally.shots == 1 &&
                rig->shell->hiccup_milliseconds == 0);
}

TEST(a_binding_can_be_cleared_with_the_mouse_alone) {
    Rig *rig = *state;
    const ControlsSheet *sheet = &rig->director.options_sheet.controls;
    pick(rig, "Options");
    pick(rig, "Keys and buttons…");
    int usual_count = sheet->menu.count;
    pick(rig, "S");
    pick(rig, "Clear this one");
    Slot slot;
    assert_false(bindings_find(&rig->shell->profile.settings.bindings, DEVICE_KEYS, SDL_SCANCODE_S, &slot));
    assert_true(!sheet->is_listening && sheet->menu.count == usual_count);
    pick(rig, "↓");
    pick(rig, "Clear this one");
    assert_contains(sheet->news, "is all that");
}

TEST(two_people_play_pong_on_one_keyboard_or_two_pads) {
    Rig *rig = *state;
    start_match(rig, true);
    set_key(rig, SDL_SCANCODE_W, true);
    set_key(rig, SDL_SCANCODE_DOWN, true);
    pass(rig, 0.3);
    assert_true(paddle_y(rig, 0) < 100 && paddle_y(rig, 1) > 156);
    set_key(rig, SDL_SCANCODE_W, false);
    set_key(rig, SDL_SCANCODE_DOWN, false);

    VirtualPad pads[2];
    for (int side = 0; side < 2; side++) {
        plug_in(rig, &pads[side]);
        set_axis(rig, &pads[side], SDL_CONTROLLER_AXIS_LEFTY, side == 0 ? 1 : -1);
    }
    pass(rig, 0.7);
    assert_true(paddle_y(rig, 0) > 156 && paddle_y(rig, 1) < 100);
    expect_replay_to_hold(rig);
    for (int side = 0; side < 2; side++)
        pull_out(rig, &pads[side]);
}

TEST(the_mouse_steers_a_paddle_no_faster_than_keys_and_the_replay_holds) {
    Rig *rig = *state;
    start_match(rig, false);
    move_mouse(rig, vec2(300, 60));
    pass(rig, 0.1);
    assert_near(paddle_y(rig, 0), 128 - 0.1 * level_of(rig)->kinds[level_of(rig)->pong.paddle].paddle.speed,
                3);
    pass(rig, 1);
    assert_near(paddle_y(rig, 0), 60, 0.05);
    set_key(rig, SDL_SCANCODE_DOWN, true);
    pass(rig, 0.2);
    set_key(rig, SDL_SCANCODE_DOWN, false);
    pass(rig, 1);
    assert_true(paddle_y(rig, 0) > 90);
    expect_replay_to_hold(rig);
}

TEST(a_paused_game_soon_stops_drawing_and_any_key_wakes_it) {
    Rig *rig = *state;
    enter_arena(rig);
    pass(rig, 5);
    assert_false(director_is_resting(&rig->director));
    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_false(director_is_resting(&rig->director));
    pass(rig, 5);
    assert_true(director_is_still(&rig->director));
    tap(rig, SDL_SCANCODE_DOWN);
    assert_false(director_is_resting(&rig->director));
}

TEST(a_key_that_went_down_in_a_pause_steers_as_soon_as_it_ends_but_no_bomb_goes_off) {
    Rig *rig = *state;
    enter_arena(rig);
    int bombs = world_of(rig)->players[0].loadout.bombs;
    tap(rig, SDL_SCANCODE_ESCAPE);
    set_key(rig, SDL_SCANCODE_RIGHT, true);
    set_key(rig, SDL_SCANCODE_X, true);
    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_true(travel(rig).x > 10);
    assert_true(bombs > 0 && world_of(rig)->players[0].loadout.bombs == bombs);
    set_key(rig, SDL_SCANCODE_RIGHT, false);
    assert_near(travel(rig).x, 0, 0);
}

TEST(a_stick_and_a_trigger_that_are_held_as_a_level_begins_are_obeyed) {
    Rig *rig = *state;
    VirtualPad pad;
    plug_in(rig, &pad);
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_LEFTY, 1);
    set_axis(rig, &pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    enter_arena(rig);
    assert_true(travel(rig).y > 10 && world_of(rig)->tally.shots > 0);
    pull_out(rig, &pad);
}

TEST(a_key_that_flies_the_ship_neither_asks_for_help_nor_bends_time) {
    Rig *rig = *state;
    Bindings *bindings = &rig->shell->profile.settings.bindings;
    bindings_put(bindings, (Slot){DEVICE_KEYS, ACTION_FIRE, 0}, SDL_SCANCODE_SLASH);
    bindings_put(bindings, (Slot){DEVICE_KEYS, ACTION_LEFT, 0}, SDL_SCANCODE_COMMA);
    bindings_put(bindings, (Slot){DEVICE_KEYS, ACTION_RIGHT, 0}, SDL_SCANCODE_PERIOD);
    pick(rig, "Play");
    tap(rig, SDL_SCANCODE_H);
    tap(rig, SDL_SCANCODE_COMMA);
    tap(rig, SDL_SCANCODE_PERIOD);
    assert_null(rig->play->scorekeeper.unranked_by);
    tap_with(rig, (SDL_Keysym){SDL_SCANCODE_SLASH, SDLK_SLASH, .mod = KMOD_LSHIFT});
    assert_int_equal(rig->shell->cover, COVER_NONE);
    tap_with(rig, (SDL_Keysym){SDL_SCANCODE_MINUS, SDLK_MINUS, .mod = KMOD_LSHIFT});
    assert_int_equal(rig->shell->cover, COVER_NONE);
    tap_with(rig,
             (SDL_Keysym){SDL_SCANCODE_MINUS, 0xdf, .mod = KMOD_LSHIFT}); /* as a German keyboard has it */
    assert_int_equal(rig->shell->cover, COVER_HELP);
}

TEST(a_click_pauses_a_replay_and_the_wheel_sets_its_speed) {
    Rig *rig = *state;
    const Watch *watch = &rig->director.watch;
    enter_arena(rig);
    pass(rig, 3);
    tap(rig, SDL_SCANCODE_ESCAPE);
    pick(rig, "Title screen");
    watch_last_run(rig);
    click(rig, vec2(200, 100), SDL_BUTTON_LEFT);
    double paused_at = watch->seconds;
    pass(rig, 0.2);
    assert_near(watch->seconds, paused_at, 0);
    send_event(rig, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    click(rig, vec2(200, 100), SDL_BUTTON_LEFT);
    pass(rig, 0.48);
    assert_near(watch->seconds - paused_at, 1, 0.01);
}

TEST(a_key_that_is_held_as_a_level_begins_or_restarts_steers_at_once) {
    Rig *rig = *state;
    set_key(rig, SDL_SCANCODE_RIGHT, true);
    enter_arena(rig);
    assert_true(travel(rig).x > 10);
    set_key(rig, SDL_SCANCODE_RIGHT, false);
    end_level(rig, OUTCOME_LOST, 0);
    set_key(rig, SDL_SCANCODE_RIGHT, true);
    pick(rig, "Continue");
    assert_true(travel(rig).x > 10);
}

TEST(a_key_that_flies_the_ship_does_not_move_the_editor_along) {
    Rig *rig = *state;
    bindings_put(&rig->shell->profile.settings.bindings, (Slot){DEVICE_KEYS, ACTION_UP, 1}, SDL_SCANCODE_E);
    rig->director.options.run.world.editing = true;
    drop(rig, scratch_write(&rig->scratch, "a.level", OPEN_SKY));
    tap(rig, SDL_SCANCODE_E);
    assert_near(world_of(rig)->view.x, 0, 0);
    tap(rig, SDL_SCANCODE_PAGEDOWN);
    assert_true(world_of(rig)->view.x > 0);
}

TEST(hints_for_two_players_name_both_their_keys) {
    Bindings bindings = bindings_usual();
    KeyNames names = hint_keys(&bindings, (Device[]){DEVICE_KEYS, DEVICE_KEYS}, 2);
    assert_string_equal(names.items[0].usual, "↑");
    assert_string_equal(names.items[0].shown, "W/↑");
    int guard = names.count - 1;
    assert_string_equal(names.items[guard].usual, "F");
    assert_string_equal(names.items[guard].shown, "F/N");
    assert_string_equal(hint_keys(&bindings, (Device[]){DEVICE_PAD, DEVICE_KEYS}, 2).items[guard].shown,
                        "Y/N");
    assert_string_equal(hint_keys(&bindings, (Device[]){DEVICE_PAD, DEVICE_PAD}, 2).items[guard].shown, "Y");
    assert_string_equal(hint_keys(&bindings, (Device[]){DEVICE_KEYS, DEVICE_MOUSE}, 2).items[guard].shown,
                        "F/Right click");
}

TEST(the_frame_cap_option_turns_from_the_cap_that_it_shows) {
    Rig *rig = *state;
    pick(rig, "Options");
    tap(rig, SDL_SCANCODE_5);
    assert_string_equal(find_item(rig, "Frame cap")->value, "60");
    pick(rig, "Frame cap");
    assert_int_equal(rig->shell->display.cap, 120);
}

TEST(the_help_makes_way_for_the_timing_panel_that_it_invites) {
    Rig *rig = *state;
    pick(rig, "Help");
    tap(rig, SDL_SCANCODE_TAB);
    assert_true(rig->shell->display.panel == PANEL_COMPACT && rig->shell->cover == COVER_NONE);
}

TEST(the_help_goes_back_to_the_options_that_it_was_opened_over) {
    Rig *rig = *state;
    pick(rig, "Options");
    tap(rig, SDL_SCANCODE_F1);
    assert_int_equal(rig->shell->cover, COVER_HELP);
    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig->shell->cover, COVER_OPTIONS);
    tap(rig, SDL_SCANCODE_ESCAPE);
    tap(rig, SDL_SCANCODE_F1);
    tap(rig, SDL_SCANCODE_F1);
    assert_int_equal(rig->shell->cover, COVER_NONE);
}

TEST(a_replay_neither_seeks_under_the_help_nor_changes_the_motion) {
    Rig *rig = *state;
    enter_arena(rig);
    pass(rig, 8);
    tap(rig, SDL_SCANCODE_ESCAPE);
    pick(rig, "Title screen");
    watch_last_run(rig);
    tap(rig, SDL_SCANCODE_TAB);
    tap(rig, SDL_SCANCODE_M);
    assert_int_equal(rig->shell->motion, MOTION_FIXED);
    tap(rig, SDL_SCANCODE_F1);
    tap(rig, SDL_SCANCODE_RIGHT);
    assert_true(rig->director.watch.seconds < 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(losing_the_focus_pauses_and_lets_go_of_keys_whose_release_is_never_heard),
        RIG_TEST(with_left_and_right_held_releasing_one_lets_the_other_take_over),
        RIG_TEST(a_pad_can_be_plugged_in_pulled_out_and_plugged_in_again_in_mid_level),
        RIG_TEST(a_stick_resting_at_15_percent_does_not_drift_and_beyond_that_steers_by_degrees),
        RIG_TEST(a_bomb_rumbles_the_pad_unless_that_is_switched_off),
        RIG_TEST(a_pad_alone_gets_through_the_menus_into_play_and_out_and_names_a_score),
        RIG_TEST(on_every_page_the_arrows_reach_every_item_and_the_mouse_finds_the_way_back),
        RIG_TEST(the_volumes_are_set_apart_by_a_click_or_a_key_and_saved),
        RIG_TEST(a_key_and_a_button_can_be_rebound_and_conflicts_are_swapped_or_refused),
        RIG_TEST(a_binding_can_be_cleared_with_the_mouse_alone),
        RIG_TEST(two_people_play_pong_on_one_keyboard_or_two_pads),
        RIG_TEST(the_mouse_steers_a_paddle_no_faster_than_keys_and_the_replay_holds),
        RIG_TEST(a_paused_game_soon_stops_drawing_and_any_key_wakes_it),
        RIG_TEST(a_key_that_went_down_in_a_pause_steers_as_soon_as_it_ends_but_no_bomb_goes_off),
        RIG_TEST(a_stick_and_a_trigger_that_are_held_as_a_level_begins_are_obeyed),
        RIG_TEST(a_key_that_flies_the_ship_neither_asks_for_help_nor_bends_time),
        RIG_TEST(a_click_pauses_a_replay_and_the_wheel_sets_its_speed),
        RIG_TEST(a_key_that_is_held_as_a_level_begins_or_restarts_steers_at_once),
        RIG_TEST(a_key_that_flies_the_ship_does_not_move_the_editor_along),
        RIG_TEST(hints_for_two_players_name_both_their_keys),
        RIG_TEST(the_frame_cap_option_turns_from_the_cap_that_it_shows),
        RIG_TEST(the_help_makes_way_for_the_timing_panel_that_it_invites),
        RIG_TEST(the_help_goes_back_to_the_options_that_it_was_opened_over),
        RIG_TEST(a_replay_neither_seeks_under_the_help_nor_changes_the_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
