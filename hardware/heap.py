"""Claims the heap in one piece at power-on.

CircuitPython starts with a small heap, and grows it only when a garbage collection frees too little.
Left to that, it stays nearly full, and collects in the middle of most key presses.
"""

import gc
import sys

_LEFT_FOR_THE_SYSTEM = 18_000  # the heap can still grow into this, when it needs a large gap


def _claim(size: int) -> list[int]:
    while size > 0:
        try:
            anchor = [0] * 64 * (size // 256)  # far quicker than one at a time
        except MemoryError:  # not all of what is free is in one piece
            size -= 8000
            continue
        # Emptying a list shrinks it in place, and what is left keeps the new area from being given back.
        # That must be more than one block: the collector takes an area with only its first in use for empty.
        anchor.clear()
        anchor.extend(range(16))
        return anchor
    return []


if "/" in sys.path:  # the same folder as "", which every import would search twice
    sys.path.remove("/")
_anchor = _claim(min(144_000, gc.mem_free() - _LEFT_FOR_THE_SYSTEM))  # type: ignore[attr-defined]


def drop_constructors(*owners: object) -> None:
    """The parts of these objects are made only once, and the code that made them holds over 2 KB."""
    for kind in {type(part) for owner in owners for part in [owner] + list(owner.__dict__.values())}:
        if getattr(kind, "__module__", "").startswith(("gargant_box", "hardware")):
            kind.__init__ = None  # type: ignore[assignment]  # `del` would leave it in the table
