"""The last screen before play. Each game words its own."""

from __future__ import annotations

from gargant_box.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gargant_box.screens.context import Context

ON_DEMAND = True


class Checklist(Screen):
    def __init__(self, ctx: Context, start: Callable[[], None]) -> None:
        super().__init__(ctx)
        self.seed = ctx.games.next_seed  # of the game that is about to start
        self._start = start

    def press(self, key: str) -> None:
        if key == "next":
            self._start()
        else:
            super().press("undo" if key == "b" else key)
