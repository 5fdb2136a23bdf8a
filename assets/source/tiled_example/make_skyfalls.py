"""Makes the pictures of mods/skyfalls/. Its map is edited in Tiled. Run it with scripts/assets."""

from pathlib import Path

import skyfalls_props
import skyfalls_sky
import skyfalls_tiles
from pixels import save

ART = Path(__file__).resolve().parents[3] / "mods" / "skyfalls" / "art"


def main() -> None:
    for gallery in (skyfalls_props.gallery, skyfalls_sky.gallery, skyfalls_tiles.gallery):
        for name, picture in gallery().items():
            save(picture, ART / f"{name}.png")


if __name__ == "__main__":
    main()
