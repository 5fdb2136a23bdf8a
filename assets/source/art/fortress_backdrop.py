"""Iron Keep's parallax layers: stacks over a lake of slag, blast furnaces, and girders with chains."""

from random import Random

import numpy as np

from palette import CLEAR, INK, LETTERS, ramp_of
from pixels import Field, Gallery, Mask, Picture, blank, coordinates, paint, shade
from relief import Point, box, capsule, circle, polygon, sculpt
from textures import noise, rough_noise, wrapped

HEIGHT = 256
SHORE = 188
GLOW = ramp_of("#ABlm")
SOOT = ramp_of("#AABC")
BLACK = ramp_of("##AB")


def around(width: int, centre: float) -> tuple[Field, Field]:
    """Coordinates whose x is measured from this place in a layer that repeats."""
    x, y = coordinates(width, HEIGHT)
    return wrapped(x - centre, width), y


def skyline(width: int, seed: int, count: int, tallest: float) -> Mask:
    """Cooling towers, saw-toothed sheds, gas holders and stacks."""
    random = Random(seed)
    solid = np.zeros((HEIGHT, width), bool)
    for index in range(count):
        x, y = around(width, (index + random.uniform(0, 0.7)) * width / count)
        up, size = SHORE - y, tallest * random.uniform(0.5, 1)
        if index % 4 == 0:
            solid |= (up < size * 0.7) & (np.abs(x) < size * (0.12 + 0.45 * (up / size - 0.5)**2))
        elif index % 4 == 1:
            solid |= (np.abs(x) < 24) & (up < size * 0.25 + x % 8 * 0.6)
        elif index % 4 == 2:
            solid |= circle(x, np.maximum(up, size * 0.3), (0, size * 0.3), size * 0.16) < 0
        for offset, share in ((15, 1.0), (23, 0.8))[:index % 3]:
            collar = (size * share - up) % 22 < 2
            solid |= (up < size * share) & (np.abs(x - offset) < 3.2 - up / size * 1.4 + collar)
    return solid


def add_windows(picture: Picture, solid: Mask, seed: int, letter: str) -> None:
    width = picture.shape[1]
    x, y = coordinates(width, HEIGHT)
    inside = solid & np.roll(solid, 4, 1) & np.roll(solid, -4, 1) & np.roll(solid, 5, 0) & (y < SHORE - 3)
    lit = noise(width, HEIGHT, width // 9, 36, seed) > 0.5
    picture[inside & lit & (x % 3 < 1) & (y % 7 < 2)] = LETTERS[letter]


def far() -> Picture:
    width = 720
    x, y = coordinates(width, HEIGHT)
    heat = sum(np.exp(-(wrapped(x - centre, width) / 90)**2) for centre in (150, 400, 590))
    smoke = rough_noise(width, HEIGHT, 9, 11, 5)
    sky = np.interp(y, (0, 70, 135, SHORE), (1.1, 2.0, 2.7, 3.1)) + heat * 0.24
    billows = smoke - np.roll(smoke, -3, 0)
    tone = np.minimum(sky + (smoke * 0.55 + billows * 1.2) * np.clip((165 - y) / 70, 0, 1), 3.3)
    picture = shade(tone, GLOW, 0.7)
    distant = skyline(width, 4, 23, 95)
    paint(picture, distant, shade(np.interp(y, (120, SHORE), (2.0, 2.75)), GLOW, 1.0))
    closer = skyline(width, 9, 11, 140)
    lit_edge = closer & ~np.roll(closer, 2, 1)
    paint(picture, closer, shade(np.interp(y, (70, SHORE), (1.0, 2.1)) + lit_edge, GLOW, 0.6))
    add_windows(picture, closer, 3, "m")
    viaduct = (y > 166) & (circle(x % 24, np.minimum(y, 180), (12, 180), 9.5) > 0)
    viaduct |= (np.abs(y - 163.5) < 0.5) | ((y > 163) & (y < 167) & (x % 4 < 1))
    picture[viaduct & (y < SHORE)] = GLOW[1]
    paint(picture, y > SHORE, slag(width))
    return picture


def slag(width: int) -> Picture:
    """A dark crust in perspective, with the heat showing through its cracks."""
    _, y = coordinates(width, HEIGHT)
    rows = (np.sqrt(np.maximum(y[:, 0] - SHORE, 0)) * 30).astype(int)
    crust = rough_noise(width, HEIGHT, 16, 18, 7)[rows]
    tone = 3.35 - np.abs(crust) * 3.4 - (y - SHORE) / 110 + (np.abs(crust) < 0.035) * 0.7
    return shade(np.maximum(tone, 1.2 + 2.2 * np.exp(-np.maximum(y - SHORE, 0) / 5)), GLOW, 0.5)


def lattice(along: Field, across: Field, half_width: float, thickness: float) -> Mask:
    """A girder: two chords and a zigzag between them."""
    zigzag = np.abs(wrapped(along, 4 * half_width)) - half_width
    web = np.abs(across - zigzag) < thickness * 0.75
    return (np.abs(across) < half_width) & (web | (np.abs(across) > half_width - thickness))


def add_furnace(picture: Picture, centre: float, top: float) -> None:
    x, y = around(picture.shape[1], centre)
    y = y - top
    flue = np.minimum(capsule(x, y, (0, -14), (30, -14), 5), capsule(x, y, (30, -14), (58, 30), 5))
    sculpt(picture, np.minimum(flue, capsule(x, y, (0, -14), (0, 9), 5)), SOOT, 5, 0.4)
    for left, crown in ((58, 44), (88, 62)):
        stove = sculpt(picture, capsule(x, y, (left, crown), (left, 300), 14), SOOT, 14, 0.2)
        picture[stove & ((y - crown) % 26 < 1)] = INK
    outline = [(12, 0), (14, 22), (31, 72), (31, 92), (24, 112), (24, 300), (-40, 300), (-40, 0)]
    body = sculpt(picture, polygon(np.abs(x), y, outline), SOOT, 22, 0.3)
    picture[body & (y % 13 < 1)] = INK
    picture[body & (np.floor(y) % 13 == 2) & (x % 4 < 1) & (x < 4)] = SOOT[4]
    for level, reach in ((22, 20), (72, 38)):
        sculpt(picture, box(x, y, (0, level), reach, 2), SOOT, 1.5, 0.8)
        railing = (y < level - 2) & (y > level - 8) & ((x % 5 < 1) | (y < level - 7))
        picture[railing & (np.abs(x) < reach)] = INK
    sculpt(picture, capsule(x, y, (-33, 96), (33, 96), 5), SOOT, 5, 0.5)
    door = capsule(x, y, (0, 122), (0, 160), 11)
    sculpt(picture, door - 3, SOOT, 2, 0.8)
    paint(picture, door < 0, shade(np.minimum(2.3 + (y - 110) / 30, 3.5) * (np.floor(x) % 4 != 0), GLOW, 0.8))
    picture[(np.abs(y - 82) < 2) & (np.abs(x) < 24) & (x % 8 < 3)] = GLOW[3]


def add_ladle(picture: Picture, centre: float, top: float) -> None:
    x, y = around(picture.shape[1], centre)
    picture[(np.abs(np.abs(x) - 3) < 0.6) & (y > 50) & (y < top - 20)] = INK
    sculpt(picture, box(x, y, (0, 54), 11, 4), SOOT, 2, 0.5)
    y = y - top
    outline: list[Point] = [(-30, 0), (18, 0), (15, 26), (9, 32), (-30, 32)]
    pot = sculpt(picture, polygon(np.abs(x), y, outline), SOOT, 12, 0.3)
    picture[pot & (np.abs(np.abs(y - 14) - 7.5) < 0.5)] = INK
    paint(picture, (np.abs(x) < 16) & (y < 0) & (y > -2), shade(3.6 - np.abs(x) / 22, GLOW, 0.8))
    bail = np.minimum(capsule(np.abs(x), y, (0, -21), (20, -10), 2),
                      capsule(np.abs(x), y, (20, -10), (20, 12), 2))
    sculpt(picture, bail, SOOT, 2, 0.2)


def middle() -> Picture:
    width = 840
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    picture[lattice(x, y - 44, 7, 2)] = SOOT[1]
    for centre in (300, 742):
        picture[lattice(y, around(width, centre)[0], 6, 1.6) & (y > 44)] = SOOT[1]
    for centre, top in ((90, 62), (510, 84)):
        add_furnace(picture, centre, top)
    for centre, top in ((246, 112), (384, 92), (684, 124)):
        add_ladle(picture, centre, top)
    sculpt(picture, np.abs(y - 228) - 6, SOOT, 6, 0.2)
    sculpt(picture, box(x % 60, y, (30, 228), 2, 8), SOOT, 2, 0.5)
    solid = picture != CLEAR
    picture[solid & ~np.roll(solid, -1, 0) & (y > 60)] = GLOW[3]
    return picture


def add_chain(picture: Picture, centre: float, length: float) -> None:
    x, y = around(picture.shape[1], centre)
    link = np.abs(capsule(x, y % 12, (0, 3), (0, 6), 2.2)) < 0.8
    picture[(link | ((np.abs(x) < 1) & (np.abs(y % 12 - 4.5) > 3))) & (y < length)] = INK
    hook = (np.abs(circle(x, y, (0, length + 11), 5)) < 1.5) & ((x > -1) | (y > length + 10))
    picture[hook | (box(x, y, (0, length + 2), 3, 4) < 0)] = INK


def near() -> Picture:
    width = 960
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    for centre in (200, 680):
        across, _ = around(width, centre)
        from_middle = np.abs(y - 128)
        brace = (np.abs(np.abs(across) - from_middle + 62) < 3.5) & (np.abs(across) > 9)
        column = lattice(y, across, 12, 3.5) | brace
        picture[column] = INK
        picture[column & ~np.roll(column, (1, 1), (0, 1))] = BLACK[3]
        picture[(np.abs(np.abs(across) - 9.5) < 0.5) & (y % 6 < 1)] = BLACK[3]
    for centre, length in ((60, 72), (78, 48), (410, 96), (520, 60), (850, 84)):
        add_chain(picture, centre, length)
    for centre, top in ((440, 196), (900, 206)):
        across, _ = around(width, centre)
        bend = np.abs(capsule(across, y, (0, top + 30), (0, 400), 30)) - 5.0
        sculpt(picture, bend, BLACK, 5, 0.4)
    picture[lattice(x, y - 16, 10, 3)] = INK
    return picture


def gallery() -> Gallery:
    return {"themes/fortress/far": far(), "themes/fortress/middle": middle(), "themes/fortress/near": near()}
