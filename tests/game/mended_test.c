/* Kinds of fault that the first rules had. Each is tried under those too, to show that the test can see it.
 */
#include "base/trig.h"
#include "game/actor.h"
#include "support/game.h"

static Game game_under(Rules rules, const char *text) {
    return game_in(content_of(text), (WorldOptions){.seed = 1, .rules = rules});
}

enum { WALL_COLUMN = 14, WALL_RIGHT = (WALL_COLUMN + 1) * TILE_SIDE };

static char walled_arena(int column, int row, const void *placed_row) {
    if (column == WALL_COLUMN || row == 31) return '#';
    if (column == 3 && row == 3) return 'S';
    int wanted = *(const int *)placed_row;
    return column > 16 && column % 4 == 1 && row == (wanted > 0 ? wanted : 3 + column * 7 % 24) ? 'e' : '.';
}

static bool crosses_wall(Rules rules, const char *enemy, int placed_row) {
    Arena arena = {0};
    Game game = game_under(rules, arena_format(&arena, SANDBOX "[legend]\ne = e\n[enemy e]\n%s%s", enemy,
                                               map_painted(&arena, 60, 32, walled_arena, &placed_row)));
    bool crosses = false;
    for (int step = 0; step < 3600 && !crosses; step++) {
        game_step(&game, IDLE, step % 500 == 0 ? 0.2 : 1.0 / 40);
        for (int i = 0; i < game.world->actors.count; i++)
            crosses |= game.world->actors.items[i].position.x < WALL_RIGHT;
    }
    assert_true(game.world->actors.count > 5);
    game_free(&game);
    arena_free(&arena);
    return crosses;
}

TEST(nothing_that_meets_rock_crosses_it_whatever_its_animation_phase_size_or_sway) {
    static const struct {
        const char *enemy;
        int row;
    } cases[] = {
        {"like = pebble\n", 0},
        {"like = pebble\nsprite = asteroid\nspeed = 300\n", 0},
        {"like = pebble\nhitbox = circle 0 0 2\nthen = big\nthen_after = 0.7\n"
         "[enemy big]\nlike = e\nhitbox = circle 0 0 40\nthen = e\n",
         0},
        {"like = pebble\nhitbox = box -4 -128 4 128\n", 0},
        {"like = pebble\nhitbox = circle 0 0 4\nheading = 100\nspeed = 200\nsway = 40\n", 0},
        {"like = turret\nweapon = none\nsprite = warden\nmove = crawl\n", 30},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (!crosses_wall(RULES_1, cases[i].enemy, cases[i].row)) fail_msg("case %d shows no fault", i);
        if (crosses_wall(RULES_NEWEST, cases[i].enemy, cases[i].row)) fail_msg("case %d crosses", i);
    }
}

/* Homing shots, fired together at enemies that the first of them destroy. */
#define MELEE                                                                                                \
    SANDBOX "[ship deltawing]\nlike = deltawing\nweapon = w\n"                                               \
            "[weapon w]\nshot = s\npattern = spread\ncount = 40\nangle = 50\nreload = 0.05\nspeed = 500\n"   \
            "[shot s]\nlike = pulse\nhoming = 400\n[enemy alien]\nlike = alien\nmove = bounce\n"             \
            "[wave]\ncolumn = 0\ncount = 60\nformation = ring\ngap = 9\n"                                    \
            "[enemy ballast]\nsprite = warden\nmove = still\narmoured = yes\n[legend]\nB = ballast\n"        \
            "[map]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.....S\n"

/* The first rules made their batches smaller as the enemies' masks grew, even far out of reach. */
static double melee_result(Rules rules, bool has_ballast) {
    Game game = game_under(rules, MELEE);
    Actors *actors = &game.world->actors;
    for (int i = 0; has_ballast && i < 200; i++)
        actors->items[actors->count++] =
            (Actor){++game.world->latest_id,
                    .player = NONE,
                    .kind = level_find(game.level, ROLE_BIT(ROLE_ENEMY), "ballast"),
                    .position = {0, -5000},
                    .anchor = {0, -5000},
                    .path = NONE,
                    .squad = NONE};
    double sum = 0;
    for (int step = 0; step < 240; step++) {
        game_step(&game, FIRE, STEP);
        for (int i = 0; i < game.world->bullets[SIDE_LEFT].count; i++)
            sum += game.world->bullets[SIDE_LEFT].items[i].position.y;
    }
    assert_true(game.event_counts[EVENT_ENEMY_DESTROYED] > 20);
    game_free(&game);
    return sum;
}

TEST(a_homing_shot_goes_the_same_way_however_costly_the_step_is) {
    assert_true(melee_result(RULES_1, true) != melee_result(RULES_1, false));
    assert_true(melee_result(RULES_NEWEST, true) == melee_result(RULES_NEWEST, false));
}

/* The ship flies through points and a life, one of each on the way to the checkpoint too, and into a wall. */
static char laps(int column, int row, const void *context) {
    (void)context;
    if (column == 70) return '#';
    if (row != 16) return '.';
    return ".....S..........*...C.........*.........L.........M."[int_min(column, 51)];
}

static Game after_laps(Rules rules, double seconds) {
    Arena arena = {0};
    Game game =
        game_under(rules, arena_format(&arena,
                                       "[level]\nscroll = 200\n[legend]\n* = star\nL = life\nM = giver\n"
                                       "[enemy giver]\nlike = mine\nsway = 0\nhealth = 1\ndrops = life\n%s",
                                       map_painted(&arena, 140, 32, laps, NULL)));
    game_play(&game, FIRE, seconds);
    arena_free(&arena);
    return game;
}

TEST(a_stretch_that_is_flown_again_gives_no_life_and_no_points_twice) {
    Game first = after_laps(RULES_NEWEST, 4);
    assert_true(first.event_counts[EVENT_SHIP_LOST] == 1 && first.event_counts[EVENT_SHIP_RETURNED] == 0);
    assert_int_equal(first.world->players[0].loadout.lives, 3 + 2 - 1);
    Game last = after_laps(RULES_NEWEST, 60);
    assert_true(last.world->outcome == OUTCOME_LOST && last.event_counts[EVENT_SHIP_LOST] == 3 + 2);
    assert_int_equal(last.world->tally.score, first.world->tally.score);
    Game old = after_laps(RULES_1, 60);
    assert_true(old.world->outcome == OUTCOME_RUNNING &&
                old.world->tally.score > 5 * first.world->tally.score);
    game_free(&first);
    game_free(&last);
    game_free(&old);
}

TEST(new_ground_pays_again_after_a_lost_life) {
    Game game = game_of("[level]\nscroll = 100\nbonus = 70\n[legend]\n* = "
                        "star\n[map]\n.\n.\n.\n..S.....*.................*\n");
    game_play(&game, IDLE, 1);
    assert_int_equal(game.world->tally.score, 250);
    game.world->players[0].loadout.hull = 0;
    game_play(&game, IDLE, 1.2);
    assert_true(game.event_counts[EVENT_PICKUP_TAKEN] == 2 && game.world->tally.score == 250);
    game_play(&game, IDLE, 10);
    assert_int_equal(game.world->tally.score, 500 + 2 * 70);
    game_free(&game);
}

/* How far the twelve of a launched ring are from being evenly spread round their centre. */
static double ring_error(Rules rules, const char *member) {
    Arena arena = {0};
    Game game = game_under(
        rules, arena_format(
                   &arena,
                   SANDBOX
                   "[enemy gun]\nlike = mine\nsway = 0\nweapon = w\n"
                   "[weapon w]\nlaunches = e\npattern = ring\nreload = 99\n[path arc]\npoints = -20 -6, -40 "
                   "-30, -50 -70\n"
                   "[enemy e]\nsprite = orb.png\nspeed = 20\n%s[legend]\nG = gun\n"
                   "[map]\nS\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n..............................G\n",
                   member));
    game_play(&game, IDLE, 3);
    const Actor *actors = game.world->actors.items;
    assert_int_equal(game.world->actors.count, 13);
    Vec2 first = vec2_sub(actors[1].position, actors[0].position);
    assert_true(vec2_length(first) > 20);
    double error = 0;
    for (int i = 0; i < 12; i++)
        error += vec2_length(
            vec2_sub(vec2_add(actors[0].position, trig_rotate(first, 30 * i)), actors[1 + i].position));
    game_free(&game);
    arena_free(&arena);
    return error;
}

TEST(what_is_launched_keeps_its_line_of_fire_in_a_new_phase_on_a_path_and_when_it_leaves) {
    static const char *const members[] = {
        "then = fast\nthen_after = 0.5\n[enemy fast]\nlike = e\nspeed = 40\nthen = none\n",
        "heading = 90\nthen = fast\nthen_after = 0.5\n[enemy fast]\nlike = e\npath = arc\nthen = none\n",
        "path = arc\n", "stay = 0.5\n", "sway = 9\n"};
    for (int i = 0; i < COUNT_OF(members); i++) {
        assert_true(ring_error(RULES_1, members[i]) > 10);
        assert_near(ring_error(RULES_NEWEST, members[i]), 0, 1e-6);
    }
}

static char boss_far_below(int column, int row, const void *context) {
    (void)context;
    if (column == 4 && row == 10) return 'S';
    return column == 70 && row == 80 ? 'W' : '.';
}

static Game with_boss_far_below(Rules rules, const char *move) {
    Arena arena = {0};
    Game game = game_under(
        rules,
        arena_format(
            &arena,
            "[level]\nscroll = 60\n[legend]\nW = boss\n[enemy boss]\nlike = mine\nboss = yes\nmove = %s\n%s",
            move, map_painted(&arena, 120, 90, boss_far_below, NULL)));
    arena_free(&arena);
    return game;
}

TEST(a_boss_holds_the_scroll_only_once_it_is_in_view) {
    static const char *const moves[] = {"still", "hover"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Game old = with_boss_far_below(RULES_1, moves[i]);
        Game passing = with_boss_far_below(RULES_NEWEST, moves[i]);
        Game diving = with_boss_far_below(RULES_NEWEST, moves[i]);
        game_play(&old, IDLE, 20);
        game_play(&passing, IDLE, 20);
        game_play(&diving, STEER(0, 1), 4);
        double held_at = diving.world->view.x;
        game_play(&diving, STEER(0, -1), 16);
        assert_true(old.world->view.x < 200);
        assert_int_equal(passing.world->outcome, OUTCOME_WON);
        assert_true(held_at > 150 && diving.world->view.x == held_at);
        game_free(&old);
        game_free(&passing);
        game_free(&diving);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_meets_rock_crosses_it_whatever_its_animation_phase_size_or_sway),
        cmocka_unit_test(a_homing_shot_goes_the_same_way_however_costly_the_step_is),
        cmocka_unit_test(a_stretch_that_is_flown_again_gives_no_life_and_no_points_twice),
        cmocka_unit_test(new_ground_pays_again_after_a_lost_life),
        cmocka_unit_test(what_is_launched_keeps_its_line_of_fire_in_a_new_phase_on_a_path_and_when_it_leaves),
        cmocka_unit_test(a_boss_holds_the_scroll_only_once_it_is_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
