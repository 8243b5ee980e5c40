"""The list of games, and what each must provide. Only the one in play is kept in memory."""

from __future__ import annotations

from gargant_box.system.memory import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.core.rules import Rules
    from gargant_box.screens.table import Table

# (name in records, title, soft key). Flash stores a game by its position from 1, so new ones go at the end.
GAMES = (
    ("gargant", "Smoulder-mad Gargant", "Gargant"),
    ("bad-moon", "The Bad Moon", "Bad Moon"),
)


class Game:
    """Each game's package has one of these, named GAME."""

    def __init__(self, rules: type[Rules], table: type[Table]) -> None:
        self.rules = rules
        self.table = table  # the screen that it is played on


def load(number: int) -> Game:
    return __import__(_package(number), None, None, ("GAME",)).GAME


def load_set_up(number: int) -> Any:
    """The game's `set_up` module. It has `setting_fields(names)`, and `LastCheck`, the screen before play."""
    return __import__(_package(number) + ".set_up", None, None, ("LastCheck",))


def unload_all_but(number: int) -> None:
    for other in range(1, len(GAMES) + 1):
        if other != number:
            unload(_package(other))


def _package(number: int) -> str:
    return "gargant_box.games." + GAMES[number - 1][0].replace("-", "_")
