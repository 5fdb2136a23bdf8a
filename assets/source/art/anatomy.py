"""What creatures are made from: flesh, bone, violet shell and gold, in curved, tapering limbs."""

from collections.abc import Callable, Sequence

import numpy as np

from palette import CLEAR, FIRE, INK, Ramp, ramp_of
from pixels import Field, Mask, Picture, blank, centred, grown, outlined, paint, shade, shifted, strip
from relief import Point, circle, sculpt

BONE = ramp_of("wMNO566")
SHELL = ramp_of("Iwxyz6")
SINEW = ramp_of("Arstuv")
FLESH = ramp_of("stuuv6")
GOLD = ramp_of("QRTopq")
HOT_SHELL = ramp_of("Almnop")
PULSE = (0.0, 0.6, 1.2, 0.6)
Draw = Callable[[Picture, Field, Field, int], None]


def animated(width: int, height: int, count: int, draw: Draw) -> Picture:
    frames = [blank(width, height) for _ in range(count)]
    for frame, picture in enumerate(frames):
        draw(picture, *centred(width, height), frame)
    return strip([outlined(picture) for picture in frames])


def along(curve: Sequence[Point], share: float) -> Point:
    """A point on a Bezier curve."""
    points = np.array(curve, float)
    while len(points) > 1:
        points = points[:-1] * (1 - share) + points[1:] * share
    return float(points[0, 0]), float(points[0, 1])


def limb(x: Field, y: Field, curve: Sequence[Point], radii: Sequence[float]) -> Field:
    """A Bezier curve whose thickness passes evenly through the radii."""
    length = float(np.hypot(*np.diff(np.array(curve, float), axis=0).T).sum())
    distance = np.full(x.shape, np.inf)
    for share in np.linspace(0, 1, int(length * 1.5) + 2):
        radius = float(np.interp(share, np.linspace(0, 1, len(radii)), radii))
        distance = np.minimum(distance, circle(x, y, along(curve, share), radius))
    return distance


def polar(degrees: float, radius: float) -> Point:
    return radius * float(np.cos(np.radians(degrees))), radius * float(np.sin(np.radians(degrees)))


def darken(picture: Picture, mask: Mask) -> None:
    """One step down whichever ramp each pixel is in."""
    before = picture.copy()
    for ramp in (SHELL, SINEW, GOLD, HOT_SHELL, BONE):
        for darker, lighter in zip(ramp, ramp[1:]):
            if darker != lighter:
                picture[mask & (before == lighter)] = darker


def plate(picture: Picture, shape: Field, ramp: Ramp, bevel: float, lift: Field | float = 0.0) -> Mask:
    """A sculpted part that casts a shadow on what it lies over."""
    darken(picture, shifted(grown(shape < 0), 1, 2))
    return sculpt(picture, shape, ramp, bevel, lift)


def vertebrae(picture: Picture, x: Field, y: Field, curve: Sequence[Point], radii: tuple[float, float],
              count: int, ramp: Ramp) -> None:
    """Beads along a curve, each lying over the one before."""
    for share in np.linspace(0, 1, count):
        radius = radii[0] + (radii[1] - radii[0]) * share
        sculpt(picture, circle(x, y, along(curve, share), radius), ramp, radius, 0.5, ramp[0])


def lamp(picture: Picture, shape: Field, heat: float, ramp: Ramp = FIRE) -> None:
    """A light in a dark socket, hottest in its middle."""
    picture[grown(shape < 0) & (picture != CLEAR)] = INK
    inward = shape / min(float(shape.min()), -0.1)
    paint(picture, shape < 0, shade(1.3 + heat + inward * 3.2, ramp, 0.3))
