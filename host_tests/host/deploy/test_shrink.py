"""The firmware does the same with its names taken out."""

import random

import pytest

from gargant_box.games import GAMES
from gargant_box.ui.keys import KEYS
from gargant_host.deploy.bundle import shrunk_modules
from gargant_host.deploy.shrink import shrink
from gargant_host.firmware import firmware_files
from playing import LONG_NAMES, box_at

BASE = """
LIMIT = 2 << 3  # LIMIT, in a comment
LOW, HIGH = 1, LIMIT - 1

class Base:
    def __init__(self):
        self._secret, self.by_string = HIGH, "_secret and HIGH"

    def describe(self, width):
        return f"{self._secret:>{LOW + 2}d}{{width}}{width}" + getattr(self, "by_string")
"""
CHILD = """
from gargant_box.base import (
    HIGH,
    Base,
)

class Child(Base):
    def show(self):
        self._own, self._other = -HIGH, 0
        return self.describe(width=self._own)
"""


def test_what_goes_and_what_stays():
    sources = {"lib/gargant_box/base.py": BASE, "lib/gargant_box/child.py": CHILD, "code.py": "x.show()"}
    base, child, code = shrink(sources).values()
    scope = {}
    exec(base + child.replace("from gargant_box.base import Base", ""), scope)
    assert scope["Child"]().show() == " 15{width}-15_secret and HIGH"
    assert code == "x.show()"
    assert not {"LIMIT", "HIGH", "describe", "_secret"} & {*scope, *dir(scope["Child"]())}


def test_every_line_stays_where_it_was():
    def outline(source):
        lines = enumerate(source.split("\n"))
        return [at for at, line in lines if line.strip().startswith(("def ", "return", "raise"))]

    for name, source in shrunk_modules().items():
        assert outline(source) == outline(firmware_files()[name].read_text(encoding="utf-8")), name


@pytest.mark.parametrize("game", [name for name, *_ in GAMES])
def test_the_same_fingers_get_the_same_screens_lights_and_flash(game):
    fingers = random.Random(game)
    boxes = [box_at(game, settings=LONG_NAMES, files=files) for files in ({}, shrunk_modules())]
    assert not hasattr(boxes[1].modules["gargant_box.ui.view"], "first_fit")
    for _ in range(400):
        action = fingers.choice(KEYS + ("next", "next", "c", "knob", -1, 1, 2, 5))
        for box in boxes:
            box.turn(action) if isinstance(action, int) else box.press(action)
        plain, shrunk = ((box.pixels, box.lights, box.flash) for box in boxes)
        assert plain == shrunk
