"""A full disk is a message in every command, and costs no file that was there."""

import errno
import importlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gargant_host.cli import main


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("words", [["deploy"], ["report", "game.txt"]], ids=" ".join)
def test_a_write_that_a_command_did_not_expect_to_fail(words, monkeypatch, capsys):
    monkeypatch.setattr(importlib.import_module(f"gargant_host.commands.{words[0]}"), "run", disk_full)
    assert main(words) == 1
    assert capsys.readouterr().err == "gargant-box could not finish: No space left on device\n"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="only Linux has a device that is always full")
@pytest.mark.parametrize("words", [["report", "game.txt"], ["play", "keys.txt"], ["--help"]], ids=" ".join)
def test_output_sent_to_a_full_disk(words, tmp_path):
    (tmp_path / "game.txt").write_text("game gargant")
    (tmp_path / "keys.txt").write_text("show")
    launch = "import sys; from gargant_host.cli import main; sys.exit(main())"
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-c", launch, *words]
        done = subprocess.run(
            command, cwd=tmp_path, env=buffered, stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, done.stderr) == (1, "gargant-box could not finish: No space left on device\n")


@pytest.mark.parametrize("options", [[], ["--flash", "box.flash"]], ids=["screenshot", "flash"])
def test_play_keeps_the_files_that_it_could_not_replace(options, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("keys.txt").write_text("screenshot box.png")
    assert main(["play", "keys.txt", *options]) == 0
    Path("keys.txt").write_text("press a\nscreenshot box.png")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(os, "fsync", disk_full)
    assert main(["play", "keys.txt", *options]) == 1
    assert "No space left" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
