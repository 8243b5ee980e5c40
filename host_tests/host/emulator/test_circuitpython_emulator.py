"""The emulator itself, on small programs of its own, and the messages of `gargant-box emulate`."""

import struct

import pytest

from gargant_host.cli import main
from gargant_host.emulator import image
from gargant_host.emulator.board import Board
from real_circuitpython import uf2

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
BANNER = b"Adafruit CircuitPython 10.2.1\0raspberry_pi_pico\0"


def block(payload=BANNER, family=RP2040, address=image.FLASH_ADDRESS, total=1):
    header = b"UF2\nWQ]\x9e" + struct.pack("<6I", 0x2000, address, 256, 0, total, family)
    return (header + payload).ljust(512, b"\0")


@pytest.fixture
def emulate(tmp_path, capsys):
    def refusal(data, *options):
        (tmp_path / "keys.txt").write_text("show\n")
        if data is not None:
            (tmp_path / "cp.uf2").write_bytes(data)
        assert main(["emulate", "--uf2", str(tmp_path / "cp.uf2"), *options, str(tmp_path / "keys.txt")]) == 1
        return capsys.readouterr().err

    return refusal


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, "Cannot read"),
        (b"", "not a UF2"),
        (b"<html>Not found</html>", "not a UF2"),
        (block()[:300], "cut short"),
        (block(total=2), "cut short"),
        (block(family=RP2350), "not for an RP2040"),
        (block(address=image.FLASH_ADDRESS + image.DRIVE_OFFSET), "Pico W"),
        (block(b"MicroPython v1.26"), "does not hold CircuitPython 10"),
        (block(BANNER.replace(b"10.2.1", b"9.2.8")), "does not hold CircuitPython 10"),
        (block(BANNER.replace(b"_pico", b"_pico_w")), "does not know"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_wrong_uf2_is_explained(emulate, data, message):
    assert message in emulate(data)


def test_a_uf2_for_the_other_build_is_explained(emulate):
    assert "is for the pico build" in emulate(block(), "--build", "macropad")


def test_a_missing_node_is_explained(emulate, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Install Node.js" in emulate(block())


def output_of(program, build="pico", **options):
    """The words that a program prints after "=", and the board that it ran on."""
    code = f"import time\ntime.sleep(0.05)\n{program}"  # USB takes a moment to connect
    with Board(uf2(build), {"code.py": code.encode()}, **options) as board:
        while b"Code done" not in board.serial and board.now < 10_000:
            board.run(100)
    lines = [line for line in board.serial.decode().splitlines() if "= " in line]
    assert lines, board.serial
    return [word for line in lines for word in line.partition("= ")[2].split()], board


def test_the_fast_processor_agrees_with_rp2040js_in_results_and_time():
    program = """
import binascii, gc, math
start = time.monotonic_ns()
text = str([(n * n * -7919 >> n % 9, 3**n // 7 % 1000003, math.sin(n) / 3) for n in range(150)])
words = sorted(text.upper().split(), key=hash)
gc.collect()
for _ in range(20):
    time.sleep(0.001)
print("=", binascii.crc32("".join(words).encode()), time.monotonic_ns() - start)
"""
    (fast_result, fast_ns), _ = output_of(program)
    (result, ns), _ = output_of(program, fast=False)
    assert fast_result == result
    assert int(fast_ns) == pytest.approx(int(ns), rel=0.01)  # emulated time, so the same on any computer


@pytest.mark.parametrize(("build", "megabytes"), [("pico", 1), ("macropad", 7)])
def test_the_drive_has_its_real_size(build, megabytes):
    (size,), _ = output_of("import os\nstat = os.statvfs('/')\nprint('=', stat[0] * stat[2])", build)
    assert int(size) / 2**20 == pytest.approx(megabytes, abs=0.05)


def test_flash_is_programmed_quickly_and_erased_slowly():
    program = """
from microcontroller import nvm
for value in (0x0F, 0xF0):
    start = time.monotonic_ns()
    nvm[5] = value
    print("=", nvm[5], (time.monotonic_ns() - start) // 1_000_000)
"""
    (first, program_ms, second, erase_ms), _ = output_of(program)
    assert (first, second) == ("15", "240")
    assert int(program_ms) < 2 and int(erase_ms) > 45


def test_pixels_are_read_from_the_pulses_on_their_pin():
    program = """
import board, digitalio, neopixel_write
pin = digitalio.DigitalInOut(board.GP22)
pin.switch_to_output()
neopixel_write.neopixel_write(pin, bytes(range(108)))
print("= sent")
"""
    _, board = output_of(program)
    assert board.lights["outer"][0] == (1, 0, 2) and board.lights["inner"][-1] == (106, 105, 107)
