"""The Pong duel: a swung G minor tune that two players bat from left to right."""

from instruments import brass, mallet, pluck, pulse_lead, slap_bass, strings
from song import Figure, Harmony, Melody, Player, Section, Song

LEFT = Player(mallet, -1, pan=-0.5, echo=0.2, reverberation=0.2)
RIGHT = Player(pluck, -1.5, pan=0.5, echo=0.2, reverberation=0.2)
LEAD = Player(pulse_lead, 0, echo=0.2, reverberation=0.22)
SECOND = Player(mallet, -8, pan=-0.5, reverberation=0.25)
OFFBEATS = Player(brass, -9, pan=0.2, reverberation=0.3)
TICKING = Player(mallet, -11, pan=0.5, echo=0.3)
PAD = Player(strings, -10, pan=-0.3, reverberation=0.5)
BASS = Player(slap_bass, -2)

SERVES = """
    G5:2 -:1 D5:1 G5:2 Bb5:2 -:1 A5:1 G5:2 D5:2 -:2   | -:16 |
    G5:2 -:1 Eb5:1 G5:2 Bb5:2 -:1 C6:1 Bb5:2 G5:2 -:2 | -:16 |
    G5:2 -:1 D5:1 G5:2 Bb5:2 -:8                      | C6:2 -:1 G5:1 Eb5:2 C5:2 -:8 |
    C#5:2 E5:2 -:4 A5:2 E5:2 -:4                      | D5:2 -:2 A5:2 -:2 D6:2 -:6
"""

RETURNS = """
    -:16 | D5:2 -:1 Bb4:1 D5:2 F5:2 -:1 D5:1 C5:2 Bb4:2 G4:2 |
    -:16 | A4:2 -:1 D5:1 F#5:2 A5:2 -:1 G5:1 F#5:2 Eb5:2 D5:2 |
    -:8 D5:2 -:1 Bb4:1 D5:2 G5:2 | -:8 Eb5:2 -:1 C5:1 Eb5:2 G5:2 |
    -:4 G5:2 E5:2 -:4 C#5:2 A4:2 | -:2 F#5:2 -:2 C6:2 -:2 A5:2 F#5:2 D5:2
"""

RALLY = """
    Eb5:3 G5:3 C6:4 Bb5:2 G5:4  | A5:3 F5:3 C5:6 -:2 C5:2 | D5:3 F5:3 Bb5:4 A5:2 F5:4 | G5:3 Eb5:3 Bb4:6 -:4 |
    C5:3 Eb5:3 G5:4 A5:2 C6:4   | Bb5:3 G5:3 D5:6 G5:4    | A5:3 E5:3 C#5:2 E5:2 A5:2 C#6:4 |
    D6:6 A5:2 F#5:4 -:4
"""

MATCH_POINT = """
    G5:1 -:2 G5:1 -:2 Bb5:2 G5:2 -:2 D5:2 F5:2     | G5:1 -:2 G5:1 -:2 D6:4 C6:2 Bb5:2 G5:2 |
    Ab5:1 -:2 Ab5:1 -:2 C6:2 Ab5:2 -:2 Eb5:2 G5:2  | Ab5:1 -:2 Ab5:1 -:2 Eb6:4 C6:2 Bb5:2 Ab5:2 |
    G5:3 Bb5:3 D6:2 Bb5:3 G5:3 D5:2                | Eb5:3 G5:3 Bb5:2 G5:3 Eb5:3 G5:2 |
    A5:2 -:1 A5:1 G5:2 D5:2 A5:2 -:1 A5:1 G5:2 D5:2 | F#5:2 A5:2 D6:2 -:2 D5:2 -:2 F#5:2 -:2
"""

BOUNCE = Figure(BASS, "G1", "1:2 -:1 1:1 8:1 -:1 5:2 -:1 1:1 1:2 8:1 -:1 5:1 8:1")
SKANK = Figure(OFFBEATS, "A3", "-:2 *:1 -:1 " * 4)

GATE = Song(
    beats_per_minute=128,
    scale="G A Bb C D Eb F",
    drum_decibels=-2.5,
    swing=0.22,
    sections=[
        Section(
            "Gm Gm Eb D Gm Cm A D",
            [Melody(LEFT, SERVES), Melody(RIGHT, RETURNS), BOUNCE, SKANK],
            beat="K...S..K.sK.S... H.HhH.HhH.HhH.O.",
            fill="K...S..K.sS.T.tt H.HhH.Hh........",
        ),
        Section(
            "Cm F Bb Eb Cm Gm A D",
            [
                Melody(LEAD, RALLY),
                Figure(BASS, "G1", "1:2 8:1 -:1 1:2 8:1 1:1 3:2 8:1 -:1 5:2 8:1 5:1"),
                Figure(TICKING, "A3", "8:2 5:1 10:2 5:1 8:2 " * 2),
                Figure(PAD, "G3", "*:16"),
            ],
            beat="K...K...K...K... ....S.......S..s h.Ohh.Ohh.Ohh.Oh",
            fill="K...K...K...K... ....S..sS.SsS.SS h.Ohh.Oh........",
        ),
        Section(
            "Gm Gm Ab Ab Gm Eb Dsus D",
            [Melody(LEAD, MATCH_POINT), Harmony(SECOND, MATCH_POINT), BOUNCE, SKANK],
            beat="K..KS.K..sK.S..s HhHhHhHhHhHhHhO.",
            fill="S.S.S...T..Tt.tt K.K.K...K...K...",
        ),
    ],
)
