"""Where the lines and labels of a chart over steps go. The template draws them."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from unscathed_leaderboard.formats import whole_percent

if TYPE_CHECKING:
    from unscathed_leaderboard.studies.accumulation import Curve, Step, Trial

WIDTH, HEIGHT = 560, 270
LEFT, SAVE, RIGHT, TOP, BOTTOM, LABELS = 44, 84, 330, 12, 228, 348
_LINE, _LONGEST_NAME = 13, 24
# Steps of this size round the colour wheel keep neighbours far apart.
_GOLDEN_ANGLE = 137.5


class Series(NamedTuple):
    label: str
    shares: Sequence[float]
    hue: int | None = None
    """None for all those that did as they should."""
    is_dashed: bool = False


class Chart:
    def __init__(
        self, series: Sequence[Series], ideal: Sequence[float], flawless: list["Curve"]
    ) -> None:
        self.series = sorted(series, key=lambda each: -each.shares[-1])
        self.steps, self.start, self.flawless = len(ideal) - 1, ideal[0], flawless
        most = max((share for each in series for share in each.shares), default=1)
        gap = math.ceil(most / 5) if most > 2 else 0.25
        self.up = [gap * tick for tick in range(math.ceil(max(most, 1) / gap) + 1)]
        self.across = range(0, self.steps + 1, math.ceil(self.steps / 4))
        self.height = max(HEIGHT, TOP + _LINE * (len(series) + 1))

    def x(self, step: int) -> float:
        return round(SAVE + step / self.steps * (RIGHT - SAVE), 1)

    def y(self, share: float) -> float:
        return round(BOTTOM - share / self.up[-1] * (BOTTOM - TOP), 1)

    def labelled(self) -> Iterator[tuple[Series, float]]:
        """Each label is as near to its line's end as the others allow."""
        lowest, above = max(BOTTOM, TOP + _LINE * len(self.series)), float(TOP - _LINE)
        for place, each in enumerate(self.series, 1):
            room = lowest - _LINE * (len(self.series) - place)
            yield each, (above := min(max(self.y(each.shares[-1]), above + _LINE), room))


def survival(trial: "Trial", kind: str) -> Chart:
    def copies(step: "Step") -> float:
        return 1 + step.copies.get(kind, 0) / trial.totals[kind]

    whole = [1.0] * (len(trial.places) + 1)
    kept, flawless = _departures(trial, lambda step: trial.kept(step, kind), whole)
    grown, single = _departures(
        trial, copies, whole, lambda share: f"+{round((share - 1) * trial.totals[kind]):,}"
    )
    dashed = [each._replace(is_dashed=True) for each in grown]
    return _chart([*kept, *dashed], [each for each in flawless if each in single], whole)


def edits(trial: "Trial") -> Chart:
    asked = len(trial.places)
    ideal = [step / asked for step in range(asked + 1)]
    return _chart(*_departures(trial, lambda step: step.edits / asked, ideal), ideal)


def sizes(trial: "Trial", least: float) -> Chart:
    """Only of the files that grew at least so many times over."""
    level = [1.0] * (len(trial.places) + 1)
    series, _ = _departures(
        trial, lambda step: step.size or 0, level, "{:,.1f}×".format, lambda curve: curve.steps
    )
    rest = [each for each in trial.shown if all((s.size or 0) < least for s in each.steps)]
    return _chart(
        [each for each in series if max(each.shares) >= least], rest, level, f"<{least:g}×"
    )


def _chart(
    series: list[Series], flawless: list["Curve"], ideal: Sequence[float], mark: str = "100%"
) -> Chart:
    """To keep everything is no merit in a pipeline that edited nothing."""
    tested = [each for each in flawless if each.last.edits]
    rest = [Series(f"{mark} those named below", ideal)] if tested else []
    return Chart([*rest, *series], ideal, tested)


def _departures(
    trial: "Trial",
    share: Callable[["Step"], float],
    ideal: Sequence[float],
    write: Callable[[float], str] = whole_percent,
    steps: Callable[["Curve"], list["Step"]] = lambda curve: curve.measured,
) -> tuple[list[Series], list["Curve"]]:
    series, flawless = [], []
    for number, curve in enumerate(trial.shown):
        shares = [share(step) for step in steps(curve)]
        if shares == ideal[: len(shares)]:
            flawless.append(curve)
        else:
            name = curve.name
            name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
            hue = round(number * _GOLDEN_ANGLE) % 360
            series.append(Series(f"{write(shares[-1])} {name}", shares, hue))
    return series, flawless
