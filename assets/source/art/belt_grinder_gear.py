"""What the Grinder fits to itself: cutter discs and a dozer blade. And the pieces that it breaks into."""

from collections.abc import Callable
from functools import partial

import numpy as np

from anatomy import animated, lamp
from belt_crew import RED_PAINT
from belt_grinder import DARK_METAL, METAL, SCORCHED, cog, draw_drill, hazard_stripes
from belt_rocks import turns
from palette import FIRE, INK, PINK
from pixels import Field, Gallery, Picture, blank, centred, outlined, paint, shade, strip
from relief import box, capsule, circle, polygon, rotated, sculpt


def cutter(picture: Picture, x: Field, y: Field, frame: int, radius: float) -> None:
    """A toothed disc on the drill's shaft, seen from its edge as it turns."""
    round_it = np.clip(y / radius, -1, 1)
    tooth = (np.arcsin(round_it) * radius / 9 - frame / 4 + np.abs(x) * 0.07) % 1
    tone = np.interp(round_it, (-1, -0.5, 0, 0.7, 1), (3.2, 4.6, 3.6, 2.2, 2.0))
    rim = (np.abs(x) < 3.4 + 2.8 * tooth) & (np.abs(y) < radius + 1.5 - np.abs(x) * 0.7)
    paint(picture, rim, shade(tone + 2.2 * tooth - 0.6, METAL, 0.2))
    band = (np.abs(x) < 2) & (np.abs(y) < radius)
    paint(picture, band, shade(tone - 0.3 - (tooth < 0.3) * 1.4, RED_PAINT))
    picture[rim & (np.abs(x - 2.5) < 0.5)] = INK


def blade(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """The paddle. Its face is a round-ended bar, as its hitbox is."""
    for side in (-1, 1):
        sculpt(picture, capsule(x, y, (2, side * 12), (9, side * 5), 1.8), METAL, 2, 0.4)
    face = capsule(x, y, (0, -19), (0, 19), 6)
    sculpt(picture, face, RED_PAINT, 3, 0.7)
    hazard_stripes(picture, x, y + frame * 2, face < -2)
    paint(picture, (face < 0) & (x < -3), shade(5.2 - y / 14, METAL))
    sculpt(picture, circle(x, y, (5, 0), 5.4), DARK_METAL, 2, 1.2)
    lamp(picture, circle(x, y, (5, 0), 2.8), frame % 2 * 0.6, PINK)


def broken_drill(picture: Picture, x: Field, y: Field) -> None:
    draw_drill(picture, x - 38, y, 0, 0)
    stump = box(x, y, (19, 0), 2, 19) - np.sin(y * 0.9)
    paint(picture, stump < 0, shade(2.6 + np.sin(y * 0.9 + x) * 1.4, FIRE))


def broken_cog(picture: Picture, x: Field, y: Field) -> None:
    wheel = np.maximum(cog(x, y, (0, 0), 18, 9, 0), -circle(x, y, (0, 0), 9))
    bite = polygon(x, y, [(0, 0), (24, -12), (24, 14)])
    sculpt(picture, np.maximum(wheel, -bite), SCORCHED, 2.5, -0.3)
    paint(picture, (wheel < 0) & (bite > 0) & (bite < 2.5), shade(4.6 - bite, FIRE))


def tumbling(side: int, draw: Callable[[Picture, Field, Field], None]) -> Picture:
    frames = [blank(side, side) for _ in range(24)]
    for picture, turn in zip(frames, turns(24)):
        draw(picture, *rotated(*centred(side, side), turn))
    return strip([outlined(picture) for picture in frames])


def gallery() -> Gallery:
    cutters = {f"sprites/belt/cutter-{name}": animated(16, 2 * radius + 6, 4, partial(cutter, radius=radius))
               for name, radius in (("small", 20), ("middle", 26), ("large", 32))}
    return cutters | {
        "sprites/belt/blade": animated(24, 54, 4, blade),
        "sprites/belt/broken-drill": tumbling(64, broken_drill),
        "sprites/belt/broken-cog": tumbling(40, broken_cog),
    }
