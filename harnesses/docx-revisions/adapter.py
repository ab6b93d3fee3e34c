"""docx-revisions' `RevisionParagraph`. An untracked edit is a tracked one that is then accepted."""

from functools import cache, partial
from typing import Any

from docx_revisions import RevisionDocument, RevisionParagraph
from harness_kit import Change, Edit, Job, Report, make_edits, run, unsupported
from harness_python_docx import cell_of, paragraphs_of
from harness_reading import Listed, find_changes, find_listed, find_revision, with_a_word
from harness_search import Replacement
from harness_stages import in_stages, refusing

STORIES = ("body", "header", "footer")


def edit_document(job: Job) -> Report:
    document = RevisionDocument(job.input)
    listing = [
        Listed(each, each.accepted_text, story)
        for story in STORIES
        for each in map(RevisionParagraph.from_paragraph, paragraphs_of(document.document, story))
    ]

    @cache
    def revisions() -> list[tuple[Any, str, int, str]]:
        changes = ((each, held.story) for held in listing for each in held.handle.track_changes)
        return [(each, story, each.revision_id, each.author) for each, story in changes]

    def plan(edit: Edit) -> Change:
        match edit["op"]:
            case "accept" | "reject":
                decide: Change = getattr(find_revision(edit, revisions()), edit["op"])
                return decide
            case "set_cell" if not edit["paragraph"]:
                first = cell_of(document.document, edit).paragraphs[0]
                empty = Listed(RevisionParagraph.from_paragraph(first), "")
                return partial(_replace, job, empty, find_changes(edit, ""))
            case "replace" | "set_cell":
                paragraph = find_listed(edit, listing)
                return partial(_replace, job, paragraph, find_changes(edit, paragraph.text))
        raise unsupported(edit)

    return make_edits(job, plan, document.save)


@refusing(ValueError)
def _replace(job: Job, listed: Listed, changes: list[Replacement]) -> None:
    """Its "accepted" view is the one that has the words of pending insertions."""
    paragraph, options = listed.handle, {"author": job.author, "index_mode": "accepted"}
    for change in changes:
        if not change.new:
            paragraph.add_tracked_deletion(change.start, change.start + len(change.old), **options)
        elif change.start == len(listed.text):
            paragraph.add_tracked_insertion(change.new, author=job.author)
        else:
            start, old, new = change if change.old else with_a_word(change, listed.text)
            paragraph.replace_tracked_at(start, start + len(old), new, **options)
    if job.tracking == "forbidden":
        for each in paragraph.track_changes:
            if each.author == job.author:
                each.accept()


if __name__ == "__main__":
    run(lambda job: in_stages(job, edit_document))
