"""What release 1.0 stored still opens, and what was written against it still runs.

Each fixture stands beside what 1.0 itself made of it. Never regenerate them.
"""

import importlib
import json
from fractions import Fraction
from types import SimpleNamespace

import pytest

from gargant_host.simulator import Box
from playing import FIXTURES

RELEASE = FIXTURES / "release-1.0"
PUBLIC = {
    "gargant_box.app": "App",
    "gargant_box.bad_moon.rules": "BadMoon",
    "gargant_box.cues": "Cue",
    "gargant_box.dice": "Dice",
    "gargant_box.games": "GAMES Game load",
    "gargant_box.gargant.odds": "Attack",
    "gargant_box.gargant.rules": "Gargant",
    "gargant_box.journal": "Full Journal SIZE",
    "gargant_box.match": "Match Unplayable saved_settings start_match",
    "gargant_box.options": "Options",
    "gargant_box.rules": "Field Refused Rules",
    "gargant_box.screens.screen": "Screen",
    "gargant_box.screens.table": "Table",
    "gargant_box.view": "View",
    "gargant_host.balance": "Matchup Warband slaying_chances suggest_health",
    "gargant_host.cli": "main",
    "gargant_host.errors": "UserError",
    "gargant_host.record": "Record flash_state flash_to_text parse_record read_record record_to_flash",
    "gargant_host.script": "FirmwareCrash parse_script read_script run_script",
    "gargant_host.simulator": "BUILDS Box Parts",
}


def old(name):
    module, _, thing = name.rpartition(".")
    return getattr(importlib.import_module(module), thing)


def build_of(path):
    return "macropad" if "macropad" in path.name else "pico"


def assert_as_in_1_0(path, states):
    """A state may have gained keys since."""
    expected = json.loads(path.with_suffix(".json").read_text())
    assert [{key: now[key] for key in then} for then, now in zip(expected, states, strict=True)] == expected


@pytest.mark.parametrize("path", sorted(RELEASE.glob("*.flash")), ids=lambda path: path.stem)
def test_a_saved_game_resumes_redoes_and_undoes(path):
    box = Box(build_of(path), flash=path.read_bytes())
    assert box.flash == path.read_bytes()
    states = [box.state]
    for finger in [box.hold] * 2 + [box.press] * 5:
        finger("undo")
        box.wait(600)
        states.append(box.state)
    box.power_cycle()
    assert_as_in_1_0(path, [*states, box.state])
    assert box.nvm.erases == 0


@pytest.mark.parametrize("path", sorted(RELEASE.glob("*.keys")), ids=lambda path: path.stem)
def test_a_key_script_plays_the_same_game(path):
    box = Box(build_of(path), seed=1)
    box.run(path.read_text())
    assert_as_in_1_0(path, [box.state])


@pytest.mark.parametrize("module", PUBLIC)
def test_the_public_names_are_where_they_were(module):
    assert [
        name for name in PUBLIC[module].split() if not hasattr(importlib.import_module(module), name)
    ] == []


def test_a_program_that_plays_and_saves():
    rules, flash = old("gargant_box.gargant.rules.Gargant"), bytearray(b"\xff" * 4096)
    journal = old("gargant_box.journal.Journal")(flash)
    settings = {"health": 20, "inspire": 13, "rounds": 4, "control": "round"}
    old("gargant_box.match.start_match")(rules, 1, journal, settings, 7)
    match = old("gargant_box.match.Match")(rules, journal)
    for move in [("first", 1), ("hit", 2, 4), ("hit", 1, 1)]:
        match.play(move)
    assert match.undo() == ("hit", 1, 1) and (len(match), match.move(1)) == (2, ("hit", 2, 4))
    assert (journal.game, journal.seed, journal.standing, len(journal.moves)) == (1, 7, 2, 3)
    assert old("gargant_host.record.flash_state")(bytes(flash)) == match.state.state()
    with pytest.raises(old("gargant_box.rules.Refused")):
        match.play(("attack",))


def test_a_program_that_works_out_odds():
    assert old("gargant_box.gargant.odds.Attack")(3, "hammer", 1, "shield").chance() == (11, 16)
    balance = importlib.import_module("gargant_host.balance")
    warband = balance.Warband(2, "hammer", 2, 4)
    matchup = balance.Matchup((warband, warband), (1, "shield"), Fraction(1, 4), 4, 13)
    assert balance.suggest_health(balance.slaying_chances(matchup), Fraction(1, 2)) == 24


def test_a_program_with_a_box_and_a_screen_of_its_own():
    views, edges, nothing = [], [], lambda *_: None
    box = SimpleNamespace(
        options=old("gargant_box.options.Options")(b""),
        layout=old("gargant_box.layout.rings")(),
        pins={},
        key_pins=(),
        clock=SimpleNamespace(now=lambda: 1000),
        controls=SimpleNamespace(
            next_edge=lambda: edges.pop() if edges else None, lost_edges=nothing, detents=nothing
        ),
        pixels=SimpleNamespace(show=nothing),
        oled=SimpleNamespace(show=views.append, set_brightness=nothing),
        buzzer=None,
        nvm=bytearray((RELEASE / "saved-gargant-pico-1.flash").read_bytes()),
        restarted=False,
        serial=None,
        rest=nothing,
    )

    class Hello(old("gargant_box.screens.screen.Screen")):
        def view(self):
            return old("gargant_box.view.View")("Hello " + self.app.names[0], [], ("Back", "", ""))

    app = old("gargant_box.app.App")(box)
    assert app.table.state.glory == (9, 8) and app.journal.count_restart()
    app.open(Hello(app))
    app.step()
    edges.append(("a", True, 1000))
    app.step()
    assert views[0].title == "Hello P1" and "End Phase" in views[1].title
