"""The emulated board running our firmware, as the `Device` that key scripts drive."""

import re
from collections.abc import Mapping
from pathlib import Path

from gargant_box.system.options import Options
from gargant_host.emulator.board import Board, Event
from gargant_host.formats.script import BLANK_FLASH, FirmwareCrash

_LONGEST_BOOT_MS = 30_000
_LONGEST_FRAME_MS = 10_000  # longer than the watchdog's patience
_SLICE_MS = 500  # how soon a crash is noticed
_TRACEBACK = b"Traceback (most recent call last):"
_REPL_OFFER = b"Use CTRL-D to reload."
_TERMINAL_CODES = re.compile(rb"\x1b\].*?\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r")


class EmulatedBox(Board):
    """Made with its first screen up. `wait` raises if the firmware fails; `run` lets it fail."""

    def __init__(self, uf2: Path, files: Mapping[str, bytes], flash: bytes = BLANK_FLASH) -> None:
        super().__init__(uf2, files, flash, oled=Options(files.get("settings.toml", b""))["OLED"])
        try:
            self.wait_for_first_screen()
        except BaseException:
            self.close()
            raise

    def wait(self, ms: float) -> None:
        """Frames take time here, unlike in the simulator, so this also finishes the one in hand."""
        end = self.now + ms
        while self.now < end:
            self._run_checked(min(_SLICE_MS, end - self.now))
        self.finish_frame()

    def finish_frame(self, patience_ms: float = _LONGEST_FRAME_MS) -> list[Event]:
        """Run to the top of the main loop, where the watchdog is fed."""
        start, events = self.now, list[Event]()
        while not any(event.kind == "feed" for event in events):
            if self.now - start > patience_ms:
                raise FirmwareCrash(f"The firmware is not running its main loop.\n{self.console}".strip())
            events += self._run_checked(_SLICE_MS, stop_at_feed=True)
        return events

    def wait_for_first_screen(self) -> None:
        self.finish_frame(_LONGEST_BOOT_MS)
        self.finish_drawing()

    def finish_drawing(self) -> None:
        """Run until two passes of the main loop have drawn nothing. One may only have found that it must."""
        while any(event.kind == "oled-data" for event in self.finish_frame() + self.finish_frame()):
            pass

    def power_cycle(self) -> None:
        self.pull_plug()
        self.wait_for_first_screen()

    @property
    def console(self) -> str:
        """What a terminal on the serial port shows."""
        return _plain(self.serial)

    def _run_checked(self, ms: float, stop_at_feed: bool = False) -> list[Event]:
        heard = len(self.serial)
        events = self.run(ms, stop_at_feed)
        start = self.serial.find(_TRACEBACK, max(0, heard - len(_TRACEBACK) + 1))
        if start >= 0:
            self.run(_SLICE_MS)  # for the rest of it
            raise FirmwareCrash(_plain(self.serial[start:]).partition("\nCode done running")[0].strip())
        if _REPL_OFFER in self.serial[heard:] and b"Code done running" not in self.serial:
            self.send(b"\x04")  # code.py failed before USB was up: run it again, to hear why
        if any(event.kind == "reset" for event in events):
            raise FirmwareCrash("The firmware hung or faulted, and the board restarted.")
        return events


def _plain(serial: bytearray) -> str:
    return _TERMINAL_CODES.sub(b"", serial).decode(errors="replace")
