"""The boss, an anglerfish, in its three moods, and the lures at the ends of its two rods."""

from functools import partial

import numpy as np

from palette import CLEAR, FIRE, INK, WHITE, Ramp, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, outlined, paint, shade
from reef_style import CORAL, animation
from relief import capsule, circle, ellipse, polygon, rotated, sculpt

WIDTH, HEIGHT = 112, 104
SLEEPING = ramp_of("I12345")
AWAKE = ramp_of("Iwxyz6")
FURIOUS = ramp_of("rlmnop")
TOOTH = ramp_of("4566")
HINGE = (2, 7)
ROD = [(2, 22), (-4, 34), (-12, 42), (-22, 45), (-32, 43), (-40, 38)]


def draw_fins(picture: Picture, x: Field, y: Field, phase: float) -> None:
    y = y - np.sin(phase) * np.maximum(x - 15, 0) * 0.09
    rays = np.cos(np.arctan2(y, x - 27) * 17)
    tail = np.maximum(circle(x, y, (30, 0), 23) - rays, np.abs(y) - (x - 29) * 1.1)
    sculpt(picture, tail, CORAL, 2, rays * 0.8 - 0.2)
    angle = np.arctan2(np.abs(y), x + 4)
    rays = np.cos(angle * 26)
    crest = np.maximum(circle(x, y, (0, 0), 35) - 2.2 * rays, (np.abs(angle - 0.95) - 0.42) * 30)
    sculpt(picture, crest, CORAL, 2, rays * 0.8 - 0.3)


def draw_rods(picture: Picture, x: Field, y: Field, skin: Ramp) -> None:
    rod = np.min([capsule(x, np.abs(y), start, end, 1.5) for start, end in zip(ROD, ROD[1:])], axis=0)
    sculpt(picture, rod, skin, 1.5, 0.6)


def draw_body(picture: Picture, x: Field, y: Field, skin: Ramp, gape: float) -> None:
    outline = np.minimum(ellipse(x, y, (-4, 0), 33, 28), ellipse(x, y, (18, 0), 21, 12))
    rows = np.floor(x / 5)
    scales = np.hypot(x % 5, (y + rows * 3) % 6 - 3)
    relief = np.where((x > -2) & (np.abs(scales - 4.2) < 0.6), -0.9, 0.0) - y * 0.012 + 0.1
    body = sculpt(picture, outline, skin, 18, relief)
    forward, above = HINGE[0] - x, HINGE[1] - y
    mouth = body & (above < forward * (0.08 + gape * 0.4)) & (above > -forward * gape)
    paint(picture, mouth, shade(2.1 - forward * 0.06, (INK, *CORAL[:3]), 0.5))
    picture[mouth & (forward > 33)] = CLEAR
    lip_x, lip_y = rotated(x - HINGE[0], y - HINGE[1], 0.08 + gape * 0.4)
    for left, length in ((-34, 8), (-28, 6), (-22, 7), (-16, 4), (-11, 3)):
        fang = polygon(lip_x, lip_y, [(left - 2, 0), (left + 2, 0), (left + 0.5, length + 1)])
        sculpt(picture, fang, TOOTH, 1, 0.6)
    sculpt(picture, capsule(lip_x, lip_y, (-38, -1), (-2, -1), 1.8), skin, 2, 0.7)
    jaw_x, jaw_y = rotated(x - HINGE[0], y - HINGE[1], -gape * 0.9)
    for left, length in ((-41, 15), (-32, 11), (-25, 9), (-19, 7), (-13, 5)):
        fang = polygon(jaw_x, jaw_y, [(left - 2.3, 2), (left + 2.3, 2), (left + 0.6, -length)])
        sculpt(picture, fang, TOOTH, 1.5, 0.6)
    jaw = np.maximum(ellipse(jaw_x, jaw_y, (-20, 1), 25, 12), -jaw_y)
    sculpt(picture, jaw, skin, 4, -0.1)
    sculpt(picture, capsule(jaw_x, jaw_y, (-43, 1.5), (-1, 1.5), 2), skin, 2, 0.7)


def draw_side(picture: Picture, x: Field, y: Field, phase: float) -> None:
    """The fin behind its gills, and the row of lights along its flank."""
    fin_x, fin_y = rotated(x - 7, y - 7, 0.45 + 0.2 * float(np.sin(phase)))
    rays = np.cos(np.arctan2(fin_y, fin_x) * 16)
    fin = np.maximum(circle(fin_x, fin_y, (0, 0), 15) - rays, np.abs(fin_y) - fin_x * 0.5 - 1)
    sculpt(picture, fin, CORAL, 2, rays * 0.7 + 0.3)
    for index in range(5):
        lamp = circle(x, y, (3 + index * 6.5, -10 + index * 2), 1.6)
        sculpt(picture, lamp, ramp_of("cde6"), 1, 0.3 + np.sin(phase - index * 1.3))


def draw_glare(picture: Picture, x: Field, y: Field, skin: Ramp, is_asleep: bool) -> None:
    eye = circle(x, y, (-14, -13), 6.5)
    sculpt(picture, eye - 1.6, skin, 2, 0.6)
    sculpt(picture, eye, FIRE, 6, 1.5)
    picture[ellipse(x, y, (-16, -12), 1.6, 4.4) < 0] = INK
    picture[circle(x, y, (-13, -13), 1.1) < 0] = WHITE
    lid = y + 10 if is_asleep else y + 17 + (x + 14) * 0.45
    sculpt(picture, np.maximum(eye - 1.6, lid), skin, 3, 0.4)


def angler(skin: Ramp, gape: float, phase: float) -> Picture:
    x, y = centred(WIDTH, HEIGHT)
    picture = blank(WIDTH, HEIGHT)
    draw_fins(picture, x, y, phase)
    draw_rods(picture, x, y, skin)
    draw_body(picture, x, y, skin, gape * (1 + 0.18 * float(np.sin(phase))))
    draw_side(picture, x, y, phase)
    draw_glare(picture, x, y, skin, skin == SLEEPING)
    return outlined(picture)


def lure(phase: float) -> Picture:
    x, y = centred(22, 22)
    picture = blank(22, 22)
    sculpt(picture, np.hypot(x, y) - 8.6 - 1.3 * np.cos(np.arctan2(y, x) * 8), CORAL, 2, 0.7)
    picture[circle(x, y, (0, 0), 7.2) < 0] = INK
    glow = 6.4 + 0.7 * np.sin(phase) - np.hypot(x + 1, y + 1) * 0.55
    paint(picture, circle(x, y, (0, 0), 6.3) < 0, shade(glow, (*FIRE, WHITE), 0.3))
    return outlined(picture)


def gallery() -> Gallery:
    return {
        "sprites/angler-asleep": animation(partial(angler, SLEEPING, 0.03)),
        "sprites/angler": animation(partial(angler, AWAKE, 0.32)),
        "sprites/angler-furious": animation(partial(angler, FURIOUS, 0.48)),
        "sprites/lure": animation(lure),
    }
