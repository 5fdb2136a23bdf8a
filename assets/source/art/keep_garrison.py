"""Iron Keep's garrison and heavy plant. What guns can hurt is painted; what they cannot is bare steel."""

import numpy as np

from fortress_boss import DARK
from fortress_enemies import BRIGHT, PURPLE, add_lamp, add_stripes, crawler
from keep_locks import KEYHOLE
from palette import CLEAR, FIRE, INK, PINK, STEEL, VIOLET, ramp_of
from pixels import (Field, Gallery, Picture, blank, centred, grid, outlined, paint, recoloured, shade, stamp,
                    strip)
from relief import box, capsule, circle, polygon, rotated, sculpt

FRAMES = range(4)
PULSE = (4.6, 5.2, 5.8, 5.2)
CRIMSON = ramp_of("AlWXY")
BRASS = ramp_of("QRSTUVq")


def add_jet(picture: Picture, behind: Field, aside: Field, length: float) -> None:
    """An engine's flame. Behind and aside are each pixel's distances from the nozzle."""
    heat = 1 - behind / length - (aside / 2.2)**2
    paint(picture, (behind > 0) & (heat > 0), shade(2.2 + heat * 2.4, FIRE))


def picket(frame: int) -> Picture:
    """A flying halberd's head, whose blades beat like wings."""
    x, signed_y = centred(24, 22)
    y = np.abs(signed_y)
    picture = blank(24, 22)
    tip = (9.6, 8, 6, 8)[frame]
    sculpt(picture, polygon(x, y, [(-2, 2), (-5, tip - 1), (1, tip), (8, tip - 1), (4, 2)]), BRIGHT, 1.5, 1.0)
    sculpt(picture, polygon(x, y, [(-11.5, -0.5), (-2, 4.4), (6, 3), (7, -1), (-2, -4)]), CRIMSON, 2.5, 0.7)
    add_lamp(picture, np.hypot(x + 1, y), 2, PULSE[frame])
    picture = outlined(picture)
    add_jet(picture, x - 8, y, (4, 2.5, 4, 3)[frame])
    return picture


def arbalest(frame: int) -> Picture:
    """A flying crossbow, whose limbs flex."""
    x, signed_y = centred(28, 28)
    y = np.abs(signed_y)
    picture = blank(28, 28)
    flex = (0, 1, 2, 1)[frame]
    picture[capsule(x, y, (2 + flex, 12), (7, 0), 0.6) < 0] = PINK[4]
    limb = [(-8, -1), (-7, 6), (-2, 11), (3 + flex, 13), (-1, 8), (-3, -1)]
    sculpt(picture, polygon(x, y, limb), BRIGHT, 1.5, 1.2)
    sculpt(picture, box(x, y, (-6, 0), 7, 1.5), BRIGHT, 1.5, 1.0)
    sculpt(picture, capsule(x, y, (-1, 0), (6, 0), 4.6), CRIMSON, 4, 0.8)
    add_lamp(picture, np.hypot(x - 1, y), 2.4, PULSE[frame] - 1, VIOLET)
    picture = outlined(picture)
    add_jet(picture, x - 11, y, (3, 2, 3, 2.5)[frame])
    return picture


def pavise(frame: int) -> Picture:
    """A gunner behind a tower shield, with a loophole for each of its barrels."""
    x, signed_y = centred(30, 36)
    y = np.abs(signed_y)
    picture = blank(30, 36)
    sculpt(picture, capsule(x, y, (2, 4), (8, 10), 2.6), BRIGHT, 2, 0.2)
    sculpt(picture, circle(x, y, (3, 0), 7.5), PURPLE, 6, 0.7)
    add_lamp(picture, np.hypot(x - 4, y), 2.6, PULSE[frame])
    bowed = x - y * y / 60
    outline = [(-14, -9), (-14, 13), (-9, 17), (-4, 14), (-4, -9)]
    shield = sculpt(picture, polygon(bowed, y, outline), BRIGHT, 2.5, 0.8 - signed_y * 0.03)
    paint(picture, shield & (np.abs(bowed + 9) < 2) & (y < 13), shade(2.2 - signed_y * 0.06, CRIMSON))
    for level in (0, 9):
        slit = box(bowed, y, (-11, level), 3, 1)
        picture[(slit < 1) & shield] = INK
        picture[slit < 0] = PINK[3 + frame % 2]
    picture = outlined(picture)
    add_jet(picture, x - 11, y - 11.0, (4, 2, 3.5, 2.5)[frame])
    return picture


def mortar(frame: int, is_live: bool) -> Picture:
    """A squat pot on a cradle. When its power is cut it goes cold, and nods."""
    x, y = centred(30, 26)
    picture = blank(30, 26)
    along, across = rotated(x - 2, y - 4, -np.pi * (0.68 if is_live else 0.93))
    across = np.abs(across)
    paintwork, trim = (CRIMSON, BRIGHT) if is_live else (DARK, DARK)
    sculpt(picture, np.maximum(capsule(along, across, (0, 0), (14, 0), 6.5), along - 12), paintwork, 6, 0.7)
    sculpt(picture, box(along, across, (11.5, 0), 2, 7.6), trim, 2, 0.9)
    if is_live:
        paint(picture, box(along, across, (13, 0), 1.2, 5) < 0, shade(PULSE[frame] - 1 - across * 0.4, FIRE))
    cradle = polygon(np.abs(x - 2), y, [(-9, 2), (4, 2), (11, 9), (11, 12), (-9, 12)])
    sculpt(picture, cradle, BRIGHT, 2, 0.3 if is_live else -0.6)
    add_lamp(picture, np.hypot(x - 2, y - 7), 2.4, PULSE[frame] if is_live else 1.0 + frame % 2)
    return outlined(picture)


def embrasure(frame: int, opening: float, facing: int) -> Picture:
    """A blister on a wall, whose lids part on a gun. Facing is -1 for left and 1 for right."""
    signed_x, signed_y = centred(24, 32)
    x, y = -signed_x * facing, np.abs(signed_y)
    picture = blank(24, 32)
    if opening > 1:
        sculpt(picture, box(x, y, (-2, 0), 8.5 - frame % 2, 2.2), BRIGHT, 2, 0.9)
        picture[box(x, y, (-9.5 + frame % 2, 0), 1, 2.2) < 0] = PINK[3]
    sculpt(picture, circle(x, y, (6, 0), 8), DARK, 4)
    add_lamp(picture, np.hypot(x - 3, y), 3.4, PULSE[frame])
    lid = np.maximum(circle(x, y, (9, 0), 13), opening * (9 - x) / 9 + 0.5 - y)
    sculpt(picture, np.maximum(lid, x - 9), PURPLE, 4, 0.5)
    plate = sculpt(picture, box(x, y, (9, 0), 2.5, 15), BRIGHT, 1.5, 0.4)
    picture[plate & (np.abs(x - 9) < 1) & (y % 6 < 1)] = INK
    return outlined(picture)


def gargoyle(frame: int) -> Picture:
    """A wolf's head in steel, with gold in its jaws."""
    x, y = centred(44, 40)
    picture = blank(44, 40)
    gape = (0, 1, 2, 1)[frame]
    paint(picture, circle(x, y, (-5, 5), 7) < 0, shade(6 + gape * 0.3 - np.hypot(x + 6, y - 5) * 0.5, FIRE))
    jaw = [(-17, 11 + gape), (-14, 16 + gape), (6, 17), (12, 6), (4, 6), (0, 11)]
    sculpt(picture, polygon(x, y, jaw), BRIGHT, 2, 0.2)
    for left in (-17, -11):
        sculpt(picture, polygon(x, y, [(left - 2, -1), (left + 3, -1), (left, 6)]), BRIGHT, 1, 2.2)
    sculpt(picture, polygon(x, y, [(4, -9), (13, -19), (16, -5)]), BRIGHT, 2, 0.2)
    skull = [(-21, -1), (-19, -6), (-8, -8), (-2, -13), (10, -12), (17, -5), (17, 12), (8, 10), (2, 0)]
    sculpt(picture, polygon(x, y, skull), BRIGHT, 4, 0.7)
    eye = polygon(x, y, [(-6, -5), (3, -9), (2, -4)])
    picture[eye < 1] = INK
    picture[eye < 0] = FIRE[4 + frame % 2]
    collar = sculpt(picture, box(x, y, (17, 1), 4, 17), BRASS, 3, 0.2)
    picture[collar & (np.abs(x - 17) < 1) & (y % 6 < 1.5)] = INK
    return outlined(picture)


def gate(frame: int, facing: int) -> Picture:
    """One leaf of the great gate, with half of a keyhole. Facing is 1 for the upper and -1 for the lower."""
    x, signed_y = centred(50, 66)
    back = 32 - signed_y * facing
    level = -back * facing
    picture = blank(50, 66)
    leaf = sculpt(picture, box(x, signed_y, (0, 0), 24, 32), BRIGHT, 3, -0.2)
    for left in (-14, 0, 14):
        sculpt(picture, box(x, back, (left, 44), 5, 17), PURPLE, 2.5, -0.5, STEEL[0])
    for height in (36, 52):
        band = sculpt(picture, box(x, back, (0, height), 24, 2.5), BRIGHT, 1.5, 0.6)
        picture[band & (np.abs(back - height) < 1) & (x % 7 < 1)] = INK
    add_stripes(picture, leaf & (back > 2) & (back < 8) & (np.abs(x) < 23), x + level)
    reach = np.hypot(x, back)
    sculpt(picture, np.maximum(reach - 22, -back), BRIGHT, 3, 0.8)
    picture[leaf & (reach < 17)] = INK
    paint(picture, leaf & (reach < 16), shade(1.4 + np.cos((reach + frame * 2) * np.pi / 4) * 0.7, VIOLET))
    stem = (level > -3) & (level < 11) & (np.abs(x) < 1.5 + (level + 3) * 0.25)
    picture[leaf & ((circle(x, level, (0, -5), 5.5) < 0) | stem)] = STEEL[5]
    return outlined(picture)[1:-1, 1:-1]


def press(frame: int, facing: int, is_live: bool) -> Picture:
    """A hammer on twin rams, as wide as its shaft. Facing is 1 for down and -1 for up."""
    x, signed_y = centred(34, 138)
    y = signed_y * facing
    dim = 0.0 if is_live else -1.0
    picture = blank(34, 138)
    picture[(np.abs(x) < 15) & (y < 30)] = STEEL[0]
    ram = np.abs(x) - 8
    gleam = np.interp(ram * np.sign(x), (-6, -3, 1, 4, 6), (3, 5.2, 2.4, 1, 2.4))
    paint(picture, (np.abs(ram) < 6) & (y < 30), shade(gleam + dim, STEEL))
    for collar in (-44, -12, 20):
        sculpt(picture, box(x, y, (0, collar), 16, 3), BRASS, 2, dim)
    head = sculpt(picture, box(x, y, (0, 48), 16, 20), BRIGHT, 3, 0.5 + dim)
    picture[head & (np.abs(y - 54) < 5)] = INK
    add_stripes(picture, head & (np.abs(y - 54) < 4), np.abs(x) - y)
    if is_live:
        paint(picture, head & (y > 61), shade((y - 61) * 0.5 + frame * 0.7, FIRE[:4], 0.8))
    add_lamp(picture, np.hypot(x, y - 39), 4.6, (4.4, 6.4)[frame] if is_live else 1.0, CRIMSON)
    for bolt in (-11, 11):
        sculpt(picture, circle(x, y, (bolt, 39), 1.8), BRIGHT, 2, 1.2 + dim)
    return outlined(picture)[1:-1, 1:-1]


def dynamo(frame: int) -> Picture:
    """A turbine's wheel, with a gate's lock for its hub."""
    x, y = centred(50, 50)
    reach, turn = np.hypot(x, y), np.arctan2(y, x)
    picture = blank(50, 50)
    vanes = (turn * 10 / (2 * np.pi) + reach * 0.07 - frame / 4) % 1
    paint(picture, reach < 21, shade(vanes * 4.4 - (x + y) * 0.02, (INK, *VIOLET)))
    rim = sculpt(picture, np.abs(reach - 21.5) - 2.4, BRIGHT, 2, 0.7)
    picture[rim & (np.abs(reach - 21.5) < 1) & (np.cos(turn * 12) > 0.9)] = INK
    sculpt(picture, reach - 11.0, BRIGHT, 2, 0.7)
    add_lamp(picture, reach, 8, PULSE[frame] - 2.4, VIOLET)
    stamp(picture, outlined(np.pad(grid(KEYHOLE), 1), VIOLET[0]), 20, 19)
    return outlined(picture)


def flyweight(frame: int) -> Picture:
    """One of the iron balls that circle the dynamo."""
    x, y = centred(24, 24)
    picture = blank(24, 24)
    ball = sculpt(picture, circle(x, y, (0, 0), 10.8), BRIGHT, 10, 0.5)
    picture[ball & (np.abs(y) < 3.5)] = INK
    add_stripes(picture, ball & (np.abs(y) < 2.5), x + y + frame * 2)
    return outlined(picture)


def outrider(frame: int) -> Picture:
    """A gun slung in a single wheel, which keeps pace with the ship in the tunnels."""
    x, y = centred(34, 28)
    reach, turn = np.hypot(x - 3, y), np.arctan2(y, x - 3) + frame * np.pi / 16
    picture = blank(34, 28)
    picture[(reach < 10) & (np.cos(turn * 8) > 0.6)] = STEEL[2]
    sculpt(picture, np.abs(reach - 10.4) - 1.8 - (np.cos(turn * 8) > 0) * 0.9, BRIGHT, 2, 0.9, CLEAR)
    sculpt(picture, box(x, np.abs(y), (-8, 2.5), 7.5, 1.5), BRIGHT, 1.5, 1.2)
    sculpt(picture, capsule(x, y, (-2, 0), (5, 0), 5.4), CRIMSON, 4, 0.8)
    add_lamp(picture, np.hypot(x - 2, y), 2.6, PULSE[frame])
    return outlined(picture)


def coil(frame: int) -> Picture:
    """A ball on a stack of windings, up which the charge climbs."""
    x, y = centred(22, 30)
    picture = blank(22, 30)
    sculpt(picture, polygon(np.abs(x), y, [(-1, 8), (6, 8), (10, 15), (-1, 15)]), CRIMSON, 2, 0.7)
    for index, level in enumerate((6, 2, -2)):
        winding = capsule(x, y, (index - 6, level), (6 - index, level), 1.9)
        sculpt(picture, winding, PURPLE if index == frame else BRASS, 1.9, 0.9)
    add_lamp(picture, np.hypot(x, y + 8.5), 4.6, PULSE[frame], VIOLET)
    return outlined(picture)


def keg(frame: int) -> Picture:
    """Powder, with its fuse alight."""
    x, y = centred(22, 30)
    picture = blank(22, 30)
    picture[capsule(x, y, (0, -6), (3, -11), 0.8) < 0] = STEEL[3]
    staves = np.maximum(np.abs(x) - 9.8 + (y - 4)**2 / 42, np.abs(y - 4) - 10.5)
    body = sculpt(picture, staves, CRIMSON, 7, 0.6)
    paint(picture, body & (np.abs(np.abs(y - 4) - 7) < 1), shade(3.4 - x * 0.2, STEEL))
    add_stripes(picture, body & (np.abs(y - 4) < 2.5), x + y)
    spark = np.hypot(x - 3.5, y + 11.5)
    paint(picture, spark < 1.6 + frame, shade(5 - spark * 1.4, FIRE))
    return outlined(picture)


def gallery() -> Gallery:
    sprites = {
        "picket": [picket(frame) for frame in FRAMES],
        "arbalest": [arbalest(frame) for frame in FRAMES],
        "gate-upper": [gate(frame, 1) for frame in FRAMES],
        "gate-lower": [gate(frame, -1) for frame in FRAMES],
        "pavise": [pavise(frame) for frame in FRAMES],
        "sapper": [recoloured(crawler(frame), "fghij", "AlWXY") for frame in FRAMES],
        "mortar": [mortar(frame, True) for frame in FRAMES],
        "mortar-dead": [mortar(frame, False) for frame in range(2)],
        "gargoyle": [gargoyle(frame) for frame in FRAMES],
        "dynamo": [dynamo(frame) for frame in FRAMES],
        "flyweight": [flyweight(frame) for frame in FRAMES],
        "outrider": [outrider(frame) for frame in FRAMES],
        "coil": [coil(frame) for frame in FRAMES],
        "keg": [keg(frame) for frame in range(2)],
    }
    for side, facing in (("east", -1), ("west", 1)):
        sprites[f"embrasure-{side}"] = [embrasure(frame, 0, facing) for frame in FRAMES]
        sprites[f"embrasure-{side}-open"] = [embrasure(frame, 7, facing) for frame in FRAMES]
    for name, facing in (("hammer", 1), ("anvil", -1)):
        sprites[name] = [press(frame, facing, True) for frame in range(2)]
        sprites[f"{name}-dead"] = [press(0, facing, False)]
    return {f"sprites/fortress/{name}": strip(frames) for name, frames in sprites.items()}
