#!/usr/bin/env python3
"""Draws the diagrams of docs/collision.md into docs/pictures."""

import math
from pathlib import Path

PICTURES = Path(__file__).resolve().parents[3] / "docs" / "pictures"

INK = "#22283a"
ROCK = 'fill="#b9c0d0" stroke="#59627a"'
GROWN = 'fill="#eef0f6" stroke="#59627a" stroke-dasharray="5 4"'
MOVER = 'fill="#8fd0ff" fill-opacity="0.75" stroke="#0b6bb5"'
GHOST = 'fill="none" stroke="#0b6bb5" stroke-dasharray="4 3"'
MARKED = 'fill="#ffd98a" stroke="#b57b0b"'
EMPTY = 'fill="none" stroke="#d3d7e2"'
BLUE = "#0b6bb5"
RED = "#cf3b3b"

Point = tuple[float, float]


class Picture:
    def __init__(self, name: str, height: int) -> None:
        self.name = name
        self.height = height
        self.parts: list[str] = []

    def box(self, x: float, y: float, w: float, h: float, style: str, radius: float = 0) -> None:
        self.parts.append(f'<rect x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" rx="{radius:g}" {style}/>')

    def oval(self, at: Point, rx: float, ry: float, style: str) -> None:
        self.parts.append(f'<ellipse cx="{at[0]:g}" cy="{at[1]:g}" rx="{rx:g}" ry="{ry:g}" {style}/>')

    def polygon(self, points: list[Point], style: str) -> None:
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        self.parts.append(f'<polygon points="{corners}" {style}/>')

    def line(self, a: Point, b: Point, colour: str) -> None:
        self.polygon([a, b], f'stroke="{colour}"')

    def arrow(self, tail: Point, tip: Point, colour: str) -> None:
        angle = math.atan2(tip[1] - tail[1], tip[0] - tail[0])
        barbs = [(tip[0] - 10 * math.cos(angle + a), tip[1] - 10 * math.sin(angle + a)) for a in (-0.4, 0.4)]
        self.line(tail, tip, colour)
        self.polygon([tip, *barbs], f'fill="{colour}"')

    def text(self, x: float, y: float, words: str, colour: str = INK) -> None:
        self.parts.append(f'<text x="{x:g}" y="{y:g}" fill="{colour}">{words}</text>')

    def cells(self, at: Point, size: float, rows: list[str]) -> None:
        """`#` is rock, `o` the mover, `*` marked and `.` empty."""
        for mark, style in {".": EMPTY, "*": MARKED, "#": ROCK, "o": MOVER}.items():
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    if cell == mark:
                        self.box(at[0] + x * size, at[1] + y * size, size, size, style)

    def save(self) -> None:
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{self.height}" stroke-width="1.5"'
            ' font-family="sans-serif" font-size="14" text-anchor="middle">'
        )
        paper = '<rect width="100%" height="100%" rx="8" fill="white"/>'
        lines = [head, paper, *self.parts, "</svg>\n"]
        (PICTURES / f"collision-{self.name}.svg").write_text("\n".join(lines), encoding="utf-8")


def sweep() -> Picture:
    picture = Picture("sweep", 250)
    for left, grown in ((0, False), (360, True)):
        start, contact, end = (left + 45, 170), (left + 165, 110), (left + 305, 40)
        if grown:
            picture.box(left + 165, 35, 130, 160, GROWN, 25)
        picture.box(left + 190, 60, 80, 110, ROCK)
        radius = 3 if grown else 25
        picture.oval(start, radius, radius, MOVER)
        picture.oval(contact, radius, radius, MOVER if grown else GHOST)
        picture.arrow(start, end, BLUE)
        picture.arrow(contact, (left + 100, 110), RED)
        picture.text(left + 100, 98, "normal", RED)
        picture.text(left + 310, 28, "motion", BLUE)
    picture.text(180, 230, "A circle meets a box at time 0.46 ...")
    picture.text(540, 230, "... just when its centre meets the grown box.")
    return picture


def regions() -> Picture:
    picture = Picture("regions", 250)
    picture.box(280, 85, 160, 80, ROCK)
    for x in (280, 440):
        picture.line((x, 10), (x, 240), "#aab0c0")
    for y in (85, 165):
        picture.line((110, y), (610, y), "#aab0c0")
    for row, y in enumerate((30, 130, 230)):
        for column, x in enumerate((160, 360, 565)):
            picture.text(x, y, ("inside", "side", "corner")[(row != 1) + (column != 1)])
    for centre, nearest in (((464, 60), (440, 85)), ((235, 125), (280, 125))):
        picture.oval(centre, 35, 35, MOVER)
        picture.arrow(centre, nearest, RED)
    return picture


def ellipses() -> Picture:
    picture = Picture("ellipses", 270)
    a, b, radius = 110, 14, 45

    def grown_outline(centre_x: float) -> list[Point]:
        normals = [(math.cos(math.radians(d / 2)), math.sin(math.radians(d / 2))) for d in range(0, 720, 3)]
        reaches = [(x, y, math.hypot(a * x, b * y)) for x, y in normals]
        return [(centre_x + x * (a * a / r + radius), 120 + y * (b * b / r + radius)) for x, y, r in reaches]

    for x in (180, 535):
        picture.polygon(grown_outline(x), GROWN)
        picture.oval((x, 120), a, b, ROCK)
    picture.oval((180, 120), a + radius, b + radius, f'fill="none" stroke="{RED}"')
    for share in (0.9, 2.0):
        rx, ry = (math.sqrt((1 + 1 / share) * r * r + (1 + share) * radius**2) for r in (a, b))
        picture.oval((535, 120), rx, ry, f'fill="none" stroke="{BLUE}"')
    picture.text(180, 232, "Dashed: an ellipse grown by a circle.")
    picture.text(180, 252, "Adding the radii falls short of it.", RED)
    picture.text(535, 232, "Each wrapper holds it and touches it.", BLUE)
    picture.text(535, 252, "The one that is met last gives the contact.")
    return picture


def masks() -> Picture:
    picture = Picture("masks", 230)
    rows = ["..........", ".oo...###.", ".oooo*####", ".ooo*#####", ".oo.######", ".....####."]
    picture.cells((40, 25), 24, rows)
    words = {"ship": "0111110000", "rock": "0000011111", "AND": "0000010000"}
    for y, (label, bits) in enumerate(words.items()):
        picture.text(385, 70 + 32 * y, label)
        for x, bit in enumerate(bits):
            picture.box(420 + 24 * x, 53 + 32 * y, 24, 24, (MOVER, ROCK, MARKED)[y] if bit == "1" else EMPTY)
            picture.text(432 + 24 * x, 70 + 32 * y, bit)
    picture.text(160, 205, "Two masks that share two pixels")
    picture.text(540, 205, "Their third row, in one instruction")
    return picture


def nearest_cells() -> Picture:
    picture = Picture("cells", 250)
    pixel = 7
    for index, (x, y) in enumerate(((2, 3), (6, 3), (4, 4))):
        left = 36 + 240 * index
        row = "**." if x < 4 else ".**"
        picture.cells((left, 20), 8 * pixel, [row, row, "..."] if y < 4 else ["...", row, row])
        picture.box(left + x * pixel, 20 + y * pixel, 16 * pixel, 16 * pixel, GHOST)
        picture.box(left + (x + 4) * pixel, 20 + (y + 4) * pixel, 8 * pixel, 8 * pixel, MOVER)
        picture.text(left + 84, 210, f"offset {x}, {y}")
    picture.text(360, 236, "The 16×16 sprite (dashed), its 8×8 core (blue) and the four cells tested")
    return picture


def bands() -> Picture:
    picture = Picture("bands", 290)
    spans = {"A": (0, 2), "B": (2, 5), "C": (4, 4), "D": (6, 7)}
    first, last = 3, 4
    for band in range(8):
        x = 130 + 70 * band
        picture.box(x, 15, 70, 150, EMPTY)
        begun = "".join(name for name, span in spans.items() if span[0] <= band)
        lasting = "".join(name for name, span in spans.items() if span[1] >= band)
        for y, names, chosen in ((175, begun, band == last), (205, lasting, band == first)):
            picture.box(x, y, 70, 26, MARKED if chosen else EMPTY)
            picture.text(x + 35, y + 18, names)
    for row, (name, span) in enumerate([*spans.items(), ("shot", (first, last))]):
        width = 70 * (span[1] - span[0]) + 40
        picture.box(145 + 70 * span[0], 22 + 28 * row, width, 22, MOVER if name == "shot" else ROCK)
        picture.text(145 + 70 * span[0] + width / 2, 38 + 28 * row, name)
    picture.text(70, 193, "begun by")
    picture.text(70, 223, "lasting until")
    picture.text(360, 266, "Begun by the shot's last band and lasting until its first: ABC &amp; BCD = BC")
    return picture


if __name__ == "__main__":
    for draw in (sweep, regions, ellipses, masks, nearest_cells, bands):
        draw().save()
