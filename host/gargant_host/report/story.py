"""What a report says, in plain text and numbers, whatever the game and however it is shown."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from gargant_host.formats.record import Record

if TYPE_CHECKING:
    from gargant_box.core.rules import Move

Names = dict[int, str]
Point = tuple[float, int]  # (time in slots, value)


class Step(NamedTuple):
    before: Any
    move: "Move"
    after: Any


class Score(NamedTuple):
    player: int
    name: str
    total: int
    parts: list[tuple[str, int]]  # where it came from
    note: str


class Fact(NamedTuple):
    label: str
    value: str
    detail: str = ""
    moon: str | None = None  # the face to show beside it


class Event(NamedTuple):
    text: str
    owner: int | None = None  # a player, or 0 for the monster or the moon
    gain: int = 0  # to the owner's score
    big: bool = False


@dataclass
class Round:
    number: int
    events: list[Event] = field(default_factory=list)
    tally: str = ""  # how things stood as it ended
    moon: str | None = None


class Series(NamedTuple):
    label: str
    owner: int
    points: list[Point]


@dataclass
class Plot:
    title: str
    series: list[Series]
    levels: list[tuple[str, int]] = field(default_factory=list)
    marks: dict[str, list[Point]] = field(default_factory=dict)  # by a name in chart.MARKS


class Timeline(NamedTuple):
    """Plots that share one axis of time, which is counted in slots: activations, or whole rounds."""

    title: str
    slots: list[tuple[int, int | None]]  # (round, owner)
    plots: list[Plot]


class Gauge(NamedTuple):
    """The box's outer ring: how much Health is left."""

    left: int
    health: int


@dataclass
class Story:
    game: str
    theme: str  # a class in page.css
    headline: str
    outcome: str
    winner: int  # 0 if nobody has won
    emblem: Gauge | str | None  # the ring, or a face of the moon
    units: tuple[str, str]  # of the scores: one, and several
    scores: list[Score]
    facts: list[Fact]
    timeline: Timeline | None
    rounds: list[Round]
    settings: str

    def unit_of(self, score: int) -> str:
        return self.units[score != 1]


def steps(record: Record) -> Iterator[Step]:
    return map(Step, record.states, record.moves, record.states[1:])


def spread_out(slots: Iterable[list[Step]]) -> Iterator[tuple[float, Step]]:
    """A time for each step, evenly spaced within its slot."""
    for start, slot in enumerate(slots):
        for place, step in enumerate(slot, 1):
            yield start + place / (len(slot) + 1), step


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def in_rounds(numbers: Iterable[int]) -> str:
    distinct = sorted(set(numbers))
    return f"in round{'s' * (len(distinct) > 1)} {listed(distinct)}"
