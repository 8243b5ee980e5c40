"""The phone's look in real Chromium. test_phone_taps.py has what needs no browser."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from at_the_page import READING_MS, expect, flash_of
from tapping import Tapper, every_layout, wander

from gargant_box.club import kinds
from gargant_host import npm
from gargant_host.cli import main
from gargant_host.records.flash import flash_games, flash_records
from gargant_host.web import site as packer
from playing import FIXTURES, ROOT, TURN

GAME = b"game gargant\nname 1 Ann\nname 2 Bo\nfirst 1\nnext\nhit 1 3\n"
MINUTE = 60_000
SIZES = [(320, 480), (480, 320), (412, 915)]
# A list, a form and a text may scroll. A game's words may too, as a last resort, but nothing else of it.
UNFIT = """(root) => [...document.querySelectorAll(`${root} :is(button, select, input, .total, .dial)`)]
.flatMap((part) => {
  if (!part.checkVisibility()) return [];
  if (part.closest(".sheet, .amounts")) part.scrollIntoView({block: "center", inline: "center"});
  const {left, top, right, bottom, width, height} = part.getBoundingClientRect();
  const control = !part.matches(".total, .dial"), side = part.closest(".side")?.getBoundingClientRect();
  const onTop = (down) => part.contains(document.elementFromPoint(left + width / 2, top + down * height));
  return Object.entries({
    "out of view": Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5,
    "off its side": side && Math.min(left - side.left, side.right - right) < -0.5,
    "small": control && Math.min(width, height) < 43.9,
    "covered": control && !(onTop(0.1) && onTop(0.9)),
    "spilt words": part.matches("button") && part.scrollWidth > part.clientWidth + 1,
  }).filter(([, found]) => found).map(([fault]) => `${fault}: ${part.textContent.slice(0, 30)}`);
})"""
AXE = """async () => (await axe.run(document, {iframes: false, resultTypes: ["violations"]})).violations
  .flatMap(({id, nodes}) => nodes.map(({html, any}) => `${id}: ${html.slice(0, 80)} ${any[0]?.message}`))"""
EACH = """async (views) => {
  const {drawPage, putAway} = await import("phone.js"), faults = [];
  for (const view of views) {
    putAway();
    drawPage(view);
    for (const fault of await (%s)("#phone")) faults.push(`${innerWidth} ${view.page.title}: ${fault}`);
  }
  return faults;
}"""
# Two taps on one spot, a set time apart however busy the computer is. The second waits for `words` to show.
STUTTER = """async ([selector, words, apart]) => {
  const {x, y, width, height} = document.querySelector(selector).getBoundingClientRect();
  const [clientX, clientY, began] = [x + width / 2, y + height / 2, performance.now()];
  for (const at of [began, began + apart]) {
    const click = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX, clientY});
    const under = document.elementFromPoint(clientX, clientY);
    under.dispatchEvent(Object.defineProperty(click, "timeStamp", {value: at}));
    while (!document.body.innerText.includes(words)) await new Promise(requestAnimationFrame);
  }
}"""


def total(me, player):
    return expect(me.page.locator(f".side.p{player} .total b"))


def test_a_game_from_the_first_screen_with_typed_names_a_big_blow_and_a_mend(sit_down):
    me = sit_down()
    me.reach_for("Smoulder-mad Gargant")
    me.page.get_by_role("textbox", name="Player 1").fill("<b>Christopher")
    me.page.get_by_role("combobox", name="Rounds").select_option(label="2")
    me.reach_for("Rounds: more")
    me.page.get_by_role("textbox", name="Player 2").fill("Zoe\u0308")
    me.page.get_by_role("button", name="Next").dispatch_event("click")  # as in Safari, the focus stays put
    me.reach_for("Start the game", "Zoë: Goes first", "End its")
    me.reach_for("Christopher: Bigger blow", "^7$", "Zoë: 2 damage")
    me.has_played("first 2", "next", "hit 1 7", "hit 2 2")
    total(me, 1).to_have_text("7")
    expect(me.page.locator(".side.p1 .name")).to_have_text("<b>Christopher")
    me.sees("Health 16 of 25")
    [game] = flash_games(me.flash())
    assert game.names == ("<b>Christopher", "Zoë") and flash_records(me.flash())[0][0].settings["rounds"] == 3
    assert list(json.loads(me.store("club"))["about"]) == [game.id]  # it is dated

    me.reach_for("Menu", "^Log", "Christopher.*7")
    me.page.get_by_role("combobox").last.select_option(index=3)
    me.reach_for("^(OK|Next|Mend)")
    me.sees(me.page.locator(".prose p").last.inner_text())  # a screen reader hears what will change
    me.reach_for("^Mend")
    total(me, 1).to_have_text("4")
    assert me.requests == [me.url] and me.page.evaluate("asked.locks") == 1


def test_the_pips_count_turns_and_escape_from_an_amount_scores_nothing(sit_down):
    me = sit_down(record=GAME)
    for player, spent in ((1, 1), (2, 0)):
        expect(me.page.locator(f".side.p{player} .tokens .spent")).to_have_count(spent)
    me.reach_for("Ann: Bigger blow", "^7$", "Ann: Bigger blow")
    me.page.keyboard.press("Escape")
    me.reach_for("Bo: 2 damage")
    me.has_played("hit 1 3", "hit 1 7", "hit 2 2")


def test_a_stutter_answers_nothing_but_a_second_score_counts(sit_down):
    me = sit_down(record=GAME)
    me.page.evaluate(STUTTER, [".p2 .number", "Ann", 60])
    total(me, 2).to_have_text("2")
    expect(me.page.locator(".p2 .total i")).to_have_text("+2")
    me.let_pass(READING_MS)
    me.page.evaluate(STUTTER, [".p1 .amount", "Cancel", 200])  # the amounts have come under the finger
    me.page.get_by_role("button", name="Cancel").press("Enter")
    me.let_pass(READING_MS)
    me.page.evaluate(STUTTER, ['[aria-label="Menu"]', "Corrections", 200])  # and now Back has
    me.reach_for("Back", "Ann: 1 damage")
    me.has_played("hit 1 3", "hit 2 1", "hit 2 1", "hit 1 1")


def test_a_score_leaves_every_score_button_where_it_was(sit_down):
    pairs = []
    with closing(Tapper("DICE_SEED = 3")) as tapper:
        for game, taps in (
            (f"gargant, {TURN}", ["Bounty", r"1 \+2"]),  # which offers Wiped out
            (f"gargant, {TURN}", ["Bounty", r"2 \+2"]),
            ("gargant", ["roll"]),  # and this, Goes first instead
            ("underworlds", ["roll"]),
            ("warcry", ["1 Has"]),
        ):
            tapper.begin(game).tap(*taps)
            before = dict(tapper.view)
            tapper.tap(r"1 \+?3")
            pairs.append([before, dict(tapper.view)])
    assert sum(len(one["page"]["buttons"]) > len(other["page"]["buttons"]) for one, other in pairs) >= 3
    places = """async (pairs) => {
      const {drawPage} = await import("phone.js");
      const corner = (button) => ["x", "y"].map((way) => Math.round(button.getBoundingClientRect()[way]));
      return pairs.map((pair) => pair.map((view) => {
        drawPage(view);
        return [...document.querySelectorAll(".side .number")].map(corner);
      }));
    }"""
    me = sit_down(record=GAME, reduced_motion="reduce", before=lambda page: page.clock.set_fixed_time(0))
    for facing in (False, True):
        me.page.evaluate("(on) => phone.classList.toggle('facing', on)", facing)
        for width, height in [*SIZES, (375, 667), (667, 375)]:
            me.page.set_viewport_size({"width": width, "height": height})
            for at, (before, after) in enumerate(me.page.evaluate(places, pairs)):
                assert len(before) == 6 and before == after, (facing, width, at)


def test_face_to_face_seats_four_clockwise(sit_down):
    me = sit_down(record=b"game warcry\nset players 4")
    me.open_tools()
    me.page.get_by_label("Face to face").click()
    for width, height in SIZES:
        me.page.set_viewport_size({"width": width, "height": height})
        boxes = [me.page.locator(f".side.p{player}").bounding_box() for player in (1, 2, 3, 4)]
        corners = "".join("LR"[box["x"] > width / 4] + "TB"[box["y"] > height / 4] + " " for box in boxes)
        assert corners in "LT RT RB LB " * 2


def test_back_and_escape_close_what_is_open_and_the_keyboard_plays(sit_down):
    me = sit_down(record=GAME)
    for close in (lambda: me.page.go_back(), lambda: me.page.keyboard.press("Escape")):
        me.reach_for("Menu", "Corrections", "Tools")
        for gone, shown in (("#drawer", "Corrections"), (None, "Menu"), (".sheet", "Ann's turn")):
            me.let_pass(READING_MS)
            me.page.wait_for_function("() => history.state")
            close()
            me.sees(shown)
            if gone:
                expect(me.page.locator(gone)).to_be_hidden()
        for opener, dialog in (("Club", "#club"), ("Bigger blow", "#amount")):
            me.reach_for(opener)
            me.page.wait_for_function("() => history.state")
            close()
            expect(me.page.locator(dialog)).to_be_hidden()
    assert me.page.url == me.url

    me.page.get_by_role("button", name="Ann: 1 damage").focus()
    me.type("Tab Enter Space")  # the focus outlives a redraw
    me.has_played("hit 1 3", "hit 1 2", "hit 1 2")


def test_face_to_face_and_the_boxs_look_are_each_one_switch_and_are_remembered(hosted, sit_down):
    me = sit_down(hosted, record=GAME)
    me.open_tools()
    me.page.get_by_label("Face to face").click()
    me.arrive()
    turned = me.page.locator(".side").evaluate_all(
        "sides => sides.map(side => getComputedStyle(side).rotate)"
    )
    assert turned == ["none", "180deg"]
    me.open_tools()
    me.page.get_by_label("Box look").click()
    me.sees("3 /25")
    me.arrive().tap("p2-2")
    me.open_tools()
    me.page.get_by_label("Box look").click()
    total(me, 2).to_have_text("2")


def test_every_layout_fits_a_small_phone_both_ways_up_and_passes_axe(sit_down):
    with closing(Tapper("DICE_SEED = 3")) as tapper:
        views = every_layout(tapper, 40)
    assert len(views) > 40
    me = sit_down(record=GAME, reduced_motion="reduce", before=lambda page: page.clock.set_fixed_time(0))
    axe = (
        npm.install(Path(__file__).with_name("axe"), "axe-core", "This test")
        / "node_modules/axe-core/axe.min.js"
    )
    me.page.evaluate(axe.read_text(encoding="utf-8") + ";0")
    faults = []
    for opener, root in (("Bigger blow", "#amount"), ("Club", None), ("Tools", None)):
        me.page.set_viewport_size({"width": 320, "height": 480})
        me.reach_for(opener)
        if opener == "Club":
            expect(me.page.locator("#club")).to_contain_text("Nobody")
        me.page.evaluate("document.querySelectorAll('#drawer details').forEach(each => each.open = true)")
        faults += me.page.evaluate(AXE) + (me.page.evaluate(UNFIT, root) if root else [])
        me.page.keyboard.press("Escape")

    # axe is slow, so it judges one view of each kind and colouring.
    judged = {
        (
            view["page"]["kind"],
            *(side["active"] or side["won"] for side in view["page"].get("sides", ())),
        ): view
        for view in views
    }
    faults += me.page.evaluate(EACH % AXE, list(judged.values()))
    for width, height in SIZES:
        me.page.set_viewport_size({"width": width, "height": height})
        faults += me.page.evaluate(EACH % UNFIT, views)
    assert not faults, "\n".join(faults)


def test_micropython_shows_what_cpython_does_after_every_tap_of_a_long_walk(sit_down):
    calls, pages = [], []

    class Recorder(Tapper):
        def run(self, name, *given):
            calls.append(json.dumps([name, *given]))
            super().run(name, *given)
            pages.append([self.view["crash"], self.page])

    with closing(Recorder("DICE_SEED = 3")) as tapper:
        for _ in wander(tapper, 30):
            pass
    replay = """async (calls) => {
      const python = await (await import("python.js")).started, view = {};
      const shown = ({crash, page}) => [crash, page];
      return JSON.stringify(calls.map((call) => shown(Object.assign(view, python(...JSON.parse(call))))));
    }"""
    for call, there, here in zip(
        calls, json.loads(sit_down().page.evaluate(replay, calls)), pages, strict=True
    ):
        assert there == here, call[:200]


def test_with_reduced_motion_no_cue_plays_and_nothing_moves(sit_down):
    watch = """async () => {
      const {drawGlow} = await import("phone.js"), halo = document.querySelector(".halo");
      const before = halo.toDataURL();
      drawGlow({frame: Array(36).fill(0x00ff00), cue: true});
      const {animationName} = getComputedStyle(document.querySelector(".message"));
      return [halo.toDataURL() !== before, animationName];
    }"""
    me = sit_down(record=GAME, before=lambda page: page.clock.set_fixed_time(0))
    me.reach_for("Bo: 1 damage")
    me.page.wait_for_selector(".message")
    assert me.page.evaluate(watch) == [True, "arrive"]
    me.page.emulate_media(reduced_motion="reduce")
    assert me.page.evaluate(watch.replace("00ff00", "0000ff")) == [False, "none"]


def test_the_clock_runs_while_the_phone_is_locked_and_survives_a_reload(sit_down):
    def after(minutes, words, reload):
        me.hide(True)
        me.let_pass(minutes * MINUTE)
        me.arrive() if reload else me.hide(False)
        expect(me.page.locator(".clock span")).to_have_text(words)

    me = sit_down(record=GAME)
    me.has_drawn()
    after(23, "23 min", reload=False)
    after(10, "33 min", reload=True)
    me.reach_for("pause the clock")
    expect(me.page.locator(".clock")).to_contain_text("Paused")
    after(15, "Paused, 33 min", reload=True)
    me.reach_for("resume the clock")
    expect(me.page.locator(".clock")).not_to_contain_text("Paused")
    after(9 * 60, "33 min", reload=True)
    after(2, "35 min", reload=False)


def test_what_release_2_0_stored_opens_whole_and_plays_on(sit_down):
    stored = json.loads((FIXTURES / "release-2.0/browser-store.json").read_text(encoding="utf-8"))
    silenced = 'if (window === top) localStorage["gargant-box sound"] ??= "off"'
    me = sit_down(stored=stored, before=lambda page: page.add_init_script(silenced))
    me.sees("Zoë 3 glory")
    me.sees("Health 23 of 28")
    me.reach_for("Christopher: 1 damage", "Menu")
    me.has_played("hit 1 3", "hit 2 2", "hit 2 1")
    expect(me.page.get_by_role("button", name="Sound")).to_contain_text(re.compile("muted|off"))
    names = [game.names for game in flash_games(me.flash())]
    assert names == [("Ann", "Zoë"), ("Christopher", "Ann"), ("Zoë", "Christopher")]
    assert me.store("settings") == stored["settings"]


def test_a_changeover_is_stored_whole_or_not_at_all_and_two_tabs_keep_each_game_once(sit_down):
    long_game = GAME + b"guard on\nguard off\n" * 290
    before = flash_of(long_game, long_game + b"end\n")
    first = sit_down(flash=before)
    first.page.evaluate("""() => {
      const put = (window.put = IDBObjectStore.prototype.put);
      IDBObjectStore.prototype.put = function (value, key) {
        if (key.startsWith("page ")) throw new DOMException("No room", "QuotaExceededError");
        return put.call(this, value, key);
      };
    }""")
    first.reach_for("Play again", "^Again", "Start the game")
    first.is_told("storage is full")
    assert len(flash_games(first.flash())) == 2 and len(first.flash()) == len(before)
    first.page.evaluate("void (IDBObjectStore.prototype.put = put)")
    first.page.get_by_role("button", name="Ann: 1 damage").dispatch_event("click")
    first.has_played("hit 1 1")

    second = sit_down(beside=first)
    first.is_told("another tab")
    second.reach_for("Bo: 2 damage")
    second.has_played("hit 1 1", "hit 2 2")
    first.press("Play here")
    total(first, 2).to_have_text("2")
    records, faults = flash_records(first.flash())
    assert [len(record.moves) for record in records] == [583, 584, 2] and not faults
    assert len(first.flash()) > len(before)


def test_a_game_that_is_added_to_lib_appears_with_no_javascript(sit_down, tmp_path, monkeypatch):
    drive = packer.drive_files()
    for path in (ROOT / "host_tests/toy/tally").glob("*.*"):
        drive[f"/lib/gargant_box/games/tally/{path.name}"] = path.read_bytes()
    drive["/lib/gargant_box/club/kinds.py"] += (
        f"GAMES = {(*kinds.GAMES[:4], ('tally', 'Tally', 'Tally'))}\n".encode()
    )
    monkeypatch.setattr(packer, "drive_files", lambda: drive)
    assert main(["site", str(tmp_path)]) == 0
    me = sit_down((tmp_path / "index.html").as_uri())
    me.reach_for("Tally", "^Next$", "Start the game", "^Player 2: (?!name)")
    total(me, 2).to_have_text("1")


@pytest.mark.parametrize("missing", ["HTMLScriptElement.supports", "window.DecompressionStream"])
def test_an_old_browser_gets_a_sentence(browser, site, missing):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(f"delete {missing}")
        page.goto((site / "index.html").as_uri())
        expect(page.locator("#too-old")).to_contain_text("too old")
