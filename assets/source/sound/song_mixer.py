"""Plays a song on to a loop of tape: whatever rings past the end is heard at the start.

Stereo sound is two rows of samples, left and right.
"""

from functools import cache

import numpy as np

from drum_kit import riser
from loudness import gain, levelled, limited, loudest_stretch
from notation import Note, pitch_hertz
from song import Player, Song
from sound_filters import convolve_round, high_pass, room_response
from waveforms import Samples, sample_count

LOUDNESS_DECIBELS = -21.5
CEILING_DECIBELS = -8
ECHO_STEPS = 3
WIDENING_SECONDS = 0.013
OFF_BEAT_LEVEL = 0.86


def loop_length(song: Song) -> int:
    """Rounded to 256 samples, a change of under 3 ms, because awkward lengths make the FFT crawl."""
    return 256 * round(sample_count(song.seconds_at(song.steps)) / 256)


def sample_at(song: Song, step: int) -> int:
    return round(loop_length(song) * song.seconds_at(step) / song.seconds_at(song.steps))


def record(tape: Samples, start: int, sound: Samples) -> None:
    tape[np.arange(start, start + len(sound)) % len(tape)] += sound


def panned(sound: Samples, pan: float) -> Samples:
    return np.outer(np.sqrt([1 - pan, 1 + pan]), sound)


def placed(track: Samples, player: Player) -> Samples:
    """A late copy, added on the left and taken away on the right, widens a sound and cancels in mono."""
    side = player.width * np.roll(track, sample_count(WIDENING_SECONDS))
    stereo: Samples = (panned(track, player.pan) + np.stack([side, -side])) / np.hypot(1, player.width)
    return stereo


def ducked(track: Samples, song: Song, depth: float) -> Samples:
    beats = np.linspace(0, song.steps / song.steps_per_beat, len(track), endpoint=False)
    dipped: Samples = track * (1 - depth * np.interp(beats % 1, (0, 0.1, 0.55, 0.97, 1), (1, 1, 0, 0, 1)))
    return dipped


def perform(song: Song, player: Player, notes: list[Note]) -> Samples:
    tape = np.zeros(loop_length(song))
    play = cache(player.instrument)
    for note in notes:
        seconds = round(song.seconds_at(note.step + note.steps) - song.seconds_at(note.step), 4)
        level = OFF_BEAT_LEVEL if note.step % song.steps_per_beat and note.steps < 3 else 1
        record(tape, sample_at(song, note.step), level * play(pitch_hertz(note.pitch), seconds))
    return levelled(ducked(tape, song, player.ducking), player.decibels, song.seconds_at(song.steps_per_bar))


def perform_drums(song: Song) -> Samples:
    kit = song.kit()
    left, right = np.zeros((2, loop_length(song)))
    drummer = np.random.RandomState(1)
    for step, letter in song.drum_hits():
        for tape, sound in zip((left, right), panned(*kit[letter]) * drummer.uniform(0.88, 1)):
            record(tape, sample_at(song, step), sound)
    rise = riser()
    for section, _, end in song.spans():
        for tape in (left, right) if section.rises else ():
            record(tape, sample_at(song, end) - len(rise), rise)
    level = loudest_stretch((left + right) / 2, song.seconds_at(song.steps_per_bar))
    drums: Samples = np.stack([left, right]) * gain(song.drum_decibels - level)
    return drums


def bouncing_echo(sound: Samples, song: Song) -> Samples:
    delay = sample_count(song.seconds_at(ECHO_STEPS))
    echoes = np.zeros((2, len(sound)))
    for repeat in range(4):
        echoes[repeat % 2] += np.roll(sound, delay * (repeat + 1)) * 0.5**repeat
    return echoes


def reverberation(sound: Samples, song: Song) -> Samples:
    return np.stack([convolve_round(sound, room_response(song.room_seconds, seed)) for seed in (1, 2)])


def without_rumble(channel: Samples) -> Samples:
    """The filter hears the end of the loop first, so it meets the start as it would on a repeat."""
    run_up = sample_count(0.5)
    return high_pass(np.concatenate([channel[-run_up:], channel]), 30)[run_up:]


def swells(song: Song) -> Samples:
    """The gain at each sample. It takes a section's last step to reach the level of the next."""
    samples = [sample_at(song, step) for _, start, end in song.spans() for step in (start, end - 1)]
    gains = [gain(decibels) for section in song.sections for decibels in section.swell]
    length = loop_length(song)
    curve: Samples = np.interp(np.arange(length), samples, gains, period=length)
    return curve


def mix_song(song: Song) -> Samples:
    mix = perform_drums(song)
    to_echo, to_room = np.zeros((2, loop_length(song)))
    for player, notes in song.notes_by_player().items():
        track = perform(song, player, notes)
        mix += placed(track, player)
        to_echo += track * player.echo
        to_room += track * player.reverberation
    mix += bouncing_echo(to_echo, song) + reverberation(to_room, song)
    mix = np.stack([without_rumble(channel) for channel in mix]) * swells(song)
    level = loudest_stretch(mix.mean(axis=0), song.seconds_at(8 * song.steps_per_bar))
    return limited(mix * gain(LOUDNESS_DECIBELS - level), CEILING_DECIBELS)
