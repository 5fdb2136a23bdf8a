#include "support/game.h"

#define START AT('S', 7, 15)
#define LOW_START AT('S', 7, 80)
#define CLIMB "[level]\nscroll = 40\n[cue]\ncolumn = 70\nscroll = 50\nheading = -90\n"

enum { STOP_X = 70 * 8 + 4 - VIEW_WIDTH, BOTTOM = 96 * 8 - VIEW_HEIGHT };

static void play_at(Game *game, double dt, double until) {
    while (game->world->tally.time < until)
        game_step(game, IDLE, dt);
}

TEST(a_stop_with_no_end_lasts_until_the_enemies_are_gone_and_those_that_are_coming) {
    Game game = GAME_ON("[legend]\nM = mine\n[cue]\ncolumn = 70\nscroll = 0\n[wave]\ncolumn = 70\nactor = "
                        "mine\ncount = 1\nrow = 3\ndelay = 9\n",
                        200, 32, START, AT('M', 50, 28));
    game_play(&game, IDLE, 6);
    game_destroy(&game, game_actor(&game, "mine"));
    game_play(&game, IDLE, 9);
    assert_near(game.world->view.x, STOP_X, 1e-9);
    game_destroy(&game, game_actor(&game, "mine"));
    game_play(&game, IDLE, 1);
    assert_near(game.world->view.x, STOP_X + 30, 1e-6);
    game_free(&game);
}

TEST(in_an_old_replay_a_scroll_of_zero_still_means_no_change) {
    static const char text[] = "[cue]\ncolumn = 0\nscroll = 0\n[map]\nS..A\n";
    Content *content = content_create(NULL, PROJECT_FOLDER);
    content->old_rules = 1;
    file_set_provide(&content->files, "old.level", (Bytes){(const uint8_t *)text, sizeof text - 1});
    content_read(content, "old.level", false);
    content_expect_no_errors(content);
    assert_int_equal(content->level.leg_count, 0);
    content_free(content);
}

TEST(detours_take_their_turns_and_end_in_the_same_place_at_any_length_of_step) {
    static const double lengths[] = {1.0 / 500, STEP, 0.07, 0.25};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        Game game = GAME_ON(CLIMB "until = 4\n[cue]\ncolumn = 70\nscroll = 30\nheading = 180\nuntil = 2\n"
                                  "[cue]\ncolumn = 70\nscroll = 100\nheading = 90\nuntil = "
                                  "0.5\n[cue]\ncolumn = 70\nscroll = 0\nuntil = 60\n",
                            200, 96, LOW_START);
        Vec2 on_screen = vec2_sub(game.world->players[0].position, game.world->view);
        play_at(&game, lengths[i], 12);
        assert_near(game.world->view.x, STOP_X - 60, 1e-6);
        assert_near(game.world->view.y, BOTTOM - 200 + 50, 1e-6);
        assert_near(
            vec2_length(vec2_sub(vec2_sub(game.world->players[0].position, game.world->view), on_screen)), 0,
            1e-6);
        game_free(&game);
    }
}

TEST(a_detour_that_waits_its_turn_says_its_line_then_even_after_a_reload) {
    Game game =
        GAME_ON("[cue]\ncolumn = 70\nscroll = 0\nuntil = 3\n" CLIMB "hint = Up\n", 200, 96, LOW_START);
    game_play(&game, IDLE, 3);
    world_start(game.world, game.level, game.world->options,
                start_resuming(game.level, game.world, game.level));
    game_play(&game, IDLE, 2.9);
    assert_int_equal(game.world->hint, NONE);
    game_play(&game, IDLE, 0.2);
    assert_true(game.world->hint != NONE && game.world->view.y < BOTTOM);
    game_free(&game);
}

TEST(a_climb_goes_to_the_top_and_things_wait_for_their_row) {
    Game game = GAME_ON(CLIMB "[wave]\ncolumn = 60\nrow = 20\nactor = saucer\ncount = 1\n", 200, 96,
                        LOW_START, AT('A', 50, 40));
    game_play(&game, IDLE, 5);
    assert_int_equal(game.world->actors.count, 0);
    game_play(&game, IDLE, 1);
    assert_int_equal(game_count(&game, "alien"), 1);
    assert_int_equal(game_count(&game, "saucer"), 0);
    game_play(&game, IDLE, 7);
    assert_near(game.world->view.y, 0, 1e-6);
    assert_true(game.world->view.x > STOP_X + 10);
    assert_true(box_contains(world_view(game.world), game_actor(&game, "saucer")->position));
    game_free(&game);
}

TEST(a_ship_is_crushed_between_rock_and_whichever_edge_is_coming) {
    Game game = GAME_ON(CLIMB, 200, 96, LOW_START, {'#', 0, 70, 40, 1});
    game.world->players[0].safe_seconds = 100;
    game_play(&game, IDLE, 7);
    assert_int_equal(game.event_counts[EVENT_SHIP_LOST], 1);
    game_free(&game);
}

TEST(a_checkpoint_in_a_shaft_counts_when_the_view_gets_there_and_the_climb_goes_on_from_it) {
    Game game =
        GAME_ON(CLIMB "until = 8\n", 200, 96, LOW_START, AT('C', 12, 45), AT('C', 30, 80), AT('C', 90, 30));
    game_play(&game, STEER(1, 0), 2);
    assert_int_equal(game.world->checkpoints_passed, 0);
    game_play(&game, IDLE, 3);
    assert_int_equal(game.world->checkpoints_passed, 1);
    game_play(&game, IDLE, 3);
    assert_int_equal(game.world->checkpoints_passed, 2);
    world_start(game.world, game.level, game.world->options, start_for_retry(game.level, game.world));
    assert_near(game.world->view.y, 45.5 * 8 - VIEW_HEIGHT / 2.0, 1e-6);
    game_play(&game, IDLE, 5);
    assert_near(game.world->view.y, BOTTOM - 400, 1e-6);
    world_start(game.world, game.level, game.world->options, start_at_checkpoint(game.level, 3));
    game_play(&game, IDLE, 1);
    assert_near(game.world->view.y, BOTTOM - 400, 1e-6);
    assert_int_equal(game.world->checkpoints_passed, 3);
    game_free(&game);
}

TEST(a_reload_at_any_moment_leaves_the_view_on_its_course) {
    for (int seconds = 1; seconds < 14; seconds++) {
        Game game = GAME_ON(CLIMB "until = 4\n[cue]\ncolumn = 70\nscroll = 20\nheading = 180\nuntil = 3\n"
                                  "[cue]\ncolumn = 85\nscroll = 0\nuntil = 100\n",
                            200, 96, LOW_START);
        game_play(&game, IDLE, seconds);
        Vec2 view = game.world->view;
        world_start(game.world, game.level, game.world->options,
                    start_resuming(game.level, game.world, game.level));
        assert_near(vec2_length(vec2_sub(game.world->view, view)), 0, 1e-6);
        game_play(&game, IDLE, 13.8 - seconds);
        assert_near(game.world->view.x, STOP_X + 120, 1e-6);
        assert_near(game.world->view.y, BOTTOM - 200, 1e-6);
        game_free(&game);
    }
}

TEST(a_signal_can_stop_the_view_in_the_middle_of_a_climb) {
    Game game =
        GAME_ON(CLIMB "until = 6\n[cue]\ndelay = 4.1\nsends = s\n[cue]\nafter = s\nscroll = 0\nuntil = 3\n",
                200, 96, LOW_START);
    game_play(&game, IDLE, 7);
    assert_near(game.world->view.y, BOTTOM - 100, 1);
    game_play(&game, IDLE, 5);
    assert_near(game.world->view.y, BOTTOM - 300, 1e-6);
    game_free(&game);
}

TEST(what_stands_in_the_map_is_still_there_when_the_view_goes_back) {
    Game game = GAME_ON("[level]\nscroll = 200\n[cue]\ncolumn = 150\nscroll = 200\nheading = 180\n", 200, 32,
                        START, AT('P', 30, 3));
    game_play(&game, IDLE, 7.2);
    assert_true(game.world->view.x < 10 && game_count(&game, "power") == 1);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stop_with_no_end_lasts_until_the_enemies_are_gone_and_those_that_are_coming),
        cmocka_unit_test(in_an_old_replay_a_scroll_of_zero_still_means_no_change),
        cmocka_unit_test(detours_take_their_turns_and_end_in_the_same_place_at_any_length_of_step),
        cmocka_unit_test(a_detour_that_waits_its_turn_says_its_line_then_even_after_a_reload),
        cmocka_unit_test(a_climb_goes_to_the_top_and_things_wait_for_their_row),
        cmocka_unit_test(a_ship_is_crushed_between_rock_and_whichever_edge_is_coming),
        cmocka_unit_test(
            a_checkpoint_in_a_shaft_counts_when_the_view_gets_there_and_the_climb_goes_on_from_it),
        cmocka_unit_test(a_reload_at_any_moment_leaves_the_view_on_its_course),
        cmocka_unit_test(a_signal_can_stop_the_view_in_the_middle_of_a_climb),
        cmocka_unit_test(what_stands_in_the_map_is_still_there_when_the_view_goes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
