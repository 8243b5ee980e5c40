"""How much of the heap the firmware leaves, and whether it leaks."""

import re
import sys
from collections.abc import Callable

from gargant_host.formats import script
from gargant_host.formats.script import FirmwareCrash
from tools.bench import budgets, speed
from tools.bench.figures import Figure
from tools.bench.long_games import LONG_GAME, long_flash
from tools.bench.players import Action, Lost, Players, others, perform
from tools.bench.python_stack import PythonStack
from tools.bench.rig import ON_BOARD, Rig

_GAUGE_PIN = 28  # free on both builds
_STEP_KB = 2
_HEAP_KB = 162
_PRESSES = 2000
_SWITCHES = 20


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
        except FirmwareCrash as crash:
            raise FirmwareCrash(f"{crash}\nThat was on {action!r}, at the screen {before}") from None
        self.presses += isinstance(action, str)
        self.box.events.clear()

    def see_everything(self, game: str) -> None:
        """Every screen of a long game, then the self-test, and then the other games."""
        self.players.tour()
        self.players.menu("Self-test")
        self.box.power_cycle()
        self.players.tour()
        self.players.start_the_others(game)

    def play_afresh(self, game: str) -> None:
        self.players.leave_game()
        self.players.start(game, first_time=False)
        self.players.play_to_the_end()


class GaugedTrial(Trial):
    def __init__(self, rig: Rig, flash: bytes = script.BLANK_FLASH, watch: bool = False) -> None:
        super().__init__(rig, flash, (ON_BOARD / "heap_gauge.py").read_bytes())
        self.readings: list[float] = []
        self._watch = watch

    def act(self, action: Action) -> None:
        super().act(action)
        if self._watch:
            self.readings.append(self.free_kb())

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


def heap(rig: Rig, game: str) -> list[Figure]:
    trial = GaugedTrial(rig, long_flash(game), watch=True)
    with trial.box:
        trial.see_everything(game)
        trial.play_afresh(game)
    least = rig.budget(budgets.LEAST_FREE_KB)
    return [Figure("least heap free between presses", min(trial.readings), "KB", least=least)]


def names(rig: Rig, game: str) -> list[Figure]:
    """Names are never freed, so with no power cycle the last count is of the whole firmware."""
    trial = GaugedTrial(rig, long_flash(game))
    figures = []

    def read(when: str) -> None:
        count = sum(not name.startswith("_gauge") for name in PythonStack(trial.box).interned_names())
        figures.append(Figure(f"interned names, {when}", count, ""))
        figures.append(Figure(f"free heap, {when}", trial.free_kb(), "KB"))

    with trial.box:
        read("on resuming")
        trial.players.tour()
        read("after this game's screens")
        trial.players.start_the_others(game, tour=True)
        trial.players.leave_game()
        trial.players.start(game, first_time=False)
        trial.players.menu("Self-test")
        read("after every game's screens and the self-test")
    return figures


def source(rig: Rig, game: str) -> list[Figure]:
    """Compiling on the board takes more heap than anything else, so the firmware could fail only as .py."""
    trial = Trial(Rig(rig.uf2, None), long_flash(game))
    with trial.box:
        seconds = speed.time_to_resume(trial.box)
        trial.see_everything(game)
        trial.play_afresh(game)
    measure = f"as .py, power-on to a resumed {LONG_GAME}-move game"
    note = "then every screen and a whole game"
    return [Figure(measure, seconds, "s", budgets.RESUME_AS_SOURCE_S, note=note)]


def ballast(rig: Rig, game: str) -> list[Figure]:
    """A reading cannot catch the peak inside a press or an import, so take memory away until it fails."""
    failures: dict[int, str] = {}

    def survives(kb: int) -> bool:
        failures[kb] = _failure(rig, game, kb)
        print(f"ballast, {game}: {kb} KB {'fails' if failures[kb] else 'passes'}", file=sys.stderr)
        return not failures[kb]

    kb = largest_passing(survives, budgets.MARGIN_KB)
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
    """Strides away from `guess` until the verdict changes, and then bisects. None if even 0 fails.

    The answer is usually near the budget, and starting there tries the budget itself.
    """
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
        trial = Trial(rig, long_flash(game), prelude)
        with trial.box:
            trial.see_everything(game)
    except (FirmwareCrash, Lost) as failure:  # lost if the firmware caught the error, and showed it
        return str(failure)
    return ""


def drift(rig: Rig, game: str) -> list[Figure]:
    """Game after game, reading the heap at the same point of each, once the first has loaded everything."""
    trial = GaugedTrial(rig)
    readings: list[float] = []
    with trial.box:
        players = trial.players
        players.start(game)
        players.tour()
        while len(readings) < 2 or trial.presses < _PRESSES:
            players.play_to_the_end()
            players.leave_game()
            players.start(game, first_time=False)
            if not readings:
                trial.presses = 0
            readings.append(trial.free_kb())
    return [_change(f"change in free heap over {_PRESSES:,} presses", readings)]


def switches(rig: Rig, game: str) -> list[Figure]:
    trial = GaugedTrial(rig)
    readings = []
    with trial.box:
        for _ in range(1 + _SWITCHES // 2):
            for name in (others(game)[0], game):
                trial.players.start(name, first_time=False)
                free = trial.free_kb()
                trial.players.leave_game()
            readings.append(free)
    return [_change(f"change in free heap over {_SWITCHES} changes of game", readings)]


def _change(measure: str, readings: list[float]) -> Figure:
    note = f"{len(readings)} readings, {min(readings):.1f} to {max(readings):.1f} KB"
    return Figure(measure, readings[-1] - readings[0], "KB", note=note)
