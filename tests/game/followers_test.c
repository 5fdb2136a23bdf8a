#include "content/path.h"
#include "game/actor.h"
#include "game/ship.h"
#include "support/game.h"

#define SEGMENT "[enemy segment]\nlike = mine\nfollows = 20\n"
#define SNAKE(movement)                                                                                      \
    "[legend]\nN = snake\n[enemy snake]\nlike = mine\nsway = 0\nspeed = 80\nparts = segment * 6\n" movement  \
        SEGMENT
#define START AT('S', 3, 1)

static Actor *part(const Game *game, int number) {
    return &game->world->actors.items[number];
}

static double distance(const Game *game, int a, int b) {
    return vec2_length(vec2_sub(part(game, a)->position, part(game, b)->position));
}

TEST(segments_take_the_bends_that_the_head_took_whatever_the_scroll_or_the_step) {
    static const double lengths[] = {1.0 / 400, STEP, 1.0 / 20};
    for (int i = 0; i < 2 * COUNT_OF(lengths); i++) {
#define BENDING SNAKE("path = p\n") "[path p]\npoints = -150 0, -150 90, -900 90\nsmooth = no\n"
        Game game = GAME_ON(i % 2 ? SANDBOX BENDING : BENDING, 60, 32, START, AT('N', 55, 10));
        while (game.world->tally.time < 3.2)
            game_step(&game, IDLE, lengths[i / 2]);
        const PathKind *path = &game.level->kinds[part(&game, 0)->path].path;
        for (int number = 1; number <= 6; number++) {
            Vec2 wanted =
                vec2_add(part(&game, 0)->anchor, path_point(path, 80 * game.world->tally.time - 20 * number));
            assert_near(vec2_length(vec2_sub(part(&game, number)->position, wanted)), 0, CRUMB_GAP);
        }
        game_free(&game);
    }
}

TEST(a_snake_closes_up_smoothly_when_a_segment_dies) {
    Game game = GAME_ON(SANDBOX SNAKE("move = straight\n"), 60, 32, START, AT('N', 55, 20));
    game_play(&game, IDLE, 2);
    game_destroy(&game, part(&game, 3));
    assert_near(distance(&game, 2, 3), 40, 1);
    game_play(&game, IDLE, 0.5);
    for (int number = 0; number < 5; number++)
        assert_near(distance(&game, number, number + 1), 20, 1e-6);
    game_free(&game);
}

TEST(a_snake_is_not_taken_away_while_its_tail_is_in_view_and_its_trail_goes_with_it) {
    Game game = GAME_ON(SNAKE("move = straight\n"), 200, 32, START, AT('N', 55, 20));
    double tail_x = VIEW_WIDTH;
    while (game.world->actors.count > 0) {
        tail_x = part(&game, 6)->position.x - game.world->view.x;
        game_step(&game, IDLE, STEP);
    }
    assert_true(tail_x < -5);
    game_step(&game, IDLE, STEP);
    assert_int_equal(game.world->trails.count, 0);
    game_free(&game);
}

TEST(a_snake_that_comes_round_again_is_not_swept_across_the_ship) {
    Game game = GAME_ON(SANDBOX SNAKE("move = straight\n"), 60, 32, START, AT('N', 55, 20));
    for (int step = 0; step < 2400; step++) {
        game_step(&game, IDLE, STEP);
        for (int number = 0; number <= 6; number++)
            assert_true(vec2_length(actor_motion(part(&game, number))) < 2);
    }
    game_free(&game);
}

TEST(copies_of_a_part_are_spaced_evenly_round_their_owner) {
    Game game = GAME_ON(SANDBOX "[legend]\nH = hub\n[enemy hub]\nlike = mine\nparts = mine 30 0 * 6\n", 60,
                        32, START, AT('H', 40, 16));
    for (int number = 1; number <= 6; number++)
        assert_near(distance(&game, number, number % 6 + 1), 30, 1e-9);
    game_free(&game);
}

#define DRONES "[legend]\nD = get-drone\n"

TEST(each_pickup_adds_a_drone_up_to_its_list_and_they_fire_with_the_ship) {
    Game game = GAME_ON(DRONES, 200, 32, AT('S', 7, 15), {'D', 10, 15, 5, 1});
    game_play(&game, IDLE, 3);
    assert_int_equal(game_count(&game, "wing-drone"), 3);
    assert_int_equal(game.world->bullets[SIDE_LEFT].count, 0);
    game_play(&game, STEER(0, 1), 0.6);
    assert_near(part(&game, 2)->position.y, game.world->players[0].position.y - 78, 1);
    game_step(&game, FIRE, STEP);
    assert_int_equal(game.world->bullets[SIDE_LEFT].count, 4);
    game_play(&game, FIRE, 2);
    assert_true(game.world->tally.hits == 0 && game_count(&game, "wing-drone") == 3);
    game_free(&game);
}

TEST(drones_outlast_a_reload_and_a_lost_life_costs_one) {
    Game game = GAME_ON(DRONES, 200, 32, AT('S', 7, 15), {'D', 14, 15, 2, 1});
    game_play(&game, IDLE, 6);
    world_start(game.world, game.level, game.world->options,
                start_resuming(game.level, game.world, game.level));
    game_step(&game, IDLE, STEP);
    assert_int_equal(game_count(&game, "wing-drone"), 2);
    ship_crush(&(Step){game.world, game.level, .dt = STEP}, &game.world->players[0]);
    game_play(&game, IDLE, 0.5);
    assert_int_equal(game_count(&game, "wing-drone"), 0);
    game_play(&game, IDLE, 1.3);
    assert_int_equal(game_count(&game, "wing-drone"), 1);
    game_free(&game);
}

TEST(each_ship_has_its_own_parts_and_they_are_no_enemies) {
    Game game = game_in(CONTENT_ON(SANDBOX "[ship deltawing]\nlike = deltawing\nparts = moon 20 0 * "
                                           "2\n[enemy moon]\nlike = wing-drone\nfollows = 0\norbit = 90\n",
                                   60, 32, AT('S', 7, 15), AT('T', 50, 3)),
                        (WorldOptions){.is_coop = true});
    game_play(&game, IDLE, 1);
    assert_int_equal(game_count(&game, "moon"), 4);
    for (int number = 1; number <= 4; number++) {
        Vec2 offset = vec2_sub(part(&game, number)->position, game.world->players[(number - 1) / 2].position);
        assert_near(offset.y, number % 2 ? 20 : -20, 1e-6);
    }
    game_destroy(&game, part(&game, 0));
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(segments_take_the_bends_that_the_head_took_whatever_the_scroll_or_the_step),
        cmocka_unit_test(a_snake_closes_up_smoothly_when_a_segment_dies),
        cmocka_unit_test(a_snake_is_not_taken_away_while_its_tail_is_in_view_and_its_trail_goes_with_it),
        cmocka_unit_test(a_snake_that_comes_round_again_is_not_swept_across_the_ship),
        cmocka_unit_test(copies_of_a_part_are_spaced_evenly_round_their_owner),
        cmocka_unit_test(each_pickup_adds_a_drone_up_to_its_list_and_they_fire_with_the_ship),
        cmocka_unit_test(drones_outlast_a_reload_and_a_lost_life_costs_one),
        cmocka_unit_test(each_ship_has_its_own_parts_and_they_are_no_enemies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
