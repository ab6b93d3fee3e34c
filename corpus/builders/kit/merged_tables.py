"""Tables whose cells may be merged across and down."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from .controls import control
from .markup import HEADER_FILL, Xml, table_cell, table_frame, table_row, w

_FILLS = {"head": HEADER_FILL, "band": "F2F2F2", "total": "F2F2F2", "row": ""}


class Cell(NamedTuple):
    columns: range
    content: Xml
    joins_above: bool = False
    control: Xml = Xml()
    """The settings of a content control that stands around the whole cell."""


class Row(NamedTuple):
    kind: str
    """head, band, total or row."""
    cells: Sequence[Cell]
    change: Xml = Xml()


def spans(joins_left: Sequence[bool]) -> list[range]:
    """The grid columns of each cell, given which columns belong to the cell on their left."""
    starts = [column for column, joins in enumerate(joins_left) if not joins]
    return [range(start, end) for start, end in pairwise([*starts, len(joins_left)])]


def merged_table(widths: Sequence[int], look: Xml, rows: Sequence[Row]) -> Xml:
    written = (_row(widths, row, below) for row, below in pairwise([*rows, Row("row", [])]))
    return table_frame(widths, look, *written)


def _row(widths: Sequence[int], row: Row, below: Row) -> Xml:
    if (filled := sum(len(cell.columns) for cell in row.cells)) != len(widths):
        raise ValueError(f"a row fills {filled} of its table's {len(widths)} columns")
    repeated = w("tblHeader") if row.kind == "head" else ""
    return table_row(_cells(widths, row, below), repeated, row.change)


def _cells(widths: Sequence[int], row: Row, below: Row) -> Iterator[Xml]:
    continued = {cell.columns.start for cell in below.cells if cell.joins_above}
    for cell in row.cells:
        width = sum(widths[column] for column in cell.columns)
        across = w("gridSpan", val=len(cell.columns)) if len(cell.columns) > 1 else ""
        opens = w("vMerge", val="restart") if cell.columns.start in continued else ""
        down = w("vMerge") if cell.joins_above else opens
        written = table_cell(width, cell.content, across, down, fill=_FILLS[row.kind])
        yield control(cell.control, written) if cell.control else written
