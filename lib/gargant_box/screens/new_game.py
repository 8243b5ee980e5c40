"""From the list of games, through set-up, to the first prompt. Flash is untouched until the last press."""

from __future__ import annotations

from gargant_box import games
from gargant_box.core.match import saved_settings, start_match
from gargant_box.core.rules import Refused
from gargant_box.screens.form import Form
from gargant_box.screens.screen import Screen
from gargant_box.ui.view import CURSOR, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.app import App

ON_DEMAND = True


def ask_for_new_game(app: App, same_again: bool = False) -> None:
    from gargant_box.screens.confirm import Confirm

    def proceed() -> None:
        if same_again:
            set_up(app, app.journal.game).press("next")
        else:
            app.leave_game(app.journal.game)
            app.begin_with(Chooser(app))

    lines = ["The saved game will", "be erased when the", "new one starts."]
    app.open(Confirm(app, "Discard this game?", lines, "Discard", proceed))


class Chooser(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saved = bool(app.journal.game or app.journal.newer)
        self._cursor = app.journal.game - 1 if 0 < app.journal.game <= len(games.GAMES) else 0

    def view(self) -> View:
        top = max(0, self._cursor - 1)
        lines = [
            (CURSOR if at == self._cursor else " ") + game[1]
            for at, game in enumerate(games.GAMES[top : top + 2], top)
        ]
        hint = "UNDO: the saved game" if self._saved else "Just built? Try Test"
        return View("Choose a game", lines + [hint], (games.GAMES[0][2], "Test", games.GAMES[1][2]))

    def press(self, key: str) -> None:
        if key in ("a", "c", "next"):
            set_up(self.app, 1 + {"a": 0, "c": 1}.get(key, self._cursor))
        elif key == "b":
            from gargant_box.screens.self_test import SelfTest

            self.app.open(SelfTest(self.app))
        elif key == "knob":
            from gargant_box.screens.menu import MainMenu

            self.app.open(MainMenu(self.app))
        elif key == "undo" and self._saved:
            self.app.resume()
        else:
            raise Refused

    def turn(self, detents: int) -> None:
        self._cursor = (self._cursor + detents) % len(games.GAMES)


def set_up(app: App, number: int) -> Form:
    """Open a game's settings, as they were last time."""
    app.leave_game(number)
    app.begin_with(Chooser(app))
    game, screens = games.load(number), games.load_set_up(number)
    seed = app.next_seed = app.next_seed or app.fresh_dice().word()

    def to_checklist(values: list[Any]) -> None:
        settings = {field.name: value for field, value in zip(game.rules.SETTINGS, values)}
        game.rules(settings)  # refuses settings that contradict each other

        def start() -> None:
            start_match(game.rules, number, app.journal, settings, seed)
            app.next_seed = None
            app.resume()

        app.open(screens.LastCheck(app, start, seed))

    form = Form(app, "Set-up", screens.setting_fields(app.names), to_checklist)
    try:
        last_time = saved_settings(game.rules, number, app.journal)
        form.values = [last_time[field.name] for field in game.rules.SETTINGS]
    except IndexError:  # a value that only later firmware knows: offer the defaults
        pass
    app.open(form)
    return form
