"""Meltdown's armed paddles and its bumpers. Each silhouette is exactly the shape that collides."""

import numpy as np

from paddle_sprites import CRADLE
from palette import CLEAR, FIRE, INK, STEEL, Ramp, ramp_of
from pixels import (Gallery, Picture, blank, centred, grid, grown, outlined, paint, recoloured, shade, stamp,
                    strip)
from relief import box, capsule, circle, sculpt

HAZARD = ramp_of("STopq")

CANNON = """
#u#nnmmmmmmmlll#
#u##########lll#
####45554443#ll#
#56#3444332##l##
#45#######21#o##
#####mnoonm##n##
#tuvnopqqponm#l#
#uv6pq6666qpo#l#
#uv6pq6666qpo#l#
#tuvnopqqponm#l#
#####mnoonm##n##
#45#######21#o##
#34#3444332##l##
####23332221#ll#
#u##########lll#
#u#nmmmmlllllll#
"""


def gun_paddle(hull: Ramp, energy: Ramp, middle: Picture, facing: int, frame: int) -> Picture:
    """Striped ends, and between them and the gun, coils that charge it."""
    x, signed_y = centred(16, 56)
    y, forward = np.abs(signed_y), x * facing
    picture = blank(16, 56)
    solid = capsule(x, y, (0, -1), (0, 20), 8) < 0
    sculpt(picture, box(x, y, (0, 0), 7, 20), hull, 5, -0.2)
    coil = (np.abs(y - 13) < 4) & (np.abs(forward + 1) < 4)
    picture[grown(coil)] = INK
    charge = 3.2 - np.abs(forward + 1) * 0.6 + 1.0 * ((y // 2 + frame) % 2) - 3 * (y % 2 < 1)
    paint(picture, coil, shade(charge, energy))
    paint(picture, (forward > 5) & (y < 18), shade(forward - 3.5 + frame * 0.6, energy))
    cap = np.maximum(capsule(x, y, (0, 0), (0, 20), 7.1), 18 - y)
    striped = blank(16, 56)
    sculpt(picture, cap, HAZARD if facing > 0 else hull, 5, 0.5)
    sculpt(striped, cap, ramp_of("1123"), 5)
    paint(picture, (cap < -1) & ((y + forward) % 8 < 3), striped)
    stamp(picture, middle, 0, 20)
    picture[grown(np.pad(~solid, 1, constant_values=True))[1:-1, 1:-1] | (picture == CLEAR)] = INK
    picture[~solid] = CLEAR
    return picture


def trefoil(frame: int) -> Picture:
    """The radiation sign, turning in a steel ring."""
    x, y = centred(24, 24)
    radius = np.hypot(x, y)
    picture = blank(24, 24)
    sculpt(picture, circle(x, y, (0, 0), 11.1), STEEL, 3, 0.6)
    sculpt(picture, circle(x, y, (0, 0), 8.4), HAZARD, 4, 0.9)
    blades = np.sin(3 * np.arctan2(y, x) - frame * np.pi / 3) < 0
    picture[(blades & (radius > 2.8) & (radius < 7.4)) | (radius < 1.6)] = INK
    return outlined(picture)


def control_rod(frame: int) -> Picture:
    x, y = centred(40, 10)
    picture = blank(40, 10)
    sculpt(picture, capsule(x, y, (-15, 0), (15, 0), 4.1), STEEL, 4, 0.6)
    window = box(x, y, (0, 0), 12, 2) < 0
    picture[grown(window)] = INK
    pulse = 2.9 + 1.4 * np.cos(np.abs(x) * 0.52 - frame * np.pi / 2) - np.abs(y + 0.4) * 0.6
    paint(picture, window, shade(pulse, FIRE[1:]))
    picture[window & (np.abs(np.abs(x) - 4.5) < 0.5)] = INK
    return outlined(picture)


def injector(frame: int) -> Picture:
    """Small and red hot: the one that kicks hardest."""
    x, y = centred(16, 16)
    picture = blank(16, 16)
    ring = sculpt(picture, circle(x, y, (0, 0), 7.1), STEEL, 3, 0.6)
    picture[ring & (np.cos(4 * np.arctan2(y, x) - frame * np.pi / 2) > 0.5)] = FIRE[1]
    sculpt(picture, circle(x, y, (0, 0), 3.9), FIRE[:-1], 3.9, (-0.4, 0, 0.5, 0)[frame])
    return outlined(picture)


def gallery() -> Gallery:
    cradles = [grid(CRADLE), recoloured(grid(CRADLE), "cde", "de6")]
    cannons = [grid(CANNON), recoloured(grid(CANNON), "tuop", "uvpq")]
    return {
        "sprites/gun-paddle": strip(
            [gun_paddle(STEEL, ramp_of("acde6"), cradles[frame], 1, frame) for frame in range(2)]),
        "sprites/stoker": strip(
            [gun_paddle(ramp_of("rlmnoq"), ramp_of("rtuv6"), cannons[frame], -1, frame)
             for frame in range(2)]),
        "sprites/trefoil": strip([trefoil(frame) for frame in range(6)]),
        "sprites/control-rod": strip([control_rod(frame) for frame in range(4)]),
        "sprites/injector": strip([injector(frame) for frame in range(4)]),
    }
