"""The Bad Moon by key presses, on both builds."""

import pytest

from gargant_host.formats.record import flash_to_text
from gargant_host.simulator import Box
from playing import BUILDS, box_at, choose, has, text

D6 = {1: "p1-1", 2: "p1-2", 3: "p1-3", 4: "p2-1", 5: "p2-2", 6: "p2-3"}


@pytest.fixture(params=BUILDS)
def build(request):
    return request.param


@pytest.fixture
def at(build):
    return lambda moves="", **options: box_at("bad-moon", moves, build, **options)


@pytest.mark.parametrize(
    ("face", "phase"),
    [(1, "roll"), (2, "p2-1"), (3, ""), (4, "next"), (5, "roll roll next"), (6, "roll a roll a")],
)
def test_a_whole_battle_under_each_face(build, face, phase):
    box = Box(build)
    box.press("c", "next", "next", D6[face])
    assert f"({face})" in text(box)
    for number in (1, 2, 3, 4):
        box.press("c", *phase.split())
        has(box.state, waiting="combat", round=number, initiative=[2, 1])
        box.press("b", "p2-2", "next")
    box.press("next")
    has(box.state, result="player-2", points=[0, 8])
    assert "P2 wins" in text(box)


def test_four_players_from_set_up(build):
    box = Box(build, seed=3)
    box.press("c")
    box.turn(2)
    box.press("b")
    box.turn(9)
    assert "P2 P4" in text(box)
    box.press("next", "next", "roll")
    roller = box.state["active"]
    assert roller in (2, 4) and f"P{roller} wins" in box.screen[3]
    box.press(D6[3], D6[4], D6[4])
    assert box.screen[3] == "Already in the order"
    box.press(D6[1], "undo", D6[2], D6[1])
    has(box.state, initiative=[4, 2, 1, 3], face="glowin")
    box.press(D6[3])
    box.turn(4)
    box.press("next")
    has(box.state, points=[0, 0, 5, 0], waiting="face", active=6 - roller)


@pytest.mark.parametrize(
    ("face", "roll", "gitz", "others"),
    [
        (1, 2, "pay dice", "pay dice"),
        (1, 3, "free", "pay dice"),
        (2, 4, "free", "free"),
        (6, 4, "arrive", "wait"),
    ],
)
def test_one_press_gives_both_verdicts(at, face, roll, gitz, others):
    box = at(f"face {face}, initiative 1")
    box.press(D6[roll])
    assert box.screen[1].split(maxsplit=2) == [str(roll), "Gitz:", gitz]
    assert box.screen[2].split(maxsplit=1) == ["Others:", others]


def test_rolls_cannot_be_bought_again_but_each_is_new(at):
    box = at("face 1, initiative 1")
    rolls = []
    for _ in range(8):
        box.press("roll")
        rolls.append(box.state["last_roll"]["roll"])
        box.press("undo")
        box.power_cycle()
        box.press("roll")
        assert box.state["last_roll"]["roll"] == rolls[-1]
    assert len(set(rolls)) > 2


def test_reminders_stay_through_combat_and_glowerins_ends_with_the_round(at):
    box = at("face 3, initiative 1")
    box.wait(60_000)
    assert "No abilities for Gitz" in text(box)
    box = at("face 4, initiative 1")
    assert "P2 picks" in text(box)
    box.press("next")
    box.wait(60_000)
    assert "-1 Attack" in text(box)
    box.press("next")
    assert "Attack" not in text(box)


def test_spittin(at):
    box = at("face 5, initiative 2")
    assert "P1" in box.screen[1]
    box.press("p1-2")
    assert "up to 2" in text(box)
    box.press("p2-3", "p1-1", "p1-2")
    assert box.state["strikes"] == [3, 1] and box.screen[1].split()[:2] == ["3", "1"]


def test_lurkin_says_whose_go_it_is(at):
    box = at("face 6, initiative 2")
    for key, player in [("roll", "P1"), ("roll", "P2"), ("a", "P1"), ("roll", "P1")]:
        box.press(key)
        assert f"{player}: ROLL" in text(box)
    box.press("a")
    assert box.state["waiting"] == "combat"


def test_a_lurkin_roll_cannot_be_handed_to_the_other_player():
    pairs = []
    for seed in range(8):
        box = box_at("bad-moon", "face 6, initiative 1", seed=seed)
        box.press("roll")
        first = box.state["last_roll"]
        box.press("undo", "a", "roll")
        pairs.append(first == box.state["last_roll"])
    assert not all(pairs)


@pytest.mark.parametrize("moves", ["set gitz 1 2", "face 5"])
def test_naming_another_player_buys_no_new_face_or_meteors(moves):
    for seed in range(4):
        box, rolled = box_at("bad-moon", moves, seed=seed), []
        for player in ("a", "c"):
            box.press(player, "roll")
            rolled.append(flash_to_text(box.flash).splitlines()[-1])
            box.press("undo", "undo")
        assert rolled[0] == rolled[1] and rolled[0].startswith(("face", "meteors"))


def test_points_go_down_as_far_as_0(at):
    box = at("points 1 +2, face 3, initiative 1")
    box.press("p1-1")
    box.turn(-9)
    assert box.state["points"] == [0, 0]


def test_ending_early_playing_on_and_naming_the_winner(at):
    box = at("points 1 +2, face 3, initiative 1")
    box.press("c")
    box.wait(400)
    box.press("a")
    has(box.state, round=2, waiting="initiative")
    box.double("c")  # a double tap does not end the battle
    assert box.state["waiting"] == "combat"
    box.wait(400)
    box.press("c", "c")
    box.turn(1)
    box.press("next")
    assert box.state["result"] == "player-2"
    box.press("undo", "c")
    box.turn(2)
    box.press("next")
    assert box.state["result"] == "draw" and "DRAW" in text(box)


def test_only_the_game_in_play_is_loaded_and_each_keeps_its_set_up(build):
    box = box_at("gargant", "set health 40", build)
    choose(box, "New game")
    box.press("c", "c", "next", "next")
    assert box.state["game"] == "bad-moon"
    assert not [name for name in box.modules if name.startswith("gargant_box.games.gargant")]
    choose(box, "New game")
    box.press("c", "a", "next", "next")
    assert box.state["health"] == 40
    assert not [name for name in box.modules if "bad_moon" in name]
