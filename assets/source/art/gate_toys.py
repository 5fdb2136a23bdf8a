"""What the Keeper puts in its court. All that a ball can meet is bright, and the shape that collides."""

import numpy as np

from paddle_sprites import CRADLE, EYE, paddle
from palette import CLEAR, INK, STEEL, Ramp, ramp_of
from pixels import Gallery, Picture, blank, centred, grid, grown, outlined, paint, recoloured, shade, strip
from relief import box, capsule, circle, rotated, sculpt

AMETHYST = ramp_of("wxyz6")
MARBLE = ramp_of("123456")

ARROWS = """
...66...
..6666..
.666666.
...66...
...jj...
...jj...
...jj...
...jj...
...66...
.666666.
..6666..
...66...
"""


def ball(frame: int) -> Picture:
    """A gold orb, with a seam that shows it spinning."""
    x, y = centred(14, 14)
    picture = blank(14, 14)
    along, aside = rotated(x, y, frame * np.pi / 6)
    seam = np.abs(aside - 2.2 * np.sin(along * 0.6)) < 0.7
    sculpt(picture, circle(x, y, (0, 0), 6.0), ramp_of("nopq6"), 6, 0.9 - 1.5 * seam)
    return outlined(picture)


def shutter(frame: int) -> Picture:
    x, y = centred(14, 48)
    picture = blank(14, 48)
    sculpt(picture, capsule(x, y, (0, -17), (0, 17), 6.1), STEEL, 4, 0.9)
    slats = box(x, y, (0, 0), 3, 14) < 0
    picture[grown(slats)] = INK
    paint(picture, slats, shade(3.2 - y % 4 * 0.8 + ((y // 4 - frame) % 4 == 0), AMETHYST))
    sculpt(picture, circle(x, np.abs(y), (0, 19), 1.9), AMETHYST, 2, 0.6)
    return outlined(picture)


def planet(radius: int, ramp: Ramp, frame: int) -> Picture:
    """Its bands roll by, under a steel meridian."""
    x, y = centred(2 * radius, 2 * radius)
    picture = blank(2 * radius, 2 * radius)
    longitude = np.arcsin(np.clip(x / radius, -1, 1)) * 3 + frame * np.pi / 3
    bands = 0.55 * np.sign(np.sin(y * 9 / radius + 0.9 * np.sin(longitude)))
    sculpt(picture, circle(x, y, (0, 0), radius - 0.9), STEEL, 2, 1)
    sculpt(picture, circle(x, y, (0, 0), radius - 3.4), ramp, radius - 3, bands + 0.2)
    return outlined(picture)


def net(frame: int) -> Picture:
    x, y = centred(12, 72)
    picture = blank(12, 72)
    sculpt(picture, capsule(x, y, (0, -30), (0, 40), 5.1), STEEL, 2, 1.2)
    mesh = box(x, y, (0, 8), 3, 30) < 0
    cords = np.minimum((y + x + frame) % 4, (y - x + frame) % 4) < 1
    paint(picture, mesh, shade(cords * 3.0, AMETHYST))
    sculpt(picture, circle(x, y, (0, -30), 5.1), AMETHYST, 5, 0.5)
    return outlined(picture)


def seal(ramp: Ramp, frame: int, is_cracked: bool = False) -> Picture:
    x, y = centred(8, 56)
    picture = blank(8, 56)
    crystal = np.maximum(np.abs(x) - 3, np.abs(x) + (np.abs(y) - 28) * 0.3)
    sculpt(picture, crystal, ramp, 3, 0.3 + 0.9 * (np.abs((np.abs(y) - frame * 7) % 28 - 3) < 3))
    picture[(crystal < 0) & (np.abs(np.abs(y) - 9.5) < 0.5)] = ramp[0]
    if is_cracked:
        picture[(y + 1.5 * np.abs(x - 1)) % 9 < 4] = CLEAR
    return outlined(picture)


def lengthened(short: Picture, extra: int, energy: Ramp, frame: int) -> Picture:
    """A paddle, with a lit coil let in between its middle and each end."""
    x, y = centred(16, extra)
    coil = shade(3.2 - np.abs(x + 1) * 0.4 - 2.0 * ((y + frame) % 2 < 1), energy)
    coil[np.abs(x) > 7] = INK
    return np.concatenate([short[:16], coil, short[16:32], coil[::-1], short[32:]])


def long_paddles(extra: int) -> tuple[Picture, Picture]:
    cyan, rose = ramp_of("bcde6"), ramp_of("stuv6")
    cradles = [grid(CRADLE), recoloured(grid(CRADLE), "cde", "de6")]
    left = [paddle(STEEL, cyan, cradles[frame], 1, frame) for frame in range(2)]
    right = [paddle(ramp_of("1wxyz6"), rose, grid(EYE), -1, frame) for frame in range(2)]
    return (strip([lengthened(short, extra, cyan, frame) for frame, short in enumerate(left)]),
            strip([lengthened(short, extra, rose, frame) for frame, short in enumerate(right)]))


def prize(symbol: Picture, frame: int) -> Picture:
    x, y = centred(24, 24)
    picture = blank(24, 24)
    casing = np.maximum(box(x, y, (0, 0), 8, 10), (np.abs(x) + np.abs(y) - 15.5) * 0.7)
    sculpt(picture, casing, ramp_of("ghij6"), 2, 0.2 + 0.7 * frame)
    paint(picture, casing < -2, shade(0.4 - y * 0.12, ramp_of("fg"), 0.6))
    paint(picture[6:18, 8:16], symbol > 0, symbol)
    return outlined(picture)


def gallery() -> Gallery:
    pictures = {
        "ball": strip([ball(frame) for frame in range(6)]),
        "shutter": strip([shutter(frame) for frame in range(4)]),
        "planet": strip([planet(14, AMETHYST, frame) for frame in range(6)]),
        "moon": strip([planet(9, MARBLE[1:], frame) for frame in range(6)]),
        "net": strip([net(frame) for frame in range(4)]),
        "seal-left": strip([seal(ramp_of("bcde6"), frame) for frame in range(4)]),
        "seal-right": strip([seal(ramp_of("stuv6"), frame) for frame in range(4)]),
        "seal-left-cracked": strip([seal(ramp_of("bbcde"), frame, True) for frame in range(4)]),
        "seal-right-cracked": strip([seal(ramp_of("sstuv"), frame, True) for frame in range(4)]),
        "pickup-longer": strip([prize(grid(ARROWS), frame) for frame in range(2)]),
    }
    pictures["long-left"], pictures["long-right"] = long_paddles(6)
    pictures["longest-left"], pictures["longest-right"] = long_paddles(11)
    return {f"sprites/gate/{name}": picture for name, picture in pictures.items()}
