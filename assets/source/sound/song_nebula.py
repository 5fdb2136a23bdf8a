"""The Veil: FM bells and a theremin in D flat Lydian, whose raised fourth keeps it afloat."""

from drum_sets import mist_kit
from instruments import bell, glass, round_bass, shimmer, theremin
from instruments_machines import bubble
from instruments_winds import humming
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(theremin, 0, echo=0.25, reverberation=0.4)
GLASS = Player(glass, 0, pan=0.1, echo=0.4, reverberation=0.5)
BELLS = Player(bell, -1, pan=-0.15, echo=0.35, reverberation=0.4)
FAR_BELLS = Player(bell, -7.5, pan=-0.5, echo=0.4, reverberation=0.5)
CREATURES = Player(humming, -1, pan=-0.1, echo=0.25, reverberation=0.4)
SECOND = Player(humming, -8, pan=-0.5, reverberation=0.6)
SPARKS = Player(glass, -12, pan=0.6, echo=0.7, reverberation=0.6)
CURRENT = Player(bubble, -8.5, pan=0.45, echo=0.5, reverberation=0.3)
PAD = Player(shimmer, -8, reverberation=0.8, width=0.7)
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

SHOAL = """
    F5:1 Ab5:1 C6:2 Ab5:1 C6:1 Eb6:3 C6:3 Ab5:2 F5:2 | Eb5:1 Ab5:1 C6:2 Bb5:2 Ab5:2 Eb5:6 -:2 |
    G5:1 Bb5:1 Eb6:2 Bb5:1 G5:1 Eb5:3 G5:3 Bb5:2 C6:2 | Db6:3 Bb5:3 F5:2 Ab5:6 -:2 |
    F5:1 Ab5:1 C6:2 Ab5:1 C6:1 F6:3 Eb6:3 C6:2 Ab5:2 | Bb5:1 Db6:1 F6:2 Db6:2 Bb5:2 Gb5:6 -:2 |
    Ab5:3 F5:3 Db5:2 F5:3 Ab5:3 C6:2                 | Bb5:3 G5:3 Eb5:2 Bb4:8
"""

UNDERTOW = "Ab4:16 | C5:8 Ab4:8 | Bb4:8 G4:8 | F4:8 Db5:8 | C5:16 | Db5:8 Bb4:8 | Ab4:8 F4:8 | G4:16"

STILLNESS = "-:4 Bb5:4 F5:8 | -:4 C6:4 Ab5:4 Eb5:4 | -:4 Db6:4 Bb5:4 F5:4 | Eb5:4 Ab5:4 Eb6:8"

GATHERING = "F4:6 Ab4:2 Db5:8 | G4:6 Bb4:2 Eb5:8 | Ab4:4 C5:4 F5:4 Ab5:4 | G5:6 Bb5:2 Eb6:6 -:2"

HALO = """
    -:8 F6:2 Db6:2 Ab5:4  | -:8 Eb6:2 Bb5:2 G5:4 | -:10 Ab5:2 F5:2 Ab5:2 | -:8 G5:2 Bb5:2 Eb6:4 |
    -:8 F6:2 Eb6:2 C6:4   | -:8 G5:2 Bb5:2 C6:4  | F5:4 Ab5:4 Db6:8      | Eb6:4 Bb5:4 Eb5:4 Bb5:4
"""

THROB = Figure(BASS, "A1", "1:3 1:3 1:2 1:3 1:3 5:2")
SURGE = Figure(BASS, "A1", "1:2 1:1 8:1 " * 4)
FLOWING = Figure(CURRENT, "F3", "1:1 5:1 8:1 " * 4 + "10:1 8:1 5:1 8:1")
DARTING = Figure(CURRENT, "F3", "8:1 -:1 5:1 12:1 -:1 8:1 10:1 -:1 " * 2)
GLINTING = Figure(SPARKS, "Ab5", "-:2 8:1 -:2 5:1 -:4 10:1 -:2 8:1 -:2")
CLOUD = Figure(PAD, "Ab3", "*:16")

NEBULA = Song(
    beats_per_minute=100,
    scale="Db Eb F G Ab Bb C",
    drum_decibels=-3.5,
    kit=mist_kit,
    room_seconds=3,
    sections=[
        Section(
            "Dbmaj7 Eb Dbmaj7 Eb Fm7 Cm7 Bbm7 Ebsus",
            [Melody(GLASS, SINKING), THROB, FLOWING, GLINTING, CLOUD],
            beat="K.....K.....R... x.xxx.x.x.xxx.x.",
            fill="K.....K.R..R.Rtt x.xxx.x.xxxxxxxx",
            opening="V",
        ),
        Section(
            "Bbm7 Fm7 Dbmaj7 Ab Bbm7 Cm7 Dbmaj7 Eb",
            [Melody(LEAD, STORM), SURGE, FLOWING, GLINTING, CLOUD],
            beat="K...K...K...K... ....R.......R..R xxOxxxOxxxOxxxOx",
            fill="K...K...T..T..t. xxOxxxOx........",
        ),
        Section(
            "Amaj7 B Amaj7 B",
            [Melody(CREATURES, CALLS), Figure(BASS, "A1", "1:6 1:6 5:4"), GLINTING, CLOUD],
            beat="w.....w......... ..x...x...x...x.",
            fill="w.....w.T..T.ttt ..x...x.xxxxxxxx",
            opening="V",
            swell=(-2, -1),
        ),
        Section(
            "Fm7 Ab Eb Bbm7 Fm7 Gbmaj7 Dbmaj7 Eb",
            [
                Melody(BELLS, SHOAL),
                Melody(SECOND, UNDERTOW),
                Figure(BASS, "A1", "1:3 1:1 -:2 8:2 -:2 1:2 5:2 8:2"),
                DARTING,
            ],
            beat="K..KS..s..K.S..s hxhxhxhxhxhxhxOx | K..KS..s.sK.S.K. hxhxhxhxhxhxhxhx",
            fill="K..KS..s.sS.T.t. hxhxhxhx........",
        ),
        Section(
            "Gbmaj7 Ab Gbmaj7 Absus",
            [Melody(GLASS, STILLNESS), Figure(BASS, "A1", "1:16"), CLOUD],
            beat="K...............",
            fill="K............... ........x.x.xxxx",
            opening="V",
            swell=(-3, -3),
        ),
        Section(
            "Db Eb Fm7 Eb",
            [Melody(LEAD, GATHERING), Harmony(SECOND, GATHERING), SURGE, FLOWING, CLOUD],
            beat="K...K...K...K... x.x.x.x.x.x.xxxx",
            fill="K...K...K.K.K.K. s.s.s.s.ssssSSSS",
            opening="",
            swell=(-5, -0.5),
            rises=True,
        ),
        Section(
            "Dbmaj7 Eb Dbmaj7 Eb Fm7 Cm7 Bbm7 Ebsus,Eb",
            [
                Melody(LEAD, SOARING),
                Harmony(SECOND, SOARING),
                Melody(FAR_BELLS, HALO),
                THROB,
                FLOWING,
                Figure(PAD, "Ab3", "*:8 *:8"),
            ],
            beat="K.....K.K.....K. ....S.......S... xxHxxxHxxxHxxxOx",
            fill="K.....K.....R... xxHxxxHxx.x.x.x.",
            swell=(0.5, 0.5),
        ),
        Section(
            "Dbmaj7 Bbm7 Gbmaj7 Ebsus",
            [Figure(BELLS, "F4", "12:3 10:3 8:2 5:3 8:3 3:2"), THROB, DARTING, CLOUD],
            beat="K.....K.....R... x.x.x.x.x.x.x.x.",
            fill="K.....K.....R.R. x.x.x.x.x.xxx.xx",
            opening="V",
            swell=(-1, -2),
        ),
    ],
)
