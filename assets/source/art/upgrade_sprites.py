"""The endless run's upgrades: an icon for each, framed in its family's colour, and what they put in play."""

import numpy as np

from hangar_sprites import drone
from palette import CLEAR, INK, LETTERS, ramp_of
from pixels import (Gallery, Picture, as_gunfire, blank, centred, coordinates, grid, grids, outlined, paint,
                    recoloured, shade, strip)

SIDE = 24

# A picture, and where its middle goes.
Part = tuple[Picture, float, float]

SHIP = grid("""
56d......
.566d....
.d5666b6.
.45555e66
.c3444a4.
.334c....
23c......
""")

BIG_SHIP = grid("""
556dd........
.5566dd......
..556666.....
.d566666bb6..
d455555be6666
.c344444aa4..
..334444.....
.2334cc......
223cc........
""")

DRONE = grid("""
yz....
.yzzz.
xy96zz
.xyyy.
wx....
""")

POD = grid("""
.zzz.
zz69y
zy98x
yyxxw
.xww.
""")

BOLT = grid("""
..8996.
7896666
..8996.
""")

SMALL_BOLT = grid("""
7896
7896
""")

MISSILE = grid("""
..94...
po56669
..83...
""")

FOE = grid("""
..vvu..
.vuuut.
vu6u6ts
uu#u#ts
uutttss
.ttsss.
t.s.s.r
""")

SHOT = grid("""
.vu.
v6vu
uvut
.ut.
""")

WIPED = grid("""
v...v
.v.v.
..6..
.u.u.
u...u
""")

PLUS = grid("""
..6jj..
..jji..
6jjjiii
jjjiiih
iiiihhh
..iih..
..ihh..
""")

FLAME = grid("""
.........7788..
...7..7788999..
7....788999666.
..778899966666.
.....889966666.
.77888999666666
....7889996666.
7..7..78899966.
........778899.
""")

BURST = grid("""
......p......
.o....p....o.
..p..opo..p..
...popqpop...
...oq666qo...
..op66666po..
ppqq66666qqpp
..op66666po..
...oq666qo...
...popqpop...
..p..opo..p..
.o....p....o.
......p......
""")

ARMOUR = grid("""
66666666555554
65555555444443
65255555444243
65555555444443
65555555444443
65555555444443
65555555444443
65555555444443
55555555444443
.555555544443.
.455555544433.
..4555554433..
...45554433...
....454433....
......33......
""")

FUSE = grid("""
...p.q
....6.
..Vq.p
.V....
54....
""")

UP = grid("""
...6...
..6ee..
.6eedd.
6eedddc
""")

MIRROR_DRONE = """
.......... ..........
...345.... ...345....
..34566... ..34556...
.82d56e6.. .92d5566..
.82cde66.. 892cd5e6..
..22345... ..22345...
..12234... ..12234...
...123.... ...123....
.......... ..........
.......... ..........
"""

TURRET_POD = """
.......... ..........
....56.... ....56....
...5666... ...5666...
..45dd65.. ..45ee65..
..4de6d4.. ..4e66e4..
..3cddc4.. ..3deed4..
..23cc33.. ..23dd33..
.23344332. .23344332.
.......... ..........
.......... ..........
"""

FLANK_GUN = """
.......... ..........
.......e.. .......6..
.....566.. .....56e..
...45654.. ...45654..
..4d653... ..4e653...
.3cd43.... .3de43....
.2333..... .2333.....
..22...... ..22......
.......... ..........
.......... ..........
"""

SENTINEL = """
.......... ..........
....66.... ..5....6..
....55.... ...5dd6...
...5ee5... ...deed...
.45e66e56. ..de66ed..
.34d66d45. ..cd66dc..
...3dd3... ...cddc...
....33.... ...3cc4...
....22.... ..2....3..
.......... ..........
"""

SPLINTER = """
....cde.. .....de..
bcdde6666 .bcde6666
....cde.. .....de..
"""


def plate(letters: str) -> Picture:
    """Its rim is lit from the top left, and its middle is dark so that a symbol stands out."""
    dark, shaded, plain, lit = ramp_of(letters)
    x, y = centred(SIDE, SIDE)
    depth = np.minimum(SIDE / 2 - np.maximum(abs(x), abs(y)), SIDE - 2.5 - abs(x) - abs(y))
    picture = shade(0.75 + y / 14, (LETTERS["H"], LETTERS["I"], dark), dither=0.8)
    rim = np.where(x + y < -14, lit, np.where(x + y < 1, plain, shaded)).astype(np.uint8)
    paint(picture, depth < 2, rim)
    picture[depth < 1] = INK
    picture[depth < 0] = CLEAR
    return picture


def icon(frame: str, parts: list[Part]) -> Picture:
    picture = plate(frame)
    for part, x, y in parts:
        height, width = part.shape
        layer = blank(3 * SIDE, 3 * SIDE)
        left, top = SIDE + int(x - width / 2 + 0.5), SIDE + int(y - height / 2 + 0.5)
        layer[top:top + height, left:left + width] = part
        layer = layer[SIDE:2 * SIDE, SIDE:2 * SIDE]
        inside = np.pad(np.ones((SIDE - 4, SIDE - 4), bool), 2)
        paint(picture, inside & (layer != CLEAR), layer)
    return picture


def solid(picture: Picture, x: float, y: float) -> Part:
    return outlined(np.pad(picture, 1)), x, y


def orb(side: int, letters: str = "mnopq6") -> Picture:
    x, y = centred(side, side)
    picture = shade(5.1 - 5.2 * np.hypot(x + side / 6, y + side / 6) / (side * 0.8), ramp_of(letters))
    picture[np.hypot(x, y) > side / 2] = CLEAR
    return picture


def ball(side: int, x: float, y: float) -> Part:
    return solid(orb(side), x, y)


def guard(height: int, x: float, y: float) -> Part:
    """A bow, with its bright face to the right."""
    across, down = centred(6, height)
    depth = 3 - across - 2.6 * (2 * down / height) ** 2
    picture = shade(4.4 - depth - 0.9 * (down > 0), ramp_of("bcde6"))
    picture[(depth < 0) | (depth > 3.4)] = CLEAR
    return solid(picture, x, y)


def line(letters: str, *corners: tuple[int, int]) -> Part:
    """Through these pixels, changing colour evenly from its start to its end."""
    points: list[tuple[int, int]] = []
    for (x0, y0), (x1, y1) in zip(corners, corners[1:]):
        steps = max(abs(x1 - x0), abs(y1 - y0))
        for i in range(steps):
            points.append((round(x0 + (x1 - x0) * i / steps), round(y0 + (y1 - y0) * i / steps)))
    points.append(corners[-1])
    picture = blank(SIDE, SIDE)
    for i, (x, y) in enumerate(points):
        picture[y, x] = LETTERS[letters[i * len(letters) // len(points)]]
    return picture, SIDE / 2, SIDE / 2


def ring(letter: str, radius: float, x: float, y: float, dashes: int = 0, right_of: float = 0) -> Part:
    across, down = coordinates(SIDE, SIDE)
    is_on = (abs(np.hypot(across - x, down - y) - radius) < 0.55) & (across > right_of)
    is_on &= np.cos(dashes * np.arctan2(down - y, across - x)) > -0.4
    return (is_on * LETTERS[letter]).astype(np.uint8), SIDE / 2, SIDE / 2


def rays(letters: str, inner: int, outer: int) -> list[Part]:
    """Eight of them, round the pixel at 11, 11."""
    parts = []
    for x, y in ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)):
        near, far = (round(reach * (0.78 if x and y else 1)) for reach in (inner, outer))
        parts.append(line(letters, (11 + x * near, 11 + y * near), (11 + x * far, 11 + y * far)))
    return parts


def ball_icons() -> dict[str, list[Part]]:
    return {
        "split-ball": [line("mnop", (3, 11), (7, 11), (12, 7)), line("mnop", (3, 12), (7, 12), (12, 16)),
                       ball(7, 16.5, 6.5), ball(7, 16.5, 17.5)],
        "wrecking-ball": [line("mno", (3, 8), (7, 8)), line("mnop", (2, 12), (6, 12)),
                          line("mno", (3, 16), (7, 16)), solid(FOE[:3], 18, 5), solid(FOE[4:], 18, 19),
                          ball(12, 13, 12)],
        "ember-ball": [(FLAME, 10, 11.5), ball(9, 16.5, 11.5)],
        "shrapnel": [*rays("896", 6, 9), ball(7, 11.5, 11.5)],
        "sweeper-ball": [ring("d", 7, 10, 13, dashes=6), ball(8, 10, 13), solid(WIPED, 17.5, 6.5)],
        "backstop": [solid(np.tile(grid("cde"), (16, 1)), 4.5, 12), line("mno", (16, 3), (7, 10)),
                     line("opq", (7, 11), (12, 14)), ball(7, 16.5, 16.5)],
        "own-serve": [solid(SHIP, 7.5, 16.5), line("nop", (9, 12), (12, 9)), line("nop", (13, 14), (15, 12)),
                      ball(8, 16, 7)],
    }


def guard_icons() -> dict[str, list[Part]]:
    return {
        "wide-guard": [guard(18, 16, 12), solid(UP, 7.5, 6), solid(UP[::-1], 7.5, 18),
                       solid(np.tile(grid("edc"), (2, 1)), 7.5, 12)],
        "volley": [guard(16, 6, 12), solid(MISSILE, 14.5, 5.5), solid(MISSILE, 17.5, 11.5),
                   solid(MISSILE, 14.5, 17.5)],
        "gun-ports": [guard(18, 9, 12), line("78", (3, 8), (14, 8)), line("78", (3, 15), (14, 15)),
                      solid(BOLT, 17.5, 8.5), solid(BOLT, 17.5, 15.5)],
        "shockwave": [ring("e", 7.5, 5, 12, right_of=8), ring("d", 11, 5, 12, right_of=11), guard(12, 6, 12),
                      solid(WIPED, 18.5, 7.5), solid(SHOT, 19, 17)],
        "mending-guard": [guard(18, 7, 12), solid(PLUS, 16.5, 8.5), ball(5, 14.5, 17.5)],
    }


def gun_icons() -> dict[str, list[Part]]:
    return {
        "piercing-shots": [solid(FOE, 10.5, 11.5), line("7896", (2, 12), (17, 12)),
                           solid(BOLT[:, 2:], 18.5, 12.5), line("vu", (15, 8), (17, 6)),
                           line("vu", (15, 16), (17, 18))],
        "bursting-shots": [ring("m", 7.5, 14.5, 11.5, dashes=8), (BURST, 14.5, 11.5), solid(BOLT, 6.5, 11.5)],
        "seeking-shots": [line("7896", (3, 19), (8, 19), (12, 17), (14, 15), (15, 12)),
                          line("7789", (3, 20), (9, 20), (13, 17), (15, 15), (16, 12)), solid(FOE, 15.5, 6.5),
                          line("6", (13, 13), (15, 11), (16, 11), (18, 13))],
        "rapid-fire": [solid(SMALL_BOLT, x + shift, y) for y, shift in ((7, 0), (12, 2), (17, 0))
                       for x in (5, 11, 17)],
        "extra-barrel": [part for y in (8, 16) for part in (
            solid(grid("5666665.6\n455554545\n344443434\n2333332.3"), 6.5, y), solid(BOLT, 17.5, y))],
    }


def drone_icons() -> dict[str, list[Part]]:
    return {
        "wingman": [solid(SHIP, 15.5, 7.5), line("xw", (9, 8), (6, 10), (5, 12)), solid(DRONE, 7, 16.5),
                    solid(BOLT, 16.5, 16.5)],
        "mirror-drones": [solid(DRONE, 6, 12.5), guard(10, 10, 12), line("mno", (20, 19), (14, 13)),
                          line("op", (14, 12), (16, 10)), ball(6, 18, 7)],
        "turret-drone": [line("wx", (10, 13), (14, 9)),
                         solid(grid("...56\n..564\n.564.\n564..\n43..."), 10.5, 13.5),
                         solid(orb(8, "wwxyz6"), 7, 17), ring("u", 3, 16.5, 7.5),
                         line("v", (16, 3), (16, 11)), line("v", (12, 7), (20, 7))],
        "flank-guns": [solid(SHIP, 7.5, 12), line("7896", (14, 7), (19, 3)), line("7896", (14, 16), (19, 20)),
                       line("7896", (14, 8), (20, 3)), line("7896", (14, 15), (20, 20)), solid(POD, 11.5, 7),
                       solid(POD, 11.5, 17)],
        "sentinel": [ring("y", 8, 11.5, 12.5, dashes=8), solid(SHIP, 11.5, 13),
                     solid(orb(6, "wwxyz6"), 18, 7), solid(WIPED, 18.5, 17.5)],
    }


def survival_icons() -> dict[str, list[Part]]:
    return {
        "plating": [solid(ARMOUR, 12, 12), solid(PLUS, 12, 11)],
        "deflector": [ring("b", 7.6, 12, 12), ring("d", 8.6, 12, 12), ring("6", 8.6, 12, 12, right_of=18),
                      solid(SHIP, 12, 12)],
        "bomb-bay": [solid(orb(8, "112345"), 7, 10), solid(orb(11, "123456"), 13.5, 15), (FUSE, 18, 6.5)],
        "revenge": [*rays("896", 6, 9), solid(recoloured(SHIP, "2345", "stuv"), 12, 11.5)],
        "daredevil": [line("rstu", (20, 6), (9, 6)), solid(SHOT, 7, 6), solid(BIG_SHIP, 9.5, 14.5),
                      line("6", (9, 9), (10, 10)), solid(MISSILE, 17.5, 18.5)],
    }


def wake_ember(frame: int) -> Picture:
    """A flame that dwindles over its six frames."""
    x, y = centred(12, 12)
    flicker = 0.9 * np.sin(y * 1.1 + frame * 2.1) * (y < 1)
    depth = 1 - np.hypot((x + flicker) / (4.4 + 0.3 * np.minimum(y, 0)), (y - 1.5) / np.where(y < 1.5, 7, 4))
    depth -= 0.08 * frame
    picture = shade(depth * 5, ramp_of("7896"))
    picture[depth <= 0] = CLEAR
    return picture


def gallery() -> Gallery:
    families = (("Qnoq", ball_icons()), ("abde", guard_icons()), ("J789", gun_icons()),
                ("wxyz", drone_icons()), ("fhij", survival_icons()))
    pictures = {name: icon(frame, parts) for frame, icons in families for name, parts in icons.items()}
    pictures |= {
        "wake-ember": strip([wake_ember(frame) for frame in range(6)]),
        "splinter": as_gunfire(strip(grids(SPLINTER))),
        "mirror-drone": drone(MIRROR_DRONE),
        "turret-pod": drone(TURRET_POD),
        "upper-flank-gun": drone(FLANK_GUN),
        "lower-flank-gun": drone(FLANK_GUN)[::-1],
        "sentinel-drone": drone(SENTINEL),
    }
    return {f"sprites/upgrades/{name}": picture for name, picture in pictures.items()}
