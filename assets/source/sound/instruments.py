"""Pitched voices. Each plays a frequency for a time in seconds, and may ring on a little after it."""

from collections.abc import Callable

import numpy as np

from sound_filters import low_pass, swept_low_pass
from waveforms import Samples, clock, driven, faded, fall, modulated, pulse, saw, sine, steady, struck, swoop

Instrument = Callable[[float, float], Samples]


def vibrato(hertz: float, seconds: float) -> Samples:
    """Sets in late, so that short notes stay true and long ones sing."""
    depth = 0.009 * np.clip((clock(seconds) - 0.16) / 0.25, 0, 1)
    wavering: Samples = hertz * (1 + depth * sine(steady(5.8, seconds)))
    return wavering


def brass(hertz: float, seconds: float) -> Samples:
    seconds += 0.03
    pitch = vibrato(hertz, seconds) * swoop(0.98, 1, 0.015, seconds)
    reeds = saw(pitch) + 0.4 * saw(pitch * 1.004, 0.3) + 0.22 * pulse(pitch / 2)
    opening = swoop(6300, 3300, 0.2, seconds) * swoop(0.12, 1, 0.025, seconds)
    return faded(swept_low_pass(reeds, opening) * (0.75 + 0.25 * fall(0.15, seconds)), 0.008, 0.06)


def pulse_lead(hertz: float, seconds: float) -> Samples:
    seconds += 0.015
    pitch = vibrato(hertz, seconds)
    tone = pulse(pitch, 0.3) + 0.35 * saw(pitch * 1.005) + 0.25 * sine(pitch / 2)
    return faded(low_pass(tone, 4600) * (0.68 + 0.32 * fall(0.1, seconds)), 0.004, 0.04)


def snarl(hertz: float, seconds: float) -> Samples:
    seconds += 0.01
    pitch = vibrato(hertz, seconds) * swoop(0.95, 1, 0.012, seconds)
    tone = modulated(pitch / 2, 1, 2.2 + 1.2 * fall(0.1, seconds)) + 0.9 * saw(pitch * 1.003)
    return faded(low_pass(tone, 5000) * (0.7 + 0.3 * fall(0.1, seconds)), 0.004, 0.035)


def bell(hertz: float, seconds: float) -> Samples:
    seconds += 0.25
    pitch = steady(hertz, seconds)
    tone = modulated(pitch, 3, 1.3 * fall(0.16, seconds)) + 0.25 * sine(pitch * 2.003)
    return struck(tone, seconds / 2.5)


def mallet(hertz: float, seconds: float) -> Samples:
    seconds += 0.1
    pitch = steady(hertz, seconds)
    tone = modulated(pitch, 4, 1.4 * fall(0.03, seconds)) + 0.25 * low_pass(pulse(pitch), 3500)
    return struck(tone, seconds / 2.8)


def pluck(hertz: float, seconds: float) -> Samples:
    seconds += 0.06
    tone = swept_low_pass(pulse(steady(hertz, seconds), 0.25), swoop(6500, 1100, 0.05, seconds), 1.3)
    return struck(tone, seconds / 2.2)


def strings(hertz: float, seconds: float) -> Samples:
    seconds += 0.08
    players = [saw(steady(hertz * tuning, seconds), hertz * tuning % 1) for tuning in (0.995, 1, 1.006)]
    return faded(low_pass(np.sum(players, axis=0), 2300), 0.07, 0.14)


def slap_bass(hertz: float, seconds: float) -> Samples:
    pitch = steady(hertz, seconds)
    tone = modulated(pitch, 2, 0.9 + 3.2 * fall(0.045, seconds)) + 0.5 * sine(pitch * 2) + 0.4 * sine(pitch)
    return faded(tone * (0.55 + 0.45 * fall(0.12, seconds)), 0.002, 0.025)


def saw_bass(hertz: float, seconds: float) -> Samples:
    pitch = steady(hertz, seconds)
    growl = swept_low_pass(saw(pitch, 0.5), swoop(3200, 550, 0.06, seconds), 1.5)
    return faded(driven(growl + 0.35 * sine(pitch), 1.4) * (0.6 + 0.4 * fall(0.1, seconds)), 0.002, 0.02)
