"""The lift's guide rail, and the fire in the Bastion's pits. Fields are saved with their palette."""

from pathlib import Path

import numpy as np
from PIL import Image

from fortress_backdrop import lattice
from palette import CLEAR, COLOURS, LETTERS, ramp_of
from pixels import Gallery, Picture, blank, centred, coordinates, outlined, shade
from relief import box, sculpt
from textures import noise

WIDTH, HEIGHT = 72, 24


def furnace() -> Picture:
    _, y = coordinates(WIDTH, HEIGHT)
    heat = y / 5.2 + noise(WIDTH, HEIGHT, 15, 2, 6) * 0.9 + noise(WIDTH, HEIGHT, 24, 6, 2) * 0.35 - 0.7
    picture = shade(heat, ramp_of("lmnno"), 0.7)
    picture[heat < -0.3] = CLEAR
    return picture


def guide_rail() -> Picture:
    """Backdrops stay put when the view dives, so this gives the shaft something that goes by."""
    x, y = centred(36, 760)
    iron = ramp_of("HIJKL")
    picture = blank(36, 760)
    picture[lattice(y, x, 12, 2.5)] = iron[2]
    sculpt(picture, np.abs(np.abs(x) - 12) - 2.5, iron, 2, 0.4)
    plate = sculpt(picture, box(x, y % 64, (0, 32), 17, 9), iron, 2, 0.2)
    picture[plate & (np.abs(y % 64 - 35 + np.abs(x) * 0.7) < 1.8) & (np.abs(x) < 9)] = LETTERS["l"]
    return outlined(picture)


def write(picture: Picture, path: Path) -> None:
    image = Image.fromarray(picture)
    image.putpalette(bytes(channel for colour in COLOURS for channel in colour[:3]))
    image.save(path, transparency=CLEAR)


def gallery() -> Gallery:
    sprites = {"floor-fire": furnace(), "roof-fire": np.flipud(furnace()), "guide-rail": guide_rail()}
    return {f"sprites/fortress/{name}": picture for name, picture in sprites.items()}
