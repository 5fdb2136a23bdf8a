#include "pilot/autopilot.h"
#include "support/game.h"

static void play_to_end(Game *game, bool with_pilot) {
    Autopilot *pilot = autopilot_create(&game->content->arena, game->level);
    while (game->world->outcome == OUTCOME_RUNNING && game->world->tally.time < 400)
        game_step(game, with_pilot ? autopilot_play(pilot, game->world).players[0] : IDLE, STEP);
}

TEST(the_autopilot_wins_both_levels_and_an_idle_player_loses_them) {
    static const char *const levels[] = {"first-light", "pong"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Game game = game_in(content_shipped(levels[i]), (WorldOptions){0});
        for (int seed = 1; seed <= 3; seed++) {
            game_restart(&game, seed);
            play_to_end(&game, true);
            assert_int_equal(game.world->outcome, OUTCOME_WON);
        }
        game_restart(&game, 1);
        play_to_end(&game, false);
        assert_int_equal(game.world->outcome, OUTCOME_LOST);
        game_free(&game);
    }
}

TEST(the_first_stage_lasts_about_ninety_seconds_and_can_be_won_pixel_perfect) {
    Game game = game_in(content_shipped("first-light"), (WorldOptions){.seed = 1, .scenery = SCENERY_PIXELS});
    play_to_end(&game, true);
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    assert_near(game.world->tally.time, 95, 20);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_wins_both_levels_and_an_idle_player_loses_them),
        cmocka_unit_test(the_first_stage_lasts_about_ninety_seconds_and_can_be_won_pixel_perfect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
