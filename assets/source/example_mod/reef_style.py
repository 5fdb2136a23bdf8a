"""The colours that Undertow adds to the game's, and what its sprites have in common."""

from collections.abc import Callable

import numpy as np

from palette import INK, WHITE, add_ramp, ramp_of
from pixels import Field, Picture, strip
from relief import Point, circle

SEA = add_ramp("789!$%&*+", "050d1e 07172d 09223c 0b2f4b 0e3e59 124f67 186274 227781 328f90")
BRASS = ramp_of("lRnoppq")
CORAL = ramp_of("rstuv6")
PEARL = ramp_of("xyz566")
IRON = ramp_of("12345")


def animation(draw: Callable[[float], Picture], frames: int = 4) -> Picture:
    """A strip of frames, each drawn from its phase: an angle that goes once round."""
    return strip([draw(2 * np.pi * frame / frames) for frame in range(frames)])


def draw_eye(picture: Picture, x: Field, y: Field, centre: Point, radius: float) -> None:
    """An eye that looks to the left."""
    picture[circle(x, y, centre, radius + 0.9) < 0] = INK
    picture[circle(x, y, centre, radius) < 0] = WHITE
    picture[circle(x, y, (centre[0] - radius * 0.4, centre[1]), radius * 0.55) < 0] = INK
