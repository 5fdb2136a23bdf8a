"""Shatter Belt's gold-veined ore, the ball that it becomes and its rack; and its other rock and ice."""

from random import Random

import numpy as np

from anatomy import lamp
from belt_grinder import DARK_METAL, METAL, SCORCHED, hazard_stripes
from belt_rocks import facets, turns
from palette import CLEAR, FIRE, INK, PINK, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, grown, outlined, paint, shade, strip
from relief import LIGHT, circle, lighting, polygon, rotated, rounded_height, sculpt
from textures import mosaic, noise, rough_noise

BASALT = ramp_of("ABCDEF")
HOT_BASALT = ramp_of("RSTnop")
VEIN = ramp_of("STopq6")
BEDROCK = ramp_of("HI12345")
RED_HEAT = ramp_of("lmWXXY")
ORE_RADIUS = 13.0
FACE_SIZE = (96, 240)


def globe(x: Field, y: Field, turn: float) -> tuple[Field, Field]:
    """For a rolling sphere of radius 1: how far each pixel is from a vein, and how far its crust bulges."""
    depth = np.sqrt(np.clip(1 - x**2 - y**2, 0, 1))
    along, axis = rotated(x, y, 0.5)
    across, towards = rotated(along, depth, turn)
    across, axis, towards = (across + 0.1 * np.sin(axis * 8), axis + 0.1 * np.sin(towards * 7 + 1),
                             towards + 0.1 * np.sin(across * 9))
    random = Random(11)
    distances = []
    for index in range(11):
        height = 1 - (2 * index + 1) / 11
        angle = index * 2.4 + random.uniform(-0.5, 0.5)
        ring = np.sqrt(1 - height**2)
        distances.append(np.sqrt((across - ring * np.cos(angle))**2 + (axis - height)**2 +
                                 (towards - ring * np.sin(angle))**2))
    nearest, second = np.sort(distances, axis=0)[:2]
    vein = second - nearest + 0.06 * np.sin(across * 4 + axis * 3) * np.cos(towards * 4)
    return vein, np.minimum(vein, 0.4)


def ore(turn: float, is_loose: bool) -> Picture:
    """Round, so that it reads as a ball in waiting. Once it is loose, the gold has lit it through."""
    x, y = centred(30, 30)
    vein, bulge = globe(x / ORE_RADIUS, y / ORE_RADIUS, turn)
    shape = circle(x, y, (0, 0), ORE_RADIUS - 0.6) - bulge * 3.2
    light = lighting(rounded_height(circle(x, y, (0, 0), 14.5), 14.5) + bulge * 3.5)
    picture = shade(1.2 + 2.6 * light + 1.5 * light**6, HOT_BASALT if is_loose else BASALT, 0.3)
    width = 0.17 if is_loose else 0.135
    if not is_loose:
        picture[vein < width + 0.05] = ramp_of("R")[0]
    paint(picture, vein < width, shade(2.9 + is_loose * 1.5 + light * 1.2 - vein / width * 1.5, VEIN))
    picture[shape >= 0] = CLEAR
    return outlined(picture, FIRE[4] if is_loose else INK)


def rack(frame: int) -> Picture:
    """A triangle of girders that fits round four rows of ore, whose first is 36 pixels left of its centre."""
    x, y = centred(144, 188)
    picture = blank(144, 188)
    corners = [(-38.0, 0.0), (36.0, -50.0), (36.0, 50.0)]
    bar = np.abs(polygon(x, y, corners) - 20) - 3.4
    sculpt(picture, bar, SCORCHED, 2.5, 0.5)
    hazard_stripes(picture, x, y, bar < -1.6)
    for place in ((-58, 0), (47, -67), (47, 67)):
        sculpt(picture, circle(x, y, place, 8), METAL, 3, 0.2)
        lamp(picture, circle(x, y, place, 3.8), frame * 1.2 - 0.6, PINK)
    for place in ((-12, -42), (-12, 42), (56, 0)):
        sculpt(picture, circle(x, y, place, 5.4), DARK_METAL, 2, 1.2)
    return outlined(picture)


def rock_face(heat: float) -> Picture:
    """The end of the gallery. Heat is how far the drill's glow has spread along the cracks."""
    width, height = FACE_SIZE
    x, y = centred(width, height)
    blocks = mosaic(width, height, 30, 4)
    crack = blocks.edge(1, 0) | blocks.edge(0, 1)
    lit = blocks.edge(-2, 0) | blocks.edge(0, -2)
    shadowed = blocks.edge(3, 0) | blocks.edge(0, 3)
    ground = rough_noise(width, height, 8, 20, 14)
    slope = (blocks.across * LIGHT[0] + blocks.down * LIGHT[1]) / 22
    tone = 3.1 + slope + blocks.chance * 0.4 + (np.roll(ground, (-1, -1), (0, 1)) - ground) * 1.5
    picture = shade(tone + lit * 1.2 - shadowed * 1.0 - np.clip(x / 50, -0.3, 1), BEDROCK, 0.4)
    picture[crack] = INK
    glow = heat - np.hypot(x - 10, y) / 26
    paint(picture, np.where(glow > 1.6, grown(crack), crack) & (glow > 0), shade(glow * 1.1, RED_HEAT))
    front = -34 + 5 * noise(width, height, 1, 14, 3) - 12 * (y / 120)**2
    picture[x < front] = CLEAR
    return outlined(picture)


def rockfall(turn: float) -> Picture:
    """Dull and without an outline, since it cannot hurt."""
    x, y = rotated(*centred(34, 34), turn)
    shape = polygon(x, y, [(-15, -4), (-7, -13), (6, -12), (14, -3), (10, 10), (-2, 14), (-12, 8)])
    light = lighting(np.clip(-shape, -1, 4) + facets(x, y, 9, 3) * 0.4)
    picture: Picture = shade(1.3 + 2.9 * light, BEDROCK) * (shape < 0)
    return picture


def comet(frame: int) -> Picture:
    """Jagged and rose, so that it is never taken for a ball. Its head is 24 pixels left of the centre."""
    across, down = centred(72, 28)
    x, y = rotated(across + 24, down - 4, -np.radians(10))
    flicker = np.sin(x * 0.42 - frame * np.pi / 4 + np.abs(y) * 1.4) * 0.45 + np.sin(y * 1.9) * 0.6
    width = np.where(x < 0, np.sqrt(np.clip(90 - x**2, 0.01, None)), np.maximum(9.5 - x * 0.13, 0.01))
    heat = (1 - (y / width)**2) * (5 - x * 0.1) + flicker * np.clip(np.minimum(x, 56 - x) / 9, 0, 1.5)
    picture: Picture = shade(heat, ramp_of("wwxtuv"), 0.6) * (heat > 0.35) * (np.abs(x - 19) < 28.5)
    x, y = rotated(x, y, frame * np.pi / 16)
    angle = np.arctan2(y, x)
    head = np.hypot(x, y) - 5.2 - 3.4 * np.abs(angle * 2 / np.pi % 1 * 2 - 1)**2
    sculpt(picture, head, ramp_of("rstuv6"), 3, 0.6)
    return picture


def far_comet(frame: int) -> Picture:
    """In the sky's own colours, since it is only scenery."""
    across, down = centred(96, 20)
    x, y = rotated(across + 43, down - 6, -np.radians(8))
    width = np.where(x < 0, np.sqrt(np.clip(6.5 - x**2, 0.01, None)), np.maximum(2.6 - x * 0.02, 0.01))
    heat = (1 - (y / width)**2) * (5.4 * np.exp(-np.maximum(x, 0) / 40) + 0.4 * np.sin(x * 0.3 - frame * 3))
    picture: Picture = shade(heat, ramp_of("JKLMNO"), 0.8) * (heat > 0.4)
    return picture


def gallery() -> Gallery:
    return {
        "sprites/belt/ore": strip([ore(turn, False) for turn in turns(40)]),
        "sprites/belt/ore-ball": strip([ore(turn, True) for turn in turns(16)]),
        "sprites/belt/rack": strip([rack(0), rack(1)]),
        "sprites/belt/rock-face": rock_face(0),
        "sprites/belt/rock-face-warm": strip([rock_face(1.6), rock_face(2.2)]),
        "sprites/belt/rock-face-hot": strip([rock_face(4.2), rock_face(5)]),
        "sprites/belt/comet": strip([comet(frame) for frame in range(8)]),
        "sprites/belt/far-comet": strip([far_comet(0), far_comet(1)]),
        "sprites/belt/rockfall": strip([rockfall(turn) for turn in turns(16)]),
    }
