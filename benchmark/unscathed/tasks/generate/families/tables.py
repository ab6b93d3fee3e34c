"""Cells, rows and columns, in tables with merged cells too."""

import re
from collections.abc import Iterator

from unscathed.tasks.generate import language
from unscathed.tasks.generate.candidates import look
from unscathed.tasks.generate.grids import Cell, Grid, grids
from unscathed.tasks.generate.proposals import Draw, Proposal
from unscathed.tasks.generate.stock import stock_phrase
from unscathed.tasks.generate.survey import shuffled
from unscathed_scoring.grading import edits
from unscathed_scoring.opc.names import W

_TRIES_IN_A_TABLE = 8
_MOST_CELLS = 14
"""As many as someone would type into a request."""
_TOTAL = re.compile(r"(?i)\b(sub)?total|合計|总计|итого")


def set_cell(draw: Draw) -> Iterator[Proposal]:
    for grid, at in _named_rows(draw):
        label = grid.rows[at][0]
        for heading in shuffled(grid.headings[1:], draw.random) if grid.head == 0 else ():
            cell = grid.cell_at(at, heading.columns)
            is_named = heading.is_name and not heading.is_merged
            if is_named and cell and cell.is_simple and not cell.continues and len(cell.text) < 80:
                text = (
                    _other_value(draw, grid, cell)
                    if cell.text
                    else _first_value(draw, grid, at, cell)
                )
                if text and cell.text == cell.paragraphs[0].text:
                    edit = edits.SetCell(row=label.text, column=heading.text, text=text)
                    details = {"row": label.text, "column": heading.text, "new": text}
                    yield Proposal((edit,), "set_cell", details, ("rest_of_table",))


def insert_row(draw: Draw) -> Iterator[Proposal]:
    for grid, at in _movable_rows(draw):
        row = grid.rows[at]
        if len(row) > _MOST_CELLS or not all(_can_be_copied(grid, at, cell) for cell in row):
            continue
        label = draw.vocabulary.reworded(row[0].text, draw.random)
        texts = [label, *(_like(draw, grid, cell) for cell in row[1:])]
        cells = tuple(text for text in texts if text is not None)
        if (
            label
            and len(cells) == len(row)
            and draw.survey.is_absent(label)
            and _can_be_typed(label)
        ):
            edit = edits.InsertRow(after=row[0].text, cells=cells)
            said = [text for text, cell in zip(cells, row, strict=True) if not cell.continues]
            remarks = ("merge_takes_row",) * (len(said) < len(row)) + ("rest_of_table",)
            yield Proposal(
                (edit,), "insert_row", {"row": row[0].text, "cells": _listed(said)}, remarks
            )


def delete_row(draw: Draw) -> Iterator[Proposal]:
    for grid, at in _movable_rows(draw):
        row = grid.rows[at]
        starts_a_merge = any(cell.is_merged and not cell.continues for cell in row)
        if len(grid.data_rows) > 1 and not starts_a_merge and all(cell.is_plain for cell in row):
            edit = edits.DeleteRow(row=row[0].text)
            yield Proposal((edit,), "delete_row", {"row": row[0].text}, ("rest_of_table",))


def insert_column(draw: Draw) -> Iterator[Proposal]:
    for grid, heading, cells in _named_columns(draw):
        edge = heading.columns.stop
        own = [cell for cell in cells if cell.columns.stop == edge]
        # At the table's edge, a title may widen or not, and a frame may move out or not.
        is_framed = heading is grid.headings[-1] and any(_has_borders(cell) for cell in own)
        are_models = all(_is_model(cell) and cell.columns == heading.columns for cell in own)
        if not 2 < len(own) <= _MOST_CELLS or is_framed or not are_models:
            continue
        name = stock_phrase("heading", draw.survey.language, draw.random)
        # Below a second row of headings, it would be unclear where the entries start.
        has_one_heading = own[0] is heading and grid.data_rows.start == grid.head + 1
        if has_one_heading and all(name not in each.text for each in grid.headings):
            values = {cell: str(draw.random.randint(2, 95)) for cell in own} | {heading: name}
            edit = edits.InsertColumn(
                after=heading.text, cells=tuple(values.get(c, "") for c in cells)
            )
            below = _listed([values[cell] for cell in own if cell is not heading])
            details = {"column": heading.text, "name": name, "cells": below}
            remarks = ("merges_widen",) * (len(own) < len(cells)) + ("rest_of_table",)
            yield Proposal((edit,), "insert_column", details, remarks)


def delete_column(draw: Draw) -> Iterator[Proposal]:
    for grid, heading, cells in _named_columns(draw):
        own = [cell for cell in cells if cell.columns == heading.columns]
        is_spare = len(grid.headings) > 2 and heading is not grid.headings[0]
        if is_spare and len(own) > 1 and all(cell.is_plain for cell in own):
            edit = edits.DeleteColumn(column=heading.text)
            remarks = ("merges_narrow",) * (len(own) < len(cells)) + ("rest_of_table",)
            yield Proposal((edit,), "delete_column", {"column": heading.text}, remarks)


def _named_rows(draw: Draw) -> Iterator[tuple[Grid, int]]:
    """Rows whose first cell says what no other cell or paragraph does."""
    for grid in grids(draw.survey, draw.random):
        for at in shuffled(grid.data_rows, draw.random)[:_TRIES_IN_A_TABLE]:
            label = grid.rows[at][0]
            if label.is_name and not label.is_merged and draw.survey.is_said_once(label.text):
                yield grid, at


def _movable_rows(draw: Draw) -> Iterator[tuple[Grid, int]]:
    """Rows whose coming or going upsets no numbering, and no bands of colour."""
    for grid, at in _named_rows(draw):
        near = [grid.rows[n] for n in (at - 1, at, at + 1) if n in grid.data_rows]
        is_one_of_many = len({tuple((c.columns, c.fill) for c in row) for row in near}) == 1
        is_data = len(grid.rows[at]) > 1 and not _TOTAL.search(grid.rows[at][0].text)
        if is_one_of_many and is_data and grid.is_regular and not grid.is_counted:
            yield grid, at


def _named_columns(draw: Draw) -> Iterator[tuple[Grid, Cell, list[Cell]]]:
    """Each with its heading, and the cell of every row that covers it."""
    for grid in grids(draw.survey, draw.random):
        headings = shuffled(grid.headings, draw.random) if grid.is_regular else []
        for heading in headings[:_TRIES_IN_A_TABLE]:
            is_one_column = len(heading.columns) == 1 and heading.is_name
            if is_one_column and draw.survey.is_said_once(heading.text):
                at = heading.columns.start
                cells = [cell for row in grid.rows for cell in row if at in cell.columns]
                yield grid, heading, cells


def _can_be_copied(grid: Grid, at: int, cell: Cell) -> bool:
    """Where a merge ends at this row, the new row could be taken into it or not."""
    below = grid.cell_at(at + 1, cell.columns)
    runs_through = cell.continues and below is not None and below.continues
    return runs_through or (cell.is_simple and not cell.is_merged)


def _is_model(cell: Cell) -> bool:
    return cell.is_simple and bool(cell.text) and not cell.is_merged


def _has_borders(cell: Cell) -> bool:
    return cell.element.find(f"{W.tcPr}/{W.tcBorders}") is not None


def _like(draw: Draw, grid: Grid, cell: Cell) -> str | None:
    if cell.continues or not cell.text:
        return ""
    return _other_value(draw, grid, cell) or (cell.text if _can_be_typed(cell.text) else None)


def _other_value(draw: Draw, grid: Grid, cell: Cell) -> str | None:
    """Another figure, or what another row has in that column, or one word changed."""
    script = language.main_script(cell.text)
    others = [each.text for each in shuffled(grid.column(cell.columns), draw.random)[:20]]
    others = [each for each in others if language.main_script(each) == script]
    reworded = draw.vocabulary.reworded(cell.text, draw.random) or ""
    options = [reworded, *others] if re.search(r"\d", cell.text) else [*others, reworded]
    old = language.folded(cell.text)
    return next(
        (new for new in options if _can_be_typed(new) and language.folded(new) != old), None
    )


def _first_value(draw: Draw, grid: Grid, at: int, empty: Cell) -> str | None:
    """In an empty cell, following its own formatting and following its row's must agree."""
    paragraphs = [each for cell in grid.rows[at] for each in cell.paragraphs]
    looks = {look(atom) for each in paragraphs for atom in each.atoms_in(each.whole)}
    if looks != {look(empty.paragraphs[0].mark)} or empty.paragraphs[0].between:
        return None
    others = (each.text for each in shuffled(grid.column(empty.columns), draw.random))
    return next(filter(_can_be_typed, others), None)


def _can_be_typed(text: str) -> bool:
    """Not an address, of which an editor might make a link."""
    is_fit = len(text) < 160 and language.is_quotable(text) and language.has_one_direction(text)
    return is_fit and not re.search(r"://|www\.|@", text)


def _listed(texts: list[str]) -> str:
    return ", ".join(f"“{text}”" if text else "an empty cell" for text in texts)
