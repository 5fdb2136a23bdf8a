/* Actors that multiply without end, and guns that fill the pool of shots. */
#include "game/effort.h"
#include "support/game.h"

#define ARENA                                                                                                \
    SANDBOX "[ship deltawing]\nlike = deltawing\nweapon = hail\nsafe_seconds = 60\n"                         \
            "[weapon hail]\nshot = stone\npattern = ring\ncount = 360\nreload = 0.01\nspeed = 900\n"         \
            "[weapon brood]\nlaunches = alien\npattern = ring\ncount = 360\nreload = 0.01\nalso = brood\n"   \
            "[map]\n.\n.\n.\n.\n...S....A\n"
#define BREEDER "[enemy alien]\nlike = alien\nhealth = 1000000\nmove = still\nsway = 0\nweapon = brood\n"
#define STONE "[shot stone]\nsprite = ball\n"

/* One shot's tries, or one batch's, may go past the allowance before that is noticed. */
enum { MOST_OVERRUN = 8 * STEP_EFFORT };

static void expect_bounded(const char *text) {
    Game game = game_of(text);
    game_play(&game, IDLE, 1.5);
    assert_int_equal(game.world->actors.count, game.world->actors.capacity);
    int spent_steps = 0;
    for (int step = 0; step < 40 && spent_steps < 3; step++) {
        game_step(&game, FIRE, STEP);
        assert_true(game.world->effort_left > -MOST_OVERRUN);
        spent_steps += game.world->effort_left < 0;
    }
    assert_int_equal(spent_steps, 3);
    game_free(&game);
}

TEST(no_kind_of_shot_can_make_a_step_endless) {
    expect_bounded(ARENA BREEDER STONE);
    expect_bounded(ARENA BREEDER STONE "homing = 90\n");
    expect_bounded(ARENA BREEDER STONE "pierce = 100\n");
    expect_bounded(ARENA BREEDER STONE "blast = 512\n");
}

static int shots_left_after_a_volley(bool is_tireless) {
    Game game = game_of(ARENA BREEDER STONE "homing = 90\n");
    game_play(&game, IDLE, 1.5);
    game.world->options.is_tireless = is_tireless;
    game_step(&game, FIRE, STEP);
    assert_true(game.world->effort_left < 0);
    int shots = game.world->ship_bullets.count;
    game_free(&game);
    return shots;
}

TEST(the_world_of_an_old_replay_loses_no_shot) {
    assert_true(shots_left_after_a_volley(true) > shots_left_after_a_volley(false));
}

static void expect_pool_to_fill(const char *text) {
    Game game = game_of(text);
    const Actors *actors = &game.world->actors;
    for (int step = 0; step < 1200 && actors->count < actors->capacity - LIST_LIMIT; step++)
        game_step(&game, (PlayerInput){.buttons = step % 2 ? BUTTON_BOMB : 0}, 0.05);
    for (int step = 0; step < 6; step++)
        game_step(&game, (PlayerInput){.buttons = step % 2 ? BUTTON_BOMB : 0}, 0.05);
    assert_in_range(actors->count, actors->capacity / 2, actors->capacity);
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

TEST(a_heavy_fight_uses_little_of_the_allowance) {
    Game game = game_of(
        SANDBOX
        "[ship deltawing]\nlike = deltawing\nweapon = fan\n"
        "[weapon fan]\nshot = stone\npattern = spread\ncount = 9\nreload = 0.1\nspeed = 400\n" STONE
        "pierce = 3\nblast = 30\nhoming = 90\n[enemy alien]\nlike = alien\nhealth = 999\nmove = bounce\n"
        "[wave]\ncolumn = 0\ncount = 100\nformation = ring\ngap = 6\n[map]\n.\n.\n.\n.\n...S\n");
    for (int step = 0; step < 480; step++) {
        game_step(&game, FIRE, STEP);
        assert_true(game.world->effort_left > STEP_EFFORT * 9 / 10);
    }
    assert_true(game.event_counts[EVENT_ENEMY_HIT] > 100);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_kind_of_shot_can_make_a_step_endless),
        cmocka_unit_test(the_world_of_an_old_replay_loses_no_shot),
        cmocka_unit_test(every_way_of_spawning_stops_at_the_pool),
        cmocka_unit_test(phases_that_go_round_pile_up_no_parts),
        cmocka_unit_test(a_heavy_fight_uses_little_of_the_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
