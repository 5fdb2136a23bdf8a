#include "collision/samples.h"

static Box core_at(Vec2 centre) {
    return box_around(centre, vec2(4, 4));
}

TEST(at_all_64_offsets_the_nearest_two_cells_are_tested_on_each_axis) {
    for (int offset = 0; offset < 64; offset++) {
        int x = offset % 8, y = offset / 8;
        Box core = core_at(vec2(x + 8, y + 8));
        for (int cell = 0; cell < 9; cell++) {
            uint8_t cells[9] = {0};
            cells[cell] = 1;
            Grid grid = {.columns = 3, .rows = 3, .tile_size = {8, 8}, .cells = cells};
            bool column_tested = cell % 3 != (x < 4 ? 2 : 0);
            bool row_tested = cell / 3 != (y < 4 ? 2 : 0);
            assert_int_equal(grid_core_overlap(&grid, core), column_tested && row_tested);
            assert_int_equal(grid_core_sweep(&grid, core, vec2(0, 0)).hit.found, column_tested && row_tested);
        }
    }
}

TEST(cells_left_of_and_above_the_grid_are_numbered_below_zero) {
    Grid grid = {.tile_size = {8, 8}};
    CellRange cells = grid_core_cells(&grid, (Box){{-8, -0.5}, {0, 7.5}});
    assert_true(cells.first_column == -1 && cells.last_column == 0 && cells.first_row == -1 &&
                cells.last_row == 0);
}

TEST(an_edge_on_a_grid_line_belongs_to_the_cell_after_it) {
    Arena arena = {0};
    Grid grid = grid_drawn(&arena, "#...#\n#...#\n#...#\n");
    assert_hit(grid_core_sweep(&grid, core_at(vec2(20, 12)), vec2(8, 0)).hit, 1, -1, 0);
    assert_false(grid_core_sweep(&grid, core_at(vec2(20, 12)), vec2(-8, 0)).hit.found);
    assert_false(grid_core_sweep(&grid, core_at(vec2(12, 12)), vec2(0, 5)).hit.found);
    assert_hit(grid_core_sweep(&grid, core_at(vec2(12, 12)), vec2(-1, 0)).hit, 0, 1, 0);
    assert_hit(grid_core_sweep(&grid, core_at(vec2(28, 12)), vec2(0, 5)).hit, 0, -1, 0);
    arena_free(&arena);
}

TEST(the_core_needs_a_gap_of_two_tiles) {
    Arena arena = {0};
    Grid one = grid_drawn(&arena, "###\n...\n###\n");
    Grid two = grid_drawn(&arena, "###\n...\n...\n###\n");
    assert_true(grid_core_sweep(&one, core_at(vec2(-20, 12)), vec2(60, 0)).hit.found);
    assert_false(grid_core_sweep(&two, core_at(vec2(-20, 12)), vec2(60, 0)).hit.found);
    arena_free(&arena);
}

/* With whole starts and motions of 1, 2, 4 or 8, every crossing falls on a sixteenth of the way, and the
 * thirty-seconds between show what holds just after it. */
static double first_time_in_rock(const Grid *grid, Vec2 start, Vec2 motion) {
    for (int i = 0; i <= 32; i++) {
        if (grid_core_overlap(grid, core_at(vec2_advance(start, motion, i / 32.0))))
            return (i - i % 2) / 32.0;
    }
    return -1;
}

TEST(a_sweep_hits_just_when_the_rule_first_would) {
    static const double STEPS[] = {-16, -8, -4, -1, 0, 1, 4, 8, 16};
    Random random = {1};
    TRIALS(20000) {
        Arena arena = {0};
        Grid grid = sample_grid(&arena, &random, 8, 8, 10);
        if (trial % 4 == 0) grid.tile_size = vec2(2, 4);
        Vec2 start = vec2_add(vec2(16, 16), vec2_scale(sample_vec2(&random, WHOLE, 10), 2));
        Vec2 motion = {STEPS[random_below(&random, COUNT_OF(STEPS))], 0};
        motion.y = STEPS[random_below(&random, COUNT_OF(STEPS))];
        Hit hit = grid_core_sweep(&grid, core_at(start), motion).hit;
        assert_near(hit.found ? hit.time : -1, first_time_in_rock(&grid, start, motion), 1e-8);
        arena_free(&arena);
    }
}

TEST(sliding_through_a_cave_never_enters_rock_or_meets_a_seam) {
    Arena arena = {0};
    Random random = {2};
    Grid cave = sample_grid(&arena, &random, 30, 30, 15);
    TRIALS(20000) {
        Vec2 at = vec2_add(vec2(120, 120), sample_vec2(&random, grain_of(trial), 100));
        Vec2 motion = sample_motion(&random, grain_of(trial), 30);
        if (grid_core_overlap(&cave, core_at(at))) continue;
        for (int bumps = 0;; bumps++) {
            GridHit met = grid_core_sweep(&cave, core_at(at), motion);
            if (!met.hit.found) break;
            Vec2 normal = met.hit.normal;
            assert_true(bumps < 2 && vec2_dot(normal, motion) < 0);
            assert_false(grid_solid(&cave, met.column + (int)normal.x, met.row + (int)normal.y));
            at = vec2_advance(vec2_advance(at, motion, met.hit.time), normal, 1e-6);
            assert_false(grid_core_overlap(&cave, core_at(at)));
            motion = vec2_scale(vec2_advance(motion, normal, -vec2_dot(motion, normal)), 1 - met.hit.time);
        }
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_all_64_offsets_the_nearest_two_cells_are_tested_on_each_axis),
        cmocka_unit_test(cells_left_of_and_above_the_grid_are_numbered_below_zero),
        cmocka_unit_test(an_edge_on_a_grid_line_belongs_to_the_cell_after_it),
        cmocka_unit_test(the_core_needs_a_gap_of_two_tiles),
        cmocka_unit_test(a_sweep_hits_just_when_the_rule_first_would),
        cmocka_unit_test(sliding_through_a_cave_never_enters_rock_or_meets_a_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
