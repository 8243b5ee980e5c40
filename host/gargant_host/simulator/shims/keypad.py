"""Keys scanned and debounced in the background, into a queue that drops the newest event when full."""

from collections import deque
from collections.abc import Sequence

from gargant_host.simulator.chip import Pin, this_chip

_chip = this_chip()
_ticks_at = _chip.interpreter.native("supervisor")._ticks_at


class Event:
    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int = 0) -> None:
        self.key_number, self.pressed, self.timestamp = key_number, pressed, timestamp

    @property
    def released(self) -> bool:
        return not self.pressed


class EventQueue:
    def __init__(self, size: int) -> None:
        self._size = size
        self._events: deque[Event] = deque()
        self.overflowed = False

    def __len__(self) -> int:
        return len(self._events)

    def get(self) -> Event | None:
        return self._events.popleft() if self._events else None

    def get_into(self, event: Event) -> bool:
        if not self._events:
            return False
        vars(event).update(vars(self._events.popleft()))
        return True

    def clear(self) -> None:
        self._events.clear()
        self.overflowed = False

    def _record(self, event: Event) -> None:
        if len(self._events) < self._size:
            self._events.append(event)
        else:
            self.overflowed = True


class Keys:
    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        if not 1 <= debounce_threshold <= 127:
            raise ValueError("debounce_threshold must be 1-127")
        self._gpios = [_chip.claim(pin) for pin in pins]
        self._can_see_keys = pull and not value_when_pressed  # they are wired to ground, with no resistors
        self._interval_ms = max(1, round(interval * 1000))
        self._threshold = debounce_threshold
        # Each key's count moves one step a scan towards what is read, and flips the key as it reaches zero.
        self._counts = [0] * len(pins)
        self._settled_on: set[int] | None = None
        self._next_scan = _chip.circuit.now
        self.key_count = len(pins)
        self.events = EventQueue(max_events)
        _chip.scanners.append(self._scan_through)
        self._scan_through(0)

    def reset(self) -> None:
        self._counts = [-self._threshold] * self.key_count
        self._scan(_chip.circuit.now)

    def deinit(self) -> None:
        _chip.scanners.remove(self._scan_through)
        _chip.claimed -= set(self._gpios)

    def _scan_through(self, ms: int) -> None:
        """Makes the scans that fell due in the last `ms`, until they could change nothing."""
        circuit = _chip.circuit
        if self._settled_on == circuit.closed:
            return
        start = circuit.now - ms
        if self._next_scan <= start and ms:
            self._next_scan = start + self._interval_ms - (start - self._next_scan) % self._interval_ms
        while self._next_scan <= circuit.now and self._settled_on != circuit.closed:
            self._scan(self._next_scan)
            self._next_scan += self._interval_ms

    def _scan(self, now: int) -> None:
        closed, settled = _chip.circuit.closed, True
        for number, gpio in enumerate(self._gpios):
            pressed = self._can_see_keys and gpio in closed
            step = 1 if pressed else -1
            if self._counts[number] != step * self._threshold:
                settled = False
                self._counts[number] += step
                if self._counts[number] == 0:
                    self._counts[number] = step * self._threshold
                    when = now - _chip.circuit.moved_ago.get(gpio, 0)
                    self.events._record(Event(number, pressed, _ticks_at(when)))
        self._settled_on = set(closed) if settled else None
