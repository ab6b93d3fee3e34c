"""Pairs the passages that say just the same, which is most of them and needs no tokens."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unscathed.parse.alignment.passages import Passage, Place, free

# A shorter passage that is out of place may be the same by chance.
_DISTINCTIVE = 16


class Gap(NamedTuple):
    """What lies between two pairs, on each side."""

    gold: list[Passage]
    pred: list[Passage]


def _alike(gold: list[Passage], pred: list[Passage]) -> Iterator[tuple[list[int], list[int]]]:
    """For each text that both sides have, where they have it."""
    ours, theirs = defaultdict(list), defaultdict(list)
    for index, passage in enumerate(gold):
        for reading in passage.readings:
            ours[reading].append(index)
    for index, passage in enumerate(pred):
        if passage.is_plain and passage.key in ours:
            theirs[passage.key].append(index)
    return ((ours[key], places) for key, places in theirs.items())


def pair_in_order(gold: list[Passage], pred: list[Passage]) -> list[Gap]:
    """As in a patience diff, a repeated text is trusted only where both have it equally often."""
    gaps, pending = [], [Gap(gold, pred)]
    while pending:
        gap = pending.pop()
        groups = (zip(*each, strict=True) for each in _alike(*gap) if len(each[0]) == len(each[1]))
        candidates = sorted((i, -j) for group in groups for i, j in group)
        chain = [candidates[n] for n in longest_rising([(-j, 0) for _, j in candidates])]
        if not chain:
            gaps.append(gap)
            continue
        last_i = last_j = -1
        for i, j in [*((i, -j) for i, j in chain), (len(gap.gold), len(gap.pred))]:
            if i > last_i + 1 and j > last_j + 1:
                pending.append(Gap(gap.gold[last_i + 1 : i], gap.pred[last_j + 1 : j]))
            if i < len(gap.gold):
                gap.gold[i].pair(gap.pred[j])
            last_i, last_j = i, j
    return gaps


def pair_distinctive(gold: list[Passage], pred: list[Passage]) -> None:
    """Takes moved paragraphs, notes and the like out of the way of the comparison by tokens."""
    gold, pred = free(gold), free(pred)
    flow = "\n".join(each.key for each in gold if each.aside is None)
    for ours, theirs in _alike(gold, pred):
        one, other = gold[ours[0]], pred[theirs[0]]
        is_only = len(ours) == len(theirs) == 1 and len(one.key) >= _DISTINCTIVE
        if is_only and one.twin is None and (one.aside is None or one.key not in flow):
            one.pair(other)


def pair_anywhere(gold: list[Passage], pred: list[Passage]) -> None:
    gold, pred = free(gold), free(pred)
    for ours, theirs in _alike(gold, pred):
        for one, index in zip(free(gold[each] for each in ours), theirs, strict=False):
            one.pair(pred[index])


def longest_rising(values: Sequence[Place]) -> list[int]:
    """The indices of a longest strictly increasing subsequence."""
    tails: list[Place] = []
    ends: list[int] = []
    before: list[int] = []
    for index, value in enumerate(values):
        length = bisect_left(tails, value)
        before.append(ends[length - 1] if length else -1)
        tails[length : length + 1], ends[length : length + 1] = [value], [index]
    chain = ends[-1:]
    while chain and before[chain[-1]] >= 0:
        chain.append(before[chain[-1]])
    return chain[::-1]
