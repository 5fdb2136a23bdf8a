"""The depths of Iron Keep: the conduit, lit only by its cables, and the armoury where the Bastion waits."""

import numpy as np

from fortress_backdrop import HEIGHT, around, lattice
from palette import CLEAR, INK, ramp_of
from pixels import Field, Gallery, Picture, blank, coordinates, paint, shade
from relief import box, capsule, circle, ellipse, polygon, sculpt
from textures import noise, rough_noise, wrapped

MIDDLE = HEIGHT / 2
CURRENT = ramp_of("#HIJw")
LEAD = ramp_of("##HIJ")
LAMPLIGHT = ramp_of("#AAQR")
BRONZE = ramp_of("#AABQ")
BLACK = ramp_of("###A")


def conduit_far() -> Picture:
    """The wall of a round tunnel. Its cables crowd together where it curves away."""
    width = 720
    x, y = coordinates(width, HEIGHT)
    round_it = np.arcsin((y - MIDDLE) / (MIDDLE + 2))
    cable, within = np.divmod(round_it * 9, 1)
    tone = np.cos(round_it) * (0.7 + 1.5 * np.sin(within * np.pi) - within * 0.5)
    pulse = ((x + cable**2 * 97) % 360) / 150
    live = (cable % 2 == 0) & (np.abs(within - 0.45) < 0.2) & (pulse < 1)
    tone = np.where(live, 4.6 - pulse * 2.4, tone)
    clamp = wrapped(x + np.cos(round_it) * 26, 120)
    tone = np.where(np.abs(clamp) < 4, np.cos(round_it) * 2.2 - clamp * 0.25, tone)
    tone[np.abs(clamp - 5) < 1] = 0
    return shade(tone, CURRENT, 0.6)


def conduit_middle() -> Picture:
    """The tunnel's ribs, and the insulators that carry two mains from one to the next."""
    width = 840
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    bow = np.sqrt(1 - ((y - MIDDLE) / (MIDDLE + 8))**2) * 52
    span = wrapped(x - 66, 210) / 105
    for level in (78, 178):
        sculpt(picture, np.abs(y - level - 16 * (1 - span**2)) - 2.5, LEAD, 2.5, 0.8)
    across = wrapped(x + bow, 210)
    rib = sculpt(picture, np.abs(across) - 10.0, LEAD, 4, 0.9)
    picture[rib & (np.hypot(across, wrapped(y, 24)) < 4.5)] = INK
    picture[rib & (np.abs(across + 9) < 0.8)] = CURRENT[4]
    for level in (78, 178):
        post = wrapped(x - 171, 210)
        sculpt(picture, box(post, y, (0, level), 22, 6) - 3.0 * (post % 6 < 3), LEAD, 4, 1.1)
    return picture


def conduit_near() -> Picture:
    width = 960
    picture = blank(width, HEIGHT)
    for centre in (160, 640):
        across, y = around(width, centre)
        bow = np.sqrt(1 - ((y - MIDDLE) / (MIDDLE + 40))**2) * 90
        picture[lattice(y, across + bow, 9, 2)] = INK
    return picture


def shell(x: Field, y: Field, foot: float, radius: float, length: float) -> Field:
    """Standing on its base."""
    shoulder = foot - length * 0.6
    nose = ellipse(x, np.minimum(y, shoulder), (0, shoulder), radius, length * 0.4)
    distance: Field = np.maximum(nose, y - foot)
    return distance


def armoury_far() -> Picture:
    """Vaulted bays, each with a lamp over its racks of shells."""
    width, bay = 720, 144
    x, y = coordinates(width, HEIGHT)
    across = wrapped(x, bay)
    arch = circle(across, np.minimum(y, 104), (0, 104), 54)
    courses = (y % 10 < 1) | ((x + y // 10 * 12) % 24 < 1)
    tone = 1.3 + rough_noise(width, HEIGHT, 30, 12, 3) * 0.5 - courses * 1.2
    voussoirs = np.arctan2(np.minimum(y - 104, 0), across) * 5.1 % 1 < 0.1
    tone = np.where(arch < 9, 2.7 - voussoirs * 2 - y / 260 - (arch > 8) * 3, tone)
    light = 1.5 + 2.1 * np.exp(-(across / 52)**2 - ((y - 84) / 96)**2)
    tone = np.where(arch < 0, light - np.clip(arch + 7, 0, 7) * 0.25, tone)
    for shelf in (126, 164, 202):
        stocked = noise(width, HEIGHT, 60, 1, shelf)[:, (np.arange(width) + 6) // 12 * 12 % width] > -0.55
        slot = wrapped(x, 12)
        rounds = (shell(slot, y, shelf, 4.4, 27) < 0) & stocked & (np.abs(across) < 42)
        tone = np.where(rounds, np.where(np.abs(slot + 2) < 1, light + 0.5, 0.9 - slot * 0.15), tone)
        tone[rounds & (np.abs(y - shelf + 6) < 1)] = 0
        tone[(arch < 0) & (np.abs(y - shelf - 2) < 2.5)] = 0.3
    tone[(np.abs(across) < 1) & (arch < 0) & (y < 72)] = 0
    tone[circle(across, y, (0, 77), 4) < 0] = 4
    tone[polygon(across, y, [(0, 68), (10, 77), (-10, 77)]) < 0] = 0
    tone = np.where(y > 208, 2.4 - (y - 208) / 30 - (y % 8 < 1), tone)
    return shade(tone, LAMPLIGHT, 0.7)


def armoury_middle() -> Picture:
    """Siege guns laid up under a crane's rail, with the shells that they take."""
    width = 840
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    picture[lattice(x, y - 46, 5, 1.5)] = BRONZE[0]
    for centre in (130, 550):
        across, _ = around(width, centre)
        sculpt(picture, capsule(across, y, (-10, 172), (-104, 128), 8), BRONZE, 8, 0.6)
        sculpt(picture, capsule(across, y, (26, 189), (-44, 156), 14), BRONZE, 14, 0.6)
        sculpt(picture, polygon(across, y, [(-22, 178), (18, 172), (84, 232), (-34, 232)]), BRONZE, 3, 0.1)
        reach, turn = np.hypot(across + 4, y - 204), np.arctan2(y - 204, across + 4)
        picture[(reach < 26) & (np.cos(turn * 10) > 0.6)] = INK
        sculpt(picture, np.abs(reach - 27) - 3.5, BRONZE, 3, 0.7)
        sculpt(picture, reach - 7.0, BRONZE, 6, 0.8)
    for centre, foot in ((300, 228), (328, 228), (400, 150), (730, 132), (790, 228)):
        across, _ = around(width, centre)
        if foot < 200:
            picture[(np.abs(across) < 1 + (y % 6 < 3)) & (y > 50) & (y < foot)] = INK
        body = sculpt(picture, shell(across, y, foot, 11, 62), BRONZE, 11, 0.5)
        picture[body & (np.abs(np.abs(y - foot + 12) - 3) < 0.7)] = INK
    solid = picture != CLEAR
    picture[solid & ~np.roll(solid, (1, 1), (0, 1)) & (y > 60)] = LAMPLIGHT[3]
    return picture


def armoury_near() -> Picture:
    width = 960
    picture = blank(width, HEIGHT)
    for centre, end in ((90, 84), (116, 62), (470, 74), (800, 92)):
        across, y = around(width, centre)
        link = np.abs(ellipse(across, wrapped(y, 14), (0, 0), 3.5, 5.5)) < 1.2
        picture[(link | (np.abs(across) < 1) & (np.abs(wrapped(y, 14)) > 3)) & (y < end)] = INK
        hook = (np.abs(circle(across, y, (0, end + 7), 7)) < 2) & ~((across < 0) & (y < end + 7))
        paint(picture, hook, shade(3 - across * 0.3, BLACK))
    return picture


def gallery() -> Gallery:
    layers = (conduit_far, conduit_middle, conduit_near, armoury_far, armoury_middle, armoury_near)
    return {"themes/keep-" + layer.__name__.replace("_", "/"): layer() for layer in layers}
