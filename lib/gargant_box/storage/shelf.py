"""Reading the shelf: which slots count, and the games in them."""

from __future__ import annotations

import struct
from binascii import crc32

from gargant_box.storage.codec import AGAIN, BLANK, RECORDS_AT, SIZE
from gargant_box.storage.journal import Damaged
from gargant_box.storage.layout import (
    GAMES,
    HEAD,
    HEAD_SIZE,
    INTACT,
    LEDGER,
    LONGEST_BODY,
    MAGIC,
    NEW_LABEL,
    NO_GAME,
    ROW_SIZE,
    ROWS_AT,
    SCRATCH,
    TAIL,
    TALLIES,
    TALLY_ROW,
    TALLY_SIZE,
    WITH_TALLIES,
)
from gargant_box.storage.prefs import NO_SHELF
from gargant_box.storage.scan import checksum
from gargant_box.storage.slot import Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from gargant_box.storage.prefs import Prefs
    from gargant_box.storage.saved import Saved
    from gargant_box.storage.scan import Scan
    from gargant_box.storage.slots import OpenRack

ON_DEMAND = True


class Shelf:
    """Which slots count, and in what order.

    `scan` is of nvm. While that stands, slots that were made from it do not count yet, and scratch ones never
    do. With None, when nvm is lost, they all do.
    """

    def __init__(self, rack: OpenRack, scan: Scan | None) -> None:
        self.rack = rack
        self.floor = self.parts = 0  # the ledger has the standings up to this generation, in so many slots
        self.unreadable: list[int] = []
        self.pending: list[int] = []
        self.tallying: list[int] = []
        found, copied, ledgers, size = [], (0, 0), [], len(rack)
        for number in range(size):
            head = rack.read(number, 0, ROWS_AT)
            if crc32(head) != INTACT or head[:4] != MAGIC:
                if head != BLANK * ROWS_AT:
                    self.unreadable.append(number)
                continue
            role, generation, floor, parts, end, crc = struct.unpack_from("<BHHBHI", head, 4)
            if role == LEDGER:
                ledgers.append((generation, number, parts if floor == generation else 0))
            if floor > self.floor and (role != LEDGER or floor != generation):
                self.floor, self.parts = floor, parts
            if role == WITH_TALLIES:
                role = GAMES
                self.tallying.append(number)
            if scan and role == GAMES and end and generation > scan.generation:
                if copied[0] != end:
                    copied = end, fingerprint(scan, end)
                role = SCRATCH if copied[1] == crc else role
            if role == SCRATCH and scan:
                self.pending.append(number)
            elif role != LEDGER:  # as one number, since a hundred tuples would take 4 KB
                found.append((2 * generation + (role == SCRATCH)) * size + number)
        # A slot's header is written first. So until a later slot vouches for a ledger, its last must be read.
        ledgers.sort()
        for generation, number, parts in ledgers:
            if parts and generation > self.floor and self._is_whole(number):
                self.floor, self.parts = generation, parts
        self.ledger = [number for generation, number, _ in ledgers if generation == self.floor]
        self.pending += [number for generation, number, _ in ledgers if generation > self.floor]
        found.sort()
        while found and found[0] // size // 2 <= self.floor:
            del found[0]
        self.generation = max(found[-1] // size // 2 if found else self.floor, scan.generation if scan else 0)
        for at in range(len(found)):
            found[at] %= size
        self.live = found  # oldest first
        self.tallying = [number for number in self.tallying if number in found]
        self.missing = self.generation - self.floor - len(found) + self.parts - len(self.ledger)
        self.damaged: list[int] = []  # found so while reading
        for number in self.unreadable:
            if MAGIC in [bytes(rack.read(number, at, at + 4)) for at in range(512, SIZE, 512)]:
                raise OSError("moved")  # its slots no longer lie on the flash's erase blocks

    def _is_whole(self, number: int) -> bool:
        try:
            Slot(self, number).bodies(TALLIES)
        except Damaged:
            return False
        return True

    def head(self, number: int) -> tuple[Any, ...]:
        return struct.unpack(HEAD, self.rack.read(number, 0, HEAD_SIZE))

    def name_at(self, place: int) -> str:
        """A place is a slot, a start and a length (10, 12 and 8 bits); or a slot, a text's number and 0."""
        rack, slot, first, length = self.rack, place >> 20, place >> 8 & 4095, place & 255
        if not length:  # reading all of the index would need a gap
            rows, texts = rack.read(slot, HEAD_SIZE - 8, HEAD_SIZE - 6)
            at = ROWS_AT + rows * ROW_SIZE + 8 * texts + 2 * first - 2
            first, end = struct.unpack("<HH", rack.read(slot, at, at + 4))
            length = end - first
        try:
            return bytes(rack.read(slot, first, first + length)).decode()
        except UnicodeError:  # damaged
            return "?"

    def free(self) -> list[int]:
        """In the order to use them: what a cut left behind goes first."""
        taken = bytearray(self.rack.size)
        for number in self.live + self.ledger + self.pending:
            taken[number] = 1
        return self.pending + [number for number in range(len(taken)) if not taken[number]]

    def to_free(self) -> list[int]:
        """The oldest slots, if some must go before a changeover.

        After it there must be room for another in mid-game, and for a new ledger. Two more go, since the
        ledger may grow by a slot, and then so must the room that is kept for the next.
        """
        short = self.parts + 4 - (self.rack.size - len(self.live) - len(self.ledger))
        return self.live[: short + 2] if short > 0 else []

    def games_in(self, numbers: list[int]) -> int:
        """With any that a later copy has replaced."""
        marks = [slot.index[row * ROW_SIZE + 6] for slot in self.slots(numbers) for row in range(slot.rows)]
        return len([mark for mark in marks if mark < NO_GAME])

    def lost(self) -> list[int]:
        """The slots that should have been read, and could not be."""
        return sorted(self.damaged + self.unreadable[: max(0, self.missing)])

    def news(self, prefs: Prefs) -> list[int] | None:
        """Those, from 1, if the players have yet to hear of a loss. There are none if slots are just gone."""
        lost, told = min(max(0, self.missing) + len(self.damaged), NO_SHELF - 1), prefs.get("told")
        if lost != told:
            prefs.set("told", lost)
        return [number + 1 for number in self.lost()] if lost > told % NO_SHELF else None

    def slot(self, number: int) -> Slot:
        return Slot(self, number)

    def slots(self, numbers: list[int]) -> Iterator[Slot]:
        for number in numbers:
            try:
                yield Slot(self, number)
            except Damaged:
                self.note_damage(number)

    def note_damage(self, number: int) -> None:
        if number not in self.damaged:
            self.damaged.append(number)

    def walk(self, replaced: set[bytes], labels: dict[bytes, Saved]) -> Iterator[tuple[Slot, list[int]]]:
        """Each slot, newest first, with the rows of those games that no later copy has replaced.

        `replaced` and `labels` are by id. They start as nvm's, and gain the shelf's on the way.
        """
        for slot in self.slots(list(reversed(self.live))):
            index, rows = slot.index, []
            for row in range(slot.rows - 1, -1, -1):
                at = row * ROW_SIZE
                marks = index[at + 6]
                if replaced or marks >= AGAIN:
                    id = bytes(index[at : at + 6])
                    if id in replaced:
                        continue
                    if marks & NO_GAME:
                        if index[at + 7] == NEW_LABEL and id not in labels:
                            labels[id] = slot.game(row)
                            labels[id].marks &= ~NO_GAME
                        continue
                    if marks & AGAIN:
                        replaced.add(id)
                rows.append(row)
            yield slot, rows

    def find_moves(self, game: Saved) -> Saved:
        """Raises Damaged."""
        number, row = game.place or (0, 0)
        span = Slot(self, number).body(row)
        game.spans = [span]
        if span[2] - span[1] >= LONGEST_BODY:
            after = self.live.index(number) + 1
            tails = Slot(self, self.live[after]).bodies(TAIL) if after < len(self.live) else []
            if not tails:
                raise Damaged(number)
            # Its two parts may divide a group, so they are read as one.
            whole = span[0][span[1] : span[2]] + tails[0][0][tails[0][1] : tails[0][2]]
            game.spans = [(whole, 0, len(whole))]
        return game

    def tallies(self, slot: Slot) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each TALLY_ROW, with where its name starts."""
        try:
            for _, first, end in slot.bodies(TALLIES):
                data, at = slot[first:end], 0
                while at < len(data):
                    row = struct.unpack_from(TALLY_ROW, data, at)
                    at += TALLY_SIZE
                    yield row, first + at
                    at += row[6]
        except Damaged:
            self.note_damage(slot.number)


def fingerprint(scan: Scan, end: int) -> int:
    """Tells one nvm from another, however much has since been appended to it."""
    return checksum(scan.nvm, RECORDS_AT, min(end, SIZE), crc32(scan.mark))
