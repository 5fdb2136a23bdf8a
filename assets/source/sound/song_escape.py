"""The flight out of the mothership: from D minor to D major, and the title's call.

The major comes at 28 s and the home chord at 45 s, when the ship is out. What follows is for a late pilot.
"""

from instruments import bell, brass, choir, horn, pulse_lead, saw_bass, strings
from instruments_strings import spiccato
from song import Figure, Harmony, Melody, Player, Section, Song
from song_title import CALL as TITLE_CALL

LEAD = Player(pulse_lead, 0, echo=0.2, reverberation=0.2)
ALARM = Player(pulse_lead, -5, pan=-0.4, echo=0.3, reverberation=0.3)
HERO = Player(brass, 1, echo=0.18, reverberation=0.3)
HORNS = Player(horn, -6, pan=-0.35, reverberation=0.4)
BOWS = Player(spiccato, -7, pan=0.3, reverberation=0.2, width=0.5)
STARS = Player(bell, -10, pan=0.55, echo=0.4, reverberation=0.4)
VOICES = Player(choir, -9, reverberation=0.6, width=0.6)
PAD = Player(strings, -9, reverberation=0.5, width=0.7)
BASS = Player(saw_bass, -2.5)

KLAXON = "A5:4 F5:4 A5:4 F5:4 | A5:4 F5:4 A5:4 F5:4 | Bb5:4 G5:4 Bb5:4 G5:4 | A5:2 E5:2 A5:2 E5:2 C#6:4 -:4"

RUNNING = """
    D5:2 D5:1 E5:1 F5:2 A5:3 F5:3 E5:2 D5:2  | A5:3 D6:3 A5:2 F5:2 E5:2 D5:4 |
    D5:2 D5:1 E5:1 F5:2 Bb5:3 F5:3 E5:2 D5:2 | E5:3 A5:3 E5:2 C#5:6 -:2 |
    G5:2 G5:1 A5:1 Bb5:2 D6:3 Bb5:3 A5:2 G5:2 | F5:3 A5:3 F5:2 D5:6 F5:2 |
    G5:3 Bb5:3 G5:2 Eb5:3 G5:3 Bb5:2         | A5:2 -:1 A5:2 -:1 A5:2 G5:2 F5:2 E5:2 C#5:2
"""

DAYLIGHT_AHEAD = """
    D5:3 A4:1 D5:2 E5:2 F5:8   | E5:3 C5:1 E5:2 F5:2 G5:8 | F5:3 C5:1 F5:2 G5:2 A5:8 |
    G5:3 D5:1 G5:2 A5:2 Bb5:8  | Bb5:6 F5:2 Bb5:4 D6:4    | C6:6 G5:2 C6:4 E6:4 |
    D6:8 A5:4 E5:4             | C#6:8 E5:2 C#5:2 A4:2 C#5:2
"""

OUT = "G5:6 D5:2 G5:4 B5:4 | A5:6 F#5:2 A5:4 D6:4 | D6:6 Bb5:2 F5:4 Bb5:4 | C6:4 G5:4 C6:4 E6:4"

OPEN_SKY = """
    D6:16 | B5:8 G5:4 B5:4 | A5:12 F#5:4 | E5:12 -:4 | F#5:8 B5:8 | G5:8 D5:8 | F5:8 D5:8 | E5:8 C#5:8
"""

SPRINT = Figure(BASS, "G1", "1:1 1:1 8:1 1:1 " * 3 + "1:1 5:1 8:1 5:1")
STRIDE = Figure(BASS, "G1", "1:2 1:1 1:1 8:2 1:2 " * 2)
SCURRYING = Figure(BOWS, "G3", "8:1 5:1 3:1 5:1 " * 2 + "10:1 8:1 5:1 8:1 " * 2)
TWINKLING = Figure(STARS, "A4", "1:2 5:2 8:2 10:2 12:2 10:2 8:2 5:2")
HELD_CHORDS = Figure(PAD, "G3", "*:16")
SINGING = Figure(VOICES, "B3", "*:16")

FLEEING = "K.K.S..KK.K.S..s HhHhHhHhHhHhHhO. | K.K.S..K.sK.S.SS HhHhHhHhHhHhHh.."
FLYING = "K...K...K...K... ....S.......S..s h.O.h.O.h.O.h.O."
TUMBLE = "K..K..K.K...K... S..S..S.TTTTtttt"

ESCAPE = Song(
    beats_per_minute=170,
    scale="D E F F# G A Bb B C C#",
    drum_decibels=-2,
    sections=[
        Section(
            "Dm Dm Eb A",
            [Melody(ALARM, KLAXON), SPRINT, SCURRYING],
            beat="W...K...W...K... s.sss.sss.sss.ss",
            fill=TUMBLE,
            opening="GC",
        ),
        Section("Dm Dm Bb A Gm Dm Eb A", [Melody(LEAD, RUNNING), SPRINT, SCURRYING], FLEEING, TUMBLE),
        Section(
            "Dm C F Gm Bb C Asus A",
            [
                Melody(LEAD, DAYLIGHT_AHEAD),
                Melody(HORNS, DAYLIGHT_AHEAD, -12),
                SPRINT,
                SCURRYING,
                HELD_CHORDS,
            ],
            beat="K.S.K.S.K.S.KKS. H.h.H.h.H.h.H.h.",
            fill="K...K...K.K.K.K. ssssssssSSSSSSSS",
            swell=(-2, 0),
            rises=True,
        ),
        Section(
            "D C G D Bb C Asus A",
            [Melody(HERO, TITLE_CALL), Harmony(HORNS, TITLE_CALL), STRIDE, TWINKLING, HELD_CHORDS],
            beat=FLYING,
            fill=TUMBLE,
            opening="CW",
            swell=(0.5, 0.5),
        ),
        Section(
            "G D Bb C",
            [Melody(HERO, OUT), Melody(HORNS, OUT, -12), STRIDE, SCURRYING, SINGING],
            beat=FLYING,
            fill="W...W...W...W... ssssssssSSSSSSSS",
            swell=(0.5, 1),
            rises=True,
        ),
        Section(
            "D G D A Bm G Bb A",
            [Melody(HERO, OPEN_SKY), Figure(BASS, "G1", "1:6 1:6 5:4"), TWINKLING, HELD_CHORDS, SINGING],
            beat="K.....K.S....... x.x.x.x.x.x.x.xx",
            fill="K...K...K...K... s.s.s.s.ssssSSSS",
            opening="CGW",
            swell=(0.5, -2.5),
        ),
    ],
)
