"""Making room in a full journal."""

from __future__ import annotations

from gargant_box.screens.screen import CLUB, Screen
from gargant_box.system import memory
from gargant_box.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from gargant_box.core.erase import Erase
    from gargant_box.screens.context import Context

ON_DEMAND = True


class MakingRoom:
    """For a game that needs an erase. That is worked out in steps, while the players set up."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._steps: Iterator[Erase | None] | None = ctx.games.club().work_out_erase()
        self._ready: Erase | None = None

    def step(self) -> bool:
        """False if there is none to take."""
        steps, self._steps = self._steps, None
        if not steps:
            return False
        try:
            if erase := next(steps):
                erase.read_ahead()
                self._ready = erase
            else:
                self._steps = steps
        except MemoryError:  # it will be worked out afresh, once set-up has gone
            pass
        return True

    def start(self, game: tuple[Any, ...]) -> None:
        """`game` is as for `Club.start`."""
        games, ready = self._ctx.games, self._ready
        if ready:
            games.leave(game[0])
            memory.unload_on_demand(["gargant_box." + path for path in CLUB])
            erasing = Erasing(self._ctx, lambda: games.club().start(*game + (ready,)))
        else:
            erasing = Erasing(self._ctx, lambda: games.start_later(*game))
        self._ctx.screens.append(erasing)


class Erasing(Screen):
    """On show for the moment in which pulling the plug would lose the saved games."""

    def __init__(self, ctx: Context, erase: Callable[[], None]) -> None:
        super().__init__(ctx)
        self._erase = erase

    def view(self) -> View:
        return View("Making room", ["", "Leave it plugged in."], ("", "", ""))

    def press(self, key: str) -> None:
        self.tick()
        self.ctx.top().press(key)

    def tick(self) -> bool:
        self._erase()
        return True
