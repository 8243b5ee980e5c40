"""What the box says when the firmware has failed. Adafruit's libraries draw it, in case ours cannot."""

from __future__ import annotations

import board
import displayio
import terminalio
from adafruit_display_text.label import Label

from hardware.oled import open_bus


def show(lines: list[str], pins: dict[str, str], controller: str, rotation: int) -> None:
    display = getattr(board, "DISPLAY", None)
    if display:
        display.bus.send(0xAF, b"")  # on, if the box had gone dark
        display.brightness = 1
    elif controller == "sh1106":
        from adafruit_displayio_sh1106 import SH1106

        display = SH1106(open_bus(pins), width=128, height=64, colstart=2, rotation=rotation)
    else:
        from adafruit_displayio_ssd1306 import SSD1306  # drives the SSD1309 too

        display = SSD1306(open_bus(pins), width=128, height=64, rotation=rotation)
    display.auto_refresh = False
    group = displayio.Group()
    for line, baseline in zip(lines, (12, 27, 39, 51)):
        group.append(Label(terminalio.FONT, text=line[:21], x=1, y=baseline, base_alignment=True))
    display.root_group = group
    display.refresh()
