"""Synthesisers that imitate nothing, or only machinery."""

import numpy as np

from instruments import vibrato
from sound_filters import band_pass, low_pass, swept_low_pass
from waveforms import Samples, cycles, driven, faded, fall, modulated, pulse, saw, sine, steady, struck, swoop


def saw_stack(hertz: float, seconds: float) -> Samples:
    seconds += 0.03
    tunings = ((0.99, 0.5), (0.996, 0.7), (1, 1), (1.005, 0.7), (1.011, 0.5), (2.002, 0.35))
    saws = [level * saw(steady(hertz * tuning, seconds), tuning * 37 % 1) for tuning, level in tunings]
    return faded(low_pass(np.sum(saws, axis=0), 5200) * (0.7 + 0.3 * fall(0.1, seconds)), 0.004, 0.05)


def drill(hertz: float, seconds: float) -> Samples:
    """A falling whine that starts afresh with each cycle of the note, like a hard-synced oscillator."""
    phase = cycles(vibrato(hertz, seconds)) % 1
    whine = np.sin(2 * np.pi * phase * swoop(5, 2.2, 0.16, seconds)) * np.sin(np.pi * phase) ** 0.5
    tone = driven(whine + 0.8 * np.sin(2 * np.pi * phase), 1.6)
    return faded(band_pass(tone, 200, 4500), 0.003, 0.025)


def grinding_bass(hertz: float, seconds: float) -> Samples:
    pitch = steady(hertz, seconds)
    teeth = driven(saw(pitch * 0.992) + saw(pitch * 1.008, 0.2) + 0.6 * pulse(pitch * 2, 0.3), 3)
    jaws = swept_low_pass(teeth, swoop(3600, 900, 0.07, seconds), 2.2)
    return faded(0.6 * jaws - 0.5 * sine(pitch), 0.002, 0.018)


def deep_bass(hertz: float, seconds: float) -> Samples:
    pitch = steady(hertz, seconds)
    swell = modulated(pitch, 1, 1.1 + 0.5 * sine(steady(1.7, seconds))) + 0.7 * sine(pitch)
    return faded(driven(swell, 1.1) * (0.6 + 0.4 * fall(0.2, seconds)), 0.01, 0.06)


def bubble(hertz: float, seconds: float) -> Samples:
    seconds += 0.08
    pitch = hertz * swoop(0.8, 1, 0.007, seconds)
    return struck(modulated(pitch, 2, 1.3 * fall(0.05, seconds)), seconds / 2.5)
