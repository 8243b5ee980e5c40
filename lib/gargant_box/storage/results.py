"""What the standings are counted from: who sat where, and who won.

With a full shelf this goes through 750 games in half a second, in a heap that has no gap of 1 KB. So it makes
few calls and little garbage, keeps 200 names in sixteen small tables, and leaves their letters in flash.
"""

from __future__ import annotations

from gargant_box.storage.codec import leaders
from gargant_box.storage.layout import ROW_SIZE
from gargant_box.storage.people import keys_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from typing import Any

    from gargant_box.storage.library import Library
    from gargant_box.storage.saved import Saved
    from gargant_box.storage.scan import Tally
    from gargant_box.storage.slot import Slot

    Line = list[Any]  # one spelling's wins, draws and losses, its PERSON, and the PLACE of its letters
    # Given who is in each seat and the leaders: for each seat 0, 1 or 2 for a win, a draw or a loss. Or None.
    Judge = Callable[[list[int], tuple[int, ...] | None], list[int] | None]

ON_DEMAND = True

PERSON, PLACE = 3, 4


class Results:
    def __init__(self, games: Library) -> None:
        self._games: Any = games
        self.shelf: Any = games.shelf()
        self.tables: list[dict[int, Line]] = [{} for _ in range(16)]  # by a spelling's key
        self._nobody = [0, 0, 0, 0, ""]

    def name(self, line: Line) -> str:
        place = line[PLACE]
        return place if isinstance(place, str) else self.shelf.name_at(place)

    def add_shelved(self, season: int, judge: Judge, only: Sequence[int] | None) -> None:
        """Last of all, a season's games and tallies: in every slot, or in the ledger and `only` these."""
        games, self._games = self._games, None
        verdicts: dict[int, list[int] | None] = {}  # of games between two different people
        slots, labels = games.walk(), games.labels
        games.forget_nvm()
        for slot, rows in slots:
            if only is not None and slot.number not in only:
                continue
            index, lines = slot.index, self._of_slot(slot)
            for row in rows:
                at = row * ROW_SIZE
                if labels and bytes(index[at : at + 6]) in labels:
                    self.add_games([games.label(slot, row)], season, judge)
                elif index[at + 8] | index[at + 9] << 8 == season:
                    one, two = lines[index[at + 10]], lines[index[at + 11]]
                    code = index[at + 6] << 8 | index[at + 7]
                    if index[at + 14] > 2 or one[PERSON] == two[PERSON]:
                        seats = [lines[text] for text in index[at + 10 : at + 10 + index[at + 14]]]
                        _add_game(seats, leaders(code >> 8, code & 255), judge)
                        continue
                    if code not in verdicts:
                        verdicts[code] = judge([1, 2], leaders(code >> 8, code & 255))
                    if verdict := verdicts[code]:
                        one[verdict[0]] += 1
                        two[verdict[1]] += 1
        for row, line in self.shelved_tallies(only):
            if row[0] == season:
                _add_tally(line, row[1], row[2], row[3])

    def add_games(self, games: Iterable[Saved], season: int, judge: Judge) -> None:
        for game in games:
            if game.season == season:
                _add_game([self._named(name) for name in game.names], leaders(game.marks, game.result), judge)

    def add_tallies(self, tallies: Iterable[Tally], season: int) -> None:
        for counted_in, name, won, drawn, lost in tallies:
            if counted_in == season:
                _add_tally(self._named(name), won, drawn, lost)

    def shelved_tallies(self, only: Sequence[int] | None = None) -> Iterator[tuple[tuple[int, ...], Line]]:
        """Each TALLY_ROW, and whose it is."""
        shelf = self.shelf
        if shelf:
            for slot in shelf.slots(shelf.ledger + [n for n in shelf.tallying if only is None or n in only]):
                for row, at in shelf.tallies(slot):
                    line = self.tables[row[4] & 15].get(row[4])
                    yield row, line or self._add(row[4], row[5], slot.number << 20 | at << 8 | row[6])

    def _of_slot(self, slot: Slot) -> list[Line]:
        """By its texts' numbers."""
        tables, keys = self.tables, slot.keys()
        lines: list[Any] = [self._nobody] + [tables[key & 15].get(key, 0) for key in keys]
        while not all(lines):
            text = lines.index(0)
            lines[text] = self._add(keys[text - 1], slot.person(text), slot.number << 20 | text << 8)
        return lines

    def _named(self, name: str | None) -> Line:
        if not name:
            return self._nobody
        spelling, person = keys_of(name)
        return self.tables[spelling & 15].get(spelling) or self._add(spelling, person, name)

    def _add(self, spelling: int, person: int, place: str | int) -> Line:
        self.tables[spelling & 15][spelling] = line = [0, 0, 0, person, place]
        return line


def _add_game(seats: list[Line], winners: tuple[int, ...] | None, judge: Judge) -> None:
    for line, column in zip(seats, judge([line[PERSON] for line in seats], winners) or ()):
        line[column] += 1


def _add_tally(line: Line, won: int, drawn: int, lost: int) -> None:
    line[0] += won
    line[1] += drawn
    line[2] += lost


def tallies(games: Library) -> list[Tally]:
    """What games that are no longer kept had counted."""
    found = Results(games)
    shelved = [(row[0], found.name(line), row[1], row[2], row[3]) for row, line in found.shelved_tallies()]
    return games.scan().tallies + shelved
