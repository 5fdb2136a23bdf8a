#include "collision/samples.h"

enum { SIDE = 6, TILE = 8, TILE_KINDS = 3 };

static Grid sample_scenery(Arena *arena, Random *random) {
    Grid grid = sample_grid(arena, random, SIDE, SIDE, 25);
    Mask *masks = ARENA_NEW(arena, Mask, TILE_KINDS);
    uint16_t *indices = ARENA_NEW(arena, uint16_t, SIDE * SIDE);
    for (int i = 0; i < TILE_KINDS; i++)
        masks[i] = sample_mask(arena, random, TILE, TILE, 10 + 45 * i);
    for (int i = 0; i < SIDE * SIDE; i++)
        indices[i] = (uint16_t)random_below(random, TILE_KINDS);
    grid.masks = masks;
    grid.mask_indices = indices;
    return grid;
}

static Body tile_body(const Grid *grid, int column, int row) {
    return (Body){.mask = &grid->masks[grid->mask_indices[row * SIDE + column]],
                  .at = {(column + 0.5) * TILE, (row + 0.5) * TILE}};
}

TEST(scenery_acts_as_its_tiles_masks_do_one_by_one) {
    Random random = {1};
    TRIALS(3000) {
        Arena arena = {0};
        Grid grid = sample_scenery(&arena, &random);
        Mask mask = sample_mask(&arena, &random, 11, 6, 30);
        Body ship = {.mask = &mask, .at = vec2_add(vec2(24, 24), sample_vec2(&random, FRACTIONAL, 36))};
        Vec2 motion = sample_motion(&random, FRACTIONAL, 40);
        Hit expected = {0};
        bool overlaps = false;
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            if (!grid.cells[cell]) continue;
            Body tile = tile_body(&grid, cell % SIDE, cell / SIDE);
            Hit hit = body_sweep(ship, motion, tile);
            if (hit_precedes(hit, expected)) expected = hit;
            overlaps |= body_overlap(ship, tile);
        }
        GridHit met = grid_pixels_sweep(&grid, &mask, ship.at, motion);
        assert_int_equal(grid_pixels_overlap(&grid, &mask, ship.at), overlaps);
        assert_int_equal(met.hit.found, expected.found);
        assert_near(met.hit.time * vec2_dot(motion, expected.normal),
                    expected.time * vec2_dot(motion, expected.normal), 2e-6);
        if (met.hit.found) {
            assert_near(body_sweep(ship, motion, tile_body(&grid, met.column, met.row)).time, expected.time,
                        1e-9);
        }
        arena_free(&arena);
    }
}

TEST(backing_off_along_the_normal_is_free_and_the_rest_can_slide) {
    Random random = {2};
    TRIALS(5000) {
        Arena arena = {0};
        Grid grid = sample_scenery(&arena, &random);
        Mask ship = sample_mask(&arena, &random, 4, 4, 70);
        Vec2 at = vec2_add(vec2(24, 24), sample_vec2(&random, grain_of(trial), 24));
        Vec2 motion = sample_motion(&random, grain_of(trial), 20);
        bool starts_free = !grid_pixels_overlap(&grid, &ship, at);
        Hit hit = grid_pixels_sweep(&grid, &ship, at, motion).hit;
        if (starts_free && hit.found) {
            assert_true(fabs(hit.normal.x) + fabs(hit.normal.y) == 1 && vec2_dot(hit.normal, motion) < 0);
            at = vec2_advance(vec2_advance(at, motion, hit.time), hit.normal, 1e-6);
            assert_false(grid_pixels_overlap(&grid, &ship, at));
        }
        arena_free(&arena);
    }
}

TEST(sliding_along_a_flat_wall_is_no_hit) {
    Arena arena = {0};
    Grid floor = grid_drawn(&arena, "######\n");
    Mask tile = mask_drawn(
        &arena, "........\n........\n........\n########\n########\n########\n########\n########\n");
    floor.masks = &tile;
    floor.mask_indices = (uint16_t[6]){0};
    Mask ship = mask_drawn(&arena, "##..\n####\n##..\n....\n");
    assert_hit(grid_pixels_sweep(&floor, &ship, vec2(8, -6), vec2(16, 16)).hit, (8 + 1e-6) / 16, 0, -1);
    assert_false(grid_pixels_sweep(&floor, &ship, vec2(3.3, 2), vec2(40, 0)).hit.found);
    assert_false(grid_pixels_sweep(&floor, &ship, vec2(44, 2 - 1e-6), vec2(-40, 0)).hit.found);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenery_acts_as_its_tiles_masks_do_one_by_one),
        cmocka_unit_test(backing_off_along_the_normal_is_free_and_the_rest_can_slide),
        cmocka_unit_test(sliding_along_a_flat_wall_is_no_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
