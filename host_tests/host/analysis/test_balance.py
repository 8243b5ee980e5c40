"""`gargant-box balance`, against seeded games played through the real rules."""

import json
import math
import random
from fractions import Fraction

import pytest

from gargant_host.analysis.balance import Matchup, Warband, slaying_chances
from gargant_host.cli import main
from known_matchups import attack_of, attacks_due, moves_of, new_game

GAMES = 2500


def play(matchup, health, dice):
    """The round in which the Gargant is slain, or None."""
    game = new_game(matchup, health)
    return next((game.round for _ in moves_of(game, matchup, dice) if game.slain), None)


def matchup(one, two, save=(1, "shield"), regenerates=0, rounds=4, inspire=13, inspired_save=None):
    return Matchup((one, two), save, Fraction(regenerates), rounds, inspire, inspired_save)


PLAIN = Warband(2, "hammer", 2, 4)
IDLE = Warband(1, "swords", 1, 0)


each_matchup = pytest.mark.parametrize(
    ("case", "health"),
    [
        (matchup(PLAIN, PLAIN, regenerates="1/4", inspired_save=(2, "shield")), 20),
        (matchup(PLAIN, Warband(3, "swords", 3, 4), regenerates=1), 14),  # healing is often wasted at 0
        (matchup(Warband(3, "hammer", 3, 2, cleave=True), PLAIN, (2, "dodge"), "1/2", 5, inspire=6), 22),
        (matchup(Warband(2, "swords", 2, 6, support=2), Warband(4, "hammer", 5, 1), regenerates=1), 30),
        (matchup(Warband(3, "hammer", 4, 3, ensnare=True), IDLE, regenerates="3/4", inspire=20), 20),
    ],
)


@each_matchup
def test_it_agrees_with_games_played_through_the_rules(case, health):
    dice = random.Random(health)
    falls = [play(case, health, dice) for _ in range(GAMES)]
    by_round = slaying_chances(case)[health]
    assert 0.1 < by_round[-1] < 0.9, "a foregone game would prove little"
    for number, chance in enumerate(by_round, 1):
        seen = sum(fall is not None and fall <= number for fall in falls) / GAMES
        standard_error = math.sqrt(chance * (1 - chance) / GAMES)
        assert abs(seen - chance) <= 3.5 * standard_error, number


@each_matchup
def test_it_equals_the_sum_over_every_course_that_the_rules_allow(case, health):
    """Sampled games could hide a small bias. This follows every branch, with its exact chance."""
    known = {}

    def slain_chance(game, attacks_made):
        if game.slain or game.waiting == "over":
            return Fraction(game.slain)
        key = (game.round, game.activation, game.waiting, game.damage, game.inspired, attacks_made)
        if key not in known:
            known[key] = sum(
                chance * slain_chance(game.after(move) if move else game, made)
                for chance, move, made in branches(game, attacks_made)
            )
        return known[key]

    def branches(game, made):
        if game.waiting in ("first", "control"):
            return [(1, (game.waiting, 1 + game.round % 2), 0)]
        if game.waiting == "rampage":
            return [(case.regenerates, ("no-target",), 0), (1 - case.regenerates, ("attack",), 0)]
        if game.waiting == "regenerate":
            return [(Fraction(math.comb(4, heals), 16), ("regenerate", heals), 0) for heals in range(5)]
        if game.active in (1, 2) and made < attacks_due(game, case):
            hit = Fraction(*attack_of(game, case).chance())
            blow = ("hit", game.active, case.warbands[game.active - 1].damage)
            return [(hit, blow, made + 1), (1 - hit, None, made + 1)]
        return [(1, ("next",), 0)]

    assert slain_chance(new_game(case, health), 0) == slaying_chances(case)[health][-1]


def test_without_regeneration_it_is_exactly_binomial():
    hit = Fraction(5, 12)  # 2 hammers against 1 die on Guard
    thirteen_hits = sum(math.comb(32, k) * hit**k * (1 - hit) ** (32 - k) for k in range(13, 33))
    assert slaying_chances(matchup(PLAIN, PLAIN))[25][-1] == thirteen_hits


def test_an_inspired_gargant_never_regenerates():
    # The first hit inspires it, and before that there is nothing to heal.
    always, never = (matchup(PLAIN, PLAIN, regenerates=often, inspire=2) for often in (1, 0))
    assert slaying_chances(always) == slaying_chances(never)


def balance(capsys, words=""):
    assert main(["balance", *words.split()]) == 0
    return capsys.readouterr().out


def test_run_bare_it_shows_every_health_and_its_assumptions(capsys):
    answer = json.loads(balance(capsys, "--json"))
    assert list(answer["slain_by_round"]) == [str(health) for health in range(14, 61)]
    text = balance(capsys)
    rows = [line for line in text.splitlines() if "|" in line]
    assert [row.split()[0] for row in rows] == list(answer["slain_by_round"])
    assert [row.count("#") for row in rows] == [round(40 * c[-1]) for c in answer["slain_by_round"].values()]
    assert [int(row.split()[0]) for row in rows if "<--" in row] == [answer["health"]]
    assert f"Suggested Health: {answer['health']}." in text
    assert "stand-in" in text
    assert all(assumption in " ".join(text.split()) for assumption in answer["assumptions"])
    assert max(map(len, text.splitlines())) < 80


def test_the_flags_describe_the_matchup(capsys):
    words = "--p1 3 Hammer 2 4 flanked --p2 2 swords 3 3 cleave ensnare --save 2 dodges --regenerate 40%"
    answer = json.loads(balance(capsys, words + " --rounds 5 --inspire 20 --json"))
    bands = Warband(3, "hammer", 2, 4, support=1), Warband(2, "swords", 3, 3, cleave=True, ensnare=True)
    expected = slaying_chances(matchup(*bands, (2, "dodge"), "2/5", 5, 20))
    assert min(expected) == 20
    assert answer["slain_by_round"] == {str(h): [float(c) for c in row] for h, row in expected.items()}
    assert "stand-in" not in " ".join(answer["assumptions"])


@pytest.mark.parametrize(("word", "wanted"), [("10", 0.1), ("75%", 0.75), ("0.6", 0.6)])
def test_it_suggests_the_health_nearest_the_chosen_chance(capsys, word, wanted):
    answer = json.loads(balance(capsys, f"--chance {word} --json"))
    assert answer["chance"] == answer["slain_by_round"][str(answer["health"])][-1]
    assert abs(answer["chance"] - wanted) == min(
        abs(c[-1] - wanted) for c in answer["slain_by_round"].values()
    )


@pytest.mark.parametrize(
    ("words", "health", "advice"),
    [
        ("--p1 1 sword 1 1 --p2 1 sword 1 0", 14, "No Health is low enough"),
        ("--p1 6 hammers 15 8 --p2 6 hammers 15 8", 60, "No Health is high enough"),
    ],
)
def test_it_says_when_the_chance_is_out_of_reach(capsys, words, health, advice):
    text = " ".join(balance(capsys, words).split())
    assert f"Suggested Health: {health}." in text
    assert advice in text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--p1 2 hammers", "--p1: expected DICE SYMBOL DAMAGE ATTACKS"),
        ("--p2 2 hammers 2 4 brutal", "--p2: expected DICE SYMBOL DAMAGE ATTACKS"),
        ("--p2 2 hammers 0 4", "--p2: damage cannot be '0'"),
        (
            "--p1 2 hammers 2 2.5",
            "--p1: attacks a round cannot be '2.5'; expected a whole number from 0 to 8",
        ),
        ("--save shield", "--save: expected DICE SYMBOL"),
        ("--chance 101", "--chance cannot be '101'"),
        ("--regenerate often", "--regenerate cannot be 'often'"),
        ("--rounds 9", "--rounds cannot be '9'"),
    ],
)
def test_a_bad_flag_is_explained(capsys, words, message):
    assert main(["balance", *words.split()]) == 1
    assert message in capsys.readouterr().err
