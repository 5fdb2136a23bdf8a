"""Draws every picture under assets/. Needs Pillow and NumPy; the output is the same on every run.

Each module here that has a `gallery()` gives some of them. With modules as arguments, such as `cavern_tiles`,
it draws only theirs. One whose pictures need another format has a `write()` of its own.
"""

import sys
from importlib import import_module
from pathlib import Path

from pixels import save

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parents[1]


def main() -> None:
    galleries = sorted(path.stem for path in HERE.glob("*.py") if "\ndef gallery(" in path.read_text())
    for module in sys.argv[1:] or galleries:
        if module not in galleries:
            sys.exit(f"no module with a gallery is called {module}; there are: {', '.join(galleries)}")
        artist = import_module(module)
        for name, picture in artist.gallery().items():
            getattr(artist, "write", save)(picture, ASSETS / f"{name}.png")


if __name__ == "__main__":
    main()
