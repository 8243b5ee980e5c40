"""Gargant Box starts here. The imports are inside functions, where the guard can catch their faults."""

from __future__ import annotations

from hardware import guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.box import Box


def open_box() -> Box:
    # These two come first: they prepare the board for the slow imports below.
    import hardware.heap
    import hardware.wiring

    # isort: split
    import gargant_box.app  # noqa: F401  (now, before the watchdog is counting)
    import hardware.box

    return hardware.box.Box()


def make_step(box: Box) -> Callable[[], None]:
    from gargant_box.app import App

    return App(box).step


guard.run(open_box, make_step)
