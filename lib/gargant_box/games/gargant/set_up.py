"""Before play: the settings, and placing the Gargant."""

from __future__ import annotations

from gargant_box.core.dice import Dice
from gargant_box.games.gargant.rules import Gargant
from gargant_box.screens.checklist import Checklist
from gargant_box.ui.cues import DICE
from gargant_box.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.core.rules import Field
    from gargant_box.screens.context import Context

ON_DEMAND = True


def setting_fields(ctx: Context, settings: dict[str, Any]) -> tuple[Field, ...]:
    health, inspire, rounds, control = Gargant.SETTINGS
    return (
        health.shown_as("Health", lambda n: f"{n} (stand-in)" if n == health.default else str(n)),
        inspire.shown_as("Inspires at", lambda n: f"{n} dmg"),
        rounds.shown_as("Rounds"),
        control.shown_as("Control", lambda lasts: "per round" if lasts == "round" else "per Rampage"),
    )


class LastCheck(Checklist):
    _placer = 0
    _rolls = ""

    def view(self) -> View:
        names = self.ctx.names
        soft = (names[0], "Set-up", names[1])
        if not self._placer:
            lines = ["Place fighters. ROLL", "off to place Gargant.", "NEXT: go. Knob: rules"]
            return View("No Objective decks", lines, soft)
        lines = ["On two neutral hexes,", "as near the middle as", "it fits. Then NEXT."]
        return View(f"{self._rolls}{names[self._placer - 1]} places it", lines, soft)

    def place(self) -> object:
        return self._rolls

    def press(self, key: str) -> None:
        if key in ("a", "c"):
            self._placer, self._rolls = 1 if key == "a" else 2, ""
        elif key == "roll":
            self._placer, rolls = Dice(self.seed).roll_off((1, 2))
            self._rolls = f"{rolls[0]}-{rolls[1]}: "
            self.ctx.cue(DICE)
        else:
            super().press(key)

    def rule(self) -> str:
        return "gargant.set-up"
