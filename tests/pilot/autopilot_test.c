#include "pilot/autopilot.h"
#include "support/game.h"

enum { NO_PILOT = -1, LONGEST_SECONDS = 600 };

#define LATE_SECONDS 0.25

/* Gives how long a boss held the scroll. */
static double play_until(Game *game, double reaction_seconds, bool may_guard, double seconds) {
    Arena arena = {0};
    Autopilot *pilot = autopilot_create(&arena, game->level);
    autopilot_handicap(pilot, &arena, reaction_seconds);
    if (!may_guard) autopilot_forbid_guard(pilot);
    double held_seconds = 0;
    while (game->world->outcome == OUTCOME_RUNNING && game->world->tally.time < seconds) {
        game_step_both(game, reaction_seconds == NO_PILOT ? (Input){0} : autopilot_play(pilot, game->world),
                       STEP);
        if (game->world->carry.x == 0) held_seconds += STEP;
    }
    arena_free(&arena);
    return held_seconds;
}

static void play_to_end(Game *game, double reaction_seconds) {
    play_until(game, reaction_seconds, true, LONGEST_SECONDS);
}

static void expect_outcome(const Game *game, Outcome outcome) {
    if (game->world->outcome != outcome)
        fail_msg("%s ended as %d at %.0f s, column %.0f", game->level->name, game->world->outcome,
                 game->world->tally.time, game->world->players[0].position.x / TILE_SIDE);
}

static Mod open_campaign(Arena *arena) {
    Diagnostics diagnostics = {.arena = arena};
    Mod mod;
    assert_true(mod_open(&mod, NULL, PROJECT_FOLDER, &diagnostics));
    assert_true(mod.level_count >= 2);
    return mod;
}

TEST(an_idle_player_loses_every_level) {
    Arena arena = {0};
    Mod mod = open_campaign(&arena);
    for (int i = 0; i < mod.level_count; i++) {
        Game game = game_in(content_load(&mod, i), (WorldOptions){.seed = 1});
        play_to_end(&game, NO_PILOT);
        expect_outcome(&game, OUTCOME_LOST);
        game_free(&game);
    }
    arena_free(&arena);
}

TEST(the_autopilot_wins_every_level_with_twenty_returns_and_each_stage_without_the_guard_for_less) {
    Arena arena = {0};
    Mod mod = open_campaign(&arena);
    for (int i = 0; i < mod.level_count; i++) {
        Game game = game_in(content_load(&mod, i), (WorldOptions){.seed = 1});
        play_to_end(&game, 0);
        expect_outcome(&game, OUTCOME_WON);
        Tally guarded = game.world->tally;
        assert_true(guarded.returns >= 20);
        game_restart(&game, 1);
        if (!level_is_match(game.level)) {
            play_until(&game, 0, false, LONGEST_SECONDS);
            expect_outcome(&game, OUTCOME_WON);
            assert_true(2 * guarded.score >= 3 * game.world->tally.score);
        }
        game_free(&game);
    }
    arena_free(&arena);
}

TEST(two_autopilots_win_every_level_together) {
    Arena arena = {0};
    Mod mod = open_campaign(&arena);
    for (int i = 0; i < mod.level_count; i++) {
        Game game = game_in(content_load(&mod, i), (WorldOptions){.seed = 1, .is_coop = true});
        play_to_end(&game, 0);
        expect_outcome(&game, OUTCOME_WON);
        assert_true(game.world->tally.returns > 0);
        game_free(&game);
    }
    arena_free(&arena);
}

TEST(first_light_offers_a_return_in_its_first_20_seconds_to_a_pilot_and_to_a_ship_that_only_guards) {
    Game game = game_in(content_shipped("first-light"), (WorldOptions){0});
    for (int seed = 1; seed <= 5; seed++) {
        for (int late = 0; late <= 1; late++) {
            game_restart(&game, seed);
            play_until(&game, late * LATE_SECONDS, true, 20);
            assert_true(game.world->tally.returns > 1);
        }
        game_restart(&game, seed);
        game_play(&game, GUARD, 8);
        assert_true(game.world->tally.returns > 0);
        assert_contains(game.level->kinds[game.world->hint].cue.hint, "guard");
    }
    game_free(&game);
}

TEST(a_rally_beats_the_warden_in_under_half_the_time_that_guns_take) {
    Game game = game_in(content_shipped("first-light"), (WorldOptions){0});
    double seconds[2] = {0};
    for (int trial = 0; trial < 6; trial++) {
        game_restart(&game, 1 + trial / 2);
        seconds[trial % 2] += play_until(&game, 0, trial % 2, LONGEST_SECONDS);
        expect_outcome(&game, OUTCOME_WON);
        assert_int_equal(game.event_counts[EVENT_GUARD_OPENED] > 0, trial % 2);
    }
    assert_true(seconds[1] > 0 && 2 * seconds[1] < seconds[0]);
    game_free(&game);
}

TEST(the_first_stage_can_be_won_pixel_perfect) {
    Game game = game_in(content_shipped("first-light"), (WorldOptions){.seed = 1, .scenery = SCENERY_PIXELS});
    play_to_end(&game, 0);
    expect_outcome(&game, OUTCOME_WON);
    game_free(&game);
}

/* The shot takes 0.15 s to arrive, which is time enough only for a pilot that sees it at once. */
TEST(the_late_pilot_cannot_answer_what_is_quicker_than_its_reaction) {
    Game game = game_of(
        SANDBOX "[weapon w]\nshot = orb\npattern = aimed\nspeed = 600\nreload = 2\n"
                "[enemy turret]\nlike = turret\nweapon = w\narmoured = yes\n"
                "[map]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.............S.............T\n");
    play_to_end(&game, LATE_SECONDS);
    expect_outcome(&game, OUTCOME_LOST);
    game_restart(&game, 1);
    play_to_end(&game, 0);
    assert_int_equal(game.world->tally.hits, 0);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_player_loses_every_level),
        cmocka_unit_test(
            the_autopilot_wins_every_level_with_twenty_returns_and_each_stage_without_the_guard_for_less),
        cmocka_unit_test(two_autopilots_win_every_level_together),
        cmocka_unit_test(
            first_light_offers_a_return_in_its_first_20_seconds_to_a_pilot_and_to_a_ship_that_only_guards),
        cmocka_unit_test(a_rally_beats_the_warden_in_under_half_the_time_that_guns_take),
        cmocka_unit_test(the_first_stage_can_be_won_pixel_perfect),
        cmocka_unit_test(the_late_pilot_cannot_answer_what_is_quicker_than_its_reaction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
