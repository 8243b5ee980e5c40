"""The Adafruit MacroPad RP2040, as sold."""

from __future__ import annotations

import board

from gargant_box.system.options import Options
from gargant_box.ui.layout import GRID_PLACES, grid
from hardware import pins
from hardware.pixels import Pixels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

KEY_PINS = pins.MACROPAD_KEYS
PINS = pins.MACROPAD
KNOB_RUNS_BACKWARDS = True
LAYOUT = grid()


def open_display(options: Options) -> BusDisplay:
    # CircuitPython sets it up, and could not again if we released it.
    return board.DISPLAY  # type: ignore[attr-defined]


def open_pixels(options: Options) -> Pixels:
    return Pixels(PINS["lights"], list(GRID_PLACES))
