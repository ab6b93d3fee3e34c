"""Edits to the cells and rows of tables."""

from unscathed_scoring.deck.shapes import Cell
from unscathed_scoring.drawing.values import is_set
from unscathed_scoring.fidelity.deck.plan import NewRow, Request
from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.deck.finder import one_line
from unscathed_scoring.grading.deck.planner import Planner
from unscathed_scoring.grading.deck.text import replacement
from unscathed_scoring.grading.locate.finder import Entry, Miss, only
from unscathed_scoring.opc.xml import Element, whole_number


def set_cell(planner: Planner, edit: edits.SetCell) -> list[Entry]:
    place = f"the row {quote(edit.row)} and the column {quote(edit.column)}"
    found = {
        cell: None
        for label in planner.cells_saying(edit.row, edit.slide)
        for heading in _headings(label, edit.column)
        for cell in label.shape.rows[label.row]
        if cell.column == heading.column and cell is not label and not cell.is_covered
    }
    cell = only(list(found), f"cells are where {place} meet")
    if len(cell.paragraphs) != 1:
        raise Miss(f"the cell at {place} has {len(cell.paragraphs)} paragraphs; use `replace`")
    [paragraph] = cell.paragraphs
    if paragraph.text == edit.text:
        raise Miss(f"the cell at {place} already says {quote(edit.text)}")
    if paragraph.wording != paragraph.text:
        raise Miss(f"the cell at {place} holds a field; use `replace`")
    planner.refuse_deleted(paragraph)
    planner.reword(paragraph, replacement(paragraph, 0, paragraph.text, edit.text))
    labels = {"row_label": edit.row, "column_label": edit.column, "text": edit.text}
    return [planner.address(paragraph) | {"row": cell.row, "column": cell.column} | labels]


def _headings(label: Cell, text: str) -> list[Cell]:
    above = (cell for row in label.shape.rows[: label.row] for cell in row)
    return [cell for cell in above if cell.text == text.strip()]


def insert_row(planner: Planner, edit: edits.InsertRow) -> list[Entry]:
    one_line(*edit.cells)
    label, row = _row(planner, edit.neighbour, edit.column, edit.slide)
    cells = label.shape.rows[label.row]
    if any(each.is_merged for each in cells):
        raise Miss("that row has merged cells, so the edit has two readings")
    if len(edit.cells) != len(cells):
        raise Miss(f"the row has {len(cells)} cells, and `cells` has {len(edit.cells)} texts")
    what = f"the new row {edit.position} {quote(edit.neighbour)} in {label.shape}"
    planner.insert(row, NewRow(what, label.shape.part, row, edit.position, edit.cells, label.row))
    details = {"row": label.row, "position": edit.position, "cells": list(edit.cells)}
    return [planner.address(label.shape) | details]


def delete_row(planner: Planner, edit: edits.DeleteRow) -> list[Entry]:
    label, row = _row(planner, edit.row, edit.column, edit.slide)
    if any(is_set(c.get("vMerge")) or whole_number(c.get("rowSpan")) > 1 for c in row):
        raise Miss("that row is in a vertical merge, so the edit has two readings")
    if len(label.shape.rows) == 1:
        raise Miss("a table must keep one row")
    what = f"the deletion of the row {quote(edit.row)} from {label.shape}"
    planner.delete(row, Request(what, label.shape.part, row))
    return [planner.address(label.shape) | {"row": label.row}]


def _row(
    planner: Planner, text: str, heading: str | None, slide: str | None
) -> tuple[Cell, Element]:
    cells = planner.cells_saying(text, slide)
    if heading is not None:
        cells = [each for each in cells if _headings(each, heading)]
    rows = {next(each.element.iterancestors()): each for each in cells}
    row = only(list(rows), f"rows have a cell that says {quote(text)}")
    planner.refuse_deleted(rows[row].shape)
    return rows[row], row
