"""Reads glyphs drawn as text.

A sheet is a series of blocks with blank lines between them. A block's first line is `@TOP NAME...`, where
TOP is the height of its first row's upper edge above the baseline. Each line after that holds one row of
every named glyph, with `#` for ink and `.` for paper. A name is the character itself, `space`, `.notdef` or
the name of an accent. A line that starts with `;` is a comment.
"""

from dataclasses import dataclass
from pathlib import Path

Pixel = tuple[int, int]


@dataclass(frozen=True)
class Glyph:
    """Each pixel of ink is named by its lower left corner, with y up from the baseline."""

    width: int
    ink: frozenset[Pixel]

    @property
    def top(self) -> int:
        return max((y + 1 for _, y in self.ink), default=0)

    @property
    def bottom(self) -> int:
        return min((y for _, y in self.ink), default=0)

    def moved(self, right: int, up: int) -> frozenset[Pixel]:
        return frozenset((x + right, y + up) for x, y in self.ink)


def read_glyph(name: str, top: int, rows: list[str]) -> Glyph:
    if len({len(row) for row in rows}) != 1 or set("".join(rows)) - set("#."):
        raise ValueError(f"glyph {name} is not a rectangle of # and .")
    ink = {(x, top - 1 - line) for line, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"}
    return Glyph(len(rows[0]), frozenset(ink))


def read_block(lines: list[str]) -> dict[str, Glyph]:
    top, *names = lines[0].removeprefix("@").split()
    rows = [line.split() for line in lines[1:]]
    if any(len(row) != len(names) for row in rows):
        raise ValueError(f"every row under '{lines[0]}' needs {len(names)} columns")
    return {
        " " if name == "space" else name: read_glyph(name, int(top), [row[column] for row in rows])
        for column, name in enumerate(names)
    }


def read_sheet(path: Path) -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {}
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        lines = [line for line in block.splitlines() if not line.startswith(";")]
        if lines:
            glyphs |= read_block(lines)
    return glyphs
