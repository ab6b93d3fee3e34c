"""Finds the paragraph that an edit addresses."""

from collections.abc import Iterator
from functools import cached_property

from harness_kit import Edit, nth
from lxml.etree import _Element
from markup import name, nearest, parent_of, qualified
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
    def __init__(self, package: Package) -> None:
        self._package = package
        mains = (each.part for each in package.relationships() if each.kind == "officeDocument")
        self._main = nth(mains, 0, "main part")

    def copies(self, edit: Edit) -> list[_Element]:
        """The paragraph, and its twins where Word keeps a text box twice for older readers."""
        if edit["op"] == "set_cell":
            held = nearest(self._cell(edit), "p", skip=("tbl",))
            return [nth((each for each in held if text_of(each) == edit["paragraph"]), 0, "cell")]
        matches = self._paragraphs.get((edit["story"], edit["paragraph"]), [])
        return _with_twins(nth(matches, edit["occurrence"], "paragraph"))

    def note(self, reference: _Element) -> _Element:
        """The footnote or endnote behind a reference, whose part is from now on one to save."""
        kind, key = name(reference).removesuffix("Reference"), qualified(reference, "id")
        notes = (each for story, root in self._stories() if story == kind for each in root)
        note = nth((each for each in notes if each.get(key) == reference.get(key)), 0, kind)
        self._package.touch(note)
        return note

    def _cell(self, edit: Edit) -> _Element:
        body = self._package.root(self._main)
        tables = (each for each in body.iter(qualified(body, "tbl")) if not _is_in_text_box(each))
        row = nth(nearest(nth(tables, edit["table"], "table"), "tr"), edit["row"], "row")
        return nth(nearest(row, "tc"), edit["column"], "cell")

    @cached_property
    def _paragraphs(self) -> dict[tuple[str, str], list[_Element]]:
        found: dict[tuple[str, str], list[_Element]] = {}
        for story, root in self._stories():
            for paragraph in root.iter(qualified(root, "p")):
                if not _is_second_copy(paragraph):
                    kind = "textbox" if _is_in_text_box(paragraph) else story
                    found.setdefault((kind, text_of(paragraph)), []).append(paragraph)
        return found

    def _stories(self) -> Iterator[tuple[str, _Element]]:
        body = self._package.root(self._main)
        yield "body", body
        related = {each.id: each for each in self._package.relationships(self._main)}
        # Headers and footers come in the order in which the sections name them.
        references = body.iter("{*}headerReference", "{*}footerReference")
        named = [value for each in references for value in each.values() if value in related]
        kinds = {related[each].part: related[each].kind for each in [*named, *related]}
        for part, kind in kinds.items():
            if kind in STORY_OF_RELATIONSHIP:
                yield STORY_OF_RELATIONSHIP[kind], self._package.root(part)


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
