"""The inside of Iron Keep: a nave of lancet windows, a row of turbines, and the cables that they feed."""

import numpy as np

from fortress_backdrop import HEIGHT, around, lattice
from palette import CLEAR, INK, ramp_of
from pixels import Gallery, Picture, blank, coordinates, paint, shade
from relief import box, capsule, circle, sculpt
from textures import noise, rough_noise, wrapped

AIR = ramp_of("#HIJab")
IRON = ramp_of("#HIJK")
BLACK = ramp_of("##HI")
FLOOR = 200


def far() -> Picture:
    width, bay = 720, 90
    x, y = coordinates(width, HEIGHT)
    across = wrapped(x, bay)
    tone = np.interp(y, (0, 90, FLOOR, HEIGHT), (1.3, 2.3, 3.3, 1.6))
    tone += rough_noise(width, HEIGHT, 8, 7, 2) * 0.25
    lancet = np.maximum(circle(np.abs(across), np.minimum(y, 72), (-30, 72), 47), y - 150)
    tone[(lancet < 6) & (lancet > 3)] += 0.7 * np.sign(across)[(lancet < 6) & (lancet > 3)]
    tone[lancet < 2] = 1
    leads = (np.abs(np.abs(across) - 6) < 1) | (y % 16 < 1.5) | (np.abs(circle(across, y, (0, 60), 9)) < 1)
    panes = noise(width, HEIGHT, 60, 16, 4) * 0.3 + np.interp(y, (30, 150), (3.3, 4.3))
    tone = np.where((lancet < 0) & ~leads, panes, tone)
    shafts = np.clip(1 - np.abs(wrapped(x - (y - 120) * 0.55, bay)) / 20, 0, 0.6)
    tone += shafts * np.interp(y, (148, 156, 230), (0, 1.3, 0))
    pier = wrapped(x - bay / 2, bay)
    rib = np.abs(circle(np.abs(across), np.minimum(y, 70), (-32, 70), 77)) < 4
    column = (np.abs(pier) < 5 + 3 * ((np.abs(y - 72) < 3) | (y > 186))) & (y > 60)
    tone = np.where((column | rib) & (y < FLOOR), 1.1 + y / 190 + (np.abs(pier + 3) < 1) * 0.9, tone)
    gallery_rail = (y > 160) & (y < 172) & ((x % 5 < 1) | (y < 161) | (y > 168))
    tone[gallery_rail] = 2
    tone[(np.abs(y - 178) < 1) & (x % 15 < 2)] = 5
    tone[(y > FLOOR) & (np.sqrt(np.maximum(y - FLOOR, 0)) % 1.3 < 0.16)] -= 0.9
    return shade(tone, AIR, 0.6)


def add_turbine(picture: Picture, centre: float, level: float, radius: float) -> None:
    x, y = around(picture.shape[1], centre)
    y = y - level
    reach, turn = np.hypot(x, y), np.arctan2(y, x)
    sculpt(picture, np.maximum(np.abs(x) - radius * 0.55 - y * 0.25, -y), IRON, 5, -0.3)
    duct = sculpt(picture, box(x, y, (radius * 0.8, -150), radius * 0.24, 150), IRON, radius * 0.24, 0.2)
    picture[duct & (y % 22 < 1)] = INK
    sculpt(picture, reach - radius, IRON, 9, 0.5)
    picture[(np.abs(reach - radius + 5) < 1) & (np.cos(turn * 28) > 0.8)] = IRON[4]
    picture[reach < radius - 9] = INK
    blade = (turn * 18 / (2 * np.pi) + reach / radius * 1.3) % 1
    tone = np.where(blade < 0.25, 4.4 - reach / radius * 1.2, blade * 3.2 - 0.4 - (x + y) / radius * 0.4)
    paint(picture, reach < radius - 11, shade(tone, AIR, 0.5))
    sculpt(picture, reach - radius * 0.26, IRON, radius * 0.26, 0.5)
    picture[np.abs(reach - radius * 0.12) < 0.6] = AIR[4]


def middle() -> Picture:
    width = 840
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    picture[lattice(x, y - 50, 5, 1.5)] = IRON[1]
    for level, radius in ((206, 7), (222, 4)):
        sculpt(picture, np.abs(y - level) - radius, IRON, radius, 0.2)
        sculpt(picture, box(x % 70, y, (35, level), 2, radius + 2), IRON, 2, 0.5)
    for centre, level, radius in ((110, 146, 66), (400, 168, 46), (640, 140, 74)):
        add_turbine(picture, centre, level, radius)
    for centre in (268, 512, 790):
        across, _ = around(width, centre)
        stack = np.abs(across) - 6 - 4 * (y % 7 < 3)
        sculpt(picture, np.maximum(stack, 150 - y), IRON, 3, 0.3)
        sculpt(picture, circle(across, y, (0, 142), 10), IRON, 10, 0.7)
    solid = picture != CLEAR
    picture[solid & ~np.roll(solid, (1, 1), (0, 1)) & (y > 60)] = AIR[4]
    return picture


def near() -> Picture:
    width = 960
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    span = wrapped(x, width / 2) / (width / 4)
    for sag, thickness in ((62, 1.6), (44, 1.0), (80, 1.0)):
        picture[np.abs(y - 8 - sag * (1 - span**2)) < thickness] = INK
    for centre in (240, 720):
        across, _ = around(width, centre)
        sculpt(picture, np.abs(across) - 8.0, BLACK, 8, 0.3)
        sculpt(picture, box(across, y % 64, (0, 32), 11, 3), BLACK, 2, 0.6)
        sculpt(picture, capsule(across, y, (0, 214), (60, 274), 5), BLACK, 5, 0.3)
    return picture


def gallery() -> Gallery:
    return {f"themes/turbine-hall/{layer.__name__}": layer() for layer in (far, middle, near)}
