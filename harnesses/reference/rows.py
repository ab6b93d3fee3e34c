"""Adds and removes table rows."""

from blocks import track_block
from cells import continues_merge, new_cell, on_grid
from harness_kit import Cannot, Change, Edit, nth
from lxml.etree import _Element
from markup import create, name, nearest, substitute
from properties import assign, ensure
from revisions import Editor
from text import formatting


def plan_insert_row(editor: Editor, table: _Element, edit: Edit) -> Change:
    rows = list(nearest(table, "tr"))
    model = nth(rows, edit["row"], "row")
    below = rows[edit["row"] + (edit["position"] == "after") :][:1]
    merged = {each.start for row in below for each in on_grid(row) if continues_merge(each.cell)}
    row = _new_row(model, edit["cells"], merged)
    place = editor.reserve(model, edit["position"])

    def insert() -> None:
        substitute(place, [row])
        track_block(editor, row, "ins")

    return insert


def plan_delete_row(editor: Editor, table: _Element, edit: Edit) -> Change:
    row = nth(nearest(table, "tr"), edit["row"], "row")
    return lambda: track_block(editor, row, "del")


def _new_row(model: _Element, texts: list[str], merged: set[int]) -> _Element:
    """`merged` has the grid columns in which a vertical merge runs through the new row."""
    if len(texts) != len(on_grid(model)):
        raise Cannot("the row needs one text for each cell")
    row = create(model, "tr")
    row.extend(formatting(each) for each in model if name(each) in ("tblPrEx", "trPr"))
    for placed, text in zip(on_grid(model), texts, strict=True):
        row.append(new_cell(placed.cell, text))
        if placed.start in merged:
            assign(ensure(row[-1], "tcPr"), "vMerge", "continue")
    return row
