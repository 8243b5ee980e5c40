"""How much of the heap the firmware leaves, and whether it leaks."""

import re

from gargant_host import script
from gargant_host.emulator.box import EmulatedBox
from gargant_host.script import FirmwareCrash
from tools.bench.players import GAMES, Action, Players, perform
from tools.bench.rig import ON_BOARD, Figure, Rig
from tools.bench.speed import long_flash

_GAUGE_PIN = 28  # free on both builds
_LEAST_FREE_KB = 30
_PRESSES = 2000
_SWITCHES = 20


class Session:
    """A box with `code` for its code.py, and players in a hurry."""

    def __init__(self, rig: Rig, form: str, code: bytes, flash: bytes) -> None:
        self.box = EmulatedBox(rig.uf2, rig.drives[form] | {"code.py": code}, flash)
        self.players = Players(self.box, self.act)
        self.presses = 0

    def act(self, action: Action) -> None:
        perform(self.box, action)
        self.presses += isinstance(action, str)
        self.box.events.clear()

    def see_everything(self, game: str) -> None:
        """Every screen of a long game, then the self-test, and then the other game."""
        self.players.tour()
        self.players.menu("Self-test")
        self.box.power_cycle()
        self.players.tour()
        self.players.leave_game()
        self.players.start(next(other for other in GAMES if other != game))


class GaugedSession(Session):
    def __init__(self, rig: Rig, form: str, flash: bytes = script.BLANK_FLASH, watch: bool = False) -> None:
        *loading, main_loop = rig.drives[form]["code.py"].splitlines(keepends=True)
        gauge = (ON_BOARD / "heap_gauge.py").read_bytes()
        super().__init__(rig, form, b"".join([*loading, gauge, main_loop]), flash)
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
            if reading := re.search(r"free (\d+)\n", self.box.console):
                self.box.ground(_GAUGE_PIN, False)
                return int(reading[1]) / 1000
        raise RuntimeError("the heap gauge is silent: does the main loop still call Box.rest?")


def heap(rig: Rig, game: str) -> list[Figure]:
    figures = []
    for form in rig.drives:
        session = GaugedSession(rig, form, long_flash(game), watch=True)
        with session.box:
            session.see_everything(game)
            session.players.leave_game()
            session.players.start(game, first_time=False)
            session.players.play_to_the_end()
        measure = f"least heap free between presses, as {form}"
        figures.append(Figure(measure, min(session.readings), "KB", least=_LEAST_FREE_KB))
    return figures


def ballast(rig: Rig, game: str) -> list[Figure]:
    """A reading cannot catch the peak inside a press or an import, so take memory away until it fails."""
    figures = []
    for form in rig.drives:
        enough, too_much = -2, 62
        while too_much - enough > 2:
            kb = (enough + too_much) // 2
            enough, too_much = (kb, too_much) if _survives(rig, form, game, kb) else (enough, kb)
        measure = f"heap to spare at the worst moment, as {form}"
        note = {-2: "it fails with none taken", 60: "or more"}.get(enough, "")
        figures.append(Figure(measure, max(0, enough), "KB", least=_LEAST_FREE_KB, note=note))
    return figures


def _survives(rig: Rig, form: str, game: str, kb: int) -> bool:
    prelude = f"_ballast = [bytearray(1000) for _ in range({kb})]\n".encode()
    try:
        session = Session(rig, form, prelude + rig.drives[form]["code.py"], long_flash(game))
        with session.box:
            session.see_everything(game)
    except FirmwareCrash as crash:
        if "MemoryError" not in str(crash):
            raise
        return False
    except (LookupError, AssertionError):  # the firmware caught the error, and showed another screen
        if kb == 0:
            raise
        return False
    return True


def drift(rig: Rig, game: str) -> list[Figure]:
    """Game after game, reading the heap at the same point of each, once the first has loaded everything."""
    session = GaugedSession(rig, ".mpy")
    readings: list[float] = []
    with session.box:
        players = session.players
        players.start(game)
        players.tour()
        while len(readings) < 2 or session.presses < _PRESSES:
            players.play_to_the_end()
            players.leave_game()
            players.start(game, first_time=False)
            if not readings:
                session.presses = 0
            readings.append(session.free_kb())
    return [_change(f"change in free heap over {_PRESSES:,} presses", readings)]


def switches(rig: Rig, game: str) -> list[Figure]:
    other = next(name for name in GAMES if name != game)
    figures = []
    for form in rig.drives:
        session = GaugedSession(rig, form)
        readings = []
        with session.box:
            for _ in range(1 + _SWITCHES // 2):
                for name in (other, game):
                    session.players.start(name, first_time=False)
                    free = session.free_kb()
                    session.players.leave_game()
                readings.append(free)
        figures.append(_change(f"change in free heap over {_SWITCHES} game switches, as {form}", readings))
    return figures


def _change(measure: str, readings: list[float]) -> Figure:
    note = f"{len(readings)} readings, {min(readings):.1f} to {max(readings):.1f} KB"
    return Figure(measure, readings[-1] - readings[0], "KB", note=note)
