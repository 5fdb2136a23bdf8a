"""Iron Keep's machines. What can be shot is painted; what cannot is bare steel with warning stripes."""

import numpy as np

from palette import CLEAR, FIRE, INK, PINK, STEEL, Ramp, ramp_of
from pixels import (Field, Gallery, Mask, Picture, blank, centred, coordinates, grid, grids, outlined, paint,
                    recoloured, shade, stamp, strip)
from relief import box, capsule, circle, polygon, rotated, sculpt

BRIGHT = ramp_of("123456")
PURPLE = ramp_of("1wxyz6")
RED = ramp_of("lmnop")

CRAWLER = """
........................
.........jjjjii.........
.......jjqjiiiihh....5..
......jji#vu#iihhg...4..
......iii#ut#hhhgg...4..
.....##############.343.
...jjqjjjjiiiiiiiiiihhg.
..jjiiiiiiihh#h#h#hhhgg.
.jqphhhhhhhhg#g#g#ggggf.
..####################..
........................
........................
........................
........................
........................
........................
"""

SILO = """
...................... ...................... ......................
...................... ...................... ..........66..........
...................... ...................... .........6vut.........
...................... ..........66.......... .65......vuut......54.
......6666#5554....... ...6665..6vut..5554... .654.....uuts.....543.
....665555#544443..... ..665554.vuut.544443.. .654.....6554.....543.
...6555444#4443332.... ..655444.uuts.444332.. .554.....6543.....432.
..##################.. ..##################.. ..##################..
..qppppooooooooonnnm.. ..qppppooooooooonnnm.. ..qppppooooooooonnnm..
..pon##n##n##n##nmml.. ..pon##n##n##n##nmml.. ..pon##n##n##n##nmml..
..ponttnttnttnttnmml.. ..ponuunuunuunuunmml.. ..ponvvnvvnvvnvvnmml..
..onnnnnnnnnnmmmmmll.. ..onnnnnnnnnnmmmmmll.. ..onnnnnnnnnnmmmmmll..
.####################. .####################. .####################.
.66555555444444443332. .66555555444444443332. .66555555444444443332.
.45333533333333432421. .45333533333333432421. .45333533333333432421.
...................... ...................... ......................
"""


def add_stripes(picture: Picture, mask: Mask, slant: Field) -> None:
    paint(picture, mask, shade((slant % 8 < 4) * (1.0 + np.roll(mask, -2, 0)), ramp_of("#op")))


def add_lamp(picture: Picture, distance: Field, radius: float, brightness: float, ramp: Ramp = PINK) -> None:
    picture[distance < radius + 1] = INK
    paint(picture, distance < radius, shade(brightness - distance / radius * 2.4, (*ramp, STEEL[5])))


def railgun(frame: int) -> Picture:
    """A ball on a pedestal. Its middle, where the barrel turns, is 3 pixels above the centre."""
    x, y = centred(24, 24)
    picture = blank(24, 24)
    sculpt(picture, polygon(np.abs(x), y, [(-9, 0), (5, 0), (10.5, 9), (10.5, 11), (-9, 11)]), BRIGHT, 2, 0.2)
    picture[(np.abs(y - 8.5) < 1) & (np.abs(x) < 7) & (np.floor(x) % 3 != 1)] = PINK[1]
    picture[(np.abs(y - 8.5) < 1) & (np.abs(np.abs(x) - 7 + frame * 2) < 1)] = PINK[4]
    sculpt(picture, circle(x, y, (0, -3), 7.6), PURPLE, 6, 0.7)
    add_lamp(picture, np.hypot(x, y + 3), 2.9, (4.6, 5.2, 5.8, 5.2)[frame])
    return outlined(picture)


def rails(side: int, frame: int, scale: float) -> Picture:
    """Two rails with a live gap between them, in one of 32 directions."""
    x, y = rotated(*centred(side, side), frame * np.pi / 16)
    x, y = x / scale, np.abs(y) / scale
    picture = blank(side, side)
    paint(picture, (x > 0) & (x < 15) & (y < 1.5), shade(4.4 - x / 7, PINK))
    prong = polygon(x, y, [(0, 1), (20, 1), (17, 3.4), (0, 3.8)])
    sculpt(picture, prong * scale, ramp_of("3456"), 1.2, 0.6, CLEAR)
    sculpt(picture, box(x, y, (10, 0), 1.4, 4.8) * scale, PURPLE, 1.5, 1.0, CLEAR)
    sculpt(picture, box(x, y, (-7, 0), 3, 3.2) * scale, BRIGHT, 2, 0.4, CLEAR)
    return outlined(picture)


def crawler(frame: int) -> Picture:
    x, y = centred(24, 16)
    picture = grid(CRAWLER)
    track = capsule(x, y, (-8, 4.5), (8, 4.5), 3)
    cleats = (np.floor(x) + frame * np.sign(y - 4.5)) % 4 < 2
    paint(picture, (track < 0) & (y > 2) & (y < 7), shade(1.6 + cleats * 2.0, STEEL))
    picture[(track < -1) & (y > 3) & (y < 6)] = INK
    for left in (3, 8, 13, 18):
        stamp(picture, np.rot90(grid("653\n5#3\n432"), frame), left, 11)
    return outlined(picture)


def rocket(frame: int) -> Picture:
    x, y = centred(26, 14)
    x, y = -x, np.abs(y)
    picture = blank(26, 14)
    sculpt(picture, polygon(x, y, [(-1, 0), (-5, 5), (-7, 5), (-6, 0)]), RED, 1, 0.5)
    sculpt(picture, capsule(x, y, (-4, 0), (3, 0), 2.4), ramp_of("3456"), 2, 0.5, CLEAR)
    sculpt(picture, polygon(x, y, [(3, -3), (3, 2.6), (5, 2.3), (9, 0), (5, -3)]), PINK, 1.5, 1.0, CLEAR)
    picture = outlined(picture)
    paint(picture, (x < -6.5) & (y < (x + 13 - frame) * 0.4), shade(8.6 - frame + x * 0.5 - y * 0.6, FIRE))
    return picture


def crusher(frame: int, facing: int) -> Picture:
    """A toothed head on a rod long enough to leave the screen. Facing is 1 for down and -1 for up."""
    x, signed_y = centred(34, 160)
    y = signed_y * facing
    picture = blank(34, 160)
    rod = (np.abs(x) < 5) & (y < 50)
    paint(picture, rod, shade(np.interp(x, (-5, -2.5, 1, 3.5, 5), (3, 5.2, 2.4, 1, 2.4)), STEEL))
    for collar in (-40, -8, 24):
        sculpt(picture, box(x, y, (0, collar), 6, 2), BRIGHT, 2)
    sculpt(picture, polygon(np.abs(x), y, [(-9, 42), (7, 42), (12, 53), (-9, 53)]), BRIGHT, 3, -0.3)
    for left in (-12, -4, 4, 12):
        sculpt(picture, polygon(x, y, [(left - 4, 72), (left + 4, 72), (left, 80)]), BRIGHT, 2, 1.0)
    outline = [(-20, 51), (13, 51), (16, 54), (16, 73), (-20, 73)]
    head = sculpt(picture, polygon(np.abs(x), y, outline), BRIGHT, 2.5, 0.5)
    picture[head & (np.abs(y - 67) < 4)] = INK
    add_stripes(picture, head & (np.abs(y - 67) < 3), np.abs(x) - y)
    add_lamp(picture, np.hypot(x, y - 57), 3, (4.2, 6)[frame], FIRE[:5])
    for bolt in (-10.5, 10.5):
        picture[circle(x, signed_y, (bolt, 57 * facing + 0.5), 1.2) < 0] = STEEL[1]
        picture[circle(x, signed_y, (bolt, 57 * facing - 0.5), 0.7) < 0] = STEEL[5]
    return outlined(picture)


def saw(frame: int) -> Picture:
    x, y = centred(24, 24)
    reach, turn = np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi) - frame / 16
    picture = blank(24, 24)
    sculpt(picture, reach - 7.8 - 3.4 * (turn * 8 % 1), BRIGHT, 2, 0.9)
    picture[reach < 6.4] = INK
    picture[(reach < 5.4) & (turn * 4 % 1 < 0.5)] = FIRE[4]
    sculpt(picture, reach - 2.2, BRIGHT, 2, 0.8)
    return outlined(picture)


def sawmill(frame: int) -> Picture:
    x, y = centred(22, 22)
    picture = blank(22, 22)
    across, down = rotated(x, y, frame * np.pi / 8)
    arms = np.minimum(box(across, down, (0, 0), 9.6, 2), box(across, down, (0, 0), 2, 9.6))
    sculpt(picture, arms, BRIGHT, 2, 0.7)
    sculpt(picture, circle(x, y, (0, 0), 7), RED, 5, 0.7)
    add_lamp(picture, np.hypot(x, y), 2.9, (4.6, 5.2, 5.8, 5.2)[frame])
    return outlined(picture)


def watchman(frame: int, is_armed: bool) -> Picture:
    """A helmet with a lit visor, under a rotor."""
    x, y = centred(26, 26)
    picture = blank(26, 26)
    sculpt(picture, polygon(x, y, [(2, -1), (9, -3), (9, 4), (2, 6)]), RED, 1.5, 0.8)
    helmet = polygon(x, y, [(-8.5, 2), (-6, -3), (-2, -5), (3, -5), (6, -1), (6, 5), (2, 8.5), (-5, 8)])
    sculpt(picture, helmet, RED if is_armed else ramp_of("fghijq"), 4, 0.6)
    if is_armed:
        gun = np.minimum(box(x, y, (-5, 8.5), 7, 1.5), circle(x, y, (1, 8.5), 3.2))
        sculpt(picture, gun, BRIGHT, 2, 0.9)
        picture[box(x, y, (-11, 8.5), 1, 1.5) < 0] = PINK[3]
    picture[box(x, y, (-3, 2), 5, 2) < 0] = INK
    glance = np.abs(x + 3.5 + (2, 0, -2, 0)[frame])
    paint(picture, box(x, y, (-3.5, 2), 4, 1) < 0, shade(5 - glance * 0.7, FIRE))
    picture[box(x, y, (0, -6), 1, 1) < 0] = STEEL[3]
    picture[box(x, y, (0, -7.5), (9, 6, 2, 6)[frame], 0.5) < 0] = STEEL[5]
    return outlined(picture)


def skiff(frame: int) -> Picture:
    """A rail gun with an engine: its rails point the way it faces."""
    x, signed_y = centred(44, 22)
    y = np.abs(signed_y)
    picture = blank(44, 22)
    paint(picture, (x > -16) & (x < 0) & (y < 2), shade(3.0 + np.sin(x * 0.8 + frame * np.pi / 2), PINK))
    sculpt(picture, polygon(x, y, [(0, 2), (-21, 2), (-16, 5.4), (0, 6)]), ramp_of("3456"), 1.5, 0.6)
    sculpt(picture, polygon(x, y, [(-3, 3), (6, 10), (14, 10), (10, 3)]), PURPLE, 2, 0.9)
    sculpt(picture, box(x, y, (11, 0), 3, 3.5), BRIGHT, 3, 0.3)
    sculpt(picture, capsule(x, y, (-1, 0), (5, 0), 6), PURPLE, 5, 0.8)
    add_lamp(picture, np.hypot(x - 1, y), 2.9, (4.6, 5.2, 5.8, 5.2)[frame])
    picture = outlined(picture)
    heat = 1 - (x - 15) / (7, 4, 6, 3)[frame] - (y / 3.5)**2
    paint(picture, (x > 15) & (heat > 0), shade(2.0 + heat * 4.0, FIRE))
    return picture


def slug() -> Picture:
    x, y = coordinates(24, 7)
    picture = blank(24, 7)
    body = polygon(x, y, [(1, 3.5), (17, 0.8), (23, 3.5), (17, 6.2)])
    paint(picture, body < 0, shade(2.6 - body * 1.8, (*PINK, STEEL[5])))
    return outlined(picture)


def gallery() -> Gallery:
    shut, ajar, wide = (outlined(frame) for frame in grids(SILO))
    sprites = {
        "railgun": [railgun(frame) for frame in range(4)],
        "railgun-barrel": [rails(44, frame, 1) for frame in range(32)],
        "rail-skiff": [skiff(frame) for frame in range(4)],
        "watchman": [watchman(frame, False) for frame in range(4)],
        "watchman-armed": [watchman(frame, True) for frame in range(4)],
        "slug": [slug()],
        "crawler": [crawler(frame) for frame in range(4)],
        "silo": [shut, recoloured(shut, "t", "u")],
        "silo-open": [ajar, wide],
        "silo-rocket": [rocket(frame) for frame in range(2)],
        "crusher": [crusher(frame, 1) for frame in range(2)],
        "crusher-rising": [crusher(frame, -1) for frame in range(2)],
        "sawmill": [sawmill(frame) for frame in range(4)],
        "sawmill-blade": [saw(frame) for frame in range(4)],
    }
    return {f"sprites/{name}": strip(frames) for name, frames in sprites.items()}
