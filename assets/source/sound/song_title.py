"""The title: a march in D major that borrows B flat and C for its heroics."""

from instruments import bell, brass, pluck, pulse_lead, slap_bass, strings
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(brass, 0, echo=0.2, reverberation=0.28)
SINGER = Player(pulse_lead, -1, echo=0.25, reverberation=0.28)
HORN = Player(brass, -8, pan=-0.4, reverberation=0.35)
CHIMES = Player(bell, -11, pan=0.5, echo=0.35, reverberation=0.3)
HARP = Player(pluck, -10, pan=0.5, echo=0.35, reverberation=0.2)
PAD = Player(strings, -8, pan=-0.3, reverberation=0.55)
BASS = Player(slap_bass, -3)

CALL = """
    D5:3 A4:1 D5:2 E5:2 A5:8    | G5:3 F#5:3 E5:2 C5:4 E5:4 | D5:3 B4:1 D5:2 E5:2 B5:6 A5:1 G5:1 |
    A5:8 F#5:6 -:2              | D5:3 Bb4:1 D5:2 F5:2 Bb5:8 | C6:3 G5:3 A5:2 G5:4 E5:4 |
    A5:6 G5:2 E5:4 D5:4         | E5:8 -:2 A4:2 B4:2 C#5:2
"""

ANSWER = """
    D5:6 C#5:2 D5:4 F#5:4       | B5:8 A5:4 G5:4            | F#5:6 E5:2 F#5:4 A5:4 | E5:12 -:4 |
    G5:6 F#5:2 G5:4 B5:4        | A5:6 F#5:2 A5:4 C#6:4     | D6:6 C#6:2 B5:4 G5:4  | A5:4 B5:4 C#6:8
"""

COUNTER_MELODY = """
    B3:8 D4:8 | G4:8 D4:8 | A4:8 F#4:8 | A4:4 E4:4 A4:4 C#5:4 | B4:16 | C#5:8 A4:8 | B4:8 D5:8 | C#5:8 E5:8
"""

FLOURISH = """
    Bb5:6 F5:2 D5:3 F5:3 Bb5:2  | C6:6 G5:2 E5:3 G5:3 C6:2  | D6:14 -:2 | A5:3 E5:3 D5:2 C#5:4 A4:3 -:1
"""

GALLOP = Figure(BASS, "G1", "1:2 1:1 1:1 8:2 1:2 1:2 1:1 1:1 5:2 8:2")
RIPPLE = Figure(HARP, "G3", "1:1 5:1 8:1 10:1 12:1 10:1 8:1 5:1 " * 2)
HELD_CHORDS = Figure(PAD, "G3", "*:8 *:8")

TITLE = Song(
    beats_per_minute=120,
    scale="D E F# G A B C#",
    drum_decibels=-3,
    sections=[
        Section(
            "D C G D Bb C Asus A",
            [Melody(LEAD, CALL), GALLOP, RIPPLE, HELD_CHORDS],
            beat="K...S..sK.K.S... H.hhH.h.H.hhH.h.",
            fill="K...S..sK.S.SsSS H.hhH.h.H.......",
        ),
        Section(
            "Bm G D A Em F#m G A",
            [
                Melody(SINGER, ANSWER),
                Melody(HORN, COUNTER_MELODY),
                Figure(BASS, "G1", "1:6 1:2 5:4 8:2 5:2"),
                Figure(CHIMES, "D4", "1:2 5:2 8:2 10:2 12:2 10:2 8:2 5:2"),
                HELD_CHORDS,
            ],
            beat="K.....K.S.....K. H.h.H.h.H.h.H.O.",
            fill="K...S.ssS.TTttSS H.h.H...........",
        ),
        Section(
            "Bb C D Asus,A",
            [Melody(LEAD, FLOURISH), Harmony(HORN, FLOURISH), GALLOP, RIPPLE, HELD_CHORDS],
            beat="K...S.K.K..KS.K. H.O.H.h.H.O.H.h.",
            fill="S..S..S.T.TTt.tt K..K..K.K...K...",
        ),
    ],
)
