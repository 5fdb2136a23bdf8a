"""What lives in First Light's caves: moths, goldlings, puffcaps, the screecher and the worm."""

from random import Random

import numpy as np

from anatomy import BONE, FLESH, PULSE, SHELL, SINEW, animated, lamp, limb
from palette import INK, PINK, ROCK, WHITE, ramp_of
from pixels import (Field, Gallery, Picture, blank, coordinates, grids, outlined, paint, recoloured, shade,
                    stamp, strip)
from relief import capsule, circle, ellipse, polygon, rotated, sculpt

CAP = ramp_of("rlmnFG")
STALK = ramp_of("CDEFG6")
CHITIN = ramp_of("BlmnFG")

# Each is the upper half, seen from above.
MOTH = """
..........GG6G.... .................. .................. ..................
........GG66GF.... .................. .................. ..................
.......G6GttGF.... .........GG6G..... .................. .........GG6G.....
......G6Gt#tF..... .......GG66GF..... .................. .......GG66GF.....
.5...GGGGttGF..... ......G6Gt#GF..... .................. ......G6Gt#GF.....
..5..GGGGGFE.GGG.. .5...GGGGtGE...... ..........G6G..... .5...GGGGtGE......
..5...FGGFE.GGtGF. ..5...FGGFE.GGGF.. .55....GG6GtF..... ..5...FGGFE.GGGF..
...5..EFFE.FGGFF.. ...5..EFFE.FGtFF.. ...5..FGGFFE.GGF.. ...5..EFFE.FGtFF..
...uC.CEECEFFE.... ...uC.CEECEFFE.... ...uC.CEECEFFE.... ...uC.CEECEFFE....
...DEDFFEDEDEDD... ...DEDFFEDEDEDD... ...DEDFFEDEDEDD... ...DEDFFEDEDEDD...
"""

GOLDLING = """
.....5...5...5.. ......5..5..5...
......4..4..4... ......4..4..4...
.55....zzzqzy... .......zzzqzy...
5...y.z6zyqpyx.. 555.y.z6zyqpyx..
...uyxzzyypoxxw. ...uyxzzyypoxxw.
..zyyxxxxxonwwww ..zyyxxxxxonwwww
"""


def mirrored(text: str, side: int, lit: str, shaded: str) -> Picture:
    """Square frames whose lower halves are the upper ones, in shadow."""
    frames = []
    for half in grids(text):
        frame = blank(side, side)
        left = (side - half.shape[1]) // 2
        stamp(frame, half, left, side // 2 - half.shape[0])
        stamp(frame, recoloured(half, lit, shaded)[::-1], left, side // 2)
        frames.append(outlined(frame))
    return strip(frames)


def draw_puffcap(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A toadstool with a vent in its crown. It swells as it breathes."""
    swell = PULSE[frame]
    sculpt(picture, limb(x, y, [(0, 10), (1, 5), (0, 0)], (5.5, 3.6, 3.6)), STALK, 3, 0.6)
    picture[(np.abs(np.abs(x) - 2) < 0.6) & (np.abs(y - 6) < 1.1)] = INK
    sculpt(picture, ellipse(x, y, (0, 1.5), 9, 2.2), SINEW, 1, -0.6)
    dome = np.maximum(ellipse(x, y, (0, 1), 10.6 - swell * 0.7, 8.4 + swell), y - 1.4)
    cap = sculpt(picture, dome, CAP, 5, 0.2)
    for across, down, radius in ((-6, -1.5, 1.5), (-1, -1, 1.1), (5, -2, 1.6), (-3, -4.5, 1.0)):
        picture[cap & (circle(x, y, (across, down - swell / 3), radius) < 0)] = ROCK[6]
    lamp(picture, ellipse(x, y, (0, -7.4 - swell), 3, 1.7), swell, FLESH)


def draw_screecher(picture: Picture, signed_x: Field, y: Field, frame: int) -> None:
    """The mother of the roost, from the front: all ears and mouth."""
    x: Field = np.abs(signed_x)
    out, down = rotated(x - 4, y - 1, (-0.42, -0.05, 0.42, 0.05)[frame])
    tips = [(20, -1), (15, 6), (8, 8)]
    edge = [(0, -2), (9, -9), tips[0], (15, 0.5), tips[1], (10, 3), tips[2], (4, 4), (0, 6)]
    wing = sculpt(picture, polygon(out, down, edge), SHELL, 1.5, -0.6 - signed_x * 0.015)
    for tip in tips:
        picture[wing & (capsule(out, down, (9, -8), tip, 0.6) < 0)] = SHELL[4]
    sculpt(picture, capsule(out, down, (0, -1), (9, -8.5), 1.3), BONE, 1, 1.2, SHELL[1])
    sculpt(picture, ellipse(x, y, (0, 6), 5, 8), BONE, 4)
    ear = polygon(x, y, [(1, -4), (3, -11), (8, -16), (9, -8), (5, -1)])
    sculpt(picture, ear, BONE, 1.5, 0.8)
    picture[ear < -1.3] = PINK[2]
    sculpt(picture, ellipse(x, y, (0, -1), 6.4, 5.8), BONE, 4, 0.9)
    picture[capsule(x, y, (2, -2.5), (4, -3.8), 1.1) < 0] = PINK[3]
    picture[ellipse(x, y, (0, 2.2), 3.4, 2 + PULSE[frame] * 0.7) < 0] = PINK[0]
    picture[(np.abs(x - 2.5) < 0.5) & (np.abs(y - 1) < 1)] = WHITE


def draw_worm_head(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    y, gape = np.abs(signed_y), PULSE[frame] * 2
    sculpt(picture, polygon(x, y, [(2, 10), (18, 17), (13, 6)]), BONE, 2, 0.8)
    sculpt(picture, ellipse(x, y, (-6, 0), 7, 9), SINEW, 4, -0.8)
    for down in (1.5, 5):
        sculpt(picture, polygon(x, y, [(-9, down - 1.6), (-15, down - 0.5), (-9, down + 1.6)]), BONE, 1, 2)
    tusk = limb(x, y, [(-2, 9), (-13, 17 + gape), (-19, 4 + gape * 1.6)], (3.8, 2.6, 0.6))
    sculpt(picture, tusk, BONE, 2.4, 1.2)
    for left, across, down in ((9, 8, 11.5), (2, 9, 12.5)):
        sculpt(picture, ellipse(x, y, (left, 0), across, down), CHITIN, 6, 0.3)
    sculpt(picture, polygon(x, y, [(-8, -1), (4, 2.6), (15, -1)]), BONE, 1.5, 1)
    for centre, radius in (((-1.5, 6), 2.1), ((3.5, 8), 1.4)):
        lamp(picture, circle(x, y, centre, radius), 0.8, FLESH)


def draw_worm_ring(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    y, stride = np.abs(signed_y), (-1.5, 0, 1.5, 0)[frame]
    sculpt(picture, limb(x, y, [(0, 7), (1, 12), (5 + stride, 12.6)], (2.4, 1.5, 0.6)), BONE, 1.4, 1.2)
    sculpt(picture, ellipse(x, y, (-5, 0), 5, 7.5), SINEW, 3, -0.6)
    shell = sculpt(picture, ellipse(x, y, (1, 0), 7.5, 10), CHITIN, 6, 0.3)
    picture[shell & (np.abs(circle(x, y, (-9, 0), 13)) < 0.5)] = CHITIN[1]
    sculpt(picture, polygon(x, y, [(-4, -1), (0, 2.2), (9, -1)]), BONE, 1.2, 1)


def draw_worm_gland(picture: Picture, x: Field, y: Field, frame: int) -> None:
    draw_worm_ring(picture, x, y, frame)
    sculpt(picture, circle(x, y, (1, 0), 7), SHELL, 3, 0.2)
    lamp(picture, circle(x, y, (1, 0), 4.4), PULSE[frame], FLESH)


def draw_worm_tail(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    y = np.abs(signed_y)
    pincer = limb(x, y, [(-1, 2), (6, 9), (12, 3 + PULSE[frame] * 2)], (2.8, 1.8, 0.6))
    sculpt(picture, pincer, BONE, 1.6, 1.2)
    for left, radius in ((1, 5), (-5, 7.5)):
        sculpt(picture, ellipse(x, y, (left, 0), radius * 0.8, radius), CHITIN, 4, 0.3)


def dust(frame: int) -> Picture:
    """A plume of grit, thrown up from a burrow."""
    random = Random(3)
    x, y = coordinates(48, 72)
    picture = blank(48, 72)
    for puff in range(60):
        age = (random.random() + frame / 6) % 1
        centre = (24 + random.uniform(-17, 17) * (0.35 + 0.65 * age), 72 - age * random.uniform(40, 68))
        radius = 7 * (1 - age)**0.7 + 0.5 if puff < 36 else 1.2
        tone = 2.6 + age * 1.6 + (puff >= 36) - (x - centre[0] + y - centre[1]) / radius * 0.7
        paint(picture, circle(x, y, centre, radius) < 0, shade(tone, ROCK, 0.5))
    return picture


def gallery() -> Gallery:
    moth = mirrored(MOTH, 22, "6", "G")
    return {f"sprites/first-light/{name}": picture for name, picture in {
        "moth": moth,
        "dusty-moth": recoloured(moth, "GFEDC", "zyxxw"),
        "goldling": mirrored(GOLDLING, 18, "6qpzy5", "zpoyx4"),
        "puffcap": animated(24, 24, 4, draw_puffcap),
        "screecher": animated(52, 36, 4, draw_screecher),
        "worm-head": animated(42, 42, 4, draw_worm_head),
        "worm-ring": animated(28, 28, 4, draw_worm_ring),
        "worm-gland": animated(28, 28, 4, draw_worm_gland),
        "worm-tail": animated(28, 28, 4, draw_worm_tail),
        "dust": strip([dust(frame) for frame in range(6)]),
    }.items()}
