"""The ore works' parallax layers: the inside of a hollow asteroid, gantries, and lamps hung from its roof."""

from random import Random

import numpy as np

from fortress_backdrop import around, lattice
from palette import CLEAR, INK, LETTERS, ramp_of
from pixels import Field, Gallery, Mask, Picture, blank, coordinates, grid, paint, shade, stamp
from relief import box, capsule, circle, ellipse, polygon, rotated
from textures import noise, rough_noise, wrapped

HEIGHT = 256
HAZE = ramp_of("#HIfa")
IRONWORK = ramp_of("#HIf")
LAMPLIGHT = ramp_of("QRS")
FAR_LAMP = ".Q.\nQSQ\n.Q."


def add_skylight(picture: Picture, centre: float, size: float) -> None:
    """A hole worn through to space, and the shaft of sunlight that falls from it."""
    width = picture.shape[1]
    x, y = around(width, centre)
    across, down = rotated(x, y - 34, -0.42)
    shaft = (np.abs(across) < size * 0.7 + down * 0.1) & (down > 0)
    strength = (0.75 + 0.3 * np.sin(across / (size + down * 0.14) * 11)) * np.clip(1 - down / 260, 0, 1)
    lit = shaft & (shade(strength * 0.9, (0, 1), 1) == 1)
    before = picture.copy()
    for darker, lighter in zip(HAZE, HAZE[1:]):
        picture[lit & (before == darker)] = lighter
    hole = ellipse(x, y, (0, 34), size, size * 0.45) + 3 * rough_noise(width, HEIGHT, 50, 20, 2)
    picture[(hole < 3) & (y > 28)] = HAZE[4]
    picture[hole < 0] = INK
    picture[(hole < -1) & (noise(width, HEIGHT, width, HEIGHT, 5) > 0.95)] = LETTERS["3"]


def excavator(x: Field, y: Field) -> Mask:
    """A bucket wheel on its boom, as tall as a town, standing on y = 0."""
    reach, angle = np.hypot(x + 70, y + 42), np.arctan2(y + 42, x + 70)
    wheel = (np.abs(reach - 25) < 2) | ((reach < 25) & (np.abs(np.sin(angle * 6)) * reach < 4.5))
    wheel |= (reach > 25) & (reach < 26 + 7 * (angle * 12 / (2 * np.pi) % 1))
    along, across = rotated(x + 70, y + 42, 0.1)
    boom = lattice(along, across, 5, 1.5) & (along > 0) & (along < 150)
    mast = lattice(y, x - 12, 5, 1.5) & (y > -92) & (y < 0)
    stays = np.minimum(capsule(x, y, (12, -92), (-60, -44), 0.6), capsule(x, y, (12, -92), (76, -34), 0.6))
    body = np.minimum(box(x, y, (14, -10), 26, 12), box(x, y, (72, -26), 11, 9))
    solid: Mask = wheel | boom | mast | (stays < 0) | (body < 0)
    return solid


def far() -> Picture:
    """Terraces that step down into a mist, each with its string of lamps."""
    width = 720
    x, y = coordinates(width, HEIGHT)
    stone = rough_noise(width, HEIGHT, 26, 7, 3)
    mist = np.interp(y, (0, 60, 150, 256), (1.4, 2.2, 3.5, 2.6))
    picture = shade(mist + (stone - np.roll(stone, 3, 1)) * 1.1 + stone * 0.25, HAZE, 0.7)
    random = Random(6)
    for step in range(5):
        top = 128 + step * 25 + (9 + step * 2) * np.sin(2 * np.pi * x / width * 2 + 0.5 * step)
        top += 2.5 * noise(width, HEIGHT, 36, 1, step)
        if step == 2:
            across, down = around(width, 400)
            picture[excavator(across, down - 182)] = HAZE[1]
        fluting = noise(width, HEIGHT, 120, 5, step) * 0.35
        tone = 2.2 - step * 0.2 + np.minimum((y - top) / 30, 0.8) + fluting
        paint(picture, y > top, shade(tone, HAZE, 0.6))
        picture[(y > top) & (y < top + 1)] = HAZE[4 - step // 3]
        for column in range(0, width, 9 + step * 3):
            if np.sin(column * 2 * np.pi / width * 5 + step * 2) > 0.1 and random.random() < 0.85:
                stamp(picture, grid(FAR_LAMP if step > 1 else "S"), column, int(top[0, column]) - 3)
    add_skylight(picture, 150, 30)
    add_skylight(picture, 540, 19)
    return picture


def headframe(x: Field, y: Field, top: float) -> Mask:
    """A winding tower with its wheel and back stay."""
    reach, angle = np.hypot(x, y - top), np.arctan2(y - top, x)
    wheel = (np.abs(reach - 15) < 1.5) | ((reach < 15) & (np.abs(np.sin(angle * 4)) * reach < 3.2))
    along, across = rotated(x, y - top - 14, 1.15)
    stay = lattice(along, across, 4, 1.6) & (along > 0)
    tower = lattice(y, x, 10, 2.2) & (y > top + 12)
    solid: Mask = wheel | stay | tower | (box(x, y, (0, top + 15), 18, 2) < 0)
    return solid


def hopper(x: Field, y: Field, top: float) -> Mask:
    funnel = polygon(x, y - top, [(-22, 0), (22, 0), (22, 26), (5, 46), (-5, 46), (-22, 26)])
    solid: Mask = (funnel < 0) | ((np.abs(np.abs(x) - 19) < 1.6) & (y > top))
    return solid


def middle() -> Picture:
    width = 900
    x, y = coordinates(width, HEIGHT)
    rope = 30 + 16 * (1 - (wrapped(x, 300) / 150)**2)
    solid = np.abs(y - rope) < 0.6
    hung = wrapped(x, 50)
    drop = y - 30 - 16 * (1 - (wrapped(x - hung, 300) / 150)**2)
    solid |= (np.abs(hung) < 0.8) & (drop > 0) & (drop < 9)
    solid |= polygon(hung, drop, [(-7, 8), (7, 8), (5, 17), (-5, 17)]) < 0
    solid |= lattice(y, wrapped(x - 150, 300), 4, 1.5) & (y < 34)
    for centre, top in ((110, 128), (640, 156)):
        solid |= headframe(*around(width, centre), top)
    for centre, top in ((380, 176), (430, 188), (800, 192)):
        solid |= hopper(*around(width, centre), top)
    across, down = around(width, 380)
    along, beside = rotated(across, down - 170, -0.42)
    solid |= (lattice(along, beside, 4, 1.6) | (circle(along % 9, beside, (4, -5), 2.6) < 0)) & (along < 0)
    solid |= y > 238 + 9 * rough_noise(width, HEIGHT, 14, 1, 4)
    picture = blank(width, HEIGHT)
    picture[solid] = IRONWORK[1]
    picture[solid & ~np.roll(solid, (1, 1), (0, 1)) & np.roll(solid, (-1, -1), (0, 1))] = IRONWORK[3]
    for left, row in ((93, 139), (125, 139), (623, 167), (655, 167), (368, 184), (378, 184), (388, 184),
                      (422, 196), (434, 196), (792, 200), (804, 200)):
        stamp(picture, grid(".Q.\nRTR\n.Q."), left, row)
    return picture


def near() -> Picture:
    """Black teeth of rock, and work lamps whose light is a thin dither, so that nothing hides in it."""
    width = 1100
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    for centre, length in ((90, 52), (330, 34), (560, 66), (850, 44)):
        across, down = around(width, centre)
        down -= length
        cone = (np.abs(across) < 5 + down * 0.45) & (down > 0)
        glow = np.exp(-down / 34) * (1 - 0.5 * np.abs(across) / (5 + np.abs(down) * 0.45))
        paint(picture, cone, shade(glow * 1.7, (CLEAR, *LAMPLIGHT[:2]), 1))
        picture[(np.abs(across) < 1) & (down < 0)] = INK
        picture[(circle(across, down, (0, 0), 3.4) < 0)] = LAMPLIGHT[2]
        picture[polygon(across, down, [(-2, -7), (2, -7), (9, 0), (-9, 0)]) < 0] = INK
    teeth = np.abs(noise(width, HEIGHT, 70, 1, 1))
    roof = y < 14 + 46 * np.clip(noise(width, HEIGHT, 9, 1, 8), 0, 1) * (1.1 - teeth)
    floor = y > 246 - 44 * np.clip(noise(width, HEIGHT, 8, 1, 12), 0, 1) * (1.1 - teeth)
    rock = roof | floor
    picture[rock] = INK
    picture[rock & ~np.roll(rock, 2, 1)] = IRONWORK[2]
    return picture


def gallery() -> Gallery:
    return {f"themes/ore-works/{layer.__name__}": layer() for layer in (far, middle, near)}
