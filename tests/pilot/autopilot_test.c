#include "pilot/autopilot.h"
#include "support/game.h"

enum { NO_PILOT = -1, LONGEST_SECONDS = 600 };

#define LATE_SECONDS 0.25

static void play_to_end(Game *game, double reaction_seconds) {
    Arena arena = {0};
    Autopilot *pilot = autopilot_create(&arena, game->level);
    autopilot_handicap(pilot, &arena, reaction_seconds);
    while (game->world->outcome == OUTCOME_RUNNING && game->world->tally.time < LONGEST_SECONDS)
        game_step(game, reaction_seconds == NO_PILOT ? IDLE : autopilot_play(pilot, game->world).players[0],
                  STEP);
    arena_free(&arena);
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

TEST(the_autopilot_wins_every_level_from_a_bare_start_and_an_idle_player_loses_it) {
    Arena arena = {0};
    Mod mod = open_campaign(&arena);
    for (int i = 0; i < mod.level_count; i++) {
        Game game = game_in(content_load(&mod, i), (WorldOptions){.seed = 1});
        play_to_end(&game, 0);
        expect_outcome(&game, OUTCOME_WON);
        game_restart(&game, 1);
        play_to_end(&game, NO_PILOT);
        expect_outcome(&game, OUTCOME_LOST);
        game_free(&game);
    }
    arena_free(&arena);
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
        cmocka_unit_test(the_autopilot_wins_every_level_from_a_bare_start_and_an_idle_player_loses_it),
        cmocka_unit_test(the_first_stage_can_be_won_pixel_perfect),
        cmocka_unit_test(the_late_pilot_cannot_answer_what_is_quicker_than_its_reaction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
