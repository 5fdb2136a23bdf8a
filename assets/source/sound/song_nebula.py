"""The Veil: D flat Lydian, whose raised fourth keeps it afloat, over a slow and steady pulse."""

from instruments import choir, glass, pluck, round_bass, shimmer, theremin
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(theremin, 0, echo=0.25, reverberation=0.4)
GLASS = Player(glass, 0, pan=0.1, echo=0.4, reverberation=0.5)
CREATURES = Player(choir, -0.5, pan=-0.1, echo=0.25, reverberation=0.4)
SECOND = Player(choir, -8, pan=-0.5, reverberation=0.6)
SPARKS = Player(glass, -11, pan=0.6, echo=0.7, reverberation=0.6)
CURRENT = Player(pluck, -9, pan=0.45, echo=0.5, reverberation=0.3)
PAD = Player(shimmer, -7.5, pan=-0.3, reverberation=0.8)
BASS = Player(round_bass, -3.5)

DRIFT = """
    Ab4:2 F5:4 G5:2 Ab5:8 | G5:6 Eb5:2 Bb4:8 | Ab4:2 F5:4 G5:2 C6:8 | Bb5:6 G5:2 Eb5:6 -:2 |
    F5:2 Ab5:4 Bb5:2 C6:6 Ab5:2 |
"""
SINKING = DRIFT + "G5:6 Bb5:2 Eb5:8 | F5:4 Db5:2 F5:2 Ab5:4 F5:4 | Eb5:12 -:4"
SOARING = DRIFT + "Bb5:4 C6:4 Eb6:8 | Db6:6 C6:2 Bb5:4 F5:4 | Ab5:8 G5:6 -:2"

STORM = """
    Db6:3 C6:3 Bb5:6 F5:4  | C6:3 Bb5:3 Ab5:6 Eb5:4 | F5:3 G5:3 Ab5:4 C6:2 Ab5:4 | Eb5:10 -:2 Ab5:2 C6:2 |
    Db6:3 C6:3 Bb5:6 Db6:4 | Eb6:3 C6:3 G5:6 Bb5:4  | C6:6 Ab5:2 F5:4 Ab5:4      | G5:4 Bb5:10 -:2
"""

CALLS = "E5:2 G#5:4 A5:2 C#6:8 | B5:6 F#5:2 D#5:8 | C#5:2 E5:4 G#5:2 E5:8 | F#5:6 D#5:2 B4:6 -:2"

THROB = Figure(BASS, "A1", "1:3 1:3 1:2 1:3 1:3 5:2")
FLOWING = Figure(CURRENT, "F3", "1:1 5:1 8:1 " * 4 + "10:1 8:1 5:1 8:1")
GLINTING = Figure(SPARKS, "Ab5", "-:2 8:1 -:2 5:1 -:4 10:1 -:2 8:1 -:2")
CLOUD = Figure(PAD, "Ab3", "*:16")

NEBULA = Song(
    beats_per_minute=100,
    scale="Db Eb F G Ab Bb C",
    drum_decibels=-3.5,
    sections=[
        Section(
            "Dbmaj7 Eb Dbmaj7 Eb Fm7 Cm7 Bbm7 Ebsus,Eb",
            [Melody(GLASS, SINKING), THROB, FLOWING, GLINTING, CLOUD],
            beat="K.....K.....R... x.xxx.x.x.xxx.x.",
            fill="K.....K.R..R.Rtt x.xxx.x.xxxxxxxx",
            opening="V",
        ),
        Section(
            "Bbm7 Fm7 Dbmaj7 Ab Bbm7 Cm7 Dbmaj7 Eb",
            [Melody(LEAD, STORM), Figure(BASS, "A1", "1:2 1:1 8:1 " * 4), FLOWING, GLINTING, CLOUD],
            beat="K...K...K...K... ....R.......R..R xxOxxxOxxxOxxxOx",
            fill="K...K...T..T..t. xxOxxxOx........",
        ),
        Section(
            "Amaj7 B Amaj7 B",
            [Melody(CREATURES, CALLS), Figure(BASS, "A1", "1:6 1:6 5:4"), GLINTING, CLOUD],
            beat="w.....w......... ..x...x...x...x.",
            fill="w.....w.T..T.ttt ..x...x.xxxxxxxx",
            opening="V",
        ),
        Section(
            "Dbmaj7 Eb Dbmaj7 Eb Fm7 Cm7 Bbm7 Ebsus,Eb",
            [Melody(LEAD, SOARING), Harmony(SECOND, SOARING), THROB, FLOWING, GLINTING, CLOUD],
            beat="K.....K.K.....K. ....R.......R... xxHxxxHxxxHxxxOx",
            fill="K.....K.....R... xxHxxxHxx.x.x.x.",
        ),
    ],
)
