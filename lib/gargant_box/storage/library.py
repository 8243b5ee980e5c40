"""nvm and the shelf, each read only when it is asked for. Nothing here writes: that is for refiling.py."""

from __future__ import annotations

from gargant_box.storage.codec import AGAIN, CHECKSUM_AT, LONG_GAME, SEAL_AT
from gargant_box.storage.reading import read
from gargant_box.storage.saved import Saved
from gargant_box.storage.scan import Scan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gargant_box.storage.journal import Journal
    from gargant_box.storage.shelf import Shelf
    from gargant_box.storage.slot import Slot

ON_DEMAND = True


class Library:
    """Make one for a task, and let it go afterwards: it remembers what it has read."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._scan: Scan | None = None
        self._shelf: Shelf | None = None
        self.labels: dict[bytes, Saved] = {}  # that have replaced those of games on the shelf

    def scan(self) -> Scan:
        journal, scan = self.journal, self._scan
        if not scan or scan.mark != journal.nvm[CHECKSUM_AT:SEAL_AT] or scan.end > journal.end:
            self._scan = scan = Scan(journal.nvm)
            self.forget_shelf()
        elif scan.end != journal.end:
            scan.catch_up(journal.end)
        return scan

    def shelf(self) -> Shelf | None:
        """None if there is none that can be used, and then the rack's `fault` says why."""
        scan, slots = self.scan(), self.journal.slots
        if slots is not None and not slots.fault and not self._shelf:
            from gargant_box.storage.shelf import Shelf

            try:
                self._shelf = Shelf(slots.open(), scan)
            except OSError as error:
                slots.fault = str(error)
        return self._shelf

    def forget_nvm(self) -> None:
        """For the room, or if a game that it gave out has been changed and not saved."""
        self._scan = None

    def forget_shelf(self) -> None:
        """After it has been written to."""
        self._shelf = None

    def is_crowded(self) -> bool:
        """Whether a new game needs room to be made for it, which costs old ones."""
        journal = self.journal
        if not journal.readable or journal.copied or journal.room() >= LONG_GAME or not journal.can_erase():
            return False
        shelf = self.shelf()
        return not shelf or bool(shelf.to_free())

    def in_play(self) -> Saved:
        """As it is in memory, which may be ahead of flash."""
        journal, stored = self.journal, self.scan().games[-1]
        game = Saved(stored.number, stored.seed, stored.settings, ())
        game.relabel(stored)
        game.id, game.card, game.spans = stored.id, stored.card, stored.spans
        game.minutes, game.result = journal.minutes, journal.result
        game.moves, game.standing = journal.moves, journal.standing
        return game

    def recent(self) -> list[Saved]:
        """Those in nvm, with the one in play last."""
        found: list[Saved] = []
        replaced: list[bytes] = []
        for game in reversed(self.scan().games):
            if game.id not in replaced:
                found.append(game if found else self.in_play())
                replaced += [game.id] if game.marks & AGAIN else []
        found.reverse()
        return found

    def walk(self) -> Iterator[tuple[Slot, list[int]]]:
        """The shelf, as Shelf.walk gives it."""
        scan, shelf = self.scan(), self.shelf()
        self.labels.update({label.id: label for label in scan.labels})
        return (
            shelf.walk({game.id for game in scan.games if game.marks & AGAIN}, self.labels)
            if shelf
            else iter(())
        )

    def label(self, slot: Slot, row: int) -> Saved:
        game = slot.game(row)
        game.relabel(self.labels.get(game.id, game))
        return game

    def read(self, game: Saved) -> Saved:
        """With its moves. Raises Damaged."""
        if hasattr(game, "moves"):
            return game
        shelf = self.shelf() if game.place else None
        return read(shelf.find_moves(game) if shelf else game)
