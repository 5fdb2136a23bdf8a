"""The ore train and its rails. The train is seen from above, so that it can turn any way."""

import numpy as np

from anatomy import animated, lamp
from belt_crew import RED_PAINT
from belt_grinder import DARK_METAL, METAL, hazard_stripes
from belt_ore import ore
from palette import FIRE, INK, PINK, ramp_of
from pixels import Field, Gallery, Picture, blank, coordinates, outlined, stamp
from relief import Point, box, capsule, circle, ellipse, polygon, sculpt

# The points of [path main-line] in levels/campaign/belt-train.actors, and where in the view that begins.
LINE: list[Point] = [
    (0, 0), (-60, 0), (-130, 0), (-190, 6), (-210, 36), (-176, 62), (-104, 66), (-72, 96), (-104, 126),
    (-184, 122), (-248, 76), (-300, 18), (-380, 0), (-456, 20), (-484, 88), (-458, 156), (-380, 176),
    (-250, 176), (-110, 176), (20, 176)]
LINE_START = (508, 44)
RAIL = ramp_of("CLM")


def bogies(picture: Picture, x: Field, y: Field, frame: int, axles: tuple[float, ...], half: float) -> None:
    sculpt(picture, box(x, y, (0, 0), half, 1.6), METAL, 1, 0)
    for axle in axles:
        wheels = sculpt(picture, box(x, y, (axle, 0), 3.5, 12), METAL, 1.5, 0.4)
        picture[wheels & (np.floor(x + frame * 2) % 4 == 0)] = METAL[1]


def engine(picture: Picture, x: Field, y: Field, frame: int) -> None:
    bogies(picture, x, y, frame, (-6, 5, 16), 27)
    plough = polygon(x, y, [(-27, 0), (-15, -14), (-11, -14), (-11, 14), (-15, 14)])
    sculpt(picture, plough, METAL, 2, 0.8)
    hazard_stripes(picture, x, np.abs(y), plough < -1.5)
    boiler = sculpt(picture, capsule(x, y, (-8, 0), (12, 0), 8.5), RED_PAINT, 7, 0.5)
    picture[boiler & (np.floor(x) % 8 == 1)] = METAL[4]
    sculpt(picture, box(x, y, (17, 0), 6.5, 10.5), RED_PAINT, 2.5, 0.3)
    sculpt(picture, box(x, y, (17, 0), 3, 6.5), DARK_METAL, 1, 0.8)
    sculpt(picture, circle(x, y, (-6, 0), 5.6), DARK_METAL, 2, 1.2)
    lamp(picture, circle(x, y, (-6, 0), 3.4), frame * 0.8, FIRE)


def slag_wagon(picture: Picture, x: Field, y: Field, frame: int) -> None:
    bogies(picture, x, y, frame, (-6, 6), 15)
    sculpt(picture, box(x, y, (0, 0), 11.5, 9.5), METAL, 2, 1.1)
    picture[box(x, y, (0, 0), 9, 7) < 0] = INK
    for place, radius in (((-5, -3), 3.8), ((4, -3), 4.2), ((-4, 3), 4.2), ((5, 3), 3.6), ((0, 0), 3.6)):
        sculpt(picture, circle(x, y, place, radius), ramp_of("BCDEFG"), 3, 0.6)


def gun_wagon(picture: Picture, x: Field, y: Field, frame: int) -> None:
    bogies(picture, x, y, frame, (-7, 7), 15)
    deck = polygon(x, y, [(-12, -5), (-8, -9), (8, -9), (12, -5), (12, 5), (8, 9), (-8, 9), (-12, 5)])
    sculpt(picture, deck, RED_PAINT, 2.5, 0.5)
    sculpt(picture, box(x, y, (0, 0), 2, 14 - frame), METAL, 2, 1.2)
    sculpt(picture, circle(x, y, (0, 0), 7), METAL, 4, 0.4)
    lamp(picture, circle(x, y, (0, 0), 4), frame * 0.7 - 1.6, PINK)


def ore_wagon(picture: Picture, x: Field, y: Field, frame: int) -> None:
    bogies(picture, x, y, frame, (-10, 10), 15)
    stamp(picture, ore(frame * 0.08, False), 1, 1)


def course() -> list[Point]:
    """A point for every pixel along the line, on the same Catmull-Rom curve as the game's."""
    corners = np.array([LINE[0], *LINE, LINE[-1]], float) + LINE_START
    t = np.linspace(0, 1, 60, endpoint=False)[:, None]
    curve = np.concatenate([
        start + (end - start) * t * t * (3 - 2 * t) + (end - before) / 2 * t * (1 - t)**2 +
        (after - start) / 2 * t * t * (t - 1)
        for before, start, end, after in zip(corners, corners[1:], corners[2:], corners[3:])])
    way = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(curve, axis=0).T))])
    return [(float(np.interp(step, way, curve[:, 0])), float(np.interp(step, way, curve[:, 1])))
            for step in range(int(way[-1]))]


def rails() -> Picture:
    """A little wider than the view, so that its ends run on into tunnels in the rock."""
    width = 528
    x, y = coordinates(width, 256)
    x -= (width - 480) / 2
    nearest, way = np.full(x.shape, np.inf), np.zeros(x.shape)
    for step, place in enumerate(course()):
        distance = circle(x, y, place, 0)
        way[distance < nearest] = step
        nearest = np.minimum(nearest, distance)
    picture = blank(width, 256)
    picture[(nearest < 8.5) & (way % 10 < 3)] = RAIL[0]
    track = np.abs(nearest - 5.5) < 1
    picture[track] = RAIL[1]
    picture[track & ~np.roll(track, (1, 1), (0, 1))] = RAIL[2]
    for height in (LINE_START[1], LINE_START[1] + LINE[-1][1]):
        mouth = ellipse(x, y, (476, height), 22, 15)
        sculpt(picture, mouth - 4, DARK_METAL, 2, 0.2)
        picture[mouth < 0] = INK
        lamp(picture, circle(x, y, (462, height - 15), 2.2), -1.6, PINK)
    return outlined(picture)


def gallery() -> Gallery:
    return {
        "sprites/belt/engine": animated(56, 32, 2, engine),
        "sprites/belt/slag-wagon": animated(32, 32, 2, slag_wagon),
        "sprites/belt/gun-wagon": animated(32, 32, 2, gun_wagon),
        "sprites/belt/ore-wagon": animated(32, 32, 2, ore_wagon),
        "sprites/belt/rails": rails(),
    }
