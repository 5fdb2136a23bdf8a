/* The cookbook and Breakout use every mechanism, so they are also where those are tried together. */
#include "game/snapshot.h"
#include "pilot/autopilot.h"
#include "support/game.h"

enum { MOST_STEPS = 240 * 120, STEPS_BETWEEN_SNAPSHOTS = 997, STEPS_REPEATED = 150 };

static void expect_snapshot_restores(Game *game) {
    uint8_t *bytes = malloc(snapshot_size(game->world));
    snapshot_save(game->world, bytes);
    uint64_t hashes[2];
    for (int pass = 0; pass < 2; pass++) {
        for (int step = 0; step < STEPS_REPEATED; step++)
            game_step(game,
                      (PlayerInput){.y = step % 40 < 20 ? AXIS_FULL : -AXIS_FULL, .buttons = BUTTON_FIRE},
                      0.03);
        hashes[pass] = world_hash(game->world);
        snapshot_restore(game->world, game->level, bytes);
    }
    assert_int_equal(hashes[0], hashes[1]);
    free(bytes);
}

static void expect_won(const char *mod, const char *name, double reload_seconds) {
    Game game = game_in(content_of_mod(mod, name), (WorldOptions){.seed = 1});
    Autopilot *pilot = autopilot_create(&game.content->arena, game.level);
    for (int step = 1; step < MOST_STEPS && game.world->outcome == OUTCOME_RUNNING; step++) {
        if (step == lround(reload_seconds / STEP))
            world_start(game.world, game.level, game.world->options,
                        start_resuming(game.level, game.world, game.level));
        game_step_both(&game, autopilot_play(pilot, game.world), STEP);
        if (step % STEPS_BETWEEN_SNAPSHOTS == 0) expect_snapshot_restores(&game);
    }
    if (game.world->outcome != OUTCOME_WON)
        fail_msg("%s is not won, with a reload at %g s", name, reload_seconds);
    game_free(&game);
}

static int expect_all_won(const char *name, double reload_seconds) {
    Arena arena = {0};
    Mod mod;
    assert_true(mod_open(&mod, arena_format(&arena, "%s/mods/%s", PROJECT_FOLDER, name), PROJECT_FOLDER,
                         &(Diagnostics){.arena = &arena}));
    for (int i = 0; i < mod.level_count; i++)
        expect_won(name, mod.levels[i], reload_seconds);
    arena_free(&arena);
    return mod.level_count;
}

TEST(the_autopilot_wins_every_recipe_and_snapshots_restore_on_the_way) {
    assert_true(expect_all_won("cookbook", 0) >= 8);
}

TEST(it_still_does_after_a_reload_in_the_middle_of_a_stop_a_climb_or_a_talk) {
    assert_true(expect_all_won("cookbook", 6) >= 8);
}

TEST(it_clears_every_board_of_breakout) {
    assert_true(expect_all_won("breakout", 0) >= 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_wins_every_recipe_and_snapshots_restore_on_the_way),
        cmocka_unit_test(it_still_does_after_a_reload_in_the_middle_of_a_stop_a_climb_or_a_talk),
        cmocka_unit_test(it_clears_every_board_of_breakout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
