"""Turns a View into pixels, and sends the panel only the pages that changed.

A page is a band eight pixels tall: 128 bytes, one for each column, with the top pixel in the lowest bit.
Here a page is one long integer, so that shifting or merging all its columns is a single step in C.

    page   0  1    2  3  4          5  6  7
           title   lines 1 and 2    line 3, soft keys
"""

from __future__ import annotations

from io import BytesIO

from gargant_box.system import memory
from gargant_box.ui.view import WIDTH, soft_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gargant_box.ui.view import View

_FONT_BYTES = 228 * 12
_BLANKS = b" " * WIDTH
_TOP_LINE = int.from_bytes(b"\x01" * 128, "little")  # times a byte: that byte in every column
_LOWER_HALF, _PAPER, _UNDERLINE = _TOP_LINE * 0xF0, _TOP_LINE * 0xFF, _TOP_LINE << 5
_SPILT = {1: _TOP_LINE * 0x80, 4: _LOWER_HALF, 5: _TOP_LINE * 0xF8}  # what a row moved so far down loses
_DOUBLED = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"  # four pixels, twice as tall


class Painter:
    def __init__(self, send: Callable[[int, bytes], None]) -> None:
        """`send` is given a page's number and its 128 bytes."""
        self._send = send
        # A tile is 6 x 12 pixels: six bytes for the page that it starts in, then six for the next.
        with _open_font() as file:
            font = file.read(_FONT_BYTES)
        if len(font) < _FONT_BYTES:
            raise OSError("font.bin is cut short")
        self._font: Any = BytesIO(font)
        # One row of text is set here at a time. Tiles are read straight into its cells, leaving no garbage.
        self._upper, self._lower = upper, lower = memoryview(bytearray(128)), memoryview(bytearray(128))
        self._cells = [(upper[x : x + 6], lower[x : x + 6]) for x in range(1, 127, 6)]
        self._tiles = _BLANKS
        self._border = self._thrifty = False
        self.forget()

    def let_go(self) -> None:
        """Of all that it can. A heap that stays short gets the font's 3 KB too, and painting is slower."""
        self.forget()
        if not memory.has_room() and isinstance(self._font, BytesIO):
            self._font = _open_font()

    def forget(self) -> None:
        """What is on the panel, which is 3 KB in pieces all over the heap. It is all painted again."""
        self._shown: list[object] = [None] * 5  # what each row was last painted from
        self._pages: list[int | None] = [None] * 8
        self._one = self._two = (0, 0)  # these rows share a page with another
        self._three = self._keys = 0  # and so do these halves

    def show(self, view: View) -> None:
        try:
            memory.without_a_pause(self._paint, view)  # a whole screen leaves 9 KB of long integers
        except MemoryError:
            self._thrifty = not memory.has_room()  # then send a page again rather than remember it
            self.let_go()
            self._paint(view)

    def _paint(self, view: View) -> None:
        if view.border != self._border:
            self._border, self._shown = view.border, [None] * 5
        # The middle goes first: it has the numbers that the players are waiting for.
        if not view.headline:
            self._show_lines(view)
        elif self._changed(1, view.headline):
            self._show_headline(view.headline)

        if self._changed(0, view.title):
            upper, lower = self._row(_tiles(view.title), 1)
            self._page(0, upper | _TOP_LINE if view.border else upper)
            self._page(1, lower | _UNDERLINE)

        changed = self._changed(3, view.lines[2])
        if changed:
            upper, self._three = self._row(_tiles(view.lines[2]), 0)
            self._page(5, upper)
        if self._changed(4, view.soft):
            changed = True
            upper, lower = self._row(_tiles(soft_row(view.soft)), 5)
            self._keys = upper ^ _LOWER_HALF  # dark on light
            self._page(7, lower ^ _PAPER)
        if changed:
            self._page(6, self._three | self._keys)

    def _show_lines(self, view: View) -> None:
        tiles = _with_large(view, 0)
        changed = self._changed(1, tiles)
        if changed:
            self._one = self._row(tiles, 0)
        tiles = _with_large(view, 1)
        if self._changed(2, tiles):
            changed = True
            self._two = self._row(tiles, 4)
        if changed:
            self._page(2, self._one[0])
            self._page(3, self._one[1] | self._two[0])
            self._page(4, self._two[1])

    def _show_headline(self, word: str) -> None:
        """Twice the size, in the middle."""
        self._row(_tiles(word[:10]), 0)
        upper, lower = self._upper, self._lower
        top, middle, bottom = pages = bytearray(128), bytearray(128), bytearray(128)
        for x in range(1, 6 * min(len(word), 10) + 1):
            column = upper[x]
            if column or lower[x]:
                at = 2 * x - 2
                top[at], middle[at] = _DOUBLED[column & 15], _DOUBLED[column >> 4]
                bottom[at] = _DOUBLED[lower[x]]
        for number, page in enumerate(pages, 2):
            wide = int.from_bytes(page, "little") * 0x101  # each column, twice
            self._page(number, wide << 8 * 64 >> 8 * 6 * len(word))

    def _changed(self, row: int, text: object) -> bool:
        if text == self._shown[row]:
            return False
        self._shown[row] = text
        return True

    def _row(self, tiles: bytes, down: int) -> tuple[int, int]:
        """The two pages of a row of tiles that starts `down` pixels into the first."""
        seek, read, cells, before = self._font.seek, self._font.readinto, self._cells, self._tiles
        for column in range(WIDTH):
            if tiles[column] != before[column]:
                top, bottom = cells[column]
                seek(12 * tiles[column])
                read(top)
                read(bottom)
        self._tiles = tiles
        upper, lower = int.from_bytes(self._upper, "little"), int.from_bytes(self._lower, "little")
        if not down:
            return upper, lower
        spilt = upper & _SPILT[down]
        return (upper ^ spilt) << down, lower << down | spilt >> 8 - down

    def _page(self, number: int, bits: int) -> None:
        if self._border:
            bits |= 0xFF | 0xFF << 8 * 127
        if bits != self._pages[number]:
            self._pages[number] = None if self._thrifty else bits
            self._send(number, bits.to_bytes(128, "little"))


def _open_font() -> Any:
    return open(__file__.rpartition("gargant_box")[0] + "gargant_box/ui/font.bin", "rb")


def _tiles(text: str) -> bytes:
    """Tiles below 128 are characters, with our icons in place of the control codes."""
    tiles = text.encode()
    if len(tiles) != len(text):
        tiles = bytes(ord(char) if char <= "~" else ord("?") for char in text)
    return (tiles + _BLANKS)[:WIDTH]


def _with_large(view: View, row: int) -> bytes:
    """The tiles of line 0 or 1, with the top or bottom halves of the large digits and moons over them."""
    if not view.large:
        return _tiles(view.lines[row])
    tiles = bytearray(_tiles(view.lines[row]))
    for column, large in view.large:
        for char in large.encode():
            # The font ends with the digits' tops and bottoms, then the moons'.
            if char < 97:  # "a"
                first, width = 128 + 20 * row + 2 * (char - 48), 2
            else:
                first, width = 168 + 30 * row + 5 * (char - 97), 5
            for tile in range(first, first + width):
                if column < WIDTH:
                    tiles[column] = tile
                column += 1
    return bytes(tiles)
