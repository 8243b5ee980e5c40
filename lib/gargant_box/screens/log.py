"""The moves so far."""

from __future__ import annotations

from gargant_box.screens.screen import Screen
from gargant_box.ui.view import View, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.screens.table import Table

ON_DEMAND = True


class Log(Screen):
    """Opens at the latest move. The knob goes back."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self._table = table
        self._end = len(table.match)

    def view(self) -> View:
        match, start = self._table.match, max(0, self._end - 3)
        state, lines = match.before(start), []
        for index in range(start, self._end):
            move = match.move(index)
            lines.append(f"R{state.round} {self._table.describe(state, move)}")
            state.apply(move)
        title = spread("Log", f"{self._end} of {len(match)}")
        return View(title, lines or ["No moves yet."], ("Back", "", "Close"))

    def press(self, key: str) -> None:
        if key in ("c", "next", "knob"):
            self.app.home()
        else:
            super().press(key)

    def turn(self, detents: int) -> None:
        self._end = min(len(self._table.match), max(3, self._end + detents))
