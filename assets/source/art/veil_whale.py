"""The Leviathan at its full length, seen from above so that it can turn any way, and what swims with it.

It is a chain of pictures that each face left, and each lie over the one behind.
"""

import numpy as np

from anatomy import animated, lamp, limb
from nebula_leviathan import BONE, draw_line
from palette import CLEAR, INK, LETTERS, Ramp, ramp_of
from pixels import Field, Gallery, Mask, Picture, blank, centred, grids, grown, outlined, paint, shade, strip
from relief import capsule, circle, ellipse, polygon, rotated, sculpt
from veil_clouds import NO_CLOUD, daylight, heap

FRAMES = 6
HIDE = ramp_of("IJabbc")
FLANK = ramp_of("2345")
FIN = ramp_of("a3455")
GAUZE = ramp_of("wxyz5")
STARLIGHT = ramp_of("bcde6")
GIRTHS = (24, 22, 19, 16, 13, 10, 7)

SPRITELING = """
.....4........ .....4.......4
...4554.....44 ...4554.....54
.456665544.454 .456665544454.
4566666655554. 45666666554...
.45666554..454 .45666554.....
...4554.....44 ...4554.......
.....4........ .....4........
"""


def beat(frame: int) -> float:
    return 2 * np.pi * frame / FRAMES


def draw_hide(picture: Picture, y: Field, half: Field, mask: Mask, lift: Field | float = 0.0) -> None:
    """A round back, with the pale belly showing at each side."""
    around = np.abs(y) / np.maximum(half, 0.1)
    light = 4.3 - 3.4 * np.abs(y / np.maximum(half, 0.1) + 0.14)**1.4
    paint(picture, mask, shade(light + lift, HIDE, 0.5))
    paint(picture, mask & (around > 0.8), shade(1.7 - np.sign(y) * 0.55 - (around - 0.8) * 4, FLANK))


def draw_scute(picture: Picture, x: Field, y: Field, length: float) -> None:
    mask = np.abs(y) < np.minimum((x + length * 0.4) * 0.9, (length * 0.6 - x) * 0.5)
    picture[grown(mask)] = INK
    paint(picture, mask, shade(np.where(y < 0, 3.0, 1.6) + np.where(x < -1, 0.7, -0.3), BONE))


def body(half: int) -> Picture:
    """Only its sides are outlined, so that the chain reads as one animal."""
    width, height = half + 24 + half % 2, 2 * half + 6
    x, y = centred(width, height)
    frames = []
    for frame in range(FRAMES):
        picture = blank(width, height)
        reach = half - x * 0.07
        mask = (np.abs(x) / (width / 2 - 2))**2.8 + (np.abs(y) / reach)**2.2 < 1
        draw_hide(picture, y, reach, mask, x * 0.035 - 0.3)
        picture[mask & ~np.roll(mask, -1, 1) & (np.abs(y) < half * 0.8)] = LETTERS["a"]
        picture[grown(mask) & ~mask & (np.abs(y) > half * 0.72)] = INK
        back = width / 2 - 9
        for across, out, size in ((back - 2, 0.5, 1.0 + half / 22), (back + 2, 0.27, 0.7)):
            spot = circle(x, np.abs(y), (round(across) + 0.5, round(half * out) + 0.5), size)
            paint(picture, (spot < 0) & (half > 9), shade(1.7 - spot + np.sin(beat(frame) + half), STARLIGHT))
        draw_scute(picture, x - back + 1, y, 6 + half * 0.3)
        frames.append(picture)
    return strip(frames)


def head(song: Ramp, is_awake: bool, is_cracked: bool) -> Picture:
    """The blowhole that it sings through is in the very middle, since a muzzle does not turn."""
    def draw(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
        y: Field = np.abs(signed_y)
        for root, tip in (((-26, 9), (6, 34)), ((-20, 15), (22, 32))):
            sway = 2.5 * np.sin(beat(frame) + root[0])
            whisker = limb(x, y, [root, (root[0] + 2, 31 + sway), (tip[0] - 12, 26 - sway),
                                  (tip[0], tip[1] + sway * 0.6)], (1.5, 1.1, 0.7))
            paint(picture, whisker < 0, shade(1.2 + (x - root[0]) * 0.07, GAUZE))
        half = np.interp(x, (-34, -32, -27, -18, -6, 8, 20, 27, 32, 34),
                         (0, 7, 13, 19, 24, 26, 25, 21, 12, 0))
        mask = y < half
        picture[grown(mask) & (picture != CLEAR)] = INK
        draw_hide(picture, signed_y, half, mask)
        for horn in ([(4, 15), (14, 19), (24, 20), (35, 28)], [(10, 7), (20, 9), (28, 9), (37, 13)]):
            sculpt(picture, limb(x, y, horn, (4.2, 3.2, 0.6)), BONE, 3, 0.6)
        skull = polygon(x, y, [(-32, -2), (-31, 5), (-25, 11), (-15, 15), (-9, 15), (-4, 12), (3, 13),
                               (8, 19), (17, 17), (13, 11), (21, 7), (18, 4), (27, -2)])
        skull = np.where(y < 3, np.minimum(skull, np.abs(x + 2.5) - 28.5), skull)
        bone = sculpt(picture, skull, BONE, 8, 0.55)
        for seam in ([(-30, 2), (-20, 4), (-11, 6)], [(-19, 13), (-14, 9), (-6, 9)], [(9, 6), (13, 11)]):
            draw_line(picture, x, y, seam, bone, BONE[2])
        for knob in ((-26, 6), (-21, 8), (-24, 0), (-18, 0)):
            sculpt(picture, circle(x, y, knob, 1.7), BONE, 1.5, 1.2, BONE[2])
        across, down = rotated(x + 1, y - 18, 0.22)
        eye = ellipse(across, down, (0, 0), 6.4, 3.8)
        if is_awake:
            lamp(picture, eye, 0.6, ramp_of("lmnGq6"))
            picture[(eye < 0) & (np.abs(across + 1) < 1)] = INK
        else:
            sculpt(picture, eye, FLANK, 3, 0.3)
            picture[(eye < 0) & (np.abs(down - 1 + across**2 / 22) < 0.55)] = INK
        if is_cracked:
            for crack in ([(-7, -3), (-13, -7), (-17, -4), (-26, -8)],
                          [(-6, 4), (-12, 3), (-16, 9), (-22, 10)],
                          [(6, -4), (11, -10), (15, -15)], [(7, 2), (13, 5), (19, 1)]):
                draw_line(picture, x, signed_y - 1, crack, bone, BONE[0])
                draw_line(picture, x, signed_y, crack, bone, song[3])
        sculpt(picture, circle(x, y, (0, 0), 9), BONE, 2.5, 0.7, BONE[1])
        lamp(picture, circle(x, y, (0, 0), 6.2), 0.5 * np.sin(beat(frame)) - 0.4, song)
    return animated(78, 76, FRAMES, draw)


def flippers(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    """A humpback's, long and white, with knobs along the leading edge."""
    y = np.abs(signed_y)
    sweep = 5 * np.sin(beat(frame))
    curve = [(-8.0, 14.0), (-14.0, 34.0), (-4 + sweep * 0.5, 50.0), (17 + sweep, 59 - sweep * 0.5)]
    shape = limb(x, y, curve, (6, 9, 8, 5.5, 1.2))
    mask = sculpt(picture, shape + 0.7 * np.sin(y * 0.9) * (np.gradient(shape, axis=1) < 0), FIN, 5,
                  np.clip((y - 34) * 0.09, -1.6, 0.7))
    for offset in (-2.5, 2.5):
        picture[mask & (limb(x - offset, y, curve, (0.5, 0.55, 0.5, -0.5)) < 0)] = FIN[1]


def flukes(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    y = np.abs(signed_y) / (0.93 + 0.07 * np.cos(beat(frame)))
    x = x - y**2 * 0.003 * np.sin(beat(frame))
    shape = polygon(x, y, [(-20, -3), (-20, 5), (-9, 6), (-5, 14), (1, 24), (10, 32), (21, 37), (17, 28),
                           (17, 20), (14, 15), (15, 8), (12, 3), (8, 0), (8, -3)])
    mask = sculpt(picture, shape, FIN, 5, np.clip((x + y * 0.3 - 6) * 0.14, -1.7, 0.7))
    picture[mask & (np.arctan2(y, x + 10) * 4.2 % 1 < 0.13) & (shape < -2)] = FIN[1]
    sculpt(picture, limb(x, y, [(-18, 0), (7, 0)], (5, 4, 1)), HIDE, 4, 1, CLEAR)


def sails(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    """A pair of thin fins, each with a light: the parts that can be shot away."""
    y = np.abs(signed_y)
    x = x - (y / 30)**2 * 3 * np.sin(beat(frame))
    angle, reach = np.arctan2(y - 6, x + 9), np.hypot(x + 9, y - 6)
    fold = (angle - 0.4) * 3.6
    mask = (fold > 0) & (fold < 4.2) & (reach < 21 + fold * 1.3 - 3.5 * np.sin(np.pi * (fold % 1))**0.7)
    paint(picture, mask, shade(reach * 0.075 - 0.3 + 1.7 * (fold % 1 < 0.2), GAUZE, 0.5))
    sculpt(picture, capsule(x, y, (-9, 6), (-9, 30), 1.4), BONE, 1.5, 0.9)
    lamp(picture, circle(x, y, (-9, 28), 3.1), 0.4 * np.sin(beat(frame)), ramp_of("abcdee"))


def far_whale() -> Picture:
    """Its shadow on the sky, from the side."""
    x, y = centred(128, 44)
    frames = []
    for frame in range(FRAMES):
        down = y - 5 * np.clip((x + 30) / 80, 0, 1) * np.sin(x * 0.06 - beat(frame))
        shape = np.minimum.reduce([
            limb(x, down, [(-54, 0), (-20, -3), (50, 0)], (5, 8.5, 8, 6.5, 4.5, 2.8, 1.2)),
            limb(x, y, [(-34, 3), (-29, 14), (-17, 17 + 2 * np.sin(beat(frame)))], (3, 2.6, 0.6)),
            limb(x, np.abs(down), [(49, 0), (54, 6), (61, 9)], (1.5, 2.4, 0.5))])
        picture = np.where(shape < 0, LETTERS["H"], CLEAR).astype(np.uint8)
        picture[(shape < 0) & (np.roll(shape, 1, 0) >= 0)] = LETTERS["L"]
        picture[(shape < -2) & (np.abs(down) < 0.5) & (np.floor(x) % 7 == 0) & (x > -42)] = LETTERS["b"]
        picture[circle(x, y, (-47.5, 1.5), 0.6) < 0] = LETTERS["n"]
        frames.append(picture)
    return strip(frames)


def shadow(picture: Picture, x: Field, signed_y: Field, frame: int) -> None:
    """Its shape under the cloud sea, foreshortened, and dithered so that the billows show through."""
    y = np.abs(signed_y - 3 * np.clip((x + 40) / 140, 0, 1) * np.sin(x * 0.03 - beat(frame))) * 1.9
    shape = np.minimum.reduce([
        limb(x, y, [(-104, 0), (104, 0)], (20, 29, 27, 21, 14, 8, 4)),
        limb(x, y, [(-66, 20), (-64, 46), (-34 + 4 * np.sin(beat(frame)), 62)], (8, 9, 6, 1.5)),
        limb(x, y, [(100, 0), (110, 20), (126, 35)], (7, 9, 1.5))])
    paint(picture, shape < 2, shade(np.clip(0.2 - shape * 0.1, 0, 0.8), (CLEAR, LETTERS["H"]), 1))
    picture[(shape < -4) & (np.hypot(x % 13 - 6.5, y + shape * 0.9 - 4) < 1) & (x > -70)] = LETTERS["b"]
    for down in (-9, 9):
        picture[ellipse(x, signed_y, (-94, down), 3, 1.3) < 0] = LETTERS["n"]


def note(picture: Picture, x: Field, y: Field, frame: int) -> None:
    """A bell that the song leaves hanging in the air."""
    angle, reach = np.arctan2(y, x), np.hypot(x, y)
    lobes = 7.4 + 2 * np.abs(np.cos(2.5 * angle - beat(frame) / 2))
    paint(picture, reach < lobes, shade(0.4 + 3 * (reach / lobes)**3, ramp_of("stuv")))
    lamp(picture, reach - 4.2, 0.5 * np.sin(beat(frame)), ramp_of("stuv66"))


def spray() -> Picture:
    """A puff of the cloud sea, which swells and thins away."""
    frames = []
    for frame in range(10):
        size = 0.9 + frame * 0.07
        relief = heap(48, 48, [(24 + across * size, 25 + down * size, radius * size)
                               for across, down, radius in ((-7, 3, 6), (0, -3, 8), (7, 2, 6), (0, 5, 6))], 3)
        picture = shade(1.2 + daylight(relief) * 3.6, ramp_of("KLMN34"), 0.5)
        density = np.clip(relief / 4, 0, 1) * (2.2 - frame * 0.22)
        picture[(relief == NO_CLOUD) | (shade(density, (0, 1), 1) == 0)] = CLEAR
        frames.append(picture)
    return strip(frames)


def gallery() -> Gallery:
    pictures = {
        "whale-head": head(ramp_of("stuv66"), True, False),
        "whale-head-dreaming": head(ramp_of("Rnopq6"), False, False),
        "whale-head-cracked": head(ramp_of("wxyz66"), True, True),
        "whale-flippers": animated(56, 128, FRAMES, flippers),
        "whale-sails": animated(40, 70, FRAMES, sails),
        "whale-flukes": animated(54, 80, FRAMES, flukes),
        "whale-far": far_whale(),
        "whale-shadow": animated(260, 76, FRAMES, shadow),
        "note": animated(22, 22, FRAMES, note),
        "spray": spray(),
        "spriteling": strip([outlined(np.pad(frame, 1), LETTERS["3"]) for frame in grids(SPRITELING)]),
        **{f"whale-body-{index}": body(half) for index, half in enumerate(GIRTHS, 1)},
    }
    return {f"sprites/nebula/{name}": picture for name, picture in pictures.items()}
