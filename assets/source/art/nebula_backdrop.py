"""The Veil's parallax layers: glowing curtains of gas, pillars of dust, and banks of dark cloud."""

from random import Random

import numpy as np

from palette import CLEAR, Ramp, ramp_of
from pixels import Field, Gallery, Picture, blank, coordinates, grid, paint, shade, stamp
from textures import noise, rough_noise, wrapped

HEIGHT = 256
TEAL = ramp_of("#HIfabb3")
MAUVE = ramp_of("#HIJwMNO")
DUST = ramp_of("HIJKw")
SHADOW = ramp_of("#HIfa")
NURSERIES = ((300, 96, 1.0), (760, 150, 0.85))
STARS = ("L", "M", "3", "b", "N", "4", ".K.\nK4K\n.K.")
BRIGHT_STAR = "...K...\n...M...\n..K3K..\nKM353MK\n..K3K..\n...M...\n...K..."

Puff = tuple[float, float, float]


def swirled(pattern: Field, reach: float, seed: int) -> Field:
    """The pattern as if stirred: each pixel is taken from up to reach pixels away."""
    height, width = pattern.shape
    rows, columns = np.indices(pattern.shape)
    down = (reach * rough_noise(width, height, width // 120, 3, seed)).astype(int)
    across = (reach * rough_noise(width, height, width // 120, 3, seed + 7)).astype(int)
    stirred: Field = pattern[(rows + down) % height, (columns + across) % width]
    return stirred


def curtains(width: int) -> Field:
    """Folds of gas, each bright along its lower hem and fading upwards in streaks."""
    x, y = coordinates(width, HEIGHT)
    turn = 2 * np.pi * x / width
    light = np.zeros(x.shape)
    for seed, (middle, swing, waves, phase) in enumerate(((150, 62, 2, 0.4), (118, 48, 3, 2.6),
                                                          (190, 34, 2, 3.3))):
        hem = middle + swing * np.sin(waves * turn + phase) + 9 * rough_noise(width, HEIGHT, 14, 3, seed)
        streaks = 30 + 17 * rough_noise(width, HEIGHT, 60, 2, seed + 20)
        fold = np.where(y < hem, np.exp(-np.abs(y - hem) / streaks), np.exp(-np.abs(y - hem) / 2.5))
        light += fold * (0.65 + 0.35 * np.sin((waves + 1) * turn + seed * 2))
    return swirled(light, 10, 31)


def behind_clouds(haze: Field, glow: Field) -> Field:
    """Three shells of cloud round each nursery, each darker than the last and lit along its inner edge."""
    height, width = haze.shape
    tone = haze
    for seed, (limit, clarity) in enumerate(((0.56, 0.86), (0.3, 0.76), (0.12, 0.66))):
        lumps = sum(np.abs(noise(width, height, 16 << octave, 5 << octave, 40 + seed * 5 + octave)) /
                    1.9**octave for octave in range(4))
        depth = limit - glow**0.8 + (swirled(np.asarray(lumps), 12, seed) - 0.62) * (0.16 + limit * 0.4)
        lining = np.exp(-np.maximum(depth, 0) / 0.035) * 1.15
        tone = np.where(depth > 0, 0.35 + haze * clarity + lining, tone)
    return tone


def add_stars(picture: Picture, count: int, bright_count: int, seed: int) -> None:
    random = Random(seed)
    for index in range(count):
        star = BRIGHT_STAR if index < bright_count else STARS[int(random.random()**2 * len(STARS))]
        stamp(picture, grid(star), random.randrange(picture.shape[1]), random.randrange(4, HEIGHT - 12))


def far() -> Picture:
    width = 960
    x, y = coordinates(width, HEIGHT)
    glow = np.zeros(x.shape)
    for across, down, strength in NURSERIES:
        glow += strength * np.exp(-np.hypot(wrapped(x - across, width) / 150, (y - down) / 85)**1.5)
    gas = swirled(rough_noise(width, HEIGHT, 12, 5, 3) + 0.3 * rough_noise(width, HEIGHT, 48, 18, 4), 34, 5)
    haze = 1.7 + 3.0 * glow + 0.6 * gas + 1.3 * curtains(width)
    tone = behind_clouds(haze, glow)
    tone = np.where(tone > 4, 4 + (tone - 4) * 0.7, tone)
    hue = np.cos(2 * np.pi * (x - 290 + (y - 128) * 1.1) / width) + 0.5 * gas
    hue += 0.9 * np.cos(6 * np.pi * (x - 300 + (y - 128) * 0.9) / width)
    is_teal = shade(0.5 + hue * 1.6, (0, 1), 1) == 1
    picture = np.where(is_teal, shade(tone, TEAL, 0.6), shade(tone, MAUVE, 0.6))
    add_stars(picture, 620, 9, 8)
    return picture


def pillar(random: Random, foot: float, length: float, girth: float, lean: float, hangs: bool) -> list[Puff]:
    """Puffs from the tip to the foot, which is the order in which they overlap."""
    puffs = []
    for along in np.linspace(1, 0, int(length / 1.5)):
        spread = girth * (0.3 + 1.3 * (1 - along)**2.2 + 0.22 * np.sin(along * 9 + foot))
        across = foot + lean * along**1.6 + random.uniform(-spread, spread)
        rise = along * length - 8
        puffs.append((across, rise if hangs else HEIGHT - rise, random.uniform(5, 8) + spread * 0.3))
    return puffs


def bank(random: Random, width: int, depth: float, hangs: bool) -> list[Puff]:
    swell = rough_noise(width, 1, width // 160, 1, random.randrange(99))[0]
    puffs = []
    for along in np.linspace(1, 0, width // 4):
        across = random.randrange(width)
        rise = along * depth * (0.6 + swell[across]) - 8
        puffs.append((float(across), rise if hangs else HEIGHT - rise, random.uniform(7, 17)))
    return puffs


def billows(x: Field, y: Field, puffs: list[Puff], period: float) -> Field:
    """How much light falls on a heap of puffs, from 0 to 1; or -1 where there is none."""
    light = np.full(x.shape, -1.0)
    for across, down, radius in puffs:
        right, below = wrapped(x - across, period) / radius, (y - down) / (radius * 0.85)
        inside = right**2 + below**2 < 1
        crescent = np.clip(np.hypot(right - 0.3, below - 0.45) - 0.55, 0, 1)
        # A puff's shaded side melts into what is behind it.
        is_hidden = (light >= 0) & (right * 0.5 + below > 0.55)
        light = np.where(inside & ~is_hidden, crescent, light)
    return light


def clouds(width: int, puffs: list[Puff], ramp: Ramp, rim: Ramp, seed: int) -> Picture:
    x, y = coordinates(width, HEIGHT)
    light = billows(x + 2.2 * noise(width, HEIGHT, width // 7, 36, seed),
                    y + 2.2 * noise(width, HEIGHT, width // 7, 36, seed + 1), puffs, width)
    solid = light >= 0
    padded = np.pad(solid, ((30, 0), (0, 0)), "edge")
    exposure = np.mean([~np.roll(padded, (step, step), (0, 1))[30:] for step in range(1, 26)], axis=0)
    picture = blank(width, HEIGHT)
    paint(picture, solid, shade(0.45 + light * (1.3 + 1.6 * exposure) + 1.5 * exposure, ramp, 0.5))
    edge = solid & ~np.roll(padded, (1, 1), (0, 1))[30:]
    paint(picture, edge, shade(0.4 + noise(width, HEIGHT, width // 40, 6, seed), rim))
    # The shaded side thins out, so that it reads as gas and not as rock.
    cover = np.mean([np.roll(np.pad(solid, ((0, 8), (0, 0)), "edge"), (-step // 2, -step), (0, 1))[:HEIGHT]
                     for step in range(1, 8)], axis=0)
    picture[shade(cover * 0.8 + 0.2, (0, 1), 1) == 0] = CLEAR
    return picture


def middle() -> Picture:
    width = 1080
    random = Random(4)
    puffs = []
    for foot, length, girth, lean, hangs in ((90, 128, 32, 44, False), (180, 78, 22, 30, False),
                                             (400, 84, 30, -46, True), (610, 150, 38, 58, False),
                                             (528, 84, 20, 14, False), (720, 66, 22, 24, False),
                                             (930, 100, 32, -50, True), (995, 56, 20, -20, True)):
        puffs += pillar(random, foot, length, girth, lean, hangs)
    puffs += bank(random, width, 44, False) + bank(random, width, 22, True)
    return clouds(width, puffs, DUST, ramp_of("wL"), 12)


def near() -> Picture:
    width = 1200
    random = Random(9)
    picture = clouds(width, bank(random, width, 24, False) + bank(random, width, 9, True), SHADOW,
                     ramp_of("fa"), 15)
    for _ in range(46):
        row, column = random.randrange(20, HEIGHT - 20), random.randrange(width)
        if picture[row, column] == CLEAR:
            stamp(picture, grid(random.choice(("3LK", "ba", "MK"))), column, row)
    return picture


def gallery() -> Gallery:
    return {"themes/nebula/far": far(), "themes/nebula/middle": middle(), "themes/nebula/near": near()}
