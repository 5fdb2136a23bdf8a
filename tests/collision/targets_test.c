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

static void assert_same_hit(TargetHit first, TargetHit expected) {
    assert_true(first.hit.found == expected.hit.found && first.target == expected.target);
    assert_true(first.hit.time == expected.hit.time);
    assert_true(first.hit.normal.x == expected.hit.normal.x && first.hit.normal.y == expected.hit.normal.y);
}

static const Box AREAS[] = {{{-150, -150}, {150, 150}}, {{0, 0}, {40, 90}}, {{7, 7}, {7, 7}}};

TEST(the_broad_phase_gives_the_same_bits_as_brute_force) {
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
            assert_same_hit(first, expected);
            if (!first.hit.found || i % 4) continue;
            targets_remove(targets, first.target);
            movers[first.target].removed = true;
        }
        arena_free(&arena);
    }
    arena_free(&lasting);
}

TEST(a_batch_gives_the_same_bits_as_brute_force_until_its_target_is_removed) {
    enum { MOST_SHOTS = 3 * SHOT_BATCH + 7 };
    static const int SHOT_COUNTS[] = {MOST_SHOTS, 0, 1, SHOT_BATCH - 1, SHOT_BATCH, SHOT_BATCH + 1, 150};
    Random random = {2};
    TRIALS(63) {
        Arena arena = {0};
        Targets *targets = targets_create(&arena, CAPACITY);
        Mover movers[CAPACITY];
        int count = trial == 0 ? 0 : random_below(&random, CAPACITY + 1);
        for (int i = 0; i < count; i++) {
            bool is_twin = i > 0 && random_below(&random, 8) == 0;
            movers[i] =
                is_twin ? movers[random_below(&random, i)] : sample_mover(&arena, &random, grain_of(trial));
            movers[i].removed = random_below(&random, 10) == 0;
            targets_add(targets, movers[i].body, movers[i].motion);
            if (movers[i].removed) targets_remove(targets, i);
        }
        targets_index(targets, AREAS[trial % COUNT_OF(AREAS)]);

        int shot_count = SHOT_COUNTS[trial % COUNT_OF(SHOT_COUNTS)];
        Shot shots[MOST_SHOTS];
        TargetHit hits[MOST_SHOTS + 1];
        for (int i = 0; i < shot_count; i++) {
            Mover shot = sample_mover(&arena, &random, grain_of(trial));
            shots[i] = (Shot){shot.body, shot.motion};
        }
        const TargetHit stale = {{true, -1, {1, 0}}, -1};
        for (int i = 0; i <= shot_count; i++)
            hits[i] = stale;
        targets_first_hits(targets, shots, shot_count, hits);
        assert_same_hit(hits[shot_count], stale);

        bool died_since[CAPACITY] = {0};
        for (int i = 0; i < shot_count; i++) {
            TargetHit first = hits[i];
            if (first.hit.found) {
                assert_int_equal(targets_is_removed(targets, first.target), died_since[first.target]);
                if (died_since[first.target]) continue;
            }
            assert_same_hit(first,
                            first_of_all(movers, count, (Mover){shots[i].body, shots[i].motion, false}));
            if (!first.hit.found || i % 4) continue;
            targets_remove(targets, first.target);
            movers[first.target].removed = died_since[first.target] = true;
        }
        arena_free(&arena);
    }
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
        cmocka_unit_test(a_batch_gives_the_same_bits_as_brute_force_until_its_target_is_removed),
        cmocka_unit_test(a_tie_goes_to_the_lowest_number_until_it_is_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
