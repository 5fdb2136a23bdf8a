"""The game's colours, in ramps from dark to light. Pictures hold indices into COLOURS; 0 is transparent."""

Ramp = tuple[int, ...]

COLOURS: list[tuple[int, int, int, int]] = [(0, 0, 0, 0)]
LETTERS: dict[str, int] = {".": 0}


def add_ramp(letters: str, hexadecimal: str) -> Ramp:
    """Register colours, each with the letter that stands for it in text grids."""
    for letter, code in zip(letters, hexadecimal.split(), strict=True):
        red, green, blue = bytes.fromhex(code)
        LETTERS[letter] = len(COLOURS)
        COLOURS.append((red, green, blue, 255))
    return tuple(LETTERS[letter] for letter in letters)


def ramp_of(letters: str) -> Ramp:
    """A ramp that borrows colours from several others."""
    return tuple(LETTERS[letter] for letter in letters)


CLEAR = 0
(INK,) = add_ramp("#", "090714")
STEEL = add_ramp("123456", "232a45 38456a 586c94 879dbe bccfe2 f6fbff")
CYAN = add_ramp("abcde", "0e3a56 116486 189cbc 3fd8ea adf8f6")
GREEN = add_ramp("fghij", "12333c 1a5a4e 2d9058 6cce52 d0f47e")
FIRE = add_ramp("lmnopq", "5a1c2c a03226 e45e22 ff9c2e ffd654 fff7c4")
PINK = add_ramp("rstuv", "3e1240 781a5a bc2570 fa4690 ffa3c2")
VIOLET = add_ramp("wxyz", "35226e 5c38b0 9562e6 d0a8ff")
ROCK = add_ramp("ABCDEFG", "1a101f 2b192d 452a3c 6b4250 986464 c6907a f0c8a0")
DUSK = add_ramp("HIJKLMNOP", "0c0f22 111831 182241 222e52 323b63 4a4872 68567e 8f6886 bd848c")
AMBER = add_ramp("QRSTUV", "34201f 5e3822 845226 a87030 c8964a e6c682")
RED = add_ramp("WXY", "b4142c ff3c3c ffa08c")
BLUE = add_ramp("789", "1c3494 3864e6 82b0ff")
WHITE = STEEL[-1]
