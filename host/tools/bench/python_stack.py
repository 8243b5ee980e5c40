"""Reads the Python call stack out of the emulated RAM, so that profiling changes nothing on the board.

The layouts are those of CircuitPython 10's py/mpstate.h, py/bc.h, py/objfun.h and py/qstr.h.
"""

import ast
import struct
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from gargant_host.deploy.bundle import linked_firmware
from gargant_host.emulator.board import Board
from gargant_host.firmware import firmware_files

_RAM = range(0x2000_0000, 0x2004_2000)
_FLASH = range(0x1000_0000, 0x1010_0000)
_PYSTACK_SIZES = range(1024, 16385, 256)

_linked = cache(linked_firmware)


class Frame(NamedTuple):
    file: str
    function: str
    line: int


_START_UP = Frame("CircuitPython", "start-up", 0)
_COLLECTOR = Frame("CircuitPython", "garbage collection", 0)


class PythonStack:
    """Make it while the firmware is running."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._names: dict[int, str] = {}
        self._frames: dict[tuple[int, int], Frame | None] = {}
        # With no symbols to go by, find the interpreter's state by its shape: the stack's start, end and top.
        words = self._words(_RAM.start, len(_RAM) // 4)
        for at in range(len(words) - 40):
            start, end, top = words[at : at + 3]
            if start in _RAM and end - start in _PYSTACK_SIZES and start < top < end:
                pools = [near for near in range(at + 3, at + 40) if self._is_name_pool(words[near])]
                if pools:
                    self._last_pool = _RAM.start + 4 * pools[0]
                    self.regions = [(_RAM.start + 4 * at, 16), (start, end - start)]
                    return
        raise LookupError(
            "this CircuitPython keeps its Python stack in a way that the profiler does not know"
        )

    def frames(self, sample: bytes) -> list[Frame]:
        """The calls in a sample of `regions`, outermost first. Ask soon, while their modules are loaded."""
        start, _, top, locks, *words = struct.unpack(f"<{len(sample) // 4}I", sample)
        if start != self.regions[1][0]:
            return [_START_UP]
        del words[(top - start) // 4 :]
        found = []
        for at in range(0, len(words) - 4, 2):
            function, ip, sp, sizes = words[at : at + 4]
            values = start + 4 * at + 20  # a frame's stack pointer points into the frame itself
            if function in _RAM and values - 4 <= sp < values + 4 * (sizes & 0xFFFF) <= top:
                if (function, ip) not in self._frames:
                    self._frames[function, ip] = self._frame(function, ip)
                found.append(self._frames[function, ip])
        if locks & 0xFFFF:
            found.append(_COLLECTOR)
        return [frame for frame in found if frame and frame.file] or [_START_UP]

    def interned_names(self) -> list[str]:
        """The names (qstrs) that have been added to those built into CircuitPython, oldest first."""
        names: list[str] = []
        pool = self._words(self._last_pool, 1)[0]
        while pool in _RAM:
            previous, _, _, count = self._words(pool, 4)
            names[:0] = [self._text(address) for address in self._words(pool + 24, count)]
            pool = previous
        return names

    def _frame(self, function: int, ip: int) -> Frame | None:
        _, module, _, bytecode = self._words(function, 4)
        if module not in _RAM or bytecode not in _RAM or not 0 <= ip - bytecode < 8192:
            return None
        prelude = self._board.read_memory(bytecode, 1024)
        signature = _run(prelude, 0)
        sizes = _run(prelude, len(signature))
        arguments = signature[0] & 3
        for n, byte in enumerate(signature[1:]):
            arguments += ((byte & 4) << n) + ((byte >> 3 & 1) << n)
        info_size = sum((byte >> 1 & 0x3F) << 6 * n for n, byte in enumerate(sizes))
        cells = sum((byte & 1) << n for n, byte in enumerate(sizes))
        info_at = len(signature) + len(sizes)
        info = iter(prelude[info_at : info_at + info_size])
        name, *_ = [_number(info) for _ in range(1 + arguments)]
        line = _line(info, ip - bytecode - info_at - info_size - cells)

        table = self._words(module + 8, 1)[0]
        if table not in _RAM or table + 2 * name not in _RAM:  # the module has been dropped since
            return None
        file, title = (struct.unpack("<H", self._board.read_memory(table + 2 * n, 2))[0] for n in (0, name))
        path = self._name(file).lstrip("/")
        if path.endswith(".mpy"):
            path, line = _linked().source_of(path.removesuffix("mpy") + "py", line)
        return Frame(path, _function_at(path, line) or self._name(title), line)

    def _is_name_pool(self, address: int) -> bool:
        if address not in _RAM or (pool := self._words(address, 4))[0] not in _RAM and pool[0] not in _FLASH:
            return False
        _, before, _, count = self._words(pool[0], 4)
        return count > 0 and pool[1] & 0x7FFF_FFFF == (before & 0x7FFF_FFFF) + count

    def _name(self, number: int) -> str:
        if number not in self._names:
            pool = self._words(self._last_pool, 1)[0]
            while number < (first := self._words(pool, 2)[1] & 0x7FFF_FFFF):
                pool = self._words(pool, 1)[0]
            text = self._words(pool + 24 + 4 * (number - first), 1)[0]
            self._names[number] = self._text(text)
        return self._names[number]

    def _text(self, address: int) -> str:
        return self._board.read_memory(address, 256).partition(b"\0")[0].decode(errors="replace")

    def _words(self, address: int, count: int) -> tuple[int, ...]:
        return struct.unpack(
            f"<{count}I", self._board.read_memory(address, 4 * count).ljust(4 * count, b"\0")
        )


@cache
def _function_at(path: str, line: int) -> str | None:
    """From our source, since compiling shortens the names."""
    file = firmware_files().get(path)
    nodes = ast.walk(ast.parse(file.read_bytes() if file else ""))
    around = [n for n in nodes if isinstance(n, ast.FunctionDef) and n.lineno < line <= (n.end_lineno or 0)]
    return around[-1].name if around else None


def _run(data: bytes, start: int) -> bytes:
    """The bytes from `start` up to the first whose top bit is clear."""
    end = next((at for at in range(start, len(data)) if data[at] < 0x80), start)
    return data[start : end + 1]


def _number(data: Iterator[int]) -> int:
    value = 0
    for byte in data:
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            break
    return value


def _line(table: Iterator[int], offset: int) -> int:
    """Each entry of the table moves on by some bytes of code and some lines."""
    line = 1
    for byte in table:
        if byte < 0x80:
            size, lines = byte & 0x1F, byte >> 5
        else:
            size, lines = byte & 0x0F, byte << 4 & 0x700 | next(table, 0)
        if offset < size:
            break
        offset -= size
        line += lines
    return line
