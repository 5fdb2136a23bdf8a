#include "base/trig.h"
#include "support/game.h"

/* One shot `a` goes left from (404, 132) at 100 px/s. */
#define GUN(shots)                                                                                           \
    "[legend]\nG = gun\n[enemy gun]\nlike = mine\nsway = 0\nweapon = w\n[weapon w]\nshot = a\nreload = "     \
    "600\n" shots
#define MARKS AT('S', 7, 2), AT('G', 50, 16)

static const double LENGTHS[] = {1.0 / 600, STEP, 0.05, 0.25};

static Bullets *shots(const Game *game) {
    return &game->world->bullets[SIDE_RIGHT];
}

static void fire(Game *game) {
    game_play(game, IDLE, 0.1);
    game_actor(game, "gun")->gun.cooldown = 0;
}

static void fly(Game *game, double dt, double seconds) {
    for (long step = lround(seconds / dt); step > 0; step--)
        game_step(game, IDLE, dt);
}

static void expect_at(const char *text, double seconds, Vec2 place) {
    for (int i = 0; i < COUNT_OF(LENGTHS); i++) {
        Game game = GAME_ON(text, 60, 32, MARKS);
        fire(&game);
        fly(&game, LENGTHS[i], seconds);
        assert_int_equal(shots(&game)->count, 1);
        assert_near(shots(&game)->items[0].position.x, place.x, 0.01);
        assert_near(shots(&game)->items[0].position.y, place.y, 0.01);
        game_free(&game);
    }
}

TEST(a_turning_shot_flies_a_true_circle_and_keeps_its_heading_afterwards) {
    double radius = 100 / (90 * RADIANS_PER_DEGREE);
    expect_at(SANDBOX GUN("[shot a]\nlike = orb\nturn = -90\nthen = orb\nthen_after = 1\n"), 1.5,
              vec2(404 - radius, 132 + radius + 50));
}

TEST(a_shot_that_has_stopped_keeps_its_heading_or_aims_again) {
#define BRAKES                                                                                               \
    "[shot a]\nlike = orb\nto_speed = 0\nacceleration = 200\nthen = b\nthen_after = 0.93\n[shot b]\nlike = " \
    "orb\nto_speed = 50\n"
    expect_at(SANDBOX GUN(BRAKES), 2, vec2(404 - 25 - 1.07 * 50, 132));
    Vec2 stop = vec2(404 - 25, 132);
    expect_at(SANDBOX GUN(BRAKES "aims = yes\n"), 2,
              vec2_advance(stop, vec2_unit(vec2_sub(vec2(60, 20), stop), stop), 1.07 * 50));
}

TEST(a_split_faces_the_way_that_the_shot_was_going_and_starts_at_its_own_moment) {
    expect_at(SANDBOX GUN("[shot a]\nlike = orb\nsplits = v\nthen_after = 0.33\n[weapon v]\nshot = "
                          "b\nheading = 90\nspeed = 40\n"
                          "[shot b]\nlike = orb\nsplits = u\nthen_after = 0.06\n[weapon u]\nshot = "
                          "orb\npattern = spread\ncount = 1\nspeed = 10\n"),
              1, vec2(404 - 33, 132 - 2.4 - 6.1));
}

TEST(a_stopped_shot_keeps_its_place_on_the_screen_when_the_scroll_stops) {
    Game game =
        GAME_ON(GUN("[shot a]\nlike = orb\nto_speed = 0\n[cue]\ncolumn = 65\nscroll = 0\nuntil = 1\n"), 200,
                32, MARKS);
    fire(&game);
    fly(&game, STEP, 0.5);
    double x = shots(&game)->items[0].position.x - game.world->view.x;
    fly(&game, STEP, 3);
    assert_near(shots(&game)->items[0].position.x - game.world->view.x, x, 0.01);
    game_free(&game);
}

TEST(shots_can_wait_for_a_signal_and_can_end) {
    Game game = GAME_ON(SANDBOX GUN("[shot a]\nlike = orb\nto_speed = 0\nsplits = v\nthen_after = "
                                    "go\n[weapon v]\nshot = b\npattern = ring\nspeed = 9\n"
                                    "[shot b]\nlike = orb\nuntil = 1\n[cue]\ndelay = 3\nsends = go\n"),
                        60, 32, MARKS);
    fire(&game);
    static const int counts[][2] = {{28, 1}, {5, 12}, {10, 0}};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        fly(&game, STEP, counts[i][0] / 10.0);
        assert_int_equal(shots(&game)->count, counts[i][1]);
    }
    game_free(&game);
}

TEST(shots_that_split_without_end_fill_their_pool_and_a_bomb_clears_it) {
    Content *content = CONTENT_ON(SANDBOX GUN("[shot a]\nlike = orb\nsplits = v\nthen_after = 0.05\n[weapon "
                                              "v]\nshot = a\npattern = ring\nspeed = 5\n"),
                                  60, 32, MARKS);
    content->level.bullet_capacity = 3000;
    Game game = game_in(content, (WorldOptions){0});
    game_actor(&game, "gun")->health = 1e6;
    fire(&game);
    fly(&game, 0.25, 0.5);
    for (int i = 0; i < 30; i++) {
        game_step(&game, IDLE, LENGTHS[i % COUNT_OF(LENGTHS)]);
        assert_int_equal(shots(&game)->count, 3000);
    }
    game_step(&game, (PlayerInput){.buttons = BUTTON_BOMB}, STEP);
    assert_int_equal(shots(&game)->count, 0);
    game_free(&game);
}

TEST(every_piece_of_a_fast_shot_is_swept_and_can_graze) {
#define FAST                                                                                                 \
    SANDBOX GUN("[shot a]\nlike = orb\nthen = b\nthen_after = 0.1\n[shot b]\nlike = orb\nto_speed = "        \
                "20000\n")
    static const struct {
        int row;
        char between;
        int hits, grazes;
    } cases[] = {{16, '.', 1, 0}, {16, '#', 0, 0}, {15, '.', 0, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game game =
            GAME_ON(FAST, 60, 32, AT('S', 7, cases[i].row), AT('G', 50, 16), AT(cases[i].between, 30, 16));
        fire(&game);
        fly(&game, 0.25, 0.5);
        assert_int_equal(game.world->tally.hits, cases[i].hits);
        assert_int_equal(game.world->tally.grazes, cases[i].grazes);
        game_free(&game);
    }
}

TEST(the_ships_shots_have_phases_too) {
    Game game = GAME_ON(SANDBOX "[legend]\nM = mine\n[shot pulse]\nlike = pulse\nthen = seeker\nthen_after = "
                                "0.2\n[shot seeker]\nlike = pellet\naims = yes\n",
                        60, 32, AT('S', 7, 2), AT('M', 30, 28));
    game_play(&game, FIRE, 2);
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turning_shot_flies_a_true_circle_and_keeps_its_heading_afterwards),
        cmocka_unit_test(a_shot_that_has_stopped_keeps_its_heading_or_aims_again),
        cmocka_unit_test(a_split_faces_the_way_that_the_shot_was_going_and_starts_at_its_own_moment),
        cmocka_unit_test(a_stopped_shot_keeps_its_place_on_the_screen_when_the_scroll_stops),
        cmocka_unit_test(shots_can_wait_for_a_signal_and_can_end),
        cmocka_unit_test(shots_that_split_without_end_fill_their_pool_and_a_bomb_clears_it),
        cmocka_unit_test(every_piece_of_a_fast_shot_is_swept_and_can_graze),
        cmocka_unit_test(the_ships_shots_have_phases_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
