"""What holds at the table in every game, wherever seeded random fingers wander."""

import random
import re
from functools import cache

import pytest

from gargant_box.club.kinds import GAMES
from gargant_box.ui.keys import COLUMNS, KEYS
from gargant_host.formats.record import parse_record, record_to_flash
from gargant_host.simulator import Box
from playing import CONTROL, LONG_NAMES, RAMPAGE, TURN, box_at, choose, has, log_lines, row, text, watch_views
from random_games import random_record

EVERY_GAME = pytest.mark.parametrize("game", [game[0] for game in GAMES])
FULL_SIZE = [game[0] for game in GAMES[:4]]  # a smaller game may have few prompts, and no runs of scores
SCORES = ("hit", "points", "glory")
ATTACKS = (
    "Club: range 2, 3 hammers, 3 damage",
    "Stomp: range 1, 2 swords, 2 damage",
    "Nut: range 1, 4 swords, 1 damage",
)


@cache
def prompts(game):
    """Flash for each kind of prompt that random games reach, with each number of players."""
    found = {}
    for seed in range(40):
        record = parse_record(random_record(game, seed, 70).encode(), "random")
        moves = record.moves
        for at, state in enumerate(record.states):
            kind = state.waiting, state.waiting == "next" and getattr(state, "showing", ""), state.players
            if kind not in found:
                record.moves = moves[:at]
                found[kind] = record_to_flash(record, 1)
    return found


def moves(box):
    match = box.app.ctx.table.match
    return list(match.moves(0, len(match)))


def answers(box):
    return [move for move in moves(box) if move[0] not in SCORES]


def captions(box):
    page = box.modules["gargant_box.system.memory"].load("ui.page")
    return page.captions(box.app.ctx.screens[-1])


def seen(box):
    """All that a press could change, but for the message."""
    ctx = box.app.ctx
    ctx.say("")
    box.wait(20)
    return box.screen, list(ctx.screens), ctx.screens[-1].place(), box.flash


@EVERY_GAME
def test_a_key_has_a_caption_exactly_when_it_does_something(game):
    luck, visited = random.Random(game), set()
    for flash in luck.sample(list(prompts(game).values()), min(4, len(prompts(game)))):
        box = Box(flash=flash, seed=1, settings=LONG_NAMES)
        watch_views(box)
        for _ in range(130):
            if luck.random() < 0.25:
                box.turn(luck.choice([-2, -1, 1, 1, 2, 3, 5, 11]))
                continue
            key = luck.choice(KEYS + ("redo", "next", "b", "c", "knob", "knob"))
            box.wait(5100 if key in COLUMNS else 1100)
            before, offered, screen = seen(box), captions(box), type(box.app.ctx.screens[-1]).__name__
            if screen == "SelfTest":  # it asks for each key in turn
                box.hold("undo")
                continue
            for soft, caption in zip("abc", box.screen[4].split("|"), strict=True):
                assert bool(caption.strip()) == (soft in offered), (screen, box.screen)
            assert all(offered.values()), (screen, offered)
            box.hold("undo") if key == "redo" else box.press(key)
            told = box.app.ctx.message
            changed = seen(box) != before
            if key not in offered:
                assert told and not changed, (screen, key, before[0])
            elif not changed:  # a form may refuse what it was given, and a choice may be made twice
                assert (told and key in ("c", "next", "knob")) or screen == "LastCheck", (
                    screen,
                    key,
                    before[0],
                )
            visited.add(screen)
    assert len(visited) >= 8, visited


@EVERY_GAME
def test_a_surplus_press_answers_nothing_whichever_key_it_lands_on(game):
    luck, tried = random.Random(game), 0
    for flash in {kind[:2]: flash for kind, flash in sorted(prompts(game).items(), key=str)}.values():
        for first in ("a", "c", "next", "roll", luck.choice(list(COLUMNS))):
            for surplus, gap in ((first, 600), (luck.choice(KEYS[:7] + KEYS[8:12]), 0)):
                box = Box(flash=flash, seed=1)
                before = answers(box)
                box.press(first)
                if not box.app.ctx.table or len(once := answers(box)) == len(before):
                    break
                box.wait(gap)
                box.tap(surplus)
                assert len(answers(box)) == len(once), (first, surplus, box.screen)
                tried += 1
    assert tried >= (8 if game in FULL_SIZE else 1)


@EVERY_GAME
def test_the_screen_accounts_for_a_run_of_scores_and_for_undoing_it(game):
    luck, tried = random.Random(game), 0
    for flash in prompts(game).values():
        box = Box(flash=flash, seed=1, settings=LONG_NAMES)
        watch_views(box)
        before, taps = moves(box), luck.choice((2, 2, 3, 7))
        box.tap(*[luck.choice(("p1-1", "p1-2", "p2-1"))] * taps)
        made = [move for move in moves(box)[len(before) :] if move[0] != "underdog"]
        if len(made) == taps and made[0][0] in SCORES:
            assert re.search(rf"(\+ {made[0][2]}|{taps} presses) = {made[0][2] * taps}", text(box)), (
                box.screen
            )
            box.wait(1100)
            box.tap(*["undo"] * taps)
            assert moves(box) == before and text(box).count("Undid") == 2
            assert taps == 2 or f"Undid {taps - 1} moves" in text(box)
            tried += 1
    assert tried > 1 or game not in FULL_SIZE


@EVERY_GAME
def test_every_move_changes_the_screen_and_the_log_gives_its_round(game):
    for seed in range(2, 5):
        lines = random_record(game, seed, 40).splitlines()[1:]
        box = box_at(game, ",".join(lines), settings=LONG_NAMES)
        assert all(re.match(r"R\d+ \S", line) for line in log_lines(box))
        box.press("c")
        table, played = box.app.ctx.table, moves(box)
        for _ in played:
            box.tap("undo")
        for move in played:
            box.wait(3100)
            before, state = box.screen, table.state.state()
            table.play(move)
            box.wait(20)
            assert box.screen != before or table.state.state() == state, move


@pytest.mark.parametrize("game", ["warcry", "bad-moon"])
@pytest.mark.parametrize("settings", ["", LONG_NAMES])
def test_a_number_stands_with_its_name(game, settings):
    for (waiting, _, players), flash in prompts(game).items():
        box = Box(flash=flash, settings=settings)
        assert not re.search(r"\d-\d+-\d", text(box)), box.screen
        if players > 2 and waiting in ("combat", "final", "over"):
            for name, score in zip(box.app.ctx.names, box.state["points"], strict=False):
                assert re.search(rf"{name[:2]}[a-z]*[ :]+{score}\b", text(box)), box.screen


@EVERY_GAME
def test_time_is_up_stays_on_the_table_whatever_is_pressed(game):
    luck, box = random.Random(game), box_at(game)
    box.app.prefs.set("limit", 15)
    box.wait(15 * 60_000 + 2000)
    for _ in range(12):
        box.press(luck.choice(("a", "next", "p1-1", "p2-2")))
        box.wait(luck.choice((0, 3100)))
        two_lines = "A blow!" in text(box)
        assert "Time is up" in box.screen or two_lines or box.state["result"]


@pytest.mark.parametrize(("first", "second"), [("a", "c"), ("p1-1", "p2-2"), ("p1-3", "c")])
@pytest.mark.parametrize(("game", "moves"), [("warcry", ""), ("bad-moon", "face 5")])
def test_for_a_second_the_other_name_changes_the_initiative(game, moves, first, second):
    box = box_at(game, moves)
    box.press(first)
    box.wait(500)
    box.tap(second)
    has(box.state, initiative=[2, 1], round=1, points=[0, 0])
    assert "Changed to P2" in text(box) and len(answers(box)) == 1 + bool(moves)


def test_and_who_controls_a_rampage():
    box = box_at("gargant", CONTROL)
    box.press("a")
    box.wait(500)
    box.tap("c")
    has(box.state, controller=2, waiting="rampage")


@pytest.mark.parametrize(
    ("game", "moves", "keys", "surplus", "expected"),
    [
        ("warcry", "initiative 1", "a", "a", {"waiting": "initiative", "round": 2}),
        ("gargant", TURN, "b p1-2", "p1-2", {"damage": 0}),
        ("gargant", TURN, "b p1-2", "p1-3", {"damage": 0}),
        ("bad-moon", "set players 4, face 2, initiative 1 2 3", "b p1-2", "p1-2", {"last_roll": None}),
    ],
)
def test_a_slow_second_press_is_surplus_too(game, moves, keys, surplus, expected):
    box = box_at(game, moves)
    box.press(*keys.split())
    box.wait(350)
    box.tap(surplus)
    has(box.state, **expected)
    box.press(surplus)
    assert {key: box.state[key] for key in expected} != expected


def test_hurried_scores_and_orders_all_count():
    box = box_at("gargant", TURN)
    box.tap("next", "p2-2", "p1-1", "b", "p1-3")
    has(box.state, active=2, damage=3, glory=[4, 2])
    box = box_at("warcry", "set players 4")
    box.tap("p1-3", "p1-1", "p2-1")
    has(box.state, initiative=[3, 1, 4, 2])


def test_two_players_scoring_at_once_both_show():
    box = box_at("underworlds", "first 1")
    box.tap("p1-2", "p2-1", "p1-1")
    assert box.screen[3].startswith("P1 +3, P2 +1")


@pytest.mark.parametrize("settings", ["", LONG_NAMES])
@pytest.mark.parametrize("attacks", [2, 3])
def test_a_rampage_with_a_choice_of_attacks_says_roll_and_the_knob_leads_to_its_dice(attacks, settings):
    card = f'GARGANT_ATTACKS = "{"; ".join(ATTACKS[:attacks])}"\n'
    box = box_at("gargant", "hurt 12, " + RAMPAGE, settings=settings + card)
    watch_views(box)
    assert "ROLL" in text(box) and box.screen[0].startswith("R1") and box.screen[0].endswith("12/25")
    box.press("b", "p1-2")
    box.turn(1)
    assert ">Stomp" in text(box) and box.state["glory"] == [2, 0]
    box.press("next")
    assert box.screen[0].startswith("Stomp") and box.state["waiting"] == "rampage"
    box.press("roll", "next", "next")
    has(box.state, active=1)


@pytest.mark.parametrize("keys", ["next", "a", "c roll"])
def test_a_kick_that_may_have_wiped_out_a_warband_is_asked_about_however_the_rampage_ends(keys):
    box = box_at("gargant", RAMPAGE + ", slain 2 1")
    box.press(*keys.split())
    assert "Was it P2's last?" in box.screen
    box.press("c")
    has(box.state, wiped=[False, True])


def test_a_column_at_a_roll_off_says_that_it_was_a_blow():
    box = box_at("gargant", CONTROL)
    box.press("p2-1")
    assert box.screen[0] == "A blow! Name: A or C" and box.state["waiting"] == "control"


@pytest.mark.parametrize("game", ["underworlds", "gargant"])
def test_glory_entered_before_a_roll_off_decides_the_underdog(game):
    box = box_at(game, "glory 1 +2, goto 2 0 1")
    box.press("p2-1")
    has(box.state, underdog=2)
    for clicks, underdog in ((1, None), (2, 1), (-3, 2), (3, 1)):
        box.turn(clicks)
        has(box.state, underdog=underdog)
    box.press("undo")
    has(box.state, underdog=2, glory=[2, 0])
    assert "Undid P2" in text(box)


def test_joining_at_an_end_phase_with_the_gargant_slain_ends_the_game():
    box = Box()
    box.press("a")
    row(box, "Join a game", 1)
    box.press("next")
    for label, clicks in (("Round", 1), ("Now", 13), ("Damage", 30), ("P2 glory", 5)):
        row(box, label, clicks)
    box.press("next", "undo")
    has(box.state, result="player-2", round=2)


def test_the_clock_can_be_paused():
    box = box_at("warcry", "initiative 1")
    box.wait(2 * 60_000 + 2000)
    choose(box, "Pause the clock")
    box.wait(10 * 60_000)
    assert "paused" in box.screen[0]
    box.press("knob")
    assert "2 min" in box.screen[0]


@pytest.mark.parametrize("game", FULL_SIZE)
def test_backing_out_of_a_menu_item_leads_where_released_scripts_expect(game):
    flash, opened = list(prompts(game).values())[2], 0
    for at in range(16):
        box = Box(flash=flash, seed=1)
        before = moves(box)
        box.press("knob")
        box.turn(at)
        item = next(line for line in box.screen if line.startswith(">"))
        box.press("knob")
        if box.screen[0].startswith("Menu") or "Self-test" in item:
            continue  # it opened nothing, or a screen that tests UNDO like any key
        box.press("undo")
        if "Name the players" not in item:  # which leads straight to the game
            assert box.screen[0].startswith("Menu") and item in box.screen, item
            box.press("undo")
        assert box.app.ctx.screens == [box.app.ctx.table] and moves(box) == before
        opened += 1
    assert opened >= 9


def test_a_move_straight_after_two_undos_is_told_in_one_sentence():
    box = box_at("underworlds", "first 1, glory 1 +2, glory 2 +2")
    box.tap("undo", "undo", "next")
    assert (box.screen[0].strip(), box.screen[3].strip()) == ("Undid 2 moves", "and played on")


def test_the_players_can_be_named_in_mid_game_from_very_many():
    names = [f"{letter}{vowel}n" for letter in "BCDFGHJKLMNPRSTVWZ" for vowel in "aeiou"]
    box = box_at("warcry", "initiative 1, points 2 +3")
    club = box.modules["gargant_box.system.memory"].load("club.club")
    club.Club.names = lambda self, *_: names
    del club.ON_DEMAND  # or the stand-in would be dropped
    choose(box, "Name the players")
    box.turn(1)
    box.press("p2-2", "p2-2", "b", "p2-2", "p2-2")  # R, and then S
    box.turn(-1)  # which passes over the one who is seated
    box.press("next")
    assert box.state["names"] == ["San", "Run"] and box.state["points"] == [0, 3] and "San" in text(box)
    assert box.app.ctx.screens == [box.app.ctx.table]


def test_every_key_lights_something_at_once_and_each_brightness_differs():
    box = box_at("gargant", TURN)
    for key in KEYS:
        box.wait(5000)
        before = box.lights
        box.light_frames.clear()
        box.set_key(key, True)
        box.wait(6)
        assert any(frame.lights != before for frame in box.light_frames), key
        box.set_key(key, False)
    for game, moves in (("gargant", "hurt 13"), ("bad-moon", "face 1"), ("underworlds", ""), ("warcry", "")):
        box, glows = box_at(game, moves), []
        for level in range(5):
            box.app.prefs.set("brightness", level)
            box.app.ctx.stale = True
            box.wait(100)
            glows.append(box.light_frames[-1].milliamps)
        assert all(1.25 * dimmer < brighter for dimmer, brighter in zip(glows, glows[1:], strict=False)), (
            glows
        )
