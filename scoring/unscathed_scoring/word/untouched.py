"""Finds the blocks before and after a local edit, which are byte for byte the source's."""

import re
from itertools import pairwise

from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.names import W

_STEPS = (2**16, 2**11, 2**5)
_ROOT_TAG = re.compile(rb"<w:[^>]*+>")
_PARAGRAPH = re.compile(rb"<(?:w:p[\s/>]|[!?])")


class Untouched:
    """The nth paragraph tag in the bytes is the nth paragraph of the tree, which ties the two."""

    def __init__(self, part: Part, source: Part) -> None:
        self._leading: dict[Element, int] = {}
        self._trailing: dict[Element, int] = {}
        data, old = part.utf8, source.utf8
        root, old_root = _ROOT_TAG.search(data), _ROOT_TAG.search(old)
        if not root or not old_root or _words(root[0]) != _words(old_root[0]):
            return
        start, end = _changed_range(data, root.end(), old, old_root.end())
        # A tag that a boundary cuts in two is counted nowhere, so the boundaries go to tags.
        start, end = data.rfind(b"<", 0, start + 1), data.find(b"<", end) % (len(data) + 1)
        spans = ((root.end(), start), (max(start, root.end()), end), (end, len(data)))
        tags = [_PARAGRAPH.findall(data, *span) for span in spans]
        paragraphs = list(part.root.iter(W.p))
        # A comment can hide a tag, and another prefix can hide a paragraph.
        is_plain = {b"<!", b"<?"}.isdisjoint(set().union(*tags))
        if is_plain and sum(map(len, tags)) == len(paragraphs):
            self._leading = _siblings(paragraphs[len(tags[0]) - 1], True) if tags[0] else {}
            self._trailing = _siblings(paragraphs[-len(tags[2])], False) if tags[2] else {}

    def __bool__(self) -> bool:
        return bool(self._leading or self._trailing)

    def edges(self, parent: Element) -> tuple[int, int]:
        """How many of its first children, and how many of its last, are untouched."""
        return self._leading.get(parent, 0), self._trailing.get(parent, 0)

    def touched(self, parent: Element) -> list[Element]:
        leading, trailing = self.edges(parent)
        return parent[leading : len(parent) - trailing]


def untouched(part: Part, source: Part) -> Untouched:
    """Worked out once for each pair, since soundness and fidelity both ask."""
    if source not in part.memo:
        part.memo[source] = Untouched(part, source)
    found = part.memo[source]
    assert isinstance(found, Untouched)
    return found


def _words(tag: bytes) -> list[bytes]:
    return sorted(tag[:-1].split())


def _changed_range(data: bytes, start: int, old: bytes, old_start: int) -> tuple[int, int]:
    """Outside this range, `data` begins and ends as `old` does."""
    view = memoryview(old)
    room = min(len(data) - start, len(old) - old_start)
    head = tail = 0
    for step in _STEPS:
        while head + step <= room and data.startswith(
            view[old_start + head : old_start + head + step], start + head
        ):
            head += step
    for step in _STEPS:
        while head + tail + step <= room and data.endswith(
            view[len(old) - tail - step : len(old) - tail], 0, len(data) - tail
        ):
            tail += step
    return start + head, len(data) - tail


def _siblings(paragraph: Element, preceding: bool) -> dict[Element, int]:
    """For each ancestor: how many of its children come before, or after, the paragraph's."""
    counts = {}
    chain = [paragraph, *paragraph.iterancestors()]
    for child, parent in pairwise(chain):
        index = parent.index(child)
        counts[parent] = index if preceding else len(parent) - index - 1
    return counts
