"""The pickups. All are green, and all but the star have a pale halo that nothing harmful has."""

import numpy as np

from palette import CLEAR, INK, WHITE, ramp_of
from pixels import (Gallery, Picture, blank, centred, grid, grids, outlined, paint, recoloured, shade, stamp,
                    strip)
from player_sprites import ship_frames
from relief import box, circle, polygon, sculpt

SIZE = 24
SILVER = ramp_of("34566")

SYMBOLS = """
............ .........d66 ............ ....6666.... .dd.........
..cde66666.. ......cde666 ............ ..ee.66.ee.. .edd........
bcde6666666. ....cde..... .e.......... .e...66...e. .eee66666e..
..cde66666.. ..cd........ .6e......... .e........e. ..e66666666.
............ ccddee.e6666 e66eeeeeeee. 666..66..666 ..e66666666.
............ ccddee.e6666 666666666666 666..66..666 .dddeeeeed..
..cde66666.. ..cd........ e66eeeeeeee. .e........e. .ddd........
bcde6666666. ....cde..... .6e......... .e...66...e. .dd.........
..cde66666.. ......cde666 .e.......... ..ee.66.ee.. ............
............ .........d66 ............ ....6666.... dddddddddddd
"""

WEAPONS = ("pulse", "spread", "beam", "homing", "bombs")

CHEVRONS = """
....66....
...6qqp...
..6qppop..
.6qpo.opo.
.qpo..opo.
....66....
...6qqp...
..6qppop..
.6qpo.opo.
.qpo..opo.
"""

ONE_UP = """
.66.66.66.6666.
666.66.66.66.66
.66.ee.ee.eeee.
.ee.ee.ee.ee...
.dd..ddd..dd...
"""

FUSE = """
...q.
.pq6q
.5.qo
5....
"""


def emboss(picture: Picture, symbol: Picture, left: int, top: int) -> None:
    stamp(picture, np.where(symbol != CLEAR, INK, CLEAR).astype(np.uint8), left, top + 1)
    stamp(picture, symbol, left, top)


def badge(symbol: Picture) -> Picture:
    x, y = centred(SIZE, SIZE)
    picture = blank(SIZE, SIZE)
    casing = np.maximum(box(x, y, (0, 0), 10, 8), (np.abs(x) + np.abs(y) - 15.5) * 0.7)
    sculpt(picture, casing, ramp_of("bcde6"), 2, 0.2)
    paint(picture, casing < -2, shade(0.4 - y * 0.12, ramp_of("ab"), 0.6))
    emboss(picture, symbol, 6, 7)
    return picture


def power() -> Picture:
    """The chevrons are those that the HUD counts power in."""
    x, y = centred(SIZE, SIZE)
    picture = blank(SIZE, SIZE)
    diamond = np.maximum((np.abs(x) + np.abs(y) - 11.5) * 0.7, box(x, y, (0, 0), 10, 10))
    sculpt(picture, diamond, ramp_of("abbcd"), 3, 0.2)
    emboss(picture, recoloured(grid(CHEVRONS), "opq", "e66"), 7, 6)
    return picture


def repair() -> Picture:
    x, y = centred(SIZE, SIZE)
    picture = blank(SIZE, SIZE)
    cross = np.minimum(box(x, y, (0, 0), 9, 4), box(x, y, (0, 0), 4, 9))
    sculpt(picture, cross, ramp_of("ghij6"), 2, -0.2)
    picture[np.minimum(box(x, y, (0, 0), 6, 1), box(x, y, (0, 0), 1, 6)) < 0] = WHITE
    return picture


def bomb() -> Picture:
    x, y = centred(SIZE, SIZE)
    picture = blank(SIZE, SIZE)
    sculpt(picture, box(x + y, x - y, (-1, 11), 3.5, 3), SILVER, 1.5)
    sculpt(picture, circle(x, y, (-1.5, 1.5), 8.2), ramp_of("abcd6"), 8, 0.3, CLEAR)
    flash = np.abs(x + 1.5)**0.6 + np.abs(y - 1.5)**0.6
    paint(picture, flash < 3.3, shade(4.4 - flash * 1.2, ramp_of("de6")))
    stamp(picture, grid(FUSE), 17, 2)
    return picture


def life() -> Picture:
    picture = blank(SIZE, SIZE)
    x, y = centred(SIZE, SIZE)
    sculpt(picture, circle(x, y, (0, 0), 10), ramp_of("abcde"), 3, 0.3)
    stamp(picture, ship_frames()[2], 4, 1)
    picture[15:22, 3:20] = INK
    stamp(picture, grid(ONE_UP), 4, 16)
    return picture


def shield() -> Picture:
    x, y = centred(SIZE, SIZE)
    picture = blank(SIZE, SIZE)
    heater = polygon(np.abs(x), y, [(-9, -10), (0, -10), (4, -8), (8.4, -9), (8.4, 1), (5, 7), (0, 10.4),
                                    (-9, 10.4)])
    sculpt(picture, heater, SILVER, 2, 0.2)
    paint(picture, heater < -2, shade(1.3 + ((x < 0) != (y > -1)) * 1.6 - y * 0.06, ramp_of("abcde")))
    return picture


def haloed(pickup: Picture) -> Picture:
    """A band of light crosses it from the top left, and its halo beats."""
    x, y = centred(SIZE, SIZE)
    bright = recoloured(pickup, "abcdfghiwxy12345RS", "bcdeghijxyz23456ST")
    frames = []
    for position, halo in zip((-30, -30, -30, -10, 0, 10), ramp_of("jij666"), strict=True):
        frames.append(outlined(outlined(np.where(np.abs(x + y - position) < 3, bright, pickup)), halo))
    return strip(frames)


def collectable(pickup: Picture) -> Picture:
    return haloed(recoloured(pickup, "abcde", "fghij"))


def star(frame: int) -> Picture:
    """Cut in ten facets, and rocking to catch the light."""
    x, y = centred(18, 18)
    x, y = x / (1, 1, 1, 0.88, 0.76, 0.88)[frame], y - 0.6
    corners = [(float(np.sin(turn * np.pi / 5)) * radius, -float(np.cos(turn * np.pi / 5)) * radius)
               for turn, radius in enumerate((8.8, 4) * 5)]
    facet = np.floor(np.arctan2(x, -y) * 5 / np.pi)
    picture = shade(1.4 + facet % 2 * 1.3 - (x + y) * 0.09 + (frame == 4), ramp_of("hij6"))
    picture[polygon(x, y, corners) > 0] = CLEAR
    return outlined(picture)


def gallery() -> Gallery:
    pickups = {"weapon": power(), "repair": repair(), "bomb": bomb(), "life": life(), "shield": shield()}
    pickups |= {weapon: badge(symbol) for weapon, symbol in zip(WEAPONS, grids(SYMBOLS), strict=True)}
    pictures = {f"sprites/pickup-{name}": collectable(picture) for name, picture in pickups.items()}
    return pictures | {"sprites/pickup-star": strip([star(frame) for frame in range(6)])}
