"""Filters, echo and reverberation."""

import numpy as np

from waveforms import SAMPLE_RATE, Samples, faded, fall, noise, sample_count, sequence

RINGING_SECONDS = 0.1


def two_pole(sound: Samples, corner_hertz: float, zeros: int, damping: float = 2**0.5) -> Samples:
    """Applies an analogue response: low-pass with no zeros, band-pass with one, high-pass with two."""
    size = 1 << (len(sound) + sample_count(RINGING_SECONDS)).bit_length()
    frequency = 1j * np.fft.rfftfreq(size, 1 / SAMPLE_RATE) / corner_hertz
    response = frequency**zeros / (frequency**2 + damping * frequency + 1)
    return np.fft.irfft(np.fft.rfft(sound, size) * response)[:len(sound)]


def low_pass(sound: Samples, corner_hertz: float) -> Samples:
    return two_pole(sound, corner_hertz, zeros=0)


def high_pass(sound: Samples, corner_hertz: float) -> Samples:
    return two_pole(sound, corner_hertz, zeros=2)


def band_pass(sound: Samples, low_hertz: float, high_hertz: float) -> Samples:
    return low_pass(high_pass(sound, low_hertz), high_hertz)


def formant(sound: Samples, hertz: float) -> Samples:
    """One narrow resonance, as of a throat. Two or three together make a vowel."""
    damping = 0.25
    return damping * two_pole(sound, hertz, zeros=1, damping=damping)


def swept_low_pass(sound: Samples, corner_hertz: Samples, resonance: float = 0.8) -> Samples:
    """A state-variable filter whose corner may move with every sample."""
    output = []
    band_state = low_state = 0.0
    for value, gain in zip(sound.tolist(), np.tan(np.pi * corner_hertz / SAMPLE_RATE).tolist()):
        band = (band_state + gain * (value - low_state)) / (1 + gain * (gain + 1 / resonance))
        low = low_state + gain * band
        band_state, low_state = 2 * band - band_state, 2 * low - low_state
        output.append(low)
    return np.array(output)


def echoed(sound: Samples, delay_seconds: float, feedback: float, repeats: int = 3) -> Samples:
    return sequence(*((delay_seconds * repeat, sound * feedback**repeat) for repeat in range(repeats + 1)))


def room_response(seconds: float, seed: int) -> Samples:
    """What a room makes of one click: dull noise that dies away by 60 dB. Its energy is 1."""
    tail = faded(band_pass(noise(seconds, seed), 300, 4500) * fall(seconds / 6.9, seconds), 0.03, 0.05)
    response: Samples = tail / np.linalg.norm(tail)
    return response


def convolve_round(sound: Samples, response: Samples) -> Samples:
    """What rings on past the end of the sound comes back at its start, as a loop needs."""
    return np.fft.irfft(np.fft.rfft(sound) * np.fft.rfft(response, len(sound)), len(sound))


def in_room(sound: Samples, seconds: float, wetness: float) -> Samples:
    padded = np.pad(sound, (0, sample_count(seconds)))
    return padded + wetness * convolve_round(padded, room_response(seconds, seed=1))
