"""Meltdown: acid house in F sharp Dorian. The bass's filter opens further as the core heats up."""

from instruments import acid_bass, chip_lead, mallet, rock_organ, strings
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(chip_lead, 0, echo=0.22, reverberation=0.15)
SECOND = Player(chip_lead, -9, pan=-0.55, reverberation=0.2)
BALL = Player(mallet, 0, pan=-0.15, echo=0.4, reverberation=0.2)
OTHER_BALLS = Player(mallet, -10, pan=0.6, echo=0.4)
STABS = Player(rock_organ, -8, pan=0.35, echo=0.2, reverberation=0.25)
PAD = Player(strings, -10, pan=-0.4, reverberation=0.5)
WARM_BASS = Player(acid_bass(900), -2.5)
HOT_BASS = Player(acid_bass(1900), -2)
MOLTEN_BASS = Player(acid_bass(3800), -1, echo=0.08)

HOOK = """
    F#5:2 -:1 F#5:1 C#5:2 F#5:1 A5:2 -:1 F#5:2 E5:2 F#5:2 |
    -:2 C#6:2 -:1 A5:2 -:1 B5:1 A5:1 F#5:2 E5:2 C#5:2 |
    D#5:2 -:1 D#5:1 B4:2 D#5:1 F#5:2 -:1 A5:2 G#5:2 F#5:2 |
    -:2 B5:2 -:1 F#5:2 -:1 D#5:4 -:2 E5:2 |
    F#5:2 -:1 F#5:1 C#5:2 F#5:1 A5:2 -:1 F#5:2 E5:2 F#5:2 |
    -:2 C#6:2 -:1 A5:2 -:1 E6:2 C#6:2 B5:2 A5:2 |
"""
ASKING = HOOK + "B5:3 F#5:3 D#5:2 A5:3 F#5:3 D#5:2 | G#5:2 E#5:2 C#5:2 E#5:1 G#5:3 B5:2 G#5:2 -:2"
ANSWERING = HOOK + "B5:3 F#5:3 A5:2 G#5:3 E#5:3 G#5:2 | F#5:2 -:1 F#5:1 C#6:2 A5:2 F#5:4 -:4"

CHORUS = """
    A5:3 F#5:3 A5:2 D6:4 C#6:2 A5:2     | B5:3 G#5:3 E5:6 -:2 F#5:2 |
    G#5:3 E5:3 G#5:2 C#6:4 B5:2 G#5:2   | A5:3 F#5:3 C#5:6 -:2 E5:2 |
    F#5:3 D5:3 F#5:2 A5:3 F#5:3 A5:2    | B5:3 G#5:3 B5:2 E6:4 B5:4 |
    C#6:3 G#5:3 F#5:2 C#6:3 G#5:3 F#5:2 | E#5:2 G#5:2 C#6:6 -:6
"""

# Each bar is a dropped ball, with every bounce shorter than the last.
BOUNCES = """
    F#5:5 C#5:4 F#5:3 C#5:2 F#5:1 A5:1 | C#6:5 A5:4 F#5:3 E5:2 C#5:1 E5:1 |
    G5:5 D5:4 G5:3 D5:2 G5:1 B5:1      | D6:5 B5:4 G5:3 F#5:2 D5:1 F#5:1 |
    G#5:5 D#5:4 G#5:3 D#5:2 G#5:1 B5:1 | A5:5 E5:4 A5:3 E5:2 A5:1 C#6:1 |
    B5:5 F#5:4 B5:3 F#5:2 B5:1 D#6:1   | C#6:5 G#5:4 B5:3 G#5:2 E#5:1 C#5:1
"""

ACID = "1:1 1:1 8:2 1:1 7:1 -:1 1:1 10:2 1:1 8:1 5:1 1:1 7:2"
STABBING = Figure(STABS, "A3", "-:2 *:1 -:2 *:1 -:4 *:1 -:2 *:1 -:2")
JUGGLING = Figure(OTHER_BALLS, "A3", "8:1 5:1 10:1 " * 5 + "12:1")

HOUSE = "K...K...K...K... ....P.......P... hhO.hhO.hhO.hhOh"
CLAP_FILL = "K...K...K...K.K. ....P..P.P.PP.PP hhO.hhO........."

REACTOR = Song(
    beats_per_minute=156,
    scale="F# G# A B C# D# E",
    drum_decibels=-2,
    sections=[
        Section(
            "F#m7 F#m7 F#m7 B7,C#7",
            [Figure(MOLTEN_BASS, "F#1", ACID), STABBING],
            beat="K...K...K...K... ..O...O...O...O.",
            fill=CLAP_FILL,
        ),
        Section(
            "F#m7 F#m7 B7 B7 F#m7 Amaj7 B7 C#7",
            [Melody(LEAD, ASKING), Figure(WARM_BASS, "F#1", ACID), STABBING],
            beat=HOUSE,
            fill=CLAP_FILL,
        ),
        Section(
            "F#m7 F#m7 B7 B7 F#m7 Amaj7 B7,C#7 F#m7",
            [Melody(LEAD, ANSWERING), Harmony(SECOND, ANSWERING), Figure(HOT_BASS, "F#1", ACID), STABBING],
            beat=HOUSE,
            fill=CLAP_FILL,
        ),
        Section(
            "D E C#m F#m D E C#sus C#",
            [
                Melody(LEAD, CHORUS),
                Melody(SECOND, CHORUS, -12),
                Figure(HOT_BASS, "F#1", "1:1 1:1 8:2 " * 3 + "1:1 5:1 10:1 8:1"),
                JUGGLING,
                Figure(PAD, "A3", "*:16"),
            ],
            beat=HOUSE + " .......s.s.....s",
            fill="K...K...K....... S.S.SsSsS...TTtt",
        ),
        Section(
            "F#m7 F#m7 Gmaj7 Gmaj7 G#m7 A7 B7 C#7",
            [Melody(BALL, BOUNCES), Figure(MOLTEN_BASS, "F#1", ACID), JUGGLING],
            beat="K.....K...K..... ....P..s.s..P..s H.hhH.hhH.hhH.O.",
            fill="K...K...K.K.K.K. ssssssssSSSSSSSS",
        ),
    ],
)
