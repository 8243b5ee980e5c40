"""Names, from settings.toml or a record to the screen."""

import random
import unicodedata

import pytest

from gargant_box.system.names import short_names
from gargant_box.system.options import Options


@pytest.mark.parametrize(
    ("full", "shown"),
    [
        ("Nguyễn Thị", "Nguyen Thi"),
        ("Đặng Phương", "Dang Phuong"),
        (unicodedata.normalize("NFD", "Nguyễn"), "Nguyen"),
        ("Ærø Þór", "Aero Thor"),
        ("Ștefan", "Stefan"),
        ("Игрок 2", "Igrok 2"),
        ("Жанна", "Zhanna"),
        ("ЖАННА", "ZHANNA"),
        ("Ольга", "Olga"),
        ("Λουκάς", "Loukas"),
        ("Ευάγγελος", "Evangelos"),
        ("Ａｎｎ", "Ann"),
        ("Ann 👩‍👩‍👧", "Ann"),
        ("Bo 巨人", "Bo ?"),
        ("A\x01\nB", "A B"),
        ("巨人", "P1"),
        (None, "P1"),
    ],
)
def test_respelling(full, shown):
    assert short_names([full], 12) == [shown]


def test_every_accented_latin_letter_keeps_its_base():
    for code in [*range(0xC0, 0x250), *range(0x1E00, 0x1F00)]:
        base = unicodedata.normalize("NFD", chr(code))[0]
        if base.isascii():
            assert short_names([chr(code)]) == [base]


@pytest.mark.parametrize(
    ("full", "width", "shown"),
    [
        ("Christine,Christopher", 6, "Chrstn,Chrstp"),
        ("Michael,Michelle", 6, "Michae,Michel"),
        ("Michael,Michelle", 4, "Mica,Mice"),
        ("Michael,Michelle", 2, "Ma,Me"),
        ("Daniel,Danielle", 6, "Daniel,Danlle"),
        ("Alexander,Alexandra", 6, "Alexer,Alexra"),
        ("Christopher Lee,Christopher Robin", 6, "ChrisL,ChrisR"),
        ("John Smith,John Smythe", 6, "JSmith,JSmyth"),
        ("Player 1,Player 2", 6, "Playe1,Playe2"),
        ("Ann,Bo,ANN", 6, "Ann1,Bo,ANN2"),
        ("Christine,Christine,Christopher", 6, "Chris1,Chris2,Chrstp"),
    ],
)
def test_shortening(full, width, shown):
    assert short_names(full.split(","), width) == shown.split(",")


def test_any_names_come_out_different_and_showable():
    chance = random.Random(1)
    pieces = ["Chris", "t", "ine", "Ann", " ", "-", "1", "2", "P", "é", "Щ", "巨", "🎲", "?", "\t", "ь"]
    for _ in range(600):
        width, size = chance.choice([2, 3, 4, 6, 12]), chance.choice([2, 4, 4, 40])
        full = ["".join(chance.choices(pieces, k=chance.randrange(5))) or None for _ in range(size)]
        short = short_names(full, width)
        assert len({name.lower() for name in short}) == size, full
        for at, name in enumerate(short):
            assert 0 < len(name) <= width and name.isascii() and name.isprintable(), full
            assert name == name.strip() and (full[at] or at > 8 or name == f"P{at + 1}"), full


@pytest.mark.parametrize(
    ("typed", "full"),
    [
        (rb'"Zo\u00eb"', "Zoë"),
        (rb'"Zo\U000000EB"', "Zoë"),
        (rb'"Da \"Boss\" Bo" # me', 'Da "Boss" Bo'),
        (rb'"Ann\Bo"', r"Ann\Bo"),
        ('"Šárka Žofie"'.encode("cp1252"), "Šárka Žofie"),
        (b'"Who?"', "Who?"),
        (b'"P1"', None),
    ],
)
def test_the_full_name_is_kept(typed, full):
    options = Options(b"PLAYER_1 = " + typed)
    assert (options.players, options.problems) == ((full, None, None, None), [])


@pytest.mark.parametrize(
    "data",
    ['PLAYER_1="Bo 🎲"'.encode("utf-16"), rb'PLAYER_1="Bo \ud83c\udfb2"', rb'PLAYER_1="Bo \U0001F3B2"'],
)
def test_an_emoji_is_kept_for_the_record(data):
    options = Options(data)
    assert (options.players[0], options.problems) == ("Bo 🎲", ["PLAYER_1 cannot all be shown. Using Bo."])


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        ('PLAYER_1="Zoe"\nPLAYER_3="Zoë"'.encode(), "PLAYER_3 looks the same as PLAYER_1. Using Zoe2."),
        (b'PLAYER_1="P2"', "PLAYER_1 looks the same as PLAYER_2. Using P21."),
        (b'PLAYER_1="Nguy?n"', "PLAYER_1 cannot all be shown. Using Nguy?n."),
        (rb'PLAYER_1="Zo\u00 B"', "PLAYER_1 cannot all be shown. Using Zo?00."),
        (b'PLAYER_1="Da "Boss" Bo"', "PLAYER_1 has a quote too many, which cuts it short."),
        (b"PLAYER_1=" + b"a" * 41, "PLAYER_1 is over 40 characters. Using aaaaaa."),
        ('PLAYER_1="Игрок"'.encode("cp1251"), "Line 1 may be misread. Save the file as UTF-8."),
        (b'PLAYERS="Ann, Bo, ann"', "Name 3 in PLAYERS is there twice. Using it once."),
        ('PLAYERS="Ann, 巨人"'.encode(), "Name 2 in PLAYERS has no letters to show. Using P2."),
    ],
)
def test_whatever_is_lost_is_named(data, problem):
    assert Options(data).problems == [problem]


@pytest.mark.parametrize(
    "typed",
    [
        '"Ann, Bo Li, Zoë"',
        "Ann,Bo Li ; Zoë, # the club",
        '"Ann", "Bo Li", "Zoë"',
        "[Ann, Bo Li, Zoë]",
        '[\n  "Ann", # the host\n  “Bo Li”,\n  "Zo\\u00eb",\n]',
        '"""\nAnn\nBo Li, Zoë"""',
        '["Ann", "Bo Li", "Zoë"',
    ],
)
def test_the_roster_however_it_is_typed(typed):
    options = Options(f"PLAYERS = {typed}\nOLED = sh1106".encode())
    assert (options.roster, options["OLED"], options.problems) == (["Ann", "Bo Li", "Zoë"], "sh1106", [])


def test_the_roster_holds_sixteen():
    names = [f"Git {number}" for number in range(17)]
    options = Options(f"PLAYERS = {', '.join(names)}".encode())
    assert (options.roster, options.problems) == (
        names[:16],
        ["PLAYERS has over 16 names. Using the first 16."],
    )
