"""Guns, impacts and explosions. Most are a crack for the moment, a body for the weight and a tail."""

import numpy as np

from sound_filters import band_pass, echoed, in_room, low_pass, swept_low_pass
from waveforms import Samples, driven, faded, fall, grit, layered, modulated, noise, pulse, saw, sequence
from waveforms import sine, steady, struck, sweep, swoop


def crack(low_hertz: float, high_hertz: float, decay_seconds: float, seed: int) -> Samples:
    return struck(band_pass(noise(decay_seconds * 6, seed), low_hertz, high_hertz), decay_seconds)


def thump(from_hertz: float, to_hertz: float, decay_seconds: float) -> Samples:
    pitch = swoop(from_hertz, to_hertz, decay_seconds / 2, decay_seconds * 5)
    return driven(struck(sine(pitch), decay_seconds), 1.8)


def clang(hertz: float, decay_seconds: float) -> Samples:
    seconds = decay_seconds * 5
    return struck(modulated(steady(hertz, seconds), 1.41, 2.5 * fall(decay_seconds, seconds)), decay_seconds)


def debris(pieces: int, seconds: float, seed: int) -> Samples:
    """Chips that land ever more rarely and softly."""
    chance = np.random.RandomState(seed)
    chips = []
    for piece in range(pieces):
        lateness = (piece + chance.uniform()) / pieces
        hertz = chance.uniform(500, 2200)
        chip = crack(hertz, hertz * 1.8, chance.uniform(0.004, 0.012), seed + piece)
        chips.append((seconds * lateness**1.5, chip * (1 - 0.85 * lateness)))
    return sequence(*chips)


def blast(seconds: float, seed: int) -> Samples:
    roar = grit(swoop(9000, 900, seconds / 5, seconds), seed)
    dulled = swept_low_pass(roar, swoop(7000, 350, seconds / 5, seconds), 1.1)
    return driven(struck(dulled, seconds / 4.5), 2.2)


def shot() -> Samples:
    pitch = swoop(1500, 330, 0.028, 0.1)
    bolt = struck(modulated(pitch, 2, 0.9 * fall(0.02, 0.1)), 0.028)
    return low_pass(layered(bolt, 0.3 * thump(300, 150, 0.014), 0.3 * crack(1500, 4000, 0.005, 1)), 3800)


def enemy_shot() -> Samples:
    pitch = sweep(760, 210, 0.2) * (1 + 0.1 * sine(steady(42, 0.2)))
    warble = swept_low_pass(pulse(pitch, 0.3), sweep(3800, 700, 0.2), 2.2)
    return layered(struck(warble, 0.08), 0.5 * thump(260, 110, 0.02))


def hit() -> Samples:
    return layered(0.7 * clang(620, 0.022), 1.2 * crack(1200, 6000, 0.012, 2), 0.6 * thump(380, 170, 0.016))


def ricochet() -> Samples:
    whine = struck(modulated(sweep(2700, 1500, 0.13), 0.51, 0.7 * fall(0.05, 0.13)), 0.035)
    return layered(0.35 * whine, 1.3 * crack(900, 4500, 0.007, 3), 0.3 * thump(500, 280, 0.008))


def crumble() -> Samples:
    slide = struck(low_pass(grit(sweep(2200, 400, 0.45), 4), 1600), 0.11)
    split = layered(0.5 * thump(190, 75, 0.04), crack(600, 4000, 0.02, 5))
    return layered(split, 0.7 * slide, 2 * debris(22, 0.45, 6))


def explosion() -> Samples:
    return layered(blast(0.55, 7), 0.8 * thump(200, 55, 0.06), sequence((0.12, debris(8, 0.35, 8))))


def explosion_large() -> Samples:
    blasts = sequence((0, blast(1.5, 9)), (0.14, 0.6 * blast(0.6, 10)), (0.36, 0.5 * blast(0.9, 11)))
    return in_room(layered(blasts, 0.8 * thump(150, 38, 0.22), 1.8 * debris(26, 1.3, 12)), 0.7, 0.25)


def hurt() -> Samples:
    pitch = sweep(620, 140, 0.36)
    buzz = low_pass(saw(pitch) + saw(pitch * 1.414), 3200) * (0.6 + 0.4 * sine(steady(28, 0.36)))
    impact = layered(clang(310, 0.06), blast(0.2, 13), thump(220, 60, 0.05))
    return layered(struck(buzz, 0.2), 0.45 * impact)


def ship_lost() -> Samples:
    pitch = sweep(1200, 70, 1.4) * (1 + 0.07 * sine(sweep(18, 6, 1.4)))
    dive = faded(low_pass(pulse(pitch, 0.35), 2600) * fall(0.7, 1.4), 0.05, 0.4)
    blasts = sequence((0, blast(0.7, 14)), (0.24, 0.8 * blast(1.5, 15)), (0.24, 0.7 * thump(140, 36, 0.2)))
    return in_room(layered(blasts, 0.9 * dive, 0.5 * clang(230, 0.12), 1.2 * debris(18, 1.4, 16)), 0.7, 0.25)


def alarm() -> Samples:
    pitch = swoop(290, 520, 0.11, 0.42)
    horn = low_pass(saw(pitch) + 0.7 * saw(pitch * 1.19) + 0.5 * pulse(pitch / 2), 2800)
    whoop = layered(faded(driven(horn, 1.2), 0.015, 0.07), 0.5 * thump(130, 60, 0.07))
    return in_room(echoed(whoop, 0.56, 1, repeats=2), 0.7, 0.3)
