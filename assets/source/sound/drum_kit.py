"""Drums, under the letters that a song's drum lines use."""

import numpy as np

from sound_filters import band_pass, in_room
from waveforms import Samples, driven, layered, noise, pulse, sine, steady, struck, swoop


def kick() -> Samples:
    body = driven(struck(sine(swoop(210, 52, 0.022, 0.22)), 0.065), 1.8)
    return layered(body, 0.35 * struck(band_pass(noise(0.02, 1), 1200, 6000), 0.005))


def snare() -> Samples:
    shell = struck(sine(swoop(300, 185, 0.012, 0.14)), 0.035)
    wires = struck(band_pass(noise(0.24, 2), 900, 7500), 0.06)
    return 0.75 * in_room(driven(layered(0.7 * shell, 1.3 * wires), 1.6), 0.5, 0.2)


def tom(hertz: float) -> Samples:
    skin = struck(sine(swoop(hertz * 1.7, hertz, 0.04, 0.28)), 0.08)
    return 0.6 * driven(layered(skin, 0.4 * struck(band_pass(noise(0.05, 3), 500, 4000), 0.015)), 1.5)


def cymbal(decay_seconds: float, low_hertz: float) -> Samples:
    seconds = decay_seconds * 5
    metal = np.sum([pulse(steady(hertz, seconds)) for hertz in (317, 463, 587, 769, 941)], axis=0)
    return struck(band_pass(0.25 * metal + noise(seconds, 4), low_hertz, 12000), decay_seconds)


def build_kit() -> dict[str, tuple[Samples, float]]:
    """Each drum comes with its place, from -1 at the left to 1 at the right."""
    return {
        "K": (kick(), 0),
        "S": (snare(), 0),
        "s": (0.4 * snare(), 0),
        "T": (tom(165), -0.4),
        "t": (tom(110), 0.4),
        "H": (0.65 * cymbal(0.018, 6500), 0.3),
        "h": (0.35 * cymbal(0.014, 6500), 0.3),
        "O": (0.42 * cymbal(0.07, 6000), 0.3),
        "C": (0.4 * cymbal(0.4, 3800), -0.3),
    }
