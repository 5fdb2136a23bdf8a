"""What a song is made of. notation.py explains the strings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from drum_kit import Kit, build_kit
from instruments import Instrument
from notation import Chord, Note, pitch_class, pitch_number
from notation import read_chords, read_figure, read_melody, repeated, second_voice


@dataclass(frozen=True)
class Player:
    """The mixer sets the loudest bar of each player to `decibels`, with the lead at about 0.

    `width` spreads it between the speakers. `ducking` is the share of its level that it loses on each beat.
    """

    instrument: Instrument
    decibels: float
    pan: float = 0
    echo: float = 0
    reverberation: float = 0
    width: float = 0
    ducking: float = 0


@dataclass(frozen=True)
class Melody:
    """`transposition` is in semitones, for doubling at the octave or quoting another song."""

    player: Player
    text: str
    transposition: int = 0

    def notes(self, chords: list[Chord], steps_per_bar: int) -> list[Note]:
        if (self.text.count("|") + 1) * steps_per_bar != len(chords):
            raise ValueError(f"this melody and its chords differ in length: {self.text}")
        return read_melody(self.text, steps_per_bar, self.transposition)


class Harmony(Melody):
    """A second voice that shadows the melody given."""

    def notes(self, chords: list[Chord], steps_per_bar: int) -> list[Note]:
        return second_voice(super().notes(chords, steps_per_bar), chords)


@dataclass(frozen=True)
class Figure:
    player: Player
    lowest: str
    text: str

    def notes(self, chords: list[Chord], steps_per_bar: int) -> list[Note]:
        return read_figure(self.text, steps_per_bar, chords, pitch_number(self.lowest))


@dataclass(frozen=True)
class Section:
    """A bar of drums is lines of drum_kit.py's letters with spaces between them. `beat` is one or a few.

    The last bar plays the fill in place of the beat. The drums in `opening` are struck once, at the start.
    `swell` is the whole band's level in decibels, at the start and at the end. One that `rises` ends in a
    cymbal played backwards.
    """

    chords: str
    parts: list[Melody | Figure]
    beat: str
    fill: str
    opening: str = "C"
    swell: tuple[float, float] = (0, 0)
    rises: bool = False


@dataclass(frozen=True)
class Song:
    """`swing` is the part of a step by which every second step comes late."""

    beats_per_minute: float
    scale: str
    sections: list[Section]
    drum_decibels: float
    swing: float = 0
    steps_per_beat: int = 4
    steps_per_bar: int = 16
    kit: Callable[[], Kit] = build_kit
    room_seconds: float = 1.6

    @property
    def steps(self) -> int:
        return self.steps_per_bar * sum(len(section.chords.split()) for section in self.sections)

    def seconds_at(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * (60 / self.steps_per_beat) / self.beats_per_minute

    def spans(self) -> Iterator[tuple[Section, int, int]]:
        """Yields each section with the steps at which it starts and ends."""
        start = 0
        for section in self.sections:
            end = start + self.steps_per_bar * len(section.chords.split())
            yield section, start, end
            start = end

    def notes_by_player(self) -> dict[Player, list[Note]]:
        """A note in neither the scale nor its chord is taken for a slip of the pen."""
        scale = {pitch_class(name) % 12 for name in self.scale.split()}
        notes: dict[Player, list[Note]] = {}
        for section, start, _ in self.spans():
            chords = read_chords(section.chords, self.steps_per_bar)
            for part in section.parts:
                for note in part.notes(chords, self.steps_per_bar):
                    if note.pitch % 12 not in scale and not chords[note.step].holds(note.pitch):
                        raise ValueError(f"{note} is out of key over {section.chords}")
                    notes.setdefault(part.player, []).append(replace(note, step=start + note.step))
        return notes

    def drum_hits(self) -> list[tuple[int, str]]:
        hits = []
        for section, start, _ in self.spans():
            hits += [(start, drum) for drum in section.opening]
            for bar in repeated(section.beat, len(section.chords.split()) - 1) + [section.fill]:
                for line in bar.split():
                    if len(line) != self.steps_per_bar:
                        raise ValueError(f"the drum line {line} is not {self.steps_per_bar} steps long")
                    hits += [(start + step, drum) for step, drum in enumerate(line) if drum != "."]
                start += self.steps_per_bar
        return hits
