"""How each build is wired, for the simulator and the emulator alike."""

from functools import cache
from typing import Any

from gargant_box.ui.keys import KEYS
from gargant_host import firmware

BUILDS = ("pico", "macropad")

# Each board's pin names and their GPIO numbers, from CircuitPython's ports/raspberrypi/boards.
GPIO = {
    "pico": {f"GP{number}": number for number in range(29)} | {"LED": 25},
    "macropad": {f"KEY{number}": number for number in range(1, 13)}
    | {"BUTTON": 0, "LED": 13, "SPEAKER_ENABLE": 14, "SPEAKER": 16, "ROTA": 17, "ROTB": 18, "NEOPIXEL": 19}
    | {"OLED_CS": 22, "OLED_RESET": 23, "OLED_DC": 24, "SCK": 26, "MOSI": 27},
}
_MACROPAD_OLED = {
    "oled_cs": "OLED_CS",
    "oled_reset": "OLED_RESET",
    "oled_dc": "OLED_DC",
    "oled_clock": "SCK",
    "oled_data": "MOSI",
}
# How many pixels each group has, in their order on the chain.
CHAINS = {"pico": {"outer": 24, "inner": 12}, "macropad": {"keys": 12}}


@cache
def wiring(build: str) -> dict[str, int]:
    """The GPIO of every key and signal, from the pin map that the wiring diagram is drawn from."""
    pins: dict[str, Any] = {}
    exec((firmware.root() / "hardware/pins.py").read_bytes(), pins)
    names = dict(zip(KEYS, pins[f"{build.upper()}_KEYS"], strict=True)) | pins[build.upper()]
    names |= _MACROPAD_OLED if build == "macropad" else {"lights": names["rings"]}
    return {signal: GPIO[build][name] for signal, name in names.items()}
