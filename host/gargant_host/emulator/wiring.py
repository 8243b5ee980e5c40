"""What the emulated chip must know of each build."""

from typing import NamedTuple

from gargant_box.ui.keys import KEYS
from gargant_host.builds import record, wiring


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
    gpio, board = wiring(build), record(build)
    knob = gpio["knob_a"], gpio["knob_b"]
    return Wiring(
        board_id=board.id,
        flash_size=board.flash_size,
        keys={key: gpio[key] for key in KEYS},
        knob=knob[::-1] if board.knob_runs_backwards else knob,
        oled={job: gpio[f"oled_{job}"] for job in ("cs", "reset", "dc", "clock", "data")},
        controller=board.panel or pico_oled,
        pixels=gpio["lights"],
        lights=board.lights,
    )
