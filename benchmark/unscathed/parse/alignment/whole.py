"""Pairs the passages that say just the same, which is most of them and needs no tokens."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from unscathed.parse.alignment.passages import Passage, free
from unscathed_scoring.fidelity.diff import longest_rising

# A shorter passage that is out of place may be the same by chance.
_DISTINCTIVE = 16

Alike = tuple[list[int], list[int]]


class Gap(NamedTuple):
    """What lies between two pairs, on each side."""

    gold: list[Passage]
    pred: list[Passage]


def _alike(gold: list[Passage], pred: list[Passage]) -> Iterator[Alike]:
    """For each text that both sides have, where they have it."""
    ours, theirs = defaultdict(list), defaultdict(list)
    for index, passage in enumerate(gold):
        for reading in passage.readings:
            ours[reading].append(index)
    for index, passage in enumerate(pred):
        for key in passage.as_written():
            if key in ours:
                theirs[key].append(index)
                break
    return ((ours[key], places) for key, places in theirs.items())


def _alike_in_setting(gold: list[Passage], pred: list[Passage]) -> Iterator[Alike]:
    """Tells a heading from the same words in a text box or a table."""
    for ours, theirs in _alike(gold, pred):
        settings: dict[tuple[str, bool], Alike] = defaultdict(lambda: ([], []))
        for side, (among, indices) in enumerate(((gold, ours), (pred, theirs))):
            for index in indices:
                settings[among[index].block.kind, bool(among[index].within)][side].append(index)
        yield from settings.values()


def _chain(alike: Iterator[Alike]) -> list[tuple[int, int]]:
    """As in a patience diff, a repeated text is trusted only where both have it equally often."""
    groups = (zip(*each, strict=True) for each in alike if len(each[0]) == len(each[1]))
    pairs = sorted((pair for group in groups for pair in group), key=lambda p: (p[0], -p[1]))
    return [pairs[n] for n in longest_rising([j for _, j in pairs])]


def pair_in_order(gold: list[Passage], pred: list[Passage]) -> list[Gap]:
    gaps, pending = [], [Gap(gold, pred)]
    while pending:
        gap = pending.pop()
        if not (chain := _chain(_alike(*gap)) or _chain(_alike_in_setting(*gap))):
            gaps.append(gap)
            continue
        for i, j in chain:
            gap.gold[i].pair(gap.pred[j])
        for (i, j), (next_i, next_j) in pairwise([(-1, -1), *chain, (len(gold), len(pred))]):
            if (ours := gap.gold[i + 1 : next_i]) and (theirs := gap.pred[j + 1 : next_j]):
                pending.append(Gap(ours, theirs))
    return gaps


def pair_distinctive(gold: list[Passage], pred: list[Passage]) -> None:
    """Takes moved paragraphs, notes and the like out of the way of the comparison by tokens."""
    gold, pred = free(gold), free(pred)
    flow = "\n".join(each.key for each in gold if each.aside is None)
    for ours, theirs in _alike(gold, pred):
        one, other = gold[ours[0]], pred[theirs[0]]
        is_only = len(ours) == len(theirs) == 1 and len(one.key) >= _DISTINCTIVE
        # A line of the contents may read just like a heading that has changed.
        fits = other.block.kind in ("paragraph", one.block.kind)
        if is_only and one.twin is None and (one.key not in flow if one.aside else fits):
            one.pair(other)


def pair_anywhere(gold: list[Passage], pred: list[Passage]) -> None:
    gold, pred = free(gold), free(pred)
    for ours, theirs in _alike(gold, pred):
        # One that may be left out has no key, and waits for those that may not.
        wanted = sorted(free(gold[each] for each in ours), key=lambda each: not each.key)
        for one, index in zip(wanted, theirs, strict=False):
            one.pair(pred[index])
