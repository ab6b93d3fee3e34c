"""Finds the blocks before and after a local edit, which are byte for byte the source's."""

import re
from bisect import bisect

from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.names import W

_STEP = 2048
_ROOT_TAG = re.compile(rb"<w:[^>]*+>")
_PARAGRAPH = re.compile(rb"<w:p[\s/>]")
# These are the same kind of element wherever they stand.
_BLOCKS = W.all("p tbl tr")


def untouched_blocks(part: Part, source: Part) -> set[Element]:
    """The nth paragraph tag in the bytes is the nth paragraph of the tree, which ties the two."""
    data, old = part.utf8, source.utf8
    root, old_root = _ROOT_TAG.search(data), _ROOT_TAG.search(old)
    if not root or not old_root or sorted(root[0][:-1].split()) != sorted(old_root[0][:-1].split()):
        return set()
    start, end = _changed_range(data[root.end() :], old[old_root.end() :])
    tags = [match.end() - root.end() for match in _PARAGRAPH.finditer(data)]
    paragraphs = list(part.root.iter(W.p))
    # A comment can hide a tag, and another prefix can hide a paragraph.
    if len(tags) != len(paragraphs) or b"<!" in data or data.find(b"<?", root.end()) >= 0:
        return set()
    before, after = bisect(tags, start), bisect(tags, end + len(b"<w:p>"))
    earlier = _beside(paragraphs[before - 1], preceding=True) if before else set()
    return earlier | (_beside(paragraphs[after], preceding=False) if after < len(tags) else set())


def _changed_range(data: bytes, old: bytes) -> tuple[int, int]:
    """Outside this range, `data` begins and ends as `old` does."""
    room = min(len(data), len(old))
    head = tail = 0
    while head + _STEP <= room and data.startswith(old[head : head + _STEP], head):
        head += _STEP
    while head + tail + _STEP <= room:
        end = len(old) - tail
        if not data.endswith(old[end - _STEP : end], 0, len(data) - tail):
            break
        tail += _STEP
    return head, len(data) - tail


def _beside(paragraph: Element, preceding: bool) -> set[Element]:
    chain = (paragraph, *paragraph.iterancestors())
    return {block for link in chain for block in link.itersiblings(*_BLOCKS, preceding=preceding)}
