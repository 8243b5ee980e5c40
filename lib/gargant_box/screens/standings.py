"""The season's standings."""

from __future__ import annotations

from gargant_box.screens.screen import Screen
from gargant_box.ui.actions import BACK, OK, STEERS, TURN, B
from gargant_box.ui.view import MORE, WIDTH, List, pad, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.screens.context import Context
    from gargant_box.ui.actions import Actions

ON_DEMAND = True

_NAME = WIDTH - 11
_FEW = 24


class Standings(Screen):
    """Wins, draws and losses by name, the most wins first."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        season = ctx.prefs.get("season")
        self._title = "Standings" if season == 1 else f"Season {season}"
        ctx.shown((), _NAME)  # which loads its code, while there is room to
        self._tallied: Any = ctx.games.standings()
        self._unranked: Any = self._tallied.order()  # ranking reads names, so it goes only as far as needed
        self._order: list[Any] = []
        self._count = len(self._tallied)
        self._top = 0
        self._damage = self._tallied.shelf and self._tallied.shelf.news(ctx.prefs)

    def view(self) -> List:
        title = pad(self._title + MORE * self._has_more(), _NAME) + "  W   D   L"
        view = List(self._title if self.ctx.roomy else title, self._count, self._rows, self._top)
        view.counter, view.marked = "", False
        if not self._count:
            view.note = whole("None yet. Choose who plays at set-up, and finish a game.")
            if not self.ctx.roomy:
                view.title = self._title
                view.rows = lambda *_: ["None yet. Choose who", "plays at set-up, and", "finish a game."]
        return view

    def actions(self) -> Actions:
        yield BACK, "Back", self._back
        if self._has_more():
            yield B | STEERS, "More", self._scroll, 3
        yield OK, "Close", self._close
        yield TURN, whole("Scroll"), self._scroll

    def tick(self) -> bool:
        damage, self._damage = self._damage, None
        return damage is not None and bool(self.ctx.open("trouble.Damage", damage))

    def place(self) -> object:
        return self._top

    def _rows(self, first: int, end: int) -> list[str]:
        order, tallied = self._order, self._tallied
        while len(order) < min(self._count, max(_FEW * (self._count <= _FEW), end + 2)):
            order.append(next(self._unranked))
        if self.ctx.roomy:
            return [
                tallied.name(n) + "\t%d won, %d drawn, %d lost" % tuple(tallied[n]) for n in order[first:end]
            ]
        # Shortened along with those whom they could be taken for, but not all of a large club.
        near = 0 if self._count <= _FEW else max(0, first - 2)
        names = [tallied.name(number) for number in order[near : _FEW if self._count <= _FEW else end + 2]]
        short = self.ctx.shown(names, _NAME)
        return [
            pad(short[at - near], _NAME) + "%3d%4d%4d" % tuple(tallied[order[at]]) for at in range(first, end)
        ]

    def _has_more(self) -> bool:
        return self._top + 3 < self._count

    def _scroll(self, detents: int) -> None:
        self._top = max(0, min(self._count - 3, self._top + detents))

    def _back(self) -> None:
        self._tallied = self._unranked = None  # the game's code needs the room
        self.ctx.back()

    def _close(self) -> None:
        self._back()
        self.ctx.home()
