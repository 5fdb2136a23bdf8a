"""The ship's other weapons, the pickups that give them, its shield, and the bolts that paddles fire."""

import numpy as np

from palette import CLEAR, ramp_of
from pixels import (Gallery, Picture, blank, centred, coordinates, grid, grids, outlined, recoloured, shade,
                    shifted, stamp, strip, to_rgba)
from player_sprites import glinting
from relief import circle, rotated, sculpt

SPREAD = """
bcd..... .cde....
.cdee... ..de6e..
..de666e .bcd6666
..de666e .bcd6666
.cdee... ..de6e..
bcd..... .cde....
"""

MISSILE = """
...#dd#..... ...#dd#.....
..c#5dd####. .c.#5dd####.
cde66666de6# .de66666de6#
bde64444cdd# cd664444cdd#
..c#3cc####. ...#3cc####.
...#cc#..... ...#cc#.....
"""

PADDLE_BOLT = """
..bc...cde.. .b.cd..dee..
...cd..cd6e. ...bde.ce6e.
bbccdeede666 .bccd6ee6666
bbccdeede666 .bccd6ee6666
...cd..cd6e. ...bde.ce6e.
..bc...cde.. .b.cd..dee..
"""

KEEPER_BOLT = """
..####..##.. ..####...##.
.#uuuu##tt#. .#uvvu###ut#
#u666vvuuut# #v6666qouut#
#u666vvuuut# #v6666qouut#
.#uuuu##tt#. .#uvvu###ut#
..####..##.. ..####...##.
"""

CASING = """
..............
..66eeeeeeed..
.6eaaaaaaaadc.
.6aaaaaaaaaac.
.eaaaaaaaaaac.
.eaaaaaaaaaac.
.eaaaaaaaaaac.
.eaaaaaaaaaac.
.eaaaaaaaaaac.
.eaaaaaaaaaac.
.eaaaaaaaaaac.
.ddaaaaaaaacb.
..cccccccccb..
..............
"""

SYMBOLS = """
.......... .......66. .......... ....66.... ...e..e...
.cde6666.. .....de66. .......... ...deed... ...eeee...
.cde6666.. ...cd..... ..e....... ..d....d.. ...6666...
.......... .cd....... .e6eddddd. .6e.66.e6. ..666666..
.......... .cddde666. e666666666 .6e.66.e6. ..666666..
..cde6666. ...cd..... .e6eddddd. ..d....d.. ...6666...
..cde6666. .....de66. ..e....... ...deed... ....66....
.......... .......66. .......... ....66.... .dd....dd.
"""

# Each weapon's badge in its own colour, as what stands in for the casing's cyan.
BADGE_COLOURS = {"pulse": "abcde", "spread": "fghij", "beam": "wxyzz", "homing": "QSUpq", "bombs": "13445"}

SHIELD_PICKUP = """
..............
.66...66...65.
.6e666ee666d4.
.6dccccbbbbc4.
.6dcc66eebbc4.
.6dcc66eebbc4.
.6dcc66eebbc4.
.5dccc6ebbbc3.
..5dcc6ebbc3..
..5dcccbbbc3..
...5dccbbc3...
....44dc33....
......43......
..............
"""


def beam(width: int, height: int, frame: int) -> Picture:
    """A lance, white at the tip, with ripples that run along it."""
    x, y = coordinates(width, height)
    along, aside = x / width, np.abs(y - height / 2)
    ripple = np.cos(x * 0.9 + frame * np.pi)
    point = np.minimum(1, (width - x + 1) / (height * 0.9))
    reach = (height / 2 + 0.2) * np.minimum(0.2 + along * 1.2, point)
    reach += 0.12 * (height - 3) * ripple * (along < 0.8)
    picture = shade(2.4 + along * 4.6 - aside * 8 / height + 0.4 * ripple, ramp_of("bccde6"))
    picture[aside > reach] = CLEAR
    return picture


def ground_bomb(frame: int) -> Picture:
    """A steel ball whose glowing band shows it turning."""
    x, y = centred(8, 8)
    picture = blank(8, 8)
    ball = sculpt(picture, circle(x, y, (0, 0), 3.2), ramp_of("abcde"), 3.2, 0.7)
    picture[ball & (np.abs(rotated(x, y, frame * np.pi / 4)[1]) < 0.9)] = ramp_of("6")[0]
    return outlined(picture)


def shield(frame: int) -> Picture:
    """Only the rim is bright, so that the ship and the shots near it stay in view."""
    x, y = centred(26, 26)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    sparks = np.cos(3 * angle - frame * np.pi / 2)
    picture = shade(np.where(radius > 11.6, 2.4 + 1.5 * sparks, 0.3 + 0.6 * sparks), ramp_of("abcde"))
    rows, columns = np.indices(radius.shape)
    picture[(radius < 10.4) & ((radius < 8.8) | ((rows + columns + frame) % 2 == 0))] = CLEAR
    picture[(np.abs(radius - 9.3) < 0.6) & (np.abs(angle + 2.3) < 0.4)] = ramp_of("d")[0]
    picture[radius > 12.8] = CLEAR
    return to_rgba(picture)


def badge(symbol: Picture, colours: str) -> Picture:
    picture = grid(CASING)
    picture[3:11, 2:12][shifted(symbol != CLEAR, 0, 1)] = ramp_of("#")[0]
    stamp(picture, symbol, 2, 3)
    return recoloured(glinting(picture), "abcde", colours)


def gallery() -> Gallery:
    pictures = {
        "sprites/spread": strip(grids(SPREAD)),
        "sprites/beam": strip([beam(28, 3, frame) for frame in range(2)]),
        "sprites/beam-heavy": strip([beam(36, 7, frame) for frame in range(2)]),
        "sprites/missile": strip(grids(MISSILE)),
        "sprites/ground-bomb": strip([ground_bomb(frame) for frame in range(4)]),
        "sprites/paddle-bolt": strip(grids(PADDLE_BOLT)),
        "sprites/keeper-bolt": strip(grids(KEEPER_BOLT)),
        "sprites/pickup-shield": glinting(grid(SHIELD_PICKUP)),
        "effects/shield": strip([shield(frame) for frame in range(4)]),
    }
    for (weapon, colours), symbol in zip(BADGE_COLOURS.items(), grids(SYMBOLS), strict=True):
        pictures[f"sprites/pickup-{weapon}"] = badge(symbol, colours)
    return pictures
