"""Seeded players who get through whole games by looking at the box. The tests borrow them too.

They know the firmware only by its keys, the text on its screen and the game in its flash.
"""

import random
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from gargant_box import games
from gargant_host.emulator.board import Board
from gargant_host.formats.record import flash_state, flash_to_text
from gargant_host.formats.script import HOLD_MS, Device, press, turn
from gargant_host.pictures.screen_text import read_screen

Action = str | int  # a key, "redo" for a held undo, or detents of the knob
GAMES = {name: title for name, title, *_ in games.GAMES}
COLUMNS = ("p1-1", "p1-2", "p1-3", "p2-1", "p2-2", "p2-3")

# What to change in a game's set-up. The Bad Moon gets four Gitz players and six rounds, to see several faces.
_SET_UPS: dict[str, list[Action]] = {"bad-moon": [2, "b", 14, "b", 2]}
_PLAIN_KEYS = ("next", "next", "next", "a", "c", *COLUMNS)
_PLAIN_PRESSES = 200

_replay = lru_cache(maxsize=16)(flash_state)


class Lost(LookupError):
    """The box is not showing what the players expect."""


def saved_state(box: Device | Board) -> dict[str, Any] | None:
    return _replay(box.flash)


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
        self._scripts = {"gargant": self._gargant, "bad-moon": self._bad_moon}

    @property
    def screen(self) -> list[str]:
        return read_screen(self._box.pixels)

    @property
    def state(self) -> dict[str, Any]:
        state = saved_state(self._box)
        if not state:
            raise Lost(f"no game is saved, and the screen shows {self.screen}")
        return state

    def do(self, *actions: Action) -> None:
        for action in actions:
            self._act(action)

    def choose(self, label: str) -> None:
        """From the list on the screen."""
        for _ in range(20):
            if any(row.startswith(f">{label}"[:20]) for row in self.screen):
                return self.do("next")
            self.do(1)
        raise Lost(f"no {label} in the list {self.screen}")

    def menu(self, label: str) -> None:
        self.do("knob")
        self.choose(label)

    def leave_game(self) -> None:
        if self.state["waiting"] == "over":
            self.do("a", "c")
        else:
            self.menu("New game")
            self.do("c")

    def start(self, game: str, first_time: bool = True) -> None:
        """From the list of games. The box remembers the set-up for next time."""
        self.choose(GAMES[game])
        if first_time:
            self.do(*_SET_UPS.get(game, []))
        self.do("next")
        for _ in range(5):
            self.do("next")
            lines = (flash_to_text(self._box.flash) or "").splitlines()
            if lines[:1] == [f"game {game}"] and all(line.startswith("set ") for line in lines[1:]):
                return
        raise Lost(f"{game} has not started, and the screen shows {self.screen}")

    def start_the_others(self, game: str, tour: bool = False) -> None:
        """From this game, change to each of the others in turn."""
        for other in others(game):
            self.leave_game()
            self.start(other)
            if tour:
                self.tour()

    def play_to_the_end(self) -> None:
        script = self._scripts.get(self.state["game"])
        if script is None:
            return self._play_plainly()
        for _ in range(1000):
            if self.state["waiting"] == "over":
                return None
            self.do(*script(self.state))
        raise Lost(f"the game is stuck at {self.screen}")

    def _play_plainly(self) -> None:
        """For a game with no script: keys at random, until it ends or has had a whole game's worth."""
        for _ in range(_PLAIN_PRESSES):
            if self.state["waiting"] == "over":
                return
            flash, title = self._box.flash, self.screen[0]
            self.do(self._random.choice(_PLAIN_KEYS))
            if self._box.flash == flash and self.screen[0] != title:  # it opened some other screen
                self.do("undo")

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
        pick, waiting, keys = self._random.choice, state["waiting"], COLUMNS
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


def others(game: str) -> list[str]:
    """The games to change to. If it is the only one, that is itself."""
    return [other for other in GAMES if other != game] or [game]
