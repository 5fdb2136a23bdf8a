"""Shapes as signed distances (negative inside), given height and lit from the top left."""

from collections.abc import Sequence

import numpy as np

from palette import CLEAR, INK, Ramp
from pixels import Field, Mask, Picture, grown, paint, shade

Point = tuple[float, float]
LIGHT = (-0.48, -0.64, 0.6)


def circle(x: Field, y: Field, centre: Point, radius: float) -> Field:
    return np.hypot(x - centre[0], y - centre[1]) - radius


def ellipse(x: Field, y: Field, centre: Point, across: float, down: float) -> Field:
    radii = np.hypot((x - centre[0]) / across, (y - centre[1]) / down)
    distance: Field = (radii - 1) * min(across, down)
    return distance


def capsule(x: Field, y: Field, start: Point, end: Point, radius: float) -> Field:
    run, rise = end[0] - start[0], end[1] - start[1]
    along = np.clip(((x - start[0]) * run + (y - start[1]) * rise) / (run * run + rise * rise), 0, 1)
    distance: Field = np.hypot(x - start[0] - along * run, y - start[1] - along * rise)
    return distance - radius


def box(x: Field, y: Field, centre: Point, half_width: float, half_height: float) -> Field:
    distance: Field = np.maximum(np.abs(x - centre[0]) - half_width, np.abs(y - centre[1]) - half_height)
    return distance


def polygon(x: Field, y: Field, corners: Sequence[Point]) -> Field:
    distance = np.full(x.shape, np.inf)
    inside = np.zeros(x.shape, bool)
    for start, end in zip(corners, [*corners[1:], corners[0]]):
        distance = np.minimum(distance, capsule(x, y, start, end, 0))
        if start[1] != end[1]:
            crossing = start[0] + (y - start[1]) * (end[0] - start[0]) / (end[1] - start[1])
            inside ^= ((start[1] > y) != (end[1] > y)) & (x < crossing)
    return np.where(inside, -distance, distance)


def rotated(x: Field, y: Field, angle: float) -> tuple[Field, Field]:
    """Coordinates in which a shape appears turned clockwise by angle."""
    cosine, sine = float(np.cos(angle)), float(np.sin(angle))
    return x * cosine + y * sine, y * cosine - x * sine


def rounded_height(shape: Field, bevel: float) -> Field:
    """A plateau whose edge is a quarter circle of radius bevel."""
    inward = np.clip(-shape, 0, bevel)
    height: Field = np.sqrt(inward * (2 * bevel - inward))
    return height


def lighting(height: Field) -> Field:
    """From 0 in shadow to 1 facing the light; flat ground gets 0.6."""
    down, across = np.gradient(height)
    facing = (LIGHT[2] - LIGHT[0] * across - LIGHT[1] * down) / np.sqrt(1 + across**2 + down**2)
    light: Field = np.clip(facing, 0, 1)
    return light


def sculpt(target: Picture, shape: Field, ramp: Ramp, bevel: float, lift: Field | float = 0.0,
           seam: int = INK) -> Mask:
    """Lay a lit part over the picture, parted by a seam from what is under it. Lift is in ramp steps."""
    mask = shape < 0
    if seam != CLEAR:
        target[grown(mask) & (target != CLEAR)] = seam
    light = lighting(rounded_height(shape, bevel))
    tone = (0.1 + 0.6 * light + 0.28 * light**6) * (len(ramp) - 1) + lift
    paint(target, mask, shade(tone, ramp, 0.25 if bevel > 6 else 0))
    return mask
