"""Small pieces of English. Figures are rounded by hand, since the two Pythons round a half differently."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def listed(items: Iterable[object]) -> str:
    words = [str(item) for item in items]
    return ", ".join(words[:-1]) + " and " + words[-1] if len(words) > 1 else words[0]


def in_rounds(numbers: Iterable[int]) -> str:
    distinct = sorted(set(numbers))
    return ("in rounds " if len(distinct) > 1 else "in round ") + listed(distinct)


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def decimal(number: float, places: int = 1) -> str:
    whole, part = divmod(int(number * 10**places + 0.5), 10**places)
    return str(whole) + "." + str(10**places + part)[1:]


def percent(part: int, whole: int) -> str:
    return f"{(200 * part + whole) // (2 * whole)}%"


def escape(text: str) -> str:
    """For HTML, between tags or in an attribute."""
    for mark, entity in (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ('"', "&quot;"), ("'", "&#x27;")):
        text = text.replace(mark, entity)
    return text
