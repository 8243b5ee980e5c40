"""Faults on real CircuitPython, with its own watchdog, safe mode, key scanner and USB stack."""

import random
import zlib

import pytest

from gargant_host.emulator.board import Board
from gargant_host.emulator.box import EmulatedBox
from gargant_host.formats import script
from gargant_host.formats.record import flash_state, parse_record, record_to_flash
from gargant_host.formats.script import FirmwareCrash
from gargant_host.pictures.screen_text import read_screen
from real_circuitpython import drive, uf2

GAME = record_to_flash(parse_record(b"game gargant\nset health 60\nfirst 1\nnext\nhit 1 3", "game"), seed=1)
FAULT_PIN = 28
SAFE_MODE = "microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE); microcontroller.reset()"

# Goes in front of code.py: the fault strikes in the main loop while a spare pin is grounded.
TRAP = """
import digitalio, microcontroller
from hardware.box import Box
_pin = digitalio.DigitalInOut(microcontroller.pin.GPIO28)
_pin.pull = digitalio.Pull.UP
_rest = Box.rest
def _trap(box):
    if not _pin.value:
        {fault}
    _rest(box)
Box.rest = _trap
"""


def crashes_into_safe_mode():
    """The emulated chip has no hard faults, so here a safe mode that a program asks for passes for one."""
    return {"safemode.py": drive()["safemode.py"].replace(b".PROGRAMMATIC", b".USER")}


def box_with(fault, build="pico", files=None):
    files = drive() | (files or {})
    code = TRAP.format(fault=fault).encode() + files["code.py"]
    box = EmulatedBox(uf2(build), files | {"code.py": code}, GAME)
    box.run(500)  # while it loads ahead, a pass of the loop is longer than the pin is grounded for
    return box


@pytest.fixture
def box():
    with EmulatedBox(uf2(), drive(), GAME) as box:
        yield box


def spring_trap(box, ms=20):
    box.ground(FAULT_PIN, True)
    box.run(ms)
    box.ground(FAULT_PIN, False)


def resets(box):
    return sum(event.kind == "reset" for event in box.events)


def screen(box):
    return "\n".join(read_screen(box.pixels))


def damage(box):
    return flash_state(box.flash)["damage"]


def assert_plays_on(box):
    """A blow is taken, saved and shown."""
    before = damage(box)
    script.press(box, "p1-2")
    box.wait(100)
    assert damage(box) == before + 2
    assert str(before + 2) in read_screen(box.pixels)[1]


@pytest.mark.parametrize("build", ["pico", "macropad"])
def test_an_exception_is_shown_and_the_watchdog_resumes_the_game(build):
    with box_with("1 / 0", build) as box:
        spring_trap(box)
        box.run(1000)
        assert "ZeroDivisionError" in screen(box) and "ZeroDivisionError" in box.console
        shown = max(event.ms for event in box.events if event.kind == "oled-data")
        box.run(shown + 1900 - box.now)
        assert not resets(box)  # it stays for two seconds, to be read
        box.run(200)
        assert resets(box) == 1
        box.wait_for_first_screen()
        assert "Restarted" in screen(box)  # which it says only if the reset's reason is the watchdog
        assert_plays_on(box)


def test_a_hang_is_ended_by_the_watchdog():
    with box_with("while True: pass") as box:
        spring_trap(box)
        with pytest.raises(FirmwareCrash, match="hung"):
            box.wait(9000)
        box.wait_for_first_screen()
        assert "Restarted" in screen(box)
        assert_plays_on(box)


def test_a_crash_stops_a_key_script_with_its_traceback():
    with box_with("1 / 0") as box, pytest.raises(FirmwareCrash, match="(?s)^Traceback.*ZeroDivisionError"):
        box.ground(FAULT_PIN, True)
        box.wait(100)


def test_safe_mode_goes_back_to_the_game():
    with box_with(SAFE_MODE, files=crashes_into_safe_mode()) as box:
        spring_trap(box)
        box.run(1000)
        assert resets(box) == 2  # into safe mode, and safemode.py's own
        box.wait_for_first_screen()
        assert_plays_on(box)


def test_a_safe_mode_asked_for_at_the_repl_is_kept():
    with box_with(SAFE_MODE) as box:
        spring_trap(box)
        box.run(5000)
        assert resets(box) == 1 and b"safe mode" in box.serial


@pytest.mark.parametrize("flash", [GAME, script.BLANK_FLASH, bytes(4096)], ids=["game", "blank", "rubbish"])
def test_safe_mode_at_every_start_does_not_loop(flash):
    code = f"import microcontroller; {SAFE_MODE}".encode()
    with Board(uf2(), drive() | crashes_into_safe_mode() | {"code.py": code}, flash) as board:
        board.run(15_000)
        assert resets(board) and b"safe mode" in board.serial
        board.events.clear()
        board.run(10_000)
        assert not resets(board)
        assert flash_state(board.flash) == flash_state(flash)


def test_ctrl_c_reaches_the_repl_and_stays_there(box):
    box.send(b"\x03")
    box.run(500)
    box.send(b"\r")
    box.run(10_000)
    box.send(b"print(6 * 7)\r")
    box.run(200)
    assert box.console.endswith("42\n>>> ")
    assert not resets(box)

    box.send(b"\x04")
    box.run(100)
    box.wait_for_first_screen()
    assert_plays_on(box)


@pytest.mark.parametrize("build", ["pico", "macropad"])
def test_a_dark_panel_wakes_after_ctrl_c_and_ctrl_d(build):
    with box_with("box.oled.set_brightness(0)", build) as box:
        before = screen(box)
        spring_trap(box)
        assert not box.panel.on
        for keys in (b"\x03", b"\r", b"\x04"):
            box.send(keys)
            box.run(300)
        box.wait_for_first_screen()
        box.wait(1000)
        assert screen(box) == before and box.panel.contrast == 255
        assert_plays_on(box)


def without(module):
    return {name: data for name, data in drive().items() if not name.startswith(module)}


@pytest.mark.parametrize(
    ("build", "flash", "settings", "typo", "words"),
    [
        ("pico", script.BLANK_FLASH, b"", b"\ndef f(:", ["SyntaxError", "chooser.py:2"]),
        ("pico", GAME, b'OLED = "sh1106"', None, ["ImportError", "gargant_box"]),
        ("macropad", bytes(4096), b"", None, ["ImportError", "gargant_box"]),
    ],
    ids=["typo", "half a zip", "half a zip and rubbish"],
)
def test_a_box_that_cannot_start_stays_on_the_fault_screen(build, flash, settings, typo, words):
    chooser = "lib/gargant_box/screens/chooser"
    files = without(chooser) | {chooser + ".py": typo} if typo else without("lib/gargant_box/")
    oled = "sh1106" if settings else "ssd1309"
    with Board(uf2(build), files | {"settings.toml": settings}, flash, oled=oled) as board:
        board.run(35_000)
        assert resets(board) == 3
        assert board.flash == flash or typo  # where the App gets far enough to note its restarts
        assert read_screen(board.pixels)[:3] == ["The box cannot start", *words]
        assert words[0].encode() in board.serial

        board.events.clear()
        for keys in (b"\x03", b"\r", b"\x04"):  # trying again does not drop the drive either
            board.send(keys)
            board.run(300)
        board.run(12_000)
        assert not resets(board) and read_screen(board.pixels)[:3] == ["The box cannot start", *words]


def pulled(box):
    box.serial.clear()
    box.send(b"\n#pull\n")
    box.wait(1500)
    reply = box.console.split("#gargant-box saved\n")[-1]
    *rows, end = reply.splitlines()
    data = bytes.fromhex("".join(row.removeprefix("#") for row in rows))
    assert end == f"#end {zlib.crc32(data):08x}"
    return data


def test_pull_sends_the_saved_game(box):
    assert pulled(box) == GAME


def test_a_stalled_host_does_not_stop_play(box):
    box.stall_serial(True)
    box.send(b"\n#pull\n")
    box.wait(1000)
    assert b"#gargant-box" not in box.serial  # the stall is real
    assert_plays_on(box)
    box.stall_serial(False)
    assert pulled(box) == box.flash


def test_a_crash_restarts_even_with_a_stalled_host():
    with box_with("1 / 0") as box:
        box.stall_serial(True)
        box.send(b"\n#pull\n")
        box.wait(500)
        spring_trap(box, 200)  # longer than a pass of the loop in which a screen is loaded ahead
        box.run(2500)
        assert resets(box) == 1
        box.stall_serial(False)
        box.wait_for_first_screen()
        assert_plays_on(box)


def test_a_noisy_host_does_not_stop_play(box):
    box.send(random.Random(1).randbytes(20_000).replace(b"\x03", b""))
    for _ in range(3):
        assert_plays_on(box)
    box.wait(1000)
    assert pulled(box) == box.flash


def test_a_bouncing_key_is_one_press(box):
    chance = random.Random(1)
    for _ in range(15):
        for down in (True, False):
            for _ in range(chance.randint(1, 5)):  # up to 10 ms of chatter
                for level in (down, not down):
                    box.set_key("p2-1", level)
                    box.run(chance.uniform(0.05, 1))
            box.set_key("p2-1", down)
            box.wait(60)
    assert damage(box) == 3 + 15


def test_a_key_stuck_from_power_on_is_no_press_and_blocks_no_other(box):
    box.set_key("p2-3", True)
    box.power_cycle()
    box.wait(500)
    assert damage(box) == 3
    assert_plays_on(box)


def test_keys_at_once_all_count(box):
    for down in (True, False):
        for key in ("p1-1", "p1-2", "p2-3"):
            box.set_key(key, down)
        box.wait(100)
    assert damage(box) == 3 + 1 + 2 + 3


def test_a_full_key_queue_is_harmless():
    with box_with("import time; time.sleep(4)") as box:
        spring_trap(box)
        for down in (True, False) * 40:  # 80 edges, for a queue of 64
            box.set_key("p1-1", down)
            box.run(40)
        box.wait(2000)
        assert damage(box) == 3 + 32
        assert_plays_on(box)


def test_a_hold_across_the_wrap_of_the_tick_counter_is_still_a_hold():
    with box_with("import supervisor; print('ticks', supervisor.ticks_ms())") as box:

        def ticks():
            spring_trap(box)
            box.wait(20)
            return int(box.console.split()[-1])

        script.press(box, "undo")
        box.wait(2**29 - ticks() - 300)
        assert ticks() > 2**29 - 300 and damage(box) == 0
        script.press(box, "undo", script.HOLD_MS)
        assert ticks() < 1000 and damage(box) == 3
        assert_plays_on(box)


@pytest.mark.parametrize("code", [b"import missing", b"def f(:"])
def test_firmware_that_cannot_start_is_reported_with_its_traceback(code):
    with pytest.raises(FirmwareCrash, match="(?s)^Traceback.*code.py.*(Import|Syntax)Error"):
        EmulatedBox(uf2(), {"code.py": code})
