"""Battle reports. Each game tells its record as a Story, which is then set out as text or as a page."""

from collections.abc import Sequence

from gargant_host.errors import UserError
from gargant_host.formats.record import Record
from gargant_host.report import bad_moon, gargant
from gargant_host.report.story import Story

_TELLERS = {"gargant": gargant.tell, "bad-moon": bad_moon.tell}


def tell(record: Record, names: Sequence[str] = ()) -> Story:
    """`names` are the players', in order. Any left out or blank are "Player N"."""
    players = record.settings.get("players", 2)
    if len(names) > players:
        raise UserError(f"{record.name}: this game has {players} players, but {len(names)} names were given")
    given = {player: _printable(name) for player, name in enumerate(names, 1)}
    return _TELLERS[record.game](record, {p: given.get(p) or f"Player {p}" for p in range(1, players + 1)})


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in " ".join(name.split()))
