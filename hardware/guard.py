"""Keeps the box alive: after a crash or a hang, the watchdog restarts it and the game resumes."""

from __future__ import annotations

import time
import traceback

import microcontroller
import supervisor
from watchdog import WatchDogMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.box import Box

_PATIENCE = 8  # seconds: the longest the chip allows, since a computer writing to the drive slows us
_TIME_TO_READ = 2

supervisor.runtime.autoreload = False  # computers write to a drive unasked, and each write would restart us


def run(box: Box, make_step: Callable[[], Callable[[], None]]) -> None:
    """Call the step that `make_step` returns, for ever."""
    watchdog = microcontroller.watchdog
    assert watchdog is not None
    watchdog.timeout = _PATIENCE
    watchdog.mode = WatchDogMode.RESET
    try:
        try:
            step = make_step()
            while True:
                watchdog.feed()
                step()
        except Exception as error:
            watchdog.timeout = _TIME_TO_READ  # first, so that we restart even if what follows fails
            try:
                _apologise(box, error)
            except Exception:
                pass
            traceback.print_exception(error)
            while True:
                time.sleep(0.1)
    except KeyboardInterrupt:
        watchdog.mode = None  # or it would throw the developer out of the REPL
        raise


def _apologise(box: Box, error: Exception) -> None:
    from hardware import fault_screen

    if box.buzzer:
        box.buzzer.tone(0)
    lines = ["Something went wrong", type(error).__name__, "Restarting. Your game", "will carry on."]
    fault_screen.show(lines, box.pins, *box.panel)
