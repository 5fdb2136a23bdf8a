"""Meltdown: acid house in F sharp Dorian. The bass's filter opens further as the core heats up."""

from drum_sets import club_kit
from instruments import acid_bass, chip_lead, pluck, rock_organ
from instruments_machines import saw_stack
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(chip_lead, 0, echo=0.22, reverberation=0.15)
SECOND = Player(chip_lead, -8, pan=-0.55, reverberation=0.2)
ANTHEM = Player(saw_stack, 0, echo=0.25, reverberation=0.3, width=0.4, ducking=0.2)
BALL = Player(pluck, 0, pan=-0.15, echo=0.4, reverberation=0.2)
OTHER_BALLS = Player(pluck, -10, pan=0.6, echo=0.4)
STABS = Player(rock_organ, -8, pan=0.35, echo=0.2, reverberation=0.25)
PAD = Player(saw_stack, -9, reverberation=0.3, width=0.7, ducking=0.8)
WARM_BASS = Player(acid_bass(900), -2.5, ducking=0.3)
HOT_BASS = Player(acid_bass(1900), -2, ducking=0.3)
MOLTEN_BASS = Player(acid_bass(3800), -1, echo=0.08, ducking=0.3)
SQUEAL = Player(acid_bass(5200), -2, echo=0.3, reverberation=0.15)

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

COOLANT = """
    F#5:6 E5:2 D5:4 A4:4 | C#5:6 E5:2 A5:8 | B5:6 A5:2 F#5:4 D5:4 | C#5:12 -:4 |
    F#5:6 G#5:2 A5:4 D6:4 | C#6:6 B5:2 A5:4 E5:4 | G#5:6 A5:2 B5:4 E5:4 | G#5:8 E#5:8
"""

COUNTDOWN = """
    F#5:2 -:2 F#5:2 -:2 F#5:2 -:2 A5:2 -:2 | G#5:2 -:2 G#5:2 -:2 G#5:2 -:2 B5:2 -:2 |
    B5:2 F#5:2 B5:2 F#5:2 B5:2 F#5:2 D#6:2 B5:2 |
    C#6:1 G#5:1 C#6:1 G#5:1 C#6:1 G#5:1 C#6:1 G#5:1 E#6:4 -:4
"""

CRITICAL = """
    C#6:3 C#6:3 A5:2 C#6:3 E6:3 C#6:2 | D6:3 A5:3 F#5:2 A5:6 -:2 |
    C#6:3 C#6:3 A5:2 E5:3 A5:3 C#6:2  | B5:3 G#5:3 E5:2 G#5:4 A5:2 B5:2 |
    C#6:3 C#6:3 A5:2 C#6:3 F#6:3 E6:2 | D6:3 A5:3 D6:2 F#6:6 -:2 |
    D#6:3 B5:3 F#5:2 B5:3 D#6:3 B5:2  | C#6:6 G#5:2 E#5:4 G#5:4
"""

FALLOUT = """
    F#4:2 -:1 F#4:1 C#5:2 A4:2 -:2 F#4:2 A4:4 | -:2 D5:2 -:1 A4:2 -:1 F#5:1 E5:1 D5:2 A4:4 |
    E5:2 -:1 E5:1 C#5:2 E5:2 -:2 C#5:2 A4:4   | -:2 B4:2 -:1 G#4:2 -:1 E5:2 B4:2 E5:4 |
    F#5:2 -:1 F#5:1 C#5:2 A4:2 -:2 C#5:2 F#5:4 | -:2 F#5:2 -:1 D5:2 -:1 A5:1 F#5:1 D5:2 F#5:4 |
    F#5:2 -:1 F#5:1 D#5:2 B4:2 -:2 F#5:2 D#5:4 | E#5:2 C#5:2 G#4:2 C#5:2 G#4:4 C#5:4
"""

ACID = "1:1 1:1 8:2 1:1 7:1 -:1 1:1 10:2 1:1 8:1 5:1 1:1 7:2"
BOILING = """
    1:1 8:1 1:1 10:2 1:1 7:1 8:1 -:1 1:1 12:2 1:1 10:1 8:2 |
    1:1 1:1 7:2 8:1 -:1 5:1 1:1 12:1 10:1 8:1 7:1 5:2 8:2
"""
PUMPING = Figure(HOT_BASS, "F#1", "1:1 1:1 8:2 " * 3 + "1:1 5:1 10:1 8:1")
OFFBEATS = Figure(WARM_BASS, "F#1", "-:2 1:1 1:1 " * 4)
STABBING = Figure(STABS, "A3", "-:2 *:1 -:2 *:1 -:4 *:1 -:2 *:1 -:2")
JUGGLING = Figure(OTHER_BALLS, "A3", "8:1 5:1 10:1 " * 5 + "12:1")
GLOW = Figure(PAD, "A3", "*:16")

HOUSE = "K...K...K...K... ....P.......P... hhO.hhO.hhO.hhOh"
CLAP_FILL = "K...K...K...K.K. ....P..P.P.PP.PP hhO.hhO........."

REACTOR = Song(
    beats_per_minute=156,
    scale="F# G# A B C# D# E",
    drum_decibels=-2,
    kit=club_kit,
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
            [Melody(LEAD, CHORUS), Melody(SECOND, CHORUS, -12), PUMPING, JUGGLING, GLOW],
            beat=HOUSE + " .......s.s.....s",
            fill="K...K...K....... S.S.SsSsS...TTtt",
        ),
        Section(
            "F#m7 F#m7 Gmaj7 Gmaj7 G#m7 A7 B7 C#7",
            [Melody(BALL, BOUNCES), Figure(MOLTEN_BASS, "F#1", ACID), JUGGLING],
            beat="K.....K...K..... ....P..s.s..P..s H.hhH.hhH.hhH.O.",
            fill="K.....K.K....... ....P..sP.......",
        ),
        Section(
            "D A Bm F#m D A E C#",
            [Melody(ANTHEM, COOLANT, -12), Figure(WARM_BASS, "F#1", "1:14 -:2"), JUGGLING, GLOW],
            beat="..h...h...h...h. | ..h...h...h...hh ............P...",
            fill="..h...h...h...h. ....P.......P.PP",
            opening="CV",
            swell=(-3, -2),
        ),
        Section(
            "D E B C#",
            [Melody(LEAD, COUNTDOWN), OFFBEATS, JUGGLING, GLOW],
            beat="K...K...K...K... | K...K...K...K... s...s...s...s... | K...K...K...K... s.s.s.s.S.S.S.S.",
            fill="K.K.K.K.KKKK.... ssssSSSSSSSS....",
            opening="",
            swell=(-4, 0),
            rises=True,
        ),
        Section(
            "F#m D A E F#m D B C#",
            [Melody(ANTHEM, CRITICAL), PUMPING, GLOW],
            beat=HOUSE,
            fill=CLAP_FILL,
            swell=(0.5, 0.5),
        ),
        Section(
            "F#m7 F#m7 A7 B7 F#m7 F#m7 D7 C#7",
            [Figure(SQUEAL, "F#2", BOILING), OFFBEATS, STABBING],
            beat="K...K...K...K... ..R..R..R..R..R. hhhhhhOhhhhhhhOh | K...K...K...K..K ....P..R.R..P...",
            fill="K...K...K.K.K.K. ssssssssSSSSSSSS",
            rises=True,
        ),
        Section(
            "F#m D A E F#m D B C#",
            [Melody(ANTHEM, CRITICAL), Melody(SECOND, FALLOUT), PUMPING, JUGGLING, GLOW],
            beat=HOUSE + " .......s.s.....s",
            fill="K...K...K....... S.S.SsSsS...TTtt",
            swell=(0.5, 0.5),
        ),
    ],
)
