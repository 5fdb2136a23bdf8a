"""The Gate's terrain: riveted plating behind a lit rail, and energy bricks."""

import numpy as np

from palette import INK, STEEL, ramp_of
from pixels import Field, Gallery, Picture, blank, coordinates, grid, paint, shade, stamp
from tile_sheet import Surface, Terrain, along_edge, tile_sheet

METAL = ramp_of("HI123456")

GROWING = """
........ ...n.... ........ ........ ........ ........ ......3. ........
........ ...3.... ........ ........ ........ ........ ......3. ........
........ ...3.... ........ ........ .3...... ........ ....3.2. ........
........ ..333... ........ ........ .3...... ........ ....3.2. ........
........ ...2.... ..2332.. ........ .2..c... ........ ....2.2. ........
...cd... ...2.... .2....2. ........ .2..2... ..o..... ....2.2. 3333333.
...bc... ...2.... .2....2. .c.c.c.. .2..2... ..2..... ....2.2. .2...2..
..3322.. ..3221.. 32....32 3333222. 3322221. .3221... ...33221 .2...2..
"""

HANGING = """
..3322.. 32....32 ...32... .3222... 3333222. ..2..2.. .32..... 2......2
...dc... .2....2. ...2.... ..2..... .c.c.c.. ..2..3.. ..2..... .2....2.
...cb... .2....2. ...2.... ..o..... ........ ..3..2.. ..2..... ..2332..
........ ..2..2.. ..332... ........ ........ ..2..n.. ...2.... ........
........ ...33... ..cdc... ........ ........ ..3..... ...3.... ........
........ ........ ........ ........ ........ ..c..... ....3... ........
........ ........ ........ ........ ........ ........ ........ ........
........ ........ ........ ........ ........ ........ ........ ........
"""

Plate = tuple[int, int, int, int]
PATCH_PLATES = [(0, 0, 20, 16), (20, 0, 12, 16), (6, 16, 12, 16), (18, 16, 20, 16)]
DEEP_PLATES = [(0, 0, 52, 16), (52, 0, 32, 32), (84, 0, 44, 16), (6, 16, 46, 16), (84, 16, 50, 16),
               (0, 32, 20, 32), (20, 32, 44, 16), (64, 32, 64, 16), (20, 48, 62, 16), (82, 48, 46, 16)]


def plating(width: int, height: int, plates: list[Plate]) -> Field:
    """Steps above or below the metal's own tone: bevels, rivets, and a vent in every narrow plate."""
    relief = np.zeros((height, width))
    for left, top, across, down in plates:
        plate = np.zeros((down, across))
        plate[0, :] = plate[:, 0] = 1
        plate[-1, :] = plate[:, -1] = -2
        if across <= down:
            plate[3:-3:2, 3:-3] = -2
        else:
            for row in (3, down - 5):
                plate[row, [3, across - 5]] = 1.6
                plate[row + 1, [3, across - 5]] = -1
        relief[np.ix_(np.arange(top, top + down) % height, np.arange(left, left + across) % width)] = plate
    return relief


RELIEF = plating(32, 32, PATCH_PLATES)


def paint_metal(surface: Surface) -> Picture:
    depth, along = surface.depth, along_edge(surface)
    picture = shade(np.clip(4.9 - depth * 0.16, 2, 4) + RELIEF, METAL)
    picture[depth < 7] = STEEL[0]
    picture[(depth < 6) & (depth > 4) & (np.abs(along % 32 - 16) < 8)] = INK
    lamp = (depth < 6) & (depth > 4) & (np.abs(along % 32 - 16) < 6)
    paint(picture, lamp, shade(3.4 - np.abs(along % 32 - 16) * 0.3 - (depth - 4.5), ramp_of("mnop")))
    rail = 4.8 + surface.light * 0.4 + 1.2 * (np.abs(depth - 1.5) < 0.5) - 0.9 * (depth > 3)
    paint(picture, depth < 4, shade(rail - 2 * (along % 32 < 1), METAL))
    picture[depth < 1] = INK
    return picture


def depths() -> Picture:
    picture = shade(2 + plating(128, 64, DEEP_PLATES), METAL)
    for left, top in ((22, 7), (100, 23), (88, 39)):
        stamp(picture, grid("HHHHHHH\nHbHbHaH\n2222222"), left, top)
    return picture


def bricks() -> Picture:
    """Glowing bricks two cells long, laid in a running bond so that the cells do not show."""
    picture = blank(32, 32)
    x, y = coordinates(16, 8)
    for index, lift in enumerate((0.3, -0.3, -0.2, 0.4, 0.0, 0.3, 0.4, -0.3)):
        tone = 1.2 + lift + 2.4 * np.exp(-((y - 3.5) / 1.1)**2 - ((x - 7.5) / 5.5)**4)
        tone[0, :] = tone[:, 0] = 2
        tone[0, :4] = tone[:2, 0] = 3
        tone[-2, 1:] = tone[1:, -2] = 1
        tone[-1, :] = tone[:, -1] = 0
        course, column = divmod(index, 2)
        stamp(picture, shade(tone, ramp_of("wxyz6"), 0.5), column * 16 + course % 2 * 8, course * 8)
    return picture


def gallery() -> Gallery:
    terrain = Terrain(paint_metal, paint_metal, depths(), bricks(), GROWING, HANGING)
    return {"themes/gate/tiles": tile_sheet(terrain)}
