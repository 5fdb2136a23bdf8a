"""The Pong duel: swung funk in G minor, which a vibraphone and a clavinet bat from left to right."""

from instruments import electric_piano, pulse_lead, slap_bass
from instruments_strings import clavinet
from instruments_struck import vibraphone
from song import Figure, Harmony, Melody, Player, Section, Song

LEFT = Player(vibraphone, -1, pan=-0.5, echo=0.15, reverberation=0.2)
RIGHT = Player(clavinet, -1.5, pan=0.5, echo=0.15, reverberation=0.15)
LEAD = Player(pulse_lead, 0, echo=0.2, reverberation=0.22)
SECOND = Player(vibraphone, -7, pan=-0.5, reverberation=0.25)
SCRATCH = Player(clavinet, -9, pan=0.55)
PIANO = Player(electric_piano, -0.5, echo=0.2, reverberation=0.3, width=0.3)
CHORDS = Player(electric_piano, -7.5, reverberation=0.3, width=0.6)
BASS = Player(slap_bass, -2)
BASS_SOLO = Player(slap_bass, 0, reverberation=0.08)

SERVES = """
    G5:2 -:1 D5:1 G5:2 Bb5:2 -:1 A5:1 G5:2 D5:2 -:2   | -:16 |
    G5:2 -:1 Eb5:1 G5:2 Bb5:2 -:1 C6:1 Bb5:2 G5:2 -:2 | -:16 |
    G5:2 -:1 D5:1 G5:2 Bb5:2 -:8                      | C6:2 -:1 G5:1 Eb5:2 C5:2 -:8 |
    C#5:2 E5:2 -:4 A5:2 E5:2 -:4                      | D5:2 -:2 A5:2 -:2 D6:2 -:6
"""

RETURNS = """
    -:16 | D5:2 -:1 Bb4:1 D5:2 F5:2 -:1 D5:1 C5:2 Bb4:2 G4:2 |
    -:16 | A4:2 -:1 D5:1 F#5:2 A5:2 -:1 G5:1 F#5:2 Eb5:2 D5:2 |
    -:8 D5:2 -:1 Bb4:1 D5:2 G5:2 | -:8 Eb5:2 -:1 C5:1 Eb5:2 G5:2 |
    -:4 G5:2 E5:2 -:4 C#5:2 A4:2 | -:2 F#5:2 -:2 C6:2 -:2 A5:2 F#5:2 D5:2
"""

RALLY = """
    Eb5:3 G5:3 C6:4 Bb5:2 G5:4  | A5:3 F5:3 C5:6 -:2 C5:2 | D5:3 F5:3 Bb5:4 A5:2 F5:4 | G5:3 Eb5:3 Bb4:6 -:4 |
    C5:3 Eb5:3 G5:4 A5:2 C6:4   | Bb5:3 G5:3 D5:6 G5:4    | A5:3 E5:3 C#5:2 E5:2 A5:2 C#6:4 |
    D6:6 A5:2 F#5:4 -:4
"""

MATCH_POINT = """
    G5:1 -:2 G5:1 -:2 Bb5:2 G5:2 -:2 D5:2 F5:2     | G5:1 -:2 G5:1 -:2 D6:4 C6:2 Bb5:2 G5:2 |
    Ab5:1 -:2 Ab5:1 -:2 C6:2 Ab5:2 -:2 Eb5:2 G5:2  | Ab5:1 -:2 Ab5:1 -:2 Eb6:4 C6:2 Bb5:2 Ab5:2 |
    G5:3 Bb5:3 D6:2 Bb5:3 G5:3 D5:2                | Eb5:3 G5:3 Bb5:2 G5:3 Eb5:3 G5:2 |
    A5:2 -:1 A5:1 G5:2 D5:2 A5:2 -:1 A5:1 G5:2 D5:2 | F#5:2 A5:2 D6:2 -:2 D5:2 -:2 F#5:2 -:2
"""

SHOWING_OFF = """
    G2:2 -:1 G2:1 G3:1 -:1 F3:2 -:1 D3:1 F3:1 G3:1 Bb2:2 C3:2 | G2:2 -:1 G3:1 -:1 G2:1 Bb2:1 C3:1 D3:2 -:6 |
    C2:2 -:1 C2:1 C3:1 -:1 Bb2:2 -:1 G2:1 Bb2:1 C3:1 E3:2 G3:2 | D2:2 -:1 D3:1 -:1 C3:1 A2:1 F#2:1 D2:2 -:6
"""
APPLAUSE = "-:16 | -:10 Bb5:1 G5:1 F5:1 G5:3 | -:16 | -:10 C6:1 A5:1 F#5:1 D5:3"

CHANGE_OF_ENDS = """
    -:2 G5:2 Bb5:2 D6:6 Bb5:2 G5:2       | A5:3 F5:3 D5:6 -:2 F5:2 | -:2 Eb5:2 G5:2 Bb5:6 G5:2 Eb5:2 |
    F5:3 D5:3 A4:6 -:4                   | G4:1 Bb4:1 D5:1 Eb5:1 G5:4 Bb5:3 G5:3 Bb5:2 |
    C6:3 A5:3 F5:2 A5:1 C6:1 D6:4 C6:2   | Bb5:3 G5:3 Eb5:2 G5:3 Bb5:3 C6:2 | A5:6 F#5:2 D5:2 C5:2 A4:4
"""

LOBS = """
    C5:2 Eb5:1 G5:1 Bb5:2 G5:1 C6:3 Bb5:2 G5:2 -:2 | -:16 |
    D5:2 F5:1 A5:1 Bb5:2 A5:1 D6:3 Bb5:2 F5:2 -:2  | -:16 |
    C6:1 Bb5:1 G5:1 Eb5:1 G5:2 C5:2 -:8            | D6:1 C6:1 A5:1 F5:1 A5:2 D5:2 -:8 |
    Eb5:1 G5:1 Bb5:2 -:4 G5:1 Bb5:1 Eb6:2 -:4      | D6:2 -:1 D6:1 -:2 D6:2 -:8
"""

SMASHES = """
    -:16 | F5:1 F5:1 -:1 Eb5:1 C5:2 A4:1 C5:3 Eb5:1 C5:1 F4:2 -:2 |
    -:16 | G5:1 G5:1 -:1 F5:1 Eb5:2 Bb4:1 D5:3 Bb4:1 G4:1 Eb4:2 -:2 |
    -:8 G4:1 Bb4:1 C5:1 Eb5:1 G5:2 Eb5:2      | -:8 A4:1 C5:1 D5:1 F5:1 A5:2 F5:2 |
    -:4 Bb4:1 G4:1 Eb4:2 -:4 Eb5:1 Bb4:1 G4:2 | F#5:2 -:1 F#5:1 -:2 F#5:2 -:2 D5:1 C5:1 A4:2 F#4:2
"""

FOOTWORK = """
    -:8 C5:1 Eb5:1 G5:2 Eb5:2 C5:2 | -:6 F5:1 G5:1 A5:2 C6:2 A5:4   | -:8 Bb4:1 D5:1 F5:2 D5:2 Bb4:2 |
    -:6 Eb5:1 F5:1 G5:2 Bb5:2 G5:4 | Eb5:3 C5:3 Eb5:4 C5:2 Eb5:4    | G5:3 D5:3 Bb4:2 G4:2 Bb4:2 D5:4 |
    C#5:3 A4:3 E4:2 A4:2 C#5:2 E5:4 | F#5:6 D5:2 A4:2 C5:2 D5:2 F#5:2
"""

BOUNCE = Figure(
    BASS,
    "G1",
    "1:2 -:1 1:1 8:1 -:1 5:2 -:1 1:1 1:2 8:1 -:1 5:1 8:1 | 1:2 -:1 8:1 -:2 1:2 -:1 1:1 3:2 5:2 8:2",
)
STRUT = Figure(BASS, "G1", "1:2 8:1 -:1 1:2 8:1 1:1 3:2 8:1 -:1 5:2 8:1 5:1")
SKANK = Figure(CHORDS, "A3", "-:2 *:1 -:1 " * 4)
COMPING = Figure(CHORDS, "G3", "*:3 -:3 *:4 -:2 *:1 -:3")
SCRATCHING = Figure(SCRATCH, "G3", "8:1 -:1 1:1 8:1 -:1 5:1 -:1 8:1 -:1 1:1 5:1 -:1 8:1 1:1 -:1 5:1")

FUNK = "K...S..K.sK.S... H.HhH.HhH.HhH.O. | K.K.S..s.sK.S..s H.HhH.HhH.HhH.Hh"
DISCO = "K...K...K...K... ....S.......S..s h.Ohh.Ohh.Ohh.Oh"
TOM_FILL = "K...S..K.sS.T.tt H.HhH.Hh........"
SNARE_FILL = "K...K...K...K... ....S..sS.SsS.SS h.Ohh.Oh........"

GATE = Song(
    beats_per_minute=128,
    scale="G A Bb C D Eb F",
    drum_decibels=-2.5,
    swing=0.22,
    room_seconds=1.1,
    sections=[
        Section(
            "Gm Gm Eb D Gm Cm A D",
            [Melody(LEFT, SERVES), Melody(RIGHT, RETURNS), BOUNCE, SKANK],
            beat=FUNK,
            fill=TOM_FILL,
        ),
        Section("Cm F Bb Eb Cm Gm A D", [Melody(LEAD, RALLY), STRUT, SCRATCHING, COMPING], DISCO, SNARE_FILL),
        Section(
            "Gm7 Gm7 C7 D7",
            [Melody(BASS_SOLO, SHOWING_OFF), Melody(LEFT, APPLAUSE), Figure(CHORDS, "G3", "*:2 -:14")],
            beat="K...P..K..K.P... h.hhh.hhh.hhh.hh",
            fill="K...P..K.s.sS.Ss h.hhh.hh........",
        ),
        Section(
            "Ebmaj7 Dm7 Cm7 Dm7 Ebmaj7 F Cm7 D7",
            [
                Melody(PIANO, CHANGE_OF_ENDS),
                Figure(BASS, "G1", "1:6 1:1 -:1 5:4 -:2 8:2"),
                Figure(CHORDS, "G3", "*:6 *:10"),
            ],
            beat="K.....K.....R... x.xxx.xxx.xxx.xx | K.....K..K..R..R x.xxx.xxx.xxx.O.",
            fill=TOM_FILL,
            opening="V",
            swell=(-2, -1),
        ),
        Section(
            "Cm7 F7 Bbmaj7 Ebmaj7 Cm7 Dm7 Eb D7",
            [Melody(LEFT, LOBS), Melody(RIGHT, SMASHES), BOUNCE, COMPING],
            beat=FUNK,
            fill="K..K..K......... S..S..S...ssSSSS",
            rises=True,
        ),
        Section(
            "Gm Gm Ab Ab Gm Eb Dsus D",
            [Melody(LEAD, MATCH_POINT), Harmony(SECOND, MATCH_POINT), BOUNCE, SKANK],
            beat="K..KS.K..sK.S..s HhHhHhHhHhHhHhO.",
            fill="S.S.S...T..Tt.tt K.K.K...K...K...",
        ),
        Section(
            "Gm Ab A D",
            [Figure(LEFT, "G4", "1:1 -:1 5:1 -:1 " * 4), Figure(RIGHT, "G4", "-:1 8:1 -:1 3:1 " * 4), STRUT],
            beat="K...K...K...K... ..s...s...s.s.s.",
            fill="K...K...K.K.K.K. ssssssssSSSSSSSS",
            opening="",
            swell=(-5, -1),
            rises=True,
        ),
        Section(
            "Cm F Bb Eb Cm Gm A D",
            [Melody(LEAD, RALLY), Melody(SECOND, FOOTWORK), STRUT, SCRATCHING, SKANK],
            beat=DISCO + " ....P.......P...",
            fill=SNARE_FILL,
            swell=(0.5, 0.5),
        ),
        Section(
            "Gm7 Ebmaj7 Cm7 D7",
            [Figure(RIGHT, "G3", "8:1 8:1 -:1 7:1 5:2 7:1 8:2 -:1 10:2 8:1 7:1 5:2"), BOUNCE, COMPING],
            beat=FUNK,
            fill="K..K..K.K....... S..S..S.S...T.tt",
        ),
    ],
)
