/* Things to collide: seeded random ones, and ones drawn as rows of text in which `#` is solid. */
#ifndef COLLISION_SAMPLES_H
#define COLLISION_SAMPLES_H

#include "base/random.h"
#include "collision/grid.h"

#include "support/test.h"

/* Build with -DTRIAL_FACTOR=100 for a long soak. */
#ifndef TRIAL_FACTOR
#define TRIAL_FACTOR 1
#endif
#define TRIALS(count) for (int trial = 0; trial < (count)*TRIAL_FACTOR; trial++)

/* Small whole numbers make touching, grazing, ties and zero sizes common. Fractions make them unknown. */
typedef enum { WHOLE, FRACTIONAL } Grain;

static inline Grain grain_of(int trial) {
    return trial % 2 ? FRACTIONAL : WHOLE;
}

/* Each coordinate is from -range to range. */
Vec2 sample_vec2(Random *random, Grain grain, int range);
Vec2 sample_motion(Random *random, Grain grain, int range); /* often along one axis */
Shape sample_shape(Random *random, Grain grain, int range);

Mask sample_mask(Arena *arena, Random *random, int width, int height, int solid_percent);
Grid sample_grid(Arena *arena, Random *random, int columns, int rows, int solid_percent); /* 8×8 tiles */

/* At the origin: a mask, or a compound of one to three parts. */
Body sample_body(Arena *arena, Random *random, Grain grain);

/* Each row ends in a newline. */
Mask mask_drawn(Arena *arena, const char *rows);
Grid grid_drawn(Arena *arena, const char *rows);

Body body_written(Arena *arena, const char *shapes, Vec2 at);
Body body_of_shape(Arena *arena, Shape shape);

#define assert_hit(hit, time, normal_x, normal_y)                                                            \
    check_hit((hit), (time), vec2((normal_x), (normal_y)), __FILE__, __LINE__)

static inline void check_hit(Hit hit, double time, Vec2 normal, const char *file, int line) {
    check_near(hit.found, true, 0, "found", file, line);
    check_near(hit.time, time, 1e-8, "the time", file, line);
    check_near(hit.normal.x, normal.x, 1e-8, "the normal's x", file, line);
    check_near(hit.normal.y, normal.y, 1e-8, "the normal's y", file, line);
}

#endif
