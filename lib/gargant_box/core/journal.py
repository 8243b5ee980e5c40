"""The saved games: an append-only list of three-byte records in 4,096 bytes of flash.

Writing to blank flash takes no erase, so a power cut can spoil only what is being written. docs/formats.md
has the layout. The journal stores numbers; it does not know what they mean. Only the game in play is kept in
memory, and archive.py has what is needed between games.
"""

from __future__ import annotations

import struct
from binascii import crc32

from gargant_box.core.prefs import settings_notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from gargant_box.core.archive import Saved

SIZE = 4096
VERSION = 2
HEADER = "<4sBBBBI"  # magic, version, its complement, and three fields that the version explains
SEAL_AT = 16
RECORDS_AT = 22
BLANK = b"\xff"

# A record is a kind (2 bits), a name (6), a value (11), and a count of the zeros in those (5).
VALUE_BITS = 11
VALUE_MASK = 2047
CODE_MASK = 0xFFFF  # a move's name and value
ROLLED = 0x20000  # set in a move whose dice the box rolled
_AMENDMENT = 0x40000
_DATA = 0x50000  # two bytes, which mean nothing until a note closes their group
_NOTE = 0x60000

# The notes that are the journal's own. The others are for prefs.py to give out.
RESULT, MINUTES, NAME, TALLY, START, BATCH, MEND, TAKE_UP, STANDING = 6, 7, 56, 57, 58, 59, 60, 62, 63

# An entry of `moves` is a move's code, or for a mend ~(which move << 17 | its new code).
LINKED = 0x40000  # set in a move that is undone along with the one before it
STRUCK = 0x1FFFF  # the new code of a move that is struck out

_KINDS = int.from_bytes(b"\xc0\0\0" * 128, "little")
_ONES = b"\0"  # how many each byte has
for _ in range(8):
    _ONES += bytes(ones + 1 for ones in _ONES)


class Full(Exception):
    """There is no room for another record. Nothing was changed."""


class Journal:
    end: int  # where the next record goes

    def __init__(self, nvm: Any) -> None:
        self.nvm = nvm
        self.load()

    # The game in play

    def add(self, code: int) -> None:
        if not 0 <= code & ~ROLLED <= CODE_MASK:
            raise ValueError("not a move's code")
        self.write(pack_record(code))
        self._push(code)

    def add_all(self, codes: list[int]) -> None:
        """Moves that stand or fall together."""
        data = struct.pack(f">{len(codes)}H", *codes)
        self.write(group(BATCH, data))
        self._take_moves(BATCH, data)

    def mend(self, index: int, code: int) -> None:
        data = mend_data(index, code)
        self.write(group(MEND, data))
        self._take_moves(MEND, data)

    def amend(self, code: int) -> None:
        """Replace the latest move that stands."""
        self.write(pack_record(_AMENDMENT | code))
        self._push(code, True)

    def stand(self, moves: int) -> None:
        """Undo or redo, so that this many entries of `moves` stand."""
        if self.saving:  # unsaved, there may be more of them than a note can count
            self.write(note_record(STANDING, moves))
        self.standing = min(moves, len(self.moves))

    def keep_minutes(self, minutes: int) -> None:
        self.minutes = min(minutes, VALUE_MASK)
        self.write(note_record(MINUTES, self.minutes))

    # The box

    def note(self, key: int, value: int) -> bool:
        """Remember a small number. False if it will last only until the power goes."""
        if key in (RESULT, MINUTES) or key >= NAME:
            raise ValueError("that note is the journal's own")
        record = note_record(key, value)
        if self.notes.get(key) != value:
            self.notes[key] = value
            try:
                if not self.readable and not self.newer:
                    _archive().rewrite(self, 0)
                else:
                    self.write(record)
            except Full:
                return False
            return self.saving
        return True

    def start(self, game: int, seed: int, notes: dict[int, int], names: Sequence[str | None] = ()) -> None:
        """Put the game in play aside, and begin another. Erases only if a long one would not fit."""
        _archive().start(self, game, seed, notes, names)

    @property
    def games(self) -> list[Saved]:
        """Every saved game, by when it was last played."""
        return [_archive().saved(self, index) for index in range(len(self.starts))]

    def past(self, index: int, notes_only: bool = False) -> Journal:
        """A journal that is open at another game, and saves nothing. With `notes_only` it has no moves."""
        other = object.__new__(Journal)
        for name, value in self.__dict__.items():
            setattr(other, name, value)
        other._open(self.starts[index], notes_only)
        other.saving = False
        return other

    def room(self) -> int:
        return (SIZE - self.end) // 3

    def image(self) -> bytearray:
        """A copy of the flash."""
        return self.nvm[0:SIZE]

    # Flash

    def write(self, data: bytes) -> None:
        while self.saving:
            at, end = self.end, self.end + len(data)
            if end > SIZE:
                raise Full
            self.end = end
            self.nvm[at:end] = data
            if self.nvm[at:end] == data:  # otherwise a cell is worn: try further on
                break

    def records(self, start: int, end: int, notes_only: bool = False) -> Iterator[tuple[int, int]]:
        """Each sound record, with its place."""
        ones = _ONES
        for base in range(start, end, 384):  # in pieces, since a well-used heap has no large gaps
            data = self.nvm[base : min(end, base + 384)]
            for at in _notes_in(data) if notes_only else range(0, len(data), 3):
                high, middle, low = data[at], data[at + 1], data[at + 2]
                if ones[high] + ones[middle] + ones[low >> 5] + (low & 31) == 19:  # or it is torn
                    yield base + at, high << 11 | middle << 3 | low >> 5

    def data(self, at: int) -> bytes | None:
        """The bytes of the group that the note at `at` closes, or None if any of them is torn."""
        note = self.nvm[at : at + 3]
        count = note[1] << 3 | note[2] >> 5
        found = self.records(max(RECORDS_AT, at - 3 * count), at)
        words = [record & CODE_MASK for _, record in found if record >> 16 == _DATA >> 16]
        return struct.pack(f">{count}H", *words) if count and len(words) == count else None

    def name(self, number: int) -> str | None:
        """Names are numbered from 1, in the order that they were written."""
        if not 0 < number <= len(self.names_at):
            return None
        return (self.data(self.names_at[number - 1]) or b"").decode().rstrip("\0")

    def load(self) -> None:
        self.notes: dict[int, int] = {}
        self.starts: list[int] = []  # where each game began, by when it was last played
        self.stretches: list[
            int
        ] = []  # pairs: from this place on, records belong to the game that began there
        self.names_at: list[int] = []
        self.saving = True  # the players may choose to play on without
        self.readable = False
        self.end = SIZE  # until we know better, there is nowhere safe to write
        header = self.nvm[0:RECORDS_AT]
        magic, version, complement, game, opening, last = struct.unpack_from(HEADER, header)
        ours = magic == b"GBOX" and version ^ complement == 0xFF
        self.newer = ours and version not in (1, VERSION)  # written by a later release, and not ours to touch
        if ours and not self.newer:
            opened = RECORDS_AT + 3 * (opening if version == 1 else last)
            if opened <= SIZE and header[12:SEAL_AT] == checksum(header, self.nvm[RECORDS_AT:opened]):
                self._scan(header, game if version == 1 else 0, opened)
        self._open(self.starts[-1] if self.starts else None)

    def _scan(self, header: bytes, first_game: int, opened: int) -> None:
        end = used(self.nvm)
        end = max(RECORDS_AT, end + (RECORDS_AT - end) % 3)
        # The seal says how many records there were before an erase. If that was cut short and left fewer,
        # the remains must not be mistaken for an earlier moment of a game.
        sealed = 0xFFFE - min(struct.unpack_from("<3H", header, SEAL_AT))
        if sealed > 0 and sum(1 for _ in self.records(RECORDS_AT, end)) < sealed:
            return
        self.readable, self.end = True, end
        if first_game:  # format 1 had one game, which its header began
            self.starts, self.stretches = [0], [RECORDS_AT, 0]
        for at, record in self.records(RECORDS_AT, end, True):
            key, value = record >> VALUE_BITS & 63, record & VALUE_MASK
            if key < NAME and key not in (RESULT, MINUTES):
                self.notes[key] = value
                if first_game and at < opened:
                    self._first_notes = dict(self.notes)
            elif key == NAME and self.data(at):
                self.names_at.append(at)
            elif (key == START and self.data(at)) or (key == TAKE_UP and value < len(self.starts)):
                self.starts.append(at if key == START else self.starts.pop(value))
                self.stretches += [at - 3 * value if key == START else at, self.starts[-1]]

    _first_notes: dict[int, int] = {}  # the settings of a format 1 game are among its header's notes

    def spans(self, start: int) -> list[tuple[int, int]]:
        """The places of one game's records."""
        edges = self.stretches + [self.end]
        return [(edges[n], edges[n + 2]) for n in range(0, len(edges) - 1, 2) if edges[n + 1] == start]

    def _open(self, start: int | None, notes_only: bool = False) -> None:
        self.game = self.seed = 0  # the game's number is 0 when there is none
        self.settings: Sequence[int] = ()  # each by its position among its values, or 255 for its default
        self.names: tuple[str | None, ...] = ()
        self.moves: list[int] = []  # those beyond `standing` wait for a redo
        self.standing = self.minutes = 0
        self.result = 0  # 0, or 16 and a bit for each leader. Match keeps it up to date.
        if start is None:
            return
        if start:
            data = self.data(start) or b""
            self.game, self.seed, players = struct.unpack_from("<BIB", data)
            self.settings = data[6:10]
            self.names = tuple(self.name(number) for number in data[10 : 10 + players])
        else:
            _, _, _, self.game, _, self.seed = struct.unpack_from(HEADER, self.nvm[0:RECORDS_AT])
            self.settings = [self._first_notes.get(key, 255) for key in settings_notes(self.game)]
        for first, end in self.spans(start):
            for at, record in self.records(first, end, notes_only):
                if record < _AMENDMENT:
                    self._push(record)
                elif record < _DATA:
                    self._push(record & CODE_MASK, True)
                elif record >= _NOTE:
                    self._take_note(at, record >> VALUE_BITS & 63, record & VALUE_MASK)

    def _take_note(self, at: int, key: int, value: int) -> None:
        if key == STANDING:
            self.standing = min(value, len(self.moves))
        elif key == MINUTES:
            self.minutes = value
        elif key == RESULT:
            self.result = value
        elif key in (BATCH, MEND):
            self._take_moves(key, self.data(at) or b"")

    def _take_moves(self, key: int, data: bytes) -> None:
        words = struct.unpack(f">{len(data) // 2}H", data)
        if key == BATCH:
            for at, code in enumerate(words):
                self._push(code | LINKED if at else code)
        elif words:
            self._push(~(words[0] << 17 | (words[1] if len(words) > 1 else STRUCK)))

    def _push(self, entry: int, replacing: bool = False) -> None:
        standing = self.standing
        if replacing and standing:
            standing -= 1
            entry |= max(0, self.moves[standing]) & ~CODE_MASK  # its marks stay
        if standing < len(self.moves):
            del self.moves[standing:]
        self.moves.append(entry)
        self.standing = standing + 1


def _archive() -> Any:
    from gargant_box.core import archive

    return archive


def _notes_in(data: bytes) -> Iterator[int]:
    """Where they start. All but each record's kind is masked out at once, so that the search runs in C."""
    kinds = (int.from_bytes(data, "little") & _KINDS).to_bytes(len(data), "little")
    at = kinds.find(b"\xc0")
    while at >= 0:
        yield at
        at = kinds.find(b"\xc0", at + 3)


def used(nvm: Any) -> int:
    """How far flash is written."""
    for end in range(SIZE, 0, -256):
        written = len(bytes(nvm[end - 256 : end]).rstrip(BLANK))
        if written:
            return end - 256 + written
    return 0


def checksum(header: bytes, opening: Any) -> bytes:
    """One CRC covers the header and the records written with it, so they count whole or not at all."""
    return struct.pack("<I", crc32(opening, crc32(header[:12])))


def pack_record(record: int) -> bytes:
    """A torn write leaves ones where zeros belong. That lowers their count, or raises the stored one."""
    zeros = 19 - _ONES[record & 255] - _ONES[record >> 8 & 255] - _ONES[record >> 16]
    return (record << 5 | zeros).to_bytes(3, "big")


def note_record(key: int, value: int) -> bytes:
    if key >> 6 or value >> VALUE_BITS:
        raise ValueError("a note holds 0 to 2047, under a key of 0 to 63")
    return pack_record(_NOTE | key << VALUE_BITS | value)


def group(key: int, data: bytes) -> bytes:
    """Records for any number of bytes, which count only if all are sound."""
    data += b"\0" * (len(data) % 2)
    words = [pack_record(_DATA | data[at] << 8 | data[at + 1]) for at in range(0, len(data), 2)]
    return b"".join(words) + note_record(key, len(words))


def mend_data(index: int, code: int) -> bytes:
    return struct.pack(">H", index) if code == STRUCK else struct.pack(">HH", index, code)
