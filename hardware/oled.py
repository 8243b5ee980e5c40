"""Draws a View on a 128x64 OLED. Drawing costs by the pixel, so only the cells that changed are touched."""

from __future__ import annotations

import displayio
from adafruit_display_text import wrap_text_to_lines

from gargant_box.ui.view import WIDTH, View, soft_row
from hardware.glyphs import CELL_HEIGHT, CELL_WIDTH, large_tiles, load_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

LEFT = 1
ROW_TOPS = (1, 16, 28, 40, 53)  # the panel is written in bands of 8, and these straddle the fewest
_BLANKS = b" " * WIDTH
_BLOCK = 7  # a TileGrid redraws everything between its changed cells, so a row is three of them
_HEADLINE = 10  # letters
_PANEL_OFF = 0xAE
_PANEL_ON = 0xAF


class Band:
    """One or two rows of cells."""

    def __init__(self, sheet: displayio.Bitmap, palette: displayio.Palette, top: int, rows: int = 1) -> None:
        self.group = displayio.Group()
        self._shown = [_BLANKS] * rows
        self._blocks = [
            _cells(sheet, palette, _BLOCK, rows, LEFT + column * CELL_WIDTH, top)
            for column in range(0, WIDTH, _BLOCK)
        ]
        for block in self._blocks:
            self.group.append(block)

    def write(self, tiles: bytes, row: int = 0) -> None:
        shown = self._shown[row]
        if tiles != shown:
            for column in range(WIDTH):
                if tiles[column] != shown[column]:
                    self._blocks[column // _BLOCK][row * _BLOCK + column % _BLOCK] = tiles[column]
            self._shown[row] = tiles


class Oled:
    def __init__(self, display: BusDisplay) -> None:
        display.auto_refresh = False
        self._display = display
        light, inverse = _palette(0x000000, 0xFFFFFF), _palette(0xFFFFFF, 0x000000)
        sheet = load_sheet()
        self._title = Band(sheet, light, ROW_TOPS[0])
        self._middle = Band(sheet, light, ROW_TOPS[1], rows=2)
        self._message = Band(sheet, light, ROW_TOPS[3])
        self._soft_keys = Band(sheet, inverse, ROW_TOPS[4])
        self._soft_labels: tuple[str, ...] = ()
        self._word = ""
        self._letters = _cells(sheet, light, _HEADLINE, 1, 0, 0)
        self._headline = displayio.Group(scale=2, y=ROW_TOPS[1])
        self._headline.append(self._letters)
        self._headline.hidden = True
        self._border = _bars(inverse, (0, 0, 128, 1), (0, 1, 1, 51), (127, 1, 1, 51))
        self._border.hidden = True
        rules = _bars(inverse, (0, 13, 128, 1), (0, 52, 128, 1), (0, 53, 1, 11), (127, 53, 1, 11))
        group = displayio.Group()
        for band in (self._title, self._middle, self._message, self._soft_keys):
            group.append(band.group)
        for layer in (rules, self._headline, self._border):
            group.append(layer)
        display.root_group = group
        self._started = False

    def show(self, view: View) -> None:
        # The middle goes out first, by itself: it has the numbers that the players are waiting for.
        if view.headline != self._word:
            self._set_headline(view.headline)
        for row in (0, 1):
            tiles = _tiles(view.lines[row])
            for column, large in view.large:
                picture = b"".join([large_tiles(char, row) for char in large])
                tiles = tiles[:column] + picture + tiles[column + len(picture) :]
            self._middle.write(tiles, row)
        self._refresh_so_far()

        self._title.write(_tiles(view.title))
        self._message.write(_tiles(view.lines[2]))
        if view.soft != self._soft_labels:
            self._soft_labels = view.soft
            self._soft_keys.write(_tiles(soft_row(view.soft)))
        if view.border == self._border.hidden:
            self._border.hidden = not view.border
        self._display.refresh()
        self._started = True

    def wrap(self, text: str) -> list[str]:
        return wrap_text_to_lines(text, WIDTH)

    def set_brightness(self, level: float) -> None:
        """From 0, which switches the panel off, to 1."""
        self._display.brightness = level
        self._display.bus.send(_PANEL_ON if level else _PANEL_OFF, b"")

    def _set_headline(self, word: str) -> None:
        """Empty the area first. Where layers overlap, every pixel is drawn once for each."""
        self._word = word
        self._middle.group.hidden = self._headline.hidden = True
        self._refresh_so_far()
        if word:
            tiles = _tiles(word)
            for column in range(_HEADLINE):
                self._letters[column] = tiles[column]
            self._headline.x = 64 - CELL_WIDTH * len(word)
        (self._headline if word else self._middle.group).hidden = False

    def _refresh_so_far(self) -> None:
        if self._started:  # the very first refresh draws the whole panel, so it should be the only one
            self._display.refresh()


def _tiles(text: str) -> bytes:
    return (text.encode() + _BLANKS)[:WIDTH]


def _cells(
    sheet: displayio.Bitmap, palette: displayio.Palette, columns: int, rows: int, x: int, y: int
) -> displayio.TileGrid:
    return displayio.TileGrid(
        sheet,
        pixel_shader=palette,
        width=columns,
        height=rows,
        tile_width=CELL_WIDTH,
        tile_height=CELL_HEIGHT,
        default_tile=ord(" "),
        x=x,
        y=y,
    )


def _palette(paper: int, ink: int) -> displayio.Palette:
    palette = displayio.Palette(2)
    palette[0] = paper
    palette[1] = ink
    return palette


def _bars(palette: displayio.Palette, *rectangles: tuple[int, int, int, int]) -> displayio.Group:
    group = displayio.Group()
    for x, y, width, height in rectangles:
        group.append(displayio.TileGrid(displayio.Bitmap(width, height, 2), pixel_shader=palette, x=x, y=y))
    return group
