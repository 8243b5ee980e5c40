"""A fighter has been slain: who gains the bounty, and how much?"""

from __future__ import annotations

from gargant_box.core.rules import Refused
from gargant_box.games.gargant.rules import BOUNTY
from gargant_box.screens.screen import Screen
from gargant_box.ui.keys import COLUMNS
from gargant_box.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.screens.context import Context
    from gargant_box.screens.table import Table


class Slain(Screen):
    def __init__(self, ctx: Context, table: Table) -> None:
        super().__init__(ctx)
        self._table = table
        self._dialled: int | None = None
        self._last = False

    def view(self) -> View:
        last = "Their last: wiped out" if self._last else "Their last fighter?"
        soft = ("Back", "", "Last")
        if self._dialled is None:
            return View("Who gains the bounty?", ["Press 1, 2 or 3 in", "your column, or dial.", last], soft)
        lines = ["    Now press any key", "    in your column.", last]
        return View("Who gains the bounty?", lines, soft, ((0, str(self._dialled)),))

    def press(self, key: str) -> None:
        if key in COLUMNS:
            scorer, bounty = COLUMNS[key]
            move = ("slain", 3 - scorer, bounty if self._dialled is None else self._dialled)
            self._table.play(move + ("last",) if self._last else move)
        elif key == "c":
            self._last = not self._last
        elif key == "next":
            raise Refused("Use scorer's column")
        else:
            super().press(key)

    def turn(self, detents: int) -> None:
        self._dialled = BOUNTY.step(BOUNTY.default if self._dialled is None else self._dialled, detents)
