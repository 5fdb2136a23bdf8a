#include "timing/meter.h"

#include <stdio.h>

#define READING_SECONDS 0.249

enum { READINGS_SHOWN = 2 };

/* The marker usually crosses the line in mid-frame, so the stopwatch is stopped in mid-frame too. */
static void move_marker(Meter *meter, FrameSample frame) {
    double travel = frame.game_seconds * MARKER_SPEED;
    meter->marker += travel;
    meter->lap_seconds += frame.real_seconds;
    if (meter->marker < MARKER_LAP) return;

    meter->marker -= MARKER_LAP;
    double since_line = frame.real_seconds * meter->marker / travel;
    meter->laps[meter->lap_count++ % METER_LAPS] = meter->lap_seconds - since_line;
    meter->lap_seconds = since_line;
}

void meter_add_frame(Meter *meter, FrameSample frame) {
    meter->frames[meter->frame_count++ % METER_FRAMES] = frame;
    move_marker(meter, frame);

    Reading *open = &meter->open_reading;
    open->real_seconds += frame.real_seconds;
    open->game_seconds += frame.game_seconds;
    open->frames++;
    if (open->real_seconds < READING_SECONDS) return;
    meter->mark_count += *open->mark != 0;
    meter->readings[meter->reading_count++ % METER_READINGS] = *open;
    *open = (Reading){0};
}

void meter_mark(Meter *meter, const char *label) {
    snprintf(meter->open_reading.mark, sizeof meter->open_reading.mark, "%.7s", label);
}

static Reading recent(const Meter *meter) {
    if (meter->reading_count == 0) return meter->open_reading;
    Reading sum = {0};
    const Reading *reading;
    for (int age = 0; age < READINGS_SHOWN && (reading = meter_reading(meter, age)); age++) {
        sum.real_seconds += reading->real_seconds;
        sum.game_seconds += reading->game_seconds;
        sum.frames += reading->frames;
    }
    return sum;
}

double meter_fps(const Meter *meter) {
    Reading sum = recent(meter);
    return sum.real_seconds > 0 ? sum.frames / sum.real_seconds : 0;
}

double meter_speed(const Meter *meter) {
    Reading sum = recent(meter);
    return sum.real_seconds > 0 ? sum.game_seconds / sum.real_seconds : 0;
}

static bool is_kept(int age, int64_t count, int capacity) {
    return age < count && age < capacity;
}

const FrameSample *meter_frame(const Meter *meter, int age) {
    if (!is_kept(age, meter->frame_count, METER_FRAMES)) return NULL;
    return &meter->frames[(meter->frame_count - 1 - age) % METER_FRAMES];
}

const Reading *meter_reading(const Meter *meter, int age) {
    if (!is_kept(age, meter->reading_count, METER_READINGS)) return NULL;
    return &meter->readings[(meter->reading_count - 1 - age) % METER_READINGS];
}

const double *meter_lap(const Meter *meter, int age) {
    if (!is_kept(age, meter->lap_count, METER_LAPS)) return NULL;
    return &meter->laps[(meter->lap_count - 1 - age) % METER_LAPS];
}
