"""Finds what an edit addresses."""

from collections.abc import Iterator
from functools import cached_property

from harness_kit import Cannot, Edit, nth
from lxml.etree import _Element
from markup import attribute, child, descendants, name, nearest, parent_of, qualified
from package import Package
from text import text_of

STORY_OF_RELATIONSHIP = {
    "header": "header",
    "footer": "footer",
    "footnotes": "footnote",
    "endnotes": "endnote",
    "comments": "comment",
}
BRANCHES = ("{*}Choice", "{*}Fallback")


class Targets:
    """What is found here is about to change, so its part is one to save."""

    def __init__(self, package: Package) -> None:
        self.package = package
        mains = (each.part for each in package.relationships() if each.kind == "officeDocument")
        self.main = nth(mains, 0, "main part")
        self.body = package.root(self.main)

    def of(self, edit: Edit) -> list[_Element]:
        """The paragraph, table or controls that an edit names, or else the whole document."""
        return [self.package.touch(each) for each in self._find(edit)]

    def paragraph(self, address: Edit) -> _Element:
        matches = self._paragraphs.get((address["story"], address["paragraph"]), [])
        return nth(matches, address["occurrence"], "paragraph")

    def part(self, kind: str) -> _Element | None:
        return self.package.related(self.main, kind)

    def notes(self, holder: _Element) -> list[tuple[_Element, _Element]]:
        """Each reference to a footnote or endnote in `holder`, with its note."""
        return [
            (reference, self.package.touch(note))
            for reference in descendants(holder, "footnoteReference", "endnoteReference")
            if (notes := self.part(name(reference).replace("Reference", "s"))) is not None
            for note in notes
            if attribute(note, "id") == attribute(reference, "id")
        ]

    def _find(self, edit: Edit) -> list[_Element]:
        if edit["op"] == "set_cell":
            row = nth(nearest(self._table(edit), "tr"), edit["row"], "row")
            held = nearest(nth(nearest(row, "tc"), edit["column"], "cell"), "p", skip=("tbl",))
            return [nth((each for each in held if text_of(each) == edit["paragraph"]), 0, "cell")]
        if "table" in edit:
            return [self._table(edit)]
        if "control" in edit:
            return self._controls(edit["control"])
        if "occurrence" in edit:
            # Word keeps a text box twice, for older readers, but a comment has one anchor.
            return _with_twins(self.paragraph(edit))[: 1 if edit["op"] == "comment" else None]
        return [self.body]

    def _table(self, edit: Edit) -> _Element:
        tables = (each for each in descendants(self.body, "tbl") if not _is_in_text_box(each))
        return nth(tables, edit["table"], "table")

    def _controls(self, label: str) -> list[_Element]:
        controls = [
            control
            for _, root in self.stories()
            for control in descendants(root, "sdt")
            if label in (attribute(child(control, "sdtPr", each)) for each in ("tag", "alias"))
        ]
        if not controls:
            raise Cannot("no such content control was found")
        return controls

    @cached_property
    def _paragraphs(self) -> dict[tuple[str, str], list[_Element]]:
        found: dict[tuple[str, str], list[_Element]] = {}
        for story, root in self.stories():
            for paragraph in root.iter(qualified(root, "p")):
                if not _is_second_copy(paragraph):
                    kind = "textbox" if _is_in_text_box(paragraph) else story
                    found.setdefault((kind, text_of(paragraph)), []).append(paragraph)
        return found

    def stories(self) -> Iterator[tuple[str, _Element]]:
        yield "body", self.body
        related = {each.id: each for each in self.package.relationships(self.main)}
        # Headers and footers come in the order in which the sections name them.
        references = self.body.iter("{*}headerReference", "{*}footerReference")
        named = [value for each in references for value in each.values() if value in related]
        kinds = {related[each].part: related[each].kind for each in [*named, *related]}
        for part, kind in kinds.items():
            if kind in STORY_OF_RELATIONSHIP:
                yield STORY_OF_RELATIONSHIP[kind], self.package.root(part)


def _is_in_text_box(element: _Element) -> bool:
    return any(name(each) == "txbxContent" for each in element.iterancestors())


def _is_second_copy(paragraph: _Element) -> bool:
    return any(
        earlier.find(".//" + qualified(paragraph, "p")) is not None
        for branch in paragraph.iterancestors(*BRANCHES)
        for earlier in branch.itersiblings(*BRANCHES, preceding=True)
    )


def _with_twins(paragraph: _Element) -> list[_Element]:
    copies = [paragraph]
    for branch in paragraph.iterancestors(*BRANCHES):
        places = [_alike(branch, paragraph).index(each) for each in copies]
        others = (each for each in parent_of(branch) if each is not branch)
        for other in others:
            twins = _alike(other, paragraph)
            copies += [twins[place] for place in places if place < len(twins)]
    return copies


def _alike(branch: _Element, paragraph: _Element) -> list[_Element]:
    text = text_of(paragraph)
    return [each for each in branch.iter(qualified(paragraph, "p")) if text_of(each) == text]
