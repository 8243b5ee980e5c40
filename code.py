"""Gargant Box starts here. The imports are inside functions, where the guard can catch their faults."""

from __future__ import annotations

import board

# At once, and with no `if`: at the first branch, CircuitPython would spend 100 ms drawing its console there.
try:
    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
except AttributeError:
    pass

from hardware import guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.box import Box


def open_box() -> Box:
    import hardware.heap  # first: it prepares the board for the slow imports below

    # isort: split
    # Each import ends in a collection, even that of a folder, and this is the cheapest time for one.
    import gargant_box.club
    import gargant_box.games
    import gargant_box.storage
    import hardware.box

    box = hardware.box.Box()  # while the heap is nearly empty, its imports are quick
    box.options.card = None  # the games read only its packed form, which is far smaller
    from gargant_box.system.memory import drop_settings_readers

    drop_settings_readers()
    import gargant_box.app  # noqa: F401  (now, before the watchdog is counting)

    return box


def make_step(box: Box) -> Callable[[], None]:
    from gargant_box.app import App
    from gargant_box.system.memory import drop_constructors

    app = App(box)
    drop_constructors(app, box)
    return app.step


guard.run(open_box, make_step)
