"""The scenery past the Sovereign's mouth: its womb, an artery, the vault, the fire, and the sunrise outside.

The vault and the sunrise are drawn to line up with the view at two columns of levels/mothership.level.
"""

from random import Random

import numpy as np

import ending_picture
from anatomy import limb
from mothership_backdrop import HEIGHT, INNER_BONE, SHADOW, THRONE, WINE, add_limb, add_rib, vault, web
from palette import CLEAR, Ramp, ramp_of
from pixels import Field, Gallery, Mask, Picture, blank, coordinates, paint, recoloured, shade, shifted, stamp
from relief import circle, ellipse, lighting, polygon, rotated, rounded_height, sculpt
from textures import mosaic, noise, rough_noise

WIDTH = 960
PARALLAX = (0.125, 0.3, 0.55)
# The view's left edge, in pixels, at the Sovereign and at the last door; and where the Sovereign is in view.
VAULT_VIEW, DOOR_VIEW = 780 * 8, 1290 * 8
SOVEREIGN_X = 336
DEEP = ramp_of("#HIfa")
GLOOM = ramp_of("##HHIJ")
CLOT = ramp_of("#ABllm")
Layers = tuple[Picture, Picture, Picture]


def fringe(ramp: Ramp, tip: str, seed: int) -> Picture:
    """Feelers that hang from the roof and stand from the floor, each with a light at its end."""
    random = Random(seed)
    picture = blank(WIDTH, HEIGHT)
    for left in range(24, WIDTH - 20, 31):
        edge, inward = random.choice(((-4, 1), (260, -1)))
        length = inward * random.uniform(36, 78)
        add_limb(picture, [(left, edge), (left + 13, edge + length * 0.4), (left - 15, edge + length * 0.7),
                           (left - 4, edge + length)], (5, 2, 1), ramp)
        top = int(edge + length)
        picture[top - 1:top + 1, left - 5:left - 3] = ramp_of(tip)[0]
    return picture


def sleeper(radius: int) -> Picture:
    """One of the Sovereign's young, curled up in its sac."""
    side = radius * 3
    x, y = coordinates(side, side)
    x, y = (x - side / 2) / radius * 10, (y - side / 2) / radius * 10
    picture = blank(side, side)
    sac = ellipse(x, y, (0, 0), 10, 13)
    paint(picture, sac < 0, shade(2.2 - sac * 0.22 - (x + y) * 0.04, DEEP, 0.5))
    curl = limb(x, y, [(-1, -4), (10, -2), (4, 13), (-4, 5)], (4, 2.6, 0.6)) * radius / 10
    joints = np.floor(np.arctan2(y, x) * 8) % 3 == 0
    sculpt(picture, curl, ramp_of("#HIJK"), radius / 3, -0.9 * joints, CLEAR)
    picture[circle(x, y, (-2.5, -4), 0.8) < 0] = ramp_of("s")[0]
    return picture


def womb() -> Layers:
    _, y = coordinates(WIDTH, HEIGHT)
    comb = mosaic(WIDTH // 2, HEIGHT, 90, 11)
    hollow = 2.6 - np.hypot(comb.across - 3, comb.down - 4) * 0.1 + comb.chance * 0.5
    hollow[comb.edge(2, 0) | comb.edge(0, 2)] = 0
    hollow[comb.edge(-1, 0) | comb.edge(0, -1)] = 2
    far = shade(np.tile(hollow, (1, 2)) * (1.1 - np.abs(y - 128) / 200), DEEP, 0.5)
    random = Random(5)
    middle = blank(WIDTH, HEIGHT)
    for left in range(70, WIDTH, 240):
        add_rib(middle, left, 40, 9, ramp_of("#HIJK"))
    for index, left in enumerate(range(30, WIDTH - 20, 60)):
        radius = random.randrange(11, 22)
        edge, inward = ((-4, 1), (260, -1))[index % 2]
        top = edge + inward * random.randrange(56, 104)
        add_limb(middle, [(left + 8, edge), (left - 10, (edge + top) / 2), (left, top)], (7, 3, 5), DEEP, 5)
        stamp(middle, sleeper(radius), left - radius * 3 // 2, top - radius * 3 // 2)
    return far, middle, fringe(GLOOM, "a", 2)


def artery() -> Layers:
    x, y = coordinates(WIDTH, HEIGHT)
    across = (y - 128) / 128
    ring = (x + 46 * np.sqrt(1.02 - across**2) + noise(WIDTH, HEIGHT, 12, 5, 3) * 5) % 48 / 48
    muscle = np.sin(ring * np.pi)**0.6 * 1.5 - ring * 0.6 + noise(WIDTH, HEIGHT, 30, 120, 6) * 0.45
    far = shade((1.4 + muscle) * (1.1 - across**2 * 0.75), CLOT, 0.5)
    middle = blank(WIDTH, HEIGHT)
    for level, waves, phase in ((52, 2, 0.0), (206, 3, 1.0), (30, 4, 2.0), (228, 5, 4.0)):
        course = y - level - 20 * np.sin(x * waves * 2 * np.pi / WIDTH + phase)
        sculpt(middle, np.abs(course) - 9 + waves, ramp_of("#AIww"), 6, -0.7 * (x % 12 < 1.5))
    random = Random(7)
    x, y = coordinates(40, 40)
    for _ in range(34):
        radius = random.uniform(6, 15)
        out, beside = rotated(x - 20, y - 20, random.uniform(-0.9, 0.9))
        cell = blank(40, 40)
        disc = ellipse(out, beside, (0, 0), radius, radius * random.uniform(0.45, 0.8))
        height = rounded_height(disc, 3) - np.clip(-disc - radius * 0.25, 0, 2)
        paint(cell, disc < 0, shade(1.2 + lighting(height) * 3, WINE, 0.3))
        stamp(middle, cell, random.randrange(WIDTH), random.randrange(30, 186))
    near = blank(WIDTH, HEIGHT)
    for left in range(90, WIDTH, 320):
        add_rib(near, left, 52, 10, SHADOW)
    return far, middle, near


def lined_up(picture: Picture, layer: int, view: int, from_x: float, to_x: float) -> Picture:
    """Rolled so that its column from_x is at to_x on the screen, when the view has come so far."""
    return np.roll(picture, round(view * PARALLAX[layer] + to_x - from_x), 1)


def rose_window() -> Picture:
    half = vault(1280)[:, int(THRONE[0]) - WIDTH // 2:int(THRONE[0])]
    return lined_up(np.hstack([half, half[:, ::-1]]), 0, VAULT_VIEW, WIDTH / 2, SOVEREIGN_X)


def throne_room(glass: str, dimmed: str) -> Layers:
    """The glass is dimmed, since the Sovereign's shots have to be read against it."""
    _, y = coordinates(WIDTH, HEIGHT)
    middle = blank(WIDTH, HEIGHT)
    tissue = web(WIDTH, 4) + 5 - np.maximum(np.abs(y - 128) - 88, 0) * 0.55
    paint(middle, tissue < 0, shade(0.6 + lighting(rounded_height(tissue, 7)) * 3.1, WINE, 0.3))
    return recoloured(rose_window(), glass, dimmed), recoloured(middle, glass, dimmed), fringe(SHADOW, "s", 4)


def shattered(count: int, seed: int) -> tuple[Field, Mask]:
    """A chance for each of so many pieces, and the ragged cracks between them."""
    x, y = coordinates(WIDTH, HEIGHT)
    columns = (x + rough_noise(WIDTH, HEIGHT, 48, 13, seed) * 9).astype(int) % WIDTH
    rows = (y + rough_noise(WIDTH, HEIGHT, 48, 13, seed + 1) * 9).astype(int) % HEIGHT
    chance = mosaic(WIDTH, HEIGHT, count, seed).chance[rows, columns]
    return chance, (chance != np.roll(chance, 1, 0)) | (chance != np.roll(chance, 1, 1))


def burning() -> Layers:
    x, y = coordinates(WIDTH, HEIGHT)
    far = recoloured(rose_window(), "HIwxfagmCD", "AABlABllBC")
    chance, cracks = shattered(60, 6)
    blaze = y / 150 + rough_noise(WIDTH, HEIGHT, 40, 5, 8) * 1.3
    paint(far, chance > 0.25, shade(0.7 + blaze * 1.15, ramp_of("#ABlm"), 0.6))
    cracks &= chance > -0.3
    far[shifted(cracks, 1, 1)] = ramp_of("#")[0]
    paint(far, cracks, shade(blaze * 0.7, ramp_of("lm")))
    random = Random(12)
    middle = blank(WIDTH, HEIGHT)
    for index, left in enumerate(range(60, WIDTH - 50, 70)):
        edge, inward = ((-12, 1), (268, -1))[index % 2]
        reach, lean = inward * random.uniform(90, 160), random.uniform(-40, 40)
        add_limb(middle, [(left, edge), (left - 22, edge + reach * 0.6), (left + lean, edge + reach)],
                 (13, 8, 6, 5, 1), INNER_BONE[:4], 22)
    solid = middle != CLEAR
    middle[solid & ~shifted(solid, 2, -1)] = ramp_of("l")[0]
    middle[solid & ~shifted(solid, 1, 0) & (y + 40 * np.sin(x) > 110)] = ramp_of("m")[0]
    return far, middle, fringe(ramp_of("###AA"), "m", 6)


def dawn() -> Picture:
    """The ending's sky and planet, twice as wide, with the sun at column 582."""
    halves = []
    for left in (-180, 300):
        x, y = coordinates(ending_picture.WIDTH, HEIGHT)
        half = ending_picture.sky(x + left, y)
        ending_picture.draw_planet(half, x + left, y)
        ending_picture.draw_sun(half, x + left, y)
        halves.append(half)
    return np.hstack(halves)


def hulk() -> Picture:
    """The dead Sovereign against the light, ending at column 700. It slides off the sun as the ship flies."""
    x, y = coordinates(WIDTH, HEIGHT)
    picture = blank(WIDTH, HEIGHT)
    side = np.abs(y - 128)
    for left, top in ((690, 26), (668, 70), (626, 110)):
        curve = [(left - 40, top - 8), (left + 22, top - 4), (left + 44, top + 36)]
        horn = limb(x, side, curve, (20, 13, 7, 0.6))
        sculpt(picture, horn, ramp_of("#HIJKM"), 9, 0.4 - ((x + horn) % 11 < 1.2))
    for left in range(620, 270, -38):
        reach = 84 + (620 - left) * 1.3
        sculpt(picture, ellipse(x, y, (left, 128), 80, min(reach, 210)), GLOOM, 18, 0.7 - (y % 22 < 1.5))
    solid = picture != CLEAR
    heat = rough_noise(WIDTH, HEIGHT, 14, 4, 3)
    cracks = shattered(70, 9)[1] & solid & (heat > -0.05)
    picture[solid & (shifted(cracks, 1, 0) | shifted(cracks, 0, 1))] = ramp_of("l")[0]
    paint(picture, cracks, shade(heat * 4, ramp_of("mno")))
    for reach, colour in ((4, "M"), (2, "O"), (1, "G")):
        picture[solid & ~shifted(solid, -reach, 0)] = ramp_of(colour)[0]
    return picture


def wreckage() -> Picture:
    random = Random(3)
    picture = blank(WIDTH, HEIGHT)
    x, y = coordinates(24, 24)
    for _ in range(26):
        size = random.uniform(2, 9)
        out, beside = rotated(x - 12, y - 12, random.uniform(0, 6))
        shard = blank(24, 24)
        corners = [(-size, -1), (0, -size * 0.6), (size, 1), (-1, size * 0.4)]
        solid = sculpt(shard, polygon(out, beside, corners), GLOOM, 2, 1)
        shard[solid & ~shifted(solid, -1, 0)] = ramp_of("F")[0]
        stamp(picture, shard, random.randrange(WIDTH), random.randrange(HEIGHT - 24))
    return picture


def sunrise() -> Layers:
    return lined_up(dawn(), 0, DOOR_VIEW, 582, 440), lined_up(hulk(), 1, DOOR_VIEW, 700, 490), wreckage()


def gallery() -> Gallery:
    themes = {"sovereign-womb": womb(), "sovereign-artery": artery(),
              "sovereign-vault": throne_room("mxa", "lwf"),
              "sovereign-dark": throne_room("ABCDlmrIwxfag", "#HIJHIHHIIHII"),
              "sovereign-burning": burning(), "sovereign-sunrise": sunrise()}
    return {f"themes/{theme}/{name}": picture for theme, layers in themes.items()
            for name, picture in zip(("far", "middle", "near"), layers)}
