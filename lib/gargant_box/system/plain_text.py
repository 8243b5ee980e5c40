"""Turns a file in any encoding that Notepad or TextEdit offers into the ASCII that the font has."""

from __future__ import annotations

ON_DEMAND = True

# The plain letter for each character from U+00C0 to U+017F.
_LATIN = (
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)
_SPECIAL = (
    ("\u201c\u201d\u201e\u00ab\u00bb\u0093\u0094", '"'),
    ("\u2018\u2019\u201a\u0091\u0092", "'"),
    ("\u2010\u2011\u2013\u2014", "-"),
    ("\u00a0\u202f\u3000", " "),
    ("\ufeff\u200b", ""),
    ("\u00df", "ss"),
    ("\u00c6", "Ae"),
    ("\u00e6", "ae"),
    ("\u0153", "oe"),
    ("\u0218\u008a", "S"),
    ("\u0219\u009a", "s"),
    ("\u021a", "T"),
    ("\u021b", "t"),
)


def plain_text(data: bytes) -> str:
    """Accents are dropped, curly quotes straightened, and anything else becomes "?"."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or b"\0" in data[:2]:  # UTF-16
        high = 0 if data[0] in (0xFE, 0) else 1
        codes = (data[at + high] << 8 | data[at + 1 - high] for at in range(0, len(data) - 1, 2))
    else:
        try:
            codes = (ord(char) for char in data.decode())
        except UnicodeError:  # Notepad's "ANSI"
            codes = (code for code in data)
    plain = bytearray()
    for code in codes:
        if code < 127:
            plain.append(code)
        else:
            plain.extend(_plain(code).encode())
    return bytes(plain).decode()


def _plain(code: int) -> str:
    for chars, plain in _SPECIAL:
        if code in [ord(char) for char in chars]:
            return plain
    if 0x300 <= code < 0x370:  # an accent saved apart from its letter
        return ""
    return _LATIN[code - 0xC0] if 0xC0 <= code < 0x180 else "?"
