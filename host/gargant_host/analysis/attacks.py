"""Attacks as people type them, and every outcome of one, from the box's own dice code."""

import re
from fractions import Fraction

from gargant_box.games.underworlds import odds
from gargant_host.errors import UserError

MOST_ATTACK_DICE = 6
MOST_SAVE_DICE = 4
SUPPORT = ("unsupported", "flanked", "surrounded")

# Each face by its name in the box's code, with its singular and plural.
_ATTACK_SYMBOLS = {"hammer": ("hammer", "hammers"), "swords": ("sword", "swords")}
_SAVE_SYMBOLS = {"shield": ("shield", "shields"), "dodge": ("dodge", "dodges")}


def parse_number(word: str, what: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", word) or not least <= int(word) <= most:
        raise UserError(f"{what} cannot be {word!r}; expected a whole number from {least} to {most}")
    return int(word)


def parse_attack_dice(count: str, symbol: str) -> tuple[int, str]:
    return parse_number(count, "attack dice", 1, MOST_ATTACK_DICE), _symbol(symbol, "attack", _ATTACK_SYMBOLS)


def parse_save_dice(count: str, symbol: str) -> tuple[int, str]:
    return parse_number(count, "save dice", 1, MOST_SAVE_DICE), _symbol(symbol, "save", _SAVE_SYMBOLS)


def spell_dice(count: int, symbol: str) -> str:
    """Such as "2 hammers"."""
    return f"{count} {(_ATTACK_SYMBOLS | _SAVE_SYMBOLS)[symbol][count != 1]}"


def success_chances(dice: int, die: tuple[str, ...], good: tuple[str, ...]) -> list[Fraction]:
    """The chance that these dice show 0, 1, 2... of the good faces."""
    return [Fraction(ways, len(die) ** dice) for ways in odds.ways_to_roll(dice, odds.successes(die, good))]


def outcomes(attack: odds.Attack) -> dict[str, Fraction]:
    """The chance of a hit, a draw and a miss."""
    chances = dict.fromkeys(("hit", "draw", "miss"), Fraction(0))
    for hits, hits_chance in enumerate(success_chances(attack.dice, odds.ATTACK_DIE, attack.hits)):
        for saves, saves_chance in enumerate(success_chances(attack.save_dice, odds.SAVE_DIE, attack.saves)):
            chances[odds.verdict(hits, saves)] += hits_chance * saves_chance
    return chances


def percent(chance: Fraction, places: int = 0) -> str:
    """Rounded, but never to a certainty that it is not."""
    step = Fraction(1, 10**places)
    rounded = round(100 * chance, places)
    if rounded == 0 < chance:
        return f"<{float(step):.{places}f}%"
    if rounded == 100 and chance < 1:
        return f">{float(100 - step):.{places}f}%"
    return f"{float(rounded):.{places}f}%"


def _symbol(word: str, roll: str, symbols: dict[str, tuple[str, str]]) -> str:
    for symbol, spellings in symbols.items():
        if word.lower() in spellings:
            return symbol
    expected = " or ".join(plural for _, plural in symbols.values())
    raise UserError(f"the {roll} symbol cannot be {word!r}; expected {expected}")
