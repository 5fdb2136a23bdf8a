"""Any boss that has no theme of its own: C minor at a run, leaning on the D flat a semitone above home."""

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

FEINT = """
    Eb5:6 C5:6 G4:4 | Ab4:6 C5:6 Eb5:4 | F5:6 C5:6 Ab4:4 | G4:6 B4:6 D5:4 |
    G5:6 Eb5:6 C5:4 | Db5:6 F5:6 Ab5:4 | Bb5:6 F5:6 D5:4 | B4:4 D5:4 G5:4 B5:4
"""

LAST_STAND = """
    C6:3 Bb5:3 Ab5:2 Eb5:4 Ab5:4 | Bb5:3 Ab5:3 F5:2 D5:4 F5:4 | G5:2 Bb5:2 Eb6:6 D6:2 Bb5:4 | C6:12 -:2 G5:2 |
    Ab5:3 G5:3 F5:2 C6:4 Ab5:4   | F5:3 Ab5:3 Db6:2 Ab5:4 F5:4 | G5:2 C6:2 D6:6 C6:2 G5:4   |
    B5:6 G5:2 D5:4 B4:4
"""

HEELS = """
    Ab4:8 C5:8 | Bb4:8 F4:4 Bb4:4 | Eb5:4 Bb4:4 G4:8 | -:2 C5:1 D5:1 Eb5:2 G5:2 Eb5:4 C5:4 |
    C5:8 F5:8  | Db5:8 F5:4 Db5:4 | D5:8 G4:8        | G4:4 B4:4 G4:4 D4:4
"""

HAMMER = Figure(BASS, "G1", "1:1 1:1 8:1 1:1 1:1 8:1 1:1 1:1 8:1 1:1 1:1 8:1 1:1 1:1 5:1 8:1")
STABBING = Figure(STABS, "G3", "*:2 -:1 *:2 -:1 *:2 -:4 *:1 -:1 *:1 -:1")
WHIRLING = Figure(WHIRL, "F3", "12:1 10:1 8:1 5:1 " * 4)
HELD_CHORDS = Figure(PAD, "G3", "*:16")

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
                HELD_CHORDS,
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
        Section(
            "Cm Ab Fm G Cm Db Bb G",
            [Melody(LEAD, FEINT, -12), Figure(BASS, "G1", "1:3 1:3 1:6 5:2 8:2"), WHIRLING, HELD_CHORDS],
            beat="K.....K.S....... h.h.h.h.h.h.h.hh | K.....K.S...t.tt h.h.h.h.h.h.....",
            fill="K...K...K.K.K.K. ssssssssSSSSSSSS",
            opening="G",
            swell=(-3.5, -0.5),
            rises=True,
        ),
        Section(
            "Ab Bb Eb Cm Fm Db Gsus G",
            [Melody(LEAD, LAST_STAND), Melody(SECOND, HEELS), HAMMER, WHIRLING, HELD_CHORDS],
            beat="K...K...K...K... ....S..s....S.SS hhO.hhO.hhO.hhO.",
            fill="K..KS.K.SSTTttSS H.h.H.h.........",
        ),
        Section(
            "Cm Db Cm G",
            [HAMMER, STABBING],
            beat="K..K..K.K..K..K. T.tT.tT.S..S.tS. ..............O.",
            fill="S..S..S.TTTTtttt K..K..K.K...K...",
        ),
    ],
)
