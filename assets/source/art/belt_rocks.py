"""Shatter Belt's loose rocks. Brown ones split, faceted steel ones do not, and violet crystal bursts."""

from collections.abc import Sequence
from random import Random

import numpy as np

from palette import CLEAR, FIRE, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, grids, outlined, paint, shade, strip
from relief import Point, capsule, circle, lighting, polygon, rotated, rounded_height, sculpt

STONE = ramp_of("BCDEFGq")
IRON = ramp_of("I123456")
CRYSTAL = ramp_of("wxyz6")

BOULDER = [(-27, -3), (-23, -15), (-13, -24), (0, -28), (12, -25), (20, -18), (17, -12), (8, -12), (2, -7),
           (2, 1), (9, 6), (18, 3), (26, 3), (26, 12), (17, 22), (5, 27), (-5, 23), (-14, 24), (-23, 14)]
BOULDER_CRATERS = [((-13.0, -6.0), 6.5), ((3.0, 16.0), 4.6), ((-2.0, -19.0), 3.6), ((-14.0, 13.0), 3.2),
                   ((18.0, 11.0), 2.6), ((11.0, -19.0), 2.0)]
BOULDER_CRACK = [(2, -2), (-3, 2), (-5, 8), (-4, 12), (-7, 17), (-5, 23)]
INGOT = [(-20, -5), (-14, -13), (-5, -8), (3, -9), (9, -18), (18, -10), (15, 1), (18, 9), (8, 18), (1, 10),
         (-7, 11), (-16, 11)]
NUGGET = [(-11, -3), (-6, -10), (3, -11), (10, -5), (11, 3), (4, 11), (-2, 8), (-8, 8)]
UPPER_JAW = [(-45, -19), (-38, -35), (-20, -45), (2, -48), (24, -42), (39, -30), (45, -17), (33, -21),
             (27, -17), (20, -25), (9, -27), (2, -23), (-6, -28), (-19, -25), (-26, -18), (-32, -23)]
LOWER_JAW = [(45, 20), (33, 36), (22, 39), (8, 48), (-16, 46), (-35, 36), (-45, 18), (-33, 22), (-27, 17),
             (-20, 26), (-8, 27), (-3, 23), (5, 28), (17, 25), (25, 18), (32, 23)]
GEODE = [(-9, -2), (-6, -7), (1, -9), (8, -5), (9, 3), (4, 8), (-5, 8)]
GEODE_SPIKES = [(0.2, 15.5, 3.8), (0.85, 12.0, 2.6), (1.9, 15.0, 3.6), (3.0, 13.0, 3.0), (3.7, 15.5, 3.8),
                (5.0, 14.5, 3.6)]

SHARD = """
...###...... ...###......
.##tuu###... .##uvv###...
#tuv666vu##. #uv6666vv##.
#uv66666vvu# #v6666666vv#
#tuv666vu##. #uv6666vv##.
.##tuu###... .##uvv###...
...###...... ...###......
"""


def facets(x: Field, y: Field, count: int, seed: int) -> Field:
    """A surface of low pyramids, which turns with its coordinates."""
    random = Random(seed)
    reach = len(x) / 2
    height = np.full(x.shape, -np.inf)
    for _ in range(count):
        across, down = rotated(x - random.uniform(-reach, reach), y - random.uniform(-reach, reach),
                               random.uniform(0, 6))
        height = np.maximum(height, -np.maximum(np.abs(across), np.abs(down) * 0.8 + across * 0.3))
    return height


def boulder(turn: float) -> Picture:
    """Under 48 pixels across, since anything larger goes up like a boss and would hide its own pieces."""
    across, down = centred(47, 47)
    x, y = rotated(across * 1.28, down * 1.28, turn)
    shape = polygon(x, y, BOULDER)
    height = rounded_height(shape, 10) * 0.85 + facets(x, y, 50, 2) * 0.3
    hollow = np.zeros(x.shape)
    for centre, radius in BOULDER_CRATERS:
        distance = circle(x, y, centre, radius)
        height += 0.7 * np.exp(-distance**2 / 2) - rounded_height(distance, radius) * 0.55
        hollow += distance < -0.4
    light = lighting(height / 1.28)
    picture = shade(1.3 + 3.3 * light + 1.2 * light**6 - 0.7 * hollow, STONE, 0.2)
    for start, end in zip(BOULDER_CRACK, BOULDER_CRACK[1:]):
        crack = capsule(x, y, start, end, 0)
        paint(picture, crack < 1.2, shade(3.6 - crack * 3, FIRE))
    picture[shape >= 0] = CLEAR
    return outlined(picture)


def iron(side: int, pieces: Sequence[Sequence[Point]], turn: float) -> Picture:
    x, y = rotated(*centred(side, side), turn)
    shape = np.min([polygon(x, y, corners) for corners in pieces], axis=0)
    bevel = 3.5 + side / 32
    light = lighting(np.clip(-shape, -1, bevel) * 0.95 + facets(x, y, side**2 // 130, 5) * 0.42)
    picture = shade(1.5 + 2.9 * light + 1.7 * light**7, IRON)
    rust = np.sin(x * 0.31 + 2 * np.sin(y * 0.23)) * np.sin(y * 0.37 + 1 + np.sin(x * 0.5)) > 0.8
    paint(picture, rust, shade(light * 3, ramp_of("QRST")))
    picture[shape >= 0] = CLEAR
    return outlined(picture)


def maw(turn: float) -> Picture:
    """It only rocks, so that the way through stays open."""
    jaws = [[(x, y - 5) for x, y in UPPER_JAW], [(x, y + 5) for x, y in LOWER_JAW]]
    return iron(112, jaws, 0.14 * np.sin(turn))


def geode(turn: float) -> Picture:
    across, down = centred(34, 34)
    picture = blank(34, 34)
    x, y = rotated(across, down, turn)
    sculpt(picture, polygon(x, y, GEODE), STONE[:-1], 6, 0.2)
    for angle, length, width in GEODE_SPIKES:
        x, y = rotated(across, down, turn + angle)
        spike = polygon(x, y, [(5, -width * 0.6), (length - 4, -width), (length + 0.8, 0),
                               (length - 4, width), (5, width * 0.6)])
        sculpt(picture, spike, CRYSTAL, 1, 0, CRYSTAL[0])
        paint(picture, spike < 0, shade(0.9 + 3.3 * lighting(-spike), CRYSTAL))
    heart = np.hypot(across, down)
    paint(picture, heart < 4.4, shade(5.6 + 0.6 * np.sin(turn * 4) - heart * 1.05, ramp_of("rstuv6")))
    return outlined(picture)


def comet(frame: int) -> Picture:
    """Falls ten degrees below level, with its head 24 pixels left of the centre and 4 below."""
    across, down = centred(64, 24)
    x, y = rotated(across + 24, down - 4, -np.radians(10))
    flicker = np.sin(x * 0.42 - frame * np.pi / 2 + np.abs(y) * 1.4) * 0.45
    flicker += np.sin(y * 2.1 + frame * 2) * 0.4
    width = np.where(x < 0, np.sqrt(np.clip(49 - x**2, 0.01, None)), np.maximum(7 - x * 0.115, 0.01))
    heat = (1 - (y / width)**2) * (5.2 - x * 0.085) + flicker * np.clip(x / 9, 0, 1.6)
    picture: Picture = shade(heat, ramp_of("rsmnop"), 0.6) * (heat > 0.35) * (x > -7)
    sculpt(picture, circle(x, y, (0, 0), 4.9), ramp_of("3456"), 4, 0.7, FIRE[5])
    picture[circle(*rotated(x, y, frame * np.pi / 2), (1.6, 1), 1.2) < 0] = IRON[4]
    return picture


def turns(count: int) -> list[float]:
    return [2 * np.pi * frame / count for frame in range(count)]


def gallery() -> Gallery:
    return {
        "sprites/boulder": strip([boulder(-turn) for turn in turns(64)]),
        "sprites/iron-rock": strip([iron(44, [INGOT], turn) for turn in turns(48)]),
        "sprites/iron-nugget": strip([iron(26, [NUGGET], turn) for turn in turns(24)]),
        "sprites/iron-maw": strip([maw(turn) for turn in turns(32)]),
        "sprites/geode": strip([geode(turn) for turn in turns(32)]),
        "sprites/geode-shard": strip(grids(SHARD)),
        "sprites/comet": strip([comet(frame) for frame in range(4)]),
    }
