"""Plays a song on to a loop of tape: whatever rings past the end is heard at the start.

Stereo sound is two rows of samples, left and right.
"""

from functools import cache

import numpy as np

from drum_kit import build_kit
from loudness import gain, levelled, limited, loudest_stretch
from notation import Note, pitch_hertz
from song import Player, Song
from sound_filters import convolve_round, high_pass, room_response
from waveforms import Samples, sample_count

LOUDNESS_DECIBELS = -22.5
CEILING_DECIBELS = -9.8
ECHO_STEPS = 3
ROOM_SECONDS = 1.6


def loop_length(song: Song) -> int:
    """Rounded to 256 samples, a change of under 3 ms, because awkward lengths make the FFT crawl."""
    return 256 * round(sample_count(song.seconds_at(song.steps)) / 256)


def record(tape: Samples, song: Song, step: int, sound: Samples) -> None:
    start = round(len(tape) * song.seconds_at(step) / song.seconds_at(song.steps))
    tape[np.arange(start, start + len(sound)) % len(tape)] += sound


def panned(sound: Samples, pan: float) -> Samples:
    return np.outer(np.sqrt([1 - pan, 1 + pan]), sound)


def perform(song: Song, player: Player, notes: list[Note]) -> Samples:
    tape = np.zeros(loop_length(song))
    play = cache(player.instrument)
    for note in notes:
        seconds = round(song.seconds_at(note.step + note.steps) - song.seconds_at(note.step), 4)
        record(tape, song, note.step, play(pitch_hertz(note.pitch), seconds))
    return levelled(tape, player.decibels, song.seconds_at(song.steps_per_bar))


def perform_drums(song: Song) -> Samples:
    kit = build_kit()
    left, right = np.zeros((2, loop_length(song)))
    for step, letter in song.drum_hits():
        for tape, sound in zip((left, right), panned(*kit[letter])):
            record(tape, song, step, sound)
    level = loudest_stretch((left + right) / 2, song.seconds_at(song.steps_per_bar))
    drums: Samples = np.stack([left, right]) * gain(song.drum_decibels - level)
    return drums


def bouncing_echo(sound: Samples, song: Song) -> Samples:
    delay = sample_count(song.seconds_at(ECHO_STEPS))
    echoes = np.zeros((2, len(sound)))
    for repeat in range(4):
        echoes[repeat % 2] += np.roll(sound, delay * (repeat + 1)) * 0.5**repeat
    return echoes


def reverberation(sound: Samples) -> Samples:
    return np.stack([convolve_round(sound, room_response(ROOM_SECONDS, seed)) for seed in (1, 2)])


def without_rumble(channel: Samples) -> Samples:
    """The filter hears the end of the loop first, so it meets the start as it would on a repeat."""
    run_up = sample_count(0.5)
    return high_pass(np.concatenate([channel[-run_up:], channel]), 30)[run_up:]


def mix_song(song: Song) -> Samples:
    mix = perform_drums(song)
    to_echo, to_room = np.zeros((2, loop_length(song)))
    for player, notes in song.notes_by_player().items():
        track = perform(song, player, notes)
        mix += panned(track, player.pan)
        to_echo += track * player.echo
        to_room += track * player.reverberation
    mix += bouncing_echo(to_echo, song) + reverberation(to_room)
    mix = np.stack([without_rumble(channel) for channel in mix])
    level = loudest_stretch(mix.mean(axis=0), song.seconds_at(8 * song.steps_per_bar))
    return limited(mix * gain(LOUDNESS_DECIBELS - level), CEILING_DECIBELS)
