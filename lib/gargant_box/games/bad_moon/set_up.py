"""Before the battle."""

from __future__ import annotations

from gargant_box.games.bad_moon.rules import BadMoon
from gargant_box.screens.checklist import Checklist
from gargant_box.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.core.rules import Field
    from gargant_box.screens.context import Context

ON_DEMAND = True


def setting_fields(ctx: Context, settings: dict[str, Any]) -> tuple[Field, ...]:
    def leaders(players: tuple[int, ...]) -> str:
        text = " ".join(ctx.names[player - 1] for player in players)
        return text if len(text) <= 14 else "seats " + " ".join(str(player) for player in players)

    players, gitz, rounds = BadMoon.SETTINGS
    return players.shown_as("Players"), gitz.shown_as("Gitz", leaders), rounds.shown_as("Rounds")


class LastCheck(Checklist):
    def view(self) -> View:
        lines = ["Seats count clockwise", "Set up and deploy.", "NEXT: go. Knob: rules"]
        return View("Chase the Bad Moon", lines, ("", "Set-up", ""))

    def rule(self) -> str:
        return "bad_moon.set-up"
