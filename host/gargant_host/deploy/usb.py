"""Finds a plugged-in box, and reads its flash over the USB serial console.

We send `#pull`. The box answers with a heading, its flash as lines of hex, and a CRC. Every line of
this starts with `#`, so a board that is at the REPL instead takes the request for a comment.
"""

import errno
import re
import time
import zlib
from typing import NamedTuple

import serial
from serial.tools import list_ports

from gargant_box.core.journal import SIZE
from gargant_host.errors import UserError

# The vendor and product ids that CircuitPython gives our boards, from each one's mpconfigboard.mk.
BOARDS = {
    (0x239A, 0x80F4): "Pico",
    (0x2E8A, 0x000B): "Pico 2",
    (0x239A, 0x8162): "Pico 2 W",
    (0x239A, 0x8108): "MacroPad",
}
PATIENCE = 2.0  # seconds without a line of the answer
_ATTEMPTS = 3
_BAUD = 115200  # USB ignores it, but closing the port at 1200 would restart the board into its bootloader
_REQUEST = b"\n#pull\n"
_ANSWER = re.compile(
    rb"#(?:gargant-box (?P<heading>saved|unsaved)|(?P<row>[0-9a-fA-F]{64})|end (?P<crc>\w{8}))\s*$"
)
# CircuitPython sets the terminal's title when the port opens, perhaps in the middle of a line.
_TITLE = re.compile(rb"\x1b\].*?(?:\x1b\\|\x07)")


class Pulled(NamedTuple):
    flash: bytes
    saved: bool  # False if the journal is full and the box is playing on without it


class _Garbled(Exception):
    """The box began to answer, but the answer did not arrive whole."""


def find_port() -> str:
    """The one console that belongs to CircuitPython on one of our boards. No port is opened to find it."""
    boxes = {
        port.device: BOARDS[port.vid, port.pid]
        for port in list_ports.comports()
        # Windows names no interface. A second port, "CircuitPython CDC2", is not the console.
        if (port.vid, port.pid) in BOARDS
        and (not port.interface or port.interface.startswith("CircuitPython CDC "))
    }
    if not boxes:
        raise UserError(
            "no box is plugged in, as far as this computer can see. Use a USB cable that carries data, wait "
            "for the CIRCUITPY drive to appear, and try again; or name its serial port with --port."
        )
    if len(boxes) > 1:
        found = ", ".join(f"{device} ({board})" for device, board in sorted(boxes.items()))
        raise UserError(f"several boards are plugged in: {found}. Choose one with --port.")
    return next(iter(boxes))


def pull(device: str) -> Pulled:
    garbled = False
    with _open(device) as port:
        for _ in range(_ATTEMPTS):
            try:
                port.write(_REQUEST)
                if pulled := _listen(port):
                    return pulled
            except _Garbled:
                garbled = True
            except serial.SerialTimeoutException:  # nothing is reading at the other end
                break
            except OSError:
                raise UserError(
                    f"{device}: the connection was lost. Check the cable, close any other program that "
                    "uses the port, and try again."
                ) from None
    if garbled:
        raise UserError(
            f"{device}: the box's answer never arrived whole, in {_ATTEMPTS} tries. Close any other program "
            "that uses the port, or try another cable."
        )
    raise UserError(
        f"{device}: no box answered. If its screen is blank or shows the REPL, unplug it and plug it in "
        "again: the game is saved. If the board has no Gargant Box firmware yet, run `gargant-box deploy`."
    )


def _open(device: str) -> serial.Serial:
    try:
        return serial.Serial(device, _BAUD, timeout=0.05, write_timeout=PATIENCE, exclusive=True)
    except OSError as error:
        # On Windows, pyserial passes the cause on only as text, and a busy port is a PermissionError.
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            advice = "the port is busy. Close the program that has it open (Thonny, Mu, a serial monitor)."
        elif error.errno in (errno.EACCES, errno.EPERM):
            advice = (
                "you have no permission to use the port. On Linux, join the group that owns it (often "
                "`sudo usermod -aG dialout $USER`), then log out and in again."
            )
        elif error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
            advice = "there is no such port. Plug the box in, or leave out --port to have it found."
        else:
            advice = f"cannot use it as a serial port ({error}). Leave out --port to have the box found."
        raise UserError(f"{device}: {advice}") from None


def _listen(port: serial.Serial) -> Pulled | None:
    """One answer, or None if none begins. Whatever else the console prints is passed over."""
    heading, flash, unread = None, b"", b""
    furthest = -1  # only getting further than before buys more time, so no chatter can keep us here
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        *lines, unread = (unread[-1000:] + port.read(port.in_waiting or 1)).split(b"\n")
        for line in lines:
            answer = _ANSWER.search(_TITLE.sub(b"", line))
            if answer and answer["heading"]:
                heading, flash = answer["heading"], b""
            elif not answer or not heading:  # noise, or the tail of an answer to someone else
                continue
            elif answer["row"]:
                flash += bytes.fromhex(answer["row"].decode())
            elif len(flash) == SIZE and answer["crc"] == b"%08x" % zlib.crc32(flash):
                return Pulled(flash, heading == b"saved")
            else:
                raise _Garbled
            if furthest < len(flash) <= SIZE:
                furthest, deadline = len(flash), time.monotonic() + PATIENCE
    if heading:
        raise _Garbled
    return None
