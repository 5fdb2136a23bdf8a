"""The ship and the things that help it."""

import numpy as np

from palette import WHITE
from pixels import Gallery, Picture, coordinates, grid, grids, outlined, recoloured, stamp, strip

SHIP = """
................ ................ ................ ................ ................
................ ................ .ed6............ ................ ................
................ .dc5............ ..5d66.......... .ed66........... ................
................ ..4c555......... ..45dd66........ ..5dd666........ .ed666..........
.dc444.......... ..34cc455....... ...455d66....... ..456dd666...... ..5ddd666.......
..3cc44bdeb..... .343334bbbb..... .3433344556..... .4544455566..... .45466dd6666....
.c56666aceeb6... .d56666bdeeb6... .d56666bbbb66... .d56666666666... .d53344455566...
..455555aaa6666. ..45556abcca666. ..45556bdeeb666. ..45556bbbbb666. ..566666bbb6666.
..3334444444443. ..3444555555443. ..34445abcca544. ..34445adeea544. ..45555bdeeb554.
.c33555cc5543... .c33334444433... .c344444aaa43... .c23334abcc33... .c23334abcca3...
.2345ddd554..... .2324455565..... .2322334455..... .2322223333..... ..2bb22333......
..4dd5544....... ..345dd554...... ...344c55....... ..23bb333....... .cb333..........
.ed544.......... ..4dd544........ ..34cc54........ ..3b333......... ................
................ .ed44........... ..3c44.......... .cb3............ ................
................ ................ .dc4............ ................ ................
................ ................ ................ ................ ................
"""

PICKUPS = """
.............. ..............
......66...... ...66666665...
.....6ee5..... ..6jiiiiiih4..
....6eccd5.... .6jihh66hhhg4.
...6ec66cd5... .6ihhh66ghhg4.
..6ec6666cd5.. .6ihhh66ghhg4.
.6ec66aa66cd4. .6i66666666g4.
.5dc6a66a6ab4. .6i66666666g4.
..5da6666ab3.. .6ihgg66gggg3.
...5d6aa6b3... .6ihhh66ghhg3.
....4cbbb3.... .5hhhh66ghgg3.
.....4cb3..... ..4gggggggg3..
......43...... ...44443333...
.............. ..............
"""

BEACON = """
............
.....65.....
.....54.....
....6543....
..66554432..
..54333322..
...#1111#...
..5.edcb.3..
.5.eedccb.3.
.5.e6edcb.3.
.5ee66ddcb3.
.4de66edcb2.
.4ddeeddcb2.
.4.dddccb.2.
.4.cdccbb.2.
..4.ccbb.2..
...#1111#...
..66554432..
..54433322..
...433221...
....4d21....
.....43.....
.....32.....
............
"""


def ship_frames() -> list[Picture]:
    return [outlined(frame) for frame in grids(SHIP)]


def glinting(pickup: Picture) -> Picture:
    """A still frame, then a band of light crossing from the top left."""
    x, y = coordinates(14, 14)
    frames = [outlined(pickup)]
    for position in (9, 14, 19):
        frame = np.where(np.abs(x + y - position) < 2, recoloured(pickup, "abcdghi345", "cdeeijj566"), pickup)
        frame = outlined(frame)
        if position == 9:
            stamp(frame, grid("..e..\n..6..\ne666e\n..6..\n..e.."), 1, 1)
            frame[3, 3] = WHITE
        frames.append(frame)
    return strip(frames)


def gallery() -> Gallery:
    weapon, repair = grids(PICKUPS)
    lit = grid(BEACON)
    unlit = recoloured(lit, "bcde", "11a2")
    unlit[9:12, 4:6] = recoloured(unlit[9:12, 4:6], "6", "3")
    return {
        "sprites/ship": strip(ship_frames()),
        "sprites/pickup-weapon": glinting(weapon),
        "sprites/pickup-repair": glinting(repair),
        "sprites/checkpoint": strip([outlined(unlit), outlined(lit)]),
    }
