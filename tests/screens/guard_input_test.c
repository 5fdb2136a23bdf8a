/* Opening the guard from every device, and flying with the mouse. */
#include "screens/virtual_pad.h"

#include "screens/input/keys.h"

#define ARENA "[level]\nscroll = 0\nmusic = none\n[map]\n.\n.\n.\n.\n.\n.\n.\n.\n..........S\n"
#define ANYWHERE ((Vec2){300, 200})

static void enter(Rig *rig, const char *level) {
    drop(rig, scratch_write(&rig->scratch, "a.level", level));
    pass(rig, 0.1);
}

static bool is_guarding(Rig *rig) {
    pass(rig, 0.04);
    return world_of(rig)->paddles[0].is_open;
}

/* Where the ship is in the view, a while after the mouse has gone here. */
static Vec2 after_pointing(Rig *rig, Vec2 at, double seconds) {
    move_mouse(rig, at);
    pass(rig, seconds);
    return vec2_sub(world_of(rig)->players[0].position, world_of(rig)->view);
}

static void expect_at(Vec2 actual, Vec2 expected) {
    assert_near(vec2_length(vec2_sub(actual, expected)), 0, 0.05);
}

TEST(each_usual_key_and_button_holds_the_guard_open) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_F, SDL_SCANCODE_N};
    static const int buttons[] = {BUTTON(Y), BUTTON(LEFTSHOULDER)};
    Rig *rig = *state;
    VirtualPad pad;
    plug_in(rig, &pad);
    enter(rig, ARENA);
    for (int i = 0; i < 4; i++) {
        set_key(rig, keys[i / 2], i % 2 == 0);
        assert_int_equal(is_guarding(rig), i % 2 == 0);
    }
    for (int i = 0; i < 4; i++) {
        set_button(rig, &pad, buttons[i / 2], i % 2 == 0);
        assert_int_equal(is_guarding(rig), i % 2 == 0);
    }
    for (int i = 0; i < 2; i++) {
        set_mouse_button(rig, ANYWHERE, SDL_BUTTON_RIGHT, i == 0);
        assert_int_equal(is_guarding(rig), i == 0);
    }
    assert_true(play_is_flying(rig->play, rig->shell->cover));
    expect_replay_to_hold(rig);
    pull_out(rig, &pad);
}

TEST(after_a_click_the_ship_follows_the_mouse_no_faster_than_keys_as_the_view_scrolls) {
    Rig *rig = *state;
    enter(rig, OPEN_SKY);
    click(rig, ANYWHERE, SDL_BUTTON_LEFT);
    assert_int_equal(world_of(rig)->tally.shots, 1);
    Vec2 before = vec2_sub(world_of(rig)->players[0].position, world_of(rig)->view);
    double speed = level_of(rig)->kinds[level_of(rig)->ship].ship.speed;
    assert_near(vec2_length(vec2_sub(after_pointing(rig, ANYWHERE, 0.5), before)), 0.5 * speed, 2);
    expect_at(after_pointing(rig, ANYWHERE, 3), ANYWHERE);
    expect_replay_to_hold(rig);
}

TEST(a_nudged_mouse_pulls_no_ship_that_keys_or_a_pad_are_flying) {
    Rig *rig = *state;
    VirtualPad pad;
    plug_in(rig, &pad);
    for (int with_pad = 0; with_pad < 2; with_pad++) {
        enter(rig, ARENA);
        expect_at(after_pointing(rig, ANYWHERE, 0.5), level_of(rig)->start);
        if (with_pad)
            press_button(rig, &pad, BUTTON(DPAD_UP));
        else
            tap(rig, SDL_SCANCODE_W);
        Vec2 steered_to = world_of(rig)->players[0].position;
        click(rig, ANYWHERE, SDL_BUTTON_LEFT);
        expect_at(after_pointing(rig, ANYWHERE, 0.5), steered_to);
        assert_int_equal(world_of(rig)->tally.shots, 1);
    }
    click(rig, ANYWHERE, SDL_BUTTON_MIDDLE);
    pick(rig, "Resume");
    expect_at(after_pointing(rig, ANYWHERE, 3), ANYWHERE);
    pull_out(rig, &pad);
}

TEST(the_click_that_starts_a_game_neither_fires_nor_hands_the_ship_to_the_mouse) {
    Rig *rig = *state;
    const MenuItem *play = find_item(rig, "Play");
    set_mouse_button(rig, vec2_lerp(play->box.min, play->box.max, 0.5), SDL_BUTTON_LEFT, true);
    expect_at(after_pointing(rig, ANYWHERE, 0.5), level_of(rig)->start);
    assert_int_equal(world_of(rig)->tally.shots, 0);
}

static void expect_click_to_pause(Rig *rig, Uint8 button) {
    click(rig, ANYWHERE, button);
    assert_int_equal(rig->play->phase, PLAY_PAUSED);
    click(rig, ANYWHERE, button);
    assert_int_equal(rig->play->phase, PLAY_FLYING);
}

TEST(the_middle_button_pauses_and_so_does_the_right_wherever_it_holds_no_guard) {
    Rig *rig = *state;
    enter(rig, ARENA);
    expect_click_to_pause(rig, SDL_BUTTON_MIDDLE);
    enter(rig, "[level]\nmode = pong\n");
    expect_click_to_pause(rig, SDL_BUTTON_RIGHT);
    enter(rig, "[ship deltawing]\nlike = deltawing\nguard = none\n" ARENA);
    expect_click_to_pause(rig, SDL_BUTTON_RIGHT);
    bindings_put(&rig->shell->profile.settings.bindings, (Slot){DEVICE_MOUSE, ACTION_GUARD, 0}, UNBOUND);
    enter(rig, ARENA);
    expect_click_to_pause(rig, SDL_BUTTON_RIGHT);
}

TEST(the_mouses_buttons_can_be_swapped_but_the_middle_one_cannot_be_bound) {
    Rig *rig = *state;
    const ControlsSheet *sheet = &rig->director.options_sheet.controls;
    pick(rig, "Options");
    pick(rig, "Keys and buttons…");
    pick(rig, "Left click");
    click(rig, vec2(0, 0), SDL_BUTTON_MIDDLE);
    assert_true(sheet->is_listening);
    click(rig, vec2(0, 0), SDL_BUTTON_RIGHT);
    assert_contains(saved(rig, "settings.ini"),
                    "[mouse]\nfire = \"right\"\nbomb = \"none\"\nslow = \"none\"\nguard = \"left\"\n");
    rig_restart(rig);
    enter(rig, ARENA);
    set_mouse_button(rig, ANYWHERE, SDL_BUTTON_LEFT, true);
    assert_true(is_guarding(rig));
}

TEST(whichever_keys_are_taken_a_spare_one_is_found_that_has_no_other_job) {
    Bindings bindings = bindings_usual();
    Slot guard = {DEVICE_KEYS, ACTION_GUARD, 1};
    int *code = &bindings.codes[DEVICE_KEYS][ACTION_GUARD][1];
    for (int taken = 0; taken < ACTION_COUNT * SET_COUNT - 1; taken++) {
        bindings.codes[DEVICE_KEYS][taken / SET_COUNT][taken % SET_COUNT] = *code;
        *code = UNBOUND;
        bindings_fill(&bindings, &guard, 1);
        Slot holder;
        assert_true(bindings_find(&bindings, DEVICE_KEYS, *code, &holder));
        assert_true(holder.action == ACTION_GUARD && holder.set == 1 &&
                    !keys_is_reserved((SDL_Scancode)*code));
    }
}

TEST(auto_guard_returns_a_gold_shot_with_no_button_and_its_replay_holds_without_the_setting) {
    Rig *rig = *state;
    for (int is_on = 0; is_on < 2; is_on++) {
        shell_choose(rig->shell, SETTING_AUTO_GUARD, is_on);
        enter(rig, "[level]\nscroll = 0\nmusic = none\n[enemy alien]\nlike = lobber\nmove = still\n"
                   "[map]\n.\n.\n.\n.\n.\n.\n.\n.\n..........S..............................A\n");
        assert_false(is_guarding(rig));
        pass(rig, 8);
        assert_int_equal(world_of(rig)->tally.returns > 0, is_on);
    }
    assert_contains(saved(rig, "settings.ini"), "auto_guard = on");
    expect_replay_to_hold(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_usual_key_and_button_holds_the_guard_open),
        RIG_TEST(after_a_click_the_ship_follows_the_mouse_no_faster_than_keys_as_the_view_scrolls),
        RIG_TEST(a_nudged_mouse_pulls_no_ship_that_keys_or_a_pad_are_flying),
        RIG_TEST(the_click_that_starts_a_game_neither_fires_nor_hands_the_ship_to_the_mouse),
        RIG_TEST(the_middle_button_pauses_and_so_does_the_right_wherever_it_holds_no_guard),
        RIG_TEST(the_mouses_buttons_can_be_swapped_but_the_middle_one_cannot_be_bound),
        RIG_TEST(whichever_keys_are_taken_a_spare_one_is_found_that_has_no_other_job),
        RIG_TEST(auto_guard_returns_a_gold_shot_with_no_button_and_its_replay_holds_without_the_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
