"""Each rule of Warcry, as docs/warcry.md gives it. The Bad Moon must keep them all."""

import pytest

from gargant_host.errors import UserError
from playing import has, record


@pytest.fixture(params=["warcry", "bad-moon"])
def after(request):
    """Glowin' asks for nothing, so the same moves play both games."""

    def state(moves, settings="set players 2"):
        face = "face 3, " if request.param == "bad-moon" else ""
        return record(request.param, f"{settings}, {face}{moves}").states[-1].state()

    return state


def test_the_state_is_the_bad_moons_with_no_moon():
    plain = record("warcry", "initiative 2, points 1 +2").states[-1].state()
    moonlit = record("bad-moon", "face 3, initiative 2, points 1 +2").states[-1].state()
    assert plain == moonlit | {"game": "warcry", "face": None}


@pytest.mark.parametrize("line", ["set gitz 1", "face 1", "roller 1", "initiative 1, roll 4", "moon 2"])
def test_there_is_no_moon(line):
    with pytest.raises(UserError, match="unknown"):
        record("warcry", line)


def test_each_round_is_the_initiative_and_then_combat(after):
    moves = "points 2 +1"
    for number in (1, 2, 3, 4):
        has(after(moves), waiting="initiative", round=number, initiative=[])
        moves += ", initiative 2"
        has(after(moves), waiting="combat", initiative=[2, 1], active=None)
        moves += ", next"
    has(after(moves), waiting="final", result=None)
    has(after(moves + ", next"), waiting="over", result="player-2")


@pytest.mark.parametrize(
    ("ending", "result"),
    [
        ("next", "draw"),
        ("points 2 +1, next", "player-2"),
        ("points 2 +1, winner 1", "player-1"),
        ("points 1 +1, draw", "draw"),
        ("next, winner 2", "player-2"),
    ],
)
def test_players_have_the_last_word(after, ending, result):
    has(after("initiative 1, end, " + ending), waiting="over", round=1, result=result)


def test_extra_rounds_stop_at_12(after):
    moves = "initiative 1, next" + ", extra-round, initiative 1, next" * 11
    has(after(moves, "set rounds 1"), round=12, waiting="final")
    with pytest.raises(UserError, match="round 12 is the last"):
        after(moves + ", extra-round", "set rounds 1")


@pytest.mark.parametrize("moves", ["points 1 +1", "initiative 2", "initiative 1, next"])
def test_a_stopped_battle_resumes_where_it_stood(after, moves):
    has(after(moves + ", stop"), waiting="final")
    assert after(moves + ", stop, extra-round") == after(moves)


def test_the_order_can_be_corrected(after):
    state = after("initiative 1 2, points 3 +2, order 3 1", "set players 3")
    has(state, waiting="combat", initiative=[3, 1, 2], points=[0, 0, 2])


def test_going_to_a_round(after):
    has(after("initiative 2, goto 3"), round=3, waiting="initiative", initiative=[])
    has(after("initiative 2, goto 3 combat"), round=3, waiting="combat", initiative=[2, 1])
    has(after("goto 4, initiative 1, joined, next"), round=4, waiting="final")
    has(after("stop, goto 2, initiative 1, end, extra-round"), round=3, waiting="initiative")


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("initiative 1 1", "once"),
        ("initiative 3", "no player 3"),
        ("initiative 1, order 2 2", "once"),
        ("order 1", "no order yet"),
        ("goto 2 combat", "no order yet"),
        ("end", "expected 'initiative'"),
        ("stop, stop", "has ended"),
        ("initiative 1, end, order 2", "has ended"),
        ("points 1 -1", "has 0 points"),
        ("points 3 +1", "no player 3"),
        ("stop, draw, winner 3", "no player 3"),
        ("stop, winner 1, winner 2", "is over"),
        ("stop, draw, points 1 +1", "is over"),
    ],
)
def test_refusals(after, moves, why):
    with pytest.raises(UserError, match=why):
        after(moves)
