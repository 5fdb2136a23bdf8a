"""Shatter Belt's terrain: grey, cratered stone under sunlit ochre dust, with veins of gold, and amber."""

from collections.abc import Sequence

import numpy as np

from palette import CLEAR, INK, ramp_of
from pixels import Field, Gallery, Picture, coordinates, grid, paint, shade, stamp
from textures import mosaic, noise, rough_noise, wrapped
from tile_sheet import Surface, Terrain, tile_sheet

Crater = tuple[float, float, float]

STONE = ramp_of("HI12345")
DUST = ramp_of("RSTUVq")
DEPTHS_TONE = 2.45

GROWING = """
........ ........ ........ ........ ........ ........ ........ ........
........ ........ ........ ........ ........ ...n.... ........ ........
........ ........ ...6.... ........ ........ ...4.... ........ ........
........ ........ ..654... ........ ........ ...3.... ........ ........
........ ........ ..543... ........ ........ ...34... ........ ........
........ ...VU... ..543.6. ........ ....p... ...3.... ........ .6......
.VU..... ..VUTS.. 6.54354. .....V.. .p.poS.. ..323... ........ .54..6..
.UTS..U. .UUTSSR. 5454343. .U..UTS. poSoSS.. .3.2.3.. ..VT..U. 5543.54.
"""

HANGING = """
.5543.4. ..32.... 4543543. .232..2. ........ ..543... .32..... .54..43.
.543..4. ..2..... .54.54.. ..2..... ........ ..54.... ........ .5...4..
..53.... ........ .5..54.. ........ ........ ...4.... ........ ........
..5..... ........ ....5... ........ ........ ........ ........ ........
..4..... ........ ....4... ........ ........ ........ ........ ........
........ ........ ....4... ........ ........ ........ ........ ........
........ ........ ........ ........ ........ ........ ........ ........
........ ........ ........ ........ ........ ........ ........ ........
"""


def cratered(relief: Field, craters: Sequence[Crater]) -> Field:
    """Each bowl is in shadow at its top left and lit at its bottom right, and its lip the other way round."""
    height, width = relief.shape
    x, y = coordinates(width, height)
    for centre_x, centre_y, radius in craters:
        across, down = wrapped(x - centre_x, width), wrapped(y - centre_y, height) * 1.15
        reach = np.hypot(across, down)
        facing = (0.6 * across + 0.8 * down) / np.maximum(reach, 0.1)
        shadowed = np.hypot(across - radius * 0.3, down - radius * 0.4) > radius * 0.92
        bowl = np.where(shadowed, -1.6, -0.45 + 1.3 * (reach > radius - 1.6) * (facing > 0.2))
        lip = (reach < radius + 0.9 + radius * 0.12) & (radius > 2)
        relief = np.where(reach < radius, bowl, np.where(lip, 0.45 - 0.75 * facing, relief))
    return relief


def lumps() -> Field:
    """Shared by the rim and the depths, so that the one runs into the other without a seam."""
    ground = rough_noise(32, 32, 4, 4, 14)
    return (np.roll(ground, (-1, -1), (0, 1)) - ground) * 1.25


RELIEF = cratered(lumps(), [(7, 12, 3.4), (23, 27, 2.6), (21, 6, 1.7), (11, 26, 1.6), (28, 17, 1.4)])
WOBBLE = noise(32, 32, 7, 7, 3)
DUST_DEPTH = 4.2 + 2.6 * noise(32, 32, 6, 5, 8)


def paint_rock(surface: Surface) -> Picture:
    square_on = np.abs(surface.outward_x * surface.outward_y) < 0.1
    depth = surface.depth - square_on * (surface.depth < 6) * (WOBBLE > 0.15)
    nearness = np.clip(1 - (depth - 2) / 13, 0, 1)
    tone = DEPTHS_TONE + nearness * (1.25 + surface.light * 0.8)
    picture = shade(tone + RELIEF, STONE, 0.4)
    sunlit = surface.light > 0.2
    reach = DUST_DEPTH * (0.35 + surface.light * 0.8)
    dust = shade(3.5 + surface.light * 0.6 - depth / reach.clip(1) * 2.3 + RELIEF * 0.7, DUST, 0.4)
    paint(picture, sunlit & (depth < reach), dust)
    # Light from the planet keeps a shaded edge visible against space.
    picture[~sunlit & (depth < 2)] = STONE[4]
    picture[~sunlit & (depth < 1)] = INK
    picture[depth < 0] = CLEAR
    return picture


def paint_fillet(surface: Surface) -> Picture:
    picture = shade(np.where(surface.depth < 1, 0.0, 1.0), (INK, STONE[4]))
    paint(picture, surface.light > 0.2, shade(3.9 - surface.depth * 0.5, DUST, 0.4))
    return picture


def depths() -> Picture:
    ground = np.tile(lumps(), (2, 4)) * 0.8 + 0.35 * rough_noise(128, 64, 4, 3, 5)
    craters: list[Crater] = [(28, 20, 10.5), (92, 44, 7), (68, 12, 5.5), (52, 52, 3.4), (116, 12, 3.4),
                             (12, 52, 5), (44, 35, 2.6), (108, 28, 1.7), (76, 58, 1.7), (4, 28, 1.7)]
    picture = shade(DEPTHS_TONE + cratered(ground, craters), STONE, 0.4)
    cracks = mosaic(128, 64, 26, 6, 1.3)
    richness = noise(128, 64, 4, 2, 12)
    vein = (cracks.edge(0, 1) | cracks.edge(1, 0)) & (richness > 0.2) & (cratered(ground, craters) == ground)
    picture[np.roll(vein, 1, 0)] = STONE[1]
    paint(picture, vein, shade(richness * 2.6 + noise(128, 64, 40, 20, 2) * 1.2, ramp_of("RSTU")))
    for left, top in ((58, 26), (114, 50), (90, 10)):
        stamp(picture, grid(".V..\nVUS.\nUSRI\n.II."), left, top)
    return picture


def amber() -> Picture:
    """Slanting blocks, each bright along its top left and streaked with a reflection."""
    blocks = mosaic(32, 32, 7, 9, 0.85)
    slant = blocks.across + blocks.down
    tone = 2.3 - slant * 0.12 + blocks.chance * 0.3
    tone[(np.abs(slant + 2) < 1) | (np.abs(slant - 1.4) < 0.5)] += 1
    tone[blocks.edge(-1, 0) | blocks.edge(0, -1)] = 4
    tone[blocks.edge(1, 0) | blocks.edge(0, 1)] = 0
    return shade(tone, ramp_of("QSTUV"), 0.3)


def gallery() -> Gallery:
    terrain = Terrain(paint_rock, paint_fillet, depths(), amber(), GROWING, HANGING)
    return {"themes/belt/tiles": tile_sheet(terrain)}
