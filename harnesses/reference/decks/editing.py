"""Makes a job's edits to a deck: all of them, or none."""

from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, unsupported

from decks import charts, notes, paragraphs, rows, slides, words
from decks.presentation import Presentation

_PLANNERS = {
    "replace": words.plan_replace,
    "format": words.plan_format,
    "set_cell": words.plan_set_cell,
    "insert_paragraph": paragraphs.plan_insert,
    "delete_paragraph": paragraphs.plan_delete,
    "insert_row": rows.plan_insert,
    "delete_row": rows.plan_delete,
    "set_chart_value": charts.plan_value,
    "set_chart_label": charts.plan_label,
    "set_notes": notes.plan_set,
    "add_slide": slides.plan_add,
    "duplicate_slide": slides.plan_duplicate,
    "move_slide": slides.plan_move,
    "delete_slide": slides.plan_delete,
}


def edit_deck(job: Job) -> Report:
    deck = Presentation(job.input)

    def plan(edit: Edit) -> Change:
        if edit["op"] not in _PLANNERS:
            raise unsupported(edit)
        return _PLANNERS[edit["op"]](deck, edit)

    report = make_edits(job, plan, deck.parts.save)
    if report.status != "done":
        raise Cannot(report.message)
    return report
