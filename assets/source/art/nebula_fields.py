"""The Veil's colour fields. Run this file to draw them: unlike the other pictures, they keep their palette.

A pixel's index says what it does: 1-63 hurts, 64-127 slows and 128-191 recharges. The rest is a storm's
harmless glow. Each effect has its own edge and texture: billows and lightning, a smooth edge and ripples, a
scalloped edge and crosses.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from nebula_backdrop import Puff
from palette import CLEAR, COLOURS, LETTERS
from pixels import Field, Mask, Picture, blank, centred, coordinates, grown, paint, shade
from relief import Point, circle, ellipse
from textures import noise, rough_noise

SPRITES = Path(__file__).resolve().parents[2] / "sprites"
GLOW_REACH = 12

# An effect's first index, then the letter and opacity of each shade from dark to light.
Band = tuple[int, str, tuple[int, ...]]

BANDS: dict[str, Band] = {
    "hurt": (1, "xxxsttuvq", (130, 175, 220, 240, 205, 250, 235, 235, 255)),
    "slow": (64, "bbccdde", (95, 110, 125, 115, 150, 210, 255)),
    "recharge": (128, "gghhijq", (140, 200, 170, 225, 240, 255, 255)),
    "glow": (192, "xyyuu", (34, 44, 70, 88, 125)),
}
STORM, TIDE, SPRING, GLOW = (tuple(range(first, first + len(letters)))
                             for first, letters, _ in BANDS.values())


def eroded(mask: Mask) -> Mask:
    return ~grown(~mask)


def melted(shapes: Sequence[Field], softness: float) -> Field:
    """The shapes run together like drops of water."""
    joined: Field = -softness * np.log(np.sum([np.exp(-shape / softness) for shape in shapes], axis=0))
    return joined


def blobs(x: Field, y: Field, puffs: Sequence[Puff], softness: float) -> Field:
    return melted([circle(x, y, (across, down), radius) for across, down, radius in puffs], softness)


def blurred(field: Field, reach: float) -> Field:
    weights = np.exp(-(np.arange(-GLOW_REACH, GLOW_REACH + 1) / reach)**2)
    for axis in (0, 1):
        padded = np.pad(field, GLOW_REACH, "edge")
        field = np.apply_along_axis(np.convolve, axis, padded, weights / weights.sum(), "same")
        field = field[GLOW_REACH:-GLOW_REACH, GLOW_REACH:-GLOW_REACH]
    return field


def scattered(where: Mask, apart: float, random: Random) -> list[Point]:
    """Places in the mask, no two of them close together."""
    places = [(float(column), float(row)) for row, column in np.argwhere(where)]
    chosen: list[Point] = []
    for place in random.sample(places, min(len(places), 1500)):
        if all(np.hypot(place[0] - x, place[1] - y) > apart for x, y in chosen):
            chosen.append(place)
    return chosen


def lightning(inside: Mask, random: Random) -> Mask:
    """Forked bolts that start well apart, and stop at the cloud's edge."""
    image = Image.new("1", (inside.shape[1], inside.shape[0]))
    pen = ImageDraw.Draw(image)
    for x, y in scattered(inside, 38, random):
        lean = random.uniform(-0.5, 0.5)
        x, y = x - lean * 13, y - 13
        for joint in range(7):
            heading = lean + (-0.45, 1.15)[joint % 2]
            length = random.uniform(5, 9) * (1, 0.6)[joint % 2]
            end = (x + length * np.sin(heading), y + length * np.cos(heading))
            pen.line(((x, y), end), 1, 2 if joint in (1, 2, 3) else 1)
            if joint == 3:
                pen.line((end, (end[0] + 6, end[1] + 2), (end[0] + 6, end[1] + 6),
                          (end[0] + 11, end[1] + 9)), 1)
            x, y = end
    return np.array(image) & inside


def add_storm(picture: Picture, shape: Field, seed: int) -> None:
    """Gas that is lit from within: where it is dim it is thin, and the stars show through. It is darker than
    the shots that cross it, but for a line round just what hurts."""
    random = Random(seed)
    height, width = shape.shape
    x, y = coordinates(width, height)
    frills = [(across, down, random.uniform(4.5, 8))
              for across, down in scattered(np.abs(shape + 5.5) < 1, 8, random)]
    inside = np.minimum(shape + 2.5, blobs(x, y, frills, 0.3)) < 0
    bolts = lightning(shape < -5, random)
    flash = np.minimum(blurred(bolts * 1.0, 9) * 15, 1.1) + blurred(bolts * 1.0, 3) * 2
    x = x + 3 * rough_noise(width, height, width // 14, height // 10, seed + 1)
    y = y + 3 * rough_noise(width, height, width // 14, height // 10, seed + 2)
    curls = np.zeros(shape.shape)
    for across, down in sorted(scattered(shape < -7, 13, random), key=lambda place: place[1]):
        radius = random.uniform(9, 15)
        reach = np.hypot(x - across, (y - down) * 1.2) / radius
        facing = np.clip(0.45 - (0.4 * (x - across) + y - down) / radius * 0.7, 0, 1)
        curls = np.where(reach < 1, curls * (1 - facing) + facing * reach**2.5, curls)
    lining = np.clip(1 - blurred(inside * 1.0, 4), 0, 0.6)
    streaks = rough_noise(width, height, width // 30, height // 9, seed)
    tone = 0.7 + 3.8 * blurred(curls, 1.2) + 2.9 * flash + 6.5 * lining + 1.2 * streaks
    halo = blurred(inside * 1.0, 7)
    paint(picture, (picture == CLEAR) & (halo > 0.03), shade(halo * 11 - 0.1, GLOW, 0.9))
    paint(picture, inside, shade(np.minimum(tone, 6.3), STORM, 1))
    picture[inside & ~eroded(inside)] = STORM[7]
    picture[bolts] = STORM[-1]


def add_tide(picture: Picture, shape: Field, seed: int) -> None:
    height, width = shape.shape
    inside = shape < 0
    down, across = np.gradient(shape)
    facing = -0.55 * across - 0.8 * down
    wobble = 2.2 * noise(width, height, width // 16, height // 16, seed) * np.clip(-shape / 14, 0, 1)
    ripple = (wobble - shape) % 10
    tone = np.select([ripple < 1.2, ripple < 4, ripple < 5.5], [3.6 + facing * 0.7, 2.3, 1.0], 0.3)
    paint(picture, inside, shade(tone, TIDE, 0.5))
    x, y = centred(width, height)
    random = Random(seed)
    for _ in range(width * height // 900):
        row, column, radius = random.randrange(height), random.randrange(width), random.choice((2.2, 3.2))
        if shape[row, column] < -8:
            bubble = circle(x, y, (x[row, column], y[row, column]), radius) < 0
            picture[bubble] = TIDE[4]
            picture[eroded(bubble)] = TIDE[1]
            picture[row - 1, column - 1] = TIDE[6]
    picture[inside & (shape > -2.2)] = TIDE[4]
    paint(picture, inside & ~eroded(inside), shade(5 + facing * 0.7, TIDE))


def add_spring(picture: Picture, centre: Point, radius: float) -> None:
    """A flower of light."""
    x, y = centred(*picture.shape[::-1])
    x, y = x - centre[0], y - centre[1]
    angle, distance = np.arctan2(y, x), np.hypot(x, y)
    for size, turn in ((1.0, 0.0), (0.68, np.pi / 2), (0.36, 0.0)):
        reach = radius * size * (0.8 + 0.2 * np.abs(np.cos(angle * 4 + turn)))
        petals = distance < reach
        tone = (1 - size) * 3.4 - 0.4 + 2.2 * (distance / reach)**3
        paint(picture, petals, shade(tone, SPRING, 0.7))
        picture[petals & ~eroded(petals)] = SPRING[5 if size == 1 else 3]
    crosses = [(0.0, 0.0, 4.0)] + [(radius * 0.62 * np.cos(turn), radius * 0.62 * np.sin(turn), 2.0 + i % 2)
                                   for i, turn in enumerate(np.arange(8) * np.pi / 4)]
    for across, down, arm in crosses:
        right, below = np.abs(x - 0.5 - round(across)), np.abs(y - 0.5 - round(down))
        cross = (np.minimum(right, below) <= arm // 4) & (np.maximum(right, below) <= arm)
        picture[grown(cross)] = SPRING[1]
        picture[cross] = SPRING[6]


def spring() -> Picture:
    picture = blank(72, 72)
    add_spring(picture, (0, 0), 35)
    return picture


def tide(width: int, height: int, puffs: Sequence[Puff]) -> Picture:
    picture = blank(width, height)
    add_tide(picture, blobs(*centred(width, height), puffs, 7), width)
    return picture


def storm(width: int, height: int, puffs: Sequence[Puff]) -> Picture:
    width, height = width + 2 * GLOW_REACH, height + 2 * GLOW_REACH
    picture = blank(width, height)
    add_storm(picture, blobs(*centred(width, height), puffs, 1.5), width)
    return picture


def geode(radius: int, way_in: float, heart: float) -> Picture:
    """A spring in a slowing shell, in a storm that is open at one angle only."""
    side = 2 * (radius + GLOW_REACH + 4)
    picture = blank(side, side)
    x, y = centred(side, side)
    rim = 8 + radius / 12
    gap = np.arcsin(min((25 + rim * 0.6) / (radius - rim), 1))
    turns = np.linspace(gap, 2 * np.pi - gap, radius // 4)
    ring = [((radius - rim) * np.cos(turn + np.radians(way_in)),
             (radius - rim) * np.sin(turn + np.radians(way_in)),
             rim * (0.6 + 0.42 * np.sin((turn - gap) / 2)**0.5 + 0.13 * (index % 2)))
            for index, turn in enumerate(turns)]
    add_tide(picture, circle(x, y, (0, 0), radius - rim), radius)
    add_spring(picture, (0, 0), heart)
    add_storm(picture, blobs(x, y, ring, 2), radius)
    return picture


def maelstrom() -> Picture:
    """Two arms of storm wound round a spring. The slow water between them leads in, and out again."""
    picture = blank(344, 224)
    x, y = centred(344, 224)
    arms = []
    for side in (-1, 1):
        for index, along in enumerate(np.linspace(0, 1, 70)):
            angle, distance = 0.1 + along * 3.6, 41 + 74 * along**1.15
            arms.append((side * 1.36 * distance * np.cos(angle + 2.2), side * 0.8 * distance *
                         np.sin(angle + 2.2), 6.5 + 6 * np.sin(np.pi * along**0.9)**0.7 + index % 2))
    add_tide(picture, ellipse(x, y, (0, 0), 118, 76), 5)
    add_spring(picture, (0, 0), 22)
    add_storm(picture, blobs(x, y, arms, 2), 3)
    return picture


def fields() -> dict[str, Picture]:
    thunderhead = [(-70, 66, 26), (-40, 48, 30), (-14, 16, 28), (-18, -22, 22), (-34, -46, 15), (-6, -50, 21),
                   (22, -44, 17), (44, -48, 10), (14, -10, 22), (22, 36, 32), (58, 58, 27), (84, 72, 16),
                   (-8, 64, 30), (10, -28, 20), (34, 70, 24), (-42, 72, 24)]
    return {
        "spring": spring(),
        "pool": tide(176, 128, [(-38, 8, 38), (18, -14, 40), (54, 24, 24)]),
        "river": tide(288, 256, [(58 * np.sin(down / 52) - down * 0.2, down, 44)
                                 for down in range(-150, 151, 30)]),
        "squall": storm(72, 56, [(-19, 6, 13), (-3, -6, 18), (18, 4, 14), (2, 10, 14)]),
        "storm": storm(136, 88, [(-48, 12, 16), (-24, -2, 24), (6, -14, 26), (32, 4, 22), (52, 14, 12),
                                 (0, 16, 23)]),
        "thunderhead": storm(208, 192, thunderhead),
        "downburst": storm(208, 192, [(-across, -down, radius) for across, down, radius in thunderhead]),
        "geode": geode(76, -110, 28),
        "cradle": geode(48, -90, 18),
        "maelstrom": maelstrom(),
    }


def save_indexed(picture: Picture, path: Path, bands: Mapping[str, Band]) -> None:
    """Write a PNG that keeps the picture's indices, with a palette made of these bands."""
    colours, opacities = bytearray(3 * 256), bytearray(256)
    for first, letters, alphas in bands.values():
        for index, (letter, alpha) in enumerate(zip(letters, alphas, strict=True), first):
            colours[3 * index:3 * index + 3] = COLOURS[LETTERS[letter]][:3]
            opacities[index] = alpha
    image = Image.fromarray(picture)
    image.putpalette(bytes(colours))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, transparency=bytes(opacities))


def main() -> None:
    for name, picture in fields().items():
        save_indexed(picture, SPRITES / f"veil-{name}.png", BANDS)


if __name__ == "__main__":
    main()
