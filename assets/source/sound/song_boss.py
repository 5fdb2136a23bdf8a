"""The boss: C minor at a run, leaning on the D flat a semitone above home."""

from instruments import brass, pluck, saw_bass, snarl, strings
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(snarl, 0, echo=0.18, reverberation=0.18)
SECOND = Player(brass, -7, pan=-0.45, reverberation=0.25)
STABS = Player(brass, -6, pan=0.35, reverberation=0.3)
WHIRL = Player(pluck, -9, pan=0.55, echo=0.25)
PAD = Player(strings, -9, pan=-0.35, reverberation=0.5)
BASS = Player(saw_bass, -2)

THREAT = """
    C5:2 C5:1 G5:3 C5:2 Ab5:2 G5:2 F5:2 Eb5:2     | G5:6 Eb5:2 C5:4 -:2 C5:2 |
    Db5:2 Db5:1 Ab5:3 Db5:2 Bb5:2 Ab5:2 F5:2 Db5:2 | C5:8 -:4 G4:2 Bb4:2 |
    C5:2 C5:1 G5:3 C5:2 Ab5:2 G5:2 F5:2 G5:2      | C6:6 Ab5:2 Eb5:4 Ab5:4 |
    Db6:3 Ab5:3 F5:2 Db5:3 F5:3 Ab5:2             | G5:3 B5:3 D6:2 B5:2 G5:2 F5:2 D5:2
"""

PURSUIT = """
    F5:6 G5:2 Ab5:4 C6:4  | G5:6 F5:2 Eb5:4 C5:4  | F5:6 Ab5:2 Db6:4 Ab5:4 | C6:6 Bb5:2 G5:8 |
    Ab5:6 Bb5:2 C6:4 Ab5:4 | Bb5:6 C6:2 D6:4 Bb5:4 | D6:6 C6:2 G5:4 C6:4    | B5:12 -:4
"""

CLIMB = """
    C5:1 Eb5:1 G5:2 C5:1 Eb5:1 G5:2 C6:3 G5:3 Eb5:2   | Db5:1 F5:1 Ab5:2 Db5:1 F5:1 Ab5:2 Db6:3 Ab5:3 F5:2 |
    D5:1 F#5:1 A5:2 D5:1 F#5:1 A5:2 D6:3 A5:3 F#5:2   | G5:2 -:1 G5:2 -:1 G5:2 F5:2 Eb5:2 D5:2 B4:2
"""

HAMMER = Figure(BASS, "G1", "1:1 1:1 8:1 1:1 1:1 8:1 1:1 1:1 8:1 1:1 1:1 8:1 1:1 1:1 5:1 8:1")
STABBING = Figure(STABS, "G3", "*:2 -:1 *:2 -:1 *:2 -:4 *:1 -:1 *:1 -:1")
WHIRLING = Figure(WHIRL, "F3", "12:1 10:1 8:1 5:1 " * 4)

BOSS = Song(
    beats_per_minute=168,
    scale="C D Eb F G Ab Bb",
    drum_decibels=-1.5,
    sections=[
        Section(
            "Cm Cm Db Cm Cm Ab Db G",
            [Melody(LEAD, THREAT), HAMMER, STABBING],
            beat="K..KS.K.K..KS.K. H.h.H.h.H.h.H.O.",
            fill="K..KS.K.SSTTttSS H.h.H.h.........",
        ),
        Section(
            "Fm Cm Db Cm Ab Bb Gsus G",
            [
                Melody(LEAD, PURSUIT),
                Harmony(SECOND, PURSUIT),
                Figure(BASS, "G1", "1:2 1:1 1:1 8:2 1:1 1:1 " * 2),
                WHIRLING,
                Figure(PAD, "G3", "*:16"),
            ],
            beat="K.S.K.S.K.S.KKS. H.h.H.h.H.h.H.h.",
            fill="K.S.K.S.TTTTtttt O...O...........",
        ),
        Section(
            "Cm Db D G",
            [Melody(LEAD, CLIMB), HAMMER, STABBING, WHIRLING],
            beat="K.t.K.t.S..S..S. O...O...K..K..K.",
            fill="S..S..S.ssssSSSS K..K..K.K...K...",
        ),
    ],
)
