"""Iron Keep's locks and their conduits. Violet opens the way, red stops a machine, green opens a vault."""

import numpy as np

from fortress_enemies import BRIGHT
from palette import INK, WHITE, Ramp, ramp_of
from pixels import Gallery, Picture, blank, centred, grid, outlined, paint, shade, stamp, strip
from relief import box, circle, sculpt

FRAMES = range(4)

KEYHOLE = """
..6666..
.666666.
.666666.
.666666.
..6666..
...66...
...66...
..6666..
..6666..
.666666.
"""

BOLT = """
....666.
...666..
..666...
.666....
.666666.
.666666.
....66..
...66...
..66....
..6.....
"""

GEM = """
........
...66...
..6666..
.666666.
66666666
66666666
.666666.
..6666..
...66...
........
"""

SORTS = {
    "gate": (ramp_of("wxyz6"), KEYHOLE),
    "power": (ramp_of("lWXY6"), BOLT),
    "vault": (ramp_of("fghij"), GEM),
}


def lock(frame: int, ramp: Ramp, sign: str) -> Picture:
    """A lens in a ring of bolts. Ripples run inwards, to say that it is to be struck."""
    x, y = centred(30, 30)
    reach, turn = np.hypot(x, y), np.arctan2(y, x)
    picture = blank(30, 30)
    sculpt(picture, reach - 12 - 2.0 * (np.cos(turn * 8) > 0.2), BRIGHT, 2.5, 0.3)
    picture[reach < 10.5] = INK
    ripple = np.cos((reach + frame * 1.5) * np.pi / 3)
    paint(picture, reach < 9.5, shade(0.6 + reach * 0.17 + ripple * 0.8, ramp))
    stamp(picture, outlined(np.pad(grid(sign), 1), ramp[0]), 10, 9)
    return outlined(picture)


def conduit(frame: int, ramp: Ramp) -> Picture:
    """24 pixels of it from collar to collar, with a pulse that runs to the right."""
    x, y = centred(32, 8)
    picture = blank(32, 8)
    pulse = (x - frame * 3) % 12
    paint(picture, box(x, y, (0, 0), 12, 2) < 0, shade(0.9 + pulse * 0.27 - np.abs(y + 0.5) * 0.5, ramp))
    sculpt(picture, box(np.abs(x), y, (12, 0), 3, 3), BRIGHT, 1.5, 0.2)
    picture[circle(np.abs(x), y, (12, 0), 1.2) < 0] = WHITE if frame == 0 else ramp[3]
    return outlined(picture)


def gallery() -> Gallery:
    sprites = {}
    for name, (ramp, sign) in SORTS.items():
        sprites[f"{name}-lock"] = [lock(frame, ramp, sign) for frame in FRAMES]
        sprites[f"{name}-conduit"] = [conduit(frame, ramp) for frame in FRAMES]
    for name in ("power", "vault"):
        sprites[f"{name}-riser"] = [piece.T for piece in sprites[f"{name}-conduit"]]
    return {f"sprites/fortress/{name}": strip(frames) for name, frames in sprites.items()}
