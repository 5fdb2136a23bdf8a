/* A ball in a level that scrolls, among things that will not stop for it. */
#include "base/trig.h"
#include "game/ball.h"
#include "support/game.h"

#define TOUGH_SHIP "[ship deltawing]\nlike = deltawing\nlives = 99\nhull = 99\nweapon = none\n"

enum { RADIUS = 5, FLOOR_Y = 248 };

/* These are worked out afresh, so that the collision layer is not its own judge. */
static double gap_to_capsule(Vec2 ball, Vec2 centre, double half_length, double radius) {
    Vec2 offset = vec2_sub(ball, centre);
    return hypot(offset.x, scalar_max(fabs(offset.y) - half_length, 0)) - radius - RADIUS;
}

static double gap_to_rock(const Game *game, Vec2 ball) {
    Grid grid = world_grid(game->world, game->level);
    double least = INFINITY;
    for (int row = (int)floor(ball.y / TILE_SIDE) - 1; row <= (int)floor(ball.y / TILE_SIDE) + 1; row++)
        for (int column = (int)floor(ball.x / TILE_SIDE) - 1; column <= (int)floor(ball.x / TILE_SIDE) + 1;
             column++)
            if (grid_solid(&grid, column, row))
                least = scalar_min(least, hypot(scalar_max(fabs(ball.x - (column + 0.5) * TILE_SIDE) - 4, 0),
                                                scalar_max(fabs(ball.y - (row + 0.5) * TILE_SIDE) - 4, 0)) -
                                              RADIUS);
    return least;
}

static void expect_gap(const Game *game, double gap, const char *what) {
    if (!(gap >= -0.001))
        fail_msg("with seed %d a ball overlaps %s by %g at %.9g s", (int)game->world->options.seed, what,
                 -gap, game->world->tally.time);
}

static void expect_balls_clear(const Game *game) {
    const World *world = game->world;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        Vec2 on_screen = vec2_sub(ball->position, world->view);
        expect_gap(game, gap_to_rock(game, ball->position), "rock");
        expect_gap(game, scalar_min(on_screen.y, VIEW_HEIGHT - on_screen.y) - RADIUS, "the top or bottom");
        expect_gap(game, scalar_min(on_screen.x, VIEW_WIDTH - RADIUS - on_screen.x), "a side");
        for (const Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
            if (paddle->is_open)
                expect_gap(game,
                           paddle->is_guard ? gap_to_capsule(ball->position, paddle->position, 10, 8)
                                            : gap_to_capsule(ball->position, paddle->position, 16, 6),
                           "a paddle");
        assert_true(fabs(ball->direction.x) >= 0.82 - 1e-9 && ball->speed >= 140 &&
                    ball->stray_seconds < 15.3);
    }
}

static char rubble(int column, int row, const void *rows) {
    if (column == 6 && row == 16) return 'S';
    if (row == 0 || row == *(const int *)rows - 1) return column / 40 % 2 ? '#' : '.';
    uint64_t luck = hash_mix((uint64_t)(column / 3) * 1000 + (uint64_t)(row / 2)) % 100;
    if (column < 20) return '.';
    if (luck < 5) return luck < 2 ? '#' : '%';
    if (column % 30 == 0 && row % 32 == 16) return "gkm"[column / 30 % 3];
    return '.';
}

static Game rubble_game(double scroll, int rows) {
    Arena arena = {0};
    Game game = game_in(
        content_of(arena_format(
            &arena,
            "[level]\nscroll = %g\n" TOUGH_SHIP "[legend]\ng = giver\nk = keeper\nm = mover\n"
            "[weapon w]\nlike = gold-lob\npattern = spread\nreload = 0.6\n"
            "[enemy giver]\nlike = lobber\nweapon = w\nhealth = 200\n"
            "[enemy keeper]\nlike = giver\nmove = track\nhover_x = 300\npaddle = warden-shield\n"
            "[enemy mover]\nlike = asteroid\nmove = bounce\nheading = 120\nspeed = 160\nhealth = 300\n%s",
            scroll, map_painted(&arena, 600, rows, rubble, &rows))),
        (WorldOptions){.is_coop = true});
    arena_free(&arena);
    return game;
}

/* It hunts the ball with the guard's ends, which is where things go wrong, and now and then shuts the guard.
 */
static PlayerInput hunt(const World *world, int player, Vec2 whim) {
    const Player *ship = &world->players[player];
    Vec2 goal =
        world->ball_count > player ? world->balls[player].position : vec2_add(world->view, vec2(150, 128));
    Vec2 towards = vec2_sub(vec2_add(goal, whim), ship->position);
    return (PlayerInput){input_axis(ship->position.x > world->view.x + 300 ? -1 : towards.x),
                         input_axis(towards.y), whim.x < 25 ? BUTTON_GUARD : 0};
}

TEST(over_a_million_seeded_steps_of_scrolling_no_ball_overlaps_anything_stalls_or_runs_steep) {
    enum { SEEDS = 150, STEPS = 8000 };
    Game games[] = {rubble_game(30, 32), rubble_game(70, 80), rubble_game(200, 32)};
    int returns = 0;
    int bursts = 0;
    int strikes = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Game *game = &games[seed % COUNT_OF(games)];
        Random random = {seed};
        Vec2 whims[PLAYER_COUNT];
        for (int step = 0; step < STEPS; step++) {
            if (step == 0 || game->world->outcome != OUTCOME_RUNNING) game_restart(game, seed);
            for (int i = 0; i < PLAYER_COUNT && step % 30 == 0; i++) {
                whims[i].x = random_between(&random, -30, 30);
                whims[i].y = random_between(&random, -28, 28);
            }
            game_step_both(game, (Input){{hunt(game->world, 0, whims[0]), hunt(game->world, 1, whims[1])}},
                           seed % 5 == 4 && step % 8 == 0 ? random_between(&random, 0.001, 0.25) : STEP);
            expect_balls_clear(game);
        }
        returns += game->event_counts[EVENT_BALL_MET_PADDLE];
        bursts += game->event_counts[EVENT_BALL_BURST];
        strikes += game->event_counts[EVENT_BALL_MET_ENEMY];
    }
    print_message("%d returns, %d strikes and %d bursts\n", returns, strikes, bursts);
    assert_true(returns > 5000 && strikes > 1000 && bursts > 0 && bursts < returns / 10);
    for (int i = 0; i < COUNT_OF(games); i++)
        game_free(&games[i]);
}

static char floored(int column, int row, const void *floor) {
    if (row == 31) return *(const char *)floor;
    if (column == 12 && row == 16) return 'S';
    return column == 50 && row > 20 ? '#' : '.';
}

static Game scrolling_over(const char *floor) {
    Arena arena = {0};
    Game game = game_of(arena_format(&arena, "[level]\nscroll = 60\n" TOUGH_SHIP "%s",
                                     map_painted(&arena, 200, 32, floored, floor)));
    arena_free(&arena);
    return game;
}

static PlayerInput guarding(int way) {
    return (PlayerInput){0, (int8_t)(way * AXIS_FULL), BUTTON_GUARD};
}

TEST(at_top_speed_the_ball_never_passes_through_the_face_or_ends_of_a_moving_guard) {
    Game game = scrolling_over("#");
    for (int trial = 0; trial < 2 * 3 * 2 * 89; trial++) {
        double speed = trial % 2 ? 270 : 5000;
        int way = trial / 2 % 3 - 1;
        int along = trial / 12;
        game_restart(&game, 1);
        game_add_ball(&game, "rally-ball", vec2(100 + 30, 132 - 22 + along / 2.0 + way * 150 * 30 / speed),
                      180, speed);
        for (int step = 0; step < 20 && game.world->tally.returns == 0; step++) {
            game_step(&game, guarding(way), trial / 6 % 2 ? STEP : 0.07);
            expect_balls_clear(&game);
        }
        assert_int_equal(game.world->tally.returns, 1);
    }
    game_free(&game);
}

TEST(a_ball_that_the_guard_pinches_against_rock_is_one_return_and_gets_out_or_bursts) {
    Game game = scrolling_over("#");
    int escapes = 0;
    for (int trial = 0; trial < 41 * 2; trial++) {
        int x = trial / 2 - 20;
        game_restart(&game, 1);
        const Ball *ball = game_add_ball(&game, "rally-ball", vec2(100 + x / 4.0, FLOOR_Y - RADIUS - 0.01),
                                         trial % 2 * 180, 140);
        game.world->players[0].position.y = ball->position.y - 10 - sqrt(13 * 13 - x * x / 16.0) - 0.01;
        for (int step = 0; step < 24; step++) {
            game_step(&game, guarding(1), STEP);
            expect_balls_clear(&game);
        }
        assert_true(game.event_counts[EVENT_BALL_MET_PADDLE] <= 1 &&
                    game.event_counts[EVENT_BALL_MET_WALL] == 0);
        assert_int_equal(game.world->ball_count + game.event_counts[EVENT_BALL_BURST], 1);
        escapes += game.world->ball_count;
    }
    print_message("%d of 82 got out\n", escapes);
    assert_true(escapes > 60);
    game_free(&game);
}

TEST(a_ball_sent_exactly_into_a_corner_leaves_at_once_as_the_view_scrolls) {
    Game game = scrolling_over("#");
    Vec2 velocity = vec2_advance(vec2(60, 0), trig_direction(30), 200);
    const Ball *ball = game_add_ball(
        &game, "rally-ball", vec2_advance(vec2(400 - RADIUS, FLOOR_Y - RADIUS), velocity, -0.05), 30, 200);
    game_step(&game, IDLE, 0.1);
    assert_near(trig_angle(ball->direction), -150, 1e-6);
    assert_near(ball->position.y, FLOOR_Y - RADIUS - 5, 1e-4);
    game_free(&game);
}

TEST(a_ball_never_catches_on_a_seam_as_a_row_of_bricks_scrolls_by) {
    Game game = scrolling_over("%");
    const Ball *ball = game_add_ball(&game, "rally-ball", vec2(60, FLOOR_Y - RADIUS), 0, 200);
    game_play(&game, IDLE, 1);
    assert_true(ball->bounces == 0 && game.world->terrain.broken_count == 0);
    for (int offset = 0; offset < 64; offset++) {
        game_restart(&game, 1);
        game_add_ball(&game, "rally-ball", vec2(150 + offset / 4.0, FLOOR_Y - RADIUS - 1),
                      offset % 2 ? 30 : 3, 200);
        game_play(&game, IDLE, 0.2);
        assert_near(trig_angle(ball->direction), offset % 2 ? -30 : -3, 1e-9);
    }
    game_free(&game);
}

TEST(a_ball_that_is_walled_in_or_crushed_ends_once_and_cleanly) {
    Game walled =
        game_of(SANDBOX "[map]\n.....S....######\n..........#....#\n..........#....#\n..........######\n");
    game_add_ball(&walled, "rally-ball", vec2(104, 16), 20, 200);
    game_play(&walled, IDLE, 15.1);
    assert_true(walled.world->ball_count == 0 && walled.event_counts[EVENT_BALL_BURST] == 1);
    game_free(&walled);

    Game crushed = game_of(
        SANDBOX
        "[legend]\np = press\n[enemy press]\nsprite = mine\nhitbox = box -4 -40 4 40\narmoured = yes\n"
        "[map]\n.....S....#\n..........#\n..........#.....p\n..........#\n..........#\n");
    game_add_ball(&crushed, "rally-ball", vec2(104, 20), 0, 200);
    for (int step = 0; step < 120; step++) {
        game_step(&crushed, IDLE, STEP);
        if (crushed.world->ball_count > 0)
            expect_gap(&crushed, gap_to_rock(&crushed, crushed.world->balls[0].position), "rock");
    }
    assert_true(crushed.world->ball_count == 0 && crushed.event_counts[EVENT_BALL_BURST] == 1);
    game_free(&crushed);
}

TEST(no_rally_with_an_idle_guard_repeats_for_ever) {
    Game game = game_of(SANDBOX "[map]\n.\n.\n.\n.\n.\n.\n.\n.\n............S\n");
    for (int seed = 0; seed < 1000; seed++) {
        game_restart(&game, seed);
        game_add_ball(&game, "rally-ball", vec2(240, 68), seed % 10 == 0 ? 180 : 150 + seed % 60, 150);
        while (game.world->ball_count > 0) {
            game_step(&game, GUARD, 1.0 / 15);
            assert_true(game.world->tally.time < 240);
        }
        assert_int_equal(game.event_counts[EVENT_BALL_LOST], 1);
    }
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            over_a_million_seeded_steps_of_scrolling_no_ball_overlaps_anything_stalls_or_runs_steep),
        cmocka_unit_test(at_top_speed_the_ball_never_passes_through_the_face_or_ends_of_a_moving_guard),
        cmocka_unit_test(a_ball_that_the_guard_pinches_against_rock_is_one_return_and_gets_out_or_bursts),
        cmocka_unit_test(a_ball_sent_exactly_into_a_corner_leaves_at_once_as_the_view_scrolls),
        cmocka_unit_test(a_ball_never_catches_on_a_seam_as_a_row_of_bricks_scrolls_by),
        cmocka_unit_test(a_ball_that_is_walled_in_or_crushed_ends_once_and_cleanly),
        cmocka_unit_test(no_rally_with_an_idle_guard_repeats_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
