"""Meltdown's terrain: green plating behind a hazard stripe, and fuel cells."""

import numpy as np

from gate_tiles import DEEP_PLATES, RELIEF, plating
from palette import INK, ramp_of
from pixels import Gallery, Picture, coordinates, grids, paint, shade, strip
from tile_sheet import Surface, Terrain, tile_sheet

PLATE = ramp_of("#Hfgh")

GROWING = """
........ ........ ........ ........ ........ ........ ........ ........
........ ........ ........ ........ ........ ........ ........ ........
........ ........ ........ ........ ........ ........ ........ ........
........ .mmnmm.. ........ ........ ........ ..333... ........ ........
........ ...2.... ........ ........ ........ .3.n.2.. ........ ........
...on... ...2.... .233332. ........ ........ ..222... ........ ........
...nm... ..332... .3....2. ...hi... ........ ...2.... ........ ........
..3322.. .33221.. 32....21 .ghhhhg. 3.3.3.3. ..321... .gh..hg. ..3322..
"""

HANGING = """
..3322.. 32....21 .ghhg... ...32... ..ghg... 3.3.3.3. ..32.... .3....2.
...on... .3....2. ..hg.... ...2.... ...h.... ........ ..2..... .2....2.
...nm... .233332. ..h..... ..332... ...i.... ........ ..h..... ..2..2..
........ ........ ..i..... ..hih... ........ ........ ........ ...22...
........ ........ ........ ........ ........ ........ ..g..... ........
........ ........ ..h..... ........ ........ ........ ........ ........
........ ........ ........ ........ ........ ........ ........ ........
........ ........ ........ ........ ........ ........ ........ ........
"""

CELLS = """
5666554# 5666554# 5666554#
4jjiih2# 4jiihh2# 4j6jji2#
4j6jih2# 4ijihh2# 466jji2#
4jjiih2# 4iiihg2# 4jjjii2#
4iiihh2# 4ihhhg2# 4jjiih2#
4hhhhg2# 4hhggg2# 4iiihh2#
3332222# 3332222# 3332222#
######## ######## ########
"""
CELL_ORDER = ((0, 1, 0, 2), (2, 0, 1, 0), (0, 2, 0, 1), (1, 0, 0, 0))


def paint_plate(surface: Surface) -> Picture:
    x, y = coordinates(32, 32)
    depth = surface.depth
    picture = shade(np.clip(3.6 - depth * 0.07, 2, 3) + RELIEF, PLATE)
    picture[depth < 8] = INK
    band = (depth > 2) & (depth < 7)
    slant = np.where(surface.outward_x * surface.outward_y > 0.1, x - y, x + y)
    picture[band] = ramp_of("1")[0]
    paint(picture, band & (slant % 16 < 8), shade(2.6 - (depth - 2) * 0.45, ramp_of("TUp")))
    paint(picture, depth < 2, shade(2 + surface.light, ramp_of("2345")))
    picture[depth < 1] = INK
    return picture


def fuel_cells() -> Picture:
    """One to a tile, since that is how they break."""
    cells = grids(CELLS)
    return np.concatenate([strip([cells[index] for index in row]) for row in CELL_ORDER])


def gallery() -> Gallery:
    depths = shade(2 + plating(128, 64, DEEP_PLATES), PLATE)
    terrain = Terrain(paint_plate, paint_plate, depths, fuel_cells(), GROWING, HANGING)
    return {"themes/reactor/tiles": tile_sheet(terrain)}
