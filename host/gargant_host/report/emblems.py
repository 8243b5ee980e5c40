"""The box's own ring and moons, as inline SVG."""

import math
import re

from gargant_box.games.bad_moon.rules import FACES
from gargant_host.pictures.font import art
from gargant_host.report.story import Gauge

_PIXELS = 24


def emblem(subject: Gauge | str | None, winner: int) -> str:
    """The outer ring, around the Health that is left or around the moon. A winner's colour fills it."""
    lit, middle = 0, ""
    if isinstance(subject, Gauge):
        left, health = subject
        lit = min(math.ceil(_PIXELS * left / health), _PIXELS - (left < health))  # never full once hurt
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
    """The face as the OLED shows it, from the last strip of the firmware's pictures."""
    rows = art()[-1]
    width = len(rows[0]) // len(FACES)
    left = width * FACES.index(face)
    return "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer("#+", row[left : left + width])
    )
