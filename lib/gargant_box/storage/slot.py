"""Reading one slot of the shelf."""

from __future__ import annotations

import struct
from binascii import crc32

from gargant_box.storage.journal import Damaged
from gargant_box.storage.layout import HEAD_SIZE, NO_GAME, ROW, ROW_SIZE, ROWS_AT
from gargant_box.storage.saved import Saved
from gargant_box.storage.scan import checksum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.storage.saved import Span

ON_DEMAND = True

_KEYS: dict[int, str] = {}


class Slot:
    """One slot's index. Slicing it reads the slot."""

    def __init__(self, shelf: Any, number: int) -> None:
        """Of the shelf, it needs only the `rack` and `note_damage`."""
        self.rack, self.number, self._shelf = shelf.rack, number, shelf
        rack = shelf.rack
        self.rows, self.texts, end, crc = struct.unpack("<BBHI", rack.read(number, HEAD_SIZE - 8, HEAD_SIZE))
        self.index = rack.read(number, ROWS_AT, end)
        if crc32(self.index) != crc:
            raise Damaged(number)

    def __getitem__(self, span: slice) -> bytes:
        return self.rack.read(self.number, span.start, span.stop)

    def keys(self) -> tuple[int, ...]:
        """Of its texts' spellings: see people.py."""
        if self.texts not in _KEYS:
            _KEYS[self.texts] = "<%dI" % self.texts  # a board is slow to make a string
        return struct.unpack_from(_KEYS[self.texts], self.index, self.rows * ROW_SIZE)

    def person(self, text: int) -> int:
        """The key of whose name it is, or 0 for a card."""
        return struct.unpack_from("<I", self.index, self.rows * ROW_SIZE + 4 * (self.texts + text - 1))[0]

    def edges(self, text: int) -> tuple[int, ...]:
        """Where it starts and ends in the slot. Texts are numbered from 1."""
        return struct.unpack_from("<HH", self.index, self.rows * ROW_SIZE + 8 * self.texts + 2 * text - 2)

    def text(self, number: int) -> bytes:
        """They lie outside the index, which is read far more often. Its key checks each one."""
        text = bytes(self.rack.read(self.number, *self.edges(number)))
        if self.keys()[number - 1] == crc32(text) >> 2:
            return text
        self._shelf.note_damage(self.number)
        return b"?"

    def game(self, row: int) -> Saved:
        """Its label. `Shelf.find_moves` finds its records."""
        fields = struct.unpack_from(ROW, self.index, row * ROW_SIZE)
        names = tuple([self.text(seat).decode() if seat else None for seat in fields[4][: fields[5]]])
        game = Saved(fields[6], fields[7], fields[8], names)
        game.id, game.marks, game.result, game.season = fields[:4]
        game.revision, game.minutes = fields[9:11]
        game.card = self.text(fields[11]) if fields[11] else b""
        game.place = self.number, row
        return game

    def body(self, row: int) -> Span:
        first, end, crc = struct.unpack_from("<HHI", self.index, row * ROW_SIZE + ROW_SIZE - 8)
        if checksum(self, first, end) != crc:
            raise Damaged(self.number)
        return self, first, end

    def bodies(self, what: int) -> list[Span]:
        """Of the rows that are NOTES, TALLIES or a TAIL."""
        index = self.index
        rows = range(self.rows)
        return [
            self.body(n)
            for n in rows
            if index[n * ROW_SIZE + 6] == NO_GAME and index[n * ROW_SIZE + 7] == what
        ]
