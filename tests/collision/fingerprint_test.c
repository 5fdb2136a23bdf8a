/* A replay holds only input, so every compiler, at every level of optimisation, must give these very bits. */
#include "collision/samples.h"

static void hash_hit(uint64_t *hash, Hit hit) {
    hash_int(hash, hit.found);
    hash_double(hash, hit.time);
    hash_vec2(hash, hit.normal);
}

static void hash_grid_hit(uint64_t *hash, GridHit met) {
    hash_hit(hash, met.hit);
    hash_int(hash, met.column);
    hash_int(hash, met.row);
}

TEST(many_answers_have_a_known_hash) {
    Random random = {1};
    uint64_t hash = 0;
    for (int trial = 0; trial < 10000; trial++) {
        Arena arena = {0};
        Body mover = sample_body(&arena, &random, grain_of(trial));
        Body obstacle = sample_body(&arena, &random, grain_of(trial));
        mover.at = sample_vec2(&random, grain_of(trial), 15);
        Vec2 motion = sample_motion(&random, grain_of(trial), 30);
        hash_int(&hash, body_overlap(mover, obstacle));
        hash_hit(&hash, body_sweep(mover, motion, obstacle));

        Grid grid = sample_grid(&arena, &random, 4, 4, 30);
        Mask tile = sample_mask(&arena, &random, 8, 8, 50);
        grid.masks = &tile;
        grid.mask_indices = (uint16_t[16]){0};
        hash_grid_hit(&hash, grid_sweep(&grid, mover, motion));
        hash_grid_hit(&hash, grid_core_sweep(&grid, box_around(mover.at, vec2(4, 4)), motion));
        hash_grid_hit(&hash, grid_pixels_sweep(&grid, &tile, mover.at, motion));
        arena_free(&arena);
    }
    assert_int_equal(hash, 0xd669f52840887b9aU);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_answers_have_a_known_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
