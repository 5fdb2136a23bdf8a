#include "collision/samples.h"
#include "collision/targets.h"

enum { CAPACITY = 600 };

typedef struct {
    Body body;
    Vec2 motion;
    bool removed;
} Mover;

static Mover sample_mover(Arena *arena, Random *random, Grain grain) {
    Mover mover = {.body = sample_body(arena, random, grain)};
    mover.body.at = sample_vec2(random, grain, 150);
    mover.motion = sample_motion(random, grain, random_below(random, 10) ? 6 : 200);
    return mover;
}

static TargetHit first_of_all(const Mover *movers, int count, Mover shot) {
    TargetHit first = {0};
    for (int i = 0; i < count; i++) {
        if (movers[i].removed) continue;
        Hit hit = body_sweep(shot.body, vec2_sub(shot.motion, movers[i].motion), movers[i].body);
        if (hit_precedes(hit, first.hit)) first = (TargetHit){hit, i};
    }
    return first;
}

TEST(the_broad_phase_gives_the_same_bits_as_brute_force) {
    static const Box AREAS[] = {{{-150, -150}, {150, 150}}, {{0, 0}, {40, 90}}, {{7, 7}, {7, 7}}};
    Arena lasting = {0};
    Targets *targets = targets_create(&lasting, CAPACITY);
    Random random = {1};
    TRIALS(36) {
        Arena arena = {0};
        Mover movers[CAPACITY];
        int count = trial == 0 ? CAPACITY : random_below(&random, CAPACITY);
        targets_clear(targets);
        for (int i = 0; i < count; i++) {
            movers[i] = sample_mover(&arena, &random, grain_of(trial));
            targets_add(targets, movers[i].body, movers[i].motion);
        }
        targets_index(targets, AREAS[trial % COUNT_OF(AREAS)]);
        for (int i = 0; i < 200; i++) {
            Mover shot = sample_mover(&arena, &random, grain_of(trial));
            TargetHit expected = first_of_all(movers, count, shot);
            TargetHit first = targets_first_hit(targets, shot.body, shot.motion);
            assert_true(first.hit.found == expected.hit.found && first.target == expected.target);
            assert_true(first.hit.time == expected.hit.time);
            assert_true(first.hit.normal.x == expected.hit.normal.x &&
                        first.hit.normal.y == expected.hit.normal.y);
            if (!first.hit.found || i % 4) continue;
            targets_remove(targets, first.target);
            movers[first.target].removed = true;
        }
        arena_free(&arena);
    }
    arena_free(&lasting);
}

TEST(a_tie_goes_to_the_lowest_number_until_it_is_removed) {
    Arena arena = {0};
    Body shot = body_written(&arena, "point 0 0", vec2(0, 0));
    Body twin = body_written(&arena, "circle 0 0 2", vec2(12, 0));
    Targets *targets = targets_create(&arena, 2);
    assert_false(targets_first_hit(targets, shot, vec2(10, 0)).hit.found);
    targets_add(targets, twin, vec2(-10, 0));
    targets_add(targets, twin, vec2(-10, 0));
    targets_index(targets, (Box){{0, 0}, {480, 256}});
    for (int expected = 0; expected < 2; expected++) {
        TargetHit first = targets_first_hit(targets, shot, vec2(10, 0));
        assert_hit(first.hit, 0.5, -1, 0);
        assert_int_equal(first.target, expected);
        targets_remove(targets, first.target);
    }
    assert_false(targets_first_hit(targets, shot, vec2(10, 0)).hit.found);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_broad_phase_gives_the_same_bits_as_brute_force),
        cmocka_unit_test(a_tie_goes_to_the_lowest_number_until_it_is_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
