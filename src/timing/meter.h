/* Measures what the loop really did, for the HUD and the timing panel. It is told only how much real time and
 * how much game time each frame took, and never what the cap or the motion is supposed to achieve. */
#ifndef TIMING_METER_H
#define TIMING_METER_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    METER_FRAMES = 128,
    METER_READINGS = 128,
    METER_LAPS = 4,
    MARKER_SPEED = 360, /* pixels per second of game time */
    MARKER_LAP = 1080,  /* pixels */
};

typedef struct {
    double real_seconds, game_seconds;
    int steps;
} FrameSample;

/* Frames summed over about a quarter of a second. */
typedef struct {
    double real_seconds, game_seconds;
    int frames;
    char mark[8]; /* what was changed during it, or "" */
} Reading;

/* Each array is a ring, and its count is of all that ever went in. */
typedef struct {
    FrameSample frames[METER_FRAMES];
    int64_t frame_count;
    Reading readings[METER_READINGS];
    int64_t reading_count;
    Reading open_reading;
    int64_t mark_count; /* of the readings that have one */

    double marker;      /* pixels along the lap */
    double lap_seconds; /* the stopwatch, in real time */
    double laps[METER_LAPS];
    int64_t lap_count;
} Meter;

void meter_add_frame(Meter *meter, FrameSample frame);
void meter_mark(Meter *meter, const char *label);

/* Over the last half second or so; 0 before the first frame. */
double meter_fps(const Meter *meter);
double meter_speed(const Meter *meter); /* game time ÷ real time */

/* An age of 0 is the newest. They give NULL for what is older than they have. */
const FrameSample *meter_frame(const Meter *meter, int age);
const Reading *meter_reading(const Meter *meter, int age);
const double *meter_lap(const Meter *meter, int age);

#ifdef __cplusplus
}
#endif

#endif
