"""Looks up paragraphs, cells and comments by what they say."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from unscathed_scoring.fidelity.sites import Site
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import tables
from unscathed_scoring.word.atoms import Revision
from unscathed_scoring.word.comments import Comment, read_comments
from unscathed_scoring.word.stories import Model
from unscathed_scoring.word.text import Paragraph, Paragraphs

Entry = dict[str, Any]
Item = TypeVar("Item")


class Miss(Exception):
    """An edit points at nothing, or at more than one thing."""


class Found(NamedTuple):
    """What one edit points at. Only the fields that its operation uses are filled."""

    entries: Sequence[Entry]
    """For the job. Paragraphs in them become addresses, and tables their numbers."""
    sites: Sequence[Site] = ()
    revisions: Sequence[tuple[Part, Revision]] = ()
    comment: Comment | None = None


def only(found: Sequence[Item], what: str) -> Item:
    if len(found) != 1:
        raise Miss(f"{len(found) or 'no'} {what}; there must be one")
    return found[0]


class Finder:
    def __init__(self, model: Model) -> None:
        self.model = model

    @cached_property
    def paragraphs(self) -> Paragraphs:
        return Paragraphs(self.model)

    def containing(self, text: str, story: str | None) -> list[Paragraph]:
        found = self.paragraphs.containing(text)
        chosen = [
            p for p in found if (p.story.kind == story if story else p.story.kind != "comment")
        ]
        if not chosen:
            elsewhere = f"; it is in a {found[0].story.kind}" if found else ""
            raise Miss(f"{quote(text)} is not in the {story or 'document'}{elsewhere}")
        return chosen

    def paragraph(self, text: str, story: str | None) -> Paragraph:
        """The one that contains the text or, of several, the one that says just that."""
        found = self.containing(text, story)
        whole = [each for each in found if each.text.strip() == text.strip()]
        found = whole if len(whole) == 1 else found
        if len(found) > 1:
            raise Miss(f"{len(found)} paragraphs contain {quote(text)}; quote more of it")
        return found[0]

    def occurrences(
        self, text: str, paragraph: str | None, story: str | None, every: bool = False
    ) -> list[tuple[Paragraph, int]]:
        narrowed = [each for each in self.containing(text, story) if (paragraph or "") in each.text]
        found = [(each, start) for each in narrowed for start in _starts(each.text, text)]
        if not found:
            raise Miss(f"no paragraph has both {quote(text)} and {quote(paragraph or '')}")
        if len(found) > 1 and not every:
            raise Miss(
                f"{quote(text)} occurs {len(found)} times; quote more of it, narrow it with"
                " `paragraph` or `story`, or set `all: true`"
            )
        return found

    def neighbour(self, paragraph: Paragraph, *, following: bool) -> Paragraph | None:
        """The paragraph next to it, unless a table or a control comes first."""
        siblings = paragraph.element.itersiblings(W.p, W.tbl, W.sdt, preceding=not following)
        sibling = next(siblings, None)
        return None if sibling is None else self.paragraphs.by_element.get(sibling)

    def comment(self, text: str) -> Comment:
        found = [each for each in read_comments(self.model).values() if text in each.text]
        return only(found, f"comments contain {quote(text)}")

    def cells_at(self, row: str, column: str) -> list[Element]:
        found = []
        for label in self.cells_saying(row):
            for heading in tables.headings_of(label):
                if self.cell_text(heading) == column.strip():
                    cell = tables.cell_below(heading, beside=label)
                    found += [] if cell is None or cell is label else [cell]
        return list(dict.fromkeys(found))

    def cell_text(self, cell: Element) -> str:
        return "\n".join(each.text for each in self.paragraphs_in(cell)).strip()

    def cells_saying(self, text: str) -> list[Element]:
        paragraphs = self.paragraphs.containing(text.strip().partition("\n")[0])
        in_body = (each.element for each in paragraphs if each.story.kind == "body")
        homes = dict.fromkeys(next(each.iterancestors(W.tc), None) for each in in_body)
        cells = (c for c in homes if c is not None and _is_in_a_table(c))
        return [cell for cell in cells if self.cell_text(cell) == text.strip()]

    def paragraphs_in(self, element: Element) -> list[Paragraph]:
        """Those of its own story, and not of the text boxes in it."""
        found = [each for each in map(self.paragraphs.by_element.get, element.iter(W.p)) if each]
        return [each for each in found if each.story == found[0].story]


def _is_in_a_table(cell: Element) -> bool:
    row = tables.row_of(cell)
    return cell in tables.members(row, W.tc) and row in tables.members(tables.table_of(row), W.tr)


def _starts(text: str, find: str) -> Iterator[int]:
    start = text.find(find)
    while start >= 0:
        yield start
        start = text.find(find, start + len(find))
