"""Those who speak. The first frame of each is silent."""

import numpy as np

from palette import INK, LETTERS, WHITE, ramp_of
from pixels import Gallery, Picture, centred, paint, shade, strip
from relief import box, capsule, circle, ellipse, sculpt

STEEL = ramp_of("123456")
MOUTHS = (0, 2, 1, 3)


def pilot(mouth: int) -> Picture:
    x, y = centred(32, 32)
    picture = shade(1.2 - y * 0.06, ramp_of("HIJK"), 1)
    sculpt(picture, ellipse(x, y, (0, 19), 16, 9), ramp_of("abcd"), 4)
    sculpt(picture, ellipse(x, y, (0, -1), 12.5, 13.5), STEEL, 7, 1)
    picture[(np.abs(x) < 2) & (y < -7) & (ellipse(x, y, (0, -1), 12.5, 13.5) < 0)] = LETTERS["o"]
    sculpt(picture, ellipse(x, y, (0.5, 4), 7.5, 8), ramp_of("DEFG"), 3, 0.7)
    visor = np.maximum(ellipse(x, y, (0.5, -1), 10.5, 7), y - 2.5)
    sculpt(picture, visor, ramp_of("abcde"), 3, -y * 0.12)
    picture[(visor < -1) & (np.abs(x + y + 7) < 1)] = WHITE
    picture[(np.abs(x - 0.5) < 2.6 - 0.3 * mouth) & (y > 7) & (y < 8 + min(mouth, 2))] = LETTERS["l"]
    for side in (-12, 12):
        sculpt(picture, box(x, y, (side, 2), 2, 4), ramp_of("mnop"), 2)
    sculpt(picture, capsule(x, y, (-11, 7), (-6, 10), 1.1), STEEL, 1, -1)
    return picture


def control(mouth: int) -> Picture:
    """A machine, whose voice shows as bars."""
    x, y = centred(32, 32)
    picture = shade(0.6 - y * 0.05, ramp_of("Hfg"), 1)
    sculpt(picture, ellipse(x, y, (0, 19), 14, 7), STEEL, 3, -1)
    sculpt(picture, capsule(x, y, (7, -13), (5, -8), 1), STEEL, 1)
    sculpt(picture, circle(x, y, (7, -13), 2), ramp_of("nopq"), 2, mouth * 0.4)
    sculpt(picture, box(x, y, (0, 1), 10, 8) - 3, ramp_of("QRSTUV"), 3, 0.8)
    screen = box(x, y, (0, 1), 9, 7) < 1
    picture[screen] = INK
    paint(picture, screen & (y // 1 % 2 == 0), shade(0 * x, ramp_of("f")))
    eyes = ellipse(np.abs(x), y, (5, -2), 2.2, 3)
    paint(picture, eyes < 0, shade(0.3 - eyes, ramp_of("ij6")))
    bars = 1 + (x // 2 * (mouth + 1) + mouth) % 3 * (mouth > 0)
    picture[(np.abs(x) < 7) & (x // 1 % 2 == 0) & (y < 7) & (y > 7 - bars)] = LETTERS["i"]
    return picture


def gallery() -> Gallery:
    return {
        "sprites/talk/control": strip([control(mouth) for mouth in MOUTHS]),
        "sprites/talk/pilot": strip([pilot(mouth) for mouth in MOUTHS]),
    }
