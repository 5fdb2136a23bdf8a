/* Internal. An index that tests one box against 256 others at once.
 *
 * Each axis is cut into lanes, and each lane keeps two sets of members, a bit for each: those that have begun
 * by this lane, and those that last until it. A member can meet a box only if it has begun by the box's last
 * lane and lasts until its first, on both axes. That is the box test, done for 64 members with three ANDs.
 * Unlike in a grid of lists, a large member costs no more than a small one, and none is found twice. */
#ifndef COLLISION_INTERNAL_LANES_H
#define COLLISION_INTERNAL_LANES_H

#include "collision/box.h"

#include <stdint.h>
#include <string.h>

enum { MOST_LANES = 512, LANE_WORDS = 4, LANE_WORD_BITS = 64, LANE_MEMBERS = LANE_WORDS * LANE_WORD_BITS };

typedef struct {
    uint64_t words[LANE_WORDS];
} LaneSet;

typedef struct {
    LaneSet begun[MOST_LANES], lasting[MOST_LANES];
} LaneAxis;

/* To fill one: clear it, mark each member, then spread. */
typedef struct {
    LaneAxis x, y;
} Lanes;

typedef struct {
    Box area;
    Vec2 lanes_per_pixel;
    int lane_count;
} LaneLayout;

typedef struct {
    int first_x, first_y, last_x, last_y;
} LaneRange;

/* Narrow lanes let fewer misses through but take longer to fill, so there are only a few for each member. The
 * extra pixel keeps the area's far edges inside the last ones. */
static inline LaneLayout lanes_layout(Box area, int members) {
    int count = int_clamp(3 * members, 1, MOST_LANES);
    Vec2 size = vec2_sub(area.max, area.min);
    return (LaneLayout){area, {count / (size.x + 1), count / (size.y + 1)}, count};
}

/* The outermost lanes run on for ever, which keeps answers right outside the area. */
static inline LaneRange lanes_covered(const LaneLayout *layout, Box box) {
    Vec2 min = vec2_sub(box_nearest(layout->area, box.min), layout->area.min);
    Vec2 max = vec2_sub(box_nearest(layout->area, box.max), layout->area.min);
    Vec2 scale = layout->lanes_per_pixel;
    return (LaneRange){(int)(min.x * scale.x), (int)(min.y * scale.y), (int)(max.x * scale.x),
                       (int)(max.y * scale.y)};
}

static inline void lanes_clear(LaneAxis *axis, int lane_count) {
    memset(axis->begun, 0, sizeof(LaneSet) * (size_t)lane_count);
    memset(axis->lasting, 0, sizeof(LaneSet) * (size_t)lane_count);
}

static inline void lanes_mark(Lanes *lanes, int member, LaneRange range) {
    int word = member / LANE_WORD_BITS;
    uint64_t bit = UINT64_C(1) << member % LANE_WORD_BITS;
    lanes->x.begun[range.first_x].words[word] |= bit;
    lanes->y.begun[range.first_y].words[word] |= bit;
    lanes->x.lasting[range.last_x].words[word] |= bit;
    lanes->y.lasting[range.last_y].words[word] |= bit;
}

/* What has begun by one lane has begun by all later ones, and what lasts until it lasts until all earlier. */
static inline void lanes_spread(LaneAxis *axis, int lane_count) {
    LaneSet begun = {0}, lasting = {0};
    for (int lane = 0, mirror = lane_count - 1; lane < lane_count; lane++, mirror--) {
        for (int i = 0; i < LANE_WORDS; i++) {
            begun.words[i] |= axis->begun[lane].words[i];
            lasting.words[i] |= axis->lasting[mirror].words[i];
        }
        axis->begun[lane] = begun;
        axis->lasting[mirror] = lasting;
    }
}

/* Finds the members that reach into the range. */
static inline void lanes_find(const Lanes *lanes, LaneRange range, LaneSet *restrict found) {
    for (int i = 0; i < LANE_WORDS; i++) {
        found->words[i] = lanes->x.begun[range.last_x].words[i] & lanes->x.lasting[range.first_x].words[i] &
                          lanes->y.begun[range.last_y].words[i] & lanes->y.lasting[range.first_y].words[i];
    }
}

static inline bool lane_set_any(const LaneSet *set) {
    uint64_t any = 0;
    for (int i = 0; i < LANE_WORDS; i++)
        any |= set->words[i];
    return any != 0;
}

/* Takes the lowest member out of a set that has one, with no branch for the processor to guess.
 * __builtin_ctz finds the lowest bit that is set, and `bits &= bits - 1` clears it. */
static inline int lane_set_take(LaneSet *set) {
    unsigned busy_words = 0;
    for (int i = 0; i < LANE_WORDS; i++)
        busy_words |= (unsigned)(set->words[i] != 0) << i;
    int word = __builtin_ctz(busy_words);
    int bit = __builtin_ctzll(set->words[word]);
    set->words[word] &= set->words[word] - 1;
    return word * LANE_WORD_BITS + bit;
}

#endif
