#include "content/room.h"
#include "game/actor.h"
#include "game/player.h"
#include "support/game.h"

#define SLAB(more) "[legend]\nB = slab\n[enemy slab]\nlike = steel-slab\n" more
#define HARMLESS "touch_damage = 0\n"
#define START AT('S', 20, 15)

TEST(a_ship_stops_at_a_solid_and_slides_along_it_and_is_hurt_as_by_rock) {
    Game game = GAME_ON(SANDBOX SLAB(""), 60, 32, START, AT('B', 25, 15));
    game_play(&game, STEER(1, 0), 0.5);
    assert_near(game.world->players[0].position.x, 204 - 12 - SHIP_CORE_HALF, 0.01);
    assert_int_equal(game.world->tally.hits, 1);
    game_play(&game, STEER(1, 1), 0.8);
    assert_true(game.world->players[0].position.x > 204);
    game_free(&game);
}

TEST(a_lift_carries_a_ship_at_any_speed_and_length_of_step) {
    static const double lengths[] = {1.0 / 500, STEP, 0.25};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        Game game = GAME_ON(SANDBOX SLAB(HARMLESS "move = straight\nheading = 0\nspeed = 400\n"), 60, 32,
                            START, AT('B', 10, 15));
        while (game.world->tally.time < 0.499)
            game_step(&game, IDLE, lengths[i]);
        assert_near(game.world->players[0].position.x, 84 + 200 + 12 + SHIP_CORE_HALF, 0.01);
        assert_int_equal(game.world->tally.hits, 0);
        game_free(&game);
    }
}

TEST(a_ship_that_cannot_give_way_is_crushed_by_rock_by_another_solid_or_by_the_edge) {
    static const char backstops[] = {'#', 'W', '.'};
    for (int i = 0; i < COUNT_OF(backstops); i++) {
        Game game = GAME_ON(SANDBOX SLAB(HARMLESS "move = straight\nspeed = 100\n[legend]\nW = steel-slab\n"),
                            60, 32, START, AT('B', 25, 15), {backstops[i], 10, 15, 1, 2});
        game.world->players[0].safe_seconds = 100;
        game_play(&game, IDLE, 0.7);
        assert_int_equal(game.event_counts[EVENT_SHIP_LOST], 0);
        game_play(&game, IDLE, backstops[i] == '.' ? 1.3 : 0.5);
        assert_int_equal(game.event_counts[EVENT_SHIP_LOST], 1);
        game_free(&game);
    }
}

TEST(one_that_appears_on_a_ship_puts_it_out) {
    Game game = GAME_ON(SANDBOX SLAB(HARMLESS "after = s\n[cue]\ndelay = 0.1\nsends = s\n"), 60, 32, START,
                        AT('B', 21, 15));
    game_play(&game, IDLE, 0.3);
    assert_near(game.world->players[0].position.x, 172 - 12 - SHIP_CORE_HALF, 1.01);
    assert_int_equal(game.world->tally.hits, 0);
    game_free(&game);
}

TEST(it_moves_in_the_map_and_not_with_the_scroll) {
    Game game =
        GAME_ON(SLAB("move = straight\nheading = 90\nspeed = 10\n"), 200, 32, AT('S', 7, 2), AT('B', 50, 15));
    game_play(&game, IDLE, 2);
    assert_near(game_actor(&game, "slab")->position.x, 404, 1e-9);
    assert_near(game_actor(&game, "slab")->position.y, 144, 1e-6);
    game_free(&game);
}

TEST(a_crusher_made_of_phases_keeps_its_stroke) {
    static const double lengths[] = {STEP, 0.037, 0.2};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        Game game = GAME_ON(SLAB("move = straight\nheading = 90\nspeed = 200\nthen = rising\nthen_after = "
                                 "0.5\n") "[enemy rising]\nlike = slab\nheading = -90\nspeed = 80\nthen = "
                                          "slab\nthen_after = 1.25\n",
                            200, 32, AT('S', 3, 30), AT('B', 70, 5));
        double lowest = 0;
        while (game.world->tally.time < 17) {
            game_step(&game, IDLE, lengths[i]);
            if (game.world->actors.count == 0) continue;
            lowest = scalar_max(lowest, game.world->actors.items[0].position.y);
            assert_true(game.world->actors.items[0].position.y > 44 - 1e-6);
        }
        assert_true(lowest > 135 && lowest < 144 + 1e-6);
        game_free(&game);
    }
}

TEST(it_stops_enemy_shots_but_not_its_own) {
    for (int is_armed = 0; is_armed <= 1; is_armed++) {
        Game game = GAME_ON(is_armed ? SANDBOX SLAB("weapon = aimed-orb\n") : SANDBOX SLAB(""), 60, 32, START,
                            AT('B', 30, 15), AT('T', 40, 15));
        game_play(&game, IDLE, 5);
        assert_int_equal(game.world->tally.hits > 0, is_armed);
        assert_true(game.event_counts[EVENT_SHOT_STOPPED] > 0);
        game_free(&game);
    }
}

TEST(a_ship_flown_at_random_among_moving_solids_is_never_left_inside_one) {
    static const char machinery[] = SANDBOX SLAB(
        HARMLESS) "path = p\nspeed = 130\n[path p]\npoints = -120 90, -60 -50, 40 30\nloop = yes\n"
                  "[legend]\nO = boulder\n[enemy boulder]\nlike = slab\nspeed = 70\n"
                  "hitbox = circle 0 -10 20 + ellipse 0 20 30 9\n[ship deltawing]\nlike = deltawing\nlives = "
                  "99\n";
    Game game = GAME_ON(machinery, 60, 32, AT('S', 3, 3), AT('B', 20, 15), AT('B', 50, 8), AT('O', 35, 20),
                        {'#', 28, 0, 2, 6});
    Shape box = shape_box(ship_core(vec2(0, 0)));
    Compound core = compound_of(&box, 1);
    Random random = {5};
    PlayerInput input = IDLE;
    for (int step = 0; step < 30000 && game.world->outcome == OUTCOME_RUNNING; step++) {
        if (step % 20 == 0) input = STEER(random_below(&random, 3) - 1, random_below(&random, 3) - 1);
        game_step(&game, input, step % 7 ? STEP : 0.1);
        const Player *ship = &game.world->players[0];
        for (int i = 0; i < game.world->actors.count && player_is_flying(ship); i++) {
            const Actor *solid = &game.world->actors.items[i];
            assert_false(body_overlap((Body){.compound = &core, .at = ship->position},
                                      actor_body(game.level, solid, solid->position)));
        }
    }
    assert_true(game.event_counts[EVENT_CONTACT] > 500);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_stops_at_a_solid_and_slides_along_it_and_is_hurt_as_by_rock),
        cmocka_unit_test(a_lift_carries_a_ship_at_any_speed_and_length_of_step),
        cmocka_unit_test(a_ship_that_cannot_give_way_is_crushed_by_rock_by_another_solid_or_by_the_edge),
        cmocka_unit_test(one_that_appears_on_a_ship_puts_it_out),
        cmocka_unit_test(it_moves_in_the_map_and_not_with_the_scroll),
        cmocka_unit_test(a_crusher_made_of_phases_keeps_its_stroke),
        cmocka_unit_test(it_stops_enemy_shots_but_not_its_own),
        cmocka_unit_test(a_ship_flown_at_random_among_moving_solids_is_never_left_inside_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
