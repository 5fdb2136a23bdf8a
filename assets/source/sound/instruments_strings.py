"""Plucked and bowed strings."""

import numpy as np

from instruments import vibrato
from sound_filters import band_pass, formant, low_pass
from waveforms import Samples, driven, faded, fall, layered, noise, saw, sine, steady, struck, swoop

HIGHEST_OVERTONE_HERTZ = 9000


def plucked(hertz: float, seconds: float, place: float, softness: float, decay_seconds: float) -> Samples:
    """A string as a sum of overtones, of which the higher die sooner.

    `place` is how far along it is plucked, which silences the overtones that have a node there.
    """
    string = steady(0, seconds)
    for rank in range(1, min(int(HIGHEST_OVERTONE_HERTZ / hertz), 28) + 1):
        level = np.sin(np.pi * rank * place) / rank**softness
        string += level * sine(steady(hertz * rank, seconds)) * fall(decay_seconds / rank**0.7, seconds)
    return string


def harp(hertz: float, seconds: float) -> Samples:
    return faded(plucked(hertz, seconds + 0.3, 0.27, 1.25, 0.42), 0.002, 0.25)


def pizzicato(hertz: float, seconds: float) -> Samples:
    players = [plucked(hertz * tuning, seconds + 0.12, 0.21, 1.1, 0.11) for tuning in (0.997, 1.004)]
    return faded(low_pass(layered(*players), 3500), 0.003, 0.06)


def upright_bass(hertz: float, seconds: float) -> Samples:
    finger = struck(band_pass(noise(0.03, 100), 300, 1500), 0.008)
    return faded(driven(layered(plucked(hertz, seconds, 0.19, 1.15, 0.4), 0.5 * finger), 1.2), 0.003, 0.03)


def clavinet(hertz: float, seconds: float) -> Samples:
    string = plucked(hertz, seconds, 0.07, 0.5, 0.5)
    return faded(band_pass(string, 250, 4200) + formant(string, 1500), 0.001, 0.02)


def harpsichord(hertz: float, seconds: float) -> Samples:
    seconds += 0.08
    courses = plucked(hertz, seconds, 0.11, 0.7, 0.7) + 0.4 * plucked(hertz * 2.003, seconds, 0.17, 0.9, 0.4)
    return faded(courses, 0.001, 0.06)


def spanish_guitar(hertz: float, seconds: float) -> Samples:
    string = plucked(hertz, seconds + 0.04, 0.16, 1, 0.35)
    return faded(string + 0.6 * formant(string, 220) + 0.5 * formant(string, 2600), 0.002, 0.04)


def twang(hertz: float, seconds: float) -> Samples:
    """An electric guitar picked by the bridge, through an amplifier with tremolo."""
    seconds += 0.05
    string = driven(plucked(hertz, seconds, 0.09, 0.8, 0.9), 1.8)
    return faded(low_pass(string, 4200) * (0.85 + 0.15 * sine(steady(7, seconds))), 0.001, 0.05)


def bowed(pitch: Samples, resonances: tuple[float, ...], corner_hertz: float) -> Samples:
    """The body favours some pitches, so each note is brought to the same level."""
    string = saw(pitch) + 0.08 * np.resize(noise(1, 101), len(pitch))
    body = 0.6 * string + np.sum([formant(string, hertz) for hertz in resonances], axis=0)
    tone = low_pass(body, corner_hertz)
    even: Samples = tone / np.std(tone)
    return even


def fiddle(hertz: float, seconds: float) -> Samples:
    seconds += 0.02
    pitch = vibrato(hertz, seconds) * swoop(0.975, 1, 0.018, seconds)
    return faded(bowed(pitch, (480, 1250, 2700), 4800) * (0.8 + 0.2 * fall(0.08, seconds)), 0.014, 0.04)


def cello(hertz: float, seconds: float) -> Samples:
    seconds += 0.08
    pair = [bowed(vibrato(hertz * tuning, seconds), (210, 620, 1500), 3000) for tuning in (0.998, 1.003)]
    return faded(pair[0] + 0.5 * pair[1], 0.045, 0.12)


def spiccato(hertz: float, seconds: float) -> Samples:
    """A section of short, bouncing bows."""
    seconds += 0.04
    desks = [bowed(steady(hertz * tuning, seconds), (300, 1100, 2400), 4200) for tuning in (0.994, 1, 1.007)]
    return faded(layered(*desks) * fall(0.09, seconds), 0.006, 0.04)
