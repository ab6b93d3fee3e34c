"""Finds a table's rows and cells, looking through the controls that may wrap them."""

from collections.abc import Iterator

from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.names import W

_WRAPPERS = W.all("sdt sdtContent customXml")


def members(parent: Element, tag: str) -> Iterator[Element]:
    """A table's own rows, or a row's own cells."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag in _WRAPPERS:
            yield from members(child, tag)


def row_of(cell: Element) -> Element:
    return next(cell.iterancestors(W.tr), cell)


def table_of(cell: Element) -> Element:
    return next(cell.iterancestors(W.tbl), cell)


def headings_of(cell: Element) -> list[Element]:
    """The cells of the first row of this cell's table."""
    first_row = next(members(table_of(cell), W.tr), None)
    return [] if first_row is None else list(members(first_row, W.tc))


def cell_below(heading: Element, beside: Element) -> Element | None:
    """The cell in the row of `beside` that fills exactly the heading's grid columns."""
    wanted = grid_columns(row_of(heading))[heading]
    columns = grid_columns(row_of(beside))
    return next((cell for cell, span in columns.items() if span == wanted), None)


def grid_columns(row: Element) -> dict[Element, range]:
    start = _number(row.find(f"{W.trPr}/{W.gridBefore}"), 0)
    columns = {}
    for cell in members(row, W.tc):
        columns[cell] = range(start, start + _number(cell.find(f"{W.tcPr}/{W.gridSpan}"), 1))
        start = columns[cell].stop
    return columns


def _number(element: Element | None, default: int) -> int:
    value = "" if element is None else element.get(W.val, "")
    return int(value) if value.isdecimal() else default
