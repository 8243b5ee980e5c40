"""The heap is not simulated: `emulate` runs on the real one."""

from gargant_host.simulator.chip import this_chip

_chip = this_chip()


def collect() -> None:
    pass


def disable() -> None:
    pass


def enable() -> None:
    pass


def mem_free() -> int:
    return _chip.free_memory
