"""The Gate's later backdrops: its lights come on, and its wall falls away to the stars and the eclipse."""

from random import Random

import numpy as np

import gate_backdrop
from gate_backdrop import HEIGHT, WIDTH
from gate_keeper import IRIS_RADIUS
from palette import CLEAR, DUSK, INK, LETTERS, Ramp, ramp_of
from pixels import Gallery, Mask, Picture, blank, centred, grown, outlined, paint, recoloured, shade, shifted
from textures import rough_noise

RING_RADIUS = 130


def space() -> Picture:
    """The Sovereign hides the sun, just where the Keeper's face hides both."""
    x, y = centred(WIDTH, HEIGHT)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    clouds = rough_noise(WIDTH, HEIGHT, 7, 5, 21)
    band = np.exp(-((y + x * 0.32 + 22 * clouds) / 62)**2)
    wisps = rough_noise(WIDTH, HEIGHT, 14, 9, 4)
    streamers = np.cos(angle * 2 + 0.6) + 0.5 * np.cos(angle * 7 + 1) + 0.45 * np.cos(angle * 19) + wisps
    halo = np.exp(-(radius / (88 + 9 * streamers))**2) * 2.6
    picture = shade(0.2 + np.maximum(band * (2.9 + 1.3 * wisps), halo * 1.65), ramp_of("HIJwrs"), 0.9)
    random = Random(11)
    for _ in range(800):
        row, column = random.randrange(2, HEIGHT - 2), random.randrange(2, WIDTH - 2)
        size = random.random()
        if size > 0.955:
            picture[row, column - 2:column + 3] = picture[row - 2:row + 3, column] = LETTERS["2"]
        picture[row, column] = LETTERS["4" if size > 0.88 else "3" if size > 0.55 else "2"]
    reach = 11 + 3 * np.cos(angle * 7 + 1) + 2 * np.cos(angle * 17) + 5 * np.cos(angle * 2 + 0.6)
    corona = 5.6 * np.exp(-np.maximum(radius - 21, 0) / reach)
    paint(picture, shade(corona, (CLEAR, INK), 1) == INK, shade(corona, ramp_of("rrrlmn"), 0.8))
    picture[radius < 21] = INK
    return picture


def ring_mask() -> Mask:
    x, y = centred(WIDTH, HEIGHT)
    radius = np.hypot(x, y)
    cogs = np.cos(np.arctan2(np.abs(x), y) * 24) > 0.1
    mask: Mask = (radius > IRIS_RADIUS - 1) & (radius < RING_RADIUS + 12 * cogs)
    return mask


def ring() -> Picture:
    """Its stones are paler than the wall, and its lamps are lit."""
    return recoloured(gate_backdrop.far(), "IJKLabrsw", "KL23bcstx")


def floodlit(picture: Picture, light: Ramp) -> Picture:
    """Shafts of light fan out from the ring, and fade before they reach the paddles."""
    x, y = centred(WIDTH, HEIGHT)
    radius, angle = np.hypot(x, y), np.arctan2(np.abs(x), y)
    shafts = np.clip(0.5 - 1.6 * np.cos(angle * 12), 0, 1) * (radius > RING_RADIUS)
    lift = np.clip((250 - radius) / 120, 0, 1) * (1.1 + 1.2 * shafts)
    lit = shade(picture.astype(float) - DUSK[0] + lift, light, 0.6)
    return np.where(np.isin(picture, DUSK[1:]), lit, picture)


def far(wall_left: float, light: Ramp) -> Picture:
    """So great a share of the wall's plates is still in place."""
    x, y = centred(WIDTH, HEIGHT)
    across, down = np.abs(x), np.abs(y)
    course = np.floor((down + 16) / 32)
    plate = np.floor((across + course * 24) / 48)
    chance = (plate * 0.618 + course * 0.37 + (y > 16) * 0.45) % 1
    pipes = (np.abs(np.abs(down - 52) - 24) < 4) & (wall_left > 0)
    kept = (((chance < wall_left) | pipes) & (np.hypot(x, y) > IRIS_RADIUS)) | ring_mask()
    picture = space()
    picture[grown(kept)] = INK
    paint(picture, kept, floodlit(gate_backdrop.far(), light))
    paint(picture, ring_mask(), ring())
    picture[kept & ~shifted(kept, 1, 1) & (x > -239) & (y > -127)] = DUSK[4]
    return picture


def sundered_ring() -> Picture:
    """Its twelve stones, drifting apart."""
    x, y = centred(WIDTH, HEIGHT)
    stone = np.floor(np.arctan2(y, x) * 6 / np.pi)
    whole, picture = ring(), blank(WIDTH, HEIGHT)
    for index in range(-6, 6):
        angle, distance = (index + 0.5) * np.pi / 6, 34 + index * 23 % 41
        right, down = round(distance * np.cos(angle) * 1.3), round(distance * np.sin(angle) * 0.2)
        mask = shifted(ring_mask() & (stone == index), right, down)
        paint(picture, mask, np.roll(whole, (down, right), (0, 1)))
    return outlined(picture)


def gallery() -> Gallery:
    pylons, trusses, nothing = gate_backdrop.middle(), gate_backdrop.near(), blank(WIDTH, HEIGHT)
    themes = {
        "gate-awake": (far(1, ramp_of("HIJw77")), pylons, trusses),
        "gate-ajar": (far(0.85, ramp_of("HIJabb")), pylons, trusses),
        "gate-breached": (far(0.55, ramp_of("HABrss")), pylons, trusses),
        "gate-lawn": (far(0.3, ramp_of("HIffgg")), pylons, trusses),
        "gate-bare": (far(0, DUSK), nothing, trusses),
        "gate-open": (space(), sundered_ring(), nothing),
    }
    return {f"themes/{theme}/{name}": layer for theme, layers in themes.items()
            for name, layer in zip(("far", "middle", "near"), layers)}
