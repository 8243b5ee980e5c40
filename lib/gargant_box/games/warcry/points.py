"""Victory points: who, and how many?"""

from __future__ import annotations

from gargant_box.games.warcry import views
from gargant_box.games.warcry.rules import POINTS
from gargant_box.screens.screen import Screen
from gargant_box.ui.keys import COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.warcry.table import WarcryTable
    from gargant_box.screens.context import Context
    from gargant_box.ui.view import View


class Points(Screen):
    def __init__(self, ctx: Context, table: WarcryTable) -> None:
        super().__init__(ctx)
        self._table = table
        self._dialled: int | None = None

    def view(self) -> View:
        return views.points(self._table.state, self.ctx.names, self._dialled)

    def press(self, key: str) -> None:
        if key in COLUMNS:
            self._table.score(key, self._dialled)
        else:
            super().press(key)

    def turn(self, detents: int) -> None:
        self._dialled = POINTS.step(self._dialled or POINTS.default, detents)
