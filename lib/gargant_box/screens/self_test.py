"""Walks a builder through every part, and names the pin or setting behind whatever fails."""

from __future__ import annotations

from gargant_box.core.rules import Refused
from gargant_box.screens import diagnosis
from gargant_box.screens.screen import Screen
from gargant_box.ui.colours import WHITE
from gargant_box.ui.cues import Cue
from gargant_box.ui.keys import KEYS
from gargant_box.ui.view import View, centre, spread, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.screens.context import Context

ON_DEMAND = True

_GIVE_UP_MS = 10_000  # a dead key cannot report itself
_CHASE_MS = 350
_COLOURS = {"red": 0xFF0000, "green": 0x00FF00, "blue": 0x0000FF}


class SelfTest(Screen):
    """A list of steps: each key, the knob, and then questions that a person must answer."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        chases = ["keys"] if ctx.layout.is_grid else ["outer", "inner"]
        self._steps = list(KEYS) + ["turn", "red", "green", "blue"] + chases + ["edges", "sound"]
        self._faults: list[str] = []
        self._at = 0
        self._began = ctx.now
        self._beat = 0
        self._clicks = 0
        ctx.cue(None)

    def view(self) -> View:
        step, title = self._steps[self._at], spread("Self-test", f"{self._at + 1}/{len(self._steps)}")
        if step in KEYS:
            lines = ["", "", centre(diagnosis.place(step))]
            return View(
                title if self._at else "Hold UNDO to quit", lines, ("", "", ""), headline=step.upper()
            )
        if step == "turn":
            lines = [f"Turn {diagnosis.CLICKS} clicks right,", "then press NEXT.", f"Counted: {self._clicks}"]
            return View(title, lines, ("", "", ""))
        view = View(title, wrap(diagnosis.question(self.ctx, step)[0]), ("No", "Quit", "Yes"))
        view.border = step == "edges"
        return view

    def place(self) -> object:
        return self._at

    def press(self, key: str) -> None:
        step = self._steps[self._at]
        if key == "redo" or (key == "b" and step not in KEYS and step != "turn"):
            self._finish()
        elif step in KEYS:
            self._next(diagnosis.key_fault(self.ctx, step, key))
        elif step == "turn" and key == "next":
            self._next(diagnosis.knob_fault(self.ctx, self._clicks))
        elif step != "turn" and key in ("a", "c"):
            self._next(diagnosis.question(self.ctx, step)[1] if key == "a" else None)
        else:
            raise Refused

    def turn(self, detents: int) -> None:
        if self._steps[self._at] != "turn":
            raise Refused("Hold UNDO to quit")
        self._clicks += detents
        self._began = self.ctx.now

    def tick(self) -> None:
        step, elapsed = self._steps[self._at], self.ctx.now - self._began
        if step in KEYS or step == "turn":
            if elapsed >= _GIVE_UP_MS:
                self._next(
                    diagnosis.key_fault(self.ctx, step, None)
                    if step in KEYS
                    else diagnosis.knob_fault(self.ctx, self._clicks)
                )
        elif elapsed // _CHASE_MS != self._beat:
            self._beat = elapsed // _CHASE_MS
            self.ctx.stale = True
            if step == "sound" and self._beat == 1:
                self.ctx.cue(Cue(0, lambda t, spot, under: under, (2000, 350, 0, 350) * 3, loud=True))

    def lights(self) -> list[int]:
        step, layout = self._steps[self._at], self.ctx.layout
        frame = [_COLOURS.get(step, 0)] * len(layout.spots)
        if step in ("outer", "inner", "keys"):
            first = len(layout.rim) if step == "inner" else 0
            size = len(layout.rim) if step == "outer" else len(layout.spots) - first
            frame[first + self._beat % size] = WHITE
            frame[first] = _COLOURS["red"]
        return frame

    def _next(self, fault: str | None) -> None:
        if fault and fault not in self._faults:
            self._faults.append(fault)
        self._at += 1
        self._began, self._beat = self.ctx.now, 0
        self.ctx.stale = True
        if self._at == len(self._steps):
            self._finish()

    def _finish(self) -> None:
        self.ctx.cue(None)
        self.ctx.back()
        if self._faults:
            self.ctx.open("reader.Notice", "To check", "\n".join(self._faults))
        elif self._at == len(self._steps):
            self.ctx.open("reader.Notice", "Self-test passed", "Every part works. Time for a game!")
