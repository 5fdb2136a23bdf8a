"""The way out of the caverns: a shaft with pale light falling down it, and the frozen night above."""

from random import Random

import numpy as np

from anatomy import limb
from cavern_backdrop import HEIGHT, crags, lit_side
from palette import DUSK, ramp_of
from pixels import Field, Gallery, Mask, Picture, blank, coordinates, paint, shade, shifted
from relief import box, capsule, circle, polygon, rotated
from textures import noise, rough_noise, wrapped

SKY = ramp_of("#HIJKLMNOPFGG6")
FROST = ramp_of("#HIJKL23")
FAR_WIDTH = 720
SUN = (2, 66)  # the far layer has come round to it by the time that the view gets to the surface
SUN_SCALE = 0.76
BEAD = (-6, -42)
SHAFT_MIDDLE = 640


def shaft_far() -> Picture:
    """A far wall of tall slabs and frozen falls, with the light slanting down it."""
    x, y = coordinates(FAR_WIDTH, HEIGHT)
    slant = wrapped(x - SHAFT_MIDDLE - (y - 128) * 0.16, FAR_WIDTH) / (0.75 + y / 420)
    light = np.exp(-(slant / 150)**2) * (1.15 - y / 400)
    tone = 1.7 + light * 2.5 + crags(FAR_WIDTH, 5) * (0.55 - light * 0.2)
    streaks = noise(FAR_WIDTH, HEIGHT, FAR_WIDTH // 2, 5, 6)
    for offset, half in ((-150, 9), (-112, 4), (96, 12), (140, 5)):
        across = wrapped(x - SHAFT_MIDDLE - offset, FAR_WIDTH) + 3 * noise(FAR_WIDTH, HEIGHT, 20, 6, half)
        tone = np.where(np.abs(across) < half, 2.7 + light * 2 + streaks * 0.9 - across / half * 0.5, tone)
    for offset, half in ((-74, 4), (-40, 13), (0, 7), (2, 22), (52, 9)):
        tone += (np.abs(slant - offset) < half) * light * 0.95
    return shade(tone, FROST, 0.35)


def shaft_columns(width: int, columns: list[tuple[int, int]], tone: float) -> Picture:
    """Backdrops stay put while the view climbs, so these have no roof or floor to give that away."""
    x, _ = coordinates(width, HEIGHT)
    ragged = x + np.round(rough_noise(width, HEIGHT, width // 40, 9, width) * 2.5) * 1.6
    solid = np.any([np.abs(wrapped(ragged - centre, width)) < half for centre, half in columns], axis=0)
    picture = blank(width, HEIGHT)
    relief = lit_side(solid, 9) * 1.2 + lit_side(solid, 1) + crags(width, 3) * 0.7
    paint(picture, solid, shade(tone + relief, FROST, 0.2))
    return picture


def sovereign(x: Field, signed_y: Field) -> Mask:
    """Its outline, measured from the sun's centre: a crowned disc with jaws, claws and a tail of feelers."""
    y = np.abs(signed_y)
    shapes = [circle(x, y, (0, 0), 35),
              limb(x, y, [(-18, 14), (-52, 24), (-66, 4)], (11, 6, 0.6)),
              limb(x, y, [(-6, 28), (-12, 52), (-34, 50)], (4, 2.6, 4.5)),
              limb(x, y, [(-34, 50), (-54, 56), (-66, 42)], (4.5, 2.6, 0.5)),
              limb(x, y, [(-34, 50), (-46, 40), (-56, 38)], (3, 2, 0.5))]
    shapes += [polygon(x, y, [(left - 2, 13), (left, 5), (left + 2, 13)]) for left in (-52, -45, -38)]
    for degrees, length in ((0, 56), (26, 50), (52, 62), (78, 52)):
        out, beside = rotated(x, y, float(np.radians(degrees)))
        shapes.append(polygon(out, beside, [(30, -3), (37, -4), (length, 0), (37, 4), (30, 3)]))
    for down, length in ((7, 88), (18, 76)):
        shapes.append(limb(x, y, [(26, down), (48, down * 2.6), (60, down * 0.4), (length, down * 2)],
                           (4, 2.4, 0.5)))
    mask: Mask = np.min(shapes, axis=0) < 0
    return mask


def skyline(width: int, level: float, height: float, peaks: int, seed: int) -> Field:
    """The y of a jagged ridge, for each column."""
    ridges = 1 - 2 * np.abs(noise(width, 1, peaks, 1, seed))
    return level - height * (ridges + 0.25 * rough_noise(width, 1, peaks * 4, 1, seed))


def gleam(across: Field, down: Field) -> Field:
    """A bead of sun on the rim, with long rays."""
    across, down = across - BEAD[0], down - BEAD[1]
    distance, bearing = np.hypot(across, down), np.arctan2(down, across)
    rays = np.maximum(np.cos(bearing * 4 + 0.8), 0)**24 + 0.4 * np.maximum(np.cos(bearing * 11), 0)**4
    light: Field = 9 * np.exp(-distance / 13) + (2.2 + 3 * rays) * np.exp(-distance / 130)
    return light


def night_far(has_gleam: bool) -> Picture:
    x, y = coordinates(FAR_WIDTH, HEIGHT)
    across, down = wrapped(x - SUN[0], FAR_WIDTH) / SUN_SCALE, (y - SUN[1]) / SUN_SCALE
    from_sun, bearing = np.hypot(across, down), np.arctan2(down, across)
    streamers = 1 + 0.2 * np.sin(bearing * 7 + 1) + 0.13 * np.sin(bearing * 17) + 0.08 * np.sin(bearing * 31)
    beyond = np.maximum(from_sun - 43, 0)
    corona = 4.3 * np.exp(-beyond / (30 * streamers)) + 2.7 * np.exp(-beyond / 120) + 2 * np.exp(-beyond / 3)
    tone = 1.1 + corona * 0.86 + 3.0 * np.exp(-np.abs(y - 190) / 42)
    tone = np.where(from_sun < 43, 9 + (from_sun > 41), tone)
    light = gleam(across, down) * has_gleam
    tone = tone + light
    picture = shade(tone, SKY, 0.5)
    random = Random(8)
    for _ in range(330):
        row, column = random.randrange(170), random.randrange(FAR_WIDTH)
        if tone[row, column] < 3.2:
            picture[row, column] = random.choice(ramp_of("LLMM3"))
    outline = sovereign(*rotated(across, down, -0.3))
    picture[outline] = DUSK[0]
    paint(picture, outline & ~np.roll(outline, (1, 1), (0, 1)), shade(corona * 0.5, SKY))
    eye_x, eye_y = rotated(across + 13, down - 4, -0.3)
    eye = np.abs(eye_x) / 7 + (eye_y / 3.4)**2
    paint(picture, (eye < 1) & (np.abs(eye_x) > 0.8), shade(2.2 - eye * 2.2, ramp_of("rlm")))
    paint(picture, outline & (light > 4.2), shade((light - 4.2) * 3, SKY, 0.5))
    glow = np.exp(-np.abs(across) / 190) * (1 + has_gleam)
    for level, height, peaks, base in ((186, 24, 11, 3.6), (204, 17, 8, 2.7)):
        ridge = skyline(FAR_WIDTH, level, height, peaks, level)
        below = y - ridge
        gullies = x + below * 0.3 + 5 * rough_noise(FAR_WIDTH, HEIGHT, 30, 22, 1)
        slope = (np.roll(ridge[0], -5) - np.roll(ridge[0], 5))[gullies.astype(int) % FAR_WIDTH]
        snow = (slope * across > 0) * np.clip(1.5 - below / 26, 0, 1) * (1 + glow)
        paint(picture, below > 0, shade(base + snow + (below < 1) * glow * 1.5, FROST, 0.3))
    sheen = np.exp(-(across / (20 + np.abs(y - 208)))**2) * (2.2 + 1.6 * noise(FAR_WIDTH, HEIGHT, 40, 200, 5))
    lake = 3.8 + sheen * (1 + has_gleam) + 0.6 * noise(FAR_WIDTH, HEIGHT, 9, 120, 2)
    paint(picture, y > 216, shade(lake, SKY, 0.3))
    return picture


def snowed_on(solid: Mask, tone: Field, snow: float) -> Picture:
    picture = np.zeros(solid.shape, np.uint8)
    paint(picture, solid, shade(np.where(shifted(solid, 0, 2), tone, snow), FROST, 0.25))
    return picture


def night_middle() -> Picture:
    """The city that people left, with its towers leaning in the drifts."""
    width = 840
    random = Random(5)
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    for district, count in ((130, 9), (430, 5), (660, 8)):
        for _ in range(count):
            offset = random.uniform(-1, 1)
            tall, half = random.uniform(34, 96) * (1.1 - abs(offset) * 0.6), random.randrange(6, 13)
            across, up = wrapped(x - int(district + offset * count * 10), width), 240 - y
            across = across + np.round(up * random.choice((0, 0, 0.09, -0.12)))
            steps = np.round(np.abs(across - random.uniform(-half, half)) / 5)
            roof = tall - steps * random.choice((0, 4, 7))
            tower = (np.abs(across) < half) & (up < roof)
            tower |= (np.abs(across - 2) < 1) & (up < tall + random.choice((-9, -9, 14)))
            windows = (np.floor(across) % 4 < 2) & (y % 6 < 3) & (np.abs(across) < half - 2) & (up < roof - 5)
            tone = 2.0 + (across < 3 - half) - windows * (noise(width, HEIGHT, 150, 50, half) > -0.3)
            paint(picture, tower, snowed_on(tower, tone, 6))
    drifts = y > 231 + 7 * noise(width, 1, 9, 1, 3)
    paint(picture, drifts, snowed_on(drifts, 4.2 - (y - 226) / 22 + lit_side(drifts, 8), 6))
    return picture


def night_near() -> Picture:
    """Dead pines and fallen power lines."""
    width = 960
    random = Random(2)
    x, y = coordinates(width, HEIGHT)
    solid = np.zeros(x.shape, bool)
    for grove in (90, 340, 560, 850):
        for _ in range(5):
            across, below = wrapped(x - grove - random.uniform(-55, 55), width), y - random.uniform(184, 224)
            boughs = (below % 8) * np.minimum(below / 45, 0.8)
            solid |= (below > 0) & (np.abs(across) < 0.6 + below * 0.1 + boughs)
    for left, lean in ((215, 9), (705, -12)):
        solid |= capsule(x, y, (left, 250), (left + lean, 176), 1.3) < 0
        for top in (182, 191):
            solid |= box(x, y - (x - left - lean) * lean / 74, (left + lean * 0.9, top), 11, 1) < 0
        cable = np.abs(y - 246 + (x - left - 90)**2 / 98) < 0.7
        solid |= cable & (x < left + 90) & (y > 182)
    picture = snowed_on(solid, np.ones(x.shape), 4)
    drifts = y > 245 + 6 * noise(width, 1, 12, 1, 7)
    paint(picture, drifts, snowed_on(drifts, 2.4 + lit_side(drifts, 7) * 2, 6))
    picture[(noise(width, HEIGHT, width, HEIGHT, 9) > 0.9985) & (picture == 0)] = DUSK[5]
    return picture


def gallery() -> Gallery:
    middle, near = night_middle(), night_near()
    return {
        "themes/pale-shaft/far": shaft_far(),
        "themes/pale-shaft/middle": shaft_columns(600, [(120, 10), (420, 13), (462, 5)], 1.7),
        "themes/pale-shaft/near": shaft_columns(720, [(0, 19), (330, 22)], 1.0),
        "themes/frozen-night/far": night_far(has_gleam=False),
        "themes/frozen-night/middle": middle,
        "themes/frozen-night/near": near,
        "themes/first-gleam/far": night_far(has_gleam=True),
        "themes/first-gleam/middle": middle,
        "themes/first-gleam/near": near,
    }
