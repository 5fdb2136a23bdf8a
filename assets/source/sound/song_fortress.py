"""Iron Keep: a march in F minor for brass, anvils and steam, ground down by the G flat above home."""

from instruments import brass, horn, power_chord, saw_bass, snarl, strings
from song import Figure, Harmony, Melody, Player, Section, Song

LEAD = Player(brass, 1, echo=0.1, reverberation=0.25)
TROMBONES = Player(horn, -6, pan=0.3, reverberation=0.3)
SIREN = Player(snarl, 0.5, echo=0.3, reverberation=0.25)
PRESS = Player(power_chord, -5.5, pan=-0.45, reverberation=0.15)
PAD = Player(strings, -11, pan=0.45, reverberation=0.5)
BASS = Player(saw_bass, -3.5)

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

TREAD = "1:2 1:1 1:1 1:1 -:1 1:1 1:1 1:2 1:1 1:1 1:1 -:1 1:2"
STAMP = "1:1 1:1 -:1 1:1 1:3 -:1 1:1 1:1 -:1 1:1 -:2 1:2"
TREADING = [Figure(PRESS, "E2", TREAD), Figure(BASS, "A1", TREAD)]

FORTRESS = Song(
    beats_per_minute=110,
    scale="F G Ab Bb C Db Eb",
    drum_decibels=-1,
    sections=[
        Section(
            "Fm Fm Fm Gb",
            [Melody(LEAD, ORDERS), *TREADING],
            beat="W...K...W...K... ....A..a....A.aa ......Z.........",
            fill="W...K...W...K... S.ssS.ssSsssSSSS",
            opening="G",
        ),
        Section(
            "Fm Fm Gb Fm Fm Db Bbm C",
            [Melody(LEAD, MARCH), Melody(TROMBONES, MARCH, -12), *TREADING],
            beat="K...K...K...K... ..ssS..s..ssS.ss ....A.......A... ..............Z.",
            fill="W...W...W...W... S.ssS.ssS.TTttSS",
        ),
        Section(
            "Db Ab Bbm Fm Gb Db Csus C",
            [
                Melody(LEAD, BANNERS),
                Harmony(TROMBONES, BANNERS),
                Figure(PRESS, "E2", "1:6 1:1 1:1 1:4 1:4"),
                Figure(BASS, "A1", "1:2 1:1 1:1 " * 3 + "5:2 8:2"),
                Figure(PAD, "G3", "*:16"),
            ],
            beat="W.....K.W.K..... s.ssS.s.s.ssS.ss H.H.H.H.H.H.H.O.",
            fill="W...W...W..W..W. S.ssS.ssA..A..A.",
        ),
        Section(
            "Fm Gb Fm Gb Abm A Bbm C",
            [Melody(SIREN, RAIL_GUNS), Figure(PRESS, "E2", STAMP), Figure(BASS, "A1", STAMP)],
            beat="KK.K....KK.K..K. ....S.......S... ....A.a...a.A..a hhhhhhZ.hhhhhhhh",
            fill="W..W..W.W....... S..S..S.S.ssSSSS",
            opening="CW",
        ),
    ],
)
