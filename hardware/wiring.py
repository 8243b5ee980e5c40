"""This board's record, and the bus to its panel. The fault screen relies on this file, so it stays small."""

from __future__ import annotations

import board
import busio
import displayio
import fourwire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

try:
    RECORD: Any = __import__("hardware.boards." + board.board_id, None, None, ("PINS",))
except ImportError:
    raise RuntimeError(f"Gargant Box has no hardware/boards/{board.board_id}.py") from None

_spi = None  # a FourWire with no display does not keep its SPI from the garbage collector


def open_bus() -> fourwire.FourWire:
    """For a panel that is not built in."""
    global _spi
    displayio.release_displays()
    if _spi:
        _spi.deinit()
    pins = RECORD.PINS
    _spi = busio.SPI(getattr(board, pins["oled_clock"]), getattr(board, pins["oled_data"]))
    return fourwire.FourWire(
        _spi,
        command=getattr(board, pins["oled_dc"]),
        chip_select=getattr(board, pins["oled_cs"]),
        reset=getattr(board, pins["oled_reset"]),
        baudrate=4_000_000,  # the slowest of the three controllers, the SH1106, wants 250 ns a bit
    )
