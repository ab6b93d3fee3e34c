"""A deck's pages, found through relationships."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from lxml import etree

from unscathed_scoring.deck.shapes import Paragraph, Placeholder, Shape, text_of
from unscathed_scoring.drawing.values import length
from unscathed_scoring.errors import NoMainPart
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.names import P14, A, C, P, R
from unscathed_scoring.opc.package import Package, Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of, whole_number


class Page:
    """A part that holds shapes: a slide, its notes, a layout or a master."""

    def __init__(self, deck: "Deck", part: Part, label: str = "") -> None:
        self.deck, self.part, self._label = deck, part, label

    @cached_property
    def tree(self) -> Shape:
        found = self.part.root.find(f"{P.cSld}/{P.spTree}")
        return Shape(etree.Element(P.spTree) if found is None else found, self, ())

    @cached_property
    def shapes(self) -> list[Shape]:
        return list(self.tree.leaves())

    @cached_property
    def own_paragraphs(self) -> list[Paragraph]:
        return [each for shape in self.shapes for each in shape.paragraphs]

    @cached_property
    def title_shape(self) -> Shape | None:
        return next((s for s in self.shapes if s.placeholder and s.placeholder.is_title), None)

    def target(self, relationship_id: str | None) -> Part | None:
        return _target(self.part, relationship_id)

    def __str__(self) -> str:
        return self._label


class Layout(Page):
    def __init__(self, deck: "Deck", part: Part, master_index: int, index: int) -> None:
        super().__init__(deck, part)
        self.master_index, self.index = master_index, index

    @cached_property
    def name(self) -> str:
        return next((each.get("name", "") for each in self.part.root.iterchildren(P.cSld)), "")

    @property
    def title(self) -> Placeholder | None:
        return self.title_shape.placeholder if self.title_shape else None

    @cached_property
    def bodies(self) -> list[Placeholder]:
        """The placeholders for text, from left to right and then down."""
        shapes = sorted(self.shapes, key=_corner)
        return [s.placeholder for s in shapes if s.placeholder and s.placeholder.is_body]

    def __str__(self) -> str:
        return f"the layout {quote(self.name)}"


def _corner(shape: Shape) -> tuple[int, int]:
    offset = None if shape.transform is None else shape.transform.find(A.off)
    return (0, 0) if offset is None else (length(offset.get("x")), length(offset.get("y")))


class Slide(Page):
    def __init__(self, deck: "Deck", part: Part, index: int, id: int) -> None:
        super().__init__(deck, part)
        self.index, self.id = index, id

    @cached_property
    def title(self) -> str:
        return " ".join(self.title_shape.text.split()) if self.title_shape else ""

    @cached_property
    def layout(self) -> Layout | None:
        parts = self.part.related("slideLayout")
        return self.deck.layout_of.get(parts[0]) if parts else None

    @cached_property
    def notes_page(self) -> Page | None:
        parts = self.part.related("notesSlide")
        return Notes(self, parts[0]) if parts else None

    @cached_property
    def notes(self) -> Shape | None:
        shapes = self.notes_page.shapes if self.notes_page else ()
        return next((s for s in shapes if s.placeholder and s.placeholder.type == "body"), None)

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        return [*self.own_paragraphs, *(self.notes.paragraphs if self.notes else ())]

    def __str__(self) -> str:
        return f"slide {self.index + 1}" + (f" ({quote(self.title, 50)})" if self.title else "")


class Notes(Page):
    def __init__(self, slide: Slide, part: Part) -> None:
        super().__init__(slide.deck, part)
        self._slide = slide

    def __str__(self) -> str:
        return f"the notes page of {self._slide}"


class Section(NamedTuple):
    name: str
    slide_ids: tuple[int, ...]
    element: Element


class Deck:
    def __init__(self, package: Package) -> None:
        self.package = package
        self.main = package.main
        if self.main.root.tag != P.presentation:
            found = local_name(tag_of(self.main.root))
            message = f"the file is not a PowerPoint deck: its main part holds <{found}>"
            raise NoMainPart(message, self.main.name)

    @classmethod
    def open(cls, data: bytes) -> "Deck":
        return cls(Package(data))

    @cached_property
    def slides(self) -> list[Slide]:
        listed = enumerate(_listed(self.main, P.sldIdLst, "slide"))
        return [
            Slide(self, part, index, whole_number(row.get("id"))) for index, (row, part) in listed
        ]

    @cached_property
    def masters(self) -> list[Page]:
        listed = enumerate(_listed(self.main, P.sldMasterIdLst, "slideMaster"), 1)
        return [Page(self, part, f"slide master {index}") for index, (_, part) in listed]

    @cached_property
    def layouts(self) -> list[Layout]:
        return [
            Layout(self, part, master_index, index)
            for master_index, master in enumerate(self.masters)
            for index, (_, part) in enumerate(_listed(master.part, P.sldLayoutIdLst, "slideLayout"))
        ]

    @cached_property
    def layout_of(self) -> dict[Part, Layout]:
        return {each.part: each for each in self.layouts}

    @cached_property
    def print_masters(self) -> dict[str, Page]:
        """Those of notes and of handouts, by their kind of relationship."""
        names = {"notesMaster": "the notes master", "handoutMaster": "the handout master"}
        found = ((kind, part) for kind in names for part in self.main.related(kind))
        return {kind: Page(self, part, names[kind]) for kind, part in found}

    @cached_property
    def pages(self) -> list[Page]:
        notes = filter(None, (slide.notes_page for slide in self.slides))
        return [*self.slides, *notes, *self.layouts, *self.masters, *self.print_masters.values()]

    @cached_property
    def sections(self) -> list[Section]:
        return [
            Section(
                each.get("name", ""),
                tuple(whole_number(s.get("id")) for s in each.iter(P14.sldId)),
                each,
            )
            for each in self.main.root.iter(P14.section)
        ]

    def says_elsewhere(self, text: str) -> bool:
        """Whether the words are anywhere but in the text of slides and notes."""
        return any(text in each for each in self._other_texts)

    @cached_property
    def _other_texts(self) -> set[str]:
        reached = {each.element for slide in self.slides for each in slide.paragraphs}
        parts = (each for each in self.package.parts.values() if each.is_xml)
        roots = [each.root for each in parts if not each.name.endswith("app.xml")]
        texts = {text_of(p) for root in roots for p in root.iter(A.p) if p not in reached}
        query = "//@descr | //@title | //*[local-name()='section']/@name"
        texts |= {str(value) for root in roots for value in root.xpath(query)}
        plain = (C.v, P.text, "{*}title", "{*}subject")
        return texts | {each.text or "" for root in roots for each in root.iter(*plain)}


def _target(owner: Part, relationship_id: str | None) -> Part | None:
    relationship = owner.relationships.get(relationship_id or "")
    return relationship.part if relationship else None


def _listed(owner: Part, listing: str, kind: str) -> Iterator[tuple[Element, Part]]:
    """A row that leads nowhere, or to something else, is left for soundness to report."""
    for row in owner.root.iterfind(f"{listing}/*"):
        relationship = owner.relationships.get(row.get(R.id, ""))
        if relationship and relationship.part and relationship.kind == kind:
            yield row, relationship.part
