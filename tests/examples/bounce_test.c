/* The bounce loop that docs/collision.md shows, which is pong.c's move_ball. */
#include "base/random.h"
#include "support/test.h"

#define SDL_MAIN_HANDLED
#define main pong_main
#include "../../docs/examples/pong.c" /* NOLINT(bugprone-suspicious-include): its functions are static */
#undef main

/* A closed room from (0, 0) to (200, 120), with both paddles in it. */
static Game room(Arena *arena, Vec2 at, Vec2 velocity) {
    static const char *const SHAPES[] = {
        "circle 0 0 6", "circle 0 -20 10 + box -10 -20 10 20 + circle 0 20 10",
        "box -9 -9 209 0 + box -9 120 209 129 + box -9 -9 0 129 + box 200 -9 209 129"};
    Compound *compounds = ARENA_NEW(arena, Compound, COUNT_OF(SHAPES));
    ShapeError error;
    for (int i = 0; i < COUNT_OF(SHAPES); i++)
        assert_true(compound_parse(SHAPES[i], strlen(SHAPES[i]), arena, &compounds[i], &error));
    return (Game){.ball = {.compound = &compounds[0], .at = at},
                  .velocity = velocity,
                  .obstacles = {[PLAYER] = {.compound = &compounds[1], .at = {40, 60}},
                                [COMPUTER] = {.compound = &compounds[1], .at = {160, 60}},
                                [WALLS] = {.compound = &compounds[2]}}};
}

static const int RATES[] = {5, 7, 30, 60, 144, 1000};

static void play(Game *game, int fps, int seconds) {
    for (int frame = 0; frame < fps * seconds; frame++)
        move_ball(game, 1.0 / fps);
}

/* Between the paddles its centre has 88 px. 1,000 px is 44 to the first, 10 crossings, and 76 back. */
TEST(the_ball_goes_as_far_at_any_frame_rate_however_often_it_bounces) {
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Game game = room(&arena, vec2(100, 60), vec2(1000, 0));
        play(&game, RATES[i], 1);
        assert_near(game.ball.at.x, 144 - 76, 1e-4);
        assert_near(game.velocity.x, -1000, 0);
    }
    arena_free(&arena);
}

TEST(a_ball_that_starts_1_px_inside_gets_out_whether_it_is_leaving_or_not) {
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        for (int way = -1; way <= 1; way += 2) {
            Game game = room(&arena, vec2(55, 60), vec2(way * 50, 0));
            play(&game, RATES[i], 1);
            assert_near(game.ball.at.x, 56 + 50, 1e-4);
        }
    }
    arena_free(&arena);
}

TEST(a_ball_that_is_aimed_exactly_into_a_corner_comes_straight_back) {
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Game game = room(&arena, vec2(16, 16), vec2(-20, -20));
        play(&game, RATES[i], 1);
        assert_near(game.ball.at.x, 16, 1e-4);
        assert_near(game.ball.at.y, 16, 1e-4);
    }
    arena_free(&arena);
}

TEST(from_any_start_the_ball_takes_one_path_at_every_rate_and_ends_no_frame_inside_anything) {
    Random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        Arena arena = {0};
        Vec2 at, velocity;
        at.x = random_between(&random, 0, 200);
        at.y = random_between(&random, 0, 120);
        velocity.x = random_between(&random, -200, 200);
        velocity.y = random_between(&random, -200, 200);
        Game slow = room(&arena, at, velocity), fast = slow;
        play(&slow, 5, 1);
        for (int frame = 0; frame < 144; frame++) {
            move_ball(&fast, 1.0 / 144);
            for (int i = 0; i < OBSTACLE_COUNT; i++)
                assert_false(body_overlap(fast.ball, fast.obstacles[i]));
        }
        assert_near(vec2_length(vec2_sub(slow.ball.at, fast.ball.at)), 0, 1e-6);
        assert_near(vec2_length(fast.velocity), vec2_length(velocity), 1e-9);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_goes_as_far_at_any_frame_rate_however_often_it_bounces),
        cmocka_unit_test(a_ball_that_starts_1_px_inside_gets_out_whether_it_is_leaving_or_not),
        cmocka_unit_test(a_ball_that_is_aimed_exactly_into_a_corner_comes_straight_back),
        cmocka_unit_test(
            from_any_start_the_ball_takes_one_path_at_every_rate_and_ends_no_frame_inside_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
