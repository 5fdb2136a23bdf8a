#include "base/trig.h"
#include "game/ball.h"
#include "game/forecast.h"
#include "game/guard.h"
#include "game/score.h"
#include "support/game.h"

#define MIDDLE_START "[map]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n............S"
#define OPEN_SKY SANDBOX MIDDLE_START "\n"
#define GUARDING(across, down) ((PlayerInput){(across)*AXIS_FULL, (down)*AXIS_FULL, BUTTON_GUARD})

/* With one enemy level with the ship, 200 pixels ahead of it. */
#define FACING(enemy)                                                                                        \
    SANDBOX "[legend]\ne = e\n" MIDDLE_START "........................e\n"                                   \
            "[enemy e]\nsprite = mine\nhitbox = box -8 -8 8 8\nmove = still\nhealth = 1000\n" enemy

enum { SHIP_X = 100, SHIP_Y = 132 };

static void add_shot(Game *game, const char *name, Vec2 offset, Vec2 velocity) {
    Bullets *shots = &game->world->bullets[SIDE_RIGHT];
    Vec2 at = vec2_add(game->world->players[0].position, offset);
    shots->items[shots->count++] =
        (Bullet){at, at, velocity, .kind = level_find(game->level, ROLE_BIT(ROLE_SHOT), name), NONE};
}

TEST(the_guard_opens_in_the_step_of_the_press_flies_as_fast_as_ever_and_cannot_fire) {
    Game game = game_of(OPEN_SKY "[weapon pulse]\nlike = pulse\nburst = 9\n");
    game_step(&game, FIRE, STEP);
    PlayerInput all = {AXIS_FULL, 0, BUTTON_FIRE | BUTTON_GUARD};
    game_step(&game, all, STEP);
    assert_true(game.world->paddles[0].is_open);
    game_play(&game, all, 1 - STEP);
    assert_near(game.world->players[0].position.x, SHIP_X + 150, 1e-9);
    assert_near(game.world->paddles[0].position.x, SHIP_X + 150, 1e-9);
    assert_true(game.world->tally.shots == 1 && game.event_counts[EVENT_GUARD_OPENED] == 1);
    game_play(&game, FIRE, 0.1);
    assert_true(!game.world->paddles[0].is_open && game.world->tally.shots == 2);
    game_free(&game);
}

TEST(a_ship_with_no_guard_ignores_the_button) {
    Game game = game_of(OPEN_SKY "[ship deltawing]\nlike = deltawing\nguard = none\n");
    add_shot(&game, "gold-shot", vec2(30, 0), vec2(-100, 0));
    game_play(&game, (PlayerInput){.buttons = BUTTON_FIRE | BUTTON_GUARD}, 0.5);
    assert_true(game.world->tally.shots > 0 && game.world->tally.hits == 1 && game.world->ball_count == 0);
    game_free(&game);
}

TEST(only_a_returnable_shot_at_an_open_guard_becomes_a_ball_and_the_rest_hurt) {
    Game game = game_of(OPEN_SKY);
    for (int trial = 0; trial < 4; trial++) {
        game_restart(&game, 1);
        add_shot(&game, trial & 1 ? "gold-shot" : "orb", vec2(40, 0), vec2(-100, 0));
        game_play(&game, trial & 2 ? GUARD : IDLE, 0.6);
        assert_int_equal(game.world->ball_count, trial == 3);
        assert_int_equal(game.world->tally.returns, trial == 3);
        assert_int_equal(game.world->tally.hits, trial != 3);
    }
    game_restart(&game, 1);
    add_shot(&game, "orb", vec2(40, 12), vec2(-100, 0));
    game_play(&game, GUARD, 0.6);
    assert_true(game.world->tally.hits == 0 && game.world->bullets[SIDE_RIGHT].count == 1);
    game_free(&game);
}

TEST(a_shot_of_any_speed_from_any_side_is_sent_forwards_at_any_length_of_step) {
    Game game = game_of(OPEN_SKY);
    for (int trial = 0; trial < 36 * 3 * 2 * 3; trial++) {
        static const double speeds[] = {60, 900, 50000};
        Vec2 from = trig_direction(trial % 36 * 10);
        int way = trial / 216 - 1;
        double speed = speeds[trial / 36 % 3];
        game_restart(&game, 1);
        add_shot(&game, "gold-shot", vec2_scale(from, 25), vec2_advance(vec2(0, 150.0 * way), from, -speed));
        while (game.world->bullets[SIDE_RIGHT].count > 0)
            game_step(&game, GUARDING(0, way), trial / 108 % 2 ? STEP : 0.2);
        assert_true(game.world->ball_count == 1 && game.world->tally.hits == 0);
        assert_true(game.world->balls[0].direction.x > 0.8);
    }
    game_free(&game);
}

static double angle_of_return(const char *text, const char *ball, PlayerInput input, double offset) {
    Game game = game_of(text);
    game.world->match.dock_seconds = game.world->match.serve_seconds = game.world->ball_count = 0;
    game_add_ball(&game, ball, vec2_add(game.world->players[0].position, vec2(14, offset)), 180, 200);
    game_play(&game, input, 0.05);
    assert_int_equal(game.world->tally.returns, 1);
    double angle = trig_angle(game.world->balls[0].direction);
    game_free(&game);
    return angle;
}

TEST(where_the_ball_meets_and_how_the_ship_moves_set_its_angle_just_as_in_a_court) {
    static const char court[] =
        "[level]\nmode = pong\n[pong]\npaddle = p\n[paddle p]\nlike = wing-guard\nspeed = 150\n";
    for (int way = -1; way <= 1; way++)
        for (int offset = -14; offset <= 14; offset += 2)
            assert_near(angle_of_return(OPEN_SKY, "ball", GUARDING(0, way), offset),
                        angle_of_return(court, "ball", STEER(0, way), offset), 1e-4);
    assert_near(angle_of_return(OPEN_SKY, "rally-ball", GUARD, 0), 0, 1e-9);
    assert_near(angle_of_return(OPEN_SKY, "rally-ball", GUARD, 10 + 13 * trig_sin(12)), 24, 1e-4);
    assert_near(angle_of_return(OPEN_SKY, "rally-ball", GUARDING(0, 1), 0), trig_angle(vec2(200, 0.35 * 150)),
                1e-4);
}

TEST(the_course_that_is_shown_comes_off_a_still_guard_the_way_that_the_ball_then_does) {
    Game game = game_of(OPEN_SKY);
    for (int height = -21; height <= 21; height += 3) {
        game_restart(&game, 1);
        game_step(&game, GUARD, STEP);
        const Ball *ball = game_add_ball(&game, "rally-ball", vec2(SHIP_X + 40, SHIP_Y + height), 180, 140);
        assert_int_equal(forecast_course(game.world, game.level, ball, 0.5, THROUGH_GUARDS).count, 2);
        BallCourse course = forecast_course(game.world, game.level, ball, 0.5, OFF_GUARDS);
        assert_int_equal(course.count, 3);
        Vec2 shown = vec2_unit(vec2_sub(course.corners[2], course.corners[1]), vec2(0, 0));
        game_play(&game, GUARD, 0.5);
        assert_near(ball->direction.x, shown.x, 1e-6);
        assert_near(ball->direction.y, shown.y, 1e-6);
    }
    game_free(&game);
}

TEST(a_guard_that_opens_late_on_top_of_the_ball_still_returns_it_once) {
    Game game = game_of(OPEN_SKY);
    for (int x = -12; x <= 12; x += 3) {
        game_restart(&game, 1);
        const Ball *ball = game_add_ball(&game, "rally-ball", vec2(SHIP_X + x, SHIP_Y + 4), 180, 150);
        for (int step = 0; step < 12; step++)
            game_step(&game, step % 2 ? IDLE : GUARD, STEP);
        assert_true(ball->position.x > SHIP_X + 13 && ball->direction.x > 0 && ball->returns == 1);
    }
    game_free(&game);
}

TEST(a_ball_bounces_off_the_top_bottom_and_right_passes_through_the_ship_and_is_lost_on_the_left) {
    Game game = game_of(OPEN_SKY);
    const Ball *ball = game_add_ball(&game, "rally-ball", vec2(400, 30), -30, 400);
    game_play(&game, IDLE, 0.6);
    assert_true(ball->direction.x < 0 && ball->direction.y > 0 &&
                game.event_counts[EVENT_BALL_MET_WALL] == 2);
    game_add_ball(&game, "rally-ball", vec2(SHIP_X + 20, SHIP_Y), 180, 150);
    game_play(&game, IDLE, 1.2);
    assert_int_equal(game.event_counts[EVENT_BALL_MET_WALL], 3);
    assert_true(game.world->ball_count == 0 && game.event_counts[EVENT_BALL_LOST] == 2);
    assert_true(game.world->tally.hits == 0 && game.event_counts[EVENT_POINT_LOST] == 0);
    game_free(&game);
}

TEST(each_further_return_is_faster_and_stronger_and_raises_the_multiplier) {
    Game game = game_of(FACING(""));
    const Actor *enemy = game_actor(&game, "e");
    const Ball *ball = &game.world->balls[0];
    add_shot(&game, "gold-shot", vec2(20, 0), vec2(-100, 0));
    for (int returns = 1; returns <= 5; returns++) {
        double health = enemy->health;
        while (enemy->health == health) {
            game_step(&game, GUARD, STEP);
            assert_int_equal(game.world->bullets[SIDE_RIGHT].count + game.world->ball_count, 1);
        }
        assert_near(ball->speed, 140 + 12 * returns, 1e-9);
        assert_near(health - enemy->health, 20 + 5 * (returns - 1), 0);
        assert_int_equal(score_multiplier(game.world), returns);
        assert_int_equal(game.world->tally.longest_rally, returns);
    }
    game_free(&game);
}

TEST(a_ball_breaks_amber_rock_and_bounces_off_it) {
    Game game = game_of(SANDBOX MIDDLE_START "..........%\n.......................%#\n");
    const Ball *ball = game_add_ball(&game, "rally-ball", vec2(150, SHIP_Y), 0, 150);
    game_play(&game, IDLE, 0.3);
    assert_true(game.world->terrain.broken_count == 2 && ball->direction.x < 0);
    game_free(&game);
}

static double harm_done(const char *text, bool by_ball) {
    Game game = game_of(text);
    if (by_ball) game_add_ball(&game, "rally-ball", vec2(250, SHIP_Y), 0, 150);
    game_step(&game, (PlayerInput){.buttons = by_ball ? 0 : BUTTON_FIRE | BUTTON_BOMB}, STEP);
    game_play(&game, IDLE, 0.6);
    double harm = 1000 - game_actor(&game, "e")->health;
    game_free(&game);
    return harm;
}

TEST(an_enemy_can_resist_guns_in_part_or_wholly_and_armour_stops_a_ball_too) {
    assert_near(harm_done(FACING(""), false), 1 + 12, 0);
    assert_near(harm_done(FACING("gun_damage = 25\n"), false), 13 / 4.0, 0);
    assert_near(harm_done(FACING("gun_damage = 0\n"), false), 0, 0);
    assert_near(harm_done(FACING("gun_damage = 0\n"), true), 20, 0);
    assert_near(harm_done(FACING("armoured = yes\n"), true), 0, 0);
}

TEST(a_ball_meets_an_enemy_that_crosses_its_path_within_one_step) {
    Game game = game_of(FACING("move = straight\nheading = 90\nspeed = 400\n"));
    const Ball *ball = game_add_ball(&game, "rally-ball", vec2(280, SHIP_Y + 50), 0, 160);
    game_step(&game, IDLE, 0.25);
    assert_true(game.event_counts[EVENT_BALL_MET_ENEMY] == 1 && ball->bounces > 0);
    game_free(&game);
}

static int balls_played_back(int skill) {
    Arena arena = {0};
    Game game = game_of(arena_format(
        &arena,
        FACING("paddle = p\npaddle_reach = 90\nskill = %d\n[paddle p]\nlike = warden-shield\nspeed = 400\n"),
        skill));
    int played = 0;
    for (int seed = 0; seed < 100; seed++) {
        game_restart(&game, seed);
        const Ball *ball = game_add_ball(&game, "rally-ball", vec2(40, SHIP_Y), seed % 20 - 10, 270);
        game_play(&game, IDLE, 1);
        played += game.event_counts[EVENT_BALL_MET_PADDLE] == 1 && ball->direction.x < 0;
        assert_int_equal(game.world->tally.returns, 0);
    }
    game_free(&game);
    arena_free(&arena);
    return played;
}

TEST(an_enemy_with_a_paddle_plays_the_ball_back_and_more_often_as_its_skill_rises) {
    assert_between(balls_played_back(0), 30, 80);
    assert_between(balls_played_back(100), 97, 100);
}

TEST(an_enemys_paddle_lets_shots_through_hurts_a_ship_and_goes_with_its_phase_or_its_enemy) {
    Game game = game_of(FACING("paddle = warden-shield\nthen = bare\nthen_after = 2\n[enemy bare]\nlike = "
                               "e\npaddle = none\nthen = e\n"));
    const Paddle *paddle = &game.world->paddles[PLAYER_COUNT];
    game_play(&game, (PlayerInput){AXIS_FULL, 0, BUTTON_FIRE}, 1.15);
    assert_true(paddle->is_open && game_actor(&game, "e")->health < 1000 && game.world->tally.hits == 1);
    game_play(&game, STEER(-1, 0), 1);
    assert_false(paddle->is_open);
    game_play(&game, IDLE, 2);
    assert_true(paddle->is_open);
    game_actor(&game, "e")->health = 1;
    game_step(&game, (PlayerInput){.buttons = BUTTON_BOMB}, STEP);
    assert_false(paddle->is_open);
    game_free(&game);
}

TEST(a_guard_is_needed_just_before_something_returnable_arrives_and_not_otherwise) {
    Game game = game_of(OPEN_SKY);
    add_shot(&game, "orb", vec2(15, 10), vec2(-100, 0));
    add_shot(&game, "gold-shot", vec2(200, 0), vec2(-400, 0));
    int open_steps = 0;
    for (int step = 0; step < 120; step++) {
        bool is_needed = guard_is_needed(game.world, game.level, 0);
        assert_false(is_needed && step < 24);
        open_steps += is_needed;
        game_step(&game, is_needed ? GUARD : IDLE, STEP);
    }
    assert_true(game.world->tally.returns == 1 && open_steps < 30);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_guard_opens_in_the_step_of_the_press_flies_as_fast_as_ever_and_cannot_fire),
        cmocka_unit_test(a_ship_with_no_guard_ignores_the_button),
        cmocka_unit_test(only_a_returnable_shot_at_an_open_guard_becomes_a_ball_and_the_rest_hurt),
        cmocka_unit_test(a_shot_of_any_speed_from_any_side_is_sent_forwards_at_any_length_of_step),
        cmocka_unit_test(where_the_ball_meets_and_how_the_ship_moves_set_its_angle_just_as_in_a_court),
        cmocka_unit_test(the_course_that_is_shown_comes_off_a_still_guard_the_way_that_the_ball_then_does),
        cmocka_unit_test(a_guard_that_opens_late_on_top_of_the_ball_still_returns_it_once),
        cmocka_unit_test(
            a_ball_bounces_off_the_top_bottom_and_right_passes_through_the_ship_and_is_lost_on_the_left),
        cmocka_unit_test(each_further_return_is_faster_and_stronger_and_raises_the_multiplier),
        cmocka_unit_test(a_ball_breaks_amber_rock_and_bounces_off_it),
        cmocka_unit_test(an_enemy_can_resist_guns_in_part_or_wholly_and_armour_stops_a_ball_too),
        cmocka_unit_test(a_ball_meets_an_enemy_that_crosses_its_path_within_one_step),
        cmocka_unit_test(an_enemy_with_a_paddle_plays_the_ball_back_and_more_often_as_its_skill_rises),
        cmocka_unit_test(
            an_enemys_paddle_lets_shots_through_hurts_a_ship_and_goes_with_its_phase_or_its_enemy),
        cmocka_unit_test(a_guard_is_needed_just_before_something_returnable_arrives_and_not_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
