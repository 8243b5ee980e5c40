"""Lists to choose from, and the one behind the knob."""

from __future__ import annotations

from gargant_box.app import LEVELS, App
from gargant_box.core.journal import BRIGHTNESS, MUTED
from gargant_box.screens.screen import Screen
from gargant_box.ui.view import CURSOR, View, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Item = tuple[str, Callable[[], None]]

ON_DEMAND = True


class Menu(Screen):
    def __init__(self, app: App, title: str, items: Callable[[], list[Item]]) -> None:
        super().__init__(app)
        self._title = title
        self._items = items  # asked afresh each time, since labels such as "Sound: on" change
        self.cursor = 0

    def view(self) -> View:
        items = self._items()
        top = max(0, min(self.cursor - 1, len(items) - 3))
        lines = [
            (CURSOR if at == self.cursor else " ") + item[0]
            for at, item in enumerate(items[top : top + 3], top)
        ]
        return View(spread(self._title, f"{self.cursor + 1}/{len(items)}"), lines, ("Back", "", "Choose"))

    def press(self, key: str) -> None:
        if key in ("c", "next", "knob"):
            self._items()[self.cursor][1]()
        else:
            super().press(key)

    def turn(self, detents: int) -> None:
        self.cursor = (self.cursor + detents) % len(self._items())


class MainMenu(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Menu", self._list)

    def _list(self) -> list[Item]:
        app, table = self.app, self.app.table
        items: list[Item] = [
            ("Roll a D6 or D3", self._dice),
            (f"Brightness: {app.brightness() + 1} of {len(LEVELS)}", self._brighten),
            ("Sound: muted" if app.show.muted else "Sound: on", self._mute),
            ("Self-test", self._self_test),
        ]
        if not table:
            return items
        first: list[Item] = [("Log", table.open_log), ("Corrections", self._corrections)]
        return first + table.menu_items() + items + [("New game", table.new_game)]

    def _corrections(self) -> None:
        assert self.app.table
        items = self.app.table.corrections()
        self.app.open(Menu(self.app, "Corrections", lambda: items))

    def _dice(self) -> None:
        from gargant_box.screens.plain_dice import PlainDice

        self.app.open(PlainDice(self.app))

    def _brighten(self) -> None:
        self.app.journal.note(BRIGHTNESS, (self.app.brightness() + 1) % len(LEVELS))

    def _mute(self) -> None:
        self.app.show.muted = not self.app.show.muted
        self.app.journal.note(MUTED, int(self.app.show.muted))

    def _self_test(self) -> None:
        from gargant_box.screens.self_test import SelfTest

        self.app.open(SelfTest(self.app))
