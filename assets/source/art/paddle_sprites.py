"""Pong paddles and the bumper. Each silhouette is exactly the shape that collides."""

import numpy as np

from palette import CLEAR, INK, Ramp, ramp_of
from pixels import (Gallery, Picture, blank, centred, coordinates, grid, grown, outlined, paint, recoloured,
                    shade, stamp, strip)
from relief import box, capsule, circle, sculpt

CRADLE = """
#3443222222221##
#32#########H1d#
#3#HHHHHHHHHH#c#
#2#HIIIIIIIIH#c#
#2#HIaIIIaIIH#c#
#3#HIIIIIIIIH#d#
#cbHIIIIIIIIH#d#
#dcbaaaaaaaaa#e#
#dcbaaaaaaaaa#e#
#cbHIIIIIIIIH#d#
#3#HIIIIIIIIH#d#
#2#HIaIIIaIIH#c#
#2#HIIIIIIIIH#c#
#3#HHHHHHHHHH#c#
#32#########H1d#
#3443222222221##
"""

EYE = """
#vu#yzzyyyxxxww#
#vu#yy####xxxww#
#vu###mmmm##xww#
#v##mnoooonm#ww#
#u#mopqqppon#xw#
##mop6##qpponm##
##nopq##qqponm##
##nopq##qqponm##
##nopq##qqponm##
##nopq##qqponm##
##mopp##qppnml##
#u#mnoppponm#ww#
#v##mmnnnnml#ww#
#vu###llll##www#
#vu#xx####wwwww#
#vu#yxxxxwwwwww#
"""


def paddle(hull: Ramp, energy: Ramp, middle: Picture, facing: int, frame: int) -> Picture:
    x, y = coordinates(16, 48)
    picture = blank(16, 48)
    forward = (x - 8) * facing
    sculpt(picture, box(x, y, (8, 24), 7, 16), hull, 5, -0.3)
    face = (forward > 4) & (np.abs(y - 24) < 16)
    paint(picture, face, shade(forward - 3.5 + frame * 0.6, energy))
    picture[(np.abs(forward - 3.5) < 0.5) & (np.abs(y - 24) < 16)] = INK
    for centre in ((8, 8), (8, 40)):
        sculpt(picture, circle(x, y, centre, 7.1), hull, 6, 0.7)
        picture[circle(x, y, centre, 4) < 0] = INK
        sculpt(picture, circle(x, y, centre, 3.1), energy, 3, 0.5 + frame, CLEAR)
    stamp(picture, middle, 0, 16)
    solid = capsule(x, y, (8, 8), (8, 40), 8) < 0
    picture[grown(np.pad(~solid, 1, constant_values=True))[1:-1, 1:-1] | (picture == CLEAR)] = INK
    picture[~solid] = CLEAR
    return picture


def bumper(frame: int) -> Picture:
    """A green dome in a steel ring, round which four lamps chase."""
    x, y = centred(20, 20)
    picture = blank(20, 20)
    sculpt(picture, circle(x, y, (0, 0), 9.1), ramp_of("123456"), 3, 0.6)
    track = np.abs(np.hypot(x, y) - 6.6) < 1.1
    lamps = np.cos(4 * np.arctan2(y, x) - frame * np.pi / 2)
    paint(picture, track, shade(0.8 + 2.4 * lamps, ramp_of("1gij")))
    sculpt(picture, circle(x, y, (0, 0), 4.7), ramp_of("fghij6"), 4.7, (0.3, 0.6, 0.9, 0.6)[frame])
    return outlined(picture)


def gallery() -> Gallery:
    cradles = [grid(CRADLE), recoloured(grid(CRADLE), "cde", "de6")]
    eyes = [grid(EYE), recoloured(grid(EYE), "lmnopu", "mnopqv")]
    return {
        "sprites/bumper": strip([bumper(frame) for frame in range(4)]),
        "sprites/paddle": strip(
            [paddle(ramp_of("123456"), ramp_of("bcde6"), cradles[frame], 1, frame) for frame in range(2)]),
        "sprites/gatekeeper": strip(
            [paddle(ramp_of("1wxyz6"), ramp_of("stuv6"), eyes[frame], -1, frame) for frame in range(2)]),
    }
