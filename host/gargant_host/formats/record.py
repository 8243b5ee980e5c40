"""Game records in files. `gargant_host.records` has all that needs no file."""

from pathlib import Path

from gargant_host.formats.textfile import read_bytes, text_of
from gargant_host.records.flash import flash_state, flash_to_text, record_to_flash
from gargant_host.records.record import Record
from gargant_host.records.text import parse_text

__all__ = ["Record", "flash_state", "flash_to_text", "parse_record", "read_record", "record_to_flash"]


def read_record(path: str | Path) -> Record:
    return parse_record(read_bytes(path), str(path))


def parse_record(data: bytes, name: str) -> Record:
    return parse_text(text_of(data, name), name)
