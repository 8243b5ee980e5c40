"""`gargant-box site`: what it writes, and what it says when it cannot."""

import json

from PIL import Image

from gargant_host import firmware, npm
from gargant_host.cli import main
from gargant_host.web.site import drive_files


def test_the_page_is_small_and_carries_lib_unchanged_with_its_licences(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    assert len(page.encode()) < 1_500_000
    holders = (
        "Damien P. George",
        "micropython-lib",
        "Emscripten",
        "Rich Felker",
        "Russ Cox",
        "Joergen Ibsen",
    )
    terms = ("SIL OPEN FONT LICENSE", "Redistributions in binary", "Altered source", "FOUNDATION LICENSE")
    assert [words for words in holders + terms if words not in page] == []
    lib = {f"/{name}": path for name, path in firmware.firmware_files().items() if name.startswith("lib/")}
    drive = drive_files()
    assert lib and all(drive[name] == path.read_bytes() for name, path in lib.items())


def test_the_manifests_icons_are_what_it_says(site):
    icons = json.loads((site / "manifest.webmanifest").read_text())["icons"]
    sizes = ["{}x{}".format(*Image.open(site / icon["src"]).size) for icon in icons]
    assert sizes == [icon["sizes"] for icon in icons] == ["192x192", "512x512"]


def test_it_replaces_its_own_files_and_nobody_elses(site, tmp_path, capsys):
    before = {path: path.read_bytes() for path in site.iterdir()}
    assert main(["site", str(site)]) == 0
    assert {
        path: path.read_bytes() for path in site.iterdir()
    } == before  # or phones would update for nothing

    (tmp_path / "index.html").write_text("the club's home page")
    assert main(["site", str(tmp_path)]) == 1
    assert "left as it is" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["the club's home page"]
    assert main(["site", str(tmp_path / "index.html")]) == 1
    assert "cannot write the web app there" in capsys.readouterr().err


def test_without_node_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(npm, "user_cache_path", lambda name: tmp_path / "cache")
    assert main(["site", str(tmp_path / "site")]) == 1
    assert "Install Node.js" in capsys.readouterr().err and not (tmp_path / "site").exists()
