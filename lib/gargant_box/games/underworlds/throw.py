"""The tray's dice, once they are rolled."""

from __future__ import annotations

from gargant_box.games.underworlds.odds import successes, verdict
from gargant_box.games.underworlds.rules import ATTACK_DIE, SAVE_DIE
from gargant_box.screens.screen import Screen
from gargant_box.ui.cues import DICE
from gargant_box.ui.keys import COLUMNS
from gargant_box.ui.view import DIE_FACES, View, count, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.underworlds.tray import Tray
    from gargant_box.screens.context import Context

ON_DEMAND = True


class Throw(Screen):
    """The faces rolled, successes first, and every modifier that counted."""

    def __init__(self, ctx: Context, tray: Tray) -> None:
        super().__init__(ctx)
        self._tray = tray
        self._attack = tray.attack()
        self._throws = 0
        self._roll()

    def view(self) -> View:
        attack, modifiers = self._attack, self._tray.modifiers()
        hits, saves = successes(self._faces, attack.hits), successes(self._saves, attack.saves)
        outcome = verdict(hits, saves)
        then = self._tray.on_a_hit() if outcome == "hit" else ""
        last = spread(modifiers, then) if modifiers else then or "NEXT: back to play"
        lines = [_row(self._faces, attack.hits), _row(self._saves, attack.saves), last]
        return View(spread(outcome.upper(), f"{hits} against {saves}"), lines, ("Back", "", "Close"))

    def press(self, key: str) -> None:
        if key == "roll":
            self._roll()
        elif key in ("c", "next"):
            self.ctx.home()
        elif key in COLUMNS:
            self._tray.record(key)
        else:
            super().press(key)

    def place(self) -> object:
        return self._throws

    def _roll(self) -> None:
        dice = self.ctx.dice()
        self._faces = [ATTACK_DIE[dice.d6() - 1] for _ in range(self._attack.dice)]
        self._saves = [SAVE_DIE[dice.d6() - 1] for _ in range(self._attack.save_dice)]
        self._throws += 1
        self.ctx.cue(DICE)


def _row(faces: list[str], good: tuple[str, ...]) -> str:
    won = "".join(DIE_FACES[face] for face in faces if face in good)
    lost = "".join(DIE_FACES[face] for face in faces if face not in good)
    return spread(won + (" " + lost if lost else ""), count(faces.count("crit"), "crit"))
