"""Meltdown's parallax layers: a ball of plasma held between two electrodes, in a hall that it lights."""

from random import Random

import numpy as np

from gate_backdrop import raise_part
from palette import ramp_of
from pixels import Field, Gallery, Picture, blank, centred, paint, shade, shifted
from relief import capsule, circle, polygon
from textures import rough_noise

WIDTH, HEIGHT = 480, 256
GLOOM = ramp_of("#HIfgh")
PLASMA = ramp_of("fghi")
CORE_RADIUS = 31


def hall(x: Field, y: Field) -> Field:
    """Eight-sided ribs that recede towards the core, each lit on its inner edge."""
    across, down = np.abs(x) * 0.74, np.abs(y)
    slope = (across + down) * 0.72
    reach = np.maximum(np.maximum(across, down), slope)
    rib, within = np.divmod(np.log(reach) * 3.9, 1)
    pixels_in = within * reach / 3.9
    along = np.where(reach == across, down, np.where(reach == down, across, across - down)) / reach
    light = 3.5 - np.hypot(across, down) / 78
    panel = np.abs((along * 5 + rib * 0.5) % 1 - 0.5)
    tone = light - 0.9 - 0.9 * (panel > 0.46) - 0.3 * (reach == slope)
    tone -= 0.9 * ((panel < 0.3) & (np.abs(within - 0.68) < 0.17) & (np.floor(pixels_in) % 3 == 0))
    tone = np.where(within < 0.34, light + 0.2 - within * 1.4, tone)
    tone += 0.9 * (pixels_in < 1.2) - 1.1 * (np.abs(within - 0.38) < 0.04)
    tone += 1.0 * ((np.abs(within - 0.18) * reach < 3.4) & (panel < 0.06))
    halo = np.clip((70 - np.hypot(x, y)) / 36, 0, 1)
    result: Field = np.minimum(tone, 3.6) * (1 - halo) + halo * 4
    return result


def draw_arcs(picture: Picture, x: Field, y: Field) -> None:
    random = Random(6)
    for angle in (0.5, -0.3, 2.75, 3.6, 1.0, 4.1):
        point = (CORE_RADIUS * np.cos(angle), CORE_RADIUS * np.sin(angle))
        for step in range(6):
            turn = angle + random.uniform(0.3, 1) * (-1)**step
            following = (point[0] + 6.5 * np.cos(turn), point[1] + 6.5 * np.sin(turn))
            picture[capsule(x, y, point, following, 0.55) < 0] = PLASMA[2 if step < 4 else 1]
            point = following


def draw_core(picture: Picture, x: Field, y: Field) -> None:
    radius = np.hypot(x, y)
    bulge = 1 + 0.5 * np.clip(radius / CORE_RADIUS, 0, 1)**4
    rows, columns = (y * bulge + 128).astype(int) % HEIGHT, (x * bulge + 240).astype(int) % WIDTH
    veins = np.abs(rough_noise(WIDTH, HEIGHT, 26, 14, 2))[rows, columns]
    # A ragged edge, since a clean one would look like something to bounce off.
    flare = radius + 7 * rough_noise(WIDTH, HEIGHT, 50, 28, 5)
    tone = 3.0 - flare / 21 + (0.7 * (veins < 0.08) - veins * 0.7) * np.clip(2 - flare / 22, 0, 1)
    paint(picture, flare < CORE_RADIUS + 9, shade(np.clip(tone, 1, 2.62), PLASMA, 0.8))


def far() -> Picture:
    x, y = centred(WIDTH, HEIGHT)
    picture = shade(hall(x, y), GLOOM[:-1], 0.6)
    draw_arcs(picture, x, y)
    stream = (np.abs(np.abs(x) - 2.6 * np.abs(np.cos(y * 0.3))) < 0.8) & (np.abs(y) < 60)
    picture[stream] = PLASMA[2]
    draw_core(picture, x, y)
    return picture


def draw_electrodes(picture: Picture, x: Field, y: Field) -> None:
    across, down = np.abs(x), np.abs(y)
    for top, bottom, half in ((48, 58, 5), (56, 66, 12), (66, 82, 19), (82, 90, 28), (90, 130, 36)):
        part = (down > top) & (down < bottom) & (across < half - np.maximum(top + 3 - down, 0))
        tone = 4.7 - down / 60 - 2.3 * np.abs(x / half + 0.2)**1.5 + (down < top + 1.5)
        tone -= 3 * ((down > bottom - 1) | (across > half - 1))
        if bottom - top > 12:
            tone -= 1.4 * ((np.arcsin(np.clip(x / half, -1, 1)) * 2.6 % 1 < 0.3) & (down > top + 4))
        paint(picture, part, shade(tone, GLOOM, 0.4))


def draw_tanks(picture: Picture, x: Field, y: Field) -> None:
    """Glass columns of coolant, boiling."""
    aside = (np.abs(x) - 168) * np.sign(x)
    round_off = np.abs(aside / 14 + 0.25)**2
    level = -30 + np.sin(x * 0.5)
    liquid = np.where(y > level, 3.5 - round_off * 1.3 + 1.0 * (y < level + 2), 1.4 - round_off)
    random = Random(3)
    for _ in range(26):
        centre = (random.choice((-168, 168)) + random.uniform(-7, 9), random.uniform(-24, 56))
        liquid[np.abs(circle(x, y, centre, random.choice((0.4, 0.4, 1.6)))) < 0.55] = 4
    liquid += 0.9 * (np.abs(aside + 8) < 1) - 4 * (np.abs(aside) > 12)
    paint(picture, np.abs(aside) < 13, shade(liquid, GLOOM[:-1], 0.5))
    down = np.abs(y)
    for top, bottom, half in ((58, 130, 14), (54, 63, 17), (84, 90, 17)):
        tone = 2.7 - round_off * 1.3 + 1.0 * (down < top + 1) - 2 * (down > bottom - 1)
        paint(picture, (down > top) & (down < bottom) & (np.abs(aside) < half), shade(tone, GLOOM, 0.3))
    band = (np.abs(down - 73) < 4) & (np.abs(aside) < 14) & ((np.abs(x) + down) % 10 < 5)
    paint(picture, band, shade(1.1 - round_off * 1.4, ramp_of("QR"), 0.4))


def middle() -> Picture:
    x, y = centred(WIDTH, HEIGHT)
    across, down = np.abs(x), np.abs(y)
    picture = blank(WIDTH, HEIGHT)
    for start, end in (((20, 100), (104, 100)), ((104, 100), (128, 76)), ((128, 76), (250, 76))):
        pipe = capsule(across, down, start, end, 5)
        tone = 0.6 - pipe * 0.42 + 2 * ((pipe > -1) & ~shifted(pipe < 0, 0, 1))
        paint(picture, pipe < 0, shade(tone - 1.5 * (across % 28 < 1), GLOOM, 0.3))
    draw_tanks(picture, x, y)
    draw_electrodes(picture, x, y)
    return picture


def near() -> Picture:
    x, y = centred(WIDTH, HEIGHT)
    across, down = np.abs(x), np.abs(y)
    picture = blank(WIDTH, HEIGHT)
    for column, length in ((66, 74), (74, 88), (124, 64), (200, 80)):
        link = np.where(y % 6 < 4, np.abs(np.abs(across - column - 0.5) - 1), np.abs(across - column - 0.5))
        picture[(link < 0.5) & (y < -length)] = GLOOM[0]
    rail = (np.abs(y - 99) < 1) | (np.abs(y - 105.5) < 0.5) | ((y > 99) & ((across + 1) % 16 < 2))
    paint(picture, rail & (across > 46), shade(3.0 * ~shifted(rail, 0, 1), GLOOM))
    buttress = polygon(across, down, [(250, 52), (232, 60), (226, 90), (196, 112), (196, 140), (250, 140)])
    tone = np.zeros(x.shape)
    raise_part(tone, buttress < 0, 2.0)
    raise_part(tone, buttress < -6, 1.0)
    paint(picture, buttress < 0, shade(tone, GLOOM))
    picture[(np.abs(buttress + 3) < 1.6) & ((across - down) % 10 < 5)] = ramp_of("R")[0]
    return picture


def gallery() -> Gallery:
    return {"themes/reactor/far": far(), "themes/reactor/middle": middle(), "themes/reactor/near": near()}
