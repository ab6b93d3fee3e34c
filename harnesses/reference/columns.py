"""Adds and removes table columns. A cell that spans the place widens or narrows instead."""

from collections.abc import Sequence
from functools import partial

from blocks import track_block
from cells import new_cell, on_grid, span
from harness_kit import Cannot, Change, Edit, nth
from lxml.etree import _Element
from markup import attribute, child, name, nearest, parent_of, remove, set_attribute, substitute
from properties import assign, ensure, put
from revisions import Editor

GRID_COLUMNS = "{*}tblGrid/{*}gridCol"


def plan_insert_column(editor: Editor, table: _Element, edit: Edit) -> Change:
    rows, at = list(nearest(table, "tr")), edit["grid_column"]
    if len(rows) != len(edit["cells"]):
        raise Cannot("the column needs one text for each row")
    model = nth(table.iterfind(GRID_COLUMNS), at - (edit["position"] == "after"), "column")
    column = model.makeelement(model.tag, model.attrib)
    changes = [
        _plan_cell(editor, row, edit, text, _width(column))
        for row, text in zip(rows, edit["cells"], strict=True)
    ]
    grid, add = (
        parent_of(model),
        model.addnext if edit["position"] == "after" else model.addprevious,
    )

    def insert() -> None:
        with editor.reformatting(grid):
            add(column)
        _change_all(editor, table, changes, _width(column))

    return insert


def plan_delete_column(editor: Editor, table: _Element, edit: Edit) -> Change:
    at = edit["grid_column"]
    column = nth(table.iterfind(GRID_COLUMNS), at, "column")
    changes = [_plan_loss(editor, row, at, _width(column)) for row in nearest(table, "tr")]

    def delete() -> None:
        with editor.reformatting(parent_of(column)):
            remove(column)
        _change_all(editor, table, changes, -_width(column))

    return delete


def _plan_cell(editor: Editor, row: _Element, edit: Edit, text: str, width: int) -> Change:
    cells, at = on_grid(row), edit["grid_column"]
    if spanning := [each.cell for each in cells if each.start < at < each.end]:
        return partial(_respan, editor, spanning[0], 1, width)
    sides = {"after": [each for each in cells if each.end == at]}
    sides["before"] = [each for each in cells if each.start == at]
    for position in (edit["position"], *sides):
        for neighbour in sides[position]:
            cell = _narrow_cell(neighbour.cell, text, width)
            place = editor.reserve(_outermost(neighbour.cell), position)
            return partial(_add, editor, place, cell)
    return partial(_change_gap, editor, row, at < cells[0].start, 1)


def _plan_loss(editor: Editor, row: _Element, at: int, width: int) -> Change:
    cells = on_grid(row)
    if covering := [each.cell for each in cells if each.start <= at < each.end]:
        return partial(_respan, editor, covering[0], -1, -width)
    return partial(_change_gap, editor, row, at < cells[0].start, -1)


def _narrow_cell(model: _Element, text: str, width: int) -> _Element:
    cell = new_cell(model, text)
    properties = ensure(cell, "tcPr")
    if span(cell) > 1:
        assign(properties, "gridSpan", None)
        _resize(child(properties, "tcW"), width - _width(child(properties, "tcW")))
    return cell


def _outermost(cell: _Element) -> _Element:
    """The cell, or the control around it, in which a new cell does not belong."""
    return next(each for each in (cell, *cell.iterancestors()) if name(parent_of(each)) == "tr")


def _add(editor: Editor, place: _Element, cell: _Element) -> None:
    substitute(place, [cell])
    put(ensure(cell, "tcPr"), editor.revision(cell, "cellIns"))
    track_block(editor, cell, "ins")


def _respan(editor: Editor, cell: _Element, columns: int, width: int) -> None:
    properties, new_span = ensure(cell, "tcPr"), span(cell) + columns
    if not new_span:
        put(properties, editor.revision(cell, "cellDel"))
        track_block(editor, cell, "del")
        return
    with editor.reformatting(properties):
        assign(properties, "gridSpan", new_span if new_span > 1 else None)
        _resize(child(properties, "tcW"), width)


def _change_gap(editor: Editor, row: _Element, is_before: bool, columns: int) -> None:
    """For a row that has no cell in the column."""
    gap = "gridBefore" if is_before else "gridAfter"
    if size := int(attribute(child(row, "trPr", gap)) or 0):
        with editor.reformatting(ensure(row, "trPr")) as properties:
            assign(properties, gap, size + columns or None)


def _change_all(editor: Editor, table: _Element, changes: Sequence[Change], width: int) -> None:
    for change in changes:
        change()
    with editor.reformatting(ensure(table, "tblPr")) as properties:
        _resize(child(properties, "tblW"), width)


def _width(element: _Element | None) -> int:
    value = attribute(element, "w")
    return int(value) if value.isdigit() else 0


def _resize(width: _Element | None, by: int) -> None:
    if width is not None and attribute(width, "type") == "dxa" and _width(width):
        set_attribute(width, "w", max(_width(width) + by, 0))
