"""Each Rule and Ruling of the Bad Moon, as docs/bad-moon.md gives them."""

from itertools import combinations

import pytest

from gargant_host.errors import UserError
from playing import has, moon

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


@pytest.mark.parametrize(
    ("ending", "result"),
    [
        ("next", "draw"),
        ("points 2 +1, next", "player-2"),
        ("points 2 +1, winner 1", "player-1"),
        ("points 1 +1, draw", "draw"),
    ],
)
def test_players_have_the_last_word(ending, result):
    has(moon("face 3, initiative 1, end, " + ending), waiting="over", round=1, result=result)


def test_extra_rounds_stop_at_12():
    moves = "set rounds 1, face 3, initiative 1, next" + ", extra-round, initiative 1, next" * 11
    has(moon(moves), round=12, waiting="final")
    with pytest.raises(UserError, match="round 12 is the last"):
        moon(moves + ", extra-round")


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("set gitz 3", "no player 3"),
        ("set players 3, set gitz 1 3, roller 2", "leads no Gitz"),
        ("face 1, initiative 1 1", "once"),
        ("face 1, initiative 3", "no player 3"),
        ("set players 4, face 1, initiative 1 2", "once"),
        ("face 3, initiative 1, roll 4", "no roll"),
        ("face 5, initiative 1, meteors 1, strike 1, strike 1", "every meteor"),
        ("points 1 -1", "has 0 points"),
        ("points 3 +1", "no player 3"),
    ],
)
def test_refusals(moves, why):
    with pytest.raises(UserError, match=why):
        moon(moves)
