"""Before the battle, or on joining one that is under way."""

from __future__ import annotations

from gargant_box.core.rules import Field, Refused
from gargant_box.games.warcry.rules import LAST_POSSIBLE_ROUND, Warcry
from gargant_box.screens.checklist import Checklist
from gargant_box.screens.form import in_steps
from gargant_box.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.core.rules import Move
    from gargant_box.screens.context import Context

ON_DEMAND = True


def setting_fields(ctx: Context, settings: dict[str, Any]) -> tuple[Field, ...]:
    players, rounds = Warcry.SETTINGS
    return players.shown_as("Players"), rounds.shown_as("Rounds")


class LastCheck(Checklist):
    TITLE, PACKAGE = "Warcry", "warcry"

    def view(self) -> View:
        lines = ["Seats count clockwise", "Set up and deploy.", "NEXT: go. Knob: rules"]
        return View(self.TITLE, lines, ("", "Set-up", ""))

    def rule(self) -> str:
        return self.PACKAGE + ".set-up"


def join_fields(ctx: Context, state: Warcry) -> tuple[Field, ...]:
    """The round, everyone's points, and as much of the initiative order as is known."""
    names, seats = ctx.names, range(state.players + 1)
    fields = [Field("Round", range(1, LAST_POSSIBLE_ROUND + 1))]
    fields += [Field("Points for " + name, range(100)) for name in names[: state.players]]
    fields.append(Field("Initiative", seats, spell=lambda player: names[player - 1] if player else "not yet"))
    for place in ("Second", "Third")[: state.players - 2]:
        fields.append(Field(place, seats, spell=lambda player: names[player - 1] if player else "next seat"))
    return tuple(fields)


def join_moves(state: Warcry, values: list[Any]) -> list[Move]:
    moves: list[Move] = [("goto", values[0])]
    for player in range(1, state.players + 1):
        moves += in_steps(values[player], "points", player)
    order = list(values[state.players + 1 :])
    if not order[0]:
        if any(order):
            raise Refused("Who has initiative?")
        return moves
    for place in range(1, len(order)):
        seat = order[place - 1]
        while not order[place]:
            seat = seat % state.players + 1
            order[place] = 0 if seat in order else seat
    return moves + [("initiative",) + tuple(order)]
