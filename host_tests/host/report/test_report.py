"""`gargant-box report`: the story that it tells, its summary and its page."""

import json
import re

import pytest

from gargant_host.cli import main
from gargant_host.formats.record import parse_record, read_record
from gargant_host.records.record import game_names
from gargant_host.report import tell
from gargant_host.report.page import page
from gargant_host.report.text import summary
from pages import Page
from playing import ROOT
from random_games import random_record

GARGANT = ROOT / "docs/tools/gargant.txt"
BAD_MOON = GARGANT.with_name("bad-moon.txt")


def story_of(lines, names=()):
    """A slash is a new line."""
    return tell(parse_record(lines.replace("/", "\n").encode(), "game.txt"), names)


def facts(story):
    return {fact.label: f"{fact.value} {fact.detail}".strip() for fact in story.facts}


def events(story):
    return [event.text for round_ in story.rounds for event in round_.events]


def test_a_gargant_game_is_told_from_its_record():
    story = tell(read_record(GARGANT), ["Choir", "Fangs"])
    assert story.headline == "Victory for Fangs"
    assert story.outcome == "The Gargant fell in round 4, with 30 damage against Health 28."
    assert [(score.total, score.parts) for score in story.scores] == [
        (18, [("from damage", 16), ("from bounties", 2)]),
        (20, [("from damage", 11), ("from bounties", 9)]),
    ]
    assert facts(story) == {
        "Biggest blow": "4 damage by Choir, in round 2",
        "Inspired by": "Choir with 4 damage, in round 2",
        "Felled by": "Fangs with 3 damage, in round 4",
        "Bellows": "3 in rounds 2, 3 and 4",
        "Healed": "3 damage 2 Regenerations",
    }


def test_the_chart_puts_each_moment_in_its_activation():
    timeline = tell(read_record(GARGANT)).timeline
    assert [owner for _, owner in timeline.slots[:12]] == [0, 1, 2] * 4
    assert len(timeline.slots) == 47  # the slain Gargant's last activation is skipped
    marks = {
        name: [(int(time), at) for time, at in points] for name, points in timeline.plots[0].marks.items()
    }
    assert marks == {
        "Regeneration": [(6, 1), (15, 8)],
        "Inspired": [(20, 15)],
        "Bellow": [(21, 15), (30, 21), (42, 27)],
        "Slain": [(43, 30)],
    }


def test_a_bad_moon_battle_is_told_from_its_record():
    story = tell(read_record(BAD_MOON))
    assert story.headline == "Victory for Player 3"
    assert [[amount for _, amount in score.parts] for score in story.scores] == [
        [2, 1, 2, 1],
        [1, 3, 0, 2],
        [0, 2, 3, 3],
    ]
    assert facts(story) == {
        "In round 1": "Lurkin' Reserves could arrive early. 4 rolls: 3 enough for Gitz, 2 for anyone.",
        "In round 2": "Spittin' Meteors struck 3 fighters, for 6 damage in all.",
        "In rounds 3 and 4": "Grinnin' Onslaught could cost no ability dice. "
        "5 rolls: 3 enough for Gitz, 2 for anyone.",
    }
    assert "Player 2 rolled a 4 for a reserve: enough for Gitz only." in events(story)


@pytest.mark.parametrize(
    ("lines", "headline", "outcome"),
    [
        ("game gargant", "Still in play", "Round 1 is waiting for the roll-off for the first turn."),
        ("game gargant/first 2/next", "Still in play", "waiting for the turn of Player 2 to end."),
        ("game gargant/goto 4 13 1/next", "Both players lose", "still stood after round 4"),
        ("game gargant/hurt 15/hurt 15/goto 1 13 1", "A draw", "the core tie-breaks may settle it"),
        ("game bad-moon", "Still in play", "Round 1 is waiting for the roll for the moon's face."),
        ("game bad-moon/face 3/initiative 1/points 1 +5/end/draw", "A draw", "Decided by the players"),
        ("game bad-moon/face 4/initiative 1/next/end/winner 2", "Victory for Player 2", "a Glowerin' moon"),
    ],
)
def test_every_ending_and_unfinished_games(lines, headline, outcome):
    story = story_of(lines)
    for shown in (summary(story), Page(page(story)).text):
        assert headline in shown
        assert outcome in shown


def test_an_undone_blow_is_in_no_part_of_the_report():
    assert story_of("game gargant/hit 2 15/undo/hit 1 2") == story_of("game gargant/hit 1 2")


def test_credit_goes_only_where_it_is_due():
    story = story_of("game gargant/hit 2 4/hit 1 4/hurt 5/hit 1 2/glory 1 -3/hurt 15")
    assert facts(story)["Biggest blow"] == "4 damage by Player 2, in round 1; matched by Player 1"
    assert facts(story)["Inspired by"] == "Neither warband with 5 damage, in round 1"
    assert facts(story)["Felled by"] == "Neither warband with 15 damage, in round 1"
    assert story.scores[0].parts == [
        ("from damage", 5),
        ("from bounties", 0),
        ("from cards and corrections", -3),
    ]


def test_a_game_joined_under_way_is_told_from_there():
    story = story_of("game gargant/goto 3 5 2/underdog 1/slain 1 2 last/raised 1")
    assert [round_.number for round_ in story.rounds] == [3]
    assert events(story) == [
        "Play was taken up at activation 5.",
        "The underdog was set by hand: Player 1.",
        "Player 1 lost a fighter: Player 2 earned the bounty.",
        "Player 1 had no fighters left.",
        "Player 1 had a fighter again.",
    ]


@pytest.mark.parametrize("game", game_names())
def test_any_game_adds_up_and_makes_a_sound_page(game):
    for seed in range(60):
        record = parse_record(random_record(game, seed, 3 * seed).encode(), "random")
        story, totals = tell(record), list(record.states[-1].scores)
        assert [sum(amount for _, amount in score.parts) for score in story.scores] == totals
        for player, total in enumerate(totals, 1):
            gains = [event.gain for each in story.rounds for event in each.events if event.owner == player]
            assert sum(gains) == total - dict(story.scores[player - 1].parts).get("before the box joined", 0)
        if story.timeline:
            ends = [
                series.points[-1][1] if series.points else series.start
                for series in story.timeline.plots[-1].series
            ]
            assert ends == totals
        assert not any("None" in text for text in events(story))
        assert story.headline in Page(page(story)).text
        assert story.headline in summary(story)


@pytest.mark.parametrize("record", [GARGANT, BAD_MOON], ids=lambda path: path.stem)
def test_the_page_loads_nothing_and_names_stay_text(tmp_path, record):
    names = ["<img src=x> & 'Co'", '"></title><b id="two">']
    assert main(["report", str(record), "--html", str(tmp_path / "a.html"), "--names", *names]) == 0
    html = (tmp_path / "a.html").read_text(encoding="utf-8")
    named, plain = Page(html), Page(page(tell(read_record(record))))
    assert named.attributes == plain.attributes
    assert named.text == plain.text.replace("Player 1", names[0]).replace("Player 2", names[1])
    assert "svg" in named.tags
    assert not named.tags & {"script", "link", "img", "iframe"}
    assert not re.search(r"https?:|url\(|@import|href", html)


def test_names_may_be_few_blank_or_unprintable_but_not_too_many(capsys):
    story = story_of("game bad-moon/set players 3", [" ", "\u00c6sir\n\x1b\udcff"])
    assert [score.name for score in story.scores] == ["Player 1", "\u00c6sir ??", "Player 3"]
    assert main(["report", str(GARGANT), "--names", "A", "B", "C"]) == 1
    assert "this game has 2 players, but 3 names were given" in capsys.readouterr().err


def test_a_huge_record_makes_a_small_page_that_keeps_its_ending():
    lap = "goto 1 4 1/control 1/blocked/hit 1 1/heal 1/goto 2 2 1/"
    story = story_of("game gargant/" + lap * 2000 + "hit 2 15/hit 2 15")
    html = page(story)
    assert len(html) < 80_000
    assert facts(story)["Bellows"] == "2000 in round 1"
    assert "more entries here" in html
    assert "The Gargant fell." in html


def test_the_summary_is_printed_by_default_and_json_goes_with_a_page(capsys, tmp_path):
    assert main(["report", str(GARGANT)]) == 0
    assert "Player 2  20 glory (11 from damage, 9 from bounties)" in capsys.readouterr().out
    assert main(["report", str(BAD_MOON), "--json", "--html", str(tmp_path / "a.html")]) == 0
    capsys.readouterr()
    assert main(["report", str(GARGANT), "--json", "--html", str(tmp_path / "a.html")]) == 0
    assert json.loads(capsys.readouterr().out)["glory"] == [18, 20]
    assert "Victory for Player 2" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_page_never_replaces_a_record(capsys, tmp_path):
    record, other, link = tmp_path / "game.txt", tmp_path / "other.txt", tmp_path / "link.html"
    record.write_bytes(GARGANT.read_bytes())
    other.write_text("# last week\nGame Bad-Moon\ntypo", encoding="utf-16")
    link.hardlink_to(record)
    for target in (record, other, link):
        before = target.read_bytes()
        assert main(["report", str(record), "--html", str(target)]) == 1
        assert "that is a game record, so it was left alone" in capsys.readouterr().err
        assert target.read_bytes() == before


def test_a_page_that_cannot_be_written_is_explained(capsys, tmp_path):
    assert main(["report", str(GARGANT), "--html", str(tmp_path / "missing/a.html")]) == 1
    assert "cannot write it: there is no folder" in capsys.readouterr().err


def test_no_report_is_written_if_one_of_them_has_no_folder(tmp_path):
    page, sheet = tmp_path / "a.html", tmp_path / "missing/a.csv"
    assert main(["report", str(GARGANT), "--html", str(page), "--csv", str(sheet)]) == 1
    assert not page.exists()
