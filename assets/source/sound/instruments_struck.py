"""Tuned bars, tubes and skins. Each is a few modes of vibration, given as ratio, level and decay."""

from sound_filters import band_pass, low_pass
from waveforms import Samples, driven, faded, layered, noise, sine, steady, struck

HIGHEST_MODE_HERTZ = 12000


def ringing(hertz: float, seconds: float, *modes: tuple[float, float, float]) -> Samples:
    tones = [
        level * struck(sine(steady(hertz * ratio, seconds)), decay_seconds)
        for ratio, level, decay_seconds in modes
        if hertz * ratio < HIGHEST_MODE_HERTZ
    ]
    return layered(*tones)


def kalimba(hertz: float, seconds: float) -> Samples:
    tine = ringing(hertz, seconds + 0.3, (1, 1, 0.3), (2, 0.2, 0.12), (5.9, 0.35, 0.025))
    return layered(tine, 0.5 * struck(band_pass(noise(0.03, 120), 300, 1800), 0.006))


def vibraphone(hertz: float, seconds: float) -> Samples:
    seconds += 0.15
    bar = ringing(hertz, seconds, (1, 1, 0.7), (4, 0.4, 0.15), (10, 0.12, 0.03))
    return bar * (1 + 0.25 * sine(steady(5.3, seconds)))


def glockenspiel(hertz: float, seconds: float) -> Samples:
    return ringing(hertz, seconds + 0.3, (1, 1, 0.35), (2.76, 0.3, 0.07), (5.4, 0.15, 0.025))


def tolling_bell(hertz: float, seconds: float) -> Samples:
    modes = ((0.5, 0.35, 1.2), (1, 1, 0.9), (1.003, 0.4, 0.9), (2, 0.6, 0.6), (3, 0.4, 0.35))
    return ringing(hertz, seconds + 0.5, *modes, (4.16, 0.3, 0.15), (5.43, 0.25, 0.08))


def iron_pipe(hertz: float, seconds: float) -> Samples:
    pipe = ringing(hertz, seconds + 0.12, (1, 1, 0.16), (2, 0.5, 0.1), (2.76, 0.6, 0.05), (5.4, 0.4, 0.03))
    return driven(layered(pipe, 1.5 * struck(band_pass(noise(0.03, 121), 1500, 7000), 0.005)), 1.3)


def sonar(hertz: float, seconds: float) -> Samples:
    return faded(ringing(hertz, seconds + 0.6, (1, 1, 0.3), (1.005, 0.5, 0.4), (2, 0.1, 0.08)), 0.004, 0.1)


def timpani(hertz: float, seconds: float) -> Samples:
    modes = ((1, 1, 0.35), (1.5, 0.5, 0.25), (1.98, 0.4, 0.2), (2.44, 0.2, 0.1), (2.94, 0.12, 0.07))
    beater = struck(low_pass(noise(0.1, 122), 1100), 0.02)
    return driven(layered(ringing(hertz, seconds + 0.3, *modes), 2.5 * beater), 0.8)
