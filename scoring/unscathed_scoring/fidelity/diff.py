"""Differences between two sequences, in close to linear time."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

# An exact alignment takes one bit for each pair of items.
_EXACT_UP_TO = 2_000**2
_EXACT_AS_LAST_RESORT = 20_000**2

# Scripts without spaces are compared one character at a time.
_UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_WORD = re.compile(rf"[^\W{_UNSPACED}]+(?:[.,]\d+)*|.", re.DOTALL)

Ordered = TypeVar("Ordered", int, tuple[int, ...])


class Hunk(NamedTuple):
    """`a[a0:a1]` became `b[b0:b1]`."""

    a0: int
    a1: int
    b0: int
    b1: int


class Match(NamedTuple):
    a: int
    b: int
    size: int


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def hunks(a: Sequence[Hashable], b: Sequence[Hashable]) -> list[Hunk]:
    found: list[Hunk] = []
    waiting = [Hunk(0, len(a), 0, len(b))]
    while waiting:
        hunk = trimmed(a, b, waiting.pop())
        old, new = a[hunk.a0 : hunk.a1], b[hunk.b0 : hunk.b1]
        size = len(old) * len(new)
        if set(old).isdisjoint(new):
            found.extend([hunk] if old or new else [])
        elif size > _EXACT_UP_TO and (landmarks := _landmarks(old, new)):
            waiting.extend(_between(landmarks, hunk))
        elif size <= _EXACT_AS_LAST_RESORT:
            found.extend(_between(_exact(old, new), hunk))
        else:
            found.append(hunk)
    return sorted(found)


def text_hunks(a: Sequence[str], b: Sequence[str], a0: int = 0, b0: int = 0) -> list[Hunk]:
    """The hunks between two lists of strings, as offsets into their joined text."""
    found = hunks(a, b)
    at_a = list(accumulate(map(len, a), initial=a0))
    at_b = list(accumulate(map(len, b), initial=b0))
    return [Hunk(at_a[h.a0], at_a[h.a1], at_b[h.b0], at_b[h.b1]) for h in found]


def distance(a: str, b: str) -> int:
    return sum(h.a1 - h.a0 + h.b1 - h.b0 for h in text_hunks(words(a), words(b)))


def matches(found: Sequence[Hunk], length: int) -> Iterator[Match]:
    """What lies between the hunks, given the length of the first sequence."""
    a = b = 0
    for hunk in [*found, Hunk(length, length, 0, 0)]:
        if hunk.a0 > a:
            yield Match(a, b, hunk.a0 - a)
        a, b = hunk.a1, hunk.b1


def trimmed(a: Sequence[Hashable], b: Sequence[Hashable], hunk: Hunk) -> Hunk:
    a0, a1, b0, b1 = hunk
    while a0 < a1 and b0 < b1 and a[a0] == b[b0]:
        a0, b0 = a0 + 1, b0 + 1
    while a0 < a1 and b0 < b1 and a[a1 - 1] == b[b1 - 1]:
        a1, b1 = a1 - 1, b1 - 1
    return Hunk(a0, a1, b0, b1)


def _between(found: list[Match], within: Hunk) -> Iterator[Hunk]:
    a, b = within.a0, within.b0
    end = Match(within.a1 - within.a0, within.b1 - within.b0, 0)
    for match in [*found, end]:
        next_a, next_b = within.a0 + match.a, within.b0 + match.b
        if (next_a, next_b) != (a, b):
            yield Hunk(a, next_a, b, next_b)
        a, b = next_a + match.size, next_b + match.size


def _exact(a: Sequence[Hashable], b: Sequence[Hashable]) -> list[Match]:
    # Imported here because most comparisons never get this far, and it is slow to load.
    from rapidfuzz.distance import Indel

    numbers: dict[Hashable, int] = {}
    old, new = ([numbers.setdefault(item, len(numbers)) for item in side] for side in (a, b))
    blocks = Indel.editops(old, new).as_matching_blocks()
    return [Match(block.a, block.b, block.size) for block in blocks if block.size]


def _landmarks(a: Sequence[Hashable], b: Sequence[Hashable]) -> list[Match]:
    """The longest chain, in order on both sides, of items that are as frequent in both."""
    in_a, in_b = Counter(a), Counter(b)
    places: dict[Hashable, list[int]] = {}
    for index in reversed(range(len(b))):
        if in_a[b[index]] == in_b[b[index]]:
            places.setdefault(b[index], []).append(index)
    pairs = [(index, places[item].pop()) for index, item in enumerate(a) if item in places]
    return [Match(*pairs[n], 1) for n in longest_rising([place for _, place in pairs])]


def longest_rising(values: Sequence[Ordered]) -> list[int]:
    """The indices of a longest strictly increasing subsequence."""
    tails: list[Ordered] = []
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


def is_subsequence(part: str, whole: str) -> bool:
    remaining = iter(whole)
    return all(letter in remaining for letter in part)
