"""Undertow's sounds, all of them bubbles and echoes."""

from collections.abc import Callable

from sound_filters import echoed, in_room, low_pass, swept_low_pass
from waveforms import Samples, faded, layered, noise, saw, sequence, sine, steady, struck, sweep, swoop


def bubble(hertz: float) -> Samples:
    """A bubble's note rises as it dies away."""
    return struck(sine(sweep(hertz, hertz * 2.4, 0.1)), 0.025)


def torpedo() -> Samples:
    rush = struck(swept_low_pass(noise(0.25, 3), sweep(2400, 300, 0.25), 2), 0.07)
    return layered(0.6 * rush, struck(sine(swoop(330, 110, 0.03, 0.2)), 0.05), 0.3 * bubble(520))


def ping() -> Samples:
    return echoed(struck(sine(steady(1175, 0.3)), 0.05), 0.11, 0.3, 2)


def pop() -> Samples:
    fizz = [(0.035 * index, 0.8**index * bubble(hertz)) for index, hertz in enumerate((260, 480, 370, 700))]
    return in_room(layered(sequence(*fizz), struck(low_pass(noise(0.3, 5), 600), 0.06)), 0.4, 0.2)


def groan() -> Samples:
    voice = saw(sweep(110, 62, 1.6)) + saw(sweep(156, 85, 1.6))
    return in_room(faded(swept_low_pass(voice, sweep(1300, 240, 1.6), 4), 0.25, 0.7), 1.0, 0.4)


# Each with its level in decibels, as in the game's effect_mixer.
SOUNDS: dict[str, tuple[Callable[[], Samples], float]] = {
    "torpedo": (torpedo, -26),
    "ping": (ping, -29),
    "pop": (pop, -19),
    "groan": (groan, -16),
    "enemy-shot": (lambda: bubble(340), -24),
}
