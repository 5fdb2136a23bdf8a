/* The campaign from the title to its ending, and what each way of playing leaves in the profile. */
#include "screens/rig.h"

#include "game/player.h"

#include <signal.h>
#include <sys/resource.h>

static const ScoreTable *table_of(const Rig *rig, Difficulty difficulty) {
    return scores_table(&rig->shell->profile.scores[TEAM_SOLO], difficulty);
}

static void win_and_go_on(Rig *rig, int64_t score) {
    end_level(rig, OUTCOME_WON, score);
    tap(rig, SDL_SCANCODE_RETURN);
}

TEST(one_key_leads_from_the_title_through_every_level_and_the_ending_into_the_table) {
    Rig *rig = *state;
    tap(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(level_of(rig)->name, "One");
    while (rig->play->phase != PLAY_RESULTS)
        pass(rig, 1);
    int64_t score = world_of(rig)->tally.score;
    assert_true(score >= 500);
    tap(rig, SDL_SCANCODE_RETURN); /* this one only ends the count */
    assert_int_equal(rig->play->phase, PLAY_RESULTS);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(level_of(rig)->name, "The Gate");
    assert_int_equal(world_of(rig)->tally.score, score);
    win_and_go_on(rig, 5000);
    win_and_go_on(rig, 9000);

    assert_int_equal(rig->play->phase, PLAY_ENDING);
    pass(rig, 6);
    assert_int_equal(rig->play->finale.line, 1);
    pass(rig, 6);
    tap(rig, SDL_SCANCODE_RETURN);
    tap(rig, SDL_SCANCODE_H); /* a letter of the name, and not the X-ray */
    type(rig, "Hél\"ène; 1st!");
    tap(rig, SDL_SCANCODE_BACKSPACE);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(rig->director.title.page, PAGE_SCORES);
    assert_false(rig->shell->display.shows_xray);

    rig_restart(rig);
    const ScoreTable *table = table_of(rig, DIFFICULTY_NORMAL);
    assert_true(table->count == 1 && table->rows[0].points == 9000 && table->rows[0].is_finished);
    assert_string_equal(table->rows[0].name, "Hélène; 1");
    assert_int_equal(
        scores_best(&rig->shell->profile.scores[TEAM_SOLO], "three.level", DIFFICULTY_NORMAL).points, 4000);
    assert_null(find_item(rig, "Continue"));
}

TEST(continue_brings_back_the_level_difficulty_score_and_loadout) {
    Rig *rig = *state;
    pick(rig, "Difficulty");
    pick(rig, "Play");
    int weapon = level_find(level_of(rig), ROLE_BIT(ROLE_WEAPON), "spread");
    assert_int_not_equal(weapon, NONE);
    world_of(rig)->players[0].loadout =
        (Loadout){.lives = 7, .hull = 1, .bombs = 4, .weapon = weapon, .power = 1};
    win_and_go_on(rig, 1000);
    end_level(rig, OUTCOME_WON, 2500);

    rig_restart(rig);
    pick(rig, "Difficulty");
    pick(rig, "Continue");
    const World *world = world_of(rig);
    const Loadout *loadout = &world->players[0].loadout;
    assert_string_equal(level_of(rig)->name, "Three");
    assert_true(world->options.difficulty == DIFFICULTY_HARD && world->tally.score == 2500);
    assert_true(loadout->lives == 7 && loadout->bombs == 4 && loadout->power == 1);
    assert_string_equal(level_of(rig)->kinds[loadout->weapon].name, "spread");
}

TEST(a_lost_match_is_retried_for_free_and_a_lost_stage_costs_the_score) {
    Rig *rig = *state;
    pick(rig, "Play");
    int lives = world_of(rig)->players[0].loadout.lives;
    world_of(rig)->players[0].loadout.lives = 1;
    win_and_go_on(rig, 1000);
    end_level(rig, OUTCOME_LOST, 3000);
    /* A key that is still held from the rally does not spin the menu. */
    send_event(rig,
               (SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = true, .keysym.scancode = SDL_SCANCODE_UP}});
    assert_string_equal(menu_selected(menu_in_front(rig))->label, "Rematch");
    pick(rig, "Rematch");
    assert_true(world_of(rig)->tally.score == 1000 && world_of(rig)->players[0].loadout.lives == 1);
    assert_int_equal(rig->play->scorekeeper.best.points, 0);
    win_and_go_on(rig, 6000);

    pass(rig, 5);
    end_level(rig, OUTCOME_LOST, 7000);
    pick(rig, "Continue");
    assert_true(world_of(rig)->tally.score == 0 && world_of(rig)->players[0].loadout.lives == lives);
    assert_near(world_of(rig)->players[0].position.x, level_of(rig)->checkpoints[0].x, 1);
    tap(rig, SDL_SCANCODE_ESCAPE);
    pick(rig, "Restart stage");
    assert_int_equal(world_of(rig)->tally.score, 0);

    /* The window is closed with the best of the continues still unnamed. */
    end_level(rig, OUTCOME_LOST, 200);
    rig_restart(rig);
    const ScoreTable *table = table_of(rig, DIFFICULTY_NORMAL);
    assert_true(table->count == 1 && table->rows[0].points == 7000 && table->rows[0].stage == 3);
    pick(rig, "Continue");
    assert_true(world_of(rig)->tally.score == 0 && strcmp(level_of(rig)->name, "Three") == 0);
}

static void hold_backspace(Rig *rig) {
    set_key(rig, SDL_SCANCODE_BACKSPACE, true);
    pass(rig, 0.1);
    set_key(rig, SDL_SCANCODE_BACKSPACE, false);
}

static void try_other_motions(Rig *rig) {
    tap(rig, SDL_SCANCODE_TAB);
    for (int i = 0; i < 3; i++)
        tap(rig, SDL_SCANCODE_M);
    tap(rig, SDL_SCANCODE_TAB);
}

static void try_slow_motion(Rig *rig) {
    tap(rig, SDL_SCANCODE_H);
    tap(rig, SDL_SCANCODE_COMMA);
    tap(rig, SDL_SCANCODE_H);
}

TEST(rewinding_slow_motion_and_other_motions_set_no_score_even_after_quitting) {
    Rig *rig = *state;
    void (*const helps[])(Rig *) = {hold_backspace, try_other_motions, try_slow_motion};
    for (int i = 0; i < COUNT_OF(helps); i++) {
        pick(rig, i == 0 ? "Play" : "New game");
        pass(rig, 0.5);
        helps[i](rig);
        end_level(rig, OUTCOME_WON, 1000);
        if (i == 0) rig_restart(rig);
        pick(rig, i == 0 ? "Continue" : "Next stage");
        win_and_go_on(rig, 2000);
        end_level(rig, OUTCOME_LOST, 3000);
        pick(rig, "Title screen");
        assert_int_equal(rig->director.title.page, PAGE_HOME);
    }
    rig_restart(rig);
    assert_string_equal(saved(rig, "scores-2.ini"), "");
}

TEST(the_autopilot_a_script_the_editor_and_a_mod_leave_progress_and_scores_untouched) {
    Rig *rig = *state;
    const PlayOptions usual = rig->director.options;
    PlayOptions ways[] = {usual, usual, usual, usual};
    ways[0].piloting.is_on = true;
    ways[1].script = (Script){&(InputEvent){.control = CONTROL_FIRE}, .event_count = 1};
    ways[2].run.world.editing = true;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        rig->director.options = ways[i];
        if (i < 3)
            pick(rig, "Play");
        else
            drop(rig, scratch_path(&rig->scratch, "game/levels"));
        win_and_go_on(rig, 1000);
        win_and_go_on(rig, 2000);
        end_level(rig, OUTCOME_LOST, 3000);
        pick(rig, "Title screen");
    }
    rig_restart(rig);
    assert_string_equal(saved(rig, "scores-2.ini"), "");
    assert_string_equal(saved(rig, "progress.ini"), "");
}

TEST(practice_opens_any_stage_with_fitting_power_and_keeps_only_its_best) {
    Rig *rig = *state;
    open_page(rig, "Stages");
    tap(rig, SDL_SCANCODE_LEFT);
    pass(rig, 0.5);
    assert_string_equal(rig->director.title.demo.stage.run.level->name, "Three");
    tap(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(level_of(rig)->name, "Three");
    assert_between(world_of(rig)->players[0].loadout.power, 1,
                   ship_top_power(level_of(rig), world_of(rig)->players[0].loadout.weapon));
    end_level(rig, OUTCOME_WON, 800);
    pick(rig, "Play again");
    end_level(rig, OUTCOME_WON, 600);
    pick(rig, "Title screen");
    assert_int_equal(rig->director.title.page, PAGE_STAGES);
    assert_int_equal(
        scores_best(&rig->shell->profile.scores[TEAM_SOLO], "three.level", DIFFICULTY_NORMAL).points, 800);
    assert_int_equal(table_of(rig, DIFFICULTY_NORMAL)->count, 0);
    assert_string_equal(saved(rig, "progress.ini"), "");
}

TEST(a_slower_game_with_autofire_keeps_the_step_verifies_and_marks_its_score) {
    Rig *rig = *state;
    pick(rig, "Options");
    pick(rig, "Speed"); /* round from 100 to 50 */
    pick(rig, "Autofire");
    pick(rig, "← Back");
    pick(rig, "Play");
    pass(rig, 3.98);
    assert_int_equal(director_run(&rig->director)->steps, 240);
    assert_true(world_of(rig)->tally.shots > 3);
    play_save_replay(rig->play, rig->shell);
    assert_int_equal(scratch_run(&rig->scratch, "$GAME replay deltawing/last.replay --verify").status, 0);
    end_level(rig, OUTCOME_LOST, 300);
    pick(rig, "Title screen");
    pick(rig, "Z");
    pick(rig, "Done");
    assert_int_equal(table_of(rig, DIFFICULTY_NORMAL)->rows[0].speed, 50);
    assert_string_equal(table_of(rig, DIFFICULTY_NORMAL)->rows[0].name, "Z");
}

TEST(the_demo_tours_the_campaign_from_its_beacons) {
    Rig *rig = *state;
    const Demo *demo = &rig->director.title.demo;
    for (int index = 1; index <= 2; index++) {
        for (int seconds = 0; seconds < 30 && demo->index != index; seconds++)
            pass(rig, 1);
        assert_int_equal(demo->index, index);
    }
    assert_int_equal(demo->stage.run.recording.start.checkpoints_passed, 1);
}

TEST(the_player_is_told_of_a_damaged_file_and_of_a_save_that_fails) {
    Rig *rig = *state;
    scratch_write(&rig->scratch, "deltawing/settings.ini", "[settings]\nformat = 1\nmusic = loud\n");
    scratch_write(&rig->scratch, "deltawing/progress.ini", "[progress]\nformat = 2\n");
    rig_restart(rig);
    pass(rig, 0.02);
    assert_contains(rig->shell->notice.text, "settings.ini was damaged, and is kept as settings.ini.damaged");
    pick(rig, "Play");
    end_level(rig, OUTCOME_WON, 100);
    assert_contains(rig->shell->notice.text, "cannot save the progress: it is from a newer version");
}

TEST(the_keys_that_led_to_the_name_page_neither_type_on_it_nor_pass_it_by) {
    Rig *rig = *state;
    const Title *title = &rig->director.title;
    profile_add_score(&rig->shell->profile, TEAM_SOLO, &(Score){.name = "Ada", .points = 50, .speed = 100});
    pick(rig, "Play");
    end_level(rig, OUTCOME_LOST, 300);
    tap(rig, SDL_SCANCODE_ESCAPE);
    set_key(rig, SDL_SCANCODE_Z, true);
    type(rig, "z");
    set_key(rig, SDL_SCANCODE_Z, false);
    tap(rig, SDL_SCANCODE_SPACE);
    type(rig, " ");
    tap(rig, SDL_SCANCODE_RETURN);
    tap(rig, SDL_SCANCODE_ESCAPE);
    tap(rig, SDL_SCANCODE_F11);
    assert_true(title->page == PAGE_NAME && shell_setting(rig->shell, SETTING_FULLSCREEN));
    pass(rig, 1);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(table_of(rig, DIFFICULTY_NORMAL)->rows[0].name, "Ada");
    assert_int_equal(table_of(rig, DIFFICULTY_NORMAL)->rows[0].points, 300);
}

/* A limit on a file's size stands in for the full disk. */
TEST(on_a_full_disk_the_player_is_told_and_the_old_settings_stay) {
    Rig *rig = *state;
    pick(rig, "Difficulty");
    const char *before = saved(rig, "settings.ini");
    assert_contains(before, "difficulty = hard");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max});
    set_key(rig, SDL_SCANCODE_RETURN, true);
    setrlimit(RLIMIT_FSIZE, &usual);
    pass(rig, 0.02);
    assert_contains(rig->shell->notice.text, "cannot save the settings");
    assert_string_equal(saved(rig, "settings.ini"), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(one_key_leads_from_the_title_through_every_level_and_the_ending_into_the_table),
        RIG_TEST(continue_brings_back_the_level_difficulty_score_and_loadout),
        RIG_TEST(a_lost_match_is_retried_for_free_and_a_lost_stage_costs_the_score),
        RIG_TEST(rewinding_slow_motion_and_other_motions_set_no_score_even_after_quitting),
        RIG_TEST(the_autopilot_a_script_the_editor_and_a_mod_leave_progress_and_scores_untouched),
        RIG_TEST(practice_opens_any_stage_with_fitting_power_and_keeps_only_its_best),
        RIG_TEST(a_slower_game_with_autofire_keeps_the_step_verifies_and_marks_its_score),
        RIG_TEST(the_demo_tours_the_campaign_from_its_beacons),
        RIG_TEST(the_player_is_told_of_a_damaged_file_and_of_a_save_that_fails),
        RIG_TEST(the_keys_that_led_to_the_name_page_neither_type_on_it_nor_pass_it_by),
        RIG_TEST(on_a_full_disk_the_player_is_told_and_the_old_settings_stay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
