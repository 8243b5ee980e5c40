"""Records into the box's flash, and out of it."""

from __future__ import annotations

from random import getrandbits

from gargant_box import games
from gargant_box.core.journal import SIZE, Full, Journal
from gargant_box.core.match import Match, Unplayable, saved_settings, start_match
from gargant_host.errors import UserError
from gargant_host.records.record import Record, game_names, game_number
from gargant_host.records.text import record_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NEWER = "the saved game is from a newer release; update gargant-box to read it"


def record_to_flash(record: Record, seed: int | None = None, old_flash: bytes | None = None) -> bytes:
    """The flash of a box in the middle of this game. Preferences are carried over from `old_flash`."""
    flash = bytearray(old_flash or b"\xff" * SIZE)
    journal = Journal(flash)
    rules = type(record.states[0])
    seed = getrandbits(32) if seed is None else seed % 2**32
    start_match(rules, game_number(record.game), journal, record.settings, seed)
    match, room = Match(rules, journal), journal.room()
    try:
        for move in record.moves:
            match.play(move)
    except Full:
        raise UserError(
            f"{record.name}: too long for the box: it has {len(record.moves)} moves, "
            f"and the journal holds {room}"
        ) from None
    return bytes(flash)


def flash_records(flash: bytes, name: str = "the box") -> tuple[list[Record], list[str]]:
    """Every saved game, oldest first, and a message for each that cannot be replayed."""
    journal = Journal(bytearray(flash))
    try:
        return [_record(journal, name)] if journal.game or journal.newer else [], []
    except UserError as fault:
        return [], [f"{name}: {fault}"]


def flash_to_text(flash: bytes) -> str | None:
    """The record of the game in play, or None if there is none."""
    journal = Journal(bytearray(flash))
    return record_text(_record(journal, "the box")) if journal.game or journal.newer else None


def flash_state(flash: bytes) -> dict[str, Any] | None:
    """The state of the game in play, or None if there is none that the box can play."""
    journal = Journal(bytearray(flash))
    if not 0 < journal.game <= len(games.GAMES):
        return None
    try:
        return Match(games.load(journal.game).rules, journal).state.state()
    except Unplayable:
        return None


def _record(journal: Journal, name: str) -> Record:
    if journal.newer or journal.game > len(games.GAMES):
        raise UserError(_NEWER)
    rules = games.load(journal.game).rules
    try:
        match = Match(rules, journal)
    except Unplayable as fault:
        raise UserError(f"the saved game cannot be replayed past move {fault.good or 0}") from None
    settings = saved_settings(rules, journal.game, journal)
    record = Record(name, game_names()[journal.game - 1], settings, [], [rules(settings)])
    record.seed = journal.seed
    for index in range(len(match)):
        record.play(match.move(index))
    return record
