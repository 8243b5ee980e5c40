"""One game in progress: the journal's numbers, read as moves and replayed through the rules."""

from __future__ import annotations

from gargant_box.core.dice import Dice
from gargant_box.core.journal import ROLLED, VALUE_BITS, VALUE_MASK, Journal
from gargant_box.core.rules import Refused, Rules, pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.core.rules import Move

FIRST_SPARE_NOTE = 4  # of a game's eight notes in the journal, those before this hold its settings
_SNAPSHOT_EVERY = 40  # moves: an undo replays at most this many


class Unplayable(Exception):
    """The saved game cannot be replayed past its first `good` moves. None if it cannot even start."""

    def __init__(self, good: int | None) -> None:
        super().__init__(good)
        self.good = good


def saved_settings(rules: type[Rules], game: int, journal: Journal) -> dict[str, Any]:
    """The settings that this game was last started with."""
    settings = {}
    for key, field in enumerate(rules.SETTINGS, 8 * game):
        index = journal.notes.get(key)
        settings[field.name] = field.default if index is None else field.values[index]
    return settings


def start_match(rules: type[Rules], game: int, journal: Journal, settings: dict[str, Any], seed: int) -> None:
    notes = {
        key: field.values.index(settings[field.name]) for key, field in enumerate(rules.SETTINGS, 8 * game)
    }
    journal.start(game, seed, notes)


class Match:
    def __init__(self, rules: type[Rules], journal: Journal) -> None:
        self._journal = journal
        self._moves = rules.MOVES
        self._names = [name for name, _ in rules.MOVES]
        good = None
        try:
            state = rules(saved_settings(rules, journal.game, journal))
            self._snapshots = [state.copy()]
            for good in range(journal.standing):
                state.apply(self.move(good))
                if (good + 1) % _SNAPSHOT_EVERY == 0:
                    self._snapshots.append(state.copy())
        except Exception:  # whether the rules refuse a move or crash on it, the players must be told
            raise Unplayable(good) from None
        self.state: Any = state

    def __len__(self) -> int:
        return self._journal.standing

    def move(self, index: int) -> Move:
        code = self._journal.moves[index] & (ROLLED - 1)
        if code >> VALUE_BITS >= len(self._moves):
            raise Refused("Unknown saved move")
        name, fields = self._moves[code >> VALUE_BITS]
        return (name,) + tuple(unpack(fields, code & VALUE_MASK)) if fields else (name,)

    def rolled(self, index: int) -> bool:
        """Whether the box rolled the dice for a move."""
        return bool(self._journal.moves[index] & ROLLED)

    def before(self, index: int) -> Any:
        """The state in which a move was made."""
        snapshot = index // _SNAPSHOT_EVERY
        state = self._snapshots[snapshot].copy()
        for earlier in range(snapshot * _SNAPSHOT_EVERY, index):
            state.apply(self.move(earlier))
        return state

    def dice(self, *occasion: int) -> Dice:
        """The dice for one occasion in this game. Neither undo nor the plug can change them."""
        return Dice(self._journal.seed, *occasion)

    # Each of these works the new state out, then saves, and only then takes it up.

    def play(self, move: Move, rolled: bool = False) -> None:
        state = self.state.after(move)
        self._journal.add(self._encode(move) | (ROLLED if rolled else 0))
        self._arrive(state)

    def amend(self, before: Rules, move: Move) -> None:
        """Replace the latest move, which was made in the state `before`."""
        state = before.after(move)
        self._journal.amend(self._encode(move))
        self._arrive(state)

    def undo(self) -> Move:
        if not len(self):
            raise Refused("Nothing to undo")
        state = self.before(len(self) - 1)
        self._journal.stand(len(self) - 1)
        self._arrive(state)
        return self.move(len(self))

    def redo(self) -> Move:
        if len(self) == len(self._journal.moves):
            raise Refused("Nothing to redo")
        move = self.move(len(self))
        state = self.state.after(move)
        self._journal.stand(len(self) + 1)
        self._arrive(state)
        return move

    def _arrive(self, state: Rules) -> None:
        self.state = state
        snapshot, since = divmod(self._journal.standing, _SNAPSHOT_EVERY)
        if not since:
            self._snapshots[snapshot:] = [state]

    def _encode(self, move: Move) -> int:
        number = self._names.index(move[0])
        return number << VALUE_BITS | pack(self._moves[number][1], move[1:])
