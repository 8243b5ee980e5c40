"""The box's own ring and moons, as inline SVG."""

from __future__ import annotations

from gargant_box.games.bad_moon.rules import FACES
from gargant_box.ui import painter
from gargant_host.report.story import Gauge

_PIXELS = 24
_MOONS_AT = 168  # in the font: five tiles for the top of each moon, then five for the bottom of each
_paths: dict[str, str] = {}


def emblem(subject: Gauge | str | None, winner: int) -> str:
    """The outer ring, around the Health that is left or around the moon. A winner's colour fills it."""
    lit, middle = 0, ""
    if isinstance(subject, Gauge):
        left, health = subject.left, subject.health
        lit = min(-(-_PIXELS * left // health), _PIXELS - (left < health))  # never full once hurt
        number, caption = (left, "Health left") if left else ("Slain", f"Health {health}")
        middle = f'<text class="number" y="6">{number}</text><text class="caption" y="22">{caption}</text>'
    elif subject:
        lit = _PIXELS
        middle = f'<path transform="scale(2.8) translate(-15 -11)" d="{_moon_path(subject)}"/>'
    ring = "".join(
        f'<circle class="{"lit" if winner or pixel < lit else "dark"}" cy="-54" r="4.6" '
        f'transform="rotate({360 // _PIXELS * pixel})"/>'
        for pixel in range(_PIXELS)
    )
    colour = f"p{winner}"
    return f'<svg class="emblem {colour}" viewBox="-62 -62 124 124" aria-hidden="true">{ring}{middle}</svg>'


def moon(face: str | None) -> str:
    if face is None:
        return ""
    return f'<svg class="moon" viewBox="0 0 30 24" aria-hidden="true"><path d="{_moon_path(face)}"/></svg>'


def _moon_path(face: str) -> str:
    """The face as the OLED shows it, a rectangle for each run of lit pixels."""
    if face not in _paths:
        with open(painter.__file__.rpartition("painter.")[0] + "font.bin", "rb") as file:
            font = file.read()
        runs = []
        for y in range(24):
            start = None
            for x in range(31):
                tile = _MOONS_AT + 30 * (y // 12) + 5 * FACES.index(face) + x // 6
                lit = x < 30 and font[12 * tile + 6 * (y % 12 // 8) + x % 6] >> y % 12 % 8 & 1
                if lit and start is None:
                    start = x
                elif not lit and start is not None:
                    runs.append(f"M{start} {y}h{x - start}v1H{start}z")
                    start = None
        _paths[face] = "".join(runs)
    return _paths[face]
