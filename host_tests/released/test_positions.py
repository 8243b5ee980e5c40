"""Flash stores games, moves, fields and values by position, so to move one is to misread saved games.

Each release pins its own in a positions.json. Add to the newest until it is released; never change a line.
"""

import json

import pytest

from gargant_box import games
from playing import FIXTURES

PINNED = {
    f"{path.parent.name}-{name}": (name, pinned)
    for path in sorted(FIXTURES.glob("release-*/positions.json"))
    for name, pinned in json.loads(path.read_text()).items()
}


@pytest.mark.parametrize(("name", "pinned"), PINNED.values(), ids=PINNED)
def test_every_game_move_field_and_value_keeps_its_position(name, pinned):
    assert games.GAMES[pinned["number"] - 1][0] == name
    rules = games.load(pinned["number"]).rules
    settings = [[field.name, field.default, field.values] for field in rules.SETTINGS]
    moves = [[move, [field.values for field in fields]] for move, fields in rules.MOVES]
    assert json.loads(json.dumps(settings[: len(pinned["settings"])])) == pinned["settings"]
    assert json.loads(json.dumps(moves[: len(pinned["moves"])])) == pinned["moves"]
