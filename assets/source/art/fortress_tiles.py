"""Iron Keep's terrain: riveted armour on rusty trusses, with pipework behind, and brass bulkheads."""

import numpy as np

from palette import AMBER, INK, LETTERS, STEEL, ramp_of
from pixels import Field, Gallery, Mask, Picture, coordinates, grid, grown, paint, shade, stamp
from relief import Point, capsule, circle, sculpt
from textures import noise, wrapped
from tile_sheet import Surface, Terrain, along_edge, tile_sheet

GROWING = """
........ ........ ........ ........ ...m.... ........ ........ ........
........ ........ ........ ........ ...3.... ........ ........ ........
........ ........ ........ ........ ...2.... ........ ........ ........
........ ........ .mmmml.. ........ ..323... ........ ........ ........
33333332 ........ ...2.... ..3332.. ...2.... 3333332. ........ ........
.2....2. ...mm... ..332... .32112.. ...2..2. .2...2.. ........ ........
.2....2. ..mnml.. ..321... .31..32. ...2..2. .2...2.. .3.3.3.. ........
.2....2. ..3221.. .33221.. 3321.321 ..321.2. .2...2.. 3222221. .32..32.
"""

HANGING = """
...32... .2....2. ..3221.. ...2.... 3321.321 .322221. ..2..2.. .32..32.
...3.... .2....2. ...21... ..3.2... .31..32. ..mnml.. ..2..2.. ........
..3.2... ..2..2.. ..3322.. ...2.... .32222.. ...ml... ..2...2. ........
...2.... ...22... .322221. ..3.2... ..2111.. ........ ...2..S. ........
..3.2... ........ ..TVUS.. ...2.... ........ ........ ...S.... ........
...2.... ........ ........ ...32... ........ ........ ........ ........
..3..... ........ ........ .3..2... ........ ........ ........ ........
...22... ........ ........ ..22.... ........ ........ ........ ........
"""

IRON = ramp_of("H12345")
RUST = ramp_of("AQRSm")
SHADOW = ramp_of("#HI12")
ARMOUR_DEPTH = 7
STAINS = noise(32, 32, 5, 5, 14)
DRIPS = noise(32, 32, 32, 4, 3)


def paint_truss(surface: Surface) -> Picture:
    """A zigzag of struts between the armour and an inner beam."""
    depth, along = surface.depth, along_edge(surface)
    picture = shade(1.0 + (depth > 9), SHADOW)
    across = depth - ARMOUR_DEPTH - np.abs(wrapped(along, 16)) * 0.8
    square_on = np.abs(surface.outward_x * surface.outward_y) < 0.1
    strut = square_on & (np.abs(across) < 1.3)
    paint(picture, strut, shade(2.2 + (across * surface.light < 0) * 0.7 + STAINS * 0.4, RUST))
    paint(picture, depth > 13, shade(2.3 - (depth - 13.5) * 0.9 + STAINS * 0.4, RUST))
    picture[depth > 15] = INK
    picture[depth > 16] = SHADOW[1]
    return picture


def paint_armour(surface: Surface) -> Picture:
    """Long plates with slanting joints, which hide where one tile ends and the next begins."""
    depth, along = surface.depth, along_edge(surface)
    joint = (along + depth) % 32
    tone = 2.5 + surface.light * 0.35 - (depth - 3) * 0.13 + STAINS * 0.3 + (joint > 20) * -0.5
    tone += ((joint < 2) | ((joint >= 21) & (joint < 22))) * 0.9
    picture = shade(tone, IRON, 0.3)
    paint(picture, (STAINS + DRIPS * 0.6 + depth * 0.09 > 0.95), shade(2.6 + DRIPS, ramp_of("ACDD")))
    square_on = np.abs(surface.outward_x * surface.outward_y) < 0.1
    rivets = square_on & np.isin(np.floor(along), (1, 7, 13, 21, 25)) & (np.floor(depth) == 3)
    picture[np.roll(rivets, 1, 0)] = IRON[1]
    picture[rivets] = IRON[5]
    picture[square_on & ((joint < 1) | (np.floor(joint) == 20))] = IRON[1]
    paint(picture, depth < 2, shade(3.2 + surface.light * 0.7, IRON))
    paint(picture, depth < 1, shade(np.where(surface.light > 0.2, 4.7 + STAINS * 0.5, 0), IRON))
    # The furnaces below catch every edge that faces them.
    picture[(depth >= 1) & (depth < 2) & (surface.outward_y > 0.5)] = LETTERS["E"]
    picture[depth > ARMOUR_DEPTH - 1] = INK
    return picture


def paint_wall(surface: Surface) -> Picture:
    return np.where(surface.depth < ARMOUR_DEPTH, paint_armour(surface), paint_truss(surface))


def paint_fillet(surface: Surface) -> Picture:
    picture = shade(3.2 + surface.light * 0.7 - (surface.depth > 2) * 0.6, IRON)
    paint(picture, surface.depth < 1, shade(np.where(surface.light > 0.2, 4.7, 0), IRON))
    picture[(surface.depth >= 1) & (surface.depth < 2) & (surface.outward_y > 0.5)] = LETTERS["E"]
    return picture


def repeating(centre: Point) -> tuple[Field, Field]:
    """Coordinates from a place in the depths, which wrap at their edges."""
    x, y = coordinates(128, 64)
    return wrapped(x - centre[0], 128), wrapped(y - centre[1], 64)


def pipe(corners: list[Point], radius: float) -> Field:
    x, y = coordinates(128, 64)
    runs = [capsule(x + right, y + down, start, end, radius) for start, end in zip(corners, corners[1:])
            for right in (-128, 0, 128) for down in (-64, 0, 64)]
    nearest: Field = np.min(runs, axis=0)
    return nearest


def add_firebox(picture: Picture, centre: Point) -> None:
    x, y = repeating(centre)
    sculpt(picture, circle(x, y, (0, 0), 9), SHADOW, 2, 0.6)
    window: Mask = circle(x, y, (0, 0), 5.5) < 0
    picture[grown(window)] = INK
    paint(picture, window & (np.floor(x) % 3 != 1), shade(1.3 + y * 0.2, ramp_of("Blm"), 0.5))


def depths() -> Picture:
    x, y = coordinates(128, 64)
    picture = shade(1.0 + (np.floor(x) % 4 == 0) * (noise(128, 64, 5, 3, 2) > 0) * 1.0, SHADOW)
    gear_x, gear_y = repeating((92, 36))
    reach = np.hypot(gear_x, gear_y)
    turn = np.arctan2(gear_y, gear_x)
    holes = np.where(np.cos(turn * 5) > -0.4, 3.5 - np.abs(reach - 9), -9)
    teeth = np.clip(np.sin(turn * 14) * 3, -1.5, 1.5)
    sculpt(picture, np.maximum(reach - 17 - teeth, holes), SHADOW, 1.5, 0.3)
    runs: list[tuple[list[Point], float, str]] = [
        ([(14, 0), (14, 22), (22, 30), (22, 50), (14, 58), (14, 64)], 2.5, "#ABCC"),
        ([(62, 0), (62, 64)], 3.5, "#HI12"),
        ([(0, 46), (40, 46), (54, 60), (104, 60), (118, 46), (128, 46)], 2, "#AQRR"),
        ([(0, 10), (70, 10), (76, 6), (112, 6), (118, 10), (128, 10)], 4.5, "#HI12"),
        ([(0, 19), (30, 19), (40, 29)], 1.5, "#I122"),
        ([(128, 19), (120, 19), (116, 23), (116, 40)], 1.5, "#I122"),
    ]
    for corners, radius, letters in runs:
        sculpt(picture, pipe(corners, radius), ramp_of(letters), radius, 0.3)
    for left, top in ((28, 4), (52, 4), (94, 0)):
        stamp(picture, grid("\n".join(["#22#"] * 3 + ["#21#"] * 5 + ["#1I#"] * 4)), left, top)
    add_firebox(picture, (42, 31))
    for left, top in ((3, 30), (6, 30), (72, 20)):
        stamp(picture, grid("m\nl"), left, top)
    return picture


def bulkhead() -> Picture:
    """Cracked brass slats, with no stripes, which mean armour. Each row of tiles is whole, so any
    hole looks right."""
    x, y = coordinates(32, 32)
    course = np.floor(y / 8)
    across, down = (x + course % 2 * 8) % 16, y % 8
    tone = 3.1 - (down - 3) * 0.16 + STAINS * 0.45 + (down < 1) * 1.6 + (across < 1) * 0.9
    picture = shade(tone, AMBER, 0.3)
    bolts = np.isin(np.floor(across), (2, 12)) & (np.floor(down) == 3)
    picture[np.roll(bolts, 1, 0)] = AMBER[1]
    picture[bolts] = STEEL[5]
    picture[(down > 7) | (across > 15)] = AMBER[0]
    for left, top in ((5, 1), (22, 17), (14, 9), (29, 25)):
        stamp(picture, grid("..R.\n.RV.\n.R..\n..RV\n..R."), left, top)
    return picture


def gallery() -> Gallery:
    terrain = Terrain(paint_wall, paint_fillet, depths(), bulkhead(), GROWING, HANGING)
    return {"themes/fortress/tiles": tile_sheet(terrain)}
