"""What the screen is drawn from: Terminus 6x12, which Blinka ships, and our own art."""

import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

CELL_WIDTH, CELL_HEIGHT = 6, 12


def blinka_folder() -> Path:
    """Where Blinka's display modules are installed. Importing them the usual way would probe for hardware."""
    return Path(str(distribution("adafruit-blinka-displayio").locate_file("")))


@cache
def glyphs() -> dict[str, bytes]:
    """Each printable ASCII character's cell, row by row: a byte a pixel, 1 where lit."""
    bdf = (blinka_folder() / "displayio/resources/ter-u12n.bdf").read_text(encoding="utf-8")
    return {
        chr(int(code)): bytes(int(row, 16) >> (7 - x) & 1 for row in rows.split() for x in range(CELL_WIDTH))
        for code, rows in re.findall(r"^ENCODING (\d+)$.*?^BITMAP$(.*?)^ENDCHAR", bdf, re.M | re.S)
        if 0x20 <= int(code) <= 0x7E
    }


@cache
def art() -> list[list[str]]:
    """The strips of art.txt (icons, dice, large digits, moons), each as lines with "#" where lit."""
    text = Path(__file__).with_name("art.txt").read_text(encoding="ascii")
    return [strip.splitlines()[1:] for strip in text.strip().split("\n\n")]
