"""Each Rule and Ruling of the Smoulder-mad Gargant, as docs/gargant.md gives them."""

import pytest

from gargant_host.errors import UserError
from playing import CONTROL, RAMPAGE, TURN, gargant, has, record, whole_round


@pytest.mark.parametrize("first", [1, 2])
def test_a_round_is_gargant_first_player_second_player_four_times(first):
    states = [state.state() for state in record("gargant", whole_round(first)).states[1:]]
    order = [state["active"] for state in states if state["waiting"] != "control"]
    assert order == ["gargant", first, 3 - first] * 4 + [None]
    has(states[-1], waiting="end-phase", activations=[4, 4, 4])


def test_thickening_hide_is_its_whole_activation():
    has(gargant("first 2"), waiting="next", active="gargant", guard=True, activations=[1, 0, 0])


def test_a_new_round_clears_guard_controller_and_tokens():
    has(gargant(whole_round()), guard=True, controller=1)
    has(gargant(whole_round() + ", next"), round=2, guard=False, controller=None, activations=[0, 0, 0])


def test_a_card_can_give_or_take_guard():
    has(gargant("guard on, first 1"), waiting="control")
    has(gargant(TURN + ", guard off, next, next"), waiting="next", guard=True)
    has(gargant(RAMPAGE + ", guard off"), waiting="rampage", guard=False)


@pytest.mark.parametrize(("glory", "underdog"), [("hit 1 2", 2), ("hit 2 1", 1), ("hit 1 2, hit 2 2", None)])
def test_the_underdog_is_fixed_as_the_round_begins(glory, underdog):
    has(gargant(f"{glory}, {whole_round()}"), underdog=None)
    has(gargant(f"{glory}, {whole_round()}, next, glory 1 +9, glory 2 +1, first 1"), underdog=underdog)


@pytest.mark.parametrize(
    ("moves", "waiting", "controller"),
    [
        (CONTROL, "control", None),
        (RAMPAGE + ", attack, next, next", "rampage", 1),
        (f"set control rampage, {RAMPAGE}, attack", "next", 1),
        (f"set control rampage, {RAMPAGE}, attack, next, next", "control", None),
        ("wiped 2, " + CONTROL, "rampage", 2),
        ("set control rampage, wiped 2, " + CONTROL, "rampage", 2),
        (CONTROL + ", wiped 2", "rampage", 2),
        (CONTROL + ", slain 2 1 last", "rampage", 2),
        (RAMPAGE + ", wiped 2", "rampage", 1),  # an open Rampage never changes hands
        (RAMPAGE + ", wiped 2, attack, next, next", "rampage", 2),
        (f"wiped 2, {CONTROL}, raised 2, attack, next, next", "rampage", 2),
        (f"set control rampage, wiped 2, {CONTROL}, raised 2, attack, next, next", "control", None),
        ("wiped 2, raised 2, " + CONTROL, "control", None),
        ("wiped 1, wiped 2, " + CONTROL, "control", None),
        (f"wiped 1, wiped 2, {CONTROL}, raised 1", "rampage", 2),
        (RAMPAGE + ", wiped 2, wiped 1, attack, next, next", "rampage", 1),
    ],
)
def test_who_controls_the_rampage(moves, waiting, controller):
    has(gargant(moves), waiting=waiting, controller=controller)


def test_an_attack_ends_the_rampage_with_no_further_effect():
    has(gargant(f"hit 1 5, {RAMPAGE}, attack"), active=1, damage=5, bellows=0)


@pytest.mark.parametrize(
    ("damage", "outcome", "waiting", "bellows"),
    [
        (12, "blocked", "next", 1),
        (13, "blocked", "next", 1),
        (12, "no-target", "regenerate", 0),
        (13, "no-target", "next", 1),
    ],
)
def test_bellow_or_regeneration(damage, outcome, waiting, bellows):
    has(gargant(f"hurt {damage}, {RAMPAGE}, {outcome}"), active="gargant", waiting=waiting, bellows=bellows)


@pytest.mark.parametrize(("successes", "damage"), [(0, 3), (2, 1), (4, 0)])
def test_regeneration_stops_at_0_and_takes_no_glory_back(successes, damage):
    has(gargant(f"hit 2 3, {RAMPAGE}, no-target, regenerate {successes}"), damage=damage, glory=[0, 3])


@pytest.mark.parametrize(
    ("moves", "glory", "damage", "inspired"),
    [
        ("hit 1 12", [12, 0], 12, False),
        ("hit 1 12, hit 2 1", [12, 1], 13, True),
        ("hit 1 12, hit 2 5", [12, 5], 17, True),
        ("hurt 13, hit 1 1, hit 1 1, hit 2 2", [2, 1], 17, True),
        ("hurt 13, heal 15, hit 1 3", [1, 0], 3, True),
        ("set inspire 2, hit 1 2, hit 1 2", [3, 0], 4, True),
        ("hurt 15, hurt 9, hit 2 15", [0, 1], 39, True),
    ],
)
def test_glory_for_damage(moves, glory, damage, inspired):
    has(gargant(moves), glory=glory, damage=damage, inspired=inspired)


def test_the_other_player_gains_a_bounty():
    has(gargant("slain 1 2, wiped 1, slain 1 3, slain 2 0"), glory=[0, 5], wiped=[True, False])


def test_a_slain_gargant_is_skipped_and_the_round_played_out():
    slain = f"set health 14, {TURN}, hit 1 14"
    has(gargant(slain + ", next, next"), active=1, activations=[1, 2, 1], result=None)
    has(gargant(slain + ", next" * 7 + ", slain 1 9, slain 1 9, next"), waiting="over", result="player-2")


@pytest.mark.parametrize("moves", [CONTROL, RAMPAGE, RAMPAGE + ", no-target"])
def test_slain_in_its_own_activation(moves):
    has(gargant(f"set health 14, {moves}, hurt 14"), waiting="next", active="gargant", slain=True)


def test_both_lose_only_after_the_fourth_end_phase():
    rounds = ", next, ".join([whole_round()] * 4)
    has(gargant("hit 1 9, " + rounds), round=4, waiting="end-phase", result=None)
    has(gargant(f"hit 1 9, {rounds}, next"), round=4, waiting="over", result="both-lose")


def test_slain_during_an_end_phase():
    slain = f"set health 14, {whole_round()}, hit 2 14, next"
    has(gargant("set rounds 1, " + slain), result="player-2")
    has(gargant(slain + ", first 1"), round=2, active=1, activations=[0, 1, 0])
    has(gargant(slain + ", first 1" + ", next" * 8), round=2, result="player-2")


def test_level_glory_is_a_draw():
    has(gargant("set health 14, hit 1 7, hit 2 7, first 1" + ", next" * 8), result="draw")


def test_goto_joins_a_game_under_way():
    has(
        gargant("hit 1 4, goto 3 8 2"),
        round=3, active=2, activations=[3, 2, 3], guard=True, underdog=2, waiting="next",
    )  # fmt: skip
    has(gargant("goto 2 4 1, underdog 1"), waiting="control", underdog=1)
    has(gargant(RAMPAGE + ", goto 1 10 1"), waiting="rampage", controller=1, activations=[4, 3, 3])
    has(gargant(RAMPAGE + ", goto 1 1 2"), waiting="next", activations=[1, 0, 0], controller=None)
    has(gargant("underdog 1, goto 1 2 1"), underdog=1, guard=True)
    has(gargant("goto 4 13 1"), waiting="end-phase", activations=[4, 4, 4])
    has(gargant(RAMPAGE + ", goto 2 0 1"), waiting="first", round=2, guard=False)


def test_goto_gives_a_slain_gargant_no_tokens():
    slain = f"set health 14, {TURN}, hit 1 14"
    has(gargant(slain + ", goto 1 11 1"), active=1, activations=[1, 4, 3])
    has(gargant(slain + ", goto 2 7 1"), active=1, activations=[0, 3, 2], guard=False)


def test_uninspiring_brings_back_full_glory_until_it_inspires_again():
    mended = "hit 1 13, heal 2, uninspire"
    has(gargant(mended), inspired=False, damage=11, glory=[13, 0])
    has(gargant(mended + ", hit 2 3"), inspired=True, glory=[13, 3])


def test_a_revived_gargant_has_lost_the_activations_that_it_missed():
    revived = f"set health 14, {TURN}, hit 1 15, next, next, revive 2"
    has(gargant(revived), slain=False, damage=13, inspired=True, active=1, activations=[1, 2, 1])
    has(gargant(revived + ", next, next"), waiting="control", activations=[2, 2, 2])
    has(gargant("set health 14, hurt 14, revive 15"), slain=False, damage=0)
    has(gargant(f"set health 14, {RAMPAGE}, hurt 14, revive 1, next"), active=1, activations=[2, 2, 1])


@pytest.mark.parametrize(
    ("moves", "result"),
    [
        (RAMPAGE + ", hit 1 9, end", "both-lose"),
        ("hit 1 12, hit 2 13, first 1, end", "player-2"),
        ("hurt 15, hurt 15, end", "draw"),
        ("hurt 15, hurt 15, end, winner 1", "player-1"),
    ],
)
def test_ending_early_and_settling_a_draw(moves, result):
    has(gargant(moves), waiting="over", active=None, result=result)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        *(
            (f"hurt 15, hurt 15, {move}", "already slain")
            for move in ("hit 1 1", "hurt 1", "heal 1", "guard on", "health 60")
        ),
        ("hurt 15, health 15", "16 or more"),
        ("set inspire 20, health 19", "20 or more"),
        ("glory 1 +2, glory 1 -3", "has 2 glory"),
        ("goto 5 1 1", "1 to 4"),
        ("next", "expected 'first'"),
        ("uninspire", "not inspired"),
        ("hurt 13, uninspire", "less than 13"),
        ("hurt 13, revive 1", "not slain"),
        ("hurt 15, hurt 12, revive 2", "3 or more"),
        ("winner 1", "expected 'first'"),
        ("end, winner 1", "not drawn"),
        ("hit 1 15, hurt 15, end, winner 2", "not drawn"),
        (RAMPAGE + ", next", "expected 'attack'"),
        ("set rounds 1, goto 1 13 1, next, slain 1 1", "only undo"),
    ],
)
def test_refusals(moves, why):
    with pytest.raises(UserError, match=why):
        gargant(moves)
