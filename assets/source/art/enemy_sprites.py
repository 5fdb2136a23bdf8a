"""The small enemies of First Light. Each has its own silhouette and its own main colour."""

import numpy as np

from anatomy import FLESH, GOLD, PULSE, animated, darken, lamp, limb, polar
from palette import CLEAR, INK, WHITE, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, grid, grids, outlined, recoloured, stamp, strip
from relief import box, capsule, circle, ellipse, polygon, rotated, sculpt

LIME = ramp_of("fghijq")
METAL = ramp_of("123456")
RUST = ramp_of("lmnopq")

ALIEN = """
............ ............ ............
.....jjjih.. ......jjih.. ............
...jjqjiihg. ....jjqiihg. .....jjjih..
..jqjiiihhh. ...jqjiihhg. ...jjqjiihg.
..jiiiifffg. ..jjiiifffg. ..jqjiiihhg.
.jiifff66ghg .jiifff66ghg .jjiiiifffhg
.jff66666ghg .jff66666ghg .jiffff66ghg
.ig6u#u66ghg .ig6u#u66ghg .if6u#u66ghg
.ig6u#u65ghg .ig6u#u65ghg .ig6u#u65ghg
.ig5t#t54ghg .ig5t#t54ghg .ig5t#t54ghg
.iig5554ghgg .iig5554ghgg .iig5554ghgg
..higgggihg. ..higgggihg. ..higgggihg.
..hhiihhhgg. ...hiihhhgg. ...hiihhhgg.
..6.6hhgggg. ...6.6hggg.. ...6.6hggg..
.....6ggg... ......6gg... ............
............ ............ ............
"""

TURRET = """
................
................
................
......6655......
....66pppoo4....
...6pp6pooon3...
..5pppo##oonn2..
..ppoo#vv#nnnm..
.5pooo#vu#nnmm2.
.4ooonn##nnmmm2.
.4onnnnnnnmmmm2.
.##############.
.66555444443332.
.4pp##pp##oo##2.
.3p##pp##oo##n1.
................
"""


def alien(frame: int) -> Picture:
    """The bell squeezes and relaxes while three tentacles ripple behind it."""
    picture = blank(16, 16)
    for index, row in enumerate((3, 7, 11)):
        for column in range(10, 15):
            sway = np.sin(column * 0.9 - frame * np.pi / 2 + index * 0.3) * (column - 9) * 0.2
            picture[row + round(sway), column] = ramp_of("tuuvv")[column - 10]
            picture[row + round(sway) + 1, column] = ramp_of("sstt.")[column - 10]
    stamp(picture, grids(ALIEN)[(0, 1, 2, 1)[frame]], 0, 0)
    return outlined(picture)


def draw_elder(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """The alien, fully grown."""
    for index, root in enumerate((-5, -1.7, 1.7, 5)):
        sway = 2.6 * float(np.sin(index * 1.3 - frame * np.pi / 3))
        curve = [(2, root), (7, root * 1.3 - sway), (10, root + sway), (13, root * 1.2 + sway * 0.6)]
        sculpt(picture, limb(x, y, curve, (1.7, 1.2, 0.6)), FLESH, 1.5, -0.2, CLEAR)
    squeeze = float(np.cos(frame * np.pi / 3))
    hem = x - 4.6 - 1.1 * np.cos(y * 1.5)
    dome = ellipse(x, y, (1.5, 0), 10.6 - squeeze * 0.5, 8.6 + squeeze * 0.7)
    bell = sculpt(picture, np.maximum(dome, hem), LIME, 6, 0.8)
    picture[bell & (hem > -1.2)] = LIME[4]
    eye = sculpt(picture, circle(x, y, (-3, 0), 4.4), ramp_of("4566"), 3, 0.6, LIME[0])
    picture[circle(x, y, (-4.4, 0.4), 2.6) < 0] = FLESH[1]
    picture[ellipse(x, y, (-4.6, 0.4), 1, 1.9) < 0] = INK
    picture[eye & (y < -2.4 - (x + 3) * 0.4)] = LIME[1]


def draw_weaver(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A moth, with an eye on each wing."""
    side = np.abs(y) / (1, 0.85, 0.55, 0.85)[frame]
    sculpt(picture, limb(x, side, [(2, 2), (7, 4), (10.5, 7)], (2.4, 3, 1)), ramp_of("xyz6"), 2, 0.2)
    sculpt(picture, polygon(x, side, [(-5, 1), (-5, 6), (0, 10.6), (6, 11), (5, 6), (1, 1)]), FLESH, 2, 0.4)
    picture[circle(x, side, (0.5, 6.8), 2.5) < 0] = FLESH[0]
    picture[circle(x, side, (0.5, 6.8), 1.5) < 0] = GOLD[4]
    body = sculpt(picture, limb(x, y, [(-5, 0), (8, 0)], (3, 2.8, 1)), GOLD, 2.5, 1.1)
    darken(picture, body & (np.floor(x) % 3 == 0))
    sculpt(picture, limb(x, np.abs(y), [(-7, 1), (-10, 2), (-10, 5)], (0.8, 0.7)), METAL, 1, 2, CLEAR)
    sculpt(picture, circle(x, y, (-6, 0), 2.9), METAL, 2.5, 1.6)
    picture[box(x, np.abs(y), (-6.5, 1.5), 1, 0.5) < 0] = FLESH[1]


def draw_dart(picture: Picture, x: Field, y: Field, frame: int) -> None:
    side = np.abs(y)
    lamp(picture, limb(x, y, [(7, 0), (12.6 - frame * 2, 0)], (2.4, 0.8)), 0.6 + frame)
    sculpt(picture, polygon(x, side, [(-4, 0), (3, 5.4), (9, 6.4), (6, 3), (6, 0)]), FLESH, 1.5, 0.2)
    sculpt(picture, limb(x, y, [(-11, 0), (6, 0)], (0.7, 2.6, 3.4, 2.6)), RUST, 2.5, 0.9)
    picture[(np.abs(x - 3.5) < 1) & (side < 2.5)] = METAL[4]
    lamp(picture, ellipse(x, y, (-2, 0), 2.6, 1.2), frame * 0.7, FLESH)


def draw_saucer(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """One of the green aliens flies it."""
    lamp(picture, ellipse(x, y, (0, 5.5), 5, 2.8), PULSE[frame], FLESH)
    sculpt(picture, ellipse(x, y, (0, -2.5), 6.4, 6.4), ramp_of("Iwxyz6"), 5, 0.2)
    sculpt(picture, circle(x, y, (0, -3), 3.8), LIME, 3, 0.8, CLEAR)
    picture[box(x, y, (-1.5, -4), 1.5, 1) < 0] = WHITE
    picture[box(x, y, (-2.5, -4), 0.5, 1) < 0] = INK
    hull = np.maximum(ellipse(x, y, (0, 1.5), 13, 4.6), -ellipse(x, y, (0, -3.2), 6.4, 2.2))
    band = sculpt(picture, hull, GOLD, 3, 1) & (np.abs(y - 2.6 + x * x * 0.008) < 1)
    picture[band] = METAL[0]
    picture[band & ((x + frame * 1.25) % 5 < 2)] = FLESH[4]


def draw_mine(picture: Picture, x: Field, y: Field, frame: int) -> None:
    for degrees in range(0, 360, 45):
        reach = 8.4 + (PULSE[frame] if degrees % 90 else 1.2 - PULSE[frame]) * 0.7
        sculpt(picture, limb(x, y, [polar(degrees, 5), polar(degrees, reach)], (2, 0.7)), METAL, 1.5, 1.4)
    sculpt(picture, circle(x, y, (0, 0), 6.4), RUST, 6, 0.1)
    lamp(picture, circle(x, y, (0, 0), 2.6), PULSE[frame] * 1.6 - 1, FLESH)


def barrel(frame: int) -> Picture:
    x, y = rotated(*centred(24, 24), frame * np.pi / 8)
    picture = blank(24, 24)
    sculpt(picture, capsule(x, y, (0, 0), (9, 0), 1.7), ramp_of("23456"), 2, 0.1)
    muzzle = np.maximum(np.abs(x - 9.8) - 1.1, np.abs(y) - 2.3)
    sculpt(picture, muzzle, ramp_of("stuv"), 1.5, 0.6, CLEAR)
    return outlined(picture)


def gallery() -> Gallery:
    turret = grid(TURRET)
    return {
        "sprites/alien": strip([alien(frame) for frame in range(4)]),
        "sprites/alien-elder": animated(28, 28, 6, draw_elder),
        "sprites/weaver": animated(24, 24, 4, draw_weaver),
        "sprites/dart": animated(28, 16, 2, draw_dart),
        "sprites/saucer": animated(28, 20, 4, draw_saucer),
        "sprites/mine": animated(22, 22, 4, draw_mine),
        "sprites/turret": strip([outlined(recoloured(turret, "uv", light)) for light in ("st", "v6")]),
        "sprites/turret-barrel": strip([barrel(frame) for frame in range(16)]),
    }
