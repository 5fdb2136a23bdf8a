"""The menus' emblems, in the order of `Emblem` in src/view/ui.h. Each is drawn in a square from -12 to 12."""

import numpy as np

from palette import CYAN, FIRE, GREEN, INK, PINK, STEEL, VIOLET, Ramp, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, outlined, strip
from relief import box, capsule, circle, ellipse, polygon, rotated, sculpt

GOLD = ramp_of("mnoppq")
GLASS = ramp_of("HIab")


class Easel:
    """A square picture, with the same coordinates whatever its size."""

    def __init__(self, side: int) -> None:
        self.zoom = side / 24
        x, y = centred(side, side)
        self.x, self.y = x / self.zoom, y / self.zoom
        self.picture = blank(side, side)

    def lay(self, shape: Field, ramp: Ramp, bevel: float = 2, lift: float = 0.8) -> None:
        sculpt(self.picture, shape * self.zoom, ramp, bevel * self.zoom, lift)

    def dab(self, shape: Field, colour: int) -> None:
        self.picture[shape < 0] = colour


def union(*shapes: Field) -> Field:
    joined: Field = np.minimum.reduce(shapes)
    return joined


def ring(shape: Field, half_width: float) -> Field:
    return np.abs(shape) - half_width


def planet(easel: Easel, x: Field, y: Field) -> None:
    across, down = rotated(x, y, -0.42)
    band = np.maximum(ellipse(across, down, (0, 0), 11.6, 4.6), -ellipse(across, down, (0, -0.6), 8.4, 2.2))
    easel.lay(band, GOLD, 1)
    easel.lay(circle(x, y, (0, 0), 7.4), (*VIOLET, STEEL[5]), 7, 0.3)
    easel.lay(np.maximum(band, np.where(np.hypot(x, y) < 9, -down, -9)) + (down < 0) * 9, GOLD, 1)


def paddle(easel: Easel, x: Field, y: Field) -> None:
    easel.dab(union(circle(x, y, (-0.5, 5), 1.3), circle(x, y, (2.5, 1.5), 1.7)), FIRE[2])
    easel.lay(capsule(x, y, (-7, -7), (-7, 7), 3.4), CYAN, 3)
    easel.lay(circle(x, y, (6.8, -4.6), 4), FIRE, 4, 1.2)


def trophy(easel: Easel, x: Field, y: Field) -> None:
    easel.lay(ring(circle(np.abs(x), y, (6.6, -5), 3.2), 0.9), GOLD, 1)
    easel.lay(polygon(np.abs(x), y, [(-2, 0), (1.5, 0), (1.5, 5), (4, 8), (-2, 8)]), GOLD, 1.5, 0.2)
    easel.lay(np.maximum(ellipse(x, y, (0, -8), 6.8, 10.5), -10 - y), GOLD, 4)
    easel.lay(box(x, y, (0, 9.3), 6, 1.7), STEEL, 1, 0)


def film(easel: Easel, x: Field, y: Field) -> None:
    easel.lay(box(x, y, (0, 0), 10, 9) - 0.6, STEEL, 1.5, 0.3)
    easel.dab(box((x + 2) % 4 - 2, np.abs(y), (0, 7), 1, 1) + (np.abs(x) > 9.5) * 9, INK)
    easel.lay(box(x, y, (0, 0), 9, 4.6), GLASS, 1, 0)
    easel.lay(polygon(x, y, [(-3.4, -5), (5.4, 0), (-3.4, 5)]), GREEN, 1.5, 1.3)


def flask(easel: Easel, x: Field, y: Field) -> None:
    body = polygon(np.abs(x), y, [(-9, -9), (2, -9), (2, -3), (8.4, 8), (7.4, 9.6), (-9, 9.6)]) - 1
    easel.lay(body, STEEL, 2, 1)
    easel.dab(body + 1.2, CYAN[0])
    easel.lay(np.maximum(body + 1.2, 1.5 - y), GREEN, 2, 1)
    for centre, radius in (((-2, 6), 1.2), ((2.5, 4.5), 0.8), ((0.5, -1.5), 0.8)):
        easel.dab(circle(x, y, centre, radius), GREEN[4])
    easel.lay(box(x, y, (0, -9.6), 4.6, 1.3), STEEL, 1, 1.4)


def jigsaw(easel: Easel, x: Field, y: Field) -> None:
    knobs = union(circle(x, y, (-2, -7.4), 3.2), circle(x, y, (7.6, 2.5), 3.2))
    piece = union(box(x, y, (-2, 2.5), 7, 7) - 0.8, knobs)
    easel.lay(np.maximum(piece, -circle(x, y, (-8, 2.5), 2.9)), PINK, 2, 1)


def cog(easel: Easel, x: Field, y: Field) -> None:
    teeth = [box(*rotated(x, y, turn * np.pi / 4), (0, 0), 10.6, 2) for turn in range(4)]
    easel.lay(union(circle(x, y, (0, 0), 7.8), *teeth), STEEL, 2)
    easel.lay(circle(x, y, (0, 0), 3.6), CYAN, 3)


def question(easel: Easel, x: Field, y: Field) -> None:
    easel.lay(circle(x, y, (0, 0), 10.6), CYAN, 4, 0)
    hook = ring(circle(x, y, (0, -3), 3.4), 1.3) + ((x < 0) & (y > -3)) * 9
    easel.lay(union(hook, capsule(x, y, (0, 0.6), (0, 2), 1.3), circle(x, y, (0, 6.2), 1.6)), STEEL, 0.6, 3)


def power(easel: Easel, x: Field, y: Field) -> None:
    easel.lay(ring(circle(x, y, (0, 1), 7.8), 1.9) + ((np.abs(x) < 4) & (y < 0)) * 9, FIRE, 2, 0.4)
    easel.lay(capsule(x, y, (0, -9), (0, 0), 1.9), FIRE, 2, 1.2)


def pad(easel: Easel, x: Field, y: Field) -> None:
    handles = capsule(np.abs(x), y, (6.6, 0), (7.6, 5), 3.3)
    easel.lay(union(capsule(x, y, (-5, -1.5), (5, -1.5), 5.4), handles), STEEL, 3)
    easel.dab(union(box(x, y, (-5.5, -1.5), 2.6, 0.7), box(x, y, (-5.5, -1.5), 0.7, 2.6)), INK)
    easel.dab(circle(x, y, (7, -3), 1.5), PINK[3])
    easel.dab(circle(x, y, (4, 0), 1.5), GREEN[2])


def screen(easel: Easel, x: Field, y: Field) -> None:
    easel.lay(polygon(np.abs(x), y, [(-2, 4), (2, 4), (2, 8), (6, 9), (6, 11), (-2, 11)]), STEEL, 1, 0)
    easel.lay(box(x, y, (0, -2), 10.2, 7.2) - 0.8, STEEL, 1.5)
    easel.lay(box(x, y, (0, -2), 8, 5), GLASS, 1, 1)
    easel.dab(circle(x, y, (4.5, -4), 1.7), FIRE[4])
    easel.dab(polygon(x, y, [(-8, 3), (-8, 0), (-4, -4), (0, 1), (3, -1), (8, 2), (8, 3)]), GREEN[3])


def stopwatch(easel: Easel, x: Field, y: Field) -> None:
    crown = union(box(x, y, (0, -9.5), 3, 1.4), box(x, y, (0, -7), 1, 2))
    easel.lay(union(crown, capsule(x, y, (5, -4), (7.6, -6.8), 1.4)), GOLD, 1)
    easel.lay(circle(x, y, (0, 2), 9), GOLD, 2)
    easel.lay(circle(x, y, (0, 2), 6.4), STEEL, 1, 2)
    easel.dab(circle(x, y, (0, 2), 5.4) + ((x < 0) | (y - 2 > x * 0.2)) * 9, PINK[4])
    easel.dab(union(capsule(x, y, (0, 2), (4.6, 3), 0.7), circle(x, y, (0, 2), 1.2)), INK)


def flag(easel: Easel, x: Field, y: Field) -> None:
    waved = y + 1.2 * np.sin(x / 2.8)
    cloth = box(x, waved, (1.5, -3), 9, 6)
    easel.lay(cloth, STEEL, 1, 2)
    easel.dab(cloth + (((x + 7.5) // 3 + waved // 3) % 2) * 99, STEEL[0])
    easel.lay(union(capsule(x, y, (-9, -9), (-9, 10), 1.1), circle(x, y, (-9, -9.4), 1.8)), GOLD, 1)


def shapes(easel: Easel, x: Field, y: Field) -> None:
    square, ball = box(x, y, (-3.5, 3.5), 7, 7), circle(x, y, (3.5, -3.5), 7.2)
    easel.lay(square, CYAN, 2, 0.3)
    easel.lay(ball, PINK, 6, 0.6)
    easel.lay(np.maximum(square, ball), GOLD, 1, 1.6)


def speaker(easel: Easel, x: Field, y: Field) -> None:
    easel.lay(polygon(x, np.abs(y), [(-10.5, -4), (0, -4), (0, 9.5), (-6, 4), (-10.5, 4)]), STEEL, 2)
    for radius in (5.4, 10):
        easel.lay(ring(circle(x, y, (-0.5, 0), radius), 1.1) + (x < np.abs(y) * 0.8 + 1) * 9, CYAN, 1, 1.4)


def ship(easel: Easel, x: Field, y: Field) -> None:
    easel.dab(ellipse(x, y, (-7, 0), 4.4, 2), CYAN[3])
    easel.lay(polygon(x, np.abs(y), [(7, -1), (-7, 10.5), (-9, 10), (-5.5, 2), (-5.5, -1)]), STEEL, 1.4, 0.6)
    easel.lay(polygon(x, y, [(12, 0), (4, 2.6), (-6, 2.6), (-6, -2.6), (4, -2.6)]), STEEL, 2, 1.4)
    easel.dab(ellipse(x, y, (2.5, 0), 3, 1.1), CYAN[2])


def medal(easel: Easel, x: Field, y: Field, metal: Ramp) -> None:
    easel.lay(circle(x, y, (0, 0), 9.8), metal, 3, 0.6)
    easel.lay(circle(x, y, (0, 0), 6.8), GLASS, 1, 0)


def sweep_medal(easel: Easel, x: Field, y: Field) -> None:
    medal(easel, x, y, PINK)
    easel.dab(np.hypot(x, y) - 3.9 - 2.2 * np.cos(8 * np.arctan2(y, x)), PINK[3])
    easel.dab(circle(x, y, (0, 0), 2.2), STEEL[5])


def rally_medal(easel: Easel, x: Field, y: Field) -> None:
    medal(easel, x, y, GOLD)
    easel.lay((np.abs(x) + np.abs(y) - 6.2) * 0.7, GOLD, 2, 1.4)


def unhurt_medal(easel: Easel, x: Field, y: Field) -> None:
    medal(easel, x, y, CYAN)
    easel.lay(polygon(np.abs(x), y, [(-1, -4.4), (4, -4.4), (4, 1), (0, 5.6), (-1, 5.6)]), STEEL, 1, 2)


def lemniscate(easel: Easel, x: Field, y: Field) -> None:
    turns = np.linspace(0, 2 * np.pi, 41)
    points = [(9.6 * float(np.cos(turn)), 4.6 * float(np.sin(2 * turn))) for turn in turns]
    links = [capsule(x, y, a, b, 1.9) for a, b in zip(points, points[1:])]
    easel.lay(union(*links[20:]), (*VIOLET, STEEL[5]), 2, 0.5)
    easel.lay(union(*links[:20]), CYAN, 2, 0.9)
    easel.lay(circle(x, y, points[36], 2.9), GOLD, 3, 1.2)


def calendar(easel: Easel, x: Field, y: Field) -> None:
    page = box(x, y, (0, 1), 8.8, 9) - 0.8
    easel.lay(page, STEEL, 1.2, 2)
    easel.lay(np.maximum(page, y + 3.4), PINK, 1.2, 0.8)
    easel.lay(capsule(np.abs(x), y, (5, -10), (5, -7), 1.2), STEEL, 1, 0.6)
    rays = np.hypot(x, y - 3.6) - 4.6 - 1.1 * np.cos(8 * np.arctan2(y - 3.6, x))
    easel.dab(rays, FIRE[2])
    easel.lay(circle(x, y, (0, 3.6), 3.2), GOLD, 2.5, 1)


def skull(easel: Easel, x: Field, y: Field) -> None:
    side = np.abs(x)
    easel.lay(polygon(side, y, [(4, -6), (9, -8), (10.6, -12), (11.4, -5), (7, -1)]), PINK, 1.4, 0.8)
    easel.lay(union(ellipse(x, y, (0, -1), 8.4, 7.6), box(x, y, (0, 7), 4, 3) - 1), STEEL, 3, 1)
    easel.dab(polygon(side, y, [(1.2, -0.4), (6.6, -3), (6.2, 2), (2, 2.6)]), INK)
    easel.dab(circle(side, y, (4, 0.5), 1.2), FIRE[3])
    easel.dab(box((x + 1.5) % 3 - 1.5, y, (0, 9), 0.55, 2) + (side > 4) * 9, STEEL[0])


def emblems(side: int) -> Picture:
    pictures = []
    for draw in (planet, paddle, trophy, film, flask, jigsaw, cog, question, power, pad, screen, stopwatch,
                 flag, shapes, speaker, ship, sweep_medal, rally_medal, unhurt_medal, lemniscate,
                 calendar, skull):
        easel = Easel(side)
        draw(easel, easel.x, easel.y)
        pictures.append(outlined(easel.picture))
    return strip(pictures)


def gallery() -> Gallery:
    return {"ui/emblems": emblems(24), "ui/emblems-large": emblems(48)}
