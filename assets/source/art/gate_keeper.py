"""The Keeper's great face, and the iris that it hangs in. Balls fly over both, so they are kept dull."""

from dataclasses import dataclass, replace

import numpy as np

from palette import CLEAR, DUSK, INK, LETTERS, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, grown, outlined, paint, shade, strip
from relief import box, capsule, circle, ellipse, polygon, rotated, sculpt

SIDE = 136
MASK = ramp_of("IKL234")
BRASS = ramp_of("AQRST")
LID = ramp_of("Iwwxx")
EYE_HALF = 41
IRIS_RADIUS = 98
APERTURES = (24, 58, 70, 80, 90, 98)
ORBITS = (60, 88)


@dataclass(frozen=True)
class Mood:
    upper: float  # how far each lid is open, from 0 at the eye's middle to 1
    lower: float
    scowl: float = 0  # the brows' slope towards the nose
    raised: float = 0
    wry: float = 0  # one brow higher than the other
    smile: float = 0
    gape: float = 2


ASLEEP = Mood(-0.45, 0.45, raised=-3, gape=1)
BORED = Mood(0.12, 0.8, scowl=-0.08, smile=-0.2)
CURIOUS = Mood(0.6, 0.8, wry=5, raised=2)
CROSS = Mood(0.55, 0.55, scowl=0.36, smile=-0.9, gape=3)
WORRIED = Mood(0.9, 0.8, scowl=-0.34, raised=3, smile=-0.6, gape=3)
THRILLED = Mood(1, 0.6, scowl=0.22, raised=4, smile=1, gape=6)
STARTLED = Mood(1, 1, scowl=-0.15, raised=8, gape=11)
SMUG = Mood(0.25, 0.15, wry=-4, raised=2, smile=0.9, gape=3)
DELIGHTED = Mood(0.3, -0.3, scowl=-0.2, raised=6, smile=1.2, gape=8)


def draw_crown(picture: Picture, x: Field, y: Field, beat: int) -> None:
    for index, (degrees, length) in enumerate(((66, 66), (44, 62), (22, 61), (0, 66))):
        sine, cosine = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
        along, aside = np.abs(x) * sine - y * cosine, np.abs(x) * cosine + y * sine
        spike = polygon(aside, along, [(-9, 26), (-6, length - 17), (0, length), (6, length - 17), (9, 26)])
        sculpt(picture, spike, BRASS, 5, 0.2)
        jewel = np.abs(aside) * 1.5 + np.abs(along - length + 16) - 4.5
        sculpt(picture, jewel, ramp_of("wxy"), 2, 0.8 * ((beat + index) % 4 == 0))


def draw_beard(picture: Picture, x: Field, y: Field, mood: Mood, beat: int) -> None:
    """Organ pipes, whose mouths line up into its own."""
    for pipe in (4, -4, 3, -3, 2, -2, 1, -1, 0):
        centre, length = pipe * 9, 62 - abs(pipe) * 3.6 + (beat + pipe) % 4 // 2
        sculpt(picture, capsule(x, y, (centre, 10), (centre, length), 4.4), MASK, 4, 0.1)
        height = 44 - abs(pipe) + mood.smile * (4 - pipe * pipe * 0.62) * (1 if mood.smile > 0 else 1.5)
        mouth = box(x, y, (centre, height), 2.6, 0.5 + mood.gape * (0.5 - abs(pipe) * 0.09)) < 0
        if abs(pipe) < 4:
            picture[grown(mouth)] = INK
            paint(picture, mouth, shade(1.2 + (y - height) * 0.2, ramp_of("rst")))


def draw_eye(picture: Picture, x: Field, y: Field, mood: Mood) -> None:
    """It leaves a hole, through which the eyeball shows."""
    arch = 23 * np.clip(1 - (x / EYE_HALF)**2, 0, 1)**0.8
    socket = np.abs(y) < arch
    picture[grown(grown(socket))] = INK
    is_shut = mood.upper + mood.lower <= 0
    top = -arch * (mood.upper + max(mood.scowl, 0) * (np.abs(x) / 16 - 1) * (not is_shut))
    bottom = arch * mood.lower
    fold = np.abs(y - (top - arch) / 2) < 0.5
    tone = 3.3 - np.hypot(x + 10, y * 1.6 + 10) / 22 - 1.5 * (fold & (top + arch > 8))
    paint(picture, socket, shade(tone, LID, 0.6))
    paint(picture, socket & (y > bottom), shade(tone + 1.2, MASK, 0.6))
    if is_shut:
        lashes = (y > top) & (y < top + 5) & (np.abs(x * (1 - (y - top) * 0.02)) % 8 < 1.5)
        picture[socket & (lashes | (np.abs(y - top) < 1.6))] = INK
    picture[socket & (y > top - 2) & (y < bottom + 1)] = INK
    picture[socket & (y > top) & (y < bottom)] = CLEAR


def face(mood: Mood, beat: int) -> Picture:
    x, y = centred(SIDE, SIDE)
    across = np.abs(x)
    picture = blank(SIDE, SIDE)
    draw_crown(picture, x, y, beat)
    draw_beard(picture, x, y, mood, beat)
    teeth = 1.4 * np.sign(np.cos(8 * np.arctan2(y - 4, across - 54) + beat * np.pi / 2))
    sculpt(picture, circle(across, y, (54, 4), 11) - teeth, BRASS, 2)
    plate = ellipse(x, y, (0, 0), 57, 33)
    sculpt(picture, plate, MASK, 9, 0.3)
    picture[(np.abs(plate + 3.2) < 0.5) & (np.cos(np.arctan2(y * 1.7, x) * 28) > 0.6)] = MASK[1]
    for start, end in (((-33, 14), (-37, 20)), ((-37, 20), (-35, 26)), ((44, -8), (51, -11))):
        picture[capsule(x, y, start, end, 0.6) < 0] = MASK[0]
    for side in (-1, 1):
        height = -28 - mood.raised - side * mood.wry
        corners = [(3, -4), (26, -7), (52, 3), (26, 1), (3, 4)]
        brow = polygon(x * side, y - height + (across - 26) * mood.scowl, corners)
        sculpt(picture, brow, ramp_of("KLMNOP"), 3, 0.3)
    picture = outlined(picture)
    draw_eye(picture, x, y, mood)
    return picture


def blinking(mood: Mood) -> Picture:
    shut = replace(mood, upper=-0.4, lower=0.4)
    return strip([face(shut if beat == 15 else mood, beat) for beat in range(16)])


def laughing(mood: Mood) -> Picture:
    return strip([face(replace(mood, gape=mood.gape + beat % 2 * 3, raised=mood.raised + beat % 2), beat)
                  for beat in range(4)])


def waking() -> Picture:
    """One try that fails, a yawn, and a stare."""
    steps = ((-0.3, 1), (-0.1, 1), (0, 2), (-0.2, 2), (-0.45, 5), (-0.45, 10), (-0.45, 14), (-0.45, 14),
             (-0.45, 8), (0.1, 3), (0.7, 2), (1, 2), (1, 2), (1, 2), (0.8, 2), (0.4, 2))
    return strip([face(Mood(upper, 0.62 + 0.38 * upper, raised=upper * 5 + gape * 0.4, gape=gape), beat)
                  for beat, (upper, gape) in enumerate(steps)])


def eyeball(angle: float, pupil: float) -> Picture:
    x, y = centred(84, 84)
    picture = shade(3.0 - np.hypot(x * 0.55, y - 3) / 9, ramp_of("MNOP"), 0.7)
    centre = (round(11 * np.cos(angle)), round(float(np.clip(27 * np.sin(angle), -11, 11))))
    x, y = x - centre[0], y - centre[1]
    radius = np.hypot(x, y)
    fibres = 0.45 * np.cos(np.arctan2(y, x) * 14)
    paint(picture, radius < 17, shade(1.1 + y * 0.06 + fibres - 2 * (radius > 14.5), ramp_of("rst")))
    picture[(radius < pupil) | (np.abs(radius - 17) < 0.6)] = INK
    picture[ellipse(x, y, (-6, -6), 3, 2) < 0] = LETTERS["v"]
    picture[(np.abs(y + centre[1]) > 24) | (ellipse(x, y, (-centre[0], -centre[1]), 45, 28) > 0)] = CLEAR
    return picture


def iris(aperture: float) -> Picture:
    """Each of ten blades lies under the next."""
    x, y = centred(2 * IRIS_RADIUS, 2 * IRIS_RADIUS)
    radius = np.hypot(x, y)
    angles = np.arange(10) * np.pi / 5 + aperture * 0.016
    beyond = [x * np.cos(angle) + y * np.sin(angle) - aperture for angle in angles]
    picture = blank(2 * IRIS_RADIUS, 2 * IRIS_RADIUS)
    for angle, own, following in zip(angles, beyond, [*beyond[1:], beyond[0]]):
        blade = (own > 0) & (following <= 0)
        tone = 2.8 + 0.5 * np.cos(angle - 0.9) - own * 0.025 - 2 * np.exp(following / 3) + 1.6 * (own < 1.4)
        tone -= 1.0 * (np.abs(own - 6) < 0.6) + np.clip((radius - 86) / 7, 0, 2)
        paint(picture, blade, shade(tone, DUSK, 0.5))
        picture[blade & (np.abs(own - 3.2) < 0.7) & (following < -5) & (radius < 92)] = LETTERS["x"]
        picture[blade & (own < 1) & (following < -1)] = LETTERS["3"]
    picture[radius > IRIS_RADIUS] = CLEAR
    return picture


def with_orbits(picture: Picture) -> Picture:
    x, y = centred(2 * IRIS_RADIUS, 2 * IRIS_RADIUS)
    for orbit in ORBITS:
        off = np.abs(np.hypot(x, y) - orbit)
        picture[off < 1.6] = INK
        picture[(off < 0.7) | ((off < 2.2) & (np.cos(np.arctan2(y, x) * 24) > 0.96))] = LETTERS["R"]
    return picture


def flywheel(turn: float) -> Picture:
    """It looks the same again after a sixth of a turn."""
    x, y = centred(60, 60)
    radius, angle = np.hypot(x, y), np.arctan2(y, x) - turn
    picture = blank(60, 60)
    rim = np.maximum(radius - 26.5 - np.clip(5 * np.cos(angle * 12), -2, 2), 18 - radius)
    spokes = np.maximum(np.abs(np.sin(angle * 3)) * radius / 3 - 2.2, radius - 20)
    sculpt(picture, np.minimum(rim, spokes), ramp_of("IJKL2"), 2, 0.1)
    sculpt(picture, circle(x, y, (0, 0), 6), BRASS[:-1], 3)
    return outlined(picture)


def wall_plate(turn: float) -> Picture:
    x, y = rotated(*centred(28, 28), turn)
    picture = blank(28, 28)
    sculpt(picture, box(x, y, (0, 0), 11, 6), MASK[:-1], 2)
    picture[(box(x, y, (0, 0), 7, 3) < 0) & (x % 4 < 1.5)] = MASK[0]
    return outlined(picture)


def gallery() -> Gallery:
    turns = np.arange(48) * np.pi / 24
    pictures = {
        "asleep": laughing(ASLEEP), "waking": waking(), "startled": laughing(STARTLED),
        "smug": laughing(SMUG), "delighted": laughing(DELIGHTED), "bored": blinking(BORED),
        "curious": blinking(CURIOUS), "cross": blinking(CROSS), "worried": blinking(WORRIED),
        "thrilled": blinking(THRILLED),
        "eyeball": strip([eyeball(turn, 8) for turn in turns]),
        "eyeball-staring": strip([eyeball(turn, 3.5) for turn in turns]),
        "nothing": blank(12, 12),
        "flywheel": strip([flywheel(frame * np.pi / 36) for frame in range(12)]),
        "flywheel-backwards": strip([flywheel(-frame * np.pi / 36) for frame in range(12)]),
        "wall-plate": strip([wall_plate(frame * np.pi / 8) for frame in range(8)]),
        "iris-shutting": strip([iris(float(step)) for step in np.linspace(APERTURES[-1], APERTURES[0], 10)]),
    }
    for number, aperture in enumerate(APERTURES[:-1], 1):
        pictures[f"iris-{number}"] = with_orbits(iris(aperture)) if number == 3 else iris(aperture)
        opening = np.linspace(aperture, APERTURES[number], 10)
        pictures[f"iris-{number}-opening"] = strip([iris(float(step)) for step in opening])
    return {f"sprites/gate/{name}": picture for name, picture in pictures.items()}
