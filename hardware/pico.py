"""The Pico box: an SPI OLED, and two rings on one chain."""

from __future__ import annotations

from gargant_box.system.options import Options
from gargant_box.ui.layout import rings
from hardware import pins
from hardware.pixels import Pixels

KEY_PINS = pins.PICO_KEYS
PINS = pins.PICO
KNOB_RUNS_BACKWARDS = False
LAYOUT = rings()


def open_pixels(options: Options) -> Pixels:
    order: list[int] = []
    for ring, size in (("OUTER", 24), ("INNER", 12)):
        first, start = options[ring + "_FIRST_PIXEL"], len(order)
        step = 1 if options[ring + "_DIRECTION"] == "clockwise" else -1
        order += [start + (first + step * pixel) % size for pixel in range(size)]
    return Pixels(PINS["rings"], order, options["RING_TYPE"] == "rgbw")
