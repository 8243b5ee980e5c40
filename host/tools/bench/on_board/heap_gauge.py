"""Goes at the top of code.py, on the board. Prints the free heap at each feed of the watchdog while GPIO28
is grounded.

Every name here is either built into CircuitPython or starts with `_gauge`, so a count can leave them out.
"""

import gc
import sys

import digitalio
import microcontroller

_gauge_pin = digitalio.DigitalInOut(microcontroller.pin.GPIO28)  # type: ignore[attr-defined]
_gauge_pin.pull = digitalio.Pull.UP
_gauge_module = microcontroller


class _gauge_stand_in:
    """Is both the `microcontroller` module, which cannot be patched, and its watchdog."""

    def __getattr__(self, name: str) -> object:
        return self if name == "watchdog" else getattr(_gauge_module, name)

    def feed(self) -> None:
        if not _gauge_pin.value:
            gc.collect()
            print("_gauge", gc.mem_free())  # type: ignore[attr-defined]
        _gauge_module.watchdog.feed()  # type: ignore[union-attr]

    timeout = property(None, lambda _, value: setattr(_gauge_module.watchdog, "timeout", value))
    mode = property(None, lambda _, value: setattr(_gauge_module.watchdog, "mode", value))


sys.modules["microcontroller"] = _gauge_stand_in()  # type: ignore[assignment]
