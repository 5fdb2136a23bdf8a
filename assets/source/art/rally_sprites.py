"""The guard, and all that it plays with. Gold and a diamond always mean "this is for the ball"."""

import numpy as np

from palette import CLEAR, INK, LETTERS, STEEL, ramp_of
from pixels import Field, Gallery, Mask, Picture, blank, centred, grown, outlined, paint, shade, strip
from relief import capsule, circle, ellipse, polygon, rotated, sculpt

GOLD = ramp_of("mnopq6")
ENERGY = ramp_of("abcde6")
SHELL = ramp_of("1wxyz6")
BLADE = ramp_of("rstuv6")


def diamond(x: Field, y: Field, radius: float) -> Field:
    distance: Field = np.abs(x) + np.abs(y) - radius
    return distance


def rim_of(mask: Mask) -> Mask:
    return mask & grown(~mask)


def guard(frame: int) -> Picture:
    """The wings swing forward into two lamps, with a skin of light between them. The ship is drawn on top."""
    x, signed_y = centred(20, 40)
    y = np.abs(signed_y)
    picture = blank(20, 40)
    outline = capsule(x, signed_y, (0, -10), (0, 10), 8)
    ripple = np.cos(y * 0.7 - frame * np.pi / 2)
    paint(picture, (outline < 0) & (x > -4), shade(0.5 + 0.13 * x + 0.35 * ripple, ENERGY, 1))
    wing = polygon(x, y, [(-8, -1), (-8, 11), (-4.5, 16.5), (1, 16), (-2, 9), (-3, -1)])
    sculpt(picture, wing, STEEL, 2.4, -0.6)
    picture[(np.abs(x + 5.5) < 0.6) & (y > 7) & (y < 12)] = ENERGY[3]
    sculpt(picture, circle(x, y, (0.5, 13), 4.9), STEEL, 3, 0.9)
    picture[circle(x, y, (0.5, 13), 3.2) < 0] = INK
    sculpt(picture, circle(x, y, (0.5, 13), 2.4), ENERGY, 2.4, 1.4 + 0.5 * (frame % 2), CLEAR)
    face = (outline < 0) & (outline > -3.2) & (x > 1.5)
    paint(picture, face, shade(5.1 + 0.75 * outline + 0.5 * ripple + 0.08 * x, ENERGY))
    return outlined(picture)


def gold_shot(frame: int) -> Picture:
    """A cut stone, whose facets catch the light in turn."""
    x, y = centred(13, 13)
    facet = np.floor(np.arctan2(y + 0.01, x + 0.01) * 2 / np.pi) * np.pi / 2
    tone = 2.6 + 1.1 * np.cos(facet - frame * np.pi / 3)
    tone = np.where(diamond(x, y, 2.5) < 0, 4.4 + 0.6 * (diamond(x, y, 1.5) < 0), tone)
    picture = shade(tone, GOLD)
    picture[diamond(x, y, 5.5) > 0] = CLEAR
    return outlined(picture)


def rally_ball(frame: int) -> Picture:
    x, y = centred(12, 12)
    radius = np.hypot(x, y)
    along, across = rotated(x, y, frame * np.pi / 6)
    band = (np.abs(across) < 1.1) & (np.abs(along) > 1.5)
    picture = shade(6.1 - 0.5 * np.hypot(x + 0.8, y + 0.8) - 1.3 * band, GOLD)
    picture[radius > 5.1] = CLEAR
    return outlined(picture, LETTERS["l"])


def stone(picture: Picture, x: Field, y: Field, radius: float, glow: float) -> None:
    picture[diamond(x, y, radius + 1.1) < 0] = INK
    tone = 3.6 + glow - 0.3 * (x + y) - 0.25 * np.hypot(x, y)
    paint(picture, diamond(x, y, radius) < 0, shade(tone, GOLD))


def lobber(frame: int) -> Picture:
    """A pufferfish of the caves, with its next shot held ready in its jaws."""
    x, signed_y = centred(28, 24)
    y = np.abs(signed_y)
    beat = (0.0, 1.2, 2.0, 1.2)[frame]
    picture = blank(28, 24)
    tail = polygon(x, signed_y, [(5, 0), (12.8, beat - 8), (11.5, beat - 1), (12.8, beat + 6)])
    sculpt(picture, tail, BLADE, 2, 1)
    sculpt(picture, polygon(x, y, [(-2, 6), (5 + beat, 11 - beat / 2), (6, 4)]), BLADE, 2, 0.6)
    body = sculpt(picture, ellipse(x, signed_y, (-0.5, 0), 9, 8.2), SHELL, 7, 0.5)
    for spot in ((3, -3), (5, 1), (2, 3.5)):
        picture[circle(x, signed_y, spot, 0.9) < 0] = GOLD[3]
    picture[body & (y < -0.8 * (x + 0.5) + beat / 3)] = INK
    jaw = polygon(x, y - beat / 3, [(-4, 4.5), (-5, 8), (-12, 6.5), (-12.5, 4)])
    sculpt(picture, jaw, STEEL, 1.2, 1.2)
    stone(picture, x + 7.5, signed_y + 0.5, 3.6, 0.5 * (frame % 2))
    picture[circle(x, signed_y, (-0.5, -4.5), 2.4) < 0] = INK
    picture[circle(x, signed_y, (-0.5, -4.5), 1.6) < 0] = STEEL[5]
    picture[circle(x, signed_y, (-1.5, -4), 0.7) < 0] = INK
    return outlined(picture)


def goldback(frame: int) -> Picture:
    """A beetle behind one great faceted plate."""
    x, signed_y = centred(32, 28)
    y = np.abs(signed_y)
    picture = blank(32, 28)
    flap = (0.0, 2.0, 4.0, 2.0)[frame]
    sculpt(picture, capsule(x, y, (4, 3), (12, 10.5 - flap), 2.2), ramp_of("3455z6"), 2, 0.4)
    sculpt(picture, ellipse(x, signed_y, (7, 0), 7.5, 5.5), SHELL, 4, 0.3)
    for ring in (8.5, 11.5):
        picture[(np.abs(x - ring) < 0.5) & (y < 4) & (picture != CLEAR)] = SHELL[0]
    plate = polygon(x, y, [(-14.5, -1), (-14.5, 1), (-4, 12.5), (0, 12.5), (7, 5), (7, -1)])
    mask = sculpt(picture, plate, GOLD, 2.2, 0.2)
    inner = plate < -2.2
    sweep = np.abs(x + signed_y + 14 - frame * 9) < 2.2
    facets = 2.5 - 0.75 * np.sign(signed_y) - 0.55 * np.sign(x + 2) + 1.3 * sweep
    paint(picture, inner, shade(facets, GOLD))
    picture[rim_of(inner) & (signed_y + x < -2)] = GOLD[1]
    picture[mask & (y < 0.6) & (x > 2)] = LETTERS["l"]
    picture[diamond(x + 2, signed_y, 5.1) < 0] = INK
    eye = shade(3.6 - 0.45 * np.hypot(x + 3, signed_y + 1), BLADE)
    paint(picture, diamond(x + 2, signed_y, 4.1) < 0, eye)
    picture[(np.abs(x + 2.5) < 0.6) & (y < 2)] = INK
    return outlined(picture)


def warden_shield(frame: int) -> Picture:
    x, signed_y = centred(14, 46)
    y = np.abs(signed_y)
    picture = blank(14, 46)
    outline = capsule(x, signed_y, (0, -16), (0, 16), 6)
    sculpt(picture, outline, SHELL, 4, 0.3)
    for joint in (5.5, 11.5):
        picture[(np.abs(y - joint - 0.25 * x) < 0.55) & (outline < 0)] = SHELL[0]
    sculpt(picture, circle(x, y, (0.5, 17), 4.4), STEEL, 3, 0.6)
    picture[circle(x, y, (0.5, 17), 2.4) < 0] = INK
    picture[circle(x, y, (0.5, 17), 1.6) < 0] = GOLD[2 + frame % 2]
    face = (outline < 0) & (outline > -2.2) & (x < -2.5)
    paint(picture, face, shade(3.6 + 0.7 * np.cos(y * 0.6 + frame * np.pi / 2), BLADE))
    stone(picture, x - 1.5, signed_y, 3.1, 0.4 * (frame % 2))
    return outlined(picture)


def returnable_mark(frame: int) -> Picture:
    """The four corners of a diamond, which breathe in and out."""
    x, y = centred(25, 25)
    radius = (10, 10, 11, 11, 11, 10, 9, 9)[frame]
    edge = diamond(x, y, radius)
    corners = (edge <= 0) & (edge > -2) & (np.minimum(np.abs(x), np.abs(y)) < 2.5)
    picture = blank(25, 25)
    paint(picture, corners, shade(np.where(edge > -1, 4.2, 3.0) - (frame > 4), GOLD))
    return outlined(picture)


def return_flash(frame: int) -> Picture:
    """A four-pointed star that thins away, inside a diamond that flies outwards."""
    x, y = centred(48, 48)
    age = frame / 6
    star = np.sqrt(np.abs(x)) + np.sqrt(np.abs(y)) - np.sqrt((17, 27, 26, 20, 13, 7, 0)[frame])
    ring = np.abs(diamond(x, y, 7 + 16 * np.sqrt(age))) < 1.7 - age
    picture = blank(48, 48)
    paint(picture, ring, shade(np.full(x.shape, 4.4 - 4 * age), GOLD))
    paint(picture, star < 0, shade(3.2 - 1.6 * star - 2 * age, GOLD))
    return picture


def gallery() -> Gallery:
    return {
        "sprites/wing-guard": strip([guard(frame) for frame in range(4)]),
        "sprites/gold-shot": strip([gold_shot(frame) for frame in range(6)]),
        "sprites/rally-ball": strip([rally_ball(frame) for frame in range(6)]),
        "sprites/lobber": strip([lobber(frame) for frame in range(4)]),
        "sprites/goldback": strip([goldback(frame) for frame in range(4)]),
        "sprites/warden-shield": strip([warden_shield(frame) for frame in range(4)]),
        "effects/returnable": strip([returnable_mark(frame) for frame in range(8)]),
        "effects/return-flash": strip([return_flash(frame) for frame in range(7)]),
    }
