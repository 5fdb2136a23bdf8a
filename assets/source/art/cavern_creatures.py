"""First Light's bat, asleep, waking and in flight, and the Warden's glare."""

from pixels import Gallery, Picture, blank, centred, grids, outlined, paint, recoloured, stamp, strip
from warden_sprite import warden

# Each is the left half, since a bat is seen from the front.
ASLEEP = """
....E. ....E.
....E. ....E.
...zyx ...zyx
..zyyx ..zyyx
.zyyxw .zyyxw
.zyxyw zyyxyw
.zyxyw zyxyyw
.yyxyw zyxyxw
.yxxyw .yxyxw
.yxwxt .yxwxt
..xwuu ..xwuu
..tuvv ..tuvv
..u##u ..u##u
..tuuu ..tuuu
..ut.. ..ut..
..v... ..v...
"""

WAKING = """
.........E. .........E.
.........E. z........E.
...z....yut zy......yut
..zyy..yxuu zxy..y.yxuu
..zxxyyxwuv zxxyyxyxwuv
.zyxxyxxwuv zyxxyxxxwuv
.zxxyxxywuv .zxxyxxywuv
.zxyxxywtuu .zyyxxywtuu
.zyxxyw.tuu ..zzzzz.tuu
.zzzzz...tt .........tt
..z.....u6u ........u6u
.......tuuu .......tuuu
.......uqqu .......u66u
.......tpqu .......t66u
.......ut.. .......ut..
.......v... .......v...
"""

FLYING = """
..zz....... ........... ........... ...........
.zyyz...... ........... ........... ...........
zyxxyz.v... .......v... .......v... .......v...
zxxyxz.uv.. ..zzz..uv.. .......uv.. .......uv..
yxxyxyzuvvv .zyyyz.uvvv .......uvvv ...zz..uvvv
y.yxxxyuqpu zyxyxyzuqpu ....zzzuqpu .zzyyzzuqpu
..y.xxytuqu zxxyxxytuqu ..zzyyytuqu zyxyxxytuqu
....yxwtuuu yx.yxxwtuuu .zyxyxwtuuu y..yxxwtuuu
......w.t6# y..y.xw.t6# .zxxyxw.t6# ...y..w.t6#
........tuu ........tuu zyxyxxw.tuu ........tuu
.........tu .........tu zxxy.x...tu .........tu
.........E. .........E. yx.y.....E. .........E.
........... ........... y.......... ...........
"""


def bat(text: str, top: int) -> Picture:
    """Frames 24 pixels square. Its feet touch a ceiling that is a tile and a half above its middle."""
    frames = []
    for half in grids(text):
        frame = blank(24, 24)
        stamp(frame, half, 12 - half.shape[1], top)
        stamp(frame, recoloured(half, "zv", "yu")[:, ::-1], 12, top)
        frames.append(outlined(frame))
    return strip(frames)


def glaring(picture: Picture) -> Picture:
    """The eye burns white before its big attack."""
    x, y = centred(64, 64)
    paint(picture, (x + 9)**2 + y**2 < 81, recoloured(picture, "lmnopq#", "tuv666u"))
    return picture


def gallery() -> Gallery:
    glare = strip([glaring(warden(frame)) for frame in range(4)])
    return {
        "sprites/bat-asleep": bat(ASLEEP, 0),
        "sprites/bat-waking": bat(WAKING, 0),
        "sprites/bat": bat(FLYING, 5),
        "sprites/warden-glaring": glare,
        "sprites/warden-raging-glaring": recoloured(glare, "wxyz", "lmno"),
    }
