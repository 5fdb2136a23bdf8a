#include "collision/samples.h"

#define PADDLE "circle 0 -12 4 + box -4 -12 4 12 + circle 0 12 4"

TEST(a_compound_is_hit_on_whichever_part_comes_first) {
    Arena arena = {0};
    Body paddle = body_written(&arena, PADDLE, vec2(100, 50));
    assert_hit(body_sweep(body_written(&arena, "circle 0 0 1", vec2(0, 50)), vec2(190, 0), paddle), 0.5, -1,
               0);
    assert_hit(body_sweep(body_written(&arena, "circle 0 0 1", vec2(0, 66)), vec2(194, 0), paddle), 0.5, -0.6,
               0.8);
    assert_false(body_overlap(body_written(&arena, "point 0 0", vec2(104, 66)), paddle));
    arena_free(&arena);
}

TEST(a_ball_that_looks_ahead_never_overlaps_the_paddle_or_bounces_twice) {
    Arena arena = {0};
    Random random = {1};
    Body paddle = body_written(&arena, PADDLE, vec2(30000, 100));
    Body ball = body_written(&arena, "circle 0 0 3", vec2(0, 0));
    TRIALS(20000) {
        ball.at = vec2_add(paddle.at, sample_vec2(&random, grain_of(trial), 40));
        Vec2 aim = vec2_add(paddle.at, sample_vec2(&random, grain_of(trial), 16));
        if (body_overlap(ball, paddle)) continue;
        Vec2 motion = vec2_scale(vec2_sub(aim, ball.at), 50);
        Hit hit = body_sweep(ball, motion, paddle);
        if (!hit.found) continue;
        ball.at = vec2_advance(vec2_advance(ball.at, motion, hit.time), hit.normal, 1e-6);
        assert_false(body_overlap(ball, paddle));
        assert_false(body_sweep(ball, vec2_reflect(motion, hit.normal), paddle).found);
    }
    arena_free(&arena);
}

TEST(any_two_bodies_are_apart_until_their_sweep_hits) {
    Random random = {2};
    TRIALS(3000) {
        Arena arena = {0};
        Body mover = sample_body(&arena, &random, FRACTIONAL);
        Body obstacle = sample_body(&arena, &random, FRACTIONAL);
        Vec2 start = mover.at = sample_vec2(&random, FRACTIONAL, 15);
        Vec2 motion = sample_motion(&random, FRACTIONAL, 30);
        Hit hit = body_sweep(mover, motion, obstacle);
        assert_int_equal(body_overlap(mover, obstacle), hit.found && hit.time == 0);
        assert_int_equal(body_overlap(mover, obstacle), body_overlap(obstacle, mover));
        double clear_until = hit.found ? hit.time : 1;
        for (int i = 0; i < 20 && clear_until > 0; i++) {
            mover.at = vec2_advance(start, motion, clear_until * (1 - 1e-6) * (i + 1) / 20);
            assert_false(body_overlap(mover, obstacle));
        }
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_compound_is_hit_on_whichever_part_comes_first),
        cmocka_unit_test(a_ball_that_looks_ahead_never_overlaps_the_paddle_or_bounces_twice),
        cmocka_unit_test(any_two_bodies_are_apart_until_their_sweep_hits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
