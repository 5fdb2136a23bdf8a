"""The Gate's parallax layers: a shut iris in a wall of machinery, mirrored about the middle of the court."""

import numpy as np

from palette import CLEAR, DUSK, ramp_of
from pixels import Field, Gallery, Mask, Picture, blank, centred, paint, shade, shifted
from relief import box, capsule, polygon

WIDTH, HEIGHT = 480, 256
PLAYER_AND_ENEMY = ramp_of("bs")


def raise_part(tone: Field, mask: Mask, level: Field | float) -> None:
    """Set a part into the picture, with a lit top left edge and a shadow cast to the bottom right."""
    tone[shifted(mask, 2, 2) & ~mask] -= 0.9
    bevel = 1.0 * ~shifted(mask, 1, 1) - 1.0 * ~shifted(mask, -1, -1)
    tone[mask] = (level + bevel)[mask]


def wall(x: Field, y: Field) -> Field:
    across, down = np.abs(x), np.abs(y)
    tone = np.full(x.shape, 0.4)
    course = np.floor((down + 16) / 32)
    along = (across + course * 24) % 48
    raise_part(tone, (along > 1) & ((down + 16) % 32 > 1), 1.1)
    tone[(course % 2 == 1) & (np.abs(along - 24) < 12) & (np.abs(down % 32 - 16) > 10) & (down % 3 < 1)] = 0
    for height in (28, 76):
        raise_part(tone, np.abs(down - height) < 4, 1.9 - (down - height) * np.sign(y) * 0.25)
        raise_part(tone, (np.abs(down - height) < 6) & (across % 36 < 5), 2)
    return tone


def far() -> Picture:
    x, y = centred(WIDTH, HEIGHT)
    radius, angle = np.hypot(x, y), np.arctan2(np.abs(x), y)
    tone = wall(x, y)
    sheen = -(x * 0.5 + y * 0.86) / np.maximum(radius, 1) * 0.45
    tone[radius < 134] = 0
    raise_part(tone, (radius < 142) & (radius > 126) & (np.cos(angle * 24) > 0.1), 2 + sheen)
    raise_part(tone, (radius < 130) & (radius > 106) & (np.abs(np.sin(angle * 6)) > 0.05), 2.3 + sheen)
    raise_part(tone, (np.abs(radius - 118) < 5) & (np.abs(np.sin(angle * 6)) > 0.8), 1.2)
    raise_part(tone, (radius < 97) & (radius > 86), 2.6 + sheen)
    tone[(np.abs(radius - 91.5) < 2) & (np.cos(angle * 48) > 0.6)] = 1
    blade = (np.arctan2(y, x) + np.arccos(np.clip(20 / np.maximum(radius, 1), 0, 1))) * 8 / (2 * np.pi) % 1
    seam = blade * radius < 1.6
    iris = np.where(seam, 0, 2.5 - blade * 1.4 - np.clip((radius - 66) / 16, 0, 2) * 0.7)
    tone = np.where(radius < 84, iris + ((blade * radius < 3) & ~seam) * 0.8, tone)
    picture = shade(tone, DUSK, 0.5)
    channel = (np.abs(radius - 101.5) < 2.2) & (np.abs(np.sin(angle * 6)) > 0.16)
    paint(picture, channel, shade(1.9 - np.abs(radius - 101.5) * 0.9, ramp_of("Iab")))
    paint(picture, channel & (x > 0), shade(1.9 - np.abs(radius - 101.5) * 0.9, ramp_of("Irs")))
    picture[(np.abs(radius - 118) < 1.2) & (np.abs(np.sin(angle * 6)) > 0.93)] = ramp_of("w")[0]
    paint(picture, (radius < 70) & seam, shade(2.6 - radius / 30, ramp_of("Hww"), 0.8))
    vortex = 3.0 - radius / 8 + 0.6 * np.sin(np.arctan2(y, x) * 3 + radius * 0.45)
    paint(picture, radius < 21, shade(vortex, ramp_of("HIww"), 0.7))
    picture[(np.abs(radius - 21) < 0.7)] = DUSK[3]
    return picture


def middle() -> Picture:
    x, y = centred(WIDTH, HEIGHT)
    across, down = np.abs(x), np.abs(y)
    tone = np.zeros(x.shape)
    piston = np.abs(across - 178) < 4
    raise_part(tone, piston, 2 - (across - 178) * np.sign(x) * 0.35)
    sleeve = (np.abs(across - 178) < 8) & (down > 52)
    raise_part(tone, sleeve, 1.8 - (across - 178) * np.sign(x) * 0.16 - (down % 12 < 1) * 1.5)
    pylon = polygon(across, down, [(250, -9), (222, -9), (222, 44), (204, 62), (204, 88), (150, 116),
                                   (150, 140), (250, 140)])
    raise_part(tone, pylon < 0, 2.0)
    raise_part(tone, pylon < -7, 1.0)
    tone[(pylon < -11) & (down % 4 < 1) & (down > 66)] = 0
    picture = shade(tone, DUSK, 0.3)
    lamps = ((np.abs(pylon + 3.5) < 1) & (down % 12 < 8)) | (box(across, down, (178, 57), 3, 1) < 0)
    paint(picture, lamps, shade(np.sign(x), PLAYER_AND_ENEMY))
    picture[~(piston | sleeve | (pylon < 0))] = CLEAR
    return picture


def near() -> Picture:
    x, y = centred(WIDTH, HEIGHT)
    across, down = np.abs(x), np.abs(y)
    picture = blank(WIDTH, HEIGHT)
    for start, end, sag in ((96, 240, 26), (130, 205, 30)):
        along = (across - start) / (end - start)
        cable = y + 112 - sag * 4 * along * (1 - along)
        paint(picture, (np.abs(cable) < 1.4) & (np.abs(along - 0.5) < 0.55), shade(1 - cable * 1.5, DUSK[:3]))
    braces = capsule(np.abs(across % 24 - 12), down, (0, 102), (12, 114), 1.2) < 0
    truss = braces | (np.abs(down - 101) < 1.6) | (down > 113)
    paint(picture, truss, shade(0.2 + 2.0 * ~shifted(truss, 0, 1), DUSK))
    picture[(np.abs(down - 101) < 1) & (np.abs(across % 48 - 12) < 1)] = ramp_of("l")[0]
    return picture


def gallery() -> Gallery:
    return {"themes/gate/far": far(), "themes/gate/middle": middle(), "themes/gate/near": near()}
