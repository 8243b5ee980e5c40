"""The built-in font as the board has it: printable ASCII only, in one strip of 6x12 tiles."""

from typing import Any, NamedTuple

from gargant_host.pictures.font import CELL_HEIGHT, CELL_WIDTH, glyphs
from gargant_host.simulator.chip import this_chip


class Glyph(NamedTuple):
    bitmap: Any
    tile_index: int
    width: int = CELL_WIDTH
    height: int = CELL_HEIGHT
    dx: int = 0
    dy: int = 0
    shift_x: int = CELL_WIDTH
    shift_y: int = 0


class BuiltinFont:
    def __init__(self) -> None:
        self.bitmap = this_chip().interpreter.native("displayio").Bitmap(95 * CELL_WIDTH, CELL_HEIGHT, 2)
        for character, cell in glyphs().items():
            left = (ord(character) - 0x20) * CELL_WIDTH
            for place, lit in enumerate(cell):
                if lit:
                    self.bitmap._write_pixel(left + place % CELL_WIDTH, place // CELL_WIDTH, 1)
        self.bitmap._read_only = True

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL_WIDTH, CELL_HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph | None:
        return Glyph(self.bitmap, codepoint - 0x20) if 0x20 <= codepoint <= 0x7E else None


FONT = BuiltinFont()
