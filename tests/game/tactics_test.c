#include "base/trig.h"
#include "game/actors.h"
#include "support/game.h"

#define GAP "\n\n\n\n\n\n\n\n\n\n"
#define PARKED "[legend]\nX = e\n[map]\n.\n.\n.\n.....S" GAP "..............................X\n"
#define STILL "[enemy e]\nlike = alien\nmove = still\nsway = 0\n"
#define RAIL                                                                                                 \
    "[weapon w]\nshot = orb\npattern = aimed\nspeed = 5000\nwarning = 1\nreload = 9\n" STILL "weapon = w\n"

static void wait_for(Game *game, PlayerInput input, EventKind kind, double dt) {
    for (int seen = game->event_counts[kind]; game->event_counts[kind] == seen;) {
        assert_true(game->world->tally.time < 30);
        game_step(game, input, dt);
    }
}

TEST(an_announced_shot_gives_its_whole_warning_and_hits_only_a_ship_that_stays) {
    Game game = game_of(SANDBOX RAIL PARKED);
    for (int trial = 0; trial < 4; trial++) {
        bool dodges = trial % 2;
        double dt = trial < 2 ? STEP : 0.2;
        game_restart(&game, 1);
        wait_for(&game, IDLE, EVENT_ENEMY_AIMED, dt);
        double aimed_at = game.world->tally.time;
        wait_for(&game, STEER(0, dodges), EVENT_ENEMY_FIRED, dt);
        assert_true(game.world->tally.time - aimed_at >= 1 - dt - 1e-9);
        game_play(&game, IDLE, 0.2);
        assert_int_equal(game.world->tally.hits, !dodges);
    }
    game_free(&game);
}

TEST(an_announced_shot_hits_an_idle_ship_while_the_view_scrolls) {
    Game game = game_of(RAIL PARKED);
    game_play(&game, IDLE, 3);
    assert_int_equal(game.world->tally.hits, 1);
    game_free(&game);
}

TEST(a_launched_enemy_sets_off_along_the_line_of_fire) {
    Game game = game_of(SANDBOX "[enemy rocket]\nlike = alien\nsway = 0\n[weapon w]\nlaunches = "
                                "rocket\npattern = aimed\nreload = 60\n" STILL "weapon = w\n" PARKED);
    game_play(&game, IDLE, 6);
    assert_int_equal(game.world->tally.hits, 1);
    assert_int_equal(game.event_counts[EVENT_ENEMY_DESTROYED], 1);
    game_free(&game);
}

TEST(enemies_that_launch_themselves_fill_the_pool_and_no_more) {
    Game game = game_of(SANDBOX "[weapon w]\nlaunches = e\npattern = ring\nreload = 0.01\n" STILL
                                "weapon = w\n" PARKED);
    game_play(&game, IDLE, 3);
    assert_int_equal(game.world->actors.count, game.level->actor_capacity);
    game_free(&game);
}

TEST(a_last_shot_is_fired_on_dying_but_a_bomb_clears_it) {
    Game game = game_of(SANDBOX "[weapon w]\nshot = orb\npattern = ring\nspeed = 5\n" STILL
                                "last_shot = w\n[legend]\nX = e\n[map]\n.\n.\n.\n.S..............X\n");
    wait_for(&game, FIRE, EVENT_ENEMY_DESTROYED, STEP);
    assert_int_equal(game.world->bullets[SIDE_RIGHT].count, 12);
    game_restart(&game, 1);
    wait_for(&game, (PlayerInput){.buttons = BUTTON_BOMB}, EVENT_ENEMY_DESTROYED, STEP);
    assert_int_equal(game.world->bullets[SIDE_RIGHT].count, 0);
    game_free(&game);
}

TEST(armour_that_never_opens_neither_shields_its_owner_nor_holds_up_an_arena) {
    Game game = game_of(
        SANDBOX
        "[enemy plate]\nlike = alien\nmove = still\narmoured = yes\n" STILL
        "shielded = yes\nparts = plate 0 30\n[legend]\nX = e\nY = plate\n[map]\n.\n.S.......X.....Y\n");
    game_play(&game, FIRE, 1);
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    game_free(&game);
}

TEST(timed_phases_go_round_on_time_at_any_length_of_step_and_keep_their_course) {
    Game game = game_of(SANDBOX "[enemy e]\nlike = alien\nspeed = 4\nsway = 20\nthen = f\nthen_after = 0.7\n"
                                "[enemy f]\nlike = e\narmoured = yes\nthen = e\nthen_after = 0.3\n" PARKED);
    for (int steps = 5; steps <= 500; steps *= 10) {
        game_restart(&game, 1);
        for (int i = 0; i < steps * 44 / 5; i++)
            game_step(&game, IDLE, 1.0 / steps);
        assert_non_null(game_actor(&game, "f"));
        assert_near(game_actor(&game, "f")->then_seconds, 0.1, 1e-6);
        assert_near(game_actor(&game, "f")->anchor.y, 13.5 * 8, 1e-6);
    }
    game_free(&game);
}

TEST(a_part_orbits_its_owner) {
    Game game =
        game_of(SANDBOX "[enemy moon]\nlike = alien\norbit = 90\n" STILL "parts = moon 40 0\n" PARKED);
    game_play(&game, IDLE, 1);
    Vec2 offset = vec2_sub(game_actor(&game, "moon")->position, game_actor(&game, "e")->position);
    assert_near(offset.x, 0, 1e-6);
    assert_near(offset.y, 40, 1e-6);
    game_free(&game);
}

TEST(a_tracker_follows_the_ships_height_and_a_diver_goes_where_the_ship_was) {
    Game game = game_of(SANDBOX STILL "move = track\nhover_x = 300\n" PARKED);
    game_play(&game, STEER(0, 1), 1);
    game_play(&game, IDLE, 3);
    assert_near(game_actor(&game, "e")->position.y, game.world->players[0].position.y, 1e-6);
    assert_near(game_actor(&game, "e")->position.x, 300, 1e-6);
    game_free(&game);

    game = game_of(SANDBOX STILL "move = dive\n" PARKED);
    game_play(&game, IDLE, 3.5);
    assert_int_equal(game.world->tally.hits, 1);
    game_restart(&game, 1);
    game_play(&game, STEER(0, 1), 3.5);
    assert_int_equal(game.world->tally.hits, 0);
    game_free(&game);
}

TEST(a_crawler_takes_steps_and_turns_at_walls_and_drops_on_floor_and_ceiling) {
    Game game = game_of(
        SANDBOX "[enemy e]\nlike = turret\nweapon = none\nmove = crawl\nspeed = 40\n[legend]\nX = e\n[map]\n"
                "..........####################\n"
                "..........#####...X\n"
                "..........#\n..........#\n..........#\n.S\n.\n.\n"
                "..........#\n..........#\n..........#\n"
                "..........#####...X\n"
                "..........####################\n");
    Box roamed[2] = {{{999, 999}, {0, 0}}, {{999, 999}, {0, 0}}};
    for (int step = 0; step < 1500; step++) {
        game_step(&game, IDLE, STEP);
        for (int i = 0; i < 2; i++) {
            Vec2 at = game.world->actors.items[i].position;
            roamed[game.world->actors.items[i].hanging] =
                box_union(roamed[game.world->actors.items[i].hanging], (Box){at, at});
        }
    }
    for (int hanging = 0; hanging < 2; hanging++) {
        assert_near(roamed[hanging].min.x, 88 + 8, 1);
        assert_near(roamed[hanging].max.x, 240 - 8, 1);
        assert_near(roamed[hanging].max.y - roamed[hanging].min.y, 8, 1e-9);
    }
    game_free(&game);
}

TEST(every_announced_volley_has_its_own_warning_at_any_length_of_step) {
    Game game = game_of(SANDBOX RAIL "[weapon w]\nlike = w\nreload = 0.05\nheading = 90\n" PARKED);
    for (int steps = 5; steps <= 500; steps *= 10) {
        game_restart(&game, 1);
        for (int i = 0; i < 5 * steps; i++)
            game_step(&game, IDLE, 1.0 / steps);
        assert_between(game.event_counts[EVENT_ENEMY_FIRED], 4, 5);
    }
    game_free(&game);
}

TEST(phases_shorter_than_a_step_keep_time) {
    Game game = game_of(SANDBOX STILL "then = f\nthen_after = 0.07\n[enemy f]\nlike = e\nthen = e\n" PARKED);
    for (int i = 0; i < 5; i++)
        game_step(&game, IDLE, 0.2);
    assert_non_null(game_actor(&game, "e"));
    assert_near(game_actor(&game, "e")->then_seconds, 1 - 14 * 0.07, 1e-9);
    game_free(&game);
}

TEST(phases_that_go_round_do_not_pile_up_parts) {
    Game game =
        game_of(SANDBOX STILL "parts = alien 0 20\nthen = f\nthen_after = 0.5\n"
                              "[enemy f]\nlike = alien\nmove = still\nthen = e\nthen_after = 0.5\n" PARKED);
    game_play(&game, IDLE, 5);
    assert_int_equal(game.world->actors.count, 2);
    game_free(&game);
}

TEST(a_waves_diver_goes_for_where_the_ship_is_when_its_turn_comes_even_in_a_mirror) {
    static const char *const mirrors[] = {"delay = 0\nmirror = yes\n", "delay = 2\n"};
    for (int i = 0; i < COUNT_OF(mirrors); i++) {
        char text[400];
        snprintf(
            text, sizeof text,
            SANDBOX STILL
            "move = dive\nspeed = 200\n[wave]\ncolumn = 0\nactor = e\ncount = 1\n%s[map]\n.\n.\n.....S\n",
            mirrors[i]);
        Game game = game_of(text);
        game_play(&game, STEER(0, i), 1);
        game_play(&game, IDLE, 3.5);
        assert_int_equal(game.world->tally.hits, 1);
        game_free(&game);
    }
}

TEST(an_enemy_on_a_path_and_its_shot_face_the_way_that_they_go_on_the_screen) {
    Game game =
        game_of("[level]\nscroll = 200\n[path down]\npoints = 0 0, -100 100\n"
                "[weapon w]\nshot = orb\nspeed = 50\nreload = 60\n" STILL "path = down\nweapon = w\n" PARKED);
    wait_for(&game, IDLE, EVENT_ENEMY_FIRED, STEP);
    assert_near(trig_angle(actor_bearing(game.world, game_actor(&game, "e"))), 135, 1e-3);
    assert_near(game.world->bullets[SIDE_RIGHT].items[0].velocity.x - game.world->carry.x, -50, 1e-6);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_announced_shot_gives_its_whole_warning_and_hits_only_a_ship_that_stays),
        cmocka_unit_test(an_announced_shot_hits_an_idle_ship_while_the_view_scrolls),
        cmocka_unit_test(a_launched_enemy_sets_off_along_the_line_of_fire),
        cmocka_unit_test(enemies_that_launch_themselves_fill_the_pool_and_no_more),
        cmocka_unit_test(a_last_shot_is_fired_on_dying_but_a_bomb_clears_it),
        cmocka_unit_test(armour_that_never_opens_neither_shields_its_owner_nor_holds_up_an_arena),
        cmocka_unit_test(timed_phases_go_round_on_time_at_any_length_of_step_and_keep_their_course),
        cmocka_unit_test(a_part_orbits_its_owner),
        cmocka_unit_test(a_tracker_follows_the_ships_height_and_a_diver_goes_where_the_ship_was),
        cmocka_unit_test(a_crawler_takes_steps_and_turns_at_walls_and_drops_on_floor_and_ceiling),
        cmocka_unit_test(every_announced_volley_has_its_own_warning_at_any_length_of_step),
        cmocka_unit_test(phases_shorter_than_a_step_keep_time),
        cmocka_unit_test(phases_that_go_round_do_not_pile_up_parts),
        cmocka_unit_test(a_waves_diver_goes_for_where_the_ship_is_when_its_turn_comes_even_in_a_mirror),
        cmocka_unit_test(an_enemy_on_a_path_and_its_shot_face_the_way_that_they_go_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
