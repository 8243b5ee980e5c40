"""The contents of the board's flash chip: CircuitPython, then the saved games, then the CIRCUITPY drive."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from gargant_host.builds import BUILDS
from gargant_host.emulator.wiring import wiring_of
from gargant_host.errors import UserError
from gargant_host.formats import fat, uf2

FLASH_ADDRESS = uf2.FLASH_ADDRESS
NVM_OFFSET = 1020 * 1024
NVM_SIZE = 4096
DRIVE_OFFSET = NVM_OFFSET + NVM_SIZE

_ADVICE = "Use CircuitPython 10 for the Raspberry Pi Pico or the MacroPad, from https://circuitpython.org/downloads."


class Image(NamedTuple):
    program: bytes
    version: str
    drive: fat.Volume | None  # only a file from `gargant-box uf2` has one


def read_image(path: Path, strict: bool = False) -> Image:
    """What a UF2 file holds. `strict` is as for `uf2.read_pages`."""
    try:
        pages = uf2.read_pages(path, strict)
    except uf2.WrongFile as error:
        raise UserError(f"{error} {_ADVICE}") from None
    flash = b"".join(pages.get(at, b"\xff" * uf2.PAGE) for at in range(0, max(pages) + 1, uf2.PAGE))
    program = flash[:NVM_OFFSET].rstrip(b"\xff")
    if len(flash) > NVM_OFFSET and (not program or pages.keys() & range(NVM_OFFSET, DRIVE_OFFSET)):
        raise UserError(f"{path} does not fit a plain Pico's flash layout. Is it for a Pico W? {_ADVICE}")
    version = re.search(rb"Adafruit CircuitPython (10\.[\w.+-]+)", program)
    if not version:
        raise UserError(f"{path} does not hold CircuitPython 10. {_ADVICE}")
    try:
        drive = fat.Volume(flash[DRIVE_OFFSET:]) if len(flash) > DRIVE_OFFSET else None
    except ValueError:
        raise UserError(f"{path} is damaged: its drive cannot be read. Download or make it again.") from None
    end = max(at for at in pages if at < NVM_OFFSET) + uf2.PAGE
    return Image(flash[:end], version[1].decode(), drive)


def read_uf2(path: Path) -> bytes:
    """The CircuitPython program in a UF2 file, as it lies in flash up to the saved games."""
    return read_image(path).program.ljust(NVM_OFFSET, b"\xff")


def build_of(program: bytes, path: Path) -> str:
    """Which of our builds this CircuitPython is for."""
    for build in BUILDS:
        if wiring_of(build).board_id.encode() + b"\0" in program:
            return build
    raise UserError(f"{path} is for a board that this command does not know. {_ADVICE}")


def drive_image(files: Mapping[str, bytes], flash_size: int) -> bytes:
    """A volume that holds `files`. One that came from a UF2 stays byte for byte as it was."""
    return files.image if isinstance(files, fat.Volume) else fat.pack(files, flash_size - DRIVE_OFFSET)
