"""Gates, bosses' entrances and deaths, and the other set pieces of the campaign."""

import numpy as np

from drum_kit import cymbal
from effects_combat import clang, crack, debris, thump
from sound_filters import band_pass, echoed, formant, in_room, low_pass
from waveforms import Samples, clock, driven, faded, fall, grit, layered, modulated, noise, pulse, saw
from waveforms import sequence, sine, steady, struck, sweep, swoop


def bell_stroke(hertz: float, decay_seconds: float) -> Samples:
    seconds = decay_seconds * 5
    return struck(modulated(steady(hertz, seconds), 2, 0.9 * fall(0.05, seconds)), decay_seconds)


def door() -> Samples:
    """The bolt is drawn, the slab grinds along its rack, and it slams home."""
    bolt = layered(0.5 * clang(330, 0.03), crack(800, 4000, 0.01, 80), 0.5 * thump(200, 90, 0.03))
    motor = low_pass(saw(swoop(40, 82, 0.15, 0.8)) + 0.6 * saw(swoop(61, 124, 0.15, 0.8)), 900)
    rack = band_pass(grit(steady(2400, 0.8), 81), 250, 1800) * (0.6 - 0.4 * saw(swoop(9, 21, 0.15, 0.8)))
    slam = layered(thump(160, 46, 0.09), 0.6 * clang(131, 0.1), 1.3 * crack(300, 3000, 0.03, 82))
    slide = faded(0.35 * motor + 0.7 * rack, 0.08, 0.05)
    return in_room(sequence((0, bolt), (0.05, slide), (0.82, driven(slam, 1.3))), 0.7, 0.3)


def switch() -> Samples:
    clunk = layered(0.8 * thump(300, 110, 0.025), 0.3 * clang(440, 0.015), crack(1200, 6000, 0.006, 83))
    chime = sequence((0.04, bell_stroke(1174.7, 0.06)), (0.11, bell_stroke(1760, 0.11)))
    return in_room(layered(clunk, 0.6 * chime), 0.35, 0.2)


def rumble() -> Samples:
    """The stones and the overdrive are for small speakers, which cannot play the quake itself."""
    heave = 0.7 + 0.3 * low_pass(grit(steady(13, 2), 84), 25)
    ground = driven(4 * low_pass(grit(steady(420, 2), 85), 130) + 0.5 * sine(sweep(58, 38, 2)), 1.2)
    stones = 0.35 * band_pass(grit(sweep(1100, 500, 2), 86), 200, 900)
    quake = faded((low_pass(ground, 700) + stones) * heave, 0.25, 0.9)
    return sequence((0, quake), (0.35, 0.9 * debris(24, 1.5, 87)))


def tear() -> Samples:
    """A plate that sticks and slips ever faster, shrieks, and gives way."""
    slips = saw(sweep(28, 130, 0.6) * (1 + 0.45 * grit(steady(45, 0.6), 88)))
    plate = np.sum([formant(slips * (1 + noise(0.6, 89)), hertz) for hertz in (520, 1130, 1870, 3100)], 0)
    pitch = sweep(1150, 560, 0.6) * (1 + 0.05 * grit(steady(60, 0.6), 90))
    rip = faded(driven(plate, 3) + 0.3 * modulated(pitch, 1.41, sweep(1, 3, 0.6)), 0.02, 0.08)
    snap = layered(1.6 * crack(500, 6000, 0.025, 91), 0.6 * clang(208, 0.07), 0.8 * thump(210, 55, 0.05))
    parts = sequence((0, 0.5 * snap), (0, 0.7 * rip), (0.52, snap), (0.56, 1.5 * debris(10, 0.4, 92)))
    return in_room(low_pass(parts, 6500), 0.5, 0.25)


def chime() -> Samples:
    """Short and without a click, so that a stream of them shimmers. Its pitch is not the gold shot's."""
    tone = sine(steady(1318.5, 0.22)) + 0.4 * sine(steady(659.3, 0.22)) + 0.2 * sine(steady(2637, 0.22))
    return faded(tone * fall(0.045, 0.22), 0.006, 0.08)


def radio() -> Samples:
    static = faded(band_pass(grit(steady(5000, 0.05), 93), 900, 3200), 0.003, 0.02)
    low, high = (faded(pulse(steady(hertz, 0.05)), 0.003, 0.01) for hertz in (1174.7, 1568))
    return band_pass(sequence((0, 0.9 * static), (0.035, 0.5 * low), (0.095, 0.5 * high)), 500, 3000)


def medal() -> Samples:
    stamp = layered(thump(230, 55, 0.06), 1.4 * crack(400, 4500, 0.016, 94), 0.3 * clang(294, 0.05))
    chord = enumerate((587.3, 880, 1174.7, 1480, 1760))
    gleam = sequence(*((0.04 + 0.025 * place, bell_stroke(hertz, 0.22)) for place, hertz in chord))
    return in_room(layered(driven(stamp, 1.5), 0.22 * gleam, 0.3 * cymbal(0.18, 5000)), 0.6, 0.25)


def whale() -> Samples:
    """Rises by an octave, breaks upward, and sinks. Its notes are those of the leviathan's theme."""
    seconds = 2.6
    time = clock(seconds)
    semitones = np.interp(time, (0, 0.15, 0.6, 1.1, 1.25, 1.6, 2.2, 2.6), (-2, 0, 12, 12, 15, 15, 7, 0))
    pitch = 246.9 * 2 ** (semitones / 12) * (1 + 0.008 * time * sine(steady(5, seconds)))
    throat = modulated(pitch, 1, 1.1 + 0.6 * sine(steady(0.7, seconds)))
    chest = 0.5 * low_pass(saw(pitch / 4), 500) * (0.7 + 0.3 * sine(steady(23, seconds)))
    return in_room(echoed(faded(low_pass(throat, 2400) + chest, 0.3, 0.7), 0.31, 0.3, 2), 1.4, 0.6)
