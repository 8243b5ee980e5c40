"""All that a screen is given of the rest of the box."""

from __future__ import annotations

from gargant_box.system import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gargant_box.core.dice import Dice
    from gargant_box.core.prefs import Prefs
    from gargant_box.screens.screen import Screen
    from gargant_box.system.options import Options
    from gargant_box.ui.cues import Cue
    from gargant_box.ui.layout import Layout
    from gargant_box.ui.light_show import LightShow

DIM_MS = 2 * 60_000  # left alone this long, the box dims


class Context:
    games: Any  # games/in_play.py, for the screens that start, list and resume games

    def __init__(
        self,
        show: LightShow,
        prefs: Prefs,
        options: Options,
        layout: Layout,
        pins: dict[str, Any],
        dice: Callable[[], Dice],
    ) -> None:
        self.now = self.touched_at = 0  # milliseconds; the second is when a key or the knob last moved
        self.names = options.names  # the players', short enough for a soft key
        self.dice = dice  # gives fresh ones. Those that must not be re-rolled come from the match.
        self.prefs = prefs
        self.options = options
        self.layout = layout
        self.pins = pins  # their names, for the self-test; "keys" has those of the switches
        self._show = show
        self._next: tuple[Any, ...] = ()
        # For the app to read
        self.screens: list[Screen] = []
        self.message: str | Callable[[], str] = ""
        self.message_ends = 0
        self.stale = True

    def load(self, module: str) -> Any:
        """A shared module, such as "menu", or one of a game's, such as "gargant.tray"."""
        return memory.load(("games." if "." in module else "screens.") + module)

    def open(self, name: str, *arguments: Any) -> Any:
        """Put a screen on top, such as "menu.Menu" or "gargant.tray.Tray". It is given this context first."""
        module, _, screen = name.rpartition(".")
        self.screens.append(getattr(self.load(module), screen)(self, *arguments))
        self.stale = True
        return self.screens[-1]

    def open_apart(self, name: str, *arguments: Any) -> None:
        """A large screen that has no use for the game in play. If the heap is short, it takes its place."""
        if self.games.table and memory.is_short():
            self.games.leave(0)
            self._next = (name,) + arguments
        else:
            self.open(name, *arguments)

    def top(self) -> Screen:
        """Below the last screen is the saved game. It is loaded only now that the other has gone."""
        if not self.screens:
            following, self._next, self.stale = self._next, (), True
            if following:
                self.open(*following)
            else:
                self.games.resume()
        return self.screens[-1]

    def back(self) -> None:
        self.screens.pop()
        self.stale = True

    def home(self) -> None:
        del self.screens[1:]

    def say(self, message: str | Callable[[], str], ms: int = 1500) -> None:
        """Put a message on the fourth row for a while. A function words it only after the lights are sent."""
        self.message, self.message_ends, self.stale = message, self.now + ms, True

    def cue(self, cue: Cue | None) -> None:
        """Play a cue, or with None stop the one that is playing."""
        if cue:
            self._show.muted = bool(self.prefs.get("muted"))
            self._show.play(cue, self.now)
        else:
            self._show.stop()

    def cue_began(self, cue: Cue) -> int | None:
        """When this cue began, if it is playing."""
        return self._show.began(cue)
