"""Meltdown's hall as it heats from green to white, and goes dark. Nothing in it may rival a ball."""

import numpy as np

import reactor_backdrop
from gate_tiles import DEEP_PLATES, plating
from palette import CLEAR, INK, ramp_of
from pixels import Field, Gallery, Picture, centred, grids, grown, paint, recoloured, shade, strip
from reactor_backdrop import GLOOM, HEIGHT, WIDTH, draw_tanks, hall
from reactor_tiles import GROWING, HANGING, paint_plate
from textures import mosaic, rough_noise
from tile_sheet import Surface, Terrain, tile_sheet

GREEN = "HIfgh"

SHIELDING = """
5555554# 5555554#
5444443# 5444443#
5455443# 5422223#
5452443# 5444443#
5444443# 5422223#
5444443# 5444443#
4333332# 4333332#
######## ########
"""


def far(cracked: float, rays: float, seam_colours: str = "ghh") -> Picture:
    """Cracks run so far out from the core, and its light breaks through in rays of this strength."""
    x, y = centred(WIDTH, HEIGHT)
    radius, angle = np.hypot(x * 0.74, y), np.arctan2(y, x)
    beams = np.clip(np.cos(angle * 9) + 0.7 * np.cos(angle * 14 + 1), 0, 1) * (1.15 - radius / 190)
    picture = shade(hall(x, y) - 0.3 + rays * beams, GLOOM[:-1], 0.6)
    stones = mosaic(WIDTH, HEIGHT, 70, 8)
    rows = (y + HEIGHT / 2 + 5 * rough_noise(WIDTH, HEIGHT, 30, 16, 1)).astype(int) % HEIGHT
    columns = (x + WIDTH / 2 + 5 * rough_noise(WIDTH, HEIGHT, 30, 16, 7)).astype(int) % WIDTH
    pieces = stones.piece[rows, columns]
    glow: Field = 1 - radius / max(cracked, 1) + 0.35 * rough_noise(WIDTH, HEIGHT, 9, 5, 3)
    seams = ((pieces != np.roll(pieces, 1, 0)) | (pieces != np.roll(pieces, 1, 1))) & (glow > 0)
    paint(picture, grown(seams), shade(glow * 7, GLOOM[:-2]))
    paint(picture, seams, shade(glow * 3.4, ramp_of(seam_colours)))
    return picture


def middle() -> Picture:
    """The old hall's pipes and tanks. Its electrodes would seem to be in the ball's way."""
    x, y = centred(WIDTH, HEIGHT)
    picture = reactor_backdrop.middle()
    picture[(np.abs(x) < 40) & (np.abs(y) < 90)] = CLEAR
    draw_tanks(picture, x, y)
    return picture


def paint_steel(surface: Surface) -> Picture:
    return recoloured(paint_plate(surface), "fghTUp", "123lmn")


def tiles() -> Picture:
    """Bare steel, which suits every heat. Nothing in it is green or gold."""
    depths = shade(2 + plating(128, 64, DEEP_PLATES), (INK, *ramp_of("H123")))
    blocks = grids(SHIELDING)
    bricks = np.concatenate([strip([blocks[(row + column) % 2] for column in range(4)]) for row in range(4)])
    steel = str.maketrans("ghi", "234")
    return tile_sheet(
        Terrain(paint_steel, paint_steel, depths, bricks, GROWING.translate(steel), HANGING.translate(steel)))


def gallery() -> Gallery:
    heats = {
        "core-green": (far(0, 0), GREEN + "i"),
        "core-amber": (far(105, 0.3), "HAQRST"),
        "core-red": (far(170, 0.9, "ghi"), "HABllm"),
        "core-white": (far(150, 2.8, "Hww"), "IK2345"),
        "core-dark": (far(300, 0, "ghi"), "#HHIlm"),
    }
    pictures = {"themes/core-green/tiles": tiles()}
    for theme, (hall_layer, colours) in heats.items():
        for name, layer in (("far", hall_layer), ("middle", middle()), ("near", reactor_backdrop.near())):
            pictures[f"themes/{theme}/{name}"] = recoloured(layer, GREEN + "i", colours)
    return pictures
