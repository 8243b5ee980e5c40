"""Measures `report`, `pull --all` and the phone's club page on invented seasons, for docs/club.md.

python -m tools.season_bench [computer] [phone]
"""

import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from gargant_box.rules.rules import Refused
from gargant_host.cli import main
from gargant_host.formats.script import BLANK_FLASH
from gargant_host.records.backup import Backup
from gargant_host.records.flash import with_records
from gargant_host.records.ledger import Ledger
from gargant_host.records.record import Record, game_names
from gargant_host.records.text import parse_text, record_text

NAMES = [f"{first} {last}" for first in ("Ann", "Bo", "Cy", "Zoë") for last in "ABCDEFGHIJ"]
SCORING = {"gargant": ("hit", "glory"), "underworlds": ("glory",)}


@cache
def finished_game(seed: int) -> Record:
    """Of 100 to 140 moves."""
    dice, game = random.Random(seed), game_names()[seed % 4]
    while True:
        record = parse_text(f"game {game}\n" + "set health 45" * (game == "gargant"), "invented")
        scoring = dice.uniform(0.3, 0.95)
        while (state := record.states[-1]).waiting != "over" and len(record.moves) < 140:
            name = dice.choice(state.ANSWERS[state.waiting])
            values = [dice.choice(field.values) for field in dict(state.MOVES)[name]]
            if dice.random() < scoring:
                name, values = dice.choice(SCORING.get(game, ("points",))), [dice.randint(1, 2), 2]
            with suppress(Refused):
                record.play((name, *(value for value in values if value is not None)))
        if state.result and len(record.moves) >= 100:
            return record


def season(games: int) -> Iterator[Record]:
    dice = random.Random(games)
    for number in range(games):
        record = finished_game(number % 100)
        record.id, record.revision, record.date = f"{dice.getrandbits(48):012x}", 140, "2026-03-06"
        record.states[0].names = tuple(dice.sample(NAMES, 2))
        yield record


def folder_of(games: int) -> Path:
    folder = Path(f"{games}-records")
    folder.mkdir(exist_ok=True)
    for number, record in enumerate(season(games)):
        (folder / f"{number}.txt").write_text(record_text(record), encoding="utf-8")
    return folder


def command(*words: object) -> None:
    program = Path(sys.executable).with_name("gargant-box")
    _, status, used = os.wait4(
        subprocess.Popen([program, *map(str, words)], stdout=subprocess.DEVNULL).pid, 0
    )
    if status:
        sys.exit(f"{words} failed")
    print(*words, f": {used.ru_utime + used.ru_stime:.1f} s, {used.ru_maxrss / 1024:.0f} MB", flush=True)


def computer() -> None:
    for games in (50, 500):
        Path("box.flash").write_bytes(with_records(BLANK_FLASH, season(games)))
        for _ in ("the first time", "and again"):
            command("pull", "--all", f"{games}-pulled", "--flash", "box.flash")
        command("report", f"{games}-pulled")
    command("report", folder_of(10_000), "--html", "club.html", "--json")


def phone(games: int = 2000) -> None:
    from playwright.sync_api import expect, sync_playwright

    about = {record.id: {"date": [140, 1, record.date], "changed": [140, 1, ""]} for record in season(games)}
    backup = Backup(with_records(BLANK_FLASH, season(games)), Ledger({"about": about}), {})
    Path("backup.json").write_text(backup.text(), encoding="utf-8")
    main(["site", "site"])
    expect.set_options(timeout=600_000)
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        page = browser.new_page(viewport={"width": 375, "height": 667})
        page.set_default_timeout(600_000)
        top, tools = page.locator("dialog[open]").last, page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def spent() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")

        @contextmanager
        def timing(what: str) -> Iterator[None]:
            start = spent()
            yield
            print(f"{what}: {spent() - start:.2f} s", flush=True)

        def press(label: str) -> None:
            page.wait_for_timeout(550)  # or it may pass for a stutter. Waiting takes no processor time.
            top.locator("button", has_text=re.compile("^" + label)).first.click()

        def and_back() -> None:
            expect(page.locator(".club-sheet")).to_have_count(0)

        def open_club() -> None:
            page.locator("[data-club]:visible").first.click()
            expect(top).to_contain_text("All games")

        def add(what: str, files: list[Path]) -> None:
            press("Add games")
            with page.expect_file_chooser() as chooser:
                press("From files")
            with timing(what):
                chooser.value.set_files(files)
                press("Add them")
                and_back()

        page.goto(Path("site/index.html").resolve().as_uri())
        page.wait_for_selector("#screen-text:not(:empty)", state="attached")
        open_club()
        add(f"restore a backup of {games}", [Path("backup.json")])
        page.reload()
        page.wait_for_selector("#screen-text:not(:empty)", state="attached")
        for what in ("open the club", "open it again"):
            with timing(what):
                open_club()
            press("Back" if what == "open the club" else "Games")
        with timing("search"):
            page.get_by_label("Search by player").fill("zoe b")
            expect(page.locator("#club li").first).to_contain_text("Zoë B")
        for label, field, value in (("a note", "Note", "Close!"), ("a name", "Player 1", "Di")):
            with timing("open a game"):
                page.locator("#club li button").first.click()
                top.get_by_label(field).fill(value)
            with timing("save " + label):
                top.locator("form button").click()
                and_back()
        press("People")
        press("Ann A")
        top.get_by_label("Name", exact=True).fill("Anne")
        with timing("rename a person"):
            press("Rename everywhere")
            and_back()
        press("Files")
        with timing("save a backup"), page.expect_download():
            press("Save a backup")
        add("add 50 records", sorted(folder_of(50).iterdir()))
        add("add that backup again", [Path("backup.json")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for part in sys.argv[1:] or ("computer", "phone"):
            {"computer": computer, "phone": phone}[part]()
