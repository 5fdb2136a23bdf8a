"""Builds assets/sounds/ and assets/music/. Needs NumPy and oggenc.

With names as arguments, such as `shot bosses/warden`, it builds only those.
"""

import sys
from pathlib import Path

from audio_files import write_mono_wav, write_stereo_ogg
from effect_mixer import EFFECTS, mix_effect
from song_bastion import BASTION
from song_belt import BELT
from song_boss import BOSS
from song_cavern import CAVERN
from song_ending import ENDING
from song_escape import ESCAPE
from song_final_boss import FINAL_BOSS
from song_fortress import FORTRESS
from song_gate import GATE
from song_grinder import GRINDER
from song_leviathan import LEVIATHAN
from song_mixer import mix_song
from song_mothership import MOTHERSHIP
from song_nebula import NEBULA
from song_reactor import REACTOR
from song_title import TITLE
from song_warden import WARDEN_THEME

ASSETS = Path(__file__).resolve().parents[2]

SONGS = {
    "title": TITLE,
    "cavern": CAVERN,
    "boss": BOSS,
    "gate": GATE,
    "belt": BELT,
    "nebula": NEBULA,
    "fortress": FORTRESS,
    "reactor": REACTOR,
    "mothership": MOTHERSHIP,
    "final-boss": FINAL_BOSS,
    "ending": ENDING,
    "bosses/warden": WARDEN_THEME,
    "bosses/grinder": GRINDER,
    "bosses/leviathan": LEVIATHAN,
    "bosses/bastion": BASTION,
    "bosses/escape": ESCAPE,
}


def main() -> None:
    for folder in ("sounds/campaign", "music/bosses"):
        (ASSETS / folder).mkdir(parents=True, exist_ok=True)
    for name in sys.argv[1:] or [*EFFECTS, *SONGS]:
        if name in EFFECTS:
            synthesise, decibels = EFFECTS[name]
            write_mono_wav(ASSETS / "sounds" / f"{name}.wav", mix_effect(synthesise(), decibels))
        elif name in SONGS:
            write_stereo_ogg(ASSETS / "music" / f"{name}.ogg", mix_song(SONGS[name]))
        else:
            sys.exit(f"no effect or song is called {name}; there are: {', '.join([*EFFECTS, *SONGS])}")


if __name__ == "__main__":
    main()
