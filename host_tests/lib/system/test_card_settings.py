"""The Gargant's card in settings.toml. Every figure here is invented."""

import pytest

from gargant_box.system.options import Options

STOMP = "Stomp: range 1, 2 swords, 2 damage"


def read(text):
    options = Options(text.encode())
    return options.card, options.problems


def test_there_is_no_card_unless_one_is_entered():
    assert read('GARGANT_SAVE = ""') == (None, [])
    assert read("GARGANT_HEALTH = 14") == ((14, (None, None), ((), ())), [])


@pytest.mark.parametrize(
    "typed",
    [
        '"Great Hammer: range 2, 3 hammers, 4 damage, cleave"',
        "“Great Hammer – Range: 2, Hammers: 3, Damage: 4, Cleave.”",
        "Great Hammer (dmg 4, 3 x hammer, range: 2 hexes) CLEAVE # from the card",
        '"Great Hammer r2 3hammers 4dmg cleave;"',
        '"Great Hammer, cleave, range two, three hammer dice and four damage"',
        '[\n"Great Hammer: range 2, 3 hammers, 4 damage, cleave",\n]',
        '"""\nGreat Hammer: range 2, 3 hammers, 4 damage, cleave\n"""',
    ],
)
def test_an_attack_however_it_is_typed(typed):
    card, problems = read(f"GARGANT_ATTACKS = {typed}")
    assert card.attacks == ((("Great Hammer", 2, 3, "hammer", 4, True, False),),) * 2 and not problems


@pytest.mark.parametrize("typed", ['"2 dodges"', "Dodge 2", "'2x dodge'", '"two dodge dice"'])
def test_a_save_however_it_is_typed(typed):
    assert read(f"GARGANT_SAVE = {typed}") == ((None, ((2, "dodge"),) * 2, ((), ())), [])


def test_only_the_inspired_side_falls_back():
    card, _ = read(
        "GARGANT_INSPIRED_SAVE = 1 shield\nGARGANT_INSPIRED_ATTACKS = range 1, 1 sword, 1 dmg, ensnare"
    )
    assert card.saves == (None, (1, "shield"))
    assert card.attacks == ((), (("Attack 1", 1, 1, "swords", 1, False, True),))


@pytest.mark.parametrize(
    ("line", "said"),
    [("HEALTH = " + health, "14 to 60") for health in ("13", "61", "lots", "25.5", "-30")]
    + [("SAVE = " + save, "1 to 4 shields") for save in ("5 shields", "2", "shields", "2 hammers")],
)
def test_a_faulty_figure_is_named_and_left_out(line, said):
    card, (problem,) = read("GARGANT_" + line)
    assert card == (None, (None, None), ((), ()))
    assert problem.startswith("GARGANT_" + line.split()[0]) and said in problem


@pytest.mark.parametrize(
    ("attack", "said"),
    [
        ("Club: 3 hammers, 3 damage", "Club needs range, from 1 to 9"),
        ("Club: range 1, 7 hammers, 3 damage", "Club needs hammers or swords, from 1 to 6"),
        ("Club: range 1, 3 hammers, 0 damage", "Club needs damage, from 1 to 9"),
        ("Club: range 1-2, 3 hammers, 3 damage", "Club should read like"),
        ("Club: range 1, 3 hammers, -3 damage", "Club should read like"),
        ("Club: range 1, 3 shields, 3 damage", "Club should read like"),
        ("Club: range 1, 3 hammers, 3 damage, " + STOMP, "put ; between attacks"),
    ],
)
def test_a_faulty_attack_is_named_and_the_others_are_kept(attack, said):
    card, problems = read(f'GARGANT_ATTACKS = "{attack}; {STOMP}"')
    assert [attack.name for attack in card.attacks[0]] == ["Stomp"]
    assert problems[-1].startswith("GARGANT_ATTACKS") and said in problems[-1]


def test_an_unknown_keyword_and_a_fourth_attack_are_named():
    card, problems = read(f'GARGANT_ATTACKS = "{STOMP}, brutal; {STOMP}; {STOMP}; {STOMP}"')
    assert len(card.attacks[0]) == 3
    assert problems == [
        "GARGANT_ATTACKS has over 3 attacks. Using the first 3.",
        'GARGANT_ATTACKS: "brutal" in Stomp means nothing to the box.',
    ]


def test_an_attacks_name_is_respelt_and_what_cannot_be_is_named():
    figures = "range 1, 2 swords, 2 damage"
    options = Options(f'GARGANT_ATTACKS = "Écrasé: {figures}; Big \u674e: {figures}"'.encode())
    assert [attack.name for attack in options.card.attacks[0]] == ["Ecrase", "Big ?"]
    assert options.problems == ["GARGANT_ATTACKS: the name of attack 2 cannot all be shown."]
