#include "base/trig.h"
#include "game/actors.h"
#include "support/game.h"

#define GAP "\n\n\n\n\n\n\n\n\n\n"
#define PARKED "[map]\n.\n.S" GAP "..............................X\n"

TEST(a_turret_aims_fires_and_hits_an_idle_ship_even_as_the_view_scrolls) {
    static const char *const levels[] = {SANDBOX "[legend]\nX = turret\n" PARKED,
                                         "[legend]\nX = turret\n" PARKED};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Game game = game_of(levels[i]);
        game_play(&game, IDLE, 4.3);
        assert_true(game.world->tally.hits >= 1);
        game_free(&game);
    }
}

TEST(nothing_fires_from_off_screen_or_at_point_blank_range) {
    Game game = game_of(SANDBOX "[map]\n.\n.S..T\n");
    game_play(&game, IDLE, 5);
    assert_int_equal(game.event_counts[EVENT_ENEMY_FIRED], 0);
    game.world->players[0].position.y = 200;
    game_actor(&game, "turret")->anchor.x = VIEW_WIDTH + 2;
    game_play(&game, IDLE, 5);
    assert_int_equal(game.event_counts[EVENT_ENEMY_FIRED], 0);
    game_actor(&game, "turret")->anchor.x = 300;
    game_play(&game, IDLE, 1.7);
    assert_int_equal(game.event_counts[EVENT_ENEMY_FIRED], 1);
    game_free(&game);
}

/* The enemy is to the right of the ship and below it, so aiming at the ship is aiming at AIM degrees. */
#define AIM (-180 + 19.025606)

static void expect_pattern(const char *lines, int volleys, int count, const double *degrees) {
    char text[512];
    snprintf(text, sizeof text,
             SANDBOX "[weapon w]\nshot = orb\nspeed = 10\n%s\n[enemy e]\nlike = turret\nweapon = "
                     "w\n[legend]\nX = e\n" PARKED,
             lines);
    Game game = game_of(text);
    while (game.event_counts[EVENT_ENEMY_FIRED] < volleys)
        game_step(&game, IDLE, STEP);
    assert_int_equal(game.world->bullets[SIDE_RIGHT].count, count);
    for (int i = 0; i < count; i++)
        assert_near(vec2_length(vec2_sub(game.world->bullets[SIDE_RIGHT].items[i].velocity,
                                         vec2_scale(trig_direction(degrees[i]), 10))),
                    0, 1e-5);
    game_free(&game);
}

TEST(each_pattern_fires_as_the_reference_says) {
    expect_pattern("pattern = straight\ncount = 2", 1, 2, (double[]){180, 180});
    expect_pattern("pattern = aimed", 1, 1, (double[]){AIM});
    expect_pattern("pattern = spread\nangle = 40", 1, 3, (double[]){AIM - 20, AIM, AIM + 20});
    expect_pattern("pattern = ring\ncount = 3\nheading = 10", 1, 3, (double[]){190, 310, 70});
    expect_pattern("pattern = spiral\nspin = 25", 2, 4, (double[]){180, 0, 205, 25});
    expect_pattern("pattern = burst\nreload = 600", 3, 3, (double[]){AIM, AIM, AIM});
}

#define WAVE                                                                                                 \
    "[enemy e]\nlike = alien\nsway = 0\nspeed = 100\n[wave]\ncolumn = 70\nrow = 1\nactor = e\ncount = 3\n"

TEST(a_wave_is_set_off_by_the_scroll_and_flies_its_path_at_any_length_of_step) {
    Game game = game_of(
        WAVE "path = p\ninterval = 0.5\n[path p]\npoints = -100 0, -100 300\nsmooth = no\n[map]\n.\n.S\n");
    for (int steps = 10; steps <= 1000; steps *= 10) {
        game_restart(&game, 1);
        game_play(&game, IDLE, 2.8 - STEP);
        assert_int_equal(game.world->actors.count, 0);
        game_step(&game, IDLE, STEP);
        for (int i = 0; i < steps; i++)
            game_step(&game, IDLE, 2.0 / steps);
        for (int member = 0; member < 3; member++) {
            Vec2 on_screen = vec2_sub(game.world->actors.items[member].position, game.world->view);
            assert_near(on_screen.x, VIEW_WIDTH + 8 - 100, 1e-6);
            assert_near(on_screen.y, 12 + 100 - 50 * member, 1e-6);
        }
    }
    game_free(&game);
}

TEST(a_wave_leaves_its_reward_only_when_none_got_away) {
    Game game = game_of(WAVE "reward = repair\n[map]\n.\n.S\n");
    game_play(&game, FIRE, 5);
    assert_non_null(game_actor(&game, "repair"));
    game_restart(&game, 1);
    game_play(&game, IDLE, 3);
    game.world->actors.items[0].anchor.y = 100;
    game.world->actors.items[0].speed = 2000;
    game_play(&game, IDLE, 0.5);
    game_play(&game, FIRE, 3);
    assert_int_equal(game.event_counts[EVENT_ENEMY_DESTROYED], 2);
    assert_null(game_actor(&game, "repair"));
    game_free(&game);
}

TEST(an_arena_is_won_only_by_destroying_its_enemies_and_a_sandbox_never_ends) {
    Game arena = game_of(SANDBOX "[legend]\nX = alien\n" PARKED);
    game_play(&arena, IDLE, 60);
    assert_int_equal(arena.world->outcome, OUTCOME_RUNNING);
    arena.world->players[0].position.y = 11 * 8 + 4;
    game_play(&arena, FIRE, 10);
    assert_int_equal(arena.world->outcome, OUTCOME_WON);
    Game sandbox = game_of(SANDBOX "[map]\n.\n.S..P\n");
    game_play(&sandbox, STEER(1, 0), 60);
    assert_int_equal(sandbox.world->outcome, OUTCOME_RUNNING);
    game_free(&arena);
    game_free(&sandbox);
}

#define BOSS                                                                                                 \
    "[enemy boss]\nlike = alien\nmove = still\nsway = 0\nboss = yes\nhealth = 10\nshielded = yes\nparts = "  \
    "arm 0 40\n"                                                                                             \
    "becomes = angry\n[enemy angry]\nlike = boss\nshielded = no\nbecomes = none\nparts = arm 0 80\ndrops = " \
    "repair\n"                                                                                               \
    "[enemy arm]\nlike = alien\n[legend]\nB = "                                                              \
    "boss\n[map]\n.\n.S.............................................................B\n"

TEST(a_boss_holds_the_scroll_is_shielded_by_its_parts_and_changes_phase) {
    Game game = game_of(BOSS);
    game_play(&game, FIRE, 10);
    double held_at = game.world->view.x;
    assert_between(held_at, 40, 60);
    assert_int_equal(game_actor(&game, "boss")->health, 10);

    game.world->players[0].position.y += 40;
    game_play(&game, FIRE, 0.1);
    game_play(&game, IDLE, 2);
    assert_null(game_actor(&game, "arm"));
    game.world->players[0].position.y -= 40;
    game_play(&game, FIRE, 0.6);
    game_play(&game, IDLE, 2);
    assert_int_equal(game_actor(&game, "angry")->health, 5);
    assert_near(game_actor(&game, "arm")->position.y, 12 + 80, 0);
    assert_near(game.world->view.x, held_at, 0);

    game_play(&game, FIRE, 2);
    assert_true(game.world->actors.count == 1 && game_actor(&game, "repair"));
    assert_true(game.world->view.x > held_at);
    game_free(&game);
}

TEST(a_chaser_finds_the_ship_and_a_bouncer_stays_in_its_room) {
    Game chase =
        game_of(SANDBOX "[enemy e]\nlike = alien\nmove = chase\nturn_rate = 180\n[legend]\nX = e\n" PARKED);
    game_play(&chase, IDLE, 5);
    assert_int_equal(chase.world->tally.hits, 1);
    Game bounce = game_of(
        SANDBOX
        "[enemy e]\nlike = alien\nmove = bounce\nheading = 37\nspeed = 900\nsway = 0\n[legend]\nX = e\n"
        "[map]\n....#######\n.S..#.....#\n....#..X..#\n....#.....#\n....#.....#\n....#######\n");
    for (int i = 0; i < 2000; i++) {
        game_step(&bounce, IDLE, i % 50 ? STEP : 0.25);
        assert_true(box_contains((Box){{48, 16}, {72, 32}}, game_actor(&bounce, "e")->position));
    }
    game_free(&chase);
    game_free(&bounce);
}

TEST(a_bomb_clears_shots_and_enemies_once_for_each_press) {
    Game game = game_of("[legend]\nX = turret\n" PARKED);
    game_play(&game, IDLE, 1.7);
    assert_int_equal(game.world->bullets[SIDE_RIGHT].count, 1);
    game_play(&game, (PlayerInput){.buttons = BUTTON_BOMB}, 1);
    assert_true(game.world->bullets[SIDE_RIGHT].count == 0 && game.world->actors.count == 0);
    assert_int_equal(game.world->players[0].loadout.bombs, 1);
    game_free(&game);
}

TEST(enemies_that_spawn_without_end_fill_the_pool_and_no_more) {
    Game game = game_of(
        SANDBOX "[ship deltawing]\nlike = deltawing\nbombs = 99\n[enemy e]\nlike = alien\nmove = still\n"
                "drops = e, e, e, e\n[legend]\nX = e\n" PARKED);
    for (int i = 0; i < 20; i++)
        game_step(&game, (PlayerInput){.buttons = i % 2 ? BUTTON_BOMB : 0}, STEP);
    assert_between(game.world->actors.count, 1, game.level->actor_capacity);
    assert_true(game.event_counts[EVENT_ENEMY_DESTROYED] > 1000);
    game_free(&game);
}

TEST(a_reload_does_not_win_a_fight_with_a_boss_that_came_as_a_wave) {
    Game game = game_of("[wave]\ncolumn = 70\nactor = warden\ncount = 1\n[map]\n.\n.S\n");
    game_play(&game, IDLE, 6);
    assert_true(game_actor(&game, "warden")->has_entered);
    world_start(game.world, game.level, game.world->options,
                start_resuming(game.level, game.world, game.level));
    assert_non_null(game_actor(&game, "warden"));
    game_free(&game);
}

TEST(a_boss_comes_into_view_and_holds_the_scroll_however_it_moves) {
    static const char *const movements[] = {"speed = 0", "heading = 90", "heading = 0",
                                            "move = hover\nhover_x = 480",
                                            "path = p\n[path p]\npoints = 30 60\nloop = yes"};
    for (int i = 0; i < COUNT_OF(movements); i++) {
        char text[512];
        snprintf(text, sizeof text,
                 "[wave]\ncolumn = 70\nactor = e\ncount = 1\n[enemy e]\nlike = alien\nboss = "
                 "yes\n%s\n[map]\n.\n.S\n",
                 movements[i]);
        Game game = game_of(text);
        game_play(&game, IDLE, 60);
        assert_true(game.world->outcome == OUTCOME_RUNNING && game.world->view.x < 130);
        assert_non_null(game_actor(&game, "e"));
        game_free(&game);
    }
}

TEST(a_boss_whose_place_has_scrolled_by_is_still_there_after_a_lost_life) {
    Game game =
        game_of("[wave]\ncolumn = 2\nactor = warden\ncount = 1\ndelay = 3\n[map]\n.\n.S............C\n");
    game_play(&game, IDLE, 5);
    assert_true(game.world->checkpoints_passed == 1 && game.world->view.x > 50);
    game.world->players[0].loadout.hull = 0;
    game_play(&game, IDLE, 0.1);
    assert_int_equal(game.event_counts[EVENT_SHIP_RETURNED], 1);
    assert_non_null(game_actor(&game, "warden"));
    game_free(&game);
}

TEST(an_arenas_waves_all_come_even_from_past_its_edge_and_of_actors_that_stand_still) {
    Game game = game_of(SANDBOX "[wave]\ncolumn = 60\nrow = 1\nactor = turret\ncount = 1\n[map]\n.\n.S\n");
    game_play(&game, IDLE, 1);
    assert_between(game_actor(&game, "turret")->position.x, 400, 470);
    game_play(&game, FIRE, 3);
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    game_free(&game);
}

TEST(starting_further_along_keeps_earlier_cues_effects_and_skips_earlier_waves) {
    Game game = game_of(WAVE "[cue]\ncolumn = 65\nscroll = 90\nhint = Go\nmusic = boss\n[map]\n.\n.S\n");
    world_start(game.world, game.level, game.world->options, start_at_column(game.level, 20));
    assert_true(game.world->view.x == 160 && game.world->scroll_speed == 90);
    assert_true(game.world->actors.count == 0 && game.world->hint == NONE);
    assert_contains(game.level->sounds[game.level->kinds[game.world->music_cue].cue.music].name, "boss");
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turret_aims_fires_and_hits_an_idle_ship_even_as_the_view_scrolls),
        cmocka_unit_test(nothing_fires_from_off_screen_or_at_point_blank_range),
        cmocka_unit_test(each_pattern_fires_as_the_reference_says),
        cmocka_unit_test(a_wave_is_set_off_by_the_scroll_and_flies_its_path_at_any_length_of_step),
        cmocka_unit_test(a_wave_leaves_its_reward_only_when_none_got_away),
        cmocka_unit_test(an_arena_is_won_only_by_destroying_its_enemies_and_a_sandbox_never_ends),
        cmocka_unit_test(a_boss_holds_the_scroll_is_shielded_by_its_parts_and_changes_phase),
        cmocka_unit_test(a_chaser_finds_the_ship_and_a_bouncer_stays_in_its_room),
        cmocka_unit_test(a_bomb_clears_shots_and_enemies_once_for_each_press),
        cmocka_unit_test(enemies_that_spawn_without_end_fill_the_pool_and_no_more),
        cmocka_unit_test(a_reload_does_not_win_a_fight_with_a_boss_that_came_as_a_wave),
        cmocka_unit_test(a_boss_comes_into_view_and_holds_the_scroll_however_it_moves),
        cmocka_unit_test(a_boss_whose_place_has_scrolled_by_is_still_there_after_a_lost_life),
        cmocka_unit_test(an_arenas_waves_all_come_even_from_past_its_edge_and_of_actors_that_stand_still),
        cmocka_unit_test(starting_further_along_keeps_earlier_cues_effects_and_skips_earlier_waves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
