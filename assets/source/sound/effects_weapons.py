"""The ship's further weapons, and the enemy's heavy ones."""

from effects_combat import blast, clang, crack, thump
from sound_filters import band_pass, echoed, in_room, low_pass, swept_low_pass
from waveforms import Samples, driven, faded, fall, grit, layered, modulated, noise, pulse, saw, sequence
from waveforms import sine, steady, struck, sweep, swoop


def spread() -> Samples:
    """Three bolts a moment apart, like a strummed chord."""
    bolts = [struck(sine(swoop(hertz * 2.4, hertz, 0.014, 0.08)), 0.02) for hertz in (494, 392, 294)]
    fan = sequence(*((0.013 * place, bolt) for place, bolt in enumerate(bolts)))
    return low_pass(layered(fan, 0.9 * crack(600, 2200, 0.02, 40)), 3200)


def beam() -> Samples:
    """The heaviest gun: a kick, and a deep buzz that lasts until the next. It is below the guard's bell."""
    pitch = swoop(330, 110, 0.025, 0.38)
    coils = saw(pitch) + 0.7 * saw(pitch * 1.012, 0.3) + 0.6 * pulse(pitch * 2.005, 0.3)
    buzz = driven(swept_low_pass(coils, swoop(4200, 750, 0.1, 0.38), 2), 1.3)
    kick = layered(0.8 * thump(260, 62, 0.035), 0.8 * crack(1200, 5000, 0.007, 39))
    return layered(faded(buzz * fall(0.32, 0.38), 0.003, 0.14), kick)


def homing() -> Samples:
    """The pop of the tube, and a motor that rushes away."""
    chirp = modulated(sweep(260, 780, 0.32), 2, steady(0.35, 0.32))
    air = swept_low_pass(noise(0.32, 41), sweep(600, 3000, 0.32), 2)
    motor = faded((0.35 * chirp + 1.3 * air) * fall(0.25, 0.32), 0.02, 0.12)
    return layered(0.5 * thump(280, 120, 0.018), motor)


def bomb_drop() -> Samples:
    """The cough of a mortar, and the whistle of its shell."""
    whistle = faded(sine(sweep(1050, 480, 0.36)) * fall(0.25, 0.36), 0.04, 0.12)
    tube = layered(thump(270, 95, 0.05), 1.2 * crack(250, 1400, 0.03, 42))
    return layered(tube, 0.22 * whistle)


def small_blast() -> Samples:
    return layered(low_pass(blast(0.3, 43), 1700), 0.8 * thump(170, 62, 0.045))


def charge() -> Samples:
    """Ends at its loudest after exactly a second, which is when the rail gun fires."""
    pitch = sweep(170, 1900, 1)
    whine = modulated(pitch, 2, sweep(1.6, 0.3, 1)) + 0.4 * sine(pitch * 1.5) + 0.3 * sine(pitch / 2)
    flutter = 0.7 + 0.3 * sine(sweep(8, 45, 1))
    return faded(whine * flutter * sweep(0.4, 1, 1), 0.02, 0.02)


def rail() -> Samples:
    zap = struck(low_pass(saw(swoop(4200, 110, 0.03, 0.35)), 7000), 0.08)
    snap = driven(layered(3 * crack(1200, 9000, 0.018, 44), zap, 0.8 * thump(240, 48, 0.06)), 2)
    return in_room(echoed(layered(snap, 0.2 * clang(1480, 0.08)), 0.085, 0.22, 2), 0.5, 0.25)


def missile() -> Samples:
    exhaust = swept_low_pass(grit(steady(7000, 0.45), 45), sweep(600, 4200, 0.45), 2.2)
    return layered(0.5 * thump(240, 100, 0.02), faded(exhaust * fall(0.22, 0.45), 0.05, 0.2))


def launch() -> Samples:
    hatch = layered(0.6 * thump(170, 70, 0.035), 0.6 * clang(165, 0.04), crack(500, 3000, 0.01, 46))
    pitch = sweep(120, 520, 0.36)
    engine = swept_low_pass(saw(pitch) + saw(pitch * 1.02), sweep(500, 2800, 0.36), 1.6)
    return in_room(sequence((0, hatch), (0.06, 0.4 * faded(engine, 0.08, 0.2))), 0.3, 0.2)


def enemy_heavy() -> Samples:
    pitch = swoop(420, 75, 0.07, 0.42)
    bark = swept_low_pass(pulse(pitch, 0.3) + saw(pitch * 1.5), swoop(3600, 350, 0.09, 0.42), 2.4)
    shell = layered(struck(bark, 0.11), 0.9 * thump(190, 50, 0.06), 1.5 * crack(400, 3000, 0.025, 47))
    return in_room(driven(shell, 1.4), 0.35, 0.2)


def stun() -> Samples:
    pitch = sweep(880, 330, 0.42) * (1 + 0.2 * sine(sweep(24, 11, 0.42)))
    sparks = band_pass(grit(steady(3000, 0.42), 48), 1500, 6000) * (sine(steady(50, 0.42)) > 0.3)
    return struck(low_pass(pulse(pitch, 0.15), 3800) + 0.8 * sparks, 0.22)


def lance() -> Samples:
    """A snap, a blow to the chest, and a ringing line that drops away."""
    pitch = swoop(2400, 147, 0.035, 0.3)
    shaft = swept_low_pass(saw(pitch) + saw(pitch * 1.505), swoop(6000, 700, 0.08, 0.3), 2.5)
    body = layered(0.7 * struck(shaft, 0.085), thump(230, 58, 0.045), 1.4 * crack(1500, 7000, 0.008, 49))
    return in_room(layered(driven(body, 1.6), 0.12 * clang(1175, 0.06)), 0.25, 0.15)
