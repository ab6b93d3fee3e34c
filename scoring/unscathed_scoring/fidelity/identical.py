"""Finds the blocks that both documents have byte for byte. They need no second look."""

import os
import re
from collections.abc import Container, Iterator

from lxml import etree

from unscathed_scoring.fidelity.diff import Hunk, hunks, matches
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.names import W

_SKIPPABLE = frozenset(W.all("p tbl tr sdt docPart"))
_CONTAINERS = frozenset(W.all("tbl sdt sdtContent"))
_DIVIDER = os.urandom(12).hex()
# The look-aheads keep these inside tags: text has its angle brackets escaped.
_NOISE = re.compile(
    rb' (?:w:rsid\w*|w14:(?:para|text)Id|xml:space)="[^"]*"(?=[^<>]*>)'
    rb"|<w:(?:proofErr|lastRenderedPageBreak)\b[^<>]*/>"
)


class Identical:
    """Each side maps a skipped element to whether it starts a run of them."""

    def __init__(self, source: Element, output: Element, unsettled: Container[Element]) -> None:
        self.source: dict[Element, bool] = {}
        self.output: dict[Element, bool] = {}
        self._unsettled = unsettled
        theirs = output.nsmap
        if all(theirs.get(prefix, uri) == uri for prefix, uri in source.nsmap.items()):
            self._descend(source, output)

    def _descend(self, source: Element, output: Element) -> None:
        old, new = list(source), list(output)
        changed = _changed_children(source, old, output, new)
        # A changed paragraph can join the next, so the neighbours of a change are read too.
        opened = {index for hunk in changed for index in (hunk.a0 - 1, hunk.a1)}
        for index in [i for i, child in enumerate(old) if child in self._unsettled]:
            opened.update((index - 1, index, index + 1))
        for match in matches(changed, len(old)):
            starts_run = True
            for index in range(match.a, match.a + match.size):
                left, right = old[index], new[index - match.a + match.b]
                if index not in opened and left.tag in _SKIPPABLE:
                    self.source[left] = self.output[right] = starts_run
                    starts_run = False
                    continue
                starts_run = True
                if left.tag in _CONTAINERS:
                    self._descend(left, right)
        for hunk in changed:
            for left, right in _counterparts(old[hunk.a0 : hunk.a1], new[hunk.b0 : hunk.b1]):
                self._descend(left, right)


def _changed_children(
    source: Element, old: list[Element], output: Element, new: list[Element]
) -> list[Hunk]:
    before, after = _serialised(source, old), _serialised(output, new)
    changed = hunks(_split(before), _split(after))
    if sum(hunk.a1 - hunk.a0 for hunk in changed) > max(20, len(old) // 4):
        return hunks(_split(_NOISE.sub(b"", before)), _split(_NOISE.sub(b"", after)))
    return changed


def _serialised(parent: Element, children: list[Element]) -> bytes:
    """With dividers between the children: far quicker than serialising them one by one."""
    text, tails = parent.text, [child.tail for child in children]
    parent.text = _DIVIDER
    for child in children:
        child.tail = _DIVIDER
    try:
        return etree.tostring(parent, encoding="utf-8", with_tail=False)
    finally:
        parent.text = text
        for child, tail in zip(children, tails, strict=True):
            child.tail = tail


def _split(serialised: bytes) -> list[bytes]:
    return serialised.split(_DIVIDER.encode())[1:-1]


def _counterparts(old: list[Element], new: list[Element]) -> Iterator[tuple[Element, Element]]:
    before = [each for each in old if each.tag in _CONTAINERS]
    after = [each for each in new if each.tag in _CONTAINERS]
    if [each.tag for each in before] == [each.tag for each in after]:
        yield from zip(before, after, strict=True)
