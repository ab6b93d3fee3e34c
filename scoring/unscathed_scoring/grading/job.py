"""A task's edits as a library adapter gets them: one entry for each place, with its address."""

from itertools import count
from typing import NamedTuple

from unscathed_scoring.checker import open_source
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.locate import Locator, Target
from unscathed_scoring.grading.locate.finder import Entry
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.word.atoms import Revision
from unscathed_scoring.word.comments import read_comments
from unscathed_scoring.word.revisions import revised_parts, signed_elements
from unscathed_scoring.word.stories import Model
from unscathed_scoring.word.text import Paragraph


class JobEdits(NamedTuple):
    author: str
    """A name that no reviewer of the source has."""
    edits: list[Entry]


def job_edits(assignment: edits.Assignment, source: bytes) -> JobEdits:
    model = open_source(source)
    if not isinstance(model, Model):
        from unscathed_scoring.grading.deck.locator import locate

        return JobEdits("Editor", locate(model, assignment).entries)
    locator = Locator(model)
    required = [target for target in locator.locate(assignment) if target.required]
    entries = [_addressed(locator, each, entry) for each in required for entry in each.entries]
    return JobEdits(_unused_author(locator.model), entries)


def _unused_author(model: Model) -> str:
    parts = revised_parts(model.document)
    taken = {author for part in parts for _, author, _ in signed_elements(part.root)}
    taken |= {comment.author for comment in read_comments(model).values()}
    names = ("Editor" if number == 1 else f"Editor {number}" for number in count(1))
    return next(name for name in names if name not in taken)


def _addressed(locator: Locator, target: Target, entry: Entry) -> Entry:
    result: Entry = {"op": target.edit.op}
    for key, value in entry.items():
        if isinstance(value, Paragraph):
            result |= _address(locator, value) if key == "at" else {key: _address(locator, value)}
        else:
            result[key] = _table_number(locator.model, value) if key == "table" else value
    if isinstance(target.edit, edits.ResolveRevisions):
        result["revisions"] = [_revision(locator.model, *each) for each in target.revisions]
    return result


def _address(locator: Locator, paragraph: Paragraph) -> Entry:
    occurrence = locator.paragraphs.twins(paragraph).index(paragraph)
    return {"story": paragraph.story.kind, "paragraph": paragraph.text, "occurrence": occurrence}


def _table_number(model: Model, table: Element) -> int:
    every_table = model.body.container.iter(W.tbl)
    return [t for t in every_table if next(t.iterancestors(W.txbxContent), None) is None].index(
        table
    )


def _revision(model: Model, part: Part, revision: Revision) -> Entry:
    kinds = (each.kind for each in model.document.main.relationships.values() if each.part is part)
    story = model.document.story_parts.get(part) or next(kinds)
    element = revision.element
    return {"story": story, "tag": local_name(tag_of(element)), "id": element.get(W.id)}
