"""A document's stories, and what it takes to read them."""

from collections.abc import Hashable, Iterator
from functools import cache, cached_property

from unscathed_scoring.opc.names import R, W, is_on
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, tag_of
from unscathed_scoring.word.atoms import Story
from unscathed_scoring.word.canonical import Canonicaliser
from unscathed_scoring.word.document import STORY_KINDS, Document
from unscathed_scoring.word.properties import FormatReader

REPEATED = " (again)"
UNDEFINED_STYLE = "undefined style"

_HEADER_KINDS = {W.headerReference: "header", W.footerReference: "footer"}
_RANGE_NAMES = {W.bookmarkStart: "bookmark", W.permStart: "editable range"}
_RANGE_NAMES |= {W.moveFromRangeStart: "moved-from range", W.moveToRangeStart: "moved-to range"}


class Model:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.canonical = Canonicaliser()
        self.formats = FormatReader(self.canonical, self.style_name)
        self._cited = cache(self._find_cited)
        self._entries: dict[str, dict[str, Story]] = {}
        self._range_names: dict[Part, dict[tuple[str, str], str]] = {}

    @cached_property
    def body(self) -> Story:
        root = self.document.main.root
        # The glossary is a document too, with building blocks in place of a body.
        container = next(root.iterchildren(W.body, W.docParts), root)
        return Story("body", self.document.main, container)

    def entries(self, relationship_kind: str) -> dict[str, Story]:
        """The footnotes, endnotes or comments, by id."""
        if relationship_kind not in self._entries:
            kind, part = STORY_KINDS[relationship_kind], self.document.part(relationship_kind)
            self._entries[relationship_kind] = (
                {}
                if part is None
                else {
                    plain_id(entry): Story(kind, part, entry)
                    for entry in part.root.iterchildren(W.braced + kind)
                }
            )
        return self._entries[relationship_kind]

    @cached_property
    def attached_texts(self) -> set[tuple[str, str]]:
        """The kind and the words of each note, header and footer."""
        notes = [*self.entries("footnotes").values(), *self.entries("endnotes").values()]
        headers = {story for each in self.sections for story in self.headers(each).values()}
        return {(story.kind, rough_text(story.container)) for story in (*notes, *headers)}

    def _find_cited(self, relationship_kind: str) -> set[str]:
        tag = W.braced + f"{STORY_KINDS[relationship_kind]}Reference"
        return set(map(plain_id, self.body.container.iter(tag)))

    def unreferenced_notes(self, relationship_kind: str) -> list[Hashable]:
        """The content of the separators, and of the notes that the text does not cite."""
        return [
            self.canonical.node(note.container, note.part).children
            for note_id, note in self.entries(relationship_kind).items()
            if separator_type(note) or note_id not in self._cited(relationship_kind)
        ]

    @cached_property
    def sections(self) -> dict[Element, dict[str, Part]]:
        """Each section's headers and footers by slot, with those that it inherits."""
        sections: dict[Element, dict[str, Part]] = {}
        slots: dict[str, Part] = {}
        for section in self.body.container.iter(W.sectPr):
            if next(section.iterancestors(W.sectPrChange), None) is None:
                slots = slots | dict(self._own_slots(section))
                sections[section] = slots
        return sections

    def _own_slots(self, section: Element) -> Iterator[tuple[str, Part]]:
        for reference in section.iterchildren(*_HEADER_KINDS):
            relationship = self.document.main.relationships.get(reference.get(R.id, ""))
            if relationship is not None and relationship.part is not None:
                kind = _HEADER_KINDS[tag_of(reference)]
                yield f"{reference.get(W.type, 'default')} {kind}", relationship.part

    def headers(self, section: Element) -> dict[str, Story]:
        """Those that it shows, and those that it keeps for a first or even page that is off."""
        own = dict(self._own_slots(section))
        return {
            slot: Story(slot.split()[-1], part, part.root)
            for slot, part in self.sections.get(section, {}).items()
            if slot in own or self.shows(section, slot)
        }

    def shows(self, section: Element, slot: str) -> bool:
        if slot.startswith("first"):
            switches = section.findall(W.titlePg)
        elif slot.startswith("even"):
            switches = self.document.children("settings", W.evenAndOddHeaders)
        else:
            return True
        return any(is_on(each.get(W.val)) for each in switches)

    def stories(self) -> list[Story]:
        """All but the text boxes, which are inside these."""
        headers = {story: None for each in self.sections for story in self.headers(each).values()}
        notes = [
            note
            for kind in ("footnotes", "endnotes")
            for note_id, note in self.entries(kind).items()
            if not separator_type(note) and note_id in self._cited(kind)
        ]
        return [self.body, *headers, *notes, *self.entries("comments").values()]

    @cached_property
    def styles(self) -> dict[str, Element]:
        part = self.document.part("styles")
        return {} if part is None else part.once(_styles_by_name)

    @cached_property
    def style_names(self) -> dict[str, str]:
        return {style.get(W.styleId, ""): name for name, style in reversed(self.styles.items())}

    def style_name(self, style_id: str) -> str:
        return self.style_names.get(style_id, f"{UNDEFINED_STYLE} {style_id}")

    def range_names(self, part: Part) -> dict[tuple[str, str], str]:
        """The name of each bookmark and like range, by its type and the id that its ends share."""
        if part not in self._range_names:
            self._range_names[part] = {
                (_RANGE_NAMES[tag_of(start)], plain_id(start)): (
                    start.get(W.name) or start.get(W.ed) or start.get(W.edGrp, "")
                )
                for start in part.root.iter(*_RANGE_NAMES)
            }
        return self._range_names[part]


def _styles_by_name(part: Part) -> dict[str, Element]:
    """Word matches names without case. Some files use a name twice."""
    styles: dict[str, Element] = {}
    found = list(part.root.iterchildren(W.style))
    # Google Docs defines an id twice, with the real formatting in the later one.
    latest = {style.get(W.styleId): style for style in found}
    for style in sorted(found, key=lambda each: latest[each.get(W.styleId)] is not each):
        label = next(style.iterchildren(W.name), None)
        name = (style.get(W.styleId, "") if label is None else label.get(W.val, "")).lower()
        while name in styles:
            name += REPEATED
        styles[name] = style
    return styles


def plain_id(element: Element) -> str:
    """Ids are numbers, so `01` is `1`."""
    written = element.get(W.id, "").strip()
    return written.lstrip("0") or written[:1]


def separator_type(note: Story) -> str:
    """Empty for a note that someone wrote."""
    return note.container.get(W.type, "").removeprefix("normal")


def rough_text(element: Element) -> str:
    """The words in an element, good enough to quote."""
    paragraphs = list(element.iter(W.p)) or [element]
    return " ".join("".join(p.itertext(W.t, with_tail=False)) for p in paragraphs).strip()
