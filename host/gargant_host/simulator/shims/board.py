"""The board's name and pins, and its built-in display if it has one."""

from gargant_host.builds import record
from gargant_host.simulator.chip import Pin, this_chip

_chip = this_chip()
_board = record(_chip.circuit.build)
_pins = {name: Pin(name, gpio) for name, gpio in _board.gpio.items()}
globals().update(_pins)
board_id = _board.id

if _board.panel:
    _oled = {job: _pins[_board.pins[f"oled_{job}"]] for job in ("clock", "data", "dc", "cs", "reset")}
    _sh1106 = _board.panel == "sh1106"
    _native = _chip.interpreter.native
    _bus = _native("fourwire").FourWire(
        _native("busio").SPI(_oled["clock"], _oled["data"]),
        command=_oled["dc"],
        chip_select=_oled["cs"],
        reset=_oled["reset"],
    )
    DISPLAY = _native("busdisplay").BusDisplay(
        _bus,
        b"\xa1\x00\xc8\x00\xaf\x00",  # upright, and on
        width=128,
        height=64,
        colstart=2 if _sh1106 else 0,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        brightness_command=0x81,
        single_byte_bounds=True,
        data_as_commands=True,
        SH1107_addressing=True,
    )
