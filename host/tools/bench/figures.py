"""Results, and the table that they go into."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """One cell of the table. `most` and `least` are its budget, and `key` its name in the JSON, if any."""

    measure: str
    value: float | None  # None if the game did nothing of the kind
    unit: str
    most: float | None = None
    least: float | None = None
    note: str = ""
    key: str = ""

    @property
    def budget(self) -> str:
        if self.most is not None:
            return f"at most {self.most:g} {self.unit}".strip()
        return "" if self.least is None else f"at least {self.least:g} {self.unit}"

    @property
    def missed(self) -> bool:
        if self.value is None:
            return False
        too_high = self.most is not None and self.value > self.most
        return too_high or (self.least is not None and self.value < self.least)

    def __str__(self) -> str:
        if self.value is None:
            return "none seen"
        digits = {"s": 2, "x": 2, "ms": 1, "KB": 1}.get(self.unit, 0)
        text = f"{self.value:z.{digits}f} {self.unit}".strip()
        return " ".join(filter(None, [text, "**missed**" * self.missed, self.note and f"({self.note})"]))


def p95(values: Sequence[float]) -> float:
    """By nearest rank, so it is always a value that was seen."""
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def timing(measure: str, times: Sequence[float | None], most: float | None, key: str = "") -> Figure:
    values = [ms for ms in times if ms is not None]
    if not values:
        return Figure(measure, None, "ms", most, key=key)
    return Figure(measure, p95(values), "ms", most, note=f"worst {max(values):.0f}, n={len(values)}", key=key)


def markdown(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in lines)
