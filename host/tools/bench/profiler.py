"""Where the time goes: the Python stack, sampled from outside every half millisecond."""

from collections import Counter
from collections.abc import Iterable

from gargant_host.emulator.board import Event
from gargant_host.emulator.box import EmulatedBox
from tools.bench import speed
from tools.bench.club import before_a_game, club_flash
from tools.bench.figures import markdown
from tools.bench.python_stack import Frame, PythonStack
from tools.bench.rig import Rig
from tools.bench.stopwatch import Lap

_SAMPLE_MS = 0.5
_ROWS = 12

Span = tuple[float, float]


class SampledBox(EmulatedBox):
    stack: PythonStack | None = None

    def start_sampling(self) -> None:
        self.stack = PythonStack(self)
        self.samples: list[tuple[float, list[Frame]]] = []
        self.sample_memory(_SAMPLE_MS, self.stack.regions)

    def run(self, ms: float, stop_at_feed: bool = False) -> list[Event]:
        events = super().run(ms, stop_at_feed)
        if self.stack:
            self.samples += [(e.ms, self.stack.frames(e.data)) for e in events if e.kind == "sample"]
        return events

    def report(self, title: str, spans: list[Span]) -> str:
        """Mean milliseconds for each span."""
        stacks = [frames for at, frames in self.samples if any(start < at <= end for start, end in spans)]
        occasions = len(spans)
        lines = Counter(f"{f.file}:{f.line} `{f.function}`" for *_, f in stacks)
        calls = Counter(name for frames in stacks for name in {f"{f.file} `{f.function}`" for f in frames})
        calls = Counter({name: count for name, count in calls.items() if count < 0.98 * len(stacks)})

        def column(counts: Counter[str]) -> list[list[str]]:
            top = sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:_ROWS]
            return [[name.removeprefix("lib/"), f"{n * _SAMPLE_MS / occasions:.1f}"] for name, n in top]

        rows = [left + right for left, right in zip(column(lines), column(calls), strict=False)]
        mean = len(stacks) * _SAMPLE_MS / max(1, occasions)
        table = markdown(["line", "ms", "function, with what it calls", "ms"], rows)
        return f"### {title}: mean {mean:.1f} ms, n={occasions}\n\n{table}\n"


def _until_drawn(laps: Iterable[Lap]) -> list[Span]:
    return [(lap.start, lap.start + lap.screen) for lap in laps if lap.screen]


def profile(rig: Rig, game: str) -> str:
    reports = []
    with SampledBox(rig.uf2, rig.drive, before_a_game(game)) as box:
        box.start_sampling()
        laps = speed.play_whole_game(box, game)
        lit = sorted((lap for lap in laps if lap.lights), key=lambda lap: -(lap.lights or 0))
        slowest = sorted(laps, key=lambda lap: -(lap.screen or 0))[: len(laps) // 10]
        spans = [(lap.start, lap.start + (lap.lights or 0)) for lap in lit[: len(lit) // 5]]
        reports.append(box.report(f"{game}, the slowest fifth of changes of the lights", spans))
        reports.append(box.report(f"{game}, a blow", _until_drawn(lap for lap in laps if lap.blow)))
        reports.append(box.report(f"{game}, the slowest tenth of screens", _until_drawn(slowest)))
        in_cue = [lap for lap in laps if sum(lap.gaps) > 300 and (lap.screen or 0) < 150]
        spans = [(lap.start + 150, lap.start + 250) for lap in in_cue]
        reports.append(box.report(f"{game}, 100 ms of a cue", spans))

    with SampledBox(rig.uf2, rig.drive, club_flash(game)) as box:
        box.start_sampling()
        reports.append(box.report(f"{game}, undo", _until_drawn(speed.undo_many(box))))
        start = box.now
        box.start_sampling()
        box.power_cycle()
        reports.append(box.report(f"{game}, power-on", [(start, box.now)]))
    return "\n".join(reports)
