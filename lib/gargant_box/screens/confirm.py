"""A question that must be answered on purpose."""

from __future__ import annotations

from gargant_box.screens.screen import Screen
from gargant_box.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gargant_box.app import App

ON_DEMAND = True


class Confirm(Screen):
    """Only `c` says yes: a run of taps on NEXT or the knob cannot."""

    def __init__(self, app: App, title: str, lines: list[str], yes: str, action: Callable[[], None]) -> None:
        super().__init__(app)
        self._title = title
        self._lines = lines
        self._yes = yes
        self._action = action

    def view(self) -> View:
        return View(self._title, self._lines, ("Back", "", self._yes))

    def press(self, key: str) -> None:
        if key == "c":
            self.app.back()
            self._action()
        else:
            super().press(key)
