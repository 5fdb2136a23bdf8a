"""The Leviathan: a whale's song in B minor, rolling in threes, over chords that share no key."""

from drum_sets import mist_kit
from instruments import choir, shimmer
from instruments_machines import deep_bass
from instruments_strings import cello, harp
from instruments_struck import sonar
from instruments_winds import whale_song
from song import Figure, Harmony, Melody, Player, Section, Song

WHALE = Player(whale_song, 0, echo=0.3, reverberation=0.55)
CALF = Player(whale_song, -5.5, pan=0.6, echo=0.4, reverberation=0.7)
VOICES = Player(choir, -1, reverberation=0.5, width=0.5)
LOW_VOICES = Player(choir, -8.5, pan=-0.4, reverberation=0.6)
CELLOS = Player(cello, -5, pan=-0.35, reverberation=0.4)
WAKE = Player(harp, -8, pan=0.35, echo=0.25, reverberation=0.35)
SONAR = Player(sonar, -12, pan=-0.6, echo=0.9, reverberation=0.8)
WATER = Player(shimmer, -9.5, reverberation=0.8, width=0.9)
BASS = Player(deep_bass, -3)

CALL = """
    B4:3 B5:9 | D6:6 Bb5:3 G5:3 | F#5:9 D5:3 | Eb5:3 G5:6 -:3 |
    B4:3 G5:9 | Eb5:6 G5:3 C6:3 | B5:6 G5:3 D5:3 | C#5:3 A#4:6 -:3
"""

BREACH = """
    E5:3 G5:2 A5:1 B5:6   | C6:5 B5:1 G5:3 Eb5:3 | D5:3 G5:2 A5:1 B5:3 D6:3 | Eb6:6 Bb5:3 G5:3 |
    F#5:3 B5:2 C#6:1 D6:6 | D6:3 Bb5:3 F5:6      | G5:3 Bb5:3 D6:3 Bb5:3    | C#6:6 A#5:3 F#5:3
"""

DEPTHS = """
    B3:9 D4:3 | D4:3 F4:9 | G#4:6 F4:3 C4:3 | B3:3 D#4:6 -:3 |
    E4:3 B4:9 | Bb4:6 G4:3 D4:3 | E4:3 G4:3 C5:6 | C#5:6 F#4:6
"""

ECHOES = """
    -:6 F#5:2 B5:4 | -:6 A5:2 D6:4 | -:9 C6:3 | B5:6 G#5:6 |
    -:6 G5:2 E6:4  | D6:6 -:6      | -:6 G5:2 E6:4 | -:3 A#5:3 C#6:3 F#6:3
"""

TIDE = """
    D4:6 F#4:3 D4:3 | Bb3:3 D4:3 G4:6 | -:3 B3:2 C#4:1 D4:3 F#4:3 | G4:3 Eb4:3 Bb3:3 Eb4:3 |
    E4:6 G4:3 B4:3  | G4:3 Eb4:3 C4:6 | D4:3 G4:2 A4:1 B4:6       | A#4:3 F#4:3 C#4:3 A#3:3
"""

SWIMMING = Figure(BASS, "G1", "1:2 1:1 1:3 1:2 1:1 5:2 8:1")
ROLLING = Figure(WAKE, "E3", "1:1 5:1 8:1 10:1 12:1 10:1 8:1 5:1 8:1 10:1 8:1 5:1")
PINGING = Figure(SONAR, "F#5", "5:3 -:9 | -:6 1:3 -:3")
SWELL = Figure(WATER, "G3", "*:12")

FLUKES = "W..K.KS..K.t x.xx.xx.xx.x | W..K.KS.tT.t x.xx.xx.xx.x"
THRASHING = "W.KW.KW.KW.K ...S.....S.s h.hO.hh.hO.h ..t..T..t..T"
DIVE = "W..W..W.WW.W TTtTTtSsSSSS"

LEVIATHAN = Song(
    beats_per_minute=112,
    steps_per_beat=3,
    steps_per_bar=12,
    scale="B C# D E F# G A",
    drum_decibels=-2,
    kit=mist_kit,
    room_seconds=4,
    sections=[
        Section(
            "Bm Gm Bm Eb Em Cm G F#",
            [Melody(WHALE, CALL), SWIMMING, ROLLING, PINGING, SWELL],
            beat=FLUKES,
            fill=DIVE,
            opening="G",
            swell=(-1, -0.5),
        ),
        Section(
            "Em Cm G Eb Bm Bb Gm F#",
            [
                Melody(VOICES, BREACH),
                Harmony(LOW_VOICES, BREACH),
                Melody(CELLOS, BREACH, -24),
                Figure(BASS, "G1", "1:1 1:1 8:1 " * 4),
                ROLLING,
            ],
            beat=THRASHING,
            fill=DIVE,
        ),
        Section(
            "Bm Dm Fm G#m Em Gm C F#",
            [Melody(WHALE, DEPTHS), Melody(CALF, ECHOES), Figure(BASS, "G1", "1:2 1:10"), PINGING, SWELL],
            beat="w.w......... ......R..... | w.w......t.t ......R.....",
            fill="W..W..W..W.. s.ss.ssssSSS",
            opening="V",
            swell=(-3, -1),
            rises=True,
        ),
        Section(
            "Bm Gm Bm Eb Em Cm G F#",
            [
                Melody(WHALE, CALL),
                Melody(CELLOS, TIDE),
                Figure(LOW_VOICES, "B3", "*:12"),
                SWIMMING,
                ROLLING,
                PINGING,
            ],
            beat=THRASHING,
            fill=DIVE,
            opening="CG",
        ),
    ],
)
