"""Skyfalls' image layers: a moonlit sky, far islands, and banks of cloud."""

from random import Random

import numpy as np

from palette import add_ramp
from pixels import Gallery, Picture, blank, coordinates, paint, shade, shifted
from textures import noise, rough_noise, wrapped

HEIGHT = 256
NIGHT = add_ramp("αβγδεζηθικ", "0a1026 0e1836 112347 153158 1a4268 235676 326e84 4f8b96 7daeab b4d2c2")
MOON = (338, 74, 33)


def sky() -> Picture:
    width = 720
    x, y = coordinates(width, HEIGHT)
    distance = np.hypot(x - MOON[0], y - MOON[1])
    halo = 2.4 * np.exp(-np.maximum(distance - MOON[2], 0) / 34)
    tone = np.interp(y, (0, 110, 215), (0.2, 1.9, 4.4)) + halo
    seas = rough_noise(width, HEIGHT, 40, 14, 3) > 0.12
    tone = np.where(distance < MOON[2], 7.7 - 0.9 * seas - 0.7 * (distance / MOON[2])**6, tone)
    wisps = rough_noise(width, HEIGHT, 4, 22, 8) > np.interp(y, (50, 100, 190), (1.0, 0.36, 0.2))
    tone = np.where(wisps, np.minimum(tone, 4.6) + 0.7 + 0.6 * ~shifted(wisps, 0, 1), tone)
    picture = shade(tone, NIGHT, 0.5)
    random = Random(5)
    for _ in range(190):
        row, column = int(150 * random.random()**1.6), random.randrange(width)
        if tone[row, column] < 3 and not wisps[row, column]:
            picture[row, column] = NIGHT[random.choice((4, 5, 5, 6, 8))]
    return picture


def islands(width: int, seed: int, count: int, size: float, tone: float) -> Picture:
    """Flat on top and ragged below, with a few trees and a thread of falling water."""
    random = Random(seed)
    x, y = coordinates(width, HEIGHT)
    ragged = noise(width, 1, width // 5, 1, seed)[0]
    strata = rough_noise(width, HEIGHT, width // 9, 9, seed)
    spray = noise(width, HEIGHT, width, 26, seed)
    picture = blank(width, HEIGHT)
    for index in range(count):
        half = size * random.uniform(0.55, 1.2)
        top = (70, 150, 105, 170, 125)[index % 5] + random.uniform(-12, 12)
        across = wrapped(x - (index + random.uniform(0.2, 0.8)) * width / count, width) / half
        down = y - top - 2.5 * across**2
        keel = half * 1.25 * np.clip(1 - np.abs(across), 0, 1)**0.85 * (1 + 0.3 * ragged)
        land = (down > 0) & (down < keel)
        for _ in range(4):
            spire = np.abs(across - random.uniform(-0.7, 0.7)) * half
            land |= (down <= 0.5) & (down > spire * 3.2 - size * random.uniform(0.15, 0.42))
        fall = (np.abs(across - random.uniform(-0.6, 0.6)) * half < size / 20) & (down > 1)
        lit = 1.1 * ~shifted(land, -1, 1) + 0.5 * (strata + across > 0.35) + down / 70
        paint(picture, land, shade(tone + lit, NIGHT, 0.3))
        if index % 2 == 0:
            paint(picture, fall, shade(np.interp(y, (60, 200), (3.4, 5.2)) + spray, NIGHT, 0.5))
    return picture


def clouds(width: int, height: int, seed: int, radius: float, tone: float) -> Picture:
    """Rows of round puffs, each lit from the upper right and laid over the row behind."""
    random = Random(seed)
    x, y = coordinates(width, height)
    billows = 2.4 * noise(width, height, width // 9, height // 8, seed)
    swell = noise(width, 1, 5, 1, seed)[0]
    picture = blank(width, height)
    for row in range(4):
        for _ in range(int(width / radius * 1.1)):
            centre, size = random.randrange(width), radius * random.uniform(0.55, 1.2)
            across = wrapped(x - centre, width) / 1.6
            down = y - radius * (1.7 + 0.55 * row + 0.45 * swell[centre]) + billows
            inside = np.hypot(across, np.minimum(down, 0)) < size
            from_light = np.hypot(across + size * 0.15, np.minimum(down - size * 0.3, 0)) / size
            light = 1.0 * (from_light > 1.0) + 0.7 * (from_light > 1.17)
            paint(picture, inside, shade(tone - 0.45 * row + light, NIGHT, 0.25))
    return picture


def gallery() -> Gallery:
    return {
        "sky": sky(),
        "far-islands": islands(760, 4, 7, 20, 2.3),
        "near-islands": islands(1040, 9, 4, 44, 1.0),
        "far-clouds": clouds(640, 72, 2, 12, 4.8),
        "near-clouds": clouds(800, 72, 6, 17, 3.6),
        "mist": clouds(900, 48, 11, 15, 6.0),
    }
