"""The display's SPI bus. Its bytes reach the panel only if it is on the pins that the panel is wired to."""

from typing import Any

from gargant_host.simulator.chip import Pin, this_chip

_chip = this_chip()
_circuit = _chip.circuit


class FourWire:
    def __init__(
        self,
        spi_bus: Any,
        *,
        command: Pin,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        baudrate: int = 24_000_000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        _chip.interpreter.native("displayio").allocate_display_bus(self)
        self._claims = {_chip.claim(pin) for pin in (command, chip_select, reset) if pin}
        pins = {
            "clock": spi_bus._clock,
            "data": spi_bus._data,
            "dc": command,
            "cs": chip_select,
            "reset": reset,
        }
        self._wired = all(pin and pin.gpio == _circuit.wires[f"oled_{name}"] for name, pin in pins.items())
        self._busy = False
        self.reset()

    def reset(self) -> None:
        if self._wired:
            _circuit.panel.reset()

    def send(self, command: int, data: bytes, *, toggle_every_byte: bool = False) -> None:
        self._send(0, 0, bytes([command]))
        if data:
            self._send(1, 0, data)
            _chip.screen_is_up = True

    # The rest is what Blinka's BusDisplay asks of a bus.

    def _send(self, data_type: int, chip_select: int, data: bytes) -> None:
        if self._wired:
            _circuit.panel.write(bool(data_type), bytes(data))

    def _free(self) -> bool:
        return not self._busy

    def _begin_transaction(self) -> bool:
        was_free, self._busy = not self._busy, True
        return was_free

    def _end_transaction(self) -> None:
        self._busy = False

    def _release(self) -> None:
        _chip.claimed -= self._claims
