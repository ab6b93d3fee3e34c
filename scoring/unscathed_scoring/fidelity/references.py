"""Finds the markup whose bytes may be the same in both documents while its meaning is not.

An id is only a pointer: the picture, note, style or comment behind it can have changed.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from lxml import etree

from unscathed_scoring.opc.canonical import is_markup
from unscathed_scoring.opc.graph import counterparts, leaves_first
from unscathed_scoring.opc.names import NAMESPACES, W
from unscathed_scoring.opc.package import Part, Relationship
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.canonical import refers_to_relationship
from unscathed_scoring.word.stories import Model, plain_id
from unscathed_scoring.word.untouched import untouched

_NOTE_REFERENCES = {"footnotes": W.footnoteReference, "endnotes": W.endnoteReference}
_COMMENT_ANCHORS = W.all("commentRangeStart commentRangeEnd commentReference")
_RANGE_STARTS = W.all("bookmarkStart permStart moveFromRangeStart moveToRangeStart")
_RANGE_ENDS = W.all("bookmarkEnd permEnd moveFromRangeEnd moveToRangeEnd")


class References:
    def __init__(
        self,
        source: Model,
        output: Model,
        comment_ids: Mapping[str, str],
        wanted: Mapping[Part, list[Element]],
    ) -> None:
        """`wanted` are source elements that must be read whatever the output holds."""
        self._source, self._output = source, output
        self._moved_comments = {i for i in source.entries("comments") if comment_ids.get(i) != i}
        self._wanted = wanted
        self._unsettled: dict[tuple[Part, Part], set[Element]] = {}
        self._same_parts: dict[tuple[Part, Part], bool] = {}

    def unsettled(self, before: Part, after: Part) -> set[Element]:
        """The source elements that must be read, with their ancestors."""
        if (before, after) not in self._unsettled:
            # Stored at once, because a part can be its own header or hold its own notes.
            found = self._unsettled[before, after] = set()
            for element in self._pointers_to_changes(before, after):
                found.update((element, *element.iterancestors()))
        return self._unsettled[before, after]

    def is_settled(self, before: Part, after: Part) -> bool:
        """Whether nothing in a story part can have changed."""
        return self.lists_stand and same_markup(before, after) and not self.unsettled(before, after)

    def same_part(self, before: Part | None, after: Part | None) -> bool:
        """Whether two parts, and all that they lead to, are the same as written."""
        if before is None or after is None:
            return before is after
        if before.name == after.name and self._only_the_body_differs and before.data is after.data:
            return True
        return leaves_first((before, after), counterparts, self._are_same, self._same_parts, True)

    def _are_same(self, parts: tuple[Part, Part]) -> bool:
        return same_markup(*parts) and not self._changed_relationships(*parts)

    @cached_property
    def _only_the_body_differs(self) -> bool:
        package = self._output.document.package
        return package.altered is not None and package.altered <= {package.main}

    def same_kind_of_part(self, kind: str) -> bool:
        return self.same_part(self._source.document.part(kind), self._output.document.part(kind))

    @cached_property
    def lists_stand(self) -> bool:
        """Whether every list id of the source means the same in the output."""
        before, after = (model.document.part("numbering") for model in (self._source, self._output))
        if before is None or self.same_part(before, after):
            return True
        if after is None or self._changed_relationships(before, after):
            return False
        return set(map(_canonical_bytes, before.root)) <= set(map(_canonical_bytes, after.root))

    def _pointers_to_changes(self, before: Part, after: Part) -> Iterator[Element]:
        yield from self._wanted.get(before, ())
        yield from _with_value(before, W.all("pStyle rStyle tblStyle"), self._renamed_styles)
        yield from _with_id(before, _COMMENT_ANCHORS, self._moved_comments)
        yield from self._pointers_to_changed_parts(before, after)
        if before.data != after.data and self._may_have_renamed_ranges(before, after):
            old, new = self._source.range_names(before), self._output.range_names(after)
            renamed = {key[1] for key in old.keys() | new.keys() if old.get(key) != new.get(key)}
            yield from _with_id(before, _RANGE_ENDS, renamed)
        if before is self._source.document.main:
            yield from () if self._headers_stand() else self._source.sections
            for kind, tag in _NOTE_REFERENCES.items():
                yield from _with_id(before, [tag], self._changed_notes(kind))

    def _may_have_renamed_ranges(self, before: Part, after: Part) -> bool:
        if before is not self._source.document.main:
            return True
        edit = untouched(after, before)
        if not edit or edit.spares(b"Start"):
            return not edit
        old, new = self._source.body.container, self._output.body.container
        starts = [
            [
                each.items()
                for block in edit.touched(side, new)
                for each in block.iter(*_RANGE_STARTS)
            ]
            for side in (old, new)
        ]
        return starts[0] != starts[1]

    def _headers_stand(self) -> bool:
        before, after = self._source.document.main, self._output.document.main
        is_wired_alike = after.package.altered is not None and before.name == after.name
        if is_wired_alike and untouched(after, before).spares(b"sectPr", b"erReference"):
            stories = self._source.document.story_parts, self._output.document.story_parts
            twins = zip(*stories, strict=True)
            pairs = {each for each in twins if stories[0][each[0]] in ("header", "footer")}
        else:
            old, new = (list(model.sections.values()) for model in (self._source, self._output))
            if [each.keys() for each in old] != [each.keys() for each in new]:
                return False
            pairs = {(a[slot], b[slot]) for a, b in zip(old, new, strict=True) for slot in a}
        return all(self.is_settled(*pair) for pair in pairs)

    @cached_property
    def _renamed_styles(self) -> set[str]:
        if self.same_kind_of_part("styles"):
            return set()
        old, new = self._source.style_names, self._output.style_names
        return {each for each in old.keys() | new.keys() if old.get(each) != new.get(each)}

    def _pointers_to_changed_parts(self, before: Part, after: Part) -> Iterator[Element]:
        candidates = {each.id for each in before.relationships.values() if _is_pointed_at(each)}
        changed = self._changed_relationships(before, after, candidates)
        for attribute in ("r:*", "o:relid") if changed else ():
            for element in before.root.xpath(f"//@{attribute}/..", namespaces=NAMESPACES):
                if any(refers_to_relationship(k) and v in changed for k, v in element.items()):
                    yield element

    def _changed_relationships(
        self, before: Part, after: Part, ids: Iterable[str] | None = None
    ) -> set[str]:
        old, new = before.relationships, after.relationships
        ids = old.keys() | new.keys() if ids is None else ids
        return {each for each in ids if not self.same_target(old.get(each), new.get(each))}

    def same_target(self, old: Relationship | None, new: Relationship | None) -> bool:
        if old is None or new is None or old.type != new.type:
            return False
        if old.part is None and new.part is None:
            return (old.target, old.external) == (new.target, new.external)
        return self.same_part(old.part, new.part)

    def _changed_notes(self, kind: str) -> set[str]:
        before, after = self._source.document.part(kind), self._output.document.part(kind)
        if before is None or (after is not None and self.is_settled(before, after)):
            return set()
        old, new = self._source.entries(kind), self._output.entries(kind)
        unsettled = set() if after is None else self.unsettled(before, after)
        return {
            note_id
            for note_id, note in old.items()
            if note_id not in new
            or note.container in unsettled
            or _canonical_bytes(note.container) != _canonical_bytes(new[note_id].container)
        }


# These are found by their kind, or compared as stories.
_FOUND_OTHERWISE = frozenset(
    {
        *("styles", "stylesWithEffects", "numbering", "settings", "webSettings", "fontTable"),
        *("theme", "footnotes", "endnotes", "header", "footer", "customXml", "glossaryDocument"),
        *("comments", "commentsExtended", "commentsIds", "commentsExtensible", "people"),
    }
)


def _is_pointed_at(relationship: Relationship) -> bool:
    return relationship.kind not in _FOUND_OTHERWISE


def same_markup(before: Part, after: Part) -> bool:
    """Whether two parts differ at most in how their XML was written out."""
    if before.data == after.data:
        return True
    if not (is_markup(before) and is_markup(after)):
        return False
    return etree.tostring(before.root) == etree.tostring(after.root)


def _canonical_bytes(element: Element) -> bytes:
    return etree.tostring(element, with_tail=False)


def _with_id(part: Part, tags: Iterable[str], ids: set[str]) -> Iterator[Element]:
    return (each for each in part.root.iter(*tags) if plain_id(each) in ids) if ids else iter(())


def _with_value(part: Part, tags: Iterable[str], values: set[str]) -> Iterator[Element]:
    found = part.root.iter(*tags) if values else ()
    return (each for each in found if each.get(W.val) in values)
