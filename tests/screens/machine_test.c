/* Sharing a real machine: its shortcuts, its screensaver, its input method, its sound devices and its
 * folders. */
#include "screens/rig.h"

#include <unistd.h>

TEST(a_key_with_ctrl_alt_or_cmd_is_not_the_games_unless_that_flies_the_ship) {
    Rig *rig = *state;
    pick(rig, "Play");
    static const Uint16 modifiers[] = {KMOD_LCTRL, KMOD_RCTRL, KMOD_LALT, KMOD_LGUI};
    for (int i = 0; i < COUNT_OF(modifiers); i++) {
        tap_with(rig, (SDL_Keysym){SDL_SCANCODE_H, .mod = modifiers[i]});
        tap_with(rig, (SDL_Keysym){SDL_SCANCODE_1, .mod = modifiers[i]});
        tap_with(rig, (SDL_Keysym){SDL_SCANCODE_SPACE, .mod = modifiers[i]});
        assert_true(!rig->shell->display.shows_xray && rig->shell->display.cap == CAP_VSYNC);
    }
    assert_int_equal(world_of(rig)->tally.shots, 0);
    bindings_put(&rig->shell->profile.settings.bindings, (Slot){DEVICE_KEYS, ACTION_SLOW, 0},
                 SDL_SCANCODE_LCTRL);
    tap_with(rig, (SDL_Keysym){SDL_SCANCODE_SPACE, .mod = KMOD_LCTRL});
    assert_true(world_of(rig)->tally.shots > 0);
    tap_with(rig, (SDL_Keysym){SDL_SCANCODE_RETURN, .mod = KMOD_LALT});
    assert_true(shell_setting(rig->shell, SETTING_FULLSCREEN));
}

TEST(the_screensaver_is_held_off_only_in_play_and_text_is_taken_only_for_a_name) {
    Rig *rig = *state;
    pass(rig, 0.1);
    assert_true(SDL_IsScreenSaverEnabled() && !SDL_IsTextInputActive());
    pick(rig, "Play");
    assert_true(!SDL_IsScreenSaverEnabled() && !SDL_IsTextInputActive());
    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_true(SDL_IsScreenSaverEnabled());
    pick(rig, "Resume");
    end_level(rig, OUTCOME_LOST, 900);
    pick(rig, "Title screen");
    assert_true(director_is_typing(&rig->director) && SDL_IsTextInputActive());
    type(rig, "A");
    tap(rig, SDL_SCANCODE_RETURN);
    assert_false(SDL_IsTextInputActive());
}

TEST(sdl_is_told_to_leave_the_compositor_on_and_to_rumble_over_bluetooth) {
    assert_false(SDL_GetHintBoolean(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, SDL_TRUE));
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE));
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, SDL_FALSE));
}

/* SDL's disk driver has no device for as long as its file cannot be made. */
TEST(a_sound_device_that_comes_later_is_used_and_so_is_the_next_when_that_one_goes) {
    Rig *rig = *state;
    if (!HAS_SOUND) skip();
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", scratch_path(&rig->scratch, "jack/heard"), 1);
    rig_restart(rig);
    pick(rig, "Difficulty");
    assert_false(speaker_is_connected(rig->shell->speaker));
    static const Uint32 changes[] = {SDL_AUDIODEVICEADDED, SDL_AUDIODEVICEREMOVED};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        scratch_run(&rig->scratch, "rm -rf jack; mkdir jack");
        send_event(rig, (SDL_Event){.adevice.type = changes[i]});
        assert_int_equal(
            scratch_run(&rig->scratch,
                        "for i in $(seq 1500); do tr -d '\\000' <jack/heard | grep -aq . && exit; "
                        "sleep 0.02; done; exit 1")
                .status,
            0);
    }
}

TEST(the_mods_page_finds_a_mod_that_is_too_deep_and_passes_over_what_holds_none) {
    Rig *rig = *state;
    scratch_write(&rig->scratch, "deltawing/mods/__MACOSX/deep/._mod.ini", "");
    scratch_write(&rig->scratch, "deltawing/mods/download/deep/Mod.ini",
                  "[mod]\nname = Deep\nlevel = pong\n");
    scratch_write(&rig->scratch, "deltawing/mods/download/readme.txt", "");
    scratch_write(&rig->scratch, "deltawing/mods/lone.LEVEL", OPEN_SKY);
    scratch_write(&rig->scratch, "deltawing/mods/unlisted/a.level", OPEN_SKY);
    pick(rig, "Mods");
    const ModList *list = &rig->director.title.mods;
    assert_int_equal(list->count, 3);
    assert_string_equal(list->mods[0].name, "Deep");
    assert_true(list->mods[0].level_count == 1 && list->mods[1].level_count == 1 &&
                list->mods[2].level_count == 0);
}

/* Each has the name of one of the game's own levels. */
TEST(reloading_goes_on_after_a_mod_or_a_level_has_been_away) {
    static const char *const cases[][2] = {{"three", "three/a.level"}, {"one.level", "one.level"}};
    Rig *rig = *state;
    assert_int_equal(chdir(rig->scratch.folder), 0);
    scratch_write(&rig->scratch, "three/mod.ini", "[mod]\nlevel = a\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(&rig->scratch, cases[i][1], "[level]\nname = Mine\n" OPEN_SKY);
        drop(rig, cases[i][0]);
        scratch_run(&rig->scratch, "mv %s away", cases[i][0]);
        pass(rig, 1);
        assert_string_equal(level_of(rig)->name, "Mine");
        assert_contains(playlist_problems(&rig->play->playlist)->items[0].cause, "has been moved or deleted");
        scratch_run(&rig->scratch, "mv away %s", cases[i][0]);
        pass(rig, 1);
        assert_null(playlist_problems(&rig->play->playlist));
        scratch_write(&rig->scratch, cases[i][1], "[level]\nname = Edited\n" OPEN_SKY);
        pass(rig, 1);
        assert_string_equal(level_of(rig)->name, "Edited");
    }
    assert_int_equal(chdir("/"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_key_with_ctrl_alt_or_cmd_is_not_the_games_unless_that_flies_the_ship),
        RIG_TEST(the_screensaver_is_held_off_only_in_play_and_text_is_taken_only_for_a_name),
        RIG_TEST(sdl_is_told_to_leave_the_compositor_on_and_to_rumble_over_bluetooth),
        RIG_TEST(a_sound_device_that_comes_later_is_used_and_so_is_the_next_when_that_one_goes),
        RIG_TEST(the_mods_page_finds_a_mod_that_is_too_deep_and_passes_over_what_holds_none),
        RIG_TEST(reloading_goes_on_after_a_mod_or_a_level_has_been_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
