"""Indexed pictures, and the few operations every generator needs."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from palette import CLEAR, COLOURS, INK, LETTERS, Ramp

Picture = NDArray[np.uint8]
Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Gallery = dict[str, Picture]

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16 - 0.5


def blank(width: int, height: int) -> Picture:
    return np.zeros((height, width), np.uint8)


def coordinates(width: int, height: int) -> tuple[Field, Field]:
    """The x and y of every pixel's centre, from the top left corner."""
    x, y = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
    return x, y


def centred(width: int, height: int) -> tuple[Field, Field]:
    """The x and y of every pixel's centre, from the middle of the picture."""
    x, y = coordinates(width, height)
    return x - width / 2, y - height / 2


def grids(text: str) -> list[Picture]:
    """Read frames written side by side in the palette's letters."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [
        np.array([[LETTERS[letter] for letter in row] for row in frame], np.uint8)
        for frame in zip(*rows, strict=True)
    ]


def grid(text: str) -> Picture:
    (picture,) = grids(text)
    return picture


def shifted(mask: Mask, right: int, down: int) -> Mask:
    height, width = mask.shape
    margin = max(abs(right), abs(down))
    return np.pad(mask, margin)[margin - down:margin - down + height, margin - right:margin - right + width]


def grown(mask: Mask) -> Mask:
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)


def outlined(picture: Picture, colour: int = INK) -> Picture:
    result = picture.copy()
    result[grown(picture != CLEAR) & (picture == CLEAR)] = colour
    return result


def recoloured(picture: Picture, old_letters: str, new_letters: str) -> Picture:
    result = picture.copy()
    for old, new in zip(old_letters, new_letters, strict=True):
        result[picture == LETTERS[old]] = LETTERS[new]
    return result


def as_gunfire(picture: Picture) -> Picture:
    """Cyan and white are the ship's own, so what it fires is a deeper blue."""
    return recoloured(picture, "bcde6", "78895")


def stamp(target: Picture, source: Picture, left: int, top: int) -> None:
    """Draw the opaque pixels of source, wrapping round the target's edges."""
    rows, columns = np.nonzero(source)
    target[(rows + top) % target.shape[0], (columns + left) % target.shape[1]] = source[rows, columns]


def shade(tone: Field, ramp: Ramp, dither: float = 0.0) -> Picture:
    """Reduce tones, counted in steps along a ramp, to colours. Dither is the share of a step to blend."""
    rows, columns = np.indices(tone.shape)
    steps = np.floor(tone + 0.5 + dither * BAYER[rows % 4, columns % 4]).astype(int)
    picture: Picture = np.array(ramp, np.uint8)[np.clip(steps, 0, len(ramp) - 1)]
    return picture


def paint(target: Picture, mask: Mask, source: Picture) -> None:
    target[mask] = source[mask]


def strip(frames: Sequence[Picture]) -> Picture:
    return np.concatenate(frames, axis=1)


def to_rgba(picture: Picture) -> Picture:
    rgba: Picture = np.array(COLOURS, np.uint8)[picture]
    return rgba


def save(picture: Picture, path: Path) -> None:
    """Write an indexed picture, or one that is already RGBA, as an RGBA PNG."""
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture if picture.ndim == 3 else to_rgba(picture)).save(path)
