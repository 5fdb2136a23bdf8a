"""Oscillators, envelopes and layering: the raw material of every sound.

An oscillator takes a frequency for each sample, so a steady note, a sweep and a vibrato are all alike to it.
"""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

SAMPLE_RATE = 44100


def sample_count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def clock(seconds: float) -> Samples:
    return np.arange(sample_count(seconds), dtype=np.float64) / SAMPLE_RATE


def steady(hertz: float, seconds: float) -> Samples:
    return np.full(sample_count(seconds), hertz, dtype=np.float64)


def sweep(from_hertz: float, to_hertz: float, seconds: float) -> Samples:
    """Moves by equal musical intervals over the whole time."""
    return np.geomspace(from_hertz, to_hertz, sample_count(seconds))


def swoop(from_hertz: float, to_hertz: float, settle_seconds: float, seconds: float) -> Samples:
    """Moves fast at first and then settles, like the pitch of a struck drum."""
    hertz: Samples = to_hertz + (from_hertz - to_hertz) * np.exp(-clock(seconds) / settle_seconds)
    return hertz


def cycles(hertz: Samples) -> Samples:
    return (np.cumsum(hertz) - hertz) / SAMPLE_RATE


def sine(hertz: Samples) -> Samples:
    wave: Samples = np.sin(2 * np.pi * cycles(hertz))
    return wave


def saw(hertz: Samples, phase_offset: float = 0) -> Samples:
    """The jump is rounded over a sample on each side, which removes most of the aliasing."""
    phase = (cycles(hertz) + phase_offset) % 1
    step = hertz / SAMPLE_RATE
    just_after = np.maximum(1 - phase / step, 0)
    just_before = np.maximum(1 - (1 - phase) / step, 0)
    wave: Samples = 2 * phase - 1 + just_after**2 - just_before**2
    return wave


def pulse(hertz: Samples, duty: float = 0.5) -> Samples:
    return saw(hertz) - saw(hertz, duty)


def modulated(hertz: Samples, ratio: float, depth: Samples) -> Samples:
    """Two-operator frequency modulation. Whole ratios sound like instruments, and others like metal."""
    return np.sin(2 * np.pi * cycles(hertz) + depth * sine(hertz * ratio))


def noise(seconds: float, seed: int) -> Samples:
    return np.random.RandomState(seed).uniform(-1, 1, sample_count(seconds))


def grit(hertz: Samples, seed: int) -> Samples:
    """Noise that holds each value for one cycle, as the sound chips of consoles did."""
    held = cycles(hertz).astype(np.int64)
    wave: Samples = np.random.RandomState(seed).uniform(-1, 1, held[-1] + 1)[held]
    return wave


def fall(decay_seconds: float, seconds: float) -> Samples:
    envelope: Samples = np.exp(-clock(seconds) / decay_seconds)
    return envelope


def faded(sound: Samples, in_seconds: float, out_seconds: float) -> Samples:
    """Starts and ends at exactly zero, so that neither end clicks."""
    time = clock(len(sound) / SAMPLE_RATE)
    shaped: Samples = sound * np.minimum(time / in_seconds, 1) * np.minimum(time[::-1] / out_seconds, 1)
    return shaped


def struck(sound: Samples, decay_seconds: float) -> Samples:
    seconds = len(sound) / SAMPLE_RATE
    return faded(sound * fall(decay_seconds, seconds), 0.001, seconds / 4)


def driven(sound: Samples, drive: float) -> Samples:
    """Rounds off peaks. The added overtones let small speakers suggest a bass that they cannot play."""
    rounded: Samples = np.tanh(sound * drive)
    return rounded


def sequence(*entries: tuple[float, Samples]) -> Samples:
    """Mixes sounds, each given with its starting time in seconds."""
    mix = np.zeros(max(sample_count(start) + len(sound) for start, sound in entries))
    for start, sound in entries:
        mix[sample_count(start):][:len(sound)] += sound
    return mix


def layered(*sounds: Samples) -> Samples:
    return sequence(*((0, sound) for sound in sounds))
