"""First Light's parallax layers: ranks of stone columns in a haze lit by the dawn."""

from random import Random

import numpy as np

from palette import CLEAR, DUSK, ramp_of
from pixels import Field, Gallery, Mask, Picture, coordinates, paint, shade
from relief import ellipse
from textures import noise, rough_noise, wrapped

HEIGHT = 256


def formations(width: int, seed: int, reach: float, columns: list[tuple[int, int]], spikes: int) -> Mask:
    """A roof and floor with dripstones, joined by columns given as (x, half width at the waist)."""
    random = Random(seed)
    x, y = coordinates(width, HEIGHT)
    ledges = rough_noise(width, HEIGHT, width // 40, 14, seed)
    ragged = x + ledges * 3
    solid = np.zeros(x.shape, bool)
    for index, from_edge in enumerate((y, HEIGHT - y)):
        limit = reach * (1 + 0.7 * rough_noise(width, 1, width // 110, 1, seed + index)[0])
        dripstones = np.zeros(width)
        for _ in range(spikes):
            length = 8 + 55 * random.random()**2.5
            offset = np.abs(wrapped(x[0] - random.uniform(0, width), width))
            dripstones = np.maximum(dripstones, length * np.clip(1 - offset / (4 + length * 0.26), 0, 1)**1.7)
        solid |= from_edge < (limit + dripstones)[(x + ledges * 1.3).astype(int) % width]
    for centre, waist in columns:
        from_waist = (y - random.uniform(105, 150)) / 110
        lean = random.uniform(-9, 9) * from_waist
        solid |= np.abs(wrapped(ragged - centre - lean, width)) < waist * (1 + 3.2 * from_waist**2)
    return solid


def lit_side(solid: Mask, reach: int) -> Field:
    """1 on the edges that face the top left, falling to 0 reach pixels in."""
    padded = np.pad(solid, ((reach, 0), (0, 0)), "edge")
    exposure = np.zeros(solid.shape)
    for step in range(1, reach + 1):
        exposure += ~np.roll(padded, (step // 2, step), (0, 1))[reach:]
    return exposure / reach


def fluting(width: int, seed: int) -> Field:
    """Flowstone: upright folds, broken by ledges."""
    folds = rough_noise(width, HEIGHT, width // 9, 5, seed)
    terraced: Field = np.round(folds * 1.5) / 1.5
    return terraced


def far() -> Picture:
    width = 720
    x, y = coordinates(width, HEIGHT)
    dawn = np.zeros(x.shape)
    shafts = np.zeros(x.shape)
    for centre, strength in ((215, 1.0), (560, 0.72)):
        dawn += strength * np.exp(-np.hypot(wrapped(x - centre, width) / 125, (y - 78) / 88)**1.5)
        slant = wrapped(x - centre - (y - 60) * 0.55, width) / (0.75 + y / 300)
        for offset, half_width in ((-34, 5), (-8, 11), (22, 4), (42, 7)):
            shafts += strength * np.clip((half_width - np.abs(slant - offset)) / 3, 0, 1)
    haze = 2.5 + 5.0 * dawn - np.abs(y - 120) / 170
    tone = haze + 0.3 * rough_noise(width, HEIGHT, 5, 16, 2)
    ranks = [(31, 58, [(60, 6), (150, 4), (268, 5), (350, 8), (470, 5), (610, 4), (670, 7)], 0.8),
             (47, 34, [(20, 10), (112, 8), (395, 12), (505, 6)], 0.58)]
    for seed, reach, columns, clarity in ranks:
        solid = formations(width, seed, reach, columns, 44)
        stone = 1.2 + (haze - 1.5) * clarity + lit_side(solid, 4) * (0.35 + dawn) + fluting(width, seed) * 0.2
        tone = np.where(solid, stone, tone)
    tone += shafts * 0.75 * np.clip(1 - y / 250, 0, 1) * np.clip(y / 50, 0, 1)
    tone = with_lake(tone, 214)
    return shade(tone, DUSK, 0.55)


def with_lake(tone: Field, shore: int) -> Field:
    """Mist gathers above still water, which mirrors the cave in ripples."""
    height, width = tone.shape
    _, y = coordinates(width, height)
    tone = tone + 0.9 * np.exp(-((y - shore) / 16)**2)
    ripples = noise(width, height, 30, 170, 4)
    for row in range(shore, height):
        mirrored = np.roll(tone[shore - 1 - (row - shore) * 4], round(2.5 * np.sin(row * 1.9)))
        tone[row] = mirrored * 0.85 + 0.2 + 0.9 * (ripples[row] > 0.55)
    return tone


def add_glimmers(picture: Picture, solid: Mask, seed: int) -> None:
    """Dim colonies of glow-worms."""
    height, width = solid.shape
    specks = noise(width, height, width, height, seed)
    colonies = noise(width, height, width // 40, 8, seed + 1)
    paint(picture, solid & (specks > 0.955) & (colonies > 0.4), shade(colonies * 1.3 - 0.3, ramp_of("ab")))


def middle() -> Picture:
    width = 840
    solid = formations(width, 7, 22, [(70, 11), (400, 15), (452, 6), (690, 9)], 34)
    folds = fluting(width, 3)
    tone = 1.25 + lit_side(solid, 12) * (1.2 + folds * 0.6) + lit_side(solid, 1) * 1.1 + folds * 0.45
    picture = shade(tone, DUSK, 0.3)
    add_glimmers(picture, solid, 5)
    picture[~solid] = CLEAR
    return picture


def add_mushroom(picture: Picture, left: float, top: float, radius: float, lean: float) -> None:
    x, y = coordinates(picture.shape[1], HEIGHT)
    x = wrapped(x - left, picture.shape[1])
    below = np.maximum(y - top, 0)
    across_stem = x - lean * (below / 30)**1.6
    stem = (y > top) & (np.abs(across_stem) < radius * 0.11 + below * 0.03)
    paint(picture, stem, shade(0.6 - across_stem * 0.5 - (below < 9), DUSK[:3]))
    gills = ellipse(x, y, (0, top), radius * 0.92, radius * 0.2) < 0
    paint(picture, gills, shade((np.floor(x) % 3 == 0) * 1.0, ramp_of("Ha")))
    cap = (ellipse(x, y, (0, top), radius, radius * 0.58) < 0) & (y < top)
    spots = np.sin(x * 0.9 + y * 0.3) * np.sin(y * 1.1 + left) > 0.8
    paint(picture, cap, shade(1 + lit_side(cap, 4) * 1.5 - x / radius * 0.7 + spots, ramp_of("HIfab"), 0.4))


def near() -> Picture:
    width = 960
    random = Random(11)
    x, y = coordinates(width, HEIGHT)
    picture = np.zeros(x.shape, np.uint8)
    for left, top, radius in ((150, 186, 24), (184, 208, 14), (126, 218, 10), (520, 196, 19), (548, 216, 11),
                              (790, 180, 26), (758, 210, 13)):
        add_mushroom(picture, left, top, radius, random.uniform(-4, 4))
    for _ in range(26):
        root, length = random.uniform(0, width), random.uniform(35, 95)
        offset = wrapped(x - root - 1.6 * np.sin(y / 9 + root), width)
        leaves = np.abs(offset - 1.2 * np.sign(np.sin(y * 0.52))) < (y % 6 < 2) * 1.3
        picture[((np.abs(offset) < 0.55) | leaves) & (y < length)] = DUSK[1]
        picture[(np.abs(offset) < 1) & (np.abs(y - length) < 1)] = ramp_of("b")[0]
    solid = formations(width, 23, 9, [], 13)
    paint(picture, solid, shade(0.3 + lit_side(solid, 5) + lit_side(solid, 1), DUSK, 0.3))
    return picture


def gallery() -> Gallery:
    return {"themes/cavern/far": far(), "themes/cavern/middle": middle(), "themes/cavern/near": near()}
