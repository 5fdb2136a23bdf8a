"""The Grinder: a machine at work in E Phrygian. A drill has the tune, and iron pipes are the chords."""

from drum_sets import factory_kit
from instruments import power_chord, snarl
from instruments_machines import drill, grinding_bass
from instruments_struck import iron_pipe
from song import Figure, Melody, Player, Section, Song

DRILL = Player(drill, 0, echo=0.2, reverberation=0.15)
SIREN = Player(snarl, -0.5, echo=0.3, reverberation=0.3, width=0.3)
LOW_DRILL = Player(drill, -6, pan=-0.45, echo=0.15)
PIPES = Player(iron_pipe, -1.5, pan=0.1, echo=0.25, reverberation=0.3)
COGS = Player(iron_pipe, -9, pan=0.55, echo=0.25, reverberation=0.15)
PRESS = Player(power_chord, -6.5, width=0.8, ducking=0.3)
BASS = Player(grinding_bass, -2, ducking=0.35)

STARTING_UP = """
    E2:1 E2:1 -:1 E2:1 E3:2 E2:1 F2:2 E2:1 -:1 E2:1 G2:2 F2:2 |
    E2:1 E2:1 -:1 E2:1 E3:2 E2:1 D3:2 E2:1 -:1 B2:1 A2:1 G2:1 F2:2
"""

BORING = """
    E4:1 E4:1 -:1 E4:1 B4:6 A4:1 B4:1 G4:2 F4:2 | E4:6 -:2 G4:1 -:1 G4:1 -:1 F4:2 E4:2 |
    F4:1 F4:1 -:1 F4:1 C5:6 B4:1 C5:1 A4:2 G4:2 | E4:8 -:4 B4:2 D5:2 |
    E5:1 E5:1 -:1 E5:1 G5:6 F5:1 G5:1 E5:2 D5:2 | E5:4 B4:4 G4:2 B4:2 E5:4 |
    F5:3 D5:3 Bb4:2 F5:3 D5:3 Bb4:2             | C5:3 A4:3 F4:2 A4:1 G4:1 F4:4 -:2
"""

OVERLOAD = """
    A5:12 G5:2 E5:2 | F5:12 E5:2 C5:2 | D5:6 F5:6 A5:4 | G5:6 F5:2 E5:8 |
    A5:8 C6:8       | Bb5:8 F5:4 D5:4 | C6:6 A5:6 F5:4 | B5:6 F#5:6 D#5:4
"""

SPARKS = """
    -:4 A4:1 A4:1 -:1 A4:1 C5:2 E5:2 -:4 | -:4 F4:1 F4:1 -:1 F4:1 A4:2 C5:2 -:4 |
    D4:1 D4:1 -:1 D4:1 A4:4 F4:1 F4:1 -:1 F4:1 D5:4 | B4:6 -:2 G4:1 G4:1 -:1 G4:1 B4:4 |
    -:4 A4:1 A4:1 -:1 A4:1 E5:4 C5:4     | -:4 Bb4:1 Bb4:1 -:1 Bb4:1 D5:4 Bb4:4 |
    A4:3 C5:3 F5:2 C5:3 A4:3 C5:2        | F#4:1 F#4:1 -:1 F#4:1 B4:4 D#5:1 D#5:1 -:1 D#5:1 B4:4
"""

# Three steps against four, like gears that do not mesh.
JAMMED = """
    E5:3 B4:3 G5:3 E5:3 B4:3 F5:1  | E5:2 B4:3 G5:3 E5:3 B5:3 G5:2 |
    F5:3 C5:3 A5:3 F5:3 C5:3 G5:1  | F5:2 C5:3 A5:3 F5:3 C6:3 A5:2 |
    G5:3 D5:3 Bb5:3 G5:3 D5:3 A5:1 | Ab5:2 Eb5:3 C6:3 Ab5:3 Eb5:3 C6:2 |
    A5:2 E5:2 C6:2 A5:2 Bb5:2 F5:2 D6:2 Bb5:2 | B5:1 F#5:1 B5:1 F#5:1 B5:1 F#5:1 B5:1 F#5:1 B5:4 -:4
"""

CHEWING = "1:1 1:1 -:1 1:1 8:2 1:1 1:2 1:1 -:1 1:1 8:2 1:2"
CHEW = [Figure(BASS, "B1", CHEWING), Figure(PRESS, "E2", "1:1 1:1 -:1 1:1 -:3 1:2 -:3 1:2 1:2")]
CHURN = [Figure(BASS, "A1", "1:1 1:1 8:1 1:1 " * 4), Figure(PRESS, "E2", "1:6 1:6 1:4")]
TURNING = Figure(COGS, "A3", "8:1 -:1 1:1 5:1 -:1 8:1 1:1 -:1 " * 2)

PISTONS = """
    K...K...K...K... ....S.......S... hh.hhh.hhh.hhh.h ..a.......A...Z. |
    K...K...K...K.KK ....S.......S... hh.hhh.hhh.hhh.h ..a....a..A.....
"""
FULL_POWER = "K.KKK.K.K.KKK.K. ....S.......S..s hhOhhhOhhhOhhhOh ....A.......A..."
BACKFIRE = "K..K..K.K....... S..S..S.SsSs..SS ............Z..."

GRINDER = Song(
    beats_per_minute=132,
    scale="E F G A B C D",
    drum_decibels=-0.5,
    kit=factory_kit,
    room_seconds=1.3,
    sections=[
        Section(
            "Em Em Em Em",
            [
                Melody(BASS, STARTING_UP + "|" + STARTING_UP),
                Melody(LOW_DRILL, "-:16 | -:16 |" + STARTING_UP, 24),
            ],
            beat=PISTONS,
            fill=BACKFIRE,
            opening="GZ",
        ),
        Section("Em Em F Em Em Em Bb F", [Melody(DRILL, BORING), *CHEW, TURNING], PISTONS, BACKFIRE),
        Section("Am F Dm Em Am Bb F B", [Melody(SIREN, OVERLOAD), *CHURN, TURNING], FULL_POWER, BACKFIRE),
        Section(
            "Em Em F F Gm Ab Am,Bb B",
            [Melody(PIPES, JAMMED), Figure(BASS, "B1", "1:3 -:3 1:1 1:1 -:2 1:2 -:2 8:1 1:1")],
            beat="K.....KK..K..... ........S....... h..h..h..h..h..h ..............Z.",
            fill="K.K.K.K.KKKK.... ssssssssSSSS..Z.",
            opening="G",
            swell=(-2.5, 0),
            rises=True,
        ),
        Section(
            "Am F Dm Em Am Bb F B",
            [Melody(SIREN, OVERLOAD), Melody(LOW_DRILL, SPARKS), *CHURN],
            beat=FULL_POWER,
            fill="K..K..K.K...K... S..S..S.TTttSSSS",
        ),
    ],
)
