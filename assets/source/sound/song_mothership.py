"""The Sovereign: choir and organ in C sharp minor, over a heartbeat.

The cavern's theme returns a minor third lower, slow, and with minor chords in place of its bright ones.
"""

from instruments import bell, choir, church_organ, horn, pluck, saw_bass, strings
from song import Figure, Harmony, Melody, Player, Section, Song
from song_cavern import ASKING as CAVERN_THEME

VOICES = Player(choir, 1, echo=0.1, reverberation=0.35)
LOW_VOICES = Player(choir, -9.5, pan=-0.45, reverberation=0.5)
HORNS = Player(horn, 1.5, echo=0.12, reverberation=0.3)
LOW_HORNS = Player(horn, -7.5, pan=0.3, reverberation=0.4)
BELLS = Player(bell, 0, pan=0.15, echo=0.3, reverberation=0.4)
ORGAN = Player(church_organ, -8, pan=-0.3, reverberation=0.5)
NERVES = Player(pluck, -10, pan=0.55, echo=0.3, reverberation=0.25)
PAD = Player(strings, -9, pan=0.3, reverberation=0.6)
BASS = Player(saw_bass, -3)

SOVEREIGN = """
    G#4:4 C#5:4 E5:6 D#5:2 | E5:6 C5:2 A4:8  | G#4:4 C#5:4 G#5:6 F#5:2 | E5:4 A5:4 E5:4 C5:4 |
    C#5:4 F#5:4 A5:6 G#5:2 | F#5:6 A5:2 D5:8 | D#5:4 G#5:4 C#5:6 D#5:2 | B#4:12 -:4
"""

# The cavern's theme tries twice to start in its own key, and is bent away each time.
MEMORY = """
    E5:3 B4:3 E5:2 G5:3 F#5:3 E5:2 | Eb5:10 -:2 C5:2 Eb5:2 |
    E5:3 B4:3 E5:2 G5:3 F#5:3 G5:2 | G#5:10 -:2 D#5:2 F#5:2
"""

THRONE = """
    G#5:4 C#6:4 E6:6 D#6:2             | C#6:6 A5:2 E5:8 |
    F#5:3 C#5:3 F#5:2 A5:3 G#5:3 F#5:2 | G#5:10 -:2 E5:2 G#5:2 |
    A5:3 D5:3 F#5:2 A5:3 D6:3 A5:2     | C6:6 B5:2 A5:4 E5:4 |
    G#5:8 D#5:4 C#5:4                  | B#4:4 D#5:4 G#4:6 -:2
"""

PULSE = Figure(BASS, "G1", "1:1 1:3 1:2 1:2 1:1 1:3 8:2 1:2")
TWITCHING = Figure(NERVES, "F3", "8:1 1:1 5:1 1:1 10:1 1:1 8:1 5:1 " * 2)
PIPES = Figure(ORGAN, "C#3", "*:16")

MOTHERSHIP = Song(
    beats_per_minute=92,
    scale="C# D# E F# G# A B",
    drum_decibels=-1,
    sections=[
        Section(
            "C#m Am C#m Am F#m D G#sus G#",
            [Melody(VOICES, SOVEREIGN), PULSE, TWITCHING, PIPES],
            beat="wW......wW...... ..x.x.xx..x.x.xx",
            fill="wW......W.W.TTtt ....s.s.ssssSSSS",
            opening="G",
        ),
        Section(
            "C#m C#m F#m7 G#m7 C#m C#m F#m G#",
            [
                Melody(HORNS, CAVERN_THEME, -3),
                Melody(LOW_HORNS, CAVERN_THEME, -15),
                Figure(BASS, "G1", "1:2 1:1 1:1 " * 3 + "5:2 8:2"),
                TWITCHING,
                Figure(LOW_VOICES, "E3", "*:16"),
            ],
            beat="wW......wW....t. ....S.......S..s H.hhH.hhH.hhH.hh",
            fill="wW..S...T.TTt.tt H.hhH.hh........",
        ),
        Section(
            "Em Cm Em G#",
            [Melody(BELLS, MEMORY), Figure(BASS, "G1", "1:1 1:7 1:1 1:7"), Figure(PAD, "G3", "*:16")],
            beat="wW......wW......",
            fill="wW..wW..W.W.W.W. ....ssssssssSSSS",
            opening="V",
        ),
        Section(
            "C#m A F#m C#m D Am G#sus G#",
            [
                Melody(VOICES, THRONE),
                Melody(LOW_HORNS, THRONE, -12),
                Harmony(LOW_VOICES, THRONE),
                Figure(BASS, "G1", "1:1 1:1 8:1 1:1 " * 4),
                TWITCHING,
                PIPES,
            ],
            beat="wW....K.wW....K. ....S..s....S.ss H.hhO.hhH.hhO.hh",
            fill="W...W...W..t..t. S.ssS.ssS.......",
            opening="GC",
        ),
    ],
)
