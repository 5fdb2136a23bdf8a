/* Two players on one side, from the title to the table of scores. */
#include "screens/virtual_pad.h"

#include "game/player.h"
#include "screens/play/results.h"

#define ARENA "[level]\nscroll = 0\nmusic = none\n[map]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n..........S\n"

static void enter_arena_as_two(Rig *rig) {
    pick(rig, "Players");
    drop(rig, scratch_write(&rig->scratch, "a.level", ARENA));
}

static Loadout *loadout_of(const Rig *rig, int player) {
    return &world_of(rig)->players[player].loadout;
}

/* Which way each ship goes across: -1, 0 or 1. */
static void expect_travel(Rig *rig, int first, int second) {
    const Player *ships = world_of(rig)->players;
    pass(rig, 0.04);
    double before[] = {ships[0].position.x, ships[1].position.x};
    pass(rig, 0.1);
    assert_near(scalar_clamp(ships[0].position.x - before[0], -1, 1), first, 0);
    assert_near(scalar_clamp(ships[1].position.x - before[1], -1, 1), second, 0);
}

static void give_loadouts(Rig *rig) {
    *loadout_of(rig, 0) =
        (Loadout){5, 1, 4, level_find(level_of(rig), ROLE_BIT(ROLE_WEAPON), "spread"), .power = 1};
    *loadout_of(rig, 1) =
        (Loadout){2, 1, 0, level_find(level_of(rig), ROLE_BIT(ROLE_WEAPON), "beam"), .power = 2, .shield = 2};
}

static void expect_those_loadouts(const Rig *rig) {
    const Loadout *first = loadout_of(rig, 0);
    const Loadout *second = loadout_of(rig, 1);
    assert_int_equal(world_of(rig)->player_count, 2);
    assert_true(first->lives == 5 && first->bombs == 4 && first->power == 1 && first->shield == 0);
    assert_true(second->lives == 2 && second->bombs == 0 && second->power == 2 && second->shield == 2);
    assert_string_equal(level_of(rig)->kinds[first->weapon].name, "spread");
    assert_string_equal(level_of(rig)->kinds[second->weapon].name, "beam");
}

static int64_t result_called(const Rig *rig, const char *label) {
    Results results = results_of(rig->play);
    for (int i = 0; i < results.flight.count; i++)
        if (strcmp(results.flight.lines[i].label, label) == 0) return results.flight.lines[i].value;
    return -1;
}

TEST(on_one_keyboard_each_has_a_whole_set_of_keys) {
    Rig *rig = *state;
    enter_arena_as_two(rig);
    set_key(rig, SDL_SCANCODE_D, true);
    expect_travel(rig, 1, 0);
    set_key(rig, SDL_SCANCODE_LEFT, true);
    expect_travel(rig, 1, -1);
    int bombs = loadout_of(rig, 0)->bombs;
    set_key(rig, SDL_SCANCODE_F, true);
    tap(rig, SDL_SCANCODE_B);
    assert_true(world_of(rig)->paddles[0].is_open && !world_of(rig)->paddles[1].is_open);
    assert_true(loadout_of(rig, 0)->bombs == bombs && loadout_of(rig, 1)->bombs == bombs - 1);
    expect_replay_to_hold(rig);
}

TEST(one_pad_is_the_first_players_a_second_is_the_others_and_each_feels_only_its_own_ship) {
    Rig *rig = *state;
    VirtualPad pads[2];
    plug_in(rig, &pads[0]);
    enter_arena_as_two(rig);
    set_axis(rig, &pads[0], SDL_CONTROLLER_AXIS_LEFTX, 1);
    set_key(rig, SDL_SCANCODE_LEFT, true);
    expect_travel(rig, 1, -1);
    set_key(rig, SDL_SCANCODE_LEFT, false);
    tap(rig, SDL_SCANCODE_B);
    assert_int_equal(pads[0].rumbles, 0);

    plug_in(rig, &pads[1]);
    set_axis(rig, &pads[0], SDL_CONTROLLER_AXIS_LEFTX, 0);
    set_axis(rig, &pads[1], SDL_CONTROLLER_AXIS_LEFTX, 1);
    expect_travel(rig, 0, 1);
    press_button(rig, &pads[1], BUTTON(B));
    assert_true(pads[0].rumbles == 0 && pads[1].rumbles == 1);
    press_button(rig, &pads[0], BUTTON(B));
    assert_true(pads[0].rumbles == 1 && pads[1].rumbles == 1);
    for (int i = 0; i < 2; i++)
        pull_out(rig, &pads[i]);
}

TEST(the_mouse_flies_the_second_ship_while_keys_fly_the_first) {
    Rig *rig = *state;
    enter_arena_as_two(rig);
    set_key(rig, SDL_SCANCODE_A, true);
    click(rig, vec2(400, 100), SDL_BUTTON_LEFT);
    move_mouse(rig, vec2(400, 100));
    expect_travel(rig, -1, 1);
}

TEST(both_loadouts_go_through_a_court_a_restart_and_the_saved_game) {
    Rig *rig = *state;
    pick(rig, "Players");
    pick(rig, "Play");
    give_loadouts(rig);
    end_level(rig, OUTCOME_WON, 1000);
    pick(rig, "Next stage");
    assert_true(world_of(rig)->players[1].is_docked && !world_is_versus(world_of(rig)));
    end_level(rig, OUTCOME_LOST, 1000);
    pick(rig, "Rematch");
    end_level(rig, OUTCOME_WON, 2000);
    pick(rig, "Next stage");
    expect_those_loadouts(rig);
    loadout_of(rig, 1)->power = 0;
    tap(rig, SDL_SCANCODE_ESCAPE);
    pick(rig, "Restart stage");
    expect_those_loadouts(rig);

    rig_restart(rig);
    assert_null(find_item(rig, "Continue"));
    pick(rig, "Players");
    assert_string_equal(menu_selected(menu_in_front(rig))->label, "Players");
    pick(rig, "Continue");
    expect_those_loadouts(rig);
    assert_int_equal(world_of(rig)->tally.score, 2000);

    end_level(rig, OUTCOME_LOST, 3000);
    pick(rig, "Continue");
    assert_true(loadout_of(rig, 1)->power > 0 &&
                loadout_of(rig, 1)->lives == ship_kind(level_of(rig))->lives);
    assert_memory_equal(loadout_of(rig, 0), loadout_of(rig, 1), sizeof(Loadout));
}

TEST(a_whole_campaign_for_two_leaves_the_solo_game_and_scores_as_they_were) {
    Rig *rig = *state;
    tap(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(world_of(rig)->player_count, 1);
    end_level(rig, OUTCOME_WON, 700);
    pick(rig, "Title screen");
    const char *progress = saved(rig, "progress.ini");
    const char *scores = saved(rig, "scores-2.ini");

    pick(rig, "Players");
    pick(rig, "Play");
    for (int stage = 1; stage <= 3; stage++) {
        end_level(rig, OUTCOME_WON, INT64_C(1000) * stage);
        tap(rig, SDL_SCANCODE_RETURN);
    }
    tap(rig, SDL_SCANCODE_ESCAPE);
    pass(rig, 1);
    tap(rig, SDL_SCANCODE_RETURN);
    type(rig, "Us");
    tap(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(find_item(rig, "Players")->value, "Two");
    assert_contains(saved(rig, "coop-scores-2.ini"), "name = \"Us\"\npoints = 3000\n");
    assert_contains(saved(rig, "coop-scores-2.ini"),
                    "level = \"one.level\"\ndifficulty = normal\npoints = 1000\n");
    assert_string_equal(saved(rig, "progress.ini"), progress);
    assert_string_equal(saved(rig, "scores-2.ini"), scores);
}

TEST(stages_mods_and_the_pong_page_each_offer_a_game_for_two_whose_replay_can_be_watched) {
    static const char *const pages[] = {"Stages", "Mods", "Pong"};
    Rig *rig = *state;
    scratch_write(&rig->scratch, "deltawing/mods/a.level", ARENA);
    for (int i = 0; i < COUNT_OF(pages); i++) {
        rig_restart(rig);
        open_page(rig, pages[i]);
        for (int turns = i == 2 ? 2 : 1; turns > 0; turns--)
            pick(rig, "Players");
        pick(rig, (const char *[]){"One", "a.level", "Serve"}[i]);
        assert_true(world_of(rig)->player_count == 2 && !world_is_versus(world_of(rig)));
        set_key(rig, SDL_SCANCODE_DOWN, true);
        pass(rig, 1);
        uint64_t played = world_hash(world_of(rig));
        tap(rig, SDL_SCANCODE_ESCAPE);
        pick(rig, "Title screen");
        go_home(rig);
        watch_last_run(rig);
        pass(rig, 2);
        assert_int_equal(rig->director.screen, SCREEN_WATCH);
        assert_int_equal(world_hash(world_of(rig)), played);
    }
}

TEST(the_results_of_a_stage_and_of_a_match_show_returns_and_the_longest_rally) {
    Rig *rig = *state;
    pick(rig, "Play");
    for (int stage = 1; stage <= 2; stage++) {
        assert_int_equal(result_called(rig, "Returns"), 0);
        world_of(rig)->tally.returns = 12;
        world_of(rig)->tally.longest_rally = 7;
        end_level(rig, OUTCOME_WON, INT64_C(1000) * stage);
        assert_true(result_called(rig, "Returns") == 12 && result_called(rig, "Longest rally") == 7);
        pick(rig, "Next stage");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(on_one_keyboard_each_has_a_whole_set_of_keys),
        RIG_TEST(one_pad_is_the_first_players_a_second_is_the_others_and_each_feels_only_its_own_ship),
        RIG_TEST(the_mouse_flies_the_second_ship_while_keys_fly_the_first),
        RIG_TEST(both_loadouts_go_through_a_court_a_restart_and_the_saved_game),
        RIG_TEST(a_whole_campaign_for_two_leaves_the_solo_game_and_scores_as_they_were),
        RIG_TEST(stages_mods_and_the_pong_page_each_offer_a_game_for_two_whose_replay_can_be_watched),
        RIG_TEST(the_results_of_a_stage_and_of_a_match_show_returns_and_the_longest_rally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
