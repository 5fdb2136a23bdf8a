"""Kits for particular songs. Each puts other drums under some of drum_kit.py's letters, and may add some."""

from drum_kit import Kit, build_kit, clap, cymbal, shaker
from sound_filters import band_pass, in_room, low_pass
from waveforms import Samples, driven, faded, grit, layered, modulated, noise, sequence, sine, steady, struck
from waveforms import swoop


def hand_drum(hertz: float, slap: float) -> Samples:
    pitch = swoop(hertz * 1.25, hertz, 0.01, 0.25)
    skin = struck(sine(pitch), 0.06) + 0.4 * struck(sine(pitch * 1.59), 0.03)
    palm = struck(band_pass(noise(0.08, 130), 900, 5500), 0.016)
    return 0.5 * in_room(layered(skin, slap * palm), 0.5, 0.25)


def wood_block(hertz: float) -> Samples:
    knock = struck(sine(steady(hertz, 0.07)) + 0.5 * sine(steady(hertz * 2.3, 0.07)), 0.011)
    return 0.3 * layered(knock, struck(band_pass(noise(0.01, 131), 2000, 7000), 0.002))


def tambourine() -> Samples:
    jingles = cymbal(0.03, 5500) * (1 + 0.8 * sine(steady(6900, 0.15)))
    return 0.4 * sequence((0, 0.6 * jingles), (0.012, jingles))


def field_snare() -> Samples:
    head = struck(sine(swoop(380, 270, 0.008, 0.1)), 0.018)
    wires = struck(band_pass(noise(0.18, 132), 1500, 8000), 0.04)
    return 0.7 * in_room(driven(layered(0.5 * head, 1.5 * wires), 1.4), 0.9, 0.35)


def soft_kick(hertz: float, decay_seconds: float) -> Samples:
    body = struck(sine(swoop(hertz * 2.4, hertz, 0.02, decay_seconds * 4)), decay_seconds)
    return 0.9 * driven(layered(body, struck(low_pass(noise(0.04, 133), 700), 0.01)), 1.4)


def cave_kit() -> Kit:
    """B and b are bongos, and R is a wood block."""
    return build_kit() | {
        "K": (soft_kick(58, 0.07), 0),
        "S": (1.1 * hand_drum(240, 3.2), 0),
        "s": (0.5 * hand_drum(240, 2), 0),
        "T": (hand_drum(196, 0.6), -0.4),
        "t": (1.2 * hand_drum(123, 0.5), 0.4),
        "B": (0.6 * hand_drum(494, 0.7), 0.55),
        "b": (0.6 * hand_drum(370, 0.6), -0.55),
        "R": (wood_block(988), -0.3),
        "H": (1.3 * tambourine(), 0.3),
        "x": (1.7 * shaker(), -0.4),
    }


def folk_kit() -> Kit:
    """Boots on boards, a frame drum, spoons and a tambourine."""
    boards = 0.5 * struck(band_pass(noise(0.12, 134), 150, 900), 0.025)
    return build_kit() | {
        "K": (layered(soft_kick(66, 0.05), boards), 0),
        "S": (layered(0.7 * clap(), 0.5 * field_snare()), 0),
        "T": (hand_drum(147, 0.8), -0.3),
        "t": (1.2 * hand_drum(98, 0.6), 0.3),
        "H": (tambourine(), 0.35),
        "h": (0.55 * wood_block(2100), -0.4),
    }


def march_kit() -> Kit:
    """r is a snare with two grace notes after it, so that a row of them is a roll."""
    tap = field_snare()
    return build_kit() | {
        "K": (in_room(soft_kick(52, 0.1), 0.8, 0.4), 0),
        "S": (tap, -0.1),
        "s": (0.42 * tap, -0.1),
        "r": (0.3 * sequence((0, tap), (0.04, 0.8 * tap), (0.08, 0.9 * tap)), -0.1),
    }


def duel_kit() -> Kit:
    """R and r are castanets."""
    click = wood_block(1900)
    return build_kit() | {"R": (1.2 * click, 0.5), "r": (0.7 * sequence((0, click), (0.045, click)), -0.5)}


def club_kit() -> Kit:
    boom = driven(struck(sine(swoop(290, 46, 0.02, 0.3)), 0.085), 2.6)
    fizz = struck(grit(steady(9000, 0.14), 135), 0.035)
    snap = layered(struck(sine(swoop(420, 230, 0.01, 0.1)), 0.025), fizz)
    return build_kit() | {"K": (boom, 0), "S": (0.5 * snap, 0), "s": (0.22 * snap, 0)}


def mist_kit() -> Kit:
    """A muffled pulse and brushes."""
    brush = 0.6 * in_room(faded(struck(band_pass(noise(0.3, 136), 1200, 6000), 0.07), 0.008, 0.05), 1.4, 0.7)
    return build_kit() | {"K": (soft_kick(49, 0.11), 0), "S": (brush, 0.1), "s": (0.4 * brush, 0.1)}


def factory_kit() -> Kit:
    """A pile driver, a sheet of steel, and a ratchet."""
    ram = driven(layered(struck(sine(swoop(240, 44, 0.025, 0.3)), 0.07), struck(noise(0.05, 137), 0.008)), 4)
    sheet = modulated(steady(233, 0.22), 1.41, steady(7, 0.22)) + 1.4 * grit(steady(5000, 0.22), 138)
    slam = 0.55 * in_room(faded(low_pass(driven(struck(sheet, 0.06), 2.5), 6500), 0.001, 0.03), 0.4, 0.3)
    pawl = 0.3 * struck(band_pass(grit(steady(3500, 0.04), 139), 1800, 8000), 0.009)
    return build_kit() | {
        "K": (0.8 * low_pass(ram, 4000), 0),
        "S": (slam, 0),
        "s": (0.4 * slam, 0),
        "h": (pawl, 0.4),
    }
