"""The only erase, ready to carry out. It is apart from carry.py, so as to take little room while it waits."""

from __future__ import annotations

import struct

from gargant_box.core import reading
from gargant_box.core.journal import BLANK, RECORDS_AT, SEAL_AT, Journal

ON_DEMAND = True


class Erase:
    def __init__(self, journal: Journal, pieces: list[bytes], records: int) -> None:
        """`pieces` are the flash as it will be, from its header on. It has this many `records` now."""
        self._journal = journal
        self._end, self._notes = journal.end, dict(journal.notes)
        self._seal = struct.pack("<H", 0xFFFE - records) * 3
        self._pieces = pieces
        self._after: Journal | None = None

    def read_ahead(self) -> None:
        """Read the new journal now, so that `carry_out` need not. The heap must have a gap of 4 KB."""
        after = object.__new__(Journal)  # the board has dropped its constructor
        after.nvm = b"".join(self._pieces)
        after.load()
        if after.moves == self._journal.moves:
            after.moves = self._journal.moves  # one copy will do
        self._after, self._pieces = after, []

    def is_current(self) -> bool:
        """Whether it still has all that the journal has."""
        return (self._end, self._notes) == (self._journal.end, self._journal.notes)

    def carry_out(self) -> None:
        journal, nvm, after = self._journal, self._journal.nvm, self._after
        if journal.readable and nvm[SEAL_AT:RECORDS_AT] == BLANK * 6:
            nvm[SEAL_AT:RECORDS_AT] = self._seal
        if after:
            image, after.nvm = after.nvm, nvm
            nvm[0 : len(image)] = image
            if _begins_with(nvm, image):
                reading.become(journal, after)
                return
        else:
            _write(nvm, self._pieces)
        journal.load()


def _write(nvm: bytearray, pieces: list[bytes]) -> None:
    try:
        image = b"".join(pieces)
        nvm[0 : len(image)] = image
    except MemoryError:
        # The heap has no gap of 4 KB, so each piece takes an erase. None counts until the header is back.
        end = 0
        for piece in [BLANK * RECORDS_AT] + pieces[1:]:
            nvm[end : end + len(piece)] = piece
            end += len(piece)
        nvm[0:SEAL_AT] = pieces[0][:SEAL_AT]


def _begins_with(nvm: bytearray, image: bytes) -> bool:
    """It will not if a cell is worn."""
    return all(
        nvm[at : min(len(image), at + 384)] == image[at : at + 384] for at in range(0, len(image), 384)
    )
