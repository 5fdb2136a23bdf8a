"""Pipes, reeds, brass and throats."""

import numpy as np

from instruments import ranks_of_pipes, vibrato
from sound_filters import band_pass, formant, low_pass, swept_low_pass
from waveforms import SAMPLE_RATE, Samples, clock, driven, faded, fall, modulated, noise, pulse, saw, sine
from waveforms import steady, swoop


def ocarina(hertz: float, seconds: float) -> Samples:
    seconds += 0.04
    pitch = vibrato(hertz, seconds) * swoop(0.97, 1, 0.02, seconds)
    chiff = formant(noise(seconds, 110), hertz * 3) * (0.15 + 1.5 * fall(0.025, seconds))
    return faded(sine(pitch) + 0.28 * sine(pitch * 3) + 0.08 * sine(pitch * 5) + chiff, 0.018, 0.06)


def fife(hertz: float, seconds: float) -> Samples:
    pitch = vibrato(hertz, seconds)
    air = 0.25 * band_pass(noise(seconds, 111), 2500, 6000) * (0.3 + fall(0.03, seconds))
    return faded(sine(pitch) + 0.22 * sine(pitch * 2) + 0.14 * sine(pitch * 3) + air, 0.01, 0.035)


def accordion(hertz: float, seconds: float) -> Samples:
    """Two reeds tuned a few hertz apart, so that they beat."""
    reeds = pulse(steady(hertz - 1.2, seconds), 0.22) + 0.7 * pulse(steady(hertz + 1.6, seconds), 0.36)
    return faded(band_pass(reeds, 200, 3400), 0.018, 0.035)


def blown(pitch: Samples, corner_hertz: float, opening_seconds: float) -> Samples:
    """The bell of a brass instrument: dull as the lips start, then bright, and then a little less so."""
    seconds = len(pitch) / SAMPLE_RATE
    opening = swoop(1.4, 1, 0.15, seconds) * swoop(0.15, 1, opening_seconds, seconds)
    return driven(swept_low_pass(saw(pitch) + 0.35 * saw(pitch * 1.003, 0.1), corner_hertz * opening, 1.2), 1)


def trumpet(hertz: float, seconds: float) -> Samples:
    seconds += 0.02
    tone = blown(vibrato(hertz, seconds) * swoop(0.965, 1, 0.014, seconds), 4200, 0.018)
    return faded((tone + 0.9 * formant(tone, 1400)) * (0.78 + 0.22 * fall(0.1, seconds)), 0.008, 0.045)


def trombone(hertz: float, seconds: float) -> Samples:
    seconds += 0.02
    tone = blown(hertz * swoop(0.97, 1, 0.02, seconds), 2100, 0.025)
    return faded((tone + 0.8 * formant(tone, 600)) * (0.7 + 0.3 * fall(0.12, seconds)), 0.01, 0.05)


def tuba(hertz: float, seconds: float) -> Samples:
    pitch = hertz * swoop(0.97, 1, 0.015, seconds)
    return faded(blown(pitch, 650, 0.012) * (0.55 + 0.45 * fall(0.12, seconds)), 0.008, 0.04)


def organ_pedal(hertz: float, seconds: float) -> Samples:
    pipes = ranks_of_pipes(hertz, seconds, {1: 1, 2: 0.8, 3: 0.45, 4: 0.35, 6: 0.15})
    return faded(pipes + 0.5 * low_pass(saw(steady(hertz, seconds), 0.5), 1100), 0.008, 0.04)


def humming(hertz: float, seconds: float) -> Samples:
    """Voices that sing "oo", slow to start and to stop."""
    seconds += 0.25
    singers = [
        saw(hertz * tuning * (1 + 0.004 * sine(steady(waver, seconds))), waver % 1)
        for tuning, waver in ((0.996, 4.4), (1, 5.1), (1.005, 5.6))
    ]
    throats = singers[1] + 0.5 * (singers[0] + singers[2]) + 0.15 * noise(seconds, 112)
    vowel = low_pass(throats, max(450, hertz)) + 0.5 * formant(throats, 850) + 0.15 * formant(throats, 2500)
    return faded(vowel / np.std(vowel), 0.12, 0.3)


def whale_song(hertz: float, seconds: float) -> Samples:
    """Each note is reached from far below. A long one opens its throat, and sags as the breath ends."""
    scoop = swoop(0.8, 1, min(0.05, seconds / 12), seconds + 0.25)
    sag = 1 - 0.5 * np.maximum(clock(seconds + 0.25) - seconds, 0)
    seconds += 0.25
    pitch = vibrato(hertz, seconds) * scoop * sag
    throat = modulated(pitch, 1, swoop(0.4, 1.7, 0.5, seconds))
    chest = 0.3 * sine(pitch / 2) * (1 + 0.5 * sine(steady(21, seconds)))
    return faded(low_pass(throat, 3000) + chest, 0.07, 0.3)
