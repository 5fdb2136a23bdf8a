"""The Warden, an armoured eye between two jaws, and its gun pods. Each is mirrored before it is lit."""

import numpy as np

from palette import CLEAR, FIRE, INK, STEEL, ramp_of
from pixels import (Field, Gallery, Picture, blank, centred, grid, outlined, paint, recoloured, shade, stamp,
                    strip)
from relief import box, capsule, circle, ellipse, polygon, sculpt

ARMOUR = ramp_of("I123456")
SHELL = ramp_of("1wxyz6")
BLADE = ramp_of("rstuv6")
TOOTH = ramp_of("3456")
JAW = [(4, 17), (1, 25), (-6, 27.5), (-16, 26), (-23, 21.5), (-19, 16.5), (-8, 15)]
JAW_PLATE = [(-3, 27.5), (-16, 26.5), (-22, 22), (-14, 21.5), (-5, 22)]
FANG = [(-19, 24), (-27, 19), (-31, 8), (-24, 14.5), (-17, 17)]


def draw_back(picture: Picture, x: Field, y: Field, frame: int) -> None:
    for spike in ([(3, 19), (21, 27), (15, 11)], [(14, 14), (29, 15), (19, 4)]):
        sculpt(picture, polygon(x, y, spike), BLADE, 3)
    sculpt(picture, capsule(x, y, (18, 0), (23, 0), 5), STEEL, 4)
    paint(picture, (x > 25) & (x < 28) & (y < 3), shade(4.6 + frame % 2 - y, FIRE))


def draw_shell(picture: Picture, x: Field, y: Field, signed_y: Field, frame: int) -> None:
    body = circle(x, y, (0, 0), 22)
    sculpt(picture, body, STEEL, 14, -0.9)
    ribs = (body < -1) & (np.floor(np.arctan2(y, x + 7) * 9) % 2 == 0)
    picture[ribs] = STEEL[0]
    roundness = -(signed_y * 0.05 + x * 0.025)
    for inner, outer in ((26.0, 40.0), (20.0, 26.0), (14.5, 20.0)):
        from_eye = np.hypot(x + 7, y)
        band = np.maximum(np.maximum(inner - from_eye, from_eye - outer), body)
        band = np.maximum(band, np.maximum(2.0 - y, -x - 11))
        sculpt(picture, band, SHELL, 2.6, roundness + 0.15)
    for angle in (0.33, 0.72):
        from_eye = np.hypot(x + 7, y)
        seam = np.abs(np.arctan2(y, x + 7) - angle) * from_eye
        picture[(seam < 0.55) & (np.abs(from_eye - 23) < 3) & (body < 0)] = SHELL[1]
        picture[circle(x, y, (17.3 * np.cos(angle) - 7, 17.3 * np.sin(angle)), 0.8) < 0] = FIRE[4]
    for index, left in enumerate((8, 13, 18)):
        picture[(np.abs(x - left - 1) < 1.5) & (y < 1)] = FIRE[5 if (frame - index) % 4 == 0 else 2]


def draw_jaws(picture: Picture, x: Field, y: Field, signed_y: Field, frame: int) -> None:
    y = y - (0, 0.05, 0.1, 0.05)[frame] * np.maximum(-x, 0)
    sculpt(picture, polygon(x, y, [(-23, 17), (-22, 9.5), (-17.5, 17)]), TOOTH, 1, 0.7)
    sculpt(picture, polygon(x, y, FANG), BLADE, 3, 0.5)
    mask = sculpt(picture, polygon(x, y, JAW), ARMOUR, 2.5, -signed_y * 0.012)
    picture[mask & (np.abs(y - 18.7) < 1.2) & (np.abs(x + 13) < 5) & (np.floor(x) % 2 == 0)] = INK
    sculpt(picture, polygon(x, y, JAW_PLATE), SHELL, 2.2, 0.3 - signed_y * 0.012)
    sculpt(picture, circle(x, y, (-1, 20), 4.6), STEEL, 3, 0.4)
    picture[circle(x, y, (-1, 20), 2.2) < 0] = INK
    picture[circle(x, y, (-1, 20), 1.2) < 0] = FIRE[3 + frame % 2]


def draw_eye(picture: Picture, x: Field, y: Field, frame: int) -> None:
    sculpt(picture, circle(x, y, (-8, 0), 12.5), STEEL, 3, 0.4)
    picture[circle(x, y, (-9, 0), 10) < 0] = INK
    from_centre = np.hypot(x + 10, y)
    glow = 6.6 + (0, 0.5, 1, 0.5)[frame] - from_centre * 0.62 + 0.35 * np.sin(np.arctan2(y, x + 10) * 11)
    paint(picture, circle(x, y, (-9, 0), 9) < 0, shade(glow, FIRE, 0.3))
    picture[ellipse(x, y, (-11, 0), (2.2, 1.9, 1.4, 1.9)[frame], 6.5) < 0] = INK
    stamp(picture, grid(".6\n66"), 17, 27)
    lid = np.maximum(circle(x, y, (-8, 0), 13), 4.2 + (x + 17) * 0.3 - y)
    sculpt(picture, lid, ARMOUR, 2, -0.3)
    for left in (-15.5, -10.5):
        picture[circle(x, y, (left, 12 + left * 0.29), 0.7) < 0] = FIRE[3]


def draw_shutter(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """Steel over the eye, but for a slit, while shots cannot hurt it."""
    eye = circle(x, y, (-9, 0), 11)
    sculpt(picture, eye, ARMOUR, 9, 0.5)
    picture[(eye < 0) & ((y < 2) | ((y < 4) & (np.floor(x) % 4 == 0)))] = INK
    paint(picture, (eye < -1) & (y < 1), shade(5 - np.abs(x + 10 - (-3, 0, 3, 0)[frame]) * 0.5, FIRE))


def pod(frame: int) -> Picture:
    """A cannon with a hot core, in the colours of the eye: the part to shoot."""
    x, signed_y = centred(32, 20)
    y = np.abs(signed_y)
    picture = blank(32, 20)
    sculpt(picture, polygon(x, y, [(4, 8), (15, 8.5), (10, 1)]), BLADE, 2, 0.4)
    sculpt(picture, box(x, y, (-8, 0), 6, 3), STEEL, 3, 0.4)
    sculpt(picture, box(x, y, (-13, 0), 2, 4), BLADE, 2, 0.5)
    sculpt(picture, ellipse(x, y, (2, 0), 10.5, 8.8), SHELL, 6, 0.7)
    sculpt(picture, circle(x, y, (0, 0), 6), STEEL, 2, 0.8)
    picture[circle(x, y, (0, 0), 4.7) < 0] = INK
    glow = 5.2 + (0, 0.6, 1.2, 0.6)[frame] - np.hypot(x + 0.5, signed_y + 0.5) * 0.9
    paint(picture, circle(x, y, (0, 0), 3.8) < 0, shade(glow, FIRE))
    picture[(np.abs(x - 9) < 1) & (np.abs(y - 1.5) < 0.5)] = INK
    return outlined(picture)


def warden(frame: int, is_shut: bool = False) -> Picture:
    x, signed_y = centred(64, 64)
    y = np.abs(signed_y)
    picture = blank(64, 64)
    draw_back(picture, x, y, frame)
    draw_shell(picture, x, y, signed_y, frame)
    draw_jaws(picture, x, y, signed_y, frame)
    draw_eye(picture, x, y, frame)
    if is_shut:
        draw_shutter(picture, x, y, frame)
    picture[:, 0] = CLEAR
    return outlined(picture)


def gallery() -> Gallery:
    awake = strip([warden(frame) for frame in range(4)])
    return {
        "sprites/warden": awake,
        "sprites/warden-shut": strip([warden(frame, is_shut=True) for frame in range(4)]),
        "sprites/warden-raging": recoloured(awake, "wxyz", "lmno"),
        "sprites/warden-pod": strip([pod(frame) for frame in range(4)]),
    }
