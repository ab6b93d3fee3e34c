"""Cells and rows of the tables on slides."""

from collections.abc import Iterator

from lxml import etree

from unscathed.tasks.generate import language
from unscathed.tasks.generate.decks.draw import Draw
from unscathed.tasks.generate.decks.lines import Line
from unscathed.tasks.generate.language import Span
from unscathed.tasks.generate.proposals import Proposal
from unscathed.tasks.generate.stock import stock_phrases
from unscathed.tasks.generate.survey import MOST_TRIES, shuffled
from unscathed_scoring.deck.model import Slide
from unscathed_scoring.deck.shapes import Cell
from unscathed_scoring.grading.edits import DeleteRow, InsertRow, SetCell
from unscathed_scoring.opc.names import A

_LONGEST_LABEL = 60


def update_table(draw: Draw) -> Iterator[Proposal]:
    for slide, row, label in _rows(draw):
        for cell in shuffled(row[label.column + 1 :], draw.random):
            heading = cell.shape.rows[0][cell.column]
            is_fit = _is_label(heading, slide) and _is_simple(cell, slide) and not cell.is_merged
            if is_fit and (new := draw.vocabulary.reworded(cell.text, draw.random)):
                place = {"row": label.text, "column": heading.text}
                edit = SetCell(**place, text=new, slide=draw.key(slide))
                details = {**place, "old": cell.text, "new": new, "slide": draw.name(slide)}
                yield Proposal((edit,), "set_cell", details, ("knock_on",))


def add_table_row(draw: Draw) -> Iterator[Proposal]:
    for slide, row, label in _rows(draw):
        if _is_a_model(row, slide) and (cells := _new_cells(draw, slide, row, label)):
            edit = InsertRow(after=label.text, cells=tuple(cells), slide=draw.key(slide))
            said = ", ".join(f"“{text}”" if text else "an empty cell" for text in cells)
            details = {"row": label.text, "cells": said, "slide": draw.name(slide)}
            yield Proposal((edit,), "insert_row", details, ("knock_on", "table_stays"))


def delete_table_row(draw: Draw) -> Iterator[Proposal]:
    for slide, row, label in _rows(draw):
        if len(label.shape.rows) > 3 and not _is_numbered(row):
            edit = DeleteRow(row=label.text, slide=draw.key(slide))
            details = {"row": label.text, "slide": draw.name(slide)}
            yield Proposal((edit,), "delete_row", details, ("knock_on", "table_stays"))


def _rows(draw: Draw) -> Iterator[tuple[Slide, list[Cell], Cell]]:
    """Rows below a table's first, each with the cell that names it."""
    tables = (
        (slide, shape) for slide in draw.survey.slides for shape in slide.shapes if shape.path
    )
    rows = ((slide, row) for slide, shape in tables for row in shape.rows[1:])
    for slide, row in shuffled(rows, draw.random)[:MOST_TRIES]:
        label = next((cell for cell in row[:2] if _is_label(cell, slide)), None)
        if label and len(row) == len(label.shape.rows[0]):
            yield slide, row, label


def _is_label(cell: Cell, slide: Slide) -> bool:
    """No other cell on the slide says this, or much the same."""
    cells = (each for shape in slide.shapes for row in shape.rows for each in row)
    gist = language.gist(cell.text)
    is_words = any(map(str.isalpha, cell.text)) and language.is_quotable(cell.text)
    is_fit = is_words and len(cell.text) <= _LONGEST_LABEL and not cell.is_merged
    return is_fit and sum(language.gist(each.text) == gist for each in cells) == 1


def _is_simple(cell: Cell, slide: Slide) -> bool:
    lines = [Line(each, slide) for each in cell.paragraphs]
    is_short = language.is_quotable(cell.text) and len(cell.text) <= _LONGEST_LABEL
    return is_short and len(lines) == 1 and lines[0].is_plain and lines[0].is_uniform


def _is_numbered(row: list[Cell]) -> bool:
    return any(map(str.isdigit, row[0].text[:3]))


def _is_a_model(row: list[Cell], slide: Slide) -> bool:
    """It has nothing of its own, such as a highlight, that a new row might or might not take."""
    index, rows = row[0].row, row[0].shape.rows
    is_simple = all(_is_simple(c, slide) or (not c.text and len(c.paragraphs) == 1) for c in row)
    beside = (other for other in rows[max(1, index - 1) : index + 2] if other is not row)
    is_usual = any(_look(other, slide) == _look(row, slide) for other in beside)
    return is_simple and is_usual and not _is_numbered(row)


def _look(row: list[Cell], slide: Slide) -> list[object]:
    lines = [Line(each, slide) for cell in row for each in cell.paragraphs[:1]]
    fills = (fill for cell in row for fill in cell.element.iterfind(f"{A.tcPr}/{A.solidFill}"))
    return [*(line.looks(Span(0, 1)) for line in lines), *map(etree.tostring, fills)]


def _new_cells(draw: Draw, slide: Slide, row: list[Cell], label: Cell) -> list[str] | None:
    cells = [draw.vocabulary.reworded(each.text, draw.random) or each.text for each in row]
    names = [*stock_phrases("row_label", draw.survey.language(slide)), cells[label.column]]
    name = next((each for each in names if not draw.survey.count(each, slide)), None)
    return [*cells[: label.column], name, *cells[label.column + 1 :]] if name else None
