"""Screens that a newcomer would stall at, unless they say what to press and who is meant."""

import pytest

from playing import TURN, box_at, choose

ENDED = "first 1, glory 1 +2, end"


def _ending():
    box = box_at("underworlds", "first 1")
    choose(box, "End the game")
    return box


def _mending():
    box = box_at("gargant", TURN + ", hit 1 2")
    choose(box, "Log")
    box.press("b")
    box.turn(1)
    box.press("next")
    return box


def _after_a_result(key):
    box = box_at("underworlds", ENDED)
    box.press(key)
    return box


@pytest.mark.parametrize("key", ["next", "knob"])
@pytest.mark.parametrize(
    "ask, yes",
    [
        (_ending, "End it"),
        (_mending, "Mend"),
        (lambda: _after_a_result("a"), "New"),
        (lambda: _after_a_result("c"), "Again"),
    ],
)
def test_a_question_that_only_c_answers_says_so(ask, yes, key):
    box = ask()
    title, flash = box.screen[0], box.flash
    box.press(key)
    assert box.screen[3] == "Press C: " + yes and box.screen[4].endswith(yes)
    assert box.screen[0] == title and box.flash == flash


@pytest.mark.parametrize(
    "names, shown",
    [
        ("Ann Bo Christine Christopher", "Ann Bo Chrstn Chrstp"),
        ("Ironjaw Sporehead Mudfoot Wartnose", "Iron Spor Mudf Wart"),
    ],
)
def test_past_games_spell_names_as_the_game_did_while_they_fit(names, shown):
    seats = ", ".join(f"name {seat} {name}" for seat, name in enumerate(names.split(), 1))
    box = box_at("warcry", "set players 4, " + seats)
    choose(box, "Past games")
    assert box.screen[2] == shown
