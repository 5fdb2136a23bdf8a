"""Rewards, verdicts and menu sounds. Good news rises and bad news falls."""

from drum_kit import cymbal, kick, snare, tom
from effects_combat import crack, thump
from instruments import Instrument, bell, brass, mallet, pluck, pulse_lead, slap_bass, strings
from notation import pitch_hertz, pitch_number
from sound_filters import echoed, in_room, swept_low_pass
from waveforms import Samples, faded, layered, noise, sequence, struck, sweep


def phrase(instrument: Instrument, step_seconds: float, text: str) -> Samples:
    """Plays words such as `D5:2` one after another, outside any bar. `D4+A4:2` is a chord."""
    notes = []
    start = 0.0
    for word in text.split():
        names, steps = word.split(":")
        seconds = int(steps) * step_seconds
        notes += [(start, instrument(pitch_hertz(pitch_number(name)), seconds)) for name in names.split("+")]
        start += seconds
    return sequence(*notes)


def pickup() -> Samples:
    notes = "G5:1 D6:1 E6:2"
    return echoed(layered(phrase(mallet, 0.045, notes), 0.5 * phrase(pluck, 0.045, notes)), 0.09, 0.25, 2)


def repair() -> Samples:
    notes = "G4:1 B4:1 D5:1 G5:1 B5:1 D6:1 G6:3"
    shimmer = faded(swept_low_pass(noise(0.45, 30), sweep(500, 7000, 0.45), 5), 0.15, 0.25)
    run = layered(0.6 * phrase(bell, 0.05, notes), 0.5 * phrase(pluck, 0.05, notes), 0.15 * shimmer)
    return in_room(run, 0.45, 0.25)


def checkpoint() -> Samples:
    chime = phrase(bell, 0.11, "D5+A5:1 G5+D6:4")
    return in_room(layered(chime, 0.2 * phrase(strings, 0.11, "D4:1 G4+B4:3")), 0.6, 0.3)


def point_won() -> Samples:
    notes = "G5:1 Bb5:1 D6:1 G6:3"
    run = layered(0.6 * phrase(pulse_lead, 0.065, notes), 0.5 * phrase(bell, 0.065, "G4:1 D5:1 G5:1 D6:4"))
    return in_room(layered(run, 0.6 * thump(220, 70, 0.05), 0.4 * cymbal(0.1, 4000)), 0.5, 0.25)


def point_lost() -> Samples:
    groan = struck(phrase(brass, 0.12, "D4:1 C#4:1 G3:3"), 0.6)
    return in_room(layered(groan, 0.5 * thump(160, 45, 0.08), 0.6 * crack(200, 1500, 0.06, 31)), 0.4, 0.2)


def won() -> Samples:
    """The closing cadence of the title music."""
    step = 0.1
    tune = phrase(brass, step, "D5:1 F5:1 Bb5:2 E5:1 G5:1 C6:2 A5:1 C6:1 D6:10")
    horns = phrase(brass, step, "Bb3+D4+F4:4 C4+E4+G4:6 D4+F#4+A4:10")
    bass = phrase(slap_bass, step, "Bb1:4 C2:6 D2:10")
    sparkle = phrase(bell, step / 2, "D5:1 F#5:1 A5:1 D6:1 F#6:1 A6:8")
    beats = [(0, kick()), (2, snare()), (4, kick()), (6, snare()), (8, tom(165)), (9, tom(110)), (10, kick())]
    drums = sequence(*((beat * step, drum) for beat, drum in beats), (10 * step, 0.6 * cymbal(0.3, 3800)))
    band = layered(tune, 0.35 * horns, 0.4 * bass, 0.8 * drums, sequence((11 * step, 0.2 * sparkle)))
    return in_room(faded(band, 0.001, 0.9), 0.8, 0.3)


def lost() -> Samples:
    step = 0.15
    tune = phrase(pulse_lead, step, "A5:2 F5:1 D5:1 E5:2 C#5:2 D5:7")
    chords = phrase(strings, step, "D4+F4+A4:2 D4+G4+Bb4:2 C#4+E4+A4:4 A3+D4+F4:7")
    bass = phrase(slap_bass, step, "D2:2 G2:2 A2:4 D2:7")
    drums = sequence((0, tom(110)), (8 * step, tom(73)), (8 * step, 0.2 * cymbal(0.2, 3000)))
    return in_room(faded(layered(0.8 * tune, 0.2 * chords, 0.35 * bass, drums), 0.001, 0.9), 0.7, 0.3)


def menu_move() -> Samples:
    return layered(struck(phrase(mallet, 0.01, "A5:1"), 0.04), 0.3 * crack(2000, 6000, 0.003, 32))


def menu_choose() -> Samples:
    notes = layered(phrase(pluck, 0.06, "D5:1 A5:1 D6:2"), 0.6 * phrase(mallet, 0.06, "D4:1 A4:1 D5:2"))
    return echoed(layered(notes, 0.4 * thump(260, 120, 0.02)), 0.1, 0.22, 2)


def cap() -> Samples:
    tick = layered(struck(phrase(mallet, 0.01, "D6:1"), 0.012), 0.9 * crack(1800, 7000, 0.003, 33))
    return sequence((0, 0.6 * thump(520, 300, 0.006)), (0, 0.5 * tick), (0.028, tick))


def multiplier() -> Samples:
    chime = struck(phrase(bell, 0.05, "A5:1 D6:1 A6:2"), 0.25)
    return echoed(chime, 0.075, 0.2, 2)


def menu_back() -> Samples:
    return layered(0.6 * phrase(pluck, 0.055, "A4:1 D4:1"), phrase(mallet, 0.055, "A5:1 D5:1"))


def menu_refuse() -> Samples:
    buzz = phrase(pulse_lead, 0.08, "D3+Eb3:1")
    return sequence((0, buzz), (0.125, buzz))


def tally() -> Samples:
    return struck(phrase(pulse_lead, 0.02, "A6:1"), 0.012)


def high_score() -> Samples:
    """The opening call of the title music, carried on up to the octave."""
    step = 0.075
    notes = "D5:3 A4:1 D5:2 E5:2 A5:4 B5:2 C#6:2 D6:10"
    horns = phrase(brass, step, "A3+D4+F#4:8 A3+C#4+E4:8 D4+F#4+A4:10")
    bass = phrase(slap_bass, step, "D2:8 A1:8 D2:10")
    beats = [(0, kick()), (8, kick()), (12, snare()), (14, snare()), (16, kick())]
    drums = sequence(*((beat * step, drum) for beat, drum in beats), (16 * step, 0.5 * cymbal(0.25, 3800)))
    tune = layered(phrase(brass, step, notes), 0.4 * phrase(bell, step, notes))
    return in_room(faded(layered(tune, 0.3 * horns, 0.4 * bass, 0.7 * drums), 0.001, 0.6), 0.7, 0.3)
