"""The table of presses in docs/controls.md, as key scripts."""

import pytest

from playing import BUILDS, RAMPAGE, TURN, box_at, has

RESULT = "set health 40, set rounds 1, goto 1 13 1, next"
BUDGETS = [  # game, moves so far, script, what it must have done
    ("gargant", TURN, "press p2-3", {"damage": 3, "glory": [0, 3]}),
    ("gargant", TURN, "press p1-3, turn +4", {"damage": 7, "glory": [7, 0]}),
    ("gargant", TURN, "press next", {"active": 2}),
    ("gargant", TURN, "press undo", {"active": "gargant"}),
    ("gargant", TURN, "press undo, hold undo", {"active": 1}),
    ("gargant", RAMPAGE, "press next", {"active": 1, "bellows": 0}),
    ("gargant", RAMPAGE, "press a, press next", {"active": 1, "bellows": 1}),
    ("gargant", "hurt 13, " + RAMPAGE, "press c, press next", {"active": 1, "bellows": 1}),
    ("gargant", RAMPAGE, "press c, press roll, press next", {"active": 1, "bellows": 0}),
    ("gargant", TURN, "press b, press p2-2", {"glory": [0, 2], "damage": 0}),
    ("gargant", TURN, "press b, press c, press p2-2", {"glory": [0, 2], "wiped": [True, False]}),
    ("gargant", TURN, "power-cycle, press p1-1", {"damage": 1, "active": 1}),
    ("gargant", RESULT, "power-cycle, press c, press c, press next", {"health": 40, "waiting": "first"}),
    (
        "bad-moon",
        "face 1, initiative 1",
        "press p1-3",
        {"last_roll": {"roll": 3, "gitz": True, "other": False}},
    ),
    (
        "bad-moon",
        "face 2, initiative 1",
        "press p2-1",
        {"last_roll": {"roll": 4, "gitz": True, "other": True}},
    ),
    ("bad-moon", "face 6, initiative 1", "press roll", {"active": 2}),
]


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(("game", "moves", "script", "expected"), BUDGETS)
def test_budget(build, game, moves, script, expected):
    box = box_at(game, moves, build)
    box.run(script.replace(", ", "\n"))
    has(box.state, **expected)
