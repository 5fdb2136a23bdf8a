#include "support/game.h"

#define GUN(lines) "[weapon pulse]\nlike = pulse\n" lines
#define DUMMY "[enemy turret]\nlike = turret\nweapon = none\nhealth = 1000\n"
#define THIN_WALL "[map]\n.........#\n.........#\n.S.......#.T\n.........#\n.........#\n.........#\n"

static void expect_wall_stops_every_shot(const char *text) {
    Game game = game_of(text);
    for (int offset = 0; offset < 32 * 32; offset++) {
        game_restart(&game, 1);
        Player *ship = &game.world->players[0];
        ship->position = vec2_add(ship->position, vec2(offset % 32 / 4.0, (offset - offset % 32) / 128.0));
        game_step(&game, FIRE, 0.2);
        game_step(&game, IDLE, 0.2);
        assert_int_equal(game.event_counts[EVENT_SHOT_STOPPED], game.world->tally.shots);
        assert_true(game.world->tally.shots > 0 && game.world->bullets[SIDE_LEFT].count == 0);
        assert_int_equal(game_actor(&game, "turret")->health, 1000);
    }
    game_free(&game);
}

TEST(at_5_fps_in_delta_a_one_tile_wall_stops_the_fastest_shot_from_every_offset) {
    expect_wall_stops_every_shot(SANDBOX DUMMY THIN_WALL);
    expect_wall_stops_every_shot(
        SANDBOX DUMMY GUN("speed = 100000\n") "[shot pulse]\nlike = pulse\nhitbox = point 0 0\n" THIN_WALL);
}

TEST(firing_with_the_nose_in_a_wall_leaves_the_turret_behind_it_unhurt) {
    Game game = game_of(SANDBOX DUMMY "[map]\n....#\n....#\n.S..#T\n....#\n....#\n");
    for (int power = 0; power < 3; power++) {
        game_restart(&game, 1);
        game.world->players[0].loadout.power = power;
        game_play(&game, (PlayerInput){AXIS_FULL, 0, BUTTON_FIRE}, 2);
        assert_near(game.world->players[0].position.x + SHIP_HALF, 32 + 4, 1e-5);
        assert_true(game.world->tally.shots > 10);
        assert_int_equal(game_actor(&game, "turret")->health, 1000);
    }
    game_free(&game);
}

TEST(a_shot_and_an_enemy_that_cross_within_one_step_still_meet) {
    Game game = game_of(SANDBOX "[enemy alien]\nlike = alien\nheading = 90\nspeed = 1000\nsway = 0\n"
                                "[map]\n.......A\n\n\n\n\n\n\n\n\n\n\n\n.S\n");
    game_step(&game, FIRE, 0.2);
    assert_int_equal(game.event_counts[EVENT_ENEMY_DESTROYED], 1);
    game_free(&game);
}

TEST(a_shot_is_spent_on_the_first_enemy_and_the_next_passes_the_wreck) {
    Game game = game_of(SANDBOX GUN(
        "count = 2\ngap = 1\n") "[enemy alien]\nlike = alien\nmove = still\n[map]\n.\n.S....A..A..A\n");
    game_step(&game, FIRE, 0.25);
    assert_int_equal(game.event_counts[EVENT_ENEMY_DESTROYED], 2);
    assert_near(game_actor(&game, "alien")->anchor.x, 100, 0);
    game_free(&game);
}

TEST(a_mask_is_hit_by_its_pixels_and_not_by_its_box) {
    Game game = game_of(
        SANDBOX
        "[shot pulse]\nlike = pulse\nhitbox = point 0 0\n[enemy alien]\nsprite = saucer.png\nframes = 4\n"
        "move = still\nhealth = 9\n[map]\n.\n.\n.S........A\n");
    double reached[2] = {0};
    for (int i = 0; i < 2; i++) {
        game_restart(&game, 1);
        game.world->players[0].position.y -= 5.5 * i;
        for (game_step(&game, FIRE, 0.001); game.world->bullets[SIDE_LEFT].count > 0;
             game_step(&game, IDLE, 0.001))
            reached[i] = game.world->bullets[SIDE_LEFT].items[0].position.x;
        assert_int_equal(game.event_counts[EVENT_ENEMY_HIT], 1);
    }
    assert_true(reached[1] > reached[0] + 4);
    game_free(&game);
}

TEST(shooting_opens_a_way_through_breakable_rock_at_any_height_and_a_restart_mends_it) {
    Game game =
        game_of(SANDBOX "[map]\n..........%%%\n..........%%%\n.S........%%%\n..........%%%\n..........%%%\n");
    for (int offset = 0; offset < 16; offset++) {
        game_restart(&game, 1);
        assert_memory_equal(game.world->terrain.cells, game.level->grid.cells, (size_t)60 * 32);
        game.world->players[0].position.y += offset / 2.0;
        game_play(&game, FIRE, 1);
        game_play(&game, STEER(1, 0), 1);
        assert_true(game.world->tally.hits == 0 && game.world->players[0].position.x > 150);
        assert_int_equal(game.world->tally.score, 10 * game.world->terrain.broken_count);
    }
    game_free(&game);
}

TEST(gravity_gives_the_same_curve_at_any_length_of_step) {
    Game game = game_of(SANDBOX "[shot pulse]\nlike = pulse\ngravity = 200\n[map]\n.\n.S\n");
    for (int steps = 2; steps <= 128; steps *= 8) {
        game_restart(&game, 1);
        for (int i = 0; i < steps; i++)
            game_step(&game, i == 0 ? FIRE : IDLE, 0.5 / steps);
        assert_near(game.world->bullets[SIDE_LEFT].items[0].position.y, 12 + 200 * 0.25 / 2, 1e-9);
    }
    game_free(&game);
}

TEST(a_full_pool_fires_no_more_and_loses_nothing) {
    Content *content =
        content_of(SANDBOX GUN("pattern = ring\ncount = 360\nspeed = 1\nreload = 0.01\n") "[map]\n.\n.S\n");
    content->level.bullet_capacity = 1000;
    Game game = game_in(content, (WorldOptions){0});
    game_play(&game, FIRE, 0.5);
    assert_int_equal(game.world->bullets[SIDE_LEFT].count, 1000);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_5_fps_in_delta_a_one_tile_wall_stops_the_fastest_shot_from_every_offset),
        cmocka_unit_test(firing_with_the_nose_in_a_wall_leaves_the_turret_behind_it_unhurt),
        cmocka_unit_test(a_shot_and_an_enemy_that_cross_within_one_step_still_meet),
        cmocka_unit_test(a_shot_is_spent_on_the_first_enemy_and_the_next_passes_the_wreck),
        cmocka_unit_test(a_mask_is_hit_by_its_pixels_and_not_by_its_box),
        cmocka_unit_test(shooting_opens_a_way_through_breakable_rock_at_any_height_and_a_restart_mends_it),
        cmocka_unit_test(gravity_gives_the_same_curve_at_any_length_of_step),
        cmocka_unit_test(a_full_pool_fires_no_more_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
