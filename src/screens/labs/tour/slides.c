#include "screens/labs/tour/slides.h"

#define PER_FRAME "The per-frame fault"
#define TIME_BASED "Time-based motion"
#define FIXED_STEP "The fixed step"
#define TUNNELLING "Tunnelling"
#define PADDLE "The paddle"
#define CELLS "The 2×2 rule"

static const Slide SLIDES[] = {
    {PER_FRAME, "Move a little every frame, and the speed follows the frame rate.", SLIDE_LANES,
     .code = "x += 100 / 60", .speed = 100,
     .lanes = {{"Cap 30", METHOD_PER_FRAME, 30, 0},
               {"Cap 60", METHOD_PER_FRAME, 60, 0},
               {"Cap 120", METHOD_PER_FRAME, 120, 0}}},
    {PER_FRAME, "A cap holds a fast machine back. It cannot help a slow one.", SLIDE_LANES,
     .code = "x += 100 / 60; wait for 1/60 s", .speed = 100,
     .lanes = {{"Fast machine", METHOD_CAPPED, 240, 0},
               {"Slow machine", METHOD_CAPPED, 240, 25},
               {"Slower machine", METHOD_CAPPED, 240, 50}}},
    {PER_FRAME, "One game and the same keys, at four frame rates. They fly apart.", SLIDE_RACE,
     .motion = MOTION_FRAME},

    {TIME_BASED, "Move by speed × elapsed time, and every frame rate keeps pace.", SLIDE_LANES,
     .code = "x += 100 × (now - then)", .speed = 100,
     .lanes = {{"Cap 5", METHOD_TIME_BASED, 5, 0},
               {"Cap 30", METHOD_TIME_BASED, 30, 0},
               {"Cap 240", METHOD_TIME_BASED, 240, 0}}},
    {TIME_BASED, "Keep the fractions. In whole pixels, a third of a pixel is no move at all.", SLIDE_LANES,
     .code = "x += 50 × (now - then)", .speed = 50,
     .lanes = {{"x in whole pixels", METHOD_WHOLE_PIXELS, 144, 0},
               {"x in tenths", METHOD_TENTHS, 144, 0},
               {"x as a double", METHOD_DOUBLE, 144, 0}}},
    {TIME_BASED, "The speed now holds. But the steps differ, so the games slowly part.", SLIDE_RACE,
     .motion = MOTION_DELTA},

    {FIXED_STEP, "Save time up, spend it in equal steps, and draw between the last two.",
     .kind = SLIDE_ACCUMULATOR},
    {FIXED_STEP, "The same steps at every frame rate: one game, bit for bit.", SLIDE_RACE,
     .motion = MOTION_FIXED},

    {TUNNELLING, "Test only where a shot lands, and it can jump a wall. Sweep its whole path.",
     SLIDE_COLLISION, .page = &PAGE_SWEEP},
    {TUNNELLING, "Look ahead and bounce at the contact, and no overlap is ever drawn.", SLIDE_COLLISION,
     .page = &PAGE_LOOK_AHEAD},

    {PADDLE, "Circles touch when their centres are within the sum of the radii.", SLIDE_COLLISION,
     .page = &PAGE_CIRCLE_CIRCLE},
    {PADDLE, "Round a box lie nine regions. The ball's centre picks a side or a corner.", SLIDE_COLLISION,
     .page = &PAGE_CIRCLE_BOX},
    {PADDLE, "The paddle is exactly two circles and a box. A boss is built the same way.", SLIDE_COLLISION,
     .page = &PAGE_COMPOUND},

    {CELLS, "Testing every pixel is exact, but it is a lot to ask of an 8-bit machine.", SLIDE_COLLISION,
     .page = &PAGE_MASK},
    {CELLS, "The ship lies across 3×3 tiles. Testing all nine hurts it when it is clear.", SLIDE_COLLISION,
     .page = &PAGE_CELLS},
    {CELLS, "Test the nearest 2×2 tiles: four look-ups, and never a hit from afar.", SLIDE_COLLISION,
     .page = &PAGE_CELLS},
};

_Static_assert(COUNT_OF(SLIDES) == SLIDE_COUNT, "SLIDE_COUNT is the lab's count of pages");

const Slide *slide_at(int index) {
    return &SLIDES[index];
}
