"""The Veil's terrain: a reef of amethyst, and brittle amber that breaks as it does in the cavern."""

import numpy as np

from cavern_tiles import crystal
from palette import INK, ramp_of
from pixels import Field, Gallery, Picture, grid, shade, stamp
from relief import rotated
from textures import Mosaic, mosaic, rough_noise
from tile_sheet import Surface, Terrain, tile_sheet

AMETHYST = ramp_of("HIwxyz6")
DEPTHS_TONE = 1.7

GROWING = """
........ ...6.... ........ ........ ......6. ........ ........ ........
........ ..6zy... ........ ........ .....zy. ........ .u...v.. ........
........ ..zzx... ........ .6...... ....zyx. ........ .t.v.t.. ........
....6... ..zyx... ........ .zy..... ...zyx.. ..v..... .t.t.t.u ........
...zy... ..zyx.6. ......z. .zyx.... 6..zyx.. ..t..u.. ..st.s.t ........
...zx... z.zyxzy. .z...zx. ..zyx..z zy.yxw.. u.t..t.. ...sss.s ........
.z.yx... yxyyxyx. .yx..yx. ..zyx.zx .yxyxw.. .sts.s.. ....sss. ...z....
.yxyxw.. .xyxwxw. .yx.yxw. ..yxw.yw .yxxw... ..sss... ....ss.. ..zyx.y.
"""

HANGING = """
.yxyxw.. ..yxw... .yx.yxw. ...s.s.. .yxyxxw. ..yx.... ....s... .yx..yx.
.y.yx... ..zyx... .zx..yx. ...s.t.. .zxzyx.. ..zx.... ....s... ..y..z..
...zx... ..zyx... .z...zx. ...t.t.. .z.zyx.. ..z..... ....t... ........
...z.... ..zyx... ......z. ...t.u.. ...zyx.. ........ ....t... ........
........ ...zx... ........ ...u.... ....zx.. ........ ....v... ........
........ ...z.... ........ ...v.... ....z... ........ ........ ........
........ ...6.... ........ ........ ........ ........ ........ ........
........ ........ ........ ........ ........ ........ ........ ........
"""


def facets(shards: Mosaic) -> Field:
    """Steps above or below the reef's own tone: each shard is a leaning prism with a pointed cap."""
    across, down = rotated(shards.across, shards.down, 0.42)
    relief: Field = np.where(across < 0, 0.45, -0.5) + shards.chance * 0.3
    relief[down + np.abs(across) * -0.9 < -4.2] = 1.0
    relief[(np.abs(across + 0.4) < 0.55) & (np.abs(down + 1) < 3.2)] = 1.25
    relief[shards.edge(1, 0) | shards.edge(0, 1)] = -1.5
    return relief


RELIEF = facets(mosaic(32, 32, 9, 6, 0.55))


def paint_reef(surface: Surface) -> Picture:
    nearness = np.clip(1 - (surface.depth - 2) / 13.5, 0, 1)
    tone: Field = DEPTHS_TONE + 1.9 * nearness + 0.7 * surface.light * np.clip(1 - surface.depth / 7, 0, 1)
    picture = shade(tone + RELIEF * (0.6 + 0.5 * nearness), AMETHYST)
    is_lit = surface.light > 0
    picture[(surface.depth < 2) & ~is_lit & (RELIEF > -1)] = AMETHYST[4]
    picture[(surface.depth < 1) & ~is_lit] = INK
    picture[(surface.depth < 1) & is_lit] = AMETHYST[5]
    picture[(surface.depth < 1) & is_lit & (RELIEF > 0.6)] = AMETHYST[6]
    return picture


def paint_fillet(surface: Surface) -> Picture:
    picture = shade(3.7 + surface.light * 0.7 - surface.depth * 0.15, AMETHYST)
    picture[surface.depth < 1] = AMETHYST[5]
    picture[(surface.depth < 1) & (surface.light <= 0)] = INK
    return picture


def depths() -> Picture:
    relief = facets(mosaic(128, 64, 44, 2, 0.5))
    picture = shade(DEPTHS_TONE + relief * 0.6 + rough_noise(128, 64, 3, 2, 3) * 0.3, AMETHYST)
    for left, top in ((21, 14), (70, 47), (104, 22)):
        stamp(picture, grid(".x.\nxzx\n.x."), left, top)
    return picture


def gallery() -> Gallery:
    terrain = Terrain(paint_reef, paint_fillet, depths(), crystal(), GROWING, HANGING)
    return {"themes/nebula/tiles": tile_sheet(terrain)}
