"""What the emulated chip must know of each build."""

from typing import NamedTuple

from gargant_box.ui.keys import KEYS
from gargant_host.builds import CHAINS, wiring


class Wiring(NamedTuple):
    board_id: str
    flash_size: int
    keys: dict[str, int]
    knob: tuple[int, int]  # turning clockwise, the first of these closes first
    oled: dict[str, int]
    controller: str
    pixels: int
    lights: dict[str, int]  # how many pixels each group has, in their order on the chain


def wiring_of(build: str, pico_oled: str = "ssd1309") -> Wiring:
    gpio, macropad = wiring(build), build == "macropad"
    knob = gpio["knob_a"], gpio["knob_b"]
    return Wiring(
        board_id="adafruit_macropad_rp2040" if macropad else "raspberry_pi_pico",
        flash_size=(8 if macropad else 2) << 20,
        keys={key: gpio[key] for key in KEYS},
        knob=knob[::-1] if macropad else knob,
        oled={job: gpio[f"oled_{job}"] for job in ("cs", "reset", "dc", "clock", "data")},
        controller="sh1106" if macropad else pico_oled,
        pixels=gpio["lights"],
        lights=CHAINS[build],
    )
