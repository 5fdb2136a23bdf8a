"""The two who speak from a court. The first frame of each is silent."""

import numpy as np

from palette import FIRE, INK, LETTERS, STEEL, WHITE, ramp_of
from pixels import Gallery, Picture, centred, grown, paint, shade, strip
from portrait_sprites import MOUTHS
from relief import box, capsule, circle, ellipse, polygon, sculpt

PORCELAIN = ramp_of("w23456")
IRON = ramp_of("ABCDEF")


def keeper(mouth: int) -> Picture:
    """One heavy-lidded eye under a crown, with organ pipes for a beard."""
    x, y = centred(32, 32)
    across = np.abs(x)
    picture = shade(1.5 - np.hypot(x, y + 2) * 0.07, ramp_of("HIw"), 1)
    for column, height in ((11.0, -11), (6, -14), (0, -16)):
        spike = polygon(across, y, [(column - 3.5, -6), (column, height - 1), (column + 3.5, -6)])
        sculpt(picture, spike, ramp_of("wxyz"), 2, 0.6)
    for column, length in ((9, 11), (5.4, 13), (1.8, 15)):
        sculpt(picture, capsule(across, y, (column, 4), (column, length - 2 + mouth * 0.7), 1.7), STEEL, 2)
    sculpt(picture, ellipse(x, y, (0, -2), 14, 9.5), PORCELAIN, 5, 0.7)
    eye = ellipse(x, y, (0, -2), 10, 5.6) < 0
    picture[grown(eye)] = INK
    picture[eye] = WHITE
    iris = circle(x, y, (-1, -1.5), 4.6)
    paint(picture, eye & (iris < 0), shade(0.2 - iris * 0.6 + y * 0.15, ramp_of("stu")))
    picture[circle(x, y, (-1, -1.5), 1.9) < 0] = INK
    lid = -2.5 - (0, 1, 1, 3)[mouth]
    paint(picture, eye & (y < lid), shade(2.6 - (x + 6) * 0.1, ramp_of("wxyz")))
    picture[eye & (np.abs(y - lid) < 0.6)] = INK
    voice = (across < 6.5 - mouth * 0.6) & (y > 7) & (y < 8 + mouth)
    picture[grown(voice)] = INK
    picture[voice] = LETTERS["v" if mouth else "s"]
    return picture


def stoker(mouth: int) -> Picture:
    """A furnace in a hard hat, whose mouth is its grate."""
    x, y = centred(32, 32)
    across = np.abs(x)
    picture = shade(0.7 + y * 0.07 + mouth * 0.15, ramp_of("Alm"), 1)
    sculpt(picture, ellipse(x, y, (0, 18), 17, 8), STEEL[:4], 3)
    sculpt(picture, box(across, y, (13, 1), 2, 4), STEEL, 2)
    sculpt(picture, box(x, y, (0, 3), 9, 9) - 2.5, IRON, 4, 0.8)
    sculpt(picture, np.maximum(ellipse(x, y, (0, -6), 11.5, 9), y + 6), FIRE[:5], 5, 0.3)
    sculpt(picture, box(x, y, (0, -6), 14, 1.2), FIRE[:5], 1, 0.3)
    sculpt(picture, circle(x, y, (0, -11), 2.6), ramp_of("opq6"), 2, 0.6)
    brow = 1 - across * 0.5
    eyes = (np.abs(across - 5.5) < 3.6) & (y > brow) & (y < 2)
    picture[grown(eyes) | ((np.abs(y - brow + 1) < 1.1) & (across > 1) & (across < 10))] = INK
    picture[eyes] = LETTERS["q"]
    picture[(np.abs(across - 5.5) < 0.6) & (np.abs(y) < 1)] = LETTERS["m"]
    droop = across * across * 0.03
    grate = (across < 8) & (y > 5 + droop - mouth * 0.3) & (y < 9 + mouth * 1.4)
    picture[grown(grate)] = INK
    paint(picture, grate, shade(3 + mouth * 0.7 - across * 0.25, FIRE))
    picture[grate & (x // 1 % 3 == 1) & ((y < 7.5 + droop - mouth * 0.3) | (y > 7 + mouth * 1.4))] = INK
    return picture


def gallery() -> Gallery:
    return {
        "sprites/talk/keeper": strip([keeper(mouth) for mouth in MOUTHS]),
        "sprites/talk/stoker": strip([stoker(mouth) for mouth in MOUTHS]),
    }
