"""A D6 or a D3, for whatever the table needs one for."""

from __future__ import annotations

from gargant_box.screens.screen import Screen
from gargant_box.ui.cues import DICE
from gargant_box.ui.view import View, centre, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.screens.context import Context

ON_DEMAND = True


class PlainDice(Screen):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._die = "D6"
        self._face = 0
        self._rolls = 0  # shown, so that the same face twice is seen to be a new roll

    def view(self) -> View:
        soft = ("Back", "D3", "D6")
        if not self._rolls:
            return View("Dice", ["Press D3 or D6.", "These rolls are not", "part of the record."], soft)
        lines = ["", "", centre(f"ROLL: another {self._die}")]
        return View(spread(self._die, f"roll {self._rolls}"), lines, soft, ((9, str(self._face)),))

    def place(self) -> object:
        return self._rolls

    def press(self, key: str) -> None:
        if key in ("b", "c", "roll"):
            self._die = {"b": "D3", "c": "D6"}.get(key, self._die)
            dice = self.ctx.dice()
            self._face = dice.d6() if self._die == "D6" else dice.d3()
            self._rolls += 1
            self.ctx.cue(DICE)
        elif key == "next":
            self.ctx.home()
        else:
            super().press(key)
