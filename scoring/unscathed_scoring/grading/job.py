"""A task's edits as a library adapter gets them: one entry for each place, with its address."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from unscathed_scoring.checker import open_source
from unscathed_scoring.fidelity.sites import Site
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.locate import Locator, Target
from unscathed_scoring.word import tables
from unscathed_scoring.word.comments import read_comments
from unscathed_scoring.word.names import W
from unscathed_scoring.word.revisions import revised_parts, revisions_in
from unscathed_scoring.word.stories import Model

Entry = dict[str, Any]


class JobEdits(NamedTuple):
    author: str
    """A name that no reviewer of the source has."""
    edits: list[Entry]


def job_edits(assignment: edits.Assignment, source: bytes) -> JobEdits:
    locator = Locator(open_source(source))
    required = [target for target in locator.locate(assignment) if target.required]
    entries = [entry for target in required for entry in _entries(locator, target)]
    return JobEdits(_unused_author(locator.model), entries)


def _unused_author(model: Model) -> str:
    taken = {r.author for part in revised_parts(model.document) for r in revisions_in(part)}
    taken |= {comment.author for comment in read_comments(model).values()}
    names = ("Editor" if number == 1 else f"Editor {number}" for number in count(1))
    return next(name for name in names if name not in taken)


def _entries(locator: Locator, target: Target) -> Iterator[Entry]:
    edit = target.edit
    if isinstance(edit, edits.ResolveRevisions):
        yield {"op": edit.op, "author": edit.author, "text": edit.text}
    if target.comment is not None:
        thread = {"comment": target.comment.text, "comment_author": target.comment.author}
        reply = {"text": edit.text} if isinstance(edit, edits.Reply) else {}
        yield {"op": edit.op, **thread, **reply}
    for site in target.sites:
        yield {"op": edit.op, **_address(locator, site), **_change(locator, edit, site)}


def _address(locator: Locator, site: Site) -> Entry:
    paragraph = locator.paragraphs.by_element[site.paragraph]
    twins = [
        p for p in locator.paragraphs.saying(paragraph.text) if p.story.kind == site.story.kind
    ]
    return {
        "story": site.story.kind,
        "paragraph": paragraph.text,
        "occurrence": twins.index(paragraph),
    }


def _change(locator: Locator, edit: edits.Edit, site: Site) -> Entry:
    if isinstance(edit, edits.Replace):
        return {"start": site.start, "find": site.old, "with": site.new}
    if isinstance(edit, edits.InsertParagraph):
        return {"position": site.action.split()[-1], "text": site.new}
    if not isinstance(edit, edits.SetCell):
        return {}
    cell = next(site.paragraph.iterancestors(W.tc))
    row, table = tables.row_of(cell), tables.table_of(cell)
    every_table = locator.model.body.container.iter(W.tbl)
    in_body = [t for t in every_table if next(t.iterancestors(W.txbxContent), None) is None]
    return {
        "table": in_body.index(table),
        "row": list(tables.members(table, W.tr)).index(row),
        "column": list(tables.members(row, W.tc)).index(cell),
        "row_label": edit.row,
        "column_label": edit.column,
        "text": site.new,
    }
