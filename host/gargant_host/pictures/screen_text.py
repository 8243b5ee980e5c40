"""Reads the OLED's pixels back into five rows of text, for scripts, tests and screen readers.

It works from the pixels alone, so it tells what a player would see, on the simulator and the emulator alike.
Anything two rows tall is given in the upper row, and a cell that matches nothing reads "?".
"""

from functools import cache, lru_cache

from gargant_host.pictures.font import CELL_HEIGHT, CELL_WIDTH, art, glyphs
from gargant_host.pictures.panel import WIDTH

COLUMNS = 21
LEFT, ROW_TOPS = 1, (1, 16, 28, 40, 53)  # as in ui/painter.py
HEADLINE_TOP, LONGEST_HEADLINE = 14, 10

# What the pictures of art.txt read as, strip by strip.
ICONS = (" ", "*", "@", "o", "v", ">", "|")  # blank, glory, Guard, knob, more, cursor, divider
DICE = ("Cr", "Ha", "Sw", "Fl", "Su", "Sh", "Do")
DIGITS = tuple("0123456789")
MOONS = tuple(f" ({face}) " for face in range(1, 7))

_INVERT = bytes([1, 0]).ljust(256, b"\0")


def read_screen(pixels: bytes) -> list[str]:
    return list(_read(bytes(pixels)))


@lru_cache(maxsize=64)
def _read(pixels: bytes) -> tuple[str, ...]:
    if not any(pixels):
        return ("",) * len(ROW_TOPS)
    unread = bytearray(pixels)
    tall = _take_headline(unread) | _take_digits_and_moons(unread)
    rows = [_read_row(unread, top) for top in ROW_TOPS[:-1]]
    # The soft keys' cells end one blank line below the panel. The fault screen has none.
    has_keys = any(unread[ROW_TOPS[-1] * WIDTH :])
    rows.append(_read_row(unread.translate(_INVERT) + bytes(WIDTH), ROW_TOPS[-1]) if has_keys else [])
    for column, character in tall.items():
        rows[1][column] = character if rows[1][column] == " " else "?"
    return tuple("".join(row).rstrip() for row in rows)


def _read_row(pixels: bytearray, top: int) -> list[str]:
    row: list[str] = []
    while len(row) < COLUMNS:
        left = LEFT + len(row) * CELL_WIDTH
        die = _art()[1].get(_cut(pixels, left, top, 2 * CELL_WIDTH, CELL_HEIGHT))
        row += die or _cells().get(_cut(pixels, left, top, CELL_WIDTH, CELL_HEIGHT), "?")
    return row[:COLUMNS]


def _take_digits_and_moons(pixels: bytearray) -> dict[int, str]:
    """Rubs them out, and returns their text by column. A number is packed from its first column."""
    text: dict[int, str] = {}
    column = write_at = 0
    while column < COLUMNS:
        for pictures, cells in ((_art()[2], 2), (_art()[3], 5)):
            area = (LEFT + column * CELL_WIDTH, ROW_TOPS[1], cells * CELL_WIDTH, 2 * CELL_HEIGHT)
            if found := pictures.get(_cut(pixels, *area)):
                _rub_out(pixels, *area)
                text.update(enumerate(found, write_at))
                column, write_at = column + cells, write_at + len(found)
                break
        else:
            column = write_at = column + 1
    return text


def _take_headline(pixels: bytearray) -> dict[int, str]:
    width, height = 2 * CELL_WIDTH, 2 * CELL_HEIGHT
    for length in range(LONGEST_HEADLINE, 0, -1):
        left = (WIDTH - length * width) // 2
        word = ""
        for x in range(left, left + length * width, width):
            if not (letter := _doubled().get(_cut(pixels, x, HEADLINE_TOP, width, height))):
                break
            word += letter
        if len(word) == length and word == word.strip():
            _rub_out(pixels, left, HEADLINE_TOP, length * width, height)
            return dict(enumerate(word, (COLUMNS - length) // 2))
    return {}


def _cut(pixels: bytes | bytearray, left: int, top: int, width: int, height: int, span: int = WIDTH) -> bytes:
    start = top * span + left
    return b"".join([pixels[at : at + width] for at in range(start, start + height * span, span)])


def _rub_out(pixels: bytearray, left: int, top: int, width: int, height: int) -> None:
    for y in range(top, top + height):
        pixels[y * WIDTH + left : y * WIDTH + left + width] = bytes(width)


@cache
def _art() -> list[dict[bytes, str]]:
    """For each strip, its pictures and what they read as."""
    tables = []
    for lines, names in zip(art(), (ICONS, DICE, DIGITS, MOONS), strict=True):
        pixels = bytes(mark == "#" for mark in "".join(lines))
        span, width = len(lines[0]), len(lines[0]) // len(names)
        tables.append(
            {_cut(pixels, n * width, 0, width, len(lines), span): names[n] for n in range(len(names))}
        )
    return tables


@cache
def _cells() -> dict[bytes, str]:
    """The firmware sets its characters a pixel higher than the font does."""
    return _art()[0] | {cell[CELL_WIDTH:] + bytes(CELL_WIDTH): letter for letter, cell in glyphs().items()}


@cache
def _doubled() -> dict[bytes, str]:
    places = [y // 2 * CELL_WIDTH + x // 2 for y in range(2 * CELL_HEIGHT) for x in range(2 * CELL_WIDTH)]
    return {bytes(cell[place] for place in places): letter for letter, cell in glyphs().items()}
