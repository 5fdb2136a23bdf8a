"""The ship's other weapons, its shield, and the bolts that paddles fire."""

import numpy as np

from palette import CLEAR, ramp_of
from pixels import Gallery, Picture, as_gunfire, centred, coordinates, grids, shade, strip, to_rgba

SPREAD = """
bcd..... .cde....
.cdee... ..de6e..
..de666e .bcd6666
..de666e .bcd6666
.cdee... ..de6e..
bcd..... .cde....
"""

MISSILE = """
...#dd#..... ...#dd#.....
..c#5dd####. .c.#5dd####.
cde66666de6# .de66666de6#
bde64444cdd# cd664444cdd#
..c#3cc####. ...#3cc####.
...#cc#..... ...#cc#.....
"""

GROUND_BOMB = """
cdd........... dee...........
.cdd..cdeeed.. .dee..dee66e..
..cddcde666ee. ..deedee6666e.
bbccbdee66666e bcddcde6666666
bbccbcddeeee6e bcddcddeee666e
..bccbccdddde. ..cddccddeeee.
.bcc..bccccd.. .cdd..ccdddd..
bcc........... cdd...........
"""

PADDLE_BOLT = """
..bc...cde.. .b.cd..dee..
...cd..cd6e. ...bde.ce6e.
bbccdeede666 .bccd6ee6666
bbccdeede666 .bccd6ee6666
...cd..cd6e. ...bde.ce6e.
..bc...cde.. .b.cd..dee..
"""

KEEPER_BOLT = """
..####..##.. ..####...##.
.#uuuu##tt#. .#uvvu###ut#
#u666vvuuut# #v6666qouut#
#u666vvuuut# #v6666qouut#
.#uuuu##tt#. .#uvvu###ut#
..####..##.. ..####...##.
"""


def beam(width: int, height: int, frame: int) -> Picture:
    """A lance, white at the tip, with ripples that run along it."""
    x, y = coordinates(width, height)
    along, aside = x / width, np.abs(y - height / 2)
    ripple = np.cos(x * 0.9 + frame * np.pi)
    point = np.minimum(1, (width - x + 1) / (height * 0.9))
    reach = (height / 2 + 0.2) * np.minimum(0.2 + along * 1.2, point)
    reach += 0.12 * (height - 3) * ripple * (along < 0.8)
    picture = shade(2.4 + along * 4.6 - aside * 8 / height + 0.4 * ripple, ramp_of("bccde6"))
    picture[aside > reach] = CLEAR
    return picture


def shield(frame: int) -> Picture:
    """Only the rim is bright, so that the ship and the shots near it stay in view."""
    x, y = centred(26, 26)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    sparks = np.cos(3 * angle - frame * np.pi / 2)
    picture = shade(np.where(radius > 11.6, 2.4 + 1.5 * sparks, 0.3 + 0.6 * sparks), ramp_of("abcde"))
    rows, columns = np.indices(radius.shape)
    picture[(radius < 10.4) & ((radius < 8.8) | ((rows + columns + frame) % 2 == 0))] = CLEAR
    picture[(np.abs(radius - 9.3) < 0.6) & (np.abs(angle + 2.3) < 0.4)] = ramp_of("d")[0]
    picture[radius > 12.8] = CLEAR
    return to_rgba(picture)


def gallery() -> Gallery:
    shots = {
        "sprites/spread": strip(grids(SPREAD)),
        "sprites/beam": strip([beam(28, 3, frame) for frame in range(2)]),
        "sprites/beam-heavy": strip([beam(36, 7, frame) for frame in range(2)]),
        "sprites/missile": strip(grids(MISSILE)),
        "sprites/ground-bomb": strip(grids(GROUND_BOMB)),
        "sprites/paddle-bolt": strip(grids(PADDLE_BOLT)),
    }
    return {name: as_gunfire(picture) for name, picture in shots.items()} | {
        "sprites/keeper-bolt": strip(grids(KEEPER_BOLT)),
        "effects/shield": strip([shield(frame) for frame in range(4)]),
    }
