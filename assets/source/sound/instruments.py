"""Pitched voices. Each plays a frequency for a time in seconds, and may ring on a little after it."""

from collections.abc import Callable

import numpy as np

from sound_filters import band_pass, formant, low_pass, swept_low_pass
from waveforms import Samples, clock, driven, faded, fall, modulated, noise, pulse, saw, sine, steady
from waveforms import struck, swoop

Instrument = Callable[[float, float], Samples]


def vibrato(hertz: float, seconds: float) -> Samples:
    """Sets in late, so that short notes stay true and long ones sing."""
    depth = 0.009 * np.clip((clock(seconds) - 0.16) / 0.25, 0, 1)
    wavering: Samples = hertz * (1 + depth * sine(steady(5.8, seconds)))
    return wavering


def brass(hertz: float, seconds: float) -> Samples:
    seconds += 0.03
    pitch = vibrato(hertz, seconds) * swoop(0.98, 1, 0.015, seconds)
    reeds = saw(pitch) + 0.4 * saw(pitch * 1.004, 0.3) + 0.22 * pulse(pitch / 2)
    opening = swoop(6300, 3300, 0.2, seconds) * swoop(0.12, 1, 0.025, seconds)
    return faded(swept_low_pass(reeds, opening) * (0.75 + 0.25 * fall(0.15, seconds)), 0.008, 0.06)


def pulse_lead(hertz: float, seconds: float) -> Samples:
    seconds += 0.015
    pitch = vibrato(hertz, seconds)
    tone = pulse(pitch, 0.3) + 0.35 * saw(pitch * 1.005) + 0.25 * sine(pitch / 2)
    return faded(low_pass(tone, 4600) * (0.68 + 0.32 * fall(0.1, seconds)), 0.004, 0.04)


def snarl(hertz: float, seconds: float) -> Samples:
    seconds += 0.01
    pitch = vibrato(hertz, seconds) * swoop(0.95, 1, 0.012, seconds)
    tone = modulated(pitch / 2, 1, 2.2 + 1.2 * fall(0.1, seconds)) + 0.9 * saw(pitch * 1.003)
    return faded(low_pass(tone, 5000) * (0.7 + 0.3 * fall(0.1, seconds)), 0.004, 0.035)


def harmonica(hertz: float, seconds: float) -> Samples:
    seconds += 0.015
    pitch = vibrato(hertz, seconds) * swoop(0.955, 1, 0.022, seconds)
    reed = driven(pulse(pitch, 0.2) + 0.9 * sine(pitch), 1.2)
    return faded(band_pass(reed, 300, 3800) * (0.75 + 0.25 * fall(0.12, seconds)), 0.012, 0.04)


def theremin(hertz: float, seconds: float) -> Samples:
    seconds += 0.1
    pitch = vibrato(hertz, seconds) * swoop(0.95, 1, 0.03, seconds)
    return faded(modulated(pitch, 1, steady(1, seconds)) + 0.15 * sine(pitch * 3), 0.05, 0.16)


def flute(hertz: float, seconds: float) -> Samples:
    seconds += 0.05
    pitch = vibrato(hertz, seconds)
    tone = sine(pitch) + 0.4 * sine(pitch * 2) + 0.2 * sine(pitch * 3) + 0.05 * sine(pitch * 4)
    breath = formant(noise(seconds, 12), hertz * 2) * (0.3 + fall(0.05, seconds))
    return faded(tone + breath, 0.035, 0.09)


def horn(hertz: float, seconds: float) -> Samples:
    """As in real brass, the overtones arrive a moment after the note."""
    seconds += 0.06
    pitch = vibrato(hertz, seconds) * swoop(0.985, 1, 0.025, seconds)
    tone = modulated(pitch, 1, swoop(0.5, 1.7, 0.04, seconds)) + 0.6 * low_pass(saw(pitch * 1.003), 2400)
    return faded(tone + 0.4 * sine(pitch), 0.025, 0.1)


def chip_lead(hertz: float, seconds: float) -> Samples:
    """Each note starts with a blip an octave up, as tunes did on machines with few voices."""
    pitch = vibrato(hertz, seconds) * np.where(clock(seconds) < 0.016, 2, 1)
    return faded(low_pass(pulse(pitch), 5500) * (0.55 + 0.45 * fall(0.07, seconds)), 0.002, 0.025)


def guitar_lead(hertz: float, seconds: float) -> Samples:
    seconds += 0.015
    pitch = vibrato(hertz, seconds) * swoop(0.97, 1, 0.015, seconds)
    string = low_pass(saw(pitch) + 0.5 * pulse(pitch * 1.004, 0.35), 3000)
    return faded(band_pass(driven(string, 3), 250, 4200), 0.004, 0.035)


def power_chord(hertz: float, seconds: float) -> Samples:
    """Root, fifth and octave through one overdriven amplifier."""
    courses = np.sum([saw(steady(hertz * ratio, seconds), ratio % 1) for ratio in (1, 1.498, 2.004)], axis=0)
    amplified = driven(low_pass(courses, 1800) * (0.3 + fall(0.08, seconds)), 5)
    return faded(band_pass(amplified, 110, 2800) * (0.6 + 0.4 * fall(0.08, seconds)), 0.002, 0.03)


def ranks_of_pipes(hertz: float, seconds: float, ranks: dict[int, float]) -> Samples:
    """`ranks` gives the strength of each harmonic. Each is a hair sharp, so that they beat."""
    pipes = [level * sine(steady(hertz * rank + 0.4 * (rank - 1), seconds)) for rank, level in ranks.items()]
    together: Samples = np.sum(pipes, axis=0)
    return together


def rock_organ(hertz: float, seconds: float) -> Samples:
    tone = ranks_of_pipes(hertz, seconds, {1: 1, 2: 0.7, 3: 0.6, 4: 0.3})
    return faded(driven(tone, 0.7) * (1 + 0.2 * sine(steady(6.6, seconds))), 0.004, 0.025)


def church_organ(hertz: float, seconds: float) -> Samples:
    seconds += 0.04
    tone = ranks_of_pipes(hertz, seconds, {1: 1, 2: 0.7, 3: 0.35, 4: 0.45, 6: 0.2, 8: 0.18})
    return faded(tone, 0.012, 0.06)


def choir(hertz: float, seconds: float) -> Samples:
    """Sings "ah". The vowel favours some pitches, so each note is brought to the same level."""
    seconds += 0.15
    singers = [
        level * saw(hertz * tuning * (1 + 0.005 * sine(steady(waver, seconds))), waver % 1)
        for level, tuning, waver in ((0.45, 0.995, 4.7), (1, 1, 5.3), (0.45, 1.006, 5.9))
    ]
    throats = np.sum(singers, axis=0)
    vowel = formant(throats, 700) + 0.7 * formant(throats, 1150) + 0.5 * formant(throats, 2800)
    voices = vowel + 0.3 * low_pass(throats, 600)
    return faded(voices / np.std(voices), 0.06, 0.2)


def shimmer(hertz: float, seconds: float) -> Samples:
    """Every overtone swells at a rate of its own, so the colour never settles."""
    seconds += 0.6
    overtones = [
        sine(steady(hertz * rank, seconds)) * (1 + 0.7 * sine(steady(hertz * rank % 2.3, seconds))) / rank
        for rank in (1, 1.004, 2.003, 3, 4.01, 6, 8.02)
    ]
    return faded(np.sum(overtones, axis=0), 0.4, 0.8)


def glass(hertz: float, seconds: float) -> Samples:
    seconds += 0.5
    pitch = steady(hertz, seconds)
    tone = modulated(pitch, 5, 0.8 * fall(0.12, seconds)) + 0.4 * sine(pitch * 2.004)
    return struck(tone, seconds / 2)


def electric_piano(hertz: float, seconds: float) -> Samples:
    seconds += 0.2
    pitch = steady(hertz, seconds)
    tine = 0.12 * sine(pitch * 7) * fall(0.04, seconds)
    return struck(modulated(pitch, 1, 0.5 + 1.1 * fall(0.3, seconds)) + 0.4 * sine(pitch) + tine, 0.9)


def banjo(hertz: float, seconds: float) -> Samples:
    seconds += 0.1
    pitch = hertz * swoop(1.012, 1, 0.02, seconds)
    tone = modulated(pitch, 3, 0.5 + 2 * fall(0.05, seconds)) + 0.6 * low_pass(pulse(pitch, 0.12), 4500)
    return struck(tone, seconds / 2.5)


def bell(hertz: float, seconds: float) -> Samples:
    seconds += 0.25
    pitch = steady(hertz, seconds)
    tone = modulated(pitch, 3, 1.3 * fall(0.16, seconds)) + 0.25 * sine(pitch * 2.003)
    return struck(tone, seconds / 2.5)


def mallet(hertz: float, seconds: float) -> Samples:
    seconds += 0.1
    pitch = steady(hertz, seconds)
    tone = modulated(pitch, 4, 1.4 * fall(0.03, seconds)) + 0.25 * low_pass(pulse(pitch), 3500)
    return struck(tone, seconds / 2.8)


def pluck(hertz: float, seconds: float) -> Samples:
    seconds += 0.06
    tone = swept_low_pass(pulse(steady(hertz, seconds), 0.25), swoop(6500, 1100, 0.05, seconds), 1.3)
    return struck(tone, seconds / 2.2)


def strings(hertz: float, seconds: float) -> Samples:
    seconds += 0.08
    players = [saw(steady(hertz * tuning, seconds), hertz * tuning % 1) for tuning in (0.995, 1, 1.006)]
    return faded(low_pass(np.sum(players, axis=0), 2300), 0.07, 0.14)


def slap_bass(hertz: float, seconds: float) -> Samples:
    pitch = steady(hertz, seconds)
    tone = modulated(pitch, 2, 0.9 + 3.2 * fall(0.045, seconds)) + 0.5 * sine(pitch * 2) + 0.4 * sine(pitch)
    return faded(tone * (0.55 + 0.45 * fall(0.12, seconds)), 0.002, 0.025)


def saw_bass(hertz: float, seconds: float) -> Samples:
    pitch = steady(hertz, seconds)
    growl = swept_low_pass(saw(pitch, 0.5), swoop(3200, 550, 0.06, seconds), 1.5)
    return faded(driven(growl + 0.35 * sine(pitch), 1.4) * (0.6 + 0.4 * fall(0.1, seconds)), 0.002, 0.02)


def round_bass(hertz: float, seconds: float) -> Samples:
    pitch = steady(hertz, seconds)
    tone = sine(pitch) + 0.55 * sine(pitch * 2) + 0.4 * sine(pitch * 3) * fall(0.2, seconds)
    return faded(tone * (0.5 + 0.5 * fall(0.25, seconds)), 0.006, 0.05)


def picked_bass(hertz: float, seconds: float) -> Samples:
    pitch = steady(hertz, seconds)
    string = modulated(pitch, 1, 1.2 + 3 * fall(0.05, seconds)) + 0.6 * sine(pitch)
    return faded(driven(string, 1.3) * (0.45 + 0.55 * fall(0.1, seconds)), 0.002, 0.03)


def acid_bass(open_hertz: float) -> Instrument:
    """A saw through a ringing filter that snaps shut from `open_hertz`. Long notes slide up into place."""

    def play(hertz: float, seconds: float) -> Samples:
        pitch = hertz * swoop(0.75 if seconds > 0.15 else 1, 1, 0.025, seconds)
        squelch = swept_low_pass(saw(pitch, 0.5), swoop(open_hertz, 260, seconds * 0.55, seconds), 7)
        return faded(driven(squelch, 1.3) + 0.45 * sine(pitch), 0.002, 0.015)

    return play
