"""A square wave on a pin. The RP2040 has eight timers, each shared by the pins that map to it."""

from gargant_host.simulator.chip import Pin, this_chip

_chip = this_chip()
_timers: dict[int, "PWMOut"] = {}


class PWMOut:
    def __init__(
        self, pin: Pin, *, duty_cycle: int = 0, frequency: int = 500, variable_frequency: bool = False
    ) -> None:
        self._gpio = _chip.claim(pin)
        self._variable = variable_frequency
        other = _timers.setdefault(self._gpio // 2 % 8, self)
        if other is not self and (variable_frequency or other._variable or other.frequency != frequency):
            raise RuntimeError("Internal resource(s) in use")
        self._set(duty_cycle, frequency)

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        self._set(duty_cycle, self._frequency)

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, frequency: int) -> None:
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._set(self._duty_cycle, frequency)

    def _set(self, duty_cycle: int, frequency: int) -> None:
        if not isinstance(duty_cycle, int) or not isinstance(frequency, int):
            raise TypeError("can't convert float to int")
        if not 0 <= duty_cycle <= 0xFFFF:
            raise ValueError("duty_cycle must be 0-65535")
        if not 0 < frequency <= 62_500_000:
            raise ValueError("Invalid frequency")
        self._duty_cycle, self._frequency = duty_cycle, frequency
        _chip.circuit.pulse(self._gpio, frequency if 0 < duty_cycle < 0xFFFF else 0, duty_cycle / 0x10000)
