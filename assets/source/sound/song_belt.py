"""Shatter Belt: a miners' jig in A Dorian, three steps to the beat, with picks ringing on the rock."""

from instruments import banjo, brass, harmonica, picked_bass, rock_organ
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(harmonica, 0, echo=0.14, reverberation=0.22)
SECOND = Player(harmonica, -8, pan=-0.5, reverberation=0.25)
HORNS = Player(brass, -7, pan=-0.3, reverberation=0.3)
SOLO = Player(banjo, 0.5, pan=0.1, echo=0.25, reverberation=0.25)
PICKING = Player(banjo, -9, pan=0.55, reverberation=0.2)
ORGAN = Player(rock_organ, -9, pan=-0.4, reverberation=0.3)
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

SHUFFLE = Figure(BASS, "G1", "1:2 1:1 8:2 1:1 1:2 1:1 5:2 8:1")
ROLL = Figure(PICKING, "E3", "1:1 5:1 8:1 10:1 8:1 5:1 " * 2)
CHOPS = Figure(ORGAN, "G3", "-:2 *:1 " * 4)
HELD_CHORDS = Figure(ORGAN, "G3", "*:12")

ROLLING = "K..S.KK..S.s H.hH.hH.hH.h .........a.."
SNARE_FILL = "K..S.KS.sSsS H.hH.h......"
TOM_FILL = "K..S.STTTttt H.hH..K..K.."

BELT = Song(
    beats_per_minute=138,
    steps_per_beat=3,
    steps_per_bar=12,
    scale="A B C D E F# G",
    drum_decibels=-2.5,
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
            [
                Melody(LEAD, CHORUS),
                Melody(HORNS, CHORUS, -12),
                Figure(BASS, "G1", "1:2 1:1 3:2 3:1 5:2 5:1 8:1 5:1 3:1"),
                ROLL,
                HELD_CHORDS,
            ],
            beat="K..K..K..K.. ...S.....S.s HhOHhOHhOHhO",
            fill=TOM_FILL,
        ),
        Section(
            "Dm Am Dm Am Bb F Esus E",
            [Melody(SOLO, ROCKFALL), Figure(BASS, "G1", "1:5 1:1 5:3 8:2 5:1"), HELD_CHORDS],
            beat="K....KS....t x.xx.xx.xx.x ...a.....a.a",
            fill="K..K..K..K.. sssSssSsSSSS",
        ),
    ],
)
