"""The Bastion: a gun engine clamped between two towers. Shapes are mirrored before they are lit."""

import numpy as np

from fortress_enemies import BRIGHT, PURPLE, add_lamp, add_stripes, rails
from palette import AMBER, FIRE, INK, PINK, STEEL, Ramp, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, outlined, paint, shade, strip
from relief import Point, box, capsule, circle, polygon, rotated, sculpt

PLATE = ramp_of("Almnop")
SCORCHED = ramp_of("#AAlmn")
DARK = ramp_of("#I1234")
PRONG: list[Point] = [(-47, 15), (-40, 23), (-24, 29), (-8, 29), (-4, 24), (-16, 17), (-30, 13)]
GLACIS: list[Point] = [(-34, 29), (4, 29), (14, 38), (14, 50), (-14, 54), (-30, 54), (-38, 47), (-38, 34)]
BATTLEMENT: list[Point] = [(-24, 55), (12, 52), (20, 60), (20, 77), (-30, 77), (-30, 62)]


def add_rivets(picture: Picture, x: Field, y: Field, places: list[Point]) -> None:
    rivets = np.zeros(x.shape, bool)
    for left, top in places:
        rivets |= (np.floor(x) == left) & (np.floor(y) == top)
    picture[np.roll(rivets, 1, 0)] = INK
    picture[rivets] = FIRE[5]


def draw_boiler(picture: Picture, x: Field, signed_y: Field, frame: int, paintwork: Ramp) -> None:
    y = np.abs(signed_y)
    for top in (0, 15):
        nozzle = polygon(x, y - float(top), [(10, -3), (24, -4), (32, -7), (32, 7), (24, 4), (10, 3)])
        sculpt(picture, nozzle + top / 15, BRIGHT, 5, 0.1)
    drum = circle(x, y, (-6, 0), 29)
    sculpt(picture, drum, DARK, 12)
    reach, turn = np.hypot(x + 14, y), np.arctan2(y, x + 14)
    paint(picture, drum < -2, shade(2.6 + np.sin(turn * 6 - frame * np.pi / 2), FIRE))
    for inner, outer, plates in ((29, 44, 5.2), (19, 27.5, 3.4)):
        gaps = 0.6 - np.abs((turn * plates / 2 + 0.5) % 1 - 0.5) * reach * 2 / plates
        band = np.maximum.reduce([inner - reach, reach - outer, drum, gaps])
        sculpt(picture, band, paintwork, 2.5, -0.1 - signed_y * 0.028)
    add_rivets(picture, x, y, [(8, 6), (2, 17), (-6, 21), (17, 5), (13, 15)])


def draw_core(picture: Picture, x: Field, signed_y: Field, frame: int, opening: float) -> None:
    y = np.abs(signed_y)
    reach = np.hypot(x + 18, y)
    sculpt(picture, reach - 18.5, BRIGHT, 3, 0.4)
    picture[reach < 15] = INK
    swirl = np.sin(np.arctan2(signed_y, x + 18) * 5 + reach * 0.5 - frame * np.pi / 2)
    paint(picture, reach < 14, shade(7.6 - reach * 0.42 + swirl * 0.55, (*FIRE, STEEL[5]), 0.3))
    teeth = np.where(np.floor((x + 18) / 4) % 2 == 0, 1.5, -1.5) * np.sign(signed_y)
    edge = opening + teeth - y
    shutter = sculpt(picture, np.maximum(reach - 14.5, edge), BRIGHT, 2, -0.1 - signed_y * 0.04)
    add_stripes(picture, shutter & (np.abs(y - opening - 6) < 2) & (reach < 13), x + y)


def draw_prongs(picture: Picture, x: Field, signed_y: Field, frame: int, charge: float) -> None:
    y = np.abs(signed_y)
    sculpt(picture, polygon(x, y, PRONG), BRIGHT, 3, 0.7 - signed_y * 0.012)
    for index, left in enumerate((-35, -29, -23)):
        coil = box(x + (y - 20) * 0.3, y, (left, 19.5 + index), 1.2, 3.4)
        picture[coil < 1] = INK
        paint(picture, coil < 0, shade(charge + ((index + frame) % 4 == 0) - coil * 0.6, (*PINK, STEEL[5])))
    sculpt(picture, circle(x, y, (-11, 24), 4.2), AMBER, 3, 0.9)
    picture[circle(x, y, (-11, 24), 1.4) < 0] = INK


def engine(frame: int, opening: float, charge: float, flame: float, paintwork: Ramp = PLATE) -> Picture:
    """With no flame it is still in the wall, and the mains that feed it are drawn behind it."""
    x, signed_y = centred(96, 64)
    y = np.abs(signed_y)
    picture = blank(96, 64)
    if not flame:
        ribs = sculpt(picture, box(x, y, (22, 0), 24, 40), DARK, 2, -0.6)
        picture[ribs & (np.floor(y) % 3 == 0)] = INK
        sculpt(picture, box(x, y, (39, 0), 6, 40), AMBER, 6, 0.2)
        for top in (0, 15):
            sculpt(picture, box(x, y, (38, top), 9, 4), BRIGHT, 4)
    draw_boiler(picture, x, signed_y, frame, paintwork)
    draw_core(picture, x, signed_y, frame, opening)
    draw_prongs(picture, x, signed_y, frame, charge)
    picture = outlined(picture)
    for top in (0, 15) if flame else ():
        length = flame * (1, 0.75, 0.9, 0.65)[(frame + top) % 4]
        heat = 1 - (x - 33) / length - ((y - top) / 5.5)**2
        paint(picture, (x > 33) & (heat > 0), shade(1.6 + heat * 4.2, FIRE, 0.4))
    return picture


def on_fire(picture: Picture, frame: int) -> Picture:
    """Flames stream back from scorched holes in the boiler."""
    x, y = centred(96, 64)
    for index, (left, top) in enumerate(((-2, -23), (9, -11), (6, 9), (1, 22))):
        picture[circle(x, y, (left + 1, top), 5.5) + np.sin(x * 2) * np.sin(y * 1.5) < 0] = INK
        back = x - left
        length = 30 + 6 * np.sin(frame * np.pi / 2 + index * 2)
        across = y - top * (1 + back / 130) + np.sin(back * 0.4 - frame * np.pi / 2 + index) * back / 12
        heat = np.minimum(1 - back / length, 1 + back / 3) - (across / 4.5)**2
        paint(picture, heat > 0, shade(1.2 + heat * 5.4, (*FIRE, STEEL[5]), 0.4))
    return picture


def draw_works(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """The flywheel and the main at the back of a tower."""
    sculpt(picture, box(x, y, (16, 57), 30, 27), DARK, 2, -0.5)
    across, down = rotated(x - 22, y - 52, frame * np.pi / 24)
    reach, turn = np.hypot(across, down), np.arctan2(down, across)
    wheel = reach - 15 - np.clip(np.sin(turn * 12) * 3, -1.5, 1.5)
    sculpt(picture, wheel, BRIGHT, 2, -0.2)
    picture[(np.abs(reach - 9) < 2) & (np.cos(turn * 12) > 0)] = INK
    sculpt(picture, box(x, y, (39, 56), 6, 40), AMBER, 6, 0.2)
    for top in (33, 70):
        sculpt(picture, box(x, y, (39, top), 8, 2.5), AMBER, 2, 0.9)
    add_lamp(picture, np.hypot(x - 39, y - 52), 3, (4, 5, 6, 5)[frame], FIRE[:5])


def tower(frame: int, side: int) -> Picture:
    """The half above (side -1) or below (1), whose centre is 56 pixels from the engine's."""
    x, signed_y = centred(96, 58)
    y = signed_y * side + 56
    picture = blank(96, 58)
    draw_works(picture, x, y, frame)
    sculpt(picture, polygon(x, y, BATTLEMENT), BRIGHT, 3, 0.1 - signed_y * 0.015)
    for left in (-4, 3, 10):
        slit = capsule(x, y, (left + 0.5, 62), (left + 0.5, 71), 1.6)
        picture[slit < 1] = INK
        paint(picture, slit < 0, shade(3 + np.sin(y * 0.6 + left + frame * np.pi / 2), FIRE))
    glacis = sculpt(picture, polygon(x, y, GLACIS), PLATE, 3.5, -0.1 - signed_y * 0.02)
    picture[glacis & (np.abs(x + 12 - (y - 40) * 0.3) < 0.55)] = PLATE[1]
    vent = box(x, y, (1, 42), 7, 5) < 0
    paint(picture, vent, shade(signed_y % 3 * 1.3 - 0.6, ramp_of("#lmo")))
    add_rivets(picture, x, y, [(-18, 33), (-16, 41), (-14, 49), (-9, 33), (1, 33)])
    add_rivets(picture, x, y, [(-15, 58), (-15, 73), (15, 73)])
    clamp = sculpt(picture, polygon(x, y, [(-42, 84), (-35, 76), (46, 76), (46, 84)]), BRIGHT, 1.5, 0.4)
    add_stripes(picture, clamp & (np.abs(y - 80) < 2) & (x > -34) & (x < 44), x + y)
    for socket, radius in (((-29, 66), 7.0), ((-31, 42), 6.0)):
        sculpt(picture, circle(x, y, socket, radius + 2), DARK, 2, 0.6)
        embers = np.sin(x * 1.7 + frame * 2) * np.sin(y * 1.3 + frame) * 2.4
        paint(picture, circle(x, y, socket, radius - 1) < 0, shade(embers + 0.6, ramp_of("#lmo")))
    return outlined(picture)


def cannon(frame: int) -> Picture:
    x, y = centred(28, 28)
    picture = blank(28, 28)
    sculpt(picture, circle(x, y, (0, 0), 12), PURPLE, 9, 0.7)
    picture[(np.abs(np.hypot(x, y) - 8.5) < 0.5)] = PURPLE[1]
    sculpt(picture, circle(x, y, (0, 0), 6.4), BRIGHT, 2, 0.8)
    add_lamp(picture, np.hypot(x, y), 4, (4.6, 5.2, 5.8, 5.2)[frame])
    return outlined(picture)


def hatch(frame: int, opening: float) -> Picture:
    x, signed_y = centred(30, 22)
    y = np.abs(signed_y)
    picture = blank(30, 22)
    green = ramp_of("fghij")
    sculpt(picture, polygon(x, y, [(-9, -9), (-9, 8), (8, 10), (13, 6), (13, -9)]), green, 4, 0.5)
    picture[box(x, y, (-6, 0), 6, 6) < 0] = INK
    sculpt(picture, capsule(x, y, (-9, 0), (-2, 0), 3), PINK, 3, 0.8 + frame * 0.6)
    door = polygon(x, y - opening, [(-14, 0.2), (-12, 4.5), (-7, 6.5), (0, 6.5), (0, 0.2)])
    sculpt(picture, door, green, 2, 0.9)
    add_lamp(picture, np.hypot(x - 6, y), 2.9, 4.6 + frame * 1.2)
    return outlined(picture)


def gallery() -> Gallery:
    frames = range(4)
    sprites = {
        "shut": [engine(frame, 0.6, 1, 0) for frame in frames],
        "charging": [engine(frame, 1.6, 3.4, 0) for frame in frames],
        "open": [engine(frame, 12, 1, 0) for frame in frames],
        "loose": [engine(frame, 12, 1, 9) for frame in frames],
        "ramming": [engine(frame, 1.6, 3.4, 15) for frame in frames],
        "burning": [on_fire(engine(frame, 17, 2, 13, SCORCHED), frame) for frame in frames],
        "burning-shut": [on_fire(engine(frame, 1.6, 3.4, 15, SCORCHED), frame) for frame in frames],
        "top": [tower(frame, -1) for frame in frames],
        "foot": [tower(frame, 1) for frame in frames],
        "cannon": [cannon(frame) for frame in frames],
        "barrel": [rails(64, frame, 1.5) for frame in range(32)],
        "hatch": [hatch(frame, 0) for frame in range(2)],
        "hatch-open": [hatch(frame, 3.5) for frame in range(2)],
    }
    return {f"sprites/bastion-{name}": strip(pictures) for name, pictures in sprites.items()}
