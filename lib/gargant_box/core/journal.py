"""The saved game: an append-only list of three-byte records in 4,096 bytes of flash.

Writing to blank flash takes no erase, so a power cut can spoil only the record being written.
docs/formats.md has the layout. The journal stores numbers; it does not know what they mean.
"""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SIZE = 4096
VERSION = 1
_MAGIC = b"GBOX"
_HEADER = "<4sBBBBI"  # magic, version, its complement, game, opening notes, seed
_CHECK_AT = 12
_SEAL_AT = 16
_RECORDS_AT = 22
_BLANK = b"\xff"

# A record is a kind (2 bits), a code (17 bits), and a count of the zeros in both (5 bits).
_MOVE, _ROLLED_MOVE, _AMENDMENT, _NOTE = 0, 1, 2, 3
_CODE_BITS = 17
ROLLED = _ROLLED_MOVE << _CODE_BITS  # set in a move whose dice the box rolled
# A code is a name (6 bits) and a value.
VALUE_BITS = 11
VALUE_MASK = (1 << VALUE_BITS) - 1

# Notes that belong to the box. Game number n has the eight from 8n.
BRIGHTNESS, MUTED, RESTARTS = 0, 1, 2
_STANDING = 63  # undo and redo: how many of the moves stand
_MOST_RESTARTS = 3


class Full(Exception):
    """There is no room for another record. Nothing was changed."""


class Journal:
    def __init__(self, nvm: Any) -> None:
        self._nvm = nvm
        self._load(self.image())

    def start(self, game: int, seed: int, notes: dict[int, int]) -> None:
        """Begin a new game, keeping the notes. This is the only erase."""
        kept = dict(self.notes)
        kept.update(notes)
        kept.pop(RESTARTS, None)
        opening = _opening(game, seed, kept)
        # Cover only what is in use, since a well-used heap may have no 4 KB in one piece.
        image = bytearray(max(self._end, len(opening)))
        for at in range(len(image)):
            image[at] = 0xFF
        image[: len(opening)] = opening
        # The seal says how many records there were. If an erase is cut short and leaves fewer,
        # the remains are not mistaken for an earlier moment of the old game.
        if self._nvm[_SEAL_AT:_RECORDS_AT] == _BLANK * 6:
            self._nvm[_SEAL_AT:_RECORDS_AT] = struct.pack("<H", 0xFFFE - self._records) * 3
        self._nvm[0 : len(image)] = image
        self._load(image)

    def add(self, code: int) -> None:
        self._append(code)

    def amend(self, code: int) -> None:
        """Replace the latest move that stands."""
        self._append(_AMENDMENT << _CODE_BITS | code)

    def stand(self, moves: int) -> None:
        """Undo or redo, so that this many moves stand."""
        self._append(_note(_STANDING, moves))

    def note(self, key: int, value: int) -> bool:
        """Remember a small number. False if it will last only until the power goes."""
        if self.notes.get(key) == value:
            return True
        if self._blank:
            opening = _opening(0, 0, self.notes)
            self._nvm[0 : len(opening)] = opening
            self._load(self.image())
        try:
            self._append(_note(key, value))
        except Full:
            self.notes[key] = value
            return False
        return self.saving

    def count_restart(self) -> bool:
        """Count a restart after a fault. False if there have been too many, or there is nowhere to count."""
        return not self.keeps_restarting() and self.note(RESTARTS, self.notes.get(RESTARTS, 0) + 1)

    def keeps_restarting(self) -> bool:
        return self.notes.get(RESTARTS, 0) >= _MOST_RESTARTS

    def room(self) -> int:
        return (SIZE - self._end) // 3

    def image(self) -> bytearray:
        """A copy of the flash."""
        return self._nvm[0:SIZE]

    def _append(self, record: int) -> None:
        data = _pack(record)
        while self.saving:
            if not self.room():
                raise Full
            at = self._end
            self._end += 3
            self._nvm[at : at + 3] = data
            if self._nvm[at : at + 3] == data:  # otherwise the cell is worn: try the next
                self._records += 1
                break
        self._take(record)

    def _take(self, record: int) -> None:
        kind = record >> _CODE_BITS
        if kind == _NOTE:
            key, value = record >> VALUE_BITS & 63, record & VALUE_MASK
            if key == _STANDING:
                self.standing = min(value, len(self.moves))
            else:
                self.notes[key] = value
            return
        if kind == _AMENDMENT:
            self.standing = max(0, self.standing - 1)
            record &= ROLLED - 1
        if self.standing < len(self.moves):
            del self.moves[self.standing :]
        self.moves.append(record)
        self.standing += 1

    def _clear(self) -> None:
        self.game = 0  # its number; 0 when there is none
        self.seed = 0
        self.moves: list[int] = []  # those beyond `standing` wait for a redo
        self.standing = 0
        self.notes: dict[int, int] = {}
        self.newer = False  # written by a later release, and not ours to touch
        self.saving = True  # the players may choose to play on without
        self._records = 0
        self._end = SIZE  # until we know better, there is nowhere safe to write

    def _load(self, data: bytearray) -> None:
        self._clear()
        used = len(data)
        for stride in (64, 1):
            while used >= stride and data[used - stride : used] == _BLANK * stride:
                used -= stride
        self._blank = not used
        magic, version, complement, game, opening, seed = struct.unpack_from(_HEADER, data)
        if magic != _MAGIC or version ^ complement != 0xFF:
            return
        if version != VERSION:
            self.newer = True
            return
        checked = data[:_CHECK_AT] + data[_RECORDS_AT : _RECORDS_AT + 3 * opening]
        if data[_CHECK_AT:_SEAL_AT] != struct.pack("<I", crc32(checked)):
            return
        end = _RECORDS_AT
        while end < used:
            record = data[end] << 11 | data[end + 1] << 3 | data[end + 2] >> 5
            if data[end + 2] & 31 == _zeros(record):  # otherwise it is torn: step over it
                self._take(record)
                self._records += 1
            end += 3
        if self._records < 0xFFFE - min(struct.unpack_from("<3H", data, _SEAL_AT)):
            self._clear()
            return
        self.game, self.seed, self._end = game, seed, end


def _opening(game: int, seed: int, notes: dict[int, int]) -> bytes:
    """The header and a game's first notes. One CRC covers both, so they count whole or not at all."""
    header = struct.pack(_HEADER, _MAGIC, VERSION, VERSION ^ 0xFF, game, len(notes), seed)
    records = b"".join([_pack(_note(key, notes[key])) for key in sorted(notes)])
    return header + struct.pack("<I", crc32(header + records)) + _BLANK * 6 + records


def _note(key: int, value: int) -> int:
    return _NOTE << _CODE_BITS | key << VALUE_BITS | value


def _pack(record: int) -> bytes:
    return (record << 5 | _zeros(record)).to_bytes(3, "big")


def _zeros(record: int) -> int:
    """A torn write leaves ones where zeros belong. That lowers this count, or raises the stored one."""
    zeros = 19
    while record:
        record &= record - 1
        zeros -= 1
    return zeros
