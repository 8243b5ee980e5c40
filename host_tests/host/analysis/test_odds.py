"""`gargant-box odds` and the box's dice code, against icepool and the published table."""

import itertools
import json
from fractions import Fraction
from functools import cache

import icepool
import pytest

from gargant_box.games.underworlds.odds import Attack
from gargant_host.analysis.attacks import outcomes, percent
from gargant_host.cli import main

# Written out again from the rules, on purpose: nothing here comes from the code under test.
ATTACK_DIE = icepool.Die({"crit": 1, "hammer": 2, "swords": 1, "flanked": 1, "surrounded": 1})
SAVE_DIE = icepool.Die({"crit": 1, "shield": 2, "dodge": 1, "flanked": 1, "surrounded": 1})


def succeeds(face, symbols, support):
    if face == "flanked":
        return support >= 1
    if face == "surrounded":
        return support == 2
    return face == "crit" or face in symbols


@cache
def rolled(is_attack, dice, symbols, support):
    die = ATTACK_DIE if is_attack else SAVE_DIE
    return dice @ die.map(lambda face: int(succeeds(face, symbols, support)))


def by_icepool(dice, symbol, save_dice, save_symbol, support, save_support, guard, cleave, ensnare):
    saving = {"shield", "dodge"} if guard else {save_symbol}
    saving -= {"shield" if cleave else None, "dodge" if ensnare else None}
    attack = rolled(True, dice, (symbol,), support)
    save = rolled(False, save_dice, frozenset(saving), save_support)
    hit = (attack > save).probability(True)
    draw = (attack == save).probability(True) - attack.probability(0) * save.probability(0)
    return {"hit": hit, "draw": draw, "miss": 1 - hit - draw}


def odds_json(capsys, words):
    assert main(["odds", *words.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_whole_range_agrees_with_icepool():
    flag, support = (False, True), range(3)
    cases = itertools.product(
        range(1, 7),
        ("hammer", "swords"),
        range(1, 5),
        ("shield", "dodge"),
        support,
        support,
        flag,
        flag,
        flag,
    )
    for case in cases:
        expected, attack = by_icepool(*case), Attack(*case)
        assert outcomes(attack) == expected, case
        assert attack.chance() == expected["hit"].as_integer_ratio(), case


@pytest.mark.parametrize(
    ("words", "hit"),
    [
        ("2 hammers 1 shield", "1/2"),
        ("2 hammers 1 dodge", "7/12"),
        ("3 swords 1 shield", "13/27"),
        ("3 hammers 1 shield", "11/16"),
        ("2 hammers 1 shield --guard", "5/12"),
        ("2 hammers 1 dodge --guard", "5/12"),
    ],
)
def test_the_table_in_the_rules(capsys, words, hit):
    assert odds_json(capsys, words)["hit"] == hit


@pytest.mark.parametrize(
    ("words", "case"),
    [
        ("3 Sword 2 SHIELDS --cleave", (3, "swords", 2, "shield", 0, 0, False, True, False)),
        ("1 HAMMER 4 dodges --ensnare", (1, "hammer", 4, "dodge", 0, 0, False, False, True)),
        ("6 swords 1 Dodge --support 2", (6, "swords", 1, "dodge", 2, 0, False, False, False)),
        ("2 hammer 2 shield --save-support 1", (2, "hammer", 2, "shield", 0, 1, False, False, False)),
    ],
)
def test_each_flag_and_spelling_reaches_the_dice(capsys, words, case):
    expected = {name: "{}/{}".format(*p.as_integer_ratio()) for name, p in by_icepool(*case).items()}
    assert odds_json(capsys, words) == expected


def test_an_impossible_outcome_is_still_a_fraction(capsys):
    # Every save face succeeds, so two saves can neither be beaten nor matched by one die.
    assert odds_json(capsys, "1 hammer 2 shields --guard --save-support 2") == {
        "hit": "0/1",
        "draw": "0/1",
        "miss": "1/1",
    }


def test_the_summary_names_the_attack_and_its_outcomes(capsys):
    assert main("odds 2 hammer 1 shields --guard --support 1".split()) == 0
    assert [line.split() for line in capsys.readouterr().out.splitlines()] == [
        "2 hammers against 1 shield, on Guard, target flanked".split(),
        ["hit", "59.3%", "16/27"],
        ["draw", "29.6%", "8/27"],
        ["miss", "11.1%", "1/9"],
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("7 hammers 1 shield", "attack dice cannot be '7'; expected a whole number from 1 to 6"),
        ("two hammers 1 shield", "attack dice cannot be 'two'"),
        ("2 hammers 0 shields", "save dice cannot be '0'; expected a whole number from 1 to 4"),
        ("2 shields 1 hammer", "the attack symbol cannot be 'shields'; expected hammers or swords"),
        ("2 swords 1 block", "the save symbol cannot be 'block'; expected shields or dodges"),
        ("2 swords 1 dodge --support 3", "--support cannot be '3'"),
    ],
)
def test_a_bad_attack_is_explained(capsys, words, message):
    assert main(["odds", *words.split()]) == 1
    assert message in capsys.readouterr().err


def test_rounding_never_claims_certainty():
    chances = [0, Fraction(1, 1000), Fraction(2, 3), Fraction(999, 1000), 1]
    assert [percent(Fraction(chance)) for chance in chances] == ["0%", "<1%", "67%", ">99%", "100%"]
