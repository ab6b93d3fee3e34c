"""One pass over each part collects the elements that the rules ask about."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from unscathed_scoring.opc.names import MC, WP, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.package import opening
from unscathed_scoring.soundness.scope import Scope
from unscathed_scoring.soundness.word.reading import ADDING, REMOVING, parent_of
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.revisions import PROPERTY_CHANGES
from unscathed_scoring.word.untouched import Untouched, untouched

# Each group is one list, in document order.
_GROUPS = {
    "style uses": W.all("pStyle rStyle tblStyle"),
    "cells": W.all("tc"),
    "rows": W.all("tr"),
    "spans": W.all("gridSpan gridBefore gridAfter"),
    "tables": W.all("tbl"),
    "list uses": W.all("numId"),
    "field pieces": W.all("fldChar instrText delInstrText"),
    "links": W.all("hyperlink fldSimple"),
    "bookmarks": W.all("bookmarkStart bookmarkEnd"),
    "revisions": W.all("ins del moveFrom moveTo cellIns cellDel cellMerge"),
    # A change to a grid has no author.
    "format changes": tuple(tag for tag in PROPERTY_CHANGES if tag != W.tblGridChange),
    "deleted text": W.all("delText"),
    "move ranges": W.all("moveFromRangeStart moveFromRangeEnd moveToRangeStart moveToRangeEnd"),
    "comment markers": W.all("commentRangeStart commentRangeEnd commentReference"),
    "note references": W.all("footnoteReference endnoteReference"),
    "controls": W.all("sdt"),
    "drawings": (WP.inline, WP.anchor),
    "text boxes": W.all("txbxContent"),
    "fallbacks": (MC.Fallback,),
}
_FEW_BLOCKS = 100
_FLOWS = frozenset(W.all("txbxContent footnote endnote comment docPartBody"))


class Context(NamedTuple):
    flow: Element
    """The body, note, comment or text box whose text the element is part of."""
    removed: bool = False
    """Accepting every change removes it."""
    added: bool = False
    """Rejecting every change removes it."""


class Scan:
    """Word reads the Choice of an alternative, so nothing inside a Fallback is listed."""

    def __init__(self, part: Part, blocks: list[Element] | None = None) -> None:
        """With `blocks`, only what is in those is listed."""
        self.part = part
        self.is_whole = blocks is None
        self.blocks = [part.root] if blocks is None else blocks
        self._groups: dict[str, list[Element]] = {group: [] for group in _GROUPS}
        self._contexts = {part.root: Context(part.root)}
        add = {tag: self._groups[name].append for name, tags in _GROUPS.items() for tag in tags}
        for block in self.blocks:
            for element in block.iter(*add):
                add[element.tag](element)  # type: ignore[index]
        unread = {inner for each in self["fallbacks"] for inner in each.iterdescendants()}
        for group in self._groups.values() if unread else ():
            group[:] = [element for element in group if element not in unread]

    def __getitem__(self, group: str) -> list[Element]:
        return self._groups[group]

    def context(self, element: Element) -> Context:
        """What surrounds an element. Each ancestor is worked out once."""
        parent = parent_of(element)
        context = self._contexts.get(parent)
        if context is None:
            context = self._contexts[parent] = self._inside(parent, self.context(parent))
        return context

    def _inside(self, element: Element, outer: Context) -> Context:
        tag = self._marked.get(element) or element.tag
        if tag in _FLOWS:
            return Context(element, outer.removed, outer.added)
        if tag in REMOVING or tag == W.cellDel:
            return Context(outer.flow, True, outer.added)
        if tag in ADDING or tag == W.cellIns:
            return Context(outer.flow, outer.removed, True)
        return outer

    @cached_property
    def _marked(self) -> dict[Element, object]:
        """Rows and cells are inserted or deleted by a mark in their properties."""
        marks = (each for each in self["revisions"] if parent_of(each).tag in (W.trPr, W.tcPr))
        return {parent_of(parent_of(mark)): mark.tag for mark in marks}


class WordScope(Scope):
    @cached_property
    def document(self) -> Document:
        return Document(self.package)

    @cached_property
    def _scans(self) -> dict[Part, Scan]:
        return {}

    def scan(self, part: Part) -> Scan:
        if part not in self._scans:
            self._scans[part] = Scan(part)
        return self._scans[part]

    @cached_property
    def edit(self) -> Untouched | None:
        """Where an output differs from its source, if that is in a few blocks of the body alone."""
        if self.source is None:
            return None
        main, *others = self.document.story_parts
        if any(map(self.changed, others)):
            return None
        if not self.is_wired_alike and len(Document(self.source).story_parts) != 1 + len(others):
            return None
        return untouched(main, self.source.main) or None

    def spares(self, part: Part, *names: bytes) -> bool:
        return self.edit is not None and part is self.document.main and self.edit.spares(*names)

    @cached_property
    def edited_blocks(self) -> Scan | None:
        main = self.document.main
        # Only when the body is all that the part holds can no edit lie outside its blocks.
        if self.edit is None or [each.tag for each in main.root] != [W.body]:
            return None
        # Every block inherits the body's `xml:space`.
        if self.source is None or any(each.attrib for each in self.source.main.root):
            return None
        blocks = self.edit.touched(main.root[0])
        return Scan(main, blocks) if len(blocks) <= _FEW_BLOCKS else None

    def stories(self) -> list[Scan]:
        """For rules that relate the stories to each other."""
        return [self.scan(part) for part in self.document.story_parts]

    def changed_stories(self, *kinds: str) -> list[Scan]:
        """For rules about one story at a time, and the parts of these kinds."""
        return [self.scan(part) for part in self.document.story_parts if self.changed(part, *kinds)]


def main_part(scope: WordScope) -> Iterator[Fault]:
    return opening.main_part(scope.package, Document)
