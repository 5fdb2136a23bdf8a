"""The soft life inside the Sovereign: what serves gold shots, and what a ball ploughs through."""

from functools import partial

import numpy as np

from anatomy import BONE, FLESH, GOLD, PULSE, SHELL, SINEW, animated, darken, lamp, limb, plate, polar
from mothership_creatures import draw_mite
from palette import INK, WHITE, Ramp, ramp_of
from pixels import Field, Gallery, Picture, paint, shade
from relief import circle, ellipse, polygon, rotated, sculpt

JELLY = ramp_of("BMNOP")
RIPE = ramp_of("rstuv")
YOLK = ramp_of("Rnopq6")
PLASM = ramp_of("Iwxyz")
WORM = ramp_of("BDEFGq")


def draw_eye(picture: Picture, x: Field, y: Field, radius: float, frame: int) -> None:
    """Rose, since gold belongs to what can be returned."""
    lamp(picture, circle(x, y, (0, 0), radius), PULSE[frame % 4] * 0.6 - 0.4, FLESH)
    picture[ellipse(x, y, (-0.5, 0), max(radius * 0.22, 0.7), radius * 0.7) < 0] = INK


def draw_triplet(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """Three throats, each with a gold shot in it."""
    side = np.abs(y)
    swing = 2.5 * float(np.sin(frame * np.pi / 2))
    for root, tip in ((2, 4), (6, 13)):
        sculpt(picture, limb(x, side, [(8, root), (15, root - swing), (19, tip + swing)], (3, 0.6)), SINEW, 2,
               0.8)
    for top in (-14.0, 14.0, 0.0):
        mouth = (-13 + abs(top) * 0.3, top)
        neck = plate(picture, limb(x, y, [(7, top * 0.2), (4, top), mouth], (4, 3.2, 4.4)), SHELL, 4, 0.5)
        darken(picture, neck & (np.floor(x) % 4 == 0))
        plate(picture, circle(x, y, mouth, 5.6), BONE, 3, 1.2)
        lamp(picture, circle(x, y, (mouth[0] - 1, top), 3.2), PULSE[(frame + int(top)) % 4] + 0.6)
    plate(picture, ellipse(x, y, (7, 0), 7.5, 9 + PULSE[frame] * 0.6), SHELL, 7, 0.9)
    draw_eye(picture, x - 6, y, 3.6, frame)


def draw_iris(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """An eye in a wheel of petals."""
    for petal in range(6):
        out, beside = rotated(x, y, np.radians(petal * 60 + frame * 10))
        sculpt(picture, limb(out, beside, [(4, 0), (9, -3), (13, 2)], (3, 3.6, 0.6)), SHELL, 3, 0.9)
    plate(picture, circle(x, y, (0, 0), 7), BONE, 3, 1.2)
    draw_eye(picture, x, y, 4.6, frame * 2 // 3)


def draw_cell(picture: Picture, x: Field, y: Field, frame: int, radius: float, nuclei: int) -> None:
    """It has a nucleus for each of the smallest cells that it will divide into."""
    turn = frame * np.pi / 3
    wall = circle(x, y, (0, 0), radius) + radius * 0.07 * np.sin(np.arctan2(y, x) * 3 + turn)
    sculpt(picture, wall, PLASM, 3, 1.0)
    paint(picture, wall < -2.2, shade(1.5 + wall * 0.12 + (x + y) / radius * 0.6, PLASM, 0.6))
    for index in range(nuclei):
        reach = radius * (0.42 + 0.04 * float(np.sin(turn + index))) * (nuclei > 1)
        sculpt(picture, circle(x, y, polar(index * 360 / nuclei + 60, reach), 3.1), SINEW, 3, 1.2, PLASM[0])
    gleam = (np.abs(wall + 2.6) < 0.7) & (np.abs(np.arctan2(y, x) + 2.3) < 0.3)
    picture[gleam] = WHITE


def draw_spore(picture: Picture, x: Field, y: Field, frame: int) -> None:
    for hair in range(7):
        out, beside = rotated(x, y, 2 * np.pi * (hair + frame / 4) / 7)
        sculpt(picture, polygon(out, np.abs(beside), [(2, -1), (2, 2.2), (7.4, -0.2)]), WORM, 1, 0.8)
    sculpt(picture, circle(x, y, (0, 0), 4.4), WORM, 4, -0.1, WORM[1])
    picture[circle(x, y, (0.5, 0.5), 1.3) < 0] = SINEW[2]


def draw_egg(picture: Picture, x: Field, y: Field, frame: int, shell: Ramp, inside: Ramp) -> None:
    swell = PULSE[frame] * 0.25
    sculpt(picture, ellipse(x * (1 - y * 0.025), y, (0, 0), 5.3 + swell, 6.4 - swell), shell, 5, 0.6)
    curl = limb(x, y, [(0, -1), (4, 1), (0.5, 5), (-2, 2 + PULSE[frame] * 0.7)], (1.7, 1, 0.6))
    paint(picture, curl < 0, shade(-curl, inside))
    picture[circle(x, y, (-2, -3), 0.9) < 0] = WORM[-2]


def draw_larva(picture: Picture, x: Field, y: Field, frame: int) -> None:
    wag = 3.2 * float(np.sin(frame * np.pi / 2))
    tail = sculpt(picture, limb(x, y, [(-3, 0), (3, -wag), (8, wag)], (3, 1.8, 0.6)), WORM, 2, 0.8)
    darken(picture, tail & (np.floor(x) % 3 == 0))
    sculpt(picture, circle(x, y, (-4, 0), 3.9), SINEW, 3, 1.2)
    picture[circle(x, y, (-5.5, -0.5), 1.1) < 0] = INK


def draw_worm_head(picture: Picture, x: Field, y: Field, frame: int) -> None:
    side = np.abs(y)
    gape = 3 + PULSE[frame] * 3
    sculpt(picture, limb(x, side, [(4, 8), (10, 16), (18, 15)], (3.5, 0.5)), SINEW, 2, 1)
    sculpt(picture, ellipse(x, y, (-8, 0), 6, 7), SINEW, 4, 0.4)
    sculpt(picture, limb(x, side, [(-5, 8), (-16, 13), (-19, gape)], (3.8, 2.6, 0.5)), BONE, 2, 1.5)
    skull = plate(picture, ellipse(x, y, (3, 0), 12, 11), WORM, 8, 0.3)
    darken(picture, skull & (np.floor(x + side * side * 0.04) % 5 == 0) & (x > 1))
    draw_eye(picture, x + 3, side - 5.0, 2.8, frame)


def draw_worm_ring(picture: Picture, x: Field, y: Field, frame: int, has_gland: bool) -> None:
    side = np.abs(y)
    stride = 2.5 * float(np.sin(frame * np.pi / 2))
    sculpt(picture, limb(x, side, [(0, 6), (1, 10), (3 + stride, 12)], (2.2, 0.6)), SINEW, 1, 1.4)
    sculpt(picture, ellipse(x, y, (4, 0), 6, 6.4), SINEW, 4, 0.8)
    for left, half in ((2.5, 8.2), (-2.5, 9.2)):
        ring = ellipse(x + y * y * 0.03, y, (left, 0), 4.8, half)
        plate(picture, ring, SHELL if has_gland else WORM, 4, 0.7)
    if has_gland:
        draw_eye(picture, x, y, 3.8, frame)


def draw_pane(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A quatrefoil out of the rose window, with an eye for its glass."""
    leaves = np.minimum(circle(np.abs(x), y, (7.4, 0), 5), circle(x, np.abs(y), (0, 7.4), 5))
    sculpt(picture, polygon(np.abs(x), np.abs(y), [(0, 3), (3, 0), (10, 10)]), GOLD, 2, 0.6)
    sculpt(picture, leaves, BONE, 2, 1.4)
    paint(picture, leaves < -1.8, shade(1.8 + PULSE[frame] * 0.6 - leaves * 0.3, SHELL))
    plate(picture, circle(x, y, (0, 0), 5.6), GOLD, 2, 0.4)
    draw_eye(picture, x, y, 3.8, frame)


def draw_fleeing_mite(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """Facing the way out, with its tail alight."""
    flame = limb(x, y, [(-3, 0), (-9, (-2, 1, 2, -1)[frame]), (-13, 0)], (4, 3, 0.5))
    paint(picture, flame < 0, shade(-flame, ramp_of("mno")))
    draw_mite(picture, 3 - x, y, frame)


def gallery() -> Gallery:
    pictures = {
        "triplet": animated(42, 42, 4, draw_triplet),
        "iris": animated(29, 29, 6, draw_iris),
        "cell-large": animated(38, 38, 6, partial(draw_cell, radius=16, nuclei=4)),
        "cell": animated(26, 26, 6, partial(draw_cell, radius=11, nuclei=2)),
        "cell-small": animated(18, 18, 6, partial(draw_cell, radius=7, nuclei=1)),
        "spore": animated(17, 17, 4, draw_spore),
        "egg": animated(16, 16, 4, partial(draw_egg, shell=JELLY, inside=ramp_of("Br"))),
        "egg-ripe": animated(16, 16, 4, partial(draw_egg, shell=RIPE, inside=ramp_of("AG"))),
        "egg-gold": animated(16, 16, 4, partial(draw_egg, shell=YOLK, inside=ramp_of("q6"))),
        "larva": animated(20, 12, 4, draw_larva),
        "worm-head": animated(42, 42, 4, draw_worm_head),
        "worm-ring": animated(28, 28, 4, partial(draw_worm_ring, has_gland=False)),
        "worm-gland": animated(28, 28, 4, partial(draw_worm_ring, has_gland=True)),
        "pane": animated(28, 28, 4, draw_pane),
        "mite-fleeing": animated(29, 22, 4, draw_fleeing_mite),
    }
    return {f"sprites/mothership/{name}": picture for name, picture in pictures.items()}
