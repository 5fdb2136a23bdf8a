"""Skyfalls' sheet of 8-pixel tiles: falling water in four frames, ruins, crystal and vines."""

import numpy as np

from palette import CYAN, ramp_of
from pixels import Gallery, Picture, coordinates, grid, grids, recoloured, shade, strip

FRAMES = 4

COLUMN_AND_BLOCKS = grids("""
    #2344543 #5565555 55555554 55545555
    #2344543 #3444444 44444442 44424444
    #2344543 #2222222 44344432 43324344
    #2334543 .#344545 22222221 22212222
    #2344443 .#233434 55545555 55555554
    #2344543 ..#12222 44424444 444ih442
    #2344543 .#344554 33323433 34hgh332
    #2343543 #1222222 11111111 11111111
""")
RUNE = grid("""
    55555554
    41111112
    41bbbb12
    41b11b12
    41b1bb12
    41b11112
    41bbbb12
    22222221
""")
CRYSTAL = grid("""
    zzzzzzzy
    zzyyyyyw
    zyzyyyxw
    zyyyyxxw
    zyyyxxxw
    zyyxxxxw
    zyxxxxww
    ywwwwwww
""")
VINES = grids("""
    ...g.... ....g... ...g.... ....g...
    ...gh... ...gh... ...gh... ...gh...
    ..hg.... ..hg.... ..hg.... ..ihg...
    .ihg.... .ih.g... ...g.... ....g...
    ...g.... ....g... ..gh.... ....gh..
    ...ghi.. ....ghi. ..g..... .....g..
    ...gh... ....gh.. .pq..... .....pq.
    ...g.... ....g... .op..... .....op.
""")


def water(frame: int, is_edge: bool, foam: float = 0.0) -> Picture:
    """Streaks that fall two pixels a frame, so that four frames bring them round."""
    x, y = coordinates(8, 8)
    starts = np.array((0, 5, 2, 7, 3, 6, 1, 4))[x.astype(int)]
    streak = (y - 2 * frame + starts) % 8 / 8
    tone = np.array((1.0, 1.5, 0.9, 1.7, 1.2, 0.8, 1.6, 1.1))[x.astype(int)] + 1.1 * streak**2
    picture = shade(tone + foam * np.clip(1 - y / 7, 0, 1), CYAN)
    if is_edge:
        picture[x < 3.6 - 2 * streak] = 0
    return picture


def glinting(frame: int) -> Picture:
    x, y = coordinates(8, 8)
    picture = CRYSTAL.copy()
    if frame > 0:
        picture[np.abs(x + y - 4 * frame) < 1.1] = ramp_of("6")[0]
    return picture


def gallery() -> Gallery:
    frames = range(FRAMES)
    top = [water(frame, True) for frame in frames] + [water(frame, False) for frame in frames]
    top += [water(frame, is_edge, foam=2.6) for is_edge in (True, False) for frame in frames]
    runes = [recoloured(RUNE, "b", letter) for letter in "bcde"]
    bottom = COLUMN_AND_BLOCKS + runes + [glinting(frame) for frame in frames] + VINES
    return {"tiles": np.concatenate((strip(top), strip(bottom)))}
