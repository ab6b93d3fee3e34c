"""Where the points, labels and ticks of a scatter chart go. The template draws them."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from unscathed_leaderboard import formats
from unscathed_leaderboard.intervals import Estimate
from unscathed_leaderboard.site.model import Pipeline

WIDTH, HEIGHT = 560, 380
LEFT, RIGHT, TOP, BOTTOM = 48, 540, 16, 336
_LETTER, _LINE, _LONGEST_LABEL = 6.4, 14, 34


class Label(NamedTuple):
    text: str
    x: float
    y: float

    @property
    def right(self) -> float:
        return self.x + _LETTER * len(self.text)

    def overlaps(self, other: "Label") -> bool:
        return self.x < other.right and other.x < self.right and abs(self.y - other.y) < _LINE


class Point(NamedTuple):
    pipeline: Pipeline
    x: float
    y: float
    low: float
    high: float
    is_on_frontier: bool
    label: Label | None
    words: str


class Axis(NamedTuple):
    place: Callable[[float], float]
    ticks: list[float]
    write: Callable[[float], str]


class Chart(NamedTuple):
    points: list[Point]
    across: Axis
    up: Axis


_QUARTERS = [0, 0.25, 0.5, 0.75, 1]
_UP = Axis(lambda rate: BOTTOM - rate * (BOTTOM - TOP), _QUARTERS, formats.whole_percent)

Values = Mapping[Pipeline, tuple[float, Estimate]]


def safety_against(figure: str, pipelines: Sequence[Pipeline]) -> Chart | None:
    """`figure` is `cost_usd` or `seconds`. One that is unknown or 0 has no place on the scale."""
    values = {
        each: (amount, safe)
        for each in pipelines
        if (amount := getattr(each.entry.figures, figure).value)
        and (safe := each.entry.figures.safe_rate)
    }
    if not values:
        return None
    write = formats.dollars if figure == "cost_usd" else formats.duration
    return _chart(values, _logarithmic([amount for amount, _ in values.values()], write), -1)


def reach_and_safety(pipelines: Sequence[Pipeline]) -> Chart | None:
    values = {
        each: (each.entry.figures.taken_on / each.entry.figures.attempts, safe)
        for each in pipelines
        if (safe := each.entry.figures.safe_when_taken_on)
    }
    across = Axis(lambda rate: LEFT + rate * (RIGHT - LEFT), _QUARTERS, formats.whole_percent)
    return _chart(values, across, 1) if values else None


def _chart(values: Values, across: Axis, better: int) -> Chart:
    """`better` is 1 if more is better across the chart, and -1 if less is."""
    scores = {each: (better * x, y.value) for each, (x, y) in values.items()}
    centres = {each: (across.place(x), _UP.place(y.value)) for each, (x, y) in values.items()}
    taken = [Label("..", x - _LETTER, y + 4) for x, y in centres.values()]
    points = []
    for each, (amount, rate) in values.items():
        (x, y), own = centres[each], scores[each]
        is_beaten = any(s != own and s[0] >= own[0] and s[1] >= own[1] for s in scores.values())
        free = (spot for spot in _spots(each, x, y) if not any(map(spot.overlaps, taken)))
        if label := next(free, None):
            taken.append(label)
        words = f"{each.entry.name}: {formats.percent(rate.value)} at {across.write(amount)}"
        bounds = _UP.place(rate.low), _UP.place(rate.high)
        points.append(Point(each, x, y, *bounds, not is_beaten, label, words))
    return Chart(sorted(points, key=lambda point: point.x), across, _UP)


def _spots(pipeline: Pipeline, x: float, y: float) -> Iterator[Label]:
    """Where a point's label could go, the best first."""
    run = pipeline.entry.run
    text = " · ".join(filter(None, (run.harness, (run.model or "").rpartition("/")[2])))
    text = text if len(text) <= _LONGEST_LABEL else f"{text[: _LONGEST_LABEL - 1]}…"
    text += "".join(f" ({mark})" for mark in pipeline.entry.marks)
    for rise in (0, -9, 9, -16, 16, -28, 28, -42, 42):
        for left in (x + 9, x - 9 - _LETTER * len(text)):
            spot = Label(text, left, y + 4 + rise)
            if spot.x >= LEFT and spot.right <= WIDTH and _LINE <= spot.y <= BOTTOM - 2:
                yield spot


def _logarithmic(amounts: Sequence[float], write: Callable[[float], str]) -> Axis:
    low, high = math.log10(min(amounts)) - 0.2, math.log10(max(amounts)) + 0.2
    steps = (1, 2, 5) if high - low < 2.5 else (1,)
    powers = range(math.floor(low), math.ceil(high), math.ceil((high - low) / 7))
    ticks = [
        step * 10.0**p for p in powers for step in steps if low <= p + math.log10(step) <= high
    ]

    def place(amount: float) -> float:
        return LEFT + (math.log10(amount) - low) / (high - low) * (RIGHT - LEFT)

    return Axis(place, ticks, write)
