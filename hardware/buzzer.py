"""A tone on a piezo or a small speaker."""

from __future__ import annotations

import board
import digitalio
import pwmio


class Buzzer:
    def __init__(self, pin: str, amplifier: str | None, duty: int, lowest: int) -> None:
        """`duty` is in sixteenths. Tunes with notes below `lowest` hertz are best played higher."""
        self.lowest = lowest
        self._duty = duty << 12
        self._pwm = pwmio.PWMOut(getattr(board, pin), duty_cycle=0, frequency=440, variable_frequency=True)
        self._amplifier = None
        if amplifier:
            self._amplifier = digitalio.DigitalInOut(getattr(board, amplifier))
            self._amplifier.switch_to_output(False)

    def tone(self, hertz: int) -> None:
        """0 is silence."""
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = self._duty if hertz else 0
        if self._amplifier:
            self._amplifier.value = bool(hertz)  # left on, it hisses
