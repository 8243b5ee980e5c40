"""Colours as 0xRRGGBB, and the little arithmetic that cues need.

Amounts run from 0 to 32, which keeps every product a small int: no floats and no garbage in a frame.
"""

FULL = 32

WHITE = 0xFFFFFF
EMBER = 0xFF0C00
FLAME = 0xFF5000
GREEN = 0x10FF10
VIOLET = 0x9000FF
# Indexed by player. Blue and yellow stay apart for every common kind of colour blindness.
PLAYER_COLOURS = (EMBER, 0x0050FF, 0xFFC000, WHITE, 0xFF0050)

_WAVE = bytes((0, 1, 5, 10, 16, 22, 27, 31, 32, 31, 27, 22, 16, 10, 5, 1))


def mix(under: int, over: int, amount: int) -> int:
    if amount <= 0:
        return under
    if amount >= FULL:
        return over
    rest = FULL - amount
    red_blue = ((under & 0xFF00FF) * rest + (over & 0xFF00FF) * amount) >> 5 & 0xFF00FF
    return red_blue | ((under & 0xFF00) * rest + (over & 0xFF00) * amount) >> 5 & 0xFF00


def dim(colour: int, amount: int) -> int:
    return mix(0, colour, amount)


def wave(phase: int) -> int:
    """Rises from 0 to 32 and falls again, once in 256."""
    at = phase >> 4 & 15
    return _WAVE[at] + ((_WAVE[(at + 1) & 15] - _WAVE[at]) * (phase & 15) >> 4)


def apart(angle: int, other: int) -> int:
    """How far it is between two angles, the short way round: 0 to 128."""
    return abs(((angle - other + 128) & 255) - 128)
