"""Everything that lib/ is given of the hardware, whichever build it is."""

from __future__ import annotations

import os
import time

import board
import microcontroller
import usb_cdc

from gargant_box.system.options import Options
from hardware.buzzer import Buzzer
from hardware.clock import Clock
from hardware.controls import Controls
from hardware.oled import Oled

# Not the first Pico W: its radio takes heap, and a plain Pico has little to spare.
_BUILDS = {
    "raspberry_pi_pico": "pico",
    "raspberry_pi_pico2": "pico",
    "raspberry_pi_pico2_w": "pico",
    "adafruit_macropad_rp2040": "macropad",
}


class Box:
    def __init__(self) -> None:
        if board.board_id not in _BUILDS:
            raise RuntimeError(f"Gargant Box runs on a Pico or a MacroPad RP2040, not {board.board_id}")
        name = _BUILDS[board.board_id]
        build = __import__("hardware." + name, None, None, (name,))
        self.options = options = Options(_read("/settings.toml"))
        self.key_pins: tuple[str, ...] = build.KEY_PINS  # the self-test names these
        self.pins: dict[str, str] = build.PINS
        self.layout = build.LAYOUT

        self.clock = Clock()
        self.controls = Controls(
            self.clock,
            self.key_pins,
            (self.pins["knob_a"], self.pins["knob_b"]),
            options["KNOB_PULSES"],
            build.KNOB_RUNS_BACKWARDS != (options["KNOB_DIRECTION"] == "reversed"),
        )
        self.pixels = build.open_pixels(options)
        self.panel = ("sh1106", 0) if name == "macropad" else (options["OLED"], options["OLED_ROTATION"])
        self.oled = Oled(self.pins, *self.panel)
        self.buzzer = None
        if options["BUZZER"] == "on":
            self.buzzer = Buzzer(self.pins["buzzer"], self.pins.get("buzzer_enable"))

        self.nvm = microcontroller.nvm
        self.restarted = microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
        self.serial = usb_cdc.console
        if self.serial is not None:
            self.serial.timeout = 0
            self.serial.write_timeout = 0  # a computer that stops reading must not stop the game

    def entropy(self) -> int:
        return int.from_bytes(os.urandom(4), "big")

    def rest(self) -> None:
        time.sleep(0.001)


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(8192)  # far more than our settings need, and safe for the heap
    except OSError:
        return b""
