"""Every wire that leaves the Pico, worked out from hardware/boards/, and the pin table that lists them."""

from typing import NamedTuple

from gargant_box.ui.keys import KEYS
from hardware.boards import adafruit_macropad_rp2040 as macropad
from hardware.boards import raspberry_pi_pico as pico

# The Pico's pads, numbered anticlockwise from the left of its USB socket.
PADS = dict(enumerate((
    "GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7",
    "GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15",
    "GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN",
    "GP26", "GP27", "AGND", "GP28", "ADC_VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS",
), start=1))  # fmt: skip
PAD_OF = {name: pad for pad, name in PADS.items() if name != "GND"}
PIN_OF_KEY = dict(zip(KEYS, pico.KEYS, strict=True))


class Wire(NamedTuple):
    pad: int
    part: str
    end: str  # where on that part


SIGNALS = {
    "knob_a": ("Encoder", "A"),
    "knob_b": ("Encoder", "B"),
    "oled_cs": ("OLED", "CS"),
    "oled_clock": ("OLED", "CLK"),
    "oled_data": ("OLED", "DIN"),
    "oled_dc": ("OLED", "DC"),
    "oled_reset": ("OLED", "RES"),
    "rings": ("Proto board", "74AHCT125 pin 2"),
    "buzzer": ("Buzzer", "either leg, through 330 Ω"),
}
SUPPLIES = (
    Wire(3, "Keys", "the other leg of all twelve"),
    Wire(18, "Encoder", "C, and the switch's other leg"),
    Wire(23, "OLED", "GND"),
    Wire(28, "Buzzer", "the other leg"),
    Wire(PAD_OF["3V3"], "OLED", "VCC"),
    Wire(38, "Proto board", "GND rail"),
    Wire(PAD_OF["VBUS"], "Proto board", "5 V rail"),
)


def wires() -> list[Wire]:
    keys = [
        Wire(PAD_OF[pin], *(("Encoder", "switch") if key == "knob" else ("Keys", key)))
        for key, pin in zip(KEYS, pico.KEYS, strict=True)
    ]
    signals = [Wire(PAD_OF[pin], *SIGNALS[signal]) for signal, pin in pico.PINS.items()]
    return sorted([*keys, *signals, *SUPPLIES])


def pin_table() -> str:
    built_in = dict(zip(KEYS, macropad.KEYS, strict=True)) | macropad.PINS
    lines = [
        "# Pin table",
        "",
        "`make wiring` writes this page from `hardware/boards/`, which the firmware uses too.",
        "",
        "## Pico box",
        "",
        "One row is one wire. With the USB socket at the top and the chip facing you, pads 1 to 20 run down",
        "the left edge and 21 to 40 up the right.",
        "",
        "| Pad | Pico pin | Part | Where on it |",
        "|---:|---|---|---|",
        *(f"| {wire.pad} | {PADS[wire.pad]} | {wire.part} | {wire.end} |" for wire in wires()),
        "",
        "## MacroPad",
        "",
        "There is nothing to wire. These are the names in CircuitPython's `board` module.",
        "",
        "| Control | Pin |",
        "|---|---|",
        *(f"| {control} | {pin} |" for control, pin in built_in.items()),
    ]
    return "\n".join(lines) + "\n"
