"""The firmware does the same once it is linked."""

import random
from functools import cache

import pytest

from gargant_box.club.kinds import GAMES
from gargant_box.ui.keys import KEYS
from gargant_host.deploy.bundle import linked_firmware
from gargant_host.deploy.linker import Linked, file_for_file, joining, link, off_board
from gargant_host.firmware import firmware_files
from gargant_host.simulator import Box
from tools.bench import club, tour
from tools.bench.players import Players, perform

linked = cache(linked_firmware)

BASE = """
LIMIT = 2 << 3  # LIMIT, in a comment
LOW, HIGH = 1, LIMIT - 1

class Base:
    def __init__(self):
        self._secret, self.by_string = HIGH, "_secret and HIGH"

    def describe(self, width):
        return f"{self._secret:>{LOW + 2}d}{{width}}{width}" + getattr(self, "by_string")
"""
CHILD = """
from gargant_box.base import (
    HIGH,
    Base,
)

class Child(Base):
    def show(self):
        self._own, self._other = -HIGH, 0
        return self.describe(width=self._own)
"""


def test_what_goes_and_what_stays():
    sources = {"lib/gargant_box/base.py": BASE, "lib/gargant_box/child.py": CHILD, "code.py": "x.show()"}
    base, child, code = link(sources).sources.values()
    scope = {}
    exec(base + child.replace("from gargant_box.base import Base", ""), scope)
    assert scope["Child"]().show() == " 15{width}-15_secret and HIGH"
    assert code == "x.show()"
    assert not {"LIMIT", "HIGH", "describe", "_secret"} & {*scope, *dir(scope["Child"]())}


def test_as_source_the_first_module_mentions_every_name_and_does_nothing_with_them():
    first = "lib/gargant_box/__init__.py"
    sources = {first: "", "lib/gargant_box/base.py": BASE + 'WORDS = ("Ten long..", "Eleven long")'}
    mentions = file_for_file(sources)[first]
    assert all(name in mentions for name in ("Base", "by_string", "'Ten long..'"))
    assert "Eleven" not in mentions and "_secret" not in mentions
    exec(mentions, {})


def test_a_name_of_ours_that_is_also_a_built_ins_keyword_stays():
    source = "key = abs\nORDER = sorted([-2, 1], key=key)\nprint(ORDER)"
    printed = []
    exec(link({"lib/gargant_box/a.py": source}).sources["lib/gargant_box/a.py"], {"print": printed.append})
    assert printed == [[1, -2]]


def test_a_module_is_not_joined_to_one_that_means_something_else_by_a_name():
    sources = {
        "app": "from gargant_box.one import first\nfrom gargant_box.two import second",
        "one": "word = 'one'\nfirst = lambda: word",
        "two": "word = 'two'\nsecond = lambda: word",
    }
    files = link({f"lib/gargant_box/{name}.py": text for name, text in sources.items()}).sources
    assert sorted(files) == ["lib/gargant_box/app.py", "lib/gargant_box/two.py"]


def test_a_parts_last_line_is_its_own():
    joined = Linked({}, {"app.py": {100: "one.py", 200: "two.py"}})
    assert [joined.source_of("app.py", line) for line in (200, 201)] == [("one.py", 100), ("two.py", 1)]


def test_a_line_leads_back_to_its_source():
    def starts(line):
        return next((word for word in ("def ", "class ", "for ") if line.strip().startswith(word)), None)

    sources = {name: path.read_text().split("\n") for name, path in firmware_files().items() if ".py" in name}
    for name, text in linked().sources.items():
        for number, line in enumerate(text.split("\n"), 1):
            if starts(line):
                source, at = linked().source_of(name, number)
                assert starts(sources[source][at - 1]) == starts(line), (name, number)


def test_what_comes_and_goes_together_is_joined_and_no_clash_of_names_has_parted_it():
    joined = {
        path.removeprefix("lib/gargant_box/").removesuffix(".py").replace("/", ".")
        for path in linked_firmware().parts
    }
    wanted = [*joining._ON_DEMAND, *joining._WITH_COPIES]
    assert [name for name in wanted if name not in joined] == []


def test_what_a_game_keeps_loaded_is_in_few_files():
    """If this fails, two modules probably use one global name for different things. Rename one."""
    for game, *_ in GAMES:
        box = Box(flash=club.club_flash(game, 20), files=drive(), free_memory=10_000)
        files = {module.__file__ for name, module in box.modules.items() if name.startswith("gargant_box.")}
        assert len({file for file in files if "/games/" in file or "__init__" not in file}) <= 8, files


@pytest.mark.parametrize("game", ["underworlds", "warcry"])
def test_a_base_game_loads_nothing_of_the_variant_that_has_a_copy_of_its_table(game):
    box = Box(flash=club.club_flash(game, 20), files=drive())
    assert [name for name in box.modules if "games.gargant" in name or "games.bad_moon" in name] == []


@pytest.mark.parametrize("game", [name for name, *_ in GAMES])
def test_the_same_presses_get_the_same_screens_lights_and_flash(game):
    """These are the benchmark's players, so this also shows that they can find their way."""
    options = {"flash": club.club_flash(game), "seed": 1, "settings": club.SETTINGS}
    boxes = [Box(files=files, **options) for files in ({}, drive())]
    assert "gargant_box.ui.painter" not in boxes[1].modules

    def act(action):
        for box in boxes:
            perform(box, action)
        plain, joined = ((box.pixels, box.lights, box.flash) for box in boxes)
        assert plain == joined

    players, fingers = Players(boxes[0], act), random.Random(game)
    tour.everything(players)
    tour.a_whole_game(players, game, every_screen=False)
    players.do(*fingers.choices(KEYS + ("next", "next", "c", "knob", -1, 1, 2, 5), k=100))


def drive():
    return dict.fromkeys(name for name in firmware_files() if name.endswith(".py")) | linked().sources


def test_what_only_a_phone_needs_is_left_out_and_no_line_moves():
    screen = """from gargant_box.ui.view import off_board, whole
class Coin:
    @off_board
    def extras(self):
        return "for a phone"

    def caption(self, ctx):
        return whole(
            "Toss the cöin",
            "Toss",
        ), whole("Heads"), "wide" if ctx.roomy else "narrow"
"""
    sources = {"lib/gargant_box/coin.py": screen, "lib/gargant_box/page.py": "OFF_BOARD = True"}
    [text] = off_board.left_out(sources).values()
    scope = {}
    exec(text, scope)
    assert scope["Coin"]().caption(None) == ("Toss", "", "narrow") and not hasattr(scope["Coin"], "extras")
    assert text.count("\n") == screen.count("\n")
