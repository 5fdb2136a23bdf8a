#include "base/trig.h"
#include "game/actors.h"
#include "game/ball.h"
#include "game/forecast.h"
#include "game/paddle.h"
#include "support/game.h"

#define COURT "[level]\nmode = pong\n[pong]\npoints = 1000000\n"
#define GUNS                                                                                                 \
    "[weapon w]\nshot = pulse\nspeed = 400\nreload = 0.7\n[paddle paddle]\nlike = paddle\nweapon = w\n"
#define ARMED_OPPONENT "[paddle gatekeeper]\nlike = gatekeeper\nweapon = w\n"
#define CLUTTER                                                                                              \
    "[bumper late]\nlike = bumper\nafter_points = 1\n[legend]\nO = bumper\nL = late\n[map]\n.\n.\n.\n.\n"    \
    "................%%%%......................%%%%\n................%%%%..........O...........%%%%\n"       \
    ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n....................L..................L\n"

static void expect_clear(const Game *game, const Ball *ball) {
    Shape circle = shape_circle(vec2(0, 0), ball_radius(game->level, ball) - 0.001);
    Compound shrunken = compound_of(&circle, 1);
    Body body = {.compound = &shrunken, .at = ball->position};
    Grid grid = world_grid(game->world, game->level);
    assert_false(grid_overlap(&grid, body));
    for (const Paddle *paddle = game->world->paddles; paddle < game->world->paddles + PADDLE_CAPACITY;
         paddle++)
        assert_false(paddle->is_open &&
                     body_overlap(body, paddle_body(game->level, paddle, paddle->position)));
    for (const Actor *bumper = game->world->actors.items;
         bumper < game->world->actors.items + game->world->actors.count; bumper++)
        assert_false(body_overlap(body, actor_body(game->level, bumper, bumper->position)));
    assert_true(ball->position.y > 0 && ball->position.y < VIEW_HEIGHT);
}

TEST(six_balls_among_bricks_bumpers_and_bolts_never_overlap_anything_and_each_scores_once) {
    Game game = game_of(COURT "balls = 6\nball_seconds = 1\n" GUNS ARMED_OPPONENT
                              "[cue]\ncolumn = 0\nafter_points = 3\nrebuild = yes\n" CLUTTER);
    const World *world = game.world;
    Random random = {1};
    int most = 0;
    for (int seed = 0; seed < 20; seed++) {
        game_restart(&game, seed);
        for (int step = 0; step < 4000; step++) {
            double towards = world->balls[forecast_most_urgent(world, &world->paddles[0])].position.y +
                             random_between(&random, -30, 30) - world->paddles[0].position.y;
            game_step(&game, (PlayerInput){0, input_axis(towards), BUTTON_FIRE},
                      seed % 4 ? STEP : random_between(&random, 0.001, 0.25));
            most = int_max(most, world->ball_count);
            for (int i = 0; i < world->ball_count; i++)
                expect_clear(&game, &world->balls[i]);
        }
        int in_play = world->ball_count - (world->match.serve_seconds > 0);
        int strays =
            game.event_counts[EVENT_SERVED] - world->match.points[0] - world->match.points[1] - in_play;
        assert_between(strays, 0, game.world->tally.time / 30);
    }
    assert_int_equal(most, 6);
    game_free(&game);
}

TEST(bumpers_and_cues_wait_for_the_players_points) {
    Game game = game_of(
        COURT GUNS "[cue]\ncolumn = 0\nafter_points = 2\nballs = 3\nskill = 90\nrebuild = yes\n" CLUTTER);
    World *world = game.world;
    game_play(&game, (PlayerInput){0, -AXIS_FULL, BUTTON_FIRE}, 0.3);
    game_play(&game, FIRE, 1.2);
    assert_true(game.world->actors.count == 1 && game.world->terrain.broken_count > 0);
    world->match.points[1] = 5;
    game_step(&game, IDLE, STEP);
    assert_int_equal(game.world->actors.count, 1);
    world->match.points[0] = 1;
    game_step(&game, IDLE, STEP);
    assert_true(game.world->actors.count == 3 && world->match.cued_balls == 0);
    world->match.points[0] = 2;
    game_step(&game, IDLE, STEP);
    assert_true(world->match.cued_balls == 3 && world->match.cued_skill == 90 &&
                game.world->terrain.broken_count == 0);
    game_free(&game);
}

static Game duel(Vec2 ball, double degrees) {
    Game game = game_in(content_of(COURT GUNS), (WorldOptions){.is_versus = true});
    World *world = game.world;
    world->match.dock_seconds = world->match.serve_seconds = 0;
    world->balls[0] =
        (Ball){game.level->pong.ball, NONE, .position = ball, ball, trig_direction(degrees), 30};
    game_step(&game, FIRE, STEP);
    return game;
}

TEST(a_bolt_knocks_back_a_ball_that_is_coming) {
    Game game = duel(vec2(240, 128), 180);
    game_play(&game, IDLE, 1.5);
    assert_true(game.world->balls[0].direction.x > 0);
    assert_int_equal(game.event_counts[EVENT_PADDLE_STUNNED], 0);
    game_free(&game);
}

TEST(the_second_player_steers_the_right_paddle_and_a_bolt_slows_it_for_a_second) {
    Game game = duel(vec2(240, 128), 0);
    const Paddle *paddle = &game.world->paddles[1];
    Input down = {.players[1].y = AXIS_FULL};
    game_play(&game, IDLE, 1.2);
    assert_int_equal(game.event_counts[EVENT_PADDLE_STUNNED], 1);
    assert_near(paddle->position.y, 128, 0);
    world_step(game.world, game.level, down, STEP, NULL);
    double stunned = paddle->velocity.y;
    game_play(&game, IDLE, 1);
    world_step(game.world, game.level, down, STEP, NULL);
    assert_true(stunned > 0 && stunned < paddle->velocity.y / 2);
    game_free(&game);
}

TEST(two_people_with_one_weapon_fire_it_in_mirror_image) {
    Game game = game_in(content_of(COURT GUNS ARMED_OPPONENT "[weapon w]\nlike = w\npattern = burst\n"),
                        (WorldOptions){.is_versus = true});
    game_play(&game, STEER(0, 1), 1);
    world_step(game.world, game.level, (Input){{FIRE, FIRE}}, STEP, NULL);
    assert_true(game.world->bullets[SIDE_LEFT].count == 1 && game.world->bullets[SIDE_RIGHT].count == 1);
    Vec2 left = game.world->bullets[SIDE_LEFT].items[0].velocity;
    Vec2 right = game.world->bullets[SIDE_RIGHT].items[0].velocity;
    assert_near(left.x, -right.x, 1e-9);
    assert_near(left.y, right.y, 1e-9);
    game_free(&game);
}

TEST(only_the_players_own_bolts_score_for_bricks) {
    Game game =
        game_in(content_of(COURT GUNS ARMED_OPPONENT "[map]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
                                                     "..........%......................................%\n"),
                (WorldOptions){.is_versus = true});
    game_play(&game, IDLE, 1);
    world_step(game.world, game.level, (Input){{IDLE, FIRE}}, 0.25, NULL);
    assert_true(game.world->terrain.broken_count == 1 && game.world->tally.score == 0);
    world_step(game.world, game.level, (Input){{FIRE, IDLE}}, 0.25, NULL);
    assert_true(game.world->terrain.broken_count == 2 && game.world->tally.score > 0);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            six_balls_among_bricks_bumpers_and_bolts_never_overlap_anything_and_each_scores_once),
        cmocka_unit_test(bumpers_and_cues_wait_for_the_players_points),
        cmocka_unit_test(a_bolt_knocks_back_a_ball_that_is_coming),
        cmocka_unit_test(the_second_player_steers_the_right_paddle_and_a_bolt_slows_it_for_a_second),
        cmocka_unit_test(two_people_with_one_weapon_fire_it_in_mirror_image),
        cmocka_unit_test(only_the_players_own_bolts_score_for_bricks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
