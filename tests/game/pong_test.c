#include "base/trig.h"
#include "game/ball.h"
#include "support/game.h"

#define COURT "[level]\nmode = pong\n[pong]\npoints = 1000000\n"
#define IDLE_OPPONENT "[paddle gatekeeper]\nlike = gatekeeper\nspeed = 0\n"

enum { WALL = 8, RADIUS = 4, TOP_SPEED = 560, FACE_X = PADDLE_INSET + 8 + RADIUS };

/* Worked out afresh, as a capsule, so that the collision layer is not its own judge. */
static double gap_to_paddle(const World *world, int slot) {
    Vec2 offset = vec2_sub(world->balls[0].position, world->paddles[slot].position);
    return hypot(offset.x, scalar_max(fabs(offset.y) - 16, 0)) - 8 - RADIUS;
}

static void expect_ball_clear(const Game *game) {
    const World *world = game->world;
    double least = scalar_min(gap_to_paddle(world, 0), gap_to_paddle(world, PLAYER_COUNT));
    least = scalar_min(least, scalar_min(world->balls[0].position.y - WALL,
                                         VIEW_HEIGHT - WALL - world->balls[0].position.y) -
                                  RADIUS);
    if (!(least >= -1e-9)) fail_msg("the ball overlaps by %g at %g s", -least, game->world->tally.time);
}

static void launch(Game *game, Vec2 at, double degrees, double speed) {
    game_restart(game, 1);
    World *world = game->world;
    world->match.dock_seconds = world->match.serve_seconds = 0;
    world->balls[0] =
        (Ball){game->level->pong.ball, NONE, .position = at, at, trig_direction(degrees), speed};
}

TEST(over_a_million_seeded_steps_the_ball_never_overlaps_a_paddle_or_leaves_by_a_wall) {
    Game game = game_of(COURT);
    const World *world = game.world;
    Random random = {1};
    double offset = 0;
    for (int step = 0; step < 1200000; step++) {
        if (step % 100000 == 0)
            world_start(game.world, game.level, (WorldOptions){.seed = step}, start_at_beginning(game.level));
        /* The player hunts the ball with its ends, which is where things go wrong. */
        if (step % 40 == 0) offset = random_between(&random, -34, 34);
        double towards = world->balls[0].position.y + offset - world->paddles[0].position.y;
        game_step(&game, STEER(0, towards > 0 ? 1 : -1),
                  step / 100000 % 4 == 3 ? random_between(&random, 0.001, 0.25) : STEP);
        expect_ball_clear(&game);
        /* At its slowest and steepest the ball crosses the court in five seconds, so any more would be a jam.
         */
        assert_true(world->balls[0].stray_seconds < 8);
    }
    assert_true(game.event_counts[EVENT_BALL_MET_PADDLE] > 5000 && game.event_counts[EVENT_POINT_WON] > 100);
    game_free(&game);
}

TEST(the_ball_leaves_by_the_true_normal_of_the_part_that_it_meets) {
    Game game = game_of(COURT);
    const Ball *ball = &game.world->balls[0];
    launch(&game, vec2(60, 120), 160, 200);
    game_play(&game, IDLE, 0.2);
    assert_near(trig_angle(ball->direction), 20, 1e-9);
    /* Met 20 degrees round the lower end, a level ball is turned by 40. */
    launch(&game, vec2(60, 128 + 16 + 12 * trig_sin(20)), 180, 200);
    game_play(&game, IDLE, 0.2);
    assert_near(trig_angle(ball->direction), 40, 1e-6);
    assert_near(ball->speed, 222, 0);
    game_free(&game);
}

TEST(a_moving_paddle_drags_the_ball_its_way) {
    Game game = game_of(COURT);
    launch(&game, vec2(FACE_X + 5, 130), 180, 200);
    game_play(&game, STEER(0, 1), 0.05);
    assert_near(trig_angle(game.world->balls[0].direction), trig_angle(vec2(200, 0.3 * 260)), 1e-6);
    game_free(&game);
}

TEST(at_top_speed_the_ball_never_passes_through_the_face_or_ends_of_a_moving_paddle) {
    Game game = game_of(COURT "[ball ball]\nlike = ball\ntop_speed = 5000\n");
    static const double speeds[] = {TOP_SPEED, 5000};
    for (int trial = 0; trial < 2 * 3 * 2 * 111; trial++) {
        double speed = speeds[trial % 2];
        int way = trial / 2 % 3 - 1;
        double dt = trial / 6 % 2 ? STEP : 0.07;
        int along = trial / 12;
        /* Aimed so that, had it no ball to meet, the paddle's centre would be this far from it as they pass.
         */
        double offset = -27.5 + along / 2.0;
        launch(&game, vec2(PADDLE_INSET + 30, 128 + offset + way * 260 * 30 / speed), 180, speed);
        for (int step = 0; step < 12 && game.event_counts[EVENT_BALL_MET_PADDLE] == 0; step++) {
            game_step(&game, STEER(0, way), dt);
            expect_ball_clear(&game);
        }
        assert_int_equal(game.event_counts[EVENT_BALL_MET_PADDLE], 1);
    }
    game_free(&game);
}

static void expect_one_bounce(Game *game) {
    while (game->world->balls[0].speed > 0 && fabs(game->world->balls[0].position.x - PADDLE_INSET) < 16) {
        game_step(game, STEER(0, 1), STEP);
        expect_ball_clear(game);
        assert_true(game->world->tally.time < 2);
    }
    assert_int_equal(game->event_counts[EVENT_BALL_MET_PADDLE], 1);
}

TEST(driving_the_paddles_end_into_the_ball_is_one_bounce) {
    Game game = game_of(COURT);
    for (int x = -10; x <= 10; x++) {
        launch(&game, vec2(PADDLE_INSET + x, 128 + 28.5), 180, 40);
        expect_one_bounce(&game);
    }
    game_free(&game);
}

TEST(a_ball_pinched_against_a_wall_makes_one_sound_and_gets_out) {
    Game game = game_of(COURT);
    for (int trial = 0; trial < 41 * 4; trial++) {
        int x = trial / 4 - 20;
        launch(&game, vec2(PADDLE_INSET + x / 4.0, VIEW_HEIGHT - WALL - RADIUS - 0.01), trial % 2 ? 180 : 0,
               trial % 4 < 2 ? 40 : 210);
        game.world->paddles[0].position.y = game.world->balls[0].position.y - 28.01;
        expect_one_bounce(&game);
        assert_int_equal(game.event_counts[EVENT_BALL_MET_WALL], 0);
    }
    game_free(&game);
}

static char walled(int column, int row, const void *floor) {
    if (row == 31) return *(const char *)floor;
    return row == 0 || (column == 40 && row > 20) ? '#' : '.';
}

TEST(a_ball_sent_exactly_into_a_corner_leaves_at_once) {
    Arena arena = {0};
    Game game = game_of(arena_format(&arena, COURT "%s", map_painted(&arena, 60, 32, walled, "#")));
    launch(&game, vec2(320 - RADIUS - 10, 248 - RADIUS - 10), 45, 200 * M_SQRT2);
    game_step(&game, IDLE, 0.1);
    assert_near(game.world->balls[0].position.x, 320 - RADIUS - 10, 1e-4);
    assert_near(game.world->balls[0].position.y, 248 - RADIUS - 10, 1e-4);
    game_free(&game);
    arena_free(&arena);
}

TEST(a_ball_never_catches_on_a_seam_in_a_row_of_bricks) {
    Arena arena = {0};
    Game game = game_of(arena_format(&arena, COURT "%s", map_painted(&arena, 60, 32, walled, "%")));
    const Ball *ball = &game.world->balls[0];
    launch(&game, vec2(60, 248 - RADIUS), 0, 200);
    game_play(&game, IDLE, 1);
    assert_true(ball->bounces == 0 && game.world->terrain.broken_count == 0);
    for (int offset = 0; offset < 64; offset++) {
        launch(&game, vec2(100 + offset / 4.0, 248 - RADIUS - 1), offset % 2 ? 45 : 3, 200);
        game_play(&game, IDLE, 0.2);
        assert_near(trig_angle(ball->direction), offset % 2 ? -45 : -3, 1e-9);
        assert_int_equal(game.world->terrain.broken_count, 1);
    }
    game_free(&game);
    arena_free(&arena);
}

static void expect_lively_rallies(const char *text, bool follows_ball) {
    Game game = game_of(text);
    const World *world = game.world;
    for (int seed = 0; seed < 1000; seed++) {
        game_restart(&game, seed);
        if (seed % 10 == 0) launch(&game, vec2(240, 128), 180, 210);
        game.world->random.state = seed;
        while (world->match.points[0] + world->match.points[1] == 0) {
            double towards = world->balls[0].position.y - world->paddles[0].position.y;
            game_step(&game, follows_ball ? STEER(0, towards > 0 ? 1 : -1) : IDLE, 1.0 / 30);
            assert_true(world->balls[0].speed == 0 ||
                        (world->balls[0].speed >= 210 && fabs(world->balls[0].direction.x) >= 0.45));
            assert_true(game.world->tally.time < 180);
        }
        assert_between(game.event_counts[EVENT_SERVED], 0, 1);
    }
    game_free(&game);
}

TEST(no_rally_stalls_runs_near_vertical_or_repeats_for_ever) {
    expect_lively_rallies(COURT, true);
    expect_lively_rallies(COURT, false);
    expect_lively_rallies(COURT IDLE_OPPONENT, false);
}

TEST(a_match_docks_serves_and_ends_at_five_points) {
    Game game = game_of("[level]\nmode = pong\n");
    game_step(&game, STEER(0, 1), STEP);
    assert_true(game.world->paddles[0].position.y > 128);
    game_play(&game, STEER(0, 1), 120);
    assert_true(game.world->outcome == OUTCOME_LOST && game.world->match.points[1] == 5);
    assert_int_equal(game.event_counts[EVENT_DOCKED], 1);
    assert_near(game.world->paddles[0].position.y, VIEW_HEIGHT - WALL - 24, 1e-5);
    game_free(&game);
}

static int returns_at_skill(int skill) {
    char text[128];
    snprintf(text, sizeof text, COURT "skill = %d\n", skill);
    Game game = game_of(text);
    int returns = 0;
    for (int seed = 0; seed < 200; seed++) {
        launch(&game, vec2(60, 128), seed % 60 - 30, 400);
        game.world->random.state = seed;
        game_play(&game, IDLE, 1.3);
        returns += game.event_counts[EVENT_BALL_MET_PADDLE];
    }
    game_free(&game);
    return returns;
}

TEST(the_opponent_returns_more_as_its_skill_rises) {
    assert_between(returns_at_skill(0), 60, 125);
    assert_between(returns_at_skill(50), 130, 185);
    assert_between(returns_at_skill(100), 190, 200);
}

TEST(a_bumper_kicks_the_ball_and_scores) {
    Game game = game_of(COURT "[bumper b]\nsprite = mine\nhitbox = circle 0 0 8\nkick = 50\n[legend]\nO = "
                              "b\n[map]\n.\n.\n.\n....................O\n");
    launch(&game, vec2(100, 28), 0, 200);
    game_play(&game, IDLE, 0.5);
    const Ball *ball = &game.world->balls[0];
    assert_true(ball->speed == 250 && ball->direction.x == -1 && game.world->tally.score == 25);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(over_a_million_seeded_steps_the_ball_never_overlaps_a_paddle_or_leaves_by_a_wall),
        cmocka_unit_test(the_ball_leaves_by_the_true_normal_of_the_part_that_it_meets),
        cmocka_unit_test(a_moving_paddle_drags_the_ball_its_way),
        cmocka_unit_test(at_top_speed_the_ball_never_passes_through_the_face_or_ends_of_a_moving_paddle),
        cmocka_unit_test(driving_the_paddles_end_into_the_ball_is_one_bounce),
        cmocka_unit_test(a_ball_pinched_against_a_wall_makes_one_sound_and_gets_out),
        cmocka_unit_test(a_ball_sent_exactly_into_a_corner_leaves_at_once),
        cmocka_unit_test(a_ball_never_catches_on_a_seam_in_a_row_of_bricks),
        cmocka_unit_test(no_rally_stalls_runs_near_vertical_or_repeats_for_ever),
        cmocka_unit_test(a_match_docks_serves_and_ends_at_five_points),
        cmocka_unit_test(the_opponent_returns_more_as_its_skill_rises),
        cmocka_unit_test(a_bumper_kicks_the_ball_and_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
