"""What the Bastion brings to its hall: tracks, a winch, a shield and sunken guns; and their wreckage."""

import numpy as np

from fortress_boss import DARK, PLATE, SCORCHED, add_rivets, tower
from fortress_enemies import BRIGHT, PURPLE, add_lamp, add_stripes
from keep_garrison import BRASS, FRAMES, PULSE
from palette import CLEAR, FIRE, INK, PINK, STEEL, Ramp
from pixels import Gallery, Picture, blank, centred, outlined, paint, recoloured, shade, stamp, strip
from relief import Point, box, capsule, circle, polygon, rotated, sculpt
from textures import noise

SCRAP: dict[str, tuple[list[Point], Ramp]] = {
    "prong": ([(-15, -4), (-8, 3), (5, 8), (14, 7), (12, 1), (0, -4)], BRIGHT),
    "plate": ([(-11, -6), (-2, -10), (10, -7), (7, 0), (11, 7), (-3, 5), (-9, 8)], PLATE),
    "rubble": ([(-8, -6), (5, -7), (8, -1), (4, 2), (6, 7), (-7, 6)], BRIGHT),
}


def tracked_tower(frame: int, side: int) -> Picture:
    """A tower with a track under it (side 1) or over it (-1)."""
    x, signed_y = centred(96, 74)
    y = signed_y * side
    picture = blank(96, 74)
    track = capsule(x, y, (-39, 29), (39, 29), 7)
    paint(picture, track < 0, shade(1.4 + 2.2 * ((x + frame * 1.5) % 6 < 3), STEEL))
    picture[track < -2] = INK
    for left in range(-39, 40, 13):
        sculpt(picture, circle(x, y, (left, 30), 4.2), BRASS, 3, 0.4)
    stamp(picture, tower(frame, side), 0, 8)
    return outlined(picture)


def gutted_tower(frame: int, side: int) -> Picture:
    picture = recoloured(tracked_tower(frame, side), "23456mnopSTUV", "11234AllmQQRR")
    holes = noise(96, 74, 7, 6, 3 + side)
    fire = holes * 9 + noise(96, 74, 16, 10, frame) * 1.6 - 3.2
    whole = picture != CLEAR
    picture[whole & (holes > 0.25)] = INK
    paint(picture, whole & (holes > 0.33), shade(fire, FIRE, 0.5))
    picture[holes < -0.62] = CLEAR
    return outlined(picture)


def winch(frame: int) -> Picture:
    """Its two drums, a gap apart, pay out the bars of a portcullis."""
    x, signed_y = centred(26, 50)
    y = np.abs(signed_y)
    picture = blank(26, 50)
    spine = sculpt(picture, box(x, y, (7, 0), 4, 18), BRIGHT, 2, 0.3)
    add_stripes(picture, spine & (np.abs(x - 7) < 2) & (y < 10), x + signed_y)
    reach, turn = np.hypot(x + 1, y - 15), np.arctan2(y - 15, x + 1) + frame * np.pi / 16
    sculpt(picture, reach - 7.4 - 1.8 * (np.cos(turn * 8) > 0), BRASS, 2.5, 0.6)
    add_lamp(picture, reach, 3.6, PULSE[frame])
    return outlined(picture)


def spike(frame: int) -> Picture:
    """One bar of a portcullis. It is a shot, so it points to the right."""
    x, signed_y = centred(30, 13)
    y = np.abs(signed_y)
    picture = blank(30, 13)
    body = np.minimum(polygon(x, y, [(14, -0.2), (3, 4.6), (5, -2)]), box(x, y, (-3, 0), 9, 1.5))
    body = np.minimum(body, box(x, y, (-10.5, 0), 1.5, 5.5))
    glint = np.abs(x + 9 - frame * 6) < 3
    paint(picture, body < 0, shade(2.7 - body * 1.1 + glint * 0.9, (*PINK, STEEL[5])))
    return outlined(picture)


def mantlet(frame: int) -> Picture:
    """The shield that it plays the ball with: a length of battlement."""
    x, signed_y = centred(18, 48)
    y = np.abs(signed_y)
    picture = blank(18, 48)
    sculpt(picture, box(x, (y + 7.0) % 14, (5, 7), 3, 4) + (y > 19) * 9, BRIGHT, 1.5, 0.2)
    sculpt(picture, capsule(x, y, (-1, -9), (-1, 16), 6.4), BRIGHT, 3, 0.8)
    face = capsule(x, y, (-1, -9), (-1, 16), 2.6)
    picture[face < 1] = INK
    paint(picture, face < 0, shade(2.8 + np.cos((y - frame * 3) * np.pi / 6) * 1.3, PINK))
    return outlined(picture)


def battery(frame: int, rise: int) -> Picture:
    """A disappearing gun, so far up out of its pit. The floor is 12 pixels below the centre."""
    x, y = centred(44, 72)
    picture = blank(44, 72)
    for side in (-1, 1):
        sculpt(picture, capsule(x, y, (side * 9, 32), (-side * 7, 26 - rise), 2), BRIGHT, 2, 0.6)
    y = y - 21.0 + rise
    paint(picture, box(x, y, (-10, 0), 8, 1.5) < 0, shade(3.2 + np.sin(x + frame * np.pi / 2), PINK))
    sculpt(picture, polygon(x, np.abs(y), [(0, 1.5), (-19, 1.5), (-16, 5), (0, 5.5)]), BRIGHT, 1.5, 1.0)
    turret = polygon(x, y, [(-8, -5), (-3, -10), (11, -10), (16, -4), (16, 8), (-8, 8)])
    sculpt(picture, turret, PURPLE, 4, 0.6)
    sculpt(picture, box(x, y, (4, -10), 5, 2), BRASS, 1.5, 0.9)
    add_lamp(picture, np.hypot(x - 4, y + 1), 3.8, PULSE[frame])
    return outlined(picture)


def casemate(frame: int) -> Picture:
    """The cage that it sinks into. Shots stop at the bars, and a blast goes between them."""
    x, y = centred(42, 28)
    picture = blank(42, 28)
    for left in (-18, -6, 6, 18):
        sculpt(picture, box(x, y, (left, 1), 1.6, 12), BRIGHT, 1.5, 0.5)
    sculpt(picture, box(x, y, (0, 11), 20, 2.5), BRIGHT, 1.5, 0.1)
    lip = sculpt(picture, box(np.abs(x), y, (15, -11), 5, 2.5), BRIGHT, 1.5, 0.8)
    add_stripes(picture, lip & (np.abs(y + 11) < 1.5), x + y + frame * 4)
    return outlined(picture)


def scrap(frame: int, name: str) -> Picture:
    """Tumbling, in eight frames."""
    outline, ramp = SCRAP[name]
    x, y = rotated(*centred(34, 34), frame * np.pi / 4)
    picture = blank(34, 34)
    piece = sculpt(picture, polygon(x, y, outline), ramp, 2.5, -0.4)
    paint(picture, piece & (x + np.sin(y) * 2 > 3), shade(x * 0.4 + 0.6, SCORCHED if ramp == PLATE else DARK))
    add_rivets(picture, x, y, [(-5, -2), (-1, -2)])
    return outlined(picture)


def gallery() -> Gallery:
    sprites = {
        "winch": [winch(frame) for frame in FRAMES],
        "spike": [spike(frame) for frame in FRAMES],
        "mantlet": [mantlet(frame) for frame in FRAMES],
        "casemate": [casemate(frame) for frame in range(2)],
    }
    for name, side in (("top", -1), ("foot", 1)):
        sprites[f"tower-{name}"] = [tracked_tower(frame, side) for frame in FRAMES]
        sprites[f"tower-{name}-gutted"] = [gutted_tower(frame, side) for frame in FRAMES]
    for name, rise in (("sunk", 0), ("rising", 11), ("raised", 22)):
        sprites[f"battery-{name}"] = [battery(frame, rise) for frame in FRAMES]
    for name in SCRAP:
        sprites[f"scrap-{name}"] = [scrap(frame, name) for frame in range(8)]
    return {f"sprites/fortress/{name}": strip(frames) for name, frames in sprites.items()}
