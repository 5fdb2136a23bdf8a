"""The first stage: a chase in E minor for flute, harp and hand drums.

It rests in a chamber of dripping water, follows a river in G major, and shoots the rapids back to its chorus.
"""

from drum_sets import cave_kit
from instruments import flute, strings
from instruments_strings import harp, pizzicato, upright_bass
from instruments_struck import kalimba
from instruments_winds import ocarina
from song import Figure, Harmony, Melody, Player, Section, Song

FLUTE = Player(flute, 0, echo=0.2, reverberation=0.3)
LOW_FLUTE = Player(flute, -7, pan=-0.45, reverberation=0.35)
OCARINA = Player(ocarina, -0.5, pan=0.1, echo=0.2, reverberation=0.35)
DESCANT = Player(ocarina, -6.5, pan=0.45, reverberation=0.4)
KALIMBA = Player(kalimba, -1.5, pan=0.15, echo=0.45, reverberation=0.45)
HARP = Player(harp, -1.5, pan=-0.15, echo=0.2, reverberation=0.3)
RIPPLES = Player(harp, -8, pan=0.5, echo=0.2, reverberation=0.25)
PLUCKS = Player(pizzicato, -7.5, pan=-0.45, reverberation=0.3)
VIOLINS = Player(strings, -5, pan=-0.2, reverberation=0.45, width=0.4)
PAD = Player(strings, -10, reverberation=0.55, width=0.7)
BASS = Player(upright_bass, -2.5)

THEME = """
    E5:3 B4:3 E5:2 G5:3 F#5:3 D5:2 | E5:10 -:2 B4:2 D5:2 |
    E5:3 C5:3 E5:2 G5:3 A5:3 G5:2  | F#5:6 D5:2 A4:4 -:2 B4:1 D5:1 |
    E5:3 B4:3 E5:2 G5:3 F#5:3 G5:2 | B5:10 -:2 A5:2 G5:2 |
"""
ASKING = THEME + "A5:3 E5:3 A5:2 C6:3 B5:3 A5:2 | B5:6 F#5:2 D#5:4 F#5:4"
ANSWERING = THEME + "C6:3 G5:3 E5:2 A5:3 F#5:3 D5:2 | E5:10 -:2 E5:2 F#5:2"

COMPANION = """
    G4:8 B4:8 | -:4 G4:2 A4:2 B4:4 G4:4       | G4:8 E4:4 G4:4      | A4:6 F#4:2 D4:4 F#4:4 |
    G4:8 B4:8 | -:2 G4:2 B4:2 D5:2 G5:4 D5:4 | E5:4 C5:4 D5:4 A4:4 | -:2 B4:2 A4:2 G4:2 E4:8
"""

CHORUS = """
    G5:6 E5:2 G5:4 C6:4      | A5:6 F#5:2 A5:4 D6:4 | D6:4 B5:4 F#5:4 A5:4 | G5:6 F#5:2 E5:8 |
    C5:2 E5:2 A5:6 B5:2 C6:4 | D6:6 C6:2 A5:4 F#5:4 | B5:8 F#5:4 E5:4      | D#5:4 F#5:4 B5:8
"""

BIRDS = """
    -:2 C6:1 D6:1 E6:4 C6:2 G5:2 E5:4  | -:2 D6:1 E6:1 F#6:4 D6:2 A5:2 F#5:4 | B5:4 D6:4 B5:2 D6:2 F#6:4 |
    E6:6 B5:2 G5:2 A5:2 B5:2 G5:2      | A5:4 C6:4 E6:8                      | F#6:4 E6:2 D6:2 F#6:4 D6:4 |
    E6:4 F#6:4 B5:8                    | F#6:4 D#6:4 F#5:2 A5:2 F#5:2 D#5:2
"""

CHAMBER = """
    A5:6 E5:6 C6:4 | B5:6 G5:6 E5:4  | A5:3 B5:3 C6:2 E5:4 C5:4 | B4:8 E5:2 G5:2 B5:4 |
    C5:6 E5:6 G5:4 | D5:6 F#5:6 A5:4 | C6:3 A5:3 E5:2 A5:4 C6:4 | D6:4 A5:4 F#5:4 D5:4
"""

RIVER = """
    D5:4 G5:6 A5:2 B5:4           | A5:6 F#5:2 D5:8  | E5:4 G5:6 A5:2 B5:2 D6:2 | B5:6 A5:2 F#5:8 |
    E5:2 G5:2 C6:6 B5:2 A5:2 G5:2 | B5:6 G5:2 D5:8   | C5:2 E5:2 A5:4 G5:2 E5:2 C5:2 E5:2 | D5:12 -:4
"""

BANKS = """
    B3:8 D4:8 | F#4:8 A4:4 F#4:4 | G4:8 E4:8 | D4:8 B3:4 D4:4 | E4:8 G4:8 | G4:8 B4:4 G4:4 | A4:8 E4:8 |
    F#4:8 A4:4 F#4:4
"""

RAPIDS = """
    A4:1 C5:1 E5:1 A5:3 E5:2 G5:1 A5:1 G5:1 E5:1 D5:2 C5:2 | B4:1 E5:1 G5:1 B5:3 G5:2 E5:2 F#5:1 G5:1 E5:4 |
    A4:1 C5:1 F5:1 A5:3 F5:2 C6:1 A5:1 F5:1 A5:1 G5:2 F5:2 | E5:1 G5:1 C6:1 E6:3 C6:2 G5:2 A5:1 G5:1 E5:4 |
    D5:1 F5:1 A5:1 D6:3 A5:2 F5:1 A5:1 F5:1 D5:1 A4:2 D5:2 | C5:1 E5:1 A5:1 C6:3 A5:2 E6:2 D6:1 C6:1 A5:4 |
    B5:1 F#5:1 E5:1 B4:1 B5:1 F#5:1 E5:1 B4:1 E5:2 F#5:2 B5:4 |
    B5:1 A5:1 F#5:1 D#5:1 F#5:1 D#5:1 B4:1 A4:1 B4:4 -:4
"""

ASCENT = """
    C5:3 G4:3 C5:2 E5:8 | E5:3 C5:3 E5:2 A5:8 | F#5:3 D5:3 F#5:2 A5:8 |
    F#5:2 D#5:2 F#5:2 B5:2 B4:1 D#5:1 E5:1 F#5:1 B5:2 A5:2
"""

FAREWELL = "E6:3 B5:3 G5:2 E5:8 | -:2 E5:2 G5:2 C6:2 G5:8 | A5:3 E5:3 C5:2 A4:8 | B4:4 D#5:4 F#5:4 -:4"

DRIVE = Figure(BASS, "A1", "1:2 1:1 1:1 8:2 1:1 1:1 1:2 8:1 1:1 5:2 8:2 | 1:3 1:3 8:2 1:2 5:2 8:2 5:2")
GALLOP = Figure(BASS, "A1", "1:2 8:1 8:1 " * 4)
DRIPPING = Figure(RIPPLES, "G3", "8:1 5:1 1:1 10:1 5:1 1:1 8:1 5:1 " * 2)
FLOWING = Figure(RIPPLES, "E3", "1:1 5:1 8:1 10:1 12:1 10:1 8:1 5:1 " * 2)
TIPTOE = Figure(PLUCKS, "G3", "*:1 -:2 *:1 -:2 *:1 -:3 *:1 -:1 *:1 -:3")
HELD_CHORDS = Figure(PAD, "G3", "*:8 *:8")

CHASE = """
    K...S..KK.K.S... x.xxH.x.x.xxH.x. ..b...B....b..B. | K...S..KK.K.S..s x.xxH.x.x.xxH.x. ..b...BB.b...Bb.
"""
OPEN = "K...K...K...K... ....S.......S..s xxHxxxHxxxHxxxHx .b.B...b.b.B..B."
SLAP_FILL = "K...S..KK.SsS.SS x.xxH.x.BBbb...."
DRUM_FILL = "K...S.SSTTT.ttt. BBbb....K...K..K"

CAVERN = Song(
    beats_per_minute=144,
    scale="E F# G A B C D",
    drum_decibels=-2.5,
    kit=cave_kit,
    room_seconds=2.1,
    sections=[
        Section(
            "Em Em C D",
            [Figure(HARP, "B3", "8:2 1:1 5:2 1:1 10:2 8:2 1:1 5:2 1:1 3:1 5:1"), DRIVE, HELD_CHORDS],
            beat="K...K...K...K... ..H...H...H...H. b..B..b..B.b..BB",
            fill=SLAP_FILL,
        ),
        Section("Em Em C D Em G Am B", [Melody(FLUTE, ASKING), DRIVE, TIPTOE], CHASE, SLAP_FILL),
        Section(
            "Em Em C D Em G C,D Em",
            [Melody(FLUTE, ANSWERING), Melody(DESCANT, COMPANION), DRIVE, DRIPPING, TIPTOE],
            beat=CHASE,
            fill=DRUM_FILL,
        ),
        Section(
            "C D Bm Em Am D Bsus B",
            [Melody(FLUTE, CHORUS), Harmony(LOW_FLUTE, CHORUS), GALLOP, DRIPPING, HELD_CHORDS],
            beat=OPEN,
            fill=DRUM_FILL,
        ),
        Section(
            "Am Em Am Em C D Am D",
            [
                Melody(KALIMBA, CHAMBER),
                Figure(BASS, "A1", "1:10 -:2 5:4"),
                Figure(RIPPLES, "A3", "-:2 1:2 5:2 8:4 5:2 10:4"),
                HELD_CHORDS,
            ],
            beat="t.........R..... ..x...x...x...x. | t.....t...R..B.b ..x...x...x...x.",
            fill="t...t...t.T.T.TT x.x.x.x.xxxxxxxx",
            opening="V",
            swell=(-2, -1),
        ),
        Section(
            "G D Em Bm C G Am D",
            [Melody(OCARINA, RIVER), Melody(VIOLINS, BANKS), Figure(BASS, "A1", "1:6 5:2 8:4 5:4"), FLOWING],
            beat="K.....K.S.....t. x.xxx.xxx.xxx.xx | K.....K.S..b.BB. x.xxx.xxx.xxx.xx",
            fill=SLAP_FILL,
            swell=(-1, 0),
        ),
        Section(
            "Am Em F C Dm Am Bsus B",
            [Melody(HARP, RAPIDS), Figure(BASS, "A1", "1:3 1:3 1:2 -:2 1:2 5:2 8:2"), TIPTOE],
            beat="K..K..K...K.S... t.TT.tT.t.TT.tTT ..R..R..R..R..R. xxxxxxxxxxxxxxxx",
            fill="K..K..K.K....... BBbbTTttS...S.SS",
        ),
        Section(
            "C Am D B",
            [Melody(FLUTE, ASCENT), Melody(VIOLINS, ASCENT, -12), Figure(BASS, "A1", "1:2 " * 8), FLOWING],
            beat="K...K...K...K... s.s.s.s.s.s.s.ss",
            fill="K...K...K.K.K.K. ssssssssSSSSSSSS",
            opening="",
            swell=(-4, 0),
            rises=True,
        ),
        Section(
            "C D Bm Em Am D Bsus B",
            [
                Melody(FLUTE, CHORUS),
                Melody(VIOLINS, CHORUS, -12),
                Melody(DESCANT, BIRDS),
                GALLOP,
                FLOWING,
                TIPTOE,
            ],
            beat=OPEN,
            fill=DRUM_FILL,
            opening="CW",
            swell=(0.5, 0.5),
        ),
        Section("Em C Am B", [Melody(OCARINA, FAREWELL), DRIVE, DRIPPING, HELD_CHORDS], CHASE, DRUM_FILL),
    ],
)
