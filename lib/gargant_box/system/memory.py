"""Loads code when it is needed, and gives it back to the heap when it no longer is.

A module that says `ON_DEMAND = True` may be dropped at any time. That is safe: a screen that is still open
keeps its own code alive.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What must be free for the next import. Compiling a .py file takes far more than loading an .mpy.
_ROOM = 38_000 if __file__.endswith(".mpy") else 60_000

_earlier: list[str] = []  # the modules on demand that were there at the last tidy
_modules = 0


def load(path: str) -> Any:
    """The module at this path within gargant_box."""
    name = "gargant_box." + path
    if name not in sys.modules:
        try:
            __import__(name)
        except MemoryError:
            unload_on_demand()
            __import__(name)
    return sys.modules[name]


def tidy() -> None:
    """Call when a screen has just been drawn, so that no collection falls in the middle of a press."""
    global _earlier, _modules
    gc.collect()
    if len(sys.modules) != _modules:  # something has been imported
        free = gc.mem_free() if hasattr(gc, "mem_free") else _ROOM  # a computer's Python cannot say
        if free < _ROOM:  # the latest may stay, since they are the likeliest to be wanted again
            for name in _earlier if free > _ROOM * 2 // 3 else _on_demand():
                unload(name)
        _earlier, _modules = _on_demand(), len(sys.modules)


def unload_on_demand() -> None:
    for name in _on_demand():
        unload(name)


def unload(module: str) -> None:
    """Forget a module, or a whole package."""
    if module in sys.modules:
        inside = module + "."
        for name in [name for name in sys.modules if name == module or name.startswith(inside)]:
            del sys.modules[name]
        parent, _, child = module.rpartition(".")
        delattr(sys.modules[parent], child)


def _on_demand() -> list[str]:
    return [name for name, module in sys.modules.items() if hasattr(module, "ON_DEMAND")]
