"""Finds what each edit of a task points at in its document."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.fidelity.sites import Site
from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import revisions, tables
from unscathed_scoring.word.atoms import Revision
from unscathed_scoring.word.comments import Comment, read_comments
from unscathed_scoring.word.names import W
from unscathed_scoring.word.stories import Model
from unscathed_scoring.word.text import Paragraph, Paragraphs


class Target(NamedTuple):
    """What one edit points at. Only the fields that its operation uses are filled."""

    edit: edits.Edit
    required: bool
    sites: tuple[Site, ...] = ()
    revisions: tuple[tuple[Part, Revision], ...] = ()
    comment: Comment | None = None


class _Miss(Exception):
    pass


@dataclass
class Locator:
    model: Model
    _taken: dict[Element, list[Site]] = field(default_factory=dict)

    @cached_property
    def paragraphs(self) -> Paragraphs:
        return Paragraphs(self.model)

    def locate(self, assignment: edits.Assignment) -> list[Target]:
        self._taken = {}
        targets = []
        for name, listed in (("edits", assignment.edits), ("allowed", assignment.allowed)):
            for index, edit in enumerate(listed):
                try:
                    targets.append(self._target(edit, name == "edits"))
                except _Miss as miss:
                    raise InvalidEdit(str(miss), name, index) from None
        return targets

    def _target(self, edit: edits.Edit, required: bool) -> Target:
        if isinstance(edit, edits.ResolveRevisions):
            return Target(edit, required, revisions=self._revisions(edit))
        if isinstance(edit, edits.Reply):
            return Target(edit, required, comment=self._comment(edit.to))
        if isinstance(edit, edits.ResolveComment):
            return Target(edit, required, comment=self._comment(edit.comment))
        sites = [site for site in self._sites(edit, required) if self._claim(site)]
        return Target(edit, required, sites=tuple(sites))

    def _sites(self, edit: edits.Edit, required: bool) -> Iterator[Site]:
        if isinstance(edit, edits.Replace):
            for found, start in self._occurrences(edit):
                yield Site(
                    "replace", found.story, found.element, edit.find, edit.with_, start, required
                )
        elif isinstance(edit, edits.SetCell):
            found = self._cell(edit)
            yield Site("replace", found.story, found.element, found.text, edit.text, 0, required)
        elif isinstance(edit, edits.InsertParagraph):
            found = self._paragraph(edit.after or edit.before or "", edit.story)
            if edit.after:
                _refuse_section_end(found)
            yield Site(
                "insert after" if edit.after else "insert before",
                found.story,
                found.element,
                "",
                edit.text,
                0,
                required,
            )
        elif isinstance(edit, edits.DeleteParagraph):
            found = self._paragraph(edit.containing, edit.story)
            _refuse_section_end(found)
            yield Site("delete", found.story, found.element, found.text, "", 0, required)

    def _claim(self, site: Site) -> bool:
        """Where an edit already is, an allowed one is another wording for it, or gives way."""
        others = self._taken.setdefault(site.paragraph, [])
        rival = next((other for other in others if _overlap(site, other)), None)
        if rival is None:
            others.append(site)
        elif site.required:
            raise _Miss(f"{quote(site.old)} overlaps the target of an earlier edit")
        elif (site.action, site.start, site.old) == (rival.action, rival.start, rival.old):
            wordings = rival.wordings
            wordings += [*([] if wordings else [rival]), replace(site, wordings=wordings)]
        return rival is None

    def _containing(self, text: str, story: str | None) -> list[Paragraph]:
        found = self.paragraphs.containing(text)
        chosen = [
            p for p in found if (p.story.kind == story if story else p.story.kind != "comment")
        ]
        if not chosen:
            elsewhere = f"; it is in a {found[0].story.kind}" if found else ""
            raise _Miss(f"{quote(text)} is not in the {story or 'document'}{elsewhere}")
        return chosen

    def _occurrences(self, edit: edits.Replace) -> list[tuple[Paragraph, int]]:
        paragraphs = self._containing(edit.find, edit.story)
        narrowed = [each for each in paragraphs if (edit.paragraph or "") in each.text]
        found = [(each, start) for each in narrowed for start in _starts(each.text, edit.find)]
        if not found:
            raise _Miss(
                f"no paragraph has both {quote(edit.find)} and {quote(edit.paragraph or '')}"
            )
        if len(found) > 1 and not edit.all:
            raise _Miss(
                f"{quote(edit.find)} occurs {len(found)} times; quote more of it, narrow it with"
                " `paragraph` or `story`, or set `all: true`"
            )
        return found

    def _paragraph(self, text: str, story: str | None) -> Paragraph:
        found = self._containing(text, story)
        if len(found) > 1:
            raise _Miss(f"{len(found)} paragraphs contain {quote(text)}; quote more of it")
        return found[0]

    def _cell(self, edit: edits.SetCell) -> Paragraph:
        cells = self.cells_at(edit.row, edit.column)
        place = f"the row {quote(edit.row)} and the column {quote(edit.column)}"
        if len(cells) != 1:
            raise _Miss(f"{len(cells) or 'no'} cells are where {place} meet; there must be one")
        inside = self._paragraphs_of(cells[0])
        if len(inside) != 1:
            raise _Miss(f"the cell at {place} has {len(inside)} paragraphs; use `replace`")
        if inside[0].text == edit.text:
            raise _Miss(f"the cell at {place} already says {quote(edit.text)}")
        return inside[0]

    def cells_at(self, row: str, column: str) -> list[Element]:
        found = []
        for label in self._cells_saying(row):
            for heading in tables.headings_of(label):
                if self.cell_text(heading) == column.strip():
                    cell = tables.cell_below(heading, beside=label)
                    found += [] if cell is None or cell is label else [cell]
        return list(dict.fromkeys(found))

    def cell_text(self, cell: Element) -> str:
        return "\n".join(each.text for each in self._paragraphs_of(cell)).strip()

    def _cells_saying(self, text: str) -> list[Element]:
        paragraphs = self.paragraphs.containing(text.strip().partition("\n")[0])
        homes = (
            next(p.element.iterancestors(W.tc), None) for p in paragraphs if p.story.kind == "body"
        )
        return [
            c for c in dict.fromkeys(homes) if c is not None and self.cell_text(c) == text.strip()
        ]

    def _paragraphs_of(self, cell: Element) -> list[Paragraph]:
        found = map(self.paragraphs.by_element.get, cell.iter(W.p))
        return [each for each in found if each is not None and each.story.kind == "body"]

    def _revisions(self, edit: edits.ResolveRevisions) -> tuple[tuple[Part, Revision], ...]:
        parts = revisions.revised_parts(self.model.document)
        found = [(part, each) for part in parts for each in revisions.revisions_in(part)]
        chosen = revisions.select([each for _, each in found], edit.author, edit.text)
        if not chosen:
            raise _Miss("the document has no such pending change")
        return tuple((part, each) for part, each in found if each.element in chosen)

    def _comment(self, text: str) -> Comment:
        found = [each for each in read_comments(self.model).values() if text in each.text]
        if len(found) != 1:
            raise _Miss(f"{len(found) or 'no'} comments contain {quote(text)}; there must be one")
        return found[0]


def _starts(text: str, find: str) -> Iterator[int]:
    start = text.find(find)
    while start >= 0:
        yield start
        start = text.find(find, start + len(find))


def _overlap(a: Site, b: Site) -> bool:
    if a.action.startswith("insert") or b.action.startswith("insert"):
        return False
    is_apart = a.start + len(a.old) <= b.start or b.start + len(b.old) <= a.start
    return not (is_apart and a.old and b.old)


def _refuse_section_end(paragraph: Paragraph) -> None:
    if paragraph.atoms[-1].kind is kinds.SECTION:
        raise _Miss(f"{quote(paragraph.text)} ends a section, so the edit has two readings")
