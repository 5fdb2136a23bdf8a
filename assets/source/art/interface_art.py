"""Frames, HUD pieces and the window icon."""

import numpy as np

from palette import CLEAR, CYAN, DUSK, INK, STEEL, ramp_of
from pixels import (Gallery, Picture, blank, centred, coordinates, grid, grids, outlined, paint, shade,
                    shifted, stamp, strip, to_rgba)
from relief import ellipse, polygon, sculpt

PANEL = """
...##################...
..#eddc#44444444#cddd#..
.#edbb1#22222222#1bbdc#.
#edb################bcc#
#db#HHHHHHHHHHHHHHHH#bc#
#db#HaaHHHHHHHHHHaaH#bc#
#c1#HaHHHHHHHHHHHHaH#1b#
####HHHHHHHHHHHHHHHH####
#42#HHHHHHHHHHHHHHHH#32#
#42#HHHHHHHHHHHHHHHH#32#
#42#HHHHHHHHHHHHHHHH#32#
#42#HHHHHHHHHHHHHHHH#32#
#42#HHHHHHHHHHHHHHHH#32#
#42#HHHHHHHHHHHHHHHH#32#
#42#HHHHHHHHHHHHHHHH#32#
#42#HHHHHHHHHHHHHHHH#32#
####HHHHHHHHHHHHHHHH####
#d1#HaHHHHHHHHHHHHaH#1c#
#db#HaaHHHHHHHHHHaaH#bc#
#db#HHHHHHHHHHHHHHHH#bc#
#dcb################bcb#
.#ccbb1#33333333#1bbcb#.
..#cccb#22222222#bccb#..
...##################...
"""

WELL_AND_KEY = """
.#######. .#######.
########2 #6666665#
##HHHHHH2 #6555554#
##HHHHHH2 #6555554#
##HHHHHH2 #6555554#
##HHHHHH2 #6555554#
##HHHHHH2 #6555554#
##HHHHHH2 #4333333#
.2222222. .#######.
"""

HIGHLIGHT = """
.dccccccccc.
edbbbbbbbbcd
edbaaaaaabcd
edbaaaaaabcd
edbaaaaaabcd
edbaaaaaabcd
edbaaaaaabcd
edbaaaaaabcd
edbaaaaaabcd
edbaaaaaabcd
dcaaaaaaaabc
.cbbbbbbbbb.
"""

BUTTON = """
.##########.
#3222222221#
#2JJJJJJJJ1#
#2IIIIIIII1#
#2IIIIIIII1#
#2IIIIIIII1#
#2IIIIIIII1#
#2IIIIIIII1#
#2IIIIIIII1#
#2IIIIIIII1#
#11HHHHHHH1#
.##########.
"""

ICONS = """
......... ......... ......... ......... ......... ......... ......... ......... ......... .........
.d6...... .jjjiiih. .3333333. ....q.... ....3.... ...6ed... ...333... ..6...... ......pq. ...6vu...
..566.... .j6jiihh. .3HHHHH2. ...qpo... ...3H2... ..66edd.. ..3HHH2.. ..e6e.... ...445o.. ..66vuu..
.345566.. .jjiiihg. .3HHHHH2. ..qpppo.. ..3HHH2.. .e6eeddc. .3HHHHH2. ..dee6e.. ..46432.. .v6vvuut.
.d56cd66. .iiiihhg. .3HHHHH2. .qpponoo. .3HH2HH2. .eeedddc. .3HHHHH2. ..ddddde. .4654322. .vvvuuut.
.234454.. ..iihhg.. ..3HHH2.. .ppn.non. .3H2.2H2. .ddddccb. .3HHHHH2. ..cdccc.. .4443221. .uuuutts.
..344.... ...hhg... ...3H2... .on...nm. .32...22. ..ddccb.. ..2HHH2.. ..ccb.... .3332221. ..uutts..
.c4...... ....g.... ....2.... ......... ......... ...cbb... ...222... ..b...... ..22211.. ...tss...
......... ......... ......... ......... ......... ......... ......... ......... ......... .........
"""


def hud() -> Picture:
    rows = np.array(ramp_of("421JJJJIIIIIIH"), np.uint8)
    picture = np.repeat(rows[:, np.newaxis], 480, axis=1)
    picture[0] = STEEL[2]
    picture[7, ::2] = DUSK[2]
    return picture


def banner() -> Picture:
    """The bar across the top of a page: deep under its heading, and stepping up to a rail on the right."""
    x, y = coordinates(480, 36)
    picture = blank(480, 36)
    plate = polygon(x, y, [(-9, -9), (489, -9), (489, 25), (268, 25), (259, 34), (-9, 34)])
    paint(picture, plate < 0, shade(3.6 - y / 16 - x / 330, DUSK, 0.8))
    vents = ((x + y) % 8 < 3) & (np.abs(y - 12) < 4) & (x + y > 296) & (x + y < 408)
    picture[vents] = DUSK[0]
    picture[shifted(vents, 0, 1) & ~vents] = DUSK[3]
    picture[(plate < 0) & (plate > -4)] = INK
    paint(picture, (plate < 0) & (plate > -3), shade(4.6 + plate * 0.9 - x / 300, CYAN, 0.6))
    return outlined(picture)


def fade() -> Picture:
    """Ink that thickens downwards, and beside it the same upwards."""
    rgba = to_rgba(np.full((64, 2), INK, np.uint8))
    depth = np.linspace(0, 1, 64)
    rgba[:, 0, 3] = np.round(depth * depth * (3 - 2 * depth) * 225)
    rgba[:, 1, 3] = rgba[::-1, 0, 3]
    return rgba


def icon_ship() -> Picture:
    """The ship at four times its size in play, climbing to the top right."""
    across, down = centred(64, 64)
    x, y = (across - down) * 0.7071, np.abs(across + down) * 0.7071
    picture = blank(64, 64)
    exhaust = ellipse(x, y, (-19, 5), 14, 3.4)
    paint(picture, exhaust < 0, shade(-exhaust * 1.3, ramp_of("bcde6")))
    wing = polygon(x, y, [(20, -1), (-12, 23), (-16, 22), (-13, 9), (-13, -1)])
    mask = sculpt(picture, wing, STEEL, 2, 1.5 - (across + down) * 0.025)
    stripe = mask & (np.abs((x - 20) * 0.6 + (y + 1) * 0.8 + 4.2) < 1.3)
    paint(picture, stripe, shade(3 - (across + down) * 0.02, ramp_of("abcd")))
    sculpt(picture, ellipse(x, y, (-10, 5.5), 9, 3), STEEL, 3, 0.3, STEEL[1])
    sculpt(picture, polygon(x, y, [(31, 0), (14, 4.6), (-8, 5), (-16, 2), (-16, -2), (-8, -5), (14, -4.6)]),
           STEEL, 4.5, 1.4, STEEL[1])
    sculpt(picture, ellipse(x, y, (8, 0), 7.5, 2.8), ramp_of("abcde6"), 3, 0, STEEL[0])
    return outlined(picture)


def window_icon() -> Picture:
    x, y = centred(64, 64)
    picture = shade(8.2 - np.hypot(x - 20, y - 30) / 9.5, DUSK, 0.7)
    edge = np.hypot(np.maximum(np.abs(x) - 21, 0), np.maximum(np.abs(y) - 21, 0)) - 11
    paint(picture, edge > -3, shade(2 - (x + y) / 50, ramp_of("abcd"), 0.5))
    picture[edge > -1] = INK
    picture[edge > 0] = CLEAR
    stamp(picture, icon_ship(), 0, 0)
    return picture


def gallery() -> Gallery:
    well, key = grids(WELL_AND_KEY)
    return {
        "ui/hud": hud(),
        "ui/panel": grid(PANEL),
        "ui/button": grid(BUTTON),
        "ui/banner": banner(),
        "ui/shade": fade(),
        "ui/well": well,
        "ui/key": key,
        "ui/highlight": grid(HIGHLIGHT),
        "ui/icons": strip([outlined(icon) for icon in grids(ICONS)]),
        "ui/icon": window_icon(),
    }
