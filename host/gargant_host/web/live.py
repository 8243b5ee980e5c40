"""A simulated box that runs in real time, for any number of pages to watch and press."""

import base64
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from PIL import Image

from gargant_box.ui.keys import KEYS
from gargant_host.errors import UserError
from gargant_host.formats.flashfile import read_flash, write_flash
from gargant_host.formats.record import flash_to_text, parse_record, record_to_flash
from gargant_host.formats.script import FirmwareCrash
from gargant_host.pictures.looks import as_lit
from gargant_host.pictures.panel import HEIGHT, WIDTH
from gargant_host.simulator import Box

TICK_SECONDS = 1 / 50
LONGEST_TICK_MS = 250  # after the computer has slept, the box does not race to catch up
DWELL_MS = 40  # however quick the click, a key stays down or up for too long to be taken for a bounce


class LiveBox:
    def __init__(self, build: str, flash_file: Path, settings: str | None = None) -> None:
        self._flash_file = flash_file
        self._saved = read_flash(flash_file)
        write_flash(flash_file, self._saved)  # so that a file which cannot be written is found out now
        self._box = Box(build, flash=self._saved, settings=settings, powered=False)
        self._crash = self._unsaved = ""
        self._tones: deque[tuple[int, int, int]] = deque(maxlen=16)  # (serial number, ms, hz)
        self._tone_numbers = count(1)
        self._view: dict[str, Any] = {}
        self._changed = threading.Condition()
        self._clock = time.monotonic()
        self._closed = threading.Event()
        self._ticker = threading.Thread(target=self._keep_time, name="clock", daemon=True)
        self.set_power(True)
        self._ticker.start()

    def close(self) -> None:
        self._closed.set()
        self._ticker.join()
        self.set_power(False)

    def set_key(self, key: str, down: bool) -> None:
        with self._running() as box:
            box.set_key(key, down)
            box.wait(DWELL_MS)

    def release_keys(self) -> None:
        with self._running() as box:
            for key in KEYS:
                box.set_key(key, False)

    def turn_knob(self, detents: int) -> None:
        with self._running() as box:
            box.turn_knob(detents)
            box.wait(DWELL_MS)

    def set_power(self, on: bool) -> None:
        with self._running() as box:
            if on:
                box.power_on()
            else:
                box.power_off()
                self._crash = ""

    def record(self) -> str | None:
        return flash_to_text(self._box.flash)

    def load_record(self, data: bytes, name: str) -> None:
        """Raises UserError, with the game in play untouched, unless the box can take the whole record."""
        record = parse_record(data, name)
        with self._running() as box:
            flash = record_to_flash(record, old_flash=box.flash)
            write_flash(self._flash_file, flash)
            box.power_off()
            box.nvm.contents, self._crash = flash, ""
            box.power_on()

    def watch(self, patience: float) -> Iterator[dict[str, Any] | None]:
        """What there is to see and hear, each time it changes; None after `patience` seconds without."""
        seen = None
        while not self._closed.is_set():
            with self._changed:
                if self._view is seen:
                    self._changed.wait(patience)
                view, now = self._view, self._box.now
            yield None if view is seen else view | {"now": now}
            seen = view

    def _keep_time(self) -> None:
        while not self._closed.wait(TICK_SECONDS):
            with self._running() as box:
                ms = int((time.monotonic() - self._clock) * 1000)
                self._clock += ms / 1000
                box.wait(min(ms, LONGEST_TICK_MS))

    @contextmanager
    def _running(self) -> Iterator[Box]:
        """One thread's turn with the box. Whatever it changes is saved, and only then shown."""
        with self._changed:
            was_stopped = self._box.stopped
            try:
                yield self._box
            except FirmwareCrash as crash:
                if not (was_stopped and self._crash):
                    self._crash = str(crash)
                    print(crash, file=sys.stderr, flush=True)
            self._save()
            view = self._look()
            if view != self._view:
                self._view = view
                self._changed.notify_all()

    def _save(self) -> None:
        if self._box.flash != self._saved:
            try:
                write_flash(self._flash_file, self._box.flash)
                self._saved, self._unsaved = self._box.flash, ""
            except UserError as error:
                self._unsaved = f"{error}. Download the record to keep this game."

    def _look(self) -> dict[str, Any]:
        box = self._box
        self._tones.extend((next(self._tone_numbers), *tone) for tone in box.tones)
        box.tones.clear()
        box.light_frames.clear()
        box.serial_read()  # nobody is listening, and it must not pile up
        bits = Image.frombytes("1", (WIDTH, HEIGHT), box.pixels, "raw", "1;8").tobytes()
        lights = box.parts.as_seen(box.lights)
        return {
            "build": box.build,
            "powered": box.powered,
            "pixels": base64.b64encode(bits).decode(),
            "text": box.screen,
            "lights": {name: [as_lit(colour) for colour in ring] for name, ring in lights.items()},
            "tones": list(self._tones),
            "crash": self._crash,
            "unsaved": self._unsaved,
        }
