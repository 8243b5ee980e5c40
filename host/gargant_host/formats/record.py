"""Game records: the text that `report` reads and the box exports. docs/formats.md describes it."""

import re
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gargant_box import games
from gargant_box.core.journal import SIZE, Full, Journal
from gargant_box.core.match import Match, Unplayable, saved_settings, start_match
from gargant_box.core.rules import Field, Refused, Rules
from gargant_host.errors import UserError
from gargant_host.formats.textfile import Line, parse_lines, read_bytes

if TYPE_CHECKING:
    from gargant_box.core.rules import Move

_GAME_NAMES = [name for name, *_ in games.GAMES]


@dataclass
class Record:
    """The moves that stand. `states[i]` is the state before `moves[i]`, and the last is the final one."""

    name: str
    game: str
    settings: dict[str, Any]
    moves: list["Move"]
    states: list[Any]


def read_record(path: str | Path) -> Record:
    return parse_record(read_bytes(path), str(path))


def parse_record(data: bytes, name: str) -> Record:
    lines = parse_lines(data, name)
    expected = " or ".join(f"'game {game}'" for game in _GAME_NAMES)
    if not lines:
        raise UserError(f"{name}:1: the record is empty; expected {expected}")
    if lines[0].words not in [["game", game] for game in _GAME_NAMES]:
        raise lines[0].error(f"the record starts with {_quote(lines[0].text)}; expected {expected}")
    game = lines[0].words[1]
    rules = games.load(_GAME_NAMES.index(game) + 1).rules

    first_move = next((at for at in range(1, len(lines)) if lines[at].words[0] != "set"), len(lines))
    settings = _parse_settings(rules, lines[1:first_move])
    record = Record(name, game, settings, [], [rules(settings)])
    parsed: dict[str, Move] = {}  # a record is the same few lines over and over
    for line in lines[first_move:]:
        if line.text not in parsed:
            parsed[line.text] = _parse_move(rules, line)
        move = parsed[line.text]
        if move == ("undo",):
            if not record.moves:
                raise line.error("there is no move to undo; expected a move first")
            record.moves.pop()
            record.states.pop()
            continue
        try:
            record.states.append(record.states[-1].after(move))
        except Refused as refusal:
            raise line.error(str(refusal)) from None
        record.moves.append(move)
    return record


def record_to_flash(record: Record, seed: int | None = None, old_flash: bytes | None = None) -> bytes:
    """The flash of a box in the middle of this game. Preferences are carried over from `old_flash`."""
    flash = bytearray(old_flash or b"\xff" * SIZE)
    journal = Journal(flash)
    rules = type(record.states[0])
    seed = secrets.randbits(32) if seed is None else seed % 2**32
    start_match(rules, _GAME_NAMES.index(record.game) + 1, journal, record.settings, seed)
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


def flash_to_text(flash: bytes) -> str | None:
    """The record of the saved game, or None if there is none."""
    journal = Journal(bytearray(flash))
    if journal.newer or journal.game > len(_GAME_NAMES):
        raise UserError("the saved game is from a newer release; update gargant-box to read it")
    if not journal.game:
        return None
    rules = games.load(journal.game).rules
    try:
        match = Match(rules, journal)
    except Unplayable as fault:
        raise UserError(f"the saved game cannot be replayed past move {fault.good or 0}") from None
    settings = saved_settings(rules, journal.game, journal)
    lines = [f"game {_GAME_NAMES[journal.game - 1]}"]
    lines += [f"set {field.name} {field.spell(settings[field.name])}" for field in rules.SETTINGS]
    grammar = dict(rules.MOVES)
    for index in range(len(match)):
        name, *values = match.move(index)
        words = [field.spell(value) for field, value in zip(grammar[name], values, strict=False)]
        lines.append(" ".join([name, *words]))
    return "\n".join(lines) + "\n"


def flash_state(flash: bytes) -> dict[str, Any] | None:
    """The state of the saved game, or None if there is none that the box can play."""
    journal = Journal(bytearray(flash))
    if not 0 < journal.game <= len(_GAME_NAMES):
        return None
    try:
        return Match(games.load(journal.game).rules, journal).state.state()
    except Unplayable:
        return None


def _parse_settings(rules: type[Rules], lines: list[Line]) -> dict[str, Any]:
    fields = {field.name: field for field in rules.SETTINGS}
    settings = {name: field.default for name, field in fields.items()}
    clash = None  # a later line may yet mend it, so it is raised only at the end
    for line in lines:
        if len(line.words) < 2:
            raise line.error(f"'set' names no setting; expected {_one_of(list(fields))}")
        _, name, *words = line.words
        if name not in fields:
            raise line.error(f"unknown setting {_quote(name)}; expected {_one_of(list(fields))}")
        settings[name] = _parse_value(fields[name], words, line)
        try:
            rules(settings)
            clash = None
        except Refused as refusal:
            # Blame the line that began the clash, unless this one has replaced it.
            clash = (clash[0] if clash and clash[0].words[1] != name else line, str(refusal))
    if clash:
        raise clash[0].error(clash[1])
    return settings


def _parse_move(rules: type[Rules], line: Line) -> "Move":
    name, *words = line.words
    grammar = dict(rules.MOVES)
    if name in ("game", "set"):
        raise line.error(f"a '{name}' line belongs at the top of the record; expected a move")
    if name not in grammar and name != "undo":
        raise line.error(f"unknown move {_quote(name)}; expected {_one_of([*grammar, 'undo'])}")
    fields = grammar.get(name, ())
    if not sum(field.values[0] is not None for field in fields) <= len(words) <= len(fields):
        usage = " ".join([name, *(_placeholder(field) for field in fields)])
        raise line.error(f"{_quote(line.text)} has the wrong number of words; expected '{usage}'")
    return (name, *(_parse_value(field, [word], line) for field, word in zip(fields, words, strict=False)))


def _parse_value(field: Field, words: list[str], line: Line) -> Any:
    # Leading zeros make no difference, nor does the order of a list of players.
    plain = " ".join(sorted(re.sub(r"^([+-]?)0+(?=\d)", r"\1", word) for word in words))
    values = [value for value in field.values if value is not None]
    for value in values:
        if field.spell(value) == plain:
            return value
    if isinstance(values[0], tuple):
        expected = f"one or more different players from 1 to {max(max(values))}"
    elif len(values) > 4 and values[0] < 0:
        expected = f"+1 to +{values[-1]} or -1 to {values[0]}"
    elif len(values) > 4:
        expected = f"{values[0]} to {values[-1]}"
    else:
        expected = _one_of([field.spell(value) for value in values])
    fault = f"cannot be {_quote(' '.join(words))}" if words else "has no value"
    raise line.error(f"{field.name} {fault}; expected {expected}")


def _placeholder(field: Field) -> str:
    word = (
        field.values[-1] if field.values == (None, field.values[-1]) else field.name.upper().replace(" ", "-")
    )
    return f"[{word}]" if field.values[0] is None else word


def _one_of(words: list[str]) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} or {words[-1]}"


def _quote(text: str) -> str:
    return f"'{text[:40]}...'" if len(text) > 40 else f"'{text}'"
