"""Somebody at the page in Chromium, whether `sim` or the web app is behind it."""

import base64
import json
import os
import re
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from gargant_host.formats.record import flash_to_text, parse_record, record_to_flash
from gargant_host.formats.script import BLANK_FLASH

PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}
BRUSH_MS = 300  # between presses of two keys: any quicker may be one finger on both
READING_MS = 850  # longer than any guard against a surplus tap
# What to tap, from the list of games to a blow of 3 on the Gargant.
FIRST_BLOW = (".items button", ".way", ".way", ".p1 .plain", ".way", ".p1 .number:nth-child(3)")

_READ_OLED = """() => {
  const {data, width} = oled.getContext("2d").getImageData(0, 0, oled.width, oled.height), zoom = width / 128;
  const lit = (_, at) => +(data[4 * zoom * ((at >> 7) * width + at % 128) + 3] > 0);
  return Array.from({length: 8192}, lit).join("");
}"""
# Reads the web app's store, after any write that is under way. Given a value, it writes that first.
_STORE = """([key, value]) => new Promise((resolve) => {
  indexedDB.open("gargant-box").onsuccess = ({target: {result: database}}) => {
    const transaction = database.transaction("box", value ? "readwrite" : "readonly");
    if (value) transaction.objectStore("box").put(value, key);
    const store = transaction.objectStore("box"), keys = store.getAllKeys(), values = store.getAll();
    transaction.oncomplete = () => {
      database.close();
      resolve(Object.fromEntries(keys.result.map((name, at) => [name, values.result[at]])));
    };
  };
})"""
_DRAWN = """async () => {
  await new Promise((resolve) => setTimeout(resolve)); // a dialog's close event
  if (window.skip) await (await import("app.js")).inTurn(() => {});
  await new Promise(requestAnimationFrame);
}"""
# Makes the store as release 2.0 did, with these values in it, unless it is there already.
_FILL = """(stored, look) => {
  if (window !== top) return;
  localStorage["gargant-box look"] ??= look;
  Object.assign(indexedDB.open("gargant-box", 1), {
    onupgradeneeded({target}) {
      const store = target.result.createObjectStore("box");
      for (const key in stored) store.put(stored[key], key);
    },
    onsuccess: ({target}) => target.result.close(),
  });
}"""
# Lets a test move every clock of the page on, in place of waiting. A reload does not put them back.
_SKIP = """
if (window === top) {
  let skipped = 0, before = Number(window.name);
  const [date, page] = [Date.now, performance.now.bind(performance)];
  const {get} = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  window.skip = (ms) => (window.name = before + (skipped += ms));
  Date.now = () => date() + before + skipped;
  performance.now = () => page() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", {get() { return get.call(this) + skipped; }});
}"""
# Notes what the page asks of the phone.
_SPY = """
window.asked = {pitches: new Set(), buzzes: 0, locks: 0};
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, when) {
  asked.pitches.add(value);
  return set.call(this, value, when);
};
navigator.vibrate = () => asked.buzzes++;
(navigator.wakeLock ?? {}).request = async () => (asked.locks++, {release: () => asked.locks--});
"""
# On a busy computer the page would give up on its box, and take down its news unread.
_PATIENCE = """
const stretch = (ms) => (ms >= 1500 && !window.impatient ? 100 * ms : ms);
const [later, deadline] = [setTimeout, AbortSignal.timeout];
window.setTimeout = (job, ms) => later(job, stretch(ms));
AbortSignal.timeout = (ms) => deadline.call(AbortSignal, stretch(ms));
"""


def flash_of(*records):
    flash = None
    for seed, record in enumerate(records):
        flash = record_to_flash(parse_record(record, "record"), seed, flash)
    return flash


def as_stored(flash):
    pages = [base64.b64encode(flash[at : at + 4096]).decode() for at in range(0, len(flash), 4096)]
    return {"flash": pages[0]} | {f"page {at}": page for at, page in enumerate(pages[1:])}


@contextmanager
def hosting(folder):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}/"
        finally:
            server.shutdown()


def give_up(reason):
    (pytest.fail if os.environ.get("REQUIRE_BROWSER") == "1" else pytest.skip)(reason)


def expect(locator):
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)  # for a busy computer
    return expect(locator)


class Player:
    def __init__(self, page, url, flash=None):
        """`flash` reads what is saved. Without it, that is in the browser's own store."""
        self.page, self.url = page, url
        self.flash = flash or self._stored_flash
        self.faults, self.requests = [], []
        self._pressed = "", 0
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", lambda note: "Content Security" in note.text and self.faults.append(note.text))
        page.on("request", self._note_request)
        page.add_init_script(_SPY + _PATIENCE)

    def _note_request(self, request):
        if not request.url.startswith("blob:"):  # which the page made itself
            self.requests.append(request.url)

    def begin_with(self, stored, look):
        """For the web app, whose clocks are all in the page."""
        self.page.add_init_script(f"({_FILL})({json.dumps(stored)}, {json.dumps(look)});{_SKIP}")

    def let_pass(self, ms):
        if not self.page.evaluate("(ms) => window.skip?.(ms)", ms):
            self.page.wait_for_timeout(ms)

    def arrive(self):
        self.page.goto(self.url)
        self.page.wait_for_selector("#screen-text:not(:empty)", state="attached")
        return self

    def lose_patience(self):
        """Gives the page its own time limits, now and after a reload."""
        self.page.add_init_script("window.impatient = true")
        self.page.evaluate("window.impatient = true")
        return self

    def store(self, key=None, value=None):
        stored = self.page.evaluate(_STORE, [key, value])
        return stored.get(key) if key else stored

    def _stored_flash(self):
        stored = self.store()
        keys = ["flash"] + [f"page {at}" for at in range(sum(key.startswith("page ") for key in stored))]
        return b"".join(base64.b64decode(stored[key]) for key in keys) if "flash" in stored else BLANK_FLASH

    # Hands

    def centre(self, key):
        area = self.page.locator("#knob" if key == "knob" else f'[data-key="{key}"]').bounding_box()
        return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2

    def click(self, keys):
        for key in self._deliberately(keys):
            self.page.mouse.click(*self.centre(key))

    def tap(self, keys):
        for key in self._deliberately(keys):
            self.page.touchscreen.tap(*self.centre(key))

    def type(self, keys):
        for key in self._deliberately(keys):
            self.page.keyboard.press(key)

    def _deliberately(self, keys):
        for key in keys.split():
            last, at = self._pressed
            apart = READING_MS if key == last else BRUSH_MS
            self.let_pass(max(1, apart - 1000 * (time.monotonic() - at)))
            yield key
            self._pressed = key, time.monotonic()

    def touch(self, key, *, ms=0, slide=0):
        """A finger lands on a key, rests, slides upwards, and lifts."""
        session, (x, y) = self.page.context.new_cdp_session(self.page), self.centre(key)
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        self.page.wait_for_timeout(ms)
        if slide:
            session.send(
                "Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y - slide}]}
            )
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def click_on(self, control):
        """Having had time to read it."""
        control.wait_for()
        self.let_pass(READING_MS)
        control.click()

    def press(self, label):
        self.click_on(self.page.get_by_role("button", name=label, exact=True).first)

    def reach_for(self, *names):
        """Taps buttons of the phone's look, each by a pattern for its name, having had time to read it."""
        for name in names:
            button = self.page.get_by_role("button", name=re.compile(name)).first
            button.wait_for()
            self.let_pass(READING_MS)
            button.tap()
            self.has_drawn()

    def open_tools(self, section=None):
        if self.page.locator("#drawer").is_hidden():
            self.press("Tools")
        if section:
            self.page.get_by_text(section).click()

    def upload(self, name, data, button):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_bytes()

    def hide(self, hidden):
        """As when the phone is locked, or another app is in front."""
        self.page.evaluate(f"""() => {{
          Object.defineProperty(document, "hidden", {{value: {json.dumps(hidden)}, configurable: true}});
          document.dispatchEvent(new Event("visibilitychange"));
        }}""")

    # Eyes

    @property
    def pixels(self):
        return bytes(map(int, self.page.evaluate(_READ_OLED)))

    def sees(self, text):
        expect(self.page.locator("#screen-text[aria-live]")).to_contain_text(text, ignore_case=True)

    def has_drawn(self):
        """Waits for whatever a tap has set going: the web app's turns with its store, and then a frame."""
        self.page.evaluate(_DRAWN)

    def is_told(self, text):
        expect(self.page.locator(".notice", has_text=text)).to_be_in_viewport(ratio=1)

    def is_told_nothing(self):
        expect(self.page.locator(".notice")).to_have_count(0)

    def has_played(self, *moves):
        """Waits until the saved game ends with these moves."""
        for _ in range(300):
            last = (flash_to_text(self.flash()) or "").splitlines()[-len(moves) :]
            if last == list(moves):
                return
            self.page.wait_for_timeout(30)
        assert last == list(moves), last
