"""The title: slanted chrome letters over a pair of swept wings."""

import numpy as np

from palette import CLEAR, INK, ramp_of
from pixels import Field, Gallery, Picture, blank, coordinates, grid, grown, outlined, paint, shade, shifted
from pixels import stamp
from relief import Point, lighting, polygon, sculpt

WIDTH, HEIGHT = 300, 64
TOP, LETTER_HEIGHT, SLANT, GAP = 14, 28, 0.25, 3

# Each letter is an outline followed by its holes.
LETTER_SHAPES: dict[str, list[list[Point]]] = {
    "D": [[(0, 0), (20, 0), (27, 7), (27, 21), (20, 28), (0, 28)],
          [(8, 7), (17, 7), (19, 9), (19, 19), (17, 21), (8, 21)]],
    "E": [[(0, 0), (24, 0), (22, 7), (8, 7), (8, 11), (20, 11), (19, 17), (8, 17), (8, 21), (24, 21),
           (24, 28), (0, 28)]],
    "L": [[(0, 0), (8, 0), (8, 21), (22, 21), (22, 28), (0, 28)]],
    "T": [[(0, 0), (27, 0), (27, 7), (17.5, 7), (17.5, 28), (9.5, 28), (9.5, 7), (0, 7)]],
    "A": [[(0, 28), (14, 0), (21, 0), (35, 28)], [(12, 22), (17.5, 10), (23, 22)]],
    "W": [[(0, 0), (8, 0), (11.5, 16), (17, 3), (23, 3), (28.5, 16), (32, 0), (40, 0), (33, 28), (25.5, 28),
           (20, 15), (14.5, 28), (7, 28)]],
    "I": [[(0, 0), (8, 0), (8, 28), (0, 28)]],
    "N": [[(0, 0), (8, 0), (20, 15), (20, 0), (28, 0), (28, 28), (20, 28), (8, 13), (8, 28), (0, 28)]],
    "G": [[(7, 0), (28, 0), (26, 7), (10, 7), (8, 9), (8, 19), (10, 21), (20, 21), (20, 17), (14, 17),
           (15, 11), (28, 11), (28, 28), (7, 28), (0, 21), (0, 7)]],
}
KERNING = {"L": -8, "T": -8, "A": -5}

# One colour for each row: sky, a dark horizon, then the dawn reflected from below.
CHROME = ramp_of("bbcccddddeee666" "sttnnoooppqqq")


def word_shape(x: Field, y: Field) -> Field:
    down = y - TOP
    across = x - 29 + (down - LETTER_HEIGHT / 2) * SLANT
    word = np.full(x.shape, np.inf)
    for letter in "DELTAWING":
        outline, *holes = LETTER_SHAPES[letter]
        shape = polygon(across, down, outline)
        for hole in holes:
            shape = np.maximum(shape, -polygon(across, down, hole))
        word = np.minimum(word, shape)
        across = across - (max(corner[0] for corner in outline) + GAP + KERNING.get(letter, 0))
    return word


def draw_wings(picture: Picture, x: Field, y: Field) -> None:
    across = np.abs(x - WIDTH / 2)
    for tip, top in ((104, 43), (133, 34), (140, 24), (145, 13), (149, 2)):
        feather = [(-5, top + 7), (tip - 45, top + 4), (tip, top), (tip - 11, top + 9), (-5, top + 14)]
        sculpt(picture, polygon(across, y, feather), ramp_of("123456"), 2.5, (across - 110) / 90)
    sculpt(picture, polygon(across, y, [(-44, 38), (44, 38), (0, 63)]), ramp_of("23456"), 2.5, 0.4)
    sculpt(picture, polygon(across, y, [(-28, 42), (28, 42), (0, 58)]), ramp_of("abcde"), 3, (y - 48) * 0.15)


def logo() -> Picture:
    x, y = coordinates(WIDTH, HEIGHT)
    picture = blank(WIDTH, HEIGHT)
    draw_wings(picture, x, y)
    shape = word_shape(x, y)
    face = shape < 0
    side = shifted(face, 0, 1) | shifted(face, 1, 2) | shifted(face, 1, 3)
    # A plain plate keeps the feathers from showing between the letters.
    plate = (np.abs(x - WIDTH / 2 + (y - 29) * SLANT) < 118) & (np.abs(y - 29) < 16)
    picture[plate | grown(grown(face | side))] = INK
    picture[side] = ramp_of("w")[0]
    paint(picture, face, shade(y - TOP - 0.5 + 0.7 * np.sin(x / 9) * (np.abs(y - TOP - 15) < 3), CHROME, 0.9))
    light = lighting(np.clip(-shape, -2, 2))
    paint(picture, face & (shape > -1.1), shade(light * 4.2, ramp_of("x3566")))
    sparkle = grid("...e...\n...6...\n..e6e..\ne66666e\n..e6e..\n...6...\n...e...")
    for left, top in ((30, 11), (181, 11)):
        stamp(picture, sparkle, left, top)
    picture[:, [0, -1]] = CLEAR
    return outlined(picture)


def gallery() -> Gallery:
    return {"ui/logo": logo()}
