"""The Sovereign: the Warden's eye grown vast, in a mask, a mantle and a crown, which it loses one by one.

Like the Warden it is mirrored before it is lit. Its parts are drawn in its own coordinates and cut out round
the offsets that levels/bosses/sovereign.actors gives them.
"""

from collections.abc import Callable
from enum import Enum
from functools import partial

import numpy as np

from anatomy import (BONE, GOLD, HOT_SHELL, PULSE, SHELL, SINEW, along, darken, lamp, limb, plate,
                     polar, vertebrae)
from palette import CLEAR, FIRE, INK, STEEL, WHITE, Ramp, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, outlined, paint, shade, strip
from relief import box, circle, ellipse, polygon, rotated, sculpt
from textures import mosaic

WIDTH, HEIGHT = 176, 176
FRAMES = 4
EYE = (-17.0, 0.0)
GEM = ramp_of("rstuv6")
CRACKS = mosaic(WIDTH, HEIGHT, 150, 7)


class Phase(Enum):
    VEILED = "veiled"
    WOKEN = "woken"
    UNMASKED = "unmasked"


def draw_tendrils(picture: Picture, x: Field, y: Field, frame: int) -> None:
    for index, (root, tip) in enumerate(((34, 60), (20, 34), (7, 11))):
        swing = 5 * float(np.sin(frame * np.pi / 2 + index * 1.9))
        curl = 4 * float(np.cos(frame * np.pi / 2 + index * 1.9))
        curve = [(78 + 3.0 * index, tip + curl), (70, tip - 9 - swing), (62, tip + 6 + swing), (36, root)]
        vertebrae(picture, x, y, curve, (1.5, 5), 15, SINEW)


def draw_circlet(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """The band of the crown, with the points that do not break and sockets for those that do."""
    for degrees, length in ((0, 76), (16, 68), (32, 82), (48, 70), (63, 88), (77, 68), (104, 66)):
        out, beside = rotated(x, y, np.radians(degrees))
        half = 6.5 if length > 70 else 3.5
        spike = polygon(out, np.abs(beside), [(52, -1), (52, half * 0.6), (63, half), (length, -0.3)])
        sculpt(picture, spike, GOLD, 5, 0.5)
        if length > 70:
            lamp(picture, ellipse(out, beside, (64, 0), 3.4, 1.9), PULSE[frame] * 0.6 - 0.6, GEM)
    band = np.maximum(np.abs(np.hypot(x, y) - 55) - 3.4, -34 - x)
    plate(picture, band, GOLD, 3, 0.6)
    for index, degrees in enumerate(range(8, 125, 10)):
        picture[circle(x, y, polar(degrees, 55), 1.1) < 0] = WHITE if (index + frame) % 4 == 0 else GOLD[1]


def draw_mantle(picture: Picture, x: Field, y: Field, slope: Field, ramp: Ramp, frame: int) -> None:
    picture[(circle(x, y, (0, 0), 52) < 0) & (x > -32)] = ramp[0]
    for reach, first, lift in ((51, 0, -0.5), (43, 8, 0.1)):
        for degrees in range(first + 112, -1, -16):
            out, beside = rotated(x, y, np.radians(degrees))
            plate(picture, ellipse(out, beside, (reach - 13, 0), 14, 6.4), ramp, 5, lift + slope)
            if first == 0:
                spark = ellipse(out, beside, (47, 0), 1.9, 1.1) < 0
                picture[spark] = FIRE[5 if (degrees // 16 + frame) % 4 == 0 else 3]
    for curve in ([(-8, 22), (4, 48), (33, 44)], [(0, 14), (22, 34), (50, 23)]):
        plate(picture, limb(x, y, curve, (7, 4.6, 0.6)), BONE, 4, 0.4 + slope)
    vertebrae(picture, x, y, [(54, 0), (18, 0)], (3.5, 8), 7, BONE)


def draw_jaws(picture: Picture, x: Field, y: Field, slope: Field, gape: float) -> None:
    y = y - gape * np.maximum(-x - 24, 0)
    for left, root, length in ((-57, 15, 7), (-50, 18, 11), (-43, 19, 8)):
        fang = limb(x, y, [(left, root), (left - 1, root - length / 2), (left + 1, root - length)], (3, 0.4))
        sculpt(picture, fang, BONE, 2, 1.2)
    sculpt(picture, limb(x, y, [(-54, 19), (-68, 16), (-72, 3)], (4.5, 3.4, 0.4)), GEM, 3, 0.4)
    jaw = plate(picture, limb(x, y, [(-22, 23), (-42, 29), (-58, 18)], (8, 6.5, 4.4)), BONE, 5, 0.6 + slope)
    darken(picture, jaw & (np.floor(x + y * 0.4) % 6 == 0) & (x < -36))


def draw_eye(picture: Picture, x: Field, y: Field, signed_y: Field, frame: int, radius: float) -> None:
    plate(picture, circle(x, y, EYE, radius + 3.5), GOLD, 2.5, 0.4)
    picture[circle(x, y, EYE, radius + 1) < 0] = INK
    outward = np.hypot(x + 20, y) / radius
    glow = 7 + PULSE[frame] * 0.6 - outward * 5.4 + 0.45 * np.sin(np.arctan2(y, x + 20) * 17)
    paint(picture, circle(x, y, EYE, radius) < 0, shade(glow, FIRE, 0.35))
    pupil = ellipse(x, y, (-21, 0), (3.6, 3.1, 2.3, 3.1)[frame], radius * 0.76)
    picture[pupil < 0.9] = FIRE[2]
    picture[pupil < 0] = INK
    picture[ellipse(x, signed_y, (-26, -6), 2.2, 2.6) < 0] = WHITE


def draw_mask(picture: Picture, x: Field, y: Field, slope: Field, frame: int) -> None:
    """Two brows that meet in a scowl, so that the eye shows as a wedge."""
    brow = polygon(x, y, [(-41, 6), (-37, 17), (-26, 28), (-8, 33), (20, 31), (7, 23), (22, 13), (13, 1),
                          (3, 1), (-3, 11), (-14, 15), (-28, 11)])
    mask = plate(picture, brow - 1, BONE, 7, 0.9 + slope)
    darken(picture, mask & (np.abs(circle(x, y, (-14, -6), 31)) < 0.6))
    plate(picture, limb(x, y, [(-32, 17), (-14, 30), (10, 28)], (0.6, 2.6, 0.6)), SHELL, 2, 0.7)
    for left, top in ((3, 15), (8, 10)):
        picture[limb(x, y, [(left, top), (left + 6, top + 2)], (1.1, 0.6)) < 0] = BONE[0]
    for centre, radius in (((-10.0, 20.5), 2.6), ((-22.0, 18.0), 1.7)):
        lamp(picture, circle(x, y, centre, radius), PULSE[frame] * 0.5, GEM)


def draw_wounds(picture: Picture, x: Field, y: Field, slope: Field, frame: int) -> None:
    """The muscle that worked the eye, and what is left of the mask."""
    fibres = np.sin(np.arctan2(y, x - EYE[0]) * 22) * 0.6
    plate(picture, ellipse(x, y, (-11, 0), 31, 31), SINEW, 12, 0.5 + fibres + PULSE[frame] * 0.3)
    for shard in ([(-24, 27), (-8, 34), (21, 32), (8, 23), (1, 27), (-4, 22), (-11, 28), (-16, 24)],
                  [(12, 19), (24, 13), (16, 1), (11, 6), (15, 10)]):
        plate(picture, polygon(x, y, shard), BONE, 3, 0.8 + slope)
    seams = (CRACKS.edge(1, 0) | CRACKS.edge(0, 1)) & (CRACKS.chance > 0.25) & np.isin(picture, BONE[2:])
    picture[seams] = FIRE[2 + frame % 2]


def draw_folded_arms(picture: Picture, x: Field, y: Field, slope: Field, frame: int) -> None:
    """Its hands cover its eye, which glares between the fingers."""
    y = y - PULSE[frame] * 0.6
    plate(picture, limb(x, y, [(-20, 40), (-36, 48), (-52, 40)], (6, 4, 5.5)), BONE, 4, 0.5 + slope)
    plate(picture, limb(x, y, [(-52, 42), (-63, 46), (-72, 40)], (4, 0.4)), GEM, 3, 0.4)
    for knuckle, tip in (((-4, 28), (-5, 3)), ((-14, 22), (-15, 2.5)), ((-25, 17), (-25, 2.5)),
                         ((-38, 15), (-34, 3))):
        finger = [(-34, 28), knuckle, tip]
        plate(picture, limb(x, y, finger, (3.5, 4.3, 1.4)), BONE, 3.5, 0.9 + slope)
        sculpt(picture, limb(x, y, [along(finger, 0.84), (tip[0], 1.5)], (2.6, 0.7)), GEM, 2, 0.3)
    plate(picture, limb(x, y, [(-51, 40), (-47, 30), (-34, 27)], (6, 8, 7.5)), SHELL, 6, 0.7 + slope)
    plate(picture, circle(x, y, (-52, 41), 4.6), GOLD, 4, 0.5)
    lamp(picture, circle(x, y, (-37, 28), 3), PULSE[frame] * 0.5)


def body(phase: Phase, frame: int) -> Picture:
    x, signed_y = centred(WIDTH, HEIGHT)
    y = np.abs(signed_y)
    slope = -signed_y * 0.008 - x * 0.006
    is_unmasked = phase is Phase.UNMASKED
    picture = blank(WIDTH, HEIGHT)
    draw_tendrils(picture, x, y, frame)
    draw_circlet(picture, x, y, frame)
    draw_mantle(picture, x, y, slope, HOT_SHELL if is_unmasked else SHELL, frame)
    draw_jaws(picture, x, y, slope, (0.22 if is_unmasked else 0) + PULSE[frame] * 0.05)
    if is_unmasked:
        draw_wounds(picture, x, y, slope, frame)
    draw_eye(picture, x, y, signed_y, frame, 19 if is_unmasked else 16)
    if not is_unmasked:
        draw_mask(picture, x, y, slope, frame)
    if phase is Phase.VEILED:
        draw_folded_arms(picture, x, y, slope, frame)
    plate(picture, circle(x, y, (-19, 41), 7.5), GOLD, 5, 0.4)
    lamp(picture, circle(x, y, (-19, 41), 3), PULSE[frame] * 0.5 - 0.5, GEM)
    return outlined(picture)


def draw_crown_point(picture: Picture, x: Field, y: Field, frame: int, degrees: float) -> None:
    out, beside = rotated(x, y, np.radians(degrees))
    beside = np.abs(beside)
    sculpt(picture, limb(out, beside, [(60, 3), (70, 15), (81, 11)], (3.6, 2.8, 0.4)), GOLD, 3, 0.6)
    blade = polygon(out, beside, [(54, -1), (54, 6), (60, 5), (70, 9), (80, 4.5), (97, -0.3)])
    plate(picture, blade, GOLD, 6, 0.8)
    lamp(picture, ellipse(out, beside, (70, 0), 7, 4.8), PULSE[frame] * 0.7, GEM)
    picture[ellipse(out, beside, (70, 0), 3.8, 1.1) < 0] = INK


def draw_arm(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """Reaching out, with a brood sac in its palm."""
    flex = PULSE[frame] * 2
    plate(picture, limb(x, y, [(-22, 43), (-30, 58), (-44, 66)], (6, 3.8, 5.5)), BONE, 4, 0.7)
    plate(picture, limb(x, y, [(-44, 68), (-40, 78), (-28, 82)], (4.5, 0.4)), GEM, 3, 0.4)
    for bend, tip in (((-92, 80), (-108, 66 + flex)), ((-82, 34), (-103, 42 - flex)),
                      ((-97, 69), (-112, 56 + flex / 2))):
        finger = [(-74, 58), bend, tip]
        sculpt(picture, limb(x, y, [along(finger, 0.6), along(finger, 0.85), tip], (3, 0.4)), GEM, 2, 0.5)
        plate(picture, limb(x, y, [finger[0], along([finger[0], bend], 0.65), along(finger, 0.65)],
                            (4, 3.6, 3)), BONE, 3, 1)
    forearm = plate(picture, limb(x, y, [(-45, 66), (-58, 68), (-72, 59)], (5, 9, 8)), SHELL, 7, 0.7)
    darken(picture, forearm & (np.floor(x + y * 0.4) % 6 == 0))
    plate(picture, circle(x, y, (-44, 66), 5), GOLD, 4, 0.5)
    plate(picture, circle(x, y, (-77, 56), 9.5), GOLD, 3, 0.5)
    lamp(picture, circle(x, y, (-77, 56), 6.3), PULSE[frame] * 0.7)
    picture[ellipse(x, y, (-78, 56), 1.2, 4) < 0] = INK
    plate(picture, circle(x, y, (-19, 41), 7.5), GOLD, 5, 0.4)
    lamp(picture, circle(x, y, (-19, 41), 3), PULSE[frame] * 0.5, GEM)


def draw_lance(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A rail gun, grown from the stump of an arm."""
    y = np.abs(y - 50)
    paint(picture, box(x, y, (-60, 0), 22, 2) < 0, shade(3 + 2 * np.sin(x * 0.6 + frame * np.pi / 2), GEM))
    sculpt(picture, polygon(x, y, [(-92, 2), (-78, 6.5), (-36, 8), (-36, 2)]), BONE, 3, 0.9)
    for left in (-68, -59, -50):
        plate(picture, box(x, y, (left, 0), 1.2, 7.5) - 1, STEEL, 2, -0.3)
    sculpt(picture, limb(x, y, [(-30, 7), (-20, 15), (-8, 14)], (4, 0.4)), GEM, 3, 0.4)
    plate(picture, ellipse(x, y, (-30, 0), 15, 11), SHELL, 8, 0.7)
    plate(picture, circle(x, y, (-32, 0), 7.5), GOLD, 2.5, 0.5)
    lamp(picture, circle(x, y, (-32, 0), 4.6), PULSE[frame] * 0.7)


def part(name: str, size: tuple[int, int], offset: tuple[int, int],
         draw: Callable[[Picture, Field, Field, int], None]) -> Gallery:
    """The upper and the lower of a pair, each lit from above."""
    x, y = centred(*size)
    pair = {}
    for side, sign in (("upper", -1), ("lower", 1)):
        frames = [blank(*size) for _ in range(FRAMES)]
        for frame, picture in enumerate(frames):
            draw(picture, x + offset[0], y * sign + offset[1], frame)
        pair[f"sprites/sovereign-{name}-{side}"] = strip([outlined(picture) for picture in frames])
    return pair


def draw_ruin(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """Snapped ribs and two pieces of the crown's band, standing round the heart."""
    draw_tendrils(picture, x + 6, y, frame)
    angle = np.degrees(np.arctan2(y, x))
    band = np.maximum(np.abs(np.hypot(x, y) - 55) - 3.2, np.abs(angle - 50) - 26 + np.floor(x + y) % 3)
    for degrees, length in ((32, 74), (63, 84)):
        out, beside = rotated(x, y, np.radians(degrees))
        sculpt(picture, polygon(out, np.abs(beside), [(54, -1), (54, 4), (63, 6), (length, -0.3)]), GOLD, 5)
    plate(picture, band, GOLD, 3)
    for curve in ([(40, 6), (52, 56), (4, 70), (-26, 62)], [(40, 4), (34, 44), (-10, 56), (-46, 40)],
                  [(38, 2), (26, 28), (8, 40), (-12, 39)]):
        rib = plate(picture, limb(x, y, curve, (4, 4.2, 3.2, 0.5)), BONE, 4, 0.5)
        darken(picture, rib & (np.floor(angle) % 14 == 0))
    vertebrae(picture, x, y, [(66, 0), (36, 0)], (3.5, 9), 6, BONE)


def heart(frame: int) -> Picture:
    swell = (1.0, 1.1, 1.03, 1.08, 1.0, 0.97, 0.96, 0.97)[frame]
    x, y = centred(WIDTH, HEIGHT)
    picture = blank(WIDTH, HEIGHT)
    draw_ruin(picture, x, np.abs(y), frame // 2)
    x, y = x / swell, y / swell
    for curve, ramp in (([(10, -12), (18, -34), (34, -30)], SHELL), ([(12, 8), (28, 12), (31, 28)], SHELL),
                        ([(-10, -14), (-10, -28), (-19, -36)], SHELL), ([(0, -30), (2, -42)], GEM),
                        ([(-2, -12), (-6, -44), (24, -38), (22, -10)], GEM)):
        plate(picture, limb(x, y, curve, (5.5, 4.6, 4.2)), ramp, 5, 0.1)
        plate(picture, circle(x, y, along(curve, 1), 4.8), GOLD, 3, 0.5)
        picture[circle(x, y, along(curve, 1), 2.2) < 0] = INK
    lobes = [circle(x, y, (-11, -8), 16), circle(x, y, (11, -5), 17),
             limb(x, y, [(1, 0), (0, 16), (-12, 28)], (21, 15, 4))]
    muscle = -3 * np.log(np.sum([np.exp(-lobe / 3) for lobe in lobes], axis=0))
    fibres = 0.3 * np.sin(np.hypot(x + 30, y + 22) * 1.2)
    flesh = plate(picture, muscle, GEM, 20, fibres + (swell - 1) * 7)
    for vein in ([(-4, -2), (-16, -2), (-14, -14), (-25, -15)], [(-2, 0), (8, -4), (6, -14), (17, -19)],
                 [(-2, 2), (12, 2), (14, 12), (25, 6)], [(-3, 4), (2, 16), (-10, 18), (-9, 30)],
                 [(-4, 3), (-12, 12), (-16, 4), (-22, 12)], [(0, 8), (8, 14), (6, 22)]):
        distance = limb(x, y, vein, (2, 1.1, 0.5))
        picture[flesh & (distance < 1)] = GEM[1]
        paint(picture, flesh & (distance < 0), shade(3.4 + (swell - 1) * 14 - distance * 0.6, FIRE))
    lamp(picture, circle(x, y, (-3, 2), 8.5), (swell - 0.92) * 10)
    picture[ellipse(x, y, (-4, 2), 1.6, 5.8) < 0] = INK
    picture[:, -1] = CLEAR
    return outlined(picture)


def gallery() -> Gallery:
    return {
        **{f"sprites/sovereign-{phase.value}": strip([body(phase, frame) for frame in range(FRAMES)])
           for phase in Phase},
        "sprites/sovereign-heart": strip([heart(frame) for frame in range(8)]),
        **part("crest", (32, 48), (0, 75), partial(draw_crown_point, degrees=90)),
        **part("horn", (40, 48), (-35, 65), partial(draw_crown_point, degrees=119)),
        **part("arm", (104, 52), (-62, 58), draw_arm),
        **part("lance", (88, 34), (-50, 50), draw_lance),
    }
