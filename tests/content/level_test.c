#include "support/game.h"

static Cell cell_at(const Level *level, int column, int row) {
    return level->grid.cells[row * level->grid.columns + column];
}

static const Kind *kind_named(const Level *level, Role role, const char *name) {
    int index = level_find(level, ROLE_BIT(role), name);
    assert_int_not_equal(index, NONE);
    return &level->kinds[index];
}

TEST(a_map_alone_is_a_level_and_is_filled_out_to_the_view) {
    Game game = game_of("[map]\n#%\n...S\n");
    const Level *level = game.level;
    assert_true(level->mode == MODE_SHOOTER && level->scroll_speed == 30);
    assert_string_equal(level->name, "test");
    assert_true(level->grid.columns == 60 && level->grid.rows == 32);
    assert_true(level->written_columns == 4 && level->written_rows == 2);
    assert_true(cell_at(level, 0, 0) == CELL_ROCK && cell_at(level, 1, 0) == CELL_BREAKABLE);
    assert_true(level->start.x == 28 && level->start.y == 12);
    game_free(&game);
}

TEST(mode_pong_alone_is_a_plain_court) {
    Game game = game_of("[level]\nmode = pong\n");
    assert_string_equal(content_messages(game.content), "");
    assert_true(cell_at(game.level, 30, 0) == CELL_ROCK && cell_at(game.level, 30, 31) == CELL_ROCK);
    assert_int_equal(game.level->pong.points, 5);
    game_free(&game);
}

TEST(a_further_map_goes_on_after_the_longest_row_and_cells_lead_back_to_the_file) {
    Game game = game_of("[map]\n.\nS....\n[map]\n\n; comment\n..\n.%.\n");
    assert_int_equal(cell_at(game.level, 6, 1), CELL_BREAKABLE);
    Place place = level_place(game.level, 6, 1);
    assert_true(place.line == 8 && place.column == 2);
    game_free(&game);
}

TEST(a_missing_start_or_one_in_rock_is_moved_with_a_warning) {
    Game in_rock = game_of("[map]\n####.\n.....\n.S...\n####.\n");
    assert_contains(content_messages(in_rock.content), "test.level:4:2: warning: the start is in rock");
    assert_true(in_rock.level->start.x == 12 && in_rock.level->start.y == 12);
    Game missing = game_of("[map]\n#\n");
    assert_contains(content_messages(missing.content), "warning: the map has no start");
    game_free(&in_rock);
    game_free(&missing);
}

TEST(the_legend_comes_before_the_capital_of_a_small_letter) {
    Game game = game_of(SANDBOX "[legend]\na = mine\nX = rock\n█ = breakable\n[map]\nS.......a..t..x█\n");
    assert_non_null(game_actor(&game, "mine"));
    assert_non_null(game_actor(&game, "turret"));
    assert_true(cell_at(game.level, 14, 0) == CELL_ROCK && cell_at(game.level, 15, 0) == CELL_BREAKABLE);
    game_free(&game);
}

TEST(a_turret_stands_on_a_floor_and_hangs_from_a_ceiling) {
    Game game = game_of("[map]\n........#\n.S..T...T\n....#\n");
    const Placement *placed = game.level->placements;
    assert_true(placed[0].at.y == 8 && !placed[0].hanging);
    assert_true(placed[1].at.y == 16 && placed[1].hanging);
    game_free(&game);
}

TEST(an_actor_starts_from_another_and_changes_a_line) {
    Game game = game_of("[enemy tough]\nhealth = 9\nlike = later\n[enemy later]\nlike = turret\nscore = 7\n"
                        "[enemy reskinned]\nlike = saucer\nsprite = asteroid\n[enemy alien]\nlike = "
                        "alien\nspeed = 3\n[map]\nS\n");
    const Kind *tough = kind_named(game.level, ROLE_ENEMY, "tough");
    assert_true(tough->enemy.health == 9 && tough->enemy.score == 7 && tough->enemy.mounted);
    assert_int_equal(kind_named(game.level, ROLE_ENEMY, "turret")->enemy.health, 2);
    assert_int_equal(kind_named(game.level, ROLE_ENEMY, "reskinned")->look.frames, 16);
    const Kind *alien = kind_named(game.level, ROLE_ENEMY, "alien");
    assert_true(alien->movement.speed == 3 && alien->hitbox.shapes.count == 1);
    game_free(&game);
}

TEST(a_mods_names_cannot_clash_with_the_games) {
    Game game = game_of("[path turret]\npoints = 1 1\n[enemy mine]\nsprite = orb.png\n[map]\nS..T\n");
    assert_non_null(game_actor(&game, "turret"));
    assert_int_equal(kind_named(game.level, ROLE_ENEMY, "mine")->movement.move, MOVE_STRAIGHT);
    game_free(&game);
}

TEST(rock_gets_different_art_at_its_edge_and_in_its_depths) {
    Game game = game_of(
        "[map]\nS.........\n..........\n...#######\n...#######\n...#######\n...#######\n...#######\n");
    const uint32_t *tiles = game.level->layers[0].grid.tiles;
    enum { SHEET_ROW = 48 };
    assert_between((tiles[2 * 60 + 6] - 1) / SHEET_ROW, 0, 15);
    assert_between((tiles[3 * 60 + 6] - 1) / SHEET_ROW, 16, 31);
    assert_between((tiles[4 * 60 + 6] - 1) / SHEET_ROW, 32, 39);
    assert_int_equal(tiles[20 * 60 + 20], 0);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_alone_is_a_level_and_is_filled_out_to_the_view),
        cmocka_unit_test(mode_pong_alone_is_a_plain_court),
        cmocka_unit_test(a_further_map_goes_on_after_the_longest_row_and_cells_lead_back_to_the_file),
        cmocka_unit_test(a_missing_start_or_one_in_rock_is_moved_with_a_warning),
        cmocka_unit_test(the_legend_comes_before_the_capital_of_a_small_letter),
        cmocka_unit_test(a_turret_stands_on_a_floor_and_hangs_from_a_ceiling),
        cmocka_unit_test(an_actor_starts_from_another_and_changes_a_line),
        cmocka_unit_test(a_mods_names_cannot_clash_with_the_games),
        cmocka_unit_test(rock_gets_different_art_at_its_edge_and_in_its_depths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
