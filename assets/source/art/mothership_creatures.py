"""What lives on and in the mothership. What is cased in grey bone cannot be hurt."""

from functools import partial

import numpy as np

from anatomy import (BONE, FLESH, GOLD, HOT_SHELL, PULSE, SHELL, SINEW, animated, darken, lamp, limb, plate,
                     polar)
from palette import INK, WHITE, ramp_of
from pixels import Field, Gallery, Picture, paint, shade
from relief import circle, ellipse, polygon, rotated, sculpt

BLOOD = ramp_of("lmnnop")
WING = ramp_of("xyzz6")
IVORY = ramp_of("DEFGqq")


def draw_eye(picture: Picture, x: Field, y: Field, radius: float, heat: float) -> None:
    lamp(picture, circle(x, y, (0, 0), radius), heat)
    picture[ellipse(x, y, (-0.5, 0), max(radius * 0.2, 0.7), radius * 0.7) < 0] = INK


def draw_mite(picture: Picture, x: Field, y: Field, frame: int) -> None:
    y = np.abs(y)
    tip = ((3, 8.4), (7, 7.4), (9, 5), (7, 7.4))[frame]
    sculpt(picture, limb(x, y, [(-2, 2), (-1, tip[1]), tip], (1.8, 2.2, 0.7)), WING, 2, 0.6)
    abdomen = sculpt(picture, limb(x, y, [(1, 0), (9, 0)], (4, 3, 0.8)), GOLD, 3, 0.9)
    darken(picture, abdomen & (np.floor(x) % 3 == 0))
    sculpt(picture, limb(x, y, [(-5, 3), (-9, 5), (-9.5, 1.5 + frame % 2)], (1.5, 0.7)), BONE, 1, 2)
    sculpt(picture, circle(x, y, (-3, 0), 4.6), FLESH, 4, 0.3)
    draw_eye(picture, x + 4, y, 2.7, 1)


def draw_leech(picture: Picture, x: Field, y: Field, frame: int, is_coiled: bool) -> None:
    for index in range(6, -1, -1):
        wave = np.sin(index * 1.2 - frame * np.pi / 2) * min(index, 2) * (1.7 if is_coiled else 0.6)
        centre = (-7 + index * (2.2 if is_coiled else 3.0), float(wave))
        sculpt(picture, circle(x, y, centre, 4.6 - index * 0.45), ramp_of("ghiij6"), 3, 0.3, ramp_of("g")[0])
    gape = 4.5 if is_coiled else 1.5
    sculpt(picture, limb(x, np.abs(y), [(-8, 3), (-11, 5), (-12.4, gape)], (1.7, 0.7)), BONE, 1, 2)
    lamp(picture, circle(x, y, (-8, 0), 1.9), PULSE[frame], FLESH)


def draw_socket(picture: Picture, x: Field, y: Field) -> None:
    """The gum and claws by which a thing is rooted, along the bottom of a picture 24 pixels high."""
    sculpt(picture, ellipse(x, y, (0, 11), 12, 5), SINEW, 3, 0.6)
    sculpt(picture, limb(np.abs(x), y, [(8, 11), (12, 6), (11, -1)], (2.6, 2, 0.5)), GOLD, 2, 0.8)


def draw_watcher(picture: Picture, x: Field, y: Field, frame: int, is_open: bool) -> None:
    ball = circle(x, y, (0, 1), 9.6)
    if is_open:
        sculpt(picture, ball, FLESH, 5)
        draw_eye(picture, x + (0.5, 1, 0.5, 0)[frame], y, 6.6, PULSE[frame] + 0.4)
        picture[circle(x, y, (-3.5, -3), 1.1) < 0] = WHITE
    else:
        lid = sculpt(picture, ball, BONE, 8, 0.6)
        darken(picture, lid & (np.abs(ellipse(x, y, (0, 1), 5.5, 11)) < 0.5))
        seam = lid & (np.abs(x - np.where(y % 4 < 2, 0.5, -0.5)) < 0.6)
        picture[seam] = (INK, HOT_SHELL[2])[frame]
    draw_socket(picture, x, y)


def draw_tick(picture: Picture, x: Field, y: Field, frame: int) -> None:
    for index, hip in enumerate((-5, 0, 5)):
        stride = 2 * float(np.sin(frame * np.pi / 2 + index * 2.1))
        sculpt(picture, limb(x, y, [(hip, 2), (hip * 1.9 + stride, 1), (hip * 1.7 + stride, 8)], (1.5, 0.8)),
               BONE, 1, 1.5)
    y = y - frame % 2 * 0.6
    back = sculpt(picture, ellipse(x, y, (2, -2), 8, 5.6), GOLD, 5, 0.7)
    darken(picture, back & (np.floor(x + y * y * 0.08) % 4 == 0))
    sculpt(picture, circle(x, y, (-6, -1), 4.2), FLESH, 3, 0.3)
    draw_eye(picture, x + 7, y + 1, 2.4, 1)


def draw_stinger(picture: Picture, x: Field, y: Field, frame: int) -> None:
    sculpt(picture, ellipse(x, y, (0, 5), 7.5 + frame * 0.6, 7), SHELL, 5, 0.6)
    draw_socket(picture, x, y)
    sculpt(picture, circle(x, y, (0, 0), 6), GOLD, 3, 0.8)
    lamp(picture, circle(x, y, (0, 0), 3), frame * 0.8, FLESH)


def draw_sting(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """Forked like the Sovereign's lances, which fire the same way."""
    out, beside = rotated(x, y, 2 * np.pi * frame / 32)
    picture[(np.abs(beside) < 1.2) & (out > 0) & (out < 16)] = FLESH[2]
    sculpt(picture, polygon(out, np.abs(beside), [(0, 1), (0, 5), (12, 5), (21, 1)]), BONE, 2, 1.6)


def draw_bone(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A wishbone, with room for the ship between its prongs."""
    x, y = rotated(x * 1.05, y * 1.05, 2 * np.pi * frame / 24)
    y = np.abs(y)
    shape = np.minimum.reduce([limb(x, y, [(7, 0), (4, 19), (-19, 11)], (6, 4.6, 3.4, 0.6)),
                               limb(x, y, [(6, 0), (22, 0)], (6, 3, 0.6)),
                               limb(x, y, [(5, 7), (15, 15)], (3.6, 0.6))])
    bone = sculpt(picture, shape, IVORY, 4, 0.3)
    picture[bone & (np.abs(y - np.abs(x % 4 - 2) * 0.7) < 0.6) & (x < 11)] = IVORY[0]
    darken(picture, bone & (x < 0) & (np.floor(x) % 6 == 0))


def draw_splinter(picture: Picture, x: Field, y: Field, frame: int) -> None:
    x, y = rotated(x, y, 2 * np.pi * frame / 12)
    shape = polygon(x, y, [(-9, 2), (-2, -3), (6, -5), (4, -1), (8.5, 1), (4, 2), (5, 5), (-2, 3.5)])
    sculpt(picture, shape, IVORY, 3, 0.4)


def draw_corpuscle(picture: Picture, x: Field, y: Field, frame: int) -> None:
    x, y = rotated(x, y, np.pi * frame / 8)
    thickness = 6.4 + 1.4 * float(np.cos(np.pi * frame / 4))
    sculpt(picture, ellipse(x, y, (0, 0), 8, thickness), BLOOD, 4, 0.2)
    dimple = ellipse(x, y, (0, 0), 4, thickness - 3.8)
    paint(picture, dimple < 0, shade(1.2 + dimple * 0.4, BLOOD))


def draw_phage(picture: Picture, x: Field, y: Field, frame: int, is_raw: bool) -> None:
    for degrees in range(-105, 106, 30):
        curl = 13 * float(np.sin(frame * np.pi / 2 + np.radians(degrees) * 3))
        feeler = [polar(degrees, 17), polar(degrees - curl / 2, 25), polar(degrees + curl, 30)]
        sculpt(picture, limb(x, y, feeler, (3.4, 2, 0.6)), FLESH, 2, -0.3)
    plate(picture, circle(x, y, (0, 0), 21), SINEW, 10)
    side = np.abs(y) - PULSE[frame] * 0.7
    for curve in ([(4, 0), (29, 0)], [(0, 8), (14, 12), (27, 15)], [(-10, 12), (2, 22), (19, 25)]):
        plate(picture, limb(x, side, curve, (8, 7, 0.6)), HOT_SHELL if is_raw else SHELL, 5, 0.6 - y * 0.02)
    gape = 11 if is_raw else 4
    plate(picture, limb(x, side, [(-6, 15), (-25, 22), (-29, gape)], (5, 4, 0.5)), BONE, 3, 0.9)
    plate(picture, circle(x, y, (-1, 0), 13), GOLD, 2.5, 0.6)
    draw_eye(picture, x + 1, y, 10, PULSE[frame] + is_raw * 0.5)
    picture[circle(x, y, (-6, -4), 1.6) < 0] = WHITE


def draw_knuckle(picture: Picture, x: Field, y: Field, frame: int) -> None:
    x, y = rotated(x, y, np.pi / 2 * frame / 6)
    sculpt(picture, polygon(np.abs(x), np.abs(y), [(-1, -1), (9.5, -1), (4, 4), (-1, 9.5)]), BONE, 2, 0.6)
    sculpt(picture, circle(x, y, (0, 0), 5.6), BONE, 5, 0.8, BONE[0])


def draw_jewel(picture: Picture, x: Field, y: Field, frame: int) -> None:
    sculpt(picture, circle(x, y, (0, 0), 4.8), GOLD, 3, 0.6)
    lamp(picture, circle(x, y, (0, 0), 2.2), PULSE[frame], FLESH)


def draw_thorn(picture: Picture, x: Field, y: Field, frame: int) -> None:
    shape = polygon(x, np.abs(y), [(-6.5, -0.5), (2, 3.2), (6.5, -0.5)])
    paint(picture, shape < 0, shade(3.5 + frame * 0.5 - np.hypot((x - 1) * 0.5, y) * 1.1, ramp_of("uuv66")))


def gallery() -> Gallery:
    """The widths matter: a picture of 30 pixels or more dies in a large explosion."""
    return {
        "sprites/mite": animated(22, 22, 4, draw_mite),
        "sprites/leech": animated(28, 16, 4, partial(draw_leech, is_coiled=False)),
        "sprites/leech-coiled": animated(28, 16, 4, partial(draw_leech, is_coiled=True)),
        "sprites/watcher": animated(28, 24, 4, partial(draw_watcher, is_open=True)),
        "sprites/watcher-shut": animated(28, 24, 2, partial(draw_watcher, is_open=False)),
        "sprites/tick": animated(26, 18, 4, draw_tick),
        "sprites/stinger": animated(28, 24, 2, draw_stinger),
        "sprites/stinger-barrel": animated(44, 44, 32, draw_sting),
        "sprites/wishbone": animated(46, 46, 24, draw_bone),
        "sprites/splinter": animated(20, 20, 12, draw_splinter),
        "sprites/corpuscle": animated(18, 18, 8, draw_corpuscle),
        "sprites/phage": animated(64, 64, 4, partial(draw_phage, is_raw=False)),
        "sprites/phage-raw": animated(64, 64, 4, partial(draw_phage, is_raw=True)),
        "sprites/phage-knuckle": animated(22, 22, 6, draw_knuckle),
        "sprites/sovereign-jewel": animated(32, 32, 4, draw_jewel),
        "sprites/sovereign-thorn": animated(14, 8, 2, draw_thorn),
    }
