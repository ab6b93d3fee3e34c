"""The positive control: edits the XML itself, and shares no logic with the grader.

Every edit of a Word file is made as a tracked change. For an untracked job, those are then
accepted.
"""

from collections.abc import Iterator
from importlib import import_module

from harness_kit import Cannot, Change, Edit, Job, Report, run, unsupported
from package import Package
from revisions import Editor

# The module that plans each operation, in the order in which the changes are made. Those that keep
# offsets true come first, and a paragraph is edited before it is moved or split.
PLANNERS = {
    "format": "looks",
    "set_style": "looks",
    "comment": "comments",
    "reply": "comments",
    "resolve": "comments",
    "replace": "wording",
    "set_cell": "wording",
    "fill_control": "controls",
    "insert_paragraph": "paragraphs",
    "delete_paragraph": "paragraphs",
    "join_paragraphs": "breaks",
    "move_paragraphs": "moves",
    "split_paragraph": "breaks",
    "insert_row": "rows",
    "insert_column": "columns",
    "delete_column": "columns",
    "delete_row": "rows",
    "remove_name": "names",
}
DECISIONS = ("accept", "reject")


def edit_document(job: Job) -> Report:
    """Makes all of the edits or none."""
    if not job.edits:
        raise Cannot("the job has no edits")
    package = Package(job.input)
    if _is_deck(package):
        report: Report = import_module("decks.editing").edit_deck(job)
        return report
    editor = Editor(package, job.author, job.tracking != "forbidden")
    if decisions := [edit for edit in job.edits if edit["op"] in DECISIONS]:
        import_module("review").decide(editor.targets, decisions)
    edits = [edit for edit in job.edits if edit["op"] not in DECISIONS]
    planned = [(_order(edit), change) for edit in edits for change in _plan(editor, edit)]
    for _, change in sorted(planned, key=lambda each: each[0]):
        change()
    if editor.bound_controls:
        import_module("bindings").store_values(editor)
    if editor.marked:
        import_module("last_marks").spare_last_marks(editor)
    if decisions or not editor.tracked:
        import_module("resolving").resolve_decided(editor)
    package.save(job.output)
    return Report("done")


def _is_deck(package: Package) -> bool:
    main = package.related("", "officeDocument")
    return main is not None and str(main.tag).endswith("}presentation")


def _plan(editor: Editor, edit: Edit) -> Iterator[Change]:
    """Addresses describe the input, so a planner finds all that its change will need."""
    if edit["op"] not in PLANNERS:
        raise unsupported(edit)
    planner = getattr(import_module(PLANNERS[edit["op"]]), f"plan_{edit['op']}")
    return (planner(editor, target, edit) for target in editor.targets.of(edit))


def _order(edit: Edit) -> tuple[int, int]:
    """Later text is replaced first, so that earlier offsets stay true, and so is a longer name."""
    within = edit["start"] if edit["op"] == "replace" else len(edit.get("name", ""))
    return list(PLANNERS).index(edit["op"]), -within


if __name__ == "__main__":
    run(edit_document)
