"""Draws every picture under assets/. Needs Pillow and NumPy; the output is the same on every run."""

from pathlib import Path

import asteroid_sprites
import cavern_backdrop
import cavern_tiles
import effect_sprites
import enemy_sprites
import gate_backdrop
import gate_tiles
import interface_art
import paddle_sprites
import player_sprites
import shot_sprites
import title_logo
import warden_sprite
from pixels import save

ASSETS = Path(__file__).resolve().parents[2]
GALLERIES = (
    asteroid_sprites.gallery,
    cavern_backdrop.gallery,
    cavern_tiles.gallery,
    effect_sprites.gallery,
    enemy_sprites.gallery,
    gate_backdrop.gallery,
    gate_tiles.gallery,
    interface_art.gallery,
    paddle_sprites.gallery,
    player_sprites.gallery,
    shot_sprites.gallery,
    title_logo.gallery,
    warden_sprite.gallery,
)


def main() -> None:
    for gallery in GALLERIES:
        for name, picture in gallery().items():
            save(picture, ASSETS / f"{name}.png")


if __name__ == "__main__":
    main()
