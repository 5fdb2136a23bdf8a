"""Lays out a theme's 48x40 sheet of 8x8 tiles.

Neighbour bits run clockwise from N=1 to NW=128, and a diagonal counts only beside both of its sides. The 47
masks that remain, in ascending order, are the cases. A cell's place is (row % 4) * 4 + column % 4.

    rows 0-15                rim: column is the case over rock, row is the place
    rows 16-31               inner: column is the case over cells surrounded by rock, row is 16 + place
    rows 32-39, columns 0-15   the depths
    rows 32-35, columns 16-19  breakable rock
    row 32, columns 24-39      fillets for empty cells: 24 + corners (NE=1, SE=2, SW=4, NW=8)
    rows 33-34, columns 24-31  things that grow, things that hang
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from palette import CLEAR
from pixels import Field, Mask, Picture, blank, centred, coordinates, grids, stamp, strip

TILE = 8
NEIGHBOURS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
CORNERS = (1, 3, 5, 7)
CASES = [
    mask for mask in range(256)
    if all(not mask >> corner & 1 or mask >> corner - 1 & mask >> (corner + 1) % 8 & 1 for corner in CORNERS)
]


@dataclass(frozen=True)
class Surface:
    """For each pixel of a 32x32 patch: how far inside the rock it lies, and which way is out."""

    depth: Field
    outward_x: Field
    outward_y: Field

    @property
    def light(self) -> Field:
        return -0.5 * self.outward_x - 0.86 * self.outward_y


@dataclass(frozen=True)
class Terrain:
    """What a theme supplies. paint turns a surface into a patch, leaving clear what is worn away."""

    paint: Callable[[Surface], Picture]
    paint_fillet: Callable[[Surface], Picture]
    depths: Picture
    breakable: Picture
    growing: str
    hanging: str


def surface_from(distances: list[tuple[Field, Field, Field]], extra_depth: float = 0) -> Surface:
    """The nearest of several edges, each given as depth and outward direction, in all 16 places."""
    edges = np.array(distances)
    nearest = np.take_along_axis(edges, edges[:, :1].argmin(axis=0)[np.newaxis], axis=0)[0]
    depth, outward_x, outward_y = np.tile(nearest, (1, 4, 4))
    return Surface(depth + extra_depth, outward_x, outward_y)


def cell_surface(mask: int, extra_depth: float) -> Surface:
    """Outer corners are cut on the same diagonal that fillets fill, so that steps join into a slope."""
    x, y = centred(TILE, TILE)
    one = np.ones(x.shape)
    edges = [(one * 12, one * 0, one * 0)]
    for bit, (right, down) in enumerate(NEIGHBOURS):
        if mask >> bit & 1:
            continue
        toward = x * right + y * down
        sides = [mask >> (bit + turn) % 8 & 1 for turn in (-1, 1)]
        diagonal = (one * right * 0.707, one * down * 0.707)
        if bit not in CORNERS:
            edges.append((4.0 - toward, one * right, one * down))
        elif all(sides):
            edges.append(((11.6 - toward) * 0.707, *diagonal))
        elif not any(sides):
            is_step = mask >> (bit + 4) % 8 & 1
            edges.append((((3.7 if is_step else 6.2) - toward) * 0.707, *diagonal))
    return surface_from(edges, extra_depth)


def fillet(terrain: Terrain, corners: int) -> Picture:
    x, y = centred(TILE, TILE)
    one = np.ones(x.shape)
    tile = blank(TILE, TILE)
    for index, corner in enumerate(CORNERS):
        if corners >> index & 1:
            right, down = NEIGHBOURS[corner]
            edge = ((x * right + y * down - 4.3) * 0.707, one * -right * 0.707, one * -down * 0.707)
            surface = surface_from([edge])
            stamp(tile, np.where(surface.depth > 0, terrain.paint_fillet(surface), CLEAR)[:TILE, :TILE], 0, 0)
    return tile


def place_column(patch: Picture) -> Picture:
    """A 32x32 patch as a column of its 16 tiles."""
    return patch.reshape(4, TILE, 4, TILE).swapaxes(1, 2).reshape(16 * TILE, TILE)


def along_edge(surface: Surface) -> Field:
    """The coordinate that runs along the nearest edge, for dashes and rivets."""
    x, y = coordinates(32, 32)
    upright: Mask = np.abs(surface.outward_x) > 0.8
    return np.where(upright, y, x)


def tile_sheet(terrain: Terrain) -> Picture:
    sheet = blank(48 * TILE, 40 * TILE)
    for case, mask in enumerate(CASES):
        for row, extra_depth in ((0, 0), (16, TILE)):
            surface = cell_surface(mask, extra_depth)
            patch = np.where(surface.depth > 0, terrain.paint(surface), CLEAR)
            stamp(sheet, place_column(patch), case * TILE, row * TILE)
    stamp(sheet, terrain.depths, 0, 32 * TILE)
    stamp(sheet, terrain.breakable, 16 * TILE, 32 * TILE)
    stamp(sheet, strip([fillet(terrain, corners) for corners in range(16)]), 24 * TILE, 32 * TILE)
    stamp(sheet, strip(grids(terrain.growing)), 24 * TILE, 33 * TILE)
    stamp(sheet, strip(grids(terrain.hanging)), 24 * TILE, 34 * TILE)
    return sheet
