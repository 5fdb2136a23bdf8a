/* Each axis of the area is cut into lanes, and each lane keeps two sets of targets, a bit for each: those
 * that have begun by this lane, and those that have not yet ended before it. A target's bounds can meet a
 * shot's only if it has begun by the shot's last lane and lasts until its first, on both axes. That is the
 * box test, done for 64 targets at once with three ANDs. */
#include "collision/targets.h"

#include "collision/internal/lattice.h"

#include <assert.h>
#include <string.h>

enum { LANES = 128, GROUP_SIZE = 64 };

typedef struct {
    Body body;
    Vec2 motion;
} Target;

typedef struct {
    uint64_t *begun, *lasting; /* for each lane, a word for each group of targets */
    double start, lanes_per_pixel;
} Axis;

struct Targets {
    Target *items;
    int count, capacity;
    uint64_t *present; /* a word for each group */
    int groups;        /* as of the last index */
    Axis x, y;
};

static int groups_for(int count) {
    return (count + GROUP_SIZE - 1) / GROUP_SIZE;
}

static uint64_t bit_of(int target) {
    return UINT64_C(1) << target % GROUP_SIZE;
}

/* The outermost lanes run on for ever, which keeps answers right outside the area. */
static int lane_at(const Axis *axis, double position) {
    return floor_between((position - axis->start) * axis->lanes_per_pixel, 0, LANES - 1);
}

static Axis axis_create(Arena *arena, int groups) {
    return (Axis){.begun = ARENA_NEW(arena, uint64_t, LANES * groups),
                  .lasting = ARENA_NEW(arena, uint64_t, LANES * groups)};
}

static void axis_reset(Axis *axis, int groups, double start, double end) {
    axis->start = start;
    axis->lanes_per_pixel = LANES / scalar_max(end - start, 1);
    memset(axis->begun, 0, sizeof(uint64_t) * LANES * (size_t)groups);
    memset(axis->lasting, 0, sizeof(uint64_t) * LANES * (size_t)groups);
}

static void axis_mark(Axis *axis, int groups, int target, double low, double high) {
    axis->begun[lane_at(axis, low) * groups + target / GROUP_SIZE] |= bit_of(target);
    axis->lasting[lane_at(axis, high) * groups + target / GROUP_SIZE] |= bit_of(target);
}

/* What has begun by one lane has begun by all later ones, and what lasts until it lasts until all earlier. */
static void axis_spread(Axis *axis, int groups) {
    int words = LANES * groups;
    for (int i = groups; i < words; i++)
        axis->begun[i] |= axis->begun[i - groups];
    for (int i = words - groups - 1; i >= 0; i--)
        axis->lasting[i] |= axis->lasting[i + groups];
}

Targets *targets_create(Arena *arena, int capacity) {
    assert(capacity >= 0);
    Targets *targets = ARENA_NEW(arena, Targets, 1);
    targets->items = ARENA_NEW(arena, Target, capacity);
    targets->capacity = capacity;
    targets->present = ARENA_NEW(arena, uint64_t, groups_for(capacity));
    targets->x = axis_create(arena, groups_for(capacity));
    targets->y = axis_create(arena, groups_for(capacity));
    return targets;
}

void targets_clear(Targets *targets) {
    targets->count = 0;
    targets->groups = 0;
}

void targets_add(Targets *targets, Body body, Vec2 motion) {
    assert(targets->count < targets->capacity);
    int target = targets->count++;
    targets->items[target] = (Target){body, motion};
    targets->present[target / GROUP_SIZE] |= bit_of(target);
}

void targets_index(Targets *targets, Box area) {
    int groups = targets->groups = groups_for(targets->count);
    axis_reset(&targets->x, groups, area.min.x, area.max.x);
    axis_reset(&targets->y, groups, area.min.y, area.max.y);
    for (int i = 0; i < targets->count; i++) {
        const Target *target = &targets->items[i];
        Box path = box_grown(box_swept(body_bounds(target->body), target->motion), LATTICE_MARGIN);
        axis_mark(&targets->x, groups, i, path.min.x, path.max.x);
        axis_mark(&targets->y, groups, i, path.min.y, path.max.y);
    }
    axis_spread(&targets->x, groups);
    axis_spread(&targets->y, groups);
}

void targets_remove(Targets *targets, int target) {
    assert(0 <= target && target < targets->count);
    targets->present[target / GROUP_SIZE] &= ~bit_of(target);
}

TargetHit targets_first_hit(const Targets *targets, Body mover, Vec2 motion) {
    Box path = box_swept(body_bounds(mover), motion);
    ptrdiff_t groups = targets->groups;
    const uint64_t *begun_x = targets->x.begun + lane_at(&targets->x, path.max.x) * groups;
    const uint64_t *begun_y = targets->y.begun + lane_at(&targets->y, path.max.y) * groups;
    const uint64_t *lasting_x = targets->x.lasting + lane_at(&targets->x, path.min.x) * groups;
    const uint64_t *lasting_y = targets->y.lasting + lane_at(&targets->y, path.min.y) * groups;

    TargetHit first = {0};
    for (int group = 0; group < groups; group++) {
        uint64_t near = begun_x[group] & lasting_x[group] & begun_y[group] & lasting_y[group];
        for (near &= targets->present[group]; near; near &= near - 1) {
            int number = group * GROUP_SIZE + __builtin_ctzll(near);
            const Target *target = &targets->items[number];
            Hit hit = body_sweep(mover, vec2_sub(motion, target->motion), target->body);
            if (hit_precedes(hit, first.hit)) first = (TargetHit){hit, number};
        }
    }
    return first;
}
