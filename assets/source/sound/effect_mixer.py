"""Balances the effects against one another, so that the game can play them all at one volume."""

from collections.abc import Callable

import numpy as np

import effects_bodies as bodies
import effects_combat as combat
import effects_duel as duel
import effects_jingles as jingles
import effects_rally as rally
import effects_scenes as scenes
import effects_weapons as weapons
from loudness import gain, levelled, limited
from sound_filters import high_pass
from waveforms import Samples, faded, sample_count

CEILING_DECIBELS = -6.2
LEAST_CREST_DECIBELS = 8
SILENCE_DECIBELS = -60
LOUDNESS_SECONDS = 0.1

# The level is that of the loudest tenth of a second. The more often a sound plays, the softer it is.
# The ship's guns go by their weight, and the rally is well above them all.
EFFECTS: dict[str, tuple[Callable[[], Samples], float]] = {
    "shot": (combat.shot, -29),
    "enemy-shot": (combat.enemy_shot, -24),
    "hit": (combat.hit, -24),
    "ricochet": (combat.ricochet, -30),
    "crumble": (combat.crumble, -21),
    "explosion": (combat.explosion, -18),
    "explosion-large": (combat.explosion_large, -14.5),
    "hurt": (combat.hurt, -16),
    "ship-lost": (combat.ship_lost, -14.5),
    "alarm": (combat.alarm, -17),
    "spread": (weapons.spread, -25.5),
    "beam": (weapons.beam, -20.5),
    "homing": (weapons.homing, -23.8),
    "bomb-drop": (weapons.bomb_drop, -22),
    "blast": (weapons.small_blast, -23),
    "charge": (weapons.charge, -21),
    "rail": (weapons.rail, -16.5),
    "missile": (weapons.missile, -23),
    "launch": (weapons.launch, -22),
    "enemy-heavy": (weapons.enemy_heavy, -20),
    "stun": (weapons.stun, -20),
    "shield": (bodies.shield, -18),
    "shield-hit": (bodies.shield_hit, -17),
    "graze": (bodies.graze, -28),
    "clang": (bodies.armour_clang, -30),
    "rock-break": (bodies.rock_break, -20),
    "squelch": (bodies.squelch, -20),
    "roar": (bodies.roar, -15.5),
    "dock": (duel.dock, -18),
    "serve": (duel.serve, -20),
    "paddle": (duel.paddle, -16),
    "wall": (duel.wall, -22),
    "bumper": (duel.bumper, -20),
    "guard-open": (rally.guard_open, -24),
    "guard-return": (rally.guard_return, -12.5),
    "ball-strike": (rally.ball_strike, -13),
    "ball-lost": (rally.ball_lost, -20),
    "ball-burst": (rally.ball_burst, -22),
    "gold-shot": (rally.gold_shot, -15),
    "multiplier": (jingles.multiplier, -21),
    "pickup": (jingles.pickup, -19),
    "repair": (jingles.repair, -18),
    "checkpoint": (jingles.checkpoint, -18),
    "point-won": (jingles.point_won, -17),
    "point-lost": (jingles.point_lost, -17),
    "won": (jingles.won, -15.5),
    "lost": (jingles.lost, -17),
    "menu-move": (jingles.menu_move, -25),
    "menu-choose": (jingles.menu_choose, -20),
    "menu-back": (jingles.menu_back, -23),
    "menu-refuse": (jingles.menu_refuse, -22),
    "tally": (jingles.tally, -30),
    "high-score": (jingles.high_score, -15.5),
    "cap": (jingles.cap, -26),
    "campaign/door": (scenes.door, -17),
    "campaign/switch": (scenes.switch, -18),
    "campaign/rumble": (scenes.rumble, -17),
    "campaign/tear": (scenes.tear, -16),
    "campaign/chime": (scenes.chime, -29),
    "campaign/radio": (scenes.radio, -22),
    "campaign/medal": (scenes.medal, -16),
    "campaign/whale": (scenes.whale, -17),
    "campaign/lance": (weapons.lance, -19.5),
}


def mix_effect(sound: Samples, decibels: float) -> Samples:
    centred = high_pass(np.pad(sound, (0, sample_count(0.05))), 35)
    ceiling = max(CEILING_DECIBELS, decibels + LEAST_CREST_DECIBELS)
    balanced = limited(levelled(centred, decibels, LOUDNESS_SECONDS), ceiling)
    last_audible = np.flatnonzero(np.abs(balanced) > gain(SILENCE_DECIBELS))[-1]
    return faded(balanced[:last_audible], 0.0005, 0.01)
