"""Makes the painter's font.bin from Terminus and art.txt: python -m tools.make_font"""

from pathlib import Path

import gargant_box
from gargant_host.pictures.font import CELL_HEIGHT, CELL_WIDTH, art, glyphs

FONT = Path(gargant_box.__file__).parent / "ui/font.bin"
TILES = 228
# For each strip of art.txt, the first tile of its top row of cells, and of its bottom row if it has one.
FIRST_TILES = ((0,), (14,), (128, 148), (168, 198))


def font() -> bytes:
    cells = [bytes(CELL_WIDTH * CELL_HEIGHT)] * TILES
    for letter, cell in glyphs().items():
        # One pixel higher than Terminus has it, to keep descenders clear of the row below.
        cells[ord(letter)] = cell[CELL_WIDTH:] + bytes(CELL_WIDTH)
    for strip, first_tiles in zip(art(), FIRST_TILES, strict=True):
        for row, first in enumerate(first_tiles):
            lines = strip[row * CELL_HEIGHT : (row + 1) * CELL_HEIGHT]
            for tile, x in enumerate(range(0, len(lines[0]), CELL_WIDTH), first):
                cells[tile] = bytes(mark == "#" for line in lines for mark in line[x : x + CELL_WIDTH])
    if any(any(cell[-CELL_WIDTH:]) for cell in cells[:128]):
        raise ValueError("art.txt: the last line of an icon must be blank, since the soft keys' row lacks it")
    return b"".join(_in_pages(cell) for cell in cells)


def _in_pages(cell: bytes) -> bytes:
    columns = [sum(lit << y for y, lit in enumerate(cell[x::CELL_WIDTH])) for x in range(CELL_WIDTH)]
    return bytes(column & 0xFF for column in columns) + bytes(column >> 8 for column in columns)


if __name__ == "__main__":
    FONT.write_bytes(font())
