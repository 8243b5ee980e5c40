"""A timeline as inline SVG.

Across is in percentages and down is in pixels, so a chart narrows to fit a phone while its words and
marks keep their size.
"""

from __future__ import annotations

from gargant_host.report.words import decimal, escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_host.report.story import Plot, Series, Timeline

# Each has a shape of its own, so that none is told apart by colour alone.
MARKS = {
    "Regeneration": "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
    "Inspired": "M0-11L3-4 11-3.5 5 2 7 10 0 5.5-7 10-5 2-11-3.5-3-4z",
    "Bellow": "M0-8L8 6h-16z",
    "Slain": "M0-4L5-9 9-5 4 0 9 5 5 9 0 4-5 9-9 5-4 0-9-5-5-9z",
}
_HEIGHT = 170
_TOP = 16
# More than these could not be seen, and would only swell the page.
_MOST_SLOTS = 200
_MOST_BANDS = 12


def figure(timeline: Timeline) -> str:
    return "".join(_plot(plot, timeline) for plot in timeline.plots) + _axis(timeline)


def _plot(plot: Plot, timeline: Timeline) -> str:
    span = max(1, len(timeline.slots))
    values = [value for series in plot.series for _, value in series.points]
    highest = max([4] + values + [series.start for series in plot.series] + [at for _, at in plot.levels])
    tick = next(n * 10**power for power in range(9) for n in (1, 2, 5) if highest <= 6 * n * 10**power)

    def down(value: int) -> int:
        return _TOP + _down(value, highest)

    parts = [
        f'<rect class="band" x="{_across(start)}" y="0" width="{_across(width)}" height="{_TOP + _HEIGHT}"/>'
        for _, start, width in _bands(timeline)[1::2]
    ]
    for value in range(0, highest + 1, tick):
        parts.append(
            _rule("grid", down(value)) + f'<text class="tick" x="-8" y="{down(value) + 4}">{value}</text>'
        )
    parts.append(
        f'<svg y="{_TOP}" width="100%" height="{_HEIGHT}" viewBox="0 0 1000 {_HEIGHT}" '
        'preserveAspectRatio="none">'
        + "".join(_line(series, span, highest, filled=len(plot.series) == 1) for series in plot.series)
        + "</svg>"
    )
    label_at = -20
    for label, value in plot.levels:
        above = down(value) - 5
        label_at = above if above > label_at + 14 else above + 18  # under its line, if the last is too near
        parts.append(
            _rule("level", down(value)) + f'<text class="note" x="4" y="{label_at}">{label} {value}</text>'
        )
    for name in sorted(plot.marks):
        for time, value in plot.marks[name]:
            # A Bellow often follows the inspiring blow at once, so it hangs under the line, clear of it.
            y = min(down(value) + 14 * (name == "Bellow"), _TOP + _HEIGHT)
            parts.append(f'<svg x="{_across(time / span)}" y="{y}">{_mark(name)}</svg>')
    return (
        f"<figure><figcaption><h3>{plot.title}</h3>{_legend(plot)}</figcaption>"
        f'<svg class="plot" height="{_TOP + _HEIGHT + 6}" role="img" aria-label="{plot.title}, over time">'
        f"{''.join(parts)}</svg></figure>"
    )


def _line(series: Series, span: int, highest: int, filled: bool) -> str:
    path = f"M0 {_down(series.start, highest)}"
    for time, value in series.points:
        path += f"H{int(1000 * time / span)}V{_down(value, highest)}"
    area = f'<path class="area p{series.owner}" d="{path}H1000V{_HEIGHT}H0z"/>' if filled else ""
    return f'{area}<path class="line p{series.owner}" d="{path}H1000"/>'


def _legend(plot: Plot) -> str:
    keys = [
        (f'<path class="line p{series.owner}" d="M-14 0h28"/>', series.label)
        for series in plot.series
        if len(plot.series) > 1
    ]
    keys += [(_mark(name), name) for name in sorted(plot.marks) if plot.marks[name]]
    return "".join(
        f'<span class="key"><svg viewBox="-14 -12 28 24" aria-hidden="true">{sample}</svg>'
        f"{escape(label)}</span>"
        for sample, label in keys
    )


def _axis(timeline: Timeline) -> str:
    """Whose each activation was, as on the box's inner ring, and under that the rounds."""
    slots, bands = timeline.slots, _bands(timeline)
    owned = len(slots) <= _MOST_SLOTS and any(owner is not None for _, owner in slots)
    token = _across(0.76 / len(slots))
    parts = [
        f'<rect class="token p{owner}" x="{_across((at + 0.12) / len(slots))}" width="{token}" '
        f'height="{8 if owner else 14}" rx="1.5"/>'
        for at, (_, owner) in enumerate(slots)
        if owned and owner is not None
    ]
    baseline = 32 if owned else 14
    for number, start, width in bands:
        if width > 0.04:
            label = f"Round {number}" if width > 0.19 else f"R{number}"
            parts.append(
                f'<text class="round" x="{_across(start + width / 2)}" y="{baseline}">{label}</text>'
            )
    tall = " The tall ones are the Gargant's." if any(owner == 0 for _, owner in slots) else ""
    hint = f'<p class="hint">A block an activation, in its owner\'s colour.{tall}</p>' if owned else ""
    return f'<svg class="plot" height="{baseline + 6}" aria-hidden="true">{"".join(parts)}</svg>{hint}'


def _bands(timeline: Timeline) -> list[tuple[int, float, float]]:
    """Each round's number, start and width, as fractions of the whole."""
    slots, span = timeline.slots, len(timeline.slots)
    edges = [at for at in range(span) if not at or slots[at][0] != slots[at - 1][0]]
    if len(edges) > _MOST_BANDS:
        return []
    return [(slots[at][0], at / span, (end - at) / span) for at, end in zip(edges, edges[1:] + [span])]


def _across(fraction: float) -> str:
    return decimal(100 * fraction, 2) + "%"


def _down(value: int, highest: int) -> int:
    return _HEIGHT - (2 * _HEIGHT * max(0, value) + highest) // (2 * highest)


def _rule(kind: str, y: int) -> str:
    return f'<line class="{kind}" x2="100%" y1="{y}" y2="{y}"/>'


def _mark(name: str) -> str:
    return f'<path class="mark {name.lower()}" d="{MARKS[name]}"/>'
