"""The last boss: the Sovereign's theme in B flat minor, at a sprint, in 7/8 time.

The title's call breaks through at the end, for the player.
"""

from instruments import brass, choir, church_organ, guitar_lead, picked_bass, power_chord
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(guitar_lead, 0, echo=0.18, reverberation=0.22)
SECOND = Player(guitar_lead, -8, pan=0.5, reverberation=0.25)
HERO = Player(brass, 0.5, echo=0.18, reverberation=0.3)
TOCCATA = Player(church_organ, -0.5, echo=0.1, reverberation=0.4)
WHIRL = Player(church_organ, -10, pan=0.5, reverberation=0.35)
SOLOISTS = Player(choir, -0.5, reverberation=0.5, width=0.4)
VOICES = Player(choir, -7.5, pan=0.2, reverberation=0.55)
GUITAR = Player(power_chord, -6.5, pan=-0.5, reverberation=0.12)
BASS = Player(picked_bass, -2.5)

WRATH = """
    F5:2 Bb5:2 Db6:4 C6:2 Bb5:2 F5:2    | Db6:4 A5:4 Gb5:6 |
    F5:2 Bb5:2 Db6:4 C6:2 Db6:2 Eb6:2   | Db6:2 A5:2 Gb5:2 A5:2 Db5:6 |
    Eb5:2 Gb5:2 Bb5:4 Ab5:2 Gb5:2 Eb5:2 | Gb5:4 B5:4 Eb6:4 B5:2 |
"""
ASKING = WRATH + "C6:4 F5:4 Bb5:4 C6:2 | A5:8 F5:2 Eb5:2 C5:2"
ANSWERING = WRATH + "C6:2 A5:2 F5:2 A5:2 C6:2 Db6:2 C6:2 | Bb5:10 -:4"

SIEGE = """
    Bb5:8 Gb5:4 Bb5:2 | C6:8 Ab5:4 Eb5:2  | F5:4 Ab5:4 C6:4 Eb6:2 | Db6:8 C6:2 Bb5:4 |
    Bb5:8 Gb5:4 Eb5:2 | Gb5:4 Bb5:4 Db6:6 | C6:8 Bb5:6            | A5:10 -:4
"""

CASCADE = """
    Bb5:1 Ab5:1 Bb5:4 F5:2 Db5:2 C5:2 Bb4:2 | B4:1 Eb5:1 Gb5:2 Eb5:1 Gb5:1 B5:2 Gb5:6 |
    Db6:1 C6:1 Db6:4 Bb5:2 F5:2 Eb5:2 Db5:2 | Eb5:1 Gb5:1 B5:2 Gb5:1 B5:1 Eb6:2 B5:6 |
    Db5:1 E5:1 Ab5:2 E5:1 Ab5:1 Db6:2 Ab5:6 | D5:1 F#5:1 A5:2 F#5:1 A5:1 D6:2 A5:6 |
    Eb5:1 Gb5:1 Bb5:2 Gb5:1 Bb5:1 Eb6:2 Bb5:6 | Eb6:2 C6:2 Ab5:2 Eb5:2 C5:2 Ab4:2 -:2
"""

EYE_OF_THE_STORM = """
    F4:4 Bb4:4 Db5:6 | Db5:4 A4:4 Gb4:6 | F4:4 Bb4:4 F5:6 | Eb5:4 B4:4 Gb4:6 |
    Bb4:4 Eb5:4 Gb5:6 | F5:4 Db5:4 Ab4:6 | Bb4:4 Db5:4 Gb5:6 | F5:8 C5:4 A4:2
"""

FRENZY = """
    Bb5:1 F5:1 Db5:1 F5:1 Bb5:2 C6:2 Db6:2 C6:2 Bb5:2  | Ab5:1 Eb5:1 C5:1 Eb5:1 Ab5:2 Bb5:2 C6:6 |
    Gb5:1 Db5:1 Bb4:1 Db5:1 Gb5:2 Ab5:2 Bb5:2 Db6:2 Bb5:2 | A5:1 F5:1 C5:1 F5:1 A5:2 C6:2 F6:6 |
    Eb6:2 Db6:1 Bb5:1 Gb5:2 Bb5:2 Eb6:2 F6:2 Eb6:2     | Db6:2 C6:1 Bb5:1 F5:2 Bb5:2 Db6:6 |
    B5:1 Gb5:1 Eb5:1 Gb5:1 B5:2 Eb6:2 Gb6:2 Eb6:2 B5:2 | C6:2 A5:2 F5:2 C5:2 A4:4 -:2
"""

DEFIANCE = """
    Db5:3 Ab4:1 Db5:2 Eb5:2 Ab5:6 | Gb5:2 F5:2 Eb5:4 B4:2 Eb5:4  | Db5:3 Bb4:1 Db5:2 Eb5:2 Bb5:6 |
    Ab5:8 F5:4 -:2                | Db5:3 A4:1 Db5:2 E5:2 A5:6   | B5:4 Gb5:2 Ab5:2 Gb5:2 Eb5:4 |
    C6:4 Bb5:4 F5:2 Bb5:4         | A5:4 C6:4 F5:4 -:2
"""

LURCH = [
    Figure(GUITAR, "E2", "1:2 1:1 1:1 1:2 1:1 1:1 1:2 1:2 1:2"),
    Figure(BASS, "G1", "1:2 1:1 1:1 1:2 1:1 1:1 8:2 5:2 1:2"),
]
CHARGE = [Figure(GUITAR, "E2", "1:4 1:4 1:6"), Figure(BASS, "G1", "1:1 1:1 8:2 " * 3 + "5:2")]
WHIRLING = Figure(WHIRL, "E3", "8:1 5:1 1:1 5:1 " * 2 + "10:1 8:1 5:1 3:1 1:1 5:1")
CHANT = Figure(VOICES, "G3", "*:14")

LIMPING = "K.KKS.KKK.S.S. H.h.H.h.H.h.O."
RACING = "K.S.K.S.KKS.S. O.h.O.h.O.h.h."
TOM_FILL = "S.SSS.SSTTttSS K...K...K.K.K."

FINAL_BOSS = Song(
    beats_per_minute=176,
    steps_per_bar=14,
    scale="Bb C Db Eb F Gb Ab",
    drum_decibels=-1.5,
    sections=[
        Section(
            "Bbm Bbm Gbm F",
            [Figure(TOCCATA, "F4", "8:1 5:1 8:2 5:1 3:1 5:2 3:2 1:2 5:2"), *LURCH, CHANT],
            beat="W...W...W.t.t. H.h.H.h.H.h.h.",
            fill=TOM_FILL,
            opening="GC",
        ),
        Section("Bbm Gbm Bbm Gbm Ebm B Fsus F", [Melody(LEAD, ASKING), *LURCH, CHANT], LIMPING, TOM_FILL),
        Section(
            "Bbm Gbm Bbm Gbm Ebm B F Bbm",
            [Melody(LEAD, ANSWERING), Harmony(SECOND, ANSWERING), *LURCH, WHIRLING],
            beat=LIMPING,
            fill=TOM_FILL,
        ),
        Section(
            "Gb Ab Fm Bbm Ebm Gb Fsus F",
            [Melody(LEAD, SIEGE), Melody(SECOND, SIEGE, -12), *CHARGE, WHIRLING, CHANT],
            beat=RACING,
            fill=TOM_FILL,
        ),
        Section(
            "Bbm Gbm Bbm B Ebm Db Gb F",
            [
                Melody(SOLOISTS, EYE_OF_THE_STORM),
                Figure(BASS, "G1", "1:2 1:12"),
                Figure(WHIRL, "E3", "1:2 5:2 8:2 5:2 10:2 8:2 5:2"),
            ],
            beat="w.W........... | w.W.......t.t.",
            fill="W...W...W.W.W. s.s.s.ssssSSSS",
            opening="G",
            swell=(-4, -1.5),
            rises=True,
        ),
        Section(
            "Bbm Ab Gb F Ebm Bbm B F",
            [Melody(LEAD, FRENZY), *LURCH, CHANT],
            beat="KKKKS.KKKKS.SS O...O...O.O.O.",
            fill=TOM_FILL,
        ),
        Section(
            "Bbm B Bbm B Dbm D Ebm Ab",
            [Melody(TOCCATA, CASCADE), Figure(BASS, "G1", "1:4 1:4 1:2 8:2 1:2"), CHANT],
            beat="W...w...S...tt h.h.h.h.h.h.h.",
            fill="ssssssssSSSSSS W...W...W.W.W.",
            opening="G",
        ),
        Section(
            "Db B Gb Db A B Fsus F",
            [Melody(HERO, DEFIANCE), Harmony(SECOND, DEFIANCE), *CHARGE, WHIRLING, CHANT],
            beat=RACING,
            fill=TOM_FILL,
            swell=(0.5, 0.5),
        ),
    ],
)
