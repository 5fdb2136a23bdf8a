"""The Warden: a duel in B minor. Its guitar calls from the right, and the player's trumpet answers.

As in a rally, the exchanges shorten: two bars each, then one, then a beat. The guard's notes are in its key.
"""

from drum_sets import duel_kit
from instruments import picked_bass, strings
from instruments_strings import spanish_guitar, twang
from instruments_winds import trumpet
from song import Figure, Harmony, Melody, Player, Section, Song

WARDEN = Player(twang, 0, pan=0.45, echo=0.2, reverberation=0.3)
PLAYER = Player(trumpet, 0, pan=-0.35, echo=0.15, reverberation=0.3)
SECOND = Player(trumpet, -7.5, pan=0.1, reverberation=0.35)
STRUMS = Player(spanish_guitar, -7, reverberation=0.15, width=0.6)
PICKING = Player(spanish_guitar, -6, pan=0.2, echo=0.2, reverberation=0.25)
PAD = Player(strings, -10, reverberation=0.5, width=0.6)
BASS = Player(picked_bass, -2.5)

CHALLENGE = """
    B3:2 B3:1 B3:1 F#4:4 E4:1 F#4:1 G4:2 F#4:2 E4:2  | D4:2 C#4:2 B3:8 -:4       | -:16 | -:16 |
    B3:2 B3:1 B3:1 G4:4 F#4:1 G4:1 A4:2 G4:2 F#4:2   | E4:2 G4:2 B4:8 -:4        | -:16 | -:16
"""

RETORT = """
    -:16 | -:12 D5:2 E5:2  | F#5:2 F#5:1 F#5:1 B5:4 A5:1 B5:1 A5:2 G5:2 F#5:2 | E5:2 F#5:2 A5:8 -:4 |
    -:16 | -:12 E5:2 F#5:2 | G5:2 G5:1 G5:1 D6:4 C#6:1 D6:1 B5:2 A5:2 G5:2   | F#5:2 A#5:2 C#6:8 -:4
"""

THRUSTS = """
    B4:3 F#4:3 D4:2 F#4:1 G4:1 F#4:2 B3:4  | -:16 | G4:3 D4:3 B3:2 D4:1 E4:1 D4:2 G3:4   | -:16 |
    E4:1 F#4:1 G4:2 B4:2 G4:2 E5:3 B4:3 G4:2 | -:16 | C5:3 G4:3 E4:2 G4:1 A4:1 G4:2 C4:4 | -:16
"""

PARRIES = """
    -:16 | A4:3 C#5:3 E5:2 A5:1 B5:1 A5:2 E5:4 | -:16 | F#5:3 A#5:3 C#6:2 A#5:1 B5:1 A#5:2 F#5:4 |
    -:16 | D5:1 E5:1 F#5:2 B5:2 F#5:2 D6:3 B5:3 F#5:2 | -:16 | C#6:2 A#5:2 F#5:2 E5:2 F#5:6 -:2
"""

JABS = """
    B4:1 A4:1 F#4:2 D4:2 B3:2 -:8 | C5:1 B4:1 G4:2 E4:2 C4:2 -:8 |
    E4:1 G4:1 B4:2 -:4 G4:1 B4:1 E5:2 -:4 | F#4:2 -:2 A#4:2 -:2 C#5:2 -:2 F#4:4
"""

COUNTERS = """
    -:8 B4:1 D5:1 F#5:2 B5:4 | -:8 C5:1 E5:1 G5:2 C6:4 |
    -:4 E5:1 G5:1 B5:2 -:4 G5:1 A5:1 B5:2 | -:2 F#5:2 -:2 A#5:2 -:2 C#6:2 A#5:4
"""

BRAVADO = """
    B5:10 A5:1 G5:1 E5:2 G5:2 | A5:6 E5:2 C#5:2 E5:2 A5:2 G5:2 | F#5:10 E5:1 F#5:1 A5:2 D6:2 |
    B5:12 -:2 B5:2 |
    C6:6 B5:2 G5:2 E5:2 G5:2 C6:2 | D6:6 C#6:2 B5:4 F#5:4 | G5:3 B5:3 G5:2 E5:3 G5:3 E5:2 | F#5:12 -:4
"""

# The guitar moves wherever the trumpet holds a note.
SCORN = """
    -:2 E4:1 F#4:1 G4:2 B4:2 G4:2 E4:6 | -:2 A3:1 C#4:1 E4:4 A4:4 E4:4 | -:2 D4:1 E4:1 F#4:2 A4:2 D5:4 A4:4 |
    -:2 G4:1 A4:1 B4:2 D5:2 B4:2 G4:2 D4:4 | E4:4 G4:4 C5:4 G4:4 | -:2 B3:1 D4:1 F#4:4 D4:4 B4:4 |
    B4:8 G4:8 | -:2 F#4:1 G4:1 A#4:2 C#5:2 A#4:2 F#4:2 E4:2 C#4:2
"""

CIRCLING = "F#4:12 D4:4 | E4:12 C#4:4 | D4:8 B3:4 D4:4 | C#4:8 A#3:4 F#3:4"

GALLOP = Figure(BASS, "A1", "1:2 1:1 1:1 5:2 1:1 1:1 1:2 1:1 1:1 8:2 5:2")
STRUMMING = Figure(STRUMS, "F#3", "*:2 *:1 *:1 *:2 *:1 *:1 *:3 *:3 *:2")
STAMPS = Figure(STRUMS, "F#3", "*:3 *:3 *:2 -:2 *:1 *:1 *:2 *:2")
TREMOLO = Figure(PICKING, "F#3", "1:1 12:1 12:1 12:1 5:1 12:1 10:1 8:1 " * 2)
HELD_CHORDS = Figure(PAD, "A3", "*:16")

RIDING = "K..KS.K.K..KS... R.rrR.r.R.rrR.r. | K..KS.K.K.K.S..S R.rrR.r.R.R.rrR."
CLAPPING = "K..K..K.K..K..K. ....S.......S... P..P..P...P.P... H.h.H.h.H.h.H.O."
FLOURISH = "K..K..K.K...K... S..S..S.SSTTttSS"

WARDEN_THEME = Song(
    beats_per_minute=160,
    scale="B C# D E F# G A",
    drum_decibels=-2,
    kit=duel_kit,
    sections=[
        Section(
            "Bm Bm Bm A Em Em G F#",
            [Melody(WARDEN, CHALLENGE), Melody(PLAYER, RETORT), GALLOP, STRUMMING],
            beat=RIDING,
            fill=FLOURISH,
            opening="CW",
        ),
        Section(
            "Bm A G F# Em Bm C F#",
            [Melody(WARDEN, THRUSTS), Melody(PLAYER, PARRIES), GALLOP, STAMPS, HELD_CHORDS],
            beat=CLAPPING,
            fill=FLOURISH,
        ),
        Section(
            "Bm C Em F#",
            [Melody(WARDEN, JABS), Melody(PLAYER, COUNTERS), Figure(BASS, "A1", "1:2 8:2 " * 4), STRUMMING],
            beat="K.S.K.S.K.S.K.S. O...O...O...O...",
            fill="K...K...K...K... ..S...S...S.SSSS",
        ),
        Section(
            "Em A D G C Bm Em F#",
            [Melody(PLAYER, BRAVADO), Harmony(SECOND, BRAVADO), GALLOP, STRUMMING, HELD_CHORDS],
            beat="K...S.KKK...S... H.hhH.hhH.hhH.O. ..r...r...r...r.",
            fill=FLOURISH,
        ),
        Section(
            "Bm A G F# Bm A G F#",
            [
                Melody(WARDEN, CIRCLING + "|" + "-:16 |" * 3 + "-:16"),
                Melody(PLAYER, "-:16 |" * 4 + CIRCLING, 12),
                Figure(BASS, "A1", "1:3 1:3 1:6 5:2 8:2"),
                TREMOLO,
            ],
            beat="W.....w......... R.rrR.r.R.rrR.r. | W.....w.....w.w. R.rrR.r.P..P..P.",
            fill="W...W...W.W.W.W. s.s.s.s.ssssSSSS",
            opening="G",
            swell=(-3, -0.5),
            rises=True,
        ),
        Section(
            "Em A D G C Bm Em F#",
            [Melody(PLAYER, BRAVADO), Melody(WARDEN, SCORN), GALLOP, STAMPS, HELD_CHORDS],
            beat=CLAPPING,
            fill=FLOURISH,
        ),
    ],
)
