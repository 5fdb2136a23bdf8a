"""The creatures of The Veil, and their shots."""

import numpy as np

from palette import CLEAR, FIRE, LETTERS, PINK, ramp_of
from pixels import (Gallery, Picture, blank, centred, grid, grids, grown, outlined, paint, recoloured, shade,
                    stamp, strip)
from relief import capsule, circle, ellipse, polygon, sculpt

CLOAK = ramp_of("rstuv")
SHROUD = ramp_of("ghijq")
SCALES = ramp_of("fghijq")

MASK = """
...######...
..#66665q#..
.#66666554#.
#6666665544#
#6##6655##4#
#6#p#65#p#4#
#6#qo##oq#3#
#56##65##43#
.#566##543#.
..#665543#..
..#6#5#4#...
...#.#.#....
"""

EEL_HEAD = """
...............u...u.... ...............u..u.....
............u.vt..vt.... ...........u..vt.vt.....
...........vtvuts.uts... ...........vtvutsuts....
........jjqqjjjiiits.... ........jjqqjjjiiits....
.....jjqjjiiiiiiiihh.... ...jjjqjjjiiiiiiiihh....
...jqjjii###iiiphhhhg... .jqjjiiii###iiiphhhhg...
.jqjiiii#qp#iihhhphhg... .jiiihhi#qp#iihhhphhg...
.jiihhhih##hihgihhhgg... .6.6.6ggh##hihgihhhgg...
.6g6g6ggghhhhhgihhhgg... ...6..6rrghhhhgihhhgg...
...6r6r6rrghhgihhhggg... .......rssrhhgihhhggg...
....rrsssrghhgihhggff... ......rsttsrhgihhggff...
..6.6r6rrjjiighhgggf.... ...6.6rssrjiighhgggf....
..jqjjjjjiihhhgggff..... .6.jjjjjjiihhhgggff.....
...iiihhhhggggfts....... .jqjiihhhhggggfts.......
...............uts...... ..iihh.........uts......
................u....... .................u......
"""

FRY = """
.......vu....... .......vu....... ......vu........
.....vuut.....vu .....vuut....... .....vuut.......
...qqpppoo...vut ...qqpppoo....vu ...qqpppoo......
.qqppp6ppoo.vut. .qqppp6ppoo..vut .qqppp6ppoo...vu
qp66pp6oonnnut.. qp66pp6oonnnuut. qp66pp6oonnnuuut
po6#oo5onnmmts.. po6#oo5onnmmtts. po6#oo5onnmmtts.
.nooon5nnmm.uts. .nooon5nnmm..uts .nooon5nnmm.uts.
...nnmmmm....uts ...nnmmmm.....ts ...nnmmmm....uts
......uts.....ts .....uts........ .......uts....ts
"""

SPORE = """
....###.... .###...###.
...##u##... ##uu#.#uu##
..##uvu##.. #uvvu#uvvu#
.##uv6vu##. #uv66v66vu#
##uv666vu## .#u66666u#.
#uv66666vu# ..#v666v#..
##uv666vu## .#u66666u#.
.##uv6vu##. #uv66v66vu#
..##uvu##.. #uvvu#uvvu#
...##u##... ##uu#.#uu##
....###.... .###...###.
"""

BARB = """
.###......... .###.........
#uuu#####.... #uvu#####....
.#uuuuvvu###. .#uuvv66v###.
..#uv66666vu# ..#v6666666u#
.#uuuuvvu###. .#uuvv66v###.
#uuu#####.... #uvu#####....
.###......... .###.........
"""


def wisp(frame: int) -> Picture:
    """A living flame. The seeds that circle it are the ring that it bursts into."""
    phase = frame * np.pi / 3
    x, y = centred(32, 24)
    picture = blank(32, 24)
    head = circle(x, y, (-3, 0), 6.6 + 0.7 * np.sin(phase))
    flame = head
    for root, length in ((-3.6, 14), (0, 18), (3.6, 13)):
        along = np.clip((x + 3) / length, 0, 1.2)
        middle = root * (1 + 0.5 * along) + 2.2 * along * np.sin(x * 0.5 - phase + root)
        flame = np.minimum(flame, np.where(x > -3, np.abs(y - middle) - 3.3 * (1 - along) + 0.1, 9))
    heat = 6.1 - np.hypot((x + 4.5) * 0.27, (y + 1) * 0.33)
    paint(picture, flame < 0, shade(heat, ramp_of("wxyzpq6"), 0.4))
    stamp(picture, grid("#...#\n##.##\n##.##\n.....\n..#.."), 9, 10)
    for seed in range(5):
        angle = (seed + frame / 6) * 2 * np.pi / 5
        stamp(picture, grid("vu\nut"), round(12 + 10 * np.cos(angle)), round(11 + 10 * np.sin(angle)))
    return outlined(picture)


def manta(frame: int) -> Picture:
    """Seen from above, with its wings beating."""
    phase = frame * np.pi / 3
    span, sweep = 15.5 + 3.2 * np.cos(phase), 2.0 * np.sin(phase)
    x, signed_y = centred(40, 40)
    y = np.abs(signed_y)
    picture = blank(40, 40)
    tail = (x > 4) & (x < 18) & (np.abs(signed_y - (x - 6) * 0.2 * np.sin(x * 0.4 - phase)) < 1.5 - x * 0.05)
    paint(picture, tail, shade(x * 0.2, ramp_of("345p")))
    sculpt(picture, polygon(x, y, [(2, 0), (11, 5), (9, 0)]), CLOAK, 1.5, 0.6)
    wing = polygon(x, y, [(-13, -1), (-11, 6), (-6, span * 0.68), (0 + sweep, span - 1), (7 + sweep, span),
                          (3, span * 0.62), (3.5, 5), (7, -1)])
    mask = sculpt(picture, wing, ramp_of("1234"), 4, 0.1 - signed_y * 0.02)
    paint(picture, mask & ~np.roll(mask, 2, 1), shade(1.2 - signed_y * 0.05, ramp_of("456")))
    paint(picture, mask & ~np.roll(mask, -2, 1), shade(3 - signed_y * 0.03, CLOAK))
    paint(picture, mask & (y > span - 3), shade(3.4 - signed_y * 0.03, CLOAK))
    for radius, letter in ((3.0, "#"), (2.3, "o"), (1.2, "q")):
        picture[circle(x, y, (-2.5, span * 0.52), radius) < 0] = LETTERS[letter]
    sculpt(picture, capsule(x, y, (-11, 4), (-17, 3), 1.5), ramp_of("3456"), 1.5, 0.6)
    sculpt(picture, ellipse(x, y, (-4, 0), 10.5, 4.2), ramp_of("23456"), 4, 0.4)
    picture[(y < 1) & (x > -7) & (x < 4) & (np.floor(x) % 3 == 0)] = PINK[2]
    stamp(picture, grid("u#\n#.\n..\n..\n#.\nu#"), 9, 17)
    return outlined(picture)


def phantom(frame: int) -> Picture:
    """A mask in a green shroud, which stands out against the storms that it haunts."""
    phase = frame * np.pi / 2
    x, y = centred(28, 30)
    picture = blank(28, 30)
    x = x + np.clip(y, 0, 20) * 0.13 * np.sin(y * 0.45 - phase)
    side = np.abs(x)
    lift = np.sin(phase) * 1.5
    sculpt(picture, polygon(side, y, [(4, -5), (13, -8 + lift), (12, 4 + lift), (9.5, 0), (8, 7), (4, 2)]),
           SHROUD, 2, -0.1)
    hood = polygon(side, y, [(-1, -15.5), (5.5, -11), (8, -5), (7, 3), (6, 12), (3.2, 6.5), (-0.6, 15.5)])
    mask = sculpt(picture, hood, SHROUD, 4, 0.5 - y * 0.04)
    picture[mask & (y > 3) & (np.abs(side - 3) < 0.5)] = SHROUD[1]
    stamp(picture, grid(MASK), 8, 6)
    return outlined(picture)


def faded(picture: Picture, frame: int) -> Picture:
    """Only an outline, the eyes, and scan lines between."""
    rows, _ = np.indices(picture.shape)
    solid = picture != CLEAR
    ghost = np.where(solid & ((rows + frame) % 2 == 0), recoloured(picture, "ghij3456q", "122333444"), 0)
    ghost[solid & grown(~solid)] = LETTERS["5"]
    ghost[np.isin(picture, FIRE[3:5])] = LETTERS["6"]
    return ghost.astype(np.uint8)


def eel_segment(frame: int) -> Picture:
    x, y = centred(16, 18)
    picture = blank(16, 18)
    lean = (0, 1, 2, 1)[frame]
    sculpt(picture, polygon(x, np.abs(y), [(-4, 3), (1 + lean, 8.6), (4, 2)]), CLOAK, 1.5, 0.8)
    mask = sculpt(picture, ellipse(x, y, (0, 0), 7, 5), SCALES, 5, 0.3)
    picture[mask & (np.abs(np.hypot(x + 3, y) - 6.5) < 0.5)] = SCALES[1]
    stamp(picture, grid(("qp\npo", "6q\nqp", "qp\npo", "po\non")[frame]), 6, 8)
    return outlined(picture)


def jelly(frame: int) -> Picture:
    """A bell that squeezes, with stinging beads below it."""
    phase = frame * np.pi / 3
    x, y = centred(28, 38)
    picture = blank(28, 38)
    for root, length in ((-7.5, 12), (-2.5, 17), (2.5, 15), (7.5, 11)):
        off = np.abs(x - root - (y + 3) * 0.13 * np.sin(y * 0.4 - phase + root))
        paint(picture, (off < 1) & (y > -4) & (y < length), shade(1.3 + y * 0.08, ramp_of("wxyz")))
        picture[(off < 1.5) & (np.abs(y - length + 1) < 1.5)] = FIRE[4]
    across, down = 11 + 1.6 * np.cos(phase), 13 - 1.6 * np.cos(phase)
    bell = np.maximum(ellipse(x, y, (0, -3), across, down), y + 1.5 - np.cos(x * 14 / across))
    mask = sculpt(picture, bell, ramp_of("wxyz6"), 6, 0.5)
    picture[mask & (y > -4.5 + np.cos(x * 14 / across))] = LETTERS["z"]
    heart = circle(x, y, (0, -8.5), 3.6)
    picture[heart < 1] = LETTERS["w"]
    paint(picture, heart < 0, shade(3 - heart * 0.7 + 0.6 * np.sin(phase), FIRE))
    return outlined(picture)


def anemone(frame: int) -> Picture:
    """A stalk with one eye, under a crown of waving arms."""
    phase = frame * np.pi / 3
    x, y = centred(28, 24)
    picture = blank(28, 24)
    for arm in range(-3, 4):
        angle = arm * 0.45 + 0.16 * np.sin(phase + arm)
        tip = (11 * np.sin(angle), 2 - 11 * np.cos(angle))
        sculpt(picture, capsule(x, y, (arm, 3), tip, 1.2), CLOAK, 1.2, 0.6)
        sculpt(picture, circle(x, y, tip, 1.9), ramp_of("opq"), 1.5, 0.4)
    stalk = polygon(np.abs(x), y, [(-1, 0), (6, 1), (7, 4), (5.5, 8), (10, 13), (-1, 13)])
    sculpt(picture, stalk, SCALES, 4, 0.4)
    stamp(picture, grid(".####.\n#6qq6#\n#q##q#\n.####."), 11, 15)
    return outlined(picture)


def gallery() -> Gallery:
    solid = [phantom(frame) for frame in range(4)]
    ghosts = [faded(picture, frame) for frame, picture in enumerate(solid)]
    heads = [outlined(np.pad(head, ((1, 1), (0, 0)))) for head in grids(EEL_HEAD)]
    return {
        "sprites/veil-wisp": strip([wisp(frame) for frame in range(6)]),
        "sprites/veil-manta": strip([manta(frame) for frame in range(6)]),
        "sprites/veil-phantom": strip(solid),
        "sprites/veil-phantom-faded": strip(ghosts),
        "sprites/veil-eel-head": strip(heads),
        "sprites/veil-fry": strip([outlined(np.pad(fry, 1)) for fry in grids(FRY)]),
        "sprites/veil-jelly": strip([jelly(frame) for frame in range(6)]),
        "sprites/veil-anemone": strip([anemone(frame) for frame in range(6)]),
        "sprites/veil-eel": strip([eel_segment(frame) for frame in range(4)]),
        "sprites/veil-spore": strip(grids(SPORE)),
        "sprites/veil-barb": strip(grids(BARB)),
    }
