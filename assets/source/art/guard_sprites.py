"""The guard, the ball and their marks. Gold and a diamond always mean "this is for the ball"."""

import numpy as np

from palette import CLEAR, WHITE, ramp_of
from pixels import (Field, Gallery, Picture, blank, centred, grid, outlined, paint, recoloured, shade, stamp,
                    strip)

GOLD = ramp_of("mnopq6")
# Added to a blue backdrop, the reds of GOLD turn pink, which is the colour of what hurts.
GOLD_LIGHT = ramp_of("RSTopq6")

# The upper half of the guard, filling its hitbox exactly. The cradle is dark so that the ship shows on it.
WING = """
.....cdeedc.....
...#cde66edcd...
..6#ce6666ebe6..
.65#ce6666ebde6.
.65#bde66edade6.
6654#bcddcb#cde6
66554######Iade6
65d556654#IIade6
56dd5544#IIIade6
5ddd543#HIIIade6
4d5443#HHHIIade6
4443##HHHHIIade6
332#HHHHHHIIade6
21#HHHHHHHIIade6
1HHHHHHHHHIIade6
1HHHHHHHHHIIade6
1HHHHHHHHHIIade6
1HHHHHHHHHIIade6
"""

GLINT = """
..q..
..6..
q666q
..6..
..q..
"""


def diamond(x: Field, y: Field, radius: float) -> Field:
    distance: Field = np.abs(x) + np.abs(y) - radius
    return distance


def guard(wing: Picture, frame: int) -> Picture:
    """A pulse of light runs from the ship along the face, and flares in the two ends."""
    picture = np.pad(np.concatenate([wing, recoloured(wing, "45", "34")[::-1]]), 2)
    height, width = picture.shape
    x, y = centred(width, height)
    energy = (x > width / 2 - 7) | (np.abs(y) > height / 2 - 7)
    pulse = np.abs(np.abs(y) - (frame + 0.5) * (height - 4) / 8) < 2.5
    paint(picture, energy & pulse, recoloured(picture, "abcde", "cdde6"))
    return outlined(picture)


def gold_shot(frame: int) -> Picture:
    """An octahedron that spins a quarter turn in a loop. Its outline stays a whole diamond."""
    x, y = centred(13, 13)
    longitude = np.arcsin(np.clip(x / np.maximum(5.6 - np.abs(y), 0.1), -1, 1))
    turn = frame * np.pi / 12
    facing = (np.floor((longitude + turn) * 2 / np.pi) + 0.5) * np.pi / 2 - turn
    picture = shade(2.7 - 0.9 * np.sin(facing) - 0.6 * np.sign(y - 0.5), GOLD)
    ridge = np.sin(np.pi / 2 * (frame > 3) - turn) * (5 - np.abs(y))
    picture[(np.abs(x - ridge) < 0.55) & (y <= 0)] = WHITE
    picture[(y == 0) & (x < 2)] = GOLD[4]
    if frame < 2:
        stamp(picture, grid(GLINT), 4 - frame, 3)
    picture[diamond(x, y, 5.5) > 0] = CLEAR
    return outlined(picture)


def rally_ball(frame: int) -> Picture:
    x, y = centred(12, 12)
    radius = np.hypot(x, y)
    picture = shade(np.maximum(5.9 - 0.72 * np.hypot(x + 0.9, y + 0.9), 1.6), GOLD)
    behind = (frame * np.pi / 3 - np.arctan2(y, x)) % (2 * np.pi)
    picture[(radius > 3.2) & (behind < 1.5)] = GOLD[4]
    picture[(radius > 2.2) & (behind < 0.8)] = WHITE
    picture[radius > 5.1] = CLEAR
    return outlined(picture)


def returnable_mark(frame: int) -> Picture:
    """Four corners of a diamond. They are brightest when widest, and never enter the middle 13 pixels."""
    x, y = centred(25, 25)
    edge = diamond(x, y, (10, 11, 11, 11, 11, 10, 10, 10)[frame])
    corners = (edge <= 0) & (edge > -2) & (np.maximum(np.abs(x), np.abs(y)) >= 8)
    heat = (3, 4, 5, 5, 4, 4, 3, 3)[frame]
    picture = blank(25, 25)
    paint(picture, corners, shade(heat + edge, GOLD))
    return outlined(picture)


def return_flash(frame: int) -> Picture:
    """A thin star, so that the ball shows as it leaves, and a diamond that flies out and breaks."""
    x, y = centred(48, 48)
    near, far = np.minimum(np.abs(x), np.abs(y)), np.maximum(np.abs(x), np.abs(y))
    picture = blank(48, 48)
    edge = diamond(x, y, (7, 14, 17, 19, 21, 23, 24)[frame])
    ring = (edge <= 0) & (edge > -(7, 3, 3, 2, 2, 1, 1)[frame]) & (near < (24, 24, 24, 24, 8, 6, 3)[frame])
    paint(picture, ring, shade((12, 6, 5, 4, 4, 3, 2)[frame] + edge * 1.4, GOLD_LIGHT))
    reach = (17, 24, 23, 16, 9, 4, 0)[frame]
    if reach:
        girth = 0.6 + (6, 4.6, 3.2, 2.4, 1.8, 1)[frame] * np.maximum(1 - far / reach, 0) ** 2.2
        tone = (7.5, 7, 6.6, 6, 5.4, 4.6)[frame] - 2 * far / reach - 1.6 * near / girth
        paint(picture, (near < girth) & (far < reach), shade(tone, GOLD_LIGHT))
    if 1 < frame < 6:
        sparks = (near == far) & (np.abs(far - 7 - 1.8 * frame) < 2.6 - 0.4 * frame)
        picture[sparks] = GOLD_LIGHT[7 - frame]
    return picture


def gallery() -> Gallery:
    return {
        "sprites/rally/wing-guard": strip([guard(grid(WING), frame) for frame in range(4)]),
        "sprites/rally/gold-shot": strip([gold_shot(frame) for frame in range(6)]),
        "sprites/rally/rally-ball": strip([rally_ball(frame) for frame in range(6)]),
        "effects/returnable": strip([returnable_mark(frame) for frame in range(8)]),
        "effects/return-flash": strip([return_flash(frame) for frame in range(7)]),
    }
