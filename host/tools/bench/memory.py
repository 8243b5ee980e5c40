"""How much of the heap the firmware leaves, and whether it leaks."""

import re
import sys
from collections.abc import Callable
from typing import NamedTuple

from gargant_host.formats.script import FirmwareCrash
from tools.bench import budgets, speed, tour
from tools.bench.club import LONG_GAME, club_flash
from tools.bench.figures import Figure
from tools.bench.players import GAMES, Action, Lost, Players, perform
from tools.bench.python_stack import PythonStack
from tools.bench.rig import ON_BOARD, Rig, shared

_GAUGE_PIN = 28  # free on both builds
_STEP_KB = 2
_HEAP_KB = 162
_FIRST_GUESS_KB = 32
_PRESSES = 2000


class Trial:
    """A box with `prelude` at the top of its code.py, and players in a hurry."""

    def __init__(self, rig: Rig, flash: bytes, prelude: bytes = b"") -> None:
        self.box = rig.switch_on(flash, prelude)
        self.players = Players(self.box, self.act)
        self.presses = 0

    def act(self, action: Action) -> None:
        before = self.players.screen
        try:
            perform(self.box, action)
            self.box.finish_drawing()
        except FirmwareCrash as crash:
            raise FirmwareCrash(f"{crash}\nThat was on {action!r}, at the screen {before}") from None
        self.presses += isinstance(action, str)
        self.box.events.clear()


class GaugedTrial(Trial):
    def __init__(self, rig: Rig, flash: bytes, watch: bool = False) -> None:
        super().__init__(rig, flash, (ON_BOARD / "heap_gauge.py").read_bytes())
        self.readings: list[float] = []
        self.watch = watch

    def act(self, action: Action) -> None:
        super().act(action)
        if self.watch:
            self.readings.append(self.free_kb())

    def names(self) -> int:
        return sum(not name.startswith("_gauge") for name in PythonStack(self.box).interned_names())

    def free_kb(self) -> float:
        """After a garbage collection."""
        self.box.serial.clear()
        self.box.ground(_GAUGE_PIN, True)
        for _ in range(100):
            self.box.finish_frame()
            if reading := re.search(r"_gauge (\d+)\n", self.box.console):
                self.box.ground(_GAUGE_PIN, False)
                return int(reading[1]) / 1000
        raise RuntimeError("the heap gauge is silent: is the watchdog still `microcontroller.watchdog`?")


class Evening(NamedTuple):
    """With no power cycle, and so with every name that was ever loaded."""

    least_free: dict[str, float]  # between presses, by game
    free: list[float]  # as each round of the games ends
    names: tuple[int, int]  # at power-on, and at the end


@shared
def evening(rig: Rig) -> Evening:
    """Round after round of the games. The first, from a full journal, opens every screen of each."""
    trial = GaugedTrial(rig, club_flash(next(iter(GAMES))), watch=True)
    least, free = dict[str, float](), list[float]()
    with trial.box:
        names = trial.names()
        tour.of_the_evening(trial.players)
        while len(free) < 2 or trial.presses < _PRESSES:
            for game in GAMES:
                tour.a_whole_game(trial.players, game, every_screen=not free)
                least.setdefault(game, min(trial.readings or [0]))
                trial.readings.clear()
            trial.watch = False
            free.append(trial.free_kb())
        return Evening(least, free, (names, trial.names()))


def heap(rig: Rig, game: str) -> list[Figure]:
    least = rig.budget(budgets.LEAST_FREE_KB)
    return [Figure("least heap free between presses", evening(rig).least_free[game], "KB", least=least)]


def names(rig: Rig, game: str) -> list[Figure]:
    first, last = evening(rig).names
    note = f"{first} at power-on"
    return [
        Figure("names kept, after an evening of every game", last, "", rig.budget(budgets.NAMES), note=note)
    ]


def drift(rig: Rig, game: str) -> list[Figure]:
    free = evening(rig).free
    note = f"{len(free) * len(GAMES)} games, {min(free):.1f} to {max(free):.1f} KB"
    return [Figure(f"change in free heap over {_PRESSES:,} presses", free[-1] - free[0], "KB", note=note)]


@shared
def _as_source(rig: Rig) -> Rig:
    """Made once, since Python's parser is not safe among threads."""
    return Rig(rig.uf2, None)


@shared
def _evening_as_source(rig: Rig) -> None:
    """Compiling on the board takes more heap than anything else, so the firmware could fail only as .py."""
    trial = Trial(_as_source(rig), club_flash(next(iter(GAMES))))
    with trial.box:
        tour.of_the_game(trial.players)
        tour.of_the_evening(trial.players)
        for game in GAMES:
            print(f"as .py: {game}", file=sys.stderr)
            tour.a_whole_game(trial.players, game, every_screen=True)
        trial.players.leave_game()
        trial.players.start(next(iter(GAMES)))
        tour.of_the_evening(trial.players)  # again, now that the heap is well used


def source(rig: Rig, game: str) -> list[Figure]:
    _evening_as_source(rig)
    with _as_source(rig).switch_on(club_flash(game)) as box:
        seconds = speed.time_to_resume(box)
    measure = f"as .py, power-on to a resumed {LONG_GAME}-move game"
    note = "it also plays an evening of every game"
    return [Figure(measure, seconds, "s", note=note)]


def ballast(rig: Rig, game: str) -> list[Figure]:
    """A reading cannot catch the peak inside a press or an import, so take memory away until it fails."""
    failures: dict[int, str] = {}

    def survives(kb: int) -> bool:
        failures[kb] = _failure(rig, game, kb)
        print(f"ballast, {game}: {kb} KB {'fails' if failures[kb] else 'passes'}", file=sys.stderr)
        return not failures[kb]

    kb = largest_passing(survives, _FIRST_GUESS_KB)
    if kb is None:
        raise FirmwareCrash(failures[0])
    error = re.search(r"MemoryError.*?(\d+ bytes)", failures.get(kb + _STEP_KB, ""))
    note = f"with {kb + _STEP_KB}, no room for {error[1]}" if error else ""
    least = rig.budget(budgets.MARGIN_KB)
    return [Figure("heap to spare at the worst moment", kb, "KB", least=least, note=note, key="margin_kb")]


def ballast_at(rig: Rig, game: str, kb: int) -> list[Figure]:
    failure = _failure(rig, game, kb)
    if failure:
        print(f"{game}, with {kb} KB held back:\n{failure}\n")
    return [Figure(f"failures with {kb} KB held back", int(bool(failure)), "", most=0)]


def largest_passing(passes: Callable[[int], bool], guess: int) -> int | None:
    """Strides away from `guess` until the verdict changes, and then bisects. None if even 0 fails."""
    good, bad = -_STEP_KB, _HEAP_KB
    kb, stride = guess - guess % _STEP_KB, 2 * _STEP_KB
    while bad - good > _STEP_KB:
        if passes(kb):
            good, kb = kb, kb + stride
        else:
            bad, kb = kb, max(0, kb - stride)
        stride *= 2
        if not good < kb < bad or (good >= 0 and bad < _HEAP_KB):
            kb = good + (bad - good) // (2 * _STEP_KB) * _STEP_KB
    return good if good >= 0 else None


def _failure(rig: Rig, game: str, kb: int) -> str:
    """What goes wrong with this much held back, if anything."""
    prelude = f"_ballast = [bytearray(1000) for _ in range({kb})]\n".encode()
    try:
        trial = Trial(rig, club_flash(game), prelude)
        with trial.box:
            tour.everything(trial.players)
    except (FirmwareCrash, Lost) as failure:  # lost if the firmware caught the error, and showed it
        return str(failure)
    return ""
