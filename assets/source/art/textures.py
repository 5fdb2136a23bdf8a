"""Repeatable random patterns that wrap at their edges."""

from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from pixels import Field, coordinates


def noise(width: int, height: int, columns: int, rows: int, seed: int) -> Field:
    """Smooth noise between -1 and 1, with so many bumps across and down."""
    random = Random(seed)
    lattice = np.array([[random.uniform(-1, 1) for _ in range(columns)] for _ in range(rows)])
    for axis, (size, count) in enumerate(((height, rows), (width, columns))):
        position = np.arange(size) * count / size
        before = position.astype(int)
        fraction = position - before
        blend = np.expand_dims(fraction * fraction * (3 - 2 * fraction), 1 - axis)
        lattice = lattice.take(before, axis) * (1 - blend) + lattice.take((before + 1) % count, axis) * blend
    return lattice


def rough_noise(width: int, height: int, columns: int, rows: int, seed: int) -> Field:
    total = np.zeros((height, width))
    for octave in range(3):
        total += noise(width, height, columns << octave, rows << octave, seed + 101 * octave) / 2**octave
    return total / 1.4


def wrapped(offset: Field, period: float) -> Field:
    """The shortest way to an offset on a surface that repeats."""
    return (offset + period / 2) % period - period / 2


@dataclass(frozen=True)
class Mosaic:
    """A surface broken into pieces. For each pixel: its piece, and its offset from that piece's middle."""

    piece: NDArray[np.int64]
    across: Field
    down: Field
    chance: Field

    def edge(self, right: int, down: int) -> NDArray[np.bool_]:
        """Pixels whose neighbour in this direction lies in another piece."""
        return np.not_equal(self.piece, np.roll(self.piece, (-down, -right), (0, 1)))


def mosaic(width: int, height: int, count: int, seed: int, flatten: float = 1.0) -> Mosaic:
    """Voronoi pieces, wider than tall when flatten is above 1."""
    random = Random(seed)
    x, y = coordinates(width, height)
    nearest = np.full(x.shape, np.inf)
    result = Mosaic(np.zeros(x.shape, np.int64), x.copy(), y.copy(), x.copy())
    for piece in range(count):
        # The emptiest of a few places keeps pieces from being slivers.
        places = [(random.randrange(height), random.randrange(width)) for _ in range(4)]
        row, column = max(places, key=lambda place: float(nearest[place]))
        across, down = wrapped(x - column - 0.3, width), wrapped(y - row - 0.4, height)
        distance = across**2 + (down * flatten)**2
        closer = distance < nearest
        nearest[closer] = distance[closer]
        result.piece[closer] = piece
        result.across[closer] = across[closer]
        result.down[closer] = down[closer]
        result.chance[closer] = random.uniform(-1, 1)
    return result
