"""Sunrise, in E major. The title's call always stops short of home; here it gets there at last."""

from instruments import bell, choir, electric_piano, flute, horn, round_bass, strings
from song import Figure, Harmony, Melody, Player, Section, Song
from song_title import CALL as TITLE_CALL

PIANO = Player(electric_piano, 0.5, echo=0.2, reverberation=0.4)
FLUTE = Player(flute, -0.5, echo=0.18, reverberation=0.4)
HORNS = Player(horn, 0.5, echo=0.15, reverberation=0.32)
SECOND = Player(horn, -8, pan=-0.4, reverberation=0.45)
LEFT_HAND = Player(electric_piano, -7.5, pan=0.4, echo=0.15, reverberation=0.3)
CHIMES = Player(bell, -13, pan=0.55, echo=0.4, reverberation=0.45)
VOICES = Player(choir, -10, pan=0.25, reverberation=0.7)
PAD = Player(strings, -8.5, pan=-0.35, reverberation=0.6)
BASS = Player(round_bass, -4)

DAYLIGHT = """
    G#5:6 F#5:2 E5:4 B4:4  | C#5:4 E5:4 G#5:6 A5:2  | B5:6 G#5:2 E5:4 G#5:4 | F#5:12 -:2 G#5:2 |
    A5:6 G#5:2 F#5:4 C#5:4 | D#5:4 F#5:4 B5:6 G#5:2 | C#6:6 B5:2 A5:4 E5:4  | F#5:4 B5:8 -:4
"""

ASCENT = "E5:3 C5:1 E5:2 G5:2 C6:8 | B5:6 G5:2 D5:8 | E5:3 C5:1 E5:2 A5:2 C6:8 | B5:8 F#5:4 D#5:4"

HOME = """
    E5:3 B4:1 E5:2 F#5:2 B5:8             | A5:3 G#5:3 F#5:2 D#5:4 F#5:4 |
    E5:3 C#5:1 E5:2 F#5:2 C#6:6 B5:1 A5:1 | B5:8 G#5:6 -:2 |
    E5:3 C#5:1 E5:2 A5:2 C#6:8            | B5:6 A5:2 F#5:2 B5:2 C#6:2 D#6:2 |
    E6:14 -:2                             | C#6:4 A5:2 F#5:2 E5:8
"""

STROLL = Figure(BASS, "A1", "1:6 1:2 1:4 5:2 8:2")
BROKEN_CHORDS = Figure(LEFT_HAND, "E3", "1:2 5:2 8:2 5:2 10:2 8:2 5:2 8:2")
SPARKLING = Figure(CHIMES, "B4", "-:2 8:2 5:2 10:2 -:2 12:2 10:2 8:2")
HELD_CHORDS = Figure(PAD, "G3", "*:8 *:8")

ENDING = Song(
    beats_per_minute=88,
    scale="E F# G# A B C# D#",
    drum_decibels=-4,
    sections=[
        Section(
            "E D A E C D Bsus B",
            [Melody(PIANO, TITLE_CALL, 2), Figure(BASS, "A1", "1:8 1:6 5:2"), BROKEN_CHORDS, HELD_CHORDS],
            beat="K...........R... x.x.x.x.x.x.x.xx",
            fill="K.......K...R.RR x.x.x.x.xxxxxxxx",
            opening="V",
        ),
        Section(
            "C#m7 Amaj7 E B F#m7 G#m7 A B",
            [Melody(FLUTE, DAYLIGHT), STROLL, BROKEN_CHORDS, HELD_CHORDS],
            beat="K.....K.K....... ....R.......R... H.xxH.xxH.xxH.xx",
            fill="K.....K.K...T.t. ....R.....s..... H.xxH.xxH.......",
        ),
        Section(
            "C G Am Bsus,B",
            [
                Melody(FLUTE, ASCENT),
                Melody(SECOND, ASCENT, -12),
                Figure(BASS, "A1", "1:2 " * 8),
                SPARKLING,
                HELD_CHORDS,
            ],
            beat="w...K...w...K... s..ss.s.s..ss.ss",
            fill="w...w...w.w.TTtt s.sss.ssssssSSSS",
        ),
        Section(
            "E B7 A E A Bsus,B E A,E",
            [
                Melody(HORNS, HOME),
                Harmony(SECOND, HOME),
                STROLL,
                BROKEN_CHORDS,
                SPARKLING,
                HELD_CHORDS,
                Figure(VOICES, "B3", "*:8 *:8"),
            ],
            beat="K.....K.K....... ....S.......S..s H.xxH.xxH.xxH.O.",
            fill="K.......w....... H.xxH.xxC.......",
            opening="CW",
        ),
    ],
)
