"""The USB serial console."""

from gargant_host.simulator.chip import this_chip

_chip = this_chip()
_circuit = _chip.circuit


class Serial:
    connected = True
    out_waiting = 0

    def __init__(self) -> None:
        self.timeout: float | None = 1.0
        self.write_timeout: float | None = None

    @property
    def in_waiting(self) -> int:
        return len(_circuit.from_host)

    def read(self, size: int = 1) -> bytes:
        data = bytes(_circuit.from_host[:size])
        del _circuit.from_host[:size]
        if data:
            _chip.touch()
        return data

    def write(self, data: bytes | str) -> int:
        raw = data.encode() if isinstance(data, str) else bytes(data)
        _circuit.to_host += raw
        _chip.touch()
        return len(raw)


console = Serial()
data = None
