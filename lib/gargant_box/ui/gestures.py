"""Turns switches going down and up into key presses."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.controls import Controls

DOUBLE_TAP_MS = 350
_HOLD_MS = 500
_BOUNCE_MS = 25  # no finger lifts and presses again this fast
_SHORTEST_TAP_MS = 15


class Gestures:
    """Keys act as they go down, except undo: let go, it is "undo", and held, it is "redo"."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._let_go: dict[str, int] = {}
        self._pressed: dict[str, int] = {}  # when each key's last press that counted began
        self._ignored_until: dict[str, int] = {}
        self._undo_is_down = False
        self._undo_since: int | None = None  # None once it has acted
        while controls.next_edge():  # a key that is stuck, or leant on at power-on, is not a press
            pass

    def next_key(self, now: int) -> str | None:
        while edge := self._controls.next_edge():
            key = self._went_down(edge[0], edge[2]) if edge[1] else self._came_up(edge[0], edge[2])
            if key:
                return key
        if self._controls.lost_edges():  # undo's release may be among them
            self._undo_since = None
        if self._undo_is_down and self._undo_since is not None and now - self._undo_since >= _HOLD_MS:
            self._undo_since = None
            return "redo"
        return None

    def ignore_double_tap(self, key: str) -> None:
        """This key's press has moved on, so a second one hard behind it would answer the wrong question."""
        if key != "redo":
            self._ignored_until[key] = self._pressed[key] + DOUBLE_TAP_MS

    def _went_down(self, key: str, at: int) -> str | None:
        bounce = key in self._let_go and at - self._let_go[key] < _BOUNCE_MS
        counts = not bounce and at >= self._ignored_until.get(key, at)
        if counts:
            self._pressed[key] = at
        if key != "undo":
            return key if counts else None
        self._undo_is_down = True
        if counts:
            self._undo_since = at
        return None

    def _came_up(self, key: str, at: int) -> str | None:
        self._let_go[key] = at
        if key != "undo":
            return None
        self._undo_is_down = False
        if self._undo_since is None or at - self._undo_since < _SHORTEST_TAP_MS:
            return None
        held, self._undo_since = at - self._undo_since, None
        return "redo" if held >= _HOLD_MS else "undo"
