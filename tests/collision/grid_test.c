#include "collision/samples.h"

static Hit first_of_every_tile(Arena *arena, const Grid *grid, Body mover, Vec2 motion) {
    Body tile = body_of_shape(arena, shape_box((Box){{0, 0}, grid->tile_size}));
    Hit first = {0};
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            if (!grid_solid(grid, column, row)) continue;
            tile.at = vec2(column * grid->tile_size.x, row * grid->tile_size.y);
            Hit hit = body_sweep(mover, motion, tile);
            if (hit_precedes(hit, first)) first = hit;
        }
    }
    return first;
}

TEST(a_sweep_finds_what_trying_every_tile_finds) {
    Random random = {1};
    TRIALS(4000) {
        Arena arena = {0};
        Grid grid = sample_grid(&arena, &random, 14, 10, 10);
        if (trial % 2) grid.tile_size = vec2(5, 12.5);
        Body mover = sample_body(&arena, &random, FRACTIONAL);
        mover.at = vec2_add(vec2(50, 50), sample_vec2(&random, FRACTIONAL, 70));
        Vec2 motion = sample_motion(&random, FRACTIONAL, trial % 3 ? 150 : 10);
        Hit expected = first_of_every_tile(&arena, &grid, mover, motion);
        GridHit met = grid_sweep(&grid, mover, motion);
        assert_int_equal(met.hit.found, expected.found);
        assert_int_equal(grid_overlap(&grid, mover), expected.found && expected.time == 0);
        assert_near(met.hit.time, expected.time, 1e-9);
        if (expected.found) assert_true(grid_solid(&grid, met.column, met.row));
        if (expected.time > 0) assert_hit(met.hit, expected.time, expected.normal.x, expected.normal.y);
        arena_free(&arena);
    }
}

TEST(a_row_of_tiles_is_one_flat_face_from_every_side) {
    Arena arena = {0};
    Grid across = grid_drawn(&arena, "############\n");
    Grid down = across;
    down.columns = 1;
    down.rows = across.columns;
    Random random = {2};
    TRIALS(20000) {
        Shape shape = sample_shape(&random, grain_of(trial), 0);
        Compound compound = compound_of(&shape, 1);
        Vec2 aside = sample_vec2(&random, grain_of(trial), 16);
        double side = random_below(&random, 2) ? 1 : -1;
        Body above = {.compound = &compound, .at = {48 + aside.x, 4 + 12 * side}};
        Body beside = {.compound = &compound, .at = {4 + 12 * side, 48 + aside.x}};
        Vec2 off_row = grid_sweep(&across, above, vec2(aside.y, -16 * side)).hit.normal;
        Vec2 off_column = grid_sweep(&down, beside, vec2(-16 * side, aside.y)).hit.normal;
        assert_true(off_row.x == 0 && off_row.y == side);
        assert_true(off_column.x == side && off_column.y == 0);
    }
    arena_free(&arena);
}

TEST(rolling_along_a_row_is_no_hit) {
    Arena arena = {0};
    Grid floor = grid_drawn(&arena, "########\n");
    const char *movers[] = {"circle 0 -2.5 2.5", "box 0 -3 3 0", "point 0 0", "ellipse 0 -1 3 1"};
    for (int i = 0; i < COUNT_OF(movers); i++) {
        assert_false(
            grid_sweep(&floor, body_written(&arena, movers[i], vec2(-9.3, 0)), vec2(99, 0)).hit.found);
        assert_false(
            grid_sweep(&floor, body_written(&arena, movers[i], vec2(56, 0)), vec2(-99, 0)).hit.found);
    }
    arena_free(&arena);
}

TEST(a_shot_along_a_seam_or_through_a_pinch_is_stopped) {
    Arena arena = {0};
    Grid grid = grid_drawn(&arena, "..#\n.#.\n.#.\n");
    assert_hit(grid_sweep(&grid, body_written(&arena, "point 0 0", vec2(0, 16)), vec2(32, 0)).hit, 0.25, -1,
               0);
    assert_hit(grid_sweep(&grid, body_written(&arena, "box 0 0 4 0", vec2(32, 16)), vec2(-32, 0)).hit, 0.5, 1,
               0);
    assert_hit(grid_sweep(&grid, body_written(&arena, "point 0 0", vec2(13, 4)), vec2(6, 8)).hit, 0.5, -0.6,
               -0.8);
    assert_hit(grid_sweep(&grid, body_written(&arena, "box 0 0 4 0", vec2(-4, 8)), vec2(32, 0)).hit, 0.5, -1,
               0);

    Grid ledge = grid_drawn(&arena, "##.\n..#\n");
    GridHit met = grid_sweep(&ledge, body_written(&arena, "point 0 0", vec2(0, 8)), vec2(32, 0));
    assert_hit(met.hit, 0.5, -1, 0);
    assert_true(met.column == 2 && met.row == 1);
    arena_free(&arena);
}

TEST(nothing_escapes_from_a_room_with_diagonal_walls) {
    Arena arena = {0};
    Grid room = grid_drawn(&arena, "..###..\n.#...#.\n#.....#\n#.....#\n#.....#\n.#...#.\n..###..\n");
    Random random = {3};
    TRIALS(20000) {
        Shape shape = sample_shape(&random, WHOLE, 4);
        Compound compound = compound_of(&shape, 1);
        Vec2 motion = vec2_scale(sample_motion(&random, WHOLE, 6), trial % 2 ? 64 : 1e8);
        if (motion.x == 0 && motion.y == 0) continue;
        Hit hit = grid_sweep(&room, (Body){.compound = &compound, .at = {28, 28}}, motion).hit;
        assert_true(hit.found);
        assert_true(vec2_dot(hit.normal, motion) < 0);
    }
    arena_free(&arena);
}

TEST(a_ball_sent_exactly_into_a_corner_comes_straight_back) {
    Arena arena = {0};
    Grid corner = grid_drawn(&arena, "###\n#..\n#..\n");
    Body ball = body_written(&arena, "circle 0 0 3", vec2(20, 20));
    Vec2 motion = vec2(-30, -30);
    for (int bounce = 0; bounce < 2; bounce++) {
        Hit hit = grid_sweep(&corner, ball, motion).hit;
        ball.at = vec2_advance(vec2_advance(ball.at, motion, hit.time), hit.normal, 1e-6);
        motion = vec2_reflect(motion, hit.normal);
    }
    assert_true(motion.x == 30 && motion.y == 30);
    assert_false(grid_sweep(&corner, ball, motion).hit.found);
    arena_free(&arena);
}

TEST(from_inside_rock_the_normal_takes_the_shortest_way_out) {
    Arena arena = {0};
    Grid rock = grid_drawn(&arena, "########\n########\n########\n########\n");
    assert_hit(grid_sweep(&rock, body_written(&arena, "circle 0 0 2", vec2(33, 22)), vec2(1, 0)).hit, 0, 0,
               1);
    assert_hit(grid_sweep(&rock, body_written(&arena, "point 0 0", vec2(32, 8)), vec2(0, 0)).hit, 0, 0, -1);
    arena_free(&arena);
}

TEST(all_outside_the_grid_is_empty_however_far) {
    Arena arena = {0};
    Grid rock = grid_drawn(&arena, "##\n##\n");
    Body far = body_written(&arena, "circle 0 0 2", vec2(-1e12, 4));
    assert_false(grid_overlap(&rock, far));
    assert_false(grid_sweep(&rock, far, vec2(0, 1e12)).hit.found);
    assert_hit(grid_sweep(&rock, far, vec2(2e12, 0)).hit, 0.5, -1, 0);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_finds_what_trying_every_tile_finds),
        cmocka_unit_test(a_row_of_tiles_is_one_flat_face_from_every_side),
        cmocka_unit_test(rolling_along_a_row_is_no_hit),
        cmocka_unit_test(a_shot_along_a_seam_or_through_a_pinch_is_stopped),
        cmocka_unit_test(nothing_escapes_from_a_room_with_diagonal_walls),
        cmocka_unit_test(a_ball_sent_exactly_into_a_corner_comes_straight_back),
        cmocka_unit_test(from_inside_rock_the_normal_takes_the_shortest_way_out),
        cmocka_unit_test(all_outside_the_grid_is_empty_however_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
