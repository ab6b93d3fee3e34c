"""Finds what a job's addresses name, in the deck as it was given."""

from pathlib import Path
from string import Template

from harness_kit import Edit, nth
from lxml import etree
from lxml.etree import _Element

from decks.elements import every, name_of, one
from decks.parts import Parts

_SHAPES = ("sp", "grpSp", "graphicFrame", "cxnSp", "pic", "contentPart")
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.presentationml.{}+xml"


class Presentation:
    def __init__(self, path: str) -> None:
        self.parts = Parts(path)
        [self.part] = self.parts.targets("", "officeDocument")
        self.root = self.parts.root(self.part)
        self._relationships = next(
            kind.removesuffix("/officeDocument")
            for entry in self.parts.entries("")
            if (kind := entry.get("Type", "")).endswith("/officeDocument")
        )
        self.link_attribute = f"{{{self._relationships}}}id"
        self.slide_entries = every(self.root, "sldIdLst/sldId")
        self._last_after: dict[_Element, _Element] = {}

    def entry(self, index: int) -> _Element:
        return nth(self.slide_entries, index, "slide")

    def slide(self, index: int) -> str:
        return self.parts.target(self.part, self.entry(index).get(self.link_attribute))

    def page(self, edit: Edit) -> str:
        slide = self.slide(edit["slide"])
        is_notes = edit["story"] == "notes"
        return nth(self.parts.targets(slide, "notesSlide"), 0, "notes page") if is_notes else slide

    def shape(self, edit: Edit) -> _Element:
        found = one(self.parts.touch(self.parts.root(self.page(edit))), "cSld/spTree")
        if edit["shape"] is None:
            shapes = found.iter(*(f"{{*}}{name}" for name in _SHAPES))
            return nth((s for s in shapes if id_of(s) == str(edit["shape_id"])), 0, "shape")
        for index in edit["shape"]:
            members = (each for each in found.iterchildren("*") if name_of(each) in _SHAPES)
            found = nth(members, index, "shape")
        return found

    def body(self, edit: Edit) -> _Element:
        holder = self.shape(edit)
        if edit["cell"] is not None:
            row, column = edit["cell"]
            holder = nth(every(nth(every(holder, ".//tr"), row, "row"), "tc"), column, "cell")
        return one(holder, "txBody")

    def paragraph(self, edit: Edit, key: str = "paragraph_index") -> _Element:
        return nth(every(self.body(edit), "p"), edit[key], "paragraph")

    def place(self, new: _Element, position: str, neighbour: _Element) -> None:
        """Several that are put on one side of a neighbour stay in the order of the job."""
        if position == "before":
            neighbour.addprevious(new)
        else:
            self._last_after.get(neighbour, neighbour).addnext(new)
            self._last_after[neighbour] = new

    def link(self, owner: str, kind: str, part: str) -> str:
        return self.parts.link(owner, f"{self._relationships}/{kind}", part)

    def create(self, kind: str) -> str:
        """A blank slide, notes page or notes master."""
        name = f"ppt/{kind}s/{kind}.xml"
        return self.parts.create(name, _CONTENT_TYPE.format(kind), self._template(kind))

    def new_placeholder(self) -> _Element:
        return etree.fromstring(self._template("placeholder"))

    def _template(self, name: str) -> bytes:
        lines = Path(__file__).with_name(f"{name}.xml").read_text(encoding="utf-8").splitlines()
        own = etree.QName(self.root).namespace or ""
        names = {"p": own, "a": own.replace("presentationml", "drawingml")}
        return Template("".join(map(str.strip, lines))).substitute(names).encode()


def id_of(shape: _Element) -> str | None:
    return one(shape, ".//cNvPr").get("id")
