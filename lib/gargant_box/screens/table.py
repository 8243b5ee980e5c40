"""The screen that a game is played on. Undo, the menu, resizing and the result are alike in every game."""

from __future__ import annotations

from gargant_box.core.rules import Field, Refused, winner
from gargant_box.screens.screen import Screen
from gargant_box.ui.cues import DICE, Cue, result_cue
from gargant_box.ui.view import KNOB, View, centre, pad, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.app import App
    from gargant_box.core.match import Match
    from gargant_box.core.rules import Move
    from gargant_box.screens.menu import Item

NEWS_MS = 3000  # also how long the knob can resize a move, so that it can only while the move is on show
_KNOB_RESTS_MS = 700
_DOUBLE_TAP_MS = 400
RESULT_KEYS = ("New", "Log", "Again")


class Table(Screen):
    # Moves of the form (name, player, amount) whose amount the knob can change just afterwards.
    RESIZABLE: dict[str, Field] = {}

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.state = match.state
        self._resizable: tuple[Any, Move] | None = None  # the state before it, and the move
        self._resizable_until = 0
        self._cue: Cue | None = None  # the one that the latest move has set off
        self._cue_due: int | None = None
        self._settles_at = 0

    # A game provides these, along with view(), rule() and lights().

    def act(self, key: str) -> None:
        """Any key but undo and the knob's, while the game is on."""
        raise NotImplementedError

    def describe(self, before: Any, move: Move) -> str:
        """The move in 15 characters, for the log and for undo."""
        raise NotImplementedError

    def news(self, before: Any, move: Move) -> str:
        """Why something has just changed, if the screen does not already say."""
        raise NotImplementedError

    def cue(self, before: Any, move: Move) -> Cue | None:
        raise NotImplementedError

    def corrections(self) -> list[Item]:
        raise NotImplementedError

    def menu_items(self) -> list[Item]:
        return []

    # Input

    def press(self, key: str) -> None:
        if self._cue_due is not None:
            self._knob_has_rested()
        self._resizable = None
        if key == "undo":
            move = self.match.undo()
            self._arrive()
            self.app.show.stop()
            self.app.say("Undid " + self.describe(self.state, move), NEWS_MS)
        elif key == "redo":
            before, move = self.state, self.match.redo()
            self._arrive()
            self.app.say("Redid " + self.describe(before, move), NEWS_MS)
        elif key == "knob":
            from gargant_box.screens.menu import MainMenu

            self.app.open(MainMenu(self.app))
        elif self.state.waiting != "over":
            self.act(key)
        elif key == "b":
            self.open_log()
        elif key in ("a", "c"):
            self.new_game(same_again=key == "c")
        else:
            raise Refused("The game is over")

    def turn(self, detents: int) -> None:
        if self._resizable and self.app.now < self._resizable_until:
            self._resize(detents, *self._resizable)
        else:
            self.dial(detents)

    def dial(self, detents: int) -> None:
        """The knob, when there is nothing to resize."""
        super().turn(detents)

    def tick(self) -> None:
        if self._cue_due is not None and self.app.now >= self._cue_due:
            self._knob_has_rested()

    # For games and their screens

    def play(self, move: Move, rolled: bool = False, news: str = "") -> None:
        before = self.state
        self.match.play(move, rolled)
        self._arrive()
        self.app.home()
        if self.state.waiting != before.waiting:
            self._settles_at = self.app.now + _DOUBLE_TAP_MS
        self._cue = self.cue(before, move) or (DICE if rolled else None)
        if self.state.waiting == "over" and not self._cue:
            self._cue = result_cue(self.state.result)
        if self._cue:
            self.app.show.play(self._cue, self.app.now)
        self._announce(before, move, news)

    def just_asked(self) -> bool:
        """Whether the prompt is so new that a press may be the second half of a double tap."""
        return self.app.now < self._settles_at

    def changed(self) -> None:
        """Called whenever the state has, for a game to forget anything half entered."""

    def name(self, player: int) -> str:
        return self.app.names[player - 1]

    def player_field(self, label: str, players: int, default: int = 1) -> Field:
        return Field(label, range(1, players + 1), default, self.name)

    def correction(self, label: str, move: str, *fields: Field) -> Item:
        """A menu item that asks for a move's arguments, and then plays it."""
        from gargant_box.screens.form import Form

        def play(values: list[Any]) -> None:
            self.play((move,) + tuple(values))

        return label, lambda: self.app.open(Form(self.app, label, fields, play))

    def last_move(self) -> str:
        return self.match.move(len(self.match) - 1)[0] if len(self.match) else ""

    def winner_view(self, title: str, score: str) -> View:
        name = self.name(winner(self.state.result))
        if len(name) > 5:  # too long for one headline
            return View("The winner is", ["", "", centre(score)], RESULT_KEYS, headline=name)
        return View(title, ["", "", centre(score)], RESULT_KEYS, headline=name + " wins")

    def open_log(self) -> None:
        from gargant_box.screens.log import Log

        self.app.open(Log(self))

    def new_game(self, same_again: bool = False) -> None:
        from gargant_box.screens.new_game import ask_for_new_game

        ask_for_new_game(self.app, same_again)

    # Resizing

    def _arrive(self) -> None:
        self.state = self.match.state
        self.changed()

    def _announce(self, before: Any, move: Move, news: str = "") -> None:
        news = news or self.news(before, move)
        if move[0] in self.RESIZABLE:
            self._resizable, self._resizable_until = (before, move), self.app.now + NEWS_MS
            news = spread(news, KNOB + "knob") if len(news) < 16 else pad(news, 20) + KNOB
        self.app.say(news, NEWS_MS)

    def _resize(self, detents: int, before: Any, move: Move) -> None:
        field = self.RESIZABLE[move[0]]
        amount = field.step(move[2], detents)
        while amount != move[2]:
            try:
                resized = move[:2] + (amount,) + move[3:]
                self.match.amend(before, resized)
                move = resized
            except Refused:  # such as a score below 0: go as far as the rules allow
                amount = field.step(amount, -1 if detents > 0 else 1)
        self._arrive()
        if self._cue and self._cue.grand and self.cue(before, move) is not self._cue:
            self.app.show.stop()
            self._cue = None
        self._cue_due = self.app.now + _KNOB_RESTS_MS
        self._announce(before, move)

    def _knob_has_rested(self) -> None:
        self._cue_due = None
        cue = self.cue(*self._resizable) if self._resizable else None
        if cue and cue is not self._cue:
            self._cue = cue
            self.app.show.play(cue, self.app.now)
