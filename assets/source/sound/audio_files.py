"""Writes WAV and Ogg Vorbis files."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from waveforms import SAMPLE_RATE, Samples


def sixteen_bit(sound: Samples) -> bytes:
    return bytes(np.round(sound.T * 32767).astype("<i2").tobytes())


def write_mono_wav(path: Path, sound: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(sixteen_bit(sound))


def write_stereo_ogg(path: Path, sound: Samples) -> None:
    """The stream's serial number is fixed, since oggenc would choose a new one on each run."""
    source = ["--raw", "--raw-chan=2", "--raw-bits=16", f"--raw-rate={SAMPLE_RATE}"]
    command = ["oggenc", "--quiet", *source, "--quality=1", "--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=sixteen_bit(sound), check=True)
