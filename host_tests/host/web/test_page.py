"""The simulator's page, in real Chromium."""

import os
import shutil
from contextlib import ExitStack

import pytest
from test_sim_server import RECORD, ask, serving

from gargant_host.formats.record import parse_record, record_to_flash
from gargant_host.simulator import Box
from gargant_host.web import live

try:
    from playwright.sync_api import expect, sync_playwright
except ImportError:
    sync_playwright = None

READ_OLED = """() => {
  const {data, width} = oled.getContext("2d").getImageData(0, 0, oled.width, oled.height), zoom = width / 128;
  return Array.from({length: 8192}, (_, at) => +(data[4 * zoom * ((at >> 7) * width + at % 128) + 3] > 0));
}"""
# Notes each pitch that the page asks the browser for.
SPY = """
window.pitches = new Set();
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, when) {
  pitches.add(value);
  return set.call(this, value, when);
};
"""
RINGS_MOVE = """async () => {
  const seen = new Set();
  for (let look = 0; look < 200 && seen.size < 5; look++) {
    seen.add(String(rings.getContext("2d").getImageData(0, 320, 640, 1).data));
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
  return seen.size >= 5;
}"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (sync_playwright and chromium):
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("the page's tests need the playwright package, and `chromium` on PATH")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


class Player:
    """Somebody at the page."""

    def __init__(self, page, server):
        self.page, self.port = page, server.server_address[1]
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", lambda note: "Content Security" in note.text and self.faults.append(note.text))
        page.on(
            "request",
            lambda r: r.url.removeprefix("blob:").startswith(server.url) or self.faults.append(r.url),
        )
        page.add_init_script(SPY)
        page.goto(server.url)
        expect(page.locator("#box")).to_be_visible()

    def centre(self, selector):
        area = self.page.locator(selector).bounding_box()
        return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2

    def click(self, *keys):
        for key in keys:
            self.page.mouse.click(*self.centre("#knob" if key == "knob" else f'[data-key="{key}"]'))

    def type(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def sees(self, text):
        expect(self.page.locator("#screen-text[aria-live]")).to_contain_text(text, ignore_case=True)

    def has_played(self, *moves):
        """Waits until the record ends with these moves."""
        for _ in range(500):
            last = ask(self.port, "/record")[1].splitlines()[-len(moves) :]
            if last == list(moves):
                return
            self.page.wait_for_timeout(20)
        assert last == list(moves)

    def upload(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Upload record").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


@pytest.fixture
def sit_down(browser, tmp_path):
    players = []

    def start(build="pico", record=None, **options):
        server = stack.enter_context(serving(tmp_path / "box.flash", build))
        if record:
            ask(server.server_address[1], "/record", record)
        players.append(Player(stack.enter_context(browser.new_context(**options)).new_page(), server))
        return players[-1]

    with ExitStack() as stack:
        yield start
    assert not any(player.faults for player in players)


def test_a_whole_gargant_game(sit_down):
    me = sit_down()
    me.click("a", "next", "next", "a", "next", "p1-3", "p1-3", "next", "p2-3", "p2-2", "undo")
    me.has_played("next", "hit 2 3")
    me.click("p2-3", "p2-1")
    me.sees("inspired")
    assert me.page.evaluate(RINGS_MOVE)

    me.type("Space c a")  # player 2 controls the Rampage, and it is blocked
    me.sees("bellow")
    me.has_played("control 2", "blocked")
    assert me.page.evaluate(RINGS_MOVE)
    assert me.page.evaluate("pitches.size") > 5

    me.page.get_by_label("Plugged in").click()
    expect(me.page.locator("#screen-text")).to_have_text("")
    assert not any(me.page.evaluate(READ_OLED))
    me.page.get_by_label("Plugged in").click()
    me.sees("bellow")

    me.type("n 3 3 3 3")
    me.has_played("next", *["hit 1 3"] * 4)
    me.type("n " * 6)
    me.sees("P1 wins")
    with me.page.expect_download() as download:
        me.page.get_by_role("button", name="Download record").click()
    record = download.value.path().read_bytes()

    # The same record on a box of its own gives the same pixels.
    with Box(flash=record_to_flash(parse_record(record, "download"))) as box:
        assert (box.state["result"], box.state["glory"], box.state["bellows"]) == ("player-1", [10, 7], 1)
        assert bytes(me.page.evaluate(READ_OLED)) == box.pixels


def test_bad_moon_on_a_macropad_by_touch_at_phone_width(sit_down):
    me = sit_down("macropad", viewport={"width": 320, "height": 640}, has_touch=True, is_mobile=True)
    for key in ("c", "next", "next", "p1-1", "a", "p1-3"):
        me.page.tap(f'[data-key="{key}"]')
    me.has_played("face 1", "initiative 1", "roll 3")
    me.sees("Grinnin")
    assert me.page.evaluate("document.documentElement.scrollWidth") <= 320
    assert me.page.locator('[data-key="a"]').bounding_box()["width"] >= 44
    lights = me.page.evaluate('[...document.querySelectorAll("[data-key]")].map(key => key.style.cssText)')
    assert len(set(lights)) > 1


def test_every_way_to_work_the_knob_and_to_hold_undo(sit_down, monkeypatch):
    # Time stands still between touches, so a slow computer cannot miss the 3 s for resizing a blow.
    monkeypatch.setattr(live, "LONGEST_TICK_MS", 0)
    me = sit_down(record=RECORD)
    mouse, (x, y) = me.page.mouse, me.centre("#knob")
    me.type("1 ArrowRight ArrowRight ArrowLeft")
    me.has_played("hit 1 2")
    me.click("p2-1")
    me.page.get_by_label("Turn the knob clockwise").click()
    me.has_played("hit 1 2", "hit 2 2")
    mouse.move(x, y)
    mouse.wheel(0, 120)
    me.has_played("hit 2 3")
    mouse.move(x, y - 20)
    mouse.down()
    mouse.move(x - 20, y - 20, steps=4)  # an eighth of a turn anticlockwise
    mouse.up()
    me.has_played("hit 2 1")

    me.type("u u")
    me.has_played("hit 2 3")
    monkeypatch.undo()
    mouse.move(*me.centre('[data-key="undo"]'))
    mouse.down()
    me.has_played("hit 1 2")
    mouse.up()
    me.page.keyboard.down("u")
    me.has_played("hit 1 2", "hit 2 1")
    me.page.keyboard.up("u")

    me.page.locator('[data-key="p1-3"]').focus()
    me.type("Enter")
    me.page.locator('[data-key="p2-2"]').evaluate("key => key.click()")  # as a screen reader does
    me.has_played("hit 2 1", "hit 1 3", "hit 2 2")
    me.click("knob")
    me.sees("menu")


def test_an_upload_asks_first_and_a_faulty_one_changes_nothing(sit_down):
    me = sit_down(record=RECORD)
    me.upload("moon.txt", b"game bad-moon\nface 2")
    me.page.get_by_role("button", name="Keep my game").click()
    me.upload("<i>mine.txt", b"game gargant\n<b>boo</b>")
    me.page.get_by_role("button", name="Replace it").click()
    expect(me.page.locator("#notice")).to_contain_text("<i>mine.txt:2: unknown move '<b>boo</b>'")
    me.has_played("hit 2 3")
    me.upload("moon.txt", b"game bad-moon\nface 2")
    me.page.get_by_role("button", name="Replace it").click()
    me.sees("Howlin")
