"""Shatter Belt's parallax layers: a ringed gas giant among stars, a far river of rubble, and dust."""

from random import Random

import numpy as np

from palette import DUSK, INK, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, coordinates, grid, paint, shade, stamp
from relief import lighting, rotated, rounded_height
from textures import noise, rough_noise, wrapped

HEIGHT = 256
SKY_WIDTH = 720
PLANET = (300, 138)
PLANET_RADIUS = 92
TILT = -0.3
RING_SQUASH = 0.2
SUN = (-0.74, -0.5, 0.45)
GAS = ramp_of("#HAQRST")
DARK_GAS = ramp_of("#HABCDD")


def starfield() -> Picture:
    x, y = coordinates(SKY_WIDTH, HEIGHT)
    lane = y - 105 - 55 * np.sin(2 * np.pi * (x - 420) / SKY_WIDTH)
    galaxy = np.exp(-(lane / 52)**2) * (1.7 + 1.2 * rough_noise(SKY_WIDTH, HEIGHT, 12, 7, 4))
    rift = np.exp(-((lane + 14 * rough_noise(SKY_WIDTH, HEIGHT, 14, 6, 9)) / 8)**2)
    picture = shade(0.25 + galaxy * (1 - 0.65 * rift), (INK, *DUSK[:4]), 0.8)
    random = Random(3)
    for _ in range(2300):
        column, row = random.randrange(SKY_WIDTH), random.randrange(HEIGHT)
        if random.random() < 0.2 + galaxy[row, column] * 0.3:
            picture[row, column] = DUSK[3 + int(5 * random.random()**3)]
    for _ in range(22):
        star = random.choice([".L.\nL4L\n.L.", ".C.\nCEC\n.C.", "..J..\n..M..\nJM4MJ\n..M..\n..J.."])
        stamp(picture, grid(star), random.randrange(SKY_WIDTH), random.randrange(HEIGHT - 5))
    return picture


def ring_density(radius: Field) -> Field:
    """Radius is in planet radii."""
    density: Field = np.interp(radius, (1.28, 1.32, 1.5, 1.54, 1.86, 1.88, 1.95, 1.97, 2.2, 2.22, 2.26, 2.42),
                               (0, 0.35, 0.45, 0.85, 1, 0, 0, 0.75, 0.6, 0.1, 0.45, 0))
    density *= 0.88 + 0.12 * np.sin(radius * 58)
    return density


def clouds(x: Field, y: Field, depth: Field) -> Field:
    """Bands that bow round the globe, stirred by eddies and one great storm. From -1 to 1."""
    latitude = y - depth * RING_SQUASH + 0.035 * rough_noise(SKY_WIDTH, HEIGHT, 30, 22, 6)
    storm = np.hypot((x + 0.36) / 0.2, (latitude + 0.52) / 0.095)
    latitude += (latitude + 0.52) * -0.9 * np.exp(-(storm / 1.6)**2)
    bands = 0.6 * np.sin(latitude * 17 + 1) + 0.3 * np.sin(latitude * 41) + 0.2 * np.sin(latitude * 83)
    return np.where(storm < 1, np.cos(storm * 7) * 0.7 - 0.3, bands)


def add_planet(picture: Picture) -> None:
    across, down = coordinates(SKY_WIDTH, HEIGHT)
    across, down = (across - PLANET[0]) / PLANET_RADIUS, (down - PLANET[1]) / PLANET_RADIUS
    x, y = rotated(across, down, TILT)
    reach = np.hypot(x, y)
    depth = np.sqrt(np.clip(1 - reach**2, 0, 1))
    day = np.clip(across * SUN[0] + down * SUN[1] + depth * SUN[2] + 0.14, 0, 1)**0.7
    bands = clouds(x, y, depth)
    ring_shadow = ring_density(np.hypot(x, (y - 0.1) / 0.27)) * (y > 0.1)
    tone = 0.9 + day * (2.75 + bands * 0.75) * (1 - 0.5 * ring_shadow) + bands * 0.3
    halo = (reach < 1.025) & (across * SUN[0] + down * SUN[1] > 0.1)
    paint(picture, halo, shade(1.6 + day * 1.6, GAS, 0.6))
    globe = np.where(bands < -0.45, shade(tone + 0.3, DARK_GAS, 0.6), shade(tone, GAS, 0.6))
    paint(picture, reach < 1, globe)

    density = ring_density(np.hypot(x, y / RING_SQUASH))
    in_shadow = (x > 0) & (np.abs(y / RING_SQUASH + x * 0.62) < 0.95)
    ring_tone = 1.2 + density * (2.4 - x * 0.2) * np.where(in_shadow, 0.3, 1)
    paint(picture, (density > 0.16) & ((y > 0) | (reach > 1)), shade(ring_tone, GAS, 0.5))


def add_moon(picture: Picture, centre: tuple[int, int], radius: int) -> None:
    x, y = centred(2 * radius, 2 * radius)
    depth = np.sqrt(np.clip(radius**2 - x**2 - y**2, 0, None))
    day = np.clip((x * SUN[0] + y * SUN[1] + depth * 0.2) / radius, 0, 1)**0.6
    seas = rough_noise(2 * radius, 2 * radius, 5, 5, radius)
    moon = shade(day * (4.2 + seas * 1.6), DUSK[:6], 0.5) * (depth > 0)
    stamp(picture, moon, centre[0] - radius, centre[1] - radius)


def far() -> Picture:
    picture = starfield()
    add_planet(picture)
    add_moon(picture, (610, 70), 24)
    add_moon(picture, (655, 104), 7)
    add_moon(picture, (96, 52), 5)
    return picture


def distant_rock(radius: float, random: Random) -> Picture:
    """Blue with distance and without an outline, unlike any rock that can be hit."""
    side = int(radius * 3) + 4
    x, y = rotated(*centred(side, side), random.uniform(0, np.pi))
    angle = np.arctan2(y, x)
    edge = 1 + sum(0.2 / lobes * np.sin(lobes * angle + random.uniform(0, 6)) for lobes in (2, 3, 5, 7))
    shape = np.hypot(x * 0.85, y * 1.15) - radius * edge
    height = rounded_height(shape, radius * 0.8)
    height += rough_noise(side, side, 5, 5, random.randrange(99)) * radius * 0.08
    for _ in range(int(radius / 2.5)):
        size = random.uniform(0.1, 0.28) * radius
        bowl = np.hypot(x - random.uniform(-0.8, 0.8) * radius, y - random.uniform(-0.6, 0.6) * radius) - size
        height -= rounded_height(bowl, size) * 0.45
    picture: Picture = shade(0.2 + 3.1 * lighting(height)**2.4, DUSK[:4], 0.4) * (shape < 0)
    return picture


def middle() -> Picture:
    width = 900
    random = Random(8)
    picture = blank(width, HEIGHT)
    for radius in sorted(1.2 + 8 * random.random()**7 for _ in range(330)):
        left = random.randrange(width)
        river, spread = random.choice([(222, 13), (222, 13), (20, 9)])
        top = river + 14 * np.sin(2 * np.pi * left / width * 2 + river) + random.gauss(0, spread)
        rock = distant_rock(radius, random)
        stamp(picture, rock[:max(HEIGHT - max(int(top), 0), 0)], left, max(int(top), 0))
    return picture


def near() -> Picture:
    """Dust, which shows the speed of the scroll, and the dark shoulders of asteroids beyond the edges."""
    width, margin = 1100, 100
    random = Random(5)
    canvas = blank(width, HEIGHT + 2 * margin)
    for left, centre_y, radius in ((60, 268, 44), (170, 262, 19), (420, -14, 38), (520, -2, 15),
                                   (700, 274, 52), (660, 244, 12), (930, -10, 28)):
        rock = distant_rock(radius, random)
        stamp(canvas, rock, left, margin + centre_y - len(rock) // 2)
    picture = canvas[margin:-margin]
    x, y = coordinates(width, HEIGHT)
    drifts = noise(width, HEIGHT, 6, 9, 2)
    for _ in range(150):
        left, row, length = random.randrange(width), random.randrange(HEIGHT), random.randint(1, 5)
        if drifts[row, left] > 0:
            picture[(np.abs(wrapped(x - left, width)) < length) & (y == row + 0.5)] = DUSK[2 + (length < 3)]
    return picture


def gallery() -> Gallery:
    return {"themes/belt/far": far(), "themes/belt/middle": middle(), "themes/belt/near": near()}
