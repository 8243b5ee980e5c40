"""Spelling a name on the box."""

import random

import pytest

from gargant_box.ui.keys import KEYS
from gargant_host.simulator import Box
from playing import watch_views

A, E, I, M, Q, V = "p1-1", "p1-2", "p1-3", "p2-1", "p2-2", "p2-3"  # noqa: E741


@pytest.fixture
def box():
    box = Box("pico")
    watch_views(box)
    box.spelt = []
    box.app.ctx.open("spell.Spell", box.spelt.append)
    box.wait(50)
    return box


def test_with_the_knob_and_the_last_letter_needs_no_adding(box):
    for clicks in (-1, 15):
        box.turn(clicks)
        box.press("knob")
    box.turn(5)
    assert box.screen[0] == "Name: Zoe"
    box.press("c")
    assert box.spelt == ["Zoe"] and box.screen[0] == "Choose a game"


def test_with_the_keys_however_quick(box):
    box.press(A)
    box.double(M)
    box.press("b")
    box.double(M)
    box.press("b", "b", A, A, M, M, M, "next", "next")
    assert box.spelt == ["Ann Bo"]


def test_a_capital_inside_a_name_but_never_a_small_first_letter(box):
    box.press(M, "roll", A, A, A, I, I, I, "roll", A, V, V, V, V, "c")
    assert box.spelt == ["McKay"]


@pytest.mark.parametrize("key", ["b", "knob", "next"])
def test_a_double_tap_adds_one_letter_and_no_more(box, key):
    box.press(E)
    box.double(key)
    assert box.screen[0] == "Name: E_" and not box.spelt


def test_slips_are_mended(box):
    box.press(A, E, Q, V)
    box.double("undo")
    assert box.screen[0] == "Name: Ae_"
    box.hold("undo")
    assert box.screen[0] == "Name: Aeq_"
    box.press("a", "a")
    box.wait(400)
    box.double("a")
    assert box.screen[0] == "Name: _"
    box.press("a")
    assert box.screen[0] == "Choose a game" and not box.spelt


def test_a_name_has_from_one_to_twelve_letters(box):
    box.press("c", "next", "b")
    assert not box.spelt
    box.press(*[A, M] * 6, A)
    assert box.screen[0] == "12 letters at most"
    box.press("c")
    assert box.spelt == ["Amamamamamam"]


def test_whatever_is_pressed_the_name_is_sound(box):
    chance = random.Random(2)
    for _ in range(300):
        box.turn(chance.randint(-5, 5)) if chance.random() < 0.3 else box.press(chance.choice(KEYS))
        if box.screen[0] == "Choose a game":
            box.app.ctx.open("spell.Spell", box.spelt.append)
            box.wait(50)
    assert len(box.spelt) > 5
    assert all(name[0].isupper() and name == name.strip("_ ") and len(name) <= 12 for name in box.spelt)


def test_a_name_spelt_at_set_up_reaches_the_game():
    box = Box("pico")
    box.press("a", "b", "b", "b", "b")
    box.turn(1)
    box.press("c", A, A, M, M, M, "c", "next", "next")
    box.power_cycle()
    assert box.state["names"] == ["Bo", None]
