"""The Pico box: an SPI OLED, and two rings on one chain."""

from __future__ import annotations

import board
import busio
import displayio
import fourwire

from gargant_box.system.options import Options
from gargant_box.ui.layout import rings
from hardware import pins
from hardware.pixels import Pixels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

KEY_PINS = pins.PICO_KEYS
PINS = pins.PICO
KNOB_RUNS_BACKWARDS = False
LAYOUT = rings()


def open_display(options: Options) -> BusDisplay:
    displayio.release_displays()
    pin = {name: getattr(board, number) for name, number in PINS.items()}
    bus = fourwire.FourWire(
        busio.SPI(pin["oled_clock"], pin["oled_data"]),
        command=pin["oled_dc"],
        chip_select=pin["oled_cs"],
        reset=pin["oled_reset"],
        baudrate=4_000_000,  # the slowest of the three controllers, the SH1106, wants 250 ns a bit
    )
    rotation = options["OLED_ROTATION"]
    if options["OLED"] == "sh1106":
        from adafruit_displayio_sh1106 import SH1106

        # Its memory is 132 columns wide, with the panel in the middle.
        return SH1106(bus, width=128, height=64, colstart=2, rotation=rotation, auto_refresh=False)
    from adafruit_displayio_ssd1306 import SSD1306  # drives the SSD1309 too

    return SSD1306(bus, width=128, height=64, rotation=rotation, auto_refresh=False)


def open_pixels(options: Options) -> Pixels:
    order: list[int] = []
    for ring, size in (("OUTER", 24), ("INNER", 12)):
        first, start = options[ring + "_FIRST_PIXEL"], len(order)
        step = 1 if options[ring + "_DIRECTION"] == "clockwise" else -1
        order += [start + (first + step * pixel) % size for pixel in range(size)]
    return Pixels(PINS["rings"], order, options["RING_TYPE"] == "rgbw")
