"""First Light's terrain: warm boulders under moss, and amber crystal."""

import numpy as np

from palette import AMBER, CLEAR, FIRE, GREEN, INK, ROCK
from pixels import Field, Gallery, Picture, grid, paint, shade, stamp
from relief import rotated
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
JOINTS = STONES.edge(1, 0) & ~STONES.edge(0, 1)
WOBBLE = noise(32, 32, 6, 6, 5)
MOSS_DEPTH = 3.8 + 2.4 * noise(32, 32, 11, 3, 9)
DEPTHS_TONE = 1.0


def add_moss(picture: Picture, surface: Surface, depth: Field) -> None:
    upward = surface.outward_y < -0.5
    picture[upward & (depth < MOSS_DEPTH + 1)] = ROCK[2]
    paint(picture, upward & (depth < MOSS_DEPTH), shade(3.25 - depth * 0.55 + WOBBLE * 0.5, GREEN, 0.4))


def paint_rock(surface: Surface) -> Picture:
    square_on = np.abs(surface.outward_x * surface.outward_y) < 0.1
    sideways = surface.outward_y > -0.5
    worn = square_on * np.where(sideways, JOINTS | (WOBBLE > 0.55), WOBBLE > 0.25)
    depth = surface.depth - worn * (surface.depth < 6)
    nearness = np.clip(1 - (depth - 2) / 13.5, 0, 1)
    tone = DEPTHS_TONE + 3.0 * nearness + surface.light * np.clip(1 - depth / 7, 0, 1) * 1.1
    picture = shade(tone + RELIEF * (0.65 + 0.45 * nearness), ROCK, 0.35)
    # Light thrown back from the cave keeps a shaded edge visible against the dark.
    picture[(depth < 2) & (surface.light <= 0) & ~JOINTS] = ROCK[3]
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
    """Cut gems packed together: each has a flat table, and facets that face toward or away from the light."""
    gems = mosaic(32, 32, 12, 21, 0.8)
    across, down = rotated(gems.across, gems.down, 0.46)
    upright = np.abs(across) * 1.4 > np.abs(down)
    facet = np.where(upright, np.where(across < 0, 3.0, 1.0), np.where(down < 0, 4.0, 2.0))
    facet[(np.abs(across) < 1.5) & (np.abs(down) < 2.2)] = 3
    facet[(np.abs(across + 1.5) < 0.6) & (np.abs(down + 1.2) < 1.8)] = 5
    facet[gems.edge(1, 0) | gems.edge(0, 1)] = 0
    return shade(facet, AMBER)


def gallery() -> Gallery:
    terrain = Terrain(paint_rock, paint_fillet, depths(), crystal(), GROWING, HANGING)
    return {"themes/cavern/tiles": tile_sheet(terrain)}
