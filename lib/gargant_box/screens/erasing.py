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
        self._steps: Iterator[None] | None = self._work()
        self._ready: Erase | None = None

    def step(self) -> bool:
        """False if there is none to take."""
        try:
            for _ in self._steps or ():
                return True
        except MemoryError:  # it will be worked out afresh, once set-up has gone
            pass
        self._steps = None
        return False

    def start(self, game: tuple[Any, ...]) -> None:
        """`game` is as for `Club.start`."""
        games, ready, self._steps = self._ctx.games, self._ready, None

        def erase() -> None:
            if ready and ready.find_room():
                games.club().start(*game + (ready,))
            else:
                games.start_later(*game + (ready,))

        games.leave(game[0])
        memory.unload_on_demand(["gargant_box." + path for path in CLUB])
        self._ctx.screens.append(Erasing(self._ctx, erase))

    def _work(self) -> Iterator[None]:
        for erase in self._ctx.games.club().work_out_erase():
            self._ready = erase
            yield
        if self._ready:
            yield from self._ready.read_ahead()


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
