/* What a score can and cannot come through. */
#include "screens/rig.h"

static void reach_third_level(Rig *rig) {
    pick(rig, "Play");
    world_of(rig)->players[0].loadout.lives = 7;
    for (int64_t level = 1; level <= 2; level++) {
        end_level(rig, OUTCOME_WON, 1000 * level);
        tap(rig, SDL_SCANCODE_RETURN);
    }
}

static void restart(Rig *rig) {
    tap(rig, SDL_SCANCODE_ESCAPE);
    pick(rig, "Restart stage");
}

TEST(a_restart_is_free_until_the_ship_is_hit_and_then_counts_as_a_continue) {
    Rig *rig = *state;
    reach_third_level(rig);
    restart(rig);
    assert_true(world_of(rig)->tally.score == 2000 && world_of(rig)->players[0].loadout.lives == 7);

    world_of(rig)->tally.hits = 3;
    world_of(rig)->players[0].loadout.lives = 6;
    restart(rig);
    assert_true(world_of(rig)->tally.score == 0 && world_of(rig)->players[0].loadout.lives == 3);
    assert_int_equal(rig->play->scorekeeper.best.points, 2000);
    rig_restart(rig);
    pick(rig, "Continue");
    assert_string_equal(level_of(rig)->name, "Three");
    assert_int_equal(world_of(rig)->tally.score, 0);
}

/* Whether the view's top right corner has text in it, which must then lie clear of all other text. */
static bool has_mark(const Rig *rig) {
    const TextBoxes *written = &rig->shell->written;
    Box corner = box_at(VIEW_WIDTH - 50, 0, 50, 15);
    int count = 0;
    for (int i = 0; i < written->count; i++)
        count += box_overlaps(written->items[i], corner);
    assert_between(count, 0, 1);
    return count == 1;
}

TEST(a_rewind_says_at_once_that_the_score_is_unranked_and_the_hud_goes_on_saying_so) {
    Rig *rig = *state;
    pick(rig, "Play");
    pass(rig, 1);
    assert_false(has_mark(rig));
    set_key(rig, SDL_SCANCODE_BACKSPACE, true);
    pass(rig, 0.02);
    assert_contains(rig->shell->notice.text, "unranked: no record is set after rewinding");
    set_key(rig, SDL_SCANCODE_BACKSPACE, false);
    pass(rig, 5);
    assert_true(has_mark(rig));
    world_of(rig)->multiplier_bonus = 1;
    tap(rig, SDL_SCANCODE_H);
    assert_true(has_mark(rig));

    drop(rig, "one"); /* where there was no rank to lose */
    set_key(rig, SDL_SCANCODE_BACKSPACE, true);
    pass(rig, 0.1);
    assert_false(has_mark(rig));
}

TEST(a_saved_game_with_too_many_lives_has_the_most_there_can_be_and_its_replay_holds) {
    Rig *rig = *state;
    scratch_write(&rig->scratch, "deltawing/progress.ini",
                  "[progress]\nformat = 1\nlevel = three.level\nscore = 50\nlives = 300\nbombs = "
                  "1000\nshield = 256\npower = 99\n");
    rig_restart(rig);
    pass(rig, 0.1);
    assert_contains(rig->shell->notice.text, "lives in a saved game is at most 99");
    pick(rig, "Continue");
    pass(rig, 1.5);
    assert_true(world_of(rig)->players[0].loadout.lives == STOCK_LIMIT && world_of(rig)->tally.score >= 50);
    expect_replay_to_hold(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_restart_is_free_until_the_ship_is_hit_and_then_counts_as_a_continue),
        RIG_TEST(a_rewind_says_at_once_that_the_score_is_unranked_and_the_hud_goes_on_saying_so),
        RIG_TEST(a_saved_game_with_too_many_lives_has_the_most_there_can_be_and_its_replay_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
