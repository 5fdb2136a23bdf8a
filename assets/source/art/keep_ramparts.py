"""The outside of Iron Keep: the Keep against a storm, its curtain walls, and the stakes at their foot."""

from random import Random

import numpy as np

import fortress_tiles
from fortress_backdrop import BLACK, GLOW, HEIGHT, SOOT, around
from palette import CLEAR, INK, LETTERS, ramp_of
from pixels import Field, Gallery, Mask, Picture, blank, coordinates, paint, shade
from relief import box, capsule, polygon, sculpt
from textures import noise, rough_noise

HORIZON = 190
KEEP_AT = 400
# Cold, since the shots that cross it are red.
SKY = ramp_of("#HIfg")
STONE = ramp_of("#HIJ")


def turret(x: Field, y: Field, top: float, half_width: float) -> Mask:
    """A battered shaft, an overhanging crown and its merlons."""
    down = y - top
    shaft = (np.abs(x) < half_width + down * 0.03) & (down > 0)
    crown = (np.abs(x) < half_width * 1.3) & (down > 0) & (down < half_width * 0.8)
    pitch = half_width * 2.6 / 7
    merlons = (np.abs(x) < half_width * 1.3) & (down > -pitch) & ((x / pitch + 3.5) % 2 < 1)
    return shaft | crown | merlons


def spire(x: Field, y: Field, top: float, half_width: float) -> Mask:
    return np.abs(x) < np.minimum((y - top) * 0.2, half_width)


def far() -> Picture:
    width = 720
    across, y = around(width, KEEP_AT)
    cloud = rough_noise(width, HEIGHT, 7, 16, 12)
    tone = np.interp(y, (0, 60, 130, HORIZON), (1.2, 2.1, 3.0, 3.6)) + np.exp(-(across / 150)**2) * 0.35
    tone += (cloud * 0.5 + (cloud - np.roll(cloud, -3, 0)) * 1.1) * np.clip((175 - y) / 70, 0, 1)
    tone = np.minimum(tone, 3.7)
    # The beam that feeds the Sovereign's shield.
    picture = shade(tone + np.exp(-(across / 20)**2) * 1.1, SKY, 0.7)
    paint(picture, (np.abs(across) < 4) & (y < 62), shade(4.4 - np.abs(across) * 0.6, GLOW, 0.6))
    ridge = y > 172 + rough_noise(width, HEIGHT, 14, 1, 3) * 14
    paint(picture, ridge, shade(np.interp(y, (160, HEIGHT), (2.4, 1.4)), STONE, 0.9))
    keep = turret(across, y, 62, 15) | spire(across, y, 30, 6)
    for offset, top, size in ((30, 88, 9), (52, 112, 11), (80, 130, 8), (112, 146, 9), (150, 160, 7)):
        aside = np.abs(across) - float(offset)
        keep |= turret(aside, y, top, size) | spire(aside, y, top - 24, 3)
        keep |= (np.abs(across) < offset) & (y > top + 22 - 2 * (across % 6 < 3))
    lit_edge = keep & ~np.roll(keep, 2, 1)
    paint(picture, keep, shade(np.interp(y, (40, 215), (0.5, 1.7)) + lit_edge * 1.3, STONE, 0.6))
    inside = keep & np.roll(keep, 3, 1) & np.roll(keep, -3, 1) & np.roll(keep, 8, 0)
    slits = (across % 5 < 1) & (y % 11 < 3) & (noise(width, HEIGHT, 90, 24, 8) > 0.15)
    picture[inside & slits & (y < 200)] = LETTERS["m"]
    return picture


def middle() -> Picture:
    width = 840
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    wall = y > 192 - 5 * (x % 14 < 8)
    paint(picture, wall, shade(np.interp(y, (186, 230), (2.6, 1.2)), SOOT, 0.7))
    picture[wall & (y > 197) & ((y % 9 < 1) | ((x + y // 9 * 10) % 20 < 1))] = SOOT[0]
    for centre, top, size in ((70, 122, 17), (250, 150, 13), (470, 108, 20), (690, 142, 14)):
        across, _ = around(width, centre)
        gun = np.minimum(capsule(across, y, (0, top - 5), (-size * 1.6, top - size * 1.5), 2.2),
                         np.hypot(across, y - top + 2) - size * 0.65)
        sculpt(picture, gun, SOOT, 5, 0.3)
        body = turret(across, y, top, size)
        paint(picture, body, shade(2.2 - across / size * 1.3 - (y - top) / 160, SOOT, 0.6))
        picture[body & (np.abs(y - top - size * 0.8 - 1) < 1.5) & (across % 5 < 3)] = INK
        picture[body & ((y - top) % 16 < 1) & (y > top + size)] = SOOT[0]
        picture[body & (box(across, (y - top) % 32, (0, 24), 1, 4) < 0)] = LETTERS["m"]
    solid = picture != CLEAR
    picture[solid & ~np.roll(solid, 1, 0) & (y > 1)] = SKY[4]
    return picture


def near() -> Picture:
    width = 960
    _, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    random = Random(5)
    for centre in range(20, width, 26):
        across, _ = around(width, centre)
        tip = (random.uniform(-22, -8), random.uniform(188, 216))
        sculpt(picture, polygon(across, y, [tip, (9, 256), (0, 256)]), BLACK, 2, 0.3)
    for centre, top in ((170, 138), (610, 152)):
        across, _ = around(width, centre)
        down = y - top - 4 - np.sin(across / 7) * across / 14
        banner = (across > 0) & (across < 34 + np.abs(down - 8) * 1.4) & (down > 0) & (down < 16)
        paint(picture, banner, shade(1.1 + np.cos(across / 7) * 0.8, ramp_of("#AB"), 0.6))
        picture[spire(across, y, top - 12, 1.5)] = INK
    return picture


def gallery() -> Gallery:
    layers = {layer.__name__: layer() for layer in (far, middle, near)}
    layers["tiles"] = fortress_tiles.gallery()["themes/fortress/tiles"]
    return {f"themes/keep-ramparts/{name}": picture for name, picture in layers.items()}
