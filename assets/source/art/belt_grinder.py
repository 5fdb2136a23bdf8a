"""The Grinder: a mining rig with a drill, a furnace and two saw arms, and the drill head that tears loose."""

import numpy as np

from palette import CLEAR, FIRE, INK, PINK, STEEL, Ramp, ramp_of
from pixels import Field, Gallery, Mask, Picture, blank, centred, outlined, paint, shade, strip
from relief import Point, box, capsule, circle, polygon, rotated, sculpt

FRAMES = 6
PAINT = ramp_of("QRSTopq")
SCORCHED = ramp_of("Almnop")
METAL = ramp_of("I123456")
DARK_METAL = ramp_of("HI1234")
HOT_METAL = ramp_of("lmnopq6")
ORE = ramp_of("BCDEFG")


def rivets(picture: Picture, x: Field, y: Field, places: list[Point], ramp: Ramp) -> None:
    for left, top in places:
        picture[box(x, y, (left + 1.5, top + 1.5), 0.6, 0.6) < 0] = ramp[1]
        picture[box(x, y, (left + 0.5, top + 0.5), 0.6, 0.6) < 0] = ramp[-1]


def hazard_stripes(picture: Picture, x: Field, y: Field, mask: Mask) -> None:
    picture[mask & ((x + y) % 8 < 4)] = STEEL[0]


def cog(x: Field, y: Field, centre: Point, radius: float, teeth: int, phase: float) -> Field:
    """A wheel with raked teeth. Phase is the share of one tooth that it has turned."""
    angle = np.arctan2(y - centre[1], x - centre[0])
    distance: Field = circle(x, y, centre, radius) + 3.6 * ((angle * teeth / (2 * np.pi) + phase) % 1)
    return distance


def draw_drill(picture: Picture, x: Field, y: Field, phase: float, heat: float) -> None:
    """A cone from x = -64 to -20 with a thread that runs round it. Heat is how far back it glows."""
    radius = np.maximum((x + 65) * 0.43, 0.1)
    round_it = np.clip(y / radius, -1, 1)
    thread = (x / 10 + np.arcsin(round_it) * 0.3 - phase) % 1
    mask = (x > -65) & (x < -19) & (np.abs(y) < radius + np.where(thread < 0.4, 1.6, -0.6))
    tone = np.interp(round_it, (-1, -0.5, 0, 0.7, 1), (3.6, 5.3, 3.8, 2.0, 2.8))
    tone += np.select([thread < 0.14, thread < 0.4, thread < 0.58], [1.5, 0.5, -2.2], -0.6)
    paint(picture, mask, shade(tone, METAL, 0.3))
    paint(picture, mask & (x + 65 + 5 * thread < heat), shade(tone + 0.6 - (x + 60) / 26, HOT_METAL, 0.3))


def draw_collar(picture: Picture, x: Field, y: Field, phase: float, ramp: Ramp) -> None:
    gear = sculpt(picture, box(x, y, (-12, 0), 4, 21), DARK_METAL, 3, 0.6)
    teeth = (np.arcsin(np.clip(y / 22, -1, 1)) * 3.4 + phase) % 1
    paint(picture, gear & (teeth < 0.45) & (np.abs(x + 12) < 3), shade(4.2 - y / 13, METAL))
    ring = polygon(x, y, [(-23, -20), (-20, -25), (-14, -25), (-14, 25), (-20, 25), (-23, 20)])
    sculpt(picture, ring, ramp, 2.5, 0.7 - y / 26)
    hazard_stripes(picture, x, y, ring < -1.5)


def draw_thruster(picture: Picture, x: Field, y: Field, nozzle: Point, length: float, frame: int) -> None:
    x, y = x - nozzle[0], y - nozzle[1]
    heat = 6.2 - x * 5.4 / (length * (1, 0.75, 0.9)[frame % 3]) - (y / 2.6)**2
    paint(picture, (x > 0) & (heat > 1.2), shade(heat - 0.6, FIRE, 0.4))
    sculpt(picture, polygon(x, y, [(-12, -4), (-6, -4), (1, -7), (1, 7), (-6, 4), (-12, 4)]), METAL, 4, -0.2)
    picture[box(x, y, (-2.5, 0), 0.6, 5) < 0] = METAL[1]


def draw_furnace(picture: Picture, x: Field, y: Field, phase: float, is_open: bool) -> None:
    """Round (12, 0): a crushing wheel over the fire, or the shutters that hide it."""
    sculpt(picture, circle(x, y, (12, 0), 17), METAL, 3, 0.3)
    rivets(picture, x, y, [(round(11.5 + 15 * np.cos(turn)), round(15 * np.sin(turn) - 0.5))
                           for turn in np.arange(8) * np.pi / 4 + np.pi / 8], METAL)
    reach = circle(x, y, (12, 0), 0)
    picture[reach < 13.2] = INK
    if not is_open:
        for top in (-9, -3, 3, 9):
            sculpt(picture, np.maximum(reach - 12, np.abs(y - top) - 2.2), DARK_METAL, 1.6, 1)
        glow = 3.2 + np.sin(phase * 2 * np.pi) * 0.7 - np.abs(x - 12) * 0.22
        paint(picture, (reach < 12) & (np.abs((y + 3) % 6 - 3) < 1), shade(glow, FIRE))
        return
    paint(picture, reach < 12.2, shade(6.3 + 0.5 * np.sin(phase * 2 * np.pi) - reach * 0.4, FIRE, 0.5))
    jaws = 8.4 - reach + 3.6 * np.abs((np.arctan2(y, x - 12) * 9 / (2 * np.pi) - phase) % 1 - 0.5) * 2
    picture[(jaws < 0) & (reach < 12.2)] = FIRE[0]
    picture[cog(x, y, (12, 0), 6, 4, phase) < 0] = FIRE[2]
    picture[reach < 1.8] = FIRE[5]


def draw_deck(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """The hopper of ore above the hull, and the tanks under it."""
    for index, (left, top, radius) in enumerate(((29, -38, 4.6), (43, -38, 4), (36, -39, 5.2))):
        sculpt(picture, circle(x, y, (left, top + (frame // 2 + index) % 3 // 2), radius), ORE, 4, 0.5)
    hopper = sculpt(picture, polygon(x, y, [(22, -37), (50, -37), (44, -24), (27, -24)]), METAL, 2, -0.4)
    picture[hopper & (np.floor(x) % 5 == 0) & (y > -34)] = METAL[2]
    sculpt(picture, box(x, y, (36, -36), 15, 1.8), PAINT, 1.5, 0.8)
    tank = sculpt(picture, capsule(x, y, (26, 32), (43, 32), 7), SCORCHED, 6, -0.2)
    paint(picture, tank & (np.abs(np.abs(x - 34.5) - 6) < 1.1), shade(4.5 - (y - 26) / 4, METAL))
    for side in (-1, 1):
        sculpt(picture, circle(x, y, (10, side * 30), 7.5), DARK_METAL, 3, 0.9)
        picture[circle(x, y, (10, side * 32), 3.2) < 0] = INK
        picture[circle(x, y, (10, side * 32), 1.6) < 0] = FIRE[1 + frame % 3 * 2]


def draw_hull(picture: Picture, x: Field, y: Field, frame: int) -> None:
    hull = polygon(x, y, [(-10, -21), (-3, -28), (42, -28), (50, -19), (50, 19), (42, 28), (-3, 28),
                          (-10, 21)])
    sculpt(picture, hull, DARK_METAL, 4, 0.3)
    picture[(hull < -2) & (np.floor(y) % 3 == 0)] = DARK_METAL[1]
    plate = [(-11, 21), (-3, 29), (42, 29), (50, 20), (50, 13), (30, 13), (24, 7), (-11, 7)]
    brow = polygon(x, -y, plate)
    sculpt(picture, brow, PAINT, 3, 0.9)
    skirt = polygon(x, y, plate)
    sculpt(picture, skirt, PAINT, 3, 0.3)
    hazard_stripes(picture, x, y, (skirt < -1.5) & (y > 21))
    picture[((brow < -1) | (skirt < -1)) & (np.floor(x) == 27) & (y < 21)] = PAINT[1]
    picture[(box(x, y, (38, -21), 7, 3) < 0) & (np.floor(x) % 3 != 0)] = PAINT[0]
    rivets(picture, x, y, [(-7, 11), (-7, 17), (31, 16), (38, 16), (45, 16), (23, -25), (23, -20)], PAINT)
    for height in (-6, 6):
        sculpt(picture, capsule(x, y, (28, height), (48, height), 2.6), METAL, 2.5)
    for index in range(3):
        picture[box(x, y, (35 + index * 5, 0), 1.6, 1.1) < 0] = FIRE[4 if frame // 2 == index else 1]


def draw_visor(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """The cab's window, slanted into a scowl."""
    visor = polygon(x, y, [(-9, -18), (11, -25), (9, -19), (0, -14), (-9, -13)])
    picture[visor < 1.3] = INK
    scan = (-5, -2, 2, 5, 2, -2)[frame]
    paint(picture, visor < 0, shade(5.2 - np.abs(x - scan) * 0.45, (*PINK, STEEL[5]), 0.3))


def rig(frame: int, is_open: bool, heat: float) -> Picture:
    x, y = centred(136, 92)
    picture = blank(136, 92)
    for height in (-12, 12):
        draw_thruster(picture, x, y, (56, height), 12, frame)
    draw_deck(picture, x, y, frame)
    draw_hull(picture, x, y, frame)
    draw_furnace(picture, x, y, frame / FRAMES, is_open)
    draw_visor(picture, x, y, frame)
    draw_drill(picture, x, y, frame / FRAMES, heat)
    draw_collar(picture, x, y, frame / FRAMES, PAINT)
    return outlined(picture)


def head(frame: int, heat: float, flame: float) -> Picture:
    """What is left: the drill and furnace, torn plates, and one engine."""
    x, y = centred(136, 64)
    picture = blank(136, 64)
    for side in (-1, 1):
        sculpt(picture, capsule(x, y, (16, side * 12), (36, side * 19), 1.8), METAL, 2)
        picture[circle(x, y, (38, side * 20), 1 + (frame + side) % 3) < 0] = FIRE[3 + frame % 3]
        draw_thruster(picture, x, y, (39, side * 6), flame, frame + side)
    sculpt(picture, box(x, y, (6, 0), 17, 17), DARK_METAL, 3, 0.4)
    for side in (-1, 1):
        torn = [(-11, 7), (-11, 21), (-3, 28), (22, 29), (15, 24), (27, 22), (19, 18), (23, 12), (10, 7)]
        plate = polygon(x, y * side, torn)
        sculpt(picture, plate, SCORCHED, 3, 0.2 - side * 0.3 - x / 40)
        hazard_stripes(picture, x, y, (plate < -1.5) & (y > 21))
    draw_furnace(picture, x, y, frame / FRAMES, True)
    draw_visor(picture, x, y, frame)
    draw_drill(picture, x, y, frame / FRAMES, heat)
    draw_collar(picture, x, y, frame / FRAMES, SCORCHED)
    return outlined(picture)


def arm(frame: int, side: int) -> Picture:
    """Side is -1 for the upper arm and 1 for the lower. The shoulder is at (32, -side * 12)."""
    x, signed_y = centred(84, 44)
    y = signed_y * side
    picture = blank(84, 44)
    saw = (-24, 4)
    blade = sculpt(picture, cog(x, signed_y, (saw[0], saw[1] * side), 17, 10, frame / 3), METAL, 1.5, 0.9)
    sheen = np.cos(2 * np.arctan2(signed_y - saw[1] * side, x - saw[0]) - 1.6)
    paint(picture, blade & (circle(x, y, saw, 12) < 0), shade(3.7 + sheen * 1.3, METAL, 0.5))
    picture[np.abs(circle(x, y, saw, 12)) < 0.5] = METAL[2]
    sculpt(picture, capsule(x, y, (27, -10), (-2, 3), 1.8), METAL, 2, 1)
    sculpt(picture, capsule(x, y, (27, -10), (14, -4), 3), DARK_METAL, 3, 1)
    sculpt(picture, capsule(x, y, (32, -12), (18, 10), 5), PAINT, 3, 0.5)
    boom = polygon(x, y, [(-24, 0), (18, 4), (18, 16), (-4, 14), (-24, 8)])
    sculpt(picture, boom, PAINT, 2.5, 0.8)
    hazard_stripes(picture, x, signed_y, (boom < -1.5) & (x > -10) & (x < 10))
    for joint in ((18, 10), (32, -12)):
        sculpt(picture, circle(x, y, joint, 6.5), METAL, 3, 0.2)
        sculpt(picture, circle(x, y, joint, 2.6), DARK_METAL, 2, 0.6)
    sculpt(picture, circle(x, y, saw, 7), DARK_METAL, 2, 1)
    glow = 5.6 + 0.6 * np.sin(frame * np.pi / 3) - circle(x, y, saw, 0) * 0.9
    paint(picture, circle(x, y, saw, 4.6) < 0, shade(glow, (*PINK, STEEL[5])))
    picture[:, 0] = CLEAR
    return outlined(picture)


def thrown_saw(frame: int) -> Picture:
    x, y = centred(28, 28)
    picture = blank(28, 28)
    sculpt(picture, cog(x, y, (0, 0), 13.4, 8, frame / 3), METAL, 1.5, 1.1)
    reach = circle(x, y, (0, 0), 0)
    paint(picture, reach < 8, shade(3.9 + np.cos(2 * np.arctan2(y, x) - 1.6) * 1.3, METAL, 0.5))
    picture[reach < 5.4] = INK
    paint(picture, reach < 4.4, shade(5.8 - reach * 0.9, (*PINK, STEEL[5])))
    return outlined(picture)


def scrap(turn: float) -> Picture:
    """A torn plate of the hull, still glowing along the tear."""
    x, y = rotated(*centred(24, 24), turn)
    picture = blank(24, 24)
    plate = polygon(x, y, [(-8, -6), (7, -6), (4, -2), (9, 1), (3, 3), (4, 7), (-8, 6)])
    sculpt(picture, plate, PAINT, 2, 0.9)
    hazard_stripes(picture, x, y, (plate < -1.2) & (x < 2))
    paint(picture, (plate < 0) & (x > 2), shade(5 + plate * 1.4, FIRE))
    return outlined(picture)


def gallery() -> Gallery:
    frames = range(FRAMES)
    return {
        "sprites/grinder-shut": strip([rig(frame, False, 0) for frame in frames]),
        "sprites/grinder": strip([rig(frame, True, 12) for frame in frames]),
        "sprites/grinder-hot": strip([rig(frame, True, 55) for frame in frames]),
        "sprites/grinder-head": strip([head(frame, 14, 13) for frame in frames]),
        "sprites/grinder-head-hot": strip([head(frame, 55, 28) for frame in frames]),
        "sprites/grinder-arm-upper": strip([arm(frame, -1) for frame in frames]),
        "sprites/grinder-arm-lower": strip([arm(frame, 1) for frame in frames]),
        "sprites/grinder-saw": strip([thrown_saw(frame) for frame in range(3)]),
        "sprites/grinder-scrap": strip([scrap(step * np.pi / 8) for step in range(16)]),
    }
