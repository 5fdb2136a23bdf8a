#include "game/score.h"
#include "support/game.h"

/* It fires straight to the left, five times a second. */
#define GUNNER                                                                                               \
    SANDBOX "[weapon w]\nshot = orb\nspeed = 600\nreload = 0.2\n"                                            \
            "[enemy turret]\nlike = turret\nweapon = w\nhealth = 999\n"
#define GALLERY GUNNER "[map]\n.\n.\n.\n.\n.....S...................T\n"

static void sit_at(Game *game, double offset, double dt, double seconds) {
    game_restart(game, 1);
    game->world->players[0].position.y += offset;
    for (int step = 0; step < seconds / dt; step++)
        game_step(game, IDLE, dt);
}

TEST(each_shot_that_passes_near_grazes_once_at_any_length_of_step) {
    Game game = game_of(GALLERY);
    for (int steps = 5; steps <= 500; steps *= 10) {
        sit_at(&game, 12, 1.0 / steps, 4);
        int fired = game.event_counts[EVENT_ENEMY_FIRED];
        assert_between(game.world->tally.grazes, fired - 2, fired - 1);
        assert_true(fired > 10 && game.world->tally.hits == 0);
        sit_at(&game, 16, 1.0 / steps, 4);
        assert_int_equal(game.world->tally.grazes, 0);
    }
    game_free(&game);
}

TEST(the_multiplier_rises_to_its_top_drains_and_is_lost_with_a_hit) {
    Game game = game_of(GALLERY);
    Player *ship = &game.world->players[0];
    sit_at(&game, 12, STEP, 20);
    assert_int_equal(score_multiplier(game.world), 5);
    ship->position.y += 50;
    game_play(&game, IDLE, 20);
    assert_int_equal(score_multiplier(game.world), 4);
    ship->position.y -= 62;
    game_play(&game, IDLE, 0.5);
    assert_true(game.world->tally.hits == 1 && game.world->multiplier_bonus == 0);
    game_free(&game);
}

TEST(a_close_kill_scores_double_and_the_multiplier_applies) {
    Game game = game_of(
        SANDBOX "[enemy alien]\nlike = alien\nmove = still\nsway = 0\n[map]\n.\n.S....A.............A\n");
    game.world->multiplier_bonus = 2.2;
    game_play(&game, FIRE, 0.1);
    assert_int_equal(game.world->tally.score, 100 * 2 * 3);
    game_play(&game, FIRE, 1);
    assert_int_equal(game.world->tally.score, 100 * 2 * 3 + 100 * 3);
    game_free(&game);
}

TEST(a_harder_difficulty_brings_more_enemies_and_faster_and_more_frequent_shots) {
    int fired[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        Game game =
            game_in(content_of("[wave]\ncolumn = 0\ncount = 1\ndelay = 99\ndifficulty = normal\n"
                               "[wave]\ncolumn = 0\ncount = 1\ndelay = 99\ndifficulty = hard\n" GALLERY),
                    (WorldOptions){.difficulty = (Difficulty)(DIFFICULTY_EASY + i)});
        sit_at(&game, 60, STEP, 10.1);
        assert_int_equal(game.world->actors.count, 1 + i);
        assert_int_equal(game.world->players[0].loadout.hull, i == 0 ? 4 : 3);
        assert_near(game.world->bullets[SIDE_RIGHT].items[0].velocity.x, ((double[]){-480, -600, -750})[i],
                    1e-9);
        fired[i] = game.event_counts[EVENT_ENEMY_FIRED];
        game_free(&game);
    }
    assert_near(fired[0], fired[1] / 1.4, 1.5);
    assert_near(fired[2], fired[1] / 0.7, 1.5);
}

TEST(a_shot_that_ends_in_the_wall_behind_the_ship_has_still_grazed_it) {
    Game game = game_of(GUNNER "[map]\n.\n.\n.\n.\n#....S...................T\n");
    for (int steps = 5; steps <= 500; steps *= 10) {
        sit_at(&game, 12, 1.0 / steps, 4);
        int fired = game.event_counts[EVENT_ENEMY_FIRED];
        assert_between(game.world->tally.grazes, fired - 2, fired - 1);
    }
    game_free(&game);
}

TEST(a_reload_keeps_the_hull_as_it_was_on_easy) {
    Game game = game_in(content_of(GALLERY), (WorldOptions){.difficulty = DIFFICULTY_EASY});
    for (int hull = 1; hull <= 4; hull++) {
        game.world->players[0].loadout.hull = hull;
        world_start(game.world, game.level, game.world->options,
                    start_resuming(game.level, game.world, game.level));
        assert_int_equal(game.world->players[0].loadout.hull, hull);
    }
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shot_that_passes_near_grazes_once_at_any_length_of_step),
        cmocka_unit_test(the_multiplier_rises_to_its_top_drains_and_is_lost_with_a_hit),
        cmocka_unit_test(a_close_kill_scores_double_and_the_multiplier_applies),
        cmocka_unit_test(a_harder_difficulty_brings_more_enemies_and_faster_and_more_frequent_shots),
        cmocka_unit_test(a_shot_that_ends_in_the_wall_behind_the_ship_has_still_grazed_it),
        cmocka_unit_test(a_reload_keeps_the_hull_as_it_was_on_easy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
