"""The enemies that play with the ball, and the Warden's paddle."""

import numpy as np

from anatomy import animated, limb
from guard_sprites import GOLD, diamond
from palette import CLEAR, FIRE, INK, STEEL, WHITE
from pixels import (Field, Gallery, Picture, blank, grid, grids, grown, outlined, paint, recoloured, shade,
                    stamp)
from relief import box, capsule, circle, sculpt
from warden_sprite import ARMOUR, BLADE, SHELL

LOBBER = """
.....z...z......
....zy..zy......
...zzyzzyyx.....
..z#66#zyyyx....
.zz##66#yyyxx...
zzyy##yyyyxxxw..
zyyzzzyyyxxxxw..
6#r#6#ryxxxxxw..
...#rrrryxxxxwx.
.....rrryxxxwwyx
......rryxxxww.y
......rryxxwww..
.....rrryxxww...
...#rrryxxwww...
6#r#6#yxxwww....
zzzzyyyxxww.....
.yyyxxxxww......
....5..5........
"""

LOBBER_WING = """
......6....z ............ ............ ............
....zzzzzzz. ............ ............ ............
...zyuuuuy.. ............ ............ ............
..zyuyuut... .....6...... ............ .....6zzz...
..zuutytt... ...zzzzzzz.. ............ ...zzzuuuzz.
.zyuttty.... ..zyuyuuuuzz ............ ..zyuyuutt.z
.zuttt...... .zyuttyttt.. ............ .zyuttyt....
zytts....... zyttt.y..t.. zzzzz6...... zytt..y.....
yxs......... yxs......... yxuuyzzz.... yxs.........
............ ............ .stuyuuuzz.. ............
............ ............ ..sttyuuuz.. ............
............ ............ ...stytttuz. ............
............ ............ .....y.sttz. ............
............ ............ .........sz. ............
............ ............ ..........y. ............
"""

STONE = """
.........
....q....
...q6p...
..q66pp..
.qq6qppo.
..ppoon..
...pon...
....o....
.........
"""


def stone(frame: int) -> Picture:
    picture = grid(STONE)
    return outlined(recoloured(picture, "nopq", "opq6") if frame == 2 else picture)


def draw_lobber(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A bat that is mostly mouth, with its next shot between its fangs. The downstroke lifts it."""
    top = (3, 3, 2, 2)[frame]
    stamp(picture, grid(LOBBER), 2, top)
    stamp(picture, stone(frame), 0, top + 6)
    wing = blank(24, 22)
    stamp(wing, grids(LOBBER_WING)[frame], 11, top - 2 * (frame == 0))
    picture[grown(wing != CLEAR) & (picture != CLEAR)] = SHELL[1]
    stamp(picture, wing, 0, 0)


def draw_goldback(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    """A stag beetle from above, whose back is cut like a gem."""
    y = np.abs(signed_y)
    for index, (root, foot) in enumerate(((-1, -5.5), (3, 3), (6, 10.5))):
        stride = np.sign(signed_y) * (0, 1, 0, -1)[frame] * (-1) ** index
        leg = limb(x + stride, y, [(root, 6), (foot, 9), (foot + 0.5, 11.3)], (1.4, 1.1, 0.8))
        sculpt(picture, leg, STEEL, 1, 1.2, CLEAR)
    gape = (0, 0.5, 1, 0.5)[frame]
    jaw = limb(x, y, [(-6, 4), (-11, 8.5 + gape), (-12.4, 3 + gape)], (1.8, 1.3, 0.7))
    sculpt(picture, jaw, STEEL, 1.2, 1.6)
    sculpt(picture, circle(x, y, (-5.5, 0), 5), SHELL, 3, 0.7)
    picture[box(x, y, (-8, 2), 1, 1) < 0] = BLADE[3]
    picture[box(x, y, (-8.5, 2.5), 0.5, 0.5) < 0] = WHITE

    x = x - 3.5
    shell = np.maximum(np.maximum(np.abs(x) - 9, y - 9), diamond(x, y, 13))
    sculpt(picture, shell, GOLD, 1)
    sector = np.round(np.arctan2(signed_y, x) * 4 / np.pi) * np.pi / 4
    tone = 2.2 - 1.3 * np.sin(sector + 0.6)
    table = diamond(x, y, 6)
    tone = np.where(table < 0, 3.1 - 0.6 * np.sign(signed_y) - 0.5 * np.sign(x - 0.5), tone)
    tone = tone + 1.2 * (np.abs(x + signed_y + 8 - frame * 8) < 1.6)
    paint(picture, shell < 0, shade(tone, GOLD))
    bevel = (table > 0) & (table < 1)
    picture[bevel] = GOLD[0]
    picture[(table < 0) & (table > -1) & (signed_y < 0) & (x <= 0)] = WHITE
    picture[(shell < 0) & (table > 0) & (signed_y == 0.5)] = FIRE[0]


def draw_warden_shield(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    """Armour plates between two hubs, behind a blade like the Warden's fangs."""
    y = np.abs(signed_y)
    outline = capsule(x, signed_y, (0, -16), (0, 16), 6)
    sculpt(picture, outline, ARMOUR, 3, -0.4)
    picture[(x > 3) & (x < 5) & (y < 13) & (np.floor(y) % 2 == 0)] = INK
    sculpt(picture, box(x, y, (0.5, 6), 2.5, 6), SHELL, 2.5, 0.9)
    picture[(np.abs(y - 7.5) < 0.5) & (np.abs(x - 0.5) < 2.5)] = SHELL[1]
    sculpt(picture, circle(x, y, (0, 16), 6), SHELL, 3, 0.6)
    sculpt(picture, circle(x, y, (1, 16), 3.7), STEEL, 2.5, 0.9)
    picture[circle(x, y, (1, 16), 2) < 0] = INK
    picture[circle(x, y, (1, 16), 1.2) < 0] = FIRE[3 + frame % 2]
    face = (outline > -3) & (x < -2)
    gleam = np.abs(y - 2.5 - 5 * frame) < 2
    paint(picture, face, shade(4.7 + outline + gleam, BLADE))
    picture[(np.abs(x + 2.5) < 0.5) & (y < 17)] = INK
    stamp(picture, outlined(np.pad(grid("..qp..\n.q6pp.\nq66ppo\nqppoon\n.poon.\n..on.."), 1)), 4, 19)
    picture[outline >= 0] = CLEAR


def gallery() -> Gallery:
    return {
        "sprites/rally/lobber": animated(24, 22, 4, draw_lobber),
        "sprites/rally/goldback": animated(28, 26, 4, draw_goldback),
        "sprites/rally/warden-shield": animated(14, 46, 4, draw_warden_shield),
    }
