"""Explosions, smoke and debris, and the lights that the engine adds to the picture."""

from random import Random

import numpy as np

from palette import CLEAR, COLOURS, WHITE, ramp_of
from pixels import Field, Gallery, Picture, blank, centred, grids, paint, shade, strip, to_rgba
from relief import circle, lighting, rounded_height
from textures import rough_noise

HEAT = ramp_of("CDDlmnopq6")

DEBRIS = """
.65. 66.. .6.. .... 6... .66. ..6. ....
6554 5564 654. 6654 55.. 6..4 .65. .65.
.44. ..43 .3.. 4433 .54. 54.. 654. .43.
.... .... .... .... ..43 .3.. 43.. ....
"""

MUZZLE = """
....d..... .......... ..........
....e...d. ...c...d.. .......c..
..d.6..e.. ....d.d... ..........
...e66e... ...dee.... ....c...c.
cde66666ed .cde66eed. ...cddc..c
cde66666ed .cde66eed. ...cddc..c
...e66e... ...dee.... ....c...c.
..d.6..e.. ....d.d... ..........
....e...d. ...c...d.. .......c..
....d..... .......... ..........
"""


def flash(size: int, reach: float) -> Picture:
    x, y = centred(size, size)
    star = (np.abs(x)**0.62 + np.abs(y)**0.62)**(1 / 0.62) / (size * reach)
    distance = np.minimum(star, np.hypot(x, y) / (size * reach * 0.56))
    picture = shade(8 - distance * 7.4, ramp_of("opq6"))
    picture[distance > 1] = CLEAR
    return picture


def fireball(size: int, puffs: int, age: float, seed: int) -> Picture:
    """Puffs fly outward, cool from white to soot, and are eaten away from the inside. Age is 0 to 1."""
    random = Random(seed)
    x, y = centred(size, size)
    picture = blank(size, size)
    grain = rough_noise(size, size, size // 6, size // 6, seed)
    spread = 1 - (1 - age)**2.4
    for puff in range(puffs):
        outward = (1 - puff / puffs)**0.6
        angle = puff * 2.4 + random.uniform(-0.3, 0.3)
        reach = size * outward * (0.2 + 0.15 * spread) * random.uniform(0.75, 1.05)
        centre = (reach * np.cos(angle), reach * np.sin(angle) - age * age * size * 0.03)
        fading = max(0.0, age - random.uniform(0.35, 0.6) + 0.2 * (1 - outward))
        radius = size * random.uniform(0.12, 0.16) * (1.25 - 0.3 * outward) * (0.9 + 0.3 * spread)
        radius *= max(0.01, 1 - fading * 1.15)
        shape = circle(x, y, centre, radius) + grain * (0.6 + age)
        bite = circle(x, y, (centre[0] * 0.75 + 1, centre[1] * 0.75 + 1), radius * fading * 2.4)
        billow = 2.2 * lighting(rounded_height(shape, radius)) + np.clip(-shape / radius, 0, 0.5) * 3
        heat = 5.2 - age * 5.2 + (1 - outward) * 1.8 + billow
        paint(picture, (shape < 0) & (bite > 0), shade(heat + grain * 0.6, HEAT, 0.3))
    for _ in range(puffs):
        angle, reach = random.uniform(0, 2 * np.pi), size * random.uniform(0.8, 1) * (0.26 + 0.22 * spread)
        if age < random.uniform(0.5, 1.1):
            spark = circle(x, y, (reach * np.cos(angle), reach * np.sin(angle)), 0.75) < 0
            picture[spark] = HEAT[8 - int(age * 3)]
    return picture


def explosion(size: int, frames: int, puffs: int, seed: int) -> Picture:
    burning = [fireball(size, puffs, frame / (frames - 2), seed) for frame in range(frames - 1)]
    return strip([flash(size, 0.5), *burning])


def smoke(frame: int) -> Picture:
    x, y = centred(12, 12)
    picture = blank(12, 12)
    spread, radius = 1 + frame * 0.48, (2.0, 2.9, 3.1, 2.7, 2.0, 1.2)[frame]
    for across, down, scale in ((0.8, 0.6, 0.9), (-0.9, 0.5, 0.8), (0.0, -0.8, 1.0)):
        shape = circle(x, y, (across * spread, down * spread), radius * scale)
        tone = 1.4 - frame * 0.35 + 2.2 * lighting(rounded_height(shape, radius))
        paint(picture, shape < 0, shade(tone, ramp_of("1234")))
    return picture


def flame(frame: int) -> Picture:
    x, y = centred(14, 8)
    along = (7 - x) / (14, 11, 13, 10)[frame]
    width = 3.3 * np.clip(1 - along, 0.001, 1)**0.7 * np.minimum(1, 0.72 + along * 1.6)
    heat = (1 - np.abs(y) / width) * (1.15 - along * 0.7) + 0.1 * np.cos(x * 1.6 + frame * 1.6)
    picture = shade(heat * 4.8, ramp_of("abcde6"))
    picture[np.abs(y) > width] = CLEAR
    return to_rgba(picture)


def white_light(strength: Field) -> Picture:
    rgba = np.full((*strength.shape, 4), COLOURS[WHITE], np.uint8)
    rgba[..., 3] = np.round(np.clip(strength, 0, 1) * 255)
    return rgba


def ring(frame: int) -> Picture:
    age = frame / 7
    inward = 6 + 17 * (1 - (1 - age)**1.7) - np.hypot(*centred(48, 48))
    strength = np.where(inward < 1.6 - age * 0.6, 1, 0.45 * (1 - inward / (7 - 4 * age))) * (inward > 0)
    return white_light(strength * (1 - 0.8 * age))


def gallery() -> Gallery:
    return {
        "effects/explosion-small": explosion(24, 8, 8, 3),
        "effects/explosion-large": explosion(56, 12, 22, 8),
        "effects/smoke": strip([smoke(frame) for frame in range(6)]),
        "effects/debris": strip(grids(DEBRIS)),
        "effects/flame": strip([flame(frame) for frame in range(4)]),
        "effects/muzzle": strip(grids(MUZZLE)),
        "effects/glow": white_light(np.clip(1.0 - np.hypot(*centred(32, 32)) / 16, 0, 1)**2.0),
        "effects/ring": strip([ring(frame) for frame in range(8)]),
    }
