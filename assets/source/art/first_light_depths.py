"""The caves on the way out: a grotto lit by glow-worms, and the last town, built over a warm spring."""

from random import Random

import numpy as np

from cavern_backdrop import HEIGHT, crags, formations, lit_side, with_lake
from palette import Ramp, ramp_of
from pixels import Field, Gallery, Mask, Picture, blank, coordinates, paint, shade, shifted
from relief import ellipse
from textures import noise, rough_noise, wrapped

GROTTO = ramp_of("#HIJaab")
HEARTH = ramp_of("#HABrl")
LAMPS = ramp_of("RST")
FAR_WIDTH = 720


def hang_threads(picture: Picture, count: int, longest: float, beads: Ramp, seed: int) -> None:
    """Glow-worms' lines, which hang in curtains and are brightest at the end."""
    random = Random(seed)
    width = picture.shape[1]
    curtains = noise(width, 1, width // 60, 1, seed)[0]
    for column in random.sample(range(width), count):
        length = int(longest * (0.6 + 0.4 * curtains[column]) * random.uniform(0.5, 1))
        if curtains[column] > -0.3:
            picture[:length, column] = beads[0]
            picture[length % 5:length:5, column] = beads[1]
            picture[length, column] = beads[2]


def grotto_far() -> Picture:
    """Arch behind arch, round the glow of a colony too far off to make out."""
    x, y = coordinates(FAR_WIDTH, HEIGHT)
    across = wrapped(x - 130, FAR_WIDTH / 2)
    glow = np.exp(-np.hypot(across / 120, (y - 150) / 90)**1.6)
    tone = 2.6 + 3.2 * glow + 0.3 * rough_noise(FAR_WIDTH, HEIGHT, 8, 20, 3)
    for rank, (half, tall) in enumerate(((48, 62), (84, 100), (124, 140), (166, 182))):
        ragged = 9 * rough_noise(FAR_WIDTH, HEIGHT, 36, 9, rank) + 7 * noise(FAR_WIDTH, 1, 150, 1, rank)
        ragged *= np.minimum(1, 1.4 - y / 190)
        inside = ellipse(across + rank * 7 - 12, y, (0, 196), half, tall) + ragged
        stone = 3.7 - rank * 0.68 + np.exp(-np.abs(inside) / 6) + crags(FAR_WIDTH, rank) * 0.4
        tone = np.where(inside > 0, stone, tone)
    colonies = rough_noise(FAR_WIDTH, HEIGHT, 12, 6, 9) - y / 260
    tone += 2.6 * (noise(FAR_WIDTH, HEIGHT, FAR_WIDTH, HEIGHT, 4) > 0.96 - 0.2 * colonies) * (y < 150)
    return shade(with_lake(tone, 196), GROTTO, 0.35)


def grotto_rank(width: int, reach: float, columns: list[tuple[int, int]], tone: float,
                beads: Ramp) -> Picture:
    picture = blank(width, HEIGHT)
    hang_threads(picture, width // 7, 170 - 3 * reach, beads, width)
    solid = formations(width, width, reach, columns, 30)
    relief = lit_side(solid, 8) + lit_side(solid, 1) * 1.4 + crags(width, 3) * 0.6
    paint(picture, solid, shade(tone + relief, GROTTO, 0.2))
    return picture


def viaduct(width: int, deck: int, span: int) -> Mask:
    x, y = coordinates(width, HEIGHT)
    across = wrapped(x, span)
    spring = deck + 4 + span * 0.46
    opening = np.hypot(across, np.minimum(y - spring, 0)) < span * 0.4
    railing = (np.abs(y - deck + 1) < 2) & ((x % 4 < 1) | (y < deck - 2))
    solid: Mask = (y > deck) & ~opening | railing
    return solid


def build_houses(picture: Picture, centre: int, reach: int, top: int, size: int, tone: Field,
                 lamps: Ramp) -> None:
    """Terraces that climb a column of rock, each narrower than the one below."""
    width = picture.shape[1]
    random = Random(centre)
    x, y = coordinates(width, HEIGHT)
    for floor in range(top, HEIGHT, size + 2):
        spread = reach * (0.25 + 0.75 * (floor - top) / (HEIGHT - top))
        for _ in range(1 + int(spread / size * 1.3)):
            across = wrapped(x - centre - round(random.uniform(-spread, spread)), width)
            below = y - floor - random.randrange(size // 2)
            half = random.randrange(size // 2, size)
            walls = (np.abs(across) < half) & (below > 0) & (below < size * 2.5)
            roof = (below < 1) & (np.abs(across) < half + 2 + below * random.choice((1, 2)))
            plaster = tone + (across < 2 - half) - (below < 3) - (across > half - 3)
            paint(picture, walls, shade(plaster, HEARTH))
            paint(picture, roof, shade(tone - 0.6 + 2 * ~shifted(roof, 1, 1), HEARTH))
            pane = size // 5
            for left in range(2 - half, half - pane - 1, pane * 2 + 1):
                window = (across > left) & (across < left + pane) & (below > 3) & (below < 4 + pane)
                picture[window] = random.choice((*lamps, HEARTH[1], HEARTH[1]))


def town_far() -> Picture:
    x, y = coordinates(FAR_WIDTH, HEIGHT)
    warmth = np.exp(-np.abs(y - 176) / 70) * (1 + 0.2 * np.cos(x * 4 * np.pi / FAR_WIDTH))
    haze = 2.2 + 3.3 * warmth + 0.4 * rough_noise(FAR_WIDTH, HEIGHT, 6, 22, 5)
    pillars = [(60, 9), (215, 6), (380, 11), (560, 7)]
    solid = formations(FAR_WIDTH, 12, 44, pillars, 60)
    tone = np.where(solid, 0.8 + haze * 0.55 + lit_side(solid, 3) + crags(FAR_WIDTH, 2) * 0.4, haze)
    bridge = viaduct(FAR_WIDTH, 150, 30)
    tone = np.where(bridge & ~solid, haze * 0.52, tone)
    picture = shade(tone, HEARTH, 0.45)
    for centre, waist in pillars:
        build_houses(picture, centre, waist * 8, 130 - waist * 6, 7, haze * 0.54, LAMPS[:2])
    paint(picture, y > 204, shade(with_lake(tone, 204) * 0.9, HEARTH, 0.3))
    return picture


def town_middle() -> Picture:
    width = 840
    x, y = coordinates(width, HEIGHT)
    picture = blank(width, HEIGHT)
    for height, sag in ((64, 34), (92, 26)):
        line = np.abs(y - height - sag * (1 - (wrapped(x - 330, 420) / 210)**2)) < 0.55
        picture[line] = HEARTH[1]
        picture[shifted(line, 0, 1) & (x % 14 < 1)] = LAMPS[1]
    pillars = [(120, 13), (540, 16)]
    solid = formations(width, 3, 20, pillars, 30)
    relief = lit_side(solid, 9) + lit_side(solid, 1) + crags(width, 3) * 0.6
    paint(picture, solid, shade(1.0 + relief, HEARTH, 0.2))
    for centre, waist in pillars:
        build_houses(picture, centre, waist * 5, 62, 13, np.full(x.shape, 2.0), LAMPS)
    return picture


def town_near() -> Picture:
    width = 960
    picture = blank(width, HEIGHT)
    solid = formations(width, 29, 8, [], 12) | viaduct(width, 212, 60)
    paint(picture, solid, shade(0.4 + lit_side(solid, 4) + lit_side(solid, 1), HEARTH, 0.3))
    return picture


def gallery() -> Gallery:
    return {
        "themes/glowworm-grotto/far": grotto_far(),
        "themes/glowworm-grotto/middle": grotto_rank(840, 20, [(250, 9), (660, 12)], 1.0, ramp_of("fab")),
        "themes/glowworm-grotto/near": grotto_rank(960, 9, [], 0.2, ramp_of("abc")),
        "themes/last-town/far": town_far(),
        "themes/last-town/middle": town_middle(),
        "themes/last-town/near": town_near(),
    }
