"""Where in a document a fault is: in words for a reader, and as marks that outlast an edit."""

from typing import NamedTuple

from unscathed_scoring.findings import quote
from unscathed_scoring.opc.names import W14, W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.novelty import NOWHERE, Place
from unscathed_scoring.soundness.word.reading import accepted_text, original_text

_STORIES = {
    "officeDocument": "the body",
    "header": "a header",
    "footer": "a footer",
    "footnotes": "a footnote",
    "endnotes": "an endnote",
    "comments": "a comment",
    "glossaryDocument": "a building block",
}
_LOOK_AROUND = 8
# Stands for the neighbour of a last paragraph. No text can hold this character.
_END = "\0"
_PROPERTIES = frozenset(W.all("tblPr tblGrid trPr tcPr sdtPr sectPr"))


class _Texts(NamedTuple):
    accepted: str
    original: str


class Places:
    """Each paragraph is read once, however many faults it has."""

    def __init__(self) -> None:
        self._texts: dict[Element, _Texts] = {}

    def describe(self, fault: Fault, role: str) -> str:
        """The words that follow a fault's message."""
        if role not in _STORIES or fault.element is None or fault.element.getparent() is None:
            return ""
        block = _block(fault.element)
        for relation, text in (
            ("at", self._text(block)),
            ("after", self._neighbour(block, before=True)),
            ("before", self._neighbour(block, before=False)),
        ):
            if text:
                return f" (in {_STORIES[role]}, {relation} {quote(text)})"
        return f" (in {_STORIES[role]})"

    def locate(self, fault: Fault, role: str) -> Place:
        if role not in _STORIES or fault.part is None or fault.element is None:
            return NOWHERE
        block = _block(fault.element)
        return Place(
            texts=frozenset(filter(None, self._read(block))),
            label=block.get(W14.paraId, ""),
            before=self._neighbour(block, before=True),
            after=self._neighbour(block, before=False) or _END * _is_last(block),
            path=fault.part.paths.to(block),
        )

    def _read(self, block: Element) -> _Texts:
        if block not in self._texts:
            texts = (accepted_text(block), original_text(block)) if block.tag == W.p else ("", "")
            self._texts[block] = _Texts(*map(str.strip, texts))
        return self._texts[block]

    def _text(self, block: Element) -> str:
        texts = self._read(block)
        return texts.original or texts.accepted

    def _neighbour(self, block: Element, before: bool) -> str:
        """The nearest text on one side, if there is any close by."""
        current: Element | None = block
        for _ in range(_LOOK_AROUND):
            current = None if current is None else _step(current, before)
            if current is not None and (text := self._text(current)):
                return text
        return ""


def _block(element: Element) -> Element:
    """The paragraph that holds an element, or else the first one that it holds, or else itself."""
    if element.tag == W.p or element.getparent() is None:
        return element
    inner = next(element.iter(W.p), element)
    return next(element.iterancestors(W.p), inner)


def _step(element: Element, before: bool) -> Element | None:
    """The next paragraph, or other leaf, in one direction."""
    while (sibling := element.getprevious() if before else element.getnext()) is None:
        parent = element.getparent()
        if parent is None:
            return None
        element = parent
    while sibling.tag != W.p:
        child = next(sibling.iterchildren(reversed=before), None)
        if child is None or sibling.tag in _PROPERTIES:
            break
        sibling = child
    return sibling


def _is_last(block: Element) -> bool:
    following = _step(block, before=False)
    return following is None or following.tag == W.sectPr
