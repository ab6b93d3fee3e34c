"""Tables, and the other containers that must end in a paragraph."""

from collections import Counter
from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, rule
from unscathed_scoring.opc.names import MC, W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.word.reading import parent_of
from unscathed_scoring.soundness.word.scan import Scan, WordScope
from unscathed_scoring.soundness.word.shortcuts import blockwise

NO_GRID = rule(
    "TBL001",
    Severity.WARNING,
    DefectClass.CONTENT_MODEL,
    Effect.NONE,
    "A table has no grid of columns. That is invalid, but Word rebuilds it.",
)
OFF_GRID = rule(
    "TBL002",
    Severity.WARNING,
    DefectClass.FORMATTING,
    Effect.NONE,
    "A row's cells do not add up to the table's columns, so Word lays the table out afresh.",
)
CELL_COUNT = rule(
    "TBL003",
    Severity.ERROR,
    DefectClass.CONTENT_MODEL,
    Effect.BROKEN,
    "A row has no cells, or more than the 63 that Word allows.",
)
NO_CLOSING_PARAGRAPH = rule(
    "TBL004",
    Severity.ERROR,
    DefectClass.CONTENT_MODEL,
    Effect.BROKEN,
    "A cell or text box is empty, or a cell ends in a table rather than a paragraph.",
)
INCOMPLETE = rule(
    "TBL005",
    Severity.WARNING,
    DefectClass.CONTENT_MODEL,
    Effect.NONE,
    "A table has no rows or no properties. Strict readers refuse that.",
)

_MOST_CELLS = 63
_WRAPPERS = (*W.all("sdt sdtContent customXml"), MC.AlternateContent, MC.Choice)
_BLOCKS = W.all("p tbl altChunk")


@blockwise()
def tables(scope: WordScope, scan: Scan) -> Iterator[Fault]:
    yield from _closing_paragraphs(scan)
    yield from _geometry(scan)


def _closing_paragraphs(scan: Scan) -> Iterator[Fault]:
    for cell in scan["cells"]:
        if not (len(cell) and cell[-1].tag == W.p):
            last = _last_block(cell)
            if last in (None, W.tbl):
                problem = "has no paragraph" if last is None else "ends in a table, not a paragraph"
                yield Fault(NO_CLOSING_PARAGRAPH, f"a table cell {problem}", scan.part, cell, last)
    for box in scan["text boxes"]:
        if _last_block(box) is None:
            yield Fault(NO_CLOSING_PARAGRAPH, "a text box has no paragraph", scan.part, box, "box")


def _last_block(container: Element) -> object:
    for child in container.iterchildren(*_BLOCKS, *_WRAPPERS, reversed=True):
        if last := (child.tag if child.tag in _BLOCKS else _last_block(child)):
            return last
    return None


def _geometry(scan: Scan) -> Iterator[Fault]:
    cells, rows = _count_by_owner(scan["cells"]), _count_by_owner(scan["rows"])
    widths = cells + _extra_columns(scan)
    columns = {table: _columns(table) for table in scan["tables"]}
    # A table with cells that await a decision adds up in one outcome only.
    unsettled = {
        _owner(_row_of(each)) for each in scan["revisions"] if each.tag in (W.cellIns, W.cellDel)
    }
    for table, count in columns.items():
        if not count:
            yield Fault(NO_GRID, "a table has no grid of columns", scan.part, table)
        if not rows[table] or next(table.iterchildren(W.tblPr), None) is None:
            lack = "properties" if rows[table] else "rows"
            yield Fault(INCOMPLETE, f"a table has no {lack}", scan.part, table, lack)
    for row in scan["rows"]:
        count = columns.get(_owner(row), 0)
        if not cells[row]:
            yield Fault(CELL_COUNT, "a table row has no cells", scan.part, row)
        elif cells[row] > _MOST_CELLS:
            message = f"a table row has {cells[row]} cells, but Word allows {_MOST_CELLS}"
            yield Fault(CELL_COUNT, message, scan.part, row, "too many", inherited=True)
        elif count and widths[row] != count and _owner(row) not in unsettled:
            message = f"a row takes up {widths[row]} columns in a table that has {count}"
            yield Fault(OFF_GRID, message, scan.part, row, widths[row] - count)


def _count_by_owner(elements: list[Element]) -> Counter[Element]:
    counts: Counter[Element] = Counter()
    for parent, count in Counter(map(parent_of, elements)).items():
        counts[_unwrap(parent)] += count
    return counts


def _owner(element: Element) -> Element:
    return _unwrap(parent_of(element))


def _unwrap(element: Element) -> Element:
    return _owner(element) if element.tag in _WRAPPERS else element


def _row_of(cell_property: Element) -> Element:
    return _owner(parent_of(parent_of(cell_property)))


def _extra_columns(scan: Scan) -> Counter[Element]:
    """Those in the record of a tracked change come to no row, and so do not count."""
    extra: Counter[Element] = Counter()
    for span in scan["spans"]:
        value = span.get(W.val, "")
        if value.isdecimal() and len(value) < 10:
            if span.tag == W.gridSpan:
                extra[_row_of(span)] += max(int(value) - 1, 0)
            else:
                extra[parent_of(parent_of(span))] += int(value)
    return extra


def _columns(table: Element) -> int:
    grid = next(table.iterchildren(W.tblGrid), None)
    return 0 if grid is None else len(list(grid.iterchildren(W.gridCol)))
