"""The machinery of the Pong levels."""

from effects_combat import clang, crack, thump
from sound_filters import in_room, low_pass, swept_low_pass
from waveforms import Samples, faded, fall, layered, modulated, noise, pulse, saw, sequence, steady, struck
from waveforms import sweep, swoop


def bounce(hertz: float, decay_seconds: float) -> Samples:
    """The square-wave blip that Pong calls for, with a ring and a knock to give the ball weight."""
    seconds = decay_seconds * 5
    pitch = swoop(hertz * 1.3, hertz, 0.004, seconds)
    blip = swept_low_pass(pulse(pitch), swoop(6000, hertz * 2, decay_seconds, seconds))
    ring = modulated(pitch * 2, 1.5, fall(0.015, seconds))
    knock = layered(0.6 * thump(hertz * 0.7, hertz / 4, 0.018), 0.8 * crack(1500, 6000, 0.004, 20))
    return in_room(layered(struck(0.7 * blip + 0.3 * ring, decay_seconds), knock), 0.25, 0.15)


def paddle() -> Samples:
    return bounce(587.3, 0.045)


def wall() -> Samples:
    return bounce(293.7, 0.03)


def serve() -> Samples:
    rush = swept_low_pass(noise(0.3, 21), sweep(700, 6000, 0.3), 3)
    rise = modulated(swoop(290, 1175, 0.08, 0.3), 2, 1.2 * fall(0.1, 0.3))
    return layered(struck(0.7 * rise + 0.5 * rush, 0.11), 0.6 * thump(280, 110, 0.025))


def dock() -> Samples:
    latch = layered(0.4 * clang(740, 0.016), crack(1200, 5000, 0.008, 22))
    servo = faded(low_pass(saw(sweep(110, 240, 0.17)), 1400), 0.03, 0.04)
    lock = layered(0.8 * thump(190, 60, 0.06), 0.7 * clang(196, 0.07), crack(700, 4000, 0.015, 23))
    steam = faded(crack(3000, 8000, 0.07, 24), 0.04, 0.1)
    power = faded(modulated(swoop(196, 392, 0.05, 0.4), 2, steady(0.8, 0.4)), 0.06, 0.3)
    parts = sequence((0, latch), (0.02, 0.3 * servo), (0.18, lock), (0.24, 0.4 * steam), (0.3, 0.25 * power))
    return in_room(parts, 0.4, 0.2)


def bumper() -> Samples:
    ding = struck(modulated(steady(1318.5, 0.35), 2.76, 0.9 * fall(0.05, 0.35)), 0.09)
    solenoid = layered(0.6 * thump(420, 160, 0.014), crack(1200, 5000, 0.004, 25))
    return layered(ding, 0.35 * struck(pulse(steady(659.3, 0.15)), 0.03), solenoid)
