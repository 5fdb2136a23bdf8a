/* Courts with things in them. */
#include "game/forecast.h"
#include "support/game.h"

#define COURT(pong) "[level]\nmode = pong\n[pong]\n" pong
#define SOLO(pong) COURT("opponent = none\n" pong) "[legend]\nB = court-brick\n"
#define FAR_BRICK AT('B', 55, 2)

/* The served ball, put here. */
static Ball *throw_ball(Game *game, Vec2 at, double degrees, double speed) {
    game->world->ball_count = 0;
    game->world->match.serve_seconds = game->world->match.dock_seconds = 0;
    return game_add_ball(game, "ball", at, degrees, speed);
}

TEST(with_no_opponent_the_ball_rides_on_the_paddle_until_fired_and_a_wall_returns_it) {
    Game game = game_in(CONTENT_ON(SOLO(""), 60, 32, FAR_BRICK), (WorldOptions){.is_versus = true});
    const Ball *ball = &game.world->balls[0];
    assert_true(game.world->player_count == 1 && !game.world->paddles[PLAYER_COUNT].is_open);
    game_play(&game, STEER(0, 1), 0.2);
    game_play(&game, IDLE, 2);
    assert_true(ball->speed == 0 && ball->position.y == game.world->paddles[0].position.y &&
                ball->position.y > 170);
    game_step(&game, FIRE, STEP);
    assert_true(ball->speed > 0 && ball->direction.x > 0);
    game_play(&game, IDLE, 3);
    assert_true(ball->direction.x < 0 && game.world->match.points[SIDE_LEFT] == 0);
    game_free(&game);
}

TEST(a_brick_has_health_and_drops_and_the_last_one_wins_the_board) {
    Game game = GAME_ON(SOLO("") "[enemy court-brick]\nlike = court-brick\nhealth = 16\ndrops = "
                                 "gift\n[pickup gift]\nlike = life\nmove = straight\nspeed = 400\n",
                        60, 32, AT('B', 30, 15), AT('%', 40, 4));
    for (int hit = 0; hit < 2; hit++) {
        assert_int_equal(game_count(&game, "court-brick"), 1);
        throw_ball(&game, vec2(300, 124), 180, 100);
        game_play(&game, IDLE, 0.6);
    }
    game_play(&game, IDLE, 0.6);
    assert_true(game.world->players[0].loadout.lives == 4 && game.world->outcome == OUTCOME_RUNNING);
    throw_ball(&game, vec2(300, 36), 0, 100);
    game_play(&game, IDLE, 0.3);
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    game_free(&game);
}

TEST(a_ball_that_rattles_between_two_bricks_hurts_both) {
    Game game = GAME_ON(SOLO("") "[enemy court-brick]\nlike = court-brick\nhealth = 100\n", 60, 32,
                        AT('B', 30, 15), AT('B', 34, 15));
    throw_ball(&game, vec2(260, 124), 0, 200);
    game_play(&game, IDLE, 0.08);
    assert_true(game.world->actors.items[0].health == 92 && game.world->actors.items[1].health == 92);
    game_free(&game);
}

TEST(a_ball_that_pierces_goes_on_through_what_it_destroys) {
    Game game = GAME_ON(SOLO("") "[ball ball]\nlike = ball\npierces = yes\n", 60, 32, FAR_BRICK,
                        AT('B', 30, 15), AT('B', 32, 15), AT('%', 36, 15));
    const Ball *ball = throw_ball(&game, vec2(200, 124), 0, 200);
    game_play(&game, IDLE, 0.6);
    assert_near(ball->position.x, 320, 0.01);
    assert_true(game.world->actors.count == 1 && game.world->terrain.broken_count == 1);
    game_free(&game);
}

TEST(lives_go_only_with_the_last_ball_and_take_the_paddles_gifts_with_them) {
    Game game = GAME_ON(
        SOLO("lives = yes\npoints = 1\n") "[legend]\nG = gift\n[pickup gift]\nlike = star\ngives = "
                                          "balls\npaddle = tall\n[paddle tall]\nlike = paddle\nscale = 2\n",
        60, 32, FAR_BRICK, AT('G', 3, 16));
    int usual = game.world->paddles[0].kind;
    throw_ball(&game, vec2(60, 20), 180, 100);
    game_step(&game, IDLE, STEP);
    assert_true(game.world->ball_count == 3 && game.world->paddles[0].kind != usual);
    game_play(&game, IDLE, 1);
    assert_true(game.world->players[0].loadout.lives == 2 && game.world->paddles[0].kind == usual);
    for (int life = 2; life > 0; life--) {
        assert_int_equal(game.world->outcome, OUTCOME_RUNNING);
        throw_ball(&game, vec2(10, 20), 180, 100);
        game_play(&game, IDLE, 0.5);
    }
    assert_int_equal(game.world->outcome, OUTCOME_LOST);
    game_free(&game);
}

TEST(a_paddle_that_grows_against_a_wall_is_moved_clear_of_it) {
    Game game = GAME_ON(SOLO("") "[legend]\nG = gift\n[pickup gift]\nlike = star\nhitbox = circle 0 0 "
                                 "1\nsway = 0\npaddle = tall\n[paddle tall]\nlike = paddle\nscale = 2\n",
                        60, 32, FAR_BRICK, AT('G', 3, 1), {'#', 0, 0, 60, 1});
    game_play(&game, STEER(0, -1), 0.6);
    assert_near(game.world->paddles[0].position.y, 8 + 48, 0.01);
    game_free(&game);
}

TEST(a_door_that_closes_on_a_paddle_puts_it_out) {
    Game game =
        GAME_ON(SOLO("") "D = gate\n[field gate]\neffect = door\nshut = no\n[cue]\ndelay = 1\nclose = gate\n",
                60, 32, FAR_BRICK, {'D', 0, 0, 8, 5});
    game_play(&game, STEER(0, -1), 1.1);
    assert_near(game.world->paddles[0].position.y, 40 + 24, 0.01);
    game_free(&game);
}

TEST(gravity_and_a_field_bend_a_ball_the_same_at_any_step_and_are_foreseen) {
    static const char *const texts[] = {
        COURT("") "[ball ball]\nlike = ball\ngravity = 80\n[legend]\n~ = empty\n",
        COURT("") "[legend]\n~ = wind\n[field wind]\neffect = nothing\npull = 0 80\n"};
    for (int i = 0; i < 4; i++) {
        Game game = GAME_ON(texts[i % 2], 60, 32, {'~', 0, 0, 60, 32});
        const Ball *ball = throw_ball(&game, vec2(236, 40), 180, 200);
        double foreseen;
        assert_true(forecast_arrival(game.world, game.level, ball, &game.world->paddles[0], &foreseen));
        for (int step = 0; step < (i < 2 ? 120 : 4); step++)
            game_step(&game, IDLE, i < 2 ? STEP : 0.25);
        assert_near(ball->position.y, 80, 1e-6);
        assert_near(foreseen, 80, 3);
        game_free(&game);
    }
}

TEST(what_would_hurt_a_docked_ship_stuns_its_paddle_and_enemies_do_not_end_a_match) {
    static const char dangers[] = {'A', '~'};
    for (int i = 0; i < COUNT_OF(dangers); i++) {
        Game game = GAME_ON(COURT("") "[legend]\n~ = acid\n[field acid]\n", 60, 32,
                            {dangers[i], 3, 14, 1 + i, 1 + i});
        game_play(&game, IDLE, 0.5);
        assert_true(game.event_counts[EVENT_PADDLE_STUNNED] == 1 && game.world->tally.hits == 0);
        assert_true(game.world->actors.count == 0 && game.world->outcome == OUTCOME_RUNNING);
        game_free(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_opponent_the_ball_rides_on_the_paddle_until_fired_and_a_wall_returns_it),
        cmocka_unit_test(a_brick_has_health_and_drops_and_the_last_one_wins_the_board),
        cmocka_unit_test(a_ball_that_rattles_between_two_bricks_hurts_both),
        cmocka_unit_test(a_ball_that_pierces_goes_on_through_what_it_destroys),
        cmocka_unit_test(lives_go_only_with_the_last_ball_and_take_the_paddles_gifts_with_them),
        cmocka_unit_test(a_paddle_that_grows_against_a_wall_is_moved_clear_of_it),
        cmocka_unit_test(a_door_that_closes_on_a_paddle_puts_it_out),
        cmocka_unit_test(gravity_and_a_field_bend_a_ball_the_same_at_any_step_and_are_foreseen),
        cmocka_unit_test(what_would_hurt_a_docked_ship_stuns_its_paddle_and_enemies_do_not_end_a_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
