"""The Warden at its full size, with its jaws, lanterns and shield, and the pickets that fly before it."""

from functools import partial

import numpy as np

from anatomy import BONE, FLESH, PULSE, SHELL, SINEW, animated, lamp, limb, plate, polar
from palette import CLEAR, INK, STEEL, WHITE, Ramp, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, outlined, paint, shade, stamp, strip
from relief import box, capsule, circle, ellipse, polygon, rotated, sculpt
from textures import mosaic
from warden_sprite import ARMOUR, BLADE

SIDE = 120
EYE = (-14, 0)
IRIS = ramp_of("rlmnFG6")
BURNING = ramp_of("ArlmnG")
JAW_SIZE = (88, 52)
JAW_AT = (-32, 32)  # from the body's centre, as in the boss's `parts`
JAW = [(2, 33), (-3, 45), (-20, 50), (-44, 44), (-61, 31), (-64, 21), (-50, 19), (-30, 21), (-14, 24)]
JAW_PLATES = ([(-42, 45), (-61, 32), (-63, 25), (-52, 29), (-39, 35)],
              [(-21, 51), (-45, 45), (-47, 35), (-34, 35), (-20, 39)],
              [(-3, 46), (-22, 52), (-28, 39), (-16, 37), (-5, 39)])


def draw_crown(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """Blades, and between them keys, stand out from its back."""
    for degrees in (17, 51, 85):
        out, beside = rotated(x, y, float(np.radians(degrees)))
        sculpt(picture, polygon(out, beside, [(34, -8), (47, -4), (59, 3), (45, 4), (34, 8)]), BLADE, 3.5)
    for degrees in (0, 34, 68):
        out, beside = rotated(x, y, float(np.radians(degrees)))
        wards = np.minimum(box(out, beside, (46, 0), 1.2, 4.5), box(out, beside, (42, 0), 10, 2.2))
        sculpt(picture, wards, STEEL, 1.5, 0.3)
        lamp(picture, circle(out, beside, (52, 0), 2.2), PULSE[(frame + degrees // 34) % 4] - 0.6, FLESH)


def draw_shell(picture: Picture, x: Field, signed_y: Field, frame: int, shell: Ramp) -> None:
    y = np.abs(signed_y)
    body = circle(x, y, (0, 0), 41)
    from_eye, bearing = np.hypot(x - EYE[0], y), np.arctan2(y, x - EYE[0])
    sculpt(picture, body, ARMOUR, 24, -1.2)
    picture[(body < -1.5) & (np.floor(bearing * 14) % 2 == 0)] = STEEL[0]
    roundness = 0.3 - signed_y * 0.024 - x * 0.012
    for inner, outer, count in ((44, 60, 5), (34, 45, 4), (24, 35, 3)):
        band = np.maximum(np.maximum(inner - from_eye, from_eye - outer), body)
        step = 1.9 / count
        for index in reversed(range(count)):
            wedge = (np.abs(bearing - (index + 0.5) * step) - step / 2) * from_eye
            scale = plate(picture, np.maximum(np.maximum(band, wedge), 3 - y), shell, 3.5, roundness)
            across, down = polar(float(np.degrees((index + 0.5) * step)), inner + 5)
            picture[scale & (circle(x, y, (across + EYE[0], down), 1.5) < 0)] = shell[1]
            picture[scale & (circle(x + 0.4, y, (across + EYE[0], down), 0.9) < 0)] = STEEL[4]
    for index, left in enumerate(range(14, 40, 7)):
        lamp(picture, box(x, y, (left, 0), 2, 1.2), 1.2 * ((frame - index) % 4 == 0) - 0.8, FLESH)


def draw_eye(picture: Picture, x: Field, signed_y: Field, frame: int, look: str) -> None:
    x, y = x - EYE[0], np.abs(signed_y)
    from_eye, bearing = np.hypot(x, y), np.arctan2(signed_y, x)
    plate(picture, from_eye - 23 - 1.5 * np.sign(np.sin(bearing * 14 + frame * np.pi / 2)), STEEL, 3, -0.3)
    sculpt(picture, from_eye - 18.5, ARMOUR, 4, 0.6)
    picture[from_eye < 14.2] = INK
    glow = 7.2 + PULSE[frame] * 0.6 - from_eye * 0.42 + 0.45 * np.sin(bearing * 13)
    paint(picture, from_eye < 13, shade(glow, FLESH if look == "glaring" else IRIS, 0.3))
    pupil = 1.0 if look == "glaring" else (3.2, 2.8, 2.2, 2.8)[frame]
    picture[ellipse(x, y, (-3, 0), pupil, 9) < 0] = INK
    picture[circle(x, signed_y, (-7, -4), 1.6) < 0] = WHITE
    opening = {"glaring": 13.0, "squinting": 1.5}.get(look, 8.5)
    lid = np.maximum(from_eye - 16, opening + x * (0.05 if look == "squinting" else 0.24) - y)
    covered = sculpt(picture, lid, ARMOUR, 3, 0.3 - signed_y * 0.03)
    picture[covered & (lid < -1.5) & (np.floor(x) % 5 == 0)] = STEEL[1]


def draw_body(look: str, shell: Ramp, picture: Picture, x: Field, y: Field, frame: int) -> None:
    draw_crown(picture, x, np.abs(y), frame)
    draw_shell(picture, x, y, frame, shell)
    if shell is BURNING:
        pieces = mosaic(SIDE, SIDE, 22, 5)
        cracks = (pieces.edge(1, 0) | pieces.edge(0, 1)) & (circle(x, y, (0, 0), 40) < 0)
        paint(picture, cracks, shade(4.2 + np.sin(np.hypot(x, y) / 5 - frame * np.pi / 2), FLESH))
    draw_eye(picture, x, y, frame, look)


def draw_jaw(side: int, shell: Ramp, picture: Picture, x: Field, y: Field, frame: int) -> None:
    """The lower jaw if side is 1, and the upper if it is -1. Its teeth leave a slot before the eye."""
    x, y = x + JAW_AT[0], y * side + JAW_AT[1]
    y = y - PULSE[frame] * np.maximum(-x, 0) / 50
    for left in (-54, -46, -38):
        sculpt(picture, polygon(x, y, [(left - 3.5, 22), (left - 1, 12), (left + 3.5, 22)]), BONE, 2, 1.3)
    sculpt(picture, limb(x, y, [(-54, 32), (-73, 29), (-70, 12.5)], (6, 4.2, 0.7)), BLADE, 4, 0.3)
    jaw = sculpt(picture, polygon(x, y, JAW), ARMOUR, 4, -0.1 - side * 0.3)
    picture[jaw & (box(x, y, (-36, 27), 12, 2) < 0) & (np.floor(x) % 3 == 0)] = INK
    for corners in JAW_PLATES:
        plate(picture, polygon(x, y, corners), shell, 3.5, 0.5 - side * 0.3)
    plate(picture, circle(x, y, (-6, 35), 9), STEEL, 4, 0.3)
    lamp(picture, circle(x, y, (-6, 35), 4), PULSE[frame] - 0.4, FLESH)


def draw_shield(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    """The two jaws, locked back to back."""
    y = np.abs(signed_y)
    for down in (4, 11):
        sculpt(picture, polygon(x, y, [(3, down - 3), (11, down), (3, down + 3)]), BONE, 1.5, 1.3)
    sculpt(picture, limb(x, y, [(-1, 9), (-2, 20), (9, 20)], (5.5, 3.6, 0.7)), BLADE, 3, 0.3)
    sculpt(picture, capsule(x, y, (0, 0), (0, 11), 7), ARMOUR, 4)
    plate(picture, ellipse(x, y, (-2, 9), 5.5, 6.5), BURNING, 3.5, 0.6)
    plate(picture, circle(x, y, (0, 0), 7.5), STEEL, 3, 0.3)
    lamp(picture, circle(x, y, (0, 0), 3.6), PULSE[frame], FLESH)


def draw_lantern(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A flame in a cage, whose bars turn."""
    sculpt(picture, np.abs(circle(x, y, (0, -10.5), 2.4)) - 1.0, STEEL, 1, 1)
    glass = ellipse(x, y, (0, 1), 8, 8)
    lamp(picture, glass, PULSE[frame] - 0.6, SHELL)
    for bar in range(3):
        across = -np.cos((bar + frame / 4) * np.pi / 3) * np.sqrt(np.maximum(64 - (y - 1)**2, 0))
        picture[(glass < 0) & (np.abs(x - across) < 0.6)] = STEEL[0]
    sculpt(picture, polygon(x, y, [(-9, -4), (-3, -9), (3, -9), (9, -4)]), ARMOUR, 2, 0.9)
    sculpt(picture, polygon(x, y, [(-8, 6), (0, 13), (8, 6)]), BLADE, 2, 0.5)


def draw_picket(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    """A small eye in a crescent of bone, trailing feelers."""
    y = np.abs(signed_y)
    wave = (-2, 0, 2, 0)[frame]
    sculpt(picture, limb(x, y, [(4, 2), (10, 3 - wave), (15, 5 + wave)], (2.2, 1.5, 0.6)), SINEW, 1.5, 1)
    sculpt(picture, limb(x, y, [(4, 0), (5, 15), (-13, 12 - PULSE[frame])], (4, 3, 0.6)), BONE, 2.5, 1.1)
    sculpt(picture, circle(x, y, (-1, 0), 7.5), SHELL, 4, 0.5)
    lamp(picture, circle(x, y, (-3, 0), 4.2), PULSE[frame], IRIS)
    picture[ellipse(x, y, (-4, 0), 1, 3) < 0] = INK


def jaw(side: int, shell: Ramp) -> Picture:
    return animated(*JAW_SIZE, 4, partial(draw_jaw, side, shell))


def body(look: str, shell: Ramp, frames: int = 4) -> Picture:
    return animated(SIDE, SIDE, frames, partial(draw_body, look, shell))


def whole(look: str, width: int, height: int, middle: tuple[int, int]) -> Picture:
    """The body with its jaws on, in a larger picture."""
    picture = blank(width, height)
    stamp(picture, body(look, SHELL, 1), middle[0] - SIDE // 2, middle[1] - SIDE // 2)
    for side in (-1, 1):
        stamp(picture, jaw(side, SHELL)[:, :JAW_SIZE[0]], middle[0] + JAW_AT[0] - JAW_SIZE[0] // 2,
              middle[1] + side * JAW_AT[1] - JAW_SIZE[1] // 2)
    return picture


def tumbling_jaw() -> Picture:
    frames = []
    for frame in range(8):
        picture = blank(92, 92)
        draw_jaw(1, BURNING, picture, *rotated(*centred(92, 92), frame * np.pi / 4), 0)
        picture[:, [0, -1]] = CLEAR
        frames.append(outlined(picture))
    return strip(frames)


def gallery() -> Gallery:
    return {f"sprites/first-light/{name}": picture for name, picture in {
        "warden": body("open", SHELL),
        "warden-glaring": body("glaring", SHELL),
        "warden-burning": body("open", BURNING),
        "warden-burning-glaring": body("glaring", BURNING),
        "warden-burning-squinting": body("squinting", BURNING),
        "upper-jaw": jaw(-1, SHELL),
        "lower-jaw": jaw(1, SHELL),
        "upper-jaw-burning": jaw(-1, BURNING),
        "lower-jaw-burning": jaw(1, BURNING),
        "jaw-tumbling": tumbling_jaw(),
        "jaw-shield": animated(24, 46, 4, draw_shield),
        "lantern": animated(30, 30, 4, draw_lantern),
        "picket": animated(34, 34, 4, draw_picket),
    }.items()}
