"""The shots that the campaign's patterns are made of: six shapes in three hues, each with a white heart."""

from collections.abc import Callable

import numpy as np

from palette import CLEAR, Ramp, ramp_of
from pixels import Field, Gallery, Picture, centred, outlined, shade, strip

# No hue may reach yellow, which belongs to what can be returned.
HUES = {"rose": ramp_of("tuv6"), "ember": ramp_of("WXY6"), "violet": ramp_of("xyz6")}
FRAMES = 4

# How deep each pixel is inside the shape, from 0 at its edge to 1 at its heart.
Depth = Callable[[Field, Field, float], Field]


def bead(x: Field, y: Field, _turn: float) -> Field:
    depth: Field = 1.1 - np.hypot(x, y) / 2.7
    return depth


def pearl(x: Field, y: Field, turn: float) -> Field:
    radius = np.hypot(x, y)
    depth: Field = (1 - radius / 6.1) * (1.5 + 0.3 * np.sin(2 * np.arctan2(y, x) - turn + radius * 0.7))
    return depth


def needle(x: Field, y: Field, _turn: float) -> Field:
    depth: Field = 1.05 - np.hypot((x - 1) / np.where(x > 1, 5.6, 7.6), y / 1.75)
    return depth


def petal(x: Field, y: Field, _turn: float) -> Field:
    """A drop whose round end leads."""
    behind = np.maximum(1.5 - x, 0)
    depth: Field = 1.05 - np.hypot(np.maximum(x - 1.5, 0), y) / 3.2 - (behind / 6.4) ** 1.5
    return depth


def hoop(x: Field, y: Field, turn: float) -> Field:
    depth: Field = (1 - np.abs(np.hypot(x, y) - 3.7) / 1.45) * (0.85 + 0.3 * np.cos(np.arctan2(y, x) - turn))
    return depth


def star(x: Field, y: Field, turn: float) -> Field:
    """Three points, so that it is never taken for the four of a gold shot's diamond."""
    reach = 4.3 + 1.5 * np.cos(3 * np.arctan2(y, x) - turn)
    depth: Field = 1.3 * (1 - np.hypot(x, y) / reach)
    return depth


SHAPES: list[tuple[Depth, int, int]] = [
    (bead, 8, 8), (pearl, 14, 14), (needle, 16, 5), (petal, 12, 8), (hoop, 12, 12), (star, 14, 14)]


def shot(shape: Depth, width: int, height: int, hue: Ramp, frame: int) -> Picture:
    turn = 2 * np.pi * frame / FRAMES
    depth = shape(*centred(width, height), turn)
    picture = shade(0.55 + depth * (3.0 + 0.35 * np.sin(turn)), hue)
    picture[depth <= 0] = CLEAR
    return outlined(picture)


def gallery() -> Gallery:
    return {
        f"sprites/shots/{name}-{shape.__name__}":
            strip([shot(shape, width, height, hue, frame) for frame in range(FRAMES)])
        for name, hue in HUES.items() for shape, width, height in SHAPES
    }
