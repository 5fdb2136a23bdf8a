"""The Veil's later skies: the rain at the storm's heart, and above it a sea of cloud under an aurora."""

from random import Random

import numpy as np

from nebula_backdrop import add_stars
from palette import LETTERS, Ramp, ramp_of
from pixels import Field, Gallery, Picture, blank, coordinates, paint, shade
from relief import box, circle, polygon
from textures import noise, rough_noise
from veil_clouds import NO_CLOUD, daylight, heap

HEIGHT, WIDTH = 256, 960
HORIZON = 178
NIGHT = ramp_of("#HIJKL")
MOONLIT = ramp_of("IJKLMN")
GLOOM = ramp_of("#HIfa")
KEEP_AT = 846
# Each one's height, swing, number of waves, length of rays, seed and strength.
CURTAINS = ((112, 20, 2, 20, 4, 0.62), (80, 32, 2, 32, 1, 0.95))


def add_swell(picture: Picture, top: float, size: float, ramp: Ramp, lift: float, seed: int) -> None:
    """One roll of cloud across the picture, which fades into mist beneath its crests."""
    random = Random(seed)
    roll = rough_noise(WIDTH, 1, 6, 1, seed)[0]
    puffs = [(float(across), top + size * (0.7 + roll[across] * 0.55 + random.uniform(-0.15, 0.15)),
              size * random.uniform(0.9, 1.6)) for across in range(0, WIDTH, int(size * 1.3))]
    relief = heap(WIDTH, HEIGHT + 64, puffs, seed, 1.9)
    depth = np.cumsum(np.maximum.accumulate(relief > NO_CLOUD, axis=0), axis=0)
    tone = lift + (0.6 + 2.9 * daylight(relief)) * np.exp(-depth / (size * 1.25)) + 0.7 * (depth == 1)
    paint(picture, depth[:HEIGHT] > 0, shade(tone[:HEIGHT], ramp, 0.55))


def curtain(middle: float, swing: float, waves: int, tall: float, seed: int) -> tuple[Field, Field]:
    """An aurora's light, and how far up its rays each pixel is."""
    x, y = coordinates(WIDTH, HEIGHT)
    along = (x + y * 0.22) % WIDTH
    turn = 2 * np.pi * along / WIDTH
    rays = rough_noise(WIDTH, 1, 110, 1, seed)[0][along.astype(int)]
    hem = middle + swing * (np.sin(turn * waves + seed) + 0.2 * np.sin(turn * (2 * waves + 1) + seed * 2))
    rise = (hem + rays * 2 - y) / (tall * (1 + 0.4 * rays))
    strength = (0.72 + 0.28 * np.sin(turn * (waves + 1) + seed * 3)) * (1 + 0.32 * rays)
    return np.exp(-np.where(rise > 0, rise, (rise * 5)**2)) * strength, rise


def add_keep(picture: Picture) -> None:
    """The Iron Keep, far off, with its foot in the cloud."""
    x, y = coordinates(WIDTH, HEIGHT)
    x, y = x - KEEP_AT, y - HORIZON
    shape = polygon(np.abs(x), y, [(-1, -52), (2, -38), (5, -36), (6, -18), (12, -12), (24, -8), (30, 8),
                                   (-1, 8)])
    for across, tall in ((-21, 19), (-12, 30), (11, 26), (19, 16), (27, 10)):
        shape = np.minimum(shape, np.minimum(box(x, y, (across, 0), 2.2, tall),
                                             box(x, y, (across + 0.5, 0), 0.6, tall + 5)))
    picture[shape < 0] = LETTERS["I"]
    picture[(shape < 0) & (np.roll(shape, 1, 1) >= 0)] = LETTERS["L"]
    for across, down in ((0, -33), (-12, -24), (11, -19), (-2, -14), (2, -14), (-21, -12)):
        picture[circle(x, y, (across + 0.5, down + 0.5), 0.6) < 0] = LETTERS["m"]


def aurora() -> Picture:
    _, y = coordinates(WIDTH, HEIGHT)
    night = 0.9 + 3.6 * (y / HORIZON)**3
    picture = shade(night, NIGHT, 0.8)
    add_stars(picture, 520, 7, 3)
    brightest = np.zeros(y.shape)
    for middle, swing, waves, tall, seed, strength in CURTAINS:
        light, rise = curtain(middle, swing, waves, tall, seed)
        light = light * strength
        is_fringe = shade(rise * 1.4 - 0.9, (0, 1), 1) == 1
        colours = np.where(is_fringe, shade(light * 8, ramp_of("IJww"), 0.9),
                           shade(light * 4.5, ramp_of("IJfggh"), 0.9))
        paint(picture, (shade(light * 9 - 0.15, (0, 1), 1) == 1) & (light > brightest), colours)
        brightest = np.maximum(brightest, light)
    add_keep(picture)
    for index, (top, size) in enumerate(((HORIZON - 2, 5), (HORIZON + 4, 7), (HORIZON + 13, 9))):
        add_swell(picture, top, size, MOONLIT, 1.7 - index * 0.25, 20 + index)
    return picture


def swell(rolls: list[tuple[float, float]], ramp: Ramp, lift: float, seed: int) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for index, (top, size) in enumerate(rolls):
        add_swell(picture, top, size, ramp, lift - index * 0.2, seed + index)
    return picture


def gloom() -> Picture:
    """Sheet lightning, far away behind the rain."""
    x, y = coordinates(WIDTH, HEIGHT)
    slant = ((x + y * 0.5).astype(int)) % WIDTH
    sheets = rough_noise(WIDTH, HEIGHT, 30, 1, 2)[y.astype(int), slant]
    glow = noise(WIDTH, HEIGHT, 5, 1, 9) * 0.7 + 1.5 * np.exp(-((y - 128) / 80)**2)
    picture = shade(1.7 + glow + sheets * 0.55, GLOOM, 0.8)
    for seed in (40, 50):
        add_swell(picture, 190, 16, ramp_of("HHIIfa"), 0.9, seed)
        picture = picture[::-1].copy()
    return picture


def scud() -> Picture:
    picture = swell([(226, 20)], ramp_of("#HHIf"), 0.7, 60)[::-1].copy()
    add_swell(picture, 220, 22, ramp_of("#HHIf"), 0.7, 61)
    return picture


def rain() -> Picture:
    picture = blank(WIDTH, HEIGHT)
    random = Random(7)
    for _ in range(260):
        across, down, length = random.randrange(WIDTH), random.randrange(HEIGHT), random.randint(7, 18)
        for step in range(min(length, HEIGHT - down)):
            picture[down + step, (across - step // 2) % WIDTH] = LETTERS["a" if step > length / 2 else "f"]
    return picture


def gallery() -> Gallery:
    return {
        "themes/storm-heart/far": gloom(),
        "themes/storm-heart/middle": scud(),
        "themes/storm-heart/near": rain(),
        "themes/cloud-sea/far": aurora(),
        "themes/cloud-sea/middle": swell([(202, 12), (215, 16)], MOONLIT, 1.0, 30),
        "themes/cloud-sea/near": swell([(232, 22)], MOONLIT, 0.4, 35),
    }
