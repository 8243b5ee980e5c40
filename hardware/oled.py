"""A 128x64 OLED on SPI. It is sent whole pages, which lib/ has painted.

Adafruit's panel drivers are kept for the fault screen. Through displayio they take 136 ms to start,
and 52 ms for a full refresh, which is all the time that a press is allowed.
"""

from __future__ import annotations

import board

from hardware.wiring import RECORD, open_bus

# Off; 64 rows; clock; row wiring; VCOM; not inverted. Then each controller's pre-charge and supply.
_START = b"\xae\xa8\x3f\xd5\x80\xda\x12\xdb\x40\xa6"
_SSD130X = b"\xd9\xf1\x8d\x14\x20\x02"  # and page addressing, which is all that an SH1106 has
_SH1106 = b"\xd9\x1f\xad\x8b\x33"
_UPRIGHT, _UPSIDE_DOWN = b"\xa1\xc8", b"\xa0\xc0"


class Oled:
    def __init__(self, controller: str, rotation: int) -> None:
        """Both are as settings.toml gives them. A built-in panel needs neither."""
        if RECORD.DISPLAY:
            controller = RECORD.DISPLAY[0]
        # An SH1106's memory is 132 columns wide, with the glass in the middle.
        self._first_column = 2 if controller == "sh1106" else 0
        if RECORD.DISPLAY:  # CircuitPython has started it, and could not again if we released it
            display = board.DISPLAY  # type: ignore[attr-defined]
            display.auto_refresh = False
            display.root_group = None
            self._send = display.bus.send
        else:
            self._send = open_bus().send
            supply = _SH1106 if self._first_column else _SSD130X
            self._command(_START + supply + (_UPSIDE_DOWN if rotation else _UPRIGHT))
            for page in range(8):  # its memory starts as noise
                self.send(page, bytes(128))
        self.set_brightness(1)  # a built-in panel may still be off from before a soft reload

    def send(self, page: int, data: bytes) -> None:
        send = self._send
        send(self._first_column, b"")  # the column's low four bits, then its high four
        send(0x10, b"")
        send(0xB0 | page, data)

    def set_brightness(self, level: float) -> None:
        """From 0, which switches the panel off, to 1."""
        self._command(bytes((0x81, int(255 * level), 0xAF if level else 0xAE)))

    def _command(self, data: bytes) -> None:
        for byte in data:  # these controllers take a command's arguments as commands too
            self._send(byte, b"")
