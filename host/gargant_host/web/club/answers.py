"""Answers the club page's requests. The page's shell stores a returned "flash", "club" or "settings".

Long texts travel as lines, and bytes as sectors, since MicroPython's JSON is slow with one long string.
"""

from __future__ import annotations

import json
from binascii import crc32

from gargant_host.errors import UserError
from gargant_host.records.answer import REQUEST
from gargant_host.records.backup import Backup, from_sectors, in_sectors
from gargant_host.records.flash import flash_season
from gargant_host.records.holding import Holding, flash_holding
from gargant_host.records.ledger import Ledger
from gargant_host.records.people import People, key
from gargant_host.web.club import forms
from gargant_host.web.club.arrivals import Arrivals, heard_from_a_box, roster_of, roster_text
from gargant_host.web.club.keeper import Keeper
from gargant_host.web.club.overview import erased_rows, in_brief, overview

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Reply = dict[str, Any]


class _Latest:
    """The club as it was last read. With thousands of games, reading it is most of a request's work."""

    def __init__(self) -> None:
        self._of_flash = Holding([])
        self.club = ""
        self._keeper: Keeper | None = None

    def keeper(self, flash: bytes, club: str) -> Keeper:
        if flash != self._of_flash.flash:
            self._of_flash, self._keeper = flash_holding(flash, "this phone"), None
        if not self._keeper or club != self.club:
            self.club, self._keeper = club, Keeper(self._of_flash, _ledger(club))
        return self._keeper

    def forget_keeper(self) -> None:
        """Before it is changed."""
        self._keeper = None


_latest = _Latest()
_arrivals = Arrivals("", 1)


def answer(request: dict[str, Any], flash: bytes, club: str) -> Reply:
    """`request["ask"]` names what to do, and `request["now"]` is the time in milliseconds."""
    ask = request["ask"]
    if ask in _WITHOUT_THE_GAMES:
        return _WITHOUT_THE_GAMES[ask](request, flash, club)
    keeper = _latest.keeper(flash, club)
    if ask in _QUESTIONS:
        return _QUESTIONS[ask](request, keeper)
    _latest.forget_keeper()
    keeper.now = int(request["now"])
    if ask == "weigh":
        return _weigh(request, keeper)
    reply = _CHANGES[ask](request, keeper) or {}
    reply["flash"], reply["club"] = keeper.flash, json.dumps(keeper.ledger.parts())
    return reply


def _ledger(club: str) -> Ledger:
    return Ledger(json.loads(club or "{}"))


# Adding games takes three steps: "arrive" for each file, "weigh" to say what would change, and "merge".


def _arrive(request: dict[str, Any], flash: bytes, club: str) -> Reply:
    global _arrivals
    if request["batch"] != _arrivals.batch:
        _arrivals = Arrivals(request["batch"], flash_season(flash))
    for file in request["files"]:
        _arrivals.take(file)
    return {}


def _arrived(request: dict[str, Any]) -> Arrivals:
    if request["batch"] != _arrivals.batch:
        raise UserError("Nothing has changed. Choose those files again.")
    return _arrivals


def _counts(verdict: dict[str, Any]) -> Reply:
    return {fate: len(games) for fate, games in verdict.items()}


def _weigh(request: dict[str, Any], keeper: Keeper) -> Reply:
    arrivals = _arrived(request)
    before = {game.copy.id: game.copy for game in keeper.games.all}
    verdict = keeper.weigh(arrivals.holdings)
    reply = _counts(verdict)
    pairs = [(in_brief(before[game.copy.id]), in_brief(game.copy)) for game in verdict["updated"]]
    reply["changes"] = [f"{old} becomes {new}." for old, new in pairs if key(old) != key(new)]
    reply["remarks"] = arrivals.remarks + [clash + "." for clash in verdict["clashes"]]
    season = max(each.season for each in [keeper.holding] + arrivals.holdings)
    reply["later_season"] = season if season > keeper.holding.season else None
    reply["readable"] = bool(arrivals.holdings)
    reply["roster"] = arrivals.settings(request["settings"]) != request["settings"]
    return reply


def _merge(request: dict[str, Any], keeper: Keeper) -> Reply:
    global _arrivals
    arrivals = _arrived(request)
    verdict = keeper.merge(arrivals.holdings, bool(request.get("revive")))
    reply = _counts(verdict)
    reply["changed"] = [game.copy.id for game in verdict["new"] + verdict["updated"]]
    reply["faults"] = keeper.faults
    ids = {copy.id for holding in arrivals.holdings for copy in holding.copies}
    reply["only"] = ids.pop() if len(ids) == 1 else None
    _arrivals = Arrivals("", 1)
    return _with_settings(reply, request, arrivals.settings(request["settings"]))


def _hear(request: dict[str, Any], flash: bytes, club: str) -> Reply:
    said = heard_from_a_box(from_sectors(request["heard"]))
    return {"bytes": in_sectors(said.flash), "saved": said.saved}


# The rest


def _rename(request: dict[str, Any], keeper: Keeper) -> Reply:
    old, new, settings = request["old"], forms.checked_name(request["new"]), dict(request["settings"])
    if not new:
        raise UserError("Type the new name.")
    who = (key(old), key(new))
    if any(key(name) in who for name in roster_of(settings)):
        settings["PLAYERS"] = roster_text([new if key(name) in who else name for name in roster_of(settings)])
    for setting, name in request["settings"].items():
        if setting.startswith("PLAYER_") and key(name) in who:
            settings[setting] = new
    return _with_settings({"games": keeper.rename(old, new)}, request, settings)


def _who(request: dict[str, Any], keeper: Keeper) -> Reply:
    """Whom a name would be taken for, if anyone."""
    names = [name for game in keeper.kept() for name in game.copy.names] + [
        row[1] for row in erased_rows(keeper)
    ]
    return {"person": People(names).by_key.get(key(forms.checked_name(request["name"])))}


def _with_settings(reply: Reply, request: dict[str, Any], settings: dict[str, Any]) -> Reply:
    if settings != request["settings"]:
        reply["settings"] = settings
    return reply


def _overview(request: dict[str, Any], keeper: Keeper) -> Reply:
    """The page keeps the last one, and says which it has."""
    state = f"{crc32(keeper.flash)} {crc32(_latest.club.encode())}"
    if request.get("has") == state:
        return {}
    reply = overview(keeper)
    reply["state"] = state
    reply["unsaved"] = keeper.ledger.unsaved
    return reply


def _form(request: dict[str, Any], keeper: Keeper) -> Reply:
    record = keeper.game(request["id"]).record()
    return {"form": forms.form_of(record), "paper": bool(record.ruling and not record.moves)}


def _edit(request: dict[str, Any], keeper: Keeper) -> None:
    keeper.edit(request["id"], forms.filled_in(keeper.game(request["id"]).record(), request["form"]))


def _export(request: dict[str, Any], keeper: Keeper) -> Reply:
    from gargant_host.web.club import exports  # the club page should not wait for the reports to compile

    ask = request["ask"]
    if ask in ("club-report", "playtest"):
        return exports.club_report(
            keeper, request["season"], request["kind"], request["today"], ask == "playtest"
        )
    return (exports.record_file if ask == "record" else exports.battle_report)(
        keeper.game(request["id"]).record()
    )


def _backed_up(request: dict[str, Any], flash: bytes, club: str) -> Reply:
    ledger = _ledger(club)
    ledger.unsaved = 0
    return {"club": json.dumps(ledger.parts())}


_WITHOUT_THE_GAMES: dict[str, Any] = {
    "arrive": _arrive,
    "greeting": lambda request, flash, club: {"text": REQUEST.decode()},
    "hear": _hear,
    "backup": lambda request, flash, club: {
        "lines": Backup(flash, _ledger(club), request["settings"]).text().split("\n")
    },
    "backed-up": _backed_up,
    "flash-file": lambda request, flash, club: {"bytes": in_sectors(flash)},
}
_QUESTIONS: dict[str, Any] = {"overview": _overview, "form": _form, "who": _who}
_QUESTIONS.update(dict.fromkeys(("record", "report", "club-report", "playtest"), _export))
_CHANGES: dict[str, Any] = {
    "merge": _merge,
    "rename": _rename,
    "edit": _edit,
    "paper": lambda request, keeper: keeper.add_paper_game(forms.paper_game(request["form"])),
    "delete": lambda request, keeper: keeper.delete(request["id"]),
    "bring-back": lambda request, keeper: keeper.bring_back(request["id"]),
    "play-on": lambda request, keeper: keeper.play_on(request["id"]),
    "new-season": lambda request, keeper: keeper.start_season(),
}
