"""Measures and sets levels, all in decibels relative to full scale."""

import numpy as np

from waveforms import SAMPLE_RATE, Samples, sample_count

LIMITER_REACH_SECONDS = 0.006


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def as_heard(sound: Samples) -> Samples:
    """Weights a sound roughly as the ear does: deep bass counts for less, and treble for 4 dB more."""
    size = 1 << len(sound).bit_length()
    hertz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    weight = hertz / np.hypot(hertz, 120) * (1 + 0.6 * hertz**2 / (hertz**2 + 1500**2))
    return np.fft.irfft(np.fft.rfft(sound, size) * weight)[:len(sound)]


def loudest_stretch(sound: Samples, seconds: float) -> float:
    """The weighted level of the loudest stretch of that length."""
    window = sample_count(seconds)
    energy = np.cumsum(np.pad(as_heard(sound) ** 2, window))
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def levelled(sound: Samples, decibels: float, seconds: float) -> Samples:
    return sound * gain(decibels - loudest_stretch(sound, seconds))


def limited(sound: Samples, ceiling_decibels: float) -> Samples:
    """Turns the volume down smoothly round each peak, treating the sound as a loop. Channels are rows."""
    reach = 1 << sample_count(LIMITER_REACH_SECONDS).bit_length()
    ceiling = gain(ceiling_decibels)
    volume = ceiling / np.maximum(np.abs(np.atleast_2d(sound)).max(axis=0), ceiling)
    doublings = [1 << power for power in range(reach.bit_length() - 1)]
    # A minimum over the samples ahead, averaged over as many behind, never exceeds what any sample allows.
    for shift in doublings:
        volume = np.minimum(volume, np.roll(volume, -shift))
    for shift in doublings:
        volume = (volume + np.roll(volume, shift)) / 2
    quieter: Samples = sound * volume
    return quieter
