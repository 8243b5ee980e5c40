"""The Adafruit MacroPad RP2040, as sold."""

from __future__ import annotations

from gargant_box.system.options import Options
from gargant_box.ui.layout import GRID_PLACES, grid
from hardware import pins
from hardware.pixels import Pixels

KEY_PINS = pins.MACROPAD_KEYS
PINS = pins.MACROPAD
KNOB_RUNS_BACKWARDS = True
LAYOUT = grid()


def open_pixels(options: Options) -> Pixels:
    return Pixels(PINS["lights"], list(GRID_PLACES))
