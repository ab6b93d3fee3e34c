"""Turns a task's edits into a plan for the grader, and into entries for a job."""

from collections.abc import Callable
from typing import Any, NamedTuple

from unscathed_scoring.deck.model import Deck
from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.fidelity.deck.plan import Plan
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.deck import charts, slides, tables, text
from unscathed_scoring.grading.deck.planner import Planner
from unscathed_scoring.grading.locate.finder import Entry, Miss

Locate = Callable[[Planner, Any], list[Entry]]

# Planned in these rounds, so that the order of a task's edits does not decide what clashes.
_ROUNDS: tuple[dict[type[edits.Operation], Locate], ...] = (
    {edits.DeleteSlide: slides.delete},
    {edits.DeleteRow: tables.delete_row, edits.DeleteParagraph: text.delete_paragraph},
    {
        edits.Replace: text.replace,
        edits.FormatText: text.format_text,
        edits.InsertParagraph: text.insert_paragraph,
        edits.SetCell: tables.set_cell,
        edits.InsertRow: tables.insert_row,
        edits.SetChartValue: charts.set_value,
        edits.SetChartLabel: charts.set_label,
    },
    {edits.SetNotes: text.set_notes},
    {
        edits.AddSlide: slides.add,
        edits.DuplicateSlide: slides.duplicate,
        edits.MoveSlide: slides.move,
    },
)
_FINDERS = {kind: (turn, find) for turn, each in enumerate(_ROUNDS) for kind, find in each.items()}


class Located(NamedTuple):
    plan: Plan
    entries: list[Entry]
    """Those of the required edits, in the task's order."""


def locate(deck: Deck, assignment: edits.Assignment) -> Located:
    planner, entries = Planner(deck), {}
    for name, listed in (("edits", assignment.edits), ("allowed", assignment.allowed)):
        planner.required = name == "edits"
        for index, edit in sorted(enumerate(listed), key=lambda each: _turn(each[1])):
            try:
                entries[name, index] = _entries(planner, edit, assignment.tracking)
            except Miss as miss:
                raise InvalidEdit(str(miss), name, index) from None
    slides.allow_in_copies(planner.plan)
    required = [each for index in range(len(assignment.edits)) for each in entries["edits", index]]
    _number_arrivals(planner, required)
    return Located(planner.plan, required)


def _turn(edit: edits.Edit) -> int:
    return _FINDERS.get(type(edit), (0,))[0]


def _entries(planner: Planner, edit: edits.Edit, tracking: edits.Tracking) -> list[Entry]:
    if type(edit) not in _FINDERS:
        raise Miss(f"`{edit.op}` is for Word documents, and this is a deck")
    if tracking is edits.Tracking.REQUIRED:
        raise Miss("a deck has no tracked changes; set `tracking: forbidden`")
    return [{"op": edit.op} | each for each in _FINDERS[type(edit)][1](planner, edit)]


def _number_arrivals(planner: Planner, entries: list[Entry]) -> None:
    slots = planner.plan.slots(planner.deck.slides)
    staying = (slot for slot in slots if not (slot.item and planner.is_deleted(slot.item)))
    final = {slot.request: index for index, slot in enumerate(staying)}
    for entry in (each for each in entries if "final_index" in each):
        entry["final_index"] = final[entry["final_index"]]
