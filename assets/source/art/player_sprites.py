"""The ship and the things that help it."""

import numpy as np

from pixels import Gallery, Picture, coordinates, grid, grids, outlined, recoloured, stamp, strip

SHIP = """
................ ................ ................ ................ ................
................ ................ .ee6............ ................ ................
................ .dd5............ ..5dd6.......... .eed6........... ................
.cc44........... ..4dd55......... ..56dd6......... ..5ddd6......... .ee6............
..3cc44bdd...... ...4cc55........ ...566d66....... ...56ddd6....... .5ddd6..........
.245666ce6db.... .233444bbb5..... .233445566...... .2344555666..... ..56ddd6........
.d56666accc6666. .d5666be6db66... .d56666bbb666... .d56666666666... ..34455666......
.c4555555555544. .45555acccb6666. .45555be6db6666. .455555bbb56666. ..5666666666....
..2333333333.... .34445555555444. .34444acccb5554. .34444be6db5554. .d55555bbb56666.
..35666665...... .c33333333333... .c34444aaa443... .c2333acccb33... .c3444be6db4443.
..56ddd5........ .2345556665..... .222333344...... .222333aaa3..... .22333acccb3....
.5ddd5.......... ...56ddd5....... ...455c54....... ...3bb33........ ..2bb22aaa......
.ed5............ ..5ddd5......... ..45cc4......... ..3cc33......... .cb33...........
................ .edd5........... ..4cc4.......... .cc3............ ................
................ ................ .dc3............ ................ ................
................ ................ ................ ................ ................
"""

PICKUPS = """
.............. ..............
......66...... ...66666665...
.....6dd5..... ..6jiiiiiih4..
....6dbbc5.... .6jihhhhhhhg4.
...6db66bc5... .6ihhh66ghhg4.
..6db6666bc5.. .6ihhh66ghhg4.
.6db666666bc4. .6ih666666gg4.
.5dbaa66aabb4. .6ih666666gg4.
..5cbb66abb3.. .6ihhg66gggg3.
...5cb66ab3... .6ihhh66ghhg3.
....4cbab3.... .5hhhhhgghgg3.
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
