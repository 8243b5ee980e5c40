"""The phone's club: merging, rulings, renames and backups, and that the box and `report` agree with it."""

import json
import random
import re
from pathlib import Path

import pytest

from gargant_box.club.tally import standings as box_standings
from gargant_host.cli import main
from gargant_host.errors import UserError
from gargant_host.records.backup import from_sectors
from gargant_host.records.flash import flash_state, opened, record_to_flash, with_changes
from gargant_host.records.people import key
from gargant_host.records.record import game_names
from gargant_host.records.text import parse_text, record_text
from phone_club import Phone, a_file
from playing import FIXTURES
from random_games import random_record

WON = "hit 1 15\nhit 1 15\ngoto 1 13 1\n"
UNFINISHED = "game underworlds\nid 000000000001\nname 1 Ann\nname 2 Bo"
SPELLINGS = ["Ann", "ann", "Bo", "Zoë", "Zoe\u0308", "ZOË", "Zoe", "O’Neil", "o'neil", "Cy", "李"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def game(number, winner="Ann", loser="Bo", revision=3, more=""):
    text = (
        f"game gargant\nid {number:012x}\nrevision {revision}\nname 1 {winner}\nname 2 {loser}\n{more}\n{WON}"
    )
    return a_file(f"{number}.txt", text)


def id_of(number):
    return f"{number:012x}"


def phone_with(*files):
    phone = Phone()
    phone.add(*files)
    return phone


def report(capsys, *sources):
    """`sources` are files, as a phone takes them, and flags."""
    words = []
    for number, source in enumerate(sources):
        if isinstance(source, dict) and "bytes" in source:
            source = from_sectors(source["bytes"])
        if isinstance(source, dict):
            Path(f"source {number}").write_text("\n".join(source["lines"]), encoding="utf-8")
        elif isinstance(source, bytes):
            Path(f"source {number}").write_bytes(source)
        words.append(source if isinstance(source, str) else f"source {number}")
    assert main(["report", *words, "--json"]) == 0
    out, report.err = capsys.readouterr()
    return json.loads(out)


def by_person(rows):
    return {key(row["name"]): [row["won"], row["drawn"], row["lost"]] for row in rows}


# Anything that an organiser does, on two phones


def wander(dice, phone, pool):
    """One thing at random. `pool` has the files that have been made so far."""
    seen = phone.ask("overview")
    kept = [game for game in seen["games"] if "deleted" not in game]
    deleted = [game for game in seen["games"] if "deleted" in game]
    chosen = dice.choice(kept) if kept else None
    what = dice.choice("add add rule void name note rename delete revive paper season export".split())
    if what == "add" or not chosen:
        phone.add(*dice.sample(pool, dice.randint(1, 4)))
    elif what in ("rule", "void"):
        ruling = "void" if what == "void" else dice.choice(["", "draw", "both-lose", "player-1", "player-2"])
        phone.ask("edit", id=chosen["id"], form={"ruling": ruling})
    elif what == "name":
        names = dice.choices(SPELLINGS + [""], k=len(chosen["names"]))
        phone.ask("edit", id=chosen["id"], form={"names": names})
    elif what == "note":
        phone.ask(
            "edit", id=chosen["id"], form={dice.choice(["title", "notes"]): dice.choice(["", "A", "B"])}
        )
    elif what == "rename":
        phone.ask("rename", old=dice.choice(SPELLINGS), new=dice.choice(SPELLINGS))
    elif what == "delete":
        phone.ask("delete", id=chosen["id"])
    elif what == "revive" and deleted:
        phone.ask("bring-back", id=dice.choice(deleted)["id"])
    elif what == "paper":
        form = {"game": "warcry", "names": dice.sample(SPELLINGS, 3), "scores": ["1", "2", "3"]}
        phone.ask("paper", form=form | {"ruling": "player-3", "id": id_of(dice.getrandbits(48))})
    elif what == "season" and dice.random() < 0.5:
        phone.ask("new-season")
    else:
        record = a_file("record.txt", phone.ask("record", id=chosen["id"])["text"])
        pool.append(dice.choice([phone.backup(), a_file("box.flash", phone.flash), record]))


def played(dice, number):
    """A game as it was pulled half way through, and again at its end."""
    record = parse_text(random_record(dice.choice(game_names()), dice.randrange(999), 60), "random")
    record.id, record.states[0].names = id_of(number), tuple(dice.choices(SPELLINGS, k=len(record.names)))
    copies = []
    for _ in range(2):
        record.revision = len(record.moves)
        copies.append(a_file(f"{number}.txt", record_text(record)))
        for _ in range(len(record.moves) // 2):
            record.undo()
    return copies


def club_of(phone):
    """Spellings may differ, since each phone keeps to the first that it met."""
    records = {id: (deleted, key(text)) for id, (deleted, text) in phone.records().items()}
    seen = phone.ask("overview")
    return records, seen["season"], {s: by_person(table["overall"]) for s, table in seen["standings"].items()}


@pytest.mark.parametrize("seed", range(6))
def test_the_box_the_phone_and_the_report_agree_and_merging_goes_in_any_order(capsys, seed):
    dice = random.Random(seed)
    pool = [copy for number in range(1, 9) for copy in played(dice, number)]
    phones = [phone_with(game(101), game(102)), Phone()]
    for _ in range(40):
        wander(dice, dice.choice(phones), pool)
    one, other = (phone.backup() for phone in phones)
    third = dice.choice(pool)

    phones[0].add(other)
    phones[0].add(third)
    phones[1].add(third, one)
    club = club_of(phones[0])
    assert club == club_of(phones[1]) == club_of(phone_with(third, other, one))
    again = phones[0].add(one, third, other)
    assert (again["new"], again["updated"], again["deleted"]) == (0, 0, 0) and club_of(phones[0]) == club

    # `report` settles a tie by the order of its sources, where a phone goes by their times.
    apart = report(capsys, one, other, third)
    assert "differ" in report.err or by_person(apart["standings"]) == club[2][""]

    for phone in phones:
        seen = phone.ask("overview")
        for season, shown in seen["standings"].items():
            if len(phone.games()) > 1 and any(season in ("", each["season"]) for each in phone.games()):
                figures = report(capsys, phone.backup(), *["--season", season] * bool(season))
                assert by_person(figures["standings"]) == by_person(shown["overall"])
                if not season:
                    assert (figures["standings"], figures["standings_by_game"]) == (
                        shown["overall"],
                        shown["byGame"],
                    )
        box = box_standings(opened(phone.flash), int(seen["season"]))
        on_the_box = [(key(name), counts) for name, counts in box.by_name().items()]
        assert sorted(on_the_box) == sorted(by_person(seen["standings"][seen["season"]]["overall"]).items())


# Adding


def test_it_says_what_would_change_and_changes_nothing_until_asked():
    phone = phone_with(game(1), game(2), game(3, revision=9))
    before = phone.records()
    files = [
        game(1),
        game(2, "Cy", revision=4),
        game(3, "Di"),
        game(4),
        game(4),
        a_file("bad1.txt", "game gargant\n\nhit"),
    ]
    said = phone.weigh(*files)
    assert (said["new"], said["updated"], said["same"]) == (1, 1, 2) and phone.records() == before
    assert said["remarks"][0].startswith("Line 3 of bad1.txt: 'hit' has the wrong")
    phone.add(*files)
    assert phone.table() == [("Ann", 3, 0, 0), ("Cy", 1, 0, 0), ("Bo", 0, 0, 4)]


def test_a_corrected_record_replaces_its_original_and_both_are_named():
    original = game(1)
    phone = phone_with(original)
    said = phone.add(game(1, more="result 2"))
    assert said["updated"] == 1 and "this phone and 1.txt differ" in said["remarks"][0]
    phone.add(original)
    assert phone.table() == [("Bo", 1, 0, 0), ("Ann", 0, 0, 1)]


def rename_both(phone):
    phone.ask("rename", old="Ann", new="Anna")
    phone.ask("rename", old="Bo", new="Bob")


def played_on(moves):
    """As if on the phone's own table, which leaves no stamp."""

    def play(phone):
        record = parse_text(phone.ask("record", id=id_of(1))["text"] + "glory 2 +1\n" * moves, "on")
        record.revision += moves
        phone.flash = record_to_flash(record, None, phone.flash)

    return play


@pytest.mark.parametrize(
    ("higher", "lower", "change"),
    [
        (
            rename_both,
            lambda phone: phone.ask("edit", id=id_of(1), form={"ruling": "void"}),
            "(Void) becomes",
        ),
        (
            played_on(2),
            lambda phone: phone.ask("rename", old="Ann", new="Anna"),
            "Anna v Bo (Unfinished) becomes",
        ),
        (rename_both, played_on(1), "Ann v Bo (Unfinished) becomes Anna v Bob (Unfinished)."),
    ],
)
def test_a_change_that_a_higher_revision_overrides_is_named_both_ways_round(capsys, higher, lower, change):
    phones = [phone_with(a_file("1.txt", UNFINISHED))]
    phones.append(phones[0].twin())
    higher(phones[0])
    lower(phones[1])
    kept, lost = (phone.backup() for phone in phones)
    for sources in ((kept, lost), (lost, kept)):
        report(capsys, *sources)
        assert report.err.count("was changed in both") == 1
    [remark] = phones[0].add(lost)["remarks"]
    assert "both backup.json and this phone; the higher revision, this phone, counts" in remark
    said = phones[1].add(kept)
    assert "the higher revision, backup.json, counts" in said["remarks"][0] and change in said["changes"][0]
    assert phones[0].records() == phones[1].records()
    assert not phones[0].add(phones[1].backup())["remarks"] + phones[1].add(kept)["remarks"]


def test_changes_made_in_turn_and_old_files_draw_no_warning():
    first = a_file("1.txt", UNFINISHED)
    phones, old = [phone_with(first), Phone()], [first]
    for turn, change in enumerate(
        (rename_both, played_on(1), lambda p: p.ask("rename", old="Bob", new="Cy"))
    ):
        one, other = phones[turn % 2], phones[1 - turn % 2]
        change(one)
        old += [one.backup(), a_file("1.txt", one.ask("record", id=id_of(1))["text"])]
        assert not other.add(old[-2])["remarks"]
    for phone in phones:
        said = phone.add(*old)
        assert (said["remarks"], said["changes"], said["same"]) == ([], [], 1)
    finished = re.sub(r"revision \d+", "revision 99", "\n".join(old[-1]["lines"])) + "end"
    said = phones[0].add(a_file("from a box.txt", finished))
    assert (said["remarks"], said["changes"]) == ([], ["Anna v Cy (Unfinished) becomes Anna v Cy (Cy won)."])


def test_an_empty_phone_takes_a_record_that_is_later_than_the_flash_beside_it():
    flash = a_file("box.flash", phone_with(game(1)).flash)
    assert phone_with(game(1, "Cy", revision=4), flash).table()[0] == ("Cy", 1, 0, 0)


def test_a_record_with_no_id_is_added_once_and_to_this_season():
    phone, typed = phone_with(game(1)), "game warcry\nname 1 Cy\nresult 1"
    for _ in range(2):
        phone.ask("new-season")
        phone.add(a_file("a.txt", typed))
    assert (phone.table("2"), phone.table("3")) == ([("Cy", 1, 0, 0)], [])
    said = phone.add(a_file("a.txt", typed), a_file("b.txt", typed))
    assert (said["new"], said["same"]) == (1, 1) and "identical" in said["remarks"][0]


def test_a_game_that_a_box_played_on_keeps_what_the_phone_noted():
    box = record_to_flash(parse_text(f"game gargant\nid {id_of(1)}\nname 1 Ann\nhit 1 2", "box"))
    phone = phone_with(a_file("the box", box))
    assert flash_state(phone.flash)["damage"] == 2  # an empty phone plays on from it
    noted = {"title": "Final", "date": "2026-03-06", "notes": "One\nTwo", "warbands": ["", "Choir"]}
    phone.ask("edit", id=id_of(1), form=noted)
    assert phone.add(a_file("the box", with_changes(box, {id_of(1): {"ruling": "player-1"}})))["updated"] == 1
    form = phone.ask("form", id=id_of(1))["form"]
    assert form == form | noted | {"ruling": "player-1"}


def test_a_deleted_game_stays_deleted_until_it_is_asked_for(capsys):
    phone = phone_with(game(1, more="note Mine"), game(2), game(3))
    other, before = phone.twin(), phone.records()
    phone.ask("delete", id=id_of(1))
    assert phone.add(game(1), other.backup())["staying_deleted"] == 1 and len(phone.games()) == 2
    assert len(report(capsys, phone.backup(), game(1))["games"]) == 2
    assert other.add(phone.backup())["deleted"] == 1 and other.records() == phone.records()
    phone.ask("bring-back", id=id_of(1))
    other.add(game(1), revive=True)
    assert phone.records() == other.records() == before


def test_the_last_game_can_be_deleted_and_the_game_in_play_stays_in_play():
    phone = phone_with(game(1))
    phone.ask("delete", id=id_of(1))
    assert flash_state(phone.flash) is None and not phone.games()
    phone.add(game(2), game(3))
    phone.ask("play-on", id=id_of(2))
    phone.add(game(4))
    phone.ask("rename", old="Ann", new="Anne")
    assert (flash_state(phone.flash)["id"], flash_state(phone.flash)["names"]) == (id_of(2), ["Anne", "Bo"])


def test_erased_games_count_once_however_often_their_flash_is_given(capsys):
    flash = (FIXTURES / "flash-v2.bin").read_bytes()  # Ann beat Bo in a game that it no longer has
    table = {"ann": [1, 0, 1], "zoë": [1, 0, 0], "bo": [0, 0, 2]}
    assert (
        by_person(report(capsys, flash)["standings"])
        == by_person(report(capsys, flash, flash)["standings"])
        == table
    )
    for phone in (Phone(), Phone(flash), phone_with(game(1, more="result void"))):
        for _ in range(2):
            phone.add(a_file("box.flash", flash), phone.backup())
        assert by_person(report(capsys, phone.backup(), flash)["standings"]) == table
        phone.ask("rename", old="ann", new="Anne")
        assert phone.table() == [("Zoë", 1, 0, 0), ("Anne", 1, 0, 1), ("Bo", 0, 0, 2)]

    # A folder that was pulled in time has that game too.
    pulled = a_file("", Phone(flash).ask("record", id=Phone(flash).games()[0]["id"])["text"])
    assert by_person(report(capsys, game(1), pulled, flash)["standings"]) == table
    assert by_person(report(capsys, game(1), flash)["standings"])["ann"] == [
        2,
        0,
        1,
    ]  # but another box's adds to it


def test_a_copy_of_the_shelfs_own_file_is_a_source(capsys):
    phone = phone_with(game(1), game(2), game(3))
    shelf = bytes(512) + phone.flash[4096:] + bytes(512)  # all but the game in play
    Path("GAMES.BIN").write_bytes(shelf)
    assert len(report(capsys, ".")["games"]) == Phone().weigh(a_file("GAMES.BIN", shelf))["new"] == 2


# People, forms and files


def test_merging_two_people_changes_every_game_and_the_roster():
    phone = phone_with(game(1, "Zoe"), game(2, "Zoë"), game(3, "ZOE"), game(4, "Zoe"))
    phone.settings = {"PLAYERS": "Zoë, Bo, zoe", "PLAYER_1": "Zoe"}
    phone.ask("delete", id=id_of(4))
    assert phone.ask("overview")["lookalikes"] == [["Zoe", "Zoë"]]
    assert phone.ask("who", name=" zoË ")["person"] == "Zoë"
    assert phone.ask("rename", old="Zoe", new="Zoë")["games"] == 3
    phone.ask("bring-back", id=id_of(4))
    phone.add(game(1, "Zoe"))
    assert phone.table() == [("Zoë", 4, 0, 0), ("Bo", 0, 0, 4)]
    assert phone.settings == {"PLAYERS": "Zoë, Bo", "PLAYER_1": "Zoë"}


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"names": ["x" * 41, ""]}, "at most 40 characters"),
        ({"ruling": "player-3"}, "Choose the result"),
        ({"ruling": "draw", "scores": ["3", ""]}, "every player a score"),
        ({"ruling": "draw", "scores": ["3", "1e3"]}, "every player a score"),
        ({"title": "a\n" * 6}, "at most 5 lines"),
    ],
)
def test_a_faulty_form_is_explained(form, message):
    with pytest.raises(UserError, match=message):
        phone_with(game(1)).ask("edit", id=id_of(1), form=form)


@pytest.mark.parametrize(
    "text",
    ["first 1", "game warcry", "Name 1 Di", "# 1", '"a" # b', "%PDF", "../../.x\\y:z\u202e/.exe", "李" * 40],
    ids=ascii,
)
def test_typed_text_comes_back_from_a_record_and_stays_out_of_its_files_name(text):
    phone = phone_with(game(1))
    typed = {"title": text, "date": text, "notes": text, "names": [text, "Bo"], "warbands": [text, ""]}
    phone.ask("edit", id=id_of(1), form=typed)
    file = phone.ask("record", id=id_of(1))
    form = phone_with(a_file(**{"name": file["name"], "contents": file["text"]})).ask("form", id=id_of(1))[
        "form"
    ]
    assert form == phone.ask("form", id=id_of(1))["form"] and form["title"] == text.replace("\u202e", "?")
    assert re.fullmatch(r"\w[\w-]*\.txt", file["name"]) and len(file["name"].encode()) < 200


def test_files_are_named_for_their_date_and_players():
    phone = phone_with(game(1, "Zoë", "O’Neil", more="date 2026-03-06"))
    assert phone.ask("record", id=id_of(1))["name"] == "2026-03-06-Zoë-v-ONeil-gargant.txt"
    assert phone.ask("playtest", season="1", kind="")["name"] == "2027-01-15-playtest-season-1"


# The backup


def test_the_first_format_of_backup_opens_whole(capsys):
    """Never remake this file."""
    backup = a_file("backup.json", (FIXTURES / "backup-v1.json").read_text(encoding="utf-8"))
    phone = phone_with(backup)
    assert phone.settings == {"PLAYERS": "Anne, Bo, Zoë", "GARGANT_HEALTH": "30"}
    assert phone.table("2") == [("Zoë", 1, 0, 0), ("Bo", 0, 0, 1)]
    assert phone.table() == [("Zoë", 2, 0, 0), ("Anne", 2, 0, 1), ("Bo", 0, 0, 4)]
    assert [each["id"] for each in phone.games(deleted=True)] == [id_of(2)]
    record = phone.ask("record", id=id_of(1))["text"]
    assert (
        record.startswith("The final\n") and "warband 2 Rustfangs\nseason Spring\ndate 2026-03-06\n" in record
    )
    assert "result 1\nscore 9 6\n" in phone.ask("record", id=id_of(3))["text"]
    assert report(capsys, backup)["standings"] == phone.ask("overview")["standings"][""]["overall"]
    assert phone.ask("overview")["unsaved"] == 0


def test_a_backup_adds_to_the_roster_and_leaves_the_card_that_is_there():
    theirs = Phone(settings={"PLAYERS": "ann, Cy", "GARGANT_HEALTH": "30", "GARGANT_SAVE": "1 dodge"})
    phone = Phone(settings={"PLAYERS": "Ann, Bo", "GARGANT_SAVE": "2 shields"})
    assert phone.add(theirs.backup())["roster"]
    assert phone.settings == {"PLAYERS": "Ann, Bo, Cy", "GARGANT_SAVE": "2 shields"}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-200], "damaged or cut short"),
        (lambda text: text.replace("////", "//A/", 1), "damaged or cut short"),
        (lambda text: text.replace('"about": {', '"about": {"a": {"date": [1]}, '), "damaged or cut short"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "from a newer release"),
    ],
)
def test_a_spoilt_backup_is_refused_on_the_phone_and_the_computer(capsys, spoil, message):
    text = spoil("\n".join(phone_with(game(1)).backup()["lines"]))
    said = Phone().weigh(a_file("b.json", text))
    assert not said["readable"] and message in said["remarks"][0]
    Path("b.json").write_text(text)
    assert main(["report", "."]) == 1 and message in capsys.readouterr().err


@pytest.mark.parametrize(("plain", "accented"), [("zoe", "Zoë"), ("Jose", "JOSÉ"), ("Emile", "Émile")])
def test_a_suggested_merge_keeps_the_name_with_its_accents(plain, accented):
    phone = Phone()
    phone.add(a_file("game.txt", f"game warcry\nname 1 {accented}\nname 2 {plain}\nresult 1\n"))
    assert phone.ask("overview")["lookalikes"] == [[plain, accented]]
