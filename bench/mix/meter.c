#include "mix/meter.h"

#include <math.h>

/* A window is 0.4 s long, and one starts with each slice of 0.1 s. */
enum { SIDES = 2, SLICE_FRAMES = 4410, WINDOW_SLICES = 4, MOST_SLICES = 6000 };

typedef struct {
    double b0, b1, b2, a1, a2;
    double first, second; /* its memory */
} Biquad;

static double biquad_run(Biquad *filter, double in) {
    double out = filter->b0 * in + filter->first;
    filter->first = filter->b1 * in - filter->a1 * out + filter->second;
    filter->second = filter->b2 * in - filter->a2 * out;
    return out;
}

static double lufs_of(double power) {
    return -0.691 + 10 * log10(power);
}

static double mean_above(const double *powers, int count, double gate_lufs) {
    double sum = 0;
    int passed = 0;
    for (int i = 0; i < count; i++) {
        if (lufs_of(powers[i]) <= gate_lufs) continue;
        sum += powers[i];
        passed++;
    }
    return passed > 0 ? sum / passed : 0;
}

Reading meter_read(FILE *samples) {
    /* The standard's K-weighting, which hears treble as louder and deep bass as softer. */
    const Biquad shelf = {
        .b0 = 1.5308412, .b1 = -2.6509800, .b2 = 1.1690791, .a1 = -1.6636551, .a2 = 0.7125954};
    const Biquad high_pass = {.b0 = 1, .b1 = -2, .b2 = 1, .a1 = -1.9891697, .a2 = 0.9891990};
    Biquad shelves[SIDES] = {shelf, shelf};
    Biquad high_passes[SIDES] = {high_pass, high_pass};

    Reading reading = {.loudest_lufs = -INFINITY};
    double powers[MOST_SLICES + WINDOW_SLICES] = {0}; /* of the window that ends with each slice */
    float slice[SLICE_FRAMES * SIDES];
    double peak = 0;
    int count = 0;
    for (; count < MOST_SLICES && fread(slice, sizeof slice, 1, samples) == 1; count++) {
        double energy = 0;
        for (int i = 0; i < SLICE_FRAMES * SIDES; i++) {
            double heard = biquad_run(&high_passes[i % SIDES], biquad_run(&shelves[i % SIDES], slice[i]));
            energy += heard * heard;
            peak = fmax(peak, fabsf(slice[i]));
            reading.clipped_samples += fabsf(slice[i]) >= 1;
        }
        for (int window = count; window < count + WINDOW_SLICES; window++)
            powers[window] += energy / (WINDOW_SLICES * SLICE_FRAMES);
        reading.loudest_lufs = fmax(reading.loudest_lufs, lufs_of(powers[count]));
    }
    double audible_lufs = lufs_of(mean_above(powers, count, -70));
    reading.lufs = lufs_of(mean_above(powers, count, fmax(audible_lufs - 10, -70)));
    reading.peak_decibels = 20 * log10(peak);
    return reading;
}
