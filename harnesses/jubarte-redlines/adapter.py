"""jubarte's `EditPlan`. One plan gives both a redline and a clean copy."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial, reduce
from pathlib import Path
from typing import Any

from harness_kit import Cannot, Edit, Job, Report, run, unsupported
from harness_reading import (
    Listed,
    emphasis_in,
    find_changes,
    find_comment,
    find_listed,
    find_revision,
    find_words,
    matches_before,
    with_a_word,
)
from harness_search import Replacement
from harness_stages import DECISIONS, in_stages, make_batch, refusing
from jubarte_redlines import Document, EditPlan, JubarteError, read

Step = Callable[[EditPlan], EditPlan]

# It writes no document in which changes share an id, and points to its own repair.
REPEATED_ID = re.compile(r"r\d+ names \d+ changes")


def do_job(job: Job) -> Report:
    """A decision on all of an author's changes is made by that name, and needs no ids."""
    decisions = [edit for edit in job.edits if edit["op"] in DECISIONS]
    by_name = not any(edit["text"] or edit["paragraph"] for edit in decisions)
    return in_stages(job, partial(edit_document, by_name))


@refusing(JubarteError)
def edit_document(by_name: bool, job: Job) -> Report:
    document = read(job.input)
    if job.edits[0]["op"] in DECISIONS:
        return (_decide_by_name if by_name else _decide_by_id)(job, document)
    try:
        return _edit(job, document)
    except Cannot as refusal:
        if not REPEATED_ID.search(str(refusal)):
            raise
        return _edit(job, document.repair().document)


def _edit(job: Job, document: Document) -> Report:
    snapshot = document.inspect()
    listing = _listing(snapshot)

    @refusing(JubarteError)
    def attempt(steps: list[Step]) -> bytes:
        # Under "keep" it fills no control, and under its default it takes no reviewed document.
        fills = any(edit["op"] == "fill_control" for edit in job.edits) and not snapshot.changes
        empty = EditPlan(job.author, existing_revisions="refuse" if fills else "keep")
        result = document.edit(reduce(lambda plan, step: step(plan), steps, empty))
        return bytes((result.clean if job.tracking == "forbidden" else result.redline).to_bytes())

    return make_batch(job, lambda edit: _plan(snapshot, listing, edit), attempt)


def _decide_by_name(job: Job, document: Document) -> Report:
    authors = {edit["author"] for edit in job.edits}
    is_all = None in authors or all(change.author in authors for change in document.changes())
    decided = getattr(document, job.edits[0]["op"])(authors=None if is_all else sorted(authors))
    Path(job.output).write_bytes(decided.to_bytes())
    return Report("done")


def _decide_by_id(job: Job, document: Document) -> Report:
    decide = getattr(document, job.edits[0]["op"])
    marks = [
        (mark.id, _story(mark.id), mark.id.rpartition("r")[2], change.author)
        for change in document.changes()
        for mark in change.members or [change]
    ]
    attempt = refusing(JubarteError, ValueError)(lambda ids: decide(ids=ids).to_bytes())
    return make_batch(job, lambda edit: [find_revision(edit, marks)], attempt)


def _plan(snapshot: Any, listing: list[Listed], edit: Edit) -> list[Step]:
    match edit["op"]:
        case "reply" | "resolve":
            comments = ((each.id, each.author, each.text) for each in snapshot.comments)
            number = find_comment(edit, comments)
            if edit["op"] == "resolve":
                return [lambda plan: plan.resolve_comment(number)]
            return [lambda plan: plan.reply_comment(number, text=edit["text"])]
        case "fill_control":
            named = [
                each for each in snapshot.controls if edit["control"] in (each.tag, each.alias)
            ]
            if not named:
                raise Cannot("no such control was found")
            return [partial(_fill, each, edit) for each in named]
        case "replace" | "set_cell":
            paragraph = find_listed(edit, listing)
            return [
                partial(_change, paragraph, each) for each in find_changes(edit, paragraph.text)
            ]
    return [_step(listing, edit)]


def _step(listing: list[Listed], edit: Edit) -> Step:
    paragraph = find_listed(edit, listing)
    at = paragraph.handle
    match edit["op"]:
        case "comment":
            words = _quote(paragraph, *find_words(edit, paragraph.text))
            return lambda plan: plan.comment(at, text=edit["text"], **words)
        case "format":
            words = _quote(paragraph, *find_words(edit, paragraph.text))
            return lambda plan: plan.format_run(at, format=emphasis_in(edit), **words)
        case "insert_paragraph":
            like = find_listed(edit["like"], listing).handle if edit.get("like") else None
            new = {"runs": [edit["text"]], "position": edit["position"], "like": like}
            return lambda plan: plan.insert_paragraph(at, **new)
        case "delete_paragraph":
            return lambda plan: plan.delete_paragraph(at)
        case "join_paragraphs":
            return lambda plan: plan.merge_paragraphs(at, separator=edit["with"] or None)
        case "set_style":
            return lambda plan: plan.format_paragraph(at, style=edit["style"])
    raise unsupported(edit)


def _change(paragraph: Listed, change: Replacement, plan: EditPlan) -> EditPlan:
    at, (start, old, new) = paragraph.handle, change
    if old:
        words = _quote(paragraph, start, old)
        return plan.replace(at, replacement=new, **words) if new else plan.delete(at, **words)
    if not start:
        return plan.insert(at, text=new, position="start")
    anchor = _quote(paragraph, *with_a_word(change, paragraph.text)[:2])
    return plan.insert(at, text=new, after=anchor["find"], occurrence=anchor["occurrence"])


def _quote(paragraph: Listed, start: int, words: str) -> dict[str, Any]:
    return {"find": words, "occurrence": matches_before(start, words, paragraph.text) + 1}


def _fill(control: Any, edit: Edit, plan: EditPlan) -> EditPlan:
    if edit["checked"] is not None:
        return plan.fill_control(control.id, checked=edit["checked"])
    key = {"drop_down": "choice", "date": "date"}.get(control.kind, "text")
    return plan.fill_control(control.id, **{key: edit["text"]})


def _listing(snapshot: Any) -> list[Listed]:
    cells = {
        paragraph: (number, row, column)
        for number, table in enumerate(_with_nested(snapshot.tables))
        for row, held in enumerate(table.rows)
        for column, cell in enumerate(held)
        for paragraph in cell.paragraph_ids
    }
    others = (each for story in snapshot.stories for each in story.paragraphs)
    return [
        Listed(each.id, each.text, _story(each.id), each.style, cells.get(each.id))
        for each in (*snapshot.paragraphs, *others)
    ]


def _with_nested(tables: Iterable[Any]) -> Iterator[Any]:
    for table in tables:
        yield table
        yield from _with_nested(table.nested)


def _story(address: str) -> str:
    stories = ("header", "footer", "footnote", "endnote", "comment", "styles", "numbering")
    return next((each for each in stories if address.startswith(each)), "body")


if __name__ == "__main__":
    run(do_job)
