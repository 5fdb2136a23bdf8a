"""The submarine, what it fires and finds, and the bubbles that take the place of flame and smoke."""

import numpy as np

from palette import CYAN, FIRE, INK, STEEL, WHITE, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, grid, grids, outlined, paint, shade, stamp, strip
from reef_style import BRASS, IRON, PEARL, animation
from relief import Point, box, capsule, circle, ellipse, polygon, rotated, sculpt

GLASS = ramp_of("bcde6")

TORPEDO = """
.................. ..................
....##............ ....##............
....#p##########.. ....#p##########..
.d..#o45666666qp#. d.e.#o45666666qp#.
d.ed#345555555ppo# .dde#345555555ppo#
..c.#n23333333on#. c...#n23333333on#.
....#n##########.. ....#n##########..
....##............ ....##............
.................. ..................
"""


def draw_porthole(picture: Picture, x: Field, y: Field, centre: Point, radius: float) -> None:
    picture[circle(x, y, centre, radius + 1) < 0] = BRASS[1]
    sculpt(picture, circle(x, y, centre, radius), GLASS, radius, 0.4, BRASS[1])


def submarine(pitch: float) -> Picture:
    x, y = rotated(*centred(26, 22), pitch)
    picture = blank(26, 22)
    sculpt(picture, polygon(x, y, [(-5, 0), (-11.5, -5), (-10, 0), (-11.5, 5)]), FIRE[:4], 1, 0.8)
    picture[(box(x, y, (-0.5, -7.5), 0.6, 2) < 0) | (box(x, y, (1, -8.5), 1.5, 0.6) < 0)] = STEEL[4]
    sculpt(picture, box(x, y, (0, -5), 3, 2), BRASS, 1.5, 1.0)
    hull = sculpt(picture, ellipse(x, y, (1, 0.5), 10.5, 5.4), BRASS, 5, 1.1, BRASS[1])
    paint(picture, hull & (y > 3.6), shade(3.3 - (y - 3) * 0.7, FIRE))
    picture[hull & (np.abs(x - 5.5) < 0.6)] = BRASS[1]
    paint(picture, hull & (x > 6), shade(3.4 - (y + 1) * 0.55 - (x - 8) * 0.2, GLASS))
    for left in (-4, 1):
        draw_porthole(picture, x, y, (left, 0), 1.5)
    return outlined(picture)


def sonar(phase: float) -> Picture:
    x, y = centred(14, 14)
    picture = blank(14, 14)
    reach = np.hypot(x + 6, y)
    for radius, tone in ((11, 4.4), (7.5, 3.2 + 0.6 * np.cos(phase)), (4.5, 2.2)):
        arc = (np.abs(reach - radius) < 0.9) & (np.abs(y) < (x + 6) * 0.7)
        paint(picture, arc, shade(tone - np.abs(y) * 0.25, (*CYAN, WHITE)))
    return picture


def sonar_buoy(phase: float) -> Picture:
    x, y = centred(18, 18)
    picture = blank(18, 18)
    sculpt(picture, circle(x, y, (0, 0), 7.8), BRASS, 2, 1.0)
    picture[circle(x, y, (0, 0), 5.9) < 0] = INK
    behind_beam = (phase - np.arctan2(y, x)) % (2 * np.pi)
    paint(picture, circle(x, y, (0, 0), 5) < 0, shade(np.maximum(4.4 - behind_beam * 1.4, 1), CYAN))
    picture[circle(x, y, (0, 0), 1) < 0] = WHITE
    return outlined(picture)


def pearl(phase: float) -> Picture:
    x, y = centred(10, 10)
    picture = blank(10, 10)
    sculpt(picture, circle(x, y, (0, 0), 4), ramp_of("RUVqq6"), 4, 0.8 + 0.4 * np.cos(phase))
    stamp(picture, grid("66\n6."), 3, 3)
    return outlined(picture)


def diving_bell(phase: float) -> Picture:
    x, y = centred(16, 48)
    picture = blank(16, 48)
    sculpt(picture, capsule(x, y, (0, -16), (0, 16), 7), BRASS, 6, 1.0)
    for top in (-15, 15):
        sculpt(picture, box(x, y, (0, top), 7, 1), IRON, 1, 1.4)
    for top in (-8, 8):
        draw_porthole(picture, x, y, (0, top), 1.6)
    draw_porthole(picture, x, y, (0, 0), 3.6)
    picture[circle(x, np.abs(y), (0, 19), 1.3) < 0] = CYAN[3] if np.cos(phase) > 0 else WHITE
    return outlined(picture)


def bubbles(width: int, height: int, spheres: list[tuple[Point, float]]) -> Picture:
    x, y = centred(width, height)
    picture = blank(width, height)
    for centre, radius in spheres:
        skin = np.abs(circle(x, y, centre, radius) + 0.5) < 0.55
        paint(picture, skin, shade(2.6 - (x - centre[0] + y - centre[1]) / radius, CYAN))
    return picture


def wake(phase: float) -> Picture:
    ages = [(index + phase / (2 * np.pi)) / 3 for index in range(3)]
    return bubbles(14, 8, [((6 - 12 * age, 1.5 * np.sin(age * 9)), 2.6 - 1.5 * age) for age in ages])


def froth(age: int) -> Picture:
    size = (1.5, 2.4, 3, 2.6, 1.8, 1)[age]
    return bubbles(12, 12, [((-2, 1 - age * 0.7), size), ((3, 4 - age), size * 0.6)])


def gallery() -> Gallery:
    x, y = centred(10, 10)
    ball = blank(10, 10)
    sculpt(ball, circle(x, y, (0, 0), 4), PEARL, 4, 0.9)
    return {
        "sprites/submarine": strip([submarine(pitch) for pitch in (-0.26, -0.13, 0, 0.13, 0.26)]),
        "sprites/torpedo": strip(grids(TORPEDO)),
        "sprites/sonar": animation(sonar, 2),
        "sprites/sonar-buoy": animation(sonar_buoy, 8),
        "sprites/pearl": animation(pearl),
        "sprites/pearl-ball": outlined(ball),
        "sprites/diving-bell": animation(diving_bell, 2),
        "effects/flame": animation(wake),
        "effects/smoke": strip([froth(age) for age in range(6)]),
    }
