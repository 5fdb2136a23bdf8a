"""Cumulus for The Veil's storms and skies: heaps of spheres, with smaller ones budding from them."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pixels import Field
from relief import lighting

Puff = tuple[float, float, float]
NO_CLOUD = -40.0


def blurred(field: Field, reach: float) -> Field:
    """It wraps round, so leave a margin where that would show."""
    height, width = field.shape
    down, across = np.meshgrid(np.fft.fftfreq(height, 1.0), np.fft.rfftfreq(width, 1.0), indexing="ij")
    spectrum = np.fft.rfft2(field) * np.exp(-(np.pi * reach)**2 * (down**2 + across**2))
    smooth: Field = np.round(np.fft.irfft2(spectrum, field.shape), 6)
    return smooth


def heap(width: int, height: int, puffs: Sequence[Puff], seed: int, flatten: float = 1.15) -> Field:
    """How far the cloud stands out towards the eye at each pixel. Puffs are placed from the top left."""
    random = Random(seed)
    relief = np.full((height, width), NO_CLOUD)

    def bud(across: float, down: float, depth: float, radius: float, generations: int) -> None:
        rows = np.arange(max(int(down - radius), 0), min(int(down + radius) + 2, height))[:, None]
        columns = np.arange(int(across - radius), int(across + radius) + 2)[None, :]
        inward = radius**2 - (columns - across)**2 - ((rows - down) * flatten)**2
        sphere = np.where(inward > 0, depth + np.sqrt(np.maximum(inward, 0)), NO_CLOUD)
        relief[rows, columns % width] = np.maximum(relief[rows, columns % width], sphere)
        for index in range(9 if generations and radius > 7 else 0):
            # Clouds boil upwards, so their undersides are smoother.
            turn = np.pi * (0.8 + (index + random.random()) * (1.4 if index < 7 else 2) / 9)
            turn = turn if index < 8 else random.uniform(0.6, 2.5)
            out = random.uniform(0.55, 1)
            reach = radius * 0.76
            bud(across + reach * out * np.cos(turn), down + reach * out * np.sin(turn) / flatten,
                depth + reach * np.sqrt(1 - out**2), radius * random.uniform(0.34, 0.5), generations - 1)

    for across, down, radius in puffs:
        bud(across, down, random.uniform(0, 6), radius, 2)
    return relief


def daylight(relief: Field) -> Field:
    """From 0 in the creases and beneath, to about 1 on the billows that face the light."""
    surface = np.maximum(relief, 0)
    fine = lighting(blurred(surface, 1.5))
    broad = lighting(blurred(surface, 7))
    crease = np.clip(blurred(surface, 3) - surface, 0, 3)
    light: Field = np.clip(0.6 * fine**1.8 + 0.55 * broad**2.4 - 0.1 * crease, 0, 1.1)
    return light
