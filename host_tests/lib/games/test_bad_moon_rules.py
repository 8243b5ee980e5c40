"""Each Rule and Ruling of the Bad Moon, as docs/bad-moon.md gives them. See also test_warcry_rules.py."""

from itertools import combinations

import pytest

from gargant_host.errors import UserError
from playing import has, moon, record

SEATINGS = [
    (players, gitz, winner)
    for players in (2, 3, 4)
    for size in range(1, players + 1)
    for gitz in combinations(range(1, players + 1), size)
    for winner in gitz
]


@pytest.mark.parametrize(("players", "gitz", "winner"), SEATINGS)
def test_the_face_passes_left_among_gitz_players_and_the_last_stays(players, gitz, winner):
    moves = f"set players {players}, set rounds 6, set gitz {' '.join(map(str, gitz))}"
    if len(gitz) > 1:
        has(moon(moves), waiting="roller", active=None)
        moves += f", roller {winner}"
    clockwise = [(winner - 1 + step) % players + 1 for step in range(players)]
    rollers = [player for player in clockwise if player in gitz]
    for number in range(6):
        if number < len(rollers):
            has(moon(moves), waiting="face", active=rollers[number], face=None, round=number + 1)
            moves += f", face {number % 3 + 1}"
        face = ("grinnin", "howlin", "glowin")[min(number, len(rollers) - 1) % 3]
        has(moon(moves), waiting="initiative", face=face)
        moves += f", initiative {' '.join(map(str, clockwise))}, next"
    has(moon(moves), waiting="final")


@pytest.mark.parametrize(("face", "needed"), [(1, 4), (2, 4), (6, 5)])
def test_boundary_rolls(face, needed):
    verdicts = {-2: (False, False), -1: (True, False), 0: (True, True)}
    for offset, (gitz, other) in verdicts.items():
        roll = needed + offset
        has(
            moon(f"face {face}, initiative 1, roll {roll}"),
            last_roll={"roll": roll, "gitz": gitz, "other": other},
        )


@pytest.mark.parametrize(("face", "waiting"), [(4, "glower"), (5, "meteors")])
def test_the_last_in_the_order_picks(face, waiting):
    has(moon(f"face {face}, initiative 2"), waiting=waiting, active=1)
    has(moon(f"set players 4, face {face}, initiative 4 1 3"), active=2, initiative=[4, 1, 3, 2])


def test_spittin_strikes_up_to_d3_fighters_each_with_its_own_roll():
    moves = "face 5, initiative 1, meteors 3, strike 3, strike 1"
    has(moon(moves + ", next"), waiting="combat", strikes=[3, 1])
    has(moon(moves + ", next, next"), strikes=[], initiative=[], round=2)


def test_lurkin_goes_round_until_everyone_has_passed():
    moves = "set players 3, face 6, initiative 3 1"
    for move, active in [
        ("roll 1", 1),
        ("pass", 2),
        ("roll 6", 3),
        ("roll 2", 2),
        ("pass", 3),
        ("roll 5", 3),
    ]:
        moves += ", " + move
        has(moon(moves), waiting="lurk", active=active)
    has(moon(moves + ", pass"), waiting="combat", active=None)
    has(moon(moves + ", pass, next, initiative 1 2"), waiting="lurk", active=1, last_roll=None)


@pytest.mark.parametrize("face", [1, 6])
def test_the_state_does_not_grow_with_the_rolls(face):
    """A record keeps every state, so one that grew would take quadratic memory."""
    states = record("bad-moon", f"face {face}, initiative 1" + ", roll 4" * 500).states
    assert len(repr(vars(states[-1]))) <= len(repr(vars(states[4]))) + 4  # counters gain digits


@pytest.mark.parametrize("wrong", range(1, 7))
@pytest.mark.parametrize("right", range(1, 7))
def test_a_corrected_face_has_its_say_unless_combat_has_begun(wrong, right):
    assert moon(f"face {wrong}, moon {right}") == moon(f"face {right}")
    corrected, truth = moon(f"face {wrong}, initiative 2, moon {right}"), moon(f"face {right}, initiative 2")
    assert corrected == (truth if wrong > 3 else truth | {"waiting": "combat", "active": None})


def test_a_corrected_face_drops_the_wrong_ones_rolls_and_stays():
    has(moon("face 1, initiative 1, roll 4, moon 2"), face="howlin", last_roll=None)
    has(moon("face 5, initiative 1, meteors 2, strike 3, moon 5"), waiting="strike", strikes=[3])
    has(moon("face 5, initiative 1, meteors 2, strike 3, moon 3, next"), face="glowin", round=2)


@pytest.mark.parametrize(
    ("moves", "active"),
    [
        ("face 4, initiative 1 2", 1),
        ("face 5, initiative 1 2, meteors 2", 1),
        ("face 6, initiative 1 2", 3),
        ("face 6, initiative 1 2, roll 3", 2),
        ("face 3, initiative 1 2", None),
    ],
)
def test_a_corrected_order_changes_who_acts(moves, active):
    has(moon(f"set players 3, {moves}, order 3 2"), initiative=[3, 2, 1], active=active)


def test_going_to_a_round_asks_for_a_face_only_if_it_has_another():
    has(moon("goto 3"), round=3, waiting="face", active=1)
    has(moon("face 2, goto 3, goto 1"), waiting="initiative", face="howlin")
    two = "set gitz 1 2, roller 2, face 2"
    has(moon(two + ", goto 1"), waiting="initiative", face="howlin")
    has(moon(two + ", goto 4"), waiting="face", face=None, active=1)
    has(moon(two + ", goto 4, face 3, goto 2"), waiting="initiative", face="glowin")


@pytest.mark.parametrize(
    "moves", ["set gitz 1 2", "set gitz 2", "face 5, initiative 1, meteors 2", "face 6, initiative 1, pass"]
)
def test_the_battle_can_stop_and_resume_at_the_moons_prompts(moves):
    has(moon(moves + ", stop"), waiting="final", active=None)
    assert moon(moves + ", stop, extra-round") == moon(moves)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("set gitz 3", "no player 3"),
        ("set players 3, set gitz 1 3, roller 2", "leads no Gitz"),
        ("set players 4, face 1, initiative 1 2", "once"),
        ("face 3, initiative 1, roll 4", "no roll"),
        ("face 5, initiative 1, meteors 1, strike 1, strike 1", "every meteor"),
        ("moon 1", "no face yet"),
        ("face 1, stop, moon 2", "has ended"),
        ("set gitz 1 2, goto 2", "not rolled off"),
        ("set gitz 1 2, stop, goto 2", "not rolled off"),
    ],
)
def test_refusals(moves, why):
    with pytest.raises(UserError, match=why):
        moon(moves)
