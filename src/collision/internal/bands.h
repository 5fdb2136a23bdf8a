/* Internal. An index that tests one box against 256 others at once.
 *
 * Each axis is cut into bands, and each band keeps two sets of members, a bit for each: those that have begun
 * by this band, and those that last until it. A member can meet a box only if it has begun by the box's last
 * band and lasts until its first, on both axes. That is the box test, done for 64 members with three ANDs.
 * Unlike in a grid of lists, a large member costs no more than a small one, and none is found twice. */
#ifndef COLLISION_INTERNAL_BANDS_H
#define COLLISION_INTERNAL_BANDS_H

#include "collision/box.h"

#include <stdint.h>
#include <string.h>

enum { MOST_BANDS = 512, BAND_WORDS = 4, BAND_WORD_BITS = 64, BAND_MEMBERS = BAND_WORDS * BAND_WORD_BITS };

typedef struct {
    uint64_t words[BAND_WORDS];
} BandSet;

typedef struct {
    BandSet begun[MOST_BANDS], lasting[MOST_BANDS];
} BandAxis;

/* To fill one: clear it, mark each member, then spread. */
typedef struct {
    BandAxis x, y;
} Bands;

typedef struct {
    Box area;
    Vec2 bands_per_pixel;
    int band_count;
} BandLayout;

typedef struct {
    int first_x, first_y, last_x, last_y;
} BandRange;

/* Narrow bands let fewer misses through but take longer to fill, so there are only a few for each member. The
 * extra pixel keeps the area's far edges inside the last ones. */
static inline BandLayout bands_layout(Box area, int members) {
    int count = int_clamp(3 * members, 1, MOST_BANDS);
    Vec2 size = vec2_sub(area.max, area.min);
    return (BandLayout){area, {count / (size.x + 1), count / (size.y + 1)}, count};
}

/* The outermost bands run on for ever, which keeps answers right outside the area. */
static inline BandRange bands_covered(const BandLayout *layout, Box box) {
    Vec2 min = vec2_sub(box_nearest(layout->area, box.min), layout->area.min);
    Vec2 max = vec2_sub(box_nearest(layout->area, box.max), layout->area.min);
    Vec2 scale = layout->bands_per_pixel;
    return (BandRange){(int)(min.x * scale.x), (int)(min.y * scale.y), (int)(max.x * scale.x),
                       (int)(max.y * scale.y)};
}

static inline void bands_clear(BandAxis *axis, int band_count) {
    memset(axis->begun, 0, sizeof(BandSet) * (size_t)band_count);
    memset(axis->lasting, 0, sizeof(BandSet) * (size_t)band_count);
}

static inline void bands_mark(Bands *bands, int member, BandRange range) {
    int word = member / BAND_WORD_BITS;
    uint64_t bit = UINT64_C(1) << member % BAND_WORD_BITS;
    bands->x.begun[range.first_x].words[word] |= bit;
    bands->y.begun[range.first_y].words[word] |= bit;
    bands->x.lasting[range.last_x].words[word] |= bit;
    bands->y.lasting[range.last_y].words[word] |= bit;
}

/* What has begun by one band has begun by all later ones, and what lasts until it lasts until all earlier. */
static inline void bands_spread(BandAxis *axis, int band_count) {
    BandSet begun = {0}, lasting = {0};
    for (int band = 0, mirror = band_count - 1; band < band_count; band++, mirror--) {
        for (int i = 0; i < BAND_WORDS; i++) {
            begun.words[i] |= axis->begun[band].words[i];
            lasting.words[i] |= axis->lasting[mirror].words[i];
        }
        axis->begun[band] = begun;
        axis->lasting[mirror] = lasting;
    }
}

/* Finds the members that reach into the range. */
static inline void bands_find(const Bands *bands, BandRange range, BandSet *restrict found) {
    for (int i = 0; i < BAND_WORDS; i++) {
        found->words[i] = bands->x.begun[range.last_x].words[i] & bands->x.lasting[range.first_x].words[i] &
                          bands->y.begun[range.last_y].words[i] & bands->y.lasting[range.first_y].words[i];
    }
}

static inline bool band_set_any(const BandSet *set) {
    uint64_t any = 0;
    for (int i = 0; i < BAND_WORDS; i++)
        any |= set->words[i];
    return any != 0;
}

/* Takes the lowest member out of a set that has one, with no branch for the processor to guess.
 * __builtin_ctz finds the lowest bit that is set, and `bits &= bits - 1` clears it. */
static inline int band_set_take(BandSet *set) {
    unsigned busy_words = 0;
    for (int i = 0; i < BAND_WORDS; i++)
        busy_words |= (unsigned)(set->words[i] != 0) << i;
    int word = __builtin_ctz(busy_words);
    int bit = __builtin_ctzll(set->words[word]);
    set->words[word] &= set->words[word] - 1;
    return word * BAND_WORD_BITS + bit;
}

#endif
