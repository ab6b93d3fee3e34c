"""Pairs the things that should be there with those that are, by what they hold."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from unscathed_scoring.fidelity import diff

# A feature that more candidates share than this does not help to find one.
_MOST_SHARING = 24
_LEAST_LIKENESS = 0.4
_SAME_GAP = 0.25
_SAME_PLACE = 0.1


class Fate(IntEnum):
    """What should become of a thing. The earlier has the better claim to a partner."""

    STAYS = 0
    MOVES = 1
    ARRIVES = 2
    GOES = 3


class Sketch(NamedTuple):
    states: tuple[Hashable, ...]
    """What it holds: first as it should be, and then, if that differs, as it was."""
    features: Callable[[], frozenset[Hashable]]
    kind: Hashable = None
    """Two things with nothing in common may still be paired by their place, if this is the same."""
    fate: Fate = Fate.STAYS
    detail: Callable[[], Hashable] | None = None
    """What tells it from others that hold the same, unless an edit may change that."""


def pair_up(expected: Sequence[Sketch], actual: Sequence[Sketch]) -> dict[int, int]:
    """From indexes of the one to indexes of the other. Takes close to linear time."""
    pairs = _in_order(expected, actual)
    if len(pairs) < min(len(expected), len(actual)):
        _by_likeness(expected, actual, pairs)
        _by_place(expected, actual, pairs)
        _uncross(expected, pairs)
        backwards = {new: old for old, new in pairs.items()}
        _uncross(actual, backwards)
        pairs = {old: new for new, old in backwards.items()}
        for group in (each for each in _twins(expected, pairs) if len(each) > 1):
            pairs |= _by_detail(expected, actual, {index: pairs[index] for index in group})
    return pairs


def _in_order(expected: Sequence[Sketch], actual: Sequence[Sketch]) -> dict[int, int]:
    staying = [index for index, each in enumerate(expected) if each.fate is Fate.STAYS]
    if len(staying) == len(expected) == len(actual):
        same = {i: i for i in staying if actual[i].states[0] in expected[i].states}
        if len(same) >= len(actual) - 1:
            return same
    hunks = diff.hunks([expected[i].states[0] for i in staying], [s.states[0] for s in actual])
    found = diff.matches(hunks, len(staying))
    return {staying[a + step]: b + step for a, b, size in found for step in range(size)}


def _gaps(count: int, anchors: dict[int, int]) -> dict[int, int]:
    """For each index without a partner, the anchor that it follows."""
    gaps, last = {}, -1
    for index in range(count):
        if index in anchors:
            last = anchors[index]
        else:
            gaps[index] = last
    return gaps


def _by_likeness(
    expected: Sequence[Sketch], actual: Sequence[Sketch], pairs: dict[int, int]
) -> None:
    olds, news = _gaps(len(expected), pairs), _gaps(len(actual), {j: j for j in pairs.values()})
    features = {j: actual[j].features() for j in news}
    holders: dict[Hashable, list[int]] = defaultdict(list)
    for j, held in features.items():
        for feature in (*held, actual[j].states):
            holders[feature].append(j)
    scored, opposite = [], _opposites(expected, olds, news)
    for i, gap in olds.items():
        own, states, fate = expected[i].features(), expected[i].states, expected[i].fate
        twins = {j for state in states for j in holders.get((state,), ())[:_MOST_SHARING]}
        sharing = (holders.get(each, ()) for each in own)
        for j in twins.union(*(each for each in sharing if len(each) <= _MOST_SHARING)):
            likeness = 2 if j in twins else _likeness(own, features[j], fate)
            # What was there before has the better claim to its own twin, wherever that stands.
            is_opposite = opposite.get(i) == j and not (j in twins and fate is Fate.ARRIVES)
            likeness += _SAME_GAP * (news[j] == gap) + _SAME_PLACE * is_opposite
            # A new slide shares its footers with the one that it replaces, and is not that one.
            waits = fate is Fate.GOES and j not in twins
            scored += [(waits, -likeness, fate, i, j)] * (likeness >= _LEAST_LIKENESS)
    for *_, i, j in sorted(scored):
        if i not in pairs and j in news:
            pairs[i] = j
            del news[j]


def _likeness(own: frozenset[Hashable], other: frozenset[Hashable], fate: Fate) -> float:
    """An arrival that holds all that was asked is known by that, whatever else it holds."""
    shared = len(own & other) / len(own | other)
    return max(shared, _LEAST_LIKENESS) if fate is Fate.ARRIVES and own <= other else shared


def _opposites(
    expected: Sequence[Sketch], olds: dict[int, int], news: dict[int, int]
) -> dict[int, int]:
    """The pairs that there would be if each gap held just what it should."""
    waiting: dict[int, list[int]] = defaultdict(list)
    for j, gap in reversed(news.items()):
        waiting[gap].append(j)
    wanted = ((i, gap) for i, gap in olds.items() if expected[i].fate is not Fate.GOES)
    return {i: waiting[gap].pop() for i, gap in wanted if waiting[gap]}


def _by_place(expected: Sequence[Sketch], actual: Sequence[Sketch], pairs: dict[int, int]) -> None:
    groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for i, gap in _gaps(len(expected), pairs).items():
        groups[gap, expected[i].kind][0].append(i)
    for j, gap in _gaps(len(actual), {j: j for j in pairs.values()}).items():
        groups[gap, actual[j].kind][1].append(j)
    for olds, news in groups.values():
        pairs.update(_likeliest(expected, olds, news))


def _likeliest(expected: Sequence[Sketch], olds: list[int], news: list[int]) -> dict[int, int]:
    chosen = sorted(olds, key=lambda i: expected[i].fate)[: len(news)]
    return dict(zip(sorted(chosen), news, strict=False))


def _uncross(sketches: Sequence[Sketch], pairs: dict[int, int]) -> None:
    """Things that hold the same take their partners in order."""
    for group in _twins(sketches, pairs):
        pairs.update(zip(group, sorted(pairs[index] for index in group), strict=True))


def _twins(sketches: Sequence[Sketch], pairs: dict[int, int]) -> list[list[int]]:
    twins: dict[Hashable, list[int]] = defaultdict(list)
    for index in sorted(pairs):
        twins[sketches[index].states[0]].append(index)
    return list(twins.values())


def _by_detail(
    expected: Sequence[Sketch], actual: Sequence[Sketch], twins: dict[int, int]
) -> dict[int, int]:
    """Twins that can be told apart, such as agendas that each stress another line."""
    groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, (sketches, indexes) in enumerate(((expected, twins), (actual, twins.values()))):
        for index in sorted(indexes):
            if (detail := sketches[index].detail) is None:
                return twins
            groups[detail()][side].append(index)
    pairs: dict[int, int] = {}
    for olds, news in (each for each in groups.values() if len(each[0]) >= len(each[1])):
        # Of equal claims, that of the partner it already has comes first.
        olds.sort(key=lambda i: twins[i] not in news)
        pairs.update(_likeliest(expected, olds, news))
    others = sorted(twins.keys() - pairs.keys()), sorted({*twins.values()} - {*pairs.values()})
    return pairs | dict(zip(*others, strict=True))


def strays(pairs: dict[int, int], arriving: Callable[[int], bool] = lambda _: False) -> set[int]:
    """Those that are out of place. What should have stayed is the measure for what arrives."""
    order = sorted(pairs, key=pairs.__getitem__)
    staying = [index for index in order if not arriving(index)]
    found = set(_out_of_order(staying))
    steady = [index for index in staying if index not in found]
    places = [pairs[index] for index in steady]
    arrivals = [index for index in order if arriving(index)]
    found |= {i for i in arrivals if bisect(steady, i) != bisect(places, pairs[i])}
    return found.union(_out_of_order([index for index in arrivals if index not in found]))


def _out_of_order(indexes: list[int]) -> Iterator[int]:
    for hunk in diff.hunks(indexes, sorted(indexes)):
        yield from indexes[hunk.a0 : hunk.a1]
