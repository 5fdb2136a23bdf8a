"""Builds assets/fonts/ from the glyph sheets beside this file. Needs fontTools."""

from pathlib import Path

from glyph_sheet import read_sheet
from repertoire import complete_repertoire
from truetype_writer import write_font

SOURCE = Path(__file__).resolve().parent
DESTINATION = SOURCE.parent.parent / "fonts"


def main() -> None:
    DESTINATION.mkdir(exist_ok=True)
    for face in ("text", "small", "heading"):
        sheet = read_sheet(SOURCE / f"{face}.txt")
        family = f"Deltawing {face.title()}"
        write_font(DESTINATION / f"{face}.ttf", family, complete_repertoire(sheet), sheet[".notdef"])


if __name__ == "__main__":
    main()
