"""The guard and its ball. What is tuned is in D, like the courts."""

from effects_combat import clang, crack, thump
from sound_filters import in_room, low_pass, swept_low_pass
from waveforms import Samples, driven, faded, fall, layered, modulated, saw, sequence, sine, steady, struck
from waveforms import sweep, swoop

D4 = 293.7


def guard_open() -> Samples:
    latch = layered(0.3 * clang(1175, 0.008), crack(2000, 7000, 0.003, 70))
    shimmer = faded(modulated(sweep(2 * D4, 4 * D4, 0.09), 2, steady(0.7, 0.09)), 0.01, 0.06)
    return layered(latch, 0.45 * shimmer)


def guard_return() -> Samples:
    """A knock and a bell. The game plays it up to two octaves higher, so its overtones are few and low."""
    pitch = swoop(2.1 * D4, 2 * D4, 0.004, 0.7)
    bell = struck(modulated(pitch, 2, 1.5 * fall(0.05, 0.7)), 0.17)
    overtones = 0.3 * struck(sine(2.003 * pitch), 0.12) + 0.14 * struck(sine(3 * pitch), 0.07)
    body = 0.45 * struck(sine(pitch / 2), 0.09)
    knock = layered(0.7 * thump(330, 110, 0.016), 0.7 * crack(1200, 4500, 0.004, 71))
    return in_room(layered(bell, overtones, body, knock), 0.45, 0.22)


def ball_strike() -> Samples:
    blow = layered(thump(240, 55, 0.06), 1.2 * crack(500, 4500, 0.014, 72), 0.35 * clang(D4, 0.05))
    return in_room(layered(driven(blow, 1.6), 0.6 * clang(4 * D4, 0.06)), 0.3, 0.15)


def ball_lost() -> Samples:
    first = struck(low_pass(saw(steady(1.5 * D4, 0.16)), 1300), 0.07)
    second = struck(swept_low_pass(saw(sweep(D4, 0.8 * D4, 0.35)), sweep(1200, 300, 0.35)), 0.13)
    return in_room(sequence((0, first), (0.11, second)), 0.35, 0.2)


def ball_burst() -> Samples:
    pop = struck(sine(swoop(1400, 420, 0.012, 0.08)), 0.02)
    shards = [(0.025 * place, 0.3 * clang(hertz, 0.025)) for place, hertz in enumerate((2349, 3520, 2960))]
    return layered(pop, sequence(*shards), 0.5 * crack(3000, 9000, 0.012, 73))


def gold_shot() -> Samples:
    """Two rising pings, clean and high, since the guns are noisy and low."""
    ping = struck(modulated(swoop(2 * D4, 3 * D4, 0.012, 0.3), 3, 0.6 * fall(0.04, 0.3)), 0.065)
    glint = struck(modulated(steady(6 * D4, 0.35), 2, 0.4 * fall(0.05, 0.35)), 0.085)
    return in_room(sequence((0, ping), (0, 0.5 * thump(380, 190, 0.014)), (0.06, 0.7 * glint)), 0.3, 0.2)
