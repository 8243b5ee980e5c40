"""The one owner of what is loaded and dropped. Others only tell it what is happening.

A module that says `ON_DEMAND = True` may be dropped at any time. That is safe: whatever is still using it
keeps its code alive.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

# What must be free for the next import. Compiling a .py file takes far more than loading an .mpy.
_COMPILED = __file__.endswith(".mpy")
_ROOM = 38_000 if _COMPILED else 71_000
_SHORT = _ROOM - 8000
_ROOMY = _ROOM + 22_000  # between games: enough that the next need not be short
_LEAST = _ROOM - 7500  # with less free, a tidy drops what it can
_BIGGEST, _USUAL, _SMALLEST = 9000, 3500, 1000  # about what loading ahead takes: see `_size`
_SCANT = 13_000  # with less free, hardly any of it is in gaps that a press can use
_SMALL_GAPS = 380  # most of those that a game's code leaves: more would take the room that a press needs
# No key is heard during an import, so code is loaded ahead only in the lull that follows an input.
_LULL_FROM_MS, _LULL_MS = 80, 300

# What the next press may need, likeliest first: by the class of the screen on top, or by the game on it.
# Each is a line of one string, since on the board every string of its own costs 32 bytes more.
_AHEAD = """
gargant games.gargant.cues games.underworlds.slain screens.form games.gargant.tray
underworlds screens.runs games.underworlds.slain screens.reader screens.form games.underworlds.tray
warcry screens.runs games.warcry.endings screens.reader screens.menu screens.plain_dice
bad-moon screens.runs games.warcry.endings screens.menu screens.reader
over screens.chooser club.club
MainMenu screens.log screens.form
Mend screens.confirm
PastGames system.names screens.log
Chooser screens.form screens.set_up
SetUp system.names storage.roll
LastCheck club.club club.starting
"""
# What must stay while a screen is open, besides its own code.
_KEPT = """
Chooser club.club
Points games.warcry.views
UnderworldsTable games.underworlds.views
PastGames storage.library storage.shelf club.archive
Standings system.names
"""
# What it needs only while it is on top. Under another screen, this is the last to go.
_SHOWN_WITH = """
GargantTable games.underworlds.views games.gargant.views games.gargant.cues
WarcryTable games.warcry.views
MoonTable games.warcry.views games.bad_moon.views
"""
# What stays on the way to a game, unless the compiler needs the room.
_NAMING = ("gargant_box.system.names", "gargant_box.system.letters") if _COMPILED else ()
_LIKELY, _ALL_SHOWN, _TOP_SHOWN, _NOTHING = 0, 1, 2, 3  # what to spare in making room, from most to least

LAST_RESORTS: list[Callable[[], None]] = []  # each lets go of something that can be worked out again
_screens: Sequence[Any] = ()  # those that are open
_open = 0  # how many they were at the last drawing, if the heap is short
_modules = 0  # how many of these there were at the last tidy
_coming: list[str] = []  # the table of the game that is being set up
_ahead_at = 0  # when to load ahead, or 0 for not at all
_wanted: list[str] | None = None  # what is left to load in this lull, once that has begun
_touched_at, _drawn_at = -1, 0  # the latest input, and its answer
_crowded = _short = _scant = _littered = _untidy = _clearing = False


def has_room() -> bool:
    """Whether a large screen fits beside a game. Only .py files ever leave the heap too short for that."""
    return not _short


def fits_storage() -> bool:
    """Whether all that a changeover needs can be loaded beside what is there."""
    if _free() < _ROOMY:  # most of that may be garbage
        gc.collect()
    return _free() >= _ROOMY


def make_way_for_storage() -> None:
    if not fits_storage():
        unload_on_demand()


def make_way_for_set_up() -> None:
    unload_on_demand(["gargant_box." + path for path in _listed(_AHEAD, "over")])


def make_way_for_ledger() -> None:
    """Its figures have been counted, and are about to be written."""
    unload("gargant_box.club.tally")
    unload("gargant_box.club.standings")  # compiled, they are one file
    _last_resort()
    wipe_stack(0)
    gc.collect()


def room_for_names() -> int:
    """In bytes, for past players at set-up: about a hundred usual names, unless that would starve it."""
    gc.collect()
    return max(0, min(2400, (_free() - 24_000) // 4))


def load(path: str) -> Any:
    """The module at this path within gargant_box."""
    global _crowded
    name = "gargant_box." + path
    if name not in sys.modules:
        if _crowded:  # once a press, since its imports may need each other
            _crowded = False
            _make_room(_NOTHING if _short and path not in _SHOWN_WITH else _LIKELY)
        try:
            __import__(name)
        except MemoryError:
            unload_on_demand()
            _last_resort()
            __import__(name)
    return sys.modules[name]


def make_way() -> None:
    """A short heap may have room to draw or replay only without the screens that have just closed.

    They are collected here, since deep in an import the C stack still has stale pointers to them.
    """
    global _modules, _open
    if _short and (len(sys.modules) != _modules or len(_screens) != _open):
        _modules, _open = 0, len(_screens)
        wipe_stack(0)
        tidy(_screens)


def drawn(screens: Sequence[Any], touched_at: int, now: int) -> None:
    """A screen has just been drawn: a collection now spares the next press one."""
    global _screens, _untidy, _ahead_at, _touched_at, _drawn_at, _wanted, _littered
    _screens, _wanted = screens, None
    if touched_at != _touched_at:  # it answers an input
        _ahead_at, _touched_at, _drawn_at, _untidy = touched_at + _LULL_FROM_MS, touched_at, now, True
    # After any other, such as when a message ends, a key is as likely as ever. One of those can wait.
    _untidy, _littered = _untidy or _littered or _short, True
    if _short:  # given room, it can wait for any input that is pending
        tidy_if_due()


def tidy_if_due() -> None:
    if _untidy and not _wanted:  # or it would stop up the gaps that they are to fill
        tidy(_screens)


def load_ahead(clock: Any) -> None:
    """In idle time. It takes one slow step a call, so that the keys are heard between them."""
    global _ahead_at, _untidy, _wanted
    if not _ahead_at or clock.now() < _ahead_at:
        return
    if clock.now() >= _drawn_at + _LULL_MS:  # it is over, or a cue has had it
        _wanted = []
    elif _wanted is None:
        _wanted = [path for path in _likely() if "gargant_box." + path not in sys.modules]
        if (_crowded and _make_room()) or _wanted:
            gc.collect()  # so that code can fill the small gaps
            _untidy = True
    elif _free() - _size(_wanted[0]) < _LEAST:
        _wanted = []
    else:
        __import__("gargant_box." + _wanted.pop(0))
    if not _wanted:
        _ahead_at, _wanted = 0, None


def _size(path: str) -> int:
    return _BIGGEST if path.endswith("tray") else _SMALLEST if path.endswith("confirm") else _USUAL


def without_a_pause(work: Callable[[Any], None], argument: Any) -> None:
    """For work whose garbage may not fit. Rather than stop to collect, the heap borrows what the system
    has spare, until a tidy finds none of it in use. If there is none, this raises MemoryError."""
    if _COMPILED and not _short:  # the compiler needs that gap
        gc.disable()
    try:
        work(argument)
    finally:
        gc.enable()


def _last_resort() -> None:
    for let_go in LAST_RESORTS:
        let_go()


def _free() -> int:
    return gc.mem_free() if hasattr(gc, "mem_free") else _ROOMY  # a computer's Python cannot say


def setting_up(package: str) -> None:
    global _coming
    _coming = [package + ".table"]
    if package in "games.gargant games.bad_moon":  # a variant's table does not fit beside set-up
        unload("gargant_box." + _coming.pop())


def wipe_stack(n: int) -> int:
    """A call leaves a word of its frame as it was, and the collector takes that for a pointer. This one has a
    large frame, which overwrites what a press left there."""
    return max(n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n)


def want_all_room() -> None:
    """For whatever opens when the last screen has closed: a large screen, or the game after one."""
    global _clearing
    _clearing = True


def clear_out(paint: Callable[[], None], to_game: bool) -> None:
    """The last screen has closed, and another is about to open. A game shows names at once, but without
    their room "Start a new game?" could not get a changeover ready."""
    global _clearing
    if _short or _clearing or "gargant_box.storage.shelf" in sys.modules:
        _clearing = False
        paint()  # which also overwrites the C stack, whose stale pointers would keep the old screens alive
        unload_on_demand(_NAMING if to_game and not _short else ())
        if _short:
            tidy(())


def make_way_for_game() -> None:
    unload_on_demand(() if _short else _NAMING)
    if not _COMPILED:  # the largest file to compile goes first, while there is room for it
        load("screens.table")
    if _short:
        tidy(())  # so that the game's code takes their place, and leaves few gaps


def make_way_for_play(game: str) -> None:
    """The table's code is in, and a press needs room. A battle's first screen may yet narrow the names."""
    if game not in ("warcry", "bad-moon"):
        unload_on_demand(("gargant_box.games.underworlds.views",))


def drop_settings_readers() -> None:
    """Before the app is loaded, so that it fills their gaps and leaves large ones for the table of names."""
    for name in "options_file roster lists card plain_text quoting".split():
        unload("gargant_box.system." + name)


def drop_constructors(*owners: object) -> None:
    """The parts of these objects are made only once, and the code that made them holds over 2 KB."""
    for kind in {type(part) for owner in owners for part in [owner] + list(owner.__dict__.values())}:
        if getattr(kind, "__module__", "").startswith(("gargant_box", "hardware")):
            kind.__init__ = None  # type: ignore[assignment]  # `del` would leave it in the table
    globals().update({"drop_constructors": None, "drop_settings_readers": None})


def _listed(table: str, name: str) -> list[str]:
    """The rest of the line that starts with that name."""
    at = table.find(f"\n{name} ") + 1
    return table[at : table.find("\n", at)].split()[1:]


def _likely() -> list[str]:
    if not _screens:
        return []
    top = _screens[-1]
    name = type(top).__name__
    if hasattr(top, "match"):
        name = "over" if top.state.result else top.state.NAME
    elif name == "MainMenu" and top.cursor >= top.familiar - 1:  # at New game, or beyond
        name = "over"
    elif name in ("LastCheck", "Join"):
        return _listed(_AHEAD, "LastCheck") + _coming
    return _listed(_AHEAD, name)


def tidy(screens: Sequence[Any]) -> None:
    global _modules, _crowded, _short, _scant, _untidy, _littered
    _untidy = _littered = False
    if _scant:
        _last_resort()
    gc.collect()
    if len(sys.modules) != _modules:
        free = _free()
        for sparing in (_ALL_SHOWN, _TOP_SHOWN):
            if free < _LEAST and _make_room(sparing):
                gc.collect()
                free = _free()
        _crowded, _short = free < _ROOM, free < (_ROOMY if _short else _SHORT)
        _modules, _scant = len(sys.modules), free < _SCANT
    # Each new object is sought from the lowest gap in the heap upwards, however small that gap is. Stopping
    # the small ones up with rubbish, until the next collection, spares the next press those searches.
    if not _short:
        min(zip(range(_SMALL_GAPS * 2 // 3 if _crowded else _SMALL_GAPS)))  # more code has filled some


def unload_on_demand(kept: Sequence[str] = ()) -> bool:
    """Whether there was anything to drop."""
    names = [
        name for name, module in sys.modules.items() if hasattr(module, "ON_DEMAND") and name not in kept
    ]
    for name in names:
        unload(name)
    return bool(names)


def _make_room(sparing: int = _LIKELY) -> bool:
    """Open screens keep their code: dropping it would free nothing, and could lead to a second copy."""
    paths = _likely() if sparing == _LIKELY else []
    for screen in _screens:
        paths += _listed(_KEPT, type(screen).__name__)
        if sparing < _TOP_SHOWN or (sparing == _TOP_SHOWN and screen is _screens[-1]):
            paths += _listed(_SHOWN_WITH, type(screen).__name__)
    kept = ["gargant_box." + path for path in paths]
    for screen in _screens:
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
                if sys.modules[name] is whole or name.startswith(inside):
                    del sys.modules[name]
        if hasattr(sys.modules.get(parent), child):  # compiled, it may be a part of another
            delattr(sys.modules[parent], child)
