"""Meltdown's core, whose casing cracks away stage by stage, and what is thrown out of it."""

import numpy as np

from gate_toys import prize
from paddle_sprites import CRADLE
from palette import CLEAR, INK, STEEL, Ramp, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, grid, grown, outlined, paint, shade, strip
from reactor_sprites import CANNON, gun_paddle
from relief import box, circle, polygon, sculpt
from textures import mosaic, noise

SIDE, RADIUS, FRAMES = 64, 25, 8
CASING = ramp_of("H12345")
HEATS = (ramp_of("fghij"), ramp_of("lmnop"), ramp_of("rWXnG"), ramp_of("wxyz6"))

TWIN_BOLTS = """
........
j.j666..
.j66666.
j.j666..
........
........
........
........
j.j666..
.j66666.
j.j666..
........
"""


def boiling(turn: float) -> Field:
    """From about -1 to 1, with bright veins, and the same again after a whole turn."""
    cells = noise(SIDE, SIDE, 8, 8, 3) * np.cos(turn) + noise(SIDE, SIDE, 8, 8, 9) * np.sin(turn)
    veins: Field = 1 - 3.4 * np.abs(cells)
    return np.clip(veins, -1, 1)


def core(stage: int, frame: int) -> Picture:
    x, y = centred(SIDE, SIDE)
    radius, angle, turn = np.hypot(x, y), np.arctan2(y, x), 2 * np.pi * frame / FRAMES
    heat, ball = HEATS[stage], radius < RADIUS
    plasma = shade((3.5, 3.3, 3.2, 4)[stage] - (radius / RADIUS)**2 * 2 + 0.8 * boiling(turn), heat, 0.4)
    picture = blank(SIDE, SIDE)
    grooves = (np.abs(radius - 19) < 0.6) | ((radius > 13) & (np.abs(np.sin(angle * 3)) * radius < 1.6))
    sculpt(picture, circle(x, y, (0, 0), RADIUS), CASING, 18, 0.8 - 1.8 * grooves)
    picture[(np.abs(radius - 22) < 0.8) & (np.cos(angle * 18) < -0.8)] = CASING[-1]
    sculpt(picture, np.abs(radius - 12) - 1.8, STEEL, 2, 0.5)

    plates = mosaic(SIDE, SIDE, 26, 5)
    cracks = (plates.edge(1, 0) | plates.edge(0, 1)) & (stage > 0)
    gone = (plates.chance > (2, 0.75, 0, -0.62)[stage]) | ((stage == 3) & (radius < 17))
    bare = ball & (gone | (radius < 9.6))
    picture[grown(bare) & ball] = INK
    paint(picture, bare, plasma)
    paint(picture, cracks & ball & ~bare, shade(2.6 + np.sin(turn - radius * 0.25), heat))
    if stage < 2:
        picture[(np.sin(3 * angle - turn) > 0.1) & (radius > 3) & (radius < 8.5) | (radius < 1.6)] = INK
    picture = outlined(picture)
    if stage > 1:
        tongues = RADIUS + 1.6 * stage * np.sin(angle * 9 + turn) * np.sin(angle * 4 - turn) + 1.5 - radius
        paint(picture, (radius > RADIUS) & (tongues > 0), shade(tongues * 0.7 + 0.5, heat[:-1]))
    return picture


def wedge(frame: int) -> Picture:
    """An eighth of the core, flying left, and still hot where it broke."""
    x, y = centred(30, 30)
    picture = blank(30, 30)
    shape = polygon(x, y, [(13, 0), (5, -2), (2, -7), (-10, -10), (-13, 0), (-10, 10), (-2, 5), (4, 5)])
    sculpt(picture, shape, CASING, 4, 0.6)
    hot = (shape < 0) & (x + 2 * np.sin(y * 0.9) > -4)
    paint(picture, hot, shade(1.2 + x * 0.2 - shape * 0.3 + frame * 0.7, HEATS[-1], 0.5))
    return outlined(picture)


def fireball(age: float) -> Picture:
    """It swells, and burns out from the middle."""
    x, y = centred(224, 224)
    reach = 104 * (0.3 + 0.7 * age**0.5)
    radius = np.hypot(x, y) / reach + 0.05 * noise(224, 224, 14, 14, 4)
    tone = 6.5 - 5.2 * age - 4.5 * radius**6 - 9 * age * (0.8 - radius) + noise(224, 224, 22, 22, 6)
    return shade(np.where(radius < 1.05, tone, 0), (CLEAR, *HEATS[-1]), 0.7)


def scrap(frame: int) -> Picture:
    """A plate of the casing, tumbling."""
    x, y = centred(14, 14)
    turn = frame * np.pi / 3
    along, aside = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
    picture = blank(14, 14)
    shape = polygon(along, aside, [(-5, -3), (3, -4), (6, 1), (-2, 4)])
    sculpt(picture, shape, CASING, 2, 0.4)
    picture[(shape < 0) & (aside > 1.4)] = HEATS[1][2]
    return outlined(picture)


def pellet(frame: int) -> Picture:
    """A ball in a cage, from which another ball can knock it."""
    x, y = centred(18, 18)
    picture = blank(18, 18)
    sculpt(picture, circle(x, y, (0, 0), 8.1), STEEL, 2, 0.3)
    sculpt(picture, circle(x, y, (0, 0), 5.2), ramp_of("STUp"), 5, 0.5 * (frame % 2))
    bars = np.cos(3 * np.arctan2(y, x) - frame * np.pi / 2) > 0.75
    picture[bars & (np.hypot(x, y) > 2.5) & (picture != CLEAR)] = STEEL[1]
    return outlined(picture)


def slag(frame: int) -> Picture:
    """A crusted lump that drifts across the lanes."""
    x, y = centred(22, 22)
    picture = blank(22, 22)
    lump = sculpt(picture, circle(x, y, (0, 0), 10.1), ramp_of("BCDEFG"), 8, 0.7)
    crust = mosaic(22, 22, 7, 2)
    seams = lump & (crust.edge(1, 0) | crust.edge(0, 1))
    paint(picture, seams, shade(1.4 + np.sin(frame * np.pi / 2 + x * 0.3), ramp_of("Xno")))
    return outlined(picture)


def twin_paddle(hull: Ramp, energy: Ramp, middle: Picture, facing: int, frame: int) -> Picture:
    """A gun paddle, with a muzzle in each coil."""
    picture = gun_paddle(hull, energy, middle, facing, frame)
    x, y = centred(16, 56)
    sculpt(picture, box(x * facing, np.abs(y), (2, 13), 5, 3), STEEL, 2, 0.8)
    picture[box(x * facing, np.abs(y), (4, 13), 3, 1) < 0] = energy[2 + frame]
    return picture


def gallery() -> Gallery:
    left = (STEEL, ramp_of("acde6"), grid(CRADLE), 1)
    right = (ramp_of("rlmnoq"), ramp_of("rtuv6"), grid(CANNON), -1)
    pictures = {
        "wedge": [wedge(frame) for frame in range(2)],
        "fireball": [fireball(frame / 11) for frame in range(12)],
        "scrap": [scrap(frame) for frame in range(6)],
        "pellet": [pellet(frame) for frame in range(4)],
        "slag": [slag(frame) for frame in range(4)],
        "pickup-twin": [prize(grid(TWIN_BOLTS), frame) for frame in range(2)],
        "twin-left": [twin_paddle(*left, frame) for frame in range(2)],
        "twin-right": [twin_paddle(*right, frame) for frame in range(2)],
    }
    for stage in range(len(HEATS)):
        pictures[f"core-{stage + 1}"] = [core(stage, frame) for frame in range(FRAMES)]
    return {f"sprites/reactor/{name}": strip(frames) for name, frames in pictures.items()}
