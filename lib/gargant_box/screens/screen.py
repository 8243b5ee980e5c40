"""What the app asks of a screen."""

from __future__ import annotations

from gargant_box.core.rules import Refused
from gargant_box.ui.colours import EMBER, dim, wave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.app import App
    from gargant_box.ui.view import View


class Screen:
    """Raise Refused for input that does nothing: the app says so, briefly."""

    def __init__(self, app: App) -> None:
        self.app = app

    def view(self) -> View:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """Most screens end with a call to this, which makes `a` and undo go back."""
        if key not in ("a", "undo"):
            raise Refused
        self.app.back()

    def turn(self, detents: int) -> None:
        """Unless a screen has a better use for it, the knob scrolls to the full rule."""
        rule = self.rule()
        if not rule:
            raise Refused("Nothing to turn here")
        if detents < 0:
            raise Refused("Turn right for rules")
        from gargant_box.screens.reader import RuleBook

        self.app.open(RuleBook(self, rule[0], rule[1], detents - 1))

    def rule(self) -> tuple[str, str] | None:
        """A title and the text."""
        return None

    def tick(self) -> None:
        """Called on every pass of the main loop."""

    def lights(self) -> list[int]:
        """The resting lights: the game's, or embers when there is none."""
        if self.app.table:
            return self.app.table.lights()
        return [dim(EMBER, 5 + wave(3 * spot.angle) // 3) for spot in self.app.box.layout.spots]
