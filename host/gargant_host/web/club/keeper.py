"""The phone's club: its games in the flash, and the rest in its ledger. Every change goes through here."""

from __future__ import annotations

from gargant_host.errors import UserError
from gargant_host.records.copies import CHANGED, DECIDED, DELETED, Games, copy_of, headings
from gargant_host.records.flash import (
    MOST_SEASONS,
    flash_season,
    record_to_flash,
    with_changes,
    with_records,
    with_season,
)
from gargant_host.records.holding import Holding, phone_holding
from gargant_host.records.people import People, key, settled
from gargant_host.records.text import record_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from gargant_host.records.copies import About, Copy, Game
    from gargant_host.records.ledger import Ledger
    from gargant_host.records.record import Record


class Keeper:
    """Good for one change: `flash` and `ledger` are then what to store."""

    def __init__(self, of_flash: Holding, ledger: Ledger) -> None:
        self.flash = of_flash.flash
        self.ledger = ledger
        self.now = 0  # in milliseconds, for the stamps
        self.faults: list[str] = []  # games that could not be added after all
        self.holding = phone_holding(of_flash, ledger, "this phone")
        self.games = Games()
        for copy in self.holding.copies:
            self.games.add(copy)

    def kept(self) -> list[Game]:
        return [game for game in self.games.all if not game.text(DELETED)]

    def game(self, id: str) -> Game:
        if id not in self.games.by_id:
            raise UserError("That game is no longer here.")
        return self.games.by_id[id]

    # One game

    def add_paper_game(self, record: Record) -> None:
        record.revision, record.season = 1, str(self.holding.season)
        self.merge([Holding([copy_of(record, self.now)])])

    def edit(self, id: str, edited: Record) -> None:
        """Takes the names, the ruling and the headings of `edited`."""
        game = self.game(id)
        was = headings(game.record())
        if (edited.names, edited.ruling) != (game.copy.names, game.copy.ruling):
            spellings = self._spellings([each.copy for each in self.kept() if each is not game])
            names = tuple(name and settled(name, spellings) for name in edited.names)
            self._change({id: {"names": names, "ruling": edited.ruling}})
        for heading, text in headings(edited).items():
            if text != was[heading]:
                self._state(game, heading, text)

    def delete(self, id: str) -> None:
        game = self.game(id)
        self._state(game, DELETED, "yes")
        self.ledger.bin[id] = record_text(game.copy.replay())
        self.flash = with_records(self.flash, [], [id])

    def bring_back(self, id: str) -> None:
        self.merge([], [self.game(id)])

    def play_on(self, id: str) -> None:
        self.flash = record_to_flash(self._storable(self.game(id), {}), None, self.flash)

    # All of them

    def rename(self, old: str, new: str) -> int:
        """Merges them, if `new` is someone already. Says in how many games."""
        who, changes = (key(old), key(new)), {}
        new = settled(new, {})
        keys: dict[str | None, str] = {None: ""}
        for game in self.games.all:
            for name in game.copy.names:
                if name not in keys:
                    keys[name] = key(name or "")
            names = tuple(new if keys[name] in who else name for name in game.copy.names)
            if names != game.copy.names:
                changes[str(game.copy.id)] = {"names": names, "ruling": game.copy.ruling}
        self._change(changes)
        if any(box["erased"] for box in self.holding.boxes):  # those games cannot be rewritten
            for each in who:
                self.ledger.renamed[each] = [self.now, new]
        return len(changes)

    def start_season(self) -> None:
        if self.holding.season == MOST_SEASONS:
            raise UserError(f"The box counts no further than season {MOST_SEASONS}.")
        self.flash = with_season(self.flash, self.holding.season + 1)

    def weigh(self, holdings: list[Holding]) -> dict[str, Any]:
        """Merges the games in memory alone, and says what storing them would do."""
        before = {id: game.about for id, game in self.games.by_id.items()}
        arrived, clashes = set(), []
        for holding in holdings:
            for copy in holding.copies:
                arrived.add(copy.id)
                clashes.append(self.games.add(copy))
        wanted = {copy.id for holding in holdings for copy in holding.copies if not _is_deleted(copy)}
        verdict: dict[str, Any] = {"new": [], "updated": [], "same": [], "deleted": [], "staying_deleted": []}
        for game in self.games.all:
            if game.copy.id in arrived:
                old = before.get(str(game.copy.id))
                was_kept = old is not None and DELETED not in _texts(old)
                if not game.text(DELETED):
                    same = not game.rewritten and (
                        old == game.about or _texts(old or {}) == _texts(game.about)
                    )
                    fate = "new" if not was_kept else "same" if same else "updated"
                elif was_kept:
                    fate = "deleted"
                elif game.copy.id in wanted:
                    fate = "staying_deleted"
                else:
                    continue
                verdict[fate].append(game)
        verdict["clashes"] = [clash for clash in clashes if clash]
        return verdict

    def merge(self, holdings: list[Holding], revived: list[Game] | bool = False) -> dict[str, Any]:
        """`revived` is the deleted games to bring back, or True for all of those that are among these."""
        stored = {copy.id: copy for copy in self.holding.copies if not _is_deleted(copy)}
        whole = [each for each in holdings if each.flash and not each.faults]
        if whole and not (self.holding.copies or self.holding.boxes or self.holding.faults):
            # An empty phone takes a flash as it is, which needs no replay and keeps its game in play.
            self.flash = whole[0].flash
            holdings = whole[:1] + [each for each in holdings if each is not whole[0]]
            stored = {copy.id: copy for copy in whole[0].copies if not _is_deleted(copy)}
        verdict = self.weigh(holdings)
        for game in verdict["staying_deleted"] if revived is True else revived or ():
            self._state(game, DELETED, "")
        self._store(stored)
        for holding in holdings:
            for box in holding.boxes:
                self.ledger.note_box(box)
            for who, stamp in holding.renamed.items():
                self.ledger.renamed[who] = max(stamp, self.ledger.renamed.get(who, stamp))
        season = max(each.season for each in holdings + [self.holding])
        if season != flash_season(self.flash):
            self.flash = with_season(self.flash, season)
        if self.holding.copies or not all(each.is_backup for each in holdings):  # or they are just restored
            self.ledger.unsaved += len(verdict["new"])
        return verdict

    def _store(self, stored: dict[str | None, Copy]) -> None:
        """Makes the flash, which has `stored`, and the ledger hold the merged games."""
        changed, gone = [], []
        for id, game in self.games.by_id.items():
            copy, old = game.copy, stored.get(id)
            about = dict(game.about)
            if copy.when:
                came_as = copy.came_as or (copy.checksum() if copy is not old else "")
                about[CHANGED] = [copy.revision, copy.when, came_as]
            if about:
                self.ledger.about[id] = about
            if game.text(DELETED):
                self.ledger.bin[id] = record_text(copy.replay())
                gone += [id] if old else []
            else:
                self.ledger.bin.pop(id, None)
                if not old or (game.rewritten and copy is not old):
                    changed.append(game)
        if changed or gone:
            self.flash = with_records(self.flash, self._readable(changed, list(stored.values())), gone)

    def _readable(self, games: list[Game], stored: list[Copy]) -> Iterator[Record]:
        spellings = self._spellings(stored)
        for game in games:
            try:
                yield self._storable(game, spellings)
            except UserError as fault:
                self.faults.append(str(fault))

    def _storable(self, game: Game, spellings: dict[str, str]) -> Record:
        record = game.record()
        record.states[0].names = tuple(name and settled(name, spellings) for name in record.names)
        record.season = game.season
        return record

    def _spellings(self, copies: list[Copy]) -> dict[str, str]:
        return dict(People(name for copy in copies for name in copy.names).by_key)

    def _change(self, changes: dict[str, Any]) -> None:
        """New names and rulings, by id. Each makes a new revision."""
        for id, change in changes.items():
            copy = self.games.by_id[id].copy
            for name in (CHANGED, f"{DECIDED}{self.now}"):
                self.ledger.about.setdefault(id, {})[name] = [copy.revision + 1, self.now, ""]
            if _is_deleted(copy):
                record = copy.replay()
                record.states[0].names, record.revision = change["names"], copy.revision + 1
                self.ledger.bin[id] = record_text(record)
        kept = {id: change for id, change in changes.items() if not _is_deleted(self.games.by_id[id].copy)}
        if kept:
            self.flash = with_changes(self.flash, kept)

    def _state(self, game: Game, heading: str, text: str) -> None:
        """It stands over all that has been said so far, even if this phone's clock is slow."""
        revision, when, _ = game.about.get(heading, (0, 0, ""))
        revision = 0 if heading == DELETED else max(revision, game.copy.revision)
        game.about = dict(game.about)
        game.about[heading] = [revision, max(when + 1, self.now), text]
        self.ledger.about.setdefault(str(game.copy.id), {})[heading] = game.about[heading]


def _is_deleted(copy: Copy) -> bool:
    return DELETED in copy.about and bool(copy.about[DELETED][2])


def _texts(about: About) -> dict[str, str]:
    return {heading: stamp[2] for heading, stamp in about.items() if stamp[2]}
