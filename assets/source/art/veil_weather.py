"""The Veil's storms, tides and springs. Unlike other pictures, they are written with a palette.

A pixel's index says what it does: 1-63 hurts, 64-127 slows, 128-191 mends, and the rest is harmless light.
Storms are solid and dark, so that any shot shows on them, and their silver lining is the last pixel that
hurts. Tides are streams, and springs have no edge at all.
"""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from nebula_fields import Band, save_indexed
from palette import CLEAR
from pixels import Field, Gallery, Mask, Picture, blank, centred, grown, paint, shade, shifted
from relief import Point
from textures import noise
from veil_clouds import NO_CLOUD, Puff, blurred, daylight, heap

BANDS: dict[str, Band] = {
    "storm": (1, "#HI1L23", (255,) * 7),
    "flash": (16, "HIJ7734", (255,) * 7),
    "lightning": (32, "3456", (255,) * 4),
    "tide": (64, "abbbccd", (120, 100, 140, 190, 150, 205, 190)),
    "spring": (128, "hhhiijjq", (75, 110, 150, 140, 185, 190, 235, 255)),
    "aura": (192, "hhh", (16, 32, 52)),
    "wind": (208, "2334", (70, 70, 110, 110)),
}
STORM, FLASH, LIGHTNING, TIDE, SPRING, AURA, WIND = (tuple(range(first, first + len(letters)))
                                                     for first, letters, _ in BANDS.values())


def bolts(inside: Mask, random: Random) -> tuple[Mask, Mask]:
    """The trunks of the lightning in a cloud, and its twigs. No two bolts start close together."""
    images = [Image.new("1", (inside.shape[1], inside.shape[0])) for _ in range(2)]

    def strike(x: float, y: float, heading: float, joints: int, is_twig: bool) -> None:
        for joint in range(joints):
            turn = heading + random.uniform(0.2, 0.95) * (-1)**joint
            length = random.uniform(2.5, 6.5)
            end = (x + length * np.sin(turn), y + length * np.cos(turn))
            ImageDraw.Draw(images[is_twig or joint > joints - 3]).line(((x, y), end), 1)
            x, y = end
            if not is_twig and joint % 2:
                strike(x, y, heading + random.choice((-1, 1)), random.randint(2, 5), True)

    places = [(float(x), float(y)) for y, x in np.argwhere(blurred(inside * 1.0, 12) > 0.85)]
    starts: list[Point] = []
    for x, y in random.sample(places, min(len(places), 400)):
        if all(np.hypot(x - other_x, y - other_y) > 62 for other_x, other_y in starts):
            starts.append((x, y))
            heading = random.uniform(-1.3, 1.3)
            strike(x - 16 * np.sin(heading), y - 16 * np.cos(heading), heading, 13, False)
    return np.array(images[0]) & inside, np.array(images[1]) & inside


def add_storm(picture: Picture, puffs: Sequence[Puff], seed: int) -> None:
    """Puffs are placed from the picture's middle."""
    height, width = picture.shape
    relief = heap(width, height, [(x + width / 2, y + height / 2, radius) for x, y, radius in puffs], seed)
    inside = blurred((relief > NO_CLOUD) * 1.0, 1.3) > 0.5
    light = daylight(relief)
    trunks, twigs = bolts(inside, Random(seed))
    flash = blurred(trunks + 0.4 * twigs, 13) * 19 + blurred(trunks * 1.0, 3) * 2.5
    paint(picture, inside, shade(1.1 + light * 5, STORM, 0.45))
    paint(picture, inside & (shade(flash * 1.9 - light * 1.1 - 0.15, (0, 1), 1) == 1),
          shade(0.7 + flash * 1.3 + light * 2.6, FLASH, 0.8))
    picture[twigs] = LIGHTNING[1]
    picture[trunks] = LIGHTNING[3]
    picture[shifted(trunks, 1, 0) & inside & ~trunks] = LIGHTNING[1]
    lining = inside & grown(~inside)
    picture[inside & grown(lining) & (light > 0.5)] = LIGHTNING[0]
    paint(picture, lining, shade(0.8 + light * 1.4, LIGHTNING[:3]))
    picture[grown(inside) & ~inside] = WIND[0]


def add_stream(picture: Picture, along: Field, across: Field, seed: int) -> None:
    """Strands of water side by side. `along` is in pixels, and `across` runs from -1 to 1 between banks."""
    random = Random(seed)
    strands = 19
    braided = across + 0.09 * np.sin(along / 21 + across * 4) * (1 - np.minimum(across**2, 1))
    place = np.clip((braided + 1) / 2, 0, 0.999) * strands
    starts, lengths = (np.array([random.uniform(*span) for _ in range(strands)])[place.astype(int)]
                       for span in ((0, 1), (46, 110)))
    crest = (along / lengths + starts) % 1
    streak = np.abs(place % 1 - 0.5) < 0.36 * np.sin(np.pi * np.minimum(crest / 0.7, 1)**1.8)
    tone = 0.9 + 1.3 * (1 - across**2) + 0.7 * np.sin(braided * 7 + along / 40)
    paint(picture, (np.abs(across) < 0.92) | ((np.abs(across) < 1) & streak),
          shade(np.where(streak, tone * 0.5 + 1.8 + crest * 4.2, tone), TIDE, 0.7))


def add_spring(picture: Picture, radius: float) -> None:
    """Soft rays from a bright heart, with sparks rising through them."""
    x, y = centred(*picture.shape[::-1])
    angle, distance = np.arctan2(y, x), np.hypot(x, y) / radius
    rays = 0.5 * np.sin(angle * 7 + 1) + 0.35 * np.sin(angle * 12) + 0.2 * np.sin(angle * 19 + 2)
    tone = 11 * np.exp(-distance * (0.95 - 0.16 * rays)) - 8 * np.maximum(distance - 0.95, 0)
    glow = shade(tone, (CLEAR, *AURA, *SPRING), 1)
    paint(picture, (glow != CLEAR) & ((picture == CLEAR) | (distance < 0.9)), glow)
    random = Random(5)
    for _ in range(int(radius * 0.6)):
        turn, out = random.uniform(0, 2 * np.pi), radius * random.uniform(0.3, 0.85)
        right, below = x - 0.5 - round(out * np.cos(turn)), y - 0.5 - round(out * np.sin(turn))
        picture[(right == 0) & (below > 0) & (below < 4)] = SPRING[3]
        picture[(right == 0) & (below == 0)] = SPRING[6]


def storm(width: int, height: int, puffs: Sequence[Puff], seed: int) -> Picture:
    picture = blank(width, height)
    add_storm(picture, puffs, seed)
    return picture


def spring() -> Picture:
    picture = blank(104, 104)
    add_spring(picture, 31)
    return picture


def falls() -> Picture:
    """A tide that pours from the top of the view to the bottom."""
    picture = blank(200, 272)
    x, y = centred(200, 272)
    add_stream(picture, y - x * 0.4, (x + y * 0.22 - 26 * np.sin(y / 44)) / (34 + 6 * np.cos(y / 37)), 2)
    return picture


def race() -> Picture:
    """A tide that runs along the way, and thins to nothing at each end."""
    picture = blank(320, 104)
    x, y = centred(320, 104)
    add_stream(picture, -x, (y - 16 * np.sin(x / 46)) / (33 * np.cos(x * np.pi / 322)**0.8), 3)
    return picture


def cradle() -> Picture:
    """All three in one picture: a spring in a whirl of tide, cupped by a storm."""
    picture = blank(208, 176)
    x, y = centred(208, 176)
    angle: Field = np.arctan2(x, -y)
    add_stream(picture, angle * 44, (np.hypot(x, y) - 41) / 19, 4)
    add_spring(picture, 26)
    add_storm(picture, [(-84, 44, 13), (-66, 38, 20), (-44, 56, 23), (-14, 66, 22), (16, 64, 24),
                        (44, 54, 22), (68, 36, 21), (86, 46, 13), (-66, 60, 17), (68, 62, 18)], 8)
    return picture


def eyewall() -> Picture:
    """A hurricane from within. It is open to the left and right, and its winds spiral in to the eye."""
    width, height = 608, 320
    picture = blank(width, height)
    x, y = centred(width, height)
    angle, distance = np.arctan2(y, x - 64), np.hypot(x - 64, y) + 1
    lane = (np.log(distance) * 5.5 - angle * 3 / np.pi) * 4
    gust = np.sin(angle * 3 + np.floor(lane) % 24 * 2.4) + 0.4 * noise(width, height, 12, 7, 3)
    strength = gust * np.clip(distance / 50 - 0.4, 0, 1) * np.clip(2.6 - distance / 90, 0, 1)
    paint(picture, np.abs(lane % 1 - 0.5) < strength * 9 / np.maximum(distance, 36),
          shade(strength * 3, WIND, 0.6))
    random = Random(6)
    puffs = []
    for side in (-1, 1):
        for across in range(-264, 265, 22):
            depth = 56 * np.exp(-((across + 226) / 62)**2) + 66 * np.exp(-((across - 236) / 66)**2)
            for down in np.arange(134 - depth, 140, 26):
                puffs.append((across + random.uniform(-5, 5), side * (down + random.uniform(-3, 3)),
                              random.uniform(17, 25)))
    add_storm(picture, puffs, 6)
    return picture


def deck(seed: int) -> Picture:
    """A long shelf of cloud."""
    random = Random(seed)
    return storm(352, 104, [(across, random.uniform(0, 12), random.uniform(24, 34) - abs(across)**3 / 3e5)
                            for across in range(-144, 145, 18)], seed)


def wall(seed: int) -> Picture:
    """A cliff of cloud, taller than the view."""
    random = Random(seed)
    return storm(176, 400, [(across + random.uniform(-14, 14), down, random.uniform(22, 36))
                            for down in range(-156, 170, 22) for across in (-24, 24)], seed)


def gallery() -> Gallery:
    tower = [(-40, -48, 15), (-14, -52, 21), (16, -50, 22), (44, -52, 14), (62, -54, 9), (-4, -22, 25),
             (10, 4, 28), (-20, 18, 26), (28, 38, 30), (-44, 50, 28), (-6, 56, 34), (60, 64, 26),
             (-74, 70, 20), (86, 76, 15), (30, 76, 26), (-40, 78, 22)]
    funnel = [(-80, -70, 20), (-48, -62, 30), (-6, -62, 34), (40, -64, 30), (76, -70, 22), (-26, -26, 28),
              (18, -24, 30), (-2, 8, 26), (-14, 34, 20), (-24, 54, 13)]
    pictures = {
        "squall": storm(96, 64, [(-24, 8, 14), (-3, -1, 21), (22, 7, 15), (0, 12, 14)], 1),
        "storm": storm(168, 104, [(-56, 18, 16), (-30, 6, 25), (4, -8, 32), (36, 10, 24), (60, 20, 13),
                                  (0, 20, 23)], 2),
        "thunderhead": storm(224, 208, tower, 3),
        "downburst": storm(224, 208, funnel, 4),
        "deck": deck(5),
        "wall": wall(7),
        "eyewall": eyewall(),
        "cradle": cradle(),
        "falls": falls(),
        "race": race(),
        "spring": spring(),
    }
    return {f"sprites/nebula/{name}": picture for name, picture in pictures.items()}


def write(picture: Picture, path: Path) -> None:
    save_indexed(picture, path, BANDS)
