"""Skyfalls' objects: trees, a lantern, a windmill, and the boss."""

from random import Random

import numpy as np

from palette import AMBER, INK, PINK, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, coordinates, grid, outlined, paint
from pixels import recoloured, shade, strip
from textures import noise

SAIL_FRAMES = 6

LANTERN = grid("""
    ....##....
    ...#33#...
    ..#3443#..
    .#222222#.
    ..#2qp2#..
    ..#2po2#..
    ..#2on2#..
    .#344443#.
    ..##22##..
    ...#32#...
    ...#32#...
    ...#32#...
    ..#3322#..
    .#333222#.
""")


def tree(width: int, height: int, seed: int) -> Picture:
    """Windswept, with flat pads of leaves."""
    random = Random(seed)
    x, y = coordinates(width, height)
    rise = 1 - y / height
    from_trunk = x - width / 2 - width * 0.1 * np.sin(rise * 5.5)
    picture = blank(width, height)
    trunk = (np.abs(from_trunk) < 1.2 + width / 14 * (1 - rise)**3) & (rise < 0.8)
    paint(picture, trunk, shade(1 + from_trunk * 0.6, ramp_of("BCD")))
    leaves = noise(width, height, width // 2, height // 2, seed)
    for side, level, size in ((-0.2, 0.5, 0.24), (0.22, 0.6, 0.22), (-0.12, 0.72, 0.26), (0.05, 0.83, 0.24)):
        across = (x - width * (0.5 + side + random.uniform(-0.02, 0.02))) / (width * size)
        down = (level - rise) * height / (width * size * 0.5)
        pad = np.hypot(across, np.where(down > 0, down * 1.7, down)) + 0.16 * leaves < 1
        paint(picture, pad, shade(0.9 - down * 1.1 + across * 0.3 + leaves * 0.5, ramp_of("fgh"), 0.3))
    return outlined(picture)


def add_sails(picture: Picture, from_hub: tuple[Field, Field], frame: int, reach: int, letters: str) -> None:
    """The letters are for the cloth's shade, the cloth and the spars."""
    across, down = from_hub
    for arm in range(4):
        angle = (arm + frame / SAIL_FRAMES) * np.pi / 2
        along = across * np.cos(angle) + down * np.sin(angle)
        aside = down * np.cos(angle) - across * np.sin(angle)
        cloth = (along > reach * 0.28) & (along < reach) & (aside > 0) & (aside < reach / 4)
        paint(picture, cloth, shade(1.0 - (along % 4.5 < 1.2), ramp_of(letters[:2])))
        picture[(along > -1) & (along < reach + 1) & (np.abs(aside) < reach / 30)] = ramp_of(letters)[2]


def windmill(frame: int) -> Picture:
    x, y = coordinates(56, 68)
    across, down = x - 28, y - 27
    half = 5 + down * 0.13
    picture = blank(56, 68)
    joints = (y.astype(int) % 4 == 0) | ((x.astype(int) + y.astype(int) // 4 * 3) % 6 == 0)
    stone = shade(1.5 + across / 7 - 0.6 * joints, ramp_of("J123"))
    paint(picture, (down > 0) & (np.abs(across) < half), stone)
    paint(picture, (down <= 1) & (np.abs(across) < (down + 10) * 0.72), shade(1 + across / 5, ramp_of("BCD")))
    picture[(np.abs(across) < 2) & (np.abs(down - 19) < 2.5)] = ramp_of("o")[0]
    picture[np.hypot(across, np.minimum(down - 35, 0)) < 3] = INK
    add_sails(picture, (across, down), frame, 25, "23D")
    return outlined(picture)


def miller(frame: int) -> Picture:
    """The boss: a mill's brass hub, with an eye in it, that has flown off with its sails."""
    across, down = centred(72, 72)
    picture = blank(72, 72)
    add_sails(picture, (across, down), frame, 33, "opm")
    distance = np.hypot(across, down)
    cogs = np.cos(12 * np.arctan2(down, across) + frame * 2 * np.pi / SAIL_FRAMES) > 0
    brass = shade(3.1 + (across - down) / 11 - 1.4 * (np.abs(distance - 11.5) < 0.6), AMBER, 0.3)
    hub = blank(72, 72)
    paint(hub, distance < 13 + 2.2 * cogs, brass)
    hub[distance < 8.5] = INK
    paint(hub, distance < 7.5, shade(4.6 - np.hypot(across + 2, down) / 2.2, PINK))
    hub[np.hypot((across + 2.5) * 2.6, down) < 4.4] = INK
    hub = outlined(hub)
    paint(picture, hub > 0, hub)
    return outlined(picture)


def gallery() -> Gallery:
    pictures = {"tree": tree(48, 48, 1), "sapling": tree(30, 28, 4)}
    pictures |= {"lantern-1": LANTERN, "lantern-2": recoloured(LANTERN, "qpon", "ponn")}
    pictures |= {"miller": strip([miller(frame) for frame in range(SAIL_FRAMES)]), "miller-icon": miller(0)}
    return pictures | {f"windmill-{frame + 1}": windmill(frame) for frame in range(SAIL_FRAMES)}
