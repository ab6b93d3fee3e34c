"""95% intervals for rates and for paired differences, and pass^k.

Tasks on one document tend to go the same way, so the document is the unit of evidence.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

ENOUGH_DOCUMENTS = 5
"""With fewer, their spread cannot be estimated, and the task is the unit."""

# Student's t at 97.5%, by degrees of freedom. Between two entries the wider applies.
_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447, 7: 2.365, 8: 2.306}
_T |= {9: 2.262, 10: 2.228, 12: 2.179, 15: 2.131, 20: 2.086, 30: 2.042, 60: 2.000, 120: 1.980}
# A few events say little of how they bunch, so this correlation counts as this many events more.
_ASSUMED_CORRELATION, _ASSUMED_EVENTS = 0.3, 8


Cluster = tuple[int, float, float]
"""Of the values of one document: their number, their sum, and the sum of their squares."""


class Interval(NamedTuple):
    low: float
    high: float


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def clustered(values: Iterable[tuple[Hashable, float]]) -> list[Cluster]:
    groups = defaultdict(list)
    for group, value in values:
        groups[group].append(value)
    return [(len(each), sum(each), sum(v * v for v in each)) for each in groups.values()]


def rate(clusters: Sequence[Cluster]) -> Estimate:
    """Of values that are 0 or 1: Wilson's interval, on the effective number of attempts."""
    size, total, _ = _pooled(clusters)
    share = total / size
    t = _t(len(clusters)) if len(clusters) >= ENOUGH_DOCUMENTS else _T[max(_T)]
    weight = t * t * _design_effect(clusters) / size
    centre = (share + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight)
    low, high = centre - margin if total else 0, centre + margin if total < size else 1
    return Estimate(share, low, high)


def difference_of_means(clusters: Sequence[Cluster]) -> Interval | None:
    """Of one difference for each task. None for a single task, which shows no spread."""
    size, total, _ = whole = _pooled(clusters)
    if size < 2:
        return None
    margin = _margin_over_tasks(whole)
    if len(clusters) >= ENOUGH_DOCUMENTS:
        margin = max(margin, _t(len(clusters)) * math.sqrt(_variance(clusters, whole)))
    return Interval(total / size - margin, total / size + margin)


def difference_of_rates(clusters: Sequence[Cluster]) -> Estimate:
    """Adds a task each way, as Bonett and Price do, or agreement would look like certainty."""
    size, total, squares = _pooled(clusters)
    mean, margin = total / (size + 2), _margin_over_tasks((size + 2, total, squares + 2))
    plain = difference_of_means(clusters) or Interval(-1, 1)
    low, high = max(-1, min(mean - margin, plain.low)), min(1, max(mean + margin, plain.high))
    return Estimate(total / size, low, high)


def mean_share(shares: Sequence[float]) -> Estimate:
    """Of one value from 0 to 1 for each document. Adds a 0 and a 1, for the same reason."""
    padded = clustered(enumerate([*shares, 0, 1]))
    size, total, _ = whole = _pooled(padded)
    mean, margin = math.fsum(shares) / len(shares), _margin_over_tasks(whole)
    low, high = min(mean, total / size - margin), max(mean, total / size + margin)
    return Estimate(mean, max(0, low), min(1, high))


def pass_hat(tasks: Mapping[tuple[int, int], int], k: int) -> float | None:
    """The chance that k tries at a task are all safe. `tasks` counts each (tries, safe)."""
    enough = {key: count for key, count in tasks.items() if key[0] >= k}
    chances = (n * math.comb(safe, k) / math.comb(tries, k) for (tries, safe), n in enough.items())
    return math.fsum(chances) / sum(enough.values()) if enough else None


def _design_effect(clusters: Sequence[Cluster]) -> float:
    """How many attempts are worth one independent attempt."""
    size, total, _ = whole = _pooled(clusters)
    most = sum(each * each for each, _, _ in clusters) / size
    assumed = 1 + (most - 1) * _ASSUMED_CORRELATION
    events = min(total, size - total)
    if len(clusters) < 2 or not events:
        return assumed if len(clusters) > 1 else most
    seen = _variance(clusters, whole) * size**3 / (events * (size - events))
    blended = (events * seen + _ASSUMED_EVENTS * assumed) / (events + _ASSUMED_EVENTS)
    return min(most, max(1, seen, blended))


def _pooled(clusters: Sequence[Cluster]) -> Cluster:
    sizes, totals, squares = zip(*clusters, strict=True)
    return sum(sizes), math.fsum(totals), math.fsum(squares)


def _variance(clusters: Sequence[Cluster], whole: Cluster) -> float:
    """The cluster-robust variance of the mean."""
    mean, count = whole[1] / whole[0], len(clusters)
    scatter = math.fsum([(total - mean * size) ** 2 for size, total, _ in clusters])
    return scatter * count / (count - 1) / whole[0] ** 2


def _margin_over_tasks(whole: Cluster) -> float:
    size, total, squares = whole
    return _t(size) * math.sqrt(max(0, squares - total**2 / size) / (size - 1) / size)


def _t(units: int) -> float:
    return _T[max(freedom for freedom in _T if freedom < units)]
