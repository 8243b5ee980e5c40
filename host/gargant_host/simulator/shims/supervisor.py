"""The millisecond counter, and switches that change nothing in a simulation."""

from enum import Enum
from types import SimpleNamespace

from gargant_host.simulator.chip import this_chip

_chip = this_chip()
_PERIOD = 1 << 29
_FIRST_WRAP_MS = 65_536  # early on purpose, so that code which cannot cope with a wrap is soon found out


class SafeModeReason(Enum):
    NONE = 0
    BROWNOUT = 1
    HARD_FAULT = 2
    USER = 3
    PROGRAMMATIC = 4


class RunReason(Enum):
    STARTUP = 0
    AUTO_RELOAD = 1


def _ticks_at(now: int) -> int:
    return (now - _chip.born - _FIRST_WRAP_MS) % _PERIOD


def ticks_ms() -> int:
    return _ticks_at(_chip.read_clock())


runtime = SimpleNamespace(
    autoreload=True, safe_mode_reason=SafeModeReason.NONE, run_reason=RunReason.STARTUP, serial_connected=True
)
