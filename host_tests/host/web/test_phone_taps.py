"""What taps do on the phone: the web app's Python, with no browser."""

import re
from contextlib import closing

import pytest
from at_the_page import flash_of
from tapping import Tapper, wander

from gargant_host.records.flash import flash_games, flash_records, record_to_flash
from gargant_host.records.text import parse_text
from playing import RAMPAGE, ROOT, TURN, has

MINUTE = 60_000
GARGANT = f"gargant, name 1 Ann, name 2 Zoë, {TURN}"
RESULT = "gargant, set health 40, set rounds 1, goto 1 13 1, next"
ALL_GITZ = "game bad-moon\nset players 4\nset gitz 1 2 3 4\n" + "".join(
    f"name {n} Bartholomew {n}\n" for n in "1234"
)
TAPS = [  # the start of a row of docs/controls.md, a game so far, the taps, what they must have done
    ("record a blow", GARGANT, ["2 3 damage"], {"damage": 3, "glory": [0, 3]}),
    ("score 1 to 3", "underworlds, first 1", [r"2 \+2"], {"glory": [0, 2]}),
    ("score 1 to 3", "warcry, initiative 1", [r"1 \+3"], {"points": [3, 0]}),
    ("a bigger one", GARGANT, [("1 Bigger", 7)], {"damage": 7}),
    ("end a turn", GARGANT, ["End Ann"], {"active": 2}),
    ("end a turn", GARGANT, ["undo"], {"active": "gargant"}),
    ("a Rampage that ends in an attack", f"gargant, {RAMPAGE}", ["main"], {"active": 1, "bellows": 0}),
    (
        "a Rampage that ends in a Bellow",
        f"gargant, {RAMPAGE}",
        ["It cannot", "main"],
        {"active": 1, "bellows": 1},
    ),
    (
        "a Rampage that ends in Regen",
        f"gargant, {RAMPAGE}",
        ["Nobody", "roll", "main"],
        {"active": 1, "bellows": 0},
    ),
    ("a slain fighter", GARGANT, ["Bounty", r"2 \+2"], {"glory": [0, 2], "damage": 0}),
    ("a warband's last", GARGANT, ["Bounty", ".*last", r"2 \+2"], {"glory": [0, 2], "wiped": [True, False]}),
    (
        "a Grinnin'",
        "bad-moon, face 1, initiative 1",
        ["3"],
        {"last_roll": {"roll": 3, "gitz": True, "other": False}},
    ),
    ("a Grinnin'", "bad-moon, face 6, initiative 1", ["roll"], {"active": 2}),
    ("power-on to the interrupted", GARGANT, [], {"active": 1}),
    ("power-on to a new game", RESULT, ["Play again", "Again", "main"], {"health": 40, "waiting": "first"}),
]


@pytest.fixture(scope="module")
def me():
    with closing(Tapper('DICE_SEED = 3\nPLAYERS = "Émile"')) as tapper:
        yield tapper


def presses_on_the_box():
    """A click of the knob is counted as one press."""
    table = (ROOT / "docs/controls.md").read_text().partition("How many presses")[2]
    rows = re.findall(r"^\| (.*?) \| (\d+)(, and the knob)? \|", table, re.M)
    return {task: int(presses) + bool(knob) for task, presses, knob in rows}


def test_every_count_of_presses_has_its_taps():
    untried = [task for task in presses_on_the_box() if not task.startswith(tuple(row[0] for row in TAPS))]
    assert presses_on_the_box() and untried == []


@pytest.mark.parametrize(("task", "game", "taps", "expected"), TAPS)
def test_nothing_takes_more_taps_than_its_budget_of_presses(me, task, game, taps, expected):
    me.begin(game)
    for tap in taps:
        me.tap(tap) if isinstance(tap, str) else me.tap(tap[0], amount=tap[1])
    has(me.state, **expected)
    [budget] = [presses for row, presses in presses_on_the_box().items() if row.startswith(task)]
    assert me.taps <= budget and me.page["kind"] == "score"


def test_whatever_is_offered_does_something_and_whatever_it_does_is_shown(me):
    def seen():
        return {part: value for part, value in me.page.items() if part != "message"}

    before = None
    for _ in wander(me, 40):
        if before and me.taps:
            page, flash = before
            assert not re.search(
                r"\b(knob|NEXT|ROLL|UNDO|column)\b", str(me.page).replace("'key': 'knob'", "")
            )
            assert not re.match("Nothing to|That is not on offer|That key", me.page["message"]), page
            assert me.flash == flash or seen() != page or me.page["message"], page
        before = seen(), me.flash


def test_a_surplus_tap_never_answers_the_next_question(me):
    """Whichever button it lands on. Only a score, which shows as a run, and undo may count."""
    tried = 0
    for luck in wander(me, 25):
        if me.page["kind"] != "score":
            continue
        question, first = me.page["title"], me.any_gesture(luck)
        me.send(first)
        if (
            me.page["kind"] == "score"
            and me.page["title"] != question
            and first["caption"] not in ("Undo", "Redo", "Back")
        ):
            answers = [each for each in me.page["buttons"] if each["role"] in ("main", "roll")]
            flash = me.flash
            for answer in answers:
                me.send({"press": answer["key"], "caption": answer["caption"], "player": 0}, after=100)
                assert me.flash == flash, (question, first, answer)
                tried += 1
    assert tried > 20


def test_a_tap_that_was_aimed_at_something_else_does_nothing(me):
    me.begin(GARGANT)
    end_anns_turn, screen = me.find("main"), me.page["screen"]
    me.send(end_anns_turn)
    me.send(end_anns_turn)
    me.tap("menu")
    me.send({"choose": 0, "screen": screen})
    has(me.state, active=2)
    assert me.page["title"].startswith("Menu")


def test_an_amount_that_was_not_offered_does_nothing(me):
    flash = me.begin(GARGANT).flash
    me.tap("1 Bigger", amount=0)
    assert me.flash == flash and me.page["message"] == "That is not on offer now"


def test_a_second_tap_on_a_score_counts_and_shows(me):
    me.begin(GARGANT).tap("1 2 damage")
    me.tap("1 2 damage", after=150)
    assert me.page["sides"][0]["total"] == 4 and "2 + 2" in me.page["message"]


def test_a_long_log_opens_at_its_end_and_reaches_its_start(me):
    me.begin(GARGANT + ", hit 1 1" + ", guard on, guard off" * 50).tap("menu", "Log")
    assert me.page["first"] + len(me.page["items"]) == me.page["count"] > 100 > len(me.page["items"])
    while me.page["first"]:
        me.send({"more": -1})
    assert len(me.page["items"]) == me.page["count"]
    me.tap(".*Ann")
    assert me.page["kind"] == "form"


def test_a_typed_name_is_stored_as_its_person_is_already_spelt(me):
    me.begin(GARGANT).tap("menu", "New game", "New", "Warcry")
    me.put("Players", "3")
    for seat, typed in enumerate(("  ZOE\u0308 ", "e\u0301MILE", "Rene\u0301"), 1):
        me.put(f"Player {seat}", typed)
    me.tap("main", "main")
    assert flash_games(me.flash)[-1].names == ("Zoë", "Émile", "René")


def test_a_tap_on_a_name_renames_the_game_in_play(me):
    me.begin(GARGANT + ", hit 1 3").send({"rename": True})
    me.put("Player 1", "Christopher")
    me.tap("main")
    assert [side["name"] for side in me.page["sides"]] == ["Christopher", "Zoë"]
    has(me.state, names=["Christopher", "Zoë"], damage=3)


def test_names_from_the_settings_go_to_the_game_in_play_but_never_seat_one_person_twice(me):
    me.begin(GARGANT).run("configure", 'PLAYER_1 = "e\u0301mile"\nPLAYERS = "Émile"', True)
    assert [side["name"] for side in me.page["sides"]] == me.state["names"] == ["Émile", "Zoë"]
    me.wait(MINUTE)
    me.run("configure", 'PLAYER_1 = "ZOË"', True)
    assert me.state["names"] == ["Émile", "Zoë"] and "two seats" in me.page["message"]


def test_saving_the_settings_keeps_a_half_done_set_up(me):
    me.begin().tap("Smoulder")
    me.put("Rounds", "3")
    me.run("configure", 'PLAYERS = "Ann, Bo"', True)
    fields = {field["name"]: field for field in me.page["fields"]}
    assert fields["Rounds"]["text"] == "3" and "Bo" in fields["Player 1"]["options"]


def test_the_clock_follows_real_time_can_be_paused_and_does_not_gain_a_night(me):
    def minutes_after(wait):
        me.wait(wait)
        return me.view["timer"]["minutes"]

    me.begin(GARGANT)
    assert minutes_after(25 * MINUTE) == 25
    me.send({"pause": True})
    assert minutes_after(20 * MINUTE) == 25
    me.send({"pause": False})
    assert minutes_after(5 * MINUTE) == 30
    assert minutes_after(9 * 60 * MINUTE) == 30 and not me.view["awake"]
    me.tap("1 1 damage")
    assert minutes_after(2 * MINUTE) == 32 and me.state["damage"] == 1


def test_the_phone_keeps_every_game_of_a_long_season(me):
    long_game = b"game gargant\nname 1 Ann\nfirst 1\n" + b"guard on\nguard off\n" * 280
    me.begin(flash=flash_of(long_game, long_game))
    for _ in range(3):
        me.tap("menu", "New game", "New", "Underworlds", "main", "main")
        for _ in range(2):
            me.tap(r"1 \+1")
    records, faults = flash_records(me.flash)
    assert len(me.flash) > 4096 and not faults
    assert [len(record.moves) for record in records] == [561, 561, 2, 2, 2]


def test_a_throw_shows_its_successes_first(me):
    me.begin("underworlds, first 1").tap("Dice")
    for _ in range(30):
        me.tap("Roll")
        won = [face in ("crit", "hammer") for face in me.page["dice"][0]]
        assert len(won) == 2 and won == sorted(won, reverse=True)


def test_a_roll_off_is_called_a_tie_only_if_it_was_one():
    told = set()
    for seed in range(12):
        with closing(Tapper("")) as me:
            me.start(record_to_flash(parse_text(ALL_GITZ, "game"), seed), 0)
            me.tap("roll")
            dice = r"(Rolled \d|A tie, rolled again\. (Rolled \d|\d-\d))"
            assert re.fullmatch(dice + r": Bartholomew \d wins", me.page["message"])
            told.add("tie" in me.page["message"])
    assert told == {True, False}


def test_news_of_several_steps_reads_as_sentences(me):
    for undos, news in ((1, "Undid .*, and played on"), (3, "Undid 2 moves, then: Undid .*")):
        me.begin("underworlds, first 1, glory 1 +1, glory 1 +2, glory 2 +1").tap("undo")
        me.tap(*(["main"] if undos == 1 else ["undo"] * 2), after=300)
        assert re.fullmatch(news, me.page["message"])


def test_a_count_of_rolls_is_not_taken_for_the_die(me):
    me.begin("bad-moon, face 1, initiative 1").tap("6")
    assert me.page["prompt"] == "Onslaught: Gitz and others alike go free."
    me.tap("6")
    assert me.page["prompt"].endswith("That is 2 rolls this round.")
