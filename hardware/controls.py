"""The thirteen switches and the knob."""

from __future__ import annotations

import board
import keypad
import rotaryio

from gargant_box.ui.keys import KEYS
from hardware.clock import Clock


class Controls:
    def __init__(
        self, clock: Clock, keys: tuple[str, ...], knob: tuple[str, str], pulses: int, reverse: bool
    ) -> None:
        self._clock = clock
        # A scan each millisecond, believed after three in a row. The default would add up to 20 ms.
        self._keys = keypad.Keys(
            [getattr(board, pin) for pin in keys],
            value_when_pressed=False,
            pull=True,
            interval=0.001,
            debounce_threshold=3,
        )
        self._knob = rotaryio.IncrementalEncoder(getattr(board, knob[0]), getattr(board, knob[1]), pulses)
        self._direction = -1 if reverse else 1
        self._position = self._knob.position

    def next_edge(self) -> tuple[str, bool, int] | None:
        """The oldest unread (key, whether it went down, when)."""
        event = self._keys.events.get()
        if event is None:
            return None
        return KEYS[event.key_number], event.pressed, self._clock.at(event.timestamp)

    def has_edges(self) -> bool:
        return bool(self._keys.events)

    def lost_edges(self) -> bool:
        """Whether the queue has overflowed. Ask only once it is empty, since asking clears it."""
        if not self._keys.events.overflowed:
            return False
        self._keys.events.clear()
        return True

    def detents(self) -> int:
        """Clicks clockwise since the last call."""
        position = self._knob.position
        turned, self._position = position - self._position, position
        return turned * self._direction
