"""Turns written music into notes. Time is counted in steps, usually sixteen to the bar.

A melody is bars separated by `|`. `F#5:3` is a pitch held for three steps, and `-:2` is a rest.
Chords are separated by spaces, one to a bar; `C,D` shares a bar between two.
A figure is a bar or a few that repeat under the chords. It is written like a melody, with degrees of the
current chord (1, 3, 5, 8, 10, 12, and 7 if it has one) for pitches, and `*` for the whole chord.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "maj7": (0, 4, 7, 11),
    "m7": (0, 3, 7, 10),
    "7": (0, 4, 7, 10),
    "sus": (0, 5, 7),
    "m": (0, 3, 7),
    "": (0, 4, 7),
}
# For each degree, its octave and which of the chord's tones it is.
DEGREES = {"1": (0, 0), "3": (0, 1), "5": (0, 2), "7": (0, 3), "8": (1, 0), "10": (1, 1), "12": (1, 2)}
CONSONANCES = (3, 4, 5, 8, 9, 7)


@dataclass(frozen=True)
class Note:
    """Pitches are MIDI numbers: 60 is middle C."""

    step: int
    steps: int
    pitch: int


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    def holds(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in self.intervals


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + ACCIDENTALS[name[1:]]


def pitch_number(name: str) -> int:
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def pitch_hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def read_chord(name: str) -> Chord:
    quality = next(suffix for suffix in QUALITIES if name.endswith(suffix))
    return Chord(pitch_class(name.removesuffix(quality)), QUALITIES[quality])


def read_chords(text: str, steps_per_bar: int) -> list[Chord]:
    """Returns the chord that sounds at each step."""
    bars = [bar.split(",") for bar in text.split()]
    steps = range(steps_per_bar)
    return [read_chord(bar[step * len(bar) // steps_per_bar]) for bar in bars for step in steps]


def repeated(text: str, bar_count: int) -> list[str]:
    return list(islice(cycle(text.split("|")), bar_count))


def read_rhythm(bars: list[str], steps_per_bar: int) -> Iterator[tuple[int, int, str]]:
    """Yields the start, length and name of everything but rests."""
    step = 0
    for number, bar in enumerate(bars, start=1):
        for word in bar.split():
            name, steps = word.split(":")
            if name != "-":
                yield step, int(steps), name
            step += int(steps)
        if step != number * steps_per_bar:
            raise ValueError(f"the bar '{bar.strip()}' is not {steps_per_bar} steps long")


def read_melody(text: str, steps_per_bar: int, transposition: int) -> list[Note]:
    rhythm = read_rhythm(text.split("|"), steps_per_bar)
    return [Note(step, steps, pitch_number(name) + transposition) for step, steps, name in rhythm]


def read_figure(text: str, steps_per_bar: int, chords: list[Chord], lowest: int) -> list[Note]:
    """Roots and whole chords stay in the octave above `lowest`, so that each voice moves little."""
    notes = []
    for step, steps, name in read_rhythm(repeated(text, len(chords) // steps_per_bar), steps_per_bar):
        chord = chords[step]
        if name == "*":
            notes += [Note(step, steps, pitch) for pitch in range(lowest, lowest + 12) if chord.holds(pitch)]
        else:
            octave, tone = DEGREES[name]
            root = lowest + (chord.root - lowest) % 12
            notes.append(Note(step, steps, root + 12 * octave + chord.intervals[tone]))
    return notes


def second_voice(melody: list[Note], chords: list[Chord]) -> list[Note]:
    """Under each note, the chord tone that makes the sweetest interval with it."""
    notes = []
    for note in melody:
        below = [note.pitch - drop for drop in CONSONANCES if chords[note.step].holds(note.pitch - drop)]
        notes += [replace(note, pitch=pitch) for pitch in below[:1]]
    return notes
