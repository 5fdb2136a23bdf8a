"""Shots and the ball: cool for the player's, hot for the enemy's."""

import numpy as np

from palette import INK, ramp_of
from pixels import Gallery, Picture, as_gunfire, centred, grids, outlined, shade, strip

PULSE = """
............ ............
.....bccdde. ...b.bcddde.
bbccddee666e .bbcddee6666
bbccddee666e .bbcddee6666
.....bccdde. ...b.bcddde.
............ ............
"""

HEAVY_PULSE = """
......bbccdd.... ....b.bccdde....
..bbccddeeeeed.. ...bbcdddeee6e..
......bcdee666e. .b...bcdee66666.
bbccddee6666666e .bcddee666666666
bbccddee6666666e .bcddee666666666
......bcdee666e. .b...bcdee66666.
..bbccddeeeeed.. ...bbcdddeee6e..
......bbccdd.... ....b.bccdde....
"""

ORB = """
..####.. ..####.. ..####.. ..####..
.#uuuu#. .#uuuu#. .#uuuu#. .#uuuu#.
#uuvvuu# #uvqqvu# #uo66ou# #uuppuu#
#uv66vu# #uq66qu# #u6666u# #up66pu#
#uv66vu# #uq66qu# #u6666u# #up66pu#
#uuvvut# #uvqqvu# #uo66ou# #uuppuu#
.#uutt#. .#uuuu#. .#uuuu#. .#uuut#.
..####.. ..####.. ..####.. ..####..
"""

BALL = """
..pqqp.. ..qqpp.. ..pppp.. ..ppqq..
.q666qp. .66666p. .pq66qp. .p66666.
p66666qp q66666qp pq6666qp pq66666q
q666666p q66666qp p666666p pq66666q
q666666p pq66666q p666666q pq6666qp
pq6666qo pq66666q pq66666q pq6666qo
.pq66qo. .pqq66q. .pq666q. .qq6qpo.
..pppo.. ..opqq.. ..pqqp.. ..qppo..
"""


def large_orb(frame: int) -> Picture:
    x, y = centred(12, 12)
    radius = np.hypot(x, y)
    swirl = np.sin(2 * np.arctan2(y, x) - frame * np.pi / 2 + radius * 0.8)
    picture = shade(6.6 - radius * 1.2 + swirl * 0.7, ramp_of("tuuoq6"))
    picture[radius > 5.1] = 0
    return outlined(picture, INK)


def gallery() -> Gallery:
    return {
        "sprites/pulse": as_gunfire(strip(grids(PULSE))),
        "sprites/pulse-heavy": as_gunfire(strip(grids(HEAVY_PULSE))),
        "sprites/orb": strip(grids(ORB)),
        "sprites/orb-large": strip([large_orb(frame) for frame in range(4)]),
        "sprites/ball": strip(grids(BALL)),
    }
