"""Reads records and key scripts as people really save them, and writes text files."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from gargant_host.errors import UserError

MAX_BYTES = 1024 * 1024
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF")
# Byte order marks, zero-width spaces, DOS's end of file, and the colours of text copied from a terminal.
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]|\x1b\\[[0-9;]*[mK]")


class Line(NamedTuple):
    """One instruction, without its comment."""

    file: str
    number: int
    text: str  # as typed: a file name keeps its case and spaces

    @property
    def words(self) -> list[str]:
        # Word processors turn a typed minus into a dash.
        return re.sub("[\u2010-\u2014\u2212]", "-", self.text.lower()).split()

    def error(self, message: str) -> UserError:
        printable = "".join(c if c.isprintable() else "?" for c in message)
        return UserError(f"{self.file}:{self.number}: {printable}")


def read_bytes(path: str | Path) -> bytes:
    """The file's bytes, but never much more than `parse_lines` takes."""
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}") from None


def write_text(path: Path, text: str, replace: bool = True) -> None:
    try:
        with open(path, "w" if replace else "x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UserError(f"{path}: cannot write it: {error.strerror}") from None


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:  # UTF-16 with no BOM
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def parse_lines(data: bytes, name: str) -> list[Line]:
    if len(data) > MAX_BYTES:
        raise UserError(f"{name}: the file is over 1 MB, which is more than any record or script needs")
    if data.startswith(_DOCUMENTS):
        raise UserError(
            f"{name}:1: this is a word processor's document; expected it to be saved as plain text"
        )
    text = _INVISIBLE.sub("", decode(data))
    lines = (
        Line(name, number, raw.partition("#")[0].strip())
        for number, raw in enumerate(re.split("\r\n|\r|\n", text), 1)
    )
    return [line for line in lines if line.text]
