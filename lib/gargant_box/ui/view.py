"""A plain description of what the OLED shows: 21 columns by 5 rows, the last naming the soft keys."""

from __future__ import annotations

WIDTH = 21

# Our icons are characters too, numbered in the order of host/gargant_host/pictures/art.txt.
GLORY = "\x01"
GUARD = "\x02"
KNOB = "\x03"
MORE = "\x04"
CURSOR = "\x05"
DIVIDER = "\x06"
DIE_FACES = {  # two cells each
    "crit": "\x0e\x0f",
    "hammer": "\x10\x11",
    "swords": "\x12\x13",
    "flanked": "\x14\x15",
    "surrounded": "\x16\x17",
    "shield": "\x18\x19",
    "dodge": "\x1a\x1b",
}
MOONS = "abcdef"  # in `large` text: five cells wide, where a digit is two


class View:
    """A title, three lines and three soft keys.

    `large` is pairs of (column, digits or a moon), and `headline` a centred word of up to ten letters.
    Both are two rows tall, and stand over the first two lines.
    """

    def __init__(
        self,
        title: str,
        lines: list[str],
        soft: tuple[str, str, str],
        large: tuple[tuple[int, str], ...] = (),
        headline: str = "",
    ) -> None:
        self.title = title
        self.lines = lines + [""] * (3 - len(lines))
        self.soft = soft
        self.large = large
        self.headline = headline
        self.full = False  # no line can be spared, so a message takes the title's place
        self.border = False  # a line round the very edge, for the self-test


# Each new string costs the board a fifth of a millisecond, so these make as few as they can.


def pad(text: str, width: int = WIDTH) -> str:
    return "%-*s" % (width, text)


def centre(text: str, width: int = WIDTH) -> str:
    margin = max(0, (width - len(text)) // 2)
    return "%*s%-*s" % (margin, "", width - margin, text)


def spread(left: str, right: str) -> str:
    """One text at each end of a row. The right one is left out if there is no room for it."""
    room = WIDTH - len(right)
    return "%-*s%s" % (room, left, right) if len(left) < room else left


def first_fit(*texts: str) -> str:
    """The first wording that fits a row, since players' names vary in length."""
    for text in texts:
        if len(text) <= WIDTH:
            return text
    return texts[-1]


def wrap(text: str) -> list[str]:
    """Rows broken between words. A word longer than a row is hyphenated."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and len(lines[-1]) + len(word) < WIDTH:
            lines[-1] += " " + word
        elif word:
            while len(word) > WIDTH:
                lines.append(word[: WIDTH - 1] + "-")
                word = word[WIDTH - 1 :]
            lines.append(word)
    return lines or [""]


def soft_row(soft: tuple[str, str, str]) -> str:
    """Six cells for each outer key, or more at the expense of the middle one."""
    left, right = centre(soft[0], 6), centre(soft[2], 6)
    return DIVIDER.join((left, centre(soft[1], WIDTH - 2 - len(left) - len(right)), right))


def count(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"
