"""Shatter Belt: a miners' jig in A Dorian, three steps to the beat, with picks ringing on the rock.

Harmonica, banjo, fiddle and accordion take turns, as at a dance.
"""

from drum_sets import folk_kit
from instruments import banjo, harmonica, picked_bass
from instruments_strings import fiddle
from instruments_winds import accordion
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(harmonica, 0, echo=0.14, reverberation=0.22)
FIDDLE = Player(fiddle, 0, pan=-0.15, echo=0.1, reverberation=0.28)
SECOND = Player(fiddle, -7, pan=-0.5, reverberation=0.3)
SOLO = Player(banjo, 0, pan=0.1, echo=0.25, reverberation=0.25)
PICKING = Player(banjo, -9, pan=0.55, reverberation=0.2)
SQUEEZEBOX = Player(accordion, -1, pan=0.1, reverberation=0.35, width=0.3)
LOW_REEDS = Player(accordion, -4.5, pan=0.3, reverberation=0.3, width=0.3)
BELLOWS = Player(accordion, -9, pan=-0.2, reverberation=0.3, width=0.5)
BASS = Player(picked_bass, -2.5)

JIG = """
    A4:2 C5:1 E5:2 E5:1 A5:3 G5:2 E5:1 | G5:2 A5:1 E5:5 -:1 C5:1 D5:1 E5:1 |
    D5:2 B4:1 G4:2 B4:1 D5:3 G5:2 E5:1 | F#5:2 E5:1 D5:6 -:1 C5:1 B4:1 |
    A4:2 C5:1 E5:2 E5:1 A5:3 G5:2 E5:1 | G5:2 A5:1 C6:5 B5:1 G5:2 E5:1 |
"""
ASKING = JIG + "F#5:2 A5:1 F#5:2 D5:1 A5:3 F#5:3 | G#5:3 E5:2 D5:1 B4:5 -:1"
ANSWERING = JIG + "A5:1 F#5:1 D5:1 A5:2 F#5:1 B5:1 G5:1 D5:1 B5:2 G5:1 | A5:8 -:1 E5:2 G5:1"

CHORUS = """
    A5:6 C6:3 A5:3 | G5:5 E5:1 C5:3 E5:3 | D5:3 G5:3 B5:3 A5:2 G5:1  | A5:3 E5:6 -:1 E5:1 G5:1 |
    A5:6 C6:3 D6:3 | E6:5 D6:1 C6:3 G5:3 | A5:3 D6:3 A5:2 G5:1 F#5:3 | G#5:6 B5:3 E5:2 -:1
"""

# Notes of two steps tumble across the beats of three.
ROCKFALL = """
    D5:2 F5:2 A5:2 F5:2 D5:2 F5:2   | E5:1 D5:1 C5:1 A4:6 -:3 |
    D5:2 F5:2 A5:2 D6:2 C6:2 A5:2   | C6:1 B5:1 A5:1 E5:6 -:3 |
    F5:2 Bb5:2 D6:2 Bb5:2 F5:2 D5:2 | F5:2 A5:2 C6:2 A5:2 F5:2 C5:2 |
    B4:2 E5:2 A5:2 B5:6             | B5:1 G#5:1 E5:1 G#5:1 E5:1 B4:1 E5:3 -:3
"""

LAMPLIGHT = """
    E5:6 G5:3 E5:3 | D5:6 B4:3 G4:3 | A4:3 C5:3 E5:3 A5:3 | G5:6 E5:5 -:1 |
    F5:6 A5:3 F5:3 | E5:5 D5:1 C5:3 E5:3 | D5:3 F#5:3 A5:3 F#5:3 | E5:6 G#5:3 B5:3
"""

SECOND_JIG = """
    A5:1 E5:1 C5:1 A4:1 C5:1 E5:1 A5:2 B5:1 C6:1 B5:1 A5:1   |
    G5:1 D5:1 B4:1 G4:1 B4:1 D5:1 G5:2 A5:1 B5:1 A5:1 G5:1   |
    A5:1 E5:1 C5:1 E5:1 A5:1 B5:1 C6:2 A5:1 E6:2 C6:1        | B5:1 A5:1 G5:1 E5:2 G5:1 B5:5 -:1 |
    C6:1 G5:1 E5:1 C6:1 G5:1 E5:1 C6:2 D6:1 E6:1 D6:1 C6:1   |
    D6:1 A5:1 F#5:1 D6:1 A5:1 F#5:1 D5:2 F#5:1 A5:1 B5:1 C6:1 |
    B5:1 G5:1 D5:1 G5:1 A5:1 B5:1 B5:1 G#5:1 E5:1 G#5:2 B5:1 | A5:3 E5:2 C5:1 A4:5 -:1
"""

HEAVE = "A4:2 C5:1 F5:3 -:6 | B4:2 D5:1 G5:3 -:6 | D5:2 F#5:1 A5:3 -:6 | E5:2 G#5:1 B5:3 B5:3 -:3"
HO = "-:6 A5:1 F5:1 C5:1 F5:3 | -:6 B5:1 G5:1 D5:1 G5:3 | -:6 D6:1 A5:1 F#5:1 A5:3 | -:6 G#5:3 E5:2 G5:1"

HIGH_ROAD = """
    C5:1 F5:1 A5:1 F5:2 C5:1 A4:2 C5:1 F5:3 | E5:1 C5:1 G4:1 C5:2 E5:1 G5:2 E5:1 C5:3 |
    B4:2 G4:1 B4:2 D5:1 G5:3 D5:3           | C5:2 E5:1 C5:2 A4:1 C5:1 D5:1 E5:1 C5:3 |
    F5:1 C5:1 A4:1 C5:2 F5:1 A5:3 F5:3      | G5:2 E5:1 G5:2 C6:1 E5:3 C5:3 |
    F#5:2 D5:1 F#5:2 A5:1 D5:3 A4:3         | B4:2 E5:1 B4:2 G#4:1 E4:3 G#4:3
"""

SHUFFLE = Figure(BASS, "G1", "1:2 1:1 8:2 1:1 1:2 1:1 5:2 8:1")
WALK = Figure(BASS, "G1", "1:2 1:1 3:2 3:1 5:2 5:1 8:1 5:1 3:1")
ROLL = Figure(PICKING, "E3", "1:1 5:1 8:1 10:1 8:1 5:1 " * 2)
CHOPS = Figure(BELLOWS, "G3", "-:2 *:1 " * 4)
HELD_CHORDS = Figure(BELLOWS, "G3", "*:12")

ROLLING = "K..S.KK..S.. H.hH.hH.hH.h .........a.. | K..S.KK.tS.t H.hH.hH.hHhh"
DANCING = "K..K..K..K.. ...S.....S.. HhhHhhHhhHhh t.T..Tt.T..T"
SNARE_FILL = "K..S.KS.sSsS H.hH.h......"
TOM_FILL = "K..S.STTTttt H.hH..K..K.."

BELT = Song(
    beats_per_minute=138,
    steps_per_beat=3,
    steps_per_bar=12,
    scale="A B C D E F# G",
    drum_decibels=-2.5,
    kit=folk_kit,
    room_seconds=1.2,
    sections=[
        Section(
            "Am Am G D",
            [Figure(SOLO, "E3", "8:2 8:1 12:1 10:1 8:1 5:2 8:1 10:1 8:1 5:1"), SHUFFLE, CHOPS],
            beat="K..K..K..K.. t.tt.tT.tt.t ...a.....a..",
            fill="K..K..K..K.. t.tt.tSssSSS",
        ),
        Section("Am Am G D Am C D E", [Melody(LEAD, ASKING), SHUFFLE, CHOPS], ROLLING, SNARE_FILL),
        Section(
            "Am Am G D Am C D,G Am",
            [Melody(LEAD, ANSWERING), Harmony(SECOND, ANSWERING), SHUFFLE, ROLL, CHOPS],
            beat=ROLLING,
            fill=TOM_FILL,
        ),
        Section(
            "F C G Am F C D E",
            [Melody(LEAD, CHORUS), Melody(SECOND, CHORUS, -12), WALK, ROLL, HELD_CHORDS],
            beat=DANCING,
            fill=TOM_FILL,
        ),
        Section(
            "Dm Am Dm Am Bb F Esus E",
            [Melody(SOLO, ROCKFALL), Figure(BASS, "G1", "1:5 1:1 5:3 8:2 5:1"), HELD_CHORDS],
            beat="K....KS....t x.xx.xx.xx.x ...a.....a.a",
            fill="K..K..K..... TTTtttS.....",
        ),
        Section(
            "C G Am Em F C D E",
            [
                Melody(SQUEEZEBOX, LAMPLIGHT),
                Harmony(SECOND, LAMPLIGHT),
                Figure(BASS, "G1", "1:6 5:5 -:1"),
                Figure(PICKING, "E3", "1:2 5:1 8:3 10:2 8:1 5:3"),
            ],
            beat="t........... ......a..... | t.......t... ......a....h",
            fill="t..t..t.tT.T h.hh.hhhhhhh",
            opening="V",
            swell=(-3.5, -1.5),
        ),
        Section(
            "Am G Am Em C D G,E Am",
            [Melody(FIDDLE, SECOND_JIG), Figure(BASS, "G1", "1:2 -:1 5:2 -:1 " * 2), CHOPS],
            beat="K..K..K..K.. t.TtTTt.TtTT ...P.....P..",
            fill=TOM_FILL,
        ),
        Section(
            "F G D E",
            [Melody(LEAD, HEAVE), Melody(FIDDLE, HO), Figure(BASS, "G1", "1:2 1:1 " * 4), HELD_CHORDS],
            beat="K..K..K..K.. ...A.....A.. s.ss.ss.ssss",
            fill="K..K..K..K.. sssSssSsSSSS",
            swell=(-3, 0),
            rises=True,
        ),
        Section(
            "F C G Am F C D E",
            [Melody(FIDDLE, CHORUS), Melody(LOW_REEDS, HIGH_ROAD, -12), WALK, ROLL],
            beat=DANCING + " ...a.....a..",
            fill=TOM_FILL,
        ),
    ],
)
