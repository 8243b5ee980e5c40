"""Seeded players who get through whole games by looking at the box. The tests borrow them too."""

import random
from collections.abc import Callable
from typing import Any

from gargant_box.keys import COLUMNS
from gargant_box.rules import Refused
from gargant_host.record import Record, flash_state, parse_record
from gargant_host.screen_text import read_screen
from gargant_host.script import HOLD_MS, Device, press, turn

from gargant_box import games

Action = str | int  # a key, "redo" for a held undo, or detents of the knob
GAMES = {name: key for (name, *_), key in zip(games.GAMES, "ac", strict=True)}  # with the key that picks it


def perform(box: Device, action: Action) -> None:
    """As a key script would."""
    if isinstance(action, int):
        turn(box, action)
    elif action == "redo":
        press(box, "undo", HOLD_MS)
    else:
        press(box, action)


class Players:
    """`act` carries out one action, and gives the box time to answer."""

    def __init__(self, box: Device, act: Callable[[Action], None], seed: int = 1) -> None:
        self._box = box
        self._act = act
        self._random = random.Random(seed)

    @property
    def state(self) -> dict[str, Any]:
        state = flash_state(self._box.flash)
        assert state, f"no game is saved, and the screen shows {read_screen(self._box.pixels)}"
        return state

    def do(self, *actions: Action) -> None:
        for action in actions:
            self._act(action)

    def menu(self, *labels: str) -> None:
        """Open the menu, and choose each of these in turn."""
        self.do("knob")
        for label in labels:
            for _ in range(20):
                if any(row.startswith(">" + label) for row in read_screen(self._box.pixels)):
                    break
                self.do(1)
            else:
                raise LookupError(f"no {label} in the menu {read_screen(self._box.pixels)}")
            self.do("next")

    def leave_game(self) -> None:
        if self.state["waiting"] == "over":
            self.do("a", "c")
        else:
            self.menu("New game")
            self.do("c")

    def start(self, game: str, first_time: bool = True) -> None:
        """From the list of games. The box remembers the set-up for next time."""
        self.do(GAMES[game])
        if game == "bad-moon" and first_time:  # four Gitz players and six rounds, to see several faces
            self.do(2, "b", 14, "b", 2)
        self.do("next", "next")
        assert self.state["game"] == game and self.state["round"] == 1

    def play_to_the_end(self) -> None:
        for _ in range(1000):
            state = self.state
            if state["waiting"] == "over":
                return
            self.do(*(self._gargant(state) if state["game"] == "gargant" else self._bad_moon(state)))
        raise RuntimeError(f"the game is stuck at {read_screen(self._box.pixels)}")

    def tour(self) -> None:
        """Open every kind of screen that a game in progress has, and come back."""
        self.do(2, "a", "b", 2, "a", "undo", "redo")
        self.menu("Log")
        self.do(5, "a", "a")
        self.menu("Roll a D6")
        self.do("roll", "undo", "a")
        self.menu("Corrections")
        self.do(1, "next", "a", "a", "a")
        if self.state["game"] == "gargant":
            self.menu("Dice tray")
            self.do(4, "roll", "next")
            self.menu("Pace")
            self.do("a", "a")

    def _gargant(self, state: dict[str, Any]) -> list[Action]:
        pick, luck, waiting = self._random.choice, self._random.random(), state["waiting"]
        if waiting in ("first", "control"):
            return [pick(["a", "c", "roll"])]
        if waiting == "rampage":
            return [pick(["next", "next", "a", "c"])]
        if waiting == "regenerate":
            return ["roll"] if luck < 0.5 else [2, "next"]
        if state["active"] not in (1, 2) or state["slain"]:
            return ["next"]
        blow = f"p{state['active']}-{pick('1112')}"
        turns: list[list[Action]] = [
            [blow], [blow], [blow], [blow], [blow, 1], [blow, "undo", "redo"], [blow, "undo"],
            ["roll", "roll", blow], ["b", blow], [1, "a"], [],
        ]  # fmt: skip
        return [*pick(turns), "next"]

    def _bad_moon(self, state: dict[str, Any]) -> list[Action]:
        pick, waiting, keys = self._random.choice, state["waiting"], list(COLUMNS)
        seats = sorted(keys)[: len(state["points"])]
        if waiting == "face":
            return [sorted(keys)[(1, 3, 5, 4)[state["round"] - 1]]]  # Howlin', Glowerin', Lurkin', Spittin'
        if waiting == "initiative":
            return [*self._random.sample(seats, len(seats) - 1)] if len(seats) > 2 else [pick("ac")]
        if waiting in ("roller", "meteors"):
            return ["roll"]
        if waiting == "strike":
            return [pick(["roll", *keys]), "next"]
        if waiting == "lurk":
            return [pick(["roll", "a", pick(keys)])]
        if waiting != "combat":
            return ["next"]
        if state["face"] in ("grinnin", "howlin"):
            return ["roll", pick(keys), "b", pick(seats), "undo", "redo", "next"]
        return [pick(seats), pick(seats), pick(seats), 2, pick(seats), "undo", "next"]


# For each game: its settings, moves that take it onward, and moves that fill the time.
_LONG_GAMES: dict[str, tuple[str, list[Any], list[Any]]] = {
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


def long_game(game: str, moves: int) -> Record:
    """A record of a game that is still going after this many moves."""
    settings, onward, asides = _LONG_GAMES[game]
    record = parse_record(f"game {game}\n{settings}".encode(), "a long game")
    chance = random.Random(1)
    while len(record.moves) < moves:
        move = chance.choice(onward * 2 + asides)
        try:
            state = record.states[-1].after(move)
        except Refused:
            continue
        if state.waiting != "over" and not state.state().get("slain"):
            record.moves.append(move)
            record.states.append(state)
    return record
