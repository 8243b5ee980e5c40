"""The main loop: input goes to the screen on top, and what that screen describes goes to the hardware."""

from __future__ import annotations

from gargant_box.club.in_play import InPlay
from gargant_box.rules.clock import WARNING
from gargant_box.rules.dice import Dice
from gargant_box.rules.rules import Refused
from gargant_box.screens.context import DIM_MS, Context
from gargant_box.storage.journal import Full, Journal
from gargant_box.storage.prefs import MOST_RESTARTS, Prefs
from gargant_box.system import memory
from gargant_box.ui.fit import Fitter
from gargant_box.ui.gestures import SURPLUS_MS, Gestures
from gargant_box.ui.light_show import LightShow
from gargant_box.ui.painter import Painter
from gargant_box.ui.view import View, off_board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gargant_box.ui.box import Box
    from gargant_box.ui.view import Renderer

LEVELS = (16, 32, 64, 112, 200)  # the brightness settings, out of 256
_DIMMED_LEVEL = 10
_DARK_MS = 5 * 60_000
_DARK_IN_A_GAME_MS = 60 * 60_000
_TIME_IS_UP = "Time is up"
AWAKE, DIMMED, DARK = 0, 1, 2


class App:
    def __init__(self, box: Box, renderer: Renderer | None = None) -> None:
        """Without a `renderer`, it draws on the box's OLED."""
        self.box = box
        self.journal = journal = Journal(box.nvm, getattr(box, "slots", None))
        self.show = LightShow(box)
        self.idleness = AWAKE
        self.prefs = prefs = Prefs(journal)
        pins = dict(box.pins, keys=box.key_pins)
        self.games = InPlay(journal, prefs)
        self.ctx = ctx = Context(
            self.show, prefs, box.options, box.layout, pins, self._fresh_dice, self.games
        )
        ctx.now = box.clock.now()
        self._renderer: Any = renderer or self._oled()
        ctx.fit(self._renderer.roomy)
        self._link: Any = None  # until a computer says something
        self._fresh_rolls = 0
        self._second_due = 0
        self._unproven = True  # until the first input
        self._touch, self._touch_at, self._guard_ms = "", 0, 0  # the latest press that counted
        self._battery: Any = None
        self._shade: Any = None  # changes the resting lights to suit the supply
        if cell := getattr(box, "cell", None):
            self._battery = battery = ctx.load("battery").Battery(ctx, *cell)
            self._shade, journal.may_erase = battery.shade, battery.may_erase
        elif box.options["POWER_BANK"] == "on":
            self._shade = memory.load("system.power_bank").shade

        uncounted = box.restarted and not prefs.count_restart()
        ctx.resume(cautious=uncounted or prefs.get("restarts") >= MOST_RESTARTS)
        if box.options.problems:
            ctx.open("reader.Notice", "settings.toml", "\n".join(box.options.problems))
        ctx.now = ctx.touched_at = box.clock.now()
        if box.restarted and self.ctx.table:
            ctx.say("Restarted. Game kept", 4000)
        self._gestures = Gestures(box.controls, self.show.wink)

    @off_board
    def use(self, renderer: Renderer | None) -> None:
        """Change the renderer. With None, go back to the OLED."""
        self._renderer = renderer or self._oled()
        self.ctx.fit(self._renderer.roomy)
        self.ctx.touched_at = self.ctx.now
        self._set_idleness(AWAKE)

    def step(self) -> None:
        ctx = self.ctx
        ctx.now = now = self.box.clock.now()
        while key := self._gestures.next_key(now):
            were_open = len(ctx.screens)
            self._press(key)
            if len(ctx.screens) < were_open:
                memory.wipe_stack(0)
                self._fill_the_screen()
        if self._turn():
            self._turn()  # a knob that is still moving need not be drawn twice
        if ctx.stale:
            self._draw()
            memory.wipe_stack(0)
            return
        if ctx.screens[-1].tick():
            ctx.stale = True
            self._fill_the_screen()
        else:
            memory.tidy_if_due()
        if ctx.message and now >= ctx.message_ends:
            ctx.say("")
        if now >= self._second_due:
            self.each_second()
            if ctx.screens[-1] is ctx.table and now - ctx.touched_at > 5000 and self.games.is_nearly_full():
                ctx.open_instead("making_room.Tidying")
                self._fill_the_screen()
        if not ctx.stale:
            self.show.update(now)
            self._listen(now)
            if not self.show.is_playing():
                memory.load_ahead(self.box.clock)
            self.box.rest()

    @off_board
    def perform(self, touch: str, function: Callable[..., object], *arguments: Any) -> None:
        """For input that is not the box's own. `touch` names what was touched, or is "" if it cannot slip."""
        self.ctx.now = self.box.clock.now()
        self.each_second()  # a phone may have slept since the last step
        self._take(touch, self.ctx.now, lambda given: function(*given), arguments)
        self._fill_the_screen()

    def _oled(self) -> Fitter:
        oled: Any = self.box.oled  # one written for release 1.0 draws a View by itself
        if hasattr(oled, "send"):
            oled = Painter(oled.send)
            memory.LAST_RESORTS[:] = [oled.let_go]
        return Fitter(oled.show)

    def _press(self, key: str) -> None:
        """Not written out in `step`, whose stack would then keep a closed screen alive, and its game."""
        self._take(key, self._gestures.at, self.ctx.screens[-1].press, key)

    def _turn(self) -> bool:
        if detents := self.box.controls.detents():
            self._take("", 0, self.ctx.screens[-1].turn, detents)
            self._fill_the_screen()
        return bool(detents)

    def _fill_the_screen(self) -> None:
        """After the last screen has closed."""
        if not self.ctx.screens:
            memory.clear_out(self._ask_to_wait, self.ctx.depth() < 0)  # none waits, so the game is next
            self.ctx.top()

    def _ask_to_wait(self) -> None:
        if not self.ctx.roomy:
            self._renderer.show(View("One moment", [], ("", "", "")))

    def _take(self, touch: str, at: int, function: Callable[[Any], object], argument: Any) -> None:
        """Act on one input, unless it is a slip that would answer a question which nobody has yet read."""
        ctx, screens, dark = self.ctx, self.ctx.screens, self.idleness == DARK
        screen, since = screens[-1], at - self._touch_at
        if touch and since < self._guard_ms:
            if touch == self._touch or screen.is_surplus(touch, self._touch, since):
                return
        ctx.touched_at, place = ctx.now, screen.place()
        if self.idleness:
            self._set_idleness(AWAKE)
        ctx.message, ctx.stale = "", True
        if not dark:
            if self._unproven:
                self._unproven = False
                self.prefs.clear_restarts()  # we got as far as a press, so we are not in a loop
            try:
                function(argument)
            except Refused as refusal:
                ctx.say(refusal.brief)
            except Full:
                ctx.open_instead("making_room.Tidying", True)
            if self.prefs.unsaved:
                self.prefs.unsaved = False
                ctx.say("Set, but not saved", 3000)
        self._touch, self._touch_at, self._guard_ms = touch, at, 0
        if touch and (dark or not screens or screens[-1] is not screen or screen.place() != place):
            self._guard_ms = screens[-1].GUARD_MS if screens else SURPLUS_MS

    def _draw(self) -> None:
        ctx, show = self.ctx, self.show
        ctx.stale = False
        screen = ctx.screens[-1]
        # Lights first: they take a few milliseconds, and the screen takes twenty.
        level = LEVELS[self.prefs.get("brightness") % len(LEVELS)]
        frame, level = screen.lights(), (level, _DIMMED_LEVEL, 0)[self.idleness]
        if self._shade:
            frame, level = self._shade(frame, level)
        show.rest(frame, level)
        show.update(ctx.now)
        memory.make_way()
        message = ctx.message() if callable(ctx.message) else ctx.message
        self._renderer.draw(screen, message, self._alert(), ctx.now)
        memory.drawn(ctx.screens, ctx.touched_at, self.box.clock.now())

    def _alert(self) -> str:
        if not self.journal.saving:
            return "UNSAVED"
        table, charge = self.ctx.table, self.ctx.charge
        if charge is not None and charge <= 10 and not self.ctx.depth():
            return f"Battery {charge}%: plug in"
        late = 0 < self.prefs.get("limit") <= self.journal.minutes
        return _TIME_IS_UP if late and self.ctx.screens[-1] is table and not table.state.result else ""

    def _listen(self, now: int) -> None:
        serial = self.box.serial
        if self._link:
            self._link.update(now)
        elif serial is not None and serial.in_waiting:
            self._link = memory.load("system.link").Link(serial, self.journal)

    def each_second(self) -> None:
        ctx = self.ctx
        self._second_due = ctx.now + 1000
        if self._battery:
            self._battery.update()
        playing = bool(ctx.table and not ctx.table.state.result)
        self.keep_time(playing and not ctx.paused and ctx.now - ctx.touched_at <= _DARK_IN_A_GAME_MS + 1000)
        if not ctx.roomy:
            idle = ctx.now - ctx.touched_at
            dark = idle >= (_DARK_IN_A_GAME_MS if playing else _DARK_MS)
            self._set_idleness(DARK if dark else DIMMED if idle >= DIM_MS else AWAKE)
            if self._alert() not in ("", "UNSAVED"):  # the others move between two rows
                ctx.stale = True

    def keep_time(self, running: bool) -> None:
        ctx, clock, limit = self.ctx, self.games.clock, self.prefs.get("limit")
        while clock and clock.update(ctx.now, running, limit):  # more than once, if a phone has slept
            ctx.stale = True
            if limit and limit - self.journal.minutes in (0, WARNING):
                ctx.touched_at = ctx.now  # or the cue would be too dim to see
                ctx.load("clock").announce(ctx, limit - self.journal.minutes)

    def _set_idleness(self, idleness: int) -> None:
        if idleness != self.idleness:
            self.idleness = idleness
            self.box.oled.set_brightness((1, 0.05, 0)[idleness])
            self.ctx.stale = True

    def _fresh_dice(self) -> Dice:
        """Dice that nobody can foresee, unless settings.toml fixes them for a test."""
        seed = self.box.options.dice_seed
        if seed is None:
            return Dice(self.box.entropy())
        self._fresh_rolls += 1
        return Dice(seed, self.journal.seed, self._fresh_rolls)
