"""The small enemies. Each has its own silhouette and its own main colour."""

import numpy as np

from palette import CLEAR, ramp_of
from pixels import Gallery, Picture, blank, centred, grid, grids, outlined, recoloured, stamp, strip
from relief import capsule, rotated, sculpt

ALIEN = """
............ ............ ............
.....jjjih.. ......jjih.. ............
...jjqjiihg. ....jjqiihg. .....jjjih..
..jqjiiihhh. ...jqjiihhg. ...jjqjiihg.
..jiiiifffg. ..jjiiifffg. ..jqjiiihhg.
.jiifff66ghg .jiifff66ghg .jjiiiifffhg
.jff66666ghg .jff66666ghg .jiffff66ghg
.ig6u#u66ghg .ig6u#u66ghg .if6u#u66ghg
.ig6u#u65ghg .ig6u#u65ghg .ig6u#u65ghg
.ig5t#t54ghg .ig5t#t54ghg .ig5t#t54ghg
.iig5554ghgg .iig5554ghgg .iig5554ghgg
..higgggihg. ..higgggihg. ..higgggihg.
..hhiihhhgg. ...hiihhhgg. ...hiihhhgg.
..6.6hhgggg. ...6.6hggg.. ...6.6hggg..
.....6ggg... ......6gg... ............
............ ............ ............
"""

WEAVER = """
................ ................ ................
........6vvvu... ................ ................
......6vvuuut... ................ ................
.....6vuqputs... .......6vvvvuu.. ................
.....vuupots.... .....6vvuqputts. ................
..p..vuutts..... ..p..vuuupotss.. ..p...6vvvvu....
...6666554...... ...6666554ss.... ...6666554uuuts.
.666#q#65544vut. .666#q#65544vu.. .666#q#65544vut.
.455#p#54433uts. .455#p#54433ut.. .455#p#54433uts.
...4444332...... ...4444332ss.... ...4444332ttsss.
..o..uuttss..... ..o..uuttpotss.. ..o...uutttt....
.....uutpots.... .....uuttontsss. ................
.....uttontss... .......tttssss.. ................
......ttttsss... ................ ................
........tssss... ................ ................
................ ................ ................
"""

DART = """
................
.........qppon..
.......ppoonm...
....qqpoonnm43p.
.66qp#6vu#oon4q.
.45on#vut#nmm3q.
....nnmmmmml32p.
.......onmmll...
.........onmml..
................
"""

SAUCER = """
..........................
.........qq6qqppo.........
......qqq#vv6vu#ppoo......
....qq6q#v66vuut#ppooo....
..qq6qqp#vvu##uts#ppooon..
.q6qqppp#uuu##tss#pooooon.
.665qpppp########poooonn4.
.#4566555555444444443333#.
.u#11111111111111111111#3.
..po443333333333332222nn..
....pooooooooooonnnnnn....
......oon#mnoonm#nnn......
.........nnnnnnnn.........
..........................
"""

MINE = """
................
.......65.......
..6....54....5..
...6..qpoo..4...
....5qqpoon3....
...qqppoonnmm...
...ppoo##nnmm...
.655oo#vv#nm443.
.443nn#vu#mm322.
...nnnn##mmll...
...nnnmmmmlll...
....4mmmlll2....
...4..mlll..3...
..4....43....3..
.......32.......
................
"""

TURRET = """
................
................
................
......6655......
....66pppoo4....
...6pp6pooon3...
..5pppo##oonn2..
..ppoo#vv#nnnm..
.5pooo#vu#nnmm2.
.4ooonn##nnmmm2.
.4onnnnnnnmmmm2.
.##############.
.66555444443332.
.4pp##pp##oo##2.
.3p##pp##oo##n1.
................
"""


def alien(frame: int) -> Picture:
    """The bell squeezes and relaxes while three tentacles ripple behind it."""
    picture = blank(16, 16)
    for index, row in enumerate((3, 7, 11)):
        for column in range(10, 15):
            sway = np.sin(column * 0.9 - frame * np.pi / 2 + index * 0.3) * (column - 9) * 0.2
            picture[row + round(sway), column] = ramp_of("tuuvv")[column - 10]
            picture[row + round(sway) + 1, column] = ramp_of("sstt.")[column - 10]
    stamp(picture, grids(ALIEN)[(0, 1, 2, 1)[frame]], 0, 0)
    return outlined(picture)


def saucer(frame: int) -> Picture:
    picture = grid(SAUCER)
    lamp = grid("oqp")
    for left in range(3 + (3 - frame) * 5 // 4, 21, 5):
        stamp(picture, lamp, left, 8)
    if frame % 2 == 0:
        picture[11, 10:16] = recoloured(picture, "mno", "nop")[11, 10:16]
    return outlined(picture)


def mine(lamp_colours: str) -> Picture:
    return outlined(recoloured(grid(MINE), "tuv", lamp_colours))


def barrel(frame: int) -> Picture:
    x, y = rotated(*centred(24, 24), frame * np.pi / 8)
    picture = blank(24, 24)
    sculpt(picture, capsule(x, y, (0, 0), (9, 0), 1.7), ramp_of("23456"), 2, 0.1)
    muzzle = np.maximum(np.abs(x - 9.8) - 1.1, np.abs(y) - 2.3)
    sculpt(picture, muzzle, ramp_of("stuv"), 1.5, 0.6, CLEAR)
    return outlined(picture)


def gallery() -> Gallery:
    dart, turret = grid(DART), grid(TURRET)
    flaring_dart = dart.copy()
    flaring_dart[:, 14] = recoloured(dart, "pq", "uv")[:, 14]
    return {
        "sprites/alien": strip([alien(frame) for frame in range(4)]),
        "sprites/weaver": strip([outlined(grids(WEAVER)[frame]) for frame in (0, 1, 2, 1)]),
        "sprites/dart": strip([outlined(dart), outlined(recoloured(flaring_dart, "u", "v"))]),
        "sprites/saucer": strip([saucer(frame) for frame in range(4)]),
        "sprites/mine": strip([mine(lamp) for lamp in ("rrs", "stu", "v66", "tuv")]),
        "sprites/turret": strip([outlined(recoloured(turret, "uv", lamp)) for lamp in ("st", "v6")]),
        "sprites/turret-barrel": strip([barrel(frame) for frame in range(16)]),
    }
