"""Times one action at a time, from the switch's contact to the last byte on the wire."""

import random
from itertools import pairwise
from typing import Any, NamedTuple

from gargant_box.storage.codec import SIZE
from gargant_host.emulator.board import Board, Event
from gargant_host.emulator.box import EmulatedBox
from gargant_host.formats import script
from gargant_host.pictures.screen_text import read_screen
from tools.bench.players import COLUMNS, Action, saved_state

_THINKING_MS = (450, 1200)  # between actions; a long cue is still playing at the next
_RESTING_MS = 100  # with no frame for this long, no cue is playing
_WINK = bytes.fromhex("21201f")  # as in hardware/pixels.py
_SCORES = ("damage", "points")


class Lap(NamedTuple):
    """Times are milliseconds after `start`, or None if nothing of the kind happened."""

    action: Action
    title: str  # of the screen that it led to
    blow: bool
    start: float
    ack: float | None  # any light answers; from the contact, even for undo
    lights: float | None  # they show the result
    screen: float | None
    gaps: list[float]
    erase: bool  # of nvm, in a changeover
    first: float | None  # the first whole screen, if another follows unasked
    unheard: float  # the longest that the box then went without looking at its keys


class Stopwatch:
    """Whatever starts within the shortest thinking time counts as the answer to an action."""

    def __init__(
        self, box: Board, thinking_ms: tuple[int, int] = _THINKING_MS, deliberate: bool = True
    ) -> None:
        """Unless `deliberate`, a press may come so soon that the box takes it for a slip."""
        self._deliberate = deliberate
        self.laps: list[Lap] = []
        self._box = box
        self._thinking_ms = thinking_ms
        self._random = random.Random(1)

    def act(self, action: Action) -> None:
        box, (shortest, longest) = self._box, self._thinking_ms
        if isinstance(box, EmulatedBox) and isinstance(action, str) and self._deliberate:
            script.wait_out_guards(box, action.replace("redo", "undo"))
        frames = [event for event in box.events if event.kind == "pixels"]
        resting = not frames or box.now - frames[-1].ms > _RESTING_MS
        box.events[:] = frames[-1:]
        flash, contact = box.flash, box.now
        before = saved_state(box)

        start = self._perform(action)
        self._wait(shortest)
        if isinstance(box, EmulatedBox):
            box.finish_drawing()  # a slow answer is timed to its end
        events = [event for event in box.events if event.ms > start]
        drawn = [event.ms - start for event in events if event.kind == "oled-data"]
        winks = [e for e in box.events if e.ms > contact and e.kind == "pixels" and e.data.startswith(_WINK)]
        lit = [
            e.ms - start
            for e in events
            if e.kind == "pixels" and frames and e.data != frames[-1].data and e not in winks
        ]
        blow = action in COLUMNS and _has_scored(before, saved_state(box))
        erase = any(
            new & ~old for old, new in zip(flash[:SIZE], box.flash, strict=False)
        )  # only that sets bits
        title = " ".join(read_screen(box.pixels)[0].split())

        self._wait(self._random.uniform(0, longest - shortest))
        # Amid a cue, nobody can say which frame the key caused.
        lights = lit[0] if lit and resting and isinstance(action, str) else None
        ack = winks[0].ms - contact if winks else lights
        gaps = _gaps([event for event in box.events if event.ms > start and event not in winks])
        screen = drawn[-1] if drawn else None
        fed = [e.ms - start for e in events if e.kind == "feed" and drawn and e.ms - start > drawn[0]]
        first = max((at for at in drawn if not fed or at < fed[0]), default=None)
        looks = [e.ms for e in box.events if e.kind == "feed" and e.ms > start + (screen or 0)]
        unheard = max((b - a for a, b in pairwise(looks)), default=0)
        self.laps.append(Lap(action, title, blow, start, ack, lights, screen, gaps, erase, first, unheard))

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
        script.let_go(box, key)
        return {"undo": box.now, "redo": contact + 500}.get(action, contact)

    def _wait(self, ms: float) -> None:
        if isinstance(self._box, EmulatedBox):
            self._box.wait(ms)
        else:
            self._box.run(ms)


def _has_scored(before: dict[str, Any] | None, after: dict[str, Any] | None) -> bool:
    """In a game with neither damage nor points, any move counts."""
    if not before or not after:
        return False
    scores = [key for key in _SCORES if key in after] or list(after)
    return any(before.get(key) != after[key] for key in scores)


def _gaps(events: list[Event]) -> list[float]:
    """Between each two frames of the lights that have no drawing between them."""
    output = [event for event in events if event.kind in ("pixels", "oled-data")]
    return [b.ms - a.ms for a, b in pairwise(output) if a.kind == b.kind == "pixels"]
