/* Playing, watching, reloading and editing. */
#include "screens/labs/lab_list.h"
#include "screens/rig.h"

TEST(a_pause_stops_the_game_lets_go_of_released_keys_and_can_restart) {
    Rig *rig = *state;
    drop(rig, scratch_write(&rig->scratch, "a.level", OPEN_SKY));
    set_key(rig, SDL_SCANCODE_D, true);
    pass(rig, 1);
    lose_focus(rig);
    set_key(rig, SDL_SCANCODE_D, false);
    uint64_t hash = world_hash(world_of(rig));
    pass(rig, 60);
    assert_int_equal(world_hash(world_of(rig)), hash);
    tap(rig, SDL_SCANCODE_ESCAPE);
    pass(rig, 0.98);
    assert_near(world_of(rig)->tally.time, 2, STEP);
    assert_near(world_of(rig)->players[0].position.x, 44 + 150 + 60, 2);

    tap(rig, SDL_SCANCODE_ESCAPE);
    tap(rig, SDL_SCANCODE_DOWN);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_near(world_of(rig)->view.x, 0.5, 0.5);
}

TEST(with_an_overlay_up_m_cycles_the_motion_and_the_full_stop_steps) {
    Rig *rig = *state;
    drop(rig, scratch_write(&rig->scratch, "a.level", OPEN_SKY));
    tap(rig, SDL_SCANCODE_M);
    assert_int_equal(rig->director.shell.motion, MOTION_FIXED);
    tap(rig, SDL_SCANCODE_TAB);
    tap(rig, SDL_SCANCODE_PERIOD);
    int64_t steps = director_run(&rig->director)->steps;
    tap(rig, SDL_SCANCODE_PERIOD);
    pass(rig, 1);
    assert_int_equal(director_run(&rig->director)->steps, steps + 1);
    static const Motion order[] = {MOTION_FRAME, MOTION_DELTA, MOTION_FIXED};
    for (int i = 0; i < COUNT_OF(order); i++) {
        tap(rig, SDL_SCANCODE_M);
        assert_int_equal(director_run(&rig->director)->stepper.motion, order[i]);
    }
    tap(rig, SDL_SCANCODE_1);
    assert_contains(rig->director.shell.notice.text, "5 fps   [0] goes back to vsync");
}

TEST(holding_backspace_rewinds_and_play_goes_on_from_there) {
    Rig *rig = *state;
    drop(rig, scratch_write(&rig->scratch, "a.level", OPEN_SKY));
    pass(rig, 10);
    set_key(rig, SDL_SCANCODE_BACKSPACE, true);
    pass(rig, 2);
    set_key(rig, SDL_SCANCODE_BACKSPACE, false);
    assert_near(world_of(rig)->tally.time, 5, STEP);
    pass(rig, 1);
    assert_near(world_of(rig)->view.x, 6 * 30, 0.3);
}

TEST(slow_motion_and_the_slow_machine_last_only_while_their_overlay_is_up) {
    Rig *rig = *state;
    drop(rig, scratch_write(&rig->scratch, "a.level", OPEN_SKY));
    tap(rig, SDL_SCANCODE_TAB);
    tap(rig, SDL_SCANCODE_J);
    tap(rig, SDL_SCANCODE_K);
    assert_true(rig->director.shell.lag_milliseconds > 0 && rig->director.shell.hiccup_milliseconds > 250);
    tap(rig, SDL_SCANCODE_COMMA);
    double before = world_of(rig)->tally.time;
    pass(rig, 2);
    assert_near(world_of(rig)->tally.time - before, 0.5, STEP);
    assert_int_equal(rig->shell->display.panel, PANEL_COMPACT);
    tap(rig, SDL_SCANCODE_TAB);
    assert_true(rig->shell->display.panel == PANEL_FULL && rig->shell->lag_milliseconds > 0);
    before = world_of(rig)->tally.time;
    tap(rig, SDL_SCANCODE_TAB);
    pass(rig, 2);
    assert_near(world_of(rig)->tally.time - before, 2.02, 2 * STEP);
    assert_int_equal(rig->director.shell.lag_milliseconds, 0);
}

TEST(the_last_run_is_kept_and_watches_alike_twice_with_seeking_and_other_speeds) {
    Rig *rig = *state;
    tap(rig, SDL_SCANCODE_RETURN);
    set_key(rig, SDL_SCANCODE_SPACE, true);
    pass(rig, 12);
    uint64_t played = world_hash(world_of(rig));
    tap(rig, SDL_SCANCODE_ESCAPE);
    tap(rig, SDL_SCANCODE_UP);
    tap(rig, SDL_SCANCODE_UP);
    tap(rig, SDL_SCANCODE_RETURN);
    for (int viewing = 0; viewing < 2; viewing++) {
        assert_int_equal(rig->director.screen, SCREEN_TITLE);
        watch_last_run(rig);
        assert_int_equal(rig->director.screen, SCREEN_WATCH);
        tap(rig, SDL_SCANCODE_H);
        tap(rig, SDL_SCANCODE_SPACE);
        tap(rig, SDL_SCANCODE_HOME);
        tap(rig, SDL_SCANCODE_RIGHT);
        tap(rig, SDL_SCANCODE_COMMA);
        assert_int_equal(director_run(&rig->director)->steps, 5 * 120 - 1);
        tap(rig, viewing ? SDL_SCANCODE_UP : SDL_SCANCODE_DOWN);
        tap(rig, SDL_SCANCODE_SPACE);
        pass(rig, 1.98);
        assert_near(world_of(rig)->tally.time, viewing ? 9 : 6, 2 * STEP);
        pass(rig, 13);
        assert_int_equal(world_hash(world_of(rig)), played);
        tap(rig, SDL_SCANCODE_ESCAPE);
    }
}

TEST(a_save_is_swapped_in_with_the_scroll_ship_score_and_time_and_a_broken_one_is_not) {
    Rig *rig = *state;
    const Playlist *playlist = &rig->director.play.playlist;
    drop(rig, scratch_write(&rig->scratch, "a.level", "[level]\nname = One\n" OPEN_SKY));
    set_key(rig, SDL_SCANCODE_DOWN, true);
    pass(rig, 0.5);
    set_key(rig, SDL_SCANCODE_DOWN, false);
    world_of(rig)->tally.score = 1234;

    scratch_write(&rig->scratch, "a.level", "[level]\nname = Broken\nscroll = fast\n" OPEN_SKY);
    pass(rig, 0.3);
    assert_string_equal(level_of(rig)->name, "One");
    assert_int_equal(playlist_problems(playlist)->items[0].line, 3);

    scratch_write(&rig->scratch, "new", "[level]\nname = Two\n" OPEN_SKY);
    scratch_run(&rig->scratch, "mv new a.level");
    pass(rig, 2);
    const World *world = world_of(rig);
    assert_string_equal(level_of(rig)->name, "Two");
    assert_null(playlist_problems(playlist));
    assert_true(world->tally.score == 1234 && world->tally.time > 0.8);
    assert_near(world->view.x, 30 * world->tally.time, 1e-6);
    assert_near(world->players[0].position.x - world->view.x, 44, 1e-6);
    assert_near(world->players[0].position.y, 20 + 75, 2);
}

TEST(a_mods_actors_pictures_and_list_are_watched_too) {
    Rig *rig = *state;
    Scratch *scratch = &rig->scratch;
    scratch_write(scratch, "mod/mod.ini", "[mod]\nlevel = levels/a\n");
    scratch_write(scratch, "mod/levels/a.level", OPEN_SKY);
    drop(rig, scratch_path(scratch, "mod"));

    scratch_write(scratch, "mod/new.actors", "[ship deltawing]\nlike = deltawing\nspeed = 77\n");
    pass(rig, 1);
    assert_near(level_of(rig)->kinds[level_of(rig)->ship].ship.speed, 77, 0);
    scratch_run(scratch, "cp '%s/assets/sprites/warden.png' mod/ship.png", PROJECT_FOLDER);
    pass(rig, 1);
    assert_near(level_of(rig)->kinds[level_of(rig)->ship].look.size.y, 64, 0);
    scratch_run(scratch, "rm mod/mod.ini");
    pass(rig, 1);
    assert_non_null(playlist_problems(&rig->director.play.playlist));
    scratch_write(scratch, "mod/mod.ini", "[mod]\nlevel = pong\n");
    pass(rig, 1);
    assert_string_equal(level_of(rig)->name, "The Gate");
}

TEST(a_mod_in_the_users_folder_is_in_the_menu_and_a_broken_one_shows_why) {
    Rig *rig = *state;
    scratch_write(&rig->scratch, "deltawing/mods/a/mod.ini", "[mod]\nname = Broken\nlevel = missing\n");
    scratch_write(&rig->scratch, "deltawing/mods/b/mod.ini", "[mod]\nname = Whole\nlevel = pong\n");
    pick(rig, "Mods");
    assert_non_null(find_item(rig, "Whole"));
    tap(rig, SDL_SCANCODE_RETURN);
    assert_contains(playlist_problems(&rig->director.refused)->items[0].cause, "there is no level 'missing'");
    tap(rig, SDL_SCANCODE_ESCAPE);
    tap(rig, SDL_SCANCODE_DOWN);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_true(rig->director.screen == SCREEN_PLAY && level_of(rig)->mode == MODE_PONG);
}

TEST(the_editor_holds_the_scroll_moves_along_and_does_not_pause) {
    Rig *rig = *state;
    rig->director.options.run.world.editing = true;
    drop(rig, scratch_write(&rig->scratch, "a.level", OPEN_SKY));
    lose_focus(rig);
    pass(rig, 1);
    assert_true(world_of(rig)->view.x == 0 && world_of(rig)->tally.time > 0.9);
    tap(rig, SDL_SCANCODE_PAGEDOWN);
    scratch_write(&rig->scratch, "a.level", "[level]\nname = Saved\n" OPEN_SKY);
    pass(rig, 1);
    assert_string_equal(level_of(rig)->name, "Saved");
    assert_near(world_of(rig)->view.x, 240, 0);
    tap(rig, SDL_SCANCODE_RETURN);
    pass(rig, 1);
    assert_near(world_of(rig)->view.x, 270, 1);
}

TEST(a_broken_level_a_missing_picture_and_a_newer_format_each_show_their_file_line_and_cause) {
    static const struct {
        const char *text, *cause;
        int line;
    } faults[] = {{"[map]\n.\n.S?\n", "unknown character '?'", 3},
                  {"[enemy e]\nsprite = gone.png\n[map]\nS\n", "there is no picture 'gone.png'", 2},
                  {"[level]\nformat = 99\n[map]\nS\n", "needs a newer Deltawing", 2}};
    Rig *rig = *state;
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *path = scratch_write(&rig->scratch, "bad.level", faults[i].text);
        drop(rig, path);
        pass(rig, 0.02);
        const Diagnostics *problems = playlist_problems(&rig->director.refused);
        assert_non_null(problems);
        assert_string_equal(problems->items[0].file, path);
        assert_int_equal(problems->items[0].line, faults[i].line);
        assert_contains(problems->items[0].cause, faults[i].cause);
        assert_int_equal(rig->director.screen, SCREEN_TITLE);
    }
    director_follow_request(&rig->director, (ScreenRequest){REQUEST_LAB, .lab = lab_at(0)});
    assert_null(playlist_problems(&rig->director.refused));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_pause_stops_the_game_lets_go_of_released_keys_and_can_restart),
        RIG_TEST(with_an_overlay_up_m_cycles_the_motion_and_the_full_stop_steps),
        RIG_TEST(holding_backspace_rewinds_and_play_goes_on_from_there),
        RIG_TEST(slow_motion_and_the_slow_machine_last_only_while_their_overlay_is_up),
        RIG_TEST(the_last_run_is_kept_and_watches_alike_twice_with_seeking_and_other_speeds),
        RIG_TEST(a_save_is_swapped_in_with_the_scroll_ship_score_and_time_and_a_broken_one_is_not),
        RIG_TEST(a_mods_actors_pictures_and_list_are_watched_too),
        RIG_TEST(a_mod_in_the_users_folder_is_in_the_menu_and_a_broken_one_shows_why),
        RIG_TEST(the_editor_holds_the_scroll_moves_along_and_does_not_pause),
        RIG_TEST(a_broken_level_a_missing_picture_and_a_newer_format_each_show_their_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
