"""The characters that every font covers, and how to derive those that a sheet does not draw."""

import unicodedata

from glyph_sheet import Glyph

CHARACTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "←↑→↓…–—‘’“”•€−"

LOOKALIKES = {"\N{NO-BREAK SPACE}": " ", "\N{SOFT HYPHEN}": "-"}

ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": "grave",
    "\N{COMBINING ACUTE ACCENT}": "acute",
    "\N{COMBINING CIRCUMFLEX ACCENT}": "circumflex",
    "\N{COMBINING TILDE}": "tilde",
    "\N{COMBINING DIAERESIS}": "diaeresis",
    "\N{COMBINING RING ABOVE}": "ring",
    "\N{COMBINING CEDILLA}": "cedilla",
}


def add_accent(letter: Glyph, accent: str, sheet: dict[str, Glyph]) -> Glyph:
    """Centres an accent on a letter. The sheet draws an accent as if the letter's top were the baseline."""
    mark = sheet[accent]
    if letter.width % 2 == 0:
        mark = sheet.get(f"{accent}.even", mark)
    width = max(letter.width, mark.width)
    lean = 1 if accent == "acute" else 0
    lift = 0 if accent == "cedilla" else letter.top
    letter_ink = letter.moved((width - letter.width) // 2, 0)
    return Glyph(width, letter_ink | mark.moved((width - mark.width + lean) // 2, lift))


def find_glyph(character: str, sheet: dict[str, Glyph]) -> Glyph:
    character = LOOKALIKES.get(character, character)
    if character in sheet:
        return sheet[character]
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if marks:
        dotless = "\N{LATIN SMALL LETTER DOTLESS I}" if letter == "i" else letter
        return add_accent(find_glyph(dotless, sheet), ACCENTS[marks[0]], sheet)
    if character.upper() in sheet:
        return sheet[character.upper()]
    raise ValueError(f"no glyph for U+{ord(character):04X}")


def complete_repertoire(sheet: dict[str, Glyph]) -> dict[str, Glyph]:
    if len({sheet[digit].width for digit in "0123456789"}) != 1:
        raise ValueError("digits must share one width, or counters would jitter")
    return {character: find_glyph(character, sheet) for character in CHARACTERS}
