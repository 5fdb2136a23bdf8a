"""The creatures that the campaign adds to The Veil. Only those that give a ball wear gold."""

from functools import partial

import numpy as np

from anatomy import animated, lamp, limb
from palette import CLEAR, INK, LETTERS, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, grid, grown, paint, shade, stamp, strip
from relief import capsule, circle, ellipse, polygon, rotated, sculpt

NACRE = ramp_of("DEFGq6")
CORAL = ramp_of("lmnFG")
GLASS = ramp_of("N34566")
LILAC = ramp_of("wxyz6")
PLUMAGE = ramp_of("2345566")
SLATE = ramp_of("MNOPG")
EEL = ramp_of("AlmnFG")
GOLD = ramp_of("Rnopq6")
ROSE = ramp_of("stuv66")


def beat(frame: int, frames: int) -> float:
    return 2 * np.pi * frame / frames


def nautilus(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """It holds out a gold pearl."""
    for index, spread in enumerate((-6, 9, -2, 6)):
        curl = 1.8 * np.sin(beat(frame, 4) + index * 1.7)
        arm = limb(x, y, [(0, 4), (-8, 3 + spread * 1.1), (-16, 3 + spread * 0.9 + curl)], (2.2, 1.6, 0.7))
        sculpt(picture, arm, LILAC, 1.5, 0.5, LILAC[0])
    angle, reach = np.arctan2(y + 1, x - 5), np.hypot(x - 5, y + 1)
    turn = (angle - 2.3) % (2 * np.pi) / (2 * np.pi)
    whorl = np.log(np.maximum(reach, 0.5) / 8.6) / 0.46 - turn
    stripes = (np.sin(angle * 9 + reach * 0.55) > 0.25) & (reach > 4.5)
    shell = reach - 8.6 * np.exp(0.46 * turn)
    mask = sculpt(picture, shell, NACRE, 7, 0.9)
    paint(picture, mask & stripes, shade(1.5 - (x - 5 + y) * 0.06, CORAL))
    picture[mask & (whorl < -0.6) & (whorl % 1 < 0.3) & (reach > 1.5)] = NACRE[0]
    sculpt(picture, ellipse(x, y, (-3, 3), 4.5, 5.5), LILAC, 3, 0.4)
    stamp(picture, grid("66\n6#\n6#"), 14, 16)
    lamp(picture, circle(x, y, (-11, 4), 3.4), 0.4 * np.sin(beat(frame, 4)), GOLD)


def clam(picture: Picture, x: Field, y: Field, frame: int) -> None:
    gape = (0.12, 0.3, 0.52, 0.6, 0.52, 0.3)[frame]
    sculpt(picture, ellipse(x, y, (1, 4), 10, 3 + gape * 6), ramp_of("rstu"), 3)
    lamp(picture, circle(x, y, (-3, 2), 3.2), 0.3, ramp_of("mnG666"))
    for side, turn in ((1, 0.0), (-1, gape)):
        across, down = rotated(x - 11, y - 5, turn)
        down = down * side
        ribs = np.sin(np.arctan2(down + 9, across + 12) * 13)
        lip = 0.9 * np.sin(across * 1.3) - down
        valve = np.maximum(ellipse(across, down, (-12, 0), 13, 7 + (side < 0)), lip)
        sculpt(picture, valve, GLASS, 4, ribs * 0.7 + 0.2)


def polyp(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """Three tubes of coral, which swell in turn."""
    for index, (lean, top) in enumerate(((-8, -1), (8, 1), (0, -6))):
        swell = np.sin(beat(frame, 4) + index * 2.1)
        tip = (lean + swell * 0.6, top - swell * 0.7)
        sculpt(picture, limb(x, y, [(lean * 0.3, 11), (lean * 0.9, 6), tip], (3, 2.3, 3.6 + swell * 0.5)),
               CORAL, 3, 0.5 + 0.5 * np.sin(y * 1.6))
        lamp(picture, ellipse(x, y, (tip[0], tip[1] - 1.4), 2.6, 1.7), swell * 0.5, ROSE)


def jelly(picture: Picture, x: Field, y: Field, frame: int, size: float, is_crowned: bool) -> None:
    """A bell of glass, which turns gunfire."""
    x, y = x / size, y / size
    squeeze = np.sin(beat(frame, 6))
    for root in np.linspace(-5, 5, 7 if is_crowned else 4):
        wave = x - root * (1 - y * 0.02 * squeeze) - np.sin(y * 0.7 - beat(frame, 6) + root) * y * 0.13
        paint(picture, (np.abs(wave) * size < 0.45 + size * 0.25) & (y > 0) & (y < 10.5 - abs(root) * 0.5),
              shade(3.4 - y * 0.22, LILAC))
    for point in (-5, -2.5, 0, 2.5, 5) if is_crowned else ():
        tip = (point * 1.35, -11.6 + abs(point) * 0.4)
        spike = polygon(x, y, [(point - 1.3, -4), tip, (point + 1.3, -4)])
        sculpt(picture, spike * size, GOLD, 2, 0.3)
    bell = np.maximum(ellipse(x, y, (0, 0), 8.2 + squeeze * 0.7, 8 - squeeze * 0.6),
                      y - 1.6 - 0.8 * np.cos(x * 1.9))
    flutes = np.cos(np.arctan2(y + 9, x) * 14) * is_crowned
    mask = sculpt(picture, bell * size, GLASS, 5 * size, 0.5 + 0.5 * flutes)
    paint(picture, mask & (y > 0.2), shade(2.4 - x * 0.12, LILAC))
    lamp(picture, circle(x, y, (0, -3), 2.3) * size, 0.4 * squeeze, GOLD if is_crowned else LILAC)


def petrel(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A storm bird, from the side."""
    lift = np.cos(beat(frame, 6))

    def wing(root: float, shadow: float) -> None:
        wrist, tip = (root - 2, -7 * lift - 0.5), (root + 10, -13 * np.cos(beat(frame, 6) - 0.5))
        shape = polygon(x, y, [(root - 4, 0), wrist, tip, (root + 5, -4 * lift + 1), (root + 5, 1)])
        sculpt(picture, shape - 0.8, SLATE, 2, shadow + np.maximum(np.abs(y) - 7, 0) * 0.5)

    wing(-4, -0.8)
    sculpt(picture, limb(x, np.abs(y - 1), [(5, 0), (10, 1), (15, 4)], (2, 1.3, 0.6)), SLATE, 1.5, 0.8)
    sculpt(picture, polygon(x, y, [(-10, -2.5), (-16.5, 1), (-10, 1.5)]), CORAL, 1.5, 0.6)
    sculpt(picture, limb(x, y, [(-9, -1), (-2, 3), (8, 1)], (3, 3.8, 3.2, 1.6)), PLUMAGE, 3, 0.9, CLEAR)
    stamp(picture, grid("n#\n##"), 7, 13)
    wing(0, 0.6)


def eel_head(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    """From above, with a pearl between its jaws."""
    y = np.abs(signed_y)
    gape = 1 + np.sin(beat(frame, 4))
    for turn in (0.45, 0.8, 1.15):
        tip = (3 + 17 * np.cos(turn + gape * 0.06), 1 + 17 * np.sin(turn + gape * 0.06))
        sculpt(picture, polygon(x, y, [(0, 7), tip, (9, 2)]), PLUMAGE, 2, 0.8)
    lamp(picture, circle(x, y, (-13, 0), 3.3), 0.3, GOLD)
    sculpt(picture, limb(x, y, [(-4, 6), (-14, 8 + gape), (-20, 3 + gape)], (3, 2.2, 0.6)), NACRE, 2, 0.8)
    mask = sculpt(picture, limb(x, y, [(-6, 0), (9, 0)], (6, 10, 9.5, 7)), EEL, 7, 0.6)
    picture[mask & (np.abs(x - 6 + y * 0.5) % 5 < 1) & (x > 2)] = EEL[1]
    lamp(picture, capsule(x, y, (-5, 4.5), (-1, 6.5), 1.5), 1.5, ramp_of("455666"))


def eel_coil(picture: Picture, x: Field, signed_y: Field, frame: int, is_live: bool) -> None:
    y = np.abs(signed_y)
    ripple = np.sin(beat(frame, 4))
    sculpt(picture, polygon(x, y, [(-5, 5), (6 + ripple, 11.5 + is_live * 1.5), (5, 4)]), PLUMAGE, 1.5, 0.8)
    mask = sculpt(picture, ellipse(x, y, (0, 0), 10.5, 7.6), PLUMAGE if is_live else EEL, 6, 0.6)
    picture[mask & (np.abs(x - 5 + y * 0.6) < 0.8)] = LETTERS["3" if is_live else "G"]
    if is_live:
        lamp(picture, circle(x, y, (3, 0), 3.8), ripple * 0.5, ramp_of("lmnG66"))


def eel_tail(picture: Picture, x: Field, y: Field, frame: int) -> None:
    y = y - np.clip(x + 8, 0, 30) * 0.14 * np.sin(x * 0.2 - beat(frame, 4))
    sculpt(picture, limb(x, y, [(-5, 0), (17, 0)], (8, 8.5, 5, 0.5)), PLUMAGE, 2, 0.6 + 0.8 * np.sin(x * 1.4))
    sculpt(picture, limb(x, y, [(-7, 0), (13, 0)], (6.5, 4, 0.6)), EEL, 4, 0.6)


def thunderball(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """Ball lightning: a knot of dark cloud with one eye, and sparks that jump round it."""
    angle, reach = np.arctan2(y, x), np.hypot(x, y)
    for spark in range(5):
        turn = spark * 1.257 + frame * 0.83
        joints = [(out * np.cos(turn + aside), out * np.sin(turn + aside))
                  for out, aside in ((6, 0), (10, 0.24), (11, -0.14), (14.5, 0.08))]
        for start, end in zip(joints, joints[1:]):
            picture[capsule(x, y, start, end, 0.75) < 0] = LETTERS["z" if (spark + frame) % 2 else "6"]
    sculpt(picture, reach - 7.4 - 1.6 * np.abs(np.cos(angle * 3.5 + beat(frame, 4) / 2)), LILAC, 5, -0.7)
    lamp(picture, reach - 4.4, 0.6 + 0.6 * np.sin(beat(frame, 4)), ramp_of("xyz666"))
    picture[ellipse(x, y, (-0.5, 0), 1.1, 3) < 0] = INK


def gust() -> Picture:
    """A streak of wind, which draws out and frays away."""
    x, y = centred(48, 8)
    frames = []
    for frame in range(8):
        life = np.sin(np.pi * (frame + 0.6) / 8.2)
        picture = blank(48, 8)
        for down, start, length in ((-1.5, -23, 44 * life), (1.5, -12, 26 * life)):
            along = (x - start) / length
            paint(picture, (y == down) & (along > 0) & (along < 1),
                  shade((1 - along) * 3.2 * life + 0.3, (CLEAR, *ramp_of("234")), 1))
        frames.append(picture)
    return strip(frames)


def bubble_net(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """The Leviathan's paddle."""
    for index, down in enumerate((-12, 12, -4, 4)):
        bubble = circle(x, y, (0.6 * np.sin(beat(frame, 4) + index * 2), down), 6.6)
        picture[grown(bubble < 0) & (picture != CLEAR)] = INK
        facing = (x + y - down) * 0.11
        paint(picture, bubble < 0, shade(np.where(bubble > -1.3, 3.3 - facing, 1.0 + facing), ROSE[:5], 0.5))
        picture[circle(x, y, (-2, down - 2.5), 1.4) < 0] = ROSE[-1]


def gallery() -> Gallery:
    pictures = {
        "nautilus": animated(38, 32, 4, nautilus),
        "clam": animated(30, 26, 6, clam),
        "polyp": animated(28, 24, 4, polyp),
        "moon-jelly": animated(22, 24, 6, partial(jelly, size=1, is_crowned=False)),
        "jelly-queen": animated(50, 62, 6, partial(jelly, size=2.5, is_crowned=True)),
        "petrel": animated(36, 32, 6, petrel),
        "eel-head": animated(44, 38, 4, eel_head),
        "eel-coil": animated(24, 26, 4, partial(eel_coil, is_live=False)),
        "eel-spark": animated(24, 28, 4, partial(eel_coil, is_live=True)),
        "eel-tail": animated(40, 24, 4, eel_tail),
        "thunderball": animated(32, 32, 4, thunderball),
        "gust": gust(),
        "bubble-net": animated(18, 40, 4, bubble_net),
    }
    return {f"sprites/nebula/{name}": picture for name, picture in pictures.items()}
