"""UF2 files for the RP2040: numbered blocks of 512 bytes, each with one page of flash and its address."""

import struct
from collections.abc import Mapping
from pathlib import Path

from gargant_host.errors import UserError

FLASH_ADDRESS = 0x1000_0000
PAGE = 256
SECTOR = 4096  # the least that flash can erase

_BLOCK = struct.Struct("<8s6I476s4s")
_START, _END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_HAS_FAMILY, _RP2040 = 0x2000, 0xE48BFF56
_LARGEST_FLASH = 16 << 20


class WrongFile(UserError):
    """The file may be whole, but it is not what was asked for."""


def read_pages(path: Path, strict: bool = False) -> dict[int, bytes]:
    """The pages that the file writes, by their offset in flash.

    `strict` also refuses blocks that could be read here, but that a board would skip.
    """
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FLASH // PAGE * _BLOCK.size)
    except OSError as error:
        raise WrongFile(f"Cannot read {path}: {error.strerror}.") from None
    if not data.startswith(_START):
        raise WrongFile(f"{path} is not a UF2 file.")

    damaged = UserError(f"{path} is damaged or cut short. Download it again.")
    if len(data) % _BLOCK.size:
        raise damaged
    count, numbers = len(data) // _BLOCK.size, []
    pages: dict[int, bytes] = {}
    for start, flags, address, size, number, total, family, payload, end in _BLOCK.iter_unpack(data):
        if start != _START:
            raise damaged
        if family != _RP2040:
            raise damaged if pages else WrongFile(f"{path} is not for an RP2040. Is it for a Pico 2?")
        offset = address - FLASH_ADDRESS
        if size != PAGE or total > count or offset % PAGE or not 0 <= offset < _LARGEST_FLASH:
            raise damaged
        if strict and (flags != _HAS_FAMILY or total != count or end != _END):
            raise damaged
        pages[offset] = payload[:PAGE]
        numbers.append(number)
    if strict and (len(pages) != count or sorted(numbers) != list(range(count))):
        raise damaged
    return pages


def encode(regions: Mapping[int, bytes]) -> bytes:
    """A UF2 that writes each region at its offset, which starts a sector, and touches no other sector.

    The boot ROM erases a sector at every sixteenth block, whatever the addresses (erratum RP2040-E14).
    So each region is padded to whole sectors, or the next would be erased while half written.
    """
    pages = []
    for offset, data in sorted(regions.items()):
        padded = data + b"\xff" * (-len(data) % SECTOR)
        pages += [(offset + at, padded[at : at + PAGE]) for at in range(0, len(padded), PAGE)]
    return b"".join(
        _BLOCK.pack(
            _START, _HAS_FAMILY, FLASH_ADDRESS + offset, PAGE, number, len(pages), _RP2040, page, _END
        )
        for number, (offset, page) in enumerate(pages)
    )
