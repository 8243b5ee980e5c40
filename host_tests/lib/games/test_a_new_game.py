"""A game is one package and one line: host_tests/toy/tally, with nothing else changed."""

import json

import pytest

from gargant_box import games
from gargant_box.system import memory
from gargant_host.cli import main
from gargant_host.firmware import firmware_files
from gargant_host.simulator import Box
from playing import ROOT, choose, has, row, text

LINE = ("tally", "Tally", "Tally")
REGISTRY = "lib/gargant_box/games/__init__.py"


@pytest.fixture
def box(monkeypatch):
    """The toy is on the box's drive and in the computer's registry, and its set-up is open."""
    toy = ROOT / "host_tests/toy"
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(toy)])
    monkeypatch.setattr(games, "GAMES", (*games.GAMES, LINE))
    files = {f"lib/gargant_box/games/tally/{path.name}": path.read_text() for path in toy.glob("tally/*.py")}
    files[REGISTRY] = firmware_files()[REGISTRY].read_text() + f"GAMES += ({LINE},)\n"
    with Box(files=files, settings='PLAYER_1 = "Ann"\nPLAYER_2 = "Bo"') as box:
        box.turn(-1)
        box.press("next")
        yield box
    memory.unload("gargant_box.games.tally")


def test_it_is_saved_undone_mended_and_remembered(box):
    box.press("next", "next", "a", "a", "c", "undo")
    box.power_cycle()
    assert "2 to 0" in text(box)
    choose(box, "Log")
    box.press("b")
    box.turn(1)
    box.press("next", "c", "c", "c")
    has(box.state, game="tally", result="player-2", names=["Ann", "Bo"])
    choose(box, "Standings")
    assert box.screen[1].split() == ["Bo", "1", "0", "0"]


def test_it_is_joined_ended_and_reported(box, tmp_path, capsys):
    row(box, "Join a game", 1)
    box.press("next")
    box.turn(1)
    box.press("next", "a")
    choose(box, "End the game")
    box.press("c")
    flash = tmp_path / "box.flash"
    flash.write_bytes(box.flash)
    assert main(["report", str(flash), "--html", str(tmp_path / "report.html")]) == 0
    capsys.readouterr()
    assert all(word in (tmp_path / "report.html").read_text() for word in ("Ann", "Tally"))
    assert main(["report", str(flash), "--json"]) == 0
    has(json.loads(capsys.readouterr().out), result="player-1")
