"""make_icon.py PNG ICO: the game's icon at each size that Windows asks for."""

import sys

from PIL import Image

SIZES = [256, 128, 64, 48, 32, 24, 16]


def resized(icon: Image.Image, size: int) -> Image.Image:
    is_multiple = size % icon.width == 0
    return icon.resize((size, size), Image.NEAREST if is_multiple else Image.LANCZOS)


def main() -> None:
    icon = Image.open(sys.argv[1]).convert("RGBA")
    largest, *others = [resized(icon, size) for size in SIZES]
    largest.save(sys.argv[2], sizes=[(size, size) for size in SIZES], append_images=others)


if __name__ == "__main__":
    main()
