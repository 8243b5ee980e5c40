"""When the saved game cannot be opened, or can take no more. Nothing is thrown away unasked."""

from __future__ import annotations

from gargant_box import games
from gargant_box.core.rules import Refused
from gargant_box.screens.confirm import Confirm
from gargant_box.screens.screen import Screen
from gargant_box.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.app import App
    from gargant_box.core.match import Unplayable

ON_DEMAND = True


class Trouble(Screen):
    """Offers to try again, to go back to the last moment that worked, or to start afresh."""

    def __init__(self, app: App, fault: Unplayable | None) -> None:
        super().__init__(app)
        journal = app.journal
        self._good = None  # how many moves to keep, if going back could help
        if journal.newer or journal.game > len(games.GAMES):
            self._lines = ["Newer firmware saved", "it. Install that to", "carry on playing."]
        elif fault is None:
            self._lines = ["It keeps restarting", "the box. Rewind takes", "back its last move."]
            self._good = journal.standing - 1 if journal.standing else None
        elif fault.good is None:
            self._lines = ["The rules refuse", "its settings."]
        else:
            self._lines = [f"Move {fault.good + 1} is refused.", "Rewind goes back to", "just before it."]
            self._good = fault.good

    def view(self) -> View:
        return View(
            "Saved game won't open", self._lines, ("Retry", "" if self._good is None else "Rewind", "New")
        )

    def press(self, key: str) -> None:
        if key == "a":
            self.app.resume()
        elif key == "b" and self._good is not None:
            self.app.journal.stand(self._good)
            self.app.resume()
        elif key == "c":
            from gargant_box.screens.new_game import ask_for_new_game

            ask_for_new_game(self.app)
        else:
            raise Refused


def memory_full(app: App) -> Screen:
    def play_on() -> None:
        app.journal.saving = False
        app.say("Now press it again", 3000)

    lines = ["That was not done.", "Play on, and nothing", "more will be saved."]
    return Confirm(app, "The memory is full", lines, "Play on", play_on)
