#include "game/player.h"
#include "support/game.h"

#define START_ROWS "[map]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n............S"
#define LONG_ROW                                                                                             \
    "...............................................C......................................................" \
    "......#\n"
#define FLIGHT "[level]\nscroll = 30\n" START_ROWS "\n" LONG_ROW

static Game coop_of(const char *text) {
    return game_in(content_of(text), (WorldOptions){.seed = 1, .is_coop = true});
}

static void play_both(Game *game, PlayerInput first, PlayerInput second, double seconds) {
    for (long step = lround(seconds / STEP); step > 0; step--)
        game_step_both(game, (Input){{first, second}}, STEP);
}

static void shoot_down(Game *game, int player) {
    Player *ship = &game->world->players[player];
    Bullets *shots = &game->world->bullets[SIDE_RIGHT];
    ship->loadout.hull = 1;
    ship->safe_seconds = 0;
    shots->items[shots->count++] =
        (Bullet){ship->position, .kind = level_find(game->level, ROLE_BIT(ROLE_SHOT), "orb"), NONE};
    game_step(game, IDLE, STEP);
    assert_true(player_is_down(ship));
}

TEST(each_ship_has_its_own_controls_gun_and_pickups) {
    Game game = coop_of(SANDBOX START_ROWS "\n.\n.\n................P\n");
    const Player *ships = game.world->players;
    assert_true(game.world->player_count == 2 && ships[1].position.y - ships[0].position.y == 24);
    play_both(&game, GUARD, (PlayerInput){AXIS_FULL, 0, BUTTON_FIRE}, 0.4);
    assert_near(ships[1].position.x - ships[0].position.x, 60, 1e-9);
    assert_true(game.world->paddles[0].is_open && !game.world->paddles[1].is_open);
    assert_true(ships[0].loadout.power == 0 && ships[1].loadout.power == 1);
    assert_int_equal(game.world->bullets[SIDE_LEFT].items[0].player, 1);
    game_free(&game);
}

TEST(two_ships_pass_a_ball_between_them) {
    Game game = coop_of(SANDBOX START_ROWS "\n");
    game.world->players[1].position = vec2(250, 132);
    const Ball *ball = game_add_ball(&game, "rally-ball", vec2(140, 132), 180, 150);
    for (int returns = 1; returns <= 4; returns++) {
        while (ball->returns < returns && game.world->ball_count == 1)
            play_both(&game, GUARD, GUARD, STEP);
        assert_true(ball->returns == returns && ball->player == (returns + 1) % 2);
    }
    game_free(&game);
}

TEST(an_enemy_aims_at_the_nearest_ship_that_is_flying) {
    Game game = coop_of(FLIGHT);
    const Player *ships = game.world->players;
    assert_ptr_equal(player_targeted(game.world, vec2(300, 0)), &ships[0]);
    assert_ptr_equal(player_targeted(game.world, vec2(300, 250)), &ships[1]);
    shoot_down(&game, 0);
    assert_ptr_equal(player_targeted(game.world, vec2(300, 0)), &ships[1]);
    game_free(&game);
}

TEST(one_who_is_shot_down_comes_back_beside_the_other_who_flies_on) {
    Game game = coop_of(FLIGHT);
    const Player *ships = game.world->players;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        shoot_down(&game, player);
        play_both(&game, STEER(0, -1), STEER(0, -1), 0.3);
        play_both(&game, IDLE, IDLE, 1.4);
        assert_true(player_is_flying(&ships[player]) && ships[player].safe_seconds > 1);
        assert_true(ships[player].loadout.lives == 2 && ships[player].loadout.hull == 3);
        assert_near(vec2_length(vec2_sub(ships[0].position, ships[1].position)), 24, 1e-9);
    }
    assert_near(game.world->view.x, 30 * game.world->tally.time, 1e-6);
    assert_true(game.event_counts[EVENT_SHIP_REJOINED] == 2 && game.event_counts[EVENT_SHIP_RETURNED] == 0);
    game_free(&game);
}

TEST(one_with_no_lives_left_waits_for_the_next_checkpoint) {
    Game game = coop_of(FLIGHT);
    const Player *second = &game.world->players[1];
    game.world->players[1].loadout.lives = 1;
    shoot_down(&game, 1);
    game_play(&game, IDLE, 5);
    assert_true(player_is_down(second) && game.world->outcome == OUTCOME_RUNNING);
    game_play(&game, IDLE, 5);
    assert_true(game.world->checkpoints_passed == 1 && player_is_flying(second) &&
                second->loadout.lives == 1);
    game_free(&game);
}

TEST(when_both_are_down_they_go_back_together_and_the_game_is_lost_with_the_last_life) {
    Game game = coop_of(FLIGHT);
    game.world->players[0].loadout.lives = 1;
    game.world->players[1].loadout.lives = 2;
    game_play(&game, IDLE, 2);
    shoot_down(&game, 0);
    shoot_down(&game, 1);
    game_play(&game, IDLE, 1.7);
    assert_true(game.world->view.x < 5 && game.event_counts[EVENT_SHIP_RETURNED] == 1);
    assert_true(player_is_down(&game.world->players[0]) && players_flying(game.world) == 1);
    shoot_down(&game, 1);
    game_play(&game, IDLE, 1.7);
    assert_int_equal(game.world->outcome, OUTCOME_LOST);
    game_free(&game);
}

static char shaft(int column, int row, const void *context) {
    (void)context;
    return column == 5 && row == 60 ? 'S' : '.';
}

TEST(in_a_tall_map_both_stay_in_view_and_the_view_never_leaps) {
    Arena arena = {0};
    Game game = coop_of(arena_format(&arena, SANDBOX "%s", map_painted(&arena, 60, 120, shaft, NULL)));
    const World *world = game.world;
    for (int step = 0; step < 1200; step++) {
        if (step == 400) shoot_down(&game, 0);
        play_both(&game, STEER(0, -1), step < 800 ? STEER(0, 1) : STEER(0, -1), STEP);
        for (const Player *ship = world->players; ship < world->players + PLAYER_COUNT; ship++)
            assert_true(player_is_down(ship) || box_contains(world_view(world), ship->position));
        assert_true(fabs(world->view.y - world->previous_view.y) < 3);
    }
    game_free(&game);
    arena_free(&arena);
}

TEST(in_a_court_they_play_doubles_against_the_computer) {
    Game game = coop_of("[level]\nmode = pong\n");
    const Paddle *paddles = game.world->paddles;
    assert_true(paddles[0].side == SIDE_LEFT && paddles[1].side == SIDE_LEFT &&
                paddles[PLAYER_COUNT].is_open);
    assert_true(paddles[0].position.y < 100 && paddles[1].position.y > 156);
    const Ball *ball = game_add_ball(&game, "ball", vec2(80, paddles[1].position.y + 26), 180, 200);
    play_both(&game, IDLE, STEER(0, 1), 0.1);
    play_both(&game, IDLE, IDLE, 0.3);
    assert_true(ball->player == 1 && ball->direction.x > 0 && game.world->tally.score > 0);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ship_has_its_own_controls_gun_and_pickups),
        cmocka_unit_test(two_ships_pass_a_ball_between_them),
        cmocka_unit_test(an_enemy_aims_at_the_nearest_ship_that_is_flying),
        cmocka_unit_test(one_who_is_shot_down_comes_back_beside_the_other_who_flies_on),
        cmocka_unit_test(one_with_no_lives_left_waits_for_the_next_checkpoint),
        cmocka_unit_test(when_both_are_down_they_go_back_together_and_the_game_is_lost_with_the_last_life),
        cmocka_unit_test(in_a_tall_map_both_stay_in_view_and_the_view_never_leaps),
        cmocka_unit_test(in_a_court_they_play_doubles_against_the_computer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
