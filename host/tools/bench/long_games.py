"""Saved games that are still going after hundreds of moves."""

import random
from functools import cache
from typing import Any

from gargant_box.core.rules import Refused
from gargant_host.formats.record import Record, parse_record, record_to_flash

LONG_GAME = 300
_TRIES_A_MOVE = 200

# For each game: its settings, moves that take it onward, and moves that fill the time.
_RECIPES: dict[str, tuple[str, list[Any], list[Any]]] = {
    "gargant": (
        "set health 60\nset rounds 8",
        [
            ("first", 1),
            ("next",),
            ("control", 2),
            ("attack",),
            ("no-target",),
            ("blocked",),
            ("regenerate", 2),
        ],
        [("hit", 1, 2), ("hit", 2, 1), ("heal", 2), ("slain", 1, 1), ("glory", 2, 1)],
    ),
    "bad-moon": (
        "set rounds 8",
        [("face", 1), ("initiative", 1)],
        [("roll", 2), ("roll", 5), ("points", 1, 2), ("points", 2, 1)],
    ),
}


@cache
def long_flash(game: str, moves: int = LONG_GAME) -> bytes:
    return record_to_flash(long_game(game, moves), seed=1)


def long_game(game: str, moves: int) -> Record:
    """A game with no recipe gets any of its moves, and may fall short if they all lead to its end."""
    settings, onward, asides = _RECIPES.get(game, ("", [], []))
    record = parse_record(f"game {game}\n{settings}".encode(), "a long game")
    chance = random.Random(1)
    for _ in range(moves * _TRIES_A_MOVE):
        if len(record.moves) == moves:
            break
        move = chance.choice(onward * 2 + asides) if onward else _any_move(record.states[0], chance)
        try:
            state = record.states[-1].after(move)
        except Refused:
            continue
        if state.waiting != "over" and not state.state().get("slain"):
            record.moves.append(move)
            record.states.append(state)
    return record


def _any_move(rules: Any, chance: random.Random) -> tuple[Any, ...]:
    name, fields = chance.choice(rules.MOVES)
    values = [chance.choice([value for value in field.values if value is not None]) for field in fields]
    return (name, *values)
