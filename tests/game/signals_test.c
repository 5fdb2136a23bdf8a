#include "game/actor.h"
#include "support/game.h"

#define START AT('S', 7, 15)
#define SWITCH "[legend]\nW = switch\n[enemy switch]\nlike = wall-switch\nsends = s\n"
#define DOOR "[legend]\nD = gate\n[field gate]\neffect = door\n"

/* It keeps an arena from being won. */
#define LINGER "[cue]\ndelay = 3000\noutcome = win\n"

static bool is_solid(const Game *game, int column, int row) {
    Grid grid = world_grid(game->world, game->level);
    return grid_solid(&grid, column, row);
}

TEST(a_door_opens_when_its_switches_have_been_counted) {
    Game game = GAME_ON(SANDBOX LINGER SWITCH DOOR "[cue]\nafter = s 2\nopen = gate\n", 60, 32, START,
                        AT('W', 30, 4), AT('W', 30, 8), {'D', 12, 0, 1, 32});
    game_play(&game, STEER(1, 0), 0.5);
    assert_near(game.world->players[0].position.x, 12 * 8 - SHIP_CORE_HALF, 0.01);
    game_destroy(&game, game_actor(&game, "switch"));
    assert_true(is_solid(&game, 12, 15));
    game_destroy(&game, game_actor(&game, "switch"));
    assert_false(is_solid(&game, 12, 15));
    game_play(&game, STEER(1, 0), 0.5);
    assert_true(game.world->players[0].position.x > 150);
    assert_int_equal(game.event_counts[EVENT_DOOR_MOVED], 1);
    game_free(&game);
}

TEST(a_door_that_closes_on_a_ship_hurts_it_and_puts_it_out) {
    for (Scenery scenery = SCENERY_CELLS; scenery <= SCENERY_PIXELS; scenery++) {
        Game game = game_in(CONTENT_ON(SANDBOX DOOR "shut = no\n[cue]\ndelay = 1\nclose = gate\n", 60, 32,
                                       START, {'D', 12, 0, 3, 32}),
                            (WorldOptions){.scenery = scenery});
        game_play(&game, STEER(1, 0), 0.35);
        assert_int_equal(game.world->tally.hits, 0);
        game_play(&game, IDLE, 1);
        assert_int_equal(game.world->tally.hits, 1);
        game_play(&game, STEER(-1, 0), 0.5);
        assert_true(game.world->players[0].position.x > 15 * 8);
        game_free(&game);
    }
}

TEST(a_pickup_a_ball_a_bumper_an_arrival_and_the_last_brick_all_send) {
    Game game = GAME_ON(
        SANDBOX LINGER
        "[legend]\nK = key\nO = bell\nG = gong\n[pickup key]\nlike = star\nsends = s\n"
        "[bumper bell]\nlike = bumper\nsends = rung\n"
        "[enemy gong]\nlike = wall-switch\narmoured = yes\nball_sends = struck\narrival_sends = here\n"
        "[cue]\nafter = s\n[cue]\nafter = rung\n[cue]\nafter = struck\n[cue]\nafter = here\n",
        60, 32, START, AT('K', 8, 15), AT('O', 40, 4), AT('G', 40, 28), AT('%', 30, 15));
    game_add_ball(&game, "rally-ball", vec2(260, 36), 0, 200);
    game_add_ball(&game, "rally-ball", vec2(260, 228), 0, 200);
    game_play(&game, IDLE, 0.6);
    assert_int_equal(game_sendings(&game, "last-brick"), 0);
    game_play(&game, FIRE, 1);
    static const char *const signals[] = {"s", "rung", "struck", "here", "last-brick"};
    for (int i = 0; i < COUNT_OF(signals); i++)
        assert_int_equal(game_sendings(&game, signals[i]), 1);
    game_free(&game);
}

TEST(an_arena_goes_on_through_a_chain_of_waves_and_a_pause_and_is_then_won) {
    Game game = GAME_ON(
        SANDBOX
        "[wave]\nafter = go\nactor = saucer\ncount = 1\n[cue]\nafter = cleared\ndelay = 1\nsends = go\n"
        "[wave]\ncolumn = 0\ncount = 2\nrow = 3\nsends = cleared\n",
        60, 32, START);
    game_play(&game, IDLE, 1);
    game_destroy(&game, game_actor(&game, "alien"));
    assert_int_equal(game_sendings(&game, "cleared"), 0);
    game_destroy(&game, game_actor(&game, "alien"));
    game_play(&game, IDLE, 0.9);
    assert_true(game.world->outcome == OUTCOME_RUNNING && game.world->actors.count == 0);
    game_play(&game, IDLE, 1);
    game_destroy(&game, game_actor(&game, "saucer"));
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    game_free(&game);
}

TEST(a_timer_that_brings_no_enemy_does_not_keep_an_arena_from_being_won) {
    Game game = GAME_ON(SANDBOX "[cue]\ndelay = 50\nsends = s\n[wave]\nafter = s\nactor = repair\n", 60, 32,
                        START, AT('T', 50, 3));
    game_destroy(&game, game_actor(&game, "turret"));
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    game_free(&game);
}

TEST(a_wave_that_has_flown_off_is_cleared_too) {
    Game game =
        GAME_ON("[wave]\ncolumn = 0\nrow = 2\nspeed = 300\nsends = s\n[cue]\nafter = s\noutcome = lose\n",
                200, 32, START);
    game_play(&game, IDLE, 5);
    assert_int_equal(game.world->outcome, OUTCOME_LOST);
    game_free(&game);
}

TEST(a_timer_repeats_as_often_at_any_length_of_step) {
    static const double lengths[] = {1.0 / 1000, STEP, 0.2};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        Game game = GAME_ON(SANDBOX "[cue]\ndelay = 1\nevery = 0.15\nuntil = 2\nsends = tick\n"
                                    "[cue]\nevery = tick 4\nsends = bar\n[cue]\nafter = bar\n",
                            60, 32, START);
        while (game.world->tally.time < 5)
            game_step(&game, IDLE, lengths[i]);
        assert_int_equal(game_sendings(&game, "tick"), 14);
        assert_int_equal(game_sendings(&game, "bar"), 3);
        game_free(&game);
    }
}

TEST(a_time_limit_loses_the_level_unless_a_signal_calls_it_off) {
    for (int is_defused = 0; is_defused <= 1; is_defused++) {
        Game game =
            GAME_ON(SWITCH "[cue]\ndelay = 2\nuntil = s\noutcome = lose\n", 200, 32, START, AT('W', 50, 4));
        if (is_defused) game_destroy(&game, game_actor(&game, "switch"));
        game_play(&game, IDLE, 3);
        assert_int_equal(game.world->outcome, is_defused ? OUTCOME_RUNNING : OUTCOME_LOST);
        game_free(&game);
    }
}

TEST(an_actor_appears_after_one_signal_and_is_gone_at_another) {
    Game game = GAME_ON(SANDBOX LINGER SWITCH
                        "[legend]\nM = lurker\n[enemy lurker]\nlike = mine\nafter = s\nuntil = s 2\n",
                        60, 32, START, AT('W', 30, 4), AT('W', 30, 8), AT('M', 40, 20));
    for (int sent = 0; sent <= 2; sent++) {
        if (sent > 0) game_destroy(&game, game_actor(&game, "switch"));
        game_play(&game, IDLE, 0.1);
        assert_int_equal(game_count(&game, "lurker"), sent == 1);
    }
    game_free(&game);
}

TEST(a_first_phase_hears_an_earlier_signal_and_later_phases_need_new_ones) {
    Game game = GAME_ON(SWITCH "[legend]\nL = off\n[enemy off]\nlike = mine\nthen = on\nthen_after = "
                               "s\n[enemy on]\nlike = off\nthen = off\n",
                        200, 32, START, AT('W', 50, 4), AT('W', 50, 8), AT('L', 64, 2));
    game_destroy(&game, game_actor(&game, "switch"));
    assert_int_equal(game_count(&game, "on") + game_count(&game, "off"), 0);
    game_play(&game, IDLE, 3);
    assert_int_equal(game_count(&game, "on"), 1);
    game_destroy(&game, game_actor(&game, "switch"));
    game_play(&game, IDLE, 1);
    assert_int_equal(game_count(&game, "off"), 1);
    game_free(&game);
}

TEST(lines_take_their_turns_whatever_set_them_off_and_send_when_they_have_been_read) {
    Game game =
        GAME_ON(SANDBOX "[cue one]\ncolumn = 0\nhint = 1\nseconds = 1\n[cue three]\ndelay = 0.5\nhint = "
                        "3\nseconds = 1\nsends = said\n"
                        "[cue two]\ncolumn = 0\nhint = 2\nseconds = 1\n[cue]\nafter = said\noutcome = win\n",
                60, 32, AT('S', 7, 28));
    static const char *const order[] = {"1", "2", "3"};
    for (int i = 0; i < COUNT_OF(order); i++) {
        game_play(&game, IDLE, 0.9);
        assert_string_equal(game.level->kinds[game.world->hint].cue.hint, order[i]);
        assert_int_equal(game.world->outcome, OUTCOME_RUNNING);
    }
    game_play(&game, IDLE, 0.5);
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    game_free(&game);
}

TEST(a_start_beyond_a_switch_has_its_door_open_and_one_before_it_has_not) {
    Game game = GAME_ON(
        SWITCH DOOR
        "[cue]\nafter = s\nsends = relay\nhint = Open!\n[cue]\nafter = relay\nopen = gate\nbackdrop = belt\n",
        200, 32, START, AT('C', 20, 15), AT('W', 50, 4), AT('C', 70, 15), {'D', 90, 0, 1, 32});
    for (int checkpoint = 2; checkpoint >= 1; checkpoint--) {
        world_start(game.world, game.level, game.world->options, start_at_checkpoint(game.level, checkpoint));
        assert_int_equal(is_solid(&game, 90, 15), checkpoint == 1);
        assert_int_equal(game.world->backdrop_cue == NONE, checkpoint == 1);
        game_play(&game, IDLE, 0.1);
        assert_int_equal(game.world->hint, NONE);
    }
    game_free(&game);
}

TEST(it_is_open_too_whatever_behind_the_start_would_have_sent_the_signal) {
#define KEY "[pickup key]\nlike = star\nsends = s\n"
#define SENDER "[legend]\nW = sender\n"
    static const char *const senders[] = {
        SENDER KEY "[wave sender]\nreward = key\n[cue]\nafter = s\n",
        SENDER KEY
        "[enemy sender]\nlike = mine\nbecomes = b\n[enemy b]\nlike = mine\ndrops = key\n[cue]\nafter = s\n",
        SENDER "[enemy sender]\nlike = mine\nthen = b\n[enemy b]\nlike = sender\nthen = sender\nsends = "
               "s\n[cue]\nafter = s\n",
        SENDER "[bumper sender]\nlike = bumper\nsends = s\n[cue]\nafter = s 3\n"};
    for (int i = 0; i < COUNT_OF(senders); i++) {
        char text[512];
        snprintf(text, sizeof text, DOOR "%sopen = gate\n", senders[i]);
        Game game = GAME_ON(text, 200, 32, START, AT('W', 50, 4), AT('C', 70, 15), {'D', 90, 0, 1, 32});
        world_start(game.world, game.level, game.world->options, start_at_checkpoint(game.level, 1));
        assert_false(is_solid(&game, 90, 15));
        game_free(&game);
    }
}

TEST(an_enemy_that_lies_behind_counts_once_however_many_phases_it_has) {
    Game game = GAME_ON(SWITCH "becomes = b\n[enemy b]\nlike = switch\n[cue]\nafter = s\n", 200, 32, START,
                        AT('W', 50, 4), AT('C', 70, 15));
    world_start(game.world, game.level, game.world->options, start_at_checkpoint(game.level, 1));
    assert_int_equal(game_sendings(&game, "s"), 1);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_opens_when_its_switches_have_been_counted),
        cmocka_unit_test(a_door_that_closes_on_a_ship_hurts_it_and_puts_it_out),
        cmocka_unit_test(a_pickup_a_ball_a_bumper_an_arrival_and_the_last_brick_all_send),
        cmocka_unit_test(an_arena_goes_on_through_a_chain_of_waves_and_a_pause_and_is_then_won),
        cmocka_unit_test(a_timer_that_brings_no_enemy_does_not_keep_an_arena_from_being_won),
        cmocka_unit_test(a_wave_that_has_flown_off_is_cleared_too),
        cmocka_unit_test(a_timer_repeats_as_often_at_any_length_of_step),
        cmocka_unit_test(a_time_limit_loses_the_level_unless_a_signal_calls_it_off),
        cmocka_unit_test(an_actor_appears_after_one_signal_and_is_gone_at_another),
        cmocka_unit_test(a_first_phase_hears_an_earlier_signal_and_later_phases_need_new_ones),
        cmocka_unit_test(lines_take_their_turns_whatever_set_them_off_and_send_when_they_have_been_read),
        cmocka_unit_test(a_start_beyond_a_switch_has_its_door_open_and_one_before_it_has_not),
        cmocka_unit_test(it_is_open_too_whatever_behind_the_start_would_have_sent_the_signal),
        cmocka_unit_test(an_enemy_that_lies_behind_counts_once_however_many_phases_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
