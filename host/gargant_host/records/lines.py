"""The lines of a record or a key script, and the text that people type into them."""

from __future__ import annotations

from gargant_host.errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_BYTES = 1024 * 1024
_DOCUMENTS = ("{\\rtf", "PK\x03\x04", "%PDF")
_INVISIBLE = "\ufeff\u200b\x1a"  # byte order marks, zero-width spaces and DOS's end of file
_SPACES = (
    "\t\x0b\x0c\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000"
)
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"  # what word processors make of a typed minus
# Control codes, overrides of the direction of writing, and halves of characters. The joiners of emoji stay.
_UNPRINTABLE = ((0, 0x1F), (0x7F, 0x9F), (0x202A, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


class Line:
    """One instruction. `text` lacks its comment, but is otherwise as typed: a file name keeps its case."""

    def __init__(self, file: str, number: int, typed: str) -> None:
        self.file = file
        self.number = number
        self.typed = typed
        self.text = typed.partition("#")[0].strip()

    @property
    def words(self) -> list[str]:
        return _swapped(_swapped(self.text.lower(), _DASHES, "-"), _SPACES, " ").split()

    def error(self, message: str) -> UserError:
        return UserError(f"{self.file}:{self.number}: {printable(message)}")


def split_lines(text: str, name: str) -> Iterator[Line]:
    """The lines that say something."""
    if len(text) > MAX_BYTES:
        raise too_large(name)
    if text.startswith(_DOCUMENTS):
        raise UserError(
            f"{name}:1: this is a word processor's document; expected it to be saved as plain text"
        )
    text = _without_colours(_swapped(text, _INVISIBLE, ""))
    for number, typed in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        line = Line(name, number, typed)
        if _swapped(line.text, _SPACES, "").strip():
            yield line


def too_large(name: str) -> UserError:
    return UserError(f"{name}: the file is over 1 MB, which is more than any record or script needs")


def printable(text: str) -> str:
    """On one line, with single spaces, and with "?" for whatever would upset a terminal or a page."""
    letters = []
    for letter in " ".join(_swapped(text, _SPACES, " ").split()):
        code = ord(letter)
        unprintable = not 0x20 <= code < 0x7F and any(low <= code <= high for low, high in _UNPRINTABLE)
        letters.append("?" if unprintable else letter)
    return "".join(letters)


def _swapped(text: str, letters: str, other: str) -> str:
    for letter in letters:
        if letter in text:
            text = text.replace(letter, other)
    return text


def _without_colours(text: str) -> str:
    """Text copied from a terminal has codes such as ESC[1;32m in it."""
    pieces = text.split("\x1b[")
    for at in range(1, len(pieces)):
        rest = pieces[at].lstrip("0123456789;")
        pieces[at] = rest[1:] if rest[:1] in ("m", "K") else "\x1b[" + pieces[at]
    return "".join(pieces)
