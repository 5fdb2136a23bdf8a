/* Loudness as ITU-R BS.1770 defines it, for stereo floats at 44.1 kHz with full scale at 1. */
#ifndef MIX_METER_H
#define MIX_METER_H

#include <stdio.h>

typedef struct {
    double lufs;         /* of the whole, leaving out its silences */
    double loudest_lufs; /* of any 0.4 s */
    double peak_decibels;
    long clipped_samples;
} Reading;

/* Reads to the end of the file, or for ten minutes of sound. */
Reading meter_read(FILE *samples);

#endif
