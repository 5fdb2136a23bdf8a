"""The Sovereign's terrain: a rim of vertebrae over sinew and violet scales, and membranes of amber cells."""

import numpy as np

from palette import CLEAR, INK, ramp_of
from pixels import Field, Gallery, Picture, coordinates, grid, paint, shade, stamp
from textures import mosaic, noise, wrapped
from tile_sheet import Surface, Terrain, along_edge, tile_sheet

HIDE = ramp_of("#AIwxy")
RIM = ramp_of("CNOPGq")
GUM = ramp_of("Arst")

GROWING = """
........ ......G. ........ ........ ........ ..y..... ........ ........
........ .....GP. ........ .u...... ........ ..x...y. ........ ........
........ ....GP.. ........ .t...u.. ........ ...x..x. ........ ........
........ ....GO.. ........ ..s..t.. ...xx... ...x.x.. ........ .G......
.G...... ...GPO.. ........ ..s.s... ..xzyw.. ...w.w.. ........ .PG.....
.GP..... ...GPN.. ..t...t. ..s.s..t ..xyxw.. ..w..w.. ....G... ..PO..G.
.GPO..G. ..GPON.. ..s.t.s. .s..s..s ...ww... ..w..w.. ...GO... ..PON.PO
GPON.GO. ..PONN.. .s..s.s. .s..r.s. ...rs... ..w.w... ...PN... ..ONN.ON
"""

HANGING = """
.PPON... ..s..s.. ...rs... PON..PO. ..w..w.. .srrs... ...PON.. .s...s..
.GPO.... ..s..s.. ...s.... GO...GN. ..w...w. ..ts.... ...GO... .s...t..
..GO.... .s...t.. ...s.... G.....P. ...x..x. ..s..... ...G.... ..t.....
..GN.... .s...... ..xyw... ........ ...x..y. ..s..... ........ ........
...P.... .t...... ..yzx... ........ ..x..... ..t..... ........ ........
........ ..u..... ...w.... ........ ..y..... ........ ........ ........
........ ........ ........ ........ ........ ..t..... ........ ........
........ ........ ........ ........ ........ ........ ........ ........
"""


def scales(width: int, height: int, size: int) -> Field:
    """Steps above or below the hide's own tone. Each scale lies over the next one to its right."""
    x, y = coordinates(width, height)
    relief = np.zeros(x.shape)
    is_covered = np.zeros(x.shape, bool)
    pitch = size // 2
    for back in (2, 1, 0, -1):
        course = np.floor(x / pitch) - back
        across, down = x - course * pitch, wrapped(y - course % 2 * pitch, size)
        outward = np.hypot(across * 0.8, down) / (size * 0.56)
        scale = (outward < 1) & ~is_covered
        tone = np.where(outward > 1 - 1.7 / size, -1.3, outward * 1.9 - 1.0 - down / size * 0.6)
        relief[scale] = tone[scale]
        is_covered |= scale
    return relief


SCALES = scales(32, 32, 8)


def paint_hide(surface: Surface) -> Picture:
    depth, along = surface.depth, along_edge(surface)
    picture = shade(np.interp(depth, (7, 16), (3.9, 2.8)) + SCALES, HIDE)
    picture[depth < 8.4] = INK
    paint(picture, depth < 7.5, shade(2.6 - np.abs(depth - 6) * 0.7 - (along % 4 < 1), GUM))
    from_joint = np.abs(along % 8 - 3.5)
    bead = depth < 5.4 - (from_joint > 2.5)
    tone = 3.5 + surface.light * 0.9 - np.abs(depth - 1.8) * 0.65
    paint(picture, bead, shade(np.where(from_joint > 3.5, tone - 2.2, tone), RIM))
    picture[(depth < 1) & (surface.light <= 0)] = INK
    picture[(depth < 1) & (from_joint > 3.5) & (np.abs(surface.outward_x * surface.outward_y) < 0.1)] = CLEAR
    return picture


def depths() -> Picture:
    """Larger, dimmer scales, with a few pores that glow."""
    picture = shade(2.55 + scales(128, 64, 16) * 0.95 + noise(128, 64, 4, 2, 3) * 0.3, HIDE, 0.3)
    for left, top in ((27, 15), (91, 47), (67, 23)):
        stamp(picture, grid(".rr.\nrtsr\nrssr\n.rr."), left, top)
    return picture


def membrane() -> Picture:
    """Soft cells, each with a glint. They are amber, as what breaks is in the caverns."""
    cells = mosaic(32, 32, 13, 8)
    outward = np.hypot(cells.across + 0.8, cells.down + 0.8)
    tone = 4.3 - outward * 0.5 + cells.chance * 0.4
    tone[np.hypot(cells.across + 1.4, cells.down + 1.4) < 1] = 5
    tone[cells.edge(1, 0) | cells.edge(0, 1)] = 0
    return shade(tone, ramp_of("lRSTUV"))


def gallery() -> Gallery:
    terrain = Terrain(paint_hide, paint_hide, depths(), membrane(), GROWING, HANGING)
    return {"themes/mothership/tiles": tile_sheet(terrain)}
