"""The ending: home into the sunrise, with the Sovereign breaking up behind. Text goes in the lower third."""

from random import Random

import numpy as np

from effect_sprites import fireball, flash
from ending_ship import draw_exhaust, ship
from palette import CLEAR, FIRE, ramp_of
from pixels import (Field, Gallery, Mask, Picture, blank, coordinates, grid, outlined, paint, shade, shifted,
                    stamp)
from relief import Point, capsule, circle, ellipse, polygon, rotated, sculpt
from textures import noise, rough_noise

WIDTH, HEIGHT = 480, 256
PLANET, PLANET_RADIUS = (300, 1036), 900
SUN = (402, 140)
SKY = ramp_of("#HIJKLMNOPFGGq6")
BONE = ramp_of("JMN4556")
FLESH = ramp_of("Hrwxy")


def from_sun(x: Field, y: Field, stretch: float = 1) -> Field:
    return np.hypot((x - SUN[0]) / stretch, y - SUN[1])


def sky(x: Field, y: Field) -> Picture:
    altitude = np.maximum(circle(x, y, PLANET, PLANET_RADIUS), 0)
    dawn = np.exp(-np.abs(x - SUN[0]) / 260)
    angle = np.arctan2(y - SUN[1], x - SUN[0])
    rays = np.clip(np.sin(angle * 13 + 1) + np.sin(angle * 21), -0.6, 0.6)
    tone = 0.7 + (1.6 + 6.2 * dawn) * np.exp(-altitude / 56) + (1.5 + dawn) * np.exp(-altitude / 9)
    tone += (5.6 + 1.1 * rays) * np.exp(-from_sun(x, y, 1.3) / 84)
    tone += 0.7 * rough_noise(WIDTH, HEIGHT, 5, 4, 12) * np.clip(altitude / 70, 0, 1)
    picture = shade(tone, SKY, 0.6)
    random = Random(4)
    for star in range(260):
        row, column = random.randrange(3, 150), random.randrange(3, WIDTH - 3)
        if tone[row, column] < random.uniform(2, 5):
            look = "..3..\n..5..\n35653\n..5..\n..3.." if star % 31 == 0 else random.choice("MN3345")
            stamp(picture, grid(look), column - 2, row - 2)
    return picture


def draw_planet(picture: Picture, x: Field, y: Field) -> None:
    """Cloud tops catch the sun near the rim, over a sea that mirrors it; nearer, it is still night."""
    inward = -circle(x, y, PLANET, PLANET_RADIUS)
    depth = np.maximum(inward, 0)
    rows = (np.log(depth + 9) * 330).astype(int) % 1024
    columns = ((x - SUN[0]) * 95 / (depth + 55) + 700).astype(int) % 1024
    weather = rough_noise(1024, 1024, 26, 16, 7) + 0.3 * rough_noise(1024, 1024, 110, 64, 3)
    cover = weather[rows, columns]
    cloud = cover > -0.02
    light = np.exp(-depth / 30) * (0.42 + 0.68 * np.exp(-np.abs(x - SUN[0]) / 150))
    sea = 1.0 + (5.8 - 2 * shifted(cloud, -1, 2)) * light
    paint(picture, inward > 0, shade(sea, ramp_of("#HIJKMNO"), 0.5))
    glitter: Field = np.exp(-((x - SUN[0]) / (7 + depth * 0.7))**2 - depth / 19)
    glitter *= 1 + 0.9 * noise(WIDTH, HEIGHT, 90, 256, 1)
    paint(picture, (inward > 0) & (glitter > 0.2), shade(glitter * 5 - 1, ramp_of("DTopq"), 0.5))
    billow = ~shifted(cloud, 0, 1) + np.clip((cover - np.roll(cover, 1, 0)) * 4, -0.7, 0.7)
    tops = 1.3 + 9.6 * light + (0.3 + 2.6 * light) * billow
    paint(picture, (inward > 0) & cloud, shade(tops, SKY, 0.4))
    heat = 6.4 - np.abs(x - SUN[0]) / 46 - np.abs(inward + 0.5) * 0.9
    paint(picture, (inward > -3) & (inward < 1.5), shade(3.4 - np.abs(inward) + x / 300, ramp_of("KL345")))
    paint(picture, (np.abs(inward + 0.5) < 3) & (heat > 0), shade(heat, ramp_of("PFoopq6"), 0.6))
    draw_towns(picture, (inward > 14) & ~cloud & (y < 182) & (x < 300))


def draw_towns(picture: Picture, land: Mask) -> None:
    random = Random(9)
    for _ in range(22):
        left, top = random.uniform(60, 300), random.uniform(152, 180)
        for _ in range(14):
            row, column = int(random.gauss(top, 1.1)), int(random.gauss(left, 4))
            if land[row, column]:
                picture[row, column] = random.choice(ramp_of("RSSTV"))


def draw_sun(picture: Picture, x: Field, y: Field) -> None:
    above = circle(x, y, PLANET, PLANET_RADIUS) > 0
    paint(picture, above & (from_sun(x, y) < 19), shade(4.4 - from_sun(x, y) / 4.4, ramp_of("q6"), 0.9))
    along, aside = x - SUN[0] - 0.5, y - SUN[1] + 2.5
    for turn, length, width in ((0, 60, 3), (np.pi / 2, 46, 4)):
        out, off = rotated(along, aside, turn)
        spike = (1 - np.abs(out) / length).clip(0)**2 * width - np.abs(off)
        paint(picture, (spike > 0) & above & (from_sun(x, y) > 11), shade(spike, ramp_of("q6")))


def sovereign(x: Field, y: Field) -> Picture:
    """Whole, about its own middle: ribs of bone over violet flesh, between a prow and a crown of spines."""
    picture = blank(WIDTH, HEIGHT)
    down = np.abs(y)
    for left, length in ((78, 44), (52, 58), (24, 52), (-6, 42), (-34, 31)):
        spine = [(left - 12, 10), (left + 2, length * 0.7), (left + 26, length), (left + 11, length * 0.6),
                 (left + 8, 10)]
        sculpt(picture, polygon(x, down, spine), BONE, 3, -0.9)
    sculpt(picture, ellipse(x, y, (8, 0), 92, 23), FLESH, 14, 0.2 + 0.5 * np.sin(x * 1.3))
    for left in range(88, -70, -13):
        reach = 28 * np.sqrt(1 - ((left - 12) / 96)**2)
        rib = ellipse(x - down**2 / 70, down, (left - 4, reach * 0.62), 7.5, reach * 0.46)
        sculpt(picture, rib, BONE, 4, -0.2 - y * 0.035)
        picture[circle(x, y, (left, 0), 1.3) < 0] = ramp_of("u")[0]
    prow = polygon(x, down, [(-52, 3), (-58, 21), (-78, 20), (-100, 13), (-116, 3), (-94, 7), (-78, 3)])
    sculpt(picture, prow, BONE, 6, -y * 0.035)
    picture[(prow < -2) & (np.abs(down - 12) < 2.5) & (x % 5 < 1.6) & (x > -84)] = FLESH[2]
    sculpt(picture, circle(x, y, (-66, 0), 8), BONE, 3)
    sculpt(picture, circle(x, y, (-66, 0), 5), ramp_of("rstuv"), 5)
    return picture


def draw_wreck(picture: Picture, x: Field, y: Field) -> None:
    ragged = 6 * rough_noise(WIDTH, HEIGHT, 40, 30, 2)
    for centre, tilt, start, end in (((106, 60), -0.52, -130, -22), ((122, 68), -0.22, -22, 52),
                                     ((138, 46), 0.12, 52, 130)):
        along, aside = rotated((x - centre[0]) * 1.22, (y - centre[1]) * 1.22, tilt)
        piece = sovereign(along, aside)
        from_break = np.minimum(along + ragged - start, end - along - ragged) - 2
        piece[from_break < 0] = CLEAR
        piece[(from_break < 6) & (piece != CLEAR) & (ragged < 0.5)] = FIRE[0]
        paint(piece, (from_break < 3.4) & (piece != CLEAR), shade(4.6 - from_break * 1.2, FIRE))
        sunward = (piece != CLEAR) & ~shifted(piece != CLEAR, -1, -1)
        piece[sunward & (from_break > 3)] = ramp_of("P")[0]
        stamp(picture, outlined(piece), 0, 0)


def draw_blast(picture: Picture, x: Field, y: Field, centre: Point) -> None:
    """The light behind the wreck: shafts from its heart, and a shock ring."""
    radius, angle = np.hypot(x - centre[0], y - centre[1]), np.arctan2(y - centre[1], x - centre[0])
    shafts = np.clip(np.sin(angle * 9) + np.sin(angle * 14 + 2) - 0.5, 0, 1)
    glow = 6.5 * np.exp(-radius / (27 + 15 * shafts)) - 1.2
    burning = shade(glow + 1, (CLEAR, *ramp_of("rstnop")), 0.9)
    stamp(picture, burning, 0, 0)


def draw_ring(picture: Picture, x: Field, y: Field, centre: Point, side: int) -> None:
    along, aside = rotated(x - centre[0], y - centre[1], 1.02)
    inward = (1 - np.hypot(along / 74, aside / 20)) * 20
    ring = shade(4.6 - inward * 1.5 + side * 0.3, (CLEAR, *ramp_of("xyz6")), 0.9)
    paint(picture, (inward > 0) & (aside * side > 0) & (ring != CLEAR), ring)


def draw_debris(picture: Picture, x: Field, y: Field, centre: Point) -> None:
    random = Random(11)
    for shard in range(64):
        angle, reach = random.uniform(0, 2 * np.pi), random.uniform(34, 96)
        way = (np.cos(angle) * 1.25, np.sin(angle) * 0.9)
        at = (centre[0] + way[0] * reach, centre[1] + way[1] * reach)
        if shard % 4 == 0:
            size = random.uniform(2, 5)
            along, aside = rotated(x - at[0], y - at[1], random.uniform(0, 6))
            outline = polygon(along, aside, [(-size, -1), (0, -size * 0.6), (size, 1), (-1, 2)])
            sculpt(picture, outline, BONE, 2)
        else:
            tail = (at[0] - way[0] * 6, at[1] - way[1] * 6)
            spark = capsule(x, y, at, tail, 0.5) < 0
            paint(picture, spark & (shard % 2 == 0), shade(4.4 - circle(x, y, at, 0) * 0.6, FIRE))
            picture[circle(x, y, at, 0.7) < 0] = FIRE[3 + shard % 2]


def ending() -> Picture:
    x, y = coordinates(WIDTH, HEIGHT)
    heart = (98, 70)
    picture = sky(x, y)
    draw_blast(picture, x, y, heart)
    draw_planet(picture, x, y)
    draw_sun(picture, x, y)
    draw_ring(picture, x, y, heart, -1)
    draw_wreck(picture, x, y)
    blasts = ((30, 0.3, 158, 42), (52, 0.3, 72, 44), (18, 0.2, 60, 84), (16, 0.1, 130, 72))
    for size, age, left, top in blasts:
        stamp(picture, fireball(size, size // 3, age, left), left, top)
    stamp(picture, flash(44, 0.5), heart[0] - 22, heart[1] - 22)
    draw_ring(picture, x, y, heart, 1)
    draw_debris(picture, x, y, heart)
    stamp(picture, ship(x, y), 0, 0)
    for side in (-1, 1):
        draw_exhaust(picture, x, y, side)
    return picture


def gallery() -> Gallery:
    return {"ui/ending": ending()}
