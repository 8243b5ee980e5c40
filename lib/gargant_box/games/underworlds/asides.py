"""Questions that cost no press: a key that does not answer one goes to the prompt behind it."""

from __future__ import annotations

from gargant_box.screens.screen import Screen
from gargant_box.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.underworlds.base_table import BaseTable
    from gargant_box.screens.context import Context

ON_DEMAND = True

_SAME_SPIN_MS = 500


class Resize(Screen):
    """The knob was turned long after a score. That may have been for the rules, so it changes nothing yet."""

    def __init__(self, ctx: Context, table: BaseTable) -> None:
        super().__init__(ctx)
        self._table = table
        self._opened_at = ctx.now
        self._move = table.match.move(len(table.match) - 1)
        self._news = table.news(table.match.before(len(table.match) - 1), self._move)
        self._soft = table.view().soft

    def view(self) -> View:
        lines = ["     Turn the knob", "     to change it", self._news]
        soft = (self._soft[0] or "Rules",) + self._soft[1:]
        what = {"hit": "blow", "slain": "bounty"}.get(self._move[0], "glory")
        return View("The latest " + what, lines, soft, ((0, str(abs(self._move[2]))),))

    def press(self, key: str) -> None:
        self.ctx.back()
        if key == "a" and not self._soft[0]:
            Screen.turn(self._table, 1)
        elif key not in ("undo", "knob"):  # as in the rules, those only close it
            self._table.press(key)

    def turn(self, detents: int) -> None:
        if self.ctx.now - self._opened_at >= _SAME_SPIN_MS:
            move = self._move
            amount = self._table.RESIZABLE[move[0]].step(move[2], detents)
            self._table.play(move[:2] + (amount,) + move[3:], instead=True)


class Underdog(Screen):
    """A correction has changed who is behind. Only the players know if that was so as the round began."""

    def __init__(self, ctx: Context, table: BaseTable) -> None:
        super().__init__(ctx)
        self._table = table
        self._by_knob = table.state.waiting in table.ROLL_OFFS + ("rampage",)  # those need A and C
        ctx.say("")

    def view(self) -> View:
        game, name = self._table.state, self._table.name
        behind = game.behind()
        who = name(behind) if behind else "nobody"
        lines = [
            f"{who} is behind now." if behind else "Glory is level now.",
            f"Underdog is {name(game.underdog) if game.underdog else 'nobody'}.",
            f"Turn knob for {who}" if self._by_knob else f"Make it {who}?",
        ]
        soft = self._table.view().soft if self._by_knob else ("Keep", "Bounty", "Change")
        return View("Change the underdog?", lines, soft)

    def press(self, key: str) -> None:
        self.ctx.back()
        if self._by_knob or key not in ("a", "c"):
            self._table.press(key)
        elif key == "c":
            self._change()

    def turn(self, detents: int) -> None:
        self.ctx.back()
        if self._by_knob:
            self._change()
        else:
            self._table.turn(detents)

    def _change(self) -> None:
        self._table.play(("underdog", self._table.state.behind() or "none"))
