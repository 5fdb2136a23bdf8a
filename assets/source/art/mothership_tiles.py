"""The Sovereign's terrain: a rim of vertebrae over violet plates and muscle, and membranes of amber cells."""

import numpy as np

from palette import CLEAR, INK, ramp_of
from pixels import Gallery, Picture, coordinates, paint, shade
from relief import circle, ellipse, sculpt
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


def paint_shell(surface: Surface) -> Picture:
    """Plates that lie side by side under the gum, each with a round end that points into the flesh."""
    aside = (along_edge(surface) % 16 - 8) / 8
    inward = (surface.depth - 8) / 7.5
    outward = np.hypot(aside * 0.95, inward)
    tone = 4.3 - outward**2 * 1.7 - aside * 0.6 + surface.light * (0.5 - inward) * 0.6
    picture = shade(tone, HIDE, 0.3)
    picture[outward > 0.88] = INK
    picture[outward > 1.02] = HIDE[2]
    return picture


def paint_hide(surface: Surface) -> Picture:
    depth, along = surface.depth, along_edge(surface)
    picture = paint_shell(surface)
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
    """Bundles of muscle, with a vessel that winds through them and clutches of eggs."""
    x, y = coordinates(128, 64)
    turn = x * np.pi / 64
    flow = y + 5 * np.sin(turn) + 3 * np.sin(turn * 2 + y * np.pi / 32)
    bundle = np.sin(np.pi * (flow % 16) / 16)**0.6 - (flow % 16) / 40
    picture = shade(1.2 + bundle * 2.1 + noise(128, 64, 8, 32, 3) * 0.5, HIDE, 0.4)
    vessel = np.abs(wrapped(y - 22 - 13 * np.sin(turn + 2) - 4 * np.sin(turn * 3), 64)) - 3.0
    sculpt(picture, vessel, ramp_of("Arrst"), 3, 0.2 - (x % 8 < 1))
    for left, top, radius in ((26, 48, 6.5), (37, 53, 4.5), (17, 55, 3.5), (92, 51, 5), (101, 47, 3.5),
                              (50, 30, 4)):
        egg = sculpt(picture, circle(x, y, (left, top), radius), ramp_of("fabbc"), radius, -0.1)
        picture[egg & (ellipse(x, y, (left + 1, top + 1), radius * 0.3, radius * 0.5) < 0)] = HIDE[2]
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
