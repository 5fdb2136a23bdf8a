"""The machines that work Shatter Belt's ore. They are red and steel, and leave gold to the ball."""

import numpy as np

from anatomy import animated, lamp
from belt_grinder import DARK_METAL, METAL, cog, draw_thruster, hazard_stripes, rivets
from belt_machines import tug
from palette import FIRE, GREEN, INK, PINK, VIOLET, ramp_of
from pixels import Field, Gallery, Picture, grids, outlined, paint, recoloured, shade, strip
from relief import box, capsule, circle, ellipse, polygon, rotated, sculpt

RED_PAINT = ramp_of("AlmWXY")
GOLD = ramp_of("STopq6")

RIVETER = """
.................... ....................
..........YXXW...... ..........YXXW......
........YXXWWml..... ........YXXWWml.....
.......XXWmmml43.... .......XXWmmml43....
.....554####3432no.. .....554####3432on..
....54#uv6u#332#pqo. ....54#tuvu#332#qpn.
.6654##tuvt#3321qpn. ..654##stut#3321pqpo
.4332##sttr#2221on.. ..332##rssr#2221no..
....32######221#.... ....32######221#....
.....32XWWmml21..... .....32XWWmml21.....
.......WWmmmll...... .......WWmmmll......
........mmmlll...... ........mmmlll......
..........mlll...... ..........mlll......
.................... ....................
"""


def striker(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A ram as long as a cue, with gold on its tip. It draws back and strikes."""
    tip = -25 + (0, 2, 4, 6, 7, 0)[frame]
    draw_thruster(picture, x, y, (21, 0), 6, frame)
    sculpt(picture, capsule(x, y, (tip, 0), (0, 0), 1.7), METAL, 2, 1.4)
    for side in (-1, 1):
        fork = polygon(x, y * side, [(-14, 4), (-6, 10), (6, 14), (16, 13), (10, 6)])
        sculpt(picture, fork, RED_PAINT, 2, 0.5 - side * 0.3)
    sculpt(picture, box(x, y, (-5, 0), 5, 3.4), DARK_METAL, 2, 1.2)
    sculpt(picture, circle(x, y, (7, 0), 9), METAL, 4, 0.1)
    lamp(picture, circle(x, y, (7, 0), 5), frame * 0.15 - 0.4, GOLD)
    paint(picture, np.abs(x - tip) + np.abs(y) < 3.8, shade(3.4 - (x - tip + y) * 0.4, GOLD))


def sentry(picture: Picture, x: Field, y: Field, frame: int, is_shut: bool = False) -> None:
    """A gun in a thick, eight-sided case: the ball's work."""
    for side in (-1, 1):
        sculpt(picture, polygon(x, y * side, [(3, 6), (12, 12.5), (12, 3)]), RED_PAINT, 1.5, 0.4)
        if not is_shut:
            sculpt(picture, box(x, y, (-9 + frame % 2, side * 3), 4, 1.5), METAL, 1.5, 1.2)
    case = np.maximum(np.maximum(np.abs(x - 1), np.abs(y)), (np.abs(x - 1) + np.abs(y)) * 0.72) - 9.6
    sculpt(picture, case, METAL, 3, 1.2)
    sculpt(picture, case + 3.4, RED_PAINT, 1.5, 0.6)
    if is_shut:
        lamp(picture, box(x, y, (1, 0), 4, 1), frame * 0.8 - 2.6, PINK)
    else:
        lamp(picture, circle(x, y, (0.5, 0), 3.7), frame * 0.6 - 0.3, (*PINK, METAL[-1]))


def shut_sentry(picture: Picture, x: Field, y: Field, frame: int) -> None:
    sentry(picture, x, y, frame, True)


def burr(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A small grinding wheel that has got away."""
    sculpt(picture, cog(x, y, (0, 0), 10.6, 6, frame / 4), METAL, 1.5, 1.0)
    sculpt(picture, circle(x, y, (0, 0), 5.6), RED_PAINT, 3, 0.6)
    lamp(picture, circle(x, y, (0, 0), 2.4), 0.6)


def sapper(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A tall drum of blasting charges, with a claw to throw them."""
    for side in (-1, 1):
        draw_thruster(picture, x, y, (13, side * 8), 5, frame + side)
        reach = (0, 1, 2, 1)[frame]
        claw = polygon(x, y * side, [(-4, 3), (-6, 9), (-13, 9 + reach), (-18, 3 + reach), (-12, 5 + reach)])
        sculpt(picture, claw, METAL, 1.5, 0.9)
    sculpt(picture, ellipse(x, y, (1, 0), 9, 16), RED_PAINT, 5, 0.8)
    sculpt(picture, box(x, y, (0, 0), 3.4, 12), DARK_METAL, 1, -1.4)
    for index, height in enumerate((-8, 0, 8)):
        lamp(picture, circle(x, y, (0, height), 3), (index == frame) - 1.2, (*VIOLET, METAL[-1]))


def strongbox(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """Something green shows through its door, and the lock is gold."""
    sculpt(picture, box(x, y, (0, 0), 13, 13), METAL, 3, 0.8)
    rivets(picture, x, y, [(-11, -11), (9, -11), (-11, 9), (9, 9)], METAL)
    lamp(picture, circle(x, y, (0, 0), 9), (0, 0.4, 0.8, 0.4)[frame] - 0.4, GREEN)
    across, down = rotated(x, y, frame * np.pi / 8)
    spokes = np.maximum(np.minimum(np.abs(across), np.abs(down)) - 1.1, circle(x, y, (0, 0), 10))
    sculpt(picture, np.minimum(spokes, circle(x, y, (0, 0), 3.6)), GOLD, 1.5, 0.2)


def stamp_head(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """An ore stamp. Its chains go up into the roof, and are dull, since a ship can fly between them."""
    y = y + 32
    link = ellipse(np.abs(x), y % 8, (7, 4), 2.6, 4.4)
    chain = (y < 36) & (y > -70) & (link < 0) & ((link > -1.3) | (y % 8 < 2.5))
    paint(picture, chain, shade(1.2 - (np.abs(x) - 7) * np.sign(x) * 0.4, ramp_of("KLM")))
    sculpt(picture, box(x, y, (0, 38), 11, 4), DARK_METAL, 2, 1.2)
    head = polygon(x, y, [(-12, 43), (12, 43), (18, 51), (18, 72), (-18, 72), (-18, 51)])
    sculpt(picture, head, RED_PAINT, 3, 0.4 - (y - 56) / 30)
    rivets(picture, x, y, [(-14, 53), (12, 53), (-14, 58), (12, 58)], METAL)
    hazard_stripes(picture, x, y, (head < -1.5) & (y > 62))
    lamp(picture, circle(x, y, (0, 53), 4.4), frame * 1.8 - 1.4, (*PINK, METAL[-1]))
    shoe = sculpt(picture, box(x, y, (0, 75), 19, 4), METAL, 2, 0.6)
    paint(picture, shoe & (y > 76), shade(y - 75.5 + frame * 0.6 - np.abs(x) / 12, FIRE))
    picture[shoe & (np.floor(x) % 6 == 0) & (y > 75)] = INK


def gallery() -> Gallery:
    return {
        "sprites/belt/riveter": strip([outlined(frame) for frame in grids(RIVETER)]),
        "sprites/belt/hauler": strip([recoloured(tug(frame), "qpoUTS", "YXWmml") for frame in range(2)]),
        "sprites/belt/striker": animated(60, 32, 6, striker),
        "sprites/belt/sentry": animated(28, 28, 2, sentry),
        "sprites/belt/sentry-shut": animated(28, 28, 2, shut_sentry),
        "sprites/belt/burr": animated(24, 24, 4, burr),
        "sprites/belt/sapper": animated(40, 36, 4, sapper),
        "sprites/belt/strongbox": animated(28, 28, 4, strongbox),
        "sprites/belt/stamp": animated(40, 208, 2, stamp_head),
    }
