"""Finds the blocks that both documents have byte for byte. They need no second look."""

from collections.abc import Container, Iterator

from lxml import etree

from unscathed_scoring.fidelity.block_bytes import block_bytes, without_noise
from unscathed_scoring.fidelity.diff import Hunk, hunks, matches
from unscathed_scoring.opc.names import NAMESPACES, W
from unscathed_scoring.opc.xml import Element

_SKIPPABLE = frozenset(W.all("p tbl tr sdt docPart"))
_CONTAINERS = frozenset(W.all("tbl sdt sdtContent"))
_MARKERS = frozenset(W.all("bookmarkStart bookmarkEnd sectPr"))
_FEW = 2
_IS_SETTLED_PARAGRAPH = etree.XPath(
    "self::w:p and w:r/w:t and not(w:pPr/w:rPr[w:ins or w:del or w:moveFrom or w:moveTo])",
    namespaces=NAMESPACES,
)


class Identical:
    """Each side maps a skipped element to whether it starts a run of them."""

    def __init__(
        self,
        source: Element,
        output: Element,
        unsettled: Container[Element],
        edges: tuple[int, int],
    ) -> None:
        """`edges` are how many first and last children are already known to be the same."""
        self.source: dict[Element, bool] = {}
        self.output: dict[Element, bool] = {}
        self._unsettled = unsettled
        theirs = output.nsmap
        if all(theirs.get(prefix, uri) == uri for prefix, uri in source.nsmap.items()):
            self._descend(source, output, *edges)

    def _descend(
        self, source: Element, output: Element, leading: int = 0, trailing: int = 0
    ) -> None:
        old, new = list(source), list(output)
        are_few = leading + trailing > 0.75 * len(old)
        before = block_bytes(source, old, range(leading, len(old) - trailing), are_few)
        after = block_bytes(output, new, range(leading, len(new) - trailing), are_few)
        changed = [Hunk(*(at + leading for at in hunk)) for hunk in _changed_blocks(before, after)]
        may_join = [hunk for hunk in changed if not _keeps_its_mark(old, new, hunk)]
        opened = self._opened(old, may_join)
        for a, b, size in matches(changed, len(old)):
            is_last = a + size == len(old) and b + size == len(new)
            self._skip(old[a : a + size], new[b : b + size], opened, is_last)
        for hunk in changed:
            for left, right in _counterparts(old[hunk.a0 : hunk.a1], new[hunk.b0 : hunk.b1]):
                self._descend(left, right)

    def _skip(
        self, old: list[Element], new: list[Element], opened: set[Element], is_last: bool
    ) -> None:
        """A bookmark or last section is skipped too, unless a block beside it is read."""
        starts_run = True
        markers: list[tuple[Element, Element]] = []
        for left, right in zip(old, new, strict=True):
            if left not in opened and left.tag in _SKIPPABLE:
                if markers:
                    self._extend_run(markers)
                self.source[left] = self.output[right] = starts_run
                starts_run = False
            elif left not in opened and not starts_run and left.tag in _MARKERS:
                markers.append((left, right))
            else:
                starts_run = True
                markers.clear()
                if left.tag in _CONTAINERS:
                    self._descend(left, right)
        if is_last:
            self._extend_run(markers)

    def _extend_run(self, markers: list[tuple[Element, Element]]) -> None:
        while markers:
            left, right = markers.pop()
            self.source[left] = self.output[right] = False

    def _opened(self, blocks: list[Element], changed: list[Hunk]) -> set[Element]:
        """A paragraph can join the one after it, so that one is read too."""
        unsettled = [i for i, block in enumerate(blocks) if block in self._unsettled]
        opened = {blocks[index] for index in unsettled}
        for index in (*(hunk.a1 for hunk in changed), *(each + 1 for each in unsettled)):
            following = (
                blocks[i] for i in range(index, len(blocks)) if blocks[i].tag in _SKIPPABLE
            )
            opened.update(
                each for each in (next(following, None),) if each is not None and each.tag == W.p
            )
        return opened


def _keeps_its_mark(old: list[Element], new: list[Element], hunk: Hunk) -> bool:
    """Whether it is one paragraph with text on each side, whose end no revision can take away."""
    blocks = [*old[hunk.a0 : hunk.a1], *new[hunk.b0 : hunk.b1]]
    return hunk.a1 - hunk.a0 == hunk.b1 - hunk.b0 == 1 and all(map(_IS_SETTLED_PARAGRAPH, blocks))


def _changed_blocks(old: list[bytes], new: list[bytes]) -> list[Hunk]:
    shared = set(old).intersection(new)
    if sum(each not in shared for each in old) > _FEW:
        for blocks in (old, new):
            stripped = iter(without_noise([each for each in blocks if each not in shared]))
            blocks[:] = [each if each in shared else next(stripped) for each in blocks]
    return hunks(old, new)


def _counterparts(old: list[Element], new: list[Element]) -> Iterator[tuple[Element, Element]]:
    before = [each for each in old if each.tag in _CONTAINERS]
    after = [each for each in new if each.tag in _CONTAINERS]
    if [each.tag for each in before] == [each.tag for each in after]:
        yield from zip(before, after, strict=True)
