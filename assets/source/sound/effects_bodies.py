"""What shields, armour, rock and creatures sound like."""

import numpy as np

from effects_combat import clang, crack, debris, thump
from sound_filters import band_pass, in_room, low_pass, swept_low_pass
from waveforms import Samples, driven, faded, fall, grit, layered, modulated, noise, saw, sequence, sine
from waveforms import steady, struck, sweep, swoop


def shield() -> Samples:
    rise = swoop(0.5, 1, 0.06, 0.6)
    field = np.sum([saw(rise * hertz) for hertz in (293.7, 295.5, 440, 587.3)], axis=0)
    opening = swept_low_pass(field, sweep(500, 5000, 0.6), 3) * (0.8 + 0.2 * sine(steady(16, 0.6)))
    glint = struck(sine(steady(1760, 0.4)) + sine(steady(1174.7, 0.4)), 0.12)
    return in_room(sequence((0, faded(opening, 0.04, 0.35)), (0.22, 0.5 * glint)), 0.4, 0.25)


def shield_hit() -> Samples:
    bend = modulated(swoop(1175, 294, 0.08, 0.4), 1.5, 3 * fall(0.1, 0.4))
    wobble = struck(bend * (0.65 + 0.35 * sine(steady(32, 0.4))), 0.13)
    shards = [(0.03 * place, 0.2 * clang(hertz, 0.03)) for place, hertz in enumerate((2637, 2093, 1760))]
    return in_room(layered(wobble, sequence(*shards), 0.5 * thump(300, 110, 0.025)), 0.3, 0.2)


def graze() -> Samples:
    glint = struck(sine(swoop(2600, 3520, 0.004, 0.05)), 0.012)
    return layered(glint, 0.5 * crack(5000, 10000, 0.004, 50))


def armour_clang() -> Samples:
    """The modes of a thick plate, of which the higher die sooner."""
    modes = ((523, 0.04), (841, 0.032), (1307, 0.025), (1990, 0.016), (2870, 0.01))
    plate = layered(*(struck(sine(steady(hertz, decay * 5)), decay) for hertz, decay in modes))
    return layered(0.4 * plate, crack(1000, 4500, 0.004, 51))


def rock_break() -> Samples:
    splits = sequence((0, crack(700, 6000, 0.012, 52)), (0.04, 0.8 * crack(400, 3500, 0.025, 53)))
    rubble = struck(low_pass(grit(sweep(1300, 220, 0.4), 54), 1200), 0.09)
    knocks = sequence((0, thump(260, 90, 0.025)), (0.045, 0.7 * thump(180, 60, 0.04)))
    return driven(layered(2.4 * splits, 0.7 * rubble, 0.5 * knocks, 2 * debris(12, 0.4, 55)), 1.3)


def squelch() -> Samples:
    mouth = swoop(2600, 320, 0.07, 0.26) * (1 + 0.4 * sine(steady(34, 0.26)))
    splat = struck(swept_low_pass(noise(0.26, 56) + 0.3 * saw(sweep(260, 70, 0.26)), mouth, 7), 0.09)
    pops = ((0.05, 420), (0.11, 300), (0.16, 520), (0.23, 350))
    bubbles = [(start, struck(sine(sweep(hertz, hertz * 2.4, 0.05)), 0.018)) for start, hertz in pops]
    return layered(splat, 0.45 * sequence(*bubbles), 0.4 * thump(220, 80, 0.02))


def roar() -> Samples:
    """A rough throat, heard through a mouth that opens and closes."""
    pitch = swoop(0.55, 1, 0.1, 1.4) * sweep(135, 62, 1.4) * (1 + 0.09 * grit(steady(90, 1.4), 57))
    cords = saw(pitch) + 0.7 * saw(pitch * 1.42) + 0.6 * saw(pitch / 2)
    throat = (cords + 1.6 * band_pass(noise(1.4, 58), 200, 3500)) * (0.7 + 0.3 * sine(sweep(34, 19, 1.4)))
    mouth = swoop(0.25, 1, 0.14, 1.4) * sweep(1200, 330, 1.4)
    voice = swept_low_pass(throat, mouth, 4) + 0.5 * swept_low_pass(throat, mouth * 2.6, 5)
    return in_room(faded(low_pass(driven(voice, 0.9), 4500), 0.07, 0.65), 0.7, 0.3)
