"""The Sovereign: choir, organ and harpsichord in C sharp minor, over a heartbeat.

The cavern's theme returns a minor third lower, slow, and with minor chords in place of its bright ones.
"""

from instruments import choir, church_organ
from instruments_strings import cello, harpsichord
from instruments_struck import tolling_bell
from instruments_winds import organ_pedal
from song import Figure, Harmony, Melody, Player, Section, Song
from song_cavern import ASKING as CAVERN_THEME

VOICES = Player(choir, 1, echo=0.1, reverberation=0.35, width=0.3)
LOW_VOICES = Player(choir, -9, pan=-0.3, reverberation=0.5, width=0.6)
CELLOS = Player(cello, 1, echo=0.1, reverberation=0.3)
LOW_CELLOS = Player(cello, -6.5, pan=0.35, reverberation=0.4)
BELLS = Player(tolling_bell, -1, pan=0.15, echo=0.15, reverberation=0.4)
KNELL = Player(tolling_bell, -8, pan=-0.4, reverberation=0.5)
TOCCATA = Player(church_organ, 0, reverberation=0.4, width=0.3)
ORGAN = Player(church_organ, -8.5, pan=-0.2, reverberation=0.5, width=0.5)
NERVES = Player(harpsichord, -9.5, pan=0.55, echo=0.15, reverberation=0.25)
BASS = Player(organ_pedal, -3.5)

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

# A chain of falling fifths, as in a baroque toccata.
NAVE = """
    C#5:1 E5:1 G#5:1 C#6:1 B5:1 G#5:1 E5:1 G#5:1 C#6:2 G#5:2 E5:2 G#5:2 |
    A5:1 F#5:1 C#5:1 F#5:1 A5:1 G#5:1 F#5:1 E5:1 F#5:4 A5:2 C#6:2 |
    B4:1 D#5:1 F#5:1 B5:1 A5:1 F#5:1 D#5:1 F#5:1 B5:2 F#5:2 D#5:2 F#5:2 |
    G#5:1 E5:1 B4:1 E5:1 G#5:1 F#5:1 E5:1 D#5:1 E5:4 G#5:2 B5:2 |
    A4:1 C#5:1 E5:1 A5:1 G#5:1 E5:1 C#5:1 E5:1 A5:2 C#6:2 E6:2 C#6:2 |
    D6:1 A5:1 F#5:1 A5:1 D6:1 A5:1 F#5:1 D5:1 F#5:2 A5:2 D6:4 |
    C#6:1 G#5:1 D#5:1 G#5:1 C#6:1 G#5:1 D#5:1 G#5:1 D#6:4 C#6:4 |
    B#5:1 G#5:1 D#5:1 G#5:1 F#5:1 D#5:1 B#4:1 D#5:1 G#4:6 -:2
"""

PROCESSION = """
    E4:8 G#4:8 | A4:8 F#4:8 | F#4:8 D#4:8 | G#4:8 E4:8 | E4:8 A4:8 | A4:8 F#4:8 | G#4:16 | G#4:8 D#4:8
"""

SUMMONS = """
    C#4:4 F#4:4 A4:6 G#4:2 | D#4:4 G#4:4 B4:6 A4:2 | E4:4 A4:4 C#5:6 B4:2 | D#5:4 B#4:4 G#4:2 B#4:2 D#5:4
"""

EMBERS = "G#4:4 C#4:4 E4:8 | E4:6 C4:2 A3:8 | F#4:4 D4:4 A3:8 | G#3:4 B#3:4 D#4:6 -:2"

PULSE = Figure(BASS, "G1", "1:1 1:3 1:2 1:2 1:1 1:3 8:2 1:2")
HEARTBEAT = Figure(BASS, "G1", "1:1 1:7 1:1 1:7")
RACING = Figure(BASS, "G1", "1:1 1:1 8:1 1:1 " * 4)
TWITCHING = Figure(NERVES, "F3", "8:1 1:1 5:1 1:1 10:1 1:1 8:1 5:1 " * 2)
PIPES = Figure(ORGAN, "C#3", "*:16")
CHANT = Figure(LOW_VOICES, "E3", "*:16")
TOLLING = Figure(KNELL, "G#3", "1:16")

MOTHERSHIP = Song(
    beats_per_minute=92,
    scale="C# D# E F# G# A B",
    drum_decibels=-1.5,
    room_seconds=2.8,
    sections=[
        Section(
            "C#m Am C#m Am F#m D G#sus G#",
            [Melody(VOICES, SOVEREIGN), PULSE, TWITCHING, PIPES],
            beat="wW......wW...... ..x.x.xx..x.x.xx",
            fill="wW......W.W.TTtt ....s.s.ssssSSSS",
            opening="G",
            swell=(-1, -0.5),
        ),
        Section(
            "C#m C#m F#m7 G#m7 C#m C#m F#m G#",
            [
                Melody(CELLOS, CAVERN_THEME, -3),
                Melody(LOW_CELLOS, CAVERN_THEME, -15),
                Figure(BASS, "G1", "1:2 1:1 1:1 " * 3 + "5:2 8:2"),
                TWITCHING,
                CHANT,
            ],
            beat="wW......wW....t. ....S.......S..s H.hhH.hhH.hhH.hh",
            fill="wW..S...T.TTt.tt H.hhH.hh........",
        ),
        Section(
            "Em Cm Em G#",
            [Melody(BELLS, MEMORY), HEARTBEAT, CHANT],
            beat="wW......wW......",
            fill="wW..wW..W.W.W.W. ....ssssssssSSSS",
            opening="V",
            swell=(-3, -1.5),
        ),
        Section(
            "C#m F#m B E A D G#sus G#",
            [
                Melody(TOCCATA, NAVE),
                Melody(LOW_VOICES, PROCESSION),
                Figure(BASS, "G1", "1:2 8:2 5:2 8:2 " * 2),
            ],
            beat="K.K.S..KK.K.S... HhhhHhhhHhhhHhOh | K.K.S..KK.K.S.tt HhhhHhhhHhhhHh..",
            fill="K.K.S..KW....... HhhhHhhh........",
        ),
        Section(
            "F#m G#m A G#",
            [Melody(CELLOS, SUMMONS), Melody(LOW_CELLOS, SUMMONS, -12), RACING, TOLLING, CHANT],
            beat="wW..wW..wW..wW..",
            fill="wW..wW..W.W.W.W. s.s.s.s.ssssSSSS",
            opening="G",
            swell=(-5, 0),
            rises=True,
        ),
        Section(
            "C#m A F#m C#m D Am G#sus G#",
            [
                Melody(VOICES, THRONE),
                Melody(LOW_CELLOS, THRONE, -12),
                Harmony(LOW_VOICES, THRONE),
                RACING,
                TWITCHING,
                PIPES,
            ],
            beat="wW....K.wW....K. ....S..s....S.ss H.hhO.hhH.hhO.hh",
            fill="W...W...W..t..t. S.ssS.ssS.......",
            opening="GC",
            swell=(0.5, 0.5),
        ),
        Section(
            "C#m Am D G#",
            [Melody(CELLOS, EMBERS), HEARTBEAT, TWITCHING, TOLLING],
            beat="wW......wW...... ..x...x...x...x.",
            fill="wW......wW..t.tt ..x...x.x.xxx.xx",
            swell=(-1.5, -3),
        ),
    ],
)
