"""How the box looks to the eye. The pictures and the web page both take it from here."""

from __future__ import annotations

TYPE_CHECKING = False  # this file runs on MicroPython too
if TYPE_CHECKING:
    from gargant_host.formats.script import Colour

# What is printed on each key, in the order of gargant_box.ui.keys.KEYS, and whose colour it is in.
LEGENDS = {
    "a": ("A", "soft"), "b": ("B", "soft"), "c": ("C", "soft"),
    "p1-1": ("1", "p1"), "roll": ("ROLL", "plain"), "p2-1": ("1", "p2"),
    "p1-2": ("2", "p1"), "undo": ("UNDO", "plain"), "p2-2": ("2", "p2"),
    "p1-3": ("3", "p1"), "next": ("NEXT", "ember"), "p2-3": ("3", "p2"),
}  # fmt: skip

DAZZLING = 110  # a NeoPixel driven this hard already looks as bright as a monitor can show


def as_lit(colour: Colour) -> Colour:
    """The monitor colour that looks like a NeoPixel sent these values.

    An LED's light is proportional to its value and a monitor's is not: 10 is clearly lit on a ring, but
    black on a screen.
    """
    peak = max(colour)
    if peak == 0:
        return (0, 0, 0)
    level = 255 * (0.04 + 0.96 * min(1.0, peak / DAZZLING) ** 0.5)
    red, green, blue = (round(level * (value / peak) ** 0.85) for value in colour)
    return red, green, blue
