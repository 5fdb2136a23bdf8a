"""First Light's parallax layers: ranks of stone columns in a haze lit by the dawn."""

from random import Random

import numpy as np

from palette import DUSK, ramp_of
from pixels import Field, Gallery, Mask, Picture, coordinates, paint, shade
from relief import ellipse
from textures import mosaic, noise, rough_noise, wrapped

HEIGHT = 256
DAWNS = ((215, 1.0), (560, 0.8))


def formations(width: int, seed: int, reach: float, columns: list[tuple[int, int]], spikes: int) -> Mask:
    """A roof and floor with dripstones, joined by columns given as (x, half width at the waist)."""
    random = Random(seed)
    x, y = coordinates(width, HEIGHT)
    ledges = rough_noise(width, HEIGHT, width // 40, 14, seed)
    ragged = x + np.round(ledges * 2.5) * 1.6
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


def crags(width: int, seed: int) -> Field:
    """Tall slabs of stone, as steps above or below the tone of the rock. Drawn small, then repeated."""
    slabs = mosaic(120, 128, 120, seed, 0.36)
    relief = slabs.chance * 0.3 - slabs.across * 0.07 - slabs.down * 0.025 + 0.35 * slabs.edge(-1, 0)
    relief[slabs.edge(1, 0) | slabs.edge(0, 1)] = -0.8
    return np.tile(relief, (HEIGHT // 128, width // 120))


def sunbeams(width: int) -> Field:
    x, y = coordinates(width, HEIGHT)
    beams = np.zeros(x.shape)
    for centre, strength in DAWNS:
        slant = wrapped(x - centre - (y - 70) * 0.5, width) / (0.7 + y / 260)
        for offset, half_width in ((-40, 3), (-22, 8), (2, 3), (19, 7), (40, 2)):
            beams[np.abs(slant - offset) < half_width] += strength
    fading: Field = np.interp(y, (10, 50, 230), (0.0, 0.9, 0.0))
    return fading * beams


def add_waterfalls(tone: Field, shore: int) -> None:
    width = tone.shape[1]
    x, y = coordinates(width, HEIGHT)
    streaks = noise(width, HEIGHT, width, 14, 6)
    for centre, top, half_width in ((395, 96, 3.0), (20, 128, 2.0)):
        falling = (np.abs(x - centre) < half_width + (y - top) / 45) & (y > top + np.abs(x - centre))
        tone[falling] = (3.6 + streaks * 1.1)[falling]
        tone += 1.5 * np.exp(-(wrapped(x - centre, width) / 16)**2 - ((y - shore) / 9)**2)


def far() -> Picture:
    width, shore = 720, 196
    x, y = coordinates(width, HEIGHT)
    dawn = np.zeros(x.shape)
    for centre, strength in DAWNS:
        dawn += strength * np.exp(-np.hypot(wrapped(x - centre, width) / 135, (y - 72) / 80)**1.5)
    haze = 3.0 + 4.5 * dawn - np.abs(y - 130) / 170
    tone = haze + 0.45 * rough_noise(width, HEIGHT, 6, 22, 2)
    ranks = [(19, 72, [(95, 3), (172, 2), (300, 4), (440, 3), (532, 2), (640, 4)], 0.8, 0.0),
             (31, 52, [(60, 5), (140, 3), (275, 4), (345, 6), (480, 4), (605, 3), (675, 6)], 0.58, 0.45),
             (47, 30, [(20, 11), (395, 13)], 0.4, 0.7)]
    for seed, reach, columns, clarity, roughness in ranks:
        solid = formations(width, seed, reach, columns, 50)
        stone = 1.3 + (haze - 1.5) * clarity + lit_side(solid, 3) * (0.5 + dawn * 1.3)
        tone = np.where(solid, stone + crags(width, 2) * roughness, tone)
    add_waterfalls(tone, shore)
    return shade(np.minimum(with_lake(tone + sunbeams(width) * 1.15, shore), 7.3), DUSK, 0.3)


def with_lake(tone: Field, shore: int) -> Field:
    """Mist gathers above still water, which mirrors the cave in ripples."""
    height, width = tone.shape
    _, y = coordinates(width, height)
    tone = tone + 0.9 * np.exp(-((y - shore) / 16)**2)
    ripples = noise(width, height, 30, 170, 4)
    for row in range(shore, height):
        mirrored = np.roll(tone[shore - 1 - (row - shore) * 3], round(2.5 * np.sin(row * 1.9)))
        tone[row] = mirrored * 0.8 + 0.5 + 0.9 * (ripples[row] > 0.55)
    return tone


def add_glimmers(picture: Picture, solid: Mask, seed: int) -> None:
    """Dim colonies of glow-worms."""
    height, width = solid.shape
    specks = noise(width, height, width, height, seed)
    colonies = noise(width, height, width // 40, 8, seed + 1)
    paint(picture, solid & (specks > 0.975) & (colonies > 0.4), shade(colonies * 1.3 - 0.3, ramp_of("ab")))


def middle() -> Picture:
    width = 840
    solid = formations(width, 7, 22, [(70, 11), (400, 15), (452, 6), (690, 9)], 34)
    relief = crags(width, 3)
    tone = 1.0 + lit_side(solid, 14) * 1.7 + lit_side(solid, 1) * 1.2 + relief
    picture = np.zeros(solid.shape, np.uint8)
    paint(picture, solid, shade(tone, DUSK, 0.15))
    add_glimmers(picture, solid, 5)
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
    paint(picture, cap, shade(1.4 + lit_side(cap, 3) - x / radius + spots, ramp_of("HIaab"), 0.4))


def near() -> Picture:
    width = 960
    random = Random(11)
    x, y = coordinates(width, HEIGHT)
    picture = np.zeros(x.shape, np.uint8)
    for left, top, radius in ((150, 172, 24), (184, 196, 14), (126, 206, 10), (520, 182, 19), (548, 204, 11),
                              (790, 168, 26), (758, 198, 13)):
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
