#!/usr/bin/env python3
"""Packs the game's screenshots for the docs: one into a PNG with a palette, or many into a GIF.

usage: pack_pictures.py OUTPUT SCREENSHOT...
"""

import sys
from pathlib import Path

from PIL import Image, ImageChops

FRAME_MILLISECONDS = 100
FILM_COLOURS = 255
FILM_HEIGHT = 244  # leaves out a lab's keys, which a reader cannot press
UNCHANGED = FILM_COLOURS  # the transparent index


def shared_palette(pictures: list[Image.Image], colours: int) -> Image.Image:
    """Chosen by coverage and not by area, so that small bright things such as text keep their colours."""
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width, height * len(pictures)))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (0, height * index))
    return sheet.quantize(colours, method=Image.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)


def changes_only(frame: Image.Image, before: Image.Image) -> Image.Image:
    """What stayed the same becomes transparent, and long runs of that cost almost nothing."""
    indices = [Image.frombytes("L", frame.size, picture.tobytes()) for picture in (frame, before)]
    changes = frame.copy()
    changes.paste(UNCHANGED, mask=ImageChops.difference(*indices).point([255] + [0] * 255))
    return changes


def save_film(pictures: list[Image.Image], path: Path) -> None:
    width = pictures[0].width
    pictures = [picture.crop((0, 0, width, FILM_HEIGHT)) for picture in pictures]
    palette = shared_palette(pictures[::4], FILM_COLOURS)
    frames = [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]
    rest = [changes_only(frame, before) for before, frame in zip(frames, frames[1:])]
    frames[0].save(
        path,
        save_all=True,
        append_images=rest,
        duration=FRAME_MILLISECONDS,
        loop=0,
        disposal=1,
        transparency=UNCHANGED,
        optimize=False,
    )


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    output, *screenshots = map(Path, sys.argv[1:])
    pictures = [Image.open(path).convert("RGB") for path in screenshots]
    if output.suffix == ".gif":
        save_film(pictures, output)
    else:
        shared_palette(pictures, 256).save(output, optimize=True)


if __name__ == "__main__":
    main()
