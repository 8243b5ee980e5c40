"""The 4,096-byte sector behind `microcontroller.nvm`: the one thing that outlives the power."""

import random
from collections.abc import Callable

from gargant_host.formats.script import BLANK_FLASH

Tear = Callable[[bytes, bytes], bytes]  # (the sector before, the sector intended) -> what is left of it


class PowerCut(BaseException):
    """Unwinds the firmware when the power goes. Not an Exception: no crash handler outlives the plug."""


class Flash:
    def __init__(self, contents: bytes = BLANK_FLASH) -> None:
        if len(contents) != len(BLANK_FLASH):
            raise ValueError(f"flash holds {len(BLANK_FLASH)} bytes, not {len(contents)}")
        self.contents = bytes(contents)
        self.programs = 0  # writes to blank bytes, which need no erase
        self.erases = 0  # every other write
        self._cut_at: int | None = None
        self._tear: Tear | None = None

    def cut_power_at_write(self, count: int = 1, tear: Tear | None = None) -> None:
        """Pulls the plug during the `count`th write from now. Without `tear`, half its bits land."""
        self._cut_at = self.programs + self.erases + count
        self._tear = tear

    def write(self, start: int, data: bytes) -> bool:
        """Returns whether the write had to erase the sector."""
        before, end = self.contents, start + len(data)
        after = before[:start] + data + before[end:]
        erase = before[start:end] != BLANK_FLASH[start:end]
        if erase:
            self.erases += 1
        else:
            self.programs += 1
        if self.programs + self.erases == self._cut_at:
            self.contents = self._tear(before, after) if self._tear else _torn(before, after, erase)
            raise PowerCut
        self.contents = after
        return erase


def _torn(before: bytes, after: bytes, erase: bool) -> bytes:
    noise = random.Random(after).randbytes(len(after))
    if erase:  # some bits have risen to 1
        return bytes(old | bits for old, bits in zip(before, noise, strict=True))
    # Some bits that should have fallen to 0 are still 1.
    return bytes(new | old & bits for old, new, bits in zip(before, after, noise, strict=True))
