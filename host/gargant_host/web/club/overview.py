"""All that the club page shows, at once and with no replay, so that browsing and searching need no Python."""

from __future__ import annotations

from gargant_box.club import kinds
from gargant_box.club.standings import in_two_seats
from gargant_host.records.copies import DELETED, called
from gargant_host.records.erased import still_to_count
from gargant_host.records.people import People, key
from gargant_host.records.record import VOID
from gargant_host.report.standings import Standings
from gargant_host.report.words import listed
from gargant_host.web.club.arrivals import for_a_phone
from gargant_host.web.club.forms import seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_host.records.copies import Copy, Game
    from gargant_host.web.club.keeper import Keeper

ALL_SEASONS = ""


def overview(keeper: Keeper) -> dict[str, Any]:
    games, erased = keeper.kept(), erased_rows(keeper)
    names = [name for game in games for name in game.copy.names]
    people = People(names + [row[1] for row in erased for _ in range(sum(row[2:]))])
    seasons = People([game.season for game in keeper.games.all] + [row[0] for row in erased])
    rows = [_row(game, people, str(seasons.spelt(game.season))) for game in keeper.games.all]

    now = str(keeper.holding.season)
    results: dict[str, list[Any]] = {ALL_SEASONS: [], now: []}
    for row in erased:
        results[row[0]] = []
    for game, shown in zip(keeper.games.all, rows):
        if "deleted" not in shown:
            result = (game.copy.game, game.copy.names, game.copy.leaders)
            results[ALL_SEASONS].append(result)
            results.setdefault(shown["season"], []).append(result)
    standings = {}
    for season, of_season in results.items():
        earlier = [(row[1], row[2:]) for row in erased if season in (ALL_SEASONS, row[0])]
        counted = Standings(of_season, earlier, people)
        standings[season] = {"overall": counted.overall, "byGame": counted.by_game, "erased": bool(earlier)}
    return {
        "season": now,
        "seasons": sorted((season for season in results if season), key=_season_order),
        "standings": standings,
        "games": rows,
        "people": sorted(people.by_key.values(), key=key),
        "lookalikes": people.lookalikes(),
        "kinds": [{"game": game[0], "title": game[2], "seats": seats(game[0])} for game in kinds.GAMES],
        "faults": [for_a_phone(fault, "this phone") for fault in keeper.holding.faults],
    }


def erased_rows(keeper: Keeper) -> list[list[Any]]:
    return still_to_count(keeper.holding.boxes, keeper.games, keeper.ledger.aliases())


def in_brief(copy: Copy) -> str:
    names = called(copy.names)
    return f"{' v '.join(names)} ({_result(copy, names)})"


def _result(copy: Copy, names: list[str]) -> str:
    if copy.leaders is None:
        return "Void" if copy.ruling == VOID else "Unfinished"
    leaders = [names[at - 1] for at in copy.leaders]
    if len(leaders) > 1:
        return "Draw" if len(leaders) == len(names) else listed(leaders) + " drew"
    return leaders[0] + " won" if leaders else "Both lost" if len(names) == 2 else "All lost"


def _row(game: Game, people: People, season: str) -> dict[str, Any]:
    copy = game.copy
    known = [people.spelt(name) for name in copy.names]
    names = called(known)
    row: dict[str, Any] = {"id": copy.id, "game": copy.game, "season": season, "date": game.text("date")}
    row["names"], row["result"] = names, _result(copy, names)
    # The rest only where they apply, since MicroPython is slow to write JSON.
    for name, value in (
        ("title", game.text("title").partition("\n")[0]),
        ("uncounted", copy.leaders is None),
        ("doubled", in_two_seats(known)),
        ("deleted", bool(game.text(DELETED))),
    ):
        if value:
            row[name] = value
    return row


def _season_order(season: str) -> tuple[int, str]:
    return -int(season) if not season.strip("0123456789") else 0, season
