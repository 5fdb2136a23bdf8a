"""The first stage: a chase in E minor, with a quiet chamber of bells before it comes round again."""

from instruments import bell, brass, pluck, pulse_lead, saw_bass, strings
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(pulse_lead, 0, echo=0.25, reverberation=0.2)
SECOND = Player(pulse_lead, -8, pan=-0.5, reverberation=0.25)
HORNS = Player(brass, 0, echo=0.2, reverberation=0.28)
BELLS = Player(bell, -2, pan=0.15, echo=0.45, reverberation=0.45)
RIFF = Player(pluck, -3, pan=-0.15, echo=0.4, reverberation=0.2)
DRIPS = Player(pluck, -10, pan=0.55, echo=0.35, reverberation=0.2)
PAD = Player(strings, -9, pan=-0.35, reverberation=0.55)
BASS = Player(saw_bass, -2.5)

THEME = """
    E5:3 B4:3 E5:2 G5:3 F#5:3 D5:2 | E5:10 -:2 B4:2 D5:2 |
    E5:3 C5:3 E5:2 G5:3 A5:3 G5:2  | F#5:6 D5:2 A4:4 -:2 B4:1 D5:1 |
    E5:3 B4:3 E5:2 G5:3 F#5:3 G5:2 | B5:10 -:2 A5:2 G5:2 |
"""
ASKING = THEME + "A5:3 E5:3 A5:2 C6:3 B5:3 A5:2 | B5:6 F#5:2 D#5:4 F#5:4"
ANSWERING = THEME + "C6:3 G5:3 E5:2 A5:3 F#5:3 D5:2 | E5:10 -:2 E5:2 F#5:2"

CHORUS = """
    G5:6 E5:2 G5:4 C6:4      | A5:6 F#5:2 A5:4 D6:4 | D6:4 B5:4 F#5:4 A5:4 | G5:6 F#5:2 E5:8 |
    C5:2 E5:2 A5:6 B5:2 C6:4 | D6:6 C6:2 A5:4 F#5:4 | B5:8 F#5:4 E5:4      | D#5:4 F#5:4 B5:8
"""

CHAMBER = """
    A5:6 E5:6 C6:4 | B5:6 G5:6 E5:4   | A5:6 E5:6 C5:4 | B4:12 -:4 |
    C5:6 E5:6 G5:4 | D5:6 F#5:6 A5:4  | B5:6 F#5:6 E5:4 | D#5:8 F#5:4 B5:4
"""

DRIVE = Figure(BASS, "A1", "1:2 1:1 1:1 8:2 1:1 1:1 1:2 8:1 1:1 5:2 8:2")
DRIPPING = Figure(DRIPS, "G3", "8:1 5:1 1:1 10:1 5:1 1:1 8:1 5:1 " * 2)
HELD_CHORDS = Figure(PAD, "G3", "*:16")

ROCK = "K...S..KK.K.S... H.h.H.h.H.h.H.O."
SNARE_FILL = "K...S..KK.SsS.SS H.h.H.h.H......."
TOM_FILL = "K...S.SSTTT.ttt. H.h.H...K...K..K"

CAVERN = Song(
    beats_per_minute=144,
    scale="E F# G A B C D",
    drum_decibels=-2,
    sections=[
        Section(
            "Em Em C D",
            [Figure(RIFF, "B3", "8:2 1:1 5:2 1:1 10:2 8:2 1:1 5:2 1:1 3:1 5:1"), DRIVE, HELD_CHORDS],
            beat="K...K...K...K... ..O...O...O...O.",
            fill=SNARE_FILL,
        ),
        Section("Em Em C D Em G Am B", [Melody(LEAD, ASKING), DRIVE, HELD_CHORDS], ROCK, SNARE_FILL),
        Section(
            "Em Em C D Em G C,D Em",
            [Melody(LEAD, ANSWERING), Harmony(SECOND, ANSWERING), DRIVE, DRIPPING, HELD_CHORDS],
            beat=ROCK,
            fill=TOM_FILL,
        ),
        Section(
            "C D Bm Em Am D Bsus B",
            [
                Melody(HORNS, CHORUS),
                Harmony(SECOND, CHORUS),
                Figure(BASS, "A1", "1:2 8:1 8:1 " * 4),
                DRIPPING,
                HELD_CHORDS,
            ],
            beat="K...K...K...K... ....S.......S..s hhO.hhO.hhO.hhO.",
            fill=TOM_FILL,
        ),
        Section(
            "Am Em Am Em C D Bsus B",
            [Melody(BELLS, CHAMBER), Figure(BASS, "A1", "1:3 1:3 1:4 -:2 5:2 8:2"), DRIPPING, HELD_CHORDS],
            beat="K.....K.S.....t. H.hhH.hhH.hhH.hh",
            fill="s.s.s.s.ssssSSSS K...K...K...K...",
        ),
    ],
)
