"""The crash handler prints its traceback through here, which is how the simulator learns of a crash."""

from gargant_host.simulator.chip import describe, this_chip

_chip = this_chip()


def format_exception(error: BaseException) -> list[str]:
    return [describe(error) + "\n"]


def print_exception(error: BaseException) -> None:
    _chip.circuit.to_host += (_chip.report_crash(error) + "\n").replace("\n", "\r\n").encode()
