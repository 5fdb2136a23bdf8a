"""First Light's ice: icicles, hail, snow, the surface's spires, and the berg in which the Warden sleeps."""

from collections.abc import Sequence

import numpy as np

from anatomy import animated
from first_light_warden import EYE, IRIS, whole
from palette import CLEAR, STEEL, WHITE, ramp_of
from pixels import (Field, Gallery, Picture, blank, coordinates, outlined, paint, shade, shifted, strip,
                    to_rgba)
from relief import Point, circle, polygon, rotated
from textures import mosaic, noise

ICE = ramp_of("J123456")
BERG = (176, 216)
SLEEPER = (96, 84)

# Where a crystal's tip is, where it meets the foot of the picture, and its half width there.
Crystal = tuple[Point, float, float]


def draw_crystals(picture: Picture, crystals: Sequence[Crystal], seed: int) -> None:
    """Six-sided columns, each with a lit face, a middle one and a shaded one, and snow on its shoulders."""
    height, width = picture.shape
    x, y = coordinates(width, height)
    flaws = mosaic(width, height, width * height // 260, seed, 0.45)
    for (tip_x, tip_y), foot, half in crystals:
        across = x - tip_x - (foot - tip_x) * (y - tip_y) / (height - tip_y)
        reach = np.minimum((y - tip_y) * 0.75, half * (0.72 + 0.28 * (y - tip_y) / (height - tip_y)))
        mask = np.abs(across) < reach
        share = across / np.maximum(reach, 0.1)
        tone = np.select([share < -0.4, share < 0.35], [4.8, 3.7], 2.4) + flaws.chance * 0.45
        tone += 1.3 * (np.abs(across + 0.4 * reach) < 0.6) + 0.7 * flaws.edge(1, 0) - 1.3 * (y / height)**3
        picture[shifted(mask, 1, 0) & (picture != CLEAR)] = ICE[1]
        picture[shifted(mask, -1, 0) & (picture != CLEAR)] = ICE[1]
        paint(picture, mask, shade(tone, ICE, 0.35))
        snow = mask & ~shifted(mask, 0, 4) & (y < tip_y + half * 1.1 + 3)
        paint(picture, snow, shade(5.4 - share, STEEL))


def cluster(width: int, height: int, crystals: Sequence[Crystal]) -> Picture:
    picture = blank(width, height)
    draw_crystals(picture, crystals, height)
    return outlined(picture)


def berg(look: str, cracks: float, frame: int) -> Picture:
    """Cracks reach this far from the eye, with its light in them."""
    picture = blank(*BERG)
    draw_crystals(picture, [((138, 16), 128, 34), ((44, 22), 56, 36), ((92, 1), 90, 66)], 4)
    x, y = coordinates(*BERG)
    sleeper = whole(look, *BERG, SLEEPER)
    facets = mosaic(*BERG, 46, 9, 0.6)
    brightness = to_rgba(sleeper)[..., :3].mean(axis=2) / 255
    gleam = (x + y * 0.7) % 58 < 7
    seen = (sleeper != CLEAR) & (picture != CLEAR)
    paint(picture, seen, shade(0.7 + brightness * 3 + facets.chance * 0.4 + gleam, ICE, 0.3))
    from_eye = circle(x, y, (SLEEPER[0] + EYE[0], SLEEPER[1]), 0)
    paint(picture, (from_eye < 13) & np.isin(sleeper, IRIS[:-1] if look == "squinting" else IRIS), sleeper)
    seams = facets.edge(1, 0) | facets.edge(0, 1) | facets.edge(-1, 0)
    split = seams & (picture != CLEAR) & (from_eye > 13)
    split &= from_eye < cracks * (1 + 0.4 * noise(*BERG, 6, 6, 2))
    paint(picture, split, shade(5.6 + frame - from_eye / 32, IRIS))
    draw_crystals(picture, [((14, 128), 30, 17), ((163, 120), 148, 18), ((62, 160), 68, 18),
                            ((116, 168), 108, 20)], 6)
    return outlined(picture)


def snowcap(width: int) -> Picture:
    """A drift that lies over the top of a ledge and hides its moss, with a fringe of icicles."""
    x, y = coordinates(width, 40)
    rounding = np.abs(2 * x / width - 1)**4
    top = 7 + 15 * rounding + 1.5 * noise(width, 1, width // 14, 1, width)
    hem = 26 + 3 * noise(width, 1, width // 9, 1, 2)
    picture = blank(width, 40)
    fringe = 11 * np.maximum(noise(width, 1, width // 2, 1, 3), 0)**2
    inside = (y > top) & (np.abs(x - width / 2) < width / 2 - 1)
    paint(picture, inside & (y < hem + fringe), shade(3.6 + (x % 2 < 1), ICE))
    tone = 5.3 - 2.6 * ((y - top) / (hem - top + 1))**2 - x / width * 0.7 + 0.3 * noise(width, 40, 6, 9, 1)
    paint(picture, inside & (y < hem), shade(tone, STEEL, 0.4))
    return outlined(picture)


def draw_icicle(picture: Picture, x: Field, y: Field, frame: int) -> None:
    for left, length, half in ((-4, 2, 2.6), (4, 6, 2.6), (0, 15, 4)):
        shape = polygon(x - left, y, [(-half, -15), (half, -15), (half * 0.6, -6), (0, length),
                                      (-half * 0.7, -5)])
        gleam = np.abs(y + 12 - frame * 7) < 2
        paint(picture, shape < 0, shade(4.4 - (x - left) * 0.6 + gleam, ICE))


def draw_shard(picture: Picture, x: Field, y: Field, frame: int) -> None:
    size = picture.shape[0] / 22
    along, beside = rotated(x / size, y / size, frame * np.pi / 4)
    mask = polygon(along, beside, [(-9, 0), (-4, -5.5), (3, -3), (9, 2), (1, 3), (-3, 6)]) < 0
    facet = np.round(np.arctan2(beside, along + 1.5) * 5 / (2 * np.pi)) * 2 * np.pi / 5 + frame * np.pi / 4
    rim = ~shifted(mask, 1, 1)
    paint(picture, mask, shade(3.9 - 1.2 * np.cos(facet - 0.9) - along * 0.06 + 1.5 * rim, ICE, 0.5))


def draw_hail(picture: Picture, x: Field, y: Field, frame: int) -> None:
    bearing = np.arctan2(y, x) - frame * np.pi / 10
    mask = np.hypot(x, y) < 5.6 + 1.1 * np.cos(bearing * 5)
    paint(picture, mask, shade(4.6 - (x + y) * 0.24 + 0.6 * np.sign(np.sin(bearing * 5)), ICE))
    picture[circle(x, y, (-1.5, -1.5), 1.2) < 0] = WHITE


def gallery() -> Gallery:
    return {f"sprites/first-light/{name}": picture for name, picture in {
        "icicle": animated(16, 32, 4, draw_icicle),
        "ice-shard": animated(22, 22, 8, draw_shard),
        "ice-block": animated(40, 40, 8, draw_shard),
        "hail": animated(16, 16, 4, draw_hail),
        "spire": cluster(56, 104, [((43, 44), 36, 10), ((26, 1), 28, 13), ((8, 62), 17, 9),
                                   ((36, 80), 32, 9)]),
        "crag": cluster(64, 56, [((48, 12), 42, 11), ((27, 1), 30, 13), ((8, 26), 16, 9), ((56, 36), 50, 7)]),
        "snowcap": snowcap(72),
        "berg": berg("squinting", 0, 0),
        "berg-waking": strip([berg("open", 42, frame) for frame in range(2)]),
        "berg-splitting": strip([berg("open", 120, frame) for frame in range(2)]),
    }.items()}
