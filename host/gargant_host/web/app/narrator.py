"""The firmware's own painter, which also keeps the screen's words for a screen reader."""

from __future__ import annotations

from gargant_box.ui import view as icons
from gargant_box.ui.painter import Painter
from gargant_box.ui.view import DIE_FACES, MOONS, View, pad, soft_row

_WORDS = [(picture, f" {face} ") for face, picture in DIE_FACES.items()] + [
    (icons.GLORY, " glory "),
    (icons.GUARD, " "),  # these two stand beside their words
    (icons.KNOB, " "),
    (icons.MORE, " more "),
    (icons.CURSOR, ">"),
    (icons.DIVIDER, " | "),
]


class Narrator(Painter):
    rows: list[str] = []

    def show(self, view: View) -> None:
        super().show(view)
        first = pad(view.lines[0])
        for column, large in sorted(view.large, reverse=True):
            words = f"moon {MOONS.index(large) + 1}" if large and large in MOONS else large
            first = f"{first[:column]} {words} {first[column:]}"
        middle = [view.headline] if view.headline else [first, view.lines[1]]
        Narrator.rows = [_spoken(row) for row in [view.title] + middle + [view.lines[2], soft_row(view.soft)]]


def _spoken(row: str) -> str:
    for picture, words in _WORDS:
        row = row.replace(picture, words)
    return " ".join(row.split())
