"""The mean of paired differences, with a 95% interval."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

# Student's t at 97.5%, by degrees of freedom. Between two entries the wider applies.
_T = {
    1: 12.706,
    2: 4.303,
    3: 3.182,
    4: 2.776,
    5: 2.571,
    6: 2.447,
    7: 2.365,
    8: 2.306,
    9: 2.262,
    10: 2.228,
    12: 2.179,
    15: 2.131,
    20: 2.086,
    30: 2.042,
    60: 2.000,
    120: 1.980,
}
_ENOUGH_DOCUMENTS = 5


class Pair(NamedTuple):
    """One task. Its epochs are averaged, since they are not independent."""

    document: str
    difference: float


class Interval(NamedTuple):
    low: float
    high: float


def interval_of_mean(pairs: Sequence[Pair]) -> Interval | None:
    """None for a single pair, which says nothing of the spread."""
    if len(pairs) < 2:
        return None
    # Tasks on one document tend to go the same way, and then count for less.
    margin = _margin(enumerate(pair.difference for pair in pairs))
    if len({pair.document for pair in pairs}) >= _ENOUGH_DOCUMENTS:
        margin = max(margin, _margin(pairs))
    mean = fmean(pair.difference for pair in pairs)
    return Interval(mean - margin, mean + margin)


def interval_of_rate(pairs: Sequence[Pair]) -> Interval:
    """Adds a pair each way, as Bonett and Price do, or agreement would look like certainty."""
    differences = [*(pair.difference for pair in pairs), -1.0, 1.0]
    mean, margin = fmean(differences), _margin(enumerate(differences))
    plain = interval_of_mean(pairs) or Interval(-1, 1)
    return Interval(max(-1, min(mean - margin, plain.low)), min(1, max(mean + margin, plain.high)))


def _margin(grouped: Iterable[tuple[Hashable, float]]) -> float:
    """Half the width of a t interval, with a cluster-robust standard error."""
    values = list(grouped)
    mean = fmean(value for _, value in values)
    residuals: defaultdict[Hashable, float] = defaultdict(float)
    for group, value in values:
        residuals[group] += value - mean
    groups = len(residuals)
    error = math.hypot(*residuals.values()) * math.sqrt(groups / (groups - 1)) / len(values)
    return error * _T[max(freedom for freedom in _T if freedom < groups)]
