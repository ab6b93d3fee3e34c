"""The positive control: edits the XML itself, and shares no logic with the grader."""

from collections.abc import Callable

import paragraphs
import wording
from harness_kit import Cannot, Edit, Job, Report, run, unsupported
from lxml.etree import _Element
from package import Package
from revisions import Editor
from targets import Targets

# In the order in which they are made: a paragraph is a neighbour before it is deleted.
OPERATIONS: dict[str, Callable[[Editor, _Element, Edit], None]] = {
    "replace": wording.replace,
    "set_cell": wording.set_cell,
    "insert_paragraph": paragraphs.insert,
    "delete_paragraph": paragraphs.delete,
}


def edit_document(job: Job) -> Report:
    """Makes all of the edits or none."""
    if not job.edits:
        raise Cannot("the job has no edits")
    edits = sorted(job.edits, key=_order)
    package = Package(job.input)
    targets = Targets(package)
    editor = Editor(job.author, job.tracking != "forbidden", package.unused_ids(), targets.note)
    located = [(edit, paragraph) for edit in edits for paragraph in targets.copies(edit)]
    for edit, paragraph in located:
        package.touch(paragraph)
        OPERATIONS[edit["op"]](editor, paragraph, edit)
    package.save(job.output)
    return Report("done")


def _order(edit: Edit) -> tuple[int, int]:
    """Within a paragraph, later text changes first, so that earlier offsets stay true."""
    if edit["op"] not in OPERATIONS:
        raise unsupported(edit)
    return list(OPERATIONS).index(edit["op"]), -edit.get("start", 0)


if __name__ == "__main__":
    run(edit_document)
