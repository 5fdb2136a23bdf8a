"""First Light's terrain: warm boulders under moss, and amber crystal."""

import numpy as np

from palette import CLEAR, FIRE, GREEN, INK, ROCK, ramp_of
from pixels import Field, Gallery, Picture, grid, paint, shade, stamp
from textures import Mosaic, mosaic, noise, rough_noise
from tile_sheet import Surface, Terrain, tile_sheet

GROWING = """
........ ........ ........ ........ ........ .....z.. ........ ........
........ ........ ..cdc... ........ ...ih... .z...y.. ........ ........
........ .....i.. .cdedb.. ........ ..h..h.. .y...g.. ........ ........
........ .i...h.. .bbbbb.. ........ ..h.ih.. .g..g... ......d. ........
..i..... .h..h... ...4..dc .dc..... ..h..... ..g.g.z. .d....g. ........
..h...i. ..h.h..i ...3..bb cccb.... i.g...i. ..g.g.y. .g..d.g. ....i...
h.h.i.h. h.h.g.h. ...3..3. .3...c.. .hg..h.. ...gg.g. ..g.g.g. .i..h...
.hg.hg.. .ghggg.. ..h3g.3. .3.h.3.. ..gh.g.. ..hggg.. ..ggh.g. .hh.hg.h
"""

HANGING = """
..gh.g.. .DC..C.. ...gg... .CDDC... .g..g.g. ..C..DC. ...g.... .gh..hg.
..h..g.. .D...D.. ...h.... ..ED.... .h..h.g. ..D...D. ...g..g. ..g...h.
.hg..h.. ..D..D.. ..ih.... ..D..... .h..i.h. ..D..D.. ...g..g. ..h.....
..g..i.. ..D...E. ...h.... ..D..... .i....h. .E...D.. ...g..c. ........
..hi.... ..E..... ...hi... ........ ......i. ......E. ...b.... ........
..h..... ...E.... ...g.... ........ ........ ........ ..cdc... ........
..i..... ........ ...h.... ........ ........ ........ ...c.... ........
........ ........ ...i.... ........ ........ ........ ........ ........
"""


def boulder_relief(stones: Mosaic) -> Field:
    """Steps above or below the rock's own tone: each stone is lit at its top left and cracked below."""
    relief = stones.chance * 0.35 - stones.across * 0.06 - stones.down * 0.15
    relief += 0.6 * stones.edge(0, -1)
    return np.where(stones.edge(0, 1) | stones.edge(1, 0), -1.35, relief)


STONES = mosaic(32, 32, 11, 12, 1.45)
RELIEF = boulder_relief(STONES)
WOBBLE = noise(32, 32, 6, 6, 5)
MOSS_DEPTH = 3.2 + 2.0 * noise(32, 32, 11, 3, 9)
DEPTHS_TONE = 1.0


def add_moss(picture: Picture, surface: Surface, depth: Field) -> None:
    upward = surface.outward_y < -0.5
    picture[upward & (depth < MOSS_DEPTH + 1)] = ROCK[2]
    paint(picture, upward & (depth < MOSS_DEPTH), shade(3.3 - depth * 0.62 + WOBBLE * 0.5, GREEN, 0.4))


def paint_rock(surface: Surface) -> Picture:
    square_on = np.abs(surface.outward_x * surface.outward_y) < 0.1
    sideways = surface.outward_y > -0.5
    worn = square_on * ((WOBBLE > 0.25) * 1.0 + (sideways & (RELIEF < -1)))
    depth = surface.depth - worn * (surface.depth < 6)
    nearness = np.clip(1 - (depth - 2) / 13.5, 0, 1)
    tone = DEPTHS_TONE + 3.0 * nearness + surface.light * np.clip(1 - depth / 7, 0, 1) * 1.1
    picture = shade(tone + RELIEF * (0.65 + 0.45 * nearness), ROCK, 0.35)
    picture[(depth < 1) & (surface.light > 0.3) & (RELIEF > -1)] = ROCK[5]
    picture[(depth < 1) & (surface.light <= 0)] = INK
    add_moss(picture, surface, depth)
    picture[depth < 0] = CLEAR
    return picture


def paint_fillet(surface: Surface) -> Picture:
    picture = shade(3.6 + surface.light, ROCK)
    picture[(surface.depth < 1) & (surface.light <= 0)] = INK
    paint(picture, surface.outward_y < 0, shade(3.3 - surface.depth * 0.5, GREEN))
    return picture


def depths() -> Picture:
    """Larger, dimmer boulders, so that the 32-pixel repeat of the rim does not carry on inward."""
    stones = mosaic(128, 64, 46, 4, 1.7)
    strata = rough_noise(128, 64, 2, 5, 3)
    picture = shade(DEPTHS_TONE + boulder_relief(stones) * 0.62 + strata * 0.28, ROCK, 0.3)
    picture[stones.edge(0, 1) & (rough_noise(128, 64, 4, 3, 8) > 0.62)] = FIRE[0]
    stamp(picture, grid(".m.\nmnl\n.lA"), 27, 19)
    stamp(picture, grid(".b.\nbca\n.aA"), 91, 44)
    stamp(picture, grid("ba\naA"), 97, 42)
    return picture


def crystal() -> Picture:
    shards = mosaic(32, 32, 17, 6, 0.62)
    facet = np.where(shards.across + shards.down * 0.35 < 0, 0.6, -0.35) - 0.6 * (shards.down > 2)
    tone = 2.8 + facet + shards.chance * 0.4 + 1.1 * (shards.edge(-1, 0) | shards.edge(0, -1))
    tone[shards.edge(1, 0) | shards.edge(0, 1)] = 1
    return shade(tone, ramp_of("lmnopq"))


def gallery() -> Gallery:
    terrain = Terrain(paint_rock, paint_fillet, depths(), crystal(), GROWING, HANGING)
    return {"themes/cavern/tiles": tile_sheet(terrain)}
