#include "content/room.h"
#include "support/game.h"

/* Its inside is from 8 to 56 each way, and the ship starts at 28, 28. */
#define ROOM "[map]\n########\n#......#\n#......#\n#..S...#\n#......#\n#......#\n#......#\n########\n"
#define TUNNEL "[map]\n.\n.\n####################\n.S\n.\n####################\n.\n"

TEST(from_each_side_the_ship_is_safe_3_9_px_into_a_wall_and_hurt_at_4_1) {
    static const struct {
        int x, y;
        double gap; /* from the sprite's edge to the wall */
    } sides[] = {{1, 0, 20}, {-1, 0, 12}, {0, 1, 20}, {0, -1, 12}};
    Game game = game_of(SANDBOX ROOM);
    for (int i = 0; i < COUNT_OF(sides); i++) {
        game_restart(&game, 1);
        game_step(&game, STEER(sides[i].x, sides[i].y), (sides[i].gap + 3.9) / 150);
        assert_int_equal(game.world->tally.hits, 0);
        game_step(&game, STEER(sides[i].x, sides[i].y), 0.2 / 150);
        assert_int_equal(game.world->tally.hits, 1);
        Vec2 moved = vec2_sub(game.world->players[0].position, game.level->start);
        assert_near(vec2_length(moved), sides[i].gap + 4, 1e-5);
    }
    game_free(&game);
}

TEST(the_ship_starts_in_and_flies_along_a_tunnel_of_two_tiles) {
    for (Scenery scenery = SCENERY_CELLS; scenery <= SCENERY_PIXELS; scenery++) {
        Game game = game_in(content_of(TUNNEL), (WorldOptions){.scenery = scenery});
        assert_string_equal(content_messages(game.content), "");
        game_play(&game, STEER(1, 0), 1);
        assert_near(game.world->players[0].position.x, 12 + 150 + 30, 1e-6);
        assert_int_equal(game.world->tally.hits, 0);
        game_free(&game);
    }
}

TEST(pixel_by_pixel_the_ship_is_hurt_sooner_and_never_overlaps_rock) {
    Game game = game_in(content_of(SANDBOX ROOM), (WorldOptions){.scenery = SCENERY_PIXELS});
    game_step(&game, STEER(0, 1), (20 + 3.9) / 150);
    assert_int_equal(game.world->tally.hits, 1);
    assert_near(game.world->players[0].position.y, 49, 1.001);
    game_free(&game);
}

TEST(however_it_is_flown_the_ship_stays_out_of_rock_and_inside_the_view) {
    Content *content =
        content_of("[ship deltawing]\nlike = deltawing\nhull = 99\nlives = 99\n[map]\n"
                   "....#...#....##...#\n.S....#...#.....#\n...#....%%...#...#\n.#...##....#...#\n");
    Game game = game_in(content, (WorldOptions){0});
    Random random = {3};
    for (int i = 0; i < 3000; i++) {
        int x = random_below(&random, 3) - 1;
        int y = random_below(&random, 5) < 3 ? -1 : 1;
        game_step(&game, STEER(x, y), random_between(&random, 0.001, i % 10 ? 0.02 : 0.25));
        if (game.world->outcome != OUTCOME_RUNNING) game_restart(&game, 1);
        const Player *ship = &game.world->players[0];
        Grid grid = world_grid(game.world, game.level);
        assert_true(ship->loadout.hull == 0 || !grid_core_overlap(&grid, ship_core(ship->position)));
        assert_true(box_contains(box_grown(world_view(game.world), -SHIP_HALF + 0.01), ship->position));
    }
    game_free(&game);
}

TEST(the_ship_is_no_faster_on_a_diagonal_and_slower_with_shift) {
    Game game = game_of(SANDBOX "[map]\n.\n.\n..S\n");
    game_play(&game, STEER(1, 1), 1);
    assert_near(vec2_length(vec2_sub(game.world->players[0].position, game.level->start)), 150, 1e-6);
    game_restart(&game, 1);
    game_play(&game, (PlayerInput){AXIS_FULL, 0, BUTTON_SLOW}, 1);
    assert_near(game.world->players[0].position.x - game.level->start.x, 70, 1e-6);
    game_free(&game);
}

TEST(being_hurt_gives_a_moments_safety_and_three_hurts_cost_a_life_and_one_weapon_level) {
    Game game = game_of(SANDBOX ROOM);
    game.world->players[0].loadout.power = 2;
    game_play(&game, STEER(1, 0), 1.5);
    assert_int_equal(game.world->players[0].loadout.hull, 2);
    game_play(&game, STEER(1, 0), 1.8);
    assert_int_equal(game.event_counts[EVENT_SHIP_LOST], 1);
    game_play(&game, IDLE, 2);
    Loadout loadout = game.world->players[0].loadout;
    assert_true(loadout.lives == 2 && loadout.hull == 3 && loadout.power == 1 && game.world->tally.hits == 3);
    game_free(&game);
}

static char wall_after_checkpoint(int column, int row, const void *context) {
    (void)context;
    if (row == 10 && (column == 4 || column == 30)) return column == 4 ? 'S' : 'C';
    return column == 40 ? '#' : '.';
}

TEST(a_crushed_ship_returns_to_its_checkpoint_until_its_lives_are_gone) {
    Arena arena = {0};
    Game game = game_of(map_painted(&arena, 60, 32, wall_after_checkpoint, NULL));
    while (game.event_counts[EVENT_SHIP_RETURNED] == 0 && game.world->tally.time < 60)
        game_step(&game, IDLE, STEP);
    assert_near(game.world->players[0].position.x, 30 * 8 + 4, 0);
    assert_int_equal(game.event_counts[EVENT_CHECKPOINT], 1);
    game_play(&game, IDLE, 60);
    assert_int_equal(game.world->outcome, OUTCOME_LOST);
    assert_int_equal(game.event_counts[EVENT_SHIP_LOST], 3);
    game_free(&game);
    arena_free(&arena);
}

TEST(a_level_is_won_when_its_last_column_has_left_the_view_and_no_step_follows) {
    Game game = game_of("[map]\n.\n.S\n");
    game_play(&game, IDLE, 16 - STEP);
    assert_int_equal(game.world->outcome, OUTCOME_RUNNING);
    game_step(&game, IDLE, STEP);
    assert_int_equal(game.world->outcome, OUTCOME_WON);
    uint64_t hash = world_hash(game.world);
    game_play(&game, FIRE, 1);
    assert_int_equal(world_hash(game.world), hash);
    game_free(&game);
}

static char start_only(int column, int row, const void *context) {
    (void)context;
    return column == 4 && row == 4 ? 'S' : '.';
}

TEST(the_view_follows_the_ship_down_a_tall_map) {
    Arena arena = {0};
    Game game = game_of(map_painted(&arena, 60, 64, start_only, NULL));
    game_play(&game, STEER(0, 1), 4);
    assert_near(game.world->view.y, 256, 0);
    assert_near(game.world->players[0].position.y, 512 - SHIP_HALF, 0);
    game_free(&game);
    arena_free(&arena);
}

TEST(pickups_upgrade_mend_and_change_the_weapon) {
    Game game = game_of(
        SANDBOX
        "[legend]\nR = repair\nG = gun\n[pickup gun]\nlike = power\ngives = nothing\nweapon = aimed-orb\n"
        "[map]\n.\n.S....P....R..........G\n");
    game.world->players[0].loadout.hull = 1;
    game_play(&game, STEER(1, 0), 0.6);
    game_step(&game, FIRE, STEP);
    assert_true(game.world->players[0].loadout.hull == 3 && game.world->bullets[SIDE_LEFT].count == 2);
    game_play(&game, STEER(1, 0), 1);
    assert_string_equal(game.level->kinds[game.world->players[0].loadout.weapon].name, "aimed-orb");
    assert_int_equal(game.world->tally.score, 600);
    game_free(&game);
}

static Game game_in_field(const char *effect) {
    char text[256];
    snprintf(text, sizeof text,
             SANDBOX "[field f]\neffect = %s\n[legend]\n~ = f\n[map]\n......~~~~\n.S....~~~~\n......~~~~\n",
             effect);
    return game_of(text);
}

TEST(fields_hurt_slow_and_recharge_and_cannot_be_skipped_in_a_long_step) {
    Game hurt = game_in_field("hurt");
    game_step(&hurt, STEER(1, 0), 0.15);
    assert_int_equal(hurt.world->tally.hits, 0);
    game_step(&hurt, STEER(1, 0), 1);
    assert_int_equal(hurt.world->tally.hits, 1);
    Game slow = game_in_field("slow");
    game_play(&slow, STEER(1, 0), 1);
    assert_near(slow.world->players[0].position.x, 12 + 150 - (32 + 7), 3);
    Game recharge = game_in_field("recharge");
    recharge.world->players[0].loadout.hull = 1;
    game_play(&recharge, STEER(1, 0), 0.35);
    game_play(&recharge, IDLE, 1.6);
    assert_int_equal(recharge.world->players[0].loadout.hull, 2);
    game_free(&hurt);
    game_free(&slow);
    game_free(&recharge);
}

/* The picture is 40 px square. Its left half has index 0, and its right half index 1, which is half
 * transparent. */
TEST(a_fields_picture_acts_by_the_palette_indices_under_the_ship) {
    Content *content = content_create(PROJECT_FOLDER "/tests/game", PROJECT_FOLDER);
    const char *text = SANDBOX
        "[field f]\npicture = half_cloud\nhurts = 1-9\n[legend]\nF = f\n[map]\n.\n.\n.\n.S........F\n";
    file_set_provide(&content->files, "a", (Bytes){(const uint8_t *)text, strlen(text)});
    content_read(content, "a", false);
    Game game = game_in(content, (WorldOptions){0});
    game_play(&game, STEER(1, 0), 0.45);
    assert_int_equal(game.world->tally.hits, 0);
    game_play(&game, STEER(1, 0), 2 * STEP);
    assert_int_equal(game.world->tally.hits, 1);
    game_free(&game);
}

TEST(while_editing_nothing_hurts_and_the_scroll_can_be_held) {
    Game game = game_in(content_of(ROOM), (WorldOptions){.editing = true});
    game_play(&game, (PlayerInput){AXIS_FULL, 0, BUTTON_HOLD_SCROLL}, 2);
    assert_near(game.world->view.x, 0, 0);
    game_play(&game, IDLE, 30);
    assert_true(game.world->tally.hits == 0 && game.world->outcome == OUTCOME_RUNNING &&
                game.world->view.x == 480);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_each_side_the_ship_is_safe_3_9_px_into_a_wall_and_hurt_at_4_1),
        cmocka_unit_test(the_ship_starts_in_and_flies_along_a_tunnel_of_two_tiles),
        cmocka_unit_test(pixel_by_pixel_the_ship_is_hurt_sooner_and_never_overlaps_rock),
        cmocka_unit_test(however_it_is_flown_the_ship_stays_out_of_rock_and_inside_the_view),
        cmocka_unit_test(the_ship_is_no_faster_on_a_diagonal_and_slower_with_shift),
        cmocka_unit_test(being_hurt_gives_a_moments_safety_and_three_hurts_cost_a_life_and_one_weapon_level),
        cmocka_unit_test(a_crushed_ship_returns_to_its_checkpoint_until_its_lives_are_gone),
        cmocka_unit_test(a_level_is_won_when_its_last_column_has_left_the_view_and_no_step_follows),
        cmocka_unit_test(the_view_follows_the_ship_down_a_tall_map),
        cmocka_unit_test(pickups_upgrade_mend_and_change_the_weapon),
        cmocka_unit_test(fields_hurt_slow_and_recharge_and_cannot_be_skipped_in_a_long_step),
        cmocka_unit_test(a_fields_picture_acts_by_the_palette_indices_under_the_ship),
        cmocka_unit_test(while_editing_nothing_hurts_and_the_scroll_can_be_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
