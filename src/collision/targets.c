#include "collision/targets.h"

#include "collision/internal/lanes.h"
#include "collision/internal/parts.h"

#include <assert.h>

typedef struct {
    Box bounds;
    Vec2 motion;
    Body body;
    bool removed;
} Target;

struct Targets {
    Target *items;
    int count, capacity;
    Lanes *pages; /* one for every LANE_MEMBERS targets */
    int page_count;
    LaneLayout layout;
};

static int pages_for(int count) {
    return (count + LANE_MEMBERS - 1) / LANE_MEMBERS;
}

Targets *targets_create(Arena *arena, int capacity) {
    assert(capacity >= 0);
    Targets *targets = ARENA_NEW(arena, Targets, 1);
    targets->items = ARENA_NEW(arena, Target, capacity);
    targets->capacity = capacity;
    targets->pages = ARENA_NEW(arena, Lanes, pages_for(capacity));
    return targets;
}

void targets_clear(Targets *targets) {
    targets->count = 0;
    targets->page_count = 0;
}

void targets_add(Targets *targets, Body body, Vec2 motion) {
    assert(targets->count < targets->capacity);
    targets->items[targets->count++] =
        (Target){box_grown(body_bounds(body), BOUNDS_MARGIN), motion, body, false};
}

static void index_page(Lanes *page, const LaneLayout *layout, const Target *members, int count) {
    lanes_clear(&page->x, layout->lane_count);
    lanes_clear(&page->y, layout->lane_count);
    for (int i = 0; i < count; i++) {
        lanes_mark(page, i, lanes_covered(layout, box_swept(members[i].bounds, members[i].motion)));
    }
    lanes_spread(&page->x, layout->lane_count);
    lanes_spread(&page->y, layout->lane_count);
}

void targets_index(Targets *targets, Box area) {
    assert(area.min.x <= area.max.x && area.min.y <= area.max.y);
    targets->layout = lanes_layout(area, targets->count);
    targets->page_count = pages_for(targets->count);
    for (int page = 0; page < targets->page_count; page++) {
        int first = page * LANE_MEMBERS;
        int count = int_min(targets->count - first, LANE_MEMBERS);
        index_page(&targets->pages[page], &targets->layout, &targets->items[first], count);
    }
}

void targets_remove(Targets *targets, int target) {
    assert(0 <= target && target < targets->count);
    targets->items[target].removed = true;
}

/* A moving box misses another if a line parts them, and only three directions need trying: the two axes and
 * the path's own. `apart` runs from the middle of the path to the obstacle; it and `size` are doubled. */
static bool path_meets(Box mover, Vec2 motion, Box obstacle) {
    Box grown = box_difference(obstacle, mover);
    Vec2 size = vec2_sub(grown.max, grown.min);
    Vec2 apart = vec2_sub(vec2_add(grown.max, grown.min), motion);
    bool across = fabs(apart.x) <= size.x + fabs(motion.x);
    bool down = fabs(apart.y) <= size.y + fabs(motion.y);
    bool aside = fabs(vec2_cross(apart, motion)) <= size.x * fabs(motion.y) + size.y * fabs(motion.x);
    return across & down & aside;
}

/* The sweeps are inlined into this, and this is kept out of its caller, which for most shots finds nothing to
 * try. Together that saves nearly a tenth of the time. */
__attribute__((flatten, noinline)) static void
try_target(const Body *mover, const Vec2 *motion, const Target *target, int number, TargetHit *first) {
    Hit hit = parts_sweep(mover, vec2_sub(*motion, target->motion), &target->body);
    if (hit_precedes(hit, first->hit)) *first = (TargetHit){hit, number};
}

TargetHit targets_internal_first_hit(const Targets *targets, const Compound *compound, const Mask *mask,
                                     double x, double y, double dx, double dy) {
    Body mover = {compound, mask, {x, y}};
    Vec2 motion = {dx, dy};
    Box bounds = body_bounds(mover);
    LaneRange range = lanes_covered(&targets->layout, box_swept(bounds, motion));

    TargetHit first = {0};
    for (int page = 0; page < targets->page_count; page++) {
        LaneSet near;
        /* __builtin_ctz finds the lowest bit that is set, and `bits &= bits - 1` clears it. */
        for (unsigned busy = lanes_find(&targets->pages[page], range, &near); busy; busy &= busy - 1) {
            int word = __builtin_ctz(busy);
            for (uint64_t bits = near.words[word]; bits; bits &= bits - 1) {
                int number = page * LANE_MEMBERS + word * LANE_WORD_BITS + __builtin_ctzll(bits);
                const Target *target = &targets->items[number];
                if (target->removed || !path_meets(bounds, vec2_sub(motion, target->motion), target->bounds))
                    continue;
                try_target(&mover, &motion, target, number, &first);
            }
        }
    }
    return first;
}
