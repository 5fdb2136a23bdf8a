"""Iron Keep: a march in F minor for a military band, ground down by the G flat above home.

Like any march it has a trio, here for fife and glockenspiel, and a passage for the drums alone.
"""

from drum_sets import march_kit
from instruments import brass, horn
from instruments_struck import glockenspiel, timpani
from instruments_winds import fife, trombone, trumpet, tuba
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(brass, 1, echo=0.1, reverberation=0.25)
BUGLE = Player(trumpet, 0.5, pan=0.15, echo=0.25, reverberation=0.3)
HORNS = Player(horn, -6, pan=0.35, reverberation=0.35)
LOW_BRASS = Player(trombone, 0, pan=-0.15, reverberation=0.3)
PRESS = Player(trombone, -6.5, pan=-0.45, reverberation=0.2)
FIFE = Player(fife, -1.5, pan=0.1, echo=0.1, reverberation=0.3)
DESCANT = Player(fife, -7, pan=0.5, reverberation=0.35)
LYRE = Player(glockenspiel, -10, pan=-0.5, reverberation=0.35)
BAND = Player(horn, -9.5, reverberation=0.45, width=0.6)
KETTLES = Player(timpani, -4, pan=-0.15, reverberation=0.3)
BASS = Player(tuba, -3)

ORDERS = "C4:3 C4:1 F4:10 -:2 | -:16 | C4:3 C4:1 F4:4 Ab4:6 F4:2 | Gb4:12 -:4"

MARCH = """
    F4:3 F4:1 F4:4 C5:6 Ab4:2     | Bb4:3 Ab4:1 G4:3 Ab4:1 F4:6 -:2 |
    Gb4:3 Gb4:1 Gb4:4 Db5:6 Bb4:2 | C5:12 -:2 C5:1 C5:1 |
    F5:3 F5:1 F5:4 Ab5:6 G5:2     | F5:3 Eb5:1 Db5:3 Eb5:1 F5:6 Db5:2 |
    Bb4:3 C5:1 Db5:4 F5:4 Db5:4   | C5:8 E5:3 C5:1 G4:3 -:1
"""

BANNERS = """
    Ab5:8 F5:3 G5:1 Ab5:4    | Eb5:8 C5:3 Db5:1 Eb5:4  | F5:6 Db5:2 Bb4:3 C5:1 Db5:4 |
    C5:3 Ab4:1 C5:4 F5:6 -:2 | Bb5:8 Gb5:3 Ab5:1 Bb5:4 | Ab5:8 F5:3 Ab5:1 Db6:4 |
    C6:6 G5:2 F5:4 G5:4      | E5:4 G5:3 E5:1 C5:6 -:2
"""

RAIL_GUNS = """
    C5:1 C5:1 -:1 C5:1 F5:4 -:2 Ab5:2 F5:2 C5:2      | Db5:1 Db5:1 -:1 Db5:1 Gb5:8 -:4 |
    C5:1 C5:1 -:1 C5:1 F5:4 -:2 C6:2 Ab5:2 F5:2      | Gb5:1 Gb5:1 -:1 Gb5:1 Bb5:8 -:4 |
    Eb5:1 Eb5:1 -:1 Eb5:1 Ab5:4 -:2 B5:2 Ab5:2 Eb5:2 | E5:1 E5:1 -:1 E5:1 A5:8 -:4 |
    F5:1 F5:1 -:1 F5:1 Bb5:4 -:2 Db6:2 Bb5:2 F5:2    | C6:3 G5:3 E5:2 C5:2 -:6
"""

TRIO = """
    Eb5:3 F5:1 Eb5:2 C5:2 Ab5:4 C6:4    | Bb5:3 Ab5:1 G5:2 Bb5:2 Eb5:6 -:2 |
    F5:3 G5:1 F5:2 Db5:2 Ab5:4 Db6:4    | C6:3 Bb5:1 Ab5:2 C6:2 Eb5:6 -:2 |
    F5:1 G5:1 Ab5:2 Db6:3 C6:1 Db6:2 Ab5:2 F5:4 | Eb5:1 F5:1 Ab5:2 C6:3 Bb5:1 C6:2 Eb6:2 C6:4 |
    Bb5:3 F5:1 Db6:2 Bb5:2 F5:2 Bb5:2 Db6:4     | C6:3 G5:1 E5:2 G5:2 C5:6 -:2
"""

DUNGEONS = """
    F3:4 C3:3 F3:1 Ab3:4 G3:2 F3:2 | Gb3:4 Db3:3 Gb3:1 Bb3:8 | Ab3:4 F3:3 Ab3:1 C4:4 Bb3:2 Ab3:2 |
    Bb3:4 Gb3:3 Bb3:1 Eb4:8        | Db4:4 Bb3:3 Db4:1 F4:4 Eb4:2 Db4:2 | Db4:4 Ab3:3 Db4:1 F4:8 |
    Gb4:4 Db4:3 Bb3:1 Gb3:4 Bb3:4  | C4:3 C4:1 E4:3 E4:1 G4:6 -:2
"""

SENTRIES = """
    -:16 | -:8 Db5:1 Db5:1 Gb5:2 Bb5:4 | -:16 | -:8 Eb5:1 Eb5:1 Gb5:2 Bb5:4 |
    -:16 | -:8 F5:1 F5:1 Ab5:2 Db6:4   | Bb5:8 Db6:8 | C6:3 G5:1 C6:3 G5:1 C6:6 -:2
"""

PENNANTS = """
    Db6:1 C6:1 Db6:2 F6:2 Db6:2 Ab5:2 Db6:2 F6:4 | C6:1 Bb5:1 C6:2 Eb6:2 C6:2 Ab5:2 C6:2 Ab5:4 |
    Bb5:1 C6:1 Db6:2 F6:2 Db6:2 F6:3 Eb6:1 Bb5:4 | Ab5:2 C6:2 F6:2 C6:2 Ab5:1 Bb5:1 C6:2 Ab5:2 C6:2 |
    Db6:1 Eb6:1 Db6:2 Gb6:2 Db6:2 Bb5:2 Db6:2 Gb6:4 | F6:1 Eb6:1 F6:2 Db6:2 F6:2 Db6:3 Eb6:1 F6:4 |
    G6:2 F6:2 C6:2 F6:2 C6:1 Db6:1 C6:2 G5:2 C6:2   | G5:2 C6:2 E6:3 C6:1 G5:4 -:4
"""

TREAD = "1:2 1:1 1:1 1:1 -:1 1:1 1:1 1:2 1:1 1:1 1:1 -:1 1:2"
STAMP = "1:1 1:1 -:1 1:1 1:3 -:1 1:1 1:1 -:1 1:1 -:2 1:2"
TREADING = [Figure(PRESS, "E2", TREAD), Figure(BASS, "A1", "1:3 -:1 5:2 -:1 5:1 1:3 -:1 5:2 1:2")]
PARADING = [Figure(BASS, "A1", "1:2 1:1 1:1 " * 3 + "5:2 8:2"), Figure(BAND, "G3", "*:6 *:1 *:1 *:4 *:4")]

PARADE = "K.....K.K.K..... S.ssS.s.S.rrS.ss | K.....K.K.K..... S.ssS.rrS.s.SsSs ..............O."
ROLL_OFF = "K...K...K..K..K. S.rrS.rrS.ssSSSS"

FORTRESS = Song(
    beats_per_minute=116,
    scale="F G Ab Bb C Db Eb",
    drum_decibels=-1.5,
    kit=march_kit,
    room_seconds=1.9,
    sections=[
        Section(
            "Fm Fm Fm Gb",
            [Melody(BUGLE, ORDERS), *TREADING],
            beat="W...K...W...K... ....A..a....A.aa s.ss..Z.s.ss..rr",
            fill="W...K...W...K... S.ssS.ssSsssSSSS",
            opening="G",
        ),
        Section(
            "Fm Fm Gb Fm Fm Db Bbm C",
            [Melody(LEAD, MARCH), Melody(HORNS, MARCH, -12), *TREADING],
            beat="K...K...K...K... ..ssS..s..rrS.ss ....A.......A...",
            fill="W...W...W...W... S.ssS.ssS.TTttSS",
        ),
        Section(
            "Db Ab Bbm Fm Gb Db Csus C",
            [Melody(LEAD, BANNERS), Harmony(HORNS, BANNERS), *PARADING],
            beat=PARADE,
            fill=ROLL_OFF,
        ),
        Section(
            "Ab Eb Db Ab Db Ab Bbm C",
            [
                Melody(FIFE, TRIO),
                Figure(LYRE, "Ab5", "1:4 5:4 3:4 5:4"),
                Figure(BASS, "A1", "1:2 -:2 5:2 -:2 " * 2),
                Figure(BAND, "G3", "-:2 *:1 -:1 " * 4),
            ],
            beat="K.......K....... s.ssS.s.s.rrS.s.",
            fill="K.......K...K... s.ssS.s.rrrrS...",
            opening="",
            swell=(-1.5, -1),
        ),
        Section(
            "Fm Gb Fm Gb Abm A Bbm C",
            [Melody(BUGLE, RAIL_GUNS), Figure(PRESS, "E2", STAMP), Figure(BASS, "A1", STAMP)],
            beat="KK.K....KK.K..K. ....S.......S... ....A.a...a.A..a hhhhhhZ.hhhhhhhh",
            fill="W..W..W.W....... S..S..S.S.ssSSSS",
            opening="CW",
        ),
        Section(
            "Fm Fm Fm C",
            [Figure(KETTLES, "C2", "1:3 1:1 5:4 1:2 1:2 5:4 | 1:2 5:1 5:1 1:2 5:2 8:2 5:2 1:4")],
            beat="S.ssS.rrS.sSs.S. K.......K....... | SssSssS.rrrrS.A. K.....K.....K... | SsSsrrS.SsSsrrS.",
            fill="rrrrrrrrS..S..S. K.......K..K..K.",
            opening="G",
        ),
        Section(
            "Fm Gb Fm Ebm Bbm Db Gb C",
            [
                Melody(LOW_BRASS, DUNGEONS),
                Melody(BUGLE, SENTRIES),
                Figure(BASS, "A1", "1:3 -:1 " * 4),
                Figure(KETTLES, "C2", "1:4 -:8 5:2 5:2"),
            ],
            beat="K...K...K...K... rrS...ssrrS...ss ......Z.........",
            fill="K...K...K.K.K.K. rrrrrrrrssssSSSS",
            opening="",
            swell=(-3.5, 0),
            rises=True,
        ),
        Section(
            "Db Ab Bbm Fm Gb Db Csus C",
            [Melody(LEAD, BANNERS), Melody(PRESS, BANNERS, -24), Melody(DESCANT, PENNANTS), *PARADING],
            beat=PARADE,
            fill=ROLL_OFF,
            opening="CG",
            swell=(0.5, 0.5),
        ),
    ],
)
