"""A View gives the pixels that it gave in release 1.0, on every panel, and costs no needless page."""

import gc
import itertools
import json
import zlib
from io import BufferedReader

import pytest

from gargant_box.system import memory
from gargant_box.ui.painter import Painter
from gargant_box.ui.view import View, wrap
from gargant_host.simulator import Box
from playing import FIXTURES
from tools import make_font

# Each line: the CRC-32 of the pixels that 1.0 showed, then the View's arguments and its border.
RELEASED = [json.loads(line) for line in (FIXTURES / "release-1.0/views.jsonl").read_text().splitlines()]
CODE = f"""
import time
from gargant_box.ui.painter import Painter
from gargant_box.ui.view import View
from hardware.box import Box
painter = Painter(Box().oled.send)
for _, *arguments, border in {RELEASED!r}:
    view = View(*arguments)
    view.border = border
    painter.show(view)
    time.sleep(1)
time.sleep(1)
"""
PANELS = [("macropad", "")] + [
    ("pico", f'OLED = "{controller}"\nOLED_ROTATION = {rotation}')
    for controller in ("ssd1309", "ssd1306", "sh1106")
    for rotation in (0, 180)
]


@pytest.mark.parametrize(("build", "settings"), PANELS)
def test_the_pixels_are_those_of_release_1_0(build, settings):
    box = Box(build, settings=settings, files={"code.py": CODE})
    box.wait(500)
    for checksum, *view in RELEASED:
        assert zlib.crc32(box.pixels) == checksum, view
        box.wait(1000)


def pages_sent(*views):
    sent = {}
    painter = Painter(sent.__setitem__)
    for view in views:
        sent.clear()
        painter.show(view)
    return sent


def view(title="Title", lines=("one", "two", "three"), soft=("A", "B", "C"), large=((9, "12"),)):
    return View(title, list(lines), soft, large)


@pytest.mark.parametrize(
    ("change", "pages"),
    [
        ({}, []),
        ({"title": "Other"}, [0, 1]),
        ({"large": ((9, "13"),)}, [2, 3, 4]),
        ({"lines": ("one", "two", "gypsy")}, [5, 6]),
        ({"soft": ("A", "B", "")}, [6, 7]),
    ],
)
def test_only_the_pages_that_changed_are_sent(change, pages):
    assert sorted(pages_sent(view(), view(**change))) == pages


def test_a_view_is_painted_the_same_whatever_came_before():
    views = [
        view(),
        View("Title", [], ("A", "B", "C")),
        View("Title", [], ("A", "B", "C"), headline="Ann wins"),
        View("Title", [], ("A", "B", "C"), headline="Bo"),
        View("Title", ["one", "", "gypsy"], ("", "", "")),
    ]
    for first, second, third in itertools.product(views, repeat=3):
        panel = {}
        painter = Painter(panel.__setitem__)
        for each in (first, second, third):
            painter.show(each)
        assert panel == pages_sent(third)


@pytest.mark.parametrize("failures", [0, 1])
@pytest.mark.parametrize("page", range(8))
def test_a_painting_short_of_memory_is_redone_with_the_collector_on(page, failures, monkeypatch):
    monkeypatch.setattr(memory, "_COMPILED", True)
    monkeypatch.setattr(memory, "_short", False)
    panel, collecting = {}, []

    def send(number, data):
        if number == page:
            collecting.append(gc.isenabled())
            if len(collecting) <= failures:
                raise MemoryError
        panel[number] = data

    Painter(send).show(view())
    assert collecting == [False] + [True] * failures
    assert gc.isenabled()
    assert panel == pages_sent(view())


@pytest.mark.parametrize("short", [False, True])
def test_only_a_short_heap_gets_the_font_and_the_pixels_are_the_same(short, monkeypatch):
    monkeypatch.setattr(memory, "_short", short)
    panel = {}
    painter = Painter(panel.__setitem__)
    painter.show(view("Before"))
    painter.let_go()
    with painter._font as font:
        painter.show(view())
    assert isinstance(font, BufferedReader) == short
    assert panel == pages_sent(view())


def test_the_first_view_sends_every_page_even_if_blank():
    sent = pages_sent(View("", [], ("", "", "")))
    assert {page: len(data) for page, data in sent.items()} == dict.fromkeys(range(8), 128)


def test_a_character_that_the_font_lacks_is_a_question_mark():
    assert pages_sent(view("Zoë 😀!")) == pages_sent(view("Zo? ?!"))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", [""]),
        ("Exactly twenty-one ch and more", ["Exactly twenty-one ch", "and more"]),
        ("Exactly twenty-two chs", ["Exactly twenty-two", "chs"]),
        ("a " + "x" * 41 + " b", ["a", "x" * 20 + "-", "x" * 21, "b"]),
        ("two  spaces", ["two  spaces"]),
    ],
)
def test_wrap(text, lines):
    assert wrap(text) == lines


def test_the_font_file_is_fresh():
    assert make_font.FONT.read_bytes() == make_font.font(), "run: python -m tools.make_font"
