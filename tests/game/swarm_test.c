/* Actors that multiply without end, and guns that fill the pool of shots. */
#include "support/game.h"

#define ARENA                                                                                                \
    SANDBOX "[ship deltawing]\nlike = deltawing\nweapon = hail\nsafe_seconds = 60\n"                         \
            "[weapon hail]\nshot = stone\npattern = ring\ncount = 360\nreload = 0.01\nspeed = 900\n"         \
            "[weapon brood]\nlaunches = alien\npattern = ring\ncount = 360\nreload = 0.01\nalso = brood\n"   \
            "[map]\n.\n.\n.\n.\n...S....A\n"
#define BREEDER "[enemy alien]\nlike = alien\nhealth = 1000000\nmove = still\nsway = 0\nweapon = brood\n"
#define STONE "[shot stone]\nsprite = ball\n"

static int shots_left_after_a_volley(Rules rules) {
    Game game = game_in(content_of(ARENA BREEDER STONE "homing = 90\n"), (WorldOptions){.rules = rules});
    game_play(&game, IDLE, 1.5);
    assert_int_equal(game.world->actors.count, game.world->actors.capacity);
    game_step(&game, FIRE, STEP);
    int shots = game.world->bullets[SIDE_LEFT].count;
    game_free(&game);
    return shots;
}

TEST(no_shot_vanishes_for_being_costly_except_under_the_rules_that_had_an_allowance) {
    int kept = shots_left_after_a_volley(RULES_NEWEST);
    assert_int_equal(kept, shots_left_after_a_volley(RULES_1_UNLIMITED));
    assert_true(kept > shots_left_after_a_volley(RULES_1));
}

static void expect_pool_to_fill(const char *text) {
    Game game = game_of(text);
    const Actors *actors = &game.world->actors;
    for (int step = 0; step < 1200 && actors->count < actors->capacity - LIST_LIMIT; step++)
        game_step(&game, (PlayerInput){.buttons = step % 2 ? BUTTON_BOMB : 0}, 0.05);
    for (int step = 0; step < 6; step++)
        game_step(&game, (PlayerInput){.buttons = step % 2 ? BUTTON_BOMB : 0}, 0.05);
    assert_between(actors->count, actors->capacity / 2, actors->capacity);
    assert_int_equal(game.world->outcome, OUTCOME_RUNNING);
    game_free(&game);
}

#define BOMBER                                                                                               \
    SANDBOX                                                                                                  \
    "[map]\n.\n.\n.\n.\n...S..........A\n[ship deltawing]\nlike = deltawing\nbombs = 99\nbomb_damage = "     \
    "1\n"                                                                                                    \
    "[enemy scale]\nlike = alien\narmoured = yes\n[enemy alien]\nlike = alien\nmove = still\nsway = 0\n"
#define SCALES "parts = scale, scale, scale, scale, scale, scale, scale, scale, scale, scale, scale, scale\n"

TEST(every_way_of_spawning_stops_at_the_pool) {
    expect_pool_to_fill(BOMBER "health = 1\ndrops = alien, alien, alien\n");
    expect_pool_to_fill(
        BOMBER "health = 1\nlast_shot = spores\n[weapon spores]\nlaunches = alien\ncount = 3\ngap = 0\n");
    expect_pool_to_fill(BOMBER "health = 9999\nbecomes = other\nbecomes_at = 100\n" SCALES SCALES
                               "[enemy other]\nlike = alien\nbecomes = alien\n" SCALES SCALES);
}

TEST(phases_that_go_round_pile_up_no_parts) {
    Game game = game_of(BOMBER "then = other\nthen_after = 0.05\n" SCALES
                               "[enemy other]\nlike = alien\nthen = alien\n" SCALES);
    game_play(&game, IDLE, 2);
    assert_true(game.event_counts[EVENT_ENEMY_ARRIVED] > 30);
    assert_int_equal(game.world->actors.count, 13);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_shot_vanishes_for_being_costly_except_under_the_rules_that_had_an_allowance),
        cmocka_unit_test(every_way_of_spawning_stops_at_the_pool),
        cmocka_unit_test(phases_that_go_round_pile_up_no_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
