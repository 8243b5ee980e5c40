"""The tray's dice, once they are rolled."""

from __future__ import annotations

from gargant_box.games.gargant.odds import Attack, successes, verdict
from gargant_box.games.gargant.rules import ATTACK_DIE, SAVE_DIE
from gargant_box.screens.screen import Screen
from gargant_box.ui.cues import DICE
from gargant_box.ui.keys import COLUMNS
from gargant_box.ui.view import DIE_FACES, View, count, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.gargant.table import GargantTable
    from gargant_box.screens.context import Context

ON_DEMAND = True


class Throw(Screen):
    """The faces rolled, successes first."""

    def __init__(self, ctx: Context, table: GargantTable, attack: Attack, on_gargant: bool) -> None:
        super().__init__(ctx)
        self._table = table
        self._attack = attack
        self._on_gargant = on_gargant
        self._throws = 0
        self._roll()

    def view(self) -> View:
        hits, saves = successes(self._faces, self._attack.hits), successes(self._saves, self._attack.saves)
        outcome = verdict(hits, saves)
        then = "Now press the damage" if outcome == "hit" and self._on_gargant else "NEXT: back to play"
        lines = [_row(self._faces, self._attack.hits), _row(self._saves, self._attack.saves), then]
        return View(spread(outcome.upper(), f"{hits} against {saves}"), lines, ("Back", "", "Close"))

    def place(self) -> object:
        return self._throws

    def press(self, key: str) -> None:
        if key == "roll":
            self._roll()
        elif key in ("c", "next"):
            self.ctx.home()
        elif key in COLUMNS and self._on_gargant:
            self._table.press(key)
        else:
            super().press(key)

    def _roll(self) -> None:
        self._throws += 1
        dice = self.ctx.dice()
        self._faces = [ATTACK_DIE[dice.d6() - 1] for _ in range(self._attack.dice)]
        self._saves = [SAVE_DIE[dice.d6() - 1] for _ in range(self._attack.save_dice)]
        self.ctx.cue(DICE)


def _row(faces: list[str], good: tuple[str, ...]) -> str:
    won = "".join(DIE_FACES[face] for face in faces if face in good)
    lost = "".join(DIE_FACES[face] for face in faces if face not in good)
    return spread(won + (" " + lost if lost else ""), count(faces.count("crit"), "crit"))
