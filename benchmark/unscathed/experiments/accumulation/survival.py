"""Counts what a later file still has of the original, and what it has more than once."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from unscathed.experiments.accumulation.inventory import Inventory, Thing
from unscathed_scoring.fidelity import diff

TEXT, CHARACTERS = "text", "characters"
# One of these is much like the next, so more of them are not copies of anything.
_COMMONPLACE = (CHARACTERS, "paragraphs", "lists", "table_formatting")
_VISIBLE = re.compile(r"\S")


class Tally(NamedTuple):
    lost: Counter[str]
    copies: Counter[str]


def totals(original: Inventory) -> Counter[str]:
    return _by_kind(_with_words(original))


def tally(original: Inventory, later: Inventory) -> Tally:
    """A thing is kept if one that means the same stands on the same words."""
    old, new = diff.words(original.text), diff.words(later.text)
    hunks = diff.text_hunks(old, new)
    shared = list(diff.matches(hunks, original.size))
    before = _placed(original, [(each.a, each.size) for each in shared])
    after = _placed(later, [(each.b, each.size) for each in shared])
    unmatched = Counter(each for each in before if each.kind != CHARACTERS) - Counter(after)
    lost = _by_kind([*unmatched.elements(), *_uncovered(before, after)])
    lost[TEXT] = sum(len(_words(original.text[each.a0 : each.a1])) for each in hunks)
    return Tally(+lost, _copies(original, later))


def _words(text: str) -> list[str]:
    return [word for word in diff.words(text) if word != " "]


def _things(inventory: Inventory) -> list[Thing]:
    """Without the formatting of mere spaces."""
    text = inventory.text
    return [
        each
        for each in inventory.things
        if each.kind != CHARACTERS or _VISIBLE.search(text, each.start, each.end)
    ]


def _with_words(inventory: Inventory) -> list[Thing]:
    return [*(Thing(TEXT, word) for word in _words(inventory.text)), *_things(inventory)]


def _by_kind(things: Iterable[Thing]) -> Counter[str]:
    return Counter(each.kind for each in things)


def _placed(inventory: Inventory, shared: list[tuple[int, int]]) -> list[Thing]:
    """Counts places in the visible characters that both files have, so one loss moves nothing."""
    text = inventory.text
    marks = [m.start() for at, size in shared for m in _VISIBLE.finditer(text, at, at + size)]
    return [
        Thing(kind, meaning, bisect_left(marks, start), bisect_left(marks, end))
        for kind, meaning, start, end in _things(inventory)
    ]


def _uncovered(before: list[Thing], after: list[Thing]) -> Iterator[Thing]:
    """A stretch of formatting is kept even if its neighbour has come to look like it."""
    spans: dict[Hashable, list[tuple[int, int]]] = defaultdict(list)
    for thing in (each for each in after if each.kind == CHARACTERS):
        alike = spans[thing.meaning]
        start = alike.pop()[0] if alike and alike[-1][1] == thing.start else thing.start
        alike.append((start, thing.end))
    for thing in (each for each in before if each.kind == CHARACTERS):
        alike = spans[thing.meaning]
        index = bisect_right(alike, thing.start, key=lambda span: span[0])
        if not (index and thing.start < thing.end <= alike[index - 1][1]):
            yield thing


def _copies(original: Inventory, later: Inventory) -> Counter[str]:
    had, has = (
        Counter(Thing(t.kind, t.meaning) for t in _with_words(each) if t.kind not in _COMMONPLACE)
        for each in (original, later)
    )
    return _by_kind(each for each in (has - had).elements() if each in had)
