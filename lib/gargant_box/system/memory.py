"""Loads code when it is needed, and gives it back to the heap when it no longer is.

A module that says `ON_DEMAND = True` may be dropped at any time. That is safe: whatever is still using it
keeps its code alive.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# What must be free for the next import. Compiling a .py file takes far more than loading an .mpy.
_ROOM = 38_000 if __file__.endswith(".mpy") else 71_000
_SHORT = _ROOM - 8000
_ROOMY = _ROOM + 22_000  # between games: enough that the next need not be short
_BIGGEST = 7000  # of the modules that are loaded ahead, in memory
_SMALL_GAPS = 480  # most of those that a game's code leaves: more would take the room that a press needs

_screens: Sequence[Any] = ()  # those that were open at the last tidy
_modules = 0  # and how many of these there were
_crowded = _short = False


def is_short() -> bool:
    """Whether the heap was nearly full, even without the code that can be dropped, and has not recovered."""
    return _short


def load(path: str) -> Any:
    """The module at this path within gargant_box."""
    global _crowded
    name = "gargant_box." + path
    if name not in sys.modules:
        if _crowded:  # once a press, since its imports may need each other
            _crowded = False
            _make_room()
        try:
            __import__(name)
        except MemoryError:
            unload_on_demand()
            __import__(name)
    return sys.modules[name]


def load_ahead() -> bool:
    """Take one step towards what the screens are likely to need. False if there is none to take."""
    for path in _screens[-1].likely():
        if "gargant_box." + path not in sys.modules:
            if not _crowded:
                gc.collect()  # so that it can fill the small gaps
                load(path)
            elif not _make_room():
                break
            tidy(_screens)
            return True
    for screen in _screens:
        if screen.work_ahead():
            return True
    return False


def tidy(screens: Sequence[Any]) -> None:
    """Call when a screen has just been drawn, so that no collection falls in the middle of a press."""
    global _screens, _modules, _crowded, _short
    _screens = screens
    gc.collect()
    if len(sys.modules) != _modules and hasattr(gc, "mem_free"):  # a computer's Python cannot say
        free = gc.mem_free()
        if free < _ROOM - _BIGGEST and _make_room(sparing_the_likely=False):
            gc.collect()
            free = gc.mem_free()
        _crowded, _short = free < _ROOM, free < (_ROOMY if _short else _SHORT)
        _modules = len(sys.modules)
    # Each new object is sought from the lowest gap in the heap upwards, however small that gap is. Stopping
    # the small ones up with rubbish, until the next collection, spares the next press those searches.
    if not _short:
        min(zip(range(_SMALL_GAPS)))


def unload_on_demand(kept: Sequence[str] = ()) -> bool:
    """Whether there was anything to drop."""
    names = [
        name for name, module in sys.modules.items() if hasattr(module, "ON_DEMAND") and name not in kept
    ]
    for name in names:
        unload(name)
    return bool(names)


def _make_room(sparing_the_likely: bool = True) -> bool:
    """Open screens keep their code: dropping it would free nothing, and could lead to a second copy."""
    kept = [
        "gargant_box." + path for screen in _screens[-1:] for path in screen.likely() * sparing_the_likely
    ]
    for screen in _screens:
        kept += ["gargant_box." + path for path in screen.NEEDS]
        kind = type(screen)
        while kind is not object:
            kept.append(kind.__module__)
            kind = kind.__bases__[0]
    return unload_on_demand(kept)


def unload(module: str) -> None:
    """Forget a module, or a whole package."""
    global _modules
    if module in sys.modules:
        _modules = 0  # or as many imports might hide the change
        parent, _, child = module.rpartition(".")
        if hasattr(sys.modules[module], "ON_DEMAND"):
            del sys.modules[module]
        else:
            inside, whole = module + ".", sys.modules[module]  # compiled, it may go by several names
            for name in list(sys.modules):
                if name.startswith(parent if sys.modules[name] is whole else inside):
                    del sys.modules[name]
        delattr(sys.modules[parent], child)
