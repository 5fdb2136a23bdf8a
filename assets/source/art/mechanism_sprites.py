"""Doors, switches, slabs, bricks and drones, and the colours of sparks."""

import numpy as np

from palette import CLEAR, INK, LETTERS, WHITE, ramp_of
from pickup_sprites import badge, collectable
from pixels import Gallery, Picture, blank, centred, grid, grids, outlined, paint, shade, strip
from relief import box, circle, polygon, sculpt

STEEL = ramp_of("123456")

# Shut and open: slats that run on from cell to cell. The game multiplies them by the door's own colour.
DOOR_PANEL = """
66666666 ........
55555555 3.3.3.3.
44444444 ........
22222222 ........
66666666 ........
55555555 .3.3.3.3
44444444 ........
22222222 ........
"""

DRONE_SYMBOL = """
.ee.........
e66e..dee...
e66e........
.ee.........
............
............
.ee.........
e66e..dee...
e66e........
.ee.........
"""

# White, silver, sand, yellow, orange, pink, violet, cyan, green: the order that the game reads them in.
SPARK_COLOURS = "65Fpouzdi"


def swatches(letters: str) -> Picture:
    return strip([np.full((8, 8), LETTERS[letter], np.uint8) for letter in letters])


def drone(frame: int) -> Picture:
    x, y = centred(14, 14)
    picture = blank(14, 14)
    sculpt(picture, polygon(x, np.abs(y), [(-6, 6), (-4, 0), (6.5, 0), (3, 2.5)]), STEEL, 1.5, 0.8)
    sculpt(picture, circle(x, y, (-0.5, 0), 3.4), ramp_of("bcde6"), 3, (0.2, 0.7, 1.2, 0.7)[frame], CLEAR)
    return outlined(picture)


def switch(frame: int) -> Picture:
    """A target in a square housing. Its rings run inwards, to say that it is to be shot."""
    x, y = centred(22, 22)
    picture = blank(22, 22)
    sculpt(picture, np.maximum(box(x, y, (0, 0), 10, 10), (np.abs(x) + np.abs(y) - 17) * 0.7), STEEL, 2)
    radius = np.hypot(x, y)
    picture[radius < 8] = INK
    paint(picture, radius < 7, shade(2.2 + 1.9 * np.cos((radius + frame * 1.1) * 1.43), ramp_of("fghij")))
    picture[radius < 1.8] = WHITE
    return outlined(picture)


def slab() -> Picture:
    """It fills its picture, so that slabs stack and its edge is where it pushes."""
    x, y = centred(26, 66)
    picture = blank(26, 66)
    sculpt(picture, box(x, y, (0, 0), 12, 32), STEEL, 2.5, -0.3)
    hazard = (np.abs(x) < 10) & (np.abs(y) > 22) & (np.abs(y) < 30)
    picture[hazard] = np.where((x + y) // 4 % 2 == 0, LETTERS["p"], INK)[hazard]
    for middle in (-11, 11):
        sculpt(picture, box(x, y, (0, middle), 8, 8), ramp_of("12334"), 2, seam=LETTERS["1"])
        sculpt(picture, circle(x, y, (0, middle), 3), ramp_of("mnopq"), 3)
    return picture[1:-1, 1:-1]


def brick() -> Picture:
    """Pale, so that any tint suits it."""
    x, y = centred(18, 26)
    picture = blank(18, 26)
    sculpt(picture, box(x, y, (0, 0), 7, 11), ramp_of("234556"), 2.5, 0.6)
    picture[(np.abs(x + y * 0.55 + 3) < 1) & (np.abs(x) < 5) & (np.abs(y) < 9)] = WHITE
    return outlined(picture)[1:-1, 1:-1]


def gallery() -> Gallery:
    return {
        "effects/door-panel": strip(grids(DOOR_PANEL)),
        "effects/spark-colours": swatches(SPARK_COLOURS),
        "sprites/mechanisms/brick": brick(),
        "sprites/mechanisms/drone": strip([drone(frame) for frame in range(4)]),
        "sprites/mechanisms/pickup-drone": collectable(badge(grid(DRONE_SYMBOL))),
        "sprites/mechanisms/slab": slab(),
        "sprites/mechanisms/switch": strip([switch(frame) for frame in range(4)]),
    }
