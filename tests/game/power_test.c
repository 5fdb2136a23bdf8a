/* Power that a level sets, the drones that come of it, and the choice of ships. */
#include "game/player.h"
#include "game/ship.h"
#include "game/start.h"
#include "support/game.h"
#include "support/process.h"

#define WITH_DRONES "[ship deltawing]\nlike = deltawing\nlives = 9\ndrones = wing-drone * 3\n"
#define ROW_OF_POWER                                                                                         \
    60, 32, AT('S', 4, 16), {                                                                                \
        'P', 10, 16, 9, 1                                                                                    \
    }

static Loadout *loadout_of(const Game *game) {
    return &game->world->players[0].loadout;
}

static void lose_life(Game *game) {
    ship_crush(&(Step){game->world, game->level, .dt = STEP}, game->world->players);
    game_play(game, IDLE, 2);
}

TEST(drones_come_after_the_weapons_levels_and_only_up_to_the_levels_most) {
    Game game = GAME_ON(SANDBOX "power = 2-5\n" WITH_DRONES, ROW_OF_POWER);
    assert_int_equal(loadout_of(&game)->power, 1);
    for (int step = 0; step < 240; step++) {
        game_step(&game, STEER(1, 0), STEP);
        game_step(&game, IDLE, STEP);
        assert_true(game_count(&game, "wing-drone") <= int_max(loadout_of(&game)->power - 2, 0));
    }
    assert_int_equal(game.event_counts[EVENT_PICKUP_TAKEN], 9);
    assert_true(loadout_of(&game)->power == 4 && game_count(&game, "wing-drone") == 2);
    game_free(&game);
}

TEST(a_lost_life_costs_one_step_and_never_goes_below_the_levels_least) {
    Game game = GAME_ON(SANDBOX "power = 3-6\n" WITH_DRONES, 60, 32, AT('S', 4, 16));
    loadout_of(&game)->power = 4;
    static const int drones[] = {1, 0, 0};
    for (int i = 0; i < COUNT_OF(drones); i++) {
        lose_life(&game);
        assert_int_equal(game_count(&game, "wing-drone"), drones[i]);
    }
    assert_int_equal(loadout_of(&game)->power, 2);
    game_free(&game);
}

TEST(a_level_that_says_nothing_of_power_gives_no_drones) {
    Game game = GAME_ON(SANDBOX WITH_DRONES, ROW_OF_POWER);
    game_play(&game, STEER(1, 0), 2);
    assert_true(loadout_of(&game)->power == 2 && game_count(&game, "wing-drone") == 0);
    game_free(&game);
}

TEST(what_is_carried_in_is_raised_to_the_least_and_never_cut_to_the_most) {
    Game before = GAME_ON(SANDBOX, 60, 32, AT('S', 4, 16));
    Game game = GAME_ON(SANDBOX "power = 2-2\n" WITH_DRONES, ROW_OF_POWER);
    for (int power = 0; power <= 2; power += 2) {
        loadout_of(&before)->power = power;
        world_start(game.world, game.level, (WorldOptions){0},
                    start_carrying(start_at_beginning(game.level), game.level, before.world, before.level));
        game_play(&game, STEER(1, 0), 2);
        assert_int_equal(loadout_of(&game)->power, int_max(power, 1));
    }
    game_free(&before);
    game_free(&game);
}

TEST(a_pickup_can_give_back_the_ships_own_gun) {
    Game game = GAME_ON(SANDBOX "[pickup own]\nlike = power\ngives = gun\n[legend]\nB = get-beam\nG = own\n",
                        60, 32, AT('S', 4, 16), AT('B', 10, 16), AT('G', 40, 16));
    game_play(&game, STEER(1, 0), 1);
    assert_string_equal(game.level->kinds[loadout_of(&game)->weapon].name, "beam");
    game_play(&game, STEER(1, 0), 1.5);
    assert_true(loadout_of(&game)->weapon == ship_kind(game.level)->weapon && loadout_of(&game)->power == 0);
    game_free(&game);
}

TEST(power_out_of_range_is_refused_with_an_example) {
    static const char *const values[] = {"0-2", "3-12", "4-2", "lots"};
    for (int i = 0; i < COUNT_OF(values); i++) {
        char text[64];
        snprintf(text, sizeof text, SANDBOX "power = %s\n", values[i]);
        Content *content = content_of(text);
        assert_int_equal(content->diagnostics.errors, 1);
        assert_contains(content_messages(content), "2-3");
        content_free(content);
    }
}

#define TWO_SHIPS "[ship slug]\nlike = deltawing\nspeed = 10\n[level]\nships = deltawing, slug\n"

TEST(a_chosen_ship_is_flown_and_kept_in_the_replay_and_one_that_is_not_offered_is_refused) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "a.level", TWO_SHIPS "scroll = 0\n[map]\n.\n.\n.....S\n");
    scratch_write(&scratch, "in", "0 +right\n");
    const char *flown =
        scratch_run(&scratch, "$GAME sim a.level --ship Slug --input in --seconds 1 --record r.replay").out;
    assert_contains(flown, "\"ship\":{\"x\":54,");
    assert_string_equal(scratch_run(&scratch, "$GAME replay r.replay --verify").out, flown);
    assert_contains(scratch_run(&scratch, "$GAME sim a.level --input in --seconds 1").out,
                    "\"ship\":{\"x\":194,");
    Result refused = scratch_run(&scratch, "$GAME sim a.level --ship swift");
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "does not offer the ship 'swift'; it has deltawing, slug");
    scratch_close(&scratch);
}

static char wall_with_low_gap(int column, int row, const void *context) {
    (void)context;
    if (column == 4 && row == 2) return 'S';
    return column == 20 && row < 28 ? '#' : '.';
}

TEST(check_proves_the_route_for_the_slowest_ship) {
    Scratch scratch = scratch_open();
    const char *map = map_painted(&scratch.arena, 70, 32, wall_with_low_gap, NULL);
    scratch_write(&scratch, "one.level", map);
    scratch_write(&scratch, "two.level", arena_format(&scratch.arena, TWO_SHIPS "%s", map));
    assert_int_equal(scratch_run(&scratch, "$GAME check one.level").status, 0);
    assert_contains(scratch_run(&scratch, "$GAME check two.level").err, "cannot reach column");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drones_come_after_the_weapons_levels_and_only_up_to_the_levels_most),
        cmocka_unit_test(a_lost_life_costs_one_step_and_never_goes_below_the_levels_least),
        cmocka_unit_test(a_level_that_says_nothing_of_power_gives_no_drones),
        cmocka_unit_test(what_is_carried_in_is_raised_to_the_least_and_never_cut_to_the_most),
        cmocka_unit_test(a_pickup_can_give_back_the_ships_own_gun),
        cmocka_unit_test(power_out_of_range_is_refused_with_an_example),
        cmocka_unit_test(
            a_chosen_ship_is_flown_and_kept_in_the_replay_and_one_that_is_not_offered_is_refused),
        cmocka_unit_test(check_proves_the_route_for_the_slowest_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
