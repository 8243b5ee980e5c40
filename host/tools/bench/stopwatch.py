"""Times one action at a time, from the switch's contact to the last byte on the wire."""

import copy
import random
from itertools import pairwise
from typing import Any, NamedTuple

from gargant_box.keys import COLUMNS
from gargant_host.panel import WIDTH, Panel
from gargant_host.record import flash_state

from bench.players import Action
from gargant_host import script
from gargant_host.emulator.board import Board, Event
from gargant_host.emulator.box import EmulatedBox
from gargant_host.panel import WIDTH, Panel
from gargant_host.record import flash_state
from tools.bench.players import Action

_THINKING_MS = (450, 1200)  # between actions; a long cue is still playing at the next
_RESTING_MS = 100  # with no frame for this long, no cue is playing
_NUMBER_ROWS = slice(16 * WIDTH, 40 * WIDTH)


class Lap(NamedTuple):
    """Times are milliseconds after `start`, or None if nothing of the kind happened."""

    action: Action
    start: float
    rings: float | None
    screen: float | None
    numbers: float | None  # for a blow or points only
    gaps: list[float]


class Stopwatch:
    def __init__(self, box: Board) -> None:
        self.laps: list[Lap] = []
        self._box = box
        self._random = random.Random(1)

    def act(self, action: Action) -> None:
        box = self._box
        frames = [event for event in box.events if event.kind == "pixels"]
        resting = not frames or box.now - frames[-1].ms > _RESTING_MS
        box.events[:] = frames[-1:]
        panel, before, contact = copy.deepcopy(box.panel), flash_state(box.flash), box.now

        start = self._perform(action)
        self._wait(_THINKING_MS[0])
        events = [event for event in box.events if event.ms > start]
        drawn = [event.ms - start for event in events if event.kind == "oled-data"]
        lit = [e.ms - start for e in events if e.kind == "pixels" and frames and e.data != frames[-1].data]
        scored = action in COLUMNS and _has_scored(before, flash_state(box.flash))
        numbers = self._numbers_shown(panel) - start if scored else None

        self._wait(self._random.uniform(0, _THINKING_MS[1] - _THINKING_MS[0]))
        # Amid a cue, nobody can say which frame the key caused.
        rings = lit[0] if lit and resting and isinstance(action, str) else None
        gaps = _gaps([event for event in box.events if event.ms > contact])
        self.laps.append(Lap(action, start, rings, drawn[-1] if drawn else None, numbers, gaps))

    def _perform(self, action: Action) -> float:
        """Returns the moment from which the box is able to act."""
        box, contact = self._box, self._box.now
        if isinstance(action, int):
            box.turn_knob(action)
            return box.now - 0.5  # the last edge
        key = "undo" if action == "redo" else action
        box.set_key(key, True)
        box.run(script.HOLD_MS if action == "redo" else script.PRESS_MS)
        box.set_key(key, False)
        return {"undo": box.now, "redo": contact + 500}.get(action, contact)

    def _wait(self, ms: float) -> None:
        if isinstance(self._box, EmulatedBox):
            self._box.wait(ms)
        else:
            self._box.run(ms)

    def _numbers_shown(self, panel: Panel) -> float:
        """When the rows of large numbers last changed, found by sending the same bytes to a spare panel."""
        changed = 0.0
        for event in self._box.events:
            if event.kind.startswith("oled"):
                before = panel.pixels[_NUMBER_ROWS]
                panel.write(event.kind == "oled-data", event.data)
                if panel.pixels[_NUMBER_ROWS] != before:
                    changed = event.ms
        return changed


def _has_scored(before: dict[str, Any] | None, after: dict[str, Any] | None) -> bool:
    return bool(before and after and any(before.get(key) != after.get(key) for key in ("damage", "points")))


def _gaps(events: list[Event]) -> list[float]:
    """Between each two ring frames that have no drawing between them."""
    output = [event for event in events if event.kind in ("pixels", "oled-data")]
    return [b.ms - a.ms for a, b in pairwise(output) if a.kind == b.kind == "pixels"]
