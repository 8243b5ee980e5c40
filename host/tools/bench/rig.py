"""What is being measured, and the table that the results go into."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gargant_host import script
from gargant_host.deploy.bundle import bundle
from gargant_host.emulator import image

ON_BOARD = Path(__file__).parent / "on_board"


class Rig:
    def __init__(self, uf2: Path, compiler: str) -> None:
        self.uf2 = uf2
        self.build = image.build_of(image.read_uf2(uf2), uf2)
        settings = {"settings.toml": script.settings_text(seed=1).encode()}
        self.drives = {".mpy": bundle(compiler) | settings, ".py": bundle() | settings}


class Figure(NamedTuple):
    """One cell of the table. `most` and `least` are its budget, if it has one."""

    measure: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None
    note: str = ""

    @property
    def budget(self) -> str:
        if self.most is not None:
            return f"at most {self.most:g} {self.unit}".strip()
        return "" if self.least is None else f"at least {self.least:g} {self.unit}"

    def __str__(self) -> str:
        missed = (self.most is not None and self.value > self.most) or (
            self.least is not None and self.value < self.least
        )
        digits = {"s": 2, "x": 2, "ms": 1, "KB": 1}.get(self.unit, 0)
        text = f"{self.value:z.{digits}f} {self.unit}".strip()
        return " ".join(filter(None, [text, "**missed**" * missed, self.note and f"({self.note})"]))


def p95(values: Sequence[float]) -> float:
    """By nearest rank, so it is always a value that was seen."""
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def timing(measure: str, values: Sequence[float], most: float | None = None) -> Figure:
    return Figure(measure, p95(values), "ms", most, note=f"worst {max(values):.0f}, n={len(values)}")


def markdown(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join("| " + " | ".join(row) + " |" for row in [header, ["---"] * len(header), *rows])
