"""The reef's parallax layers: sunlit water with a whale, a drowned temple and a wreck, and kelp."""

from random import Random

import numpy as np

from pixels import Field, Gallery, Mask, Picture, blank, coordinates, paint, shade
from reef_style import SEA
from relief import box, capsule, circle, ellipse, polygon, rotated
from textures import noise, rough_noise, wrapped

HEIGHT = 256


def seabed(width: int, level: float, swell: float, seed: int) -> Mask:
    _, y = coordinates(width, HEIGHT)
    ridge = level + swell * rough_noise(width, 1, width // 90, 1, seed)[0]
    solid: Mask = y > ridge + 3 * noise(width, HEIGHT, width // 8, 30, seed)
    return solid


def rim_light(solid: Mask, reach: int) -> Field:
    """1 on the edges that face the surface, falling to 0 reach pixels in."""
    exposure = np.zeros(solid.shape)
    for step in range(1, reach + 1):
        exposure += ~np.roll(solid, (step, (step + 1) // 2), (0, 1))
    return exposure / reach


def whale(x: Field, y: Field) -> Mask:
    y = y + 0.0022 * np.maximum(x, 0)**2
    girth = np.interp(x, (-52, -49, -38, -15, 15, 50, 58), (0, 5, 10, 13, 10, 2.5, 0))
    flukes = polygon(x, y, [(48, 0), (60, -8), (69, -9), (60, 0), (68, 9), (58, 6)]) < 0
    flipper = polygon(x, y, [(-24, 9), (-12, 22), (4, 28), (-11, 9)]) < 0
    solid: Mask = (np.abs(y) < girth) | flukes | flipper
    return solid


def shoal(x: Field, y: Field, seed: int) -> Mask:
    random = Random(seed)
    solid = np.zeros(x.shape, bool)
    for _ in range(46):
        along = random.gauss(0, 26)
        solid |= ellipse(x, y, (along, random.gauss(0, 5) + 9 * np.sin(along / 22)), 2.2, 0.8) < 0
    return solid


def far() -> Picture:
    width = 720
    x, y = coordinates(width, HEIGHT)
    water = np.interp(y, (0, 60, 170, 256), (6.6, 5.0, 3.2, 2.0)) + 0.35 * rough_noise(width, HEIGHT, 5, 9, 1)
    tone = water.copy()
    tone[whale(x - 330, y - 92)] -= 1.2
    tone[whale((x - 425) * 2.1, (y - 122) * 2.1)] -= 0.9
    tone[shoal(x - 110, y - 110, 1) | shoal(x - 590, y - 70, 2)] -= 1.2
    for level, swell, seed, darkness in ((170, 55, 3, 0.6), (205, 42, 9, 1.1)):
        solid = seabed(width, level, swell, seed)
        tone = np.where(solid, water - darkness + rim_light(solid, 4) * 0.7, tone)
    shafts = noise(width, 1, 36, 1, 6)[0][(x - y * 0.38).astype(int) % width]
    tone += np.clip(shafts * 3 - 0.5, 0, 1) * np.interp(y, (0, 210), (1.3, 0))
    tone += (np.abs(noise(width, HEIGHT, 30, 64, 4)) < 0.12) * np.interp(y, (0, 34), (1.6, 0))
    tone += (noise(width, HEIGHT, width, HEIGHT, 7) > 0.997) * 1.6
    return shade(tone, SEA, 0.45)


def temple(x: Field, y: Field) -> Mask:
    solid = polygon(x, y, [(-62, 148), (-62, 140), (-8, 120), (6, 126), (1, 136), (14, 140), (10, 148)]) < 0
    for left, top in ((-52, 148), (-26, 148), (0, 148), (26, 176), (52, 160)):
        solid |= (np.abs(x - left) < 5) & (y > top + (top > 148) * (x - left) * 0.8)
        solid |= (top == 148) & (box(x, y, (left, 150), 7.5, 2.5) < 0)
    return solid | (box(x, y, (0, 240), 68, 26) < 0) | (box(x, y, (0, 240), 76, 20) < 0)


def wreck(x: Field, y: Field) -> Mask:
    x, y = rotated(x, y - 206, -0.2)
    hull = [(-72, -26), (-44, -24), (-42, -12), (40, -12), (72, -24), (52, 24), (-62, 24)]
    solid = polygon(x, y, hull) < 0
    for start, end, radius in (((-14, 0), (-14, -92), 1.8), ((-38, -68), (10, -72), 1.2),
                               ((28, 0), (28, -52), 1.8), ((62, -20), (96, -36), 1.2),
                               ((-14, -90), (-66, -26), 0.5), ((-14, -90), (26, -48), 0.5)):
        solid |= capsule(x, y, start, end, radius) < 0
    sail = [(-35, -68), (8, -71), (4, -44), (-4, -55), (-18, -38), (-25, -52), (-33, -46)]
    solid |= polygon(x, y, sail) < 0
    for left in range(-32, 44, 14):
        solid &= circle(x, y, (left, -3), 2.4) > 0
    return solid


def middle() -> Picture:
    width = 840
    x, y = coordinates(width, HEIGHT)
    columns, ship = temple(x - 170, y), wreck(x - 570, y)
    solid = columns | ship | seabed(width, 228, 24, 5)
    flutes = columns & (y > 153) & (y < 214) & (np.floor(x - 170) % 26 % 3 == 0)
    planks = ship & (y > 175) & (np.floor(y + x * 0.2) % 5 == 0)
    tone = 1.7 + rim_light(solid, 3) * 2.2 + 0.5 * rough_noise(width, HEIGHT, 60, 20, 2) - (flutes | planks)
    picture = blank(width, HEIGHT)
    paint(picture, solid, shade(tone - (y - 190) / 110, SEA, 0.3))
    return picture


def near() -> Picture:
    width = 960
    random = Random(4)
    x, y = coordinates(width, HEIGHT)
    solid = seabed(width, 250, 10, 8)
    for grove in (40, 330, 470, 780):
        for _ in range(4):
            root, top = grove + random.uniform(-34, 34), random.uniform(95, 205)
            offset = wrapped(x - root - 4 * np.sin(y / 17 + root), width)
            along = (y + np.abs(offset) * 1.3 + (offset > 0) * 7) % 14
            reach = np.minimum(7, (y - top) * 0.3)
            leaves = np.abs(offset) < reach * np.sin(np.minimum(along / 7, 1) * np.pi)
            solid |= (leaves | (np.abs(offset) < 0.9)) & (y > top)
    picture = blank(width, HEIGHT)
    paint(picture, solid, shade(0.6 + rim_light(solid, 2) * 1.3 + (HEIGHT - y) / 130, SEA, 0.3))
    return picture


def gallery() -> Gallery:
    return {"themes/reef/far": far(), "themes/reef/middle": middle(), "themes/reef/near": near()}
