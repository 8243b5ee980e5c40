"""Seeded random fingers: no crash, no text off the screen, no frame over the limit, and no game lost."""

import random

import pytest

from gargant_box.ui.keys import KEYS
from gargant_host.formats.record import flash_to_text, parse_record
from playing import BUILDS, LONG_NAMES, box_at, watch_views

STARTS = [
    ("gargant", ""),
    ("gargant", "set health 60, set inspire 40, set control rampage"),
    ("gargant", "set health 60, set rounds 2" + ", glory 1 +15, glory 2 +15" * 7),
    ("bad-moon", "set gitz 1 2"),
    ("bad-moon", "set players 3, set gitz 1 2 3" + ", points 2 +15" * 7),
    ("bad-moon", "set players 4, set gitz 1 2 3 4" + ", points 1 +15, points 4 +15" * 7),
]


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("start", range(len(STARTS)))
def test_mashing(build, start, presses=700, seed=0):
    fingers = random.Random(f"{build} {start} {seed}")
    box = box_at(*STARTS[start], build, settings=LONG_NAMES if (start + (build == "pico")) % 2 else None)
    watch_views(box)
    for _ in range(presses):
        luck = fingers.random()
        if luck < 0.12:
            box.turn(fingers.choice([-9, -2, -1, 1, 1, 2, 5, 14]))
        elif luck < 0.14:
            box.hold("undo")
        elif luck < 0.16:
            box.wait(fingers.choice([500, 3200]))
        elif luck < 0.17:
            state = box.state
            box.power_cycle()
            watch_views(box)
            assert box.state == state and "won't open" not in box.screen[0]
        else:
            box.press(fingers.choice(KEYS + ("next", "next", "next", "a", "c", "roll")))
    assert max(frame.milliamps for frame in box.light_frames) <= 300
    assert "?" * 3 not in "".join(box.screen)
    assert parse_record(flash_to_text(box.flash).encode(), "export").states[-1].state() == box.state
