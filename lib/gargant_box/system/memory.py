"""Gives code that is no longer needed back to the heap.

A module that says `ON_DEMAND = True` is imported only when a screen needs it, and may be dropped at any time.
Dropping is safe: a screen that is still open keeps its own code alive.
"""

from __future__ import annotations

import gc
import sys

# What must be free for the next import. Compiling a .py file takes far more than loading an .mpy.
_ROOM = 38_000 if __file__.endswith(".mpy") else 60_000


class Housekeeper:
    def __init__(self) -> None:
        self._guests: list[str] = []
        self._modules = 0

    def tidy(self) -> None:
        """Call when a screen has just been drawn, so that no collection falls in the middle of a press."""
        if len(sys.modules) != self._modules:  # something has been imported
            free = gc.mem_free()  # type: ignore[attr-defined]
            if free < _ROOM:  # the latest guests may stay, since they are the likeliest to be wanted again
                for name in self._guests if free > _ROOM * 2 // 3 else _guests():
                    unload(name)
            self._guests, self._modules = _guests(), len(sys.modules)
        gc.collect()


def dismiss_guests() -> None:
    for name in _guests():
        unload(name)


def _guests() -> list[str]:
    return [name for name, module in sys.modules.items() if hasattr(module, "ON_DEMAND")]


def unload(module: str) -> None:
    """Forget a module, or a whole package."""
    if module in sys.modules:
        inside = module + "."
        for name in [name for name in sys.modules if name == module or name.startswith(inside)]:
            del sys.modules[name]
        parent, _, child = module.rpartition(".")
        delattr(sys.modules[parent], child)
