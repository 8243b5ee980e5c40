"""What the firmware's own display code draws is read back as the same text."""

import pytest

from gargant_box.ui.view import CURSOR, DIE_FACES, GLORY, GUARD, KNOB, MORE
from gargant_host.pictures.screen_text import read_screen
from gargant_host.simulator import Box

CODE = """
import time
from gargant_box.ui.painter import Painter
from gargant_box.ui.view import View
from hardware.box import Box
painter = Painter(Box().oled.send)
for arguments in {views!r}:
    painter.show(View(*arguments))
    time.sleep(1)
"""


def pixels_of(*views, build="pico", settings=None):
    with Box(build, settings=settings, files={"code.py": CODE.format(views=views)}) as box:
        for _ in views[1:]:
            assert any(box.pixels)
            box.wait(1001)
        return box.pixels


@pytest.mark.parametrize(
    "build, settings",
    [("pico", None), ("pico", 'OLED = "sh1106"\nOLED_ROTATION = 180'), ("macropad", None)],
)
def test_every_character(build, settings):
    text = "".join(map(chr, range(33, 127)))
    rows = [text[start : start + 21] for start in range(0, 84, 21)]
    view = (rows[0], rows[1:], (text[84:90], "", text[90:]))
    assert read_screen(pixels_of(view, build=build, settings=settings)) == [*rows, "uvwxyz|       | {|}~"]


def test_icons_and_dice():
    view = (GLORY + GUARD + KNOB + MORE + CURSOR, [" ".join(DIE_FACES.values())], ("", "", ""))
    assert read_screen(pixels_of(view))[:2] == ["*@ov>", "Cr Ha Sw Fl Su Sh Do"]


def test_large_numbers_and_moons():
    numbers = ("", ["", " " * 10 + "/"], ("", "", ""), ((0, "01234"), (11, "56789")))
    assert read_screen(pixels_of(numbers))[1:3] == ["01234      56789", "          /"]
    moons = ("", [], ("", "", ""), ((0, "a"), (5, "7"), (9, "f")))
    assert read_screen(pixels_of(moons))[1:3] == [" (1) 7    (6)", ""]


@pytest.mark.parametrize("word", ["I", "BELLOW!", "Both lose", "Glowerin'j"])
def test_a_headline_that_replaces_another(word):
    views = [("Title", ["", "", "Below"], ("", "", ""), (), text) for text in ("INSPIRED", word)]
    centred = " " * ((21 - len(word)) // 2) + word
    assert read_screen(pixels_of(*views))[:4] == ["Title", centred, "", "Below"]


def test_what_cannot_be_read_is_not_hidden():
    pixels = bytearray(pixels_of(("abc", [], ("", "", ""))))
    pixels[2 * 128 + 8] ^= 1
    assert read_screen(pixels)[0] == "a?c"
    too_long = ("", [], ("", "", ""), (), "ELEVEN LONG")
    assert "?" in read_screen(pixels_of(too_long))[1]


def test_a_dark_panel_has_no_text():
    assert read_screen(bytes(128 * 64)) == [""] * 5
