"""The Bastion: a war march in G minor with five beats to the bar, so that it never falls into step."""

from drum_sets import march_kit
from instruments import choir, horn, saw_bass
from instruments_strings import spiccato
from instruments_struck import timpani
from instruments_winds import trombone, trumpet
from song import Figure, Harmony, Melody, Player, Section, Song

TROMBONES = Player(trombone, 0.5, pan=-0.1, reverberation=0.3, width=0.3)
LOW_TROMBONES = Player(trombone, -6, pan=-0.35, reverberation=0.25)
TRUMPETS = Player(trumpet, 0, pan=0.15, echo=0.12, reverberation=0.35)
HORNS = Player(horn, -6, pan=0.4, reverberation=0.4)
VIOLINS = Player(spiccato, -1.5, pan=0.1, reverberation=0.3, width=0.4)
BOWS = Player(spiccato, -6.5, reverberation=0.2, width=0.7)
GARRISON = Player(choir, -9, reverberation=0.5, width=0.6)
KETTLES = Player(timpani, -5, pan=0.15, reverberation=0.3)
BASS = Player(saw_bass, -3.5)

ADVANCE = """
    G3:6 D4:6 C4:3 Bb3:1 A3:2 Bb3:2 | G3:6 D3:6 G3:4 Bb3:4   | Ab3:6 Eb4:6 D4:3 C4:1 Bb3:2 C4:2 |
    D4:12 -:4 D4:3 D4:1             | G4:6 Eb4:6 C4:3 D4:1 Eb4:4 | G4:6 Bb4:6 G4:3 F4:1 Eb4:4 |
    Ab4:6 Eb4:6 C4:4 Eb4:4          | D4:6 F#4:6 A4:6 -:2
"""

SALVO = """
    G5:2 G5:1 G5:1 G5:2 Bb5:6 G5:4 Eb5:4 | F5:2 F5:1 F5:1 F5:2 Bb5:6 F5:4 D5:4 |
    Eb5:2 Eb5:1 Eb5:1 G5:2 C6:6 Bb5:4 C6:4 | D6:12 Bb5:4 G5:4 |
    C6:2 C6:1 C6:1 C6:2 Eb6:6 C6:4 Ab5:4 | Bb5:2 Bb5:1 Bb5:1 Bb5:2 G5:6 Eb5:4 G5:4 |
    A5:6 G5:6 D5:4 G5:4                  | F#5:6 A5:6 D6:6 -:2
"""

RAMPARTS = """
    Eb4:6 G4:6 Bb4:8 | D4:6 F4:6 Bb4:8 | C4:6 Eb4:6 G4:8 | G4:3 A4:3 Bb4:6 G4:4 D4:4 |
    Eb4:6 Ab4:6 C5:8 | Bb4:6 Eb4:6 G4:4 Bb4:4 | A4:6 D4:6 G4:4 A4:4 | A4:6 F#4:6 D4:4 F#4:4
"""

GEARS = """
    G5:1 D5:1 Bb4:1 D5:1 G5:2 Bb5:1 G5:1 D5:1 G5:1 Bb5:2 A5:2 G5:2 F5:2 D5:2 |
    Ab5:1 Eb5:1 C5:1 Eb5:1 Ab5:2 C6:1 Ab5:1 Eb5:1 Ab5:1 C6:2 Bb5:2 Ab5:2 G5:2 Eb5:2 |
    Bb5:1 F5:1 Db5:1 F5:1 Bb5:2 Db6:1 Bb5:1 F5:1 Bb5:1 Db6:2 C6:2 Bb5:2 F5:2 Db5:2 |
    B5:1 F#5:1 D#5:1 F#5:1 B5:2 D#6:1 B5:1 F#5:1 B5:1 D#6:2 B5:2 F#5:2 D#5:2 F#5:2 |
    C6:1 G5:1 Eb5:1 G5:1 C6:2 Eb6:1 C6:1 G5:1 C6:1 Eb6:2 D6:2 C6:2 G5:2 Eb5:2 |
    D6:1 A5:1 F#5:1 A5:1 D6:2 D6:1 A5:1 F#5:1 A5:1 D6:2 D6:2 -:2 D6:2 -:2
"""

TRACKS = "1:2 1:1 1:1 1:2 1:2 1:1 1:1 1:2 8:2 1:2 5:2 1:2"
ROLLING = [Figure(BOWS, "D3", TRACKS), Figure(BASS, "G1", TRACKS)]
CHARGING = [
    Figure(BOWS, "G3", "8:1 5:1 3:1 5:1 1:1 5:1 " * 2 + "8:1 5:1 10:1 5:1 " * 2),
    Figure(BASS, "G1", "1:2 1:2 8:2 " * 2 + "1:2 8:2 5:2 8:2"),
]
POUNDING = Figure(KETTLES, "D2", "1:6 1:6 5:4 5:2 5:2")
CHANT = Figure(GARRISON, "G3", "*:6 *:6 *:8")

MARCHING = "K.....K.....K...K... S.ssS.S.ssS.S.rrS.ss | K.....K.....K...K.K. S.ssS.S.rrS.SsSsS.A."
STORMING = "W...K.W...K.W...W... ..ssS...ssS...S...SS O.h.h.O.h.h.O.h.O.h."
CANNONADE = "W.....W.....W.W.W.W. SssSssSssSssrrrrSSSS"

BASTION = Song(
    beats_per_minute=152,
    steps_per_bar=20,
    scale="G A Bb C D Eb F",
    drum_decibels=-1,
    kit=march_kit,
    room_seconds=2,
    sections=[
        Section("Gm Ab", [*ROLLING, POUNDING, CHANT], MARCHING, CANNONADE, opening="GC"),
        Section(
            "Gm Gm Ab Gm Cm Eb Ab D", [Melody(TROMBONES, ADVANCE), *ROLLING, POUNDING], MARCHING, CANNONADE
        ),
        Section(
            "Eb Bb Cm Gm Ab Eb Dsus D",
            [Melody(TRUMPETS, SALVO), Harmony(HORNS, SALVO), *CHARGING],
            beat=STORMING,
            fill=CANNONADE,
        ),
        Section(
            "Gm Ab Bbm B Cm D",
            [Melody(VIOLINS, GEARS), Figure(LOW_TROMBONES, "G2", "1:5 -:1 1:5 -:1 5:4 8:4"), POUNDING, CHANT],
            beat="K.....K.....K...K... r.....r.....rrrrS...",
            fill="W.....W.....W...W... rrrrrrssssssS...S...",
            opening="G",
            swell=(-3.5, 0),
            rises=True,
        ),
        Section(
            "Gm Gm Ab Gm Cm Eb Ab D",
            [Melody(TRUMPETS, ADVANCE, 12), Melody(LOW_TROMBONES, ADVANCE), *ROLLING, POUNDING, CHANT],
            beat=MARCHING,
            fill=CANNONADE,
        ),
        Section(
            "Eb Bb Cm Gm Ab Eb Dsus D",
            [Melody(TRUMPETS, SALVO), Melody(LOW_TROMBONES, RAMPARTS), *CHARGING, CHANT],
            beat=STORMING,
            fill=CANNONADE,
        ),
    ],
)
