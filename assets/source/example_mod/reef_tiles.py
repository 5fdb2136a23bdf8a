"""The reef's terrain: blue stone under sand, and brain coral that breaks."""

import numpy as np

from palette import CLEAR, INK, ramp_of
from pixels import Field, Gallery, Picture, grid, paint, shade, stamp
from textures import Mosaic, mosaic, noise, rough_noise
from tile_sheet import Surface, Terrain, tile_sheet

STONE = ramp_of("HIJ12345")
SAND = ramp_of("RTUVq")

GROWING = """
........ .v...v.. ....j... ........ ........ ..j..... ........ ........
........ .u.v.u.v ...ih... ........ ..z..z.. ..i...j. ........ .pp.....
........ .tuu.tu. ...h.... ........ z.y.zy.z ...h..i. ........ .on..pp.
...p.... ..tt.t.. ...hi.j. ........ y.y.y..y ...h.h.. ........ .on..on.
.oopoo.. v..ttt.v ....h.i. ..v6v... .yx.x.y. ..ih.h.. ........ .onp.on.
..ono... .uu.t.u. ...ih.h. .vuvuv.. ..xxxx.. ..h..hi. ...e.... .onon.n.
.on.no.. ...tst.. ...h.h.. .tututt. ..wxxw.. ..h..h.. .e.d.e.. .nmonmn.
.n...n.. ....s... ...ghg.. ..sss... ..wwww.. ..gh.g.. ..cdc... .mmnmmm.
"""

HANGING = """
..h..g.. .xy..x.. ...g.... .343.43. .g..h... ........ ...g.... ..tu.t..
..h..h.. ..z..y.. ...h.... ..4...5. .h..h... ........ ...g..g. ...v.u..
.ih..h.. .....z.. ...hi... ........ .hi.i... ........ ...b..g. .....v..
..h..i.. ........ ...h.... ........ .h...... ........ ..cec.d. ........
..hi.... ........ ..ih.... ........ .i...... ........ ...c.... ........
..i..... ........ ...h.... ........ ........ ........ ........ ........
........ ........ ...i.... ........ ........ ........ ........ ........
........ ........ ........ ........ ........ ........ ........ ........
"""


def cobbles(stones: Mosaic) -> Field:
    """Steps above or below the stone's own tone: each cobble is a dome, lit at its top left."""
    dome = 0.7 + stones.chance * 0.3 - np.hypot(stones.across + 1.5, stones.down + 2) * 0.19
    return np.where(stones.edge(0, 1) | stones.edge(1, 0), -1.5, dome)


RELIEF = cobbles(mosaic(32, 32, 13, 7, 1.2))
WOBBLE = noise(32, 32, 8, 8, 2)
SAND_DEPTH = 4.2 + 1.8 * noise(32, 32, 5, 3, 4)
DEPTHS_TONE = 1.7


def paint_stone(surface: Surface) -> Picture:
    depth = surface.depth
    nearness: Field = np.clip(1 - (depth - 2) / 13.5, 0, 1)
    tone: Field = DEPTHS_TONE + 3.3 * nearness + surface.light * np.clip(1 - depth / 7, 0, 1) * 0.8
    picture = shade(RELIEF * (0.8 + 0.4 * nearness) + tone, STONE, 0.35)
    crust = (depth < 5) & (WOBBLE > 0.5)
    paint(picture, crust, shade(WOBBLE * 4 - 1.2 + RELIEF * 0.5, ramp_of("ghi")))
    picture[(depth < 2) & (RELIEF > -1) & ~crust] = STONE[5]
    picture[depth < 1] = INK
    upward = surface.outward_y < -0.5
    picture[upward & (depth < SAND_DEPTH + 1)] = STONE[2]
    paint(picture, upward & (depth < SAND_DEPTH), shade(3.8 - depth * 0.55 + WOBBLE * 0.4, SAND, 0.6))
    picture[depth < 0] = CLEAR
    return picture


def paint_fillet(surface: Surface) -> Picture:
    picture = shade(5 + surface.light * 0.5, STONE)
    picture[surface.depth < 1] = INK
    paint(picture, surface.outward_y < 0, shade(3.8 - surface.depth * 0.4, SAND))
    return picture


def depths() -> Picture:
    tone = DEPTHS_TONE + cobbles(mosaic(128, 64, 70, 5, 1.4)) * 0.75 + rough_noise(128, 64, 3, 3, 1) * 0.4
    picture = shade(tone, STONE, 0.3)
    stamp(picture, grid(".222.\n2I.I2\n2.2.2\n2.22.\n.2..."), 40, 21)
    stamp(picture, grid("2.2.2.22\n.2222222\n2.2.2.2."), 95, 47)
    return picture


def brain_coral() -> Picture:
    heads = mosaic(32, 32, 7, 3)
    folds = np.sin(noise(32, 32, 6, 6, 8) * 8)
    tone = 4.3 - np.hypot(heads.across + 2, heads.down + 2) * 0.22 - (folds > 0.45) * 1.1
    tone[heads.edge(1, 0) | heads.edge(0, 1)] = 0
    return shade(tone, ramp_of("rDEFvG"))


def gallery() -> Gallery:
    terrain = Terrain(paint_stone, paint_fillet, depths(), brain_coral(), GROWING, HANGING)
    return {"themes/reef/tiles": tile_sheet(terrain)}
