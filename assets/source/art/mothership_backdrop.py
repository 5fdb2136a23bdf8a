"""The Sovereign's parallax layers: open space, then ribs, then flesh, and last the vault round its heart.

Each is a panorama that the stage passes along just once, so that the view changes as the ship goes deeper.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from anatomy import along, limb
from palette import DUSK, Ramp, ramp_of
from pixels import Field, Gallery, Picture, blank, coordinates, paint, shade
from relief import Point, circle, ellipse, lighting, rounded_height, sculpt
from textures import mosaic, noise, rough_noise, wrapped

HEIGHT = 256
# Where the far layer is behind the boss, once that has stopped the scroll.
THRONE = (982.0, 128.0)
# Where the left edge of the view then is in the middle layer, near enough.
NURSERY = 1470
WINE = ramp_of("#ABrl")
EMBER = ramp_of("#ABlm")
VIOLET_GLASS = ramp_of("#HIwx")
GREEN_GLASS = ramp_of("#Hfag")
FAR_BONE = ramp_of("HIJKL")
OLD_BONE = ramp_of("HIJLMN")
INNER_BONE = ramp_of("#ABCD")
SHADOW = ramp_of("##AABr")


def add_limb(picture: Picture, curve: Sequence[Point], radii: Sequence[float], ramp: Ramp,
             ring_gap: int = 0) -> None:
    """A rib, horn or vessel, with a joint every ring_gap pixels. It is worked out in its own columns only."""
    reach = int(max(radii)) + 3
    left = max(int(min(x for x, _ in curve)) - reach, 0)
    window = picture[:, left:int(max(x for x, _ in curve)) + reach]
    x, y = coordinates(window.shape[1], HEIGHT)
    is_upright = abs(curve[-1][1] - curve[0][1]) > abs(curve[-1][0] - curve[0][0])
    shape = limb(x + left, y, curve, radii)
    joints = np.zeros(x.shape)
    if ring_gap:
        joints[((y if is_upright else x) + shape * 0.6) % ring_gap < 1.2] = -1
    sculpt(window, shape, ramp, max(radii), joints, ramp[0])


def add_rib(picture: Picture, left: float, bow: float, radius: float, ramp: Ramp) -> None:
    curve = [(left + bow, -12.0), (left - bow * 0.6, 60.0), (left - bow * 0.6, 196.0), (left + bow, 268.0)]
    radii = [radius * share for share in (1.5, 1, 0.8, 1, 1.5)]
    add_limb(picture, curve, radii, ramp, int(radius * 2.6))


def space(width: int) -> Picture:
    """The home world, with the night about to end along its edge."""
    x, y = coordinates(width, HEIGHT)
    x = wrapped(x - 240, width) + 240
    altitude = circle(x, y, (70, 330), 232)
    dawn = np.exp(-np.hypot(x - 196, y - 134) / 62)
    glow = np.exp(-np.abs(altitude) / 7) * (2.2 + 5 * dawn)
    sky = 0.2 + np.maximum(rough_noise(width, HEIGHT, 12, 4, 5), 0) * 1.3 + dawn * 3.2
    clouds = rough_noise(width, HEIGHT, 26, 16, 9)
    weather = (clouds > 0.1) * 1.1 + clouds * 0.6
    ground = 0.7 + np.exp(np.minimum(altitude, 0) / 45) * (1.2 + dawn * 3 + weather)
    picture = shade(np.where(altitude < 0, ground, sky) + glow, DUSK, 0.45)
    specks = noise(width, HEIGHT, width, HEIGHT, 4)
    paint(picture, (altitude > 12) & (specks > 0.99), shade((specks - 0.99) * 330, ramp_of("KL34")))
    return picture


def vault(width: int) -> Picture:
    """Rings of ribs round the throne, as in a rose window, with stained glass glowing between them."""
    x, y = coordinates(width, HEIGHT)
    radius = np.hypot(x - THRONE[0], y - THRONE[1]) + 1
    angle = np.arctan2(y - THRONE[1], x - THRONE[0])
    rings = np.log(radius / 108) * 2.7
    bays = angle * 20 / (2 * np.pi) + np.floor(rings) / 2
    across, outward = (bays % 1 - 0.5) * radius * 0.314, rings % 1
    opening = np.maximum(np.abs(across) - radius * 0.125 * np.clip((0.95 - outward) * 2.2, 0, 1)**0.5,
                         (np.abs(outward - 0.53) - 0.42) * radius / 2.7)
    warmth = np.exp(-(radius / 330)**2)
    mottle = rough_noise(width, HEIGHT, width // 16, 16, 2)
    panes = mosaic(160, HEIGHT, 210, 5)
    leading = np.tile(panes.edge(1, 0) | panes.edge(0, 1), (1, width // 160))
    tone = 0.6 + warmth * 2 + mottle * 0.3 + np.minimum(-opening / 12, 0.7) - leading * 1.3
    tone += np.tile(panes.chance, (1, width // 160)) * 0.45
    picture = shade(tone, EMBER, 0.5)
    paint(picture, np.floor(rings) % 2 == 1, shade(tone - 0.3, VIOLET_GLASS, 0.5))
    paint(picture, (np.floor(rings) == 0) & (np.floor(bays) % 2 == 0), shade(tone, GREEN_GLASS, 0.5))
    tracery = lighting(rounded_height(-opening, 5) + 0.7 * np.sin(opening * 1.1))
    paint(picture, opening > 0, shade(0.1 + tracery * (1.3 + warmth * 2.2), INNER_BONE, 0.2))
    rays = 0.25 * np.sin(angle * 40) - (radius > 104) * 3
    paint(picture, radius < 108, shade(0.4 + (radius / 104)**3 * 3 + rays, EMBER, 0.5))
    return picture


def far() -> Picture:
    width = 1280
    x, y = coordinates(width, HEIGHT)
    picture = space(width)
    bow = ((y - 128) / 128)**2 * 26
    torn = x - bow + rough_noise(width, HEIGHT, 60, 14, 7) * 22
    paint(picture, (torn > 452) & (torn < 1225), vault(width))
    for left, radius in ((318, 3), (358, 4), (402, 5.5), (450, 9), (506, 10), (566, 11), (1222, 12)):
        add_rib(picture, left, 34, radius, FAR_BONE if left < 480 else INNER_BONE[:4])
    return picture


def web(width: int, seed: int) -> Field:
    """How far each pixel is inside one of the holes of a sheet of tissue."""
    holes = mosaic(320, HEIGHT, 26, seed, 1.5)
    inside = ~(holes.edge(1, 0) | holes.edge(0, 1))
    depth = np.zeros(inside.shape)
    for step in range(22):
        depth += inside
        steps = ((0, 1), (1, 0)) if step % 2 else ((1, 1), (1, -1))
        for down, right in steps:
            inside &= np.roll(inside, (down, right), (0, 1)) & np.roll(inside, (-down, -right), (0, 1))
    for _ in range(14):
        depth = sum((np.roll(depth, shift, axis) for shift in (-1, 1) for axis in (0, 1)), depth) / 5
    return np.tile(depth, (1, width // 320))


def add_hull(picture: Picture, end: int) -> None:
    """The far side of the mothership's back, with its horns and lamps."""
    random = Random(3)
    x, y = coordinates(picture.shape[1], HEIGHT)
    for left in range(40, end, 58):
        top = 175 - left * 0.15 - random.uniform(0, 44)
        add_limb(picture, [(left, 240), (left - 12, top + 40), (left + 30, top)], (13, 6, 0.5), OLD_BONE, 13)
    for left in range(end, 30, -34):
        centre = (left, float(np.interp(left, (30, 130, end), (280, 246, 213))))
        sculpt(picture, circle(x, y * 0.8, (left, centre[1] * 0.8), 33), ramp_of("#HIJw"), 16, -0.2, DUSK[0])
        picture[circle(x, y, (left + 9, centre[1] - 26), 1.5) < 0] = ramp_of("S")[0]


def add_brood(picture: Picture, left: float, edge: float, length: float, radius: float) -> None:
    """A sac on a stalk from the roof or the floor, with one of the Sovereign's young curled up in it."""
    top = edge + length
    add_limb(picture, [(left + 8, edge), (left - 9, edge + length / 2), (left, top)], (7, 3.5, 5), WINE, 5)
    x, y = coordinates(picture.shape[1], HEIGHT)
    sculpt(picture, ellipse(x, y, (left, top), radius, radius * 1.3), ramp_of("#Arls"), radius, 0.6)
    curl = [(left, top - radius * 0.4), (left + radius, top), (left + radius * 0.3, top + radius * 1.2),
            (left - radius * 0.4, top + radius * 0.5)]
    add_limb(picture, curl, (radius * 0.34, radius * 0.2, 0.6), ramp_of("ABCD"), 3)


def middle() -> Picture:
    width = 2240
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    add_hull(picture, 680)
    closed = np.interp(x, (600, 820, 1330, 1500), (-5, 6, 6, -5))
    fringe = np.interp(x, (620, 800, 2100, 2240), (0, 1, 1, 0)) * np.maximum(np.abs(y - 128) - 92, 0) * 0.5
    tissue = web(width, 4) - closed - fringe
    fibres = noise(width, HEIGHT, width // 28, 110, 6) * 0.4
    tone = 0.6 + lighting(rounded_height(tissue, 7)) * 3.1 + fibres
    paint(picture, tissue < 0, shade(tone, WINE, 0.3))
    for left in range(590, 960, 74):
        add_rib(picture, left, 40, 9, OLD_BONE if left < 700 else INNER_BONE)
    for index, (length, radius) in enumerate(((78, 14), (56, 10), (68, 12), (48, 9), (38, 7))):
        add_brood(picture, NURSERY + index * 40, -4, length, radius)
        add_brood(picture, NURSERY + index * 40 + 14, 260, -length, radius)
    return picture


def near() -> Picture:
    width = 3520
    random = Random(8)
    picture = blank(width, HEIGHT)
    for left in range(150, 1100, 190):
        top = random.uniform(120, 170)
        add_limb(picture, [(left, 270), (left - 18, top + 40), (left + 36, top)], (17, 8, 0.5),
                 ramp_of("##HHIJ"), 17)
    for left in (1240, 1460, 1680):
        add_rib(picture, left, 52, 13, SHADOW)
    for left in range(1780, 2420, 210):
        for edge, inward in ((-14, 1), (270, -1)):
            sag = edge + inward * random.uniform(90, 140)
            start = left + random.uniform(0, 90)
            add_limb(picture, [(start, edge), (start + 40, sag), (start + 150, sag), (start + 210, edge)],
                     (9, 6, 9), SHADOW, 9)
    for left in range(1300, 3400, 23):
        edge, inward = random.choice(((-4, 1), (260, -1)))
        length = inward * random.uniform(26, 62)
        curve = [(left, edge), (left + 12, edge + length * 0.4), (left - 14, edge + length * 0.7),
                 (left - 4, edge + length)]
        add_limb(picture, curve, (4, 2, 1), SHADOW)
        across, down = along(curve, 1)
        picture[int(down) - 1:int(down) + 1, int(across) - 1:int(across) + 1] = ramp_of("s")[0]
    return picture


def gallery() -> Gallery:
    return {"themes/mothership/far": far(), "themes/mothership/middle": middle(),
            "themes/mothership/near": near()}
