"""What lives on the reef, and what it spits."""

import numpy as np

from palette import CLEAR, FIRE, INK, VIOLET, WHITE, ramp_of
from pixels import Gallery, Picture, blank, centred, outlined, paint, shade
from reef_style import CORAL, PEARL, animation, draw_eye
from relief import capsule, circle, ellipse, polygon, sculpt

SCALES = ramp_of("lmnop")
LIME = ramp_of("ghijq")
JELLY = ramp_of("wxyz6")


def snapper(phase: float) -> Picture:
    x, y = centred(22, 16)
    y = y - np.sin(phase) * np.maximum(x, 0) * 0.16
    picture = blank(22, 16)
    sculpt(picture, polygon(x, y, [(3, 0), (10, -5), (8, 0), (10, 5)]), FIRE, 1, 0.9)
    sculpt(picture, polygon(x, y, [(-4, -3), (3, -7.5), (1, 0), (3, 7), (-2, 4)]), FIRE, 1, 0.9)
    body = sculpt(picture, ellipse(x, y, (-2.5, 0), 7.5, 4.8), SCALES, 4, 0.4, FIRE[0])
    paint(picture, body & (np.abs(x - 0.5 + y * y * 0.08) < 1), shade(4 - y * 0.25, ramp_of("23456")))
    mouth = body & (np.abs(y - 1.8) < (-x - 4.5) * (0.3 + 0.12 * np.cos(phase)))
    picture[mouth] = INK
    picture[mouth & (y < 2) & (np.floor(x) % 2 == 0)] = WHITE
    draw_eye(picture, x, y, (-5, -2), 1.5)
    return outlined(picture)


def jelly(phase: float) -> Picture:
    x, y = centred(22, 30)
    picture = blank(22, 30)
    squeeze = float(np.sin(phase))
    for root in (-5.5, -1.5, 2.5, 5.5):
        offset = x - root - np.sin(y * 0.5 - phase + root) * (y + 3) * 0.1
        arm = (np.abs(offset) < (1 if abs(root) < 3 else 0.55)) & (y > -3) & (y < 14 - abs(root) * 0.7)
        paint(picture, arm, shade(4.2 - y * 0.13, CORAL if abs(root) < 3 else JELLY[:1] + JELLY[:4]))
    dome = np.maximum(ellipse(x, y, (0, -3), 8.6 + squeeze, 9.6 - squeeze), y + 1 - 0.9 * np.cos(x * 1.5))
    bell = sculpt(picture, dome, JELLY, 5, 0.5)
    picture[bell & (y > -3)] = VIOLET[3]
    for left in (-4, 0, 4):
        picture[ellipse(x, y, (left, -6.5 + abs(left) * 0.2), 1.2, 2) < 0] = CORAL[4 if squeeze > 0 else 3]
    return outlined(picture)


def puffer(phase: float) -> Picture:
    x, y = centred(28, 28)
    picture = blank(28, 28)
    radius = 8.6 + 0.7 * float(np.sin(phase))
    for angle in np.arange(12) * np.pi / 6 + 0.26:
        corners = [(reach * np.cos(angle + turn), reach * np.sin(angle + turn))
                   for reach, turn in ((radius - 1, -0.24), (radius + 4.4, 0), (radius - 1, 0.24))]
        picture[polygon(x, y, corners) < 0] = FIRE[5 if np.sin(angle + 0.6) < 0 else 3]
    sculpt(picture, polygon(x, y, [(7, 0), (13, -4), (13, 4)]), FIRE, 1, 0.4)
    body = sculpt(picture, circle(x, y, (0, 0), radius), LIME, 8, 0.5, LIME[0])
    paint(picture, body & (y > 2 + x * 0.2), shade(3.6 - y * 0.2 - x * 0.1, ramp_of("STUVq"), 0.3))
    for spot in ((1, -6), (5, -3), (1, -2)):
        picture[circle(x, y, spot, 1) < 0] = LIME[0]
    sculpt(picture, polygon(x, y, [(0, 2), (5, np.cos(phase)), (5, 5 + np.cos(phase))]), FIRE, 1, 0.4)
    draw_eye(picture, x, y, (-4, -2.5), 2.4)
    sculpt(picture, ellipse(x, y, (-8, 2.5), 2, 1.8), CORAL, 1, 0.6)
    return outlined(picture)


def clam(phase: float) -> Picture:
    x, y = centred(24, 18)
    picture = blank(24, 18)
    gape = 2.0 + 1.4 * float(np.sin(phase))
    picture[ellipse(x, y, (0, 2), 8.5, 4.5) < 0] = CORAL[1]
    sculpt(picture, circle(x, y, (0, 1.5), 3), CORAL, 3, 1.8)
    for lip, side, depth in ((4.0, 1, 4.6), (2 - gape, -1, 6.4)):
        inward = (y - lip) * side
        rib = np.cos(np.arctan2(x, depth + 3 - inward) * 11)
        shell = np.maximum(ellipse(x, y, (0, lip), 10.8, depth), -inward - 0.6 * rib)
        sculpt(picture, shell, PEARL, 2.5, rib * 0.9 - 0.7)
    return outlined(picture)


def crab(phase: float) -> Picture:
    x, signed_y = centred(20, 48)
    y = np.abs(signed_y)
    picture = blank(20, 48)
    for top in (2.0, 6.0, 10.0):
        sculpt(picture, capsule(x, y, (2, top * 0.6), (8, top + np.cos(phase + top)), 1), SCALES, 1, 0.5)
    sculpt(picture, capsule(x, y, (0, 6), (3, 15), 2.2), SCALES, 2, 0.3)
    pinch = polygon(x, y, [(0, 16.5), (-9, 14.2 - np.cos(phase)), (-9, 19 + np.cos(phase))])
    sculpt(picture, np.maximum(ellipse(x, y, (-1, 17), 7, 6), -pinch), SCALES, 3, 0.7)
    sculpt(picture, ellipse(x, y, (-1, 0), 6.5, 9.5), SCALES, 5, 0.6)
    picture[circle(x, y, (2, 3.5), 0.9) < 0] = FIRE[4]
    draw_eye(picture, x, y, (-5, 3.5), 2)
    return outlined(picture)


def urchin(phase: float) -> Picture:
    x, y = centred(26, 26)
    picture = blank(26, 26)
    angle = np.arctan2(y, x)
    frill = np.hypot(x, y) - 10.2 - 1.5 * np.cos(angle * 12 + phase)
    sculpt(picture, frill, CORAL, 2, 0.8)
    sculpt(picture, circle(x, y, (0, 0), 7.4), JELLY, 6.5, 0.3 + 0.5 * np.cos(angle * 5 + 1.6))
    sculpt(picture, circle(x, y, (0, 0), 2.4), FIRE, 2, 1.6 + 0.6 * np.sin(phase))
    return outlined(picture)


def spine(phase: float) -> Picture:
    x, y = centred(12, 12)
    picture = blank(12, 12)
    dart = polygon(x, y, [(5.8, 0), (-2, -2.9), (-5, 0), (-2, 2.9)])
    paint(picture, dart < 0, shade(2.8 - dart * 1.3 + 0.4 * np.cos(phase), CORAL))
    return outlined(picture)


def blob(phase: float) -> Picture:
    x, y = centred(12, 12)
    picture = blank(12, 12)
    wobble = 0.2 * float(np.sin(phase))
    shape = ellipse(x, y, (0, 0), 4.05 + wobble, 4.05 - wobble)
    sculpt(picture, shape, CORAL, 4, 1.2, CLEAR)
    picture[circle(x, y, (-0.7, -0.7), 1.9 + wobble * 2) < 0] = WHITE
    return outlined(picture)


def gallery() -> Gallery:
    creatures = (snapper, jelly, puffer, clam, crab, urchin, spine, blob)
    return {f"sprites/{draw.__name__}": animation(draw) for draw in creatures}
