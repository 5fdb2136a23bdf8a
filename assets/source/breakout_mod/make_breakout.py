"""Makes the pictures of mods/breakout/. The output is always the same. Run it with scripts/assets."""

from pathlib import Path

import numpy as np
from PIL import Image

from mechanism_sprites import brick, swatches
from palette import INK, LETTERS, WHITE, ramp_of
from pickup_sprites import badge, haloed
from pixels import Gallery, Picture, blank, centred, grid, grids, outlined, recoloured, save, strip, to_rgba
from relief import box, capsule, circle, ellipse, sculpt

ROOT = Path(__file__).resolve().parents[3]
STEEL = ramp_of("123456")

SYMBOLS = """
.....66..... ........66.. ............ .....66..... ...66666....
....6666.... .......6666. .e66666..6e. ....6e6..... ..6.....6...
...666666... ...ee..6666. .e66666..6e. ...6ee6.6... .6...e...6..
.....ee..... ..e.....66.. ............ ...6eee66... .6...e...6..
.....ee..... .ee.ee.66... ............ ..6eeeeee6.. .6...eee.6..
.....ee..... .ee.ee6666.. ............ ..6ee66ee6.. .6.......6..
.....ee..... ..e....66... ............ ..6e6666e6.. .6.......6..
...666666... ...ee...66.. .e66666..6e. ..6e6666e6.. ..6.....6...
....6666.... .......6666. .e66666..6e. ...666666... ...66666....
.....66..... ........66.. ............ ............ ............
"""
CAPSULES = {"wide": "abcde", "triple": "wxyzz", "laser": "rstuv", "fire": "lmnop", "slow": "fghij"}

LIFE_ICON = """
...###...
..#qqp#..
.#q6qpo#.
#qqqppon#
#qqpppon#
#pppponm#
.#ooonm#.
..#nnm#..
...###...
"""


def bat(half_height: int, energy: str, has_guns: bool, frame: int) -> Picture:
    """Its face is the ellipse that the ball meets, and the ship sits in its back."""
    x, y = centred(24, 2 * half_height + 2)
    picture = blank(24, 2 * half_height + 2)
    hull = ellipse(x, y, (0, 0), 10, half_height)
    sculpt(picture, hull, STEEL, 4, 0.4)
    face = np.maximum(hull, -ellipse(x, y, (-4, 0), 10, half_height))
    sculpt(picture, face, ramp_of(energy + "6"), 1.5, 0.8 + 0.7 * np.cos(np.abs(y) / 4 - frame * np.pi / 2))
    sculpt(picture, np.maximum(box(x, y, (-3, 0), 8, 7), hull), ramp_of("HHI"), 1)
    if has_guns:
        sculpt(picture, capsule(x, np.abs(y), (0, 14), (9, 14), 2), ramp_of("stuv"), 2, 0.5)
    return outlined(picture)


def plated(cracks: int) -> Picture:
    picture = brick()
    x, y = centred(16, 24)
    picture[(np.abs(np.abs(x) - 4) < 1) & (np.abs(np.abs(y) - 8) < 1)] = LETTERS["2"]
    for start, end in [((-7, -4), (0, -1)), ((0, -1), (-2, 4)), ((-2, 4), (6, 8)),
                       ((0, -1), (6, -8)), ((-2, 4), (-6, 10)), ((2, -3), (-2, -10))][:3 * cracks]:
        picture[capsule(x, y, start, end, 0.65) < 0] = INK
    return picture


def girder() -> Picture:
    x, y = centred(18, 26)
    picture = blank(18, 26)
    sculpt(picture, box(x, y, (0, 0), 8, 12), ramp_of("11234"), 2)
    braces = np.minimum(capsule(x, y, (-5, -9), (5, 9), 1.2), capsule(x, y, (5, -9), (-5, 9), 1.2))
    sculpt(picture, braces, ramp_of("2345"), 1, seam=LETTERS["1"])
    return picture[1:-1, 1:-1]


def charge(frame: int) -> Picture:
    x, y = centred(18, 26)
    picture = blank(18, 26)
    sculpt(picture, box(x, y, (0, 0), 7, 11), ramp_of("llmn"), 2)
    stripes = (np.abs(x) < 6) & (np.abs(y) > 6) & (np.abs(y) < 10)
    picture[stripes] = np.where((x + y) // 3 % 2 == 0, LETTERS["p"], INK)[stripes]
    sculpt(picture, circle(x, y, (0, 0), 4.2), ramp_of("nopq6"), 4, (-0.6, 0.2, 1.2, 0.2)[frame])
    return outlined(picture)[1:-1, 1:-1]


def prize(frame: int) -> Picture:
    picture = brick()
    x, y = centred(16, 24)
    star = np.sqrt(np.abs(x) / 5.5) + np.sqrt(np.abs(y) / 8)
    size = (1.15, 1.3, 1.45, 1.3)[frame]
    picture[(star < size + 0.35) & (np.abs(x) < 6) & (np.abs(y) < 10)] = LETTERS["1"]
    picture[star < size - 0.1] = WHITE
    return picture


def icons() -> Picture:
    """The game's own, with a ball for a life."""
    picture = np.array(Image.open(ROOT / "assets" / "ui" / "icons.png"))
    picture[:, :9] = to_rgba(grid(LIFE_ICON))
    return picture


def gallery() -> Gallery:
    bats = {"bat": (26, "bcde", False), "wide-bat": (40, "bcde", False), "laser-bat": (26, "stuv", True)}
    capsules = zip(CAPSULES.items(), grids(SYMBOLS), strict=True)
    return {
        **{f"sprites/{name}": strip([bat(*look, n) for n in range(4)]) for name, look in bats.items()},
        **{f"sprites/get-{name}": haloed(recoloured(badge(symbol), "abcde", colours))
           for (name, colours), symbol in capsules},
        **{f"sprites/plated-{cracks}": plated(cracks) for cracks in range(3)},
        "sprites/girder": girder(),
        "sprites/charge": strip([charge(frame) for frame in range(4)]),
        "sprites/prize": strip([prize(frame) for frame in range(4)]),
        "effects/spark-colours": swatches("65zqpvzej"),
        "ui/icons": icons(),
    }


def main() -> None:
    for name, picture in gallery().items():
        save(picture, ROOT / "mods" / "breakout" / f"{name}.png")


if __name__ == "__main__":
    main()
