"""What the club report says about several games, however it is shown."""

from __future__ import annotations

from gargant_box.ui.view import count
from gargant_host.report.playtest import Playtest
from gargant_host.report.story import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_host.report.story import Story

TITLE = "Club report"
PLAYTEST = "Playtest: the Smoulder-mad Gargant"
NO_STANDINGS = "No finished game has a named player."
_RESULTS = ("played", "won", "drawn", "lost")


class Club:
    def __init__(self, stories: list[Story]) -> None:
        self.stories = stories
        self.finished = [story for story in stories if story.leaders is not None]
        self.standings = _standings(self.finished)
        trials = [story.trial for story in self.finished if story.trial]
        self.playtest = Playtest(trials) if trials else None

    def figures(self) -> dict[str, Any]:
        """As `report --json` prints them."""
        return {
            "games": [story.state for story in self.stories],
            "standings": self.standings,
            "gargant": self.playtest.figures() if self.playtest else None,
        }

    def overview(self) -> str:
        words = count(len(self.stories), "game")
        if len(self.finished) < len(self.stories):
            words += f", {len(self.stories) - len(self.finished)} still in play"
        if self.standings:
            words += "; " + count(len(self.standings), "player")
        return words + "."

    def standings_table(self) -> Table:
        rows = [[row["name"]] + [str(row[key]) for key in _RESULTS] for row in self.standings]
        return Table(["Player", "Played", "Won", "Drawn", "Lost"], rows, range(1, 5))

    def games_table(self) -> Table:
        """A row a game, starting with its number. A column that no game has anything for is left out."""
        heads = ["No.", "Date", "Game", "Score", "Result", "Length"]
        rows = [
            [str(number), story.date, story.game, story.line, story.headline, story.length]
            for number, story in enumerate(self.stories, 1)
        ]
        used = [at for at in range(len(heads)) if not at or any(row[at] for row in rows)]
        return Table([heads[at] for at in used], [[row[at] for at in used] for row in rows], [0])


def _standings(finished: list[Story]) -> list[dict[str, Any]]:
    rows: dict[str, dict[str, Any]] = {}
    for story in finished:
        for player, name in enumerate(story.state["names"], 1):
            if name:
                row = rows.setdefault(name, {"name": name, "played": 0, "won": 0, "drawn": 0, "lost": 0})
                row["played"] += 1
                row[str(story.result_for(player))] += 1
    return sorted(rows.values(), key=lambda row: (-row["won"], -row["drawn"], row["lost"], row["name"]))
