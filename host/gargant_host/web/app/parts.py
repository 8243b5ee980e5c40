"""What lib/ is given in place of hardware. This runs on MicroPython, in the page."""

from __future__ import annotations

from random import getrandbits

from gargant_box.system.options import Options
from gargant_box.ui.keys import KEYS
from gargant_box.ui.layout import rings


class Clock:
    def __init__(self) -> None:
        self.ms = 0

    def now(self) -> int:
        return self.ms


class Controls:
    def __init__(self) -> None:
        self.edges: list[tuple[str, bool, int]] = []
        self.turned = 0

    def next_edge(self) -> tuple[str, bool, int] | None:
        return self.edges.pop(0) if self.edges else None

    def lost_edges(self) -> bool:
        return False

    def detents(self) -> int:
        turned, self.turned = self.turned, 0
        return turned


class Oled:
    def __init__(self) -> None:
        self.pages = bytearray(1024)
        self.lit = True

    def send(self, page: int, data: bytes) -> None:
        self.pages[128 * page : 128 * page + 128] = data

    def set_brightness(self, level: float) -> None:
        self.lit = level > 0


class Pixels:
    def __init__(self, count: int) -> None:
        self.colours = [(0, 0, 0)] * count

    def show(self, frame: list[int], level: float) -> None:
        self.colours = [
            (int((colour >> 16) * level), int((colour >> 8 & 255) * level), int((colour & 255) * level))
            for colour in frame
        ]


class Buzzer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.tones = [(0, 0, 0)]  # the latest changes: (serial number, ms, hz)

    def tone(self, hertz: int) -> None:
        self.tones = self.tones[-15:] + [(self.tones[-1][0] + 1, self._clock.ms, hertz)]


class Box:
    """The same attributes as the Box of hardware/box.py."""

    def __init__(self, nvm: bytearray, settings: str, clock: Clock, buzzer: Buzzer) -> None:
        self.options = Options(settings.encode())
        self.options.problems = []  # the form lists them, so the box need not at every start
        self.layout = rings()
        self.key_pins = KEYS  # the self-test names these, though nothing here has a wire
        self.pins = dict.fromkeys("knob_a knob_b oled_cs oled_reset rings buzzer".split(), "-")
        self.clock, self.controls = clock, Controls()
        self.oled, self.pixels = Oled(), Pixels(len(self.layout.spots))
        self.buzzer = buzzer
        self.nvm = nvm
        self.serial = None
        self.restarted = False
        self.resting = False

    def entropy(self) -> int:
        return getrandbits(32)

    def rest(self) -> None:
        self.resting = True
