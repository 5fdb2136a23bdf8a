"""The Deltawing close up, for the ending: a model of flat faces, lit by the sunrise."""

import numpy as np

from palette import CLEAR, FIRE, INK, ramp_of
from pixels import Field, Picture, grown, paint, shade, shifted, stamp
from relief import capsule, polygon

Corner = tuple[float, float, float]
Face = tuple[str, list[Corner]]

# The ship's right half, as ramps and corners: forward, outward, upward.
NOSE, BROW, CREST, TAIL = (50, 0, -1), (22, 0, 5), (-6, 0, 8), (-30, 0, 6)
CHEEK, SHOULDER, HIP = (22, 5, 2), (-6, 7, 4.5), (-30, 7, 4)
CHINE, ROOT, HEEL = (22, 7.5, -1), (4, 10, -0.5), (-30, 11, -0.5)
HULL, TRIM, GLASS = "23456", "bccd", "abcde6"
SHIP: list[Face] = [
    (HULL, [NOSE, BROW, CHEEK]), (HULL, [NOSE, CHEEK, CHINE]),
    (HULL, [BROW, CREST, SHOULDER, CHEEK]), (HULL, [CREST, TAIL, HIP, SHOULDER]),
    (HULL, [CHEEK, SHOULDER, ROOT, CHINE]), (HULL, [SHOULDER, HIP, HEEL, ROOT]),
    ("1234", [NOSE, CHINE, (22, 3, -5)]), ("1234", [CHINE, ROOT, HEEL, (-30, 6, -6), (22, 3, -5)]),
    ("1123", [TAIL, HIP, HEEL, (-30, 6, -6), (-30, 0, -6)]),
    ("3455", [(14, 8, 0), (-30, 42, 0), (-39, 43, 0), (-26, 11, 0)]),
    ("5666", [(14, 8, 0.3), (-30, 42, 0.3), (-31, 40, 0.3), (10, 8, 0.3)]),
    (TRIM, [(-5, 16, 0.4), (-32, 38, 0.4), (-36, 38, 0.4), (-14, 16, 0.4)]),
    ("2234", [(-23, 13, 0.4), (-32, 33, 0.4), (-35, 33, 0.4), (-27, 13, 0.4)]),
    (TRIM, [(-26, 42, 0), (-40, 45, 7), (-45, 45, 7), (-40, 43, 0)]),
    ("3445", [(6, 21, -1), (6, 22.5, -1), (-8, 23, -1), (-8, 20, -1)]),
    (HULL, [(-12, 6, 5), (-28, 8, 13), (-34, 8, 13), (-30, 6, 4)]),
    (TRIM, [(-28, 8, 13), (-33, 9, 17), (-37, 9, 17), (-34, 8, 13)]),
    (GLASS, [(27, 0, 4.6), (13, 0, 10.5), (12, 3, 9), (13, 5, 4)]),
    (GLASS, [(13, 0, 10.5), (3, 0, 11), (3, 3, 9.5), (12, 3, 9)]),
    (GLASS, [(12, 3, 9), (3, 3, 9.5), (1, 5.5, 5), (13, 5, 4)]),
    (HULL, [(3, 0, 11), (-12, 0, 8), (1, 5.5, 5), (3, 3, 9.5)]),
]
MARKINGS: list[Face] = [
    ("3", [(12, 8.5, 0), (-26, 11, 0)]), ("4", [(-17, 12, 0), (-18, 17, 0)]),
    ("3", [(34, 0, 2.5), (34, 4, 0)]),
    ("2", [(-13, 7.5, 3.5), (-13, 9.5, 0.5)]), ("2", [(-16, 7.5, 3.5), (-16, 9.5, 0.5)]),
    ("2", [(-19, 7.5, 3.5), (-19, 9.5, 0.5)]), ("c", [(20, 6.5, 0.5), (0, 8, 2)]),
    ("2", [(-29, 7, 4), (-29, 11, 0)]), ("6", [(20, 0, 7.6), (14, 0, 10)]),
]
SHIP_AT, SHIP_SCALE = (310, 88), 1.3
# Where the ship's forward, outward and upward point: right, down, and towards the eye.
VIEW = np.array([[0.93, 0.2, -0.3], [0.02, 0.76, 0.65], [0.3, -0.62, 0.7]])


def project(corners: list[Corner], side: int) -> Field:
    seen: Field = np.array(corners) * (1, side, 1) @ VIEW * SHIP_SCALE + (*SHIP_AT, 0)
    return seen


def ship(x: Field, y: Field) -> Picture:
    """Flat faces, sorted by a depth buffer, with a line wherever one stands well in front of another."""
    picture, nearest = np.zeros(x.shape, np.uint8), np.full(x.shape, -999.0)
    for side in (-1, 1):
        for letters, corners in SHIP:
            seen = project(corners, side)
            normal = np.cross(seen, np.roll(seen, -1, 0)).sum(0)
            normal *= np.sign(normal[2]) / np.linalg.norm(normal)
            middle = seen.mean(0)
            depth = middle[2] - (normal[0] * (x - middle[0]) + normal[1] * (y - middle[1])) / normal[2]
            shape = polygon(x, y, [(corner[0], corner[1]) for corner in seen])
            mask = (shape < 0.15) & (depth > nearest)
            light = 0.22 + 0.72 * (normal @ (0.42, -0.84, 0.34)) + (x - SHIP_AT[0]) / 420
            tone = light * (len(letters) - 1) + 0.8 * ((shape < 0.15) & ~shifted(shape < 0.15, 0, 1))
            paint(picture, mask, shade(tone, ramp_of(letters)))
            nearest[mask] = depth[mask]
    solid = picture != CLEAR
    for side in (-1, 1):
        for letter, corners in MARKINGS:
            start, end = project(corners, side)
            line = capsule(x, y, (start[0], start[1]), (end[0], end[1]), 0.5) < 0
            picture[line & solid & (nearest < max(start[2], end[2]) + 1.5)] = ramp_of(letter)[0]
    picture[solid & ~shifted(solid, -1, 0)] = FIRE[5]
    for axis, step in ((0, 1), (0, -1), (1, 1), (1, -1)):
        picture[solid & (np.roll(nearest, step, axis) > nearest + 5)] = ramp_of("1")[0]
    picture[grown(solid) & ~solid] = INK
    return picture


def draw_exhaust(picture: Picture, x: Field, y: Field, side: int) -> None:
    ((left, top, _),) = project([(-32, 5.5, 0)], side)
    behind = np.maximum(left - x, 0)
    aside = np.hypot(y - top + behind * 0.2 - behind**2 / 250, np.maximum(x - left, 0))
    heat = 6.6 * np.exp(-behind / 46) * (1 + 0.1 * np.cos(behind * 0.7)) + 1.1 - behind / 150
    heat *= 1 - aside / (1.3 + 4.2 * np.exp(-behind / 34))
    stamp(picture, shade(np.where(behind < 135, heat, 0), (CLEAR, *ramp_of("bcdde6")), 0.7), 0, 0)
