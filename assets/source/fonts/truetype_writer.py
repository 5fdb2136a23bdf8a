"""Writes pixel glyphs as a TrueType font that at size 16 puts one font pixel on each screen pixel."""

from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

from glyph_sheet import Glyph
from pixel_outline import trace_outlines

PIXELS_PER_EM = 16
UNITS_PER_PIXEL = 64
LETTER_SPACING = 1

# Seconds since 1904. A fixed date makes every run write the same bytes.
TIMESTAMP = 3_850_000_000


def draw_glyph(glyph: Glyph) -> Any:
    pen = TTGlyphPen(None)
    for outline in trace_outlines(glyph.ink):
        first, *others = [(x * UNITS_PER_PIXEL, y * UNITS_PER_PIXEL) for x, y in outline]
        pen.moveTo(first)
        for point in others:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def advance_and_bearing(glyph: Glyph) -> tuple[int, int]:
    left = min((x for x, _ in glyph.ink), default=0)
    return (glyph.width + LETTER_SPACING) * UNITS_PER_PIXEL, left * UNITS_PER_PIXEL


def forbid_automatic_hinting(builder: FontBuilder) -> None:
    """FreeType reshapes the glyphs of a font that has no instructions, so give it a harmless few."""
    for tag in ("fpgm", "prep"):
        table = newTable(tag)
        table.program = Program()
        table.program.fromAssembly(["PUSHB[ ]", "0", "POP[ ]"] * 3)
        builder.font[tag] = table
    builder.font["maxp"].maxStackElements = 1


def write_font(path: Path, family: str, characters: dict[str, Glyph], missing: Glyph) -> None:
    names = {ord(character): f"uni{ord(character):04X}" for character in sorted(characters)}
    glyphs = {".notdef": missing} | {name: characters[chr(code)] for code, name in names.items()}
    ascent = max(glyph.top for glyph in glyphs.values()) * UNITS_PER_PIXEL
    descent = min(glyph.bottom for glyph in glyphs.values()) * UNITS_PER_PIXEL

    builder = FontBuilder(PIXELS_PER_EM * UNITS_PER_PIXEL, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: draw_glyph(glyph) for name, glyph in glyphs.items()})
    builder.setupHorizontalMetrics({name: advance_and_bearing(glyph) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable(
        {"familyName": family, "styleName": "Regular", "fullName": family, "psName": family.replace(" ", "")}
    )
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=descent,
        usWinAscent=ascent,
        usWinDescent=-descent,
        sCapHeight=characters["H"].top * UNITS_PER_PIXEL,
        sxHeight=characters["x"].top * UNITS_PER_PIXEL,
        fsType=0,
    )
    builder.setupPost(keepGlyphNames=False)
    forbid_automatic_hinting(builder)
    builder.save(path)
