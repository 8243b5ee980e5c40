"""Everything that the players can tell the box at any time."""

from __future__ import annotations

from gargant_box.games.bad_moon.rules import POINTS
from gargant_box.screens.form import correction, player_field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.screens.menu import Item
    from gargant_box.screens.table import Table

ON_DEMAND = True


def items(table: Table) -> list[Item]:
    points = POINTS.shown_as("Points", POINTS.spell)
    return [correction(table, "Points up or down", "points", player_field(table, "Player"), points)]
