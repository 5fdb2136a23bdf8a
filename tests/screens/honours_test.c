/* Grades and medals, the first edition's records, and the choice of ship. */
#include "screens/rig.h"

#include "screens/play/results.h"

static LevelBest best_of_one(const Rig *rig) {
    return scores_best(&rig->shell->profile.scores[TEAM_SOLO], "one.level", DIFFICULTY_NORMAL);
}

static Grade win_one(Rig *rig, int destroyed, int rally, int hits, int64_t score) {
    rig_restart(rig);
    pick(rig, find_item(rig, "Play") ? "Play" : "New game");
    Tally *tally = &world_of(rig)->tally;
    tally->account = (Account){.met = 100, .destroyed = destroyed};
    tally->longest_rally = rally;
    tally->hits = hits;
    end_level(rig, OUTCOME_WON, score);
    return results_of(rig->play).grading.grade;
}

TEST(the_grade_rises_with_each_of_three_things_and_only_all_three_medals_make_an_s) {
    Rig *rig = *state;
    assert_int_equal(win_one(rig, 50, 3, 5, 100), GRADE_C);
    assert_int_equal(win_one(rig, 70, 8, 3, 100), GRADE_B);
    assert_int_equal(win_one(rig, 100, 99, 1, 100), GRADE_A);
    assert_int_equal(win_one(rig, SWEEP_GOAL - 1, 99, 0, 100), GRADE_A);
    assert_int_equal(win_one(rig, SWEEP_GOAL, grading_rally_goal(false), 0, 100), GRADE_S);
}

TEST(medals_gather_over_several_flights_whatever_those_scored) {
    Rig *rig = *state;
    win_one(rig, 90, 0, 9, 5000);
    win_one(rig, 0, 20, 9, 100);
    rig_restart(rig);
    LevelBest best = best_of_one(rig);
    assert_true(best.points == 5000 && best.grade == GRADE_C);
    assert_true(best.medals[MEDAL_SWEEP] && best.medals[MEDAL_RALLY] && !best.medals[MEDAL_UNHURT]);
}

TEST(a_lost_stage_has_no_grade) {
    Rig *rig = *state;
    pick(rig, "Play");
    end_level(rig, OUTCOME_LOST, 100);
    assert_true(results_of(rig->play).grading.grade == GRADE_NONE && best_of_one(rig).points == 0);
}

TEST(the_first_editions_scores_are_shown_apart_and_their_file_is_never_written) {
    static const char old[] = "[scores]\nformat = 1\n[score]\nname = Ada\npoints = 900000\n[best]\nlevel = "
                              "one.level\npoints = 70000\n";
    Rig *rig = *state;
    scratch_write(&rig->scratch, "deltawing/scores.ini", old);
    win_one(rig, 0, 0, 0, 100);
    assert_true(rig->play->scorekeeper.is_level_best && best_of_one(rig).points == 100);
    rig_restart(rig);
    open_page(rig, "Scores");
    assert_string_equal(menu_in_front(rig)->items[1].value, "First edition");
    tap(rig, SDL_SCANCODE_DOWN);
    tap(rig, SDL_SCANCODE_RIGHT);
    assert_string_equal(menu_in_front(rig)->items[1].value, "This edition");
    assert_string_equal(profile_latest_name(&rig->shell->profile, TEAM_SOLO), "Ada");
    assert_string_equal(saved(rig, "scores.ini"), old);
}

static const char *ship_flown(const Rig *rig) {
    return level_of(rig)->kinds[level_of(rig)->ship].name;
}

static void use_real_campaign(Rig *rig) {
    assert_int_equal(
        scratch_run(&rig->scratch, "cp -r --remove-destination '%s'/levels/* game/levels/", PROJECT_FOLDER)
            .status,
        0);
    rig_restart(rig);
}

TEST(the_chosen_ship_is_remembered_and_a_saved_game_keeps_its_own) {
    Rig *rig = *state;
    use_real_campaign(rig);
    pick(rig, "Ship");
    rig_restart(rig);
    assert_string_equal(find_item(rig, "Ship")->value, "Swift");
    pick(rig, "Play");
    assert_string_equal(ship_flown(rig), "swift");
    pass(rig, 1);
    expect_replay_to_hold(rig);
    end_level(rig, OUTCOME_WON, 100);
    rig_restart(rig);
    pick(rig, "Ship");
    pick(rig, "Continue");
    assert_string_equal(ship_flown(rig), "swift");
}

TEST(a_game_that_the_first_edition_saved_goes_on_in_the_deltawing_with_the_stages_power) {
    Rig *rig = *state;
    assert_int_equal(scratch_run(&rig->scratch,
                                 "mkdir -p deltawing; cp '%s/tests/profile/kept/progress.ini' deltawing/",
                                 PROJECT_FOLDER)
                         .status,
                     0);
    use_real_campaign(rig);
    pick(rig, "Ship");
    pick(rig, "Continue");
    const Loadout *loadout = &world_of(rig)->players[0].loadout;
    assert_string_equal(level_of(rig)->name, "The Veil");
    assert_string_equal(ship_flown(rig), "deltawing");
    assert_string_equal(level_of(rig)->kinds[loadout->weapon].name, "spread");
    assert_true(world_of(rig)->tally.score == 123450 && loadout->lives == 4 && loadout->power == 2);
}

TEST(a_mod_can_offer_ships_of_its_own) {
    Rig *rig = *state;
    assert_int_equal(scratch_run(&rig->scratch, "mkdir -p deltawing/mods").status, 0);
    scratch_write(
        &rig->scratch, "deltawing/mods/a.level",
        "[ship barge]\nlike = deltawing\ntitle = The Barge\n[level]\nships = deltawing, barge\n" OPEN_SKY);
    pick(rig, "Mods");
    pass(rig, 0.5);
    pick(rig, "Ship");
    assert_string_equal(find_item(rig, "Ship")->value, "The Barge");
    pick(rig, "a.level");
    assert_string_equal(ship_flown(rig), "barge");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_grade_rises_with_each_of_three_things_and_only_all_three_medals_make_an_s),
        RIG_TEST(medals_gather_over_several_flights_whatever_those_scored),
        RIG_TEST(a_lost_stage_has_no_grade),
        RIG_TEST(the_first_editions_scores_are_shown_apart_and_their_file_is_never_written),
        RIG_TEST(the_chosen_ship_is_remembered_and_a_saved_game_keeps_its_own),
        RIG_TEST(a_game_that_the_first_edition_saved_goes_on_in_the_deltawing_with_the_stages_power),
        RIG_TEST(a_mod_can_offer_ships_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
