"""The dice tray, with the Gargant as the target and as a third attacker."""

from __future__ import annotations

from gargant_box.games.gargant.rules import GARGANT
from gargant_box.games.underworlds.tray import Tray
from gargant_box.ui.keys import COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.gargant.table import GargantTable

ON_DEMAND = True


class GargantTray(Tray):
    table: GargantTable

    def attackers(self) -> list[int]:
        player, other = super().attackers()
        return [GARGANT, player, other] if self.table.state.waiting == "rampage" else [player, GARGANT, other]

    def fill_in(self, attacker: int) -> None:
        table, values, game, card = self.table, self.values, self.table.state, self.ctx.options.card
        self._at_gargant = attacker != GARGANT and not game.slain
        self._on_a_hit = "Press damage" * self._at_gargant
        if attacker != GARGANT:
            super().fill_in(attacker)
        elif table.attacks():
            attack = table.attacks()[table.dialled if game.waiting == "rampage" else 0]
            self.title, self._on_a_hit = attack.name[:7], f"{attack.damage} damage"
            values[0], values[4], values[5] = (attack.dice, attack.symbol), attack.cleave, attack.ensnare
        else:
            self.title = "Gargant"
        if self._at_gargant:
            values[-1] = game.guard
            values[1] = (card and card.saves[game.inspired]) or values[1]

    def on_a_hit(self) -> str:
        return self._on_a_hit

    def record(self, key: str) -> None:
        if self._at_gargant:
            self.table.play(("hit",) + COLUMNS[key])
        else:
            super().record(key)
