"""The Leviathan: a bone-helmed whale with one great eye, a reef on its back, two fins and its young."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from palette import CLEAR, FIRE, INK, LETTERS, Ramp, ramp_of
from pixels import (Field, Gallery, Mask, Picture, blank, centred, grid, grids, grown, outlined, paint,
                    shade, stamp, strip)
from relief import Point, capsule, circle, ellipse, polygon, rotated, sculpt

WIDTH, HEIGHT, FRAMES = 144, 96, 6
BONE = ramp_of("CDEFGq")
BELLY = ramp_of("23456")
TOOTH = ramp_of("456")
EYE = (-34.0, -7.0)
HINGE = (-18.0, 10.0)
SKULL = [(-66, 3), (-65, -7), (-58, -17), (-46, -25), (-30, -29), (-10, -33), (-17, -23), (-6, -19),
         (-15, -11), (-8, -3), (-17, 1), (-20, 8), (-32, 9), (-44, 5), (-58, 5), (-63, 11)]
JAW = [(-62, 9), (-56, 13), (-44, 12), (-30, 14), (-18, 8), (-7, 11), (-15, 17), (-11, 22), (-28, 26),
       (-46, 24), (-58, 19)]

CALF = """
..........z............. ..........z............. ..........z.............
.........zy..z.......... .........zy..z.......uv. .........zy..z..........
....qqGGGyxccy.......... ....qqGGGyxccy......uut. ....qqGGGyxccy..........
..qqGGGGFFcdccbb.....uv. ..qqGGGGFFcdccbb...cut.. ..qqGGGGFFcdccb.........
.qGG###GFEcccbbbbc..uut. .qGG###GFEcccbbbbccbt... .qGG###GFEcccbbb........
.GG#qp##FFEbbebbbbcbut.. .GG#qp##FFEbbebbbbaut... .GG#qp##FFEbbebbbb...uv.
.GF#po##FEbbbbbebaaat... .GF#po##FEbbbbbeaa..ut.. .GF#po##FEbbbbbebbbcuut.
.FFF###FEEbbbbaaa..uts.. .FFF###FEEbbbbaa.....s.. .FFF###FEEbbbbaaaaaats..
.6.6#6##ED5vu443....ts.. .6.6#6##ED5vu43......... .6.6#6##ED5vu443..ut....
..GGFFFEED44uut......... ..GGFFFEED44uutt........ ..GGFFFEED44ut.....ts...
....EEEDD....tts........ ....EEEDD............... ....EEEDD...ut......s...
"""


@dataclass(frozen=True)
class Mood:
    hide: Ramp
    crystal: Ramp
    lamp: Ramp
    is_cracked: bool


CALM = Mood(ramp_of("Iabcd"), ramp_of("wxyz6"), ramp_of("cde6"), False)
WRATH = Mood(ramp_of("Arstu"), ramp_of("mnopq"), ramp_of("nopq"), True)


def draw_crystal(picture: Picture, x: Field, y: Field, root: Point, length: float, ramp: Ramp) -> None:
    across, along = rotated(x - root[0], y - root[1], 0.42 + root[0] * 0.008)
    half = 2.2 + length * 0.1
    mask = (np.abs(across) < half) & (along < 4) & (along > -length + np.abs(across) * 1.7)
    picture[grown(mask) & (picture != CLEAR)] = INK
    tone = np.where(across < 0, 2.4, 1.0) - along / length * 0.9 + 1.2 * (np.abs(across + 0.5) < 0.5)
    paint(picture, mask, shade(tone, ramp))


def draw_membrane(picture: Picture, shape: Field, angle: Field, reach: Field, rays: float) -> None:
    """Skin stretched between rays that fan out from a root, and paler towards its hem."""
    mask = shape < 0
    picture[grown(mask) & (picture != CLEAR)] = INK
    fold = angle * rays % 1
    tone = 0.5 + reach * 2.3 - fold * 0.9 + 1.5 * (fold < 0.2) + 1.0 * (shape > -1.3)
    paint(picture, mask, shade(tone, ramp_of("rstuv"), 0.4))


def draw_body(picture: Picture, x: Field, y: Field, phase: float, mood: Mood) -> None:
    y = y - 6 * np.clip((x + 5) / 70, 0, 1)**1.6 * np.sin(x * 0.045 - phase)
    fluke = polygon(x, np.abs(y + 2), [(44, -1), (50, 11), (59, 21), (70, 27), (65, 17), (67, 13), (62, 8),
                                       (63, 4), (58, -1)])
    draw_membrane(picture, fluke, np.arctan2(np.abs(y + 2), x - 42), np.hypot(x - 44, y) / 32, 4.5)
    for left, top, length in ((34, -10, 10), (24, -15, 14), (13, -21, 19), (3, -24, 14), (-7, -26, 20)):
        draw_crystal(picture, x, y, (left, top), length, mood.crystal)
    stations = (-40, -25, -10, 5, 20, 35, 48, 56)
    back = np.interp(x, stations, (-20, -27, -28, -25, -19, -11, -6, -2))
    bottom = np.interp(x, stations, (14, 24, 27, 25, 18, 9, 2, -2))
    around = (2 * y - back - bottom) / np.maximum(bottom - back, 0.1)
    mask = (np.abs(around) < 1) & (x > -28) & (x < 56)
    picture[grown(mask) & (picture != CLEAR)] = INK
    plate = (x - 6 * np.sqrt(np.clip(1 - around**2, 0, 1))) % 10
    light = np.interp(around, (-1, -0.75, -0.2, 0.4), (2.9, 3.4, 2.1, 1.0))
    paint(picture, mask, shade(light + plate * 0.09 - 0.5 - 1.3 * (plate < 1), mood.hide, 0.5))
    belly = mask & (around > 0.36 + 0.06 * np.sin(plate * 0.63))
    pleats = (around * 6.5 % 1 < 0.3) * 1.2
    picture[grown(belly) & mask] = mood.hide[0]
    paint(picture, belly, shade(5.0 - around * 3.6 - pleats - x * 0.012, BELLY, 0.3))
    for index, left in enumerate(range(1, 48, 10)):
        lamp = circle(x, y, (left, -3), 2.9 - index * 0.35)
        picture[lamp < 1] = mood.hide[0]
        paint(picture, lamp < 0, shade(0.6 - lamp * 0.8 + np.sin(phase - index), mood.lamp))


def draw_teeth(picture: Picture, x: Field, y: Field, teeth: list[tuple[float, float, float]]) -> None:
    for left, root, length in teeth:
        sculpt(picture, polygon(x, y, [(left - 2.8, root), (left + 0.6, root + length), (left + 2.8, root)]),
               TOOTH, 1.5, 0.4)


def draw_line(picture: Picture, x: Field, y: Field, points: Sequence[Point], within: Mask,
              colour: int) -> None:
    for start, end in zip(points, points[1:]):
        picture[within & (capsule(x, y, start, end, 0.6) < 0)] = colour


def draw_jaw(picture: Picture, x: Field, y: Field, gape: float, phase: float) -> None:
    throat = polygon(x, y, [(-54 + gape * 20, 2), (-16, 0), (-16, 16), (-52 + gape * 22, 15 + gape * 30),
                            (-52 + gape * 30, 9 + gape * 10)]) < 0
    paint(picture, throat, shade(gape * 11 - np.hypot(x + 33, y - 15) * 0.28, ramp_of("rstuvq"), 0.6))
    x, y = rotated(x - HINGE[0], y - HINGE[1], -gape)
    x, y = x + HINGE[0], y + HINGE[1]
    for root, length in ((-44, 14), (-34, 19), (-24, 14)):
        drop = y - 23
        barbel = (drop > 0) & (drop < length - gape * 22) & (
            np.abs(x - root - drop * 0.5 - drop * 0.14 * np.sin(drop * 0.35 - phase)) < 1.5 - drop * 0.045)
        paint(picture, barbel, shade(1 + drop * 0.2, ramp_of("rstuv")))
    draw_teeth(picture, x, y, [(-55, 14, -9), (-46, 14, -7), (-37, 15, -6), (-29, 15, -5)])
    mask = sculpt(picture, polygon(x, y, JAW), BONE, 5, 0.3)
    draw_line(picture, x, y, [(-52, 17), (-42, 19), (-28, 19), (-19, 15)], mask, BONE[1])
    for left in (-44, -36, -28):
        draw_line(picture, x, y, [(left, 19), (left + 3, 25)], mask, BONE[1])


def draw_skull(picture: Picture, x: Field, y: Field, mood: Mood) -> None:
    draw_teeth(picture, x, y, [(-59, 4, 9), (-50.5, 4, 8), (-41.5, 5, 8), (-33, 8, 6)])
    mask = sculpt(picture, polygon(x, y, SKULL), BONE, 9, 0.55 - (y + 10) * 0.02)
    for seam in ([(-62, -10), (-55, -6), (-53, 4)], [(-50, -22), (-46, -15)],
                 [(-30, -28), (-27, -22), (-17, -23)], [(-24, -12), (-15, -11)], [(-24, 0), (-17, 1)]):
        draw_line(picture, x - 1, y - 1, seam, mask, BONE[5 if seam[0][1] < -5 else 4])
        draw_line(picture, x, y, seam, mask, BONE[1])
    stamp(picture, grid(".CC\nC#D\nDD."), 11, 43)
    for horn in ([(-57, -14), (-59, -29), (-49, -20)], [(-47, -21), (-43, -40), (-36, -25)],
                 [(-33, -26), (-23, -41), (-22, -28)]):
        sculpt(picture, polygon(x, y, horn), BONE, 3, 0.8, BONE[1])
    if mood.is_cracked:
        for crack in ([(-42, -12), (-49, -11), (-52, -16), (-57, -15)], [(-44, -2), (-50, 1), (-58, -2)],
                      [(-29, -17), (-25, -21), (-27, -25), (-20, -30)], [(-24, -6), (-19, -8), (-13, -4)]):
            draw_line(picture, x, y - 1, crack, mask, FIRE[0])
            draw_line(picture, x, y, crack, mask, FIRE[2])


def draw_eye(picture: Picture, x: Field, y: Field, opening: float, phase: float) -> None:
    x, y = x - EYE[0], y - EYE[1]
    distance: Field = np.hypot(x, y)
    paint(picture, distance < 14, shade(2.6 + (x + y) * 0.14, BONE))
    picture[distance < 12.3] = INK
    sculpt(picture, distance - 11, ramp_of("123456"), 10, -0.3)
    curve = y - 2.5 * (1 - opening) * (1 - (x / 11)**2)
    slit = (np.abs(curve) < 0.6 + opening * 12 * (1 - (x / 13)**2)) & (distance < 11)
    picture[grown(slit)] = INK
    if opening == 0:
        picture[(np.abs(curve - 3) < 2) & (np.floor(x) % 4 == 0) & (distance < 10)] = LETTERS["1"]
        return
    from_pupil = np.hypot(x + 2, y)
    glow = 6.2 + 0.4 * np.sin(phase) - from_pupil * 0.42 + 0.45 * np.sin(np.arctan2(y, x + 2) * 13)
    paint(picture, slit, shade(glow, FIRE, 0.3))
    picture[slit & (ellipse(x, y, (-2.5, 0), 2.3, 8) < 0)] = INK
    picture[slit & (circle(x, y, (-5.5, -4.5), 1.7) < 0)] = LETTERS["6"]


def leviathan(mood: Mood, opening: float, gape: float) -> Picture:
    x, y = centred(WIDTH, HEIGHT)
    frames = []
    for frame in range(FRAMES):
        phase = frame * 2 * np.pi / FRAMES
        picture = blank(WIDTH, HEIGHT)
        draw_body(picture, x, y, phase, mood)
        draw_jaw(picture, x, y, gape + 0.03 * np.sin(phase), phase)
        draw_skull(picture, x, y, mood)
        draw_eye(picture, x, y, opening, phase)
        frames.append(outlined(picture))
    return strip(frames)


def fin(frame: int, side: int) -> Picture:
    """A sail with a hot gland at its wrist, in the colours of the eye: the part to shoot."""
    x, signed_y = centred(56, 48)
    y = signed_y * side
    x = x - (y + 22)**2 * 0.0016 * np.sin(frame * 2 * np.pi / FRAMES - y * 0.05)
    picture = blank(56, 48)
    sail = polygon(x, y, [(-12, -22), (-16, 0), (-4, 14), (23, 21), (14, 12), (23, 6), (12, 1), (18, -8),
                          (7, -9), (9, -18), (0, -17), (-3, -23)])
    draw_membrane(picture, sail, np.arctan2(y, x + 15) + 0.1, np.hypot(x + 15, y) / 33, 2.9)
    for start, end, radius in (((-2, 14), (22, 21), 1.3), ((-15, 2), (-2, 14), 2.2),
                               ((-9, -20), (-15, 0), 2.9)):
        sculpt(picture, capsule(x, y, start, end, radius), BONE, 2.5, 0.7)
    sculpt(picture, polygon(x, y, [(-17, -3), (-27, 7), (-15, 6)]), BONE, 2, 0.8)
    sculpt(picture, circle(x, y, (-14, 1), 7.4), BONE, 3, 0.6)
    picture[circle(x, y, (-14, 1), 5.4) < 0] = INK
    glow = 5.6 + 0.6 * np.sin(frame * 2 * np.pi / FRAMES) - np.hypot(x + 15, signed_y - side + 1) * 0.75
    paint(picture, circle(x, y, (-14, 1), 4.4) < 0, shade(glow, FIRE))
    return outlined(picture)


def song(frame: int) -> Picture:
    """A crest of sound, facing right."""
    x, y = centred(14, 14)
    crest = np.maximum(circle(x, y, (-0.5, 0), 6), -circle(x, y, (-7, 0), 6))
    return outlined(np.where(crest < 0, shade(-crest * 1.5 + frame * 0.5, ramp_of("uuv66")), CLEAR))


def gallery() -> Gallery:
    calves = [outlined(np.pad(calf, ((1, 1), (0, 0)))) for calf in grids(CALF)]
    return {
        "sprites/leviathan-asleep": leviathan(CALM, 0, 0.02),
        "sprites/leviathan": leviathan(CALM, 0.8, 0.1),
        "sprites/leviathan-singing": leviathan(CALM, 0, 0.45),
        "sprites/leviathan-raging": leviathan(WRATH, 0.55, 0.12),
        "sprites/leviathan-lunging": leviathan(WRATH, 1, 0.5),
        "sprites/leviathan-high-fin": strip([fin(frame, -1) for frame in range(FRAMES)]),
        "sprites/leviathan-low-fin": strip([fin(frame, 1) for frame in range(FRAMES)]),
        "sprites/leviathan-calf": strip([calves[frame] for frame in (0, 1, 0, 2)]),
        "sprites/leviathan-song": strip([song(frame) for frame in range(2)]),
    }
