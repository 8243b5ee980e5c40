"""Goes before the last line of code.py, on the board. Prints the free heap while GPIO28 is grounded."""

import gc

import digitalio
import microcontroller

from hardware.box import Box

_asked = digitalio.DigitalInOut(microcontroller.pin.GPIO28)  # type: ignore[attr-defined]
_asked.pull = digitalio.Pull.UP
_rest = Box.rest


def _rest_and_report(self: Box) -> None:
    if not _asked.value:
        gc.collect()
        print("free", gc.mem_free())  # type: ignore[attr-defined]
    _rest(self)


Box.rest = _rest_and_report  # type: ignore[method-assign]
