"""The menu behind the knob."""

from __future__ import annotations

from gargant_box.screens.choices import Menu
from gargant_box.system import memory
from gargant_box.ui.view import List

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.screens.context import Context
    from gargant_box.ui.view import Item

ON_DEMAND = True

_BRIGHTNESSES = 5


class MainMenu(Menu):
    """It keeps no table of its own, or a stale pointer to it would keep a closed game in the heap."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, "Menu", [])

    def view(self) -> List:
        self._list()  # afresh each time, since labels such as "Sound: on" change
        if self.ctx.table:
            self._title = ("Menu\t" if self.ctx.roomy else "Menu  ") + self.ctx.table.time()
        return super().view()

    def choose(self, at: int) -> None:
        self._list()
        self.cursor, chosen = at, self.items[at][1]
        self.items = []  # whatever it opens may need the memory
        chosen()
        if not memory.has_room() and self in self.ctx.screens[:-1]:
            self.ctx.screens.remove(self)

    def scroll(self, detents: int) -> None:
        self._list()
        super().scroll(detents)

    def _list(self) -> None:
        ctx, table, prefs = self.ctx, self.ctx.table, self.ctx.prefs
        brightness, muted = prefs.get("brightness") % _BRIGHTNESSES, prefs.get("muted")
        items: list[Item] = [
            ("Roll a D6 or D3", lambda: ctx.open("plain_dice.PlainDice")),
            (
                f"Brightness: {brightness + 1} of {_BRIGHTNESSES}",
                lambda: prefs.set("brightness", (brightness + 1) % _BRIGHTNESSES),
            ),
            ("Sound: muted" if muted else "Sound: on", lambda: prefs.set("muted", int(not muted))),
            ("Self-test", lambda: ctx.open_apart("self_test.SelfTest")),
        ]
        if ctx.roomy:  # a phone has its own brightness, and no parts to test
            items[1:] = [(items[2][0].replace(": ", "\t"), items[2][1])]
        if table:
            first: list[Item] = [("Log", lambda: ctx.open("log.Log", table)), ("Corrections", self._correct)]
            items = first + table.menu_items() + items + [("New game", ctx.ask_for_new_game)]
        self.familiar = len(items)
        if table and table.state.waiting != "over":
            items.append(("End the game", self._end))
            items.append(("Time limit", lambda: ctx.load("clock").ask_for_limit(ctx, "Time limit")))
        items += [
            ("Past games", lambda: ctx.open_large("past.PastGames")),
            ("Standings", lambda: ctx.open_large("standings.Standings")),
        ]
        if table:
            items.append(("Name the players", lambda: ctx.open_instead("seats.Rename", table.state.players)))
        if table and table.state.waiting != "over":
            items.append(("Resume the clock" if ctx.paused else "Pause the clock", self._pause))
        if ctx.charge is not None:
            items.append((f"Battery: {ctx.charge}%", ctx.back))
        items.append(("New season", lambda: ctx.open_large("season.NewSeason")))
        self.items = items

    def _pause(self) -> None:
        self.ctx.paused = not self.ctx.paused

    def _correct(self) -> None:
        self.ctx.open("choices.Corrections", self.ctx.table)

    def _end(self) -> None:
        table: Any = self.ctx.table
        lines, move = table.ending()
        self.ctx.open("confirm.Confirm", "End the game now?", lines, "End it", lambda: table.play(move))
