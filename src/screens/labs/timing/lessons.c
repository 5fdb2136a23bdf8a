#include "screens/labs/timing/lessons.h"

#define EXAMPLE(fps, pixels_a_second, work)                                                                  \
    { .cap = (fps), .speed = (pixels_a_second), .work_ms = (work), .longest_ms = 100, .timer_ms = 55 }

static const Lesson LESSONS[METHOD_COUNT] = {
    [METHOD_PER_FRAME] = {"Per frame",
                          "It moves the same distance every frame, tuned for 60 fps. It never looks at the "
                          "clock, so its speed follows the frame rate: twice the frames, twice as fast.",
                          EXAMPLE(120, 100, 0)},
    [METHOD_CAPPED] = {"Capped at 60",
                       "The same, but it waits so as never to pass 60 fps. That is right on a fast machine, "
                       "and still slow on one that cannot keep up.",
                       EXAMPLE(240, 100, 25)},
    [METHOD_TIME_BASED] = {"Time based",
                           "Delta time, dt, is the seconds since the last frame. A long frame makes a long "
                           "move, so the speed is right at every frame rate.",
                           EXAMPLE(10, 100, 0)},
    [METHOD_WHOLE_PIXELS] = {"Whole pixels",
                             "Time based, but each move is cut to an integer. 50 px/s at 100 fps is 0.5 px a "
                             "frame, which is cut to 0, so it stands still.",
                             EXAMPLE(100, 50, 0)},
    [METHOD_TENTHS] = {"Fixed point ×10",
                       "The integer counts tenths of a pixel. Each move still loses its remainder, so the "
                       "more frames there are, the more is lost.",
                       EXAMPLE(144, 50, 0)},
    [METHOD_HUNDREDTHS] = {"Fixed point ×100",
                           "The integer counts hundredths, so a move loses under 0.01 px, where the lane "
                           "above can lose 0.1. The error shrinks as the scale grows.",
                           EXAMPLE(144, 50, 0)},
    [METHOD_16_16] = {"Fixed point 16.16",
                      "16 bits of pixels and 16 of fraction: a move loses under 1/65536 px, and x can reach "
                      "32,767. Games did this before floating point was fast.",
                      EXAMPLE(144, 50, 0)},
    [METHOD_16_BITS] = {"×100 in 16 bits",
                        "A finer scale costs range. 16 bits hold 32,767 hundredths at most, so just past "
                        "x = 327 the position overflows to -327.",
                        EXAMPLE(100, 100, 0)},
    [METHOD_FLOAT] = {"Float, far along",
                      "A 32-bit float, 500,000 px along a level. Floats there are 1/32 px apart, so each "
                      "move is rounded to that, and a small one to nothing.",
                      EXAMPLE(1000, 10, 0)},
    [METHOD_DOUBLE] = {"Double, far along",
                       "A double, as in the game, also 500,000 px along. Even 1 px/s at 1000 fps, a "
                       "thousandth of a pixel a frame, is still right.",
                       EXAMPLE(1000, 1, 0)},
    [METHOD_LONGEST_FRAME] = {"Longest frame",
                              "Time based, but a frame counts for no more than the longest. A very slow "
                              "machine gets a slower game with shorter leaps, which can still be steered.",
                              EXAMPLE(60, 100, 200)},
    [METHOD_TIMER] = {"Timer resolution",
                      "Time based, read from a timer that ticks. With DOS's 55 ms, most frames see no time "
                      "pass and then one sees it all: right on average, but it stutters.",
                      EXAMPLE(60, 200, 0)},
    [METHOD_FIXED_STEP] = {"Fixed step",
                           "The game's way: time is saved up in an accumulator and spent in steps of 1/120 "
                           "s. The ship is drawn between the last two steps, which is interpolation.",
                           EXAMPLE(100, 100, 0)},
};

const Lesson *lesson_of(Method method) {
    return &LESSONS[method];
}
