"""The Sovereign's moving walls, the fire that guts it, and its rise out of the rose window."""

from collections.abc import Callable
from functools import partial

import numpy as np

from anatomy import (BONE, FLESH, GOLD, PULSE, SHELL, SINEW, along, animated, darken, lamp, limb, plate,
                     vertebrae)
from mothership_creatures import IVORY
from mothership_sovereign import Phase, body, heart
from palette import CLEAR, INK, WHITE, ramp_of
from pixels import (BAYER, Field, Gallery, Picture, blank, centred, coordinates, outlined, paint, shade,
                    stamp, strip, to_rgba)
from relief import box, capsule, circle, ellipse, polygon, rotated, sculpt
from textures import mosaic, noise

FLAME = (CLEAR, *ramp_of("Almnnoopq"))
FLAME_FRAMES = 8
# Shots cross the Sovereign's wings and vessels, so those are far darker than its body.
LEAD, NIGHT_GLASS, WINE_GLASS = ramp_of("HJKLM"), ramp_of("HIJK"), ramp_of("AABr")
VEIN, ARTERY = ramp_of("HIJww"), ramp_of("ABrrs")
RISING_FRAMES = 22
TALL = 264
# It is drawn as the upper of a pair. The sign turns that over for the lower, so that both are lit from above.
DrawHalf = Callable[[Picture, Field, Field, int, int], None]


def pair(name: str, width: int, height: int, frames: int, draw: DrawHalf) -> Gallery:
    def half(picture: Picture, x: Field, y: Field, frame: int, sign: int) -> None:
        draw(picture, x, y * sign, frame, sign)

    return {f"{name}-{side}": animated(width, height, frames, partial(half, sign=sign))
            for side, sign in (("upper", 1), ("lower", -1))}


def draw_jaw(picture: Picture, x: Field, y: Field, frame: int, sign: int) -> None:
    """The teeth of one fall between those of the other."""
    mass = polygon(x, y, [(-38, -62), (62, -62), (62, 30), (-54, 30), (-58, 6), (-46, -20)]) - 2
    sculpt(picture, mass, SINEW, 10, -0.3 + 0.4 * np.sin(x * 0.9 + y * 0.3))
    for index, left in enumerate(range(-50 + 4 * sign, 60, 16)):
        length = 63 if index % 3 == 0 else 57
        tooth = limb(x, y, [(left, 28), (left - 2, 46), (left + 1, length)], (7, 5.6, 0.6))
        sculpt(picture, tooth, IVORY, 5, 0.6)
    gum = plate(picture, capsule(x, y, (-53, 29), (58, 29), 6) + np.sin(x * np.pi / 8), SINEW, 5, 0.9)
    darken(picture, gum & (np.floor(x) % 8 == 0))
    for top, first in ((-54, -26), (-38, -32), (-22, -26), (-6, -32)):
        for left in range(first + 80, first - 1, -20):
            scale = polygon(np.abs(x - left), top - y, [(-3, -10), (10, -10), (11, 4), (-3, 19)]) - 1
            plate(picture, scale, SHELL, 7, -0.5 + (top - y) * 0.05)
    lip = plate(picture, limb(x, y, [(60, 16), (0, 10), (-44, 26), (-60, 14)], (6, 9, 8, 6)), BONE, 6, 0.7)
    darken(picture, lip & (np.floor(x + y * 0.3) % 11 == 0))
    vertebrae(picture, x, y, [(-38, -58), (-42, -24), (-56, 6)], (6, 8), 8, BONE)
    plate(picture, circle(x, y, (-26, -4), 15), BONE, 4, 1)
    lamp(picture, circle(x, y, (-26, -4), 11), PULSE[frame] * 0.5 - 0.7, FLESH)
    picture[ellipse(x, y, (-29, -3), (2.6, 2.2, 1.6, 2.2)[frame], 8) < 0] = INK
    picture[circle(x, y * sign, (-32, -4 * sign - 5), 1.6) < 0] = WHITE


def draw_valve(picture: Picture, x: Field, y: Field, frame: int, _sign: int) -> None:
    """A sail of skin on spars of bone, swept the way that the blood flows."""
    edge = [(-36, -60), (-36, 20), (24, 58)]
    sail = polygon(x, y, [*(along(edge, step / 8) for step in range(9)), (24, 24), (28, -10), (36, -60)])
    for top in (40, 8, -26):
        sail = np.maximum(sail, -ellipse(x, y, (33 - top * 0.1, top), 9 + PULSE[frame], 15))
    fibres = 0.45 * np.sin(np.arctan2(y + 60, x + 40) * 46)
    sculpt(picture, sail, SINEW, 7, 0.5 + fibres + PULSE[frame] * 0.25)
    for share, tip in ((0.05, (32, -42)), (0.2, (29, -9)), (0.42, (26, 24))):
        root = along(edge, share)
        spar = limb(x, y, [root, (root[0] + 24, tip[1] - 2), tip], (3.4, 2.2, 0.8))
        plate(picture, spar, IVORY, 2, 0.3)
    vertebrae(picture, x, y, edge[::-1], (2, 7), 22, IVORY)


def draw_shutter(picture: Picture, x: Field, y: Field, frame: int, sign: int) -> None:
    sculpt(picture, box(x, y, (0, -22), 14, 67), SINEW, 5, 0.2)
    for left in (-10 + 2 * sign, 2 * sign, 10 + 2 * sign):
        sculpt(picture, limb(x, y, [(left, 42), (left, 62)], (5, 4, 0.6)), IVORY, 4, 0.6)
    for top in range(36, -92, -18):
        scute = polygon(np.abs(x), y, [(-2, top - 9), (16, top - 11), (16, top + 4), (-2, top + 11)])
        plate(picture, scute - 1, BONE, 5, 0.7)
        lamp(picture, circle(x, y, (0, top + 3), 2.4), PULSE[(frame - top // 18) % 4] - 0.8, FLESH)


def draw_lock(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A bar across the last door, with claws round a seal of the Sovereign's own gold."""
    side = np.abs(y)
    vertebrae(picture, x, side, [(10, 84), (2, 50), (0, 14)], (6, 9), 9, GOLD)
    for reach in (-1, 1):
        claw = limb(x * reach, side, [(6, 10), (24, 20), (18, 44)], (6, 4, 0.6))
        plate(picture, claw, BONE, 4, 0.9)
    plate(picture, circle(x, y, (0, 0), 20), GOLD, 5, 0.5)
    lamp(picture, circle(x, y, (0, 0), 14), PULSE[frame] * 0.7)
    slot = polygon(np.abs(x), y, [(-1, -3), (1, -3), (4, 9), (-1, 9)])
    picture[np.minimum(circle(x, y, (0, -3), 4), slot) < 0] = INK


def draw_mask(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """One brow of the Sovereign's mask, still smouldering along the break."""
    side = np.abs(y)
    broken = x - 6 + np.abs(y % 9 - 4.5) * 0.9
    shard = np.maximum(ellipse(x, y, (5, 0), 13, 15), broken)
    bone = plate(picture, shard, BONE, 5, 0.2)
    paint(picture, bone & (broken > -2), shade(1.6 + broken * 0.5 + PULSE[frame], ramp_of("lmn")))
    plate(picture, limb(x, side, [(-5, 4), (-3, 8), (1, 11)], (0.6, 1.8, 0.6)), SHELL, 2, 0.3)
    picture[ellipse(x, y, (-3, 0), 3.4, 1.6) < 0] = INK


def draw_rib(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A length of rib that is burning through at its root."""
    x = x + (0.6, 0, -0.6, 0)[frame]
    shaft = limb(x, y, [(3, -34), (-9, 0), (5, 40)], (13, 11, 9, 6, 1))
    shaft = np.maximum(shaft, -34 - y + np.abs(x % 7 - 3.5) * 1.6)
    bone = sculpt(picture, shaft, IVORY, 8, 0.2 - ((y + shaft * 0.7) % 13 < 1.4) * 1.4)
    cracks = mosaic(36, 84, 26, 3)
    picture[bone & (cracks.edge(1, 0) | cracks.edge(0, 1)) & (y < -4)] = ramp_of("mnon")[frame]
    char = bone & (y + cracks.chance * 4 < -24)
    paint(picture, char, shade((-y - 22) * 0.3 + PULSE[frame] * 0.6, ramp_of("lmno"), 0.6))


def flames(length: int, depth: int) -> list[Picture]:
    """A front of fire that burns to the right. Its tongues move on by a whole pattern in one loop."""
    x, _ = coordinates(depth, length)
    tongues = noise(128, length, 2, length // 16, 4) + 0.55 * noise(128, length, 4, length // 8, 9)
    grain = noise(64, length, 5, length // 6, 2)
    frames = []
    for frame in range(FLAME_FRAMES):
        licks = np.roll(tongues, frame * 128 // FLAME_FRAMES, 1)[:, np.arange(depth) % 128]
        sparks = np.roll(grain, frame * 128 // FLAME_FRAMES, 1)[:, np.arange(depth) % 64]
        inward = depth - 26 - x + licks * 19 + sparks * 6
        heat = np.interp(inward, (-2, 2, 9, 26, 60, 120), (0, 1.6, 3.3, 5, 6.6, 7.8))
        frames.append(shade(heat + sparks * 0.7 * (inward > 8), FLAME, 0.6))
    return frames


def rising(frame: int) -> Picture:
    """Far down the window's throat it is small and dark, and turns as it comes."""
    nearness = (frame + 1) / RISING_FRAMES
    whole = body(Phase.VEILED, 0)
    side = whole.shape[0]
    x, y = rotated(*centred(side, side), -1.6 * (1 - nearness)**2)
    size = 0.08 + 0.92 * nearness**1.5
    columns, rows = (np.clip(np.floor(axis / size + side / 2), -1, side).astype(int) + 1 for axis in (x, y))
    picture: Picture = np.pad(whole, 1)[rows, columns]
    brightness = to_rgba(picture)[..., :3].mean(axis=2) / 255
    dusk = blank(side, side)
    paint(dusk, picture != CLEAR, shade(brightness * (2 + 4 * nearness), ramp_of("#ABlmn")))
    is_lit = np.tile(BAYER, (side // 4, side // 4)) + 0.5 < (nearness - 0.9) * 3 + brightness * nearness * 1.6
    paint(dusk, is_lit | (nearness == 1), picture)
    return dusk if nearness == 1 else outlined(dusk)


def shadowed(picture: Picture, beyond: float) -> Picture:
    """With all that is farther than this from its centre in shadow."""
    brightness = to_rgba(picture)[..., :3].mean(axis=2) / 255
    is_far = np.hypot(*centred(picture.shape[1], picture.shape[0])) > beyond
    result = picture.copy()
    paint(result, is_far & (picture != CLEAR), shade(brightness * 5.5, ramp_of("#HJKLM")))
    return result


def laid_over(core: Picture, behind: Picture) -> Picture:
    picture = outlined(behind)
    stamp(picture, core, 0, (TALL - core.shape[0]) // 2)
    return picture


def radiant(frame: int) -> Picture:
    """It spreads a window of its own, in lancets of glass that reach the roof and the floor."""
    core = shadowed(body(Phase.UNMASKED, frame), 62)
    x, y = centred(core.shape[1], TALL)
    wings = blank(core.shape[1], TALL)
    cut = mosaic(core.shape[1], TALL, 520, 4)
    for index, (degrees, length) in enumerate(((48, 116), (132, 104), (62, 134), (118, 134), (76, 131),
                                               (104, 131), (90, 129))):
        out, beside = rotated(x, np.abs(y), np.radians(degrees))
        lancet = limb(out, beside, [(44, 0), (length, 0)], (5, 8, 11, 13, 12, 8, 0.6))
        plate(wings, lancet, LEAD, 3, 0.6)
        light = 1.7 + cut.chance * 0.7 + 0.7 * np.sin(out * 0.09 - frame * np.pi / 2)
        wings[lancet < -2.4] = INK
        glass = (lancet < -3.2) & ~(cut.edge(1, 0) | cut.edge(0, 1))
        paint(wings, glass, shade(light, WINE_GLASS if index in (2, 3, 6) else NIGHT_GLASS))
        plate(wings, circle(out, beside, (length - 34, 0), 4.6), LEAD, 3, 0.5)
        wings[ellipse(out, beside, (length - 34, 0), 3, 1 + PULSE[frame] * 0.6) < 0] = INK
    return laid_over(core, wings)


def tethered_heart(frame: int) -> Picture:
    """It hangs by its great vessels, down each of which a beat travels."""
    core = heart(frame)
    x, y = centred(core.shape[1], TALL)
    y = np.abs(y)
    vessels = blank(core.shape[1], TALL)
    for curve, ramp in (([(16, 20), (50, 70), (20, 100), (46, 140)], VEIN),
                        ([(-8, 16), (-46, 60), (-20, 96), (-50, 140)], VEIN),
                        ([(4, 20), (-12, 70), (16, 100), (-2, 140)], ARTERY)):
        tube = limb(x, y, curve, (5, 6, 7, 10)) - 2.6 * np.exp(-((y - 30 - frame * 14) / 10)**2)
        plate(vessels, tube, ramp, 7, 0.3 - ((y + tube * 0.7) % 7 < 1.2))
    return laid_over(core, vessels)


def gallery() -> Gallery:
    pictures = {
        **pair("jaw", 136, 132, 4, draw_jaw),
        **pair("valve", 88, 124, 4, draw_valve),
        **pair("shutter", 38, 176, 4, draw_shutter),
        "lock": animated(52, 184, 4, draw_lock),
        "mask": animated(22, 34, 4, draw_mask),
        "rib": animated(36, 84, 4, draw_rib),
        "fire-wall": strip(flames(272, 144)),
        "fire-floor": strip([np.rot90(frame) for frame in flames(496, 112)]),
        "sovereign-radiant": strip([radiant(frame) for frame in range(4)]),
        "sovereign-heart": strip([tethered_heart(frame) for frame in range(8)]),
        "sovereign-rising": strip([rising(frame) for frame in range(RISING_FRAMES)]),
    }
    return {f"sprites/mothership/{name}": picture for name, picture in pictures.items()}
