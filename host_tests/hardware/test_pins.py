"""The pin map suits the real boards."""

import re
from importlib.metadata import distribution

import pytest

from gargant_host import builds
from hardware.boards import raspberry_pi_pico as pico
from hardware.workshop import ROOT
from hardware.workshop.connections import PAD_OF

PICO_PINS = [*pico.KEYS, *pico.PINS.values()]


def gpio_numbers(board_id):
    """Each name in `board`, with its GPIO, from CircuitPython's own definition of the board."""
    stub = distribution("circuitpython-stubs").locate_file(f"board_definitions/{board_id}/__init__.pyi")
    found = re.findall(r"^(\w+): microcontroller\.Pin +# GPIO(\d+)$", stub.read_text(), re.MULTILINE)
    return {name: int(number) for name, number in found}


@pytest.fixture(params=builds.BOARDS)
def gpio(request):
    numbers = gpio_numbers(request.param)
    return {signal: numbers[name] for signal, name in builds.BOARDS[request.param].pins.items()}


@pytest.mark.parametrize("board", builds.BOARDS.values(), ids=builds.BOARDS)
def test_every_pin_exists_has_its_real_number_and_has_one_job(board):
    numbers = gpio_numbers(board.id)
    names = [name for signal, name in board.pins.items() if signal != "rings"]  # which "lights" repeats
    assert {name: numbers[name] for name in names} == {name: board.gpio[name] for name in names}
    assert len({numbers[name] for name in names}) == len(names)


def test_every_pico_pin_has_a_pad_to_solder_to():
    assert set(PICO_PINS) <= set(PAD_OF)


def test_the_displays_clock_and_data_are_on_one_spi_bus(gpio):
    # The rule in ports/raspberrypi/common-hal/busio/SPI.c.
    clock, data = gpio["oled_clock"], gpio["oled_data"]
    assert (clock % 4, data % 4) == (2, 3)
    assert clock // 8 % 2 == data // 8 % 2


def test_the_encoders_pins_are_neighbours(gpio):
    # rotaryio reads both with one PIO instruction.
    assert abs(gpio["knob_a"] - gpio["knob_b"]) == 1


def test_the_buzzer_has_a_pwm_slice_to_itself(gpio):
    # GPIO 0 to 29 share eight slices, and pwmio will not vary the pitch of one that has another user.
    assert gpio["buzzer"] in range(30)
    sources = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "hardware").glob("*.py")}
    users = [name for name, source in sources.items() for _ in range(source.count("PWMOut("))]
    assert users == ["buzzer.py"], "a second PWM output must differ from the buzzer in `gpio // 2 % 8`"
