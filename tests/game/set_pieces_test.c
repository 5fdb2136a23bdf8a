/* Billiards, patterns by difficulty, a court's rests and hazards, and the account that the results are made
 * from. */
#include "game/actor.h"
#include "game/ball.h"
#include "game/census.h"
#include "support/game.h"

#define ROCK                                                                                                 \
    "[enemy stone]\nlike = mine\nmove = still\nsway = 0\nhitbox = circle 0 0 8\nlast_shot = none\nhealth = " \
    "1\n"
#define ORE                                                                                                  \
    ROCK "[ball ore]\nlike = rally-ball\npierces = yes\nheadway = 20\n[enemy ore]\nlike = stone\nball = "    \
         "ore\n"                                                                                             \
         "[legend]\nO = ore\nR = stone\n"

TEST(a_struck_rock_becomes_a_ball_along_the_line_of_the_blow_and_a_shot_one_does_not) {
    Game game =
        GAME_ON(SANDBOX ORE, 60, 32, AT('S', 4, 28), AT('O', 30, 16), AT('O', 50, 4), AT('R', 55, 28));
    game_step(&game, IDLE, STEP);
    Vec2 at = game_actor(&game, "ore")->position;
    /* It meets the rock half of their two radii off centre, which is at 30 degrees. */
    game_add_ball(&game, "rally-ball", vec2(at.x - 40, at.y - 6.5), 0, 200)->returns = 3;
    game_play(&game, IDLE, 0.2);
    assert_int_equal(game.world->ball_count, 2);
    const Ball *loosed = &game.world->balls[1];
    assert_string_equal(game.level->kinds[loosed->kind].name, "ore");
    assert_near(loosed->direction.y, 0.5, 1e-3);
    assert_int_equal(loosed->returns, 3);
    game_destroy(&game, game_actor(&game, "ore"));
    assert_int_equal(game.world->ball_count, 2);
    game_free(&game);
}

TEST(a_piercing_ball_goes_through_a_row_that_the_scroll_is_bringing_towards_it) {
    Game game = GAME_ON("[level]\nscroll = 60\n" ORE, 120, 32, AT('S', 4, 28), AT('R', 30, 16),
                        AT('R', 34, 16), AT('R', 38, 16));
    game_step(&game, IDLE, STEP);
    game_add_ball(&game, "ore", vec2(180, game_actor(&game, "stone")->position.y), 0, 150);
    game_play(&game, IDLE, 0.8);
    assert_true(game_count(&game, "stone") == 0 && game.world->balls[0].direction.x == 1);
    game_free(&game);
}

TEST(nothing_meets_a_prop_or_waits_for_it_and_no_report_counts_it) {
    Game game =
        GAME_ON(SANDBOX ROCK "[enemy cloud]\nlike = stone\nprop = front\n[legend]\nO = cloud\nR = stone\n",
                60, 32, AT('S', 4, 16), AT('O', 4, 17), AT('O', 20, 16), AT('R', 50, 16));
    game_step(&game, IDLE, STEP);
    assert_int_equal(census_take(game.world, game.level).enemies, 1);
    game_add_ball(&game, "rally-ball", vec2(120, 132), 0, 150);
    game_play(&game, IDLE, 0.5);
    assert_true(game.world->balls[0].direction.x == 1);
    game_play(&game, (PlayerInput){.buttons = BUTTON_FIRE | BUTTON_BOMB}, 1);
    assert_true(game.world->outcome == OUTCOME_WON && game_count(&game, "cloud") == 2 &&
                game.world->tally.hits == 0);
    game_free(&game);
}

TEST(each_difficulty_can_have_a_pattern_of_its_own_in_a_weapon_its_companion_and_a_split) {
    static const char text[] =
        SANDBOX "[weapon one]\nshot = orb\nspeed = 10\nreload = 99\n[weapon seven]\nlike = one\ncount = 7\n"
                "[weapon small]\nlike = one\nhard = seven\n[shot seed]\nlike = orb\nsplits = "
                "small\nthen_after = 0.1\n"
                "[weapon usual]\nlike = one\ncount = 2\nalso = small\neasy = one\nhard = cruel\n"
                "[weapon cruel]\nlike = usual\nshot = seed\ncount = 3\n"
                "[enemy turret]\nlike = turret\nmounted = no\nweapon = "
                "usual\n[map]\n.\n.\n.\n.\n.\n.\n.\n.\n..S..............................T\n";
    static const int shots[DIFFICULTY_COUNT] = {1, 2 + 1, 3 * 7 + 7};
    for (int difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        Game game = game_in(content_of(text), (WorldOptions){.difficulty = (Difficulty)difficulty});
        game_play(&game, IDLE, 2);
        assert_int_equal(census_take(game.world, game.level).shots, shots[difficulty - DIFFICULTY_EASY]);
        game_free(&game);
    }
}

TEST(a_rest_holds_the_serve_and_the_end_of_the_match) {
    Game game = game_of("[level]\nmode = pong\n[pong]\npoints = 1\n[cue]\ncolumn = 0\nrest = "
                        "40\n[cue]\nafter = point-won\nrest = 3\n");
    game_play(&game, IDLE, 41);
    assert_true(game.world->ball_count == 1 && game.event_counts[EVENT_SERVED] == 0 &&
                game.event_counts[EVENT_BALL_BURST] == 0);
    game_play(&game, IDLE, 1);
    assert_int_equal(game.event_counts[EVENT_SERVED], 1);
    game_add_ball(&game, "ball", vec2(VIEW_WIDTH - 5, 40), 0, 300);
    game_play(&game, IDLE, 2.9);
    assert_true(game.world->match.points[SIDE_LEFT] == 1 && game.world->outcome == OUTCOME_RUNNING);
    assert_true(game.world->ball_count == 1 && game.world->balls[0].speed == 0);
    game_play(&game, IDLE, 0.2);
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    game_free(&game);
}

TEST(a_courts_shots_stun_a_person_at_either_end_and_never_the_computer) {
    for (int is_versus = 0; is_versus <= 1; is_versus++) {
        Game game = game_in(content_of("[level]\nmode = pong\n[cue]\ncolumn = 0\nrest = 9\n"),
                            (WorldOptions){.is_versus = is_versus});
        Bullets *shots = &game.world->bullets[SIDE_RIGHT];
        shots->items[shots->count++] = (Bullet){.position = {400, VIEW_HEIGHT / 2.0},
                                                .velocity = {200, 0},
                                                .kind = level_find(game.level, ROLE_BIT(ROLE_SHOT), "orb"),
                                                .player = NONE};
        game_play(&game, IDLE, 0.5);
        assert_int_equal(game.event_counts[EVENT_PADDLE_STUNNED], is_versus);
        game_free(&game);
    }
}

TEST(a_part_that_is_far_from_its_owner_stays_for_as_long_as_it_is_in_view) {
    Game game = GAME_ON("[level]\nscroll = 100\n" ROCK
                        "[enemy owner]\nlike = stone\nparts = stone 200 0\n[legend]\nO = owner\n",
                        200, 32, AT('S', 4, 28), AT('O', 10, 4));
    game_play(&game, IDLE, 2.7);
    assert_int_equal(census_take(game.world, game.level).enemies, 1);
    game_play(&game, IDLE, 1);
    assert_int_equal(game.world->actors.count, 0);
    game_free(&game);
}

TEST(the_account_adds_up_to_the_score_and_counts_only_what_was_seen_and_worth_points) {
    Game game = GAME_ON("[level]\nscroll = 100\nbonus = 700\n" ROCK
                        "[enemy junk]\nlike = stone\nscore = 0\n[enemy wall]\nlike = stone\narmoured = yes\n"
                        "[legend]\nR = stone\nJ = junk\nW = wall\n",
                        70, 32, AT('S', 4, 16), AT('R', 30, 16), AT('J', 34, 16), AT('P', 38, 16),
                        AT('R', 30, 4), AT('R', 30, 28), AT('W', 40, 8), AT('R', 20, 24));
    game_step(&game, IDLE, STEP);
    game_add_ball(&game, "rally-ball", vec2(120, 24.5 * TILE_SIDE), 0, 150);
    game_play(&game, FIRE, 7);
    const Account *account = &game.world->tally.account;
    assert_true(game.world->outcome == OUTCOME_WON && account->met == 4 && account->destroyed == 2);
    int64_t sum = 0;
    for (int source = 0; source < SOURCE_COUNT; source++)
        sum += account->earned[source];
    assert_int_equal(sum, game.world->tally.score);
    assert_true(account->earned[EARNED_BY_BALL] == 2 * account->earned[EARNED_BY_GUN] &&
                account->earned[EARNED_BY_GUN] > 0);
    assert_true(account->earned[EARNED_BY_PICKUPS] == 200 && account->earned[EARNED_BY_WINNING] == 1400);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_struck_rock_becomes_a_ball_along_the_line_of_the_blow_and_a_shot_one_does_not),
        cmocka_unit_test(a_piercing_ball_goes_through_a_row_that_the_scroll_is_bringing_towards_it),
        cmocka_unit_test(nothing_meets_a_prop_or_waits_for_it_and_no_report_counts_it),
        cmocka_unit_test(each_difficulty_can_have_a_pattern_of_its_own_in_a_weapon_its_companion_and_a_split),
        cmocka_unit_test(a_rest_holds_the_serve_and_the_end_of_the_match),
        cmocka_unit_test(a_courts_shots_stun_a_person_at_either_end_and_never_the_computer),
        cmocka_unit_test(a_part_that_is_far_from_its_owner_stays_for_as_long_as_it_is_in_view),
        cmocka_unit_test(the_account_adds_up_to_the_score_and_counts_only_what_was_seen_and_worth_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
