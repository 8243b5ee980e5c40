"""The journal between games: starting one, taking one up again, the standings, and making room."""

from __future__ import annotations

import struct
from collections import namedtuple

from gargant_box.core import journal as layout
from gargant_box.core import reading
from gargant_box.core.journal import BLANK, RECORDS_AT, SEAL_AT, SIZE, Journal, group, note_record
from gargant_box.core.prefs import settings_notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

ON_DEMAND = True

LONG_GAME = 240  # records: twice a usual game's
_NAMES_SHARE = 500  # records that names and standings may keep through an erase: some fifty players
_MOST_NAMES = 250  # a game refers to a name in one byte
_PIECE = 384  # bytes

# `leaders` is as Rules.leaders() gives it.
Saved = namedtuple("Saved", ("number", "seed", "names", "minutes", "leaders"))


def saved(journal: Journal, index: int) -> Saved:
    game = (
        journal
        if journal.starts[index] == journal.starts[-1]
        else reading.past(journal, index, with_moves=False)
    )
    leaders = tuple(player for player in (1, 2, 3, 4) if game.result >> (player - 1) & 1)
    return Saved(game.game, game.seed, game.names, game.minutes, leaders if game.result else None)


def known_names(journal: Journal) -> list[str]:
    return [reading.name(journal, number + 1) or "" for number in range(len(journal.names_at))]


def standings(journal: Journal, games: list[Saved] | None = None) -> dict[str, list[int]]:
    """Each name's wins, draws and losses: in games since erased, and in these (or all) that are saved."""
    table = {}
    end = journal.stretches[0] if journal.stretches else journal.end * journal.readable  # tallies come first
    for at, record in reading.records(journal.nvm, RECORDS_AT, end, only_notes=True):
        data = reading.group_at(journal.nvm, at) if record >> layout.VALUE_BITS & 63 == layout.TALLY else None
        if data:
            number, won, drawn, lost = struct.unpack_from("<BHHH", data)
            table[reading.name(journal, number) or ""] = [won, drawn, lost]
    for game in journal.games if games is None else games:
        for player, name in enumerate(game.names, 1):
            if name and game.leaders is not None:
                outcome = 2 if player not in game.leaders else 1 if len(game.leaders) > 1 else 0
                table.setdefault(name, [0, 0, 0])[outcome] += 1
    return table


def start(journal: Journal, game: int, seed: int, notes: dict[int, int], names: Sequence[str | None]) -> None:
    records = [
        note_record(key, value) for key, value in sorted(notes.items()) if journal.notes.get(key) != value
    ]
    settings = [notes.get(key, journal.notes.get(key, 255)) for key in settings_notes(game)]
    if must_erase(journal):
        rewrite(journal, what_fits(journal)[0])
    else:
        _put_aside(journal)
    known = known_names(journal)
    for name in names:
        if name and name not in known:
            known.append(name)
            records.append(group(layout.NAME, name.encode()))
    # One write each, and the game's own last: whatever a power cut leaves of the others is harmless.
    for record in records + [_start_record(game, seed, settings, names, known)]:
        journal.write(record)
    journal.load()


def take_up(journal: Journal, index: int) -> None:
    """Make a past game the one in play."""
    if journal.room() < 3:
        raise layout.Full
    _put_aside(journal)
    journal.write(note_record(layout.TAKE_UP, index))
    journal.load()


def must_erase(journal: Journal) -> bool:
    return journal.room() < LONG_GAME or len(journal.names_at) > _MOST_NAMES


def what_fits(journal: Journal) -> tuple[int, list[str]]:
    """How many of the newest games, and which names, an erase can keep with room left for a long game."""
    games = journal.games
    table = standings(journal, games)
    # The latest players are the last to be forgotten, and then those who have played most.
    wanted = [name for game in reversed(games) for name in game.names if name]
    wanted += sorted(known_names(journal), key=lambda name: (-sum(table.get(name, ())), name))
    names, size = [], 0
    for name in wanted:
        cost = len(name.encode()) // 2 + 7
        if name not in names and size + cost <= _NAMES_SHARE:
            names.append(name)
            size += cost
    size += len(journal.notes)
    kept = 0
    for game in reversed(games):
        start = journal.starts[-1 - kept]
        # Three notes may have to be added, and to a format 1 game the group that starts it.
        size += (3 if start else 10) + sum(end - first for first, end in reading.spans(journal, start)) // 3
        if size + LONG_GAME > (SIZE - RECORDS_AT) // 3 or any(n and n not in names for n in game.names):
            break
        kept += 1
    return kept, names


def rewrite(journal: Journal, kept: int) -> None:
    """The only erase. It keeps the notes, the names, the standings and the `kept` newest games."""
    nvm, pieces, end = journal.nvm, [b""], RECORDS_AT
    for record in _carried(journal, kept):
        if len(pieces[-1]) >= _PIECE:
            pieces.append(b"")
        pieces[-1] += record
        end += len(record)
    if end > SIZE:
        raise layout.Full
    version = layout.VERSION
    header = struct.pack(layout.HEADER, b"GBOX", version, version ^ 0xFF, 0, 0, (end - RECORDS_AT) // 3)
    header += reading.checksum(header, pieces)
    whole, rest = divmod(max(0, reading.used(nvm) - end), _PIECE)
    pieces += [BLANK * _PIECE] * whole + [BLANK * rest] * bool(rest)
    if journal.readable and nvm[SEAL_AT:RECORDS_AT] == BLANK * 6:
        count = sum(1 for _ in reading.records(journal.nvm, RECORDS_AT, journal.end))
        nvm[SEAL_AT:RECORDS_AT] = struct.pack("<H", 0xFFFE - count) * 3
    try:
        image = b"".join([header, BLANK * 6] + pieces)
        nvm[0 : len(image)] = image
    except MemoryError:
        # The heap has no gap of 4 KB, so each piece takes an erase. None counts until the header is back.
        end = 0
        for piece in [BLANK * RECORDS_AT] + pieces:
            nvm[end : end + len(piece)] = piece
            end += len(piece)
        nvm[0:SEAL_AT] = header
    journal.load()


def _carried(journal: Journal, kept: int) -> Iterator[bytes]:
    names, going = what_fits(journal)[1], len(journal.starts) - kept
    table = standings(journal, journal.games[:going])
    for number, name in enumerate(names, 1):
        yield group(layout.NAME, name.encode())
        if name in table:
            yield group(layout.TALLY, struct.pack("<BHHH", number, *table[name]))
    for key in sorted(journal.notes):
        yield note_record(key, journal.notes[key])
    for index in range(going, len(journal.starts)):
        in_play = index == len(journal.starts) - 1
        game = journal if in_play and journal.saving else journal.past(index)  # a second copy may not fit
        yield _start_record(game.game, game.seed, game.settings, game.names, names)
        yield from _move_records(game.moves)
        if game.standing < len(game.moves):
            yield note_record(layout.STANDING, game.standing)
        yield from _ending(journal if in_play else game, 0, 0)


def _move_records(entries: list[int]) -> Iterator[bytes]:
    at = 0
    while at < len(entries):
        entry, first = entries[at], at
        at += 1
        while at < len(entries) and entries[at] >= layout.LINKED:
            at += 1
        if entry < 0:
            yield group(layout.MEND, layout.mend_data(~entry >> 17, ~entry & layout.STRUCK))
        elif at - first > 1:
            codes = [code & layout.CODE_MASK for code in entries[first:at]]
            yield group(layout.BATCH, struct.pack(f">{len(codes)}H", *codes))
        else:
            yield layout.pack_record(entry)


def _put_aside(journal: Journal) -> None:
    """Write down how the game stands, so that it can be listed without loading its rules."""
    journal.saving = True
    if journal.starts:
        stored = reading.past(journal, -1, with_moves=False)
        for record in _ending(journal, stored.minutes, stored.result):
            journal.write(record)


def _ending(game: Journal, minutes: int, result: int) -> Iterator[bytes]:
    """The notes that a game needs, if flash has these so far."""
    if game.minutes != minutes:
        yield note_record(layout.MINUTES, game.minutes)
    if game.result != result:
        yield note_record(layout.RESULT, game.result)


def _start_record(
    game: int, seed: int, settings: Sequence[int], names: Sequence[str | None], known: list[str]
) -> bytes:
    numbers = bytes(known.index(name) + 1 if name else 0 for name in names)
    return group(layout.START, struct.pack("<BIB", game, seed, len(names)) + bytes(settings) + numbers)
