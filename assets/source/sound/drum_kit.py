"""Drums, under the letters that a song's drum lines use."""

import numpy as np

from sound_filters import band_pass, in_room, low_pass
from waveforms import Samples, driven, faded, fall, layered, modulated, noise, pulse, sequence, sine, steady
from waveforms import struck, sweep, swoop

Kit = dict[str, tuple[Samples, float]]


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


def clap() -> Samples:
    hands = band_pass(noise(0.2, 5), 900, 4500)
    smacks = sequence((0, struck(hands, 0.004)), (0.009, struck(hands, 0.004)), (0.018, struck(hands, 0.04)))
    return 0.7 * in_room(driven(smacks, 2.5), 0.4, 0.25)


def rim() -> Samples:
    knock = struck(modulated(steady(470, 0.06), 3.6, 2 * fall(0.008, 0.06)), 0.012)
    return 0.4 * in_room(knock, 1.2, 0.7)


def shaker() -> Samples:
    return 0.25 * faded(band_pass(noise(0.08, 6), 5000, 10000) * fall(0.03, 0.08), 0.012, 0.03)


def anvil(hertz: float) -> Samples:
    """The overtones are those of a free iron bar, which belong to no key."""
    modes = [struck(sine(steady(hertz * ratio, 0.4)), 0.09 / ratio**0.5) for ratio in (1, 2.76, 5.4, 8.93)]
    hammer = struck(band_pass(noise(0.03, 7), 1500, 8000), 0.006)
    return 0.25 * in_room(driven(layered(*modes, 3 * hammer), 0.8), 0.7, 0.35)


def steam() -> Samples:
    return 0.3 * faded(band_pass(noise(0.3, 8), 2500, 7000) * fall(0.2, 0.3), 0.03, 0.08)


def war_drum() -> Samples:
    skin = struck(sine(swoop(135, 62, 0.035, 0.6)), 0.15)
    beater = struck(low_pass(noise(0.2, 9), 900), 0.04)
    return 0.8 * in_room(driven(layered(skin, 2 * beater), 1.8), 1.2, 0.5)


def gong() -> Samples:
    plate = np.sum([modulated(steady(hertz, 3), 1.41, sweep(4, 1, 3)) for hertz in (139, 211, 347)], axis=0)
    return faded((0.06 * plate + 0.25 * band_pass(noise(3, 10), 900, 5000)) * fall(0.8, 3), 0.02, 1)


def wind() -> Samples:
    return 0.2 * faded(band_pass(noise(2.4, 11), 2500, 7000) * fall(1.2, 2.4), 0.5, 1.4)


def riser() -> Samples:
    """A cymbal played backwards."""
    return 0.3 * cymbal(0.45, 2500)[::-1]


def build_kit() -> Kit:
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
        "P": (clap(), 0),
        "R": (rim(), -0.2),
        "x": (shaker(), -0.4),
        "A": (anvil(698), -0.35),
        "a": (0.7 * anvil(1320), 0.45),
        "Z": (steam(), 0.5),
        "W": (war_drum(), 0),
        "w": (0.55 * war_drum(), 0),
        "G": (gong(), 0.2),
        "V": (wind(), -0.3),
    }
