"""The skies between Shatter Belt's open space and its ore works: a great comet's tail, and the pithead."""

from random import Random

import numpy as np

from belt_backdrop import HEIGHT, SUN, add_moon, distant_rock
from fortress_backdrop import around, lattice
from ore_works_backdrop import headframe, hopper
from palette import DUSK, INK, ramp_of
from pixels import Gallery, Picture, blank, coordinates, grid, paint, shade, stamp
from relief import capsule, circle, lighting, rotated, rounded_height
from textures import noise, rough_noise, wrapped

IONS = ramp_of("#HIJwLM")
ICE = ramp_of("#HIJKLM")
REGOLITH = ramp_of("#HABCD")
FALL = np.radians(10)


def scatter_stars(picture: Picture, count: int, seed: int) -> None:
    random = Random(seed)
    for _ in range(count):
        row, column = random.randrange(HEIGHT), random.randrange(picture.shape[1])
        picture[row, column] = DUSK[3 + int(5 * random.random()**3)]


def tail_far() -> Picture:
    """The comet that the small ones have broken from. Its tail lies the way that theirs do."""
    width = 1200
    across, down = coordinates(width, HEIGHT)
    x, y = rotated(across - 560, down - 150, -FALL)
    reach = np.hypot(x, y)
    # Streamers follow parabolas round the head, and this numbers them from the axis outwards.
    streamer = np.sqrt(np.maximum(reach - x, 0)) * np.sign(y)
    swirl = rough_noise(width, HEIGHT, 14, 6, 3)
    rays = np.sin(streamer * 3.1 + swirl * 0.9) * 0.6 + np.sin(streamer * 7.3 + 1 + swirl) * 0.4
    hood = 1 / (1 + np.exp((np.abs(streamer) - 11.5 - swirl * 0.5) * 1.3))
    tail = hood * (2.5 + rays * 0.75 * np.clip(x / 90 + 0.5, 0, 1)) * np.clip((640 - x) / 420, 0, 1)
    shells = sum(np.exp(-((np.abs(streamer) - shell) / 0.4)**2) for shell in (11.5, 14, 16.5))
    glow = 2.4 * np.exp(-(reach / 78)**2) + shells * 0.9 * np.exp(-reach / 240)
    picture = shade(0.7 + swirl * 0.5 + tail * 0.9 + glow, IONS, 0.8)
    scatter_stars(picture, 800, 4)

    body = np.minimum(circle(x, y, (-6, 8), 30), circle(x, y, (24, -16), 21))
    body += 3 * rough_noise(width, HEIGHT, 70, 15, 8)
    height = rounded_height(body, 22) + 1.6 * rough_noise(width, HEIGHT, 110, 24, 5)
    for centre, size in (((-12, 2), 9), ((6, 20), 6), ((26, -18), 7), ((-20, 22), 4)):
        height -= rounded_height(circle(x, y, centre, size), size) * 0.5
    paint(picture, body < 0, shade(0.4 + 4.6 * lighting(height)**3, ICE, 0.5))
    return picture


def tail_middle() -> Picture:
    """Lumps of ice, each with a wisp of its own."""
    width = 900
    random = Random(2)
    picture = blank(width, HEIGHT)
    for radius in sorted(1.5 + 7 * random.random()**4 for _ in range(44)):
        left, row = random.randrange(width), random.choice([random.randint(4, 50), random.randint(190, 232)])
        across, down = around(width, left)
        x, y = rotated(across, down - row, -FALL)
        wisp = (1 - (y / radius)**2) * np.exp(-np.abs(x) / (radius * 7)) * (x > 0)
        picture[shade(wisp, (0, 1), 1) == 1] = DUSK[2]
        rock = distant_rock(radius, random)
        stamp(picture, rock, left - len(rock) // 2, row - len(rock) // 2)
    return picture


def tail_near() -> Picture:
    """Long streaks of dust, which show the speed."""
    width = 1100
    random = Random(9)
    picture = blank(width, HEIGHT)
    for _ in range(60):
        left, length = random.randrange(width), random.randint(14, 60)
        row = random.randrange(12, HEIGHT)
        for step in range(length):
            picture[row - int(step * np.tan(FALL)), (left + step) % width] = DUSK[3 - (step > length / 3)]
    return picture


def pithead_far() -> Picture:
    """The limb of the asteroid that is being hollowed out, with the steps of its open pits."""
    width = 720
    x, y = coordinates(width, HEIGHT)
    horizon = 128 + 16 * np.cos(2 * np.pi * (x - 330) / width) + 5 * rough_noise(width, HEIGHT, 12, 1, 2)
    dust = np.exp(np.minimum(y - horizon, 0) / 46) * (3 + 0.7 * rough_noise(width, HEIGHT, 9, 9, 5))
    picture = shade(0.3 + dust, ramp_of("#HABC"), 0.8)
    scatter_stars(picture, 520, 7)
    add_moon(picture, (60, 52), 30)
    add_moon(picture, (120, 34), 6)
    ground = rough_noise(width, HEIGHT, 30, 40, 11)
    tone = 2.9 - (y - horizon) / 70 + (np.roll(ground, (-1, -1), (0, 1)) - ground) * 2.4
    lamps = np.zeros(x.shape, bool)
    for centre, row, size in ((640, 176, 92), (140, 196, 120), (10, 140, 34), (400, 190, 80), (250, 158, 30)):
        across, down = wrapped(x - centre, width) / size, (y - row) / size * 3.6
        reach = np.hypot(across, down) + ground * 0.03
        facing = -(across * SUN[0] + down * SUN[1]) / (reach + 0.1)
        tread = reach * 5 % 1
        tone = np.where(reach < 1, 0.9 + reach * 1.2 + np.where(tread < 0.3, 1.3, facing * 0.7), tone)
        lamps |= (reach < 1) & (np.abs(tread - 0.15) < 0.08) & (np.floor(x) % 13 == 0) & (down < 0)
    paint(picture, y > horizon, shade(tone + (y < horizon + 1.5) * 1.6, REGOLITH, 0.5))
    picture[lamps & (y > horizon)] = ramp_of("m")[0]
    return picture


def pithead_middle() -> Picture:
    """Winding towers and hoppers, and the mass driver that throws armour to the Sovereign."""
    width = 900
    x, y = coordinates(width, HEIGHT)
    solid = y > 226 + 10 * rough_noise(width, HEIGHT, 12, 1, 6)
    towers = ((250, 120), (430, 160), (800, 140))
    for centre, top in towers:
        solid |= headframe(*around(width, centre), top)
    for centre, top in ((330, 178), (720, 186)):
        solid |= hopper(*around(width, centre), top)
    across, down = around(width, 480)
    along, beside = rotated(across, down - 230, -0.72)
    solid |= lattice(along, beside, 5, 1.6) & (along > 0) & (along < 250)
    solid |= capsule(wrapped(along, 24), beside, (0, -9), (0, 9), 2) + (np.abs(along - 160) > 88) * 99 < 0
    solid |= lattice(down, across - 96, 4, 1.5) & (down > 148)
    picture = blank(width, HEIGHT)
    picture[solid] = INK
    picture[solid & ~np.roll(solid, (1, 1), (0, 1))] = REGOLITH[4]
    for centre, top in towers:
        stamp(picture, grid(".l.\nlml\n.l."), centre - 2, top - 2)
    return picture


def pithead_near() -> Picture:
    """Spoil heaps."""
    width = 1100
    _, y = coordinates(width, HEIGHT)
    heaps = y > 226 + 50 * np.abs(noise(width, HEIGHT, 11, 1, 3)) + 2 * noise(width, HEIGHT, 200, 1, 4)
    picture = blank(width, HEIGHT)
    picture[heaps] = REGOLITH[1]
    picture[heaps & ~np.roll(heaps, (1, 2), (0, 1))] = REGOLITH[3]
    return picture


def gallery() -> Gallery:
    return {
        "themes/comet-tail/far": tail_far(),
        "themes/comet-tail/middle": tail_middle(),
        "themes/comet-tail/near": tail_near(),
        "themes/open-pit/far": pithead_far(),
        "themes/open-pit/middle": pithead_middle(),
        "themes/open-pit/near": pithead_near(),
    }
