#include "game/player.h"
#include "support/game.h"

#define SHOT(lines) "[shot pulse]\nlike = pulse\n" lines
#define DUMMY "[enemy alien]\nlike = alien\nmove = still\nsway = 0\nhealth = 100\n"
#define ARMOUR "[enemy plate]\nlike = alien\narmoured = yes\n[legend]\nX = plate\n"

static const double STEP_LENGTHS[] = {STEP, 1.0 / 30, 0.2};

static void fire_one_shot(Game *game, double dt, double seconds) {
    game_restart(game, 1);
    for (int step = 0; step < seconds / dt; step++)
        game_step(game, step == 0 ? FIRE : IDLE, dt);
}

static int damage_to(const Game *game, int actor) {
    return (int)(100 - game->world->actors.items[actor].health);
}

TEST(a_piercing_shot_hurts_each_enemy_once_and_no_more_than_its_number) {
    Game game = game_of(SANDBOX DUMMY SHOT("pierce = 2\n") "[map]\n.\n.S....A..A..A..A\n");
    for (int i = 0; i < COUNT_OF(STEP_LENGTHS); i++) {
        fire_one_shot(&game, STEP_LENGTHS[i], 1);
        for (int actor = 0; actor < 4; actor++)
            assert_int_equal(damage_to(&game, actor), actor < 3);
    }
    game_free(&game);
}

TEST(armour_and_rock_stop_a_piercing_shot) {
    static const char *const levels[] = {
        SANDBOX DUMMY SHOT("pierce = 9\n") ARMOUR "[map]\n.\n.S....A..X..A\n",
        SANDBOX DUMMY SHOT("pierce = 9\n") "[map]\n.\n.S....A..#..A\n",
    };
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Game game = game_of(levels[i]);
        fire_one_shot(&game, 0.25, 1);
        assert_int_equal(damage_to(&game, 0), 1);
        for (int actor = 1; actor < game.world->actors.count; actor++)
            assert_int_equal(damage_to(&game, actor), 0);
        game_free(&game);
    }
}

TEST(a_homing_shot_passes_armour_by_for_what_it_can_hurt) {
    Game game = game_of(
        SANDBOX DUMMY SHOT("homing = 360\n") ARMOUR
        "[map]\n...........X\n.\n.\n.\n.\n.S\n.\n.\n.\n.\n.\n.\n.\n.\n..............................A\n");
    for (int i = 0; i < 2; i++) {
        fire_one_shot(&game, STEP_LENGTHS[i], 1);
        assert_int_equal(game_actor(&game, "alien")->health, 99);
    }
    game_free(&game);
}

TEST(a_rolling_shot_follows_the_ground_over_a_step_to_what_stands_there) {
    Game game =
        game_of(SANDBOX "[weapon pulse]\nlike = pulse\nspeed = 150\n" SHOT("gravity = 400\nrolls = yes\n")
                    DUMMY "[map]\n.\n.S\n.\n.\n.\n"
                          "..................####\n"
                          "..................####..................A\n"
                          "..................####\n"
                          "##############################################\n");
    for (int i = 0; i < COUNT_OF(STEP_LENGTHS); i++) {
        fire_one_shot(&game, STEP_LENGTHS[i], 4);
        assert_int_equal(damage_to(&game, 0), 1);
    }
    game_free(&game);
}

TEST(a_blast_reaches_neighbours_but_not_through_rock_or_beyond_its_radius) {
    Game game = game_of(SANDBOX DUMMY SHOT("blast = 30\n") "[map]\n"
                                                           "..........A\n......#######\n.\n.\n.S........A\n."
                                                           "\n.\n..........A\n.\n.\n.\n..........A\n");
    fire_one_shot(&game, STEP, 1);
    const int expected[] = {0, 1, 1, 0};
    for (int actor = 0; actor < 4; actor++)
        assert_int_equal(damage_to(&game, actor), expected[actor]);
    game_free(&game);
}

TEST(a_weapon_fires_another_with_every_nth_volley_and_a_circle_of_them_ends) {
    Game game = game_of(SANDBOX "[weapon pulse]\nlike = pulse\nspeed = 1\nalso = extra\nalso_every = 4\n"
                                "[weapon extra]\nshot = orb\nspeed = 1\n[map]\n.\n.S\n");
    game_play(&game, FIRE, 0.95);
    assert_int_equal(game.world->tally.shots, 8);
    assert_int_equal(game.world->bullets[SIDE_LEFT].count, 8 + 2);
    game_free(&game);

    game = game_of(SANDBOX "[weapon pulse]\nlike = pulse\nalso = pulse\n[map]\n.\n.S\n");
    game_step(&game, FIRE, STEP);
    assert_int_equal(game.world->bullets[SIDE_LEFT].count, 4);
    game_free(&game);
}

TEST(each_of_the_five_weapons_has_three_powers_that_hurt_more_and_more) {
    static const char *const names[] = {"pulse", "spread", "beam", "homing", "bombs"};
    Game game = game_of(
        SANDBOX "[enemy alien]\nsprite = warden\nhitbox = box -8 -60 8 60\nmove = still\nhealth = 1000\n"
                "[map]\n.\n.\n.\n.\n.\n.\n.\n.\n.S...........A\n");
    for (int i = 0; i < COUNT_OF(names); i++) {
        int weapon = level_find(game.level, ROLE_BIT(ROLE_WEAPON), names[i]);
        assert_int_equal(ship_top_power(game.level, weapon), 2);
        double health_before = 1000;
        for (int power = 0; power <= 2; power++) {
            game_restart(&game, 1);
            game.world->players[0].loadout.weapon = weapon;
            game.world->players[0].loadout.power = power;
            game_play(&game, FIRE, 10);
            assert_true(game.world->actors.items[0].health < health_before - 10);
            health_before = game.world->actors.items[0].health;
        }
    }
    game_free(&game);
}

TEST(a_weapon_pickup_changes_the_weapon_and_a_second_upgrades_it) {
    Game game = game_of(SANDBOX "[legend]\nB = get-beam\n[map]\n.\n.S......B..........B\n");
    const Loadout *loadout = &game.world->players[0].loadout;
    game_play(&game, STEER(1, 0), 0.5);
    assert_string_equal(game.level->kinds[loadout->weapon].name, "beam");
    assert_int_equal(loadout->power, 0);
    game_play(&game, STEER(1, 0), 0.5);
    assert_int_equal(loadout->power, 1);
    game_free(&game);
}

TEST(a_shield_takes_two_hits_in_the_hulls_place) {
    Game game = game_of(SANDBOX "[legend]\nH = shield\n[map]\n.\n.SH..................T\n");
    while (game.world->tally.hits == 0)
        game_step(&game, IDLE, STEP);
    assert_int_equal(game.event_counts[EVENT_SHIELD_HIT], 2);
    assert_int_equal(game.world->players[0].loadout.hull, 2);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piercing_shot_hurts_each_enemy_once_and_no_more_than_its_number),
        cmocka_unit_test(armour_and_rock_stop_a_piercing_shot),
        cmocka_unit_test(a_homing_shot_passes_armour_by_for_what_it_can_hurt),
        cmocka_unit_test(a_rolling_shot_follows_the_ground_over_a_step_to_what_stands_there),
        cmocka_unit_test(a_blast_reaches_neighbours_but_not_through_rock_or_beyond_its_radius),
        cmocka_unit_test(a_weapon_fires_another_with_every_nth_volley_and_a_circle_of_them_ends),
        cmocka_unit_test(each_of_the_five_weapons_has_three_powers_that_hurt_more_and_more),
        cmocka_unit_test(a_weapon_pickup_changes_the_weapon_and_a_second_upgrades_it),
        cmocka_unit_test(a_shield_takes_two_hits_in_the_hulls_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
