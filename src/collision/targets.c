#include "collision/targets.h"

#include "collision/internal/bands.h"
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
    Bands *pages; /* one for every BAND_MEMBERS targets */
    int page_count;
    BandLayout layout;
};

static int pages_for(int count) {
    return (count + BAND_MEMBERS - 1) / BAND_MEMBERS;
}

Targets *targets_create(Arena *arena, int capacity) {
    assert(capacity >= 0);
    Targets *targets = ARENA_NEW(arena, Targets, 1);
    targets->items = ARENA_NEW(arena, Target, capacity);
    targets->capacity = capacity;
    targets->pages = ARENA_NEW(arena, Bands, pages_for(capacity));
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

static void index_page(Bands *page, const BandLayout *layout, const Target *members, int count) {
    bands_clear(&page->x, layout->band_count);
    bands_clear(&page->y, layout->band_count);
    for (int i = 0; i < count; i++) {
        bands_mark(page, i, bands_covered(layout, box_swept(members[i].bounds, members[i].motion)));
    }
    bands_spread(&page->x, layout->band_count);
    bands_spread(&page->y, layout->band_count);
}

void targets_index(Targets *targets, Box area) {
    assert(area.min.x <= area.max.x && area.min.y <= area.max.y);
    targets->layout = bands_layout(area, targets->count);
    targets->page_count = pages_for(targets->count);
    for (int page = 0; page < targets->page_count; page++) {
        int first = page * BAND_MEMBERS;
        int count = int_min(targets->count - first, BAND_MEMBERS);
        index_page(&targets->pages[page], &targets->layout, &targets->items[first], count);
    }
}

void targets_remove(Targets *targets, int target) {
    assert(0 <= target && target < targets->count);
    targets->items[target].removed = true;
}

bool targets_is_removed(const Targets *targets, int target) {
    assert(0 <= target && target < targets->count);
    return targets->items[target].removed;
}

/* A moving box misses another if a line parts them, and only three directions need trying: the two axes and
 * the path's own. `apart` runs from the middle of the path to the obstacle; it and `size` are doubled. */
static inline bool path_meets(Box mover, Vec2 motion, Box obstacle) {
    Box grown = box_difference(obstacle, mover);
    Vec2 size = vec2_sub(grown.max, grown.min);
    Vec2 apart = vec2_sub(vec2_add(grown.max, grown.min), motion);
    bool across = fabs(apart.x) <= size.x + fabs(motion.x);
    bool down = fabs(apart.y) <= size.y + fabs(motion.y);
    bool aside = fabs(vec2_cross(apart, motion)) <= size.x * fabs(motion.y) + size.y * fabs(motion.x);
    return across & down & aside;
}

static inline bool is_worth_trying(Box bounds, Vec2 motion, const Target *target) {
    bool meets = path_meets(bounds, vec2_sub(motion, target->motion), target->bounds);
    return meets & !target->removed;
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
    BandRange range = bands_covered(&targets->layout, box_swept(bounds, motion));

    TargetHit first = {0};
    for (int page = 0; page < targets->page_count; page++) {
        BandSet near;
        bands_find(&targets->pages[page], range, &near);
        while (band_set_any(&near)) {
            int number = page * BAND_MEMBERS + band_set_take(&near);
            const Target *target = &targets->items[number];
            if (is_worth_trying(bounds, motion, target)) try_target(&mover, &motion, target, number, &first);
        }
    }
    return first;
}

/* Whether a shot is near anything, and whether its path meets that, are chance, and each wrong guess at an
 * `if` costs the processor as much as the test. So a batch does the same work as above in passes: each pass
 * notes its verdicts as bits, and the next visits only the shots whose bit is set. */
typedef uint64_t ShotSet;
static_assert(SHOT_BATCH <= 64, "a ShotSet has a bit for each shot of a batch");

typedef struct {
    const Shot *shots;
    TargetHit *hits;
    TargetsWork work;
    Box bounds[SHOT_BATCH];
    BandSet near[SHOT_BATCH]; /* the targets of one page that each shot has yet to try */
} Batch;

/* Each waiting shot tries the next target near it. Returns the shots that have more. */
static ShotSet try_next_targets(const Targets *targets, int page, Batch *batch, ShotSet waiting) {
    int numbers[SHOT_BATCH];
    TargetsWork work = batch->work;
    for (ShotSet left = waiting; left; left &= left - 1, work.boxes++) {
        int i = __builtin_ctzll(left);
        numbers[i] = page * BAND_MEMBERS + band_set_take(&batch->near[i]);
    }
    ShotSet worth_trying = 0, have_more = 0;
    for (ShotSet left = waiting; left; left &= left - 1) {
        int i = __builtin_ctzll(left);
        const Target *target = &targets->items[numbers[i]];
        worth_trying |= (ShotSet)is_worth_trying(batch->bounds[i], batch->shots[i].motion, target) << i;
        have_more |= (ShotSet)band_set_any(&batch->near[i]) << i;
    }
    for (ShotSet left = worth_trying; left; left &= left - 1, work.bodies++) {
        int i = __builtin_ctzll(left);
        const Shot *shot = &batch->shots[i];
        try_target(&shot->body, &shot->motion, &targets->items[numbers[i]], numbers[i], &batch->hits[i]);
    }
    batch->work = work;
    return have_more;
}

/* The loops are kept apart so that the compiler can do x and y, or two words of a set, in one instruction. */
static void answer_batch(const Targets *targets, const Shot *shots, int count, TargetHit *hits,
                         TargetsWork *work) {
    Batch batch;
    batch.work = *work;
    batch.shots = shots;
    batch.hits = memset(hits, 0, sizeof *hits * (size_t)count);
    Vec2 motions[SHOT_BATCH];
    for (int i = 0; i < count; i++) {
        batch.bounds[i] = body_bounds(shots[i].body);
        motions[i] = shots[i].motion;
    }
    BandRange ranges[SHOT_BATCH];
    for (int i = 0; i < count; i++)
        ranges[i] = bands_covered(&targets->layout, box_swept(batch.bounds[i], motions[i]));

    for (int page = 0; page < targets->page_count; page++) {
        for (int i = 0; i < count; i++)
            bands_find(&targets->pages[page], ranges[i], &batch.near[i]);
        ShotSet waiting = 0;
        for (int i = count - 1; i >= 0; i--)
            waiting = waiting << 1 | band_set_any(&batch.near[i]);
        while (waiting)
            waiting = try_next_targets(targets, page, &batch, waiting);
    }
    *work = batch.work;
}

TargetsWork targets_first_hits(const Targets *targets, const Shot *shots, int count, TargetHit *hits) {
    assert(count >= 0);
    TargetsWork work = {0};
    for (int first = 0; first < count; first += SHOT_BATCH)
        answer_batch(targets, &shots[first], int_min(count - first, SHOT_BATCH), &hits[first], &work);
    return work;
}
