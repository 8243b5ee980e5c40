"""Loads code when it is needed, and gives it back to the heap when it no longer is.

A module that says `ON_DEMAND = True` may be dropped at any time. That is safe: whatever is still using it
keeps its code alive.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

# What must be free for the next import. Compiling a .py file takes far more than loading an .mpy.
_ROOM = 36_000 if __file__.endswith(".mpy") else 70_000
_ROOM_TO_SPARE = _ROOM + 6000

_modules = 0  # how many there were at the last tidy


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


def load_ahead(paths: Iterable[str]) -> bool:
    """Load the first of these that is not loaded yet. False if there is none, or no room to spare."""
    for path in paths:
        if "gargant_box." + path not in sys.modules:
            gc.collect()
            return _free() >= _ROOM_TO_SPARE and bool(load(path))
    return False


def tidy(screens: Iterable[object]) -> None:
    """Call when a screen has just been drawn, so that no collection falls in the middle of a press."""
    global _modules
    gc.collect()
    if len(sys.modules) != _modules and _free() < _ROOM:
        unload_on_demand(screens)
        gc.collect()
    _modules = len(sys.modules)


def unload_on_demand(screens: Iterable[object] = ()) -> None:
    """The code of these screens stays: dropping it would free nothing, and could lead to a second copy."""
    in_use = []
    for screen in screens:
        kind = type(screen)
        while kind is not object:
            in_use.append(kind.__module__)
            kind = kind.__bases__[0]
    for name in list(sys.modules):
        if name not in in_use and hasattr(sys.modules[name], "ON_DEMAND"):
            unload(name)


def unload(module: str) -> None:
    """Forget a module, or a whole package."""
    if module in sys.modules:
        if hasattr(sys.modules[module], "ON_DEMAND"):
            del sys.modules[module]
        else:
            inside = module + "."
            for name in [name for name in sys.modules if name == module or name.startswith(inside)]:
                del sys.modules[name]
        parent, _, child = module.rpartition(".")
        delattr(sys.modules[parent], child)


def _free() -> int:
    return gc.mem_free() if hasattr(gc, "mem_free") else _ROOM  # a computer's Python cannot say
