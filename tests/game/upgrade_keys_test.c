/* The keys that upgrades are mostly made of. Each also works when it is written in a definition. */
#include "game/ball.h"
#include "game/forecast.h"
#include "support/game.h"

#define BALL(keys) "[ball rally-ball]\nlike = rally-ball\n" keys "\n"
#define GUARD_WITH(keys) "[paddle wing-guard]\nlike = wing-guard\n" keys "\n"
#define SHIP(keys) "[ship deltawing]\nlike = deltawing\n" keys "\n"
#define DRONE(keys) SHIP("parts = d 0 -60") "[enemy d]\nsprite = mine\n" keys "\n"

/* Its shots stay about where they are fired, to be counted. */
#define MARKER "[weapon marker]\nshot = pulse\nspeed = 1\nreload = 0.25\n"

static Game sky_with(const char *definitions) {
    Arena arena = {0};
    Game game = GAME_ON(arena_format(&arena,
                                     SANDBOX MARKER
                                     "[legend]\ne = e\n[enemy e]\nsprite = mine\nhitbox = box -8 -8 8 8\n"
                                     "move = still\nhealth = 1000\n%s",
                                     definitions),
                        60, 32, AT('S', 12, 16), AT('e', 50, 26));
    arena_free(&arena);
    return game;
}

static Vec2 from_ship(const Game *game, double x, double y) {
    return vec2_add(game->world->players[0].position, vec2(x, y));
}

static void add_shot(Game *game, const char *name, Vec2 at, double speed) {
    Bullets *shots = &game->world->bullets[SIDE_RIGHT];
    shots->items[shots->count++] =
        (Bullet){at, at, {-speed, 0}, .kind = level_find(game->level, ROLE_BIT(ROLE_SHOT), name), NONE};
}

static void return_a_shot(Game *game) {
    add_shot(game, "gold-shot", from_ship(game, 20, 0), 100);
    game_play(game, GUARD, 0.2);
}

static int shots_of(const Game *game, Side side) {
    return game->world->bullets[side].count;
}

static Ball *add_players_ball(Game *game, Vec2 at, double degrees) {
    Ball *ball = game_add_ball(game, "rally-ball", at, degrees, 150);
    ball->player = 0;
    ball->returns = 1;
    return ball;
}

TEST(a_ball_splits_at_its_first_return_only_and_leaves_room_for_more_returns) {
    Game game = sky_with(BALL("splits = 2"));
    const World *world = game.world;
    add_players_ball(&game, from_ship(&game, 20, 0), 180);
    game_play(&game, GUARD, 0.2);
    assert_true(world->ball_count == 1 && world->balls[0].returns == 2);
    return_a_shot(&game);
    assert_int_equal(world->ball_count, 4);
    for (int i = 2; i < 4; i++)
        assert_true(world->balls[i].direction.x > 0 &&
                    world->balls[i].direction.y > world->balls[i - 1].direction.y + 0.1);
    for (int i = 0; i < 4; i++)
        return_a_shot(&game);
    assert_true(world->ball_count == 10 && world->tally.returns == 6);
    game_free(&game);
}

TEST(a_missed_ball_rebounds_once_as_its_preview_says) {
    Game game = sky_with(BALL("rebounds = yes"));
    Ball *ball = add_players_ball(&game, vec2(60, 40), 180);
    BallCourse course = forecast_course(game.world, game.level, ball, 1, OFF_GUARDS);
    game_play(&game, IDLE, 1);
    assert_true(game.world->ball_count == 1 && ball->direction.x > 0 && ball->returns == 0);
    assert_near(ball->position.x, course.corners[course.count - 1].x, 0.01);
    game_play(&game, IDLE, 6);
    assert_int_equal(game.event_counts[EVENT_BALL_LOST], 1);
    game_free(&game);
}

TEST(a_players_ball_fires_as_often_at_any_length_of_step_and_nobodys_ball_never) {
    static const int rates[] = {5, 60, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Game game = sky_with(BALL("weapon = marker"));
        add_players_ball(&game, vec2(60, 40), 0);
        game_add_ball(&game, "rally-ball", vec2(60, 80), 0, 150);
        for (int step = 0; step < rates[i] * 7 / 5; step++)
            game_step(&game, IDLE, 1.0 / rates[i]);
        assert_int_equal(shots_of(&game, SIDE_LEFT), 5);
        game_free(&game);
    }
}

TEST(a_ball_fires_at_a_blow_and_not_at_a_wall) {
    Game game = sky_with(BALL("on_strike = marker"));
    add_players_ball(&game, vec2(460, 40), 0);
    game_play(&game, IDLE, 0.3);
    assert_int_equal(shots_of(&game, SIDE_LEFT), 0);
    add_players_ball(&game, vec2_add(game_actor(&game, "e")->position, vec2(-30, 0)), 0);
    game_play(&game, IDLE, 0.3);
    assert_int_equal(shots_of(&game, SIDE_LEFT), 1);
    game_free(&game);
}

TEST(a_ball_and_a_drone_wipe_out_the_shots_in_reach_however_fast_but_spare_gold) {
    Game game = sky_with(BALL("wipes = 20") DRONE("wipes = 10"));
    add_players_ball(&game, vec2(200, 30), 0);
    add_shot(&game, "orb", vec2(300, 48), 1000);
    add_shot(&game, "orb", from_ship(&game, 100, -68), 900);
    add_shot(&game, "orb", vec2(300, 52), 1000);
    add_shot(&game, "gold-shot", vec2(300, 30), 1000);
    game_step(&game, IDLE, 0.2);
    const Bullet *left = game.world->bullets[SIDE_RIGHT].items;
    assert_true(shots_of(&game, SIDE_RIGHT) == 2 && left[0].position.y == 52 && left[1].position.y == 30);
    game_free(&game);
}

TEST(eight_balls_each_wipe_half_as_far) {
    Game game = sky_with(BALL("wipes = 20"));
    for (int i = 0; i < 8; i++)
        add_players_ball(&game, vec2(200, 30), 0);
    add_shot(&game, "orb", vec2(210, 39), 0);
    add_shot(&game, "orb", vec2(210, 41), 0);
    game_play(&game, IDLE, 0.2);
    assert_true(shots_of(&game, SIDE_RIGHT) == 1 &&
                game.world->bullets[SIDE_RIGHT].items[0].position.y == 41);
    game_free(&game);
}

TEST(a_return_fires_a_volley_and_wipes_out_the_shots_near_by_once) {
    Game game = sky_with(GUARD_WITH("on_return = marker\nwipes = 60"));
    add_shot(&game, "orb", from_ship(&game, 0, 55), 0);
    add_shot(&game, "orb", from_ship(&game, 0, 65), 0);
    game_play(&game, GUARD, 0.1);
    assert_int_equal(shots_of(&game, SIDE_RIGHT), 2);
    return_a_shot(&game);
    assert_true(shots_of(&game, SIDE_RIGHT) == 1 && shots_of(&game, SIDE_LEFT) == 1);
    assert_int_equal(game.event_counts[EVENT_SHOCKWAVE], 1);
    game_free(&game);
}

TEST(returns_mend_the_hull_ever_more_seldom_and_never_past_whole) {
    Game game = sky_with(GUARD_WITH("mends = 2") SHIP("hull = 4"));
    static const int hulls[] = {1, 2, 2, 3, 3, 3, 3, 4};
    game.world->players[0].loadout.hull = 1;
    for (int i = 0; i < COUNT_OF(hulls); i++) {
        return_a_shot(&game);
        assert_int_equal(game.world->players[0].loadout.hull, hulls[i]);
    }
    game.world->tally.returns = 15;
    return_a_shot(&game);
    assert_int_equal(game.world->players[0].loadout.hull, 4);
    game_free(&game);
}

TEST(a_gun_can_fire_through_the_open_guard) {
    Game game = sky_with(GUARD_WITH("fires_through = yes"));
    game_play(&game, (PlayerInput){.buttons = BUTTON_FIRE | BUTTON_GUARD}, 0.45);
    assert_true(game.world->paddles[0].is_open && shots_of(&game, SIDE_LEFT) == 4);
    game_free(&game);
}

TEST(a_drone_returns_gold_shots_and_balls_as_the_guard_would_and_lets_other_shots_by) {
    Game game = sky_with(DRONE("returns = 10") GUARD_WITH("on_return = marker"));
    const World *world = game.world;
    add_shot(&game, "gold-shot", from_ship(&game, 40, -60), 100);
    add_shot(&game, "orb", from_ship(&game, 40, -60), 100);
    game_play(&game, IDLE, 0.6);
    assert_true(world->ball_count == 1 && world->balls[0].direction.x > 0 && world->balls[0].player == 0);
    assert_int_equal(shots_of(&game, SIDE_RIGHT), 1);
    game_play(&game, IDLE, 5);
    assert_true(world->ball_count == 1 && world->balls[0].returns == 2 && shots_of(&game, SIDE_LEFT) == 2);
    game_free(&game);
}

TEST(a_ship_serves_at_an_enemy_only_while_it_has_no_ball) {
    Game game = sky_with(SHIP("serves = rally-ball\nserve_seconds = 1"));
    game_play(&game, IDLE, 0.9);
    assert_int_equal(game.world->ball_count, 0);
    game_play(&game, IDLE, 2.7);
    assert_int_equal(game.event_counts[EVENT_SERVED], 1);
    assert_near(game_actor(&game, "e")->health, 980, 0);
    game.world->ball_count = 0;
    game_play(&game, IDLE, 0.5);
    assert_int_equal(game.event_counts[EVENT_SERVED], 2);
    game_free(&game);
}

TEST(a_ship_answers_a_graze_and_a_hit_but_not_while_it_is_safe) {
    Game game =
        sky_with(SHIP("on_graze = marker\non_hurt = ring") "[weapon ring]\nlike = marker\ncount = 10\n");
    add_shot(&game, "orb", from_ship(&game, 20, 12), 100);
    game_play(&game, IDLE, 0.4);
    assert_int_equal(shots_of(&game, SIDE_LEFT), 1);
    add_shot(&game, "orb", from_ship(&game, 20, 0), 100);
    add_shot(&game, "orb", from_ship(&game, 30, 0), 100);
    game_play(&game, IDLE, 0.4);
    assert_int_equal(shots_of(&game, SIDE_LEFT), 11);
    game_free(&game);
}

TEST(a_start_tops_up_the_shield_and_bombs_and_takes_none_away) {
    Game game = sky_with(SHIP("least_shield = 1\nleast_bombs = 3"));
    StartState start = start_at_beginning(game.level);
    start.loadouts[1].shield = 2;
    start.loadouts[1].bombs = 5;
    world_start(game.world, game.level, (WorldOptions){.is_coop = true}, start);
    const Player *players = game.world->players;
    assert_true(players[0].loadout.shield == 1 && players[0].loadout.bombs == 3);
    assert_true(players[1].loadout.shield == 2 && players[1].loadout.bombs == 5);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_splits_at_its_first_return_only_and_leaves_room_for_more_returns),
        cmocka_unit_test(a_missed_ball_rebounds_once_as_its_preview_says),
        cmocka_unit_test(a_players_ball_fires_as_often_at_any_length_of_step_and_nobodys_ball_never),
        cmocka_unit_test(a_ball_fires_at_a_blow_and_not_at_a_wall),
        cmocka_unit_test(a_ball_and_a_drone_wipe_out_the_shots_in_reach_however_fast_but_spare_gold),
        cmocka_unit_test(eight_balls_each_wipe_half_as_far),
        cmocka_unit_test(a_return_fires_a_volley_and_wipes_out_the_shots_near_by_once),
        cmocka_unit_test(returns_mend_the_hull_ever_more_seldom_and_never_past_whole),
        cmocka_unit_test(a_gun_can_fire_through_the_open_guard),
        cmocka_unit_test(a_drone_returns_gold_shots_and_balls_as_the_guard_would_and_lets_other_shots_by),
        cmocka_unit_test(a_ship_serves_at_an_enemy_only_while_it_has_no_ball),
        cmocka_unit_test(a_ship_answers_a_graze_and_a_hit_but_not_while_it_is_safe),
        cmocka_unit_test(a_start_tops_up_the_shield_and_bombs_and_takes_none_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
