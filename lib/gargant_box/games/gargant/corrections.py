"""Everything that the players can tell the box at any time."""

from __future__ import annotations

from gargant_box.core.rules import Field, signed
from gargant_box.games.gargant.rules import BOUNTY, DAMAGE, END_PHASE, HEALTH
from gargant_box.screens.form import correction, player_field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.gargant.table import GargantTable
    from gargant_box.screens.menu import Item

ON_DEMAND = True

FAMILIAR = 11


def items(table: GargantTable) -> list[Item]:
    def item(label: str, move: str, *fields: Field) -> Item:
        return correction(table, label, move, *fields)

    game = table.state
    player, damage = player_field(table, "Player"), DAMAGE.shown_as("Damage")
    glory = signed("Glory")
    guard = "off" if game.guard else "on"
    underdog = Field("", ("none", 1, 2), game.underdog, lambda p: "Nobody" if p == "none" else table.name(p))
    return [
        ("Take Guard off" if game.guard else "Put it on Guard", lambda: table.play(("guard", guard))),
        item("Glory up or down", "glory", player, glory),
        item("Heal the Gargant", "heal", damage),
        item("Damage, no glory", "hurt", damage),
        item("A blow", "hit", player, damage),
        item("Fighter slain", "slain", player_field(table, "Whose fighter"), BOUNTY.shown_as("Bounty")),
        item("Warband wiped out", "wiped", player),
        item("Warband is back", "raised", player_field(table, "Player", 2 if game.wiped[1] else 1)),
        item("Gargant's Health", "health", HEALTH.shown_as("Health", default=game.health)),
        item(
            "Round and turn",
            "goto",
            Field("Round", range(1, game.settings["rounds"] + 1), game.round),
            Field("Now", range(END_PHASE + 1), game.activation, _activation),
            player_field(table, "Went first", game.first),
        ),
        item("Underdog", "underdog", underdog),
    ]


def _activation(number: int) -> str:
    if number in (0, END_PHASE):
        return "End Phase" if number else "Round start"
    return f"{('2nd player', 'Gargant', '1st player')[number % 3]} {(number + 2) // 3}/4"
