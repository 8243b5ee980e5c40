"""The main loop: input goes to the screen on top, and what that screen describes goes to the hardware."""

from __future__ import annotations

from gargant_box import games
from gargant_box.core.dice import Dice
from gargant_box.core.journal import BRIGHTNESS, MUTED, RESTARTS, Full, Journal
from gargant_box.core.match import Match, Unplayable
from gargant_box.core.rules import Refused
from gargant_box.system.link import Link
from gargant_box.system.memory import Housekeeper, dismiss_guests
from gargant_box.ui.gestures import Gestures
from gargant_box.ui.light_show import LightShow
from gargant_box.ui.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gargant_box.screens.screen import Screen
    from gargant_box.screens.table import Table
    from hardware.box import Box

LEVELS = (16, 32, 64, 112, 200)  # the brightness settings, out of 256
_DIMMED_LEVEL = 10
_DIM_MS = 2 * 60_000
_DARK_MS = 5 * 60_000
_DARK_IN_A_GAME_MS = 60 * 60_000
AWAKE, DIMMED, DARK = 0, 1, 2


class App:
    def __init__(self, box: Box) -> None:
        self._housekeeper = Housekeeper()
        self.box = box
        self.names = box.options.names
        self.journal = Journal(box.nvm)
        self._painter = Painter(box.oled.send)
        self.show = LightShow(box)
        self.show.muted = bool(self.journal.notes.get(MUTED))
        self.table: Table | None = None  # the play screen, while there is a game
        self.now = self.touched_at = box.clock.now()
        self.idleness = AWAKE
        self._screens: list[Screen] = []
        self._message = ""
        self._message_ends = 0
        self._stale = True
        self._fresh_rolls = 0
        self.next_seed: int | None = None  # from the start of set-up until that game begins
        self._link = Link(box.serial, self.journal)

        uncounted = box.restarted and not self.journal.count_restart()
        self.resume(cautious=uncounted or self.journal.keeps_restarting())
        if box.options.problems:
            from gargant_box.screens.reader import Notice

            self.open(Notice(self, "settings.toml", "\n".join(box.options.problems)))
        self.now = self.touched_at = box.clock.now()
        if box.restarted and self.table:
            self.say("Restarted. Game kept", 4000)
        self._gestures = Gestures(box.controls)

    def step(self) -> None:
        self.now = now = self.box.clock.now()
        while key := self._gestures.next_key(now):
            self._handle(self._press, key)
        if detents := self.box.controls.detents():
            self._handle(self._turn, detents)
        screen = self._screens[-1]
        screen.tick()
        if self._message and now >= self._message_ends:
            self.say("")
        if self.idleness != AWAKE or now - self.touched_at >= _DIM_MS:
            self._doze()
        if self._stale:
            self._draw()
        else:
            self.show.update(now)
            self._link.update(now)
            self.box.rest()

    # For screens

    def open(self, screen: Screen) -> None:
        self._screens.append(screen)

    def back(self) -> None:
        self._screens.pop()

    def home(self) -> None:
        del self._screens[1:]

    def begin_with(self, screen: Screen) -> None:
        self._screens = [screen]

    def say(self, message: str, ms: int = 1500) -> None:
        """Put a message on the fourth row for a while."""
        self._message, self._message_ends = message, self.now + ms
        self._stale = True

    def redraw(self) -> None:
        self._stale = True

    def brightness(self) -> int:
        """The setting's place in LEVELS."""
        return self.journal.notes.get(BRIGHTNESS, 2) % len(LEVELS)

    def fresh_dice(self) -> Dice:
        """Dice that nobody can foresee, unless settings.toml fixes them for a test."""
        seed = self.box.options.dice_seed
        if seed is None:
            return Dice(self.box.entropy())
        self._fresh_rolls += 1
        return Dice(seed, self.journal.seed, self._fresh_rolls)

    def resume(self, cautious: bool = False) -> None:
        """Go to the saved game, or else to the list of games. If `cautious`, ask before replaying it."""
        self.leave_game(self.journal.game)
        number = self.journal.game
        if self.journal.newer or number > len(games.GAMES) or (number and cautious):
            self._report_trouble(None)
        elif number:
            game = games.load(number)
            try:
                self.table = game.table(self, Match(game.rules, self.journal))
                self.begin_with(self.table)
            except Unplayable as fault:
                self._report_trouble(fault)
        else:
            from gargant_box.screens.new_game import Chooser

            self.begin_with(Chooser(self))

    def leave_game(self, keep_loaded: int) -> None:
        """Let go of the game in memory, and of every screen. Flash still has it."""
        self.table = None
        self._screens = []
        self.show.stop()
        games.unload_all_but(keep_loaded)
        dismiss_guests()

    # The steps of the loop

    def _handle(self, action: Callable[[Any], None], argument: Any) -> None:
        was_dark = self.idleness == DARK
        self.touched_at = self.now
        self._set_idleness(AWAKE)
        self.say("")
        if was_dark:
            return
        if self.journal.notes.get(RESTARTS):  # we got as far as a press, so we are not in a loop
            self.journal.note(RESTARTS, 0)
        try:
            action(argument)
        except Refused as refusal:
            self.say(refusal.brief)
        except Full:
            from gargant_box.screens.trouble import memory_full

            self.open(memory_full(self))

    def _press(self, key: str) -> None:
        self._screens[-1].press(key)

    def _turn(self, detents: int) -> None:
        self._screens[-1].turn(detents)

    def _draw(self) -> None:
        self._stale = False
        screen = self._screens[-1]
        # Lights first: they take a few milliseconds, and tell the finger that it was heard.
        self.show.rest(screen.lights(), (LEVELS[self.brightness()], _DIMMED_LEVEL, 0)[self.idleness])
        self.show.update(self.now)
        view = screen.view()
        if self._message:
            view.lines[2] = self._message
        if not self.journal.saving:
            view.title = "UNSAVED " + view.title[:13]
        self._painter.show(view)
        self._housekeeper.tidy()

    def _doze(self) -> None:
        playing = self.table and self.table.state.waiting != "over"
        limit = _DARK_IN_A_GAME_MS if playing else _DARK_MS
        self._set_idleness(DARK if self.now - self.touched_at >= limit else DIMMED)

    def _set_idleness(self, idleness: int) -> None:
        if idleness != self.idleness:
            self.idleness = idleness
            self.box.oled.set_brightness((1, 0.05, 0)[idleness])
            self._stale = True

    def _report_trouble(self, fault: Unplayable | None) -> None:
        from gargant_box.screens.trouble import Trouble

        self.begin_with(Trouble(self, fault))
