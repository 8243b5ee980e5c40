"""The OLED's controller chip: bytes from the bus go in, and the lit pixels come out."""

WIDTH, HEIGHT = 128, 64
PAGES = HEIGHT // 8  # the chip keeps its picture in bands of eight rows, a byte for each column

# How many argument bytes follow each command that takes any.
_SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD_ARGUMENTS = {**_SHARED_ARGUMENTS, 0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1, 0xFD: 1}
_HORIZONTAL, _VERTICAL, _PAGED = range(3)

_BIT_TABLES = [bytes(byte >> bit & 1 for byte in range(256)) for bit in range(8)]
_INVERT = bytes([1, 0]).ljust(256, b"\0")


class Panel:
    """An SSD1306, SSD1309 or SH1106 with a 128x64 glass."""

    def __init__(self, controller: str = "ssd1309") -> None:
        # The SH1106 has 132 columns with the glass in the middle, and no windows: only page addressing.
        sh1106 = controller == "sh1106"
        self._columns = 132 if sh1106 else WIDTH
        self._arguments = _SHARED_ARGUMENTS if sh1106 else _SSD_ARGUMENTS
        self._ram = [bytearray(self._columns) for _ in range(PAGES)]
        self.reset()

    def reset(self) -> None:
        """What the reset pin does. The picture stays in memory, unlit."""
        self.on = False
        self.contrast = 0x7F
        self._mode = _PAGED
        self._column = self._page = self._start_line = 0
        self._column_window = (0, self._columns - 1)
        self._page_window = (0, PAGES - 1)
        self._mirrored = self._flipped = True  # modules are mounted to read upright after 0xA1 and 0xC8
        self._inverted = self._all_lit = False
        self._pending = bytearray()

    def write(self, dc: bool, data: bytes) -> None:
        """Bytes from the bus: picture data when the DC line is high, commands when it is low."""
        if dc and self._mode == _PAGED and self._column + len(data) <= self._columns:
            self._ram[self._page][self._column : self._column + len(data)] = data
            self._column += len(data)
            return
        take = self._store if dc else self._collect
        for byte in data:
            take(byte)

    @property
    def pixels(self) -> bytes:
        """What the glass shows, row by row from the top left: a byte a pixel, 1 where lit."""
        if not self.on or self._all_lit:
            return bytes([self.on]) * (WIDTH * HEIGHT)
        margin = (self._columns - WIDTH) // 2
        rows = [page[margin : margin + WIDTH].translate(bit) for page in self._ram for bit in _BIT_TABLES]
        rows = rows[self._start_line :] + rows[: self._start_line]
        if self._mirrored:
            rows = [row[::-1] for row in rows]
        if self._flipped:
            rows.reverse()
        picture = b"".join(rows)
        return picture.translate(_INVERT) if self._inverted else picture

    def _collect(self, byte: int) -> None:
        self._pending.append(byte)
        command, *arguments = self._pending
        if len(arguments) == self._arguments.get(command, 0):
            self._pending.clear()
            if arguments:
                self._configure(command, arguments)
            else:
                self._obey(command)

    def _configure(self, command: int, arguments: list[int]) -> None:
        # The commands left out set clocks and voltages, which change no pixel.
        if command == 0x20:
            self._mode = arguments[0] & 3
        elif command == 0x21:
            self._column_window = (arguments[0] & 0x7F, arguments[1] & 0x7F)
            self._column = self._column_window[0]
        elif command == 0x22:
            self._page_window = (arguments[0] & 7, arguments[1] & 7)
            self._page = self._page_window[0]
        elif command == 0x81:
            self.contrast = arguments[0]

    def _obey(self, command: int) -> None:
        if command <= 0x0F and self._mode == _PAGED:
            self._column = self._column & 0xF0 | command
        elif command <= 0x1F and self._mode == _PAGED:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif 0xB0 <= command <= 0xB7 and self._mode == _PAGED:
            self._page = command & 7
        elif 0x40 <= command <= 0x7F:
            self._start_line = command & 0x3F
        elif command in (0xA0, 0xA1):
            self._mirrored = command == 0xA0
        elif command in (0xC0, 0xC8):
            self._flipped = command == 0xC0
        elif command in (0xA4, 0xA5):
            self._all_lit = command == 0xA5
        elif command in (0xA6, 0xA7):
            self._inverted = command == 0xA7
        elif command in (0xAE, 0xAF):
            self.on = command == 0xAF

    def _store(self, byte: int) -> None:
        if self._column < self._columns:
            self._ram[self._page][self._column] = byte
        if self._mode == _HORIZONTAL:
            self._column, wrapped = _step(self._column, self._column_window)
            if wrapped:
                self._page, _ = _step(self._page, self._page_window)
        elif self._mode == _VERTICAL:
            self._page, wrapped = _step(self._page, self._page_window)
            if wrapped:
                self._column, _ = _step(self._column, self._column_window)
        else:
            self._column += 1


def _step(address: int, window: tuple[int, int]) -> tuple[int, bool]:
    """The next address in the window, and whether it went back to the start."""
    first, last = window
    return (first, True) if address >= last else (address + 1, False)
