"""Tumbling rocks: one height map, turned and relit for each frame."""

from collections.abc import Sequence

import numpy as np

from palette import CLEAR, ramp_of
from pixels import Gallery, Picture, centred, outlined, shade, strip
from relief import Point, circle, lighting, polygon, rotated, rounded_height

Crater = tuple[Point, float]

FRAMES = 16
ASTEROID = [(-14, -4), (-10, -11), (-3, -14), (2, -12), (2, -6), (6, -4), (11, -8), (14.5, -2), (13, 6),
            (7, 12.5), (1, 13), (-3, 9), (-9, 11), (-13, 5)]
ASTEROID_CRATERS = [((-6.0, -4.0), 4.2), ((6.0, 5.0), 3.3), ((-7.0, 5.5), 2.2), ((10.5, -1.5), 1.8)]
PEBBLE = [(-6.8, -1), (-4, -5.8), (1, -6.6), (2, -3), (6.6, -2), (5.6, 4), (0, 6.8), (-5, 4.4)]
PEBBLE_CRATERS = [((-1.0, 1.0), 2.4)]


def rock(size: int, corners: Sequence[Point], craters: Sequence[Crater], frame: int) -> Picture:
    x, y = rotated(*centred(size, size), 2 * np.pi * frame / FRAMES)
    shape = polygon(x, y, corners)
    height = rounded_height(shape, size / 4.5) * 0.85 + 0.2 * np.sin(x * 0.9 + y * 0.4) * np.sin(y * 0.8)
    hollow = np.zeros(x.shape)
    for centre, radius in craters:
        distance = circle(x, y, centre, radius)
        height += 0.5 * np.exp(-distance**2) - rounded_height(distance, radius) * 0.55
        hollow += distance < -0.4
    light = lighting(height)
    picture = shade(0.8 + 3.0 * light + 1.3 * light**5 - 0.6 * hollow, ramp_of("CDEFGq"))
    picture[shape >= 0] = CLEAR
    return outlined(picture)


def gallery() -> Gallery:
    return {
        "sprites/asteroid": strip([rock(32, ASTEROID, ASTEROID_CRATERS, frame) for frame in range(FRAMES)]),
        "sprites/pebble": strip([rock(16, PEBBLE, PEBBLE_CRATERS, frame) for frame in range(FRAMES)]),
    }
