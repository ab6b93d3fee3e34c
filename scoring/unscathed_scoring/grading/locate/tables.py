"""Edits to a table's rows and columns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from unscathed_scoring.fidelity.expected.marks import leaving_free, modelled_on
from unscathed_scoring.fidelity.sites import Action, Site, Wish
from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.locate.finder import Finder, Found, Miss, only
from unscathed_scoring.grading.locate.paragraphs import MARK, new_paragraph
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import tables
from unscathed_scoring.word.atoms import Atom, Format
from unscathed_scoring.word.reader import read_block

_ROW_EDGES = ("tcBorders.top", "tcBorders.bottom")
_COLUMN_FREEDOM = ("tcW", "tcBorders.left", "tcBorders.right")


def insert_row(finder: Finder, edit: edits.InsertRow) -> Found:
    row = _row(finder, edit.neighbour, edit.column)
    columns = tables.grid_columns(row)
    if len(edit.cells) != len(columns):
        raise Miss(f"that row has {len(columns)} cells, and `cells` has {len(edit.cells)}")
    other = tables.adjacent_row(row, following=bool(edit.after))
    lower = other if edit.after else row
    openings = [_opening(finder, each) for each in (row, other) if each is not None]
    content = [modelled_on([leaving_free(each, ["trHeight"]) for each in openings])]
    for (cell, span), text in zip(columns.items(), edit.cells, strict=True):
        is_merged = tables.merge_state(tables.cell_at(lower, span)) == "continue"
        if is_merged and text:
            raise Miss(f"a vertical merge runs through the cell for {quote(text)}; leave it empty")
        models = [each for each in (cell, tables.cell_at(other, span)) if each is not None]
        free = _unsettled_edges([_opening(finder, each) for each in models], is_merged)
        content += _new_cell(finder, text, models, len(span), free, is_merged)
    content.append(Atom(kinds.ROW_END, kinds.ROW_END.symbol, row))
    site = Site(
        Action.INSERT,
        finder.model.body,
        row,
        f"the new row {edit.position} {quote(edit.neighbour)}",
        new="".join(text + MARK for text in edit.cells),
        position=edit.position,
        content=tuple(content),
    )
    return Found(
        [{**_row_entry(row), "position": edit.position, "cells": list(edit.cells)}], [site]
    )


def delete_row(finder: Finder, edit: edits.DeleteRow) -> Found:
    row = _row(finder, edit.row, edit.column)
    below = tables.adjacent_row(row, following=True)
    for cell, span in tables.grid_columns(row).items():
        continues = tables.merge_state(tables.cell_at(below, span)) == "continue"
        if continues and tables.merge_state(cell) != "continue":
            raise Miss("a vertical merge starts in that row, so the edit has two readings")
    return Found([_row_entry(row)], [_deletion(finder, row, f"the row {quote(edit.row)}")])


def insert_column(finder: Finder, edit: edits.InsertColumn) -> Found:
    table, span = _column(finder, edit.neighbour)
    place = span.stop if edit.after else span.start
    rows = list(tables.members(table, W.tr))
    if len(edit.cells) != len(rows):
        raise Miss(f"that table has {len(rows)} rows, and `cells` has {len(edit.cells)}")
    what = f"the new column {edit.position} {quote(edit.neighbour)}"
    sites = [
        _cell_for(finder, row, place, text, edit, what)
        for row, text in zip(rows, edit.cells, strict=True)
    ]
    entry = {
        "table": table,
        "grid_column": place,
        "position": edit.position,
        "cells": list(edit.cells),
    }
    return Found([entry], [*sites, *_free_widths(finder, table)])


def _cell_for(
    finder: Finder, row: Element, place: int, text: str, edit: edits.InsertColumn, what: str
) -> Site:
    columns = tables.grid_columns(row)
    for cell, span in columns.items():
        if span.start < place < span.stop:
            if text:
                raise Miss(f"a merged cell spans the place for {quote(text)}; leave it empty")
            return _respan(finder, cell, len(span) + 1, what)
    left = [cell for cell, span in columns.items() if span.stop == place]
    right = [cell for cell, span in columns.items() if span.start == place]
    if not left + right:
        raise Miss(f"row {tables.row_number(row) + 1} does not reach the place of the new column")
    models = [*(left + right if edit.after else right + left), *columns]
    return Site(
        Action.INSERT,
        finder.model.body,
        (left + right)[0],
        f"the cell {quote(text)} of {what}",
        new=text + MARK,
        position="after" if left else "before",
        content=tuple(_new_cell(finder, text, models, 1, _COLUMN_FREEDOM, is_merged=False)),
    )


def delete_column(finder: Finder, edit: edits.DeleteColumn) -> Found:
    table, column = _column(finder, edit.column)
    if len(column) != 1:
        raise Miss(f"{quote(edit.column)} spans {len(column)} columns; name a cell that spans one")
    what = f"the column {quote(edit.column)}"
    sites = [
        _deletion(finder, cell, f"a cell of {what}")
        if len(span) == 1
        else _respan(finder, cell, len(span) - 1, f"the deletion of {what}")
        for row in tables.members(table, W.tr)
        for cell, span in tables.grid_columns(row).items()
        if column.start in span
    ]
    entry = {"table": table, "grid_column": column.start}
    return Found([entry], [*sites, *_free_widths(finder, table)])


def _row(finder: Finder, label: str, heading: str | None) -> Element:
    cells = [
        cell
        for cell in finder.cells_saying(label)
        if heading is None or heading.strip() in map(finder.cell_text, tables.headings_of(cell))
    ]
    return only(list(dict.fromkeys(map(tables.row_of, cells))), f"rows have a cell {quote(label)}")


def _row_entry(row: Element) -> dict[str, object]:
    return {"table": tables.table_of(row), "row": tables.row_number(row)}


def _column(finder: Finder, label: str) -> tuple[Element, range]:
    cells = finder.cells_saying(label)
    places = [(tables.table_of(c), tables.grid_columns(tables.row_of(c))[c]) for c in cells]
    return only(list(dict.fromkeys(places)), f"columns have a cell {quote(label)}")


def _opening(finder: Finder, block: Element) -> Atom:
    return read_block(finder.model, finder.model.body, block)[0]


def _unsettled_edges(cells: list[Atom], is_merged: bool) -> list[str]:
    """A rule may belong to the table's head or foot, unless the rows on both sides have it."""
    if is_merged or len(cells) < 2:
        return list(_ROW_EDGES)
    above, below = (cell.formats[0].properties for cell in cells)
    return [key for key in _ROW_EDGES if above.get(key) != below.get(key)]


def _new_cell(
    finder: Finder,
    text: str,
    models: Sequence[Element],
    span: int,
    free: Sequence[str],
    is_merged: bool,
) -> list[Atom]:
    geometry = {"gridSpan": str(span), "vMerge": "continue" if is_merged else "0"}
    cells = [leaving_free(_opening(finder, each), [*free, "hideMark"]) for each in models]
    shaped = [
        replace(c, formats=(Format("cell", {**c.formats[0].properties, **geometry}),))
        for c in cells
    ]
    paragraphs = [paragraph for each in models for paragraph in finder.paragraphs_in(each)[:1]]
    if not paragraphs:
        raise Miss("the neighbouring cell has no paragraph to copy")
    closing = Atom(kinds.CELL_END, kinds.CELL_END.symbol, models[0])
    return [modelled_on(shaped), *new_paragraph(text, paragraphs), closing]


def _deletion(finder: Finder, block: Element, what: str) -> Site:
    old = "".join(each.text + MARK for each in finder.paragraphs_in(block))
    body = finder.model.body
    content = tuple(read_block(finder.model, body, block))
    return Site(Action.DELETE, body, block, f"the deletion of {what}", old, content=content)


def _respan(finder: Finder, cell: Element, span: int, what: str) -> Site:
    description = f"making {quote(finder.cell_text(cell))} span {span} columns, for {what},"
    wish = Wish("cell", {"gridSpan": str(span)}, ("tcW",))
    return Site(Action.WATCH, finder.model.body, cell, description, wish=wish)


def _free_widths(finder: Finder, table: Element) -> Iterator[Site]:
    """Making room for a column, or closing its gap, is a matter of taste."""
    cells = (cell for row in tables.members(table, W.tr) for cell in tables.members(row, W.tc))
    wishes = {table: Wish("table", {}, ("tblW", "grid"))} | dict.fromkeys(
        cells, Wish("cell", {}, ("tcW",))
    )
    for node, wish in wishes.items():
        yield Site(
            Action.WATCH, finder.model.body, node, "", wish=wish, required=False, trackable=False
        )
