"""Finds a table's rows and cells, looking through the controls that may wrap them."""

from collections.abc import Iterator

from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element, whole_number

_WRAPPERS = W.all("sdt sdtContent customXml")
# Far more than the 63 that Word allows, and few enough to count through.
_MOST_COLUMNS = 1000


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


def row_number(row: Element) -> int:
    return list(members(table_of(row), W.tr)).index(row)


def adjacent_row(row: Element, *, following: bool) -> Element | None:
    rows = list(members(table_of(row), W.tr))
    index = rows.index(row) + (1 if following else -1)
    return rows[index] if 0 <= index < len(rows) else None


def is_beside_a_table(paragraph: Element, *, following: bool) -> bool:
    blocks = paragraph.itersiblings(W.p, W.tbl, W.sdt, preceding=not following)
    return next(blocks, paragraph).tag == W.tbl


def cell_at(row: Element | None, columns: range) -> Element | None:
    """The row's cell that fills exactly these grid columns."""
    spans = {} if row is None else grid_columns(row)
    return next((cell for cell, span in spans.items() if span == columns), None)


def merge_state(cell: Element | None) -> str | None:
    """`restart` or `continue` for a cell in a vertical merge."""
    merge = None if cell is None else cell.find(f"{W.tcPr}/{W.vMerge}")
    return None if merge is None else merge.get(W.val, "continue")


def headings_of(cell: Element) -> list[Element]:
    """The cells of its table's first row, and of the header rows that go on from there."""
    headings: list[Element] = []
    is_spanned = False
    for number, row in enumerate(members(table_of(cell), W.tr)):
        is_header = number == 0 or row.find(f"{W.trPr}/{W.tblHeader}") is not None
        if not (is_header or (number == 1 and is_spanned)):
            break
        headings += members(row, W.tc)
        is_spanned = any(len(span) > 1 for span in grid_columns(row).values())
    return headings


def cell_below(heading: Element, beside: Element) -> Element | None:
    """The cell in the row of `beside` that fills exactly the heading's grid columns."""
    return cell_at(row_of(beside), grid_columns(row_of(heading))[heading])


def grid_columns(row: Element) -> dict[Element, range]:
    start = _number(row.find(f"{W.trPr}/{W.gridBefore}"), 0)
    columns = {}
    for cell in members(row, W.tc):
        columns[cell] = range(start, start + _number(cell.find(f"{W.tcPr}/{W.gridSpan}"), 1))
        start = columns[cell].stop
    return columns


def _number(element: Element | None, default: int) -> int:
    return default if element is None else column_count(element.get(W.val), default)


def column_count(value: str | None, default: int) -> int:
    count = whole_number(value, default)
    return count if 0 <= count <= _MOST_COLUMNS else default
