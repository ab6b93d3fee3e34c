"""Finds the blocks before and after a local edit, which are byte for byte the source's."""

import re
from itertools import pairwise

from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element

_STEPS = (2**16, 2**12, 2**8, 2**4, 1)
_LONGEST_LOCAL_EDIT = 2**16
_MOSTLY = 0.8
_ROOT_TAG = re.compile(rb"<w:[^>]*+>")
_PARAGRAPH = re.compile(rb"<(?:w:p[\s/>]|[!?])")

# These change what the markup inside or after them means.
_FAR_REACHING = (
    *(b"xmlns", b"trPr", b"tcPr", b":tr>", b":tc>"),
    *(b"sdtPr", b"txbxContent", b"Fallback", b"<!", b"<?"),
)


class Untouched:
    """The nth paragraph tag in the bytes is the nth paragraph of the tree, which ties the two."""

    def __init__(self, part: Part, source: Part) -> None:
        self._leading: dict[Element, int] = {}
        self._trailing: dict[Element, int] = {}
        self._rewritten: bytes | None = None
        data, old = part.utf8, source.utf8
        root, old_root = _ROOT_TAG.search(data), _ROOT_TAG.search(old)
        if not root or not old_root or _words(root[0]) != _words(old_root[0]):
            return
        if _encoding(part) != _encoding(source):
            return
        start, end = _changed_range(data, root.end(), old, old_root.end())
        # Out to whole tags, and to the tag that holds any changed text.
        start, end = data.rfind(b"<", 0, start), data.find(b"<", end) % (len(data) + 1)
        if end - start > _MOSTLY * len(data):
            return
        spans = ((root.end(), start), (max(start, root.end()), end), (end, len(data)))
        tags = [_PARAGRAPH.findall(data, *span) for span in spans]
        paragraphs = list(part.root.iter(W.p))
        # A comment can hide a tag, and another prefix can hide a paragraph.
        is_plain = {b"<!", b"<?"}.isdisjoint(set().union(*tags))
        if is_plain and sum(map(len, tags)) == len(paragraphs):
            self._leading = _siblings(paragraphs[len(tags[0]) - 1], True) if tags[0] else {}
            self._trailing = _siblings(paragraphs[-len(tags[2])], False) if tags[2] else {}
            if end - start <= _LONGEST_LOCAL_EDIT:
                shift = old_root.end() - root.end()
                self._rewritten = _rewritten(
                    data, start, end, old[start + shift : len(old) - len(data) + end]
                )

    def __bool__(self) -> bool:
        return bool(self._leading or self._trailing)

    def spares(self, *names: bytes) -> bool:
        """Whether all markup with these names is as it was, and stands in what it stood in.

        Both parts are well-formed and end alike, so what follows the edit keeps its ancestors.
        """
        return self._rewritten is not None and not any(name in self._rewritten for name in names)

    def edges(self, parent: Element) -> tuple[int, int]:
        """How many of its first children, and how many of its last, are untouched."""
        return self._leading.get(parent, 0), self._trailing.get(parent, 0)

    def touched(self, parent: Element, like: Element | None = None) -> list[Element]:
        """Elements that hold its touched children. `like` is the output's twin of a source's."""
        leading, trailing = self.edges(parent if like is None else like)
        return parent[leading : len(parent) - trailing] if leading + trailing else [parent]


def untouched(part: Part, source: Part) -> Untouched:
    """Worked out once for each pair, since soundness and fidelity both ask."""
    return part.once(Untouched, source)


def _rewritten(data: bytes, start: int, end: int, old: bytes) -> bytes | None:
    """The tags and text that the edit took out and put in, unless it reaches beyond them."""
    nearby = max(0, start - _LONGEST_LOCAL_EDIT)
    paragraph = max(0, data.rfind(b"<w:p>", nearby, start), data.rfind(b"<w:p ", nearby, start))
    lead_in, both = data[paragraph:start], old + data[start:end]
    return None if any(name in lead_in or name in both for name in _FAR_REACHING) else both


def _encoding(part: Part) -> str:
    """Under another declaration, the same bytes are other text."""
    return (part.root.getroottree().docinfo.encoding or "utf-8").lower()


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
