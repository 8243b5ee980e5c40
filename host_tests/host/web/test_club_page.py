"""The club page in a browser, on MicroPython. test_club_keeper.py has the cases that need none."""

import json
import unicodedata
from pathlib import Path

import pytest
from at_the_page import READING_MS, expect
from test_phone import AXE, STUTTER

from gargant_host import npm
from gargant_host.records.flash import flash_records, record_to_flash
from gargant_host.records.people import key
from gargant_host.records.text import parse_text
from gargant_host.report import render, tell
from gargant_host.simulator import Box
from phone_club import Phone, a_file
from playing import FIXTURES

WON = "hit 1 15\nhit 1 15\ngoto 1 13 1\n"
MARKUP = "<img src=x onerror=alert(1)>"
UNFIT = """(top) => [...top.querySelectorAll("button, input, select, textarea, summary, table")]
.filter((part) => {
  const {width, height, right} = (part.closest(".switch") ?? part).getBoundingClientRect();
  return width && (Math.min(width, height) < 43.9 || right > 320);
}).map((part) => part.outerHTML.slice(0, 80))"""
# A serial port whose other end is the test's box, once that is plugged in.
SERIAL_PORT = """
navigator.serial.requestPort = async () => {
  if (!window.pluggedIn) throw new DOMException("No port selected", "NotFoundError");
  return {
    async open() {
      this.writable = new WritableStream({write: (bytes) => window.toBox([...bytes])});
      const pull = async (line) => line.enqueue(new Uint8Array(await window.fromBox()));
      this.readable = new ReadableStream({pull});
    },
    async close() {},
  };
};"""


def game(number, winner, loser, moves=WON):
    return (
        f"game gargant\nid {number:012x}\nname 1 {winner}\nname 2 {loser}\ndate 2026-03-{number:02d}\n{moves}"
    )


class Organiser:
    """Somebody at the club page."""

    def __init__(self, me):
        self.me, self.page = me, me.page
        me.press("Club")

    @property
    def top(self):
        return self.page.locator("dialog[open]").last

    def press(self, *labels):
        for label in labels:
            self.me.click_on(self.top.get_by_role("button", name=label, exact=True))

    def choose(self, way):
        self.me.click_on(self.top.get_by_role("button", name=way))

    def answer(self, label):
        self.me.click_on(self.page.locator("#question").get_by_role("button", name=label, exact=True))

    def fill(self, **fields):
        for label, value in fields.items():
            self.top.get_by_role("textbox").or_(self.top.locator("input")).and_(
                self.top.get_by_label(label.replace("_", " "))
            ).fill(value)

    def open(self, words):
        self.me.click_on(self.page.locator("#club .club-list button", has_text=words).first)
        expect(self.page.locator(".club-sheet[open]")).to_contain_text(words)

    def choose_files(self, files):
        self.press("Add games")
        with self.page.expect_file_chooser() as chooser:
            self.choose("From files")
        chooser.value.set_files(
            [{"name": n, "mimeType": "text/plain", "buffer": b} for n, b in files.items()]
        )
        expect(self.top).to_contain_text("Add these games?")

    def download(self, label, where=None):
        with self.page.expect_download() as download:
            self.me.click_on((where or self.top).get_by_role("button", name=label, exact=True))
        return download.value.suggested_filename, download.value.path().read_bytes()

    def is_back(self):
        expect(self.page.locator(".club-sheet")).to_have_count(0)

    def sees_table(self, *rows):
        self.is_back()
        self.press("Standings")
        expect(self.page.locator("#club tbody tr")).to_have_text([row.replace(" | ", "") for row in rows])


@pytest.fixture
def organiser(sit_down):
    def start(*games, **options):
        phone = Phone()
        phone.add(*(a_file("game.txt", text) for text in games))
        return Organiser(sit_down(flash=phone.flash, stored={"club": phone.club}, **options))

    return start


def test_a_season_from_files_and_paper_to_a_backup(organiser):
    club = organiser()
    files = {
        "1.txt": game(1, "Zoë", MARKUP).encode("utf-16"),
        "2.txt": game(2, unicodedata.normalize("NFD", "ZOË"), "Bo").encode(),
        "3.txt": game(3, "Zoe", "Bo").encode(),
        "3 again.txt": game(3, "Zoe", "Bo").encode(),
        "bad1.txt": b"game gargant\n<b>boo</b>",
    }
    club.choose_files(files)
    expect(club.top.locator("li")).to_have_text(["3 new", "0 updated", "0 already here"])
    expect(club.top).to_contain_text("Line 2 of bad1.txt: unknown move '<b>boo</b>'")
    assert flash_records(club.me.flash()) == ([], [])
    club.press("Add them")
    club.sees_table("Zoë | 2200", "Zoe | 1100", f"{MARKUP} | 1001", "Bo | 2002")

    club.press("Merge", "Merge the two")
    club.answer("Merge")
    club.is_back()
    club.press("Add games")
    club.choose("A paper game")
    club.top.get_by_label("Game").select_option("Warcry")
    club.top.get_by_label("Players").select_option("3")
    club.fill(Player_1="Cy", Player_2="bo", Player_3="Zoë")
    club.top.get_by_label("Result").select_option(label="bo won")
    club.press("Add the game")
    table = ("Zoë | 4301", "Bo | 3102", f"{MARKUP} | 1001", "Cy | 1001")
    club.sees_table(*table)
    club.top.get_by_label("Kind of game").select_option("Warcry")
    club.sees_table("Bo | 1100", "Cy | 1001", "Zoë | 1001")

    club.press("Files", "Start a new season")
    club.answer("Start it")
    club.me.is_told("Season 2 has begun")
    club.sees_table()
    club.press("Files")
    name, backup = club.download("Save a backup")
    assert name.endswith("-gargant-box-backup.json") and not club.page.locator("#club img").count()

    other = organiser()
    other.choose_files({name: backup})
    other.press("Add them")
    other.is_back()
    other = Organiser(other.me.arrive())
    other.top.get_by_label("Season").select_option("1")
    other.sees_table(*table)


def test_a_stutter_does_not_fall_through_to_the_page_beneath(organiser):
    club = organiser(*(game(number, f"Name {number}", "Bo") for number in range(1, 15)))
    club.press("Add games")
    club.choose("A paper game")
    club.fill(Player_1="Di", Player_2="Bo")
    club.top.get_by_label("Result").select_option(label="Di won")
    add = club.top.get_by_role("button", name="Add the game")
    add.evaluate("button => (button.id = 'add', button.scrollIntoView({block: 'center'}))")
    club.me.let_pass(READING_MS)
    club.page.evaluate(STUTTER, ["#add", "The game is added", 200])
    expect(club.page.locator("#club tbody tr")).to_have_count(16)


def test_a_name_in_the_standings_leads_to_that_persons_games_alone(organiser):
    club = organiser(game(1, "Chris", "Bo"), game(2, "Christine", "Bo"))
    club.press("Chris")
    expect(club.page.locator("#club .club-list b")).to_have_text(["Chris v Bo"])
    club.page.get_by_label("Search by player").fill("chri")
    expect(club.page.locator("#club .club-list b")).to_have_count(2)


def test_adding_says_whose_results_would_change(organiser):
    club = organiser(game(1, "Ann", "Bo"))
    club.choose_files({"1.txt": game(1, "Ann", "Bo", "revision 9\nresult 2").encode()})
    expect(club.top).to_contain_text("Ann v Bo (Ann won) becomes Ann v Bo (Bo won).")


def test_a_forms_complaint_goes_when_the_form_is_left(organiser):
    club = organiser()
    club.press("Add games")
    club.choose("A paper game")
    club.press("Add the game")
    expect(club.page.locator("#notices")).to_contain_text("Choose the result.")
    club.press("Back")
    expect(club.page.locator("#notices")).not_to_contain_text("Choose the result.")


def test_adding_says_that_it_moves_the_season_on_and_shows_the_games_that_came(organiser):
    club = organiser(game(1, "Ann", "Bo"))
    box = Phone()
    box.add(a_file("game.txt", game(2, "Ann", "Cy")))
    box.ask("new-season")
    club.choose_files({"box.flash": box.flash})
    expect(club.top).to_contain_text("This moves the club on to season 2.")
    club.press("Add them")
    club.sees_table("Ann | 2200", "Bo | 1001", "Cy | 1001")
    expect(club.top.get_by_label("Season")).to_have_value("1")

    club.choose_files({"box.flash": box.flash})
    expect(club.top).not_to_contain_text("moves the club on")
    club.press("Cancel")
    club.choose("A paper game")
    club.fill(Player_1="Di", Player_2="Bo")
    # The play screens' styles must not reach these fields, and squeeze a score out of line.
    name, score = (club.top.locator(f"input[name={name}]").first.bounding_box() for name in ("name", "score"))
    assert (name["y"], name["height"]) == (score["y"], score["height"])
    club.top.get_by_label("Result").select_option(label="Di won")
    club.press("Add the game")
    club.sees_table("Di | 1100", "Bo | 1001")


def test_a_game_is_found_noted_ruled_on_reported_deleted_and_brought_back(organiser):
    club = organiser(game(1, "Zoë", "Bo"), game(2, "Ann", "Cy"))
    club.press("Games")
    club.page.get_by_label("Search by player").fill("zoe")
    expect(club.page.locator("#club .club-list li")).to_have_text(["Zoë v BoZoë won2026-03-01 · Gargant"])
    club.open("Zoë v Bo")
    club.fill(Title=MARKUP, Note="Close!", Warband_2="Rustfangs")
    club.top.get_by_label("Result").select_option(label="Bo won")
    club.page.keyboard.press("Escape")  # which saves
    club.is_back()
    club.open("Bo won")
    name, text = club.download("Save the record")
    record = parse_text(text.decode(), name)
    assert name == "2026-03-01-Zoë-v-Bo-gargant.txt"
    assert (record.title, record.notes, record.warbands) == ([MARKUP], ["Close!"], {2: "Rustfangs"})

    club.press("Report")
    expect(club.page.frame_locator("iframe").locator("body")).to_contain_text(MARKUP)
    report = club.page.locator("#report")
    for label, form in (("Page", "html"), ("Markdown", "markdown"), ("CSV", "csv"), ("Text", "text")):
        report.get_by_label("Share or save it as").select_option(label=label)
        assert club.download("Save", report)[1].decode() == render([tell(record)], form)
    report.get_by_role("button", name="Close").click()

    club.press("Delete")
    club.answer("Delete")
    club.sees_table("Ann | 1100", "Cy | 1001")
    club.page.locator(".notice").get_by_role("button", name="Undo").click()
    club.sees_table("Ann | 1100", "Bo | 1100", "Cy | 1001", "Zoë | 1001")
    club.press("Files", "Club report")
    shown = club.page.frame_locator("iframe")
    shown.get_by_role("link", name="Game 2").click()
    expect(shown.locator(":target")).to_be_in_viewport()


def test_an_unfinished_record_is_offered_to_play_on(organiser):
    club = organiser(game(1, "Ann", "Bo"))
    club.choose_files({"half.txt": b"game bad-moon\nface 2"})
    club.press("Add them", "Play on from here")
    expect(club.page.locator("dialog[open]")).to_have_count(0)
    club.me.has_played("face 2")


def test_it_reads_a_real_box_and_says_how_to_plug_one_in(organiser):
    noise = [b"\x1b]0;code.py | 10.2.1\x1b\\", b"lost a wire"]  # the first is harmless, and the second is not

    def from_box():
        box.wait(40)
        heard = box.serial_read()
        return list(heard[:100] + noise.pop() + heard[100:] if noise and len(heard) > 200 else heard)

    def connect(page):
        page.expose_function("toBox", lambda data: box.serial_write(bytes(data)))
        page.expose_function("fromBox", from_box)
        page.add_init_script(SERIAL_PORT)

    flash = record_to_flash(parse_text(game(1, "Ann", "Bo"), "one"))
    with Box(flash=record_to_flash(parse_text(game(2, "Cy", "Bo"), "two"), None, flash)) as box:
        club = organiser(game(1, "Ann", "Bo"), before=connect)
        club.press("Add games")
        club.choose("From a box")
        club.me.is_told("Plug it in with a USB cable")
        club.page.evaluate("window.pluggedIn = true")
        club.choose("From a box")
        expect(club.top.locator("li")).to_have_text(["1 new", "0 updated", "1 already here"])
    assert not noise
    club.press("Add them")
    club.sees_table("Ann | 1100", "Cy | 1100", "Bo | 2002")


def test_the_browser_folds_names_as_python_does(organiser):
    names = [
        "Weiß",
        "WEISS",
        "ΟΔΥΣΣΕΥΣ",
        "οδυσσευς",
        "Işık",
        "IŞIK",
        "Ａｎｎ",
        "ann",
        "O´Neil",
        "o’neil",
        "İz",
        "iz",
    ]
    club = organiser()
    club.choose_files({f"{at}.txt": game(at, name, "Bo").encode() for at, name in enumerate(names, 1)})
    club.press("Add them")
    expect(club.page.locator("#club tbody tr")).to_have_count(len({key(name) for name in names}) + 1)
    expect(club.page.locator("#club")).to_contain_text("12 games since the last backup")
    assert json.loads(club.download("Back up")[1])["version"] == 1
    expect(club.page.locator("#club")).not_to_contain_text("since the last backup")


def test_every_page_fits_the_smallest_phone_and_passes_axe(organiser):
    club = organiser(game(1, "Maximiliana-Wolfeschlegelsteinhausen", "Zoe"), game(2, "Zoë", "Bo"))
    club.page.set_viewport_size({"width": 320, "height": 480})
    axe = npm.install(Path(__file__).with_name("axe"), "axe-core", "This test") / "node_modules/axe-core"
    club.page.evaluate((axe / "axe.min.js").read_text(encoding="utf-8") + ";0")

    def judge():
        assert club.page.evaluate(AXE) + club.top.evaluate(UNFIT) == []

    for tab in ("Standings", "People", "Files", "Games"):
        club.press(tab)
        judge()
    for label, words in (("Games", "Maximiliana"), ("People", "Zoë")):
        club.press(label)
        club.open(words)
        judge()
        club.press("Back")
        club.is_back()
    club.choose_files({"backup.json": (FIXTURES / "backup-v1.json").read_bytes()})
    judge()
    club.press("Cancel")
    judge()
    club.choose("A paper game")
    judge()
