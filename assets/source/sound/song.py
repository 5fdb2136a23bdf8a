"""What a song is made of. notation.py explains the strings."""

from dataclasses import dataclass, replace

from instruments import Instrument
from notation import STEPS_PER_BAR, Chord, Note, pitch_class, pitch_number
from notation import read_chords, read_figure, read_melody, second_voice


@dataclass(frozen=True)
class Player:
    """The mixer sets the loudest bar of each player to `decibels`, with the lead at about 0."""

    instrument: Instrument
    decibels: float
    pan: float = 0
    echo: float = 0
    reverberation: float = 0


@dataclass(frozen=True)
class Melody:
    player: Player
    text: str

    def notes(self, chords: list[Chord]) -> list[Note]:
        if (self.text.count("|") + 1) * STEPS_PER_BAR != len(chords):
            raise ValueError(f"this melody and its chords differ in length: {self.text}")
        return read_melody(self.text)


class Harmony(Melody):
    """A second voice that shadows the melody given."""

    def notes(self, chords: list[Chord]) -> list[Note]:
        return second_voice(super().notes(chords), chords)


@dataclass(frozen=True)
class Figure:
    player: Player
    lowest: str
    text: str

    def notes(self, chords: list[Chord]) -> list[Note]:
        return read_figure(self.text, chords, pitch_number(self.lowest))


@dataclass(frozen=True)
class Section:
    """`beat` and `fill` are one bar each, as lines of drum_kit.py's letters with spaces between them.

    A section opens with a crash cymbal, and its last bar plays the fill in place of the beat.
    """

    chords: str
    parts: list[Melody | Figure]
    beat: str
    fill: str


@dataclass(frozen=True)
class Song:
    """`swing` is the part of a step by which every second step comes late."""

    beats_per_minute: float
    scale: str
    sections: list[Section]
    drum_decibels: float
    swing: float = 0

    @property
    def steps(self) -> int:
        return sum(len(read_chords(section.chords)) for section in self.sections)

    def seconds_at(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * 15 / self.beats_per_minute

    def notes_by_player(self) -> dict[Player, list[Note]]:
        """A note in neither the scale nor its chord is taken for a slip of the pen."""
        scale = {pitch_class(name) % 12 for name in self.scale.split()}
        notes: dict[Player, list[Note]] = {}
        start = 0
        for section in self.sections:
            chords = read_chords(section.chords)
            for part in section.parts:
                for note in part.notes(chords):
                    if note.pitch % 12 not in scale and not chords[note.step].holds(note.pitch):
                        raise ValueError(f"{note} is out of key over {section.chords}")
                    notes.setdefault(part.player, []).append(replace(note, step=start + note.step))
            start += len(chords)
        return notes

    def drum_hits(self) -> list[tuple[int, str]]:
        hits = []
        start = 0
        for section in self.sections:
            hits.append((start, "C"))
            for bar in [section.beat] * (len(section.chords.split()) - 1) + [section.fill]:
                for line in bar.split():
                    if len(line) != STEPS_PER_BAR:
                        raise ValueError(f"the drum line {line} is not {STEPS_PER_BAR} steps long")
                    hits += [(start + step, drum) for step, drum in enumerate(line) if drum != "."]
                start += STEPS_PER_BAR
        return hits
