"""Makes the art and sound of mods/undertow/. Run it with scripts/assets; the output never varies."""

from pathlib import Path

import angler_sprite
import reef_backdrop
import reef_creatures
import reef_tiles
import submarine_sprites
from audio_files import write_mono_wav
from effect_mixer import mix_effect
from pixels import save
from reef_sounds import SOUNDS

MOD = Path(__file__).resolve().parents[3] / "mods" / "undertow"
GALLERIES = (
    angler_sprite.gallery,
    reef_backdrop.gallery,
    reef_creatures.gallery,
    reef_tiles.gallery,
    submarine_sprites.gallery,
)


def main() -> None:
    for gallery in GALLERIES:
        for name, picture in gallery().items():
            save(picture, MOD / f"{name}.png")
    (MOD / "sounds").mkdir(exist_ok=True)
    for name, (synthesise, decibels) in SOUNDS.items():
        write_mono_wav(MOD / "sounds" / f"{name}.wav", mix_effect(synthesise(), decibels))


if __name__ == "__main__":
    main()
